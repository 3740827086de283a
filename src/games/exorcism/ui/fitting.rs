//! Painting words in a place of a fixed width, whatever their language.

use egui::{Align2, Color32, FontId, Painter, Pos2, Rangef, TextStyle, Ui};

/// The size below which type is not shrunk.
const SMALLEST_TYPE: f32 = 7.0;

/// Returns the width of a line of text.
pub(super) fn text_width(painter: &Painter, text: &str, font: &FontId) -> f32 {
    painter.layout_no_wrap(text.into(), font.clone(), Color32::PLACEHOLDER).size().x
}

/// Paints a line of text, in smaller type if it would be wider than `width`.
pub(super) fn paint_within(
    painter: &Painter,
    (at, anchor): (Pos2, Align2),
    width: f32,
    text: &str,
    mut font: FontId,
    colour: Color32,
) {
    while font.size > SMALLEST_TYPE && text_width(painter, text, &font) > width {
        font.size -= 0.5;
    }
    painter.text(at, anchor, text, font, colour);
}

/// Returns the width, within a range, at which a closed drop-down list shows the whole of a label.
pub(super) fn list_width(ui: &Ui, label: &str, range: Rangef) -> f32 {
    let spacing = ui.spacing();
    let trim = 2.0 * spacing.button_padding.x + spacing.icon_spacing + spacing.icon_width;
    let label = text_width(ui.painter(), label, &TextStyle::Button.resolve(ui.style()));
    range.clamp((label + trim).ceil())
}
