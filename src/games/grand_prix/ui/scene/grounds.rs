//! The ground round the track: the mown grass, which gives a sense of speed, and the scenery on it.

use egui::{Color32, Mesh, Painter};

use super::{geometry::add_quad, scenery::Scenery};
use crate::{
    engine::vector,
    games::grand_prix::{art::GRASS, ui::camera::Camera},
    ui::shapes::to_color32,
};

/// The metres from one dark stripe to the next, along the x axis.
const STRIPE_PERIOD: f32 = 32.0;
/// The width of a dark stripe along the x axis, in metres.
const STRIPE_WIDTH: f32 = STRIPE_PERIOD / 2.0;

/// Fills the view with grass, and paints the scenery if it has been laid out.
pub(crate) fn paint_grounds(painter: &Painter, camera: Camera, scenery: Option<&Scenery>) {
    painter.rect_filled(painter.clip_rect(), 0, to_color32(GRASS));
    if camera.shows_detail() {
        paint_stripes(painter, camera);
    }
    if let Some(scenery) = scenery {
        scenery.paint(painter, camera);
    }
}

/// Paints diagonal stripes, along each of which x + y is constant.
fn paint_stripes(painter: &Painter, camera: Camera) {
    let view = painter.clip_rect();
    let middle = camera.to_world(view.center());
    let radius = view.size().length() / 2.0 / camera.scale;
    let first = ((middle.x + middle.y - 1.5 * radius) / STRIPE_PERIOD) as i32 - 1;
    let last = ((middle.x + middle.y + 1.5 * radius) / STRIPE_PERIOD) as i32;
    let mut mesh = Mesh::default();
    for stripe in first..=last {
        let corner = |across: f32, along: f32| {
            vector(STRIPE_PERIOD * stripe as f32 + across - middle.y - along, middle.y + along)
        };
        let corners = [
            corner(0.0, -radius),
            corner(STRIPE_WIDTH, -radius),
            corner(STRIPE_WIDTH, radius),
            corner(0.0, radius),
        ];
        add_quad(&mut mesh, camera, corners, Color32::from_black_alpha(12));
    }
    painter.add(mesh);
}
