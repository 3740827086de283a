//! The difficulty curve, with points to drag.

use egui::{Align2, DragValue, Pos2, Rect, Sense, Ui, WidgetInfo, vec2};

use crate::{
    engine::{History, history::MergeKey, wording::grouped},
    games::starfall::rules::{Curve, Level},
    ui::{
        input::HeldInput,
        style::theme::{self, colours},
        widgets::{self, Pointer, Touch},
    },
};

const NAME: &str = "Change the difficulty";
const HIGHEST_SCORE: u32 = 10_000_000;

#[derive(Default)]
pub(super) struct CurveEditor {
    pointer: Pointer,
    selected: usize,
    /// While a point is held, the highest score and per cent on show stay as they were.
    held: Option<egui::Vec2>,
}

/// Keeps the point between its neighbours.
fn move_point(Curve(points): &mut Curve, index: usize, score: u32, percent: u32) {
    let least = index.checked_sub(1).map_or(0, |before| points[before].0.saturating_add(1));
    let most = points.get(index + 1).map_or(HIGHEST_SCORE, |after| after.0.saturating_sub(1));
    points[index] = (
        score.min(most).max(least),
        percent.clamp(*Curve::PERCENTS.start(), *Curve::PERCENTS.end()),
    );
}

impl CurveEditor {
    pub fn settle(&mut self, history: &mut History<Level>) {
        if self.held.take().is_some() {
            history.commit(NAME);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, history: &mut History<Level>, input: &HeldInput) {
        let (frame, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), 96.0), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(egui::Role::Image, true, "Difficulty curve"));
        response.on_hover_text("Drag a point · click to add one · right-click to remove one");
        let highest = history
            .level()
            .difficulty
            .0
            .iter()
            .fold(vec2(8000.0, 160.0), |most, &(score, percent)| {
                most.max(vec2(score as f32, percent as f32))
            });
        let (rect, extent) = (frame.shrink(8.0), self.held.unwrap_or(highest * 1.25));
        let place = |score: f32, percent: f32| {
            rect.left_bottom() + vec2(score, -percent) / extent * rect.size()
        };
        for touch in self.pointer.listen(ui, frame, input.blocked, |at| at) {
            self.touch(touch, rect, extent, history);
        }

        let (painter, colours, curve) =
            (ui.painter_at(frame), colours(ui), &history.level().difficulty);
        painter.rect_filled(frame, theme::RADIUS, colours.canvas);
        painter.hline(frame.x_range(), place(0.0, 100.0).y, (1.0, colours.hover));
        painter.text(
            place(extent.x, 100.0),
            Align2::RIGHT_BOTTOM,
            "100%",
            theme::small(),
            colours.muted,
        );
        painter.text(
            rect.right_bottom() + vec2(0.0, 6.0),
            Align2::RIGHT_BOTTOM,
            grouped(extent.x as usize),
            theme::small(),
            colours.muted,
        );
        let scores =
            [0].into_iter().chain(curve.0.iter().map(|point| point.0)).chain([extent.x as u32]);
        painter.line(
            scores
                .map(|score| place(score as f32, 100.0 * curve.difficulty_at(score.into())))
                .collect(),
            (2.0, colours.warning),
        );
        self.selected = self.selected.min(curve.0.len().saturating_sub(1));
        for (index, &(score, percent)) in curve.0.iter().enumerate() {
            painter.circle(
                place(score as f32, percent as f32),
                4.5,
                if index == self.selected { colours.accent } else { colours.text },
                (1.0, colours.canvas),
            );
        }
        let (last, Some(&(mut score, mut percent))) =
            (curve.0.len().saturating_sub(1), curve.0.get(self.selected))
        else {
            return;
        };
        ui.horizontal(|ui| {
            let (index, mut number) = (self.selected, self.selected + 1);
            widgets::stepper(ui, "point", &mut number, 1..=last + 1);
            self.selected = number - 1;
            let is_changed = ui
                .add(DragValue::new(&mut percent).suffix("%"))
                .accessible_name("Difficulty")
                .changed()
                | ui.add(DragValue::new(&mut score).speed(50).prefix("at "))
                    .accessible_name("From the score")
                    .changed();
            if is_changed {
                history.edit_more(MergeKey::new("curve"), NAME, |level| {
                    move_point(&mut level.difficulty, index, score, percent)
                });
            }
        });
    }

    fn touch(
        &mut self,
        touch: Touch<Pos2>,
        rect: Rect,
        extent: egui::Vec2,
        history: &mut History<Level>,
    ) {
        let value = |at: Pos2| {
            let along = (at - rect.left_bottom()) / rect.size() * extent;
            ((along.x / 100.0).round() as u32 * 100, (-along.y / 5.0).round() as u32 * 5)
        };
        match touch {
            Touch::Press { at, secondary } => {
                let (curve, (score, percent)) = (&mut history.draft().difficulty, value(at));
                let is_near = |&(score, percent): &(u32, u32)| {
                    at.distance(
                        rect.left_bottom()
                            + vec2(score as f32, -(percent as f32)) / extent * rect.size(),
                    ) < 9.0
                };
                let near = curve
                    .0
                    .iter()
                    .position(is_near)
                    .or(curve.0.iter().position(|point| point.0 == score));
                self.held = Some(extent);
                match near {
                    Some(index) if !secondary => return self.selected = index,
                    Some(index) if curve.0.len() > 1 => _ = curve.0.remove(index),
                    None if !secondary && curve.0.len() < Level::MOST_POINTS => {
                        self.selected = curve.0.partition_point(|point| point.0 < score);
                        curve.0.insert(self.selected, (score, percent));
                        return move_point(curve, self.selected, score, percent);
                    }
                    _ => {}
                }
                self.settle(history);
            }
            Touch::Drag(at) if self.held.is_some() => {
                move_point(&mut history.draft().difficulty, self.selected, value(at).0, value(at).1)
            }
            Touch::Drag(_) => {}
            Touch::Release(_) => self.settle(history),
        }
    }
}
