//! Drawing the *marks* of a walk on the room, which are its lines and the icons of its shots.
//! Ghosts' paths and players' routes share them.

use egui::{Color32, Pos2, Shape};

use super::effects::beam_ends;
use crate::{
    games::exorcism::rules::Beam,
    grid::{Area, Cell},
    ui::{canvas::Scene, style::icons::Icon},
};

/// The most marks of one kind that are drawn. More would be a blur, so they are tinted or left out.
pub(crate) const MAX_MARKS: usize = 600;

/// Returns the marks that are in view, or `None` if there are more than [`MAX_MARKS`] of those.
/// `area_of` gives the cells that a mark covers.
pub(crate) fn marks_in_view<T: Copy>(
    scene: &Scene,
    marks: &[T],
    area_of: impl Fn(T) -> Area,
) -> Option<Vec<T>> {
    let visible = scene.view.visible_cells().grown(1)?;
    let is_visible = |&mark: &T| area_of(mark).intersection(visible).is_some();
    let shown: Vec<T> = marks.iter().copied().filter(is_visible).take(MAX_MARKS + 1).collect();
    (shown.len() <= MAX_MARKS).then_some(shown)
}

/// Cuts a horizontal or vertical line off just past the view, so that no dash is made out of sight.
pub(crate) fn clamp_to_view(scene: &Scene, ends: [Pos2; 2]) -> [Pos2; 2] {
    ends.map(|end| scene.view.rect.expand(4.0).clamp(end))
}

/// Draws the dashed line of a planned shot.
pub(crate) fn draw_shot_line(scene: &Scene, beam: Beam, colour: Color32) {
    let ends = clamp_to_view(scene, beam_ends(scene, beam));
    scene.painter.extend(Shape::dashed_line(&ends, (1.5, colour), 5.0, 4.0));
}

/// Draws the icon on the cell that a planned shot is fired from.
pub(crate) fn draw_shot_icon(scene: &Scene, cell: Cell, colour: Color32) {
    let size = (scene.view.cell_size * 0.46).max(8.0);
    Icon::Burst.paint(&scene.painter, scene.view.centre(cell), size, colour);
}
