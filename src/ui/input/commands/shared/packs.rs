//! The commands of a pack's tab.

use super::row::Row;
use crate::ui::input::{
    command_info::{CommandInfo, Group},
    commands::{Command, PackCommand},
};

/// Returns the row of a command, given its id in the settings file, its label and its default keys.
const fn row(
    command: PackCommand,
    id: &'static str,
    label: &'static str,
    keys: &'static str,
) -> Row {
    Row::new(Command::Pack(command), CommandInfo::new(Group::Pack, id, label).keys(keys))
}

/// The commands that add to a pack, and that act on what is selected in it.
pub(super) const PACK: &[Row] = &[
    row(PackCommand::NewLevel, "pack-new-level", "Make a level in the pack…", ""),
    row(PackCommand::AddFile, "pack-add-file", "Add a file to the pack…", ""),
    row(PackCommand::AddFolder, "pack-add-folder", "Add a folder's levels to the pack…", ""),
    row(PackCommand::AddChapter, "pack-add-chapter", "Add a chapter", ""),
    row(PackCommand::AddCard, "pack-add-card", "Add a story card", ""),
    row(PackCommand::OpenLevel, "pack-open-level", "Open the level", ""),
    row(PackCommand::PlayFromLevel, "pack-play-from-level", "Play from this level", "Ctrl+Enter"),
    row(PackCommand::SelectChapter, "pack-select-chapter", "Select the whole chapter", ""),
    row(PackCommand::MoveEarlier, "pack-move-earlier", "Move earlier in the pack", ""),
    row(PackCommand::MoveLater, "pack-move-later", "Move later in the pack", ""),
    row(PackCommand::Remove, "pack-remove", "Remove from the pack", ""),
];
