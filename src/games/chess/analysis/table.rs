//! The table in which the bot's search remembers the positions that it has searched.

use cozy_chess::Board;

use crate::games::chess::rules::Move;

/// The most entries that a table has, which take 12 MB.
const MAX_ENTRIES: usize = 1 << 19;

/// What a search found out about one position.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    /// The half moves that it looked ahead.
    pub depth: i16,
    /// The position's value is at least this.
    pub lower: i16,
    /// The position's value is at most this.
    pub upper: i16,
    /// The best move, if one stood out.
    pub best: Option<Move>,
}

/// A hash table of fixed size, in which a new entry replaces any in its slot.
pub(super) struct Table {
    /// Each slot's entry, with the hash of its position.
    slots: Vec<Option<(u64, Entry)>>,
}

impl Table {
    /// Returns an empty table for a search of this many positions.
    pub fn new(positions: usize) -> Self {
        Self { slots: vec![None; positions.clamp(1, MAX_ENTRIES)] }
    }

    fn slot_index(&self, board: &Board) -> usize {
        (board.hash() % self.slots.len() as u64) as usize
    }

    pub fn get(&self, board: &Board) -> Option<Entry> {
        let (hash, entry) = self.slots[self.slot_index(board)]?;
        (hash == board.hash()).then_some(entry)
    }

    pub fn insert(&mut self, board: &Board, entry: Entry) {
        let index = self.slot_index(board);
        self.slots[index] = Some((board.hash(), entry));
    }
}
