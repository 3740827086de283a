### Starfall. A wave of enemies flies in along its path, through the sky, to its slots in the formation.

## The game and its keys

starfall-title = Starfall
starfall-tagline = They fly in, they form up, they dive. You have one small ship.
starfall-goal = Dodge or destroy all that falls. A diving enemy is worth double or more, and the higher your score the harder they come. Catch what a beaten wave leaves behind. Linger, and a star may fall on you: step aside, and it takes them instead.
starfall-key-fly = Fly, or move the mouse
starfall-key-fire = Hold to fire, or hold the mouse button
starfall-key-rewind = Rewind
starfall-count-waves = { $count ->
        [one] { $count } wave
       *[other] { $count } waves
    }
starfall-summary-endless = { starfall-count-waves } · endless
starfall-endless = Endless

## What is stored in English

starfall-stored-won = Won, with { $accuracy }% of shots on target
starfall-stored-reached = Wave { $wave }, with { $accuracy }% of shots on target

## During a game. The figures and the titles are in block letters.

starfall-figure-score = Score
starfall-figure-wave = Wave
starfall-figure-difficulty = Difficulty
starfall-figure-ships = Ships
starfall-figure-best = Best
starfall-this-game = This game
starfall-queen-coming = The queen is coming
starfall-wave = Wave { $number }
starfall-move = Move!
starfall-caught-gun = More guns
starfall-caught-shield = Shield
starfall-caught-life = Extra ship
starfall-points = { $points }
starfall-end-won = Sky cleared
starfall-end-lost = Game over
starfall-sky = Sky

## Enemies, gifts and backdrops

starfall-enemy-moth = Moth
starfall-enemy-wasp = Wasp
starfall-enemy-leader = Leader
starfall-enemy-boss = Boss
starfall-enemy-asteroid = Asteroid
starfall-count-moths = { $count ->
        [one] { $count } moth
       *[other] { $count } moths
    }
starfall-count-wasps = { $count ->
        [one] { $count } wasp
       *[other] { $count } wasps
    }
starfall-count-leaders = { $count ->
        [one] { $count } leader
       *[other] { $count } leaders
    }
starfall-count-bosses = { $count ->
        [one] { $count } boss
       *[other] { $count } bosses
    }
starfall-count-asteroids = { $count ->
        [one] { $count } asteroid
       *[other] { $count } asteroids
    }
starfall-gift-gun = Gun
starfall-gift-shield = Shield
starfall-gift-life = Life
starfall-backdrop-stars = Stars
starfall-backdrop-dawn = Dawn
starfall-backdrop-rings = Rings
starfall-backdrop-honeycomb = Honeycomb
starfall-backdrop-aurora = Aurora

## The editor's commands and tools

starfall-command-path = Draw path
starfall-command-play-from-wave = Playtest from the selected wave
starfall-command-select-earlier-wave = Select the wave before too
starfall-command-select-later-wave = Select the wave after too
starfall-tool-formation = Paint the formation
starfall-tool-path = Draw the path
starfall-mode-formation = Formation
starfall-mode-path = Path
starfall-hints-formation = Click or drag over slots, in the order to fly in · right-click empties one · Ctrl+click selects several waves
starfall-hints-path = Drag to draw the way in · click adds a point · drag a point to move it · right-click removes one
starfall-no-wave-note = Add a wave on the timeline below
starfall-asteroids-note = Asteroids have no path: each falls down its slot's column
starfall-slot-name = { $is_taken ->
        [yes] Slot { $column }, { $row } taken
       *[no] Slot { $column }, { $row }
    }

## The side panel

starfall-curve-heading = Difficulty by score
starfall-field-notes = Notes
starfall-field-backdrop = Backdrop
starfall-field-ships = Ships
starfall-field-ships-noun = ships
starfall-field-rules = Rules
starfall-field-stars = Falling stars
starfall-field-stars-tip = A star falls on a ship that lingers
starfall-field-endless-tip = After the last wave it begins again
starfall-field-kind = Kind
starfall-field-gift = Leaves
starfall-field-no-gift = Nothing
starfall-field-time = Time
starfall-field-waits = Waits
starfall-field-waits-tip = The clock stops before this wave until the sky is clear
starfall-add-mirror-images = Add their mirror images
starfall-add-mirror-image = Add its mirror image
starfall-field-seconds = { " " }s
starfall-curve = Difficulty curve
starfall-curve-tip = Drag a point · click to add one · right-click to remove one
starfall-curve-point-noun = point
starfall-curve-difficulty = Difficulty
starfall-curve-at = at{ " " }
starfall-curve-score = From the score

