//! The drawings of danger: the line of a *coming shot*, which a ghost will fire in the next step,
//! and the mark on a ghost that has killed.
//!
//! Each line has a *casing*, a dark border, so that it can be seen on any floor. A [`Figure`] is
//! the place, facing and size at which an actor is drawn.

use egui::{Color32, Pos2, Shape, vec2};

use super::figure::{Figure, actor_size, unit_vector};
use crate::{
    games::exorcism::rules::Beam,
    grid::Area,
    ui::{
        canvas::Scene,
        style::theme::{INK, PAPER},
    },
};

/// The colour of danger on the canvas, in both themes.
pub(crate) const ALARM: Color32 = Color32::from_rgb(0xFF, 0x54, 0x47);
/// The tint of a cell that a coming shot covers.
pub(crate) const ALARM_TINT: Color32 = Color32::from_rgba_premultiplied(0x4C, 0x15, 0x11, 0x4C);
/// The width of a casing on each side of its line, in points.
const CASING: f32 = 1.2;

/// Draws a line through some points, in a dark casing.
pub(crate) fn draw_cased_line(scene: &Scene, points: Vec<Pos2>, width: f32, colour: Color32) {
    scene.painter.add(Shape::line(points.clone(), (width + 2.0 * CASING, INK)));
    scene.painter.add(Shape::line(points, (width, colour)));
}

/// Draws an arrowhead, which points the way that a figure faces, about the figure's centre.
pub(crate) fn draw_chevron(scene: &Scene, figure: Figure, colour: Color32) {
    let ahead = unit_vector(figure.facing) * figure.size * 0.1;
    let aside = ahead.rot90() * 1.8;
    let points = [aside - ahead, ahead, -aside - ahead].map(|offset| figure.centre + offset);
    draw_cased_line(scene, points.to_vec(), (figure.size * 0.075).max(1.5), colour);
}

/// Draws an arrowhead on each cell in view that a coming shot covers.
pub(crate) fn draw_aim(scene: &Scene, beam: Beam) {
    let in_view = beam.area().and_then(|area| area.intersection(scene.view.visible_cells()));
    for cell in in_view.into_iter().flat_map(Area::cells) {
        let figure = Figure::at(scene, beam.from).with_centre(scene.view.centre(cell));
        draw_chevron(scene, figure, ALARM);
    }
}

/// Draws a spark in front of a ghost that is about to fire. It grows as `charge` goes from 0 to 1.
pub(crate) fn draw_charge(scene: &Scene, beam: Beam, charge: f32) {
    let size = actor_size(scene);
    let centre = scene.view.centre(beam.from.at) + unit_vector(beam.from.facing) * size * 0.52;
    let radius = size * (0.06 + 0.07 * charge);
    scene.painter.circle_filled(centre, radius * 1.9, ALARM_TINT);
    scene.painter.circle(centre, radius, ALARM, (1.0, INK));
    scene.painter.circle_filled(centre, radius * 0.5, PAPER);
}

/// Draws four corners round a figure, to pick it out.
pub(crate) fn draw_brackets(scene: &Scene, figure: Figure, colour: Color32) {
    let width = (figure.size * 0.07).max(2.0);
    for side in [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)] {
        let corner = [vec2(0.3, 0.6), vec2(0.6, 0.6), vec2(0.6, 0.3)];
        let points = corner.map(|point| figure.centre + point * side * figure.size);
        draw_cased_line(scene, points.to_vec(), width, colour);
    }
}
