//! Noticing that the earlier rounds have left one that cannot be won.
//!
//! A pack has no hints, so a player could otherwise look for a win for ever.

use egui::Context;

use super::clock::round_start;
use crate::{
    games::exorcism::{
        analysis::{Budget, Solution},
        rules::{Exorcism, Input},
    },
    ui::{background::Background, playtest::Playtest},
};

/// The watch for a round that could not be won even from its start.
#[derive(Default)]
pub(crate) struct DeadEnd {
    /// Whether the round that follows some inputs is proved to have no win.
    proofs: Background<Vec<Input>, bool>,
    is_reached: bool,
}

impl DeadEnd {
    /// Has each new round solved. The level must stay the same, as it does in a pack.
    pub fn refresh(&mut self, ctx: &Context, playtest: &Playtest<Exorcism>) {
        let state = playtest.state();
        // Several players may win together what the solver, which moves one, cannot.
        if state.round() == 1 || state.is_won() || state.players().len() > 1 {
            self.is_reached = false;
            return;
        }
        let timeline = playtest.timeline();
        let earlier = timeline.inputs()[..round_start(playtest)].to_vec();
        self.proofs.request_with(ctx, &earlier, || {
            let start = timeline.state_at(earlier.len());
            move |_, job| Some(start.solve_within(Budget::QUICK.until(job)) == Solution::Impossible)
        });
        self.is_reached = self.proofs.answer(&earlier) == Some(&true);
    }

    /// Returns whether the present round is known to have had no win from its start.
    pub fn is_reached(&self) -> bool {
        self.is_reached
    }
}
