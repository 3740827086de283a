//! The sky on the screen, with its moving stars.

use egui::{Color32, Painter, Pos2, Rect, Ui, Vec2, vec2};

use crate::{
    engine::{Vector, vector},
    games::starfall::{
        art::{NIGHT, stars},
        rules::FIELD,
    },
    picture::Shape,
    ui::shapes,
};

pub(super) fn units(at: Vector) -> Vec2 {
    vec2(at.x, at.y)
}

#[derive(Clone, Copy)]
pub(super) struct Sky {
    pub rect: Rect,
    pub scale: f32,
}

impl Sky {
    /// With room for `margin` of its own units in all round it.
    pub fn fit(within: Rect, margin: Vec2) -> Self {
        let scale = (within.size() / (units(FIELD) + margin)).min_elem().max(0.2);
        Self { rect: Rect::from_center_size(within.center(), units(FIELD) * scale), scale }
    }

    pub fn place(self, at: Vector) -> Pos2 {
        self.rect.min + units(at) * self.scale
    }

    pub fn point_at(self, place: Pos2) -> Vector {
        vector(place.x - self.rect.min.x, place.y - self.rect.min.y) * (1.0 / self.scale)
    }

    /// Gives a painter that keeps within it. The nearer a star is, the quicker it goes by.
    pub fn paint_stars(self, ui: &Ui, steps: f32) -> Painter {
        let painter = ui.painter().with_clip_rect(self.rect);
        painter.rect_filled(self.rect, 0, shapes::colour(NIGHT));
        for (at, nearness) in stars() {
            let at =
                self.place(vector(at.x, (at.y + steps * 0.22 * nearness * nearness) % FIELD.y));
            let size = vec2(0.5 + 0.15 * nearness, 0.2 + 0.4 * nearness * nearness) * self.scale;
            painter.rect_filled(
                Rect::from_center_size(at, size),
                0,
                Color32::from_rgb(0xB8, 0xC8, 0xFF).gamma_multiply(0.2 + 0.13 * nearness),
            );
        }
        painter
    }

    pub fn paint(self, painter: &Painter, figures: &[Shape]) {
        shapes::paint(painter, figures, self.rect.min, self.scale);
    }
}
