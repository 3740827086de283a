//! The places that a piece reaches by being turned, then shifted, and then dropped, which is how a
//! person in a hurry plays.
//!
//! The *well* is the pit that pieces fall into.

use std::iter::{repeat_n, successors};

use super::rating::rate;
use crate::games::blocks::rules::{
    input::Input,
    piece::{Piece, Turn},
    state::State,
};

/// The turns that give each facing, as a direction and a count.
const TURNS: [(Turn, usize); 4] =
    [(Turn::Clockwise, 0), (Turn::Clockwise, 1), (Turn::Anticlockwise, 1), (Turn::Clockwise, 2)];

/// One way to place a piece.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PlainDrop {
    /// The turns, clockwise if positive.
    turns: i32,
    /// The columns that it is shifted by, to the right if positive.
    pub shift: i32,
    /// How tidy it leaves the well. Higher is better.
    pub rating: i32,
}

impl PlainDrop {
    /// Returns every such way to place a piece in a game's well.
    pub fn all(piece: Piece, state: &State) -> Vec<Self> {
        let rules = state.level().rules;
        let well = state.stack.well();
        let mut drops = Vec::new();
        for (turn, count) in TURNS {
            let turned = (0..count).try_fold(piece, |piece, _| piece.turned(turn, rules, well));
            let Some(turned) = turned.filter(|turned| turned.fits(well)) else { continue };
            let turns =
                if matches!(turn, Turn::Clockwise) { count as i32 } else { -(count as i32) };
            let slid =
                |by: i32| successors(Some(turned), move |piece| piece.shifted((by, 0), well));
            for moved in slid(-1).chain(slid(1).skip(1)) {
                let rating = rate(moved.dropped(well), well);
                drops.push(Self { turns, shift: moved.x - turned.x, rating });
            }
        }
        drops
    }

    /// Returns the presses that come before the drop, in order.
    pub fn presses(self) -> impl Iterator<Item = Input> {
        let turn = Input { turn: self.turns.signum() as i8, ..Input::WAIT };
        let shift = Input { shift: self.shift.signum() as i8, ..Input::WAIT };
        let turns = repeat_n(turn, self.turns.unsigned_abs() as usize);
        turns.chain(repeat_n(shift, self.shift.unsigned_abs() as usize))
    }
}
