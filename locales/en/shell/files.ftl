### What is wrong with a level, a replay, a pack or a file of attempts.
### A cause in lower case follows a file's name and a colon.

## Any file

files-ends-too-soon = the file ends too soon
files-replay-not-level = this is a replay, not a level
files-level-not-replay = this is a level, not a replay
files-other-game = this is a file for `{ $found }`, not `{ $game }`
files-cells = { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }
files-choose = { $cause }; choose with --{ $flag }: { $choices }
files-more-choices = and { $count } more
# $what is the subject, such as "the new content".
files-past-byte-limit = { $what } is past the limit of { $limit } MiB
files-too-deep = past the limit of { $limit } levels of nesting
files-too-many-objects = past the limit of { $limit } objects
files-empty = the file is empty
files-only-ron = a web page reads only RON
files-comments-not-kept = The editor does not keep the file's comments (from line { $line }) when it saves
files-unknown-field = The field `{ $field }` is not known
files-misspelt-field = { files-unknown-field }; did you mean `{ $likely }`?
files-field-needs-version = The field `{ $name }` is read only with `version: 2`
files-thing-outside = { $cell } is outside the room
files-things-share-cell = two things are in one cell, { $cell }

## Versions

files-unknown-version = format version { $found } is not known, as the newest is { $newest }
files-from-newer = { $cause }; a newer Ghostwright wrote it
files-newer-format = it is in format version { $found }, which a newer Ghostwright wrote
files-newer-rules = it is a replay of version { $found } of the rules, which a newer Ghostwright wrote
files-newer-level = it is a replay of a level in format version { $found }, which a newer Ghostwright wrote
files-other-rules = it was played by version { $found } of the rules, and this program has version { $own }

## Replays, moves and pinned games

files-in-level = in its level: { $error }
files-in-inputs = in its inputs: { $error }
files-bad-checksum = the checksum is not 16 hexadecimal digits
files-too-many-steps = past the limit of { $limit } steps
files-unknown-move = `{ $word }` is not a move; the moves are { $moves }, and { $wait }
files-pin-unreadable = its moves cannot be read: { $error }
files-undrawable = the level cannot be drawn:
files-gif-cut-short = The GIF stops at its limit of { $limit } frames

## Attempts

files-attempt-no-level = its level is not in the file
files-attempt-shares-too-much = it shares more steps than it has
files-attempts-too-large = it is past the limit of { $limit } MiB for attempts
files-in-attempt = attempt { $number }: { $cause }
files-past-most-attempts = it is past the limit of { $limit } attempts
files-past-most-levels = it is past the limit of { $limit } levels
files-past-most-steps = it is past the limit of { $limit } steps
files-not-attempts = this is not a file of attempts
files-attempts-wrong-opening = expected `(`, as in a Ghostwright file of attempts
files-attempt-wrong-length = its inputs are not as many as its steps

## Packs

files-pack-too-large = the pack is past the limit of { $limit } MiB
files-pack-too-many-levels = the pack has { $count } levels, past the limit of { $limit }
files-pack-too-much-story = the pack has { $count } chapters and cards, past the limit of { $limit }
files-not-a-pack = this is a level or a replay, not a pack
files-pack-bad-escape = a backslash begins an escape here; write `/` in a path, and `\\` in other text
files-pack-wrong-opening = expected `(`, as in a Ghostwright pack
files-pack-stray-story = A chapter or card comes before `{ $before }`, which is not in `levels`, so it is put last
files-pack-absolute-path = { $path }: The path is absolute, so the pack cannot be moved or shared; write it from the pack's folder, as saving does
files-pack-backslash = { $path }: The path has a backslash; write `/` between its parts
files-pack-repeated-level = It is in the pack already, as level { $number }
files-pack-unwinnable-level = It cannot be won, so the pack cannot be completed
files-pack-broken-level = The file is broken at line { $line }, column { $column }: { $cause }
files-pack-unreadable-level = The file does not open: { $cause }
files-pack-no-levels = The pack has no levels

## Rows of cells, as text

