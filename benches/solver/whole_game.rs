//! The strip of rounds, the what-if map and the suggestions.

use criterion::Criterion;
use ghostwright::{Level, bench::exorcism::bench::whole_game};
use rayon::ThreadPoolBuilder;

use crate::{
    bench,
    common::{Targets, measure},
    compare_memory,
};

/// The length of a frame, in milliseconds.
const FRAME: Option<f64> = Some(16.7);

/// Times each analysis against a frame, a second or a plain way of getting the same answer.
pub fn compare_times(criterion: &mut Criterion, targets: &mut Targets) {
    for level in whole_game::built_in_levels() {
        let name = format!("five rounds of {}", level.name());
        let time = measure(criterion, &name, || whole_game::first_answer(&level, 5));
        targets.compare(&format!("{name} against a frame, ms"), time, FRAME, 1.0);
        let name = format!("what-if on {}", level.name());
        let time = measure(criterion, &name, || whole_game::what_if(&level));
        targets.compare(&format!("{name} against a frame, ms"), time, FRAME, 1.0);
    }

    let caves = Level::from_ron(include_str!("../workloads/caves-64.ron")).unwrap();
    assert_eq!(whole_game::what_if(&caves).changes, whole_game::solve_each_cell(&caves));
    let plain = measure(criterion, "each cell of caves-64", || whole_game::solve_each_cell(&caves));
    let pool = ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let on_one_thread = || pool.install(|| whole_game::what_if(&caves));
    let one = measure(criterion, "what-if on caves-64, one thread", on_one_thread);
    targets.compare("what-if on caves-64 against solving each cell, ms", one, plain, 5.0);
    if rayon::current_num_threads() > 1 {
        let all = measure(criterion, "what-if on caves-64", || whole_game::what_if(&caves));
        targets.compare("what-if on every core against one, ms", all, one, 1.3);
    }

    for (kind, goal) in [("endless", None), ("with a goal of 3", Some(3))] {
        let level = whole_game::generated_level(goal);
        let name = format!("the first suggestions for 17 x 17, {kind}");
        let time =
            measure(criterion, &name, || pool.install(|| whole_game::first_suggestions(&level)));
        targets.compare(&format!("{name}, against a second, ms"), time, Some(1000.0), 1.0);
    }
}

/// Analyses large rooms once each, against the limit of memory.
pub fn compare_large_rooms(targets: &mut Targets) {
    let caves = Level::from_ron(include_str!("../workloads/caves-256.ron")).unwrap();
    let [largest_caves, ..] = bench::largest_levels();
    for (name, level) in [("caves-256", caves), largest_caves] {
        compare_memory(targets, &format!("what-if on {name}"), || {
            let map = whole_game::what_if(&level);
            format!("{} changes, {} unknown", map.changes.len(), map.unknown)
        });
        compare_memory(targets, &format!("three rounds of {name}"), || {
            whole_game::best_line(&level, 3)
                .map_or("unknown".into(), |steps| format!("{steps} steps"))
        });
    }
}

/// Prints how hard each built-in level is, and checks that the new room is among the easiest.
pub fn check_built_in_levels() {
    let scores = bench::shipped_scores();
    let ratings: Vec<f64> = whole_game::built_in_levels().iter().map(whole_game::rating).collect();
    for ((name, score), rating) in scores.iter().zip(&ratings) {
        println!("{name}: rated {rating:.1}, and bots survive {score:.1} rounds");
    }
    let blank = whole_game::rating(&whole_game::new_room());
    println!("The new room: rated {blank:.1}");
    assert!(ratings.iter().filter(|&&rating| rating < blank).count() <= 1, "the new room is easy");
    assert!(scores.is_sorted_by(|a, b| a.1 > b.1), "the built-in levels rise in difficulty");
}
