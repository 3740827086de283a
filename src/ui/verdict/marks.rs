//! The marks that show where simulated games went wrong: a ring for a setback, and a cross for a
//! loss.

use egui::{Color32, Painter, Pos2, vec2};

use crate::{
    analysis::Failure,
    engine::Vector,
    ui::style::theme::{self, INK},
};

/// The radius of a setback's ring on a level, in points.
const RING_RADIUS: f32 = 4.0;
/// Half the side of a loss's cross on a level, in points.
const CROSS_RADIUS: f32 = 6.0;
/// The most setbacks that are marked on a level. More would only hide it.
const MAX_RINGS: usize = 400;

/// Marks the failures that have a position. `to_screen` says where one of the level's lies.
pub(crate) fn paint_failures(
    painter: &Painter,
    failures: &[Failure],
    to_screen: impl Fn(Vector) -> Pos2,
) {
    // Games' art is the same in both themes, and the dark theme's colours show well on a dark edge.
    let colours = theme::palette(egui::Theme::Dark);
    let places = |is_loss: bool| {
        let of_kind = failures.iter().filter(move |failure| failure.is_loss == is_loss);
        of_kind.filter_map(|failure| failure.spot.at).map(&to_screen)
    };
    let stride = failures.len().div_ceil(MAX_RINGS).max(1);
    for at in places(false).step_by(stride) {
        painter.circle_stroke(at, RING_RADIUS, (3.5, INK.gamma_multiply(0.5)));
        painter.circle_stroke(at, RING_RADIUS, (1.5, colours.warning));
    }
    for at in places(true) {
        paint_cross(painter, at, CROSS_RADIUS + 1.0, 5.5, INK);
        paint_cross(painter, at, CROSS_RADIUS, 2.5, colours.error);
    }
}

/// Paints a diagonal cross whose lines are `width` points wide.
pub(super) fn paint_cross(painter: &Painter, at: Pos2, radius: f32, width: f32, colour: Color32) {
    for arm in [vec2(radius, radius), vec2(radius, -radius)] {
        painter.line_segment([at - arm, at + arm], (width, colour));
    }
}
