//! A computer player that presses a key every few steps, to carry out a plan or else to keep the
//! stack of fallen pieces tidy.
//!
//! A *landing* is a place where a piece can come to rest, and its *rating* says how tidy it leaves
//! the stack. A *tuck* slides or turns a piece under an overhang. A *hold* swaps the falling piece
//! for one that was put aside, or for the next. A *soft drop* makes a piece fall faster.

use super::{
    rating::rate,
    reach::{Landing, Moves, landings},
    search::Plan,
};
use crate::games::blocks::rules::{
    input::Input, piece::Piece, rule_set::Rules, state::State, well::Well,
};

/// The steps from one key press to the next.
const STEPS_PER_PRESS: u32 = 4;
/// The player holds only if the piece that this brings has a landing rated higher by more than
/// this.
const HOLD_MARGIN: i32 = 8;
/// The input that holds the falling piece.
const HOLD: Input = Input { hold: true, ..Input::WAIT };

/// A source of inputs at a human pace. Wherever it has no plan, or cannot keep to it, it takes
/// each piece to its best-rated landing.
#[derive(Default)]
pub(crate) struct Player {
    /// What to do with each piece in order to win, the last piece first. It may be empty.
    plan: Plan,
    /// The number of pieces that will have been placed in the game when the plan is finished.
    plan_end: u32,
    /// Whether the soft drop key stays down until the next press.
    is_soft_dropping: bool,
}

impl Player {
    /// Returns whether the player presses a key in this step: a piece is falling, and enough steps
    /// have gone by.
    pub fn is_press_due(state: &State) -> bool {
        state.piece().is_some() && state.ticks.is_multiple_of(STEPS_PER_PRESS)
    }

    /// Sets the plan to follow, which begins at `state`.
    pub fn follow(&mut self, plan: Plan, state: &State) {
        self.plan_end = state.tally.pieces + plan.len() as u32;
        self.plan = plan;
    }

    /// Returns the input for the next step.
    pub fn choose(&mut self, state: &State) -> Input {
        let Some(piece) = state.piece() else {
            self.is_soft_dropping = false;
            return Input::WAIT;
        };
        if !Self::is_press_due(state) {
            return if self.is_soft_dropping { Input::SOFT_DROP } else { Input::WAIT };
        }
        if let Some(input) = self.planned_input(state, piece) {
            // A piece on its way to a tuck is lowered a row at a time.
            self.is_soft_dropping = false;
            return input;
        }
        let input = greedy_input(state, piece);
        self.is_soft_dropping = input.soft_drop.is_some();
        input
    }

    /// Returns the plan's next input, or `None` if it has no landing that the piece can reach.
    fn planned_input(&mut self, state: &State, piece: Piece) -> Option<Input> {
        // The plan runs backwards, so the number of pieces after this one is its index.
        let later_pieces = self.plan_end.checked_sub(state.tally.pieces + 1)?;
        let placement = self.plan.get_mut(later_pieces as usize)?;
        if placement.holds {
            placement.holds = false;
            return Some(HOLD);
        }
        let rules = state.level().rules;
        let landing = [Moves::StraightDrop, Moves::WithTucks]
            .into_iter()
            .flat_map(|moves| landings(piece, rules, state.stack.well(), moves))
            .find(|landing| landing.footprint == placement.footprint)?;
        Some(input_towards(&landing, rules))
    }
}

/// Returns the input that takes a piece on its way to a landing: its next move, or else the
/// quickest drop that the rules have.
fn input_towards(landing: &Landing, rules: Rules) -> Input {
    landing.first_move.unwrap_or(match rules {
        Rules::Modern => Input { hard_drop: true, ..Input::WAIT },
        Rules::Classic => Input::SOFT_DROP,
    })
}

/// Returns the input towards the falling piece's best landing, or a hold if that would bring a
/// piece with a far better one.
fn greedy_input(state: &State, piece: Piece) -> Input {
    let well = state.stack.well();
    let rules = state.level().rules;
    let Some((rating, landing)) = best_landing(piece, rules, well) else { return Input::WAIT };
    if let Some(other) = state.piece_after_hold().map(|kind| Piece::entering(kind, rules))
        && other.fits(well)
        && let Some((other_rating, _)) = best_landing(other, rules, well)
        && other_rating > rating + HOLD_MARGIN
    {
        return HOLD;
    }
    input_towards(&landing, rules)
}

/// Returns the highest rating that a piece can get without a tuck, with that landing.
///
/// Of equals it takes the nearest, so that the player never wavers between two.
fn best_landing(piece: Piece, rules: Rules, well: &Well) -> Option<(i32, Landing)> {
    let farthest_first = landings(piece, rules, well, Moves::StraightDrop).into_iter().rev();
    farthest_first
        .map(|landing| (rate(landing.piece, well), landing))
        .max_by_key(|&(rating, _)| rating)
}
