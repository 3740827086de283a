//! The chart of world records over the years, with a line at the player's best.
//!
//! Each step up its scale is ten times the last, so that a first game and the highest record both
//! show.

use std::ops::RangeInclusive;

use egui::{
    Align2, FontId, Painter, Pos2, Rect, Sense, Shape, Stroke, Ui, Vec2, pos2, remap, vec2,
};

use crate::{
    engine::wording::group_digits,
    games::blocks::{
        analysis::lore::{MILESTONES, Milestone},
        ui::paint::{ACCENT, GOLD},
    },
    ui::{
        retro::{BRIGHT, DIM, GLASS},
        widgets,
    },
};

/// The years at the chart's left and right edges.
const YEARS: RangeInclusive<f32> = 2008.0..=2026.0;
/// The room at the left for the scores, and below for the years, in points.
const AXIS_ROOM: Vec2 = vec2(88.0, 20.0);
/// The size of the chart's labels, in points.
const LABEL_SIZE: f32 = 12.0;
/// How near to a record the pointer must be to select it, in points.
const POINTER_REACH: f32 = 24.0;

/// The mapping from years and scores to the screen.
struct Scale {
    rect: Rect,
    /// The powers of ten at the bottom and the top.
    powers: RangeInclusive<u32>,
}

impl Scale {
    /// Returns a scale that holds every record and the player's best, with room below the lowest.
    fn fitting(rect: Rect, own_best: Option<i64>) -> Self {
        let scores = || MILESTONES.iter().map(|milestone| milestone.score).chain(own_best);
        let power = |score: Option<i64>| score.unwrap_or(1).max(1).ilog10();
        Self { rect, powers: power(scores().min())..=power(scores().max()) + 1 }
    }

    fn x(&self, year: f32) -> f32 {
        remap(year, YEARS, self.rect.x_range())
    }

    /// Returns the height of a score. A score of 0 stands at the bottom.
    fn y(&self, score: i64) -> f32 {
        self.y_of_power((score.max(1) as f32).log10())
    }

    fn y_of_power(&self, power: f32) -> f32 {
        let powers = *self.powers.start() as f32..=*self.powers.end() as f32;
        remap(power, powers, self.rect.bottom_up_range())
    }

    fn place(&self, milestone: &Milestone) -> Pos2 {
        pos2(self.x(milestone.year), self.y(milestone.score))
    }
}

/// Shows the chart in a rectangle, with a ring round the record at the index `selected`. Returns
/// the index of the record that the pointer has just moved to or clicked.
pub(super) fn show(ui: &Ui, rect: Rect, selected: usize, own_best: Option<i64>) -> Option<usize> {
    let field = Rect::from_min_max(
        rect.min + vec2(AXIS_ROOM.x, LABEL_SIZE),
        rect.max - vec2(LABEL_SIZE, AXIS_ROOM.y),
    );
    let scale = Scale::fitting(field, own_best);
    paint_grid(ui.painter(), &scale);
    if let Some(best) = own_best {
        show_own_best(ui, &scale, best);
    }
    let places: Vec<Pos2> = MILESTONES.iter().map(|milestone| scale.place(milestone)).collect();
    paint_records(ui.painter(), &places, selected);

    let response = ui.interact(rect, ui.make_persistent_id("world records"), Sense::CLICK);
    // A pointer that rests on the chart must not fight the keys.
    let is_moving = ui.input(|input| input.pointer.delta() != Vec2::ZERO);
    let pointer = response.hover_pos().filter(|_| is_moving || response.clicked())?;
    let distances = places.iter().map(|place| place.distance(pointer)).enumerate();
    let (nearest, distance) = distances.min_by(|(_, one), (_, other)| one.total_cmp(other))?;
    (distance < POINTER_REACH).then_some(nearest)
}

/// Paints a labelled line at each power of ten and at some years, as closely as their labels allow.
fn paint_grid(painter: &Painter, scale: &Scale) {
    let stroke = Stroke::new(1.0, DIM.gamma_multiply(0.2));
    let label = |at, align, text| painter.text(at, align, text, FontId::monospace(LABEL_SIZE), DIM);
    let rect = scale.rect;
    let power_height = scale.y_of_power(0.0) - scale.y_of_power(1.0);
    let power_step = (1.3 * LABEL_SIZE / power_height).ceil().max(1.0) as usize;
    for power in scale.powers.clone().step_by(power_step) {
        let y = scale.y_of_power(power as f32);
        painter.hline(rect.x_range(), y, stroke);
        let score = group_digits(10_usize.saturating_pow(power));
        label(pos2(rect.min.x - 8.0, y), Align2::RIGHT_CENTER, score);
    }
    let year_step = if rect.width() > 450.0 { 2 } else { 4 };
    for year in (*YEARS.start() as u32..*YEARS.end() as u32).step_by(year_step) {
        let x = scale.x(year as f32);
        painter.vline(x, rect.y_range(), stroke);
        label(pos2(x, rect.max.y + 4.0), Align2::CENTER_TOP, year.to_string());
    }
}

/// Shows a dashed line across the chart at the player's best, with its label above it.
fn show_own_best(ui: &Ui, scale: &Scale, best: i64) {
    let y = scale.y(best);
    let ends = [pos2(scale.rect.min.x, y), pos2(scale.rect.max.x, y)];
    ui.painter().extend(Shape::dashed_line(&ends, Stroke::new(2.0, ACCENT), 8.0, 5.0));
    let text = tr!("blocks-world-own", score = best.max(0));
    let at = pos2(scale.x(2010.2), y - 5.0);
    let label = ui.painter().text(at, Align2::LEFT_BOTTOM, &text, FontId::monospace(14.0), ACCENT);
    widgets::expose_painted_text(ui, label, ui.make_persistent_id("own best"), &text);
}

/// Paints the records as dots on a line, and rings and names the one at the index `selected`.
fn paint_records(painter: &Painter, places: &[Pos2], selected: usize) {
    painter.line(places.to_vec(), (2.0, GOLD.gamma_multiply(0.5)));
    for &place in places {
        painter.circle(place, 4.5, GOLD, (1.0, GLASS));
    }
    let place = places[selected];
    painter.circle_stroke(place, 9.0, (2.0, BRIGHT));
    // The first record is too near the edge for a name at its left.
    let (offset, align) = match selected {
        0 => (vec2(-10.0, -12.0), Align2::LEFT_BOTTOM),
        _ => (vec2(-12.0, -6.0), Align2::RIGHT_BOTTOM),
    };
    let name = MILESTONES[selected].player;
    painter.text(place + offset, align, name, FontId::monospace(14.0), BRIGHT);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scale_holds_every_record_and_any_best() {
        let rect = Rect::from_min_size(Pos2::ZERO, vec2(600.0, 300.0));
        for best in [0, 7, 5200, 999_999, 4_000_000_000, i64::MAX] {
            let scale = Scale::fitting(rect, Some(best));
            let records = MILESTONES.iter().map(|milestone| scale.place(milestone));
            for place in records.chain([pos2(0.0, scale.y(best))]) {
                assert!(rect.contains(place), "{place} with a best of {best}");
            }
        }
    }
}
