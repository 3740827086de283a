### The tab in which a pack is put together, and the files of players' attempts.

## Counts

pack-editor-levels = { $count ->
        [one] { $count } level
       *[other] { $count } levels
    }
pack-editor-items = { $count ->
        [one] { $count } item
       *[other] { $count } items
    }
pack-editor-chapters = { $count ->
        [one] { $count } chapter
       *[other] { $count } chapters
    }

## The tab

pack-editor-caption = A pack of { pack-editor-levels }
pack-editor-copy-name = { $name } copy
pack-editor-cannot-export = a pack cannot be written in that format
pack-editor-no-match = A match is played on one level, and this is a pack
pack-editor-mode = Pack
pack-editor-mode-built-in = Built-in pack
pack-editor-hints = Drag to reorder · Double click or { $open } opens a level · { $remove } removes it from the pack
pack-editor-hints-built-in = Double click or { $open } opens a level

## The toolbar

pack-editor-way-new = A new level…
pack-editor-way-file = A file…
pack-editor-way-folder = A folder's levels…
pack-editor-add-level = Add a level
pack-editor-level = Level
pack-editor-add-chapter = Add a chapter
pack-editor-chapter = Chapter
pack-editor-add-card = Add a story card
pack-editor-story = Story
pack-editor-save-copy = Save a copy to edit…
pack-editor-recent = recent
pack-editor-invitation = A pack is a game made of your levels
pack-editor-invitation-how = Drop their files here, or add:

## Undo steps

pack-editor-a-level = a level
pack-editor-a-chapter = a chapter
pack-editor-a-card = a story card
# $items is one of the three above, or `pack-editor-items`.
pack-editor-step-add = Add { $items }
pack-editor-step-move = Move { $items }
pack-editor-step-remove = Remove { $items }
pack-editor-step-find = Find the moved levels
pack-editor-step-rename = Rename a level

## Notices

pack-editor-added = Added { pack-editor-levels }
pack-editor-added-but-unfit = { $added }. A pack cannot name { $file }; rename it
pack-editor-added-but-full = { $added }. A pack holds up to { $most }
pack-editor-added-but-listed = { $added }. The pack has { $count } already
pack-editor-no-problems = No problems have been found
pack-editor-removed = Removed from the pack. No file was deleted
pack-editor-save-first = Save the pack first, so that its levels have a folder
pack-editor-story-full = A pack holds up to { $most } chapters and cards
pack-editor-full = A pack holds up to { $most } levels
pack-editor-level-number = Level { $number }

## Naming a level

pack-editor-new-title = A new level
pack-editor-make = Make
pack-editor-new-note = Its file is made beside the pack's.
pack-editor-rename-title = Rename the level
pack-editor-rename = Rename
pack-editor-rename-note = Its file keeps its name.
pack-editor-level-name = Level name
pack-editor-game = Game
pack-editor-cancel = Cancel

## The cards

pack-editor-spike-tag = Spike
pack-editor-repeated-tag = Repeated
pack-editor-no-text = No text yet
pack-editor-nameless-chapter = Untitled chapter
pack-editor-warnings = { $count ->
        [one] { $count } warning
       *[other] { $count } warnings
    }
pack-editor-ask-rename = Rename…
pack-editor-ending = Ending
pack-editor-chapter-named = Chapter: { $title }
pack-editor-reading = Reading…
pack-editor-solving = Solving…
pack-editor-winnable = Winnable
pack-editor-unwinnable = Cannot be won
pack-editor-endless = Endless
pack-editor-unknown = No win known
pack-editor-has-errors = Has errors
pack-editor-missing = Missing
pack-editor-not-a-level = Not a level
pack-editor-broken = Broken
pack-editor-spike = spike
pack-editor-repeated = repeated
pack-editor-winners = { $winners } of { pack-editor-players } won
pack-editor-players = { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
pack-editor-rated = rating { $rating }
pack-editor-level-described = Level { $number }: { $facts }

## The verdict on the whole pack

pack-editor-checked = Checked { $some } of { pack-editor-levels }…
pack-editor-some-broken = { $some } of { pack-editor-levels } cannot be played
pack-editor-some-unwinnable = { $some } of { pack-editor-levels } cannot be won
pack-editor-some-winnable = { $some } of { pack-editor-levels } shown to be winnable
pack-editor-all-winnable = Every level can be won

## The curve of difficulty

pack-editor-difficulty = Difficulty
pack-editor-curve = The curve of difficulty
pack-editor-no-ratings = No level has a rating yet
pack-editor-curve-summary = { $rated } of { $count } rated · { $spikes ->
        [0] no spikes
        [one] { $spikes } spike
       *[other] { $spikes } spikes
    }

## The side panel

pack-editor-properties = Properties
pack-editor-history = History
pack-editor-open = Open
pack-editor-play-from = Play from here
pack-editor-select-chapter = Select it all
pack-editor-duplicate = Duplicate
pack-editor-remove = Remove
pack-editor-author = Author
pack-editor-title = Title
pack-editor-text = Text
pack-editor-card = Story card
pack-editor-problems = Problems
pack-editor-needs-level = It needs a level before it can be played.
pack-editor-none-so-far = None so far
pack-editor-ready = Ready to play
pack-editor-file = File
pack-editor-goal = Goal
pack-editor-par = Par
pack-editor-rating = Rating
pack-editor-real-players = Real players
pack-editor-more-problems = And { $count } more
pack-editor-rating-of = { $rating } of { $top }
pack-editor-spike-explained = A spike: it is rated { $rise } above the levels just { $first ->
        [yes] after
       *[no] before
    } it

## Players' attempts

pack-editor-attempts-on = Attempts on { $level }: { $facts }
pack-editor-simulated = simulated { $rating }
pack-editor-reached = { $count } reached it
pack-editor-wins = { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
pack-editor-deaths = { $count ->
        [one] { $count } death
       *[other] { $count } deaths
    }
pack-editor-losses = { $count } lost
pack-editor-quitters = { $count } gave up
pack-editor-steps = Steps: { $steps }
pack-editor-no-attempts = No attempts
pack-editor-earlier-attempts = { $count ->
        [one] Not counted: { $count } attempt at an earlier version
       *[other] Not counted: { $count } attempts at an earlier version
    }
pack-editor-turns = { $count ->
        [one] { $count } turn
       *[other] { $count } turns
    }

## What is wrong with a file, after its name

pack-editor-wrong-ending = it does not end as its file says
pack-editor-no-such-game = there is no game `{ $id }`
pack-editor-not-plain-file = it is not a plain file
pack-editor-file-without-attempts = it has no attempts
pack-editor-too-many-attempts = at most { $most } attempts can be loaded; clear them first
pack-editor-fault-in-level = level { $number }: { $cause }
pack-editor-fault-in-attempt = attempt { $number }: { $cause }
pack-editor-other-levels = its attempts are on { $others ->
        [0] “{ $level }”
        [one] “{ $level }” and { $others } other level
       *[other] “{ $level }” and { $others } other levels
    }, and not on what this tab has. File > Open shows them by themselves
pack-editor-renamed-since = it has since been named `{ $name }`, and keeps that name
pack-editor-foreign-file = it is another program's file; open it, and save it as a level
pack-editor-name-fixed = its name cannot be changed here; open it, and change it there
pack-editor-just-written = another program has just written it
