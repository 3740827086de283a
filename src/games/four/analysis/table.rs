//! The solver's transposition table, which remembers what has been proved about each position.
//!
//! A *key* is a number that identifies a position, and a *node* is a position that a search visits.
//! A *proof* is the search that found a position's bounds, and its *cost* is the base-2 logarithm
//! of the nodes that it visited.

use std::sync::{
    OnceLock,
    atomic::{
        AtomicU16, AtomicU32, AtomicU64,
        Ordering::{Acquire, Relaxed, Release},
        fence,
    },
};

/// The multiplier of Fibonacci hashing: 2⁶⁴ divided by the golden ratio.
const HASH_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
/// The number of bits that hold a cost. The key of the largest board leaves just these of 96.
const COST_BITS: u32 = 6;
/// The number of buckets that are allocated together.
const BUCKETS_PER_PAGE: usize = 1024;
/// The most free cells that a position has if it counts as an ending.
const FREE_CELLS_IN_ENDING: i32 = 17;
/// The size of the part of a table that is for endings. It fits in a processor's cache.
const ENDINGS_MEGABYTES: usize = 2;

/// The range that a score lies in, with both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

impl Bounds {
    /// Bounds that are wider than any score.
    pub const UNKNOWN: Self = Self { lower: i8::MIN as i32, upper: i8::MAX as i32 };

    /// Returns whether these bounds do not settle whether the score is at least `target`.
    #[inline]
    pub fn is_undecided(self, target: i32) -> bool {
        self.lower < target && target <= self.upper
    }
}

/// What is known of one position. No position has the key 0, which marks an unused entry.
#[derive(Clone, Copy)]
struct Entry {
    key: u128,
    cost: u8,
    bounds: Bounds,
}

/// Two entries whose keys hash alike. The first keeps the costliest proof, the second the latest.
///
/// An entry is too wide for one atomic, so the bucket is a sequence lock. A writer makes `version`
/// odd while it writes, and a reader trusts only what it read under one even version. Nobody waits:
/// a busy bucket reads as empty and ignores a write, which costs some searching and no more.
#[repr(align(32))]
struct Bucket {
    version: AtomicU32,
    /// Each entry's lower and upper bound, a byte each.
    bounds: [AtomicU16; 2],
    /// The bits of each entry's key from the 64th up, above its cost.
    high_keys: [AtomicU32; 2],
    low_keys: [AtomicU64; 2],
}

impl Bucket {
    const fn empty() -> Self {
        Self {
            version: AtomicU32::new(0),
            bounds: [const { AtomicU16::new(0) }; 2],
            high_keys: [const { AtomicU32::new(0) }; 2],
            low_keys: [const { AtomicU64::new(0) }; 2],
        }
    }

    /// Returns the bounds of the position with this key, if they are here and nobody is writing.
    #[inline]
    fn find(&self, key: u128) -> Option<Bounds> {
        let version = self.version.load(Acquire);
        let mut entry = self.entry(0);
        if entry.key != key {
            entry = self.entry(1);
        }
        fence(Acquire);
        let is_whole = version.is_multiple_of(2) && self.version.load(Relaxed) == version;
        (entry.key == key && is_whole).then_some(entry.bounds)
    }

    /// Adds an entry in place of the least useful, unless another thread is writing.
    #[inline]
    fn add(&self, new: Entry) {
        let version = self.version.load(Relaxed) & !1;
        // A version must never come round again, so a bucket that has used them all is left alone.
        let Some(next_version) = version.checked_add(2) else { return };
        if self.version.compare_exchange(version, version + 1, Acquire, Relaxed).is_err() {
            return;
        }
        fence(Release);
        let costliest = self.entry(0);
        if costliest.key == new.key {
            self.set_entry(0, Entry { cost: new.cost.max(costliest.cost), ..new });
        } else if new.cost >= costliest.cost {
            self.set_entry(1, costliest);
            self.set_entry(0, new);
        } else {
            self.set_entry(1, new);
        }
        self.version.store(next_version, Release);
    }

    /// Reads an entry, which is a mixture of two if another thread is writing it.
    #[inline]
    fn entry(&self, index: usize) -> Entry {
        let high_key = self.high_keys[index].load(Relaxed);
        let low_key = self.low_keys[index].load(Relaxed);
        let [lower, upper] = self.bounds[index].load(Relaxed).to_le_bytes();
        Entry {
            key: (u128::from(high_key >> COST_BITS) << 64) | u128::from(low_key),
            cost: (high_key % (1 << COST_BITS)) as u8,
            bounds: Bounds { lower: (lower as i8).into(), upper: (upper as i8).into() },
        }
    }

    /// Writes an entry. The caller must have made the version odd.
    #[inline]
    fn set_entry(&self, index: usize, Entry { key, cost, bounds }: Entry) {
        let high_key = (((key >> 64) as u32) << COST_BITS) | u32::from(cost);
        let bytes = [bounds.lower as u8, bounds.upper as u8];
        self.high_keys[index].store(high_key, Relaxed);
        self.low_keys[index].store(key as u64, Relaxed);
        self.bounds[index].store(u16::from_le_bytes(bytes), Relaxed);
    }
}

