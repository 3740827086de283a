//! Small controls in the editor's style.

mod button_row;
mod history_list;
pub(crate) mod modal;
mod picture_card;
mod pointer;
mod strip;

pub(crate) use button_row::ButtonRow;
use egui::{
    Align, Align2, Button, Color32, Layout, Rect, Response, RichText, Role, Sense, Stroke,
    StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};
pub(crate) use history_list::history_list;
pub(crate) use picture_card::{PICTURE_CARD, picture_card};
pub(crate) use pointer::{Pointer, Touch};
pub(crate) use strip::{Strip, StripFrame};

use super::style::{
    icons::Icon,
    theme::{self, RADIUS, ROW, colours},
};

/// Names a hand-drawn button, and draws its background and focus ring.
pub(crate) fn dress(ui: &Ui, response: &Response, name: &str, selected: Option<bool>, radius: u8) {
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

pub(crate) fn icon_button(
    ui: &mut Ui,
    icon: Icon,
    name: &str,
    side: f32,
    selected: Option<bool>,
) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::click());
    dress(ui, &response, name, selected, RADIUS);
    let colours = colours(ui);
    let colour = match selected {
        Some(true) => {
            ui.painter().rect_filled(rect, RADIUS, colours.accent.gamma_multiply(0.2));
            colours.accent_line
        }
        Some(false) if !response.hovered() => colours.muted,
        _ => colours.text,
    };
    icon.paint(ui.painter(), rect.center(), (side * 0.64).round(), colour);
    response
}

/// A rounded switch. A tick, and not only its colour, says that it is on.
pub(crate) fn chip(ui: &mut Ui, label: &str, on: bool) -> Response {
    let colours = colours(ui);
    let colour = if on { colours.text } else { colours.muted };
    let text = ui.painter().layout_no_wrap(label.into(), egui::FontId::proportional(12.0), colour);
    let (rect, response) = ui.allocate_exact_size(vec2(text.size().x + 34.0, ROW), Sense::click());
    ui.painter().rect_filled(rect, 12, if on { colours.hover } else { colours.panel });
    dress(ui, &response, label, Some(on), 12);
    let mark = rect.left_center() + vec2(13.0, 0.0);
    if on {
        Icon::Tick.paint(ui.painter(), mark, 12.0, colour);
    } else {
        ui.painter().circle_stroke(mark, 3.0, (1.0, colour));
    }
    ui.painter().galley(rect.left_center() + vec2(23.0, -text.size().y / 2.0), text, colour);
    response
}

/// A button with an icon before its text, on a given fill.
pub(crate) fn captioned(
    ui: &mut Ui,
    name: &str,
    icon: (Icon, Color32),
    text: RichText,
    fill: Color32,
) -> Response {
    let slot = egui::IdSalt::new("icon");
    let atoms = (egui::Atom::custom(slot, Vec2::splat(14.0)), text);
    let shown = Button::new(atoms).fill(fill).atom_ui(ui);
    if let Some(rect) = shown.rect(slot) {
        icon.0.paint(ui.painter(), rect.center(), 15.0, icon.1);
    }
    shown.response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), name));
    shown.response
}

/// The button that a dialog is for.
pub(crate) fn primary_button(ui: &mut Ui, label: &str) -> Response {
    let colours = colours(ui);
    let text = RichText::new(label).font(theme::strong(13.0)).color(colours.panel);
    ui.add(Button::new(text).fill(colours.text))
}

pub(crate) fn icon(ui: &mut Ui, icon: Icon, colour: Color32) {
    let (_, rect) = ui.allocate_space(Vec2::splat(16.0));
    icon.paint(ui.painter(), rect.center(), 16.0, colour);
}

/// An icon, and a sentence that wraps beside it.
pub(crate) fn finding(ui: &mut Ui, mark: Icon, colour: Color32, text: &str) {
    ui.horizontal_top(|ui| {
        icon(ui, mark, colour);
        ui.add(egui::Label::new(text).wrap());
    });
}

