### Exorcism's editor and playtest, apart from the script's text and timeline.

## The game in the console

exorcism-info-title = Exorcism
exorcism-info-tagline = Every win comes back as a ghost that replays you.
exorcism-info-goal = Shoot the crowned ghost, and keep out of every beam. Each win adds a ghost that replays your own moves, so be careful what you teach it.
exorcism-info-pace = Pace
exorcism-info-arrows = Arrows
exorcism-info-arrows-use = Move, or swipe across the room
exorcism-info-fire = Fire
exorcism-info-fire-use = Shoot the way that you face
exorcism-info-wait = Wait
exorcism-info-wait-use = Let a step pass
exorcism-info-undo = Undo
exorcism-info-undo-use = Take a step back
exorcism-info-tap = Tap
exorcism-info-tap-use = See a ghost's path, or pick a player
exorcism-info-pinch = Pinch
exorcism-info-pinch-use = Zoom, and then drag to look around
exorcism-info-real-time = real time
exorcism-info-by-turn = by turn
exorcism-info-move = Move
exorcism-info-wait-a-step = Wait a step

## Commands

exorcism-menu-generate = Generate a level…
exorcism-menu-keep-stamp = Keep as a stamp…
exorcism-menu-stamps = Stamps…
exorcism-menu-analysis = Fairness, difficulty and pins
exorcism-menu-use-par = Set the par from the best line
exorcism-menu-harder = Make it harder…
exorcism-menu-easier = Make it easier…
exorcism-menu-play-from-round = Playtest from the chosen round
exorcism-menu-next-round = Next round
exorcism-menu-previous-round = Previous round
exorcism-menu-rounds = Rounds
exorcism-menu-edit-script = Type the script
exorcism-menu-record = Record the ghost
exorcism-menu-next-ghost = Select the next ghost
exorcism-menu-previous-ghost = Select the previous ghost
exorcism-menu-delete-word = Delete word
exorcism-menu-raise-count = Raise count
exorcism-menu-lower-count = Lower count
exorcism-menu-word-earlier = Move word earlier
exorcism-menu-word-later = Move word later
exorcism-menu-play-from-cell = Playtest from the cell pointed at
exorcism-menu-watch-route = Watch the best route
exorcism-menu-hint = Hint
exorcism-menu-finish-round = Finish this round for me
exorcism-menu-last-chance = Go back to the last chance
exorcism-menu-watch-farm = Watch the farming trick
exorcism-menu-forecast = Forecast the ghosts
exorcism-menu-look = Look
exorcism-menu-ghost-path = Ghost path
exorcism-menu-best-route = Best route
exorcism-menu-guide = First steps
exorcism-menu-insert-up = Insert up
exorcism-menu-insert-left = Insert left
exorcism-menu-insert-down = Insert down
exorcism-menu-insert-right = Insert right
exorcism-menu-insert-fire = Insert fire
exorcism-menu-insert-wait = Insert wait

## Tools, and their hints in the status bar

exorcism-tool-spawn = Spawn
exorcism-tool-spawn-hints = Click to add a spawn, and drag to aim it · Drag one to move it · Click to turn · Right-click to delete
exorcism-tool-ghost = Ghost
exorcism-tool-ghost-hints = Click to place the ghost, and drag to aim it · Drag it to move it · Click to turn · Right-click to delete
exorcism-tool-guard = Guard
exorcism-tool-guard-hints = Click to add a guard, and drag to aim it · Click one to select it, and again to turn · Drag to move · Right-click to delete
exorcism-tool-path = Draw path
exorcism-tool-path-hints = Click or drag to add to the path · Shift adds a shot · Ctrl adds a wait · Drag a handle to reroute · Right-click to go to a step
exorcism-tool-start-here = Play from a cell
exorcism-tool-start-here-hints = Click a free cell to playtest from there
exorcism-tool-stamp = Stamp
exorcism-tool-stamp-hints = Click to place the stamp · X and Y flip it · Z rotates it · Esc puts it away
exorcism-tool-place = Place { $actor }
exorcism-tool-move = Move { $actor }
exorcism-tool-turn = Turn { $actor }
exorcism-tool-delete = Delete { $actor }
exorcism-tool-place-first = Place { $ghost } in the room first
exorcism-tool-mend-first = Mend the script's error first
exorcism-tool-ghost-has-no-way = The ghost has no way to { $cell }
exorcism-tool-guard-has-no-way = Guard { $number } has no way to { $cell }
exorcism-tool-reroute = Reroute path
exorcism-tool-place-stamp = Place stamp
exorcism-tool-too-many-guards = A level can have at most { $most } guards
exorcism-tool-outside = Outside the room: { $actors }
exorcism-tool-left-out = Left out { $count ->
        [one] { $count } ghost
       *[other] { $count } ghosts
    }, as a level has at most { $most } guards
