//! The running totals of a game.

use super::{
    kind::Kind,
    rule_set::Rules,
    scoring::{Clear, QUAD, Spin},
};

/// The score and the other figures of a game so far.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tally {
    pub score: u64,
    /// The number of rows cleared.
    pub lines: u32,
    /// The number of pieces that have locked, or been fixed in place.
    pub pieces: u32,
    /// The number of times that four rows were cleared at once.
    pub quads: u32,
    /// The number of T-spins that cleared a row. A T-spin turns a T into a tight gap.
    pub spins: u32,
    /// The number of times that the falling piece was put aside.
    pub holds: u32,
    /// The most pieces in a row that cleared rows, not counting the first.
    pub longest_combo: u32,
    /// The most pieces in a row without an I, which is the long, straight piece.
    pub longest_drought: u32,
    /// The number of pieces since the last I.
    drought: u32,
    /// The number of pieces in a row that have cleared rows. It stays 0 by the classic rules.
    streak: u32,
    /// Whether the last piece to clear rows cleared four, or made a T-spin.
    was_last_clear_difficult: bool,
}

impl Tally {
    /// Counts a piece that has locked and filled `lines` rows. Returns its rows and bonuses, from
    /// which the caller works out the points.
    pub(super) fn count_piece(
        &mut self,
        kind: Kind,
        lines: u32,
        spin: Spin,
        rules: Rules,
    ) -> Clear {
        let mut clear = Clear::new(lines, spin);
        if lines > 0 && rules == Rules::Modern {
            clear.combo = self.streak;
            clear.is_back_to_back = self.was_last_clear_difficult && clear.is_difficult();
            self.streak += 1;
            self.was_last_clear_difficult = clear.is_difficult();
        } else {
            self.streak = 0;
        }

        self.pieces += 1;
        self.lines += lines;
        if lines == QUAD {
            self.quads += 1;
        }
        if lines > 0 && spin != Spin::None {
            self.spins += 1;
        }
        self.drought = if kind == Kind::I { 0 } else { self.drought + 1 };
        self.longest_drought = self.longest_drought.max(self.drought);
        self.longest_combo = self.longest_combo.max(clear.combo);
        clear
    }
}
