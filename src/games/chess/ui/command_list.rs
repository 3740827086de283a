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
                CommandInfo::new(Group::File, "export-pgn", phrase!("chess-command-export-pgn"))
                    .in_menu(MenuSlot::Exports)
            }
            Self::ExportFen => {
                CommandInfo::new(Group::File, "export-fen", phrase!("chess-command-export-fen"))
                    .in_menu(MenuSlot::Exports)
            }
            Self::FlipBoard => {
                CommandInfo::new(Group::Games, "flip-board", phrase!("chess-command-flip-board"))
                    .keys("Ctrl+B")
                    .also_while_typing()
                    .in_menu(MenuSlot::Match)
            }
            Self::OfferDraw => {
                CommandInfo::new(Group::Games, "offer-draw", phrase!("chess-command-offer-draw"))
                    .in_menu(MenuSlot::Match)
            }
            Self::Resign => {
                CommandInfo::new(Group::Games, "resign", phrase!("chess-command-resign"))
                    .in_menu(MenuSlot::Match)
            }
            Self::Rematch => {
                CommandInfo::new(Group::Play, "rematch", phrase!("chess-command-rematch"))
                    .keys("Shift+F4")
                    .in_menu(MenuSlot::Match)
            }
            Self::TakeBack => {
                CommandInfo::new(Group::Games, "take-back", phrase!("chess-command-take-back"))
                    .keys("Ctrl+Backspace")
                    .in_menu(MenuSlot::Match)
            }
            Self::Hint => CommandInfo::new(Group::Play, "hint", phrase!("chess-command-hint"))
                .keys("F3")
                .also_while_typing()
                .in_menu(MenuSlot::Assistance),
            Self::ChooseEngine => CommandInfo::new(
                Group::Games,
                "choose-engine",
                phrase!("chess-command-choose-engine"),
            )
            .in_menu(MenuSlot::Match),
            Self::ForgetEngine => CommandInfo::new(
                Group::Games,
                "forget-engine",
                phrase!("chess-command-forget-engine"),
            ),
        }
    }
}
