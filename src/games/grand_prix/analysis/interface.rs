//! The bot and the ideal lap, as the commands and the window ask for them.

use std::sync::Arc;

use serde_json::json;
use strum::VariantArray;

use super::{Bot, CarChoice, IdealLap, Line};
use crate::{
    analysis::{
        self, Analysis, AnySolver, Assessment, BotSetup, CommandLineOption, DifficultyMeter,
        FromOptions, OptionValues, Simulation, Solvable, StepLimit, Target, ValueRule, Verdict,
        played_by,
    },
    engine::{Job, Medal, wording::format_milliseconds},
    games::grand_prix::rules::{
        Controls, Downforce, GrandPrix, Grid, Input, KMH, Level, State, Tyres,
    },
    language::Phrase,
};

/// The most steps for which the bot drives in a demonstration, which is 90 seconds.
const DEMONSTRATED_STEPS: usize = 5400;
/// The most laps in which a bot tries to show that a medal can be won.
const LAPS_TRIED: u32 = 3;
/// The name of the option that chooses the tyres.
const TYRES_OPTION: &str = "tyres";
/// The name of the option that chooses the downforce.
const DOWNFORCE_OPTION: &str = "downforce";

/// How a bot races.
#[derive(Default)]
pub(crate) struct BotOptions {
    /// The car that the first player's bot races in, if the race has not begun. With `None`, it
    /// keeps the car that is already on the starting grid.
    pub car: Option<CarChoice>,
}

impl FromOptions for BotOptions {
    fn options() -> Vec<CommandLineOption> {
        CarChoice::options()
    }

    fn from_options(values: &OptionValues) -> Self {
        Self { car: Some(CarChoice::from_options(values)) }
    }
}

impl Analysis for GrandPrix {
    type BotOptions = BotOptions;

    const STEP_LIMIT: StepLimit = StepLimit {
        steps: 10 * StepLimit::REAL_TIME.steps,
        applies: phrase!("grand-prix-limit-race"),
    };
    const SOLVER: Option<AnySolver<Self>> = Some(AnySolver::OF_GAME);
    const SIMULATION: Option<Simulation<Self>> = Some(Simulation::OF_GAME);
    const DIFFICULTY_METER: Option<DifficultyMeter<Self>> =
        Some(DifficultyMeter::simulated(phrase!("grand-prix-title")));

    fn bot(start: &State, setup: &BotSetup<BotOptions>) -> analysis::Bot<Self> {
        let seat = setup.seat;
        let line = Arc::new(Line::new(&start.track));
        let mut grid = None;
        if let Some(car) = setup.options.car
            && seat == 0
            && start.ticks == 0
        {
            grid = Some(Grid { first: car.plan(&start.track, &line).entry, ..Grid::default() });
        }
        let mut bot = Bot::new(line);
        Box::new(move |state| {
            let mut cars = [Controls::NONE; 2];
            cars[seat] = bot.choose(state, seat);
            Input { cars, grid: grid.take() }
        })
    }

    fn demonstration(start: &State, _: &Job) -> Vec<Input> {
        played_by::<Self>(start, DEMONSTRATED_STEPS, Self::bot(start, &BotSetup::default()))
    }

    fn target(level: &Level) -> Target {
        Target::of_goal(message!("grand-prix-count-laps", laps = level.laps))
    }

    /// A medal takes only one good lap, so a long race is cut short.
    fn look_for_win(level: &Level, _: &State, job: &Job) -> Option<Assessment> {
        let short_race = Level { laps: level.laps.min(LAPS_TRIED), ..level.clone() };
        (Simulation::<Self>::OF_GAME.look_for_win)(&short_race, job)
    }
}

impl FromOptions for CarChoice {
    fn options() -> Vec<CommandLineOption> {
        let tyres = CommandLineOption::new(
            TYRES_OPTION,
            tr!("grand-prix-option-value-tyres"),
            tr!("grand-prix-option-tyres"),
            ValueRule::OneOf(Tyres::VARIANTS.iter().copied().map(Tyres::keyword).collect()),
        );
        let downforce = CommandLineOption::new(
            DOWNFORCE_OPTION,
            tr!("grand-prix-option-value-downforce"),
            tr!("grand-prix-option-downforce"),
            ValueRule::OneOf(Downforce::VARIANTS.iter().copied().map(Downforce::keyword).collect()),
        );
        [tyres, downforce].map(|option| option.under_heading(tr!("grand-prix-title"))).into()
    }

    fn from_options(values: &OptionValues) -> Self {
        Self::Quickest {
            tyres: values.choice(TYRES_OPTION, Tyres::VARIANTS, Tyres::keyword),
            downforce: values.choice(DOWNFORCE_OPTION, Downforce::VARIANTS, Downforce::keyword),
        }
    }
}

impl Solvable for GrandPrix {
    type Query = CarChoice;
    type Solution = IdealLap;

    const FINDS: Phrase = phrase!("grand-prix-finds");
    const REFUSES_MOVES: Option<Phrase> = Some(phrase!("grand-prix-refuses-moves"));

    fn solve(state: &State, car: &CarChoice, _: &Job) -> IdealLap {
        IdealLap::new(&state.track, *car)
    }

    fn verdict(state: &State, lap: &IdealLap) -> Verdict {
        let plan = &lap.plan;
        let medals = lap.medals(state.laps);
        let medal_seconds = |medal| f64::from(medals.milliseconds(medal)) / 1000.0;
        let to_millisecond = |seconds: f32| (f64::from(seconds) * 1000.0).round() / 1000.0;
        let tyres = plan.entry.tyres.keyword();
        let downforce = plan.entry.downforce.keyword();
        let time = format_milliseconds((plan.seconds() * 1000.0).round() as u32);
        let top_speed = (plan.top_speed() * KMH).round() as u32;
        let json = json!({
            "result": "solved",
            "lap_seconds": to_millisecond(plan.seconds()),
            "sector_seconds": plan.sector_seconds.map(to_millisecond),
            "medal_seconds": {
                "gold": medal_seconds(Medal::Gold),
                "silver": medal_seconds(Medal::Silver),
                "bronze": medal_seconds(Medal::Bronze),
            },
            "tyres": tyres,
            "downforce": downforce,
            "top_speed_kmh": top_speed,
            "length_m": state.track.length.round() as u32,
        });
        let text = tr!(
            "grand-prix-ideal-lap",
            time,
            tyres = plan.entry.tyres.label(),
            downforce = plan.entry.downforce.label(),
            top_speed,
            medals = medals.list()
        );
        Verdict { is_solved: true, text, json }
    }
}
