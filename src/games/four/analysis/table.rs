//! The solver's transposition table, which remembers what has been proved about each position.
//!
//! A *key* is a number that identifies a position, and a *node* is a position that a search visits.
//! A *proof* is the search that found a position's bounds, and its *cost* is the base-2 logarithm
//! of the nodes that it visited.

/// The range that a score lies in, with both ends included.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

impl Bounds {
    /// The bounds of a position that is not in the table.
    const UNKNOWN: Self = Self { lower: i8::MIN as i32, upper: i8::MAX as i32 };

    /// Returns whether these bounds do not settle whether the score is at least `target`.
    #[inline]
    pub fn is_undecided(self, target: i32) -> bool {
        self.lower < target && target <= self.upper
    }
}

/// What is known of one position, packed into two words.
///
/// The first is the low 64 bits of the key. The second holds, from the top down, the rest of the
/// key, the cost of the proof, the lower bound and the upper bound; the last three take a byte
/// each. It is an array and not a struct so that a new table is zeroed lazily, by the allocator.
type Entry = [u64; 2];

/// The bit at which the key's high bits begin in an entry's second word.
const HIGH_KEY_SHIFT: u32 = 24;
/// The bit at which the cost begins in an entry's second word.
const COST_SHIFT: u32 = 16;
/// The bit at which the lower bound begins in an entry's second word.
const LOWER_BOUND_SHIFT: u32 = 8;
/// The multiplier of Fibonacci hashing: 2⁶⁴ divided by the golden ratio.
const HASH_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

/// Two entries whose keys hash alike. The first keeps the costliest proof, the second the latest.
type Bucket = [Entry; 2];

/// Packs a position's key, the cost of its proof and its bounds into an entry.
#[inline]
fn pack(key: u128, cost: u8, bounds: Bounds) -> Entry {
    let high_key = (key >> 64) as u64;
    let details = (high_key << HIGH_KEY_SHIFT)
        | (u64::from(cost) << COST_SHIFT)
        | (u64::from(bounds.lower as u8) << LOWER_BOUND_SHIFT)
        | u64::from(bounds.upper as u8);
    [key as u64, details]
}

/// Returns whether an entry is about the position with this key.
#[inline]
fn has_key([low_key, details]: Entry, key: u128) -> bool {
    low_key == key as u64 && details >> HIGH_KEY_SHIFT == (key >> 64) as u64
}

/// Unpacks the cost of an entry's proof.
#[inline]
fn cost_of([_, details]: Entry) -> u8 {
    (details >> COST_SHIFT) as u8
}

/// Unpacks an entry's bounds.
#[inline]
fn bounds_of([_, details]: Entry) -> Bounds {
    Bounds { lower: ((details >> LOWER_BOUND_SHIFT) as i8).into(), upper: (details as i8).into() }
}

/// A hash table of fixed size from positions' keys to bounds on their scores. It may forget.
pub(super) struct Table {
    buckets: Vec<Bucket>,
}

impl Table {
    pub fn new(megabytes: usize) -> Self {
        Self { buckets: vec![Bucket::default(); (megabytes << 20) / size_of::<Bucket>()] }
    }

    #[inline]
    fn bucket_index(&self, key: u128) -> usize {
        let hash = (key as u64 ^ (key >> 64) as u64).wrapping_mul(HASH_MULTIPLIER);
        ((u128::from(hash) * self.buckets.len() as u128) >> 64) as usize
    }

    /// Returns the bounds stored for a position, or ones wider than any score.
    #[inline]
    pub fn bounds(&self, key: u128) -> Bounds {
        let bucket = &self.buckets[self.bucket_index(key)];
        let entry = bucket.iter().find(|&&entry| has_key(entry, key));
        entry.map_or(Bounds::UNKNOWN, |&entry| bounds_of(entry))
    }

    /// Stores a position's bounds, which took `nodes` to prove.
    #[inline]
    pub fn store(&mut self, key: u128, bounds: Bounds, nodes: u64) {
        let cost = nodes.max(1).ilog2() as u8;
        let index = self.bucket_index(key);
        let [costliest, latest] = &mut self.buckets[index];
        let highest_cost = cost_of(*costliest);
        if has_key(*costliest, key) {
            *costliest = pack(key, cost.max(highest_cost), bounds);
        } else if cost >= highest_cost {
            *latest = *costliest;
            *costliest = pack(key, cost, bounds);
        } else {
            *latest = pack(key, cost, bounds);
        }
    }
}
