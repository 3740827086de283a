//! Turning the board to face whoever plays on it.

use crate::{
    games::chess::{
        rules::{Chess, Color},
        ui::{sides::side_against_computer, view::BoardView},
    },
    profile::{Settings, records::Seat},
    ui::playtest::Playtest,
};

/// What is remembered of the way that the board has been turned for a game.
#[derive(Default)]
pub(super) struct Facing {
    /// The side that the board was last turned to face.
    side: Option<Color>,
    /// Whether Black was at the bottom before the game.
    was_turned: Option<bool>,
}

impl Facing {
    /// Turns the board to the player's side at the start of a game, and whenever that side changes.
    /// In between it stays as the user turns it.
    pub fn follow(
        &mut self,
        view: &mut BoardView,
        playtest: &Playtest<Chess>,
        settings: &Settings,
    ) {
        let side = side_to_face(playtest, settings);
        if self.side.replace(side) != Some(side) {
            self.was_turned.get_or_insert(view.is_turned);
            view.is_turned = side == Color::Black;
        }
    }

    /// Turns the board back to how it was before the game.
    pub fn restore(&self, view: &mut BoardView) {
        view.is_turned = self.was_turned.unwrap_or(view.is_turned);
    }
}

/// Returns the side of the person who plays the computer, or else that of the player who has signed
/// in, or else the side that moves first.
fn side_to_face(playtest: &Playtest<Chess>, settings: &Settings) -> Color {
    let only_side_with = |is_wanted: &dyn Fn(&Seat) -> bool| {
        let has_it = |side: Color| playtest.recording.seat(side as usize).is_some_and(is_wanted);
        Color::ALL.into_iter().find(|&side| has_it(side) && !has_it(!side))
    };
    let is_signed_in = |seat: &Seat| seat.player.is_some() && seat.player == settings.player;
    let against_computer = side_against_computer(playtest);
    let first_mover = playtest.timeline().level().position.builder.side_to_move;
    against_computer.or(only_side_with(&is_signed_in)).unwrap_or(first_mover)
}