files-line-left-out = Line { $line } is not part of the map, and was left out: { $text }
files-uneven-row = this row has { files-cells }, but others have { $usual }
files-paste-no-cells = there are no `#` or `.` cells in it
files-paste-too-large = the text is too large
files-paste-stray-letter = `{ $letter }` is not `#` or `.`
files-paste-no-rows = it is from `{ $game }`, and has no rows of cells
files-paste-unreadable-things = Only the cells were pasted, as their things cannot be read: { $cause }
files-paste-foreign-things = Only the cells were pasted, as their things belong to `{ $other }`

## The syntax of RON. The English is the library's own.

files-missing-field = the field `{ $field }` is missing
files-repeated-field = the field `{ $field }` is given twice
files-missing-field-misspelt = the field `{ $field }` is missing; is `{ $key }` a slip for it?
files-wrong-opening = expected `(`, as in a Ghostwright level or replay
files-ron-boolean = Expected boolean
files-ron-comma = Expected comma
files-ron-colon = Expected colon
files-ron-character = Expected char
files-ron-float = Expected float
files-ron-integer = Expected integer
files-ron-option = Expected option
files-ron-string = Expected string
files-ron-string-end = Expected end of string
files-ron-identifier = Expected identifier
files-ron-out-of-bounds = Integer is out of bounds
files-ron-open-comment = Unclosed block comment
files-ron-trailing = Non-whitespace trailing characters
files-ron-opening = Expected opening `{ $bracket }`
files-ron-closing = Expected closing `{ $bracket }`
files-ron-unexpected = Unexpected char { $character }
files-ron-bad-digit = Invalid digit { $digit } for base { $base } integers
files-ron-bad-escape = Unknown escape character
files-ron-wrong-type = Expected { $expected } but found { $found } instead
files-ron-unknown-variant = Unexpected variant named `{ $found }` in enum `{ $kind }`, { $count ->
        [1] expected { $last } instead
        [2] expected either { $rest } or { $last } instead
       *[other] expected one of { $rest }, or { $last } instead
    }

## Causes that serde passes on as English text, by which they are found again

files-stored-pin-winner = the winner of a pinned game is numbered from 1
files-stored-pin-steps = the steps in a pinned game's `figures` must rise
files-stored-too-many-pins = the pins are past the limit of { $limit }
# $what is a clause, such as "the text is too large".
files-stored-past-room-limit = { $what }, past the limit of { $size } cells
files-stored-too-many-rows = the room has more than { $limit } rows
files-stored-stray-in-room = cell { $cell } is `{ $letter }`; a room has only `#` and `.`
files-stored-stray-in-city = cell { $cell } is `{ $letter }`; a city has only `#`, `.`, `+` and `*`
files-stored-long-row = a row has { files-cells }
files-stored-empty-row = a row needs at least one cell
files-stored-uneven-row = this row has { files-cells }, but the first row has { $first }
files-stored-no-rows = the room has no rows
files-stored-rows = a list of rows
files-stored-serde-missing-field = missing field `{ $field }`
files-stored-serde-repeated-field = duplicate field `{ $field }`
files-stored-serde-wrong-type = invalid type: { $found }, expected { $expected }
files-stored-serde-wrong-value = invalid value: { $found }, expected { $expected }
files-stored-serde-unknown-variant = unknown variant `{ $found }`, expected one of { $names }
files-stored-serde-either-mark = expected `{ $one }` or `{ $other }`
files-stored-serde-colon = expected `:`
files-stored-serde-value = expected value
files-stored-serde-word = expected ident
files-stored-serde-key = key must be a string
files-stored-serde-trailing-comma = trailing comma
files-stored-serde-trailing = trailing characters
files-stored-serde-escape = invalid escape
files-stored-serde-number = invalid number
files-stored-serde-range = number out of range
files-stored-serde-a-string = a string
files-stored-serde-a-sequence = a sequence
files-stored-serde-a-boolean = a boolean
files-stored-serde-string = string "{ $text }"
files-stored-serde-the-string = the string "{ $text }"
files-stored-serde-integer = integer `{ $number }`
files-stored-serde-float = floating point `{ $number }`
files-stored-serde-boolean = boolean `{ $value }`
