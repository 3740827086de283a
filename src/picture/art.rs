//! What a game must provide to be drawn.

use super::{Picture, Shape, Tempo};
use crate::engine::{Game, Problem};

/// How a game's levels and states look, as shapes.
pub(crate) trait Art: Game {
    /// How fast an animation of the game runs.
    const TEMPO: Tempo = Tempo::STEPS;

    /// Returns the reason why a picture of a level would be empty, if it would be.
    fn why_undrawable(_level: &Self::Level) -> Option<Problem> {
        None
    }

    /// Returns the background: what stands still in every picture of a level.
    fn scenery(level: &Self::Level) -> Picture;

    /// Returns the shapes that lie over the scenery in a picture of the level itself.
    fn draw_level(level: &Self::Level) -> Vec<Shape>;

    /// Returns the shapes that lie over the scenery in a picture of a game. The events are those of
    /// the step that led to the state, or of a step from it.
    fn draw_state(state: &Self::State, events: &[Self::Event]) -> Vec<Shape>;
}
