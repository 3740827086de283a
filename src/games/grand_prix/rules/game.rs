//! The rules, as the engine calls them.

use super::{
    attempt::Attempt, input::Input, level::Level, rule_set::RuleSet, state::State, step::Event,
};
use crate::{
    engine::{
        Game, GameOver, GameResult, Outcome, Problem, Setup, Unplayable,
        wording::format_milliseconds,
    },
    language::Message,
};

/// The racing game.
pub(crate) struct GrandPrix;

impl Game for GrandPrix {
    const ID: &'static str = "grand-prix";
    const RULES_VERSION: u32 = 1;

    type Level = Level;
    type State = State;
    type Input = Input;
    type Event = Event;
    type Refusal = GameOver;

    fn check(level: &Level) -> Vec<Problem> {
        level.survey().problems
    }

    fn start(level: &Level, _: Setup) -> Result<State, Unplayable> {
        State::new(level)
    }

    fn step(state: &mut State, input: Input) -> Result<Vec<Event>, GameOver> {
        state.step(input)
    }

    fn is_over(state: &State) -> bool {
        state.is_over()
    }

    /// Ranks a race by the first car's best lap. The score is the number of laps that it completed.
    /// Under the modern rules, a race with no timed lap does not rank.
    fn outcome(state: &State) -> Outcome {
        let player = &state.cars[0];
        let laps = player.timing.laps.len();
        let mut figures = Vec::new();
        for (index, car) in state.cars.iter().enumerate() {
            let attempt = Attempt { entry: car.entry, laps: car.timing.laps.clone() };
            figures.extend(attempt.figures(index));
        }
        let is_modern = state.track.rules == RuleSet::Modern;
        match player.timing.best_lap() {
            Some(best) => figures.push((Outcome::TIME.into(), best.into())),
            None if is_modern => figures.push((Outcome::UNTIMED.into(), 1)),
            None => {}
        }
        Outcome {
            score: laps as i64,
            result: GameResult::between_rivals(state.is_over(), state.winner()),
            summary: summary(state),
            figures: figures.into_iter().collect(),
            ..Outcome::default()
        }
    }

    fn pinned_figures(state: &State) -> Vec<(&'static str, i64)> {
        let timing = &state.cars[0].timing;
        vec![
            ("laps", timing.laps.len() as i64),
            ("best lap in ms", timing.best_lap().unwrap_or(0).into()),
            ("penalties in ms", timing.penalty.into()),
        ]
    }

    /// Returns whether the cars are at the same positions in both states.
    fn plays_alike(a: &State, b: &State) -> bool {
        a.cars.iter().map(|car| car.at).eq(b.cars.iter().map(|car| car.at))
    }
}

/// Returns how the first car's race has gone, with its set-up.
fn summary(state: &State) -> Message {
    let player = &state.cars[0];
    let laps = player.timing.laps.len();
    let chassis = player.entry.chassis.keyword();
    let tyres = player.entry.tyres.keyword();
    let downforce = player.entry.downforce.keyword();
    let Some(total) = state.total_time(0) else {
        return message!("grand-prix-stored-left", lap = laps + 1, chassis, tyres, downforce);
    };
    let time = Message::worded_by(move || format_milliseconds(total));
    match state.track.rules {
        RuleSet::Classic => message!("grand-prix-stored-total", time, chassis, tyres, downforce),
        RuleSet::Modern => {
            message!("grand-prix-stored-laps", time, laps, chassis, tyres, downforce)
        }
    }
}
