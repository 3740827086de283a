//! The commands that only a pack's tab has.

/// Something that can be asked of a pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PackCommand {
    /// Writes a new level beside the pack, and adds it.
    NewLevel,
    /// Asks for a level's file, and adds it.
    AddFile,
    /// Adds every level in a folder.
    AddFolder,
    AddChapter,
    /// Adds a story card: a page of text that the player reads between levels.
    AddCard,
    /// Opens the selected level in a tab of its own.
    OpenLevel,
    /// Plays the pack, beginning with the selected level.
    PlayFromLevel,
    /// Selects all that is in the chapter whose heading is selected.
    SelectChapter,
    MoveEarlier,
    MoveLater,
    /// Takes the selection out of the pack, and deletes no file.
    Remove,
}
