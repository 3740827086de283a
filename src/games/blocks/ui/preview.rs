//! The small picture by which a level is chosen.

use crate::{
    analysis::{Analysis, BotSetup},
    engine::{Game, Setup},
    games::blocks::rules::{Blocks, Level, State},
    picture::Art,
    ui::shapes::{self, Thumbnail},
};

/// The number of squares that are enough for a well to look played in.
const ENOUGH_SQUARES: usize = 32;
/// The most steps that the bot plays for a picture.
const MOST_STEPS: usize = 1500;

/// Returns a picture of a level's stack. A well that starts empty is shown a few pieces into a
/// bot's game.
pub(super) fn thumbnail(level: &Level) -> Thumbnail {
    let stack = Blocks::draw_level(level);
    let sample = if stack.is_empty() { sample_game(level) } else { None };
    let squares = sample.map_or(stack, |state| Blocks::draw_state(&state, &[]));
    shapes::thumbnail_of_picture(Blocks::scenery(level), squares)
}

/// Returns a game of which the bot has played the first few pieces, if the level can be played.
fn sample_game(level: &Level) -> Option<State> {
    let mut state = Blocks::start(level, Setup::default()).ok()?;
    let mut bot = Blocks::bot(&state, &BotSetup::default());
    for _ in 0..MOST_STEPS {
        let input = bot(&state);
        let is_enough = Blocks::draw_state(&state, &[]).len() >= ENOUGH_SQUARES;
        if is_enough || Blocks::step(&mut state, input).is_err() {
            break;
        }
    }
    Some(state)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::BuiltInLevels;

    #[test]
    fn a_well_that_starts_empty_is_pictured_with_pieces_in_it() {
        let level = Blocks::starter();
        assert_eq!(Blocks::draw_level(&level).len(), 0);
        let squares = Blocks::draw_state(&sample_game(&level).unwrap(), &[]).len();
        assert!(squares >= 16, "only {squares} squares");
    }
}
