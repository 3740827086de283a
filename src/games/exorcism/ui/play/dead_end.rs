//! Noticing a *dead end*: a round that cannot be won even from its start, because of how the
//! earlier rounds were played.
//!
//! A pack has no hints, so a player could otherwise look for a win for ever.

use egui::Context;
use serde::{Deserialize, Serialize};

use super::clock::round_start;
use crate::{
    engine::Job,
    games::exorcism::{
        analysis::{Budget, Solution},
        rules::{Exorcism, Input},
    },
    ui::{
        background::Background,
        playtest::Playtest,
        questions::{GameSoFar, Question},
    },
};

/// The question, for the solver in the background, whether a round is proved to have no win.
#[derive(Serialize, Deserialize)]
pub(crate) struct HasNoWin;

impl Question for HasNoWin {
    type Game = Exorcism;
    type Answer = bool;

    const NAME: &'static str = "exorcism: has no win";

    fn answer(&self, so_far: &GameSoFar<Exorcism>, job: &Job) -> bool {
        so_far.state.solve_within(Budget::QUICK.until(job)) == Solution::Impossible
    }
}

/// The watch for a round that could not be won even from its start.
#[derive(Default)]
pub(crate) struct DeadEnd {
    /// The solver's answers, each keyed by the inputs of the rounds before. True means no win.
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
        self.proofs.ask(ctx, &earlier, || (HasNoWin, GameSoFar::of(timeline, earlier.len())));
        self.is_reached = self.proofs.answer(&earlier) == Some(&true);
    }

    /// Returns whether the present round is known to have had no win from its start.
    pub fn is_reached(&self) -> bool {
        self.is_reached
    }
}
