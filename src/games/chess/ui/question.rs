//! What a game stops to ask: a promotion, a resignation, or a draw.

use egui::{Key, Ui};

use super::{ChessUi, game::name_of};
use crate::{
    engine::wording::capitalised,
    games::chess::rules::{Chess, Input, Piece, WrittenMove, piece_name, side_name},
    ui::{
        document::GameUi,
        playtest::Playtest,
        retro::{self, Item, Menu},
    },
};

enum Subject {
    Promotion(WrittenMove),
    Resignation,
    Draw,
}

pub(super) struct Question(Subject, Menu);

impl Question {
    pub fn promotion(written: WrittenMove) -> Self {
        Self(Subject::Promotion(written), Menu::default())
    }

    pub fn resign() -> Self {
        Self(Subject::Resignation, Menu::default())
    }

    pub fn draw() -> Self {
        Self(Subject::Draw, Menu::default())
    }

    /// Once it is answered, gives the input that follows, if any.
    pub fn show(&mut self, ui: &Ui, playtest: &Playtest<Chess>) -> Option<Option<Input>> {
        let (turn, colour) = (playtest.state().turn(), ChessUi::CARTRIDGE.colour);
        let who = |side, verb: &str| {
            Item::new(format!("{} {verb}", side_name(side)), Some(Input::Resign(side)))
                .aside(name_of(side, playtest).unwrap_or_default())
        };
        let (title, text, items) = match self.0 {
            Subject::Promotion(written) => {
                let item = |piece| {
                    Item::new(
                        capitalised(piece_name(piece)),
                        Some(Input::Move(WrittenMove { promotion: Some(piece), ..written })),
                    )
                };
                let pieces = [Piece::Queen, Piece::Rook, Piece::Bishop, Piece::Knight];
                (
                    "Promotion",
                    format!("What does the pawn on {} become?", written.to),
                    pieces.map(item).into(),
                )
            }
            Subject::Resignation => (
                "Resign",
                "It ends the game.".into(),
                vec![Item::new("Play on", None), who(turn, "resigns"), who(!turn, "resigns")],
            ),
            Subject::Draw => (
                "Draw",
                "Do both players agree to a draw?".into(),
                vec![
                    Item::new("Play on", None),
                    Item::new("Agree to a draw", Some(Input::AgreeDraw)),
                ],
            ),
        };
        retro::popup(ui, title, 380.0, colour, |ui| {
            retro::text(ui, text, retro::DIM);
            self.1.show(ui, colour, items).or((retro::pressed(ui, Key::Escape) > 0).then_some(None))
        })
    }
}
