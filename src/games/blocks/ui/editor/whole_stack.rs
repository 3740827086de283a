//! Flipping and rotating all of the *stack*, which is the cells that are filled at the start.

use super::fragment::{Fragment, WELL};
use crate::{
    engine::History,
    games::blocks::rules::{Kind, Level, Stack, WIDTH},
    grid::{Area, Cell, Orientation},
    language::Message,
    ui::{context::Notice, input::commands::Command},
};

/// Returns the whole rows from the bottom up to the highest tile, or `None` for an empty stack.
pub(super) fn used_rows(stack: &Stack) -> Option<Area> {
    let top_left = Cell::new(0, WELL.height - stack.height());
    (stack.height() > 0).then(|| Area::spanning(top_left, WELL.area().max))
}

/// Flips or rotates a level's stack, as one undo step, and returns what to tell the user.
///
/// A flip from left to right also mirrors the pieces to come, so that a puzzle's pieces still fit.
pub(super) fn reorient(orientation: Orientation, history: &mut History<Level>) -> Notice {
    let Some(stack) = turned(&history.level().stack, orientation) else {
        return Notice::warning(message!("blocks-stack-too-tall", width = WIDTH));
    };
    let mut edited = Level { stack, ..history.level().clone() };
    if orientation == Orientation::FLIP_X {
        edited.sequence = edited.sequence.iter().copied().map(mirrored).collect();
    }
    let step_name = Command::ReorientLevel(orientation).name();
    let has_new_pieces = edited.sequence != history.level().sequence;
    history.edit(&step_name, |level| *level = edited);
    let pieces = has_new_pieces.then(|| message!("blocks-pieces-mirrored"));
    Notice::information(Message::joined([step_name].into_iter().chain(pieces), " · "))
}

/// Returns a stack flipped or rotated, or `None` if it would not fit in the well.
///
/// A flip is within its rows. A rotation is of the rectangle round its tiles, whose bottom left
/// corner stays where it is if it can.
fn turned(stack: &Stack, orientation: Orientation) -> Option<Stack> {
    let area = if matches!(orientation, Orientation::FLIP_X | Orientation::FLIP_Y) {
        used_rows(stack)
    } else {
        stack.tiles().map(|(position, _)| Area::from_cell(position.to_cell())).reduce(Area::union)
    };
    let mut turned = Stack::default();
    if let Some(area) = area {
        let fragment = Fragment::of(stack, area).transformed(orientation)?;
        let corner = Cell::new(area.min.x, area.max.y + 1 - fragment.size().height);
        fragment.put(fragment.corner_near(corner), &mut turned);
    }
    Some(turned)
}

/// Returns the kind of piece that is the mirror image of another.
fn mirrored(kind: Kind) -> Kind {
    match kind {
        Kind::S => Kind::Z,
        Kind::Z => Kind::S,
        Kind::J => Kind::L,
        Kind::L => Kind::J,
        Kind::I | Kind::O | Kind::T => kind,
    }
}