## The timeline

starfall-play-from-wave = Play from this wave
starfall-add-wave-tip = At the playhead
starfall-add-wave = Add a wave
starfall-ships-lost = Ships lost
starfall-wave-block = Wave { $number }: { $enemies }
starfall-losses = The bot loses { $ships ->
        [one] { $ships } ship
       *[other] { $ships } ships
    } in wave { $wave }{ $games ->
        [0] { "" }
        [one] , and with them { $games } game
       *[other] , and with them { $games } games
    }

## How the bots' games end

starfall-reserve = ships
    .one = ship
starfall-runs-out-of-ships = runs out of ships

## The names of undo steps

starfall-undo-backdrop = Change the backdrop
starfall-undo-rules = Change the rules
starfall-undo-formation = Change the formation
starfall-undo-difficulty = Change the difficulty
starfall-undo-path = Change the path
starfall-undo-add = { $count ->
        [one] Add a wave
       *[other] Add { $count } waves
    }
starfall-undo-change = { $count ->
        [one] Change a wave
       *[other] Change { $count } waves
    }
starfall-undo-move = { $count ->
        [one] Move a wave
       *[other] Move { $count } waves
    }
starfall-undo-cut = { $count ->
        [one] Cut a wave
       *[other] Cut { $count } waves
    }
starfall-undo-paste = { $count ->
        [one] Paste a wave
       *[other] Paste { $count } waves
    }
starfall-undo-duplicate = { $count ->
        [one] Duplicate a wave
       *[other] Duplicate { $count } waves
    }
starfall-undo-delete = { $count ->
        [one] Delete a wave
       *[other] Delete { $count } waves
    }

## The editor's notices

starfall-copied = Copied { starfall-count-waves }
starfall-too-many-waves = That would make { $count } waves, and the limit is { $limit }
starfall-too-late = That would put a wave past the limit of { $limit } seconds
starfall-turned-path = Turned, the path of wave { $wave } would be too wide for the sky
starfall-turned-slots = Turned, the slots would need { $rows } rows, and the formation has { $most }
starfall-unturnable-slot = Wave { $wave } has a slot outside the formation, so it cannot be flipped or turned
starfall-unturnable-path = Wave { $wave } flies too far outside the sky, so it cannot be flipped or turned
starfall-not-waves = The clipboard holds no waves of Starfall
starfall-clipboard-too-long = { starfall-not-waves }: it is past the limit of 1 MiB
starfall-clipboard-unreadable = The clipboard's waves cannot be read: { $cause }

## A level's problems

starfall-no-waves = There are no waves
starfall-bad-lives = The ship has { $lives } lives, and needs from 1 to { $most }
starfall-bad-curve = The difficulty curve needs points, each at a higher score than the last
starfall-bad-difficulty = A difficulty of { $percent }% is not from { $lowest }% to { $highest }%
starfall-falling-curve = The game gets easier after { $score } points
starfall-slot-twice = Wave { $number } has one slot twice
starfall-slot-shared = Wave { $number } takes a slot that wave { $other } may still hold
starfall-rams-ship = Wave { $number } flies through the place where the ship starts
starfall-empty-wave = Wave { $number } has nobody in it
starfall-slot-outside = Wave { $number } has a slot at { $slot }, outside the formation's { $size }
starfall-path-outside = Wave { $number } flies to { $point }, too far outside the sky

## Faults in files and in moves

starfall-file-waves = past the limit of { $limit } waves
starfall-file-points = past the limit of { $limit } points
starfall-file-time = wave { $wave } is at { $seconds } seconds, and not from 0 to the limit of { $limit }
starfall-file-large-wave = wave { $wave } is past the limit of { $slots } slots or of { $points } points
# The words of a moves file, which are typed in English.
starfall-known-moves = left, right, up, down (each perhaps with a strength from :1 to :6), fire
