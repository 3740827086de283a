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
    /// Turns the analyst on or off.
    Hint,
    /// Begins another game between the same players, each with the other colour.
    Rematch,
    /// Takes back the person's last move against the computer, and the reply to it.
    TakeBack,
    /// Asks for the file of a UCI engine.
    ChooseEngine,
    /// Goes back from the engine that was chosen to any that is installed.
    ForgetEngine,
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
            Self::Rematch => CommandInfo::new(Group::Play, "rematch", "Rematch")
                .keys("Shift+F4")
                .in_menu(MenuSlot::Match),
            Self::TakeBack => CommandInfo::new(Group::Games, "take-back", "Take back my last move")
                .keys("Ctrl+Backspace")
                .in_menu(MenuSlot::Match),
            Self::Hint => CommandInfo::new(Group::Play, "hint", "Hint")
                .keys("F3")
                .in_menu(MenuSlot::Assistance),
            Self::ChooseEngine => {
                CommandInfo::new(Group::Games, "choose-engine", "Choose a UCI engine…")
                    .in_menu(MenuSlot::Match)
            }
            Self::ForgetEngine => {
                CommandInfo::new(Group::Games, "forget-engine", "Forget the chosen engine")
            }
        }
    }
}
