//! The editor's view of a level's rounds. The solver works them out along one line in the
//! background, and they are shown as a strip of cards and on the canvas.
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
