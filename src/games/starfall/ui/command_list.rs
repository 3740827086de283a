//! The game's own commands: their ids, labels, keys and places in the menus.

use strum::VariantArray;

use crate::ui::input::commands::{CommandInfo, GameCommand, Group};

/// A command that only Starfall has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(super) enum StarfallCommand {
    /// Selects the tool that draws the path along which the selected wave of enemies flies in.
    DrawPath,
    /// Starts a playtest that skips the waves before the selected one.
    PlayFromWave,
    /// Adds the wave before the first selected one to the selection.
    SelectEarlier,
    /// Adds the wave after the last selected one to the selection.
    SelectLater,
}

impl GameCommand for StarfallCommand {
    fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    fn info(self) -> CommandInfo {
        match self {
            Self::DrawPath => {
                CommandInfo::new(Group::Tools, "path", phrase!("starfall-command-path")).keys("D")
            }
            Self::PlayFromWave => CommandInfo::new(
                Group::Play,
                "play-from-wave",
                phrase!("starfall-command-play-from-wave"),
            )
            .keys("Ctrl+Shift+F5"),
            Self::SelectEarlier => CommandInfo::new(
                Group::Edit,
                "select-earlier-wave",
                phrase!("starfall-command-select-earlier-wave"),
            )
            .keys("Alt+PageUp")
            .repeating(),
            Self::SelectLater => CommandInfo::new(
                Group::Edit,
                "select-later-wave",
                phrase!("starfall-command-select-later-wave"),
            )
            .keys("Alt+PageDown")
            .repeating(),
        }
    }
}
