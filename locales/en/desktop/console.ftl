### The games console: its shelf, its lists of levels, its players and its records.

## The television

console-player-is = Player: { $name }
console-go-back = Go back
console-back-button = Esc  Back
console-waiting = Waiting for the records…
console-reading-records = Reading the records…
console-cancel = Cancel
console-ok = OK

## The shelf

console-edit = Edit
console-records = Records
console-resume = Resume the last game
console-statistics = Statistics
console-players = Players
console-leave = Leave the console
console-title = Games console: { $game }
console-statistics-of = { $game } statistics

## The list of levels

console-edit-game = Edit { $game }
console-play-game = Play { $game }
console-new-level = New level
console-go-on-here = go on here
console-own-pack = your pack
console-pack = pack
console-own-level = yours
console-cannot-open = Cannot be opened: { $cause }
console-pack-of = { $count ->
        [one] A pack of { $count } level, of which this is one
       *[other] A pack of { $count } levels, of which this is one
    }

## Why something cannot be played

console-not-plain-file = it is not a plain file; name a pack or a level
console-is-replay = this is a replay, not a level; the editor shows it, and `run` verifies it
console-not-built-in = It is not built in
console-not-opened = It was not opened

## Players

console-playing = playing · { $document }
console-name-and-document = { $name }, document { $document }
console-removal-warning = This would erase the number. The games would stay under this name, and an opponent could still finish theirs.
console-players-note = Finished games go into the records of whoever is playing.
console-add-player = Add a player…
console-as-guest = Play as a guest
console-rename-title = Rename
console-name = Name
console-keep = Keep
console-remove-for-good = Remove for good
console-as-this-player = Play as this player
console-rename = Rename…
console-remove = Remove…
console-document = Document number
console-document-note = Dots, spaces and dashes make no difference. It is not a password, and Ghostwright sends it nowhere.
console-new-player = New player
console-sign-in-title = Sign in
console-number-taken = that is the number of { $name }
console-sign-in-note =
    { console-document-note }

    A new number registers a player. The sample players are { $first } to { $last }.
console-number-free = Nobody has the number { $document } yet. Give a name to register it.

## Matches

console-greet-guest = You play as a guest. To sign in, type your document number.
console-greet = Welcome, { $name }. You have no unfinished games.
console-greet-with-games = Welcome, { $name }. Continue a game, or start another.
console-play-computer = Play the computer…
console-play-person = Play another person…
console-sign-in-again = Sign in as another…
console-sign-in = Sign in…
console-by-chance = By chance
console-your-side = Your side
console-engine-sought = Looking for one…
console-engine-absent = None is installed
console-engine-choose = Choose an engine…
console-engine-forget = Forget that engine
console-a-guest = A guest
console-new-game = New game
console-ask-rival-by-chance = Chance decides your side. Against whom?
console-ask-rival = You play { $side }. Against whom?
console-card-title = Game { $number }: { $side }
console-card-board = Board of game { $number }
console-card-against = against { $opponent }
console-card-own-turn = Your turn
console-card-their-turn = { $opponent }'s turn
console-card-reading = Reading…
console-card-unreadable = Cannot be read

## Records

console-how-it-ended = How game { $number } ended
console-cannot-show = Cannot be shown: { $cause }
console-records-of = { $game } records
console-records-note = { $level }: { $count ->
        [one] { $count } game
       *[other] { $count } games
    }. Pick one to watch it. Those with rewinds or hints do not rank.
console-records-level = Level: { $level }
console-records-place = ← { $place } of { $total } →
console-won = Won
console-drawn = Drawn
console-lost = Lost
console-records-empty = No game has been finished yet.
console-back = Back
console-export-csv = Export as CSV…
console-all-levels = all levels
console-row = Game { $number }: { $players }
console-row-winner = { $name } wins from seat { $seat }
console-row-unranked = not ranked
console-earlier-level = { $level }, until { $date }
