//! A game's simulation as a value, for code that does not know whether the game has one.

use super::{Report, Simulated, Trial, study};
use crate::{
    analysis::Assessment,
    engine::{Game, Job, Setup},
};

/// A function that plays a trial's game with this index again, and returns its start and its inputs.
type Repeat<G> =
    fn(Trial, &<G as Game>::Level, usize, &Job) -> Option<(Setup, Vec<<G as Game>::Input>)>;

/// What can be asked of a game that is [`Simulated`]. Each function returns `None` if the level has
/// errors or the job is cancelled.
pub(crate) struct Simulation<G: Game> {
    /// Plays a trial's games.
    pub run: fn(Trial, &G::Level, &Job) -> Option<Report>,
    pub repeat: Repeat<G>,
    /// Finds whether a level can be won, and rates it.
    pub assess: fn(&G::Level, &Job) -> Option<Assessment>,
    /// Finds only whether a level can be won, which usually takes one game.
    pub look_for_win: fn(&G::Level, &Job) -> Option<Assessment>,
}

impl<G: Simulated> Simulation<G> {
    /// The simulation of the game `G`.
    pub const OF_GAME: Self = Self {
        run: Trial::run::<G>,
        repeat: Trial::repeat::<G>,
        assess: study::assess::<G>,
        look_for_win: study::look_for_win::<G>,
    };
}
