use proptest::prelude::*;

use super::*;
use crate::{
    games::exorcism::analysis::Solution,
    grid::{Orientation, tests::seeded},
};

fn made(recipe: Recipe) -> Level {
    recipe.draft(0, &Job::default()).unwrap()
}

fn any_recipe() -> impl Strategy<Value = Recipe> {
    let side = || prop_oneof![5..8, 5..30];
    (0..4usize, side(), side(), 0..3usize, 1..=8usize, any::<u64>()).prop_map(
        |(style, width, height, difficulty, players, seed)| Recipe {
            style: Style::ALL[style],
            size: Size::new(width, height),
            difficulty: Difficulty::ALL[difficulty],
            players: PlayerCount::new(players).unwrap(),
            seed,
        },
    )
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn a_level_is_walled_connected_winnable_and_repeatable(recipe in any_recipe()) {
        let level = made(recipe);
        let start = State::new(&level).unwrap();
        prop_assert!(level.room.is_walled() && level.room.size() == recipe.size);
        prop_assert!(matches!(start.solve(), Solution::Solved { .. }), "it cannot be won");
        prop_assert!(start.tape(0).shots().count() > 0, "the ghost is harmless");
        if recipe.size.width.min(recipe.size.height) > 7 {
            prop_assert_eq!(level.check(), []);
        }
        if recipe.size.width.min(recipe.size.height) > 14 && recipe.players.get() < 3 {
            let nearest = Prospects::of(&start, Budget::FULL).spread().unwrap().0;
            prop_assert!(nearest >= 5 + recipe.difficulty as usize);
        }
        prop_assert_eq!(made(recipe), level);
    }

    #[test]
    fn an_arena_is_the_same_from_every_side(recipe in any_recipe()) {
        let level = made(Recipe { style: Style::Arena, ..recipe });
        for flip in [Orientation::FLIP_X, Orientation::FLIP_Y] {
            prop_assert_eq!(&level.room.turned(flip), &level.room);
            let is_spawn = |cell| level.spawns.iter().any(|spawn| spawn.at == cell);
            prop_assert!(level.spawns.iter().all(|spawn| is_spawn(flip.cell(spawn.at, recipe.size))));
        }
    }
}

#[test]
fn fresh_bots_last_longer_on_an_easy_level_than_on_a_hard_one() {
    let [easy, hard] = [Difficulty::Easy, Difficulty::Hard].map(|difficulty| {
        let level =
            Recipe { size: Size::new(9, 9), difficulty, ..Recipe::USUAL }.generate(&Job::default());
        let trial = Trial { games: 60, seed: 99, ..Trial::USUAL };
        trial.run(&State::new(&level.unwrap()).unwrap(), &Job::default()).unwrap().mean()
    });
    assert!(easy > 1.3 * hard, "{easy} against {hard}");
}

#[test]
fn another_seed_gives_another_room() {
    for style in Style::ALL {
        let [a, b] = [1, 2].map(|seed| made(Recipe { style, seed, ..Recipe::USUAL }).room);
        assert_ne!(a, b);
    }
}
