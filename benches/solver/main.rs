//! The solver against a plain search, the engine's steps, and the analysis of a whole game.

#![allow(clippy::unwrap_used, reason = "a broken benchmark should panic")]

#[path = "../common/mod.rs"]
mod common;
mod whole_game;

use std::{
    process::{Command, ExitCode, Stdio},
    time::Instant,
};

use common::{Targets, measure};
use ghostwright::{Action, Direction, Input, Level, Solution, State, bench::exorcism::bench};

/// The allocator, which also counts the bytes in use.
#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

/// One step in each direction, in the order of `Direction`.
const OFFSETS: [(i32, i32); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

/// Breadth-first search over (tape phase, cell, facing) in flat arrays, for a first round.
fn plain_search(level: &Level) -> Option<usize> {
    let tape = bench::first_tape(level);
    let (width, height) = bench::size(level);
    let stride = width + 2;
    let index = |x: i32, y: i32| ((y + 1) * stride + x + 1) as usize;
    let mut free = vec![false; (stride * (height + 2)) as usize];
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        free[index(x, y)] = bench::is_free(level, x, y);
    }
    let ahead = |cell: usize, way: usize| {
        cell.wrapping_add_signed((OFFSETS[way].1 * stride + OFFSETS[way].0) as isize)
    };
    let ray = |from: usize, way: usize| {
        std::iter::successors(Some(ahead(from, way)), move |&cell| Some(ahead(cell, way)))
            .take_while(|&cell| free[cell])
    };
    // For each phase and cell: bits 0 to 3 are facings seen, and bit 4 is a beam.
    let mut marks = vec![0u8; tape.len() * free.len()];
    for (phase, (pose, _)) in tape.iter().enumerate().filter(|(_, (_, fires))| *fires) {
        for cell in ray(index(pose.at.x, pose.at.y), pose.facing as usize) {
            marks[phase * free.len() + cell] |= 16;
        }
    }
    let start = State::new(level).unwrap().players().next()?.pose;
    let mut frontier = vec![(index(start.at.x, start.at.y), start.facing as usize)];
    for step in 0.. {
        let ghost = tape[step % tape.len()].0.at;
        let mut aims = vec![0u8; free.len()];
        for way in 0..4 {
            for cell in ray(index(ghost.x, ghost.y), way) {
                aims[cell] |= 1 << ((way + 2) % 4);
            }
        }
        let marks = &mut marks[(step + 1) % tape.len() * free.len()..];
        let mut next = Vec::new();
        for (cell, facing) in frontier {
            if aims[cell] >> facing & 1 == 1 {
                return Some(step + 1);
            }
            let moves = (0..4)
                .map(|way| (Some(ahead(cell, way)).filter(|&to| free[to]).unwrap_or(cell), way));
            for (cell, facing) in moves.chain([(cell, facing)]) {
                if marks[cell] & (16 | 1 << facing) == 0 {
                    marks[cell] |= 1 << facing;
                    next.push((cell, facing));
                }
            }
        }
        frontier = Some(next).filter(|next| !next.is_empty())?;
    }
    None
}

/// Returns the steps of our solver's answer, if that is proved shortest.
fn solve(level: &Level) -> Option<usize> {
    match State::new(level).unwrap().solve() {
        Solution::Solved { inputs, optimal: true, .. } => Some(inputs.len()),
        _ => None,
    }
}

/// Runs some work once, prints its answer and its time, and compares its peak heap with the limit.
fn compare_memory(targets: &mut Targets, name: &str, work: impl FnOnce() -> String) {
    let before = HEAP.current_usage();
    let start = Instant::now();
    HEAP.reset_peak_usage();
    println!("{name}: {}, in {:.2} s", work(), start.elapsed().as_secs_f64());
    let peak = (HEAP.peak_usage() - before) as f64 / 1e6;
    targets.compare(&format!("{name} against its limit, MB"), Some(peak), Some(256.0), 1.0);
}

