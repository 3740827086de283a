//! The look of the console and the pause menu, which is the same in both themes.

mod lettering;
mod menu;

use egui::{Color32, FontId, Label, RichText, Sense, Ui, WidgetInfo, vec2};
pub(crate) use lettering::{lettering, lettering_width};
pub(crate) use menu::{Item, Menu, pressed};

pub(crate) const GLASS: Color32 = Color32::from_rgb(0x0D, 0x0F, 0x1E);
pub(crate) const PLATE: Color32 = Color32::from_rgb(0x1A, 0x1E, 0x36);
pub(crate) const BRIGHT: Color32 = Color32::from_rgb(0xEE, 0xF0, 0xFF);
pub(crate) const DIM: Color32 = Color32::from_rgb(0x98, 0xA0, 0xCB);
pub(crate) const ALARM: Color32 = Color32::from_rgb(0xFF, 0x8E, 0x7A);

pub(crate) fn font() -> FontId {
    FontId::monospace(15.0)
}

/// For the standard controls that stand on the glass.
pub(crate) fn darken(ui: &mut Ui) {
    ui.set_style(ui.ctx().style_of(egui::Theme::Dark));
    ui.visuals_mut().text_edit_bg_color = Some(PLATE);
}

pub(crate) fn text(ui: &mut Ui, text: impl Into<String>, colour: Color32) {
    ui.add(Label::new(RichText::new(text).font(font()).color(colour)).wrap());
}

/// In block letters, as large as fits up to `pixel` points to each block.
pub(crate) fn heading(ui: &mut Ui, title: &str, pixel: f32, colour: Color32) {
    let pixel = pixel.min(ui.available_width() / lettering_width(title)).floor().max(1.0);
    let (rect, response) =
        ui.allocate_exact_size(vec2(lettering_width(title), 9.0) * pixel, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(egui::Role::Label, true, title));
    lettering(
        ui.painter(),
        rect.min + vec2(pixel, pixel) / 2.0,
        title,
        pixel,
        colour.gamma_multiply(0.25),
    );
    lettering(ui.painter(), rect.min, title, pixel, colour);
}

/// A box in front of a game, which has all the input.
pub(crate) fn popup<T>(
    ctx: &egui::Context,
    title: &str,
    width: f32,
    colour: Color32,
    body: impl FnOnce(&mut Ui) -> T,
) -> T {
    let id = egui::Id::unique(("popup", title));
    let frame =
        egui::Frame::new().fill(GLASS).stroke((2.0, colour)).corner_radius(8).inner_margin(20);
    let modal =
        egui::Modal::new(id).area(egui::Modal::default_area(id).fade_in(false)).frame(frame);
    let shown = modal.show(ctx, |ui| {
        darken(ui);
        ui.set_width(width.min(ctx.content_rect().width() - 64.0));
        ui.set_max_height(ctx.content_rect().height() - 64.0);
        ui.painter().text(
            ui.max_rect().right_top() + vec2(12.0, -14.0),
            egui::Align2::RIGHT_TOP,
            "Esc",
            FontId::monospace(12.0),
            DIM,
        );
        heading(ui, title, 4.0, colour);
        body(ui)
    });
    shown.inner
}

/// A chart that fills the room that is left.
pub(crate) fn plot<'a>(ui: &Ui, across: &'a str, up: &'a str) -> egui_plot::Plot<'a> {
    let legend =
        egui_plot::Legend::default().position(egui_plot::Corner::RightBottom).background_alpha(0.2);
    super::widgets::plot(ui, across)
        .legend(legend)
        .grid_color(DIM.gamma_multiply(0.35))
        .x_axis_label(across)
        .y_axis_label(up)
}
