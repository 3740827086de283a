//! The interface to a game's bots and solvers, which the commands and the window share. Pure.

use crate::engine::{Game, Job};

/// A game's bots and solvers.
pub(crate) trait Analysis: Game {
    /// Returns the inputs of a short game that shows a level off.
    fn demonstration(start: &Self::State, job: &Job) -> Vec<Self::Input>;
}

/// The inputs of a bot that plays until the game ends, or for some steps.
pub(crate) fn played_by<G: Game>(
    start: &G::State,
    steps: usize,
    mut bot: impl FnMut(&G::State) -> G::Input,
) -> Vec<G::Input> {
    let mut state = start.clone();
    let play = |_| {
        let input = (!G::is_over(&state)).then(|| bot(&state))?;
        G::step(&mut state, input).ok().map(|_| input)
    };
    (0..steps).map_while(play).collect()
}
