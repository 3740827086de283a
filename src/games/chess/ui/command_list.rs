//! The game's own commands: their ids, labels, keys and places in the menus.

use strum::VariantArray;

use crate::ui::input::commands::{CommandInfo, GameCommand, Group, MenuSlot};

/// A command that only chess has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(super) enum ChessCommand {
    /// Exports the moves in Portable Game Notation.
    ExportPgn,
    /// Exports the position in Forsyth–Edwards Notation.
    ExportFen,
    FlipBoard,
    OfferDraw,
    Resign,
}

impl GameCommand for ChessCommand {
    fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    fn info(self) -> CommandInfo {
        match self {
            Self::ExportPgn => {
                CommandInfo::new(Group::File, "export-pgn", "Export the game as PGN…")
                    .in_menu(MenuSlot::Exports)
            }
            Self::ExportFen => {
                CommandInfo::new(Group::File, "export-fen", "Export the position as FEN…")
                    .in_menu(MenuSlot::Exports)
            }
            Self::FlipBoard => CommandInfo::new(Group::Games, "flip-board", "Turn the board round")
                .keys("Ctrl+B")
                .also_while_typing()
                .in_menu(MenuSlot::Match),
            Self::OfferDraw => CommandInfo::new(Group::Games, "offer-draw", "Offer a draw…")
                .in_menu(MenuSlot::Match),
            Self::Resign => {
                CommandInfo::new(Group::Games, "resign", "Resign…").in_menu(MenuSlot::Match)
            }
        }
    }
}
