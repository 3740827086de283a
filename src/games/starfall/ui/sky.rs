//! The sky's place on the screen, and the painting of shapes in it.
//!
//! The *sky* is the field of play, which is 320 units wide and 360 high.

use egui::{Painter, Pos2, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::{
    engine::{Vector, vector},
    games::starfall::{
        art,
        rules::{Backdrop, FIELD},
    },
    picture::Shape,
    ui::shapes,
};

/// The smallest [`Sky::scale`], however little room there is.
const MIN_SCALE: f32 = 0.2;

/// Converts one of the rules' vectors to egui's type. It stays in the sky's units.
pub(super) fn to_vec2(vector: Vector) -> Vec2 {
    vec2(vector.x, vector.y)
}

/// The position and the scale of the sky on the screen.
#[derive(Clone, Copy)]
pub(super) struct Sky {
    pub rect: Rect,
    /// The screen's points to each of the sky's units.
    pub scale: f32,
}

impl Sky {
    /// Centres the sky in a rectangle. `margin` is the room to leave on opposite sides together,
    /// in the sky's units.
    pub fn fit(within: Rect, margin: Vec2) -> Self {
        let scale = (within.size() / (to_vec2(FIELD) + margin)).min_elem().max(MIN_SCALE);
        Self { rect: Rect::from_center_size(within.center(), to_vec2(FIELD) * scale), scale }
    }

    /// Returns the point on the screen of a position in the sky.
    pub fn to_screen(self, position: Vector) -> Pos2 {
        self.rect.min + to_vec2(position) * self.scale
    }

    /// Returns the position in the sky of a point on the screen. It may be outside the sky.
    pub fn to_sky(self, point: Pos2) -> Vector {
        vector(point.x - self.rect.min.x, point.y - self.rect.min.y) * (1.0 / self.scale)
    }

    /// Adds the sky as a widget with a name, which senses only hovering.
    pub fn add_widget(self, ui: &Ui) -> Response {
        let response = ui.interact(self.rect, ui.make_persistent_id("sky"), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("starfall-sky")));
        response
    }

    /// Returns a painter that paints nothing outside the sky.
    pub fn clipped_painter(self, ui: &Ui) -> Painter {
        ui.painter().with_clip_rect(self.rect)
    }

    /// Paints a backdrop as it is after some steps. With `reduced_motion` it stands still.
    pub fn paint_backdrop(
        self,
        painter: &Painter,
        backdrop: Backdrop,
        steps: f32,
        reduced_motion: bool,
    ) {
        self.paint(painter, &art::backdrop(backdrop, if reduced_motion { 0.0 } else { steps }));
    }

    /// Paints shapes that are measured in the sky's units.
    pub fn paint(self, painter: &Painter, art: &[Shape]) {
        shapes::paint(painter, art, self.rect.min, self.scale);
    }
}