/// A panel's heading, with controls at its right.
pub(crate) fn section(ui: &mut Ui, title: &str, controls: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        ui.label(RichText::new(title).font(theme::strong(12.0)).color(colours(ui).muted));
        at_right(ui, controls);
    });
}

/// The first control added is the rightmost.
pub(crate) fn at_right<R>(ui: &mut Ui, controls: impl FnOnce(&mut Ui) -> R) -> R {
    ui.with_layout(Layout::right_to_left(Align::Center), controls).inner
}

/// A line with a label, which also names the control beside it.
pub(crate) fn property<R>(ui: &mut Ui, label: &str, control: impl FnOnce(&mut Ui) -> R) -> R {
    let row = ui.horizontal(|ui| {
        let (_, rect) = ui.allocate_space(vec2(76.0, ROW));
        let font = egui::FontId::proportional(13.0);
        ui.painter().text(rect.left_center(), Align2::LEFT_CENTER, label, font, colours(ui).muted);
        ui.name_inputs(label, control)
    });
    row.inner
}

/// A full-width line of a list.
pub(crate) fn list_row(
    ui: &mut Ui,
    text: impl Into<RichText>,
    aside: &str,
    selected: bool,
) -> Response {
    let button = Button::selectable(selected, text.into()).right_text(RichText::new(aside).weak());
    ui.add(button.truncate().min_size(vec2(ui.available_width(), ROW)))
}

/// Text on a plate, to be read over the canvas.
pub(crate) fn tag(
    painter: &egui::Painter,
    at: egui::Pos2,
    anchor: Align2,
    text: &str,
    colour: Color32,
) -> Rect {
    let wrap = (painter.clip_rect().width() - 40.0).max(80.0);
    let text = painter.layout(text.into(), theme::strong(12.0), colour, wrap);
    let plate: Rect = anchor.anchor_size(at, text.size() + vec2(16.0, 8.0));
    let fill = colours(painter.ctx()).panel.gamma_multiply(0.94);
    painter.rect(plate, RADIUS, fill, (1.0, colour.gamma_multiply(0.5)), StrokeKind::Inside);
    painter.galley(plate.min + vec2(8.0, 4.0), text, colour);
    plate
}

/// The one tag that speaks for the whole canvas, which a screen reader is given too.
pub(crate) fn caption(
    ui: &Ui,
    painter: &egui::Painter,
    at: egui::Pos2,
    anchor: Align2,
    text: &str,
    colour: Color32,
) {
    let plate = tag(painter, at, anchor, text, colour);
    name_painted(ui, plate, ui.make_persistent_id(("caption", painter.layer_id())), text);
}