exorcism-tool-script-replaced = The new ghost's script replaced the one that was here
exorcism-tool-became-guard = The level has a first ghost, so the new one is guard { $number }

## Names of what stands in the room

# A ghost of a game, by itself in a list.
exorcism-name-label = { $guard ->
        [yes] Guard { $number }
       *[no] Ghost { $number }
    }
# The same, opening a sentence. It arrives there as $subject.
exorcism-name-subject = { $guard ->
        [yes] Guard { $number }
       *[no] Ghost { $number }
    }
# The same inside a sentence, which adds any article. It arrives there as $ghost.
exorcism-name-mention = { $guard ->
        [yes] guard { $number }
       *[no] ghost { $number }
    }
exorcism-name-round = Round { $round }
exorcism-name-player = Player { $player }
exorcism-name-players = { $count ->
        [one] { $count } player
       *[other] { $count } players
    }

## The side panel and the status bar

exorcism-editor-ghost-with-error = { $ghost } (error)
exorcism-editor-selected-ghost = Selected ghost
exorcism-editor-stop-recording = Stop recording
exorcism-editor-record = Record
exorcism-editor-first-ghost = First ghost
exorcism-editor-problems = Problems
exorcism-editor-analysis = Analysis
exorcism-editor-analysis-waits = A level is analysed once it has no errors.
exorcism-editor-last-good-script = The room shows the last script without errors
exorcism-editor-actions = { $actions ->
        [one] { $actions } action
       *[other] { $actions } actions
    }
exorcism-editor-cycle = { exorcism-editor-actions }, repeats every { count-steps }
exorcism-editor-bumps = A dotted move hits a wall, and only turns
exorcism-editor-cut-off = cut off
exorcism-editor-regions = { $count ->
        [one] { $count } region
       *[other] { $count } regions
    }
exorcism-editor-playtest = Playtest
exorcism-editor-playtest-hints = { $controls } · { $back } steps back · { $pause } pauses to paint · { $leave } to edit
exorcism-editor-recording = Recording
exorcism-editor-recording-hints = { $controls } · { $back } takes one back · { $leave } to finish

## The level's properties

exorcism-property-endless = Endless
exorcism-property-no-par = None
exorcism-property-goal = Goal
exorcism-property-goal-tip = The rounds that win the level. Type 0 for an endless game
exorcism-property-change-goal = Change the goal
exorcism-property-par = Par
exorcism-property-par-tip = The steps, over all rounds, that earn the best medal
exorcism-property-change-par = Change the par
exorcism-property-set-par = Set the par
exorcism-property-use-par = Use { $steps }
exorcism-property-more = More properties
exorcism-property-size = Size
exorcism-property-resize = Resize…
exorcism-property-players = Players
exorcism-property-placement = Placement
exorcism-property-author = Author
exorcism-property-notes = Notes
exorcism-property-seed = Seed
exorcism-property-in-order = In order
exorcism-property-in-order-tip = The spawns are dealt out in turn, round after round
exorcism-property-random = Random
exorcism-property-random-tip = Random free cells, the same for the same seed
exorcism-property-safest = Safest
exorcism-property-safest-tip = The cells that stay out of every beam longest
exorcism-property-change-players = Change the players
exorcism-property-change-placement = Change the placement
exorcism-property-change-seed = Change the seed
exorcism-property-change-look = Change the look
exorcism-property-look-button = { $name } look
exorcism-property-look-plain = Plain
exorcism-property-look-crypt = Crypt
exorcism-property-look-chapel = Chapel
exorcism-property-look-garden = Garden
exorcism-property-look-library = Library
exorcism-property-reorder-spawns = Reorder spawns
exorcism-property-spawn-order = Order of spawns
exorcism-property-spawn-list = List of spawns
exorcism-property-spawn-order-tip = Drag one, or choose it and press Shift+↑ or Shift+↓
exorcism-property-spawns-unused = This placement does not use spawns
exorcism-property-spawn-row = Number { $number } at { $cell }

