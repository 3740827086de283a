//! The steps to win round 1 from every cell, by one search backwards from the winning shots.

use super::{
    Budget,
    layer::{Facings, Floor},
};
use crate::{
    games::exorcism::rules::State,
    grid::{Counts, Direction, Pose},
};

/// A slot is one word of the floor at one step of the ghost's cycle.
struct Slots {
    words: usize,
    /// The poses that are known to win.
    winning: Vec<Facings>,
    /// Those among them that were found in this pass, and the slots that hold any.
    fresh: Vec<Facings>,
    fresh_slots: Vec<usize>,
    under_fire: Vec<u64>,
}

impl Slots {
    /// With room for every slot to be in two passes' lists.
    const BYTES_EACH: usize = 3 * size_of::<Facings>() + 3 * size_of::<usize>();

    #[inline]
    fn add(&mut self, phase: usize, word: usize, poses: Facings) {
        let slot = phase * self.words + word;
        let new: Facings = std::array::from_fn(|way| {
            poses[way] & !self.winning[slot][way] & !self.under_fire[slot]
        });
        if new == [0; 4] {
            return;
        }
        if self.fresh[slot] == [0; 4] {
            self.fresh_slots.push(slot);
        }
        for (way, cells) in new.into_iter().enumerate() {
            self.winning[slot][way] |= cells;
            self.fresh[slot][way] |= cells;
        }
    }
}

/// For a player who starts on the cell, facing the best way. None if it is past the budget.
pub(crate) fn steps_to_win(start: &State, mut budget: Budget<'_>) -> Option<Counts> {
    let (floor, tape) = (Floor::new(start.room()), start.tape(0));
    let (words, period) = (floor.len(), tape.period());
    let count = Some(words * period).filter(|count| count * Slots::BYTES_EACH < Budget::MEMORY)?;
    let mut slots = Slots {
        words,
        winning: vec![[0; 4]; count],
        fresh: vec![[0; 4]; count],
        fresh_slots: Vec::new(),
        under_fire: vec![0; count],
    };
    let covered =
        |from: Pose| start.beam(from).area().into_iter().flat_map(|area| floor.words_of(area));
    for (phase, pose) in tape.shots() {
        covered(pose).for_each(|(word, bits)| slots.under_fire[phase * words + word] |= bits);
    }
    for (phase, facing) in (0..period).flat_map(|phase| Direction::ALL.map(|way| (phase, way))) {
        for (word, bits) in covered(Pose { at: tape.at(phase).pose.at, facing: facing.opposite() })
        {
            slots.add(phase, word, Direction::ALL.map(|way| if way == facing { bits } else { 0 }));
        }
    }
    let mut map = Counts::zero(start.room().size());
    for steps in 1.. {
        let found =
            slots.fresh_slots.drain(..).map(|slot| (slot, std::mem::take(&mut slots.fresh[slot])));
        let found: Vec<(usize, Facings)> = found.collect();
        if found.is_empty() {
            break;
        }
        budget.spend(4 * found.len());
        if budget.is_spent() {
            return None;
        }
        for (slot, poses) in found {
            let (phase, word) = (slot / words, slot % words);
            if phase == 0 {
                for cell in floor.cells_of(word, poses[0] | poses[1] | poses[2] | poses[3]) {
                    if map.get(cell) == 0 {
                        map.set(cell, steps);
                    }
                }
            }
            let before = (phase + period - 1) % period;
            slots.add(before, word, poses);
            for (word, cells) in
                floor.sources(word, poses).into_iter().filter(|&(_, cells)| cells != 0)
            {
                slots.add(before, word, [cells; 4]);
            }
        }
    }
    Some(map)
}