/// Lets a screen reader find text that was painted, and so is no widget.
pub(crate) fn name_painted(ui: &Ui, rect: Rect, id: egui::Id, text: &str) {
    ui.interact(rect, id, Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
}

/// Messages mark words with backticks, which suit a terminal better than a window.
pub(crate) fn typeset(message: &str) -> String {
    let mut quotes = ['“', '”'].into_iter().cycle();
    message
        .chars()
        .filter_map(|letter| if letter == '`' { quotes.next() } else { Some(letter) })
        .collect()
}

/// Readies a text field for typing over.
pub(crate) fn focus_with_all_selected(field: &Response, text: &str) {
    field.request_focus();
    let mut state = egui::TextEdit::load_state(&field.ctx, field.id).unwrap_or_default();
    state.cursor.set_char_range(Some(egui::text::CCursorRange::select_all_str(text)));
    state.store(&field.ctx, field.id);
}

/// A small number, with a button on each side. `noun` is what it counts.
pub(crate) fn stepper<N: egui::emath::Numeric>(
    ui: &mut Ui,
    noun: &str,
    value: &mut N,
    range: std::ops::RangeInclusive<N>,
) {
    ui.spacing_mut().item_spacing.x = 2.0;
    let button = |ui: &mut Ui, value: &mut N, icon, verb: &str, step: f64| {
        let next = (value.to_f64() + step).clamp(range.start().to_f64(), range.end().to_f64());
        let (next, name) = (N::from_f64(next), format!("{verb} the {noun}"));
        let button = |ui: &mut Ui| icon_button(ui, icon, &name, ROW, None);
        if ui.add_enabled(next != *value, button).on_hover_text(&name).clicked() {
            *value = next;
        }
    };
    button(ui, value, Icon::Previous, "Lower", -1.0);
    ui.add_sized([32.0, ROW], egui::Label::new(value.to_f64().to_string()));
    button(ui, value, Icon::Next, "Raise", 1.0);
}

/// A few values side by side, under their own names.
pub(crate) fn choice<T: Copy + PartialEq + std::fmt::Debug>(
    ui: &mut Ui,
    value: &mut T,
    choices: impl IntoIterator<Item = T>,
) {
    ui.spacing_mut().item_spacing.x = 2.0;
    ui.spacing_mut().button_padding.x = (ui.available_width() / 20.0).clamp(2.0, 10.0);
    choices
        .into_iter()
        .for_each(|choice| _ = ui.selectable_value(value, choice, format!("{choice:?}")));
}

/// The column of tools of a game that draws its own.
pub(crate) fn palette<T: Copy + PartialEq>(
    ui: &mut Ui,
    held: &mut T,
    tools: impl IntoIterator<Item = T>,
    name: impl Fn(T) -> String,
    paint: impl Fn(&Ui, Rect, T),
) {
    egui::Panel::left("tools")
        .exact_size(48.0)
        .resizable(false)
        .frame(theme::panel(ui, 8, 8))
        .show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            for tool in tools {
                let ((rect, response), colours) =
                    (ui.allocate_exact_size(Vec2::splat(32.0), Sense::click()), colours(ui));
                dress(ui, &response, &name(tool), Some(*held == tool), RADIUS);
                if *held == tool {
                    ui.painter().rect(
                        rect,
                        RADIUS,
                        colours.accent.gamma_multiply(0.2),
                        (1.0, colours.accent_line),
                        StrokeKind::Inside,
                    );
                }
                paint(ui, rect, tool);
                if response.on_hover_text(name(tool)).clicked() {
                    *held = tool;
                }
            }
        });
}

/// A row of controls over the canvas, in the canvas's colour.
pub(crate) fn canvas_bar(
    ui: &mut Ui,
    id: &'static str,
    height: f32,
    contents: impl FnOnce(&mut Ui),
) {
    let frame = theme::panel(ui, 12, 0).fill(colours(ui).canvas);
    egui::Panel::top(id).exact_size(height).show_separator_line(false).frame(frame).show(
        ui,
        |ui| {
            ui.horizontal_centered(|ui| {
                theme::stand_out_from_canvas(ui);
                contents(ui);
            });
        },
    );
}

/// All the room that the panels have left. The window is cleared to its colour, which is far quicker than filling it.
pub(crate) fn canvas(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    egui::CentralPanel::no_frame().show(ui, contents);
}

/// A drop-down list.
pub(crate) fn menu<T: Copy + PartialEq>(
    ui: &mut Ui,
    label: &str,
    value: &mut T,
    choices: impl IntoIterator<Item = T>,
    name: impl Fn(T) -> String,
) {
    let shown = egui::ComboBox::from_id_salt(label).selected_text(name(*value)).show_ui(ui, |ui| {
        choices.into_iter().for_each(|choice| _ = ui.selectable_value(value, choice, name(choice)));
    });
    shown.response.accessible_name(label);
}

/// A chart that stays still, and marks only whole numbers.
pub(crate) fn plot<'a>(ui: &Ui, name: &str) -> egui_plot::Plot<'a> {
    let whole = |mark: egui_plot::GridMark, _: &_| {
        if mark.value.fract() == 0.0 && mark.value >= 0.0 {
            crate::engine::wording::grouped(mark.value as usize)
        } else {
            String::new()
        }
    };
    egui_plot::Plot::new(name)
        .height(ui.available_height().max(40.0))
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .show_crosshair(false)
        .show_background(false)
        .x_axis_formatter(whole)
        .y_axis_formatter(whole)
}