/// A run of buckets. It is allocated at its first write, so that a short search starts at once.
type Page = OnceLock<Box<[Bucket; BUCKETS_PER_PAGE]>>;

/// A hash table of fixed size from positions' keys to bounds on their scores. It may forget, and
/// any number of threads may use it at once.
pub(super) struct Table {
    pages: Vec<Page>,
    /// The part for the endings, if they are kept apart.
    endings: Option<Box<Table>>,
}

impl Table {
    /// Returns an empty table that grows to this size, or to one page if that is more.
    pub fn new(megabytes: usize) -> Self {
        let pages = (megabytes << 20) / (BUCKETS_PER_PAGE * size_of::<Bucket>());
        Self { pages: (0..pages.max(1)).map(|_| Page::new()).collect(), endings: None }
    }

    /// Returns a table that also has a small part for the endings.
    ///
    /// Most positions of a search are endings, and it is quicker to prove one again than to wait
    /// for main memory. A search then visits more positions, but in less time.
    pub fn with_endings_apart(megabytes: usize) -> Self {
        Self { endings: Some(Box::new(Self::new(ENDINGS_MEGABYTES))), ..Self::new(megabytes) }
    }

    /// Returns the part of the table that has the positions with this many free cells.
    #[inline]
    pub fn part_for(&self, free_cells: i32) -> &Self {
        self.endings.as_deref().filter(|_| free_cells <= FREE_CELLS_IN_ENDING).unwrap_or(self)
    }

    /// Returns the page of a key's bucket, and the bucket's index in it.
    #[inline]
    fn place_of(&self, key: u128) -> (&Page, usize) {
        let hash = (key as u64 ^ (key >> 64) as u64).wrapping_mul(HASH_MULTIPLIER);
        let buckets = self.pages.len() * BUCKETS_PER_PAGE;
        let index = ((u128::from(hash) * buckets as u128) >> 64) as usize;
        (&self.pages[index / BUCKETS_PER_PAGE], index % BUCKETS_PER_PAGE)
    }

    /// Returns the bounds stored for a position, or ones wider than any score.
    #[inline]
    pub fn bounds(&self, key: u128) -> Bounds {
        let (page, index) = self.place_of(key);
        page.get().and_then(|buckets| buckets[index].find(key)).unwrap_or(Bounds::UNKNOWN)
    }

    /// Stores a position's bounds, which took `nodes` to prove.
    #[inline]
    pub fn store(&self, key: u128, bounds: Bounds, nodes: u64) {
        let (page, index) = self.place_of(key);
        let buckets = page.get_or_init(|| Box::new([const { Bucket::empty() }; BUCKETS_PER_PAGE]));
        buckets[index].add(Entry { key, cost: nodes.max(1).ilog2() as u8, bounds });
    }
}

#[cfg(test)]
mod tests {
    use rayon::{
        ThreadPoolBuilder,
        iter::{IntoParallelIterator, ParallelIterator},
    };

    use super::*;

    /// Returns one of nine entries, each of which shares either half of its key with others. A
    /// mixture of two therefore has the key of a third, but not its bounds.
    fn confusable_entry(number: i32) -> Entry {
        let high = number % 3;
        let low = number / 3 % 3 + 1;
        let key = ((high as u128) << 64) | low as u128;
        Entry { key, cost: (number % 5) as u8, bounds: Bounds { lower: -high, upper: low } }
    }

    #[test]
    fn threads_that_fight_over_a_bucket_never_read_a_mixture_of_entries() {
        let bucket = Bucket::empty();
        let is_misread = |number: i32| {
            bucket.add(confusable_entry(number));
            let Entry { key, bounds, .. } = confusable_entry(number + 4);
            bucket.find(key).is_some_and(|found| found != bounds)
        };
        let pool = ThreadPoolBuilder::new().num_threads(4).build().unwrap();
        let count = || (0..600_000).into_par_iter().filter(|&number| is_misread(number)).count();
        assert_eq!(pool.install(count), 0);
    }

    #[test]
    fn a_bucket_that_is_being_written_reads_as_empty() {
        let bucket = Bucket::empty();
        let entry = confusable_entry(1);
        bucket.add(entry);
        assert_eq!(bucket.find(entry.key), Some(entry.bounds));
        bucket.version.fetch_add(1, Relaxed);
        assert_eq!(bucket.find(entry.key), None);
    }

    #[test]
    fn every_bit_of_the_largest_boards_key_is_kept() {
        let bucket = Bucket::empty();
        let entry =
            Entry { key: (1 << 90) - 1, cost: 63, bounds: Bounds { lower: -41, upper: 41 } };
        bucket.add(entry);
        assert_eq!(bucket.find(entry.key), Some(entry.bounds));
        for bit in 0..90 {
            assert_eq!(bucket.find(entry.key ^ (1 << bit)), None, "bit {bit}");
        }
    }
}
