### Grand Prix. A track is a level, whose centre line passes through its points.

## The game

grand-prix-title = Grand Prix
grand-prix-tagline = Brake in a straight line. The track is unforgiving.
grand-prix-goal = Lap the track within a medal time. The tyres have one store of grip for turning, braking and driving: brake before a corner, where the line has bars, and feed the throttle in as it opens.
grand-prix-control-drive = Throttle, steer, brake
grand-prix-control-second = The second player
grand-prix-control-rewind = Rewind
grand-prix-count-laps = { $laps ->
        [one] { $laps } lap
       *[other] { $laps } laps
    }
grand-prix-count-points = { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
grand-prix-preview = { $metres } m · { grand-prix-count-laps }

## The car. `.lower` is the name within a sentence.

grand-prix-chassis-heron = Heron
grand-prix-chassis-kestrel = Kestrel
grand-prix-chassis-shrike = Shrike
grand-prix-tyres-soft = Soft
    .lower = soft
grand-prix-tyres-medium = Medium
    .lower = medium
grand-prix-tyres-hard = Hard
    .lower = hard
grand-prix-downforce-low = Low
    .lower = low
grand-prix-downforce-medium = Medium
    .lower = medium
grand-prix-downforce-high = High
    .lower = high
grand-prix-chassis-heron-feel = It has smooth pedals.
grand-prix-chassis-kestrel-feel = It has sharp pedals.
grand-prix-chassis-shrike-feel = It has soft throttle, sharp brakes.
# The colours by which the two cars are known.
grand-prix-car-red = red
grand-prix-car-blue = blue

## The editor

grand-prix-editor-hints = Drag a point or a line · click the track to add a point · right-click removes one · Shift+drag selects several · drag the grass to pan
grand-prix-editor-track = Track
grand-prix-editor-notes = Notes
grand-prix-editor-laps-noun = laps
grand-prix-editor-laps = Laps
grand-prix-editor-reverse = Reverse the direction
grand-prix-editor-modern = Modern rules
grand-prix-editor-modern-help = A yellow flag holds the car to its limit, a lap with an off sets no time, and the choice of tyres is worth seconds
grand-prix-editor-width = Width
grand-prix-editor-everywhere = Everywhere
grand-prix-editor-everywhere-help = Give every point this width
# A number follows.
grand-prix-editor-at-point = at point
grand-prix-editor-point = Point { $number }
grand-prix-mark-start = Start
grand-prix-mark-sector-2 = Sector 2
grand-prix-mark-sector-3 = Sector 3
grand-prix-editor-mark-line = { $name } line
grand-prix-editor-handle = Handle { $number }
grand-prix-editor-offs = The bot goes off here { $count ->
        [one] { $count } time
       *[other] { $count } times
    }
grand-prix-editor-medals = Medal times
grand-prix-bridge-crossings = Crossings
grand-prix-bridge-build = Build a bridge
grand-prix-bridge-swap = Swap
grand-prix-bridge-swap-help = Take the other stretch over the bridge
grand-prix-bridge-none = No bridge
grand-prix-bridge-remove-idle = Remove bridges that cross nothing
grand-prix-bridge-at = At { $metres } m
grand-prix-speed-empty = No speeds to show yet
grand-prix-speed-errors = No lap until the errors are mended
grand-prix-speed-simulating = Simulating
grand-prix-speed-series = Speed
grand-prix-speed-ideal-lap = Ideal lap { $time }
grand-prix-speed-downforce = { $downforce } downforce
grand-prix-speed-tyres = { $tyres } tyres
grand-prix-speed-figures = { $metres } m · sectors { $first }, { $second }, { $third } s · { $top_speed } km/h

## The clipboard

grand-prix-clip-copied = Copied { grand-prix-count-points }
grand-prix-clip-added = Added { grand-prix-count-points }
grand-prix-clip-too-few = Nothing was removed: a track needs at least { $fewest } points
grand-prix-clip-too-many = Nothing was added: a track has at most { $points } points and { $bridges } bridges
grand-prix-clip-replaced = The pasted points replaced the whole track
grand-prix-clip-whole-track = A whole track cannot be repeated within itself. Select a part of it
grand-prix-clip-other-text = The clipboard holds no track points. Select some points and copy them first
grand-prix-clip-out-of-limits = The clipboard's track points cannot be pasted: { $cause }

## The names of undo steps

grand-prix-undo-paste = Paste
grand-prix-undo-duplicate = Duplicate
grand-prix-undo-cut = Cut
grand-prix-undo-remove-points = Remove points
grand-prix-undo-add-point = Add a point
grand-prix-undo-move-point = Move a point
grand-prix-undo-move-line = Move a line
grand-prix-undo-remove-point = Remove a point
grand-prix-undo-width = Change the width
grand-prix-undo-every-width = Change every width
grand-prix-undo-reverse = Reverse the track
grand-prix-undo-laps = Change the laps
grand-prix-undo-rules = Change the rules
grand-prix-undo-idle-bridges = Remove unused bridges
grand-prix-undo-swap-bridge = Swap a bridge's stretches
grand-prix-undo-remove-bridge = Remove a bridge

## Problems. $metres is the distance from the start line.

grand-prix-idle-bridge = The bridge at point { $point } crosses nothing
grand-prix-too-few-points = A track needs at least { $fewest } points
grand-prix-too-long = The track is past the limit of { $limit } m
grand-prix-too-short = The track is under { $least } m long
grand-prix-short-sector = Sector { $sector } is under { $least } m long
grand-prix-self-crossing = The track crosses itself { $metres } m into the lap
grand-prix-touching = Two stretches share tarmac { $metres } m into the lap
grand-prix-no-room-to-turn = No car can turn in the hairpin { $metres } m into the lap: it is under { $least } m across
grand-prix-tight-corner = The corner { $metres } m into the lap is tighter than a real circuit's hairpins

## The garage

grand-prix-garage-title = Garage
grand-prix-garage-ask-name = Who drives the blue car?
grand-prix-garage-name-field = Player 2's name
grand-prix-garage-done = Done
grand-prix-garage-start = Start the race
grand-prix-garage-car = Car
grand-prix-garage-rival-car = Rival's car
grand-prix-garage-tyres = Tyres
grand-prix-garage-rival-tyres = Rival's tyres
grand-prix-garage-downforce = Downforce
grand-prix-garage-rival-downforce = Rival's downforce
grand-prix-garage-laps = Laps
grand-prix-garage-against = Against
grand-prix-garage-skill = Skill
grand-prix-garage-name = Name
grand-prix-racing-line = Racing line
grand-prix-racing-line-on = on
grand-prix-racing-line-off = off
grand-prix-garage-own-laps = the track's { $laps }
grand-prix-rival-clock = the clock
grand-prix-rival-bot = the bot
grand-prix-rival-shared = a friend, one camera
grand-prix-rival-split = a friend, split screen
grand-prix-skill-beginner = Beginner
grand-prix-skill-average = Average
grand-prix-skill-expert = Expert
grand-prix-skill-champion = Champion

## The garage's advice

grand-prix-advice-start = A lap within one of these times earns a medal.
grand-prix-advice-classic-tyres = Softer tyres grip more, and wear sooner.
grand-prix-advice-downforce = More is quicker in corners, and slower on straights.
grand-prix-advice-laps = A longer race wants harder tyres.
grand-prix-advice-line = Brake where the line is red and has bars.
grand-prix-advice-second = Player 2 drives the blue car, with W, A, S and D.
grand-prix-advice-first = You drive the red car.
grand-prix-advice-name = Choose this row to type a name.
grand-prix-advice-tyres = { $tyres ->
        [soft] Most grip
        [medium] Less grip
       *[hard] Least grip
    }. They fade after about { grand-prix-count-laps }.
grand-prix-advice-beginner = It laps at bronze pace, and often goes off.
grand-prix-advice-average = It laps at silver pace, and sometimes goes off.
grand-prix-advice-expert = It laps at about gold pace, and seldom errs.
grand-prix-advice-champion = It beats the gold time, and never errs.

## The drivers

grand-prix-driver-1 = Player 1
grand-prix-driver-2 = Player 2
grand-prix-driver-bot = { $skill } bot
grand-prix-driver-and-car = { $name } · { $colour } car

## Banners in a race

grand-prix-banner-finished = Finished: waiting for the other car
grand-prix-banner-wrong-way = Wrong way
grand-prix-banner-flag = Yellow flag: { $limit } km/h, no overtaking
grand-prix-banner-flag-ahead = Yellow flag ahead: { $limit } km/h, no overtaking
grand-prix-banner-penalty = { $offence }: +{ $seconds } s
grand-prix-banner-lap-medal = Lap { $time }: { $medal-lower }
grand-prix-banner-lap = Lap { $time }
grand-prix-banner-lap-void = Lap { $time } does not count
grand-prix-offence-off = Left the track
grand-prix-offence-collision = Caused a collision
grand-prix-offence-speeding = Too fast under a yellow flag
grand-prix-offence-overtaking = Overtook under a yellow flag
grand-prix-offence-dropped = Dropped out of view

## The instruments. A gauge's label has room for 12 letters, and a row of times for 20.

grand-prix-gauge-throttle = Throttle
grand-prix-gauge-brake = Brake
grand-prix-gauge-grip = Grip used
grand-prix-gauge-sliding = Sliding
grand-prix-gauge-tyres = { $tyres } { $percent }%
grand-prix-times-lap = Lap { $lap }/{ $laps }
grand-prix-times-this-lap = This lap
grand-prix-times-void = no time
grand-prix-times-last = Last
grand-prix-times-record = Record
grand-prix-times-old-record = Old record
grand-prix-times-total = Total
grand-prix-times-penalties = Penalties
grand-prix-times-to-ghost = To ghost
grand-prix-times-to-rival = To rival
grand-prix-times-best = best { $seconds }
grand-prix-times-own-best = own best { $seconds }

## Results

grand-prix-result-winner = { $name } wins
grand-prix-result-flag = Chequered flag
grand-prix-result-retired = { $name } ({ $colour }): retired
grand-prix-result-race = { $name } ({ $colour }): { $time }, with { $penalties } s of penalties
grand-prix-result-no-lap = No lap counted, so there is no medal
grand-prix-result-medal = Best lap { $time }: { $medal-lower } medal.
grand-prix-result-no-medal = Best lap { $time }: no medal.
grand-prix-result-next-medal = { $medal } is { $seconds } s quicker.
grand-prix-result-medal-times = Medal times: { $times }
grand-prix-medal-times = gold { $gold }, silver { $silver }, bronze { $bronze }

## How a race ended, as the records hold it

grand-prix-set-up = { $chassis ->
        [heron] Heron
        [kestrel] Kestrel
       *[shrike] Shrike
    }, { $tyres ->
        [soft] soft
        [medium] medium
       *[hard] hard
    } tyres, { $downforce ->
        [low] low
        [medium] medium
       *[high] high
    } downforce
grand-prix-stored-left = Left on lap { $lap }; { grand-prix-set-up }
grand-prix-stored-total = { $time } in all; { grand-prix-set-up }
grand-prix-stored-laps = { $time } for { grand-prix-count-laps }; { grand-prix-set-up }

## Statistics

grand-prix-stats-empty = Drive a race, and each tyre's pace and wear will be here.
grand-prix-stats-tyres = Tyres
grand-prix-stats-attempts = Attempts
grand-prix-stats-laps = Laps
grand-prix-stats-best = Best
grand-prix-stats-average = Average
grand-prix-stats-wear = Wear a lap
grand-prix-stats-wear-axis = Wear at the end of the lap, in per cent
grand-prix-stats-time-axis = Seconds
grand-prix-stats-no-laps = No laps to show yet. Finish one here without a rewind.
grand-prix-stats-track = { $number } of { $count ->
        [one] { $count } track
       *[other] { $count } tracks
    }
grand-prix-stats-percentage = { $wear }%
grand-prix-stats-race = { $date }  { $driver }: { $assisted ->
        [yes] { $summary } (not counted)
       *[no] { $summary }
    }

## The simulated verdict. A cause of loss follows "the bot".

grand-prix-reserve = timed laps
    .one = timed lap
grand-prix-loss-unfinished = does not finish
grand-prix-loss-offs = leaves the track on every lap
grand-prix-loss-slow = is too slow for a medal

## The command line

grand-prix-example-new = write a track to start from
grand-prix-example-solve = find a track's ideal lap
grand-prix-finds = a track's ideal lap
grand-prix-refuses-moves = an ideal lap takes no --after; set the car up with --tyres and --downforce
grand-prix-limit-race = in a race
grand-prix-option-tyres = The tyres [default: soft]
grand-prix-option-downforce = The downforce [default: the quickest for the track]
grand-prix-ideal-lap = The ideal lap is { $time }, on { $tyres-lower } tyres with { $downforce-lower } downforce, and reaches { $top_speed } km/h. Medal times: { $medals }

## Files. A number that a file holds is quoted as the file has it.

grand-prix-file-point = point { $number }
grand-prix-file-this-point = this point
# $point is one of the two messages above.
grand-prix-file-too-far = { $point } is not within the limit of { $limit } m from the origin
grand-prix-file-width = { $point } is { $width } m wide, and not from { $least } to the limit of { $most } m
grand-prix-file-too-many-points = past the limit of { $limit } points
grand-prix-file-too-many-bridges = past the limit of { $limit } bridges
grand-prix-file-place = { $place } is not a place among the { $count } points
grand-prix-file-laps = { $laps } laps are not from 1 to the limit of { $limit }

## Centre lines: CSV tables of the points along the middle of a track

grand-prix-csv-no-rules = A centre line has no rules: it will open with the classic ones
grand-prix-csv-no-bridges = A centre line has no bridges: when it is opened, each later stretch will pass over
# It stands for the name of a column that has none.
grand-prix-csv-column = column { $number }
grand-prix-csv-unused = { $count ->
       *[other] The track does not use { $columns }
    }
grand-prix-csv-left-out = Line { $number } is not part of the track, and was left out: { $line }
grand-prix-csv-read-as = The column { $name } was read as { $column }
grand-prix-csv-height = The column { $name } is the height, so x and z were read
grand-prix-csv-converted = The column { $name } was converted to metres
grand-prix-csv-others-unit = The column { $name } has no unit, so it was read in that of the others
grand-prix-csv-metres = The column { $name } has no unit, so it was read in metres
grand-prix-csv-width = width
grand-prix-csv-half-width = half width
grand-prix-csv-guess = column { $number } as { $column }
grand-prix-csv-no-heading = No heading names x and y, so it read { $guesses }
grand-prix-csv-too-few = a centre line needs at least { $fewest } points
grand-prix-csv-clamped = The width at { $clamped } of its points was brought within { $least } to { $most } m
grand-prix-csv-no-width = A width is missing, so { $width } m to that side was taken
grand-prix-csv-degrees = the track is in degrees; project it onto a plane, with x and y in metres
grand-prix-csv-not-a-number = { $name } is `{ $found }`, which is not a number
grand-prix-csv-bridged = { $count ->
        [one] The centre line crosses itself { $first } m into the lap, so a bridge takes the later stretch over the earlier
       *[other] The centre line crosses itself { $count } times, first { $first } m into the lap, so bridges take each later stretch over the earlier
    }
grand-prix-csv-comma-thousands = Commas were read as in 1,200 for 1200
grand-prix-csv-point-thousands = Points were read as in 1.200 for 1200
grand-prix-csv-comma-decimals = Commas were read as in 1,200 for 1.2
grand-prix-csv-split-numbers = this row has { $cells } cells, and not { $expected }; if commas set thousands apart, remove them or put those numbers in quotes
# The words of a moves file, which are typed in English.
grand-prix-known-moves = throttle, brake, left, right (each perhaps with a strength from :1 to :100), car:heron, tyres:soft, downforce:low, laps:5, shared-camera (each but the last two perhaps after 2.)
grand-prix-option-value-downforce = DOWNFORCE
grand-prix-option-value-tyres = TYRES
