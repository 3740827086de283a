//! The bot and the ideal lap, as the commands and the window ask for them.

use std::sync::Arc;

use serde_json::json;
use strum::VariantArray;

use super::{Bot, Line, Plan};
use crate::{
    analysis::{
        self, Analysis, BotSetup, CommandLineOption, OptionValues, Solver, StepLimit, ValueRule,
        Verdict, played_by,
    },
    engine::{Job, wording::format_milliseconds},
    games::grand_prix::rules::{Controls, Downforce, GrandPrix, Grid, Input, KMH, State, Tyres},
};

/// The length of a demonstration, in steps.
const DEMONSTRATED_STEPS: usize = 5400;
/// The name of the option that chooses the tyres.
const TYRES_OPTION: &str = "tyres";
/// The name of the option that chooses the downforce.
const DOWNFORCE_OPTION: &str = "downforce";

impl Analysis for GrandPrix {
    const STEP_LIMIT: StepLimit =
        StepLimit { steps: 10 * StepLimit::REAL_TIME.steps, applies: "in a race" };
    const SOLVER: Option<Solver<Self>> = Some(Solver {
        finds: "a track's ideal lap",
        options: car_options,
        refuses_moves: Some(
            "an ideal lap takes no --after; set the car up with --tyres and --downforce",
        ),
        solve: ideal_lap,
    });

    fn bot_options() -> Vec<CommandLineOption> {
        car_options()
    }

    /// The first seat's bot also sets its car up, if the race has not begun.
    fn bot(start: &State, setup: &BotSetup) -> analysis::Bot<Self> {
        let line = Line::new(&start.track);
        let mut grid = None;
        if setup.seat == 0 && start.ticks == 0 {
            let first = best_plan(start, &line, &setup.options).entry;
            grid = Some(Grid { first, ..Grid::default() });
        }
        driver(line, setup.seat, grid)
    }

    fn demonstration(start: &State, _: &Job) -> Vec<Input> {
        played_by::<Self>(start, DEMONSTRATED_STEPS, driver(Line::new(&start.track), 0, None))
    }
}

/// Returns a bot that drives one car along a line, and sends the grid with its first input.
fn driver(line: Line, seat: usize, mut grid: Option<Grid>) -> analysis::Bot<GrandPrix> {
    let mut bot = Bot::new(Arc::new(line));
    Box::new(move |state| {
        let mut cars = [Controls::NONE; 2];
        cars[seat] = bot.choose(state, seat);
        Input { cars, grid: grid.take() }
    })
}

/// Returns the options that set a car up.
fn car_options() -> Vec<CommandLineOption> {
    let tyres = CommandLineOption::new(
        TYRES_OPTION,
        "TYRES",
        "The tyres [default: soft]",
        ValueRule::OneOf(Tyres::VARIANTS.iter().copied().map(Tyres::keyword).collect()),
    );
    let downforce = CommandLineOption::new(
        DOWNFORCE_OPTION,
        "DOWNFORCE",
        "The downforce [default: the quickest for the track]",
        ValueRule::OneOf(Downforce::VARIANTS.iter().copied().map(Downforce::keyword).collect()),
    );
    [tyres, downforce].map(|option| option.under_heading("Grand Prix")).into()
}

/// Returns the quickest lap of any car that the options allow.
fn best_plan(state: &State, line: &Line, options: &OptionValues) -> Plan {
    let tyres = options.choice(TYRES_OPTION, Tyres::VARIANTS, Tyres::keyword);
    let downforce = options.choice(DOWNFORCE_OPTION, Downforce::VARIANTS, Downforce::keyword);
    Plan::best(&state.track, line, tyres, downforce)
}

/// Finds the track's ideal lap.
fn ideal_lap(state: &State, options: &OptionValues, _: &Job) -> Verdict {
    let plan = best_plan(state, &Line::new(&state.track), options);
    let to_millisecond = |seconds: f32| (f64::from(seconds) * 1000.0).round() / 1000.0;
    let tyres = plan.entry.tyres.keyword();
    let downforce = plan.entry.downforce.keyword();
    let time = format_milliseconds((plan.seconds() * 1000.0).round() as u32);
    let top_speed = (plan.top_speed() * KMH).round() as u32;
    let json = json!({
        "result": "solved",
        "lap_seconds": to_millisecond(plan.seconds()),
        "sector_seconds": plan.sector_seconds.map(to_millisecond),
        "tyres": tyres,
        "downforce": downforce,
        "top_speed_kmh": top_speed,
        "length_m": state.track.length.round() as u32,
    });
    let text = format!(
        "The ideal lap is {time}, on {tyres} tyres with {downforce} downforce, and reaches \
         {top_speed} km/h"
    );
    Verdict { is_solved: true, text, json }
}
