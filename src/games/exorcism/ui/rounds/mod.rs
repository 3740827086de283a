//! The whole game in the editor: its rounds along one line, worked out in the background, as a strip
//! of cards and on the canvas.
//!
//! A line is the inputs that win one round after another.

mod marks;
mod report;
mod round_scene;
mod state;
mod strip;
mod verdict;

pub(super) use marks::WalkMarks;
pub(super) use round_scene::ChosenRound;
pub(super) use state::Rounds;
