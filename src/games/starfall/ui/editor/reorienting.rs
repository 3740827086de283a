//! Flipping and turning waves.
//!
//! A *wave* is a group of enemies. It flies in along its *path* to its *slots*, which are its
//! places in the *formation*. The *sky* is the field of play. A flip mirrors slots across the
//! formation and paths across the sky. A quarter turn takes slots round their own middle and paths
//! round the sky's. Either is then slid, whole, as far as it takes to fit.

use crate::{
    games::starfall::rules::{FIELD, Level, SLOTS, Wave},
    grid::{Area, Cell, Orientation, Size},
    language::Message,
};

/// The whole positions in the sky, with both of its edges.
const SKY: Size = Size::new(FIELD.x as i32 + 1, FIELD.y as i32 + 1);

/// Flips or turns the waves with these indices, whose slots keep their places among each other. If
/// they cannot fit, it changes nothing and returns a message that says why.
pub(super) fn reorient(
    waves: &mut [Wave],
    indices: &[usize],
    orientation: Orientation,
) -> Result<(), Message> {
    for &index in indices {
        check_is_inside(&waves[index], index)?;
    }
    let all_slots = indices.iter().flat_map(|&index| &waves[index].slots);
    let frames =
        slot_frames(bounds(all_slots).unwrap_or(Area::from_cell(Cell::default())), orientation)?;
    let mut paths = Vec::new();
    for &index in indices {
        paths.push(
            reoriented_path(&waves[index].path, orientation)
                .ok_or_else(|| message!("starfall-turned-path", wave = index + 1))?,
        );
    }
    for (&index, path) in indices.iter().zip(paths) {
        waves[index].path = path;
        for slot in &mut waves[index].slots {
            *slot = frames.map(*slot);
        }
    }
    Ok(())
}

/// A flip or a turn of the cells in one area into another.
struct Frames {
    from: Area,
    to: Area,
    orientation: Orientation,
}

impl Frames {
    /// Returns the flip or turn of an area about its middle. Where that falls between cells it is
    /// rounded so that the opposite turn undoes it.
    fn about_middle(from: Area, orientation: Orientation) -> Self {
        let old = from.size();
        let new = orientation.map_size(old);
        let shift = Cell::new((old.width - new.width) / 2, (old.height - new.height) / 2);
        Self { from, to: Area::from_min_size(from.min + shift, new), orientation }
    }

    fn map(&self, cell: Cell) -> Cell {
        self.to.min + self.orientation.map_cell(cell - self.from.min, self.from.size())
    }
}

/// Returns the way in which slots with these bounds are moved, or why they cannot be.
fn slot_frames(taken: Area, orientation: Orientation) -> Result<Frames, Message> {
    let is_flip = orientation.map_size(SLOTS) == SLOTS;
    let frames = Frames::about_middle(if is_flip { SLOTS.area() } else { taken }, orientation);
    let shift = shift_into(frames.to, SLOTS.area()).ok_or_else(|| {
        let rows = frames.to.size().height;
        message!("starfall-turned-slots", rows, most = SLOTS.height)
    })?;
    Ok(Frames { to: frames.to.shifted(shift), ..frames })
}

/// Returns a path after a flip or a turn, or `None` if it cannot then fit.
fn reoriented_path(path: &[Cell], orientation: Orientation) -> Option<Vec<Cell>> {
    let frames = Frames::about_middle(SKY.area(), orientation);
    let points: Vec<Cell> = path.iter().map(|&point| frames.map(point)).collect();
    let Some(reach) = bounds(&points) else { return Some(points) };
    let shift = shift_into(reach, path_limits())?;
    Some(points.into_iter().map(|point| point + shift).collect())
}

/// Refuses a wave that has a slot or a point outside the limits already.
fn check_is_inside(wave: &Wave, index: usize) -> Result<(), Message> {
    if !wave.slots.iter().all(|&slot| SLOTS.contains(slot)) {
        Err(message!("starfall-unturnable-slot", wave = index + 1))
    } else if !wave.path.iter().all(|&point| path_limits().contains(point)) {
        Err(message!("starfall-unturnable-path", wave = index + 1))
    } else {
        Ok(())
    }
}

/// Returns the area that a path must keep within.
fn path_limits() -> Area {
    let margin = Cell::new(Level::PATH_MARGIN, Level::PATH_MARGIN);
    Area::spanning(SKY.area().min - margin, SKY.area().max + margin)
}

/// Returns the smallest area that holds some cells, if there are any.
fn bounds<'a>(cells: impl IntoIterator<Item = &'a Cell>) -> Option<Area> {
    cells.into_iter().map(|&cell| Area::from_cell(cell)).reduce(Area::union)
}

/// Returns the least shift that brings an area within some limits, or `None` if it is too large.
fn shift_into(area: Area, limits: Area) -> Option<Cell> {
    let least = limits.min - area.min;
    let most = limits.max - area.max;
    let along = |least: i32, most: i32| (least <= most).then(|| 0.clamp(least, most));
    Some(Cell::new(along(least.x, most.x)?, along(least.y, most.y)?))
}
