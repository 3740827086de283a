//! The commands of a pack's tab.

use super::row::Row;
use crate::{
    language::Phrase,
    ui::input::{
        command_info::{CommandInfo, Group},
        commands::{Command, PackCommand},
    },
};

/// Returns the row of a command, given its id in the settings file, its label and its default keys.
const fn row(command: PackCommand, id: &'static str, label: Phrase, keys: &'static str) -> Row {
    Row::new(Command::Pack(command), CommandInfo::new(Group::Pack, id, label).keys(keys))
}

/// The commands that add to a pack, and that act on what is selected in it.
pub(super) const PACK: &[Row] = &[
    row(PackCommand::NewLevel, "pack-new-level", phrase!("command-pack-new-level"), ""),
    row(PackCommand::AddFile, "pack-add-file", phrase!("command-pack-add-file"), ""),
    row(PackCommand::AddFolder, "pack-add-folder", phrase!("command-pack-add-folder"), ""),
    row(PackCommand::AddChapter, "pack-add-chapter", phrase!("command-pack-add-chapter"), ""),
    row(PackCommand::AddCard, "pack-add-card", phrase!("command-pack-add-card"), ""),
    row(PackCommand::OpenLevel, "pack-open-level", phrase!("command-pack-open-level"), ""),
    row(
        PackCommand::PlayFromLevel,
        "pack-play-from-level",
        phrase!("command-pack-play-from-level"),
        "Ctrl+Enter",
    ),
    row(
        PackCommand::SelectChapter,
        "pack-select-chapter",
        phrase!("command-pack-select-chapter"),
        "",
    ),
    row(PackCommand::MoveEarlier, "pack-move-earlier", phrase!("command-pack-move-earlier"), ""),
    row(PackCommand::MoveLater, "pack-move-later", phrase!("command-pack-move-later"), ""),
    row(PackCommand::Remove, "pack-remove", phrase!("command-pack-remove"), ""),
];