## The beginner's guide above the canvas

exorcism-guide-premise = Exorcism: shoot the crowned ghost. Each win comes back next round as a ghost that replays you.
exorcism-guide-paint = Paint
exorcism-guide-script = Script
exorcism-guide-play = Play
exorcism-guide-how-to-paint = Drag on the room to paint walls, and right-drag to clear them.
exorcism-guide-how-to-script = Type the ghost's moves at the right, or press { $key } and click the room.
exorcism-guide-how-to-play = Press { $key } to hunt your ghost.
exorcism-guide-how-to-win = Line up with the crowned ghost and fire. It comes back replaying you.
exorcism-guide-how-to-leave = Press { $key } to go back to editing.
exorcism-guide-done = That is the whole loop. { $palette } finds every other command.
exorcism-guide-dismiss = Dismiss the guide
exorcism-guide-dismiss-tip = Dismiss the guide; the Help menu brings it back

## Generating a level

exorcism-gallery-title = Generate a level
exorcism-gallery-advice = Pick one to open it in a new tab. Each can be won, and gives no round away.
exorcism-gallery-close = Close
exorcism-gallery-others = Show others
exorcism-gallery-style = Style
exorcism-gallery-width = Width
exorcism-gallery-height = Height
exorcism-gallery-no-room = No room meets this goal
exorcism-gallery-working = Generating…
exorcism-gallery-caves = Caves
exorcism-gallery-halls = Halls
exorcism-gallery-maze = Maze
exorcism-gallery-arena = Arena
exorcism-gallery-easy = Easy
exorcism-gallery-medium = Medium
exorcism-gallery-hard = Hard
exorcism-gallery-par = Par { $par }
exorcism-gallery-open = Open { $name }

## Making a level harder or easier

exorcism-tune-title = { $harder ->
        [yes] Make it harder
       *[no] Make it easier
    }
exorcism-tune-advice = { $confined ->
        [yes] Small edits inside the selection
       *[no] Small edits
    } after which { $has_goal ->
        [yes] the best line known to the goal
       *[no] round 1
    } takes { $harder ->
        [yes] more
       *[no] fewer
    } steps. A click applies one, and Undo takes it back.
exorcism-tune-edits = { $edits ->
        [one] { $edits } edit
       *[other] { $edits } edits
    }
exorcism-tune-trying = Trying { exorcism-tune-edits }…
exorcism-tune-nothing = Nothing { $harder ->
        [yes] harder
       *[no] easier
    } and sound was found within { exorcism-tune-edits }
exorcism-tune-steps = { $before } → { count-steps }
exorcism-tune-steps-from-no-win = No win → { count-steps }
exorcism-tune-edits-and-rating = { exorcism-tune-edits } · rating { $before } → { $after }
exorcism-tune-then = { $earlier }, then { $next }

## Stamps

exorcism-stamps-title = Stamps
exorcism-stamps-keep-title = Keep as a stamp
exorcism-stamps-keep = Keep
exorcism-stamps-rename-title = Rename the stamp
exorcism-stamps-rename = Rename
exorcism-stamps-name = Name
exorcism-stamps-name-field = Name of the stamp
exorcism-stamps-cancel = Cancel
exorcism-stamps-delete-title = Delete the stamp?
exorcism-stamps-delete = Delete
exorcism-stamps-delete-warning = “{ $name }” cannot be brought back. Levels that use it stay as they are.
exorcism-stamps-unread = { $key } was not read: { $cause }
exorcism-stamps-none = There are none yet. Select part of a level, and keep it as a stamp.
exorcism-stamps-spawns = { $count ->
        [one] { $count } spawn
       *[other] { $count } spawns
    }
exorcism-stamps-ghosts = { $count ->
        [one] { $count } ghost
       *[other] { $count } ghosts
    }
