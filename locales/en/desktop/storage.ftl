### Reading and writing files: levels, packs, web pages, settings, progress and records.

## Any file

storage-cannot-read = cannot be read: { $cause }
storage-cannot-write = cannot be written: { $cause }
storage-cannot-make = cannot be made: { $cause }
storage-cannot-delete = cannot be deleted: { $cause }
# This and the next two begin `files-past-byte-limit`.
storage-the-file = it
storage-new-content = the new content
storage-with-neighbours = { $path }, with the other files that this one names,
storage-not-a-file = { $path } is not a file
storage-changed = it has changed
storage-is-folder = it is a folder
storage-read-only = it is read-only
storage-holds-records = it holds the players and their records
storage-in-use = { $path } is in use
storage-left-incomplete = it is left incomplete, and the new content is in { $copy }: { $cause }

## The system's commoner errors. English shows the system's own words in their place.

storage-system-not-found = No such file or directory
storage-system-denied = Permission denied
storage-system-exists = File exists
storage-system-is-folder = Is a directory
storage-system-not-folder = Not a directory
storage-system-full = No space left on device
storage-system-quota = Disk quota exceeded
storage-system-read-only = Read-only file system
storage-system-too-large = File too large
storage-system-bad-name = File name too long
storage-system-busy = Device or resource busy

## A pack's levels, and web pages

storage-level-is-folder = It is a folder, not a level
storage-level-is-device = It is a pipe or a device, not a level
storage-level-is-pack = It is a pack, not a level
storage-level-is-replay = It is a replay, not a level
storage-level-ambiguous = it can be read in several ways; open it, and save it as a level
storage-level-miscased = The file is missing, but `{ $other }` is there
storage-level-missing = The file is missing
storage-next-level-missing = There is no built-in level and no file beside this one called `{ $label }`.
storage-unknown-game = there is no game `{ $id }`; the games are: { $games }
storage-page-is-source = the page is made of this file; choose another name
storage-page-of-replay = this is a replay, not a level; `convert` saves its level as a .ron file
storage-page-too-large = its levels and story are past the limit of { $limit } MiB for a web page
storage-page-not-searched = It was not searched for a win, since { $undecided } searches before it found no answer
storage-page-unwinnable = It cannot be won
storage-page-undecided = It is not known to be winnable

## Settings and stamps

storage-settings-not-a-file = it is not a file
storage-settings-unreadable = Changes to the settings are not saved, as { $error }
storage-settings-newer = The settings are from a newer Ghostwright, so changes to them are not saved
storage-settings-reset = The settings were reset ({ $cause }). The old ones are in { $path }
storage-stamps-no-home = there is no home folder to keep stamps in

## Unsaved work

storage-recovery-newer = Unsaved work from a newer Ghostwright is kept for it to recover
storage-recovery-unreadable = A recovery file is left for the next start, as { $error }
storage-recovery-damaged = A recovery file is damaged ({ $error }). It is kept as { $path }
storage-recovery-garbled = it is cut short or garbled
storage-recovery-no-folder = no folder can be made there

## Progress

storage-progress-no-home = there is no home folder
storage-progress-changing = { $path } keeps changing
storage-progress-newer = a newer Ghostwright wrote { $path }
storage-progress-set-aside = Your progress was damaged ({ $cause }). The old file is { $path }
storage-progress-damaged = { $path } is damaged ({ $cause })
storage-progress-not-kept = Your progress is not being saved: { $cause }

## Records

storage-records-fail-check = it fails SQLite's own check
storage-records-lack-column = it lacks { $table }.{ $column }
storage-records-foreign = it is not a database of Ghostwright's
storage-records-unusable = the records cannot be used: { $cause }
storage-records-not-a-database = file is not a database
storage-records-no-folder = there is no folder for the records; set GHOSTWRIGHT_HOME
storage-records-restarted = The records could not be read ({ $cause }), so new ones have been started. The old file is kept as { $path }.
storage-records-no-game = there is no game { $number }
storage-records-cancelled = it was cancelled
storage-records-document-taken = another player has that document number
storage-records-player-removed = that player has been removed
storage-records-newer = the records are of version { $version }, from a newer Ghostwright, and are left as they are
storage-unstored-no-folder = no folder can be made for unstored games
storage-unstored-damaged = Their file is damaged ({ $error }). It is kept as { $path }.
