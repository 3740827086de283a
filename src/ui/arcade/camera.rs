//! A camera that follows a player about a room, in a real-time game.
//!
//! Places in the room are in cells, and those on the screen in egui's points. Visual effects such
//! as sparks have units of their own, [`EFFECT_UNITS_PER_CELL`] to a cell.

use egui::{Pos2, Ui, Vec2, vec2};

use crate::{
    engine::Vector,
    grid::{Area, Cell, Size},
};

/// The side of a cell, in the units that visual effects are placed in.
pub(crate) const EFFECT_UNITS_PER_CELL: f32 = 20.0;
/// How many cells beyond the view are drawn, for figures that are larger than their cell.
const DRAWN_MARGIN: i32 = 3;
/// How far the view may reach beyond the room, as a share of its height.
const OVERHANG: f32 = 0.15;
/// How quickly the view nears the place that it follows: a rate of exponential decay, per second.
const PAN_RATE: f32 = 8.0;
/// How quickly the view nears the wanted size of a cell, in the same way.
const ZOOM_RATE: f32 = 4.0;
/// The remaining pan in cells, plus zoom in points, below which the view asks for no more frames.
const AT_REST: f32 = 0.02;

/// Converts a place in cells to the units of visual effects.
pub(crate) fn to_effect_units(at: Vector) -> Vec2 {
    vec2(at.x, at.y) * EFFECT_UNITS_PER_CELL
}

/// Where a room lies on the screen.
#[derive(Clone, Copy)]
pub(crate) struct Framing {
    /// The room's top left corner.
    pub origin: Pos2,
    /// The side of a cell, in points.
    pub cell_side: f32,
}

impl Framing {
    /// Converts a place in cells to a point on the screen.
    pub fn to_screen(self, at: Vector) -> Pos2 {
        self.origin + vec2(at.x, at.y) * self.cell_side
    }

    /// Returns the cells that are in view, with a margin round them.
    pub fn visible_cells(self, ui: &Ui) -> Area {
        let cell_at = |point: Pos2| {
            let cells = (point - self.origin) / self.cell_side;
            Cell::new(cells.x as i32, cells.y as i32)
        };
        let view = ui.max_rect();
        let margin = Cell::new(DRAWN_MARGIN, DRAWN_MARGIN);
        Area::spanning(cell_at(view.min) - margin, cell_at(view.max) + margin)
    }
}

/// What a camera is looking at.
#[derive(Clone, Copy)]
struct View {
    /// The middle of the view, in cells.
    centre: Vec2,
    /// The side of a cell, in points.
    cell_side: f32,
}

/// A camera that eases after a moving target, and shows little that is outside the room.
#[derive(Default)]
pub(crate) struct FollowCamera {
    /// The view in the last frame, or none before the first.
    view: Option<View>,
}

impl FollowCamera {
    /// Eases the view towards `target`, in cells, and towards `cell_side` points to a cell. Returns
    /// where to draw the room.
    ///
    /// `shake` is an offset to add to the view, in the units of visual effects.
    pub fn update(
        &mut self,
        ui: &Ui,
        room: Size,
        target: Vec2,
        cell_side: f32,
        shake: Vec2,
    ) -> Framing {
        let screen = ui.max_rect();
        let room = vec2(room.width as f32, room.height as f32);
        let overhang = Vec2::splat(OVERHANG * screen.height());
        let inset = ((screen.size() / 2.0 - overhang) / cell_side).min(room / 2.0);
        let wanted = View { centre: target.clamp(inset, room - inset), cell_side };

        let seconds = ui.input(|input| input.stable_dt);
        let share_closed = |rate: f32| 1.0 - (-rate * seconds).exp();
        let view = self.view.get_or_insert(wanted);
        view.centre += (wanted.centre - view.centre) * share_closed(PAN_RATE);
        view.cell_side += (wanted.cell_side - view.cell_side) * share_closed(ZOOM_RATE);

        let pan_left = (wanted.centre - view.centre).length();
        let zoom_left = (wanted.cell_side - view.cell_side).abs();
        if pan_left + zoom_left > AT_REST {
            ui.request_repaint();
        }
        let steady_origin = (screen.center() - view.centre * view.cell_side).round();
        Framing {
            origin: steady_origin + shake * view.cell_side / EFFECT_UNITS_PER_CELL,
            cell_side: view.cell_side,
        }
    }
}
