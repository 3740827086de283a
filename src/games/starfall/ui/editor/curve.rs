//! The chart of the difficulty curve, with points to drag.
//!
//! The curve gives the difficulty, in per cent of the usual, at each score.

use std::iter;

use egui::{Align2, Painter, Pos2, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::{
    engine::{History, history::MergeKey, wording::group_digits},
    games::starfall::rules::{Curve, CurvePoint, Level},
    language::Phrase,
    ui::{
        input::HeldInput,
        style::theme::{self, colours},
        widgets::{self, Pointer, Touch},
    },
};

/// The name of the undo step for any change to the curve.
const UNDO_NAME: Phrase = phrase!("starfall-undo-difficulty");
/// The highest score that a point can be moved to.
const MAX_SCORE: u32 = 10_000_000;
/// The scores that a dragged point snaps to are multiples of this.
const SCORE_SNAP: u32 = 100;
/// The difficulties that it snaps to are multiples of this, in per cent.
const PERCENT_SNAP: u32 = 5;
/// How near a press must be to a point to take hold of it, in the screen's points.
const GRAB_RADIUS: f32 = 9.0;
/// The score (`x`) and the difficulty in per cent (`y`) that the chart always has room for.
const MIN_RANGE: Vec2 = vec2(8000.0, 160.0);
/// The factor by which the chart's range exceeds its furthest point, so that points can be dragged
/// outwards.
const HEADROOM: f32 = 1.25;

/// The mapping between the screen and the chart's scores and difficulties.
#[derive(Clone, Copy)]
struct Chart {
    rect: Rect,
    /// The score at the right edge (`x`), and the difficulty at the top in per cent (`y`).
    range: Vec2,
}

impl Chart {
    /// Returns the range that shows all of a curve's points.
    fn range_for(curve: &Curve) -> Vec2 {
        let values =
            curve.points.iter().map(|point| vec2(point.score as f32, point.percent as f32));
        values.fold(MIN_RANGE, Vec2::max) * HEADROOM
    }

    fn to_screen(self, score: f32, percent: f32) -> Pos2 {
        self.rect.left_bottom() + vec2(score, -percent) / self.range * self.rect.size()
    }

    /// Returns the position on the screen of one of the curve's points.
    fn centre_of(self, point: CurvePoint) -> Pos2 {
        self.to_screen(point.score as f32, point.percent as f32)
    }

    /// Converts a position on the screen to a point of the curve, rounded to the snapping steps.
    fn snap(self, at: Pos2) -> CurvePoint {
        let value = (at - self.rect.left_bottom()) / self.rect.size() * self.range;
        let to_multiple = |value: f32, of: u32| (value / of as f32).round() as u32 * of;
        CurvePoint {
            score: to_multiple(value.x, SCORE_SNAP),
            percent: to_multiple(-value.y, PERCENT_SNAP),
        }
    }

    /// Returns the index of the point under a press, or else of the one with the press's score.
    fn point_at(self, curve: &Curve, at: Pos2) -> Option<usize> {
        let score = self.snap(at).score;
        let points = &curve.points;
        let near =
            points.iter().position(|&point| at.distance(self.centre_of(point)) < GRAB_RADIUS);
        near.or_else(|| points.iter().position(|point| point.score == score))
    }

    /// Paints the background, the line of the usual difficulty, and the labels. `frame` is the
    /// chart with its margin.
    fn paint_axes(self, ui: &Ui, painter: &Painter, frame: Rect) {
        let colours = colours(ui);
        let usual = self.to_screen(self.range.x, 100.0);
        let corner = self.rect.right_bottom() + vec2(0.0, 6.0);
        let highest_score = group_digits(self.range.x as usize);
        painter.rect_filled(frame, theme::RADIUS, colours.canvas);
        painter.hline(frame.x_range(), usual.y, (1.0, colours.hover));
        painter.text(usual, Align2::RIGHT_BOTTOM, "100%", theme::small(), colours.muted);
        painter.text(corner, Align2::RIGHT_BOTTOM, highest_score, theme::small(), colours.muted);
    }

    /// Paints the curve from edge to edge, and its points. `selected` is the index of the one to
    /// highlight.
    fn paint_curve(self, ui: &Ui, painter: &Painter, curve: &Curve, selected: usize) {
        let colours = colours(ui);
        let point_scores = curve.points.iter().map(|point| point.score);
        let line = iter::once(0)
            .chain(point_scores)
            .chain([self.range.x as u32])
            .map(|score| self.to_screen(score as f32, 100.0 * curve.difficulty_at(score.into())));
        painter.line(line.collect(), (2.0, colours.warning));
        for (index, &point) in curve.points.iter().enumerate() {
            let fill = if index == selected { colours.accent } else { colours.text };
            painter.circle(self.centre_of(point), 4.5, fill, (1.0, colours.canvas));
        }
    }
}

/// The state of the chart in the side panel.
#[derive(Default)]
pub(super) struct CurveEditor {
    pointer: Pointer,
    /// The index of the point that a drag and the fields change.
    selected: usize,
    /// The chart's range while a point is held, which must not change under the drag.
    range_in_drag: Option<Vec2>,
}

impl CurveEditor {
    /// Ends the drag under way, as one undo step.
    pub fn finish_gesture(&mut self, history: &mut History<Level>) {
        if self.range_in_drag.take().is_some() {
            history.commit(UNDO_NAME);
        }
    }

    /// Shows the chart and the selected point's fields, and records any change in the history.
    pub fn show(&mut self, ui: &mut Ui, history: &mut History<Level>, input: &HeldInput) {
        let size = vec2(ui.available_width(), 96.0);
        let (frame, response) = ui.allocate_exact_size(size, Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("starfall-curve")));
        response.on_hover_text(tr!("starfall-curve-tip"));

        let fitting_range = Chart::range_for(&history.level().difficulty);
        let chart =
            Chart { rect: frame.shrink(8.0), range: self.range_in_drag.unwrap_or(fitting_range) };
        for touch in self.pointer.read_touches(ui, frame, input.is_blocked, |at| at) {
            self.touch(touch, chart, history);
        }

        let curve = &history.level().difficulty;
        self.selected = self.selected.min(curve.points.len().saturating_sub(1));
        let painter = ui.painter_at(frame);
        chart.paint_axes(ui, &painter, frame);
        chart.paint_curve(ui, &painter, curve, self.selected);
        if !curve.points.is_empty() {
            ui.horizontal(|ui| self.show_fields(ui, history));
        }
    }

    /// Shows the selected point's number, difficulty and score. The curve must have a point.
    fn show_fields(&mut self, ui: &mut Ui, history: &mut History<Level>) {
        let points = &history.level().difficulty.points;
        let index = self.selected;
        let mut point = points[index];
        let mut number = index + 1;
        widgets::stepper(ui, tr!("starfall-curve-point-noun"), &mut number, 1..=points.len());
        self.selected = number - 1;

        let percent_field = widgets::number_field(&mut point.percent).suffix("%");
        let has_new_percent =
            ui.add(percent_field).accessible_name(tr!("starfall-curve-difficulty")).changed();
        let score_field =
            widgets::number_field(&mut point.score).speed(50).prefix(tr!("starfall-curve-at"));
        let has_new_score =
            ui.add(score_field).accessible_name(tr!("starfall-curve-score")).changed();
        if has_new_percent || has_new_score {
            history.edit_merging(MergeKey::new("curve"), UNDO_NAME, |level| {
                move_point(&mut level.difficulty, index, point);
            });
        }
    }

    /// Applies a press, a drag or a release. A press takes hold of a point or adds one, and the
    /// secondary button removes one.
    fn touch(&mut self, touch: Touch<Pos2>, chart: Chart, history: &mut History<Level>) {
        match touch {
            Touch::Press { at, secondary } => {
                self.range_in_drag = Some(chart.range);
                let curve = &mut history.draft_mut().difficulty;
                if secondary {
                    remove_point(curve, chart, at);
                    self.finish_gesture(history);
                } else if let Some(index) = find_or_add_point(curve, chart, at) {
                    self.selected = index;
                } else {
                    self.finish_gesture(history);
                }
            }
            Touch::Drag(to) => {
                if self.range_in_drag.is_some() {
                    move_point(&mut history.draft_mut().difficulty, self.selected, chart.snap(to));
                }
            }
            Touch::Release(_) => self.finish_gesture(history),
        }
    }
}

