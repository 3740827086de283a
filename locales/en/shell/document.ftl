### What any game's tab says about its level, its playtest and its stored games.

## Levels

document-name-of-copy = { $original } copy
document-attempt-needs-level = an attempt is watched on one level
document-opening-cancelled = opening it was cancelled
document-unknown-game = there is no game `{ $id }`

## Playing

document-status-playtest = Playtest
document-playtest-refused = The playtest cannot start
document-key-resumes = { $key } resumes that game
document-back-to-console = Back to the console
document-edit-level = Edit the level

## Pinned games

document-pin-limit = A level is limited to { $count } pinned games
document-pin-nothing = There is no game to pin yet: play one, or wait for a bot to win
document-pinning = Pinning the game…
document-pin-not-from-start = Only a game that began at the level's start can be pinned
document-stored-turns = { $count ->
        [one] { $count } turn
       *[other] { $count } turns
    }
# $length is a time, or a number of turns.
document-stored-pin-unfinished = Unfinished after { $length }
document-stored-pin-won = Won in { $length }
document-stored-pin-lost = Lost in { $length }
document-stored-pin-drawn = Drawn in { $length }

## Stored games

document-clash-title = That move was not stored
document-clash = Another window has played on in game { $number }. { $sequel }
document-clash-reloaded = The board now shows the game as it is stored.
document-clash-continue = It can be continued from the console.
document-game-unreadable = game { $number } cannot be read: { $error }
