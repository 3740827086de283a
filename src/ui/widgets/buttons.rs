//! Buttons of several kinds.

use egui::{
    Atom, Button, Color32, FontId, IdSalt, Panel, Rect, Response, RichText, Role, Sense, Stroke,
    StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

use crate::ui::style::{
    icons::Icon,
    theme::{self, RADIUS, ROW, colours},
};

/// The opacity of the accent behind a selected button.
const SELECTED_OPACITY: f32 = 0.2;
/// The size of a button's icon, as a share of the button's side.
const ICON_SHARE: f32 = 0.64;
/// The corner radius of a [`chip`], in points, which makes its ends semicircles.
const CHIP_RADIUS: u8 = 12;
/// The side of a button in the column of tools, in points.
const TOOL_SIDE: f32 = 32.0;

/// Gives a custom-painted button its accessible name, and paints its hover fill and focus ring.
///
/// `selected` is `None` for a button that has no selected state. `radius` is that of its corners,
/// in points.
pub(crate) fn decorate_button(
    ui: &Ui,
    response: &Response,
    name: &str,
    selected: Option<bool>,
    radius: u8,
) {
    response.widget_info(|| match selected {
        Some(selected) => WidgetInfo::selected(Role::Button, ui.is_enabled(), selected, name),
        None => WidgetInfo::labeled(Role::Button, ui.is_enabled(), name),
    });
    let colours = colours(ui);
    let fill = if response.hovered() { colours.hover } else { Color32::TRANSPARENT };
    let ring =
        if response.has_focus() { Stroke::new(1.5, colours.accent_line) } else { Stroke::NONE };
    ui.painter().rect(response.rect, radius, fill, ring, StrokeKind::Inside);
}

/// Shows a square button that has only an icon. `name` is its accessible name.
///
/// `selected` is `None` for a button that has no selected state.
pub(crate) fn icon_button(
    ui: &mut Ui,
    icon: Icon,
    name: &str,
    side: f32,
    selected: Option<bool>,
) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::click());
    decorate_button(ui, &response, name, selected, RADIUS);
    let colours = colours(ui);
    if selected == Some(true) {
        ui.painter().rect_filled(rect, RADIUS, colours.accent.gamma_multiply(SELECTED_OPACITY));
    }
    let colour = match selected {
        Some(true) => colours.accent_line,
        Some(false) if !response.hovered() => colours.muted,
        _ => colours.text,
    };
    icon.paint(ui.painter(), rect.center(), (side * ICON_SHARE).round(), colour);
    response
}

/// Shows a rounded switch. A tick, and not only its colour, says that it is on.
pub(crate) fn chip(ui: &mut Ui, label: &str, on: bool) -> Response {
    let colours = colours(ui);
    let colour = if on { colours.text } else { colours.muted };
    let fill = if on { colours.hover } else { colours.panel };
    let text = ui.painter().layout_no_wrap(label.into(), FontId::proportional(12.0), colour);
    let (rect, response) = ui.allocate_exact_size(vec2(text.size().x + 34.0, ROW), Sense::click());
    ui.painter().rect_filled(rect, CHIP_RADIUS, fill);
    decorate_button(ui, &response, label, Some(on), CHIP_RADIUS);

    let mark_centre = rect.left_center() + vec2(13.0, 0.0);
    if on {
        Icon::Tick.paint(ui.painter(), mark_centre, 12.0, colour);
    } else {
        ui.painter().circle_stroke(mark_centre, 3.0, (1.0, colour));
    }
    let text_corner = rect.left_center() + vec2(23.0, -text.size().y / 2.0);
    ui.painter().galley(text_corner, text, colour);
    response
}

/// Shows a button with an icon before its text. `name` is its accessible name.
pub(crate) fn icon_text_button(
    ui: &mut Ui,
    name: &str,
    (icon, icon_colour): (Icon, Color32),
    text: RichText,
    fill: Color32,
) -> Response {
    let icon_slot = IdSalt::new("icon");
    let atoms = (Atom::custom(icon_slot, Vec2::splat(14.0)), text);
    let shown = Button::new(atoms).fill(fill).atom_ui(ui);
    if let Some(rect) = shown.rect(icon_slot) {
        icon.paint(ui.painter(), rect.center(), 15.0, icon_colour);
    }
    shown.response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), name));
    shown.response
}

/// Shows the button for a dialog's main action, in inverted colours.
pub(crate) fn primary_button(ui: &mut Ui, label: &str) -> Response {
    let colours = colours(ui);
    let font = ui.style().override_font_id.clone().unwrap_or_else(|| theme::strong(13.0));
    let text = RichText::new(label).font(font).color(colours.panel);
    ui.add(Button::new(text).fill(colours.primary))
}

/// Shows a full-width row of a list, with `aside` in weaker text at its right.
pub(crate) fn list_row(
    ui: &mut Ui,
    text: impl Into<RichText>,
    aside: &str,
    selected: bool,
) -> Response {
    let button = Button::selectable(selected, text.into()).right_text(RichText::new(aside).weak());
    ui.add(button.truncate().min_size(vec2(ui.available_width(), ROW)))
}

/// Shows a column of tools at the left, for an editor that paints its own tool icons. `name` gives
/// a tool's tooltip, and `paint` draws its icon in a rectangle.
pub(crate) fn tool_palette<T: Copy + PartialEq>(
    ui: &mut Ui,
    selected: &mut T,
    tools: impl IntoIterator<Item = T>,
    name: impl Fn(T) -> String,
    paint: impl Fn(&Ui, Rect, T),
) {
    let panel =
        Panel::left("tools").exact_size(48.0).resizable(false).frame(theme::panel(ui, 8, 8));
    panel.show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        for tool in tools {
            let name = name(tool);
            let response = blank_tool_button(ui, &name, *selected == tool);
            paint(ui, response.rect, tool);
            if response.on_hover_text(name).clicked() {
                *selected = tool;
            }
        }
    });
}

/// Shows a tool's button without its icon.
fn blank_tool_button(ui: &mut Ui, name: &str, is_selected: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(TOOL_SIDE), Sense::click());
    decorate_button(ui, &response, name, Some(is_selected), RADIUS);
    if is_selected {
        let colours = colours(ui);
        let fill = colours.accent.gamma_multiply(SELECTED_OPACITY);
        ui.painter().rect(rect, RADIUS, fill, (1.0, colours.accent_line), StrokeKind::Inside);
    }
    response
}
