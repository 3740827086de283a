//! Changes to a level's list of waves, which keep it in the order of their launches.
//!
//! A *wave* is a group of enemies, and a *slot* is a place in the *formation*, the grid in which
//! they line up. A *stage* is a run of waves that begins with a *clear sky*, which means that no
//! enemy is left.

use super::selection::Selection;
use crate::{
    engine::TICKS_PER_SECOND,
    formats::BuiltInLevels,
    games::starfall::rules::{Level, Starfall, Wave},
    language::Message,
};

/// The steps between the times that a new or a dragged wave snaps to.
pub(super) const SNAP_STEPS: u32 = TICKS_PER_SECOND / 2;
/// The steps by which a new wave is put off if another is launched at its time.
pub(super) const CLASH_DELAY_STEPS: u32 = 3 * TICKS_PER_SECOND;
/// The rows of the formation, in the order in which they are tried for a new wave.
const PREFERRED_ROWS: [i32; 5] = [2, 3, 1, 4, 0];

/// Puts a wave after all those that are launched no later, and returns its index.
fn insert(level: &mut Level, wave: Wave) -> usize {
    let index = level.waves.partition_point(|other| other.launch_step <= wave.launch_step);
    level.waves.insert(index, wave);
    index
}

/// Adds waves that are in the order of their times, with the first at `step` and the same time
/// between them. Returns their indices, or a message that says which limit they would pass.
pub(super) fn add_at(
    level: &mut Level,
    waves: Vec<Wave>,
    step: u32,
) -> Result<Vec<usize>, Message> {
    let count = level.waves.len() + waves.len();
    if count > Level::MOST_WAVES {
        return Err(message!("starfall-too-many-waves", count, limit = Level::MOST_WAVES));
    }
    let first = waves.first().map_or(0, |wave| wave.launch_step);
    let launch_of = |wave: &Wave| step + (wave.launch_step - first);
    if waves.iter().any(|wave| launch_of(wave) > Level::LATEST_LAUNCH) {
        let limit = Level::LATEST_LAUNCH / TICKS_PER_SECOND;
        return Err(message!("starfall-too-late", limit));
    }
    // A later wave goes in behind an earlier one, so each index stays true.
    let add = |wave: Wave| insert(level, Wave { launch_step: launch_of(&wave), ..wave });
    Ok(waves.into_iter().map(add).collect())
}

/// Removes the waves with these indices, which are in order, and returns them in that order.
pub(super) fn remove(level: &mut Level, indices: &[usize]) -> Vec<Wave> {
    let positions = indices.iter().enumerate().map(|(removed, index)| index - removed);
    positions.map(|position| level.waves.remove(position)).collect()
}

/// Moves the selected waves together, so that the current one is launched as near to `step` as the
/// ends of the timeline allow. They stay selected.
pub(super) fn reschedule(level: &mut Level, selection: &mut Selection, step: u32) {
    let indices = selection.waves();
    let (Some(&first), Some(&last)) = (indices.first(), indices.last()) else { return };
    let old_step = level.waves[selection.current()].launch_step;
    let earliest = old_step - level.waves[first].launch_step;
    let latest = Level::LATEST_LAUNCH - (level.waves[last].launch_step - old_step);
    let step = step.clamp(earliest, latest);
    if step == old_step {
        return;
    }
    let rank = indices.partition_point(|&index| index < selection.current());
    let mut moved = Vec::new();
    for wave in remove(level, &indices) {
        moved.push(insert(level, Wave { launch_step: wave.launch_step + step - old_step, ..wave }));
    }
    selection.select_group(moved[rank], moved, level);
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
