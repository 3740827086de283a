//! Tracks and races that the tests of the rules and of the bot share.

use std::{fmt::Debug, ops::RangeBounds};

use super::{
    Controls, Entry, Event, Grid, Input, Knot, Level, Offence, RuleSet, State, units::TICK,
};
use crate::engine::{Rng, vector};

/// Full throttle, straight ahead.
pub(crate) const FLAT_OUT: Controls = Controls { throttle: 100, brake: 0, steer: 0 };
/// The most steps that [`hold`] waits for its condition.
const MOST_STEPS_HELD: u32 = 4000;

/// Returns a track through some points, 16 m wide.
pub(crate) fn level(points: &[(f32, f32)]) -> Level {
    let knots = points.iter().map(|&(x, y)| Knot { at: vector(x, y), width: 16.0 });
    Level::from_knots("", knots.collect())
}

/// Returns a track of two 4 km straights, which starts near the beginning of one.
pub(crate) fn runway() -> Level {
    let points = [
        (100.0, 0.0),
        (300.0, 0.0),
        (3800.0, 0.0),
        (4000.0, 0.0),
        (4100.0, 100.0),
        (4000.0, 200.0),
        (3800.0, 200.0),
        (100.0, 200.0),
        (-100.0, 200.0),
        (-200.0, 100.0),
        (-100.0, 0.0),
    ];
    Level { laps: 1, marks: [1.0, 3.0, 7.0], ..level(&points) }
}

/// Returns a level under the modern rules.
pub(crate) fn modern(level: Level) -> Level {
    Level { rules: RuleSet::Modern, ..level }
}

/// Returns a figure of eight with no bridge. It crosses itself at (200, 150), in the middle of its
/// first and third spans.
pub(crate) fn eight() -> Level {
    level(&[(0.0, 0.0), (400.0, 300.0), (400.0, 0.0), (0.0, 300.0)])
}

/// Returns that figure of eight, with its third span on a bridge over its first.
pub(crate) fn bridged_eight() -> Level {
    Level { bridges: vec![2.5], ..eight() }
}

/// Returns a thin track of two hairpins, whose legs are `bulge` metres apart in the middle.
pub(crate) fn needle(width: f32, bulge: f32) -> Level {
    let points = [vector(0.0, 0.0), vector(400.0, 0.0), vector(200.0, bulge)];
    Level::from_knots("", points.map(|at| Knot { at, width }).into())
}

/// Returns a track of as many knots as it may have, scattered over a square of `side` metres.
pub(crate) fn tangle(side: f32) -> Level {
    let mut rng = Rng::new(1);
    let mut coordinate = || rng.below(1000) as f32 / 1000.0 * side;
    level(&(0..Level::MOST_KNOTS).map(|_| (coordinate(), coordinate())).collect::<Vec<_>>())
}

/// Returns a grid with one car.
pub(crate) fn alone(entry: Entry) -> Grid {
    Grid { first: entry, ..Grid::default() }
}

/// Returns a race at the moment when the lights go out.
pub(crate) fn started(level: &Level, grid: Grid) -> State {
    let mut state = State::new(level).unwrap();
    while state.lights().is_some() {
        state.step(Input { grid: Some(grid), ..Input::WAIT }).unwrap();
    }
    state
}

/// What happened while some controls were held.
pub(crate) struct Held {
    pub seconds: f32,
    /// Each penalised car, with its offence.
    pub penalties: Vec<(usize, Offence)>,
}

/// Holds the controls until a condition is met.
pub(crate) fn hold(state: &mut State, cars: [Controls; 2], until: impl Fn(&State) -> bool) -> Held {
    let start = state.ticks;
    let mut penalties = Vec::new();
    while !until(state) {
        assert!(state.ticks < start + MOST_STEPS_HELD, "the condition was never met");
        for event in state.step(Input { cars, grid: None }).unwrap() {
            if let Event::Penalty { car, offence } = event {
                penalties.push((car, offence));
            }
        }
    }
    Held { seconds: (state.ticks - start) as f32 * TICK, penalties }
}

/// Asserts that a value lies in a range. `what` names it in the message.
#[track_caller]
pub(crate) fn assert_in<T: PartialOrd + Debug>(
    value: T,
    range: impl RangeBounds<T> + Debug,
    what: &str,
) {
    assert!(range.contains(&value), "{what}: {value:?} is not in {range:?}");
}
