//! The questions that a game stops to ask: a promotion, a resignation, or a draw.

use egui::{Key, Ui};

use super::players::player_name;
use crate::{
    engine::wording::capitalise,
    games::chess::{
        rules::{Chess, Color, Input, Piece, WrittenMove, piece_name, side_name},
        ui::info::GAME_INFO,
    },
    ui::{
        playtest::Playtest,
        retro::{self, Item, Menu},
    },
};

/// The width of the popup, in points.
const POPUP_WIDTH: f32 = 380.0;
/// The pieces that a pawn can become, in the order of the menu.
const PROMOTIONS: [Piece; 4] = [Piece::Queen, Piece::Rook, Piece::Bishop, Piece::Knight];

/// What a question is about.
#[derive(Clone, Copy)]
pub(in crate::games::chess::ui) enum Subject {
    /// The piece that the pawn of this move becomes.
    Promotion(WrittenMove),
    Resignation,
    Draw,
}

/// What the player chose.
pub(super) enum Answer {
    /// The game goes on as if nothing had been asked.
    Cancel,
    Play(Input),
}

/// A question that is on the screen.
pub(super) struct Question {
    subject: Subject,
    /// The menu of answers, which remembers the one that is selected.
    menu: Menu,
}

impl Question {
    pub fn new(subject: Subject) -> Self {
        Self { subject, menu: Menu::default() }
    }

    /// Shows the question in front of the game, and returns the answer once there is one.
    pub fn show(&mut self, ui: &Ui, playtest: &Playtest<Chess>) -> Option<Answer> {
        let colour = GAME_INFO.colour;
        retro::popup(ui, self.subject.title(), POPUP_WIDTH, colour, |ui| {
            retro::text(ui, self.subject.prompt(), retro::DIM);
            let chosen = self.menu.show(ui, colour, self.subject.choices(playtest));
            let is_cancelled = retro::take_presses(ui, Key::Escape) > 0;
            chosen.or(is_cancelled.then_some(Answer::Cancel))
        })
    }
}

impl Subject {
    fn title(self) -> &'static str {
        match self {
            Self::Promotion(_) => "Promotion",
            Self::Resignation => "Resign",
            Self::Draw => "Draw",
        }
    }

    fn prompt(self) -> String {
        match self {
            Self::Promotion(written) => format!("What does the pawn on {} become?", written.to),
            Self::Resignation => "It ends the game.".into(),
            Self::Draw => "Do both players agree to a draw?".into(),
        }
    }

    fn choices(self, playtest: &Playtest<Chess>) -> Vec<Item<Answer>> {
        let play_on = || Item::new("Play on", Answer::Cancel);
        match self {
            Self::Promotion(written) => PROMOTIONS.map(|piece| promotion(written, piece)).into(),
            Self::Resignation => {
                let turn = playtest.state().turn();
                vec![play_on(), resignation(turn, playtest), resignation(!turn, playtest)]
            }
            Self::Draw => {
                vec![play_on(), Item::new("Agree to a draw", Answer::Play(Input::AgreeDraw))]
            }
        }
    }
}

/// Returns the choice that completes a pawn's move with a piece.
fn promotion(written: WrittenMove, piece: Piece) -> Item<Answer> {
    let input = Input::Move(WrittenMove { promotion: Some(piece), ..written });
    Item::new(capitalise(piece_name(piece)), Answer::Play(input))
}

/// Returns the choice by which a side resigns, with its player's name beside it.
fn resignation(side: Color, playtest: &Playtest<Chess>) -> Item<Answer> {
    Item::new(format!("{} resigns", side_name(side)), Answer::Play(Input::Resign(side)))
        .aside(player_name(side, playtest).unwrap_or_default())
}
