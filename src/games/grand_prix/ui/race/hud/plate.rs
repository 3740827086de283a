//! What the instruments share: the dark panel behind each, called its *plate*, and the accessible
//! names of their text.

use egui::{Color32, FontId, Rect, Ui};

use crate::ui::{retro::GLASS, widgets};

/// The width of an instrument's plate, in points.
pub(super) const PLATE_WIDTH: f32 = 176.0;
/// The room between a plate's edge and its contents, in points.
const PADDING: f32 = 10.0;

/// Paints a dark plate, and returns the rectangle for its contents.
pub(super) fn paint_plate(ui: &Ui, rect: Rect) -> Rect {
    ui.painter().rect_filled(rect, 6, GLASS.gamma_multiply(0.86));
    rect.shrink(PADDING)
}

/// Returns the instruments' font at a size, or smaller if a text would be wider than `width`.
pub(super) fn fitting_font(ui: &Ui, text: &str, size: f32, width: f32) -> FontId {
    let natural = ui.painter().layout_no_wrap(text.into(), FontId::monospace(size), Color32::WHITE);
    FontId::monospace((size * width / natural.size().x).floor().min(size))
}

/// Makes painted text known to screen readers. `key` and the index `car` make its widget's id.
pub(super) fn expose_text(ui: &Ui, rect: Rect, key: &str, car: usize, text: &str) {
    widgets::expose_painted_text(ui, rect, ui.make_persistent_id((key, car)), text);
}