exorcism-stamps-place = Place { $name }
exorcism-stamps-rename-button = Rename…
exorcism-stamps-rename-one = Rename { $name }
exorcism-stamps-delete-button = Delete…
exorcism-stamps-delete-one = Delete { $name }
exorcism-stamps-kept = Kept the stamp “{ $name }” · { $key } lists the stamps

## Maps over the room, and their captions

exorcism-map-danger = Danger in the cycle
exorcism-map-danger-now = Danger at this step
exorcism-map-steps-to-win = Steps to win
exorcism-map-chokepoints = Chokepoints
exorcism-map-deaths = Where bots die
exorcism-map-what-if = What if
exorcism-map-players-walked = Where players walked
exorcism-map-players-died = Where players died
exorcism-map-players-gave-up = Where players gave up
exorcism-map-needs-no-errors = This overlay needs a level without errors
exorcism-map-none = No overlay
exorcism-map-list = Overlay
# The counts on a map. A caption gets this, the next or one number as $range.
exorcism-map-range = { $least } (faint) to { $most } (strong)
exorcism-map-range-none = none
exorcism-map-no-chokepoints = No chokepoints: no single wall can split the room
exorcism-map-chokepoints-caption = Chokepoints: a wall on any of these would split the room
exorcism-map-steps-to-win-caption = Steps to win, facing the best way: { $range }. A spawn that faces another way may need more
exorcism-map-deaths-caption = Simulated deaths of bots: { $range }
exorcism-map-players-walked-caption = Times that real players stepped on each cell: { $range }
exorcism-map-players-died-caption = Deaths of real players on each cell: { $range }
exorcism-map-players-gave-up-caption = Attempts that real players gave up on each cell: { $range }
exorcism-map-danger-caption = Shots that hit each cell in a cycle of { count-steps }: { $range }
exorcism-map-danger-of-several-caption = Shots that hit each cell in a cycle of each ghost: { $range }
exorcism-map-no-line = No line is known to reach this round
exorcism-map-too-large = The room and its ghosts' cycles are too large for this overlay
exorcism-map-stale = { $caption } (out of date, updating…)
exorcism-map-working = { $map }: working it out…
exorcism-map-danger-now-caption = At step { $step }: the steps until a beam comes, from 0 (now) to { $most }
exorcism-map-no-attempts = None of the loaded attempts is on this level
exorcism-map-earlier-room = { $caption }. Played on an earlier version of the room
exorcism-map-walked-chip = Walked
exorcism-map-died-chip = Died
exorcism-map-gave-up-chip = Gave up
exorcism-map-what-if-working = What if: trying each cell… { $percent }%
exorcism-map-what-if-no-win = { count-steps } → no win
exorcism-map-what-if-in-round = Round { $round }: { $change }
exorcism-map-what-if-one-cell = { $change }, for this cell alone
exorcism-map-what-if-too-large = What if: round { $round } is too large to solve
exorcism-map-what-if-unwinnable = { $is_on_line ->
        [yes] Round { $round } cannot be won
       *[no] Round { $round }, after the quickest wins, cannot be won
    }
exorcism-map-what-if-winnable = { $is_on_line ->
        [yes] Round { $round } can be won in { count-steps }
       *[no] Round { $round }, after the quickest wins, can be won in { count-steps }
    }
exorcism-map-what-if-marks = { $has_marks ->
        [yes] Each mark is what changing that cell would do; × leaves no win
       *[no] No single cell is known to change that
    }
exorcism-map-what-if-untried = Grey: { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    } not tried

## The rating

exorcism-rating-method = From 1 to 10. It weighs the best line's length, how few moves can be spared, how many moves are fatal, and how many simulated games are lost.
exorcism-rating-changed = Rating { $rating }, { $change } by the last edit
exorcism-rating-value = Rating { $rating }
exorcism-rating-refused = Not rated: { $cause }
exorcism-rating-working = Rating the level…
exorcism-rating-gauge-none = Not rated
exorcism-rating-gauge-working = Rating…
exorcism-rating-title = Difficulty
exorcism-rating-harder = Harder…
exorcism-rating-easier = Easier…

## Fairness, simulated games and pins

