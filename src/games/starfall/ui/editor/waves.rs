//! Changes to a level's list of waves, which keep it in the order of their launches.
//!
//! A *wave* is a group of enemies, and a *slot* is a place in the *formation*, the grid in which
//! they line up. A *stage* is a run of waves that begins with a *clear sky*, which means that no
//! enemy is left.

use crate::{
    engine::TICKS_PER_SECOND,
    formats::BuiltInLevels,
    games::starfall::rules::{FIELD, Level, SLOTS, Starfall, Wave},
};

/// The steps between the times that a new or a dragged wave snaps to.
pub(super) const SNAP_STEPS: u32 = TICKS_PER_SECOND / 2;
/// The steps by which a new wave is put off if another is launched at its time.
const CLASH_DELAY_STEPS: u32 = 3 * TICKS_PER_SECOND;
/// The rows of the formation, in the order in which they are tried for a new wave.
const PREFERRED_ROWS: [i32; 5] = [2, 3, 1, 4, 0];

/// Puts a wave after all those that are launched no later, and returns its index.
pub(super) fn insert(level: &mut Level, wave: Wave) -> usize {
    let index = level.waves.partition_point(|other| other.launch_step <= wave.launch_step);
    level.waves.insert(index, wave);
    index
}

/// Changes the time of a wave's launch, and returns its new index.
pub(super) fn reschedule(level: &mut Level, index: usize, launch_step: u32) -> usize {
    let wave = level.waves.remove(index);
    insert(level, Wave { launch_step, ..wave })
}

/// Adds a default wave at about `step`, and returns its index.
///
/// It takes a row of the formation that is free. If there is none, it waits for a clear sky.
pub(super) fn add_new(level: &mut Level, step: u32) -> usize {
    let mut launch_step = step / SNAP_STEPS * SNAP_STEPS;
    while level.waves.iter().any(|wave| wave.launch_step == launch_step) {
        launch_step += CLASH_DELAY_STEPS;
    }
    let mut wave = Starfall::starter().waves.remove(0);
    wave.launch_step = launch_step.min(Level::LATEST_LAUNCH);
    let index = insert(level, wave);

    if let Some(row) = free_row(level, index) {
        for slot in &mut level.waves[index].slots {
            slot.y = row;
        }
    } else {
        level.waves[index].waits = true;
    }
    index
}

/// Returns a row in which no earlier wave of this one's stage has a slot.
fn free_row(level: &Level, index: usize) -> Option<i32> {
    let earlier = &level.waves[*level.stage_of(index).start()..index];
    let is_free =
        |&row: &i32| earlier.iter().flat_map(|wave| &wave.slots).all(|slot| slot.y != row);
    PREFERRED_ROWS.into_iter().find(is_free)
}

/// Flips a wave's slots and path from left to right.
pub(super) fn mirror(wave: &mut Wave) {
    for slot in &mut wave.slots {
        slot.x = (SLOTS.width - 1).saturating_sub(slot.x);
    }
    for point in &mut wave.path {
        point.x = (FIELD.x as i32).saturating_sub(point.x);
    }
}
