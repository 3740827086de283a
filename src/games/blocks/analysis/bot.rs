//! A player that presses a key every few steps. It solves a puzzle, and otherwise keeps the stack tidy.

use super::{
    puzzle::{Placement, solve},
    reach::{Landing, landings},
};
use crate::games::blocks::rules::{
    Input, Piece, Rules, State, WIDTH,
    well::{FULL_ROW, Well},
};

const STEPS_TO_A_PRESS: u32 = 4;

/// How good a well is once a piece has landed in it, by the features that Pierre Dellacherie chose.
pub(super) fn merit(piece: Piece, well: &Well) -> i32 {
    let (cells, mut filled) = (piece.cells(), *well);
    cells.into_iter().for_each(|(x, y)| filled.0[y as usize] |= 1 << x);
    let lines = filled.rows().iter().filter(|&&row| row == FULL_ROW).count();
    let eroded = lines * cells.iter().filter(|&&(_, y)| filled.0[y as usize] == FULL_ROW).count();

    let (mut edges, mut holes, mut shafts) = (0, 0, 0);
    let (mut above, mut cover, mut depths) = (0u16, 0u16, [0; WIDTH as usize]);
    for &row in filled.rows().iter().rev().filter(|&&row| row != FULL_ROW) {
        let walled = row << 1 | 1 | 1 << (WIDTH + 1);
        // An empty row has two edges too, and those are not counted.
        edges += ((walled ^ walled >> 1) & (FULL_ROW << 1 | 1)).count_ones() as i32 - 2
            + (row ^ above).count_ones() as i32;
        holes += (cover & !row).count_ones() as i32;
        let narrow = !row & walled & walled >> 2;
        for (x, depth) in depths.iter_mut().enumerate() {
            *depth = if narrow >> x & 1 == 1 { *depth + 1 } else { 0 };
            shafts += *depth;
        }
        (above, cover) = (row, cover | row);
    }
    edges += (above ^ FULL_ROW).count_ones() as i32;
    4 * (eroded as i32 - edges - 4 * holes - shafts) - cells.iter().map(|&(_, y)| y).sum::<i32>()
}

#[derive(Default)]
pub(crate) struct Bot {
    /// For a puzzle: the pieces that will have been placed at its end, and its placements from the last.
    plan: Option<(u32, Vec<Placement>)>,
    has_searched: bool,
    pressed: Input,
}

impl Bot {
    pub fn choose(&mut self, state: &State) -> Input {
        let Some(piece) = state.piece() else {
            self.pressed = Input::WAIT;
            return Input::WAIT;
        };
        if !state.ticks.is_multiple_of(STEPS_TO_A_PRESS) {
            return Input { soft: self.pressed.soft, ..Input::WAIT };
        }
        if !self.has_searched
            && let Some(answer) = solve(state)
        {
            self.has_searched = true;
            self.plan = answer.ok().map(|plan| (state.tally.pieces + plan.len() as u32, plan));
        }
        let planned = self.follow_plan(state, piece);
        let input = planned.unwrap_or_else(|| tidiest(state, piece));
        // A piece on its way to a tuck is lowered a row at a time.
        self.pressed = if planned.is_some() { Input::WAIT } else { input };
        input
    }

    fn follow_plan(&mut self, state: &State, piece: Piece) -> Option<Input> {
        let (end, plan) = self.plan.as_mut()?;
        let Placement { holds, footprint } =
            plan.get_mut(end.checked_sub(state.tally.pieces + 1)? as usize)?;
        if std::mem::take(holds) {
            return Some(Input { hold: true, ..Input::WAIT });
        }
        let rules = state.level().rules;
        let mut reachable = [false, true]
            .into_iter()
            .flat_map(|tucks| landings(piece, rules, &state.stack.well, tucks));
        reachable
            .find(|landing| landing.footprint == *footprint)
            .map(|landing| towards(&landing, rules))
    }
}

fn towards(landing: &Landing, rules: Rules) -> Input {
    landing.first_move.unwrap_or(Input {
        drop: rules == Rules::Modern,
        soft: rules == Rules::Classic,
        ..Input::WAIT
    })
}

fn tidiest(state: &State, piece: Piece) -> Input {
    let (well, rules) = (&state.stack.well, state.level().rules);
    let best = |piece: Piece| {
        let rated = landings(piece, rules, well, false)
            .into_iter()
            .map(|landing| (merit(landing.piece, well), landing));
        // Of equals the nearest, so that it never wavers between two.
        rated.rev().max_by_key(|&(merit, _)| merit)
    };
    let other = state
        .alternative()
        .map(|kind| Piece::entering(kind, rules))
        .filter(|&other| well.fits(other));
    match (best(piece), other.and_then(best)) {
        (Some((own, _)), Some((other, _))) if other > own + 8 => {
            Input { hold: true, ..Input::WAIT }
        }
        (own, _) => own.map_or(Input::WAIT, |(_, landing)| towards(&landing, rules)),
    }
}
