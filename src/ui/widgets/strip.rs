//! The layout of a timeline: an overview bar of all its steps, above a strip of those in view.
//!
//! The cursor is the step that the game is at. Each `name` is a slider's accessible name, and each
//! `y_range` is the top and bottom of a row on the screen.

use std::ops::Range;

use egui::{
    Align2, Color32, CursorIcon, Painter, Rangef, Rect, Sense, Shape, Stroke, StrokeKind, Ui,
    WidgetInfo, pos2, vec2,
};

use crate::{
    engine::wording::group_digits,
    ui::style::theme::{self, colours},
};

/// The width of a step when there is room to spare, in points.
const WIDEST_STEP: f32 = 28.0;
/// The least width to which steps are squeezed if that shows them all, in points.
const NARROWEST_STEP: f32 = 17.0;
/// The width of a step when the strip has to scroll, in points.
const SCROLLING_STEP: f32 = 24.0;
/// The share of a step that may lie out of view, so that rounding does not hide the last one.
const FIT_TOLERANCE: f32 = 0.01;
/// The steps from one printed number to the next.
const NUMBER_INTERVAL: usize = 5;

/// The scroll position of a timeline. Its cost does not depend on the number of steps.
#[derive(Default)]
pub(crate) struct Strip {
    /// The first step in view. It has a fraction so that small movements of the wheel add up.
    first: f32,
    /// The cursor's step in the last frame.
    last_cursor: usize,
}

impl Strip {
    /// Lays out `count` steps, of which there must be at least one, across `rect` for one frame.
    ///
    /// The strip scrolls with the wheel, and to the cursor when that has moved.
    pub fn frame(&mut self, ui: &Ui, rect: Rect, count: usize, cursor: usize) -> StripFrame {
        let fitted = rect.width() / count as f32;
        let step_width =
            if fitted >= NARROWEST_STEP { fitted.min(WIDEST_STEP) } else { SCROLLING_STEP };
        let shown = ((rect.width() / step_width + FIT_TOLERANCE) as usize).clamp(1, count);
        if ui.rect_contains_pointer(rect) {
            self.first -= ui.input(|input| input.smooth_scroll_delta().x) / step_width;
        }
        if cursor != self.last_cursor {
            self.last_cursor = cursor;
            self.first = self.first.clamp(cursor as f32 + 1.0 - shown as f32, cursor as f32);
        }
        self.first = self.first.clamp(0.0, (count - shown) as f32);
        let first = self.first as usize;
        StripFrame { x_range: rect.x_range(), step_width, count, visible: first..first + shown }
    }
}

/// Where a timeline's steps lie in one frame.
pub(crate) struct StripFrame {
    x_range: Rangef,
    /// The width of each step in view, in points.
    pub step_width: f32,
    /// The number of steps in the whole timeline.
    count: usize,
    /// The steps in view.
    pub visible: Range<usize>,
}

impl StripFrame {
    /// Returns the x of a step's left edge.
    pub fn left_of(&self, step: usize) -> f32 {
        self.x_range.min + (step as f32 - self.visible.start as f32) * self.step_width
    }

    /// Returns a step's rectangle in a row, with a small gap at each side.
    pub fn cell(&self, step: usize, y_range: Rangef) -> Rect {
        let left = self.left_of(step);
        Rect::from_x_y_ranges(left + 1.0..=left + self.step_width - 1.0, y_range)
    }

    /// Returns the step at an x. Beyond either end it is the next step out, so that a drag scrolls.
    pub fn step_at(&self, x: f32) -> usize {
        let step = self.visible.start as f32 + ((x - self.x_range.min) / self.step_width).floor();
        let first = self.visible.start.saturating_sub(1);
        let last = self.visible.end.min(self.count - 1);
        (step as usize).clamp(first, last)
    }

    /// Makes a row a named slider, and returns the pointer's x while it is pressed.
    fn pressed_x(&self, ui: &Ui, y_range: Rangef, name: &str, cursor: usize) -> Option<f32> {
        let rect = Rect::from_x_y_ranges(self.x_range, y_range);
        let response = ui.interact(rect, ui.make_persistent_id(name), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::slider(true, cursor as f64, name));
        let response = response.on_hover_cursor(CursorIcon::PointingHand);
        response.interact_pointer_pos().map(|pointer| pointer.x)
    }

    /// Lets the steps in view be clicked and dragged over. Returns the step that is being pressed.
    pub fn scrub(&self, ui: &Ui, y_range: Rangef, name: &str, cursor: usize) -> Option<usize> {
        self.pressed_x(ui, y_range, name, cursor).map(|x| self.step_at(x))
    }

