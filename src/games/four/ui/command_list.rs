//! The game's own commands: their ids, labels, keys and places in the menus.

use strum::VariantArray;

use crate::ui::input::commands::{CommandInfo, GameCommand, Group, MenuSlot};

/// A command that only Four in a Row has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(super) enum FourCommand {
    /// Shows or hides a mark below each column, which says whether a disc dropped there wins, draws
    /// or loses if both sides then play perfectly.
    Hint,
    /// Begins another game with everyone moved round a seat, so that somebody else moves first.
    Rematch,
}

impl GameCommand for FourCommand {
    fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    fn info(self) -> CommandInfo {
        match self {
            Self::Hint => CommandInfo::new(Group::Play, "hint", phrase!("four-command-hint"))
                .keys("F3")
                .in_menu(MenuSlot::Assistance),
            Self::Rematch => {
                CommandInfo::new(Group::Play, "rematch", phrase!("four-command-rematch"))
                    .keys("Shift+F4")
            }
        }
    }
}
