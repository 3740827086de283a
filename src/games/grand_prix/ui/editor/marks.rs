//! The labels by which the start line and the lines between sectors are dragged.
//!
//! A *mark* is the start line or a line between sectors. A *knot* is a point that the track's
//! centre line passes through. A *span* is the stretch from one knot to the next.

use egui::{Pos2, Rect, Vec2, vec2};

use crate::{
    games::grand_prix::{
        rules::{Level, SECTORS},
        ui::camera::Camera,
    },
    language::Phrase,
};

/// The names of a level's marks, in order.
pub(super) const MARK_NAMES: [Phrase; SECTORS] = [
    phrase!("grand-prix-mark-start"),
    phrase!("grand-prix-mark-sector-2"),
    phrase!("grand-prix-mark-sector-3"),
];
/// The share of a span ahead of a mark at which the track's direction is read.
pub(super) const DIRECTION_STEP: f32 = 0.01;
/// The size of a label, in points.
const LABEL_SIZE: Vec2 = vec2(62.0, 20.0);
/// The points from the edge of the track to the middle of a label, across and down the screen.
const LABEL_CLEARANCE: Vec2 = vec2(44.0, 26.0);
/// The least gap between a label and anything that makes way for it, in points.
const LABEL_GAP: f32 = 4.0;
/// The furthest that anything moves to make way for the labels, in points.
const MAX_SHIFT: u8 = 200;

/// A mark's label on the screen. It stands off the track, so that knots on the line can be reached.
pub(super) struct MarkLabel {
    /// Where the mark lies on the centre line, on the screen. A line joins the label to it.
    pub foot: Pos2,
    pub rect: Rect,
}

/// Returns whether a level has enough knots to make a loop, without which its marks mean nothing.
pub(super) fn has_marks(level: &Level) -> bool {
    level.knots.len() >= Level::FEWEST_KNOTS
}

/// Returns the labels of a level's marks, in order.
pub(super) fn mark_labels(level: &Level, camera: Camera) -> Vec<MarkLabel> {
    if !has_marks(level) {
        return Vec::new();
    }
    let label = |mark: f32| {
        let point = level.point(mark);
        let ahead = level.point(mark + DIRECTION_STEP).at - point.at;
        let left = ahead.with_length(-1.0).perpendicular();
        let edge = camera.to_screen(point.at + left * (point.width / 2.0));
        let middle = edge + vec2(left.x, left.y) * LABEL_CLEARANCE;
        let rect = Rect::from_center_size(middle, LABEL_SIZE);
        MarkLabel { foot: camera.to_screen(point.at), rect }
    };
    level.marks.map(label).into()
}

/// Returns a rectangle moved in a direction until no label covers it.
pub(super) fn clear_of_labels(rect: Rect, direction: Vec2, labels: &[MarkLabel]) -> Rect {
    let moved = |distance| rect.translate(direction.normalized() * f32::from(distance));
    let is_clear =
        |rect: &Rect| labels.iter().all(|label| !label.rect.expand(LABEL_GAP).intersects(*rect));
    (0..=MAX_SHIFT).map(moved).find(is_clear).unwrap_or(rect)
}

#[cfg(test)]
mod tests {
    use egui::pos2;

    use super::*;

    #[test]
    fn only_a_badge_under_a_label_moves_and_no_further_than_it_must() {
        let rect = Rect::from_min_size(Pos2::ZERO, LABEL_SIZE);
        let labels = [MarkLabel { foot: Pos2::ZERO, rect }];
        let badge_at = |x, y| Rect::from_min_size(pos2(x, y), vec2(30.0, 10.0));
        let moved = |badge| clear_of_labels(badge, vec2(0.0, 7.0), &labels);
        assert_eq!(moved(badge_at(10.0, 5.0)), badge_at(10.0, 25.0));
        assert_eq!(moved(badge_at(90.0, 5.0)), badge_at(90.0, 5.0));
    }
}
