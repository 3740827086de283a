//! Tests of the what-if map, against solving the level once for each cell.

use proptest::prelude::*;

use super::{Change, Steps, WhatIf};
use crate::{
    engine::Job,
    games::exorcism::{
        analysis::{Budget, Line, LineQuery, Solution},
        rules::{
            Level, Placement, State,
            tests::{any_game, play_legal_inputs},
        },
    },
    grid::tests::seeded_config,
};

/// Returns what a round takes after the quickest wins, or `None` if the level has an error.
fn plain_steps(level: &Level, round: usize) -> Option<Steps> {
    let mut state = State::new(level).ok()?;
    let mut steps = Steps::Unknown;
    for _ in 0..round {
        let Solution::Solved { inputs, .. } = state.solve() else { return Some(Steps::Unwinnable) };
        play_legal_inputs(&mut state, &inputs);
        steps = Steps::Exactly(inputs.len());
    }
    Some(steps)
}

/// Returns the cells that make a difference, by trying each.
fn plain_changes(level: &Level, round: usize) -> Vec<Change> {
    let before = plain_steps(level, round);
    let change = |at| Some(Change { at, steps: plain_steps(&level.with_cell_changed(at), round)? });
    let all = level.room.size().area().cells().filter_map(change);
    all.filter(|change| Some(change.steps) != before).collect()
}

fn what_if(level: &Level, round: usize, budget: Budget<'_>) -> WhatIf {
    WhatIf::find(&State::new(level).unwrap(), round, budget, &Job::default())
}

fn shipped(text: &str) -> Level {
    Level::from_ron(text).unwrap()
}

proptest! {
    #![proptest_config(seeded_config(150))]

    #[test]
    fn leaving_cells_out_changes_no_answer((level, _) in any_game()) {
        let level = Level { placement: Placement::InOrder, ..level };
        let map = what_if(&level, 1, Budget::FULL);
        prop_assert_eq!(map.changes, plain_changes(&level, 1));
        prop_assert_eq!(map.unknown.count(), 0);
    }
}

proptest! {
    #![proptest_config(seeded_config(25))]

    #[test]
    fn any_round_and_placement_agrees_with_solving_each_cell(
        (level, _) in any_game(),
        round in 1..3usize,
    ) {
        prop_assert_eq!(what_if(&level, round, Budget::FULL).changes, plain_changes(&level, round));
    }
}

#[test]
fn one_cell_takes_confessional_from_4_steps_to_29() {
    let level = shipped(include_str!("../../../../../../levels/exorcism/confessional.ron"));
    let map = what_if(&level, 1, Budget::FULL);
    let longest = map.changes.iter().filter_map(|change| change.steps.count()).max();
    assert_eq!((map.steps, longest), (Steps::Exactly(4), Some(29)));
}

#[test]
fn along_a_line_a_cell_that_spares_the_earlier_rounds_is_solved_after_them() {
    let level = shipped(include_str!("../../../../../../levels/exorcism/confessional.ron"));
    let start = State::new(&level).unwrap();
    let line = LineQuery::best_of(3).solve(&start, Budget::QUICK).furthest_line().clone();
    let earlier = line.clone().first_rounds(2);
    let after_earlier = |level: &Level| {
        let mut state = State::new(level).ok()?;
        (Line::played(&state, &earlier.inputs()) == earlier).then(|| {
            play_legal_inputs(&mut state, &earlier.inputs());
            match state.solve() {
                Solution::Solved { inputs, .. } => Steps::Exactly(inputs.len()),
                _ => Steps::Unwinnable,
            }
        })
    };
    let map = WhatIf::find_along(&start, &line, 3, Budget::FULL, &Job::default());
    assert_eq!(Some(map.steps), after_earlier(&level));
    assert_ne!(map.steps, what_if(&level, 3, Budget::FULL).steps);
    for at in level.room.size().area().cells() {
        if let Some(steps) = after_earlier(&level.with_cell_changed(at)) {
            assert_eq!(map.steps_with(at), steps, "at {at}");
        }
    }
}

#[test]
fn a_short_budget_lists_each_cell_that_it_left_open() {
    let level = shipped(include_str!("../../../../../../levels/exorcism/cloister.ron"));
    let short = what_if(&level, 1, Budget::of(3_000));
    assert_ne!(short.unknown.count(), 0);
    for change in plain_changes(&level, 1) {
        let claimed = short.steps_with(change.at);
        assert!([change.steps, Steps::Unknown].contains(&claimed), "{claimed:?} for {change:?}");
    }
}
