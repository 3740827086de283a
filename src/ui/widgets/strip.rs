//! The frame of a timeline: a bar for the whole of it, above a window of single steps.

use std::ops::Range;

use egui::{Align2, Color32, CursorIcon, Painter, Rangef, Rect, Sense, Ui, WidgetInfo, pos2, vec2};

use crate::{
    engine::wording::grouped,
    ui::style::theme::{self, colours},
};

const STEP_WIDTH: f32 = 28.0;
/// Steps are squeezed this far if that shows them all.
const NARROWEST_STEP: f32 = 17.0;

/// Which steps are in view. Its cost does not depend on how many there are.
#[derive(Default)]
pub(crate) struct Strip {
    first: f32,
    followed: usize,
}

pub(crate) struct StripFrame {
    across: Rangef,
    pub step_width: f32,
    count: usize,
    pub visible: Range<usize>,
}

impl Strip {
    /// Scrolls with the wheel over `rect`, and to the cursor when that has moved.
    pub fn frame(&mut self, ui: &Ui, rect: Rect, count: usize, cursor: usize) -> StripFrame {
        let fitted = rect.width() / count as f32;
        let step_width =
            if fitted >= NARROWEST_STEP { fitted.min(STEP_WIDTH) } else { STEP_WIDTH - 4.0 };
        let shown = ((rect.width() / step_width + 0.01) as usize).clamp(1, count);
        if ui.rect_contains_pointer(rect) {
            self.first -= ui.input(|input| input.smooth_scroll_delta().x) / step_width;
        }
        if std::mem::replace(&mut self.followed, cursor) != cursor {
            self.first = self.first.clamp(cursor as f32 + 1.0 - shown as f32, cursor as f32);
        }
        self.first = self.first.clamp(0.0, (count - shown) as f32);
        let first = self.first as usize;
        StripFrame { across: rect.x_range(), step_width, count, visible: first..first + shown }
    }
}

impl StripFrame {
    pub fn left_of(&self, step: usize) -> f32 {
        self.across.min + (step as f32 - self.visible.start as f32) * self.step_width
    }

    pub fn cell(&self, step: usize, down: Rangef) -> Rect {
        let left = self.left_of(step);
        Rect::from_x_y_ranges(left + 1.0..=left + self.step_width - 1.0, down)
    }

    /// Beyond either end it gives the next step out, so that a drag scrolls.
    pub fn step_at(&self, x: f32) -> usize {
        let step = self.visible.start as f32 + ((x - self.across.min) / self.step_width).floor();
        (step as usize)
            .clamp(self.visible.start.saturating_sub(1), self.visible.end.min(self.count - 1))
    }

    /// The step under the pointer while it is pressed on a named slider.
    fn pressed(&self, ui: &Ui, down: Rangef, name: &str, cursor: usize) -> Option<f32> {
        let rect = Rect::from_x_y_ranges(self.across, down);
        let response = ui.interact(rect, ui.make_persistent_id(name), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::slider(true, cursor as f64, name));
        let response = response.on_hover_cursor(CursorIcon::PointingHand);
        response.interact_pointer_pos().map(|pointer| pointer.x)
    }

    /// Lets the steps in view be clicked and dragged over.
    pub fn scrub(&self, ui: &Ui, down: Rangef, name: &str, cursor: usize) -> Option<usize> {
        self.pressed(ui, down, name, cursor).map(|x| self.step_at(x))
    }

    /// The bar for the whole timeline, in named parts. It can be scrubbed too.
    pub fn overview(
        &self,
        ui: &Ui,
        down: Rangef,
        name: &str,
        cursor: usize,
        parts: impl IntoIterator<Item = (String, Range<usize>, Color32)>,
    ) -> Option<usize> {
        let (colours, painter) = (colours(ui), ui.painter());
        let scale = (self.across.span() / self.count as f32).min(self.step_width);
        let x = |step: usize| self.across.min + step as f32 * scale;
        let (line, mut free_from) = (down.max - 3.0, f32::MIN);
        // Once its parts no longer stand over their steps, it must not look like their heading.
        let is_map = self.visible.len() < self.count;
        let bar = Rangef::new(down.min, down.max - 4.0);
        for (label, steps, colour) in parts {
            let across = x(steps.start) + 1.0..=(x(steps.end) - 1.0).max(x(steps.start) + 2.0);
            if is_map {
                painter.rect_filled(
                    Rect::from_x_y_ranges(across, bar),
                    3,
                    colour.gamma_multiply(0.22),
                );
            } else {
                painter.hline(across, line, (2.0, colour));
            }
            let label = painter.layout_no_wrap(label, theme::small(), colours.muted);
            let left = (x(steps.start) + if is_map { 5.0 } else { 1.0 })
                .min(self.across.max - label.size().x - 2.0);
            let is_narrow = x(steps.end) - left < label.size().x && steps.end < self.count;
            if left >= free_from && !is_narrow {
                free_from = left + label.size().x + 4.0;
                painter.galley(pos2(left, down.min), label, colours.muted);
            }
        }
        if is_map {
            let window = Rect::from_x_y_ranges(x(self.visible.start)..=x(self.visible.end), bar)
                .expand2(vec2(1.0, 0.5));
            let foot = |x: f32| pos2(x, down.max + 3.0);
            let funnel = vec![
                window.left_bottom(),
                window.right_bottom(),
                foot(self.left_of(self.visible.end)),
                foot(self.across.min),
            ];
            painter.add(egui::Shape::convex_polygon(
                funnel,
                colours.text.gamma_multiply(0.14),
                egui::Stroke::NONE,
            ));
            painter.rect_stroke(window, 3, (1.0, colours.muted), egui::StrokeKind::Middle);
            painter.vline(x(cursor) + scale / 2.0, bar, (2.0, colours.accent_line));
        }
        let pressed = self.pressed(ui, down, name, cursor)?;
        // A pixel may be many steps, and the last must still be within reach.
        let at_end = pressed >= x(self.count) - 1.0;
        Some(
            if at_end { self.count } else { ((pressed - self.across.min) / scale) as usize }
                .min(self.count - 1),
        )
    }

    pub fn numbers(&self, painter: &Painter, top: f32) {
        for step in self.visible.clone().filter(|step| step % 5 == 0) {
            let at = pos2(self.left_of(step) + self.step_width / 2.0, top);
            painter.text(
                at,
                Align2::CENTER_TOP,
                grouped(step),
                theme::small(),
                colours(painter.ctx()).muted,
            );
        }
    }
}