/// Nanoseconds a step, for a player who paces and fires beside a ghost that does the same.
fn step_cost(criterion: &mut criterion::Criterion, side: i32, steps_before: usize) -> Option<f64> {
    const STEPS: usize = 100_000;
    let mut state = State::new(&bench::noisy_level(side, 0, "right 2, fire")).unwrap();
    let pace =
        [Action::Move(Direction::Left), Action::Fire, Action::Move(Direction::Right), Action::Wait];
    let play = |state: &mut State, steps| {
        for &action in pace.iter().cycle().take(steps) {
            state.step(Input::new(0, action)).unwrap();
        }
    };
    play(&mut state, steps_before);
    let name = format!("steps in {side} x {side} after {steps_before}");
    measure(criterion, &name, || play(&mut state.clone(), STEPS)).map(|ms| ms * 1e6 / STEPS as f64)
}

/// Nanoseconds a round, in a game of some rounds that are each won by the first shot.
fn round_cost(criterion: &mut criterion::Criterion, rounds: usize) -> Option<f64> {
    let start = State::new(&bench::duel()).unwrap();
    let play = || {
        let mut state = start.clone();
        for _ in 0..rounds {
            state.step(Input::new(0, Action::Fire)).unwrap();
        }
        assert_eq!(state.score(), rounds);
    };
    measure(criterion, &format!("{rounds} rounds"), play).map(|ms| ms * 1e6 / rounds as f64)
}

fn main() -> ExitCode {
    let mut criterion = common::criterion();
    let mut targets = Targets::default();
    for (name, text, steps, target) in [
        ("caves-256", include_str!("../workloads/caves-256.ron"), 497, 100.0),
        ("maze-127", include_str!("../workloads/maze-127.ron"), 2636, 20.0),
    ] {
        let level = Level::from_ron(text).unwrap();
        assert_eq!([solve(&level), plain_search(&level)], [Some(steps); 2]);
        let baseline =
            measure(&mut criterion, &format!("{name} baseline"), || plain_search(&level));
        targets.compare(
            &format!("{name}, ms"),
            measure(&mut criterion, name, || solve(&level)),
            baseline,
            target,
        );
    }

    let mut run = Command::new(env!("CARGO_BIN_EXE_ghostwright"));
    run.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/workloads"));
    run.args(["run", "crowd-64.ron", "crowd-64.moves"]).stdout(Stdio::null());
    let steps = bench::Game::played(
        &Level::from_ron(include_str!("../workloads/crowd-64.ron")).unwrap(),
        include_str!("../workloads/crowd-64.moves"),
    )
    .steps();
    let ours = measure(&mut criterion, "run crowd-64", || assert!(run.status().unwrap().success()));
    targets.compare(
        "run against 3 million steps a second, ms",
        ours,
        Some(steps as f64 / 3000.0),
        1.0,
    );
    let small = step_cost(&mut criterion, 16, 0);
    targets.compare(
        "a step in a huge room against a small one, ns",
        step_cost(&mut criterion, 1024, 0),
        small,
        0.7,
    );
    targets.compare(
        "a late step against an early one, ns",
        step_cost(&mut criterion, 16, 4_000_000),
        small,
        0.7,
    );
    let few_rounds = round_cost(&mut criterion, 500);
    let many_rounds = round_cost(&mut criterion, 50_000);
    targets.compare("a round of 50,000 against one of 500, ns", many_rounds, few_rounds, 0.7);

    whole_game::compare_times(&mut criterion, &mut targets);

    // What follows is not timed, so it is left out when a filter picks some timings.
    if ours.and(small).is_some() {
        for (name, level) in bench::largest_levels() {
            let steps = || solve(&level).map_or("no win".into(), |steps| format!("{steps} steps"));
            compare_memory(&mut targets, name, steps);
        }
        whole_game::compare_large_rooms(&mut targets);
        whole_game::check_built_in_levels();
    }
    targets.report()
}