    /// Shows the bar for the whole timeline, and returns the step that is being pressed on it.
    ///
    /// `parts` gives the label, the steps and the colour of each part of the timeline.
    pub fn overview(
        &self,
        ui: &Ui,
        y_range: Rangef,
        name: &str,
        cursor: usize,
        parts: impl IntoIterator<Item = (String, Range<usize>, Color32)>,
    ) -> Option<usize> {
        let step_width = (self.x_range.span() / self.count as f32).min(self.step_width);
        let mut bar = OverviewBar { strip: self, y_range, step_width, labels_end: f32::MIN };
        for (label, steps, colour) in parts {
            bar.paint_part(ui.painter(), &steps, colour);
            bar.paint_label(ui.painter(), &steps, label);
        }
        if self.is_scrolling() {
            bar.paint_view(ui.painter(), cursor);
        }
        self.pressed_x(ui, y_range, name, cursor).map(|x| bar.step_at(x))
    }

    /// Returns whether some steps are out of view.
    fn is_scrolling(&self) -> bool {
        self.visible.len() < self.count
    }

    /// Paints the number of every fifth step in view. `top` is the y of the numbers' top edge.
    pub fn paint_numbers(&self, painter: &Painter, top: f32) {
        let colour = colours(painter.ctx()).muted;
        for step in self.visible.clone().filter(|step| step.is_multiple_of(NUMBER_INTERVAL)) {
            let at = pos2(self.left_of(step) + self.step_width / 2.0, top);
            painter.text(at, Align2::CENTER_TOP, group_digits(step), theme::small(), colour);
        }
    }
}

/// The bar that shows a whole timeline.
///
/// While all the steps are in view, its parts are underlined headings above their steps. Once the
/// strip scrolls they do not line up with those, so they are drawn as coloured blocks.
struct OverviewBar<'a> {
    strip: &'a StripFrame,
    y_range: Rangef,
    /// The width of a step on the bar, in points.
    step_width: f32,
    /// The x from which the next label may start without touching the last.
    labels_end: f32,
}

impl OverviewBar<'_> {
    fn left_of(&self, step: usize) -> f32 {
        self.strip.x_range.min + step as f32 * self.step_width
    }

    fn step_at(&self, x: f32) -> usize {
        let last = self.strip.count - 1;
        // A pixel may be many steps, and the last must still be within reach.
        if x >= self.left_of(self.strip.count) - 1.0 {
            return last;
        }
        (((x - self.strip.x_range.min) / self.step_width) as usize).min(last)
    }

    /// Returns the top and bottom of the bar's blocks.
    fn block_y_range(&self) -> Rangef {
        Rangef::new(self.y_range.min, self.y_range.max - 4.0)
    }

    /// Paints one part of the timeline, as a block or as an underline.
    fn paint_part(&self, painter: &Painter, steps: &Range<usize>, colour: Color32) {
        let start = self.left_of(steps.start);
        let x_range = start + 1.0..=(self.left_of(steps.end) - 1.0).max(start + 2.0);
        if self.strip.is_scrolling() {
            let block = Rect::from_x_y_ranges(x_range, self.block_y_range());
            painter.rect_filled(block, 3, colour.gamma_multiply(0.22));
        } else {
            painter.hline(x_range, self.y_range.max - 3.0, (2.0, colour));
        }
    }

    /// Paints a part's label, unless it would touch the last one or run into the next part.
    fn paint_label(&mut self, painter: &Painter, steps: &Range<usize>, label: String) {
        let colour = colours(painter.ctx()).muted;
        let label = painter.layout_no_wrap(label, theme::small(), colour);
        let width = label.size().x;
        let indent = if self.strip.is_scrolling() { 5.0 } else { 1.0 };
        let left = (self.left_of(steps.start) + indent).min(self.strip.x_range.max - width - 2.0);
        let overruns = self.left_of(steps.end) - left < width && steps.end < self.strip.count;
        if left >= self.labels_end && !overruns {
            self.labels_end = left + width + 4.0;
            painter.galley(pos2(left, self.y_range.min), label, colour);
        }
    }

    /// Paints a box round the steps in view, a funnel from it down to the strip, and the cursor.
    fn paint_view(&self, painter: &Painter, cursor: usize) {
        let colours = colours(painter.ctx());
        let visible = &self.strip.visible;
        let x_range = self.left_of(visible.start)..=self.left_of(visible.end);
        let view = Rect::from_x_y_ranges(x_range, self.block_y_range()).expand2(vec2(1.0, 0.5));
        let funnel_bottom = self.y_range.max + 3.0;
        let funnel = vec![
            view.left_bottom(),
            view.right_bottom(),
            pos2(self.strip.left_of(visible.end), funnel_bottom),
            pos2(self.strip.x_range.min, funnel_bottom),
        ];
        painter.add(Shape::convex_polygon(funnel, colours.text.gamma_multiply(0.14), Stroke::NONE));
        painter.rect_stroke(view, 3, (1.0, colours.muted), StrokeKind::Middle);
        let cursor_x = self.left_of(cursor) + self.step_width / 2.0;
        painter.vline(cursor_x, self.block_y_range(), (2.0, colours.accent_line));
    }
}
