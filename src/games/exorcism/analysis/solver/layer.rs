//! Every pose that the player can be in at one step, as a bit mask for each facing.
//!
//! A step recomputes only the words next to those that changed, so it costs as much as the
//! frontier is long, however large the room.

use crate::grid::{Area, Cell, Direction, Pose, Room};

/// 64 cells of a row, for each [`Direction`].
pub(super) type Facings = [u64; 4];

/// The room's free cells, with a margin of empty words so that every word has four neighbours.
pub(super) struct Floor {
    stride: usize,
    words: Vec<u64>,
}

impl Floor {
    pub fn new(room: &Room) -> Self {
        let (mask, height) = (room.floor(), room.size().height);
        let stride = mask.stride() + 1;
        let mut words = vec![0; stride * (height as usize + 2)];
        for y in 0..height {
            words[(y as usize + 1) * stride..][..stride - 1].copy_from_slice(mask.row(y));
        }
        Self { stride, words }
    }

    pub fn len(&self) -> usize {
        self.words.len()
    }

    /// The word and the bit of a cell of the room.
    pub fn locate(&self, cell: Cell) -> (usize, u64) {
        ((cell.y as usize + 1) * self.stride + cell.x as usize / 64, 1 << (cell.x % 64))
    }

    /// The cells of some bits of a word.
    pub fn cells_of(&self, word: usize, bits: u64) -> impl Iterator<Item = Cell> + use<> {
        let (left, y) = ((word % self.stride * 64) as i32, (word / self.stride) as i32 - 1);
        let rests = std::iter::successors(Some(bits), |rest| Some(rest & rest.wrapping_sub(1)));
        rests
            .take_while(|&rest| rest != 0)
            .map(move |rest| Cell::new(left + rest.trailing_zeros() as i32, y))
    }

    /// For each direction, the cells of a word whose neighbour that way is in a mask.
    #[inline]
    fn around(&self, mask: &[u64], word: usize) -> Facings {
        let here = mask[word];
        [
            mask[word - self.stride],
            here >> 1 | mask[word + 1] << 63,
            mask[word + self.stride],
            here << 1 | mask[word - 1] >> 63,
        ]
    }

    /// The cells, word by word, from which one move leads to some poses of a word.
    pub fn sources(&self, word: usize, poses: Facings) -> [(usize, u64); 5] {
        let (free, [up, right, down, left]) = (self.around(&self.words, word), poses);
        let turned = (0..4).fold(0, |cells, way| cells | poses[way] & !free[way]);
        [
            (word, turned | right >> 1 | left << 1),
            (word + self.stride, up),
            (word - self.stride, down),
            (word - 1, right << 63),
            (word + 1, left >> 63),
        ]
        .map(|(word, cells)| (word, cells & self.words[word]))
    }

    /// The words that hold an area of the room, with its bits in each.
    pub fn words_of(&self, area: Area) -> impl Iterator<Item = (usize, u64)> {
        (area.min.y..=area.max.y).flat_map(move |y| {
            let ((first, left), (last, right)) =
                (self.locate(Cell::new(area.min.x, y)), self.locate(Cell::new(area.max.x, y)));
            (first..=last).map(move |word| {
                let from_left = if word == first { left.wrapping_neg() } else { u64::MAX };
                (word, from_left & if word == last { right | (right - 1) } else { u64::MAX })
            })
        })
    }
}

pub(super) struct Layer {
    /// A bit for each threat that has been killed on the way to these poses.
    pub killed: u64,
    poses: Vec<Facings>,
    /// The cells with any facing.
    cells: Vec<u64>,
    /// The words to recompute at the next step, each once.
    stale: Vec<usize>,
    is_stale: Vec<bool>,
    /// The poses at an earlier step, and how many words now hold one that it lacks.
    snapshot: Vec<Facings>,
    novel_words: usize,
}

impl Layer {
    pub const BYTES_PER_WORD: usize = 2 * size_of::<Facings>() + 17;

    pub fn new(floor: &Floor, killed: u64) -> Self {
        let words = floor.len();
        Self {
            killed,
            poses: vec![[0; 4]; words],
            cells: vec![0; words],
            stale: Vec::new(),
            is_stale: vec![false; words],
            snapshot: vec![[0; 4]; words],
            novel_words: 0,
        }
    }

    pub fn word(&self, word: usize) -> Facings {
        self.poses[word]
    }

    pub fn poses(&self, floor: &Floor) -> impl Iterator<Item = Pose> {
        (0..floor.len()).filter(|&word| self.cells[word] != 0).flat_map(move |word| {
            Direction::ALL.into_iter().flat_map(move |facing| {
                floor
                    .cells_of(word, self.poses[word][facing as usize])
                    .map(move |at| Pose { at, facing })
            })
        })
    }

    /// The pose must be in the room.
    pub fn has(&self, floor: &Floor, pose: Pose) -> bool {
        let (word, bit) = floor.locate(pose.at);
        self.poses[word][pose.facing as usize] & bit != 0
    }

    #[inline]
    pub fn mark_stale(&mut self, floor: &Floor, word: usize) {
        if floor.words[word] != 0 && !std::mem::replace(&mut self.is_stale[word], true) {
            self.stale.push(word);
        }
    }

    /// Gives what the word held, if this changes it.
    #[inline]
    pub fn set(&mut self, floor: &Floor, word: usize, poses: Facings) -> Option<Facings> {
        let before = std::mem::replace(&mut self.poses[word], poses);
        // Not `==`, which goes through memory and stalls on the words just written.
        if (0..4).fold(0, |bits, way| bits | before[way] ^ poses[way]) == 0 {
            return None;
        }
        let is_novel = |poses: Facings| {
            (0..4).fold(0, |bits, way| bits | poses[way] & !self.snapshot[word][way]) != 0
        };
        self.novel_words =
            self.novel_words + usize::from(is_novel(poses)) - usize::from(is_novel(before));
        let cells = poses[0] | poses[1] | poses[2] | poses[3];
        let changed = std::mem::replace(&mut self.cells[word], cells) ^ cells;
        if changed != 0 {
            for neighbour in [word - floor.stride, word, word + floor.stride] {
                self.mark_stale(floor, neighbour);
            }
            if changed & 1 != 0 {
                self.mark_stale(floor, word - 1);
            }
            if changed >> 63 != 0 {
                self.mark_stale(floor, word + 1);
            }
        }
        Some(before)
    }

    /// Adds to `next` each stale word as it is after any move or a wait.
    pub fn spread(&mut self, floor: &Floor, next: &mut Vec<(usize, Facings)>) {
        next.extend(self.stale.drain(..).map(|word| {
            self.is_stale[word] = false;
            let (reached, free) =
                (floor.around(&self.cells, word), floor.around(&floor.words, word));
            let facing = |way: usize| {
                let (walked, turned) =
                    (reached[(way + 2) % 4] & floor.words[word], self.cells[word] & !free[way]);
                self.poses[word][way] | walked | turned
            };
            (word, std::array::from_fn(facing))
        }));
    }

    pub fn take_snapshot(&mut self) {
        self.snapshot.clone_from(&self.poses);
        self.novel_words = 0;
    }

    pub fn is_within_snapshot(&self) -> bool {
        self.novel_words == 0
    }

    /// For walking back through the steps, after which it cannot be advanced again.
    pub fn restore(&mut self, word: usize, poses: Facings) {
        self.poses[word] = poses;
    }
}
