### Four in a Row.

## The game

four-title = Four in a Row
four-tagline = Drop, block, line up. For two or three, people or bots.
four-goal = Take turns to drop a disc down a column. The first to make a line across, upright or aslant wins. Beside the board, choose to play against a friend or a bot.
four-count-moves = { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
four-count-players = { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
four-count-positions = { $count ->
        [one] { $count } position
       *[other] { $count } positions
    }

## Commands and controls

four-command-hint = Hint
four-command-rematch = Rematch
four-control-tap = Tap
four-control-drop = Drop a disc in that column
four-button-undo = Undo
four-control-take-back = Take your move back
four-control-pointer = Click, 1–9
four-control-aim = Aim, then drop
four-control-values = With two players, show what each column is worth
four-control-look-back = Look back; to move there takes it back

## What the records hold in English

four-stored-win = Player { $player } wins
four-stored-draw = Drawn, with the board full
four-stored-bot-novice = Novice bot
    .strength = Novice
four-stored-bot-casual = Casual bot
    .strength = Casual
four-stored-bot-strong = Strong bot
    .strength = Strong
four-stored-bot-master = Master bot
    .strength = Master

## Problems and refusals

four-problem-first-player = Player { $player } moves first, but is not in the game
four-problem-owner = The disc at { $cell } is player { $player }'s, who is not in the game
four-problem-floating = The disc at { $cell } has nothing under it
four-problem-already-won = There is a line already, from { $cell }
four-problem-no-room = There is no room for a disc
four-problem-unwinnable = No line of { $length } can be made, so every game is drawn
four-place = column { $column }, row { $row }
four-refusal-game-over = the game is over
four-refusal-no-column = there is no column { $column }
four-refusal-full = column { $column } is full

## Reading files

four-file-size = the board is { $width } × { $height }, but each side must be from { $least } to the limit of { $most }
four-file-uneven-row = row { $row } from the top is not as long as the first
four-file-symbol = `{ $symbol }` is not one of . # 1 2 3
four-file-range = `{ $field }` is { $number }, but must be from { $min } to { $max }
four-file-column = `{ $symbol }` is not a column, which is a digit from 1

## Who wins

four-finds = who wins at Four in a Row
four-forecast-draw = With best play it is a draw
four-forecast-won = Player { $player } has won
four-forecast-win-in = With best play, player { $player } wins in { four-count-moves }
four-solved-with-column = { $forecast } (score { $score }). Column { $column } is best
four-solved = { $forecast } (score { $score })
four-unsolved-three = A game of three players has no exact value
four-unsolved-budget = It is not known who wins: the search used up its budget of { four-count-positions }
four-verdict-three = With three players, nobody can say who wins: two may side against the third
four-verdict-working = Working out who wins…
four-verdict-unknown = Who wins is not known after { four-count-positions }
four-verdict-search-longer = Search for minutes
four-verdict-column = { $forecast }, starting in column { $column }
four-forecast-win = With best play, player { $player } wins

## The editor

four-tool-drop = Drop discs in turn
four-tool-clear = Clear cells
four-tool-block = Block cells
four-tool-place = Place player { $player }'s discs
four-hint-drop = Click a column to drop the next disc
four-hint-paint = Click or drag to paint cells
four-edit-drop = Drop a disc
four-edit-paint = Paint the board
four-property-notes = Notes
four-property-columns = Columns
four-property-rows = Rows
four-property-line = Line
# What a pair of buttons lowers and raises.
four-stepper-columns = columns
four-stepper-rows = rows
four-stepper-line = line
four-property-players = Players
four-property-first = To move
four-property-detector = Detector
four-detector-modular = Modular
four-detector-matrix = Matrix
four-detector-modular-tip = Finds a line by arithmetic on the cells' numbers
four-detector-matrix-tip = Finds a line by scanning each row, column and diagonal
four-edit-resize = Resize the board
four-edit-rules = Change the rules
four-first-player = Player { $player } moves first
four-look = Look
# What a screen reader says of a cell.
four-cell-empty = Column { $column } row { $row }
four-cell-blocked = { four-cell-empty } blocked
four-cell-disc = { four-cell-empty } player { $player }

## The status bar

four-preview = { $size } · { four-count-players } · line of { $length }
four-status-editing = { $hint } · right-click clears
four-status-board = Board
four-status-playtest = Playtest
four-status-playing = Click a column or type its number · { $values } shows values · { $back } looks back · { $edit } to edit

## Colours, shapes and looks. A colour is also a guest's name.

four-hue-red = Red
four-hue-yellow = Yellow
four-hue-green = Green
four-hue-sky = Sky
four-hue-violet = Violet
four-hue-orange = Orange
four-token-disc = Disc
four-token-star = Star
four-token-diamond = Diamond
four-token-ring = Ring
four-token-square = Square
four-token-triangle = Triangle
four-look-plastic = Plastic
four-look-wood = Wood
four-look-neon = Neon
four-look-paper = Paper

## Seats and opponents

four-opponent = Opponent
four-opponent-friend = A friend
four-play-against = Play against
four-play-against-friend = Play against a friend
# Two lines, on a narrow button.
four-opponent-bot =
    { $bot-strength }
    bot
four-play-against-bot = Play against the { $bot }
four-about-friend = People take turns at this screen
four-about-novice = It overlooks your threats
four-about-casual = It blocks a line, but falls into traps
four-about-strong = It sees a trap coming
four-about-master = It seldom makes a mistake
four-seat-discs = Discs of player { $player }
four-seat = Seat { $number }
four-seat-choice = { $choice } for player { $player }

## Playing

four-button-restart = Restart
four-button-swap = Swap seats
four-button-swap-tip = Begin again, with the next player moving first
four-values = Value of each column
four-recorded-player = Player { $player }: { $name }
four-wins = { $name } wins
four-thinking = { $name } is thinking…
four-to-move = { $name } to move
four-bots-turn-touch = It is the bot's turn: Undo goes back to yours, and Restart begins again
four-bots-turn = It is the bot's turn: { $back } goes back to yours, and { $play } plays on
four-winning-line = Winning line of { $length }
four-match-score = Match score: { $scores }
four-match-draws = { $count ->
        [one] { $count } draw
       *[other] { $count } draws
    }
four-end-line = { $length } in a row, in { four-count-moves }
four-end-draw = Drawn
four-end-full = The board is full, with no line
four-end-next-first = { $name } moves first in a rematch.
four-end-beat-bot = You beat the { $bot-strength } bot!

## The value of each column. On a narrow board only the first letters are shown, so they must differ.

four-value-wins = Wins
four-value-draws = Draws
four-value-loses = Loses
four-value-moves = in { $moves }
four-value-best = Column { $number }: { $value }, which is best
four-value = Column { $number }: { $value }
