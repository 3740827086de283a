//! A camera that follows somebody about a room.

use egui::{Pos2, Ui, Vec2, vec2};

use crate::{
    engine::Vector,
    grid::{Area, Cell, Size},
};

/// The sparks' units to a cell.
pub(crate) const UNIT: f32 = 20.0;

pub(crate) fn units(at: Vector) -> Vec2 {
    vec2(at.x, at.y) * UNIT
}

/// The room's corner on the screen, and the side of a cell.
#[derive(Clone, Copy)]
pub(crate) struct Framing {
    pub origin: Pos2,
    pub side: f32,
}

impl Framing {
    pub fn place(self, at: Vector) -> Pos2 {
        self.origin + vec2(at.x, at.y) * self.side
    }

    /// With a margin for figures that are larger than their cell.
    pub fn visible(self, ui: &Ui) -> Area {
        let [min, max] = [ui.max_rect().min, ui.max_rect().max]
            .map(|corner| (corner - self.origin) / self.side)
            .map(|at| Cell::new(at.x as i32, at.y as i32));
        Area::spanning(min - Cell::new(3, 3), max + Cell::new(3, 3))
    }
}

#[derive(Default)]
pub(crate) struct Follow {
    /// The middle of the view, and the side of a cell.
    now: Option<(Vec2, f32)>,
}

impl Follow {
    /// Eases towards a place and a size of cell, and shows little that is outside the room.
    pub fn frame(
        &mut self,
        ui: &Ui,
        room: Size,
        at: Vec2,
        wanted_side: f32,
        jolt: Vec2,
    ) -> Framing {
        let (rect, size) = (ui.max_rect(), vec2(room.width as f32, room.height as f32));
        let half =
            ((rect.size() / 2.0 - Vec2::splat(0.15 * rect.height())) / wanted_side).min(size / 2.0);
        let wanted = at.clamp(half, size - half);
        let (focus, side) = self.now.get_or_insert((wanted, wanted_side));
        let share = |rate: f32| 1.0 - (-rate * ui.input(|input| input.stable_dt)).exp();
        *focus += (wanted - *focus) * share(8.0);
        *side += (wanted_side - *side) * share(4.0);
        if (wanted - *focus).length() + (wanted_side - *side).abs() > 0.02 {
            ui.request_repaint();
        }
        Framing {
            origin: (rect.center() - *focus * *side).round() + jolt * *side / UNIT,
            side: *side,
        }
    }
}
