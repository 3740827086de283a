### Chess. PGN and FEN are always written in English.

## The game

chess-title = Chess
chess-tagline = A friend or the computer, and all the time that you need.
chess-goal = Checkmate the other king. To castle, move your king two squares or on to its rook.

## Sides and pieces. Sentences use their attributes, which each language chooses for itself.

chess-white = White
chess-black = Black
chess-king = King
    .lower = king
    .plural = kings
chess-queen = Queen
    .lower = queen
    .plural = queens
chess-rook = Rook
    .lower = rook
    .plural = rooks
chess-bishop = Bishop
    .lower = bishop
    .plural = bishops
chess-knight = Knight
    .lower = knight
    .plural = knights
chess-pawn = Pawn
    .lower = pawn
    .plural = pawns
chess-piece = Piece
    .lower = piece
    .plural = pieces
chess-coloured-piece = { $side } { $piece-lower }
# One of the pieces in chess-captures.
chess-coloured-piece-in-list = { $side } { $piece-lower }
chess-kingside = kingside
chess-queenside = queenside
chess-count-moves = { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
chess-count-half-moves = { $count ->
        [one] { $count } half move
       *[other] { $count } half moves
    }
chess-count-pieces = { $count ->
        [one] { $count } piece
       *[other] { $count } pieces
    }
chess-to-move = { $side } to move

## The letters of the pieces

# The letters of a user who has chosen none: "en" for K Q R B N, or "es" for R D T A C.
chess-preferred-letters = { "en" }
chess-stored-letters-english = English
chess-stored-letters-spanish = Spanish
chess-letters = Letters
chess-letters-notice = Moves are written in { $letters } letters ({ $initials }).
chess-letters-notice-switch = The switch beside “Listing” changes them.

## Endings, which the records hold in English

chess-stored-checkmate = { $winner ->
        [white] White wins by checkmate
       *[black] Black wins by checkmate
    }
chess-stored-resignation = { $winner ->
        [white] White wins by resignation
       *[black] Black wins by resignation
    }
chess-stored-stalemate = Drawn by stalemate
chess-stored-dead-material = Drawn, as neither side has the pieces to mate
chess-stored-repetition = Drawn by threefold repetition
chess-stored-fifty-moves = Drawn by the fifty-move rule
chess-stored-agreement = Drawn by agreement

## A position's problems

chess-problem-already-over = The game is over before it begins: { $ending }
chess-problem-promotions =
    No game could give { $side } these pieces and leave { $count ->
            [one] { $count } pawn
           *[other] { $count } pawns
        }
chess-problem-castling-king = { $side } may castle { $wing }, but the king is not on its first rank
chess-problem-castling-rook = { $side } may castle { $wing }, but there is no rook on { $square }
chess-problem-wrong-check = { $side } is in check from the { $piece-lower } on { $square }, but it is { $mover }'s move
chess-problem-impossible-check = No move could put { $side } in check from more than two pieces
chess-problem-en-passant = En passant on { $square } needs a pawn that has just passed over it
# $cause is a library's own words, in English.
chess-problem-position = { $cause }
chess-problem-no-king = { $side } has no king
chess-problem-kings = { $side } has { $count } kings
chess-problem-pawn-rank = { $side }'s pawn on { $square } is on the first or last rank, where no pawn can be
chess-problem-too-many = { $side } has { $count } { $piece-plural }, and can have at most { $max }

## Why a move is refused. These may follow a colon, so they begin in lower case.

chess-refusal-ambiguous = the { $piece-plural } on { $squares } can each go to { $to }; say which
chess-piece-on-square = the { $piece-lower } on { $square }
chess-refusal-must-promote = a pawn that reaches { $to } must become a queen, rook, bishop or knight; say which
chess-refusal-cannot-promote = only a pawn that reaches the last rank is promoted
chess-refusal-own-piece = { $piece } is { $side }'s own
chess-refusal-in-the-way = { $piece } is in the way
chess-refusal-in-check = the king is in check
chess-refusal-attacked = { $square } is attacked
chess-refusal-no-such-piece = { $side } has no such { $piece-lower }
chess-refusal-empty-square = there is no piece on { $square }
chess-refusal-other-side = { $piece } is { $owner }'s, and it is { $mover }'s move
chess-refusal-other-piece = there is no { $piece-lower } on { $square }
chess-refusal-wrong-way = a { $piece-lower } does not move from { $from } to { $to }
chess-refusal-out-of-reach = no { $piece-lower } of { $side }'s can reach { $to }
chess-refusal-blocked = { $piece } is blocked by { $blocker }
chess-refusal-nothing-to-capture = a pawn moves diagonally only to capture, and { $to } is empty
chess-refusal-into-check = the king would be in check from { $piece }
chess-refusal-castling = { $side } cannot castle { $wing }: { $cause }
chess-refusal-has-moved = the king or that rook has moved
chess-refusal-game-over = the game is over: { $ending }
chess-refusal-not-a-move = `{ $word }` is not a move
chess-refusal-null-move = `{ $word }` is a null move, which is not legal chess
chess-refusal-other-letters = `{ $word }` is in { $other } letters, but { $chosen } ones are chosen
chess-refusal-legal-in-other-letters = { $cause }. In { $other } letters it would be legal
chess-refusal-result = `{ $word }` is a result, not a move

## Reading FEN and EPD

chess-fen-ranks = a FEN needs 8 ranks, with `/` between them
chess-fen-piece = `{ $found }` in the FEN is not a piece; a FEN's letters are always K Q R B N P
chess-fen-turn = `{ $found }` in the FEN is not `w` or `b`
chess-fen-square = `{ $found }` in the FEN is not a square
chess-fen-clock = `{ $found }` in the FEN is not a count of half moves up to 255
chess-fen-move-number = `{ $found }` in the FEN is not a move number
chess-fen-extra = `{ $found }` in the FEN is not expected after its six fields
chess-fen-rank = `{ $found }` in the FEN is not a rank of 8 squares
chess-fen-castling = `{ $found }` in the FEN is not a right to castle
chess-epd-long-line = past the limit of { $limit } bytes in a position's line
chess-epd-count = `{ $found }` is not a count that `{ $code }` can have

## Reading PGN

chess-pgn-long-tag = past the limit of { $limit } bytes in a tag
chess-pgn-bad-tag = this tag is not written as [Name "value"], with straight quotes
chess-pgn-open-variation = this variation has no `)`
chess-pgn-open-comment = this comment has no `{ "}" }`
chess-pgn-deep-variations = past the limit of { $limit } nested variations
chess-pgn-stray-bracket = this `)` ends no variation
chess-pgn-long-game = past the limit of { $limit } half moves in a game
chess-pgn-bad-result = The Result tag `{ $value }` is not a result, and was left out
chess-pgn-two-results = The Result tag says { $tagged }, but the moves end with { $written }
# The name of a game whose tags give it none.
chess-stored-game = Game
chess-stored-game-numbered = Game ({ $number })
chess-pgn-overruled-result = The result is given as { $stated }, but the board says otherwise ({ $ending })
chess-pgn-result-taken = { $conflict }. The game is read as { $score }
chess-pgn-variant = the variant `{ $variant }` is not played here; only chess and Chess960 are
chess-pgn-letter-case = { $number } { $word } is read as a pawn's move. If { $other } is meant, it needs its capital
chess-pgn-refused-move = { $number } { $word }: { $cause }
chess-pgn-other-letters = { $cause }; --{ $option } { $code } reads it in { $letters }

## Files of many games or positions

chess-file-limit = past the limit of { $limit } games or positions in a file
chess-file-no-game = it has no games
chess-file-notes-dropped = The game's comments and variations were left out
chess-file-game-past-limit = Game { $number } is { $limit }
chess-file-game-warning = Game { $number }: { $warning }
chess-file-game-error = Game { $number }, at { $error }
chess-file-empty = There are no games in it
chess-file-no-position = it has no positions
chess-file-no-choice = It has no levels to choose from
chess-file-position-past-limit = Position { $number } is { $limit }
chess-file-position-problem = Position { $number }: { $problem }
chess-file-position-error = Position { $number }, at { $error }

## Mates

chess-mate-in = { $side } mates in { $length }
chess-mate-suffered = { $side } mates in { $length }, whatever { $mover } plays
chess-mate-none = Neither side can force a mate within { chess-count-moves }
chess-mate-game-over = The game is over already
chess-mate-only-move = { $only } is the only first move
chess-mate-first-moves = { $count } first moves do it: { $moves }
chess-mate-look-further = Look for a mate in { $longest }
chess-mate-looking = Looking for a mate within { $longest } moves…
chess-mate-stop = Stop looking

## The command line

chess-finds = a forced mate at chess
chess-example-play = open the games console
chess-help-mate-within = The longest mate to look for, up to { $most } moves [default: { $usual }]
chess-help-strength = Let the console's chess bot play both sides, at this strength
chess-help-strength-value = STRENGTH
chess-help-letters = The letters of chess pieces in moves and listings: K Q R B N, or R D T A C
chess-help-letters-value = LETTERS

## Commands

chess-command-export-pgn = Export the game as PGN…
chess-command-export-fen = Export the position as FEN…
chess-command-flip-board = Turn the board round
chess-command-offer-draw = Offer a draw…
chess-command-resign = Resign…
chess-command-rematch = Rematch
chess-command-take-back = Take back my last move
chess-command-hint = Hint
chess-command-choose-engine = Choose a UCI engine…
chess-command-forget-engine = Forget the chosen engine

## Controls

chess-control-tap = Tap
chess-control-pick = Pick a piece, then its square
chess-control-drag = Drag
chess-control-move = Move a piece
chess-button-undo = Undo
chess-control-take-back = Take a move back
chess-control-pointer = Drag, click
# A pawn's move is right whichever letters the user has chosen.
chess-control-example = Nf3 Enter
chess-control-type = Type the piece's letter and its square
chess-control-look-back = Look back, to try a line or take back
chess-control-step = Then step through the game
chess-control-analyst = Show the analyst's score and best move

## The status bar

chess-preview = { chess-count-pieces } · { chess-to-move }
chess-copied-fen = Copied the position as FEN
chess-status-position = Position
chess-status-playtest = Playtest
chess-status-editing = { $hint } · right-click removes · { $paste } pastes a FEN
chess-status-counts = { $white } white · { $black } black
chess-status-stepping = ← → step · ↑ ↓ go to the ends · { $pick } picks a square · { $edit } to edit
chess-status-playing = Drag, click or type a move · { $back } looks back · { $edit } to edit
chess-status-move = Move { $number }

## The editor

chess-edit-place = Place { $side } { $piece-lower }
chess-tool-move = Move pieces
chess-tool-remove = Remove pieces
chess-edit-move = Move a piece
chess-edit-remove = Remove a piece
chess-hint-drop = Drop the piece on a square, or Esc puts it back
chess-hint-drag = Drag a piece from the left, to a square or off the board
chess-hint-remove = Click or drag to remove pieces
chess-hint-place = Click or drag to place the piece
chess-edit-fen = Set the FEN
chess-edit-position = Change the position
chess-property-notes = Notes
chess-property-turn = To move
chess-property-preset = Start from
chess-preset-standard = Standard
chess-preset-empty = Empty
chess-property-en-passant = En passant
chess-en-passant-none = None
chess-property-fen = FEN
chess-may-castle = { $side } may castle { $wing }

## The listing

chess-listing = Listing
chess-listing-tip = Show or hide the list of pieces
chess-letters-tip = The letters of listed and typed moves. Files are always in English.
chess-listing-key = { $letter }{ "\u00A0" }{ $piece-lower }

## Playing

chess-button-turn = Turn round
chess-button-draw = Draw…
chess-side-line-note = This line is not stored. The game stays as it was.
chess-side-line-leave = Back to the game
chess-side-line-adopt = Take back…
chess-side-line-adopt-tip = Make this line the game
chess-game-over = The game is over. { $ending }
chess-field-hint-short = Type e4 or { $knight }f3
chess-field-hint = Type a move, such as e4 or { $knight }f3
chess-field-name = Move
chess-reading-question = Which move is “{ $typed }”?
chess-reading = { $piece-lower } from { $from }
chess-sheet-empty = No moves yet
chess-variations = Variations
chess-variation-name = Line { $number }
chess-variation-tip = Return to this line
chess-variation-start = from { $first }
chess-plate-turn = to move
chess-plate-lead = { $side } leads by { $lead }
chess-captures = { $side } has taken { $pieces }
chess-strip-end = End
chess-headline-side-line = Side line · { $headline }
chess-headline-player = { chess-to-move }: { $name }
chess-headline-check = Check. { $turn }
chess-headline-game = Game { $number } · { $turn }
chess-result-draw = Draw
chess-result-outcome = { $ending }, after { chess-count-moves }
chess-result-side-line = This is a side line. The game stays as it was.
chess-result-player-wins = { $name } wins
chess-result-side-wins = { $side } wins

## Questions to the players

chess-ask-resign = Resign
chess-ask-draw = Draw
chess-ask-take-back = Take back
chess-ask-resign-prompt = It ends the game.
chess-ask-draw-prompt = Do both players agree to a draw?
chess-answer-play-on = Play on
chess-answer-agree = Agree to a draw
chess-answer-cancel = Cancel
chess-answer-take-back = Take the moves back
chess-answer-try = Only try this line
chess-take-back-finished = The result stands. A take-back begins another game, which does not rank.
chess-take-back-cost = A take-back removes { chess-count-half-moves } from the stored game, which then does not rank.
chess-answer-resign = { $side } resigns

## The computer. The records hold its names in English.

chess-stored-bot-novice = Novice bot
chess-stored-bot-casual = Casual bot
chess-stored-bot-club = Club bot
chess-stored-bot-strong = Strong bot
chess-stored-bot-master = Master bot
chess-stored-engine = { $name }, level { $level }
chess-strength-novice = Leaves pieces hanging
chess-strength-casual = Sees simple threats
chess-strength-club = Punishes a blunder
chess-strength-strong = Looks three moves ahead
chess-strength-master = Does its very best
chess-engine-level-1 = As weak as it can be
chess-engine-level-2 = Makes mistakes
chess-engine-level-3 = At half its skill
chess-engine-level-4 = Seldom slips
chess-engine-level-5 = At full strength
chess-rival-never-resigns = { $name } does not resign
chess-rival-has-not-agreed = { $name } has not agreed to a draw
chess-rival-to-move = { $name } is to move
chess-rival-to-move-here = { $name } is to move here. Step on or back to a move of your own
chess-opponent-person = Another person
chess-opponent = Opponent
chess-against-computer = Against { $name }
chess-against-person = Against a person
chess-own-side = You play
chess-own-side-choice = As { $side }
chess-go-on = Go on with the game…
chess-analyst = Analyst
chess-rival-considering = { $name } is considering a draw…
chess-rival-thinking = { $name } is thinking…
chess-undo-own-move = Undo my move
chess-engine-absent = This game is against a UCI engine, but none is installed or chosen.
chess-rival-declines = { $name } declines the draw
chess-engine-replaced = { $actual } plays in place of { $name }

## The analyst

chess-analyst-own = Built-in analyst
chess-analyst-no-score = { $name } gave no score for this position.
chess-analyst-game-over = The game is over. Step back to see how it went.
chess-analyst-working = Analysing…
chess-analyst-retry = Try the engine again
chess-analyst-source = { $author }, depth { $depth }
chess-analyst-best-move = Best move: { $from } to { $to }
chess-analyst-winning = { $figure } · { $side } is winning
chess-analyst-better = { $figure } · { $side } is better
chess-analyst-equal = { $figure } · About equal

## An engine that fails

chess-trouble-title = Engine trouble
chess-trouble-kept = Your game is kept as it stands.
chess-trouble-retry = Try again
chess-trouble-replace = Play on against { $name }
chess-trouble-choose = Choose an engine…
chess-trouble-later = Not now
chess-engine-last-words = { $fault } It last printed “{ $text }”.
chess-engine-not-text = { $fault } It printed bytes that are not UTF-8 text.
chess-engine-cannot-start = { $name } could not be started: { $cause }.
chess-engine-ended = { $name } stopped running ({ $how }).
chess-engine-long-line = { $name } printed a line of more than { $bytes } bytes.
chess-engine-no-greeting = { $name } did not answer “uci” in { $seconds } s. It may not be a UCI engine.
chess-engine-not-ready = { $name } did not answer “isready” in { $seconds } s.
chess-engine-ignores-stop = { $name } gave no move, even when it was told to stop.
chess-engine-flood = { $name } printed more than { $lines } lines without giving an answer.
chess-engine-illegal-move = { $name } answered “{ $word }”, which is not a legal move here.
chess-engine-no-move = { $name } said that it has no move, though there is one.
chess-engine-no-chess960 = { $name } does not play Chess960, which this position's castling needs.

## The cards of the games or positions in a file

chess-card-unfinished = Unfinished
chess-card-game = Game { $number }
chess-card-versus = v { $name }
# It is also the name by which the position is chosen.
chess-stored-position = Position { $number }
# This and the next follow "Which" in the help of `--level`.
chess-choice-of-game = game of a PGN file
chess-choice-of-position = position of a FEN or EPD file
