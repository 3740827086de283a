//! Chess's perft and bots, and Four in a Row's solver and bots.
//!
//! `PONS_SETS` may name a folder with Pascal Pons' six test sets, which are not ours to ship.

#![allow(clippy::unwrap_used, reason = "a broken benchmark should panic")]

use std::{path::Path, process::ExitCode, time::Instant};

use ghostwright::bench::{chess, four};

/// Each set, the mean positions that Pons' final solver visits in it, and how many of its lines to take.
const SETS: [(&str, f64, usize); 6] = [
    ("Test_L3_R1", 51.28, 1000),
    ("Test_L2_R1", 449.6, 1000),
    ("Test_L2_R2", 39_900.0, 1000),
    ("Test_L1_R1", 3298.0, 1000),
    ("Test_L1_R2", 1_201_000.0, 1000),
    ("Test_L1_R3", 65_920_000.0, 20),
];
/// The games in each match between two strengths.
const GAMES: u64 = 48;
/// A game of Four in a Row, at each move of which the columns are valued.
const GAME: &str = "4444435233355557";
/// The discs on the board when the timing of those values begins.
const FIRST_SEARCHED: usize = 7;
/// Moves after which the solver needs some seconds.
const HARD_MOVES: &str = "444443";

/// Solves the test sets in a folder, and returns whether it visited no more positions than Pons' solver.
fn solver_meets_its_targets(folder: &Path) -> bool {
    let within = SETS.map(|(name, theirs, lines)| {
        let text = std::fs::read_to_string(folder.join(name)).unwrap();
        let start = Instant::now();
        let solve = |line: &str| {
            let (moves, expected) = line.trim().split_once(' ').unwrap();
            let (score, nodes) = four::bench::four_score(moves);
            assert_eq!(score, expected.parse().ok(), "{moves}");
            nodes
        };
        let mean = text.lines().step_by(1000 / lines).map(solve).sum::<u64>() as f64 / lines as f64;
        println!(
            "{name}: {lines} exact, mean {mean:.1} nodes against {theirs}, {:.3} ms each",
            start.elapsed().as_secs_f64() * 1e3 / lines as f64
        );
        mean <= theirs || lines < 1000
    });
    within.into_iter().all(|is_within| is_within)
}

/// Plays each chess bot against the one below it, and returns whether the stronger always won more.
fn chess_bots_are_in_order() -> bool {
    let mut is_in_order = true;
    // The strongest bots play fewer games, since each takes a minute.
    for (weaker, games) in [20, 20, 20, 6].into_iter().enumerate() {
        let [won, lost] = chess::bench::bots_match(weaker, games);
        let stronger = weaker + 2;
        println!(
            "chess, strength {stronger} against the next: {won} won and {lost} lost of {games}"
        );
        is_in_order &= won > lost;
    }
    is_in_order
}

/// Returns what some work gives, and the seconds that it takes.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64())
}

/// Prints what the book, the kept table and the cores gain, and returns whether each is a gain.
fn solver_gains() -> bool {
    let (book_nodes, seconds) = timed(|| four::bench::four_column_values(&GAME[..2], 0, true));
    println!("the columns' values for two discs: {book_nodes} nodes, {:.1} ms", seconds * 1e3);

    let [(fresh_nodes, fresh), (kept_nodes, kept)] = [false, true]
        .map(|keeps| timed(|| four::bench::four_column_values(GAME, FIRST_SEARCHED, keeps)));
    let node_ratio = fresh_nodes as f64 / kept_nodes as f64;
    println!(
        "the values through a game: {fresh:.2} s afresh and {kept:.2} s with the table kept, \
         {:.2} times as fast, with {node_ratio:.2} times fewer nodes",
        fresh / kept
    );

    let ((score, _), plain) = timed(|| four::bench::four_score(HARD_MOVES));
    let [one, all] = [1, 0].map(|threads| {
        let (found, seconds) = timed(|| four::bench::four_score_on_threads(HARD_MOVES, threads));
        assert_eq!(found, score);
        seconds
    });
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    println!(
        "after {HARD_MOVES}: {plain:.2} s plain; {:.2} times as fast with the endings apart, and \
         {:.2} times that on {cores} cores",
        plain / one,
        one / all
    );
    book_nodes == 0 && node_ratio > 1.0 && all < plain
}

fn main() -> ExitCode {
    for line in include_str!("../tests/cases/perft.txt").lines() {
        let (fen, counts) = line.split_once(';').unwrap();
        let counts = counts.split_whitespace().map(|count| count.parse::<usize>().unwrap());
        let (count, depth) =
            counts.zip(1..).filter(|&(count, _)| count < 20_000_000).last().unwrap();
        assert_eq!(chess::bench::perft(fen, depth), count, "{fen}");
        println!("perft {depth} is {count}");
    }
    let mut is_met = chess_bots_are_in_order();
    is_met &= solver_gains();
    for (players, weaker) in
        [2, 3].into_iter().flat_map(|players| (0..3).map(move |weaker| (players, weaker)))
    {
        let [won, lost] = four::bench::four_match(players, weaker, GAMES);
        println!(
            "{players} players, strength {} against {}: {won} won and {lost} lost of {GAMES}",
            weaker + 2,
            weaker + 1
        );
        is_met &= won * (players - 1) > lost;
    }
    is_met &= std::env::var_os("PONS_SETS")
        .is_none_or(|folder| solver_meets_its_targets(folder.as_ref()));
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