/// Returns the index of the point under a press, or of a new one there if the curve has room.
fn find_or_add_point(curve: &mut Curve, chart: Chart, at: Pos2) -> Option<usize> {
    if let Some(index) = chart.point_at(curve, at) {
        return Some(index);
    }
    if curve.points.len() >= Level::MOST_POINTS {
        return None;
    }
    let new = chart.snap(at);
    let index = curve.points.partition_point(|point| point.score < new.score);
    curve.points.insert(index, new);
    // The press may be outside the limits, which a move enforces.
    move_point(curve, index, new);
    Some(index)
}

/// Removes the point under a press, unless it is the only one.
fn remove_point(curve: &mut Curve, chart: Chart, at: Pos2) {
    if let Some(index) = chart.point_at(curve, at)
        && curve.points.len() > 1
    {
        curve.points.remove(index);
    }
}

/// Moves a point as near to a target as its neighbours and the limits of the difficulty allow.
fn move_point(curve: &mut Curve, index: usize, target: CurvePoint) {
    let points = &mut curve.points;
    let lowest = points[..index].last().map_or(0, |before| before.score.saturating_add(1));
    let highest = points.get(index + 1).map_or(MAX_SCORE, |after| after.score.saturating_sub(1));
    points[index] = CurvePoint {
        // `clamp` would panic on a curve whose points are out of order.
        score: target.score.min(highest).max(lowest),
        percent: target.percent.clamp(*Curve::PERCENTS.start(), *Curve::PERCENTS.end()),
    };
}
