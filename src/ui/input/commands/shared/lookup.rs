//! Lists the shared commands, those of no one game, and looks up any command's label and flags.

use std::sync::LazyLock;

use super::{editing, languages, packs, player_keys, playing, row::Row, window};
use crate::{
    language::Message,
    ui::input::{
        command_info::CommandInfo,
        commands::{Command, CommandEntry},
    },
};

/// The table of each group.
const TABLES: &[&[Row]] = &[
    window::FILE,
    editing::EDIT,
    editing::LEVEL,
    packs::PACK,
    editing::TOOLS,
    editing::CELL_CURSOR,
    playing::TIMELINE,
    playing::PLAY,
    playing::GAMES,
    window::VIEW,
    playing::PLAYERS,
    window::HELP,
];

/// Returns the rows of all the tables.
fn rows() -> impl Iterator<Item = &'static Row> {
    TABLES.iter().copied().flatten()
}

/// Returns the commands that belong to no one game, in the order of their groups.
pub(crate) fn shared_entries() -> &'static [CommandEntry] {
    static ENTRIES: LazyLock<Vec<CommandEntry>> = LazyLock::new(|| {
        let mut entries: Vec<CommandEntry> =
            rows().map(|row| CommandEntry::new(row.command, row.info)).collect();
        entries.extend(player_keys::entries());
        entries.extend(languages::entries());
        entries.sort_by_key(|entry| entry.group);
        entries
    });
    &ENTRIES
}

impl Command {
    /// Returns its name in menus and on buttons, in the current language. It is empty for the
    /// commands that are made for each player, game and language, which only lists show.
    pub fn label(self) -> &'static str {
        self.description().map_or("", |info| info.label.text())
    }

    /// Returns its name as a message, for an undo step or a notice that is kept.
    pub fn name(self) -> Message {
        if let Some(info) = self.game_command_info() {
            return info.label.into();
        }
        let entry = shared_entries().iter().find(|entry| entry.command == self);
        entry.map(|entry| entry.label.clone()).unwrap_or_default()
    }

    /// Returns whether its key works in a text field, provided that the key is not itself for
    /// typing.
    pub fn works_while_typing(self) -> bool {
        self.description().is_some_and(|info| info.works_while_typing)
    }

    /// Returns whether it works while the console, the screen from which games are chosen, covers
    /// the tabs. No command that acts on a tab does.
    pub fn works_in_console(self) -> bool {
        matches!(self, Self::Language(_))
            || self.description().is_some_and(|info| info.works_in_console)
    }

    /// Returns whether holding its key does it again.
    pub fn repeats(self) -> bool {
        self.description().is_some_and(|info| info.repeats)
    }

    /// Returns whether a drag that is under way continues when it runs. Any other command ends the
    /// drag first.
    pub fn keeps_gesture(self) -> bool {
        self.description().is_some_and(|info| info.keeps_gesture)
    }

    /// Returns its description, from its game or from the tables. The commands that are made for
    /// each player, game and language have none, and so have no flags.
    fn description(self) -> Option<CommandInfo> {
        self.game_command_info()
            .or_else(|| rows().find(|row| row.command == self).map(|row| row.info))
    }
}
