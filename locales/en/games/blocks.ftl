### Blocks. The well is the pit that pieces fall into, and the stack is its filled cells.

## The game

blocks-title = Blocks
blocks-tagline = Fill a row and it is gone. The next piece is already falling.
blocks-goal = Fit the falling pieces into full rows, which vanish. Four at once pay best.

## Counts

blocks-count-pieces = { $count ->
        [one] { $count } piece
       *[other] { $count } pieces
    }
blocks-count-lines = { $count ->
        [one] { $count } line
       *[other] { $count } lines
    }
blocks-count-cells = { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }
blocks-count-points = { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
blocks-count-seconds = { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
# $seconds always has two decimal places.
blocks-gap-seconds = { $seconds } seconds

## What is stored in English

# $clock is minutes and seconds, such as 1:07.
blocks-stored-played = { blocks-count-lines } in { $clock }.{ $hundredths }
blocks-stored-won = Won: { blocks-stored-played }
blocks-stored-from-speed = { $level } from speed { $speed }

## Goals and rules

blocks-goal-endless = Endless
blocks-goal-clear-lines = Clear { blocks-count-lines }
blocks-goal-reach-score = Score { $score }
blocks-goal-clear-board = Clear the board
blocks-modern-rules = Modern
blocks-classic-rules = Classic

## Keys and options

blocks-soft-drop = Soft drop
blocks-repeat-after = Repeat after
blocks-repeat-every = Repeat every
blocks-instant = instant
blocks-milliseconds = { $count } ms
blocks-key-move = Move
blocks-key-turn = Turn clockwise / the other way
blocks-key-half-turn = Make a half turn
blocks-key-drops = Soft drop / hard drop
blocks-key-hold = Hold the piece for later
blocks-key-rewind = Rewind

## The names of figures, in block letters beside the well and in the statistics

blocks-figure-hold = Hold
blocks-figure-next = Next
blocks-figure-score = Score
blocks-figure-lines = Lines
blocks-figure-speed = Speed
blocks-figure-time = Time
blocks-figure-goal = Goal
blocks-figure-clear-all = Clear all
blocks-figure-pieces = Pieces
blocks-figure-pace = PPS
blocks-figure-games = Games
blocks-figure-levels = Levels
blocks-figure-quads = Quads
blocks-figure-won = Won
blocks-figure-average = Average
blocks-figure-median = Median
blocks-figure-best = Best

## Words that rise from the well

blocks-sped-up = Speed { $speed }
blocks-back-to-back = Back to back
blocks-combo = Combo { $count }
blocks-points-gained = +{ $points }
blocks-clear = { $rows ->
        [2] Double
        [3] Triple
       *[other] Quad
    }
blocks-spin = { $rows ->
        [0] T-spin
        [1] T-spin single
        [2] T-spin double
       *[other] T-spin triple
    }
blocks-mini-spin = { $rows ->
        [0] Mini T-spin
        [1] Mini T-spin single
        [2] Mini T-spin double
       *[other] Mini T-spin triple
    }

## The cards before and after a game

blocks-speed-title = Starting speed
blocks-speed-own = This level's own speed is { $own }. Each speed has its own records.
blocks-speed-start = Start
blocks-speed-choice = ← speed { $speed } →
blocks-speed-bar = Start at speed { $speed }
blocks-end-won = Goal met
blocks-end-topped-out = Topped out
blocks-end-out-of-pieces = Out of pieces
blocks-end-first-time = Your first time to beat!
blocks-end-pace = { $pace } pieces per second

## The editor

blocks-mode-stack = Stack
blocks-field-notes = Notes
blocks-field-rules = Rules
blocks-field-speed = Speed
# It follows “Raise the” and “Lower the”.
blocks-field-speed-noun = speed
blocks-field-no-gravity = Nothing falls
blocks-field-goal = Goal
blocks-field-amount = Amount
blocks-field-timed = Rank wins by time
blocks-field-pieces = Pieces
blocks-field-pieces-hint = Such as TSZ
blocks-field-then = Then
blocks-choice-lines = Lines
blocks-choice-score = Score
blocks-choice-modern = Modern
blocks-choice-classic = Classic
blocks-choice-random = Random
blocks-choice-repeat = Repeat
blocks-choice-stop = Stop
blocks-add-piece = Add { $piece }
blocks-tool-clear = Clear cells
blocks-tool-stone = Paint stone
blocks-tool-colour = Paint in the colour of { $piece }
blocks-hints-select = Drag to select, and again to move · Arrows nudge · Shift+arrows select
blocks-hints-paint = Click or drag to paint · right-click clears
blocks-cell-name = { $is_filled ->
        [yes] Column { $column } row { $row } filled
       *[no] Column { $column } row { $row }
    }

## The names of undo steps

blocks-undo-sequence = Change the sequence
blocks-undo-goal = Change the goal
blocks-undo-speed = Change the speed
blocks-undo-rules = Change the rules
blocks-undo-paint = Paint the stack
blocks-undo-cut = Cut
blocks-undo-paste = Paste
blocks-undo-delete = Delete selection
blocks-undo-nudge = Nudge selection
blocks-undo-move = Move selection
blocks-undo-flip = Flip selection
blocks-undo-rotate = Rotate selection
blocks-undo-duplicate = Duplicate selection

## The editor's notices

blocks-replaced = Replaced by the selection: { $count ->
        [one] { $count } filled cell
       *[other] { $count } filled cells
    }
blocks-no-room = The well has no room for a duplicate beside the selection
blocks-selection-too-tall = The selection is too tall to rotate, as the well is { $width } cells wide
blocks-stack-too-tall = The stack is too tall to rotate, as the well is { $width } cells wide
blocks-pieces-mirrored = The pieces to come were mirrored too
blocks-not-a-stack = The clipboard is not a stack: { $error }
blocks-paste-too-wide = it is { $width } cells wide, past the well's { $most }
blocks-paste-too-tall = it has more rows than the well's { $most }
blocks-paste-empty = it has no cells

## A level's problems, and whether it can be won

blocks-full-row = Row { $row } is full already
blocks-no-entry = The stack is in the way of the first piece
blocks-no-pieces = There are no pieces: give a sequence, or let random ones follow
blocks-never-timed = An endless game is never won, so it has no time to rank by
blocks-goal-of-nothing = A goal of 0 is met before the game begins
blocks-too-few-for-lines = { blocks-count-lines } cannot be filled with { $pieces }
blocks-odd-cells = The stack has { blocks-count-cells }, and pieces of 4 and rows of { $width } never clear an odd number
blocks-cells-do-not-add-up = { $pieces } and the stack's { $cells } cells do not add up to its rows
blocks-too-few-for-score = { $pieces } cannot score { $score }
blocks-unwinnable = No way of placing these pieces meets the goal
blocks-too-quick = There is a solution, but at this speed the bot cannot play it
blocks-solvable = It can be solved with { blocks-count-pieces }
blocks-verdict-unwinnable = No way of placing the pieces wins it
blocks-searching = Looking for a solution…
blocks-search-gave-up = No solution was found, but there may be one

## How the bots' games end

blocks-reserve = rows to spare
    .one = row to spare
blocks-runs-out-of-pieces = runs out of pieces
blocks-tops-out = tops out

## Faults in files and in moves

blocks-file-speed = a speed of { $speed } is past these rules' limit of { $limit }
blocks-file-piece = `{ $letter }` is not one of the pieces I O T S Z J L
blocks-file-long-sequence = the sequence is past the limit of { $limit } pieces
blocks-file-tall-stack = the stack has { $rows } rows, past the limit of { $limit }
blocks-file-row = the row `{ $row }` is not { $width } cells wide
blocks-file-cell = `{ $symbol }` is not one of . # I O T S Z J L
blocks-late-speed = a starting speed can only be chosen in the first step
blocks-no-such-speed = this level cannot be started at speed { $speed }

## Statistics: progress

blocks-section-progress = Progress
blocks-section-world = World records
blocks-section-facts = Fun facts
blocks-all-levels = All levels
blocks-page-of = { $page } of { $count }
blocks-page-previous = Previous
blocks-page-next = Next
blocks-source-hide = Enter: hide the source
blocks-source-show = Enter: show the source
blocks-level-until = { $name }, until { $date }
blocks-no-games = No games yet. Finish one, and your chart will begin here.
blocks-no-ranked-games = Nothing to chart yet. Finish a game without a rewind.
blocks-no-times = No times to chart after { $count ->
        [one] { $count } game
       *[other] { $count } games
    }. Only a win has one.
blocks-last-game = Last game: { $remark }
blocks-too-few-games = There are too few games to tell whether you are improving. Play { $needed } more.
blocks-too-few-times = There are too few times to tell whether you are improving. Win { $needed } more.
blocks-improving = You are improving, by about { $slope } a game.
blocks-steady = You are holding steady: any change is within your usual ups and downs.
blocks-worsening = You are getting worse, by about { $slope } a game.
blocks-legend-lost = Lost (cross)
blocks-legend-best = Best (diamond)
blocks-legend-unranked = Not ranked (hollow)
blocks-trend = Trend
blocks-axis-game = Game
blocks-axis-win = Win
blocks-axis-time = Time (lower is better)
blocks-column-level = Level
blocks-more-levels = The arrows lead to { $count ->
        [one] { $count } more level
       *[other] { $count } more levels
    }.
blocks-improving-at = You are improving at { $names }.
blocks-steady-at = You are holding steady at { $names }.
blocks-worsening-at = You are getting worse at { $names }.
blocks-no-trends = Each level is judged apart, and none has the { $needed } results for a trend yet.
blocks-trend-improving = improving
blocks-trend-steady = steady
blocks-trend-worsening = worsening
blocks-trend-too-few = too few

## Statistics: world records. The figures are those of the sources.

blocks-world-heading = High scores in NES Tetris, whose rules Classic follows
blocks-milestone = { $date }: { $score }, by { $player }
blocks-score-over = over { $score }
blocks-score-about = about { $score }
# It begins a line.
blocks-month-of-year = { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
blocks-world-absent = You are not on the chart yet. Finish a game of Classic to join it.
blocks-world-beaten = Your best is at least as high. Somebody should be told.
blocks-world-zero = Your best is 0, which leaves all the room to grow.
blocks-world-times = That is { $times } times your best.
blocks-world-own = Your best: { $score }
blocks-caveat-general = These are milestones, not each year's record. None is sourced for 2010 to 2016, 2019, 2020, or after October 2024.
blocks-caveat-display = It is the most that the game's display can show.
blocks-caveat-second-hand = The source is second-hand.
blocks-caveat-no-year = The source gives no year, so that is inferred.
blocks-caveat-second-hand-no-year = The source is second-hand, and the year is inferred.
blocks-caveat-modified = It was played on a modified cartridge.
blocks-caveat-mended = It was played on a version that was mended so as not to crash.

## Statistics: facts. The figures are those of the sources.

blocks-fact-name = Alexey Pajitnov made Tetris in 1984, and built its name out of “tetra” and tennis.
blocks-fact-space = A Game Boy copy flew to the Mir station in 1993. Back on Earth, it fetched $1,220 in 2011.
blocks-fact-hard = Even if you know every piece to come, playing perfectly is NP-complete. So it is not just you.
blocks-fact-crash = The first person to outlast the NES game was 13. It crashed on 21 December 2023, 1,511 lines in.
blocks-fact-bug = Thanks to a bug, level 235 of the NES game goes on for 810 lines.
blocks-fact-accident = Jonas Neubauer once set a speed record without meaning to: 300,000 points in 1:57.
blocks-facts-title = Did you know?
blocks-facts-own = And you? You have cleared { blocks-count-lines }, which is { $cells } cells.

## Remarks on a new best. Each must be true of any game of its topic in src/games/blocks/analysis/remarks/.
## Write jokes that work in the language. $pieces, $lines, $lines_left, $seconds and $gap come with
## their nouns, $result is a score or a time, and the rest are bare numbers above 1.

blocks-cheer-first-time-1 = A time on the board: { $result }. The clock knows your name now.
blocks-cheer-first-time-2 = Your first time here is { $result }. Frame it, then beat it.
blocks-cheer-first-time-3 = { $result }, and the stopwatch has a new favourite.
blocks-cheer-at-last-1 = A win and a new best at once. So that is what the other games were for.
blocks-cheer-at-last-2 = After all those tries, { $result }. Stubbornness is a strategy.
blocks-cheer-double-1 = At least double your old best. It can only see you with a telescope.
blocks-cheer-double-2 = Up by { $gap }. The chart has asked for a taller page.
blocks-cheer-quicker-1 = You shaved { $gap } off your best. Spend them on something nice.
blocks-cheer-quicker-2 = { $result }! The stopwatch would like to see that again, slowly.
blocks-cheer-quicker-3 = Your quickest yet, by { $gap }. The pieces are still catching their breath.
blocks-cheer-quicker-4 = { $result }. Your old best is somewhere back there, waving.
blocks-cheer-quicker-5 = Faster than you have ever been here. Gravity is taking notes.
blocks-cheer-quicker-6 = A new best of { $result }. Even the clock stopped to look.
blocks-cheer-higher-1 = Your best yet, by { $gap }. The old record asks not to be contacted.
blocks-cheer-higher-2 = { $result }! Somebody ring a small bell.
blocks-cheer-higher-3 = Up by { $gap }. The scoreboard is standing a little straighter.
blocks-cheer-higher-4 = A new best of { $result }. The pieces will tell their grandchildren.
blocks-cheer-higher-5 = { $gap } better than ever. Take the rest of the minute off.
blocks-cheer-higher-6 = { $result }. That one goes on the fridge.
blocks-cheer-best-1 = A new best. The bar has been raised, and for once that is good news here.
blocks-cheer-best-2 = You have beaten the one rival who knows all your tricks.
blocks-cheer-best-3 = Your best game here so far. The well is pretending to have something in its eye.
blocks-cheer-best-4 = A personal best. Please accept this rectangle as a trophy.
blocks-cheer-best-5 = Never better, and we have the records to prove it.

## Remarks on any other game, by topic

blocks-joke-first-game-1 = Your first game here, and so your best and your worst at once.
blocks-joke-first-game-2 = One game played. Statisticians call this a promising sample.
blocks-joke-first-game-3 = A first score of { $result }. Every chart begins as a lonely dot.
blocks-joke-first-try-1 = A first try. The well is always shy with strangers.
blocks-joke-first-try-2 = Call that one the guided tour. The gift shop is on your left.
blocks-joke-tie-1 = Exactly your best. Are you a recording?
blocks-joke-tie-2 = { $result } again. You have tied with a very worthy opponent.
blocks-joke-near-miss-1 = Only { $gap } from your best. That will come back to you at three in the morning.
blocks-joke-near-miss-2 = Your best survives by { $gap }, and needs to sit down.
blocks-joke-near-miss-3 = So close that your record has started packing.
blocks-joke-near-miss-4 = { $gap } from glory. Glory says to call again.
blocks-joke-nearly-won-1 = { $lines_left } to go. The finish line saw you, and hid.
blocks-joke-nearly-won-2 = Just { $lines_left } short. The cake had already been ordered.
blocks-joke-nearly-won-3 = { $lines } down and { $lines_left } left. Rounding says that you won.
blocks-joke-at-last-1 = A win at last. The losing streak leaves no forwarding address.
blocks-joke-at-last-2 = There it is. The earlier games were research.
blocks-joke-helped-1 = Help was had, so the scoreboard is looking the other way.
blocks-joke-helped-2 = This one does not rank, but it did happen, and we saw it.
blocks-joke-helped-3 = A game with a little help. What happens in the well stays in the well.
blocks-joke-solved-1 = Solved with { $pieces }. Do try to look as if it was hard.
blocks-joke-solved-2 = { $pieces }, no fuss. The level had prepared a much longer speech.
blocks-joke-solved-3 = Click. That is the sound of a level running out of secrets.
blocks-joke-solved-4 = Done in { $pieces }. Brevity is the soul of fit.
blocks-joke-ran-out-1 = That was attempt { $attempt }. The puzzle has nowhere else to be.
blocks-joke-ran-out-2 = Out of pieces. The box swears that they were all there.
blocks-joke-ran-out-3 = All the right pieces, and some bold new places to put them.
blocks-joke-ran-out-4 = You have ruled out one more way. Science thanks you.
blocks-joke-ran-out-5 = No pieces left, and no, they are not behind the sofa.
blocks-joke-ran-out-6 = The pieces have gone home. The goal is working late.
blocks-joke-spins-1 = { $spins } T-spins. Nobody asked how those got in there, and it is better so.
blocks-joke-spins-2 = { $spins } T-spins. The T would like a moment for the room to stop.
blocks-joke-spins-3 = { $spins } T-spins. You must be a wonder at parallel parking.
blocks-joke-quads-1 = { $quads } quads. You kept the door open, and the long piece kept calling.
blocks-joke-quads-2 = { $quads } quads. Why buy lines singly when they come by the crate?
blocks-joke-quads-3 = The long piece turned up { $quads } times when it mattered. Write and thank it.
blocks-joke-combo-1 = A combo of { $combo }. For a moment there it looked like a plan.
blocks-joke-combo-2 = A combo of { $combo }. The rows were queueing up to leave.
blocks-joke-combo-3 = A combo of { $combo }, like pulling one thread and losing the jumper.
blocks-joke-drought-1 = { $drought } pieces without a long one. It sends its apologies.
blocks-joke-drought-2 = No long piece for { $drought } turns. It was stuck in traffic, lengthways.
blocks-joke-drought-3 = { $drought } pieces in a row, and not one of them straight with you.
blocks-joke-tower-1 = A tower in { $seconds }. The architects are impressed; the rules are not.
blocks-joke-tower-2 = { $seconds }. The kettle has not even noticed that you left.
blocks-joke-tower-3 = You reached the top in { $seconds }. In most careers that is good.
blocks-joke-tower-4 = Over in { $seconds }. The pieces had barely taken their coats off.
blocks-joke-tower-5 = { $pieces } in { $seconds }, all going up. Have you thought about lifts?
blocks-joke-tower-6 = A short game, but a tall one.
blocks-joke-tower-7 = { $seconds } from floor to ceiling. No planning permission was sought.
blocks-joke-streak-1 = { $losses } losses in a row. In this game, a full row ought to vanish.
blocks-joke-streak-2 = That makes { $losses } running. The comeback will make a better film for it.
blocks-joke-streak-3 = { $losses } in a row. The well has started saving you a seat.
blocks-joke-streak-4 = { $losses } losses on the trot, and still here. That is the part that matters.
blocks-joke-spin-1 = One T-spin. We shall all agree that you meant it.
blocks-joke-spin-2 = A T-spin! It went in sideways, like a sofa up a staircase.
blocks-joke-quad-1 = Four lines at once. You may now mention it at dinner.
blocks-joke-quad-2 = One quad. Small collections are the most exclusive.
blocks-joke-no-lines-1 = { $pieces } and no lines. You were too fond of them to let any go.
blocks-joke-no-lines-2 = No rows were harmed in the making of this game.
blocks-joke-no-lines-3 = Not one line cleared. As a storage business, a triumph.
blocks-joke-no-lines-4 = { $pieces } in, none out. A hotel would be delighted.
blocks-joke-holes-1 = { $holes } holes. In Switzerland that would be a cheese.
blocks-joke-holes-2 = The stack ended with { $holes } holes. Lovely ventilation.
blocks-joke-holes-3 = { $holes } holes: enough for golf, and somewhere to keep the sandwiches.
blocks-joke-holes-4 = Less a wall than a lace curtain, with { $holes } holes in it.
blocks-joke-holes-5 = { $holes } holes. A family of mice has asked about the rent.
blocks-joke-quicker-1 = { $result } is quicker than your average. The clock had to jog.
blocks-joke-quicker-2 = Ahead of your usual time. What will you do with the rest of the day?
blocks-joke-quicker-3 = Quicker than usual. Somebody has been oiling the arrow keys.
blocks-joke-slower-1 = { $result }. You took the scenic route, and the scenery was bricks.
blocks-joke-slower-2 = Slower than usual, but every piece felt listened to.
blocks-joke-slower-3 = You beat the level. The clock would rather not discuss it.
blocks-joke-above-1 = Well above your average. The average is taking it personally.
blocks-joke-above-2 = Better than your usual. Whatever you had for breakfast, have it again.
blocks-joke-above-3 = { $result }. Your trend line has just sat up.
blocks-joke-below-1 = Under half your usual. Let us agree that this was the warm-up.
blocks-joke-below-2 = A game like this makes the others look so good. How generous.
blocks-joke-below-3 = Your average has dropped, but so does everything here.
blocks-joke-fast-1 = { $pace } pieces a second. Gravity never got a word in.
blocks-joke-fast-2 = { $pace } pieces a second. The keyboard has asked for a chair.
blocks-joke-slow-1 = { $pace } pieces a second. Each one was placed by appointment.
blocks-joke-slow-2 = An unhurried game. Cathedrals were built this way.
blocks-joke-long-1 = { $minutes } minutes in the well. Do remember to blink.
blocks-joke-long-2 = After { $minutes } minutes of this, you will see gaps in the bathroom tiles.
blocks-joke-no-holds-1 = { $pieces } and not one hold. You take life as it falls.
blocks-joke-no-holds-2 = The hold box stayed empty. It had dusted specially.
blocks-joke-no-holds-3 = No holds. No holds barred, either: the key does work.
blocks-joke-holds-1 = { $holds } holds. The other piece always looks greener.
blocks-joke-holds-2 = { $holds } holds. Your call is important to us.
blocks-joke-no-quads-1 = { $lines } and not one quad. Slow and steady topped out anyway.
blocks-joke-no-quads-2 = { $lines }, all in small change.
blocks-joke-classic-1 = No hold, no shadow, no sympathy. They built them that way in the eighties.
blocks-joke-classic-2 = The classic rules win this one. They have had decades of practice.
blocks-joke-won-1 = Goal met. The well would like a rematch.
blocks-joke-won-2 = Everything fell into place, which is rare outside this well.
blocks-joke-won-3 = A win. All that work, and it vanished as you did it.
blocks-joke-won-4 = { $lines } cleared. If only the kitchen worked like this.
blocks-joke-won-5 = Won. The pieces have been given the afternoon off.
blocks-joke-won-6 = Job done. Gravity would like some of the credit.
blocks-joke-won-7 = You came, you saw, you tidied up.
blocks-joke-won-8 = A win with { $pieces }. Flat-pack furniture holds no fears for you.
blocks-joke-won-9 = The goal has been met, and says that it was a pleasure.
blocks-joke-topped-out-1 = The ceiling remains unbeaten.
blocks-joke-topped-out-2 = The pieces were clearly in the wrong order.
blocks-joke-topped-out-3 = Successes vanish and mistakes pile up. It is only a game, honestly.
blocks-joke-topped-out-4 = There was plenty of room, just all in the wrong places.
blocks-joke-topped-out-5 = Gravity was unmoved, but it always is.
blocks-joke-topped-out-6 = The very next piece would have fixed everything. It always would.
blocks-joke-topped-out-7 = The well is full. By the standards of wells, a success.
blocks-joke-topped-out-8 = It was going so well, and then it was all over the well.
blocks-joke-topped-out-9 = Think of it as a sculpture.
blocks-joke-unsolved-1 = The goal is still there. It is very patient.
blocks-joke-unsolved-2 = Close the box, shake it, and look at it sideways.
blocks-joke-unsolved-3 = Somewhere there is an order in which all this makes sense.
blocks-joke-unsolved-4 = The level says that it has enjoyed your visit.
# The words of a moves file, which are typed in English.
blocks-known-moves = left, right, far-left, far-right, cw, ccw, half, soft, soft5, soft10, soft40, sink, drop, hold, a starting speed such as speed9