exorcism-findings-each-round = Each round
exorcism-findings-unfair = Unfair: { $count ->
        [one] { $count } start
       *[other] { $count } starts
    } cannot win
# This or the next is $wins in the two that follow.
exorcism-findings-wins-alike = the quickest wins take { count-steps }
exorcism-findings-wins-between = the quickest wins take { $quickest } to { count-steps }
exorcism-findings-fair = Fair: { $wins }
exorcism-findings-uneven = Uneven: { $wins }
exorcism-findings-start-dies = dies
exorcism-findings-start-no-win = no win
exorcism-findings-start-unknown = unknown
exorcism-findings-start-at = { $name } at { $cell }
exorcism-findings-games-count = { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
exorcism-findings-bots-win = Bots win { $won } of { exorcism-findings-games-count }, as they are set here
exorcism-findings-bots-survive = Bots survive { $rounds } rounds on average
exorcism-findings-histogram-bar = { count-rounds } in { exorcism-findings-games-count }
exorcism-findings-seed = seed
exorcism-findings-simulation = Simulated games
exorcism-findings-deaths = Deaths
exorcism-findings-simulating = Simulating…
exorcism-findings-delay = Delay
exorcism-findings-delay-tip = Steps before a bot reacts to a new round or to its own mistake
exorcism-findings-mistakes = Mistakes
exorcism-findings-mistakes-tip = How often a bot presses a key at random
exorcism-findings-games = Games
exorcism-findings-watch-trick = Watch the trick
exorcism-findings-rounds-survived = Rounds survived
exorcism-findings-this-version = Simulated, on this version
exorcism-findings-more = More…
exorcism-findings-pins = Pinned games
exorcism-findings-pin-best = Pin the best route
# A new pin's name, which its level holds in English.
exorcism-stored-pin-name = { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    } in { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }
exorcism-findings-pin-unplayable = The pinned game cannot be played: { $cause }
exorcism-findings-cannot-pin = A game that began on a chosen cell cannot be pinned

## The strip of rounds, and the verdict

exorcism-strip-waits = The rounds are shown once the level has no errors.
exorcism-strip-best-line = Best line
exorcism-strip-quickest = Quickest wins
exorcism-strip-line = Followed line
exorcism-strip-line-tip = The game that the rounds follow. Each win becomes the next round's ghost, so the best line is not always the quickest win of each
exorcism-strip-pin = Pin: { $name }
exorcism-strip-being-solved = Round { $round }: being solved
exorcism-strip-not-reached = Round { $round }: not reached
exorcism-strip-either = { $steps } or { $swollen }
exorcism-strip-steps = Round { $round }: { count-steps }
exorcism-strip-slower = Round { $round }: { count-steps } on this line, and { $quickest } at the quickest
exorcism-strip-past-the-end = Round { $round }: past the line's end, and { count-steps } at the quickest
exorcism-strip-no-win = Round { $round }: no win is known
exorcism-strip-falls-short = The followed line does not reach round { $number }, so this is round 1
exorcism-strip-unwinnable = Round { $round } cannot be won, whatever is done before it
exorcism-strip-ready = Connected and ready to play. { $verdict }
exorcism-strip-watch = Watch
exorcism-strip-solving = Solving the rounds…
exorcism-strip-solving-first = Solving round 1…
exorcism-strip-goal-winnable = { $is_fewest ->
        [yes] The goal can be won in { count-steps }
       *[no] The goal can be won in { count-steps } or fewer
    }
exorcism-strip-goal-missed = The best line wins only { count-rounds }
exorcism-strip-first-winnable = { $is_fewest ->
        [yes] Round 1 can be won in { count-steps }
       *[no] Round 1 can be won in { count-steps } or fewer
    }
exorcism-strip-first-unwinnable = Round 1 cannot be won: { $cause }
exorcism-strip-first-too-large = Round 1 is too large to solve, so it is not known whether it can be won

## What a ghost is, inside the sentences that follow

# The win that a ghost replays. It arrives as $replayed. Here and below, $alone says that there is
# one player, who is spoken to.
exorcism-ghost-is-round = { $alone ->
        [yes] your own round { $round }
       *[no] player { $player }'s round { $round }
    }
# These three are $origin in the next four. Any of the seven arrives as $description.
exorcism-ghost-is-replay = { $replayed }, replayed
exorcism-ghost-is-guard = one of the room's guards
exorcism-ghost-is-first = the room's first ghost
exorcism-ghost-is-going-out = { $origin }, on its way out
exorcism-ghost-is-resting-afar = { $origin }, resting before it turns back
exorcism-ghost-is-going-back = { $origin }, on its way back
exorcism-ghost-is-resting-at-home = { $origin }, resting before it sets out again

## The banner over a game

exorcism-banner-obstacle = The game cannot go on: { $problem }
exorcism-banner-difference = Game step { $step } is the first that differs (rings: as it was)
exorcism-banner-difference-strands = { exorcism-banner-difference }; { $count ->
        [one] { $count } later step
       *[other] { $count } later steps
    } can no longer be played
exorcism-banner-pointed = { $subject } is { $description }
exorcism-banner-pointed-special = { $subject } is { $description }. Shoot it to end the round
exorcism-banner-pointed-dead = { $subject } has been shot, and is out for the rest of this round
exorcism-banner-hidden = Also on this cell: { $ghosts }
exorcism-banner-won = The room is cleared
exorcism-banner-death = { $alone ->
        [yes] { $subject } shot you. It is { $description }
       *[no] { $subject } shot player { $player }. It is { $description }
    }
exorcism-banner-dead-end = This round has no win. Step back, and win the last one another way
exorcism-banner-new-round = Round { $round }: the crowned ghost replays { $replayed }
exorcism-banner-paused = Paused: move to play on
exorcism-banner-paused-in-editor = Paused: paint to see what changes, or move to play on
exorcism-banner-start = Shoot the crowned ghost.   { $controls }
exorcism-banner-start-by-touch = Shoot the crowned ghost. Move with the buttons, and fire the way that you face
exorcism-banner-threat = { $alone ->
        [yes] { $subject } is aiming at you
       *[no] { $subject } is aiming at player { $player }
    }, and fires on the next step. A player's shot lands first
exorcism-banner-wrong-ghost = { $subject } is out for this round. Only the crowned ghost ends it
exorcism-banner-shared-cell = A shot misses a ghost on your own cell: step away first
exorcism-banner-coming-shot = { $subject } fires on the next step: keep off the cells with arrows
exorcism-banner-target = Shoot { $ghost }, the crowned one, to end the round
exorcism-banner-was = was

## Hints and the last chance

exorcism-assist-solving = Solving…
exorcism-assist-hint = Player { $player }: { $action ->
        [up] go up
        [down] go down
        [left] go left
        [right] go right
        [fire] fire
       *[wait] wait
    }. The round can be won in { count-steps }
exorcism-assist-last-chance = It could still be won at step { $step }
exorcism-assist-looking = Looking for the last chance…
exorcism-assist-go-there = Go there
exorcism-assist-no-chance = This round could not be won from its start
exorcism-assist-chance-unknown = This round is too large to find the last chance
exorcism-assist-lost = This round can no longer be won from here
exorcism-assist-too-large = This round is too large to solve

## The scoreboard and the panel beside a game

exorcism-play-controls = { $moves } move · { $fire } fires · { $wait } waits
exorcism-play-gamepad = Gamepad { $number }
exorcism-play-no-controls = No keys, and this build has no gamepads
exorcism-play-refused-over = The game is over
exorcism-play-refused-dead = Player { $player } is dead and cannot act
exorcism-play-refused-absent = The level has no player { $player }
exorcism-play-round-of = Round { $round } of { $rounds }
exorcism-play-step = Step { $step }
exorcism-play-total-and-par = Total { $total } · par { $par }
exorcism-play-total = Total { $total }
exorcism-play-score = Score { $score }
exorcism-play-bar-with-par = { $round } · { $steps } · par { $par }
exorcism-play-bar-with-score = { $round } · score { $score }
exorcism-play-make-first-step = Make ghost { $number } the first
exorcism-play-made-first = Ghost { $number } is now the level's first ghost
exorcism-play-by-turn = By turn
exorcism-play-real-time = Real time
exorcism-play-speed = Speed
exorcism-play-speed-tip = Steps a second, in real time and when watching
exorcism-play-forecast = Forecast
exorcism-play-forecast-tip = How many steps ahead to show the ghosts and their shots
exorcism-play-pin = Pin
exorcism-play-ghosts = Ghosts
exorcism-play-first-ghost = The first ghost
exorcism-play-make-first = Make first
exorcism-play-make-first-tip = Replace the level's ghost and script with this one; Undo brings them back
exorcism-play-shot-by = Shot by { $ghost }
exorcism-play-replays = { $number } · replays player { $player }
exorcism-play-survive = Survive as many rounds as you can
exorcism-play-progress = { $is_won ->
        [yes] Clear { count-rounds }: done
       *[no] Clear { count-rounds }: { $score } so far
    }
exorcism-play-rounds-cleared = Rounds cleared
exorcism-play-steps = Steps
exorcism-play-steps-taken = Steps taken
exorcism-play-keys = Keys
exorcism-play-of-par = { $steps } of par { $par }
exorcism-play-steps-left = { count-steps } left for { $medal-lower }
exorcism-play-any-win-earns = Any win earns { $medal-lower }
exorcism-play-keys-of = Player { $player }: { $controls }
exorcism-play-step-back = { $key } takes a step back
exorcism-play-legend = In the room
exorcism-play-legend-special = Shoot the crowned ghost to end the round.
exorcism-play-legend-replay = { exorcism-play-legend-special } It replays { $replayed }, there and back.
exorcism-play-legend-pointing = { $is_touch ->
        [yes] Tap any ghost to see its path and its shots.
       *[no] Point at any ghost to see its path and its shots.
    }
exorcism-play-legend-earlier = Earlier ghosts are back too, and do just as they did before.
exorcism-play-legend-guard = A guard fires too. Shooting it does not end the round.
exorcism-play-legend-next-spawn = The next round begins here.
exorcism-play-legend-shot = A ghost fires here on the next step, just after you move.

## A game's timeline

exorcism-lanes-title = Game timeline
exorcism-lanes-whole = Whole game
exorcism-lanes-won = Won
exorcism-lanes-position = Game step { $step } of { $steps }
# A player, on a lane that is too thin for the whole name.
exorcism-lanes-player = P{ $player }
exorcism-lanes-lane = { $name } lane

## The buttons of a touch screen

exorcism-pad-up = Move up
exorcism-pad-down = Move down
exorcism-pad-left = Move left
exorcism-pad-right = Move right
exorcism-pad-switch-player = Switch player
exorcism-pad-switch = Switch

## The end of a game

exorcism-end-lost = Game over
exorcism-end-take-back = Take it back
exorcism-end-again = Play again
exorcism-end-shot = { $alone ->
        [yes] { $subject } shot you at step { $step } of round { $round }
       *[no] { $subject } shot player { $player } at step { $step } of round { $round }
    }
exorcism-end-killer = It is { $description }.
exorcism-end-killer-going-back = It is { $description }, when it fires each shot the opposite way.
exorcism-end-killer-replaying = { $alone ->
        [yes] It is { $description }. It fires where you fired.
       *[no] It is { $description }. It fires where player { $player } fired.
    }
exorcism-end-moved = { $alone ->
        [yes] You ended a move in its line.
       *[no] Player { $player } ended a move in its line.
    }
exorcism-end-missed = { $alone ->
        [yes] You fired from its line without hitting it.
       *[no] Player { $player } fired from its line without hitting it.
    }
exorcism-end-stood = { $alone ->
        [yes] You stood in its line.
       *[no] Player { $player } stood in its line.
    }
exorcism-end-records = Records
exorcism-end-console = Console
exorcism-end-pin = Pin it
exorcism-end-save-replay = Save the replay
exorcism-end-won = Level won
exorcism-end-medal = { $medal } medal
exorcism-end-under-par = { $summary }, { $margin } under par
exorcism-end-at-par = { $summary }, at par
exorcism-end-over-par = { $summary }, { $margin } over par
exorcism-end-next-medal = { count-steps } fewer would earn { $medal-lower }
exorcism-end-best-medal = There is no better medal
exorcism-end-up-to = Up to { count-steps }
exorcism-end-any-win = Any win
