//! The handles by which the room's edges are dragged.
//!
//! A spot is a place on the canvas, measured in cells. A frame is the area that the room covers, or
//! would cover after the drag.

use egui::{CursorIcon, Rect, Vec2, vec2};

use crate::{
    grid::{Area, Cell, Direction, MAX_SIDE, Resize, Size},
    ui::canvas::{Scene, Spot, View},
};

/// The length of a handle along its edge, in points.
const HANDLE_LENGTH: f32 = 32.0;
/// The thickness of a handle, in points.
const HANDLE_THICKNESS: f32 = 4.0;
/// How far outside its edge the middle of a handle lies, in points.
const HANDLE_OFFSET: f32 = 5.0;
/// How far from a handle a press still takes hold of it, in points.
const GRAB_MARGIN: f32 = 6.0;

/// An edge of the room that is being dragged.
#[derive(Clone, Copy)]
pub(super) struct EdgeDrag {
    pub side: Direction,
    /// The bounds that the room would have, in the cells of the room as it is.
    pub frame: Area,
}

impl EdgeDrag {
    /// Moves the edge to the line between cells that puts its handle nearest to a spot.
    ///
    /// The room's sides stay between 1 and [`MAX_SIDE`] cells long.
    pub fn move_to(&mut self, spot: Spot, view: &View, room: Size) {
        // The handle is outside the edge, by more than a cell when zoomed far out.
        let handle_offset = outwards(self.side) * HANDLE_OFFSET / view.cell_size;
        let line = (spot.exact - handle_offset).round();
        let x = line.x as i32;
        let y = line.y as i32;
        let frame = &mut self.frame;
        match self.side {
            Direction::Left => frame.min.x = x.clamp(room.width - MAX_SIDE, room.width - 1),
            Direction::Up => frame.min.y = y.clamp(room.height - MAX_SIDE, room.height - 1),
            Direction::Right => frame.max.x = x.clamp(1, MAX_SIDE) - 1,
            Direction::Down => frame.max.y = y.clamp(1, MAX_SIDE) - 1,
        }
    }

    /// Returns the resize that releasing the edge would make.
    pub fn resize(self) -> Resize {
        Resize { frame: self.frame, keep_wall: true }
    }

    /// Returns the side that stays put, as a cell of the resize dialog's 3 × 3 grid of anchors.
    /// It is the middle of the side that is opposite this handle.
    pub fn anchor(self) -> Cell {
        Cell::new(1, 1) - self.side.offset()
    }
}

/// Returns the side whose handle is at a spot. A spot inside the room is on no handle.
pub(super) fn side_at(view: &View, room: Size, spot: Spot) -> Option<Direction> {
    if room.contains(spot.cell) {
        return None;
    }
    let position = view.screen_pos(spot.exact);
    Direction::ALL
        .into_iter()
        .find(|&side| handle_rect(view, room.area(), side).expand(GRAB_MARGIN).contains(position))
}

/// Draws a handle on each side of a frame. The `active` one stands out, and sets the pointer's
/// icon.
pub(super) fn draw_handles(scene: &Scene, frame: Area, active: Option<Direction>) {
    for side in Direction::ALL {
        let colour = if active == Some(side) { scene.colours.text } else { scene.colours.wall };
        scene.painter.rect_filled(handle_rect(&scene.view, frame, side), 2, colour);
    }
    if let Some(side) = active {
        scene.painter.ctx().set_cursor_icon(match side {
            Direction::Up | Direction::Down => CursorIcon::ResizeVertical,
            Direction::Left | Direction::Right => CursorIcon::ResizeHorizontal,
        });
    }
}

/// Returns the screen rectangle of the handle that lies just outside the middle of a frame's side.
fn handle_rect(view: &View, frame: Area, side: Direction) -> Rect {
    let rect = view.screen_rect(frame);
    let from_centre = outwards(side) * (rect.size() / 2.0 + Vec2::splat(HANDLE_OFFSET));
    let size = match side {
        Direction::Up | Direction::Down => vec2(HANDLE_LENGTH, HANDLE_THICKNESS),
        Direction::Left | Direction::Right => vec2(HANDLE_THICKNESS, HANDLE_LENGTH),
    };
    Rect::from_center_size(rect.center() + from_centre, size)
}

/// Returns the unit vector that points out of the room through a side.
fn outwards(side: Direction) -> Vec2 {
    let offset = side.offset();
    vec2(offset.x as f32, offset.y as f32)
}
