//! Text, headings, popups and charts in the console's look.
//!
//! The console is the screen from which games are chosen. A block is one square of the 5 × 7 grid
//! that its letters are drawn on.

use egui::{
    Align2, Color32, Context, FontId, Frame, Id, Label, Modal, RichText, Role, Sense, Ui, Vec2,
    WidgetInfo, vec2,
};
use egui_plot::{Corner, Legend, Plot};

use super::{
    lettering::{lettering_width, paint_lettering},
    theme::{DIM, GLASS, font, use_dark_style},
};
use crate::ui::widgets;

/// The height of a heading with its shadow and the gap below, in blocks.
const HEADING_HEIGHT: f32 = 9.0;
/// The least by which a popup's contents are narrower and shorter than the window, in points.
const WINDOW_MARGIN: f32 = 64.0;

/// Shows text that wraps.
pub(crate) fn text(ui: &mut Ui, text: impl Into<String>, colour: Color32) {
    ui.add(Label::new(RichText::new(text).font(font()).color(colour)).wrap());
}

/// Shows a title in block letters, as large as fits, up to `largest_block` points to each block.
pub(crate) fn heading(ui: &mut Ui, title: &str, largest_block: f32, colour: Color32) {
    let width = lettering_width(title);
    let block = largest_block.min(ui.available_width() / width).floor().max(1.0);
    let (rect, response) =
        ui.allocate_exact_size(vec2(width, HEADING_HEIGHT) * block, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, title));
    let shadow_corner = rect.min + Vec2::splat(block) / 2.0;
    paint_lettering(ui.painter(), shadow_corner, title, block, colour.gamma_multiply(0.25));
    paint_lettering(ui.painter(), rect.min, title, block, colour);
}

/// Shows a box in front of a game, which takes all the input. Returns what its body gave.
///
/// `width` is in points, and `colour` is that of the border and the title.
pub(crate) fn popup<T>(
    ctx: &Context,
    title: &str,
    width: f32,
    colour: Color32,
    body: impl FnOnce(&mut Ui) -> T,
) -> T {
    let id = Id::unique(("popup", title));
    let frame = Frame::new().fill(GLASS).stroke((2.0, colour)).corner_radius(8).inner_margin(20);
    let modal = Modal::new(id).area(Modal::default_area(id).fade_in(false)).frame(frame);
    let shown = modal.show(ctx, |ui| {
        use_dark_style(ui);
        ui.set_width(width.min(ctx.content_rect().width() - WINDOW_MARGIN));
        ui.set_max_height(ctx.content_rect().height() - WINDOW_MARGIN);
        let hint_corner = ui.max_rect().right_top() + vec2(12.0, -14.0);
        ui.painter().text(hint_corner, Align2::RIGHT_TOP, "Esc", FontId::monospace(12.0), DIM);
        heading(ui, title, 4.0, colour);
        body(ui)
    });
    shown.inner
}

/// Returns a chart with a legend and labelled axes, which fills the room that is left.
pub(crate) fn plot<'a>(ui: &Ui, x_label: &'a str, y_label: &'a str) -> Plot<'a> {
    let legend = Legend::default().position(Corner::RightBottom).background_alpha(0.2);
    widgets::plot(ui, x_label)
        .legend(legend)
        .grid_color(DIM.gamma_multiply(0.35))
        .x_axis_label(x_label)
        .y_axis_label(y_label)
}
