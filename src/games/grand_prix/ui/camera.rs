//! From the track's metres to the screen.

use egui::{Pos2, Rect, vec2};

use crate::engine::{Vector, vector};

#[derive(Clone, Copy)]
pub(super) struct Camera {
    /// The point of the world that is at `anchor` on the screen.
    pub focus: Vector,
    pub anchor: Pos2,
    /// The world's direction that is up on the screen.
    pub up: Vector,
    /// Points to a metre.
    pub scale: f32,
}

impl Camera {
    pub const NORTH: Vector = vector(0.0, -1.0);

    pub fn fitting([low, high]: [Vector; 2], rect: Rect) -> Self {
        let scale = (rect.width() / (high.x - low.x).max(50.0))
            .min(rect.height() / (high.y - low.y).max(50.0))
            .max(0.001);
        Self { focus: low.towards(high, 0.5), anchor: rect.center(), up: Self::NORTH, scale }
    }

    pub fn place(self, at: Vector) -> Pos2 {
        let offset = at - self.focus;
        self.anchor + vec2(offset.dot(self.up.right()), -offset.dot(self.up)) * self.scale
    }

    pub fn point_at(self, place: Pos2) -> Vector {
        let offset = (place - self.anchor) / self.scale;
        self.focus + self.up.right() * offset.x - self.up * offset.y
    }
}

/// A camera that follows a car from above, and looks the farther ahead the quicker it goes.
#[derive(Default)]
pub(super) struct Chase(Option<(Vector, f32)>);

impl Chase {
    /// `reach` is the metres to be seen ahead. One that is `steady` keeps north up.
    pub fn follow(
        &mut self,
        at: Vector,
        heading: Vector,
        reach: f32,
        rect: Rect,
        seconds: f32,
        is_steady: bool,
    ) -> Camera {
        let (way, seen) = self.0.get_or_insert((heading, reach));
        *way = way.towards(heading, 1.0 - (-seconds * 4.0).exp()).with_length(1.0);
        *seen += (reach - *seen) * (1.0 - (-seconds * 1.3).exp());
        if is_steady {
            return Camera {
                focus: at + *way * (*seen * 0.38),
                anchor: rect.center(),
                up: Camera::NORTH,
                scale: rect.size().min_elem() * 0.8 / *seen,
            };
        }
        Camera {
            focus: at,
            anchor: rect.lerp_inside(vec2(0.5, 0.8)),
            up: *way,
            scale: rect.height() * 0.8 / *seen,
        }
    }
}
