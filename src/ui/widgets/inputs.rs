//! Controls that edit a value.

use std::ops::RangeInclusive;

use egui::{
    ComboBox, Context, DragValue, Label, Response, Sense, Slider, TextEdit, Ui,
    emath::{Numeric, format_with_decimals_in_range},
    text::CCursorRange,
};

use strum::VariantArray;

use super::{buttons::icon_button, property};
use crate::ui::style::{icons::Icon, theme::ROW};

/// The height beyond which a drop-down list scrolls, in points. It holds ten choices.
const MAX_LIST_HEIGHT: f32 = 300.0;

/// Gives a text field the focus and selects its text, so that typing replaces it.
pub(crate) fn focus_with_all_selected(field: &Response, text: &str) {
    field.request_focus();
    let mut state = TextEdit::load_state(&field.ctx, field.id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::select_all_str(text)));
    state.store(&field.ctx, field.id);
}

/// Takes the keyboard focus from whichever widget has it.
pub(crate) fn release_focus(ctx: &Context) {
    ctx.memory_mut(|memory| {
        if let Some(focused) = memory.focused() {
            memory.surrender_focus(focused);
        }
    });
}

/// Returns a field for a whole number, which may be typed with the language's thousands mark.
#[expect(clippy::disallowed_methods, reason = "every number's field is made here")]
pub(crate) fn number_field<N: Numeric>(value: &mut N) -> DragValue<'_> {
    DragValue::new(value).custom_parser(read_number)
}

/// Reads a number as the current language writes it. A thousands mark counts as one only before
/// a group of three digits.
fn read_number(text: &str) -> Option<f64> {
    let text: String = text.split_whitespace().collect();
    let groups: Vec<&str> = text.split(tr!("number-thousands-mark")).collect();
    let is_grouped = groups[1..].iter().all(|group| group.len() == 3);
    let text = if is_grouped { groups.concat() } else { text };
    text.replace(tr!("number-decimal-mark"), ".").parse().ok()
}

/// Returns a field for a number with up to `places` decimals, which it writes with the language's
/// decimal mark. A point may be typed in any language.
pub(crate) fn decimal_field<N: Numeric>(value: &mut N, places: usize) -> DragValue<'_> {
    let mark = tr!("number-decimal-mark");
    number_field(value)
        .max_decimals(places)
        .custom_formatter(move |value, places| {
            format_with_decimals_in_range(value, places).replace('.', mark)
        })
        // The parser for whole numbers would read `1.500` as 1500 where a point groups digits.
        .custom_parser(move |text| text.trim().replace(mark, ".").parse().ok())
}

/// Shows a slider that also follows a click whose press and release come in one frame, as a tap
/// on a touchpad does. egui's own senses only drags, and misses that.
pub(crate) fn slider(ui: &mut Ui, slider: Slider<'_>) -> Response {
    let response = ui.add(slider);
    // The response's own rectangle takes in the number beside the rail, which must keep its clicks.
    if let Some(rail) = ui.ctx().read_response(response.id) {
        _ = rail.interact(Sense::CLICK);
    }
    response
}

/// Shows a small number between buttons that lower and raise it. `noun` is what it counts.
pub(crate) fn stepper<N: Numeric>(
    ui: &mut Ui,
    noun: &str,
    value: &mut N,
    range: RangeInclusive<N>,
) {
    let step_button = |ui: &mut Ui, value: &mut N, icon: Icon, name: String, step: f64| {
        let stepped = (value.to_f64() + step).clamp(range.start().to_f64(), range.end().to_f64());
        let next = N::from_f64(stepped);
        // `None` says that the button has no selected state.
        let button = |ui: &mut Ui| icon_button(ui, icon, &name, ROW, None);
        if ui.add_enabled(next != *value, button).on_hover_text(&name).clicked() {
            *value = next;
        }
    };
    ui.spacing_mut().item_spacing.x = 2.0;
    step_button(ui, value, Icon::Previous, tr!("play-lower", noun), -1.0);
    ui.add_sized([32.0, ROW], Label::new(value.to_f64().to_string()));
    step_button(ui, value, Icon::Next, tr!("play-raise", noun), 1.0);
}

/// Shows a few values side by side, each under its name, to choose one from.
pub(crate) fn named_choice<'a, T: PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    choices: impl IntoIterator<Item = (T, &'a str)>,
) {
    ui.spacing_mut().item_spacing.x = 2.0;
    ui.spacing_mut().button_padding.x = (ui.available_width() / 20.0).clamp(2.0, 10.0);
    ui.horizontal_wrapped(|ui| {
        for (choice, name) in choices {
            ui.selectable_value(value, choice, name);
        }
    });
}

/// Shows a drop-down list. `label` is its accessible name, and `name` gives each choice's text.
pub(crate) fn drop_down<T: Copy + PartialEq>(
    ui: &mut Ui,
    label: &str,
    value: &mut T,
    choices: impl IntoIterator<Item = T>,
    name: impl Fn(T) -> String,
) {
    let list = ComboBox::from_id_salt(label).height(MAX_LIST_HEIGHT);
    let shown = list.selected_text(name(*value)).show_ui(ui, |ui| {
        for choice in choices {
            ui.selectable_value(value, choice, name(choice));
        }
    });
    shown.response.accessible_name(label);
}

/// Shows a property whose value is chosen from a menu of all the variants.
pub(crate) fn variant_property<T: Copy + PartialEq + VariantArray>(
    ui: &mut Ui,
    label: &str,
    value: &mut T,
    name: fn(T) -> &'static str,
) {
    let choices = T::VARIANTS.iter().copied();
    property(ui, label, |ui| {
        drop_down(ui, label, value, choices, |choice| name(choice).into());
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Locale;

    #[test]
    fn a_number_is_read_as_its_language_writes_it() {
        let read = |tag, text| Locale::of_tag(tag).unwrap().during(|| read_number(text));
        assert_eq!(read("es", "12.000"), Some(12_000.0));
        assert_eq!(read("es", "1 200"), Some(1200.0));
        assert_eq!(read("es", "2.5"), Some(2.5));
        assert_eq!(read("es", "2,5"), Some(2.5));
        assert_eq!(read("en", "1,200,000"), Some(1_200_000.0));
        assert_eq!(read("en", "12.000"), Some(12.0));
        assert_eq!(read("en", "2,5"), None);
    }
}
