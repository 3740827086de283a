//! The names under which a finished game's figures are stored. A yes or no is stored as 1 or 0.

/// The number of rows cleared.
pub(crate) const LINES: &str = "lines";
/// The number of pieces placed.
pub(crate) const PIECES: &str = "pieces";
/// The number of times that four rows were cleared at once.
pub(crate) const QUADS: &str = "quads";
/// The number of T-spins that cleared a row. A T-spin turns a T into a tight gap.
pub(crate) const SPINS: &str = "spins";
/// The longest combo: the most pieces in a row that cleared rows, not counting the first.
pub(crate) const COMBO: &str = "combo";
/// The most pieces in a row without an I, which is the long, straight piece.
pub(crate) const DROUGHT: &str = "drought";
/// The length of the game, in steps.
pub(crate) const TICKS: &str = "ticks";
/// Whether the goal was met.
pub(crate) const WON: &str = "won";
/// Whether the game ended because the pieces ran out.
pub(crate) const RAN_OUT: &str = "ran out";
/// Whether the game was played by the classic rules, with no cells filled at the start, and with
/// random pieces.
pub(crate) const CLASSIC: &str = "classic";
/// The number of holds. A game by the classic rules lacks it, as do games stored by older versions.
pub(crate) const HOLDS: &str = "holds";
/// The number of free cells under filled ones at the end. Games stored by older versions lack it.
pub(crate) const HOLES: &str = "holes";
/// The rows still to be cleared, if the goal is a number of them. Games stored by older versions
/// lack it.
pub(crate) const LINES_LEFT: &str = "lines left";
