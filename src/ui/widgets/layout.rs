//! Containers that arrange other controls.

use egui::{Align, Align2, CentralPanel, FontId, Layout, Panel, RichText, Ui, vec2};

use crate::ui::style::theme::{self, ROW, colours};

/// The width of the column of labels beside properties, in points.
const LABEL_WIDTH: f32 = 76.0;
/// The sizes of type that a label tries in turn. One that fits at none pushes its control along.
const LABEL_SIZES: [f32; 3] = [13.0, 12.0, 11.0];

/// Shows a heading within a panel, with controls at its right.
pub(crate) fn section(ui: &mut Ui, title: &str, controls: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        ui.label(RichText::new(title).font(theme::strong(12.0)).color(colours(ui).muted));
        at_right(ui, controls);
    });
}

/// Lays controls out from the right, so that the first one added is the rightmost.
pub(crate) fn at_right<R>(ui: &mut Ui, controls: impl FnOnce(&mut Ui) -> R) -> R {
    ui.with_layout(Layout::right_to_left(Align::Center), controls).inner
}

/// Shows a row with a label and a control. The label is also the control's accessible name.
pub(crate) fn property<R>(ui: &mut Ui, label: &str, control: impl FnOnce(&mut Ui) -> R) -> R {
    let row = ui.horizontal(|ui| {
        let colour = colours(ui).muted;
        let lay_out =
            |size| ui.painter().layout_no_wrap(label.into(), FontId::proportional(size), colour);
        let fitting = LABEL_SIZES.into_iter().map(lay_out).find(|it| it.size().x <= LABEL_WIDTH);
        let text = fitting.unwrap_or_else(|| lay_out(LABEL_SIZES[2]));
        let (_, rect) = ui.allocate_space(vec2(LABEL_WIDTH.max(text.size().x), ROW));
        let place = Align2::LEFT_CENTER.anchor_size(rect.left_center(), text.size());
        ui.painter().galley(place.min, text, colour);
        ui.name_inputs(label, control)
    });
    row.inner
}

/// Takes up the room of some rows of one height, in an area that scrolls, and shows those in view.
pub(crate) fn visible_rows(
    ui: &mut Ui,
    height: f32,
    count: usize,
    mut row: impl FnMut(&mut Ui, usize),
) {
    let pitch = height + ui.spacing().item_spacing.y;
    let top = ui.cursor().top();
    let row_at = |y: f32| (((y - top) / pitch) as usize).min(count);
    // One more at each end lets the focus move out of view, and so scroll.
    let first = row_at(ui.clip_rect().top() - pitch);
    let end = row_at(ui.clip_rect().bottom() + 2.0 * pitch).max(first);
    ui.add_space(first as f32 * pitch);
    ui.skip_ahead_auto_ids(first);
    for index in first..end {
        row(ui, index);
    }
    ui.add_space((count - end) as f32 * pitch);
}

/// Shows a row of controls above the canvas, in the canvas's colour.
pub(crate) fn canvas_bar(
    ui: &mut Ui,
    id: &'static str,
    height: f32,
    contents: impl FnOnce(&mut Ui),
) {
    let frame = theme::panel(ui, 12, 0).fill(colours(ui).canvas);
    let panel = Panel::top(id).exact_size(height).show_separator_line(false).frame(frame);
    panel.show(ui, |ui| {
        ui.horizontal_centered(|ui| {
            theme::stand_out_from_canvas(ui);
            contents(ui);
        });
    });
}

/// Shows the canvas, in all the room that the panels have left.
///
/// It paints no background: the window is cleared to its colour, which is far quicker.
pub(crate) fn canvas(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    CentralPanel::no_frame().show(ui, contents);
}
