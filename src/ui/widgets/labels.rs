//! Text and icons that are only there to be read.

use egui::{
    Align2, Color32, Id, Label, Painter, Pos2, Rect, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo,
    vec2,
};

use crate::ui::style::{
    icons::Icon,
    theme::{self, RADIUS},
};

/// The side of an icon in a line of text, in points.
const ICON_SIDE: f32 = 16.0;
/// The space between a tag's text and the edges of the plate behind it, in points.
const TAG_PADDING: Vec2 = vec2(8.0, 4.0);

/// Shows an icon that fits a line of text.
pub(crate) fn icon(ui: &mut Ui, icon: Icon, colour: Color32) {
    let (_, rect) = ui.allocate_space(Vec2::splat(ICON_SIDE));
    icon.paint(ui.painter(), rect.center(), ICON_SIDE, colour);
}

/// Shows an icon, and a sentence that wraps beside it.
pub(crate) fn icon_message(ui: &mut Ui, mark: Icon, colour: Color32, text: &str) {
    ui.horizontal_top(|ui| {
        icon(ui, mark, colour);
        ui.add(Label::new(text).wrap());
    });
}

/// Paints a tag, which is text on a small plate, to be read over the canvas. Returns the plate's
/// rectangle.
///
/// `anchor` says which point of the plate lies at `at`.
pub(crate) fn paint_tag(
    painter: &Painter,
    at: Pos2,
    anchor: Align2,
    text: &str,
    colour: Color32,
) -> Rect {
    let wrap_width = (painter.clip_rect().width() - 40.0).max(80.0);
    let text = painter.layout(text.into(), theme::strong(12.0), colour, wrap_width);
    let plate: Rect = anchor.anchor_size(at, text.size() + 2.0 * TAG_PADDING);
    // Light text needs a dark plate. A game's dark art has such text even in the light theme.
    let theme = if colour.intensity() > 0.5 { egui::Theme::Dark } else { painter.ctx().theme() };
    let fill = theme::palette(theme).panel.gamma_multiply(0.94);
    painter.rect(plate, RADIUS, fill, (1.0, colour.gamma_multiply(0.5)), StrokeKind::Inside);
    painter.galley(plate.min + TAG_PADDING, text, colour);
    plate
}

/// Paints the one tag that describes the whole canvas, and gives its text to screen readers.
pub(crate) fn caption(
    ui: &Ui,
    painter: &Painter,
    at: Pos2,
    anchor: Align2,
    text: &str,
    colour: Color32,
) {
    let plate = paint_tag(painter, at, anchor, text, colour);
    expose_painted_text(ui, plate, ui.make_persistent_id(("caption", painter.layer_id())), text);
}

/// Lets a screen reader find text that was painted, and so is not a widget.
pub(crate) fn expose_painted_text(ui: &Ui, rect: Rect, id: Id, text: &str) {
    let response = ui.interact(rect, id, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
}

/// Returns a message with the language's quotes in place of its backticks, which suit only a
/// terminal.
pub(crate) fn with_curly_quotes(message: &str) -> String {
    let mut quotes = [tr!("play-quote-open"), tr!("play-quote-close")].into_iter().cycle();
    let mut parts = message.split('`');
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |text, part| text + quotes.next().unwrap_or_default() + part)
}
