//! Tests of the simulator, the bots and ghosts, and the races that they share.

mod driving;
mod skills;
mod tyres;

use std::sync::Arc;

use super::{Bot, Line};
use crate::{
    formats::{BuiltInLevels, FileText, LevelFormat},
    games::grand_prix::rules::{GrandPrix, Grid, Input, Level, State},
};

/// A race that bots drove to its end.
struct Race {
    state: State,
    inputs: Vec<Input>,
}

fn race(level: &Level, grid: Grid) -> Race {
    let mut state = State::new(level).unwrap();
    let line = Arc::new(Line::new(&state.track));
    let mut bots = [Bot::new(line.clone()), Bot::new(line)];
    let mut inputs = Vec::new();
    while !state.is_over() {
        assert!(state.ticks < 9000 * level.laps, "the race does not end");
        let input = Input {
            cars: [0, 1].map(|car| bots[car].choose(&state, car)),
            grid: (state.ticks == 0).then_some(grid),
        };
        state.step(input).unwrap();
        inputs.push(input);
    }
    Race { state, inputs }
}

fn built_in_levels() -> impl Iterator<Item = Level> {
    let read = |text: &&str| GrandPrix::read_level(&FileText::new(text).unwrap()).unwrap().level;
    GrandPrix::SHIPPED.iter().map(read)
}
