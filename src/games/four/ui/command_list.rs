//! The game's own commands: their ids, labels, keys and places in the menus.

use strum::VariantArray;

use crate::ui::input::commands::{CommandInfo, GameCommand, Group, MenuSlot};

/// A command that only Four in a Row has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(super) enum FourCommand {
    /// Shows or hides what each column is worth.
    Hint,
}

impl GameCommand for FourCommand {
    fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    fn info(self) -> CommandInfo {
        match self {
            Self::Hint => CommandInfo::new(Group::Play, "hint", "Hint")
                .keys("F3")
                .in_menu(MenuSlot::Assistance),
        }
    }
}
