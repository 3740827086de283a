//! Tests of the generator.

use proptest::prelude::*;
use strum::VariantArray;

use super::*;
use crate::{
    engine::Job,
    games::exorcism::{
        analysis::{Budget, Chain, FreeRound, Prospects, Rating, Solution, Trial},
        rules::{Level, PlayerCount, State},
    },
    grid::{Orientation, Size, tests::seeded_config},
};

fn first_draft(recipe: Recipe) -> Level {
    recipe.draft(0, &Job::default()).unwrap()
}

fn any_recipe() -> impl Strategy<Value = Recipe> {
    let side = || prop_oneof![5..8, 5..30];
    (0..4usize, side(), side(), 0..3usize, 1..=8usize, any::<u64>()).prop_map(
        |(style, width, height, difficulty, players, seed)| Recipe {
            style: Style::VARIANTS[style],
            size: Size::new(width, height),
            difficulty: Difficulty::VARIANTS[difficulty],
            players: PlayerCount::new(players).unwrap(),
            goal: None,
            seed,
        },
    )
}

fn assert_fills_its_size_and_is_walled(recipe: Recipe, level: &Level) {
    assert_eq!(level.room.size(), recipe.size);
    assert!(level.room.has_outer_wall(), "the room is open at an edge");
}

fn assert_is_winnable_and_dangerous(start: &State) {
    let solution = start.solve();
    assert!(matches!(solution, Solution::Solved { .. }), "the solver says {solution:?}");
    assert_ne!(start.tape(0).shots().count(), 0, "the ghost is harmless");
}

fn assert_no_win_is_too_quick(recipe: Recipe, start: &State) {
    let quickest = *Prospects::of(start, Budget::FULL).win_range().unwrap().start();
    let least = 5 + recipe.difficulty as usize;
    assert!(quickest >= least, "a spawn wins in {quickest} steps, and should need {least}");
}

proptest! {
    #![proptest_config(seeded_config(120))]

    // Drafting is slow, so one draft serves all of these checks.
    #[test]
    fn a_draft_is_a_sound_level_that_its_recipe_makes_again(recipe in any_recipe()) {
        let level = first_draft(recipe);
        let start = State::new(&level).unwrap();
        assert_fills_its_size_and_is_walled(recipe, &level);
        assert_is_winnable_and_dangerous(&start);
        let shorter_side = recipe.size.width.min(recipe.size.height);
        if shorter_side > 7 {
            let mended = mending::without_free_rounds(level.clone(), 8, &Job::default());
            prop_assert_eq!(mended.unwrap().check(), []);
        }
        if shorter_side > 14 && recipe.players.get() < 3 {
            assert_no_win_is_too_quick(recipe, &start);
        }
        prop_assert_eq!(first_draft(recipe), level);
    }

    #[test]
    fn an_arena_is_the_same_from_every_side(recipe in any_recipe()) {
        let level = first_draft(Recipe { style: Style::Arena, ..recipe });
        let spawn_cells: Vec<_> = level.spawns.iter().map(|spawn| spawn.at).collect();
        for flip in [Orientation::FLIP_X, Orientation::FLIP_Y] {
            prop_assert_eq!(&level.room.transformed(flip), &level.room);
            for &cell in &spawn_cells {
                let image = flip.map_cell(cell, recipe.size);
                prop_assert!(spawn_cells.contains(&image), "{} has no twin at {}", cell, image);
            }
        }
    }
}

#[test]
fn fresh_bots_last_longer_on_an_easy_level_than_on_a_hard_one() {
    let mean_score = |difficulty| {
        let recipe = Recipe { size: Size::new(9, 9), difficulty, ..Recipe::USUAL };
        let level = recipe.generate(&Job::default()).unwrap();
        let trial = Trial { games: 60, seed: 99, ..Trial::USUAL };
        trial.run(&State::new(&level).unwrap(), &Job::default()).unwrap().mean()
    };
    let easy = mean_score(Difficulty::Easy);
    let hard = mean_score(Difficulty::Hard);
    assert!(easy > 1.3 * hard, "{easy} against {hard}");
}

#[test]
fn another_seed_gives_another_room() {
    for &style in Style::VARIANTS {
        let room = |seed| first_draft(Recipe { style, seed, ..Recipe::USUAL }).room;
        assert_ne!(room(1), room(2));
    }
}

/// Returns hard recipes for a room that is too large to be measured, which makes them quick.
fn unmeasured_recipes() -> impl Iterator<Item = Recipe> {
    let size = Size::new(41, 40);
    let recipe =
        Recipe { style: Style::Arena, size, difficulty: Difficulty::Hard, ..Recipe::USUAL };
    (0..12).map(move |seed| Recipe { seed, ..recipe })
}

#[test]
fn none_of_the_first_six_rounds_is_given_away() {
    for recipe in unmeasured_recipes() {
        let start = State::new(&recipe.generate(&Job::default()).unwrap()).unwrap();
        let steps = Chain::find(&start, 6, Budget::QUICK).line.round_steps();
        assert!(!steps.contains(&1), "seed {} takes {steps:?}", recipe.seed);
    }
}

#[test]
fn a_seed_keeps_its_walls_and_is_changed_only_if_it_was_unsound() {
    let mut mended = 0;
    for recipe in unmeasured_recipes() {
        let draft = first_draft(recipe);
        let level = recipe.generate(&Job::default()).unwrap();
        let was_sound = FreeRound::find_all(&State::new(&draft).unwrap(), 6).is_empty();
        assert_eq!(level.room, draft.room);
        assert_eq!(level == draft, was_sound, "seed {}", recipe.seed);
        mended += usize::from(!was_sound);
    }
    assert_ne!(mended, 0, "no draft needed mending");
}

#[test]
fn with_a_goal_each_difficulty_has_a_par_that_is_met_and_rates_above_the_last() {
    let ratings = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard].map(|difficulty| {
        let recipe = Recipe { size: Size::new(9, 9), difficulty, goal: Some(2), ..Recipe::USUAL };
        let level = recipe.generate(&Job::default()).unwrap();
        assert_ne!(level.goal.unwrap().par, None);
        assert_eq!(level.check(), []);
        Rating::of(&level, &Job::default()).unwrap().unwrap().value()
    });
    assert!(ratings.is_sorted_by(|easier, harder| easier < harder), "{ratings:?}");
}
