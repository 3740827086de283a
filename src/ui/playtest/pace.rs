//! A game's pace: whether keys or a clock make it step.

/// What makes a game step. `I` is the game's input, and a variant holds the input for a step in
/// which nobody presses anything.
#[derive(Clone, Copy)]
pub(crate) enum Pace<I> {
    /// The game waits for each move, and no clock can play it.
    Turns,
    /// The game steps at each key, or by a slow clock if the player chooses.
    Steps(I),
    /// The game takes sixty steps a second.
    Frames(I),
}

impl<I> Pace<I> {
    /// Returns the input for a step in which nobody presses anything, if the game has such steps.
    pub(super) fn idle_input(self) -> Option<I> {
        match self {
            Self::Turns => None,
            Self::Steps(idle) | Self::Frames(idle) => Some(idle),
        }
    }
}
