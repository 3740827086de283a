//! Tests of the suggestions.

use proptest::prelude::*;

use super::{Edit, RatedSuggestions, Suggester, Suggestion};
use crate::{
    analysis::{Aim, SuggestionRequest},
    engine::Job,
    games::exorcism::{
        analysis::{Budget, FreeRound, LineQuery, WhatIf},
        rules::{Goal, Level, State, tests::any_game},
    },
    grid::{Area, Cell, Direction, Mask, tests::seeded_config},
};

fn confessional() -> Level {
    Level::from_ron(include_str!("../../../../../levels/exorcism/confessional.ron")).unwrap()
}

fn suggest(level: &Level, aim: Aim, edits: usize, within: Option<&Mask>) -> Vec<Suggestion> {
    let request = SuggestionRequest { aim, edits, seed: 1 };
    Suggester::new(level, request, within, &Job::default()).unwrap().run().to_vec()
}

fn is_sound(level: &Level) -> bool {
    FreeRound::find_all(&State::new(level).unwrap(), level.rounds_analysed()).is_empty()
}

proptest! {
    #![proptest_config(seeded_config(12))]

    #[test]
    fn one_edit_does_at_least_as_much_as_the_best_sound_cell((level, _) in any_game()) {
        let start = State::new(&level).unwrap();
        let map = WhatIf::find(&start, 1, Budget::FULL, &Job::default());
        let sound = map.changes.iter().filter(|change| is_sound(&level.with_cell_changed(change.at)));
        let longest = sound.filter_map(|change| change.steps.count()).max();
        if map.steps.count().is_some_and(|before| longest > Some(before)) {
            let best = &suggest(&level, Aim::Harder, 1, None)[0];
            prop_assert!(best.measure.steps >= longest, "{:?} is below {:?}", best.edits, longest);
        }
    }
}

#[test]
fn every_suggestion_is_sound_and_takes_the_steps_that_it_says() {
    for aim in [Aim::Harder, Aim::Easier] {
        let suggestions = suggest(&confessional(), aim, 2, None);
        assert_ne!(suggestions.len(), 0);
        for Suggestion { level, edits, measure } in suggestions {
            let line = LineQuery::best_of(1).solve(&State::new(&level).unwrap(), Budget::FULL);
            let steps = line.whole_line().unwrap().steps();
            assert_eq!(measure.steps, Some(steps));
            assert_eq!(steps > 4, aim == Aim::Harder, "{edits:?} take {steps}");
            assert!(is_sound(&level), "{edits:?} give a round away");
            assert!(edits.len() <= 2, "{edits:?}");
        }
    }
}

#[test]
fn a_selection_confines_the_edits() {
    let level = confessional();
    let area = Area::spanning(Cell::new(5, 1), Cell::new(7, 2));
    let selection = Mask::from_areas(level.room.size(), [area]);
    let suggestions = suggest(&level, Aim::Harder, 2, Some(&selection));
    let cells: Vec<Cell> =
        suggestions.iter().flat_map(|found| &found.edits).map(Edit::cell).collect();
    assert_ne!(cells.len(), 0);
    assert!(cells.iter().all(|&cell| area.contains(cell)), "{cells:?}");
}

#[test]
fn a_round_that_was_given_away_is_mended_too() {
    let mut level = Level::starter();
    level.spawns.truncate(2);
    level.spawns[1].at = level.spawns[0].at.towards(Direction::Right, 6);
    assert!(!is_sound(&level), "the second spawn faces the first");
    let best = &suggest(&level, Aim::Harder, 2, None)[0];
    assert!(is_sound(&best.level), "{:?} leave it", best.edits);
}

#[test]
fn a_par_keeps_its_margin_over_the_best_line() {
    let level = Level { goal: Some(Goal { rounds: 2, par: Some(12) }), ..confessional() };
    let request = SuggestionRequest { aim: Aim::Harder, edits: 1, seed: 1 };
    let job = Job::default();
    let mut suggester = Suggester::new(&level, request, None, &job).unwrap();
    let margin = 12 - suggester.original().steps.unwrap();
    let best = &suggester.run()[0];
    assert_eq!(best.level.goal.unwrap().par, Some(best.measure.steps.unwrap() + margin));
}

#[test]
fn no_suggestion_moves_one_spawn_twice() {
    let level = Level { goal: Some(Goal::of_rounds(2)), ..Level::starter() };
    let spawn = Mask::from_areas(level.room.size(), Area::from_cell(level.spawns[1].at).grown(4));
    let is_move = |edit: &&Edit| edit.changed_cells().len() == 2;
    let moves: Vec<usize> = (suggest(&level, Aim::Harder, 2, Some(&spawn)).iter())
        .map(|found| found.edits.iter().filter(is_move).count())
        .collect();
    assert_eq!(moves.iter().max(), Some(&1), "{moves:?}");
}

#[test]
fn suggestions_whose_rating_goes_against_the_aim_come_last() {
    let request = SuggestionRequest { aim: Aim::Harder, edits: 1, seed: 1 };
    let found = RatedSuggestions::find(&confessional(), request, None, &Job::default()).unwrap();
    let falls: Vec<bool> =
        found.suggestions.iter().map(|rated| rated.rating < found.rating_before).collect();
    assert!(falls.is_sorted(), "{falls:?}");
    assert_ne!(falls.first(), falls.last());
}
