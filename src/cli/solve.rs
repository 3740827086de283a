//! What the `solve` command says about each game.

use clap::{Args, ValueEnum, builder::PossibleValue};
use serde_json::{Value, json};

use super::Failure;
use crate::{
    engine::{
        Game, Job,
        wording::{counted, stopwatch},
    },
    formats::Notation,
    games::{
        blocks::rules::Blocks,
        chess::rules::Chess,
        contagion::rules::Contagion,
        exorcism::{
            analysis::{Budget, Prospects, Solution},
            rules::{Exorcism, State},
        },
        four::{analysis::Solver, rules::Four},
        grand_prix::{
            analysis::{Line, Plan},
            rules::{Downforce, GrandPrix, KMH, Tyres},
        },
        quarantine::rules::Quarantine,
        starfall::rules::Starfall,
    },
};

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Grand Prix")]
pub(super) struct CarOptions {
    /// The tyres [default: soft]
    #[arg(long, ignore_case = true)]
    pub tyres: Option<Tyres>,
    /// The downforce [default: the quickest for the track]
    #[arg(long, ignore_case = true)]
    pub downforce: Option<Downforce>,
}

impl ValueEnum for Tyres {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(["soft", "medium", "hard"][*self as usize].into())
    }
}

impl ValueEnum for Downforce {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(["low", "medium", "high"][*self as usize].into())
    }
}

pub(super) struct Verdict {
    pub is_solved: bool,
    pub text: String,
    pub json: Value,
}

pub(super) trait Solvable: Game {
    /// Refuses what this game would ignore: a car's set-up, or moves to play first.
    fn check_options(car: CarOptions, _has_moves: bool) -> Result<(), Failure> {
        if car.tyres.is_some() || car.downforce.is_some() {
            let game = Self::ID;
            return Err(Failure::Unusable(format!(
                "--tyres and --downforce are for grand-prix, and this is a level of {game}"
            )));
        }
        Ok(())
    }

    /// None for a game that has no solver.
    fn verdict(_state: &Self::State, _car: CarOptions, _job: &Job) -> Option<Verdict> {
        None
    }
}

impl Solvable for Chess {}
impl Solvable for Blocks {}
impl Solvable for Starfall {}
impl Solvable for Quarantine {}
impl Solvable for Contagion {}

impl Solvable for GrandPrix {
    fn check_options(_: CarOptions, has_moves: bool) -> Result<(), Failure> {
        if has_moves {
            return Err(Failure::Unusable(
                "an ideal lap takes no --after; set the car up with --tyres and --downforce".into(),
            ));
        }
        Ok(())
    }

    fn verdict(
        state: &crate::games::grand_prix::rules::State,
        car: CarOptions,
        _: &Job,
    ) -> Option<Verdict> {
        let plan = Plan::best(&state.track, &Line::of(&state.track), car.tyres, car.downforce);
        let rounded = |number: f32| (f64::from(number) * 1000.0).round() / 1000.0;
        let [tyres, downforce] =
            [format!("{:?}", plan.entry.tyres), format!("{:?}", plan.entry.downforce)]
                .map(|name| name.to_lowercase());
        let (time, top) = (
            stopwatch((plan.seconds() * 1000.0).round() as u32),
            (plan.top_speed() * KMH).round() as u32,
        );
        let json = json!({
            "result": "solved", "lap_seconds": rounded(plan.seconds()), "sector_seconds": plan.sector_seconds.map(rounded),
            "tyres": tyres, "downforce": downforce, "top_speed_kmh": top, "length_m": state.track.length.round() as u32,
        });
        Some(Verdict {
            is_solved: true,
            text: format!(
                "The ideal lap is {time}, on {tyres} tyres with {downforce} downforce, and reaches {top} km/h"
            ),
            json,
        })
    }
}

/// Enough for any position of 7 × 6, the empty board included.
const MOST_NODES: u64 = 2_000_000_000;
/// A larger board is seldom solved at all, so it is given up sooner.
const MOST_NODES_IF_LARGE: u64 = 100_000_000;
const TABLE_MEGABYTES: usize = 128;

impl Solvable for Four {
    fn verdict(
        state: &crate::games::four::rules::State,
        _: CarOptions,
        job: &Job,
    ) -> Option<Verdict> {
        let budget = if state.board().room_left() <= 42 { MOST_NODES } else { MOST_NODES_IF_LARGE };
        let gives_up = |nodes| nodes > budget || job.is_cancelled();
        let mut solver = Solver::new(TABLE_MEGABYTES, &gives_up);
        let (score, nodes) = (solver.score(state), solver.nodes);
        let best = score.and_then(|_| solver.best(state)?.1).map(|column| column.0 + 1);
        let text = match (score, best) {
            (Some(score), Some(best)) => {
                format!("{} (score {score}). Column {best} is best", state.forecast(score))
            }
            (Some(score), None) => format!("{} (score {score})", state.forecast(score)),
            (None, _) if state.players() > 2 => "A game of three players has no exact value".into(),
            (None, _) => format!(
                "It is not known who wins: the search used up its budget of {}",
                counted(budget as usize, "position")
            ),
        };
        let result = if score.is_some() { "solved" } else { "unknown" };
        let json = json!({"result": result, "score": score, "best": best, "nodes": nodes, "message": text});
        Some(Verdict { is_solved: score.is_some(), text, json })
    }
}

impl Solvable for Exorcism {
    fn verdict(state: &State, _: CarOptions, job: &Job) -> Option<Verdict> {
        let round = state.round();
        let (result, text) = match state.solve_within(Budget::FULL.until(job)) {
            Solution::Solved { inputs, optimal } => {
                let (steps, moves) = (counted(inputs.len(), "step"), Self::write_inputs(&inputs));
                let doubt = if optimal { "" } else { "; a shorter way may exist" };
                return Some(Verdict {
                    is_solved: true,
                    // The first line is a comment, so that the whole is a moves file.
                    text: format!("# Round {round} can be won in {steps}{doubt}\n{moves}"),
                    json: json!({"result": "solved", "steps": inputs.len(), "optimal": optimal, "moves": moves}),
                });
            }
            Solution::Impossible if state.is_over() => ("impossible", "The game is over".into()),
            Solution::Impossible => {
                let is_start = (round, state.steps()) == (1, 0);
                let cause = is_start
                    .then(|| Prospects::of(state, Budget::QUICK).why_unwinnable())
                    .flatten();
                let cause = cause.as_deref().unwrap_or(Solution::NO_WAY);
                ("impossible", format!("Round {round} cannot be won: {cause}"))
            }
            Solution::Unknown => (
                "unknown",
                format!(
                    "It is not known whether round {round} can be won: the search used up its budget of {}",
                    Budget::FULL
                ),
            ),
        };
        Some(Verdict {
            is_solved: false,
            text,
            json: json!({"result": result, "steps": null, "optimal": false, "moves": null}),
        })
    }
}
