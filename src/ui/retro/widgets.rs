//! Text, headings, popups and charts in the console's look.
//!
//! The console is the screen from which games are chosen. A block is one square of the 5 × 7 grid
//! that its letters are drawn on.

use egui::{
    Align2, Color32, Context, Event, FontId, Id, Key, Label, Modal, Modifiers, Rect, RichText,
    Role, Sense, Ui, Vec2, WidgetInfo, vec2,
};
use egui_plot::{Corner, Legend, Plot};

use super::{
    lettering::{can_letter, fitting_block, lettering_rise, lettering_width, paint_lettering},
    theme::{BRIGHT, DIM, font},
};
use crate::ui::{
    form_factor::{FormFactor, TOUCH_TARGET},
    style::{
        icons::Icon,
        skin::Skin,
        theme::{colours, strong},
    },
    widgets,
};

/// The padding of a popup on a small screen, in points.
const SMALL_PADDING: i8 = 12;
/// What [`WINDOW_MARGIN`] is on a small screen, in points.
const SMALL_WINDOW_MARGIN: f32 = 40.0;
/// The least width of a popup on a short screen, where a menu may need two columns, in points.
const SHORT_SCREEN_WIDTH: f32 = 600.0;
/// The width that is kept beside a popup's heading for the name of the key that closes it, in points.
const ESCAPE_HINT_WIDTH: f32 = 30.0;
/// The height of a heading with its shadow and the gap below, in blocks.
const HEADING_HEIGHT: f32 = 9.0;
/// The least by which a popup's contents are narrower and shorter than the window, in points.
const WINDOW_MARGIN: f32 = 64.0;

/// Shows text that wraps.
pub(crate) fn text(ui: &mut Ui, text: impl Into<String>, colour: Color32) {
    ui.add(Label::new(RichText::new(text).font(text_font(ui)).color(colour)).wrap());
}

/// Returns the font of [`text`], which is smaller on a small screen.
pub(crate) fn text_font(ctx: &Context) -> FontId {
    if FormFactor::of(ctx).is_small() { FontId::monospace(13.0) } else { font() }
}

/// Shows a title in block letters, as large as fits, up to `largest_block` points to each block.
pub(crate) fn heading(ui: &mut Ui, title: &str, largest_block: f32, colour: Color32) {
    let block = fitting_block(title, ui.available_width(), largest_block);
    let rise = lettering_rise(title);
    let size = vec2(lettering_width(title), rise + HEADING_HEIGHT) * block;
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, title));
    let corner = rect.min + vec2(0.0, rise * block);
    if can_letter(title) {
        let shadow_corner = corner + Vec2::splat(block) / 2.0;
        paint_lettering(ui.painter(), shadow_corner, title, block, colour.gamma_multiply(0.25));
    }
    paint_lettering(ui.painter(), corner, title, block, colour);
}

/// Shows a title that may hold a name: as a [`heading`] if block letters can spell it at a good
/// size, and otherwise in ordinary type.
pub(crate) fn title(ui: &mut Ui, title: &str, largest_block: f32, colour: Color32) {
    if can_letter(title) && 2.0 * lettering_width(title) <= ui.available_width() {
        heading(ui, title, largest_block, colour);
    } else {
        ui.add(Label::new(RichText::new(title).font(strong(20.0)).color(colour)).wrap());
    }
}

/// Shows a box in front of a game, which takes all the input. Returns what its body gave.
///
/// `width` is in points, and `skin` is the game's.
pub(crate) fn popup<T>(
    ctx: &Context,
    title: &str,
    width: f32,
    skin: &'static Skin,
    body: impl FnOnce(&mut Ui) -> T,
) -> T {
    let form = FormFactor::of(ctx);
    let (padding, margin) =
        if form.is_small() { (SMALL_PADDING, SMALL_WINDOW_MARGIN) } else { (20, WINDOW_MARGIN) };
    let width = if form.is_short { width.max(SHORT_SCREEN_WIDTH) } else { width };
    let room = ctx.content_rect().size() - Vec2::splat(margin);
    let id = Id::unique(("popup", title));
    let colour = skin.colour();
    let contents = |ui: &mut Ui| {
        ui.set_width(width.min(room.x));
        ui.set_max_height(room.y);
        if !form.is_small() {
            skin.show_trim(ui);
        }
        if form.is_touch {
            heading_with_close_button(ui, title, colour);
        } else {
            let corner = ui.available_rect_before_wrap().right_top();
            let font = FontId::monospace(12.0);
            ui.painter().text(
                corner,
                Align2::RIGHT_TOP,
                tr!("play-escape-key"),
                font,
                colours(ui).muted,
            );
            narrowed_heading(ui, title, colour, ESCAPE_HINT_WIDTH);
        }
        if form.is_handheld() { form.scroll_area().show(ui, body).inner } else { body(ui) }
    };
    let modal = Modal::new(id).area(Modal::default_area(id).fade_in(false));
    modal.frame(skin.frame(padding)).show(ctx, |ui| skin.dress(ui, contents)).inner
}

/// Shows a popup's heading, which keeps `clearance` points away from the right edge.
fn narrowed_heading(ui: &mut Ui, title: &str, colour: Color32, clearance: f32) {
    let largest_block = (ui.available_width() - clearance) / lettering_width(title);
    heading(ui, title, largest_block.min(4.0), colour);
}

/// Shows a popup's heading, and at its right a button that presses Escape.
fn heading_with_close_button(ui: &mut Ui, title: &str, colour: Color32) {
    let corner = ui.available_rect_before_wrap().right_top() + vec2(8.0, -8.0);
    let button = Align2::RIGHT_TOP.anchor_size(corner, Vec2::splat(TOUCH_TARGET));
    narrowed_heading(ui, title, colour, TOUCH_TARGET);
    ui.add_space((button.max.y - ui.cursor().min.y).max(0.0));
    show_close_button(ui, button);
}

/// Shows a cross. A tap on it adds a press of Escape to this frame's input, for the popup to take.
fn show_close_button(ui: &Ui, rect: Rect) {
    let response = ui.interact(rect, ui.make_persistent_id("close"), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, tr!("play-dismiss")));
    Icon::Close.paint(ui.painter(), rect.center(), 24.0, BRIGHT);
    if response.clicked() {
        let escape = Event::Key {
            key: Key::Escape,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Modifiers::NONE,
        };
        ui.input_mut(|input| input.events.push(escape));
        ui.request_repaint();
    }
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
