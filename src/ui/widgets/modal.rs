//! The parts that every dialog is made of.

use egui::{Context, Id, Key, Modal, Modifiers, ScrollArea, Ui};

use super::{buttons::primary_button, layout::at_right};
use crate::ui::{form_factor::FormFactor, style::theme};

/// The least by which a dialog's contents are narrower than the window, in points.
const WINDOW_MARGIN: f32 = 64.0;
/// The least height of a dialog's list, in points.
const LEAST_LIST_HEIGHT: f32 = 60.0;

/// Shows a dialog that is `width` points wide. Returns what its body gave, and whether Escape was
/// pressed to dismiss it.
pub(crate) fn modal<T>(
    ctx: &Context,
    title: &str,
    width: f32,
    body: impl FnOnce(&mut Ui) -> Option<T>,
) -> (Option<T>, bool) {
    let id = Id::unique(("dialog", title));
    let area = Modal::default_area(id).fade_in(false);
    let shown = Modal::new(id).area(area).frame(theme::card(ctx)).show(ctx, |ui| {
        ui.set_width(width.min(ctx.content_rect().width() - WINDOW_MARGIN));
        FormFactor::of(ctx).size_controls(ui);
        ui.heading(title);
        ui.add_space(4.0);
        body(ui)
    });
    let escaped = !shown.any_popup_open
        && ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
    (shown.inner, escaped)
}

/// Returns the height of a dialog's list: `wanted`, or less if the window is too short.
///
/// `rest` is the height that the rest of the dialog needs. All are in points.
pub(crate) fn list_height(ctx: &Context, wanted: f32, rest: f32) -> f32 {
    wanted.min(ctx.content_rect().height() - rest).max(LEAST_LIST_HEIGHT)
}

/// Shows a scrolling list of a fixed [`list_height`], so that the dialog stays put as it changes.
pub(crate) fn list(ui: &mut Ui, wanted: f32, rest: f32, rows: impl FnOnce(&mut Ui)) {
    let height = list_height(ui, wanted, rest);
    let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
    area.auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        rows(ui);
    });
}

/// Shows a dialog's row of buttons, and returns the value of the one that was pressed.
///
/// The first is the main one, which Enter presses unless some control has the focus.
pub(crate) fn buttons<T: Clone>(ui: &mut Ui, choices: &[(&str, T)]) -> Option<T> {
    // `true` says that the dialog is ready.
    buttons_when(ui, true, choices)
}

/// Shows [`buttons`]. Unless `ready` is set, the main one is greyed out and Enter does not press
/// it.
pub(crate) fn buttons_when<T: Clone>(ui: &mut Ui, ready: bool, choices: &[(&str, T)]) -> Option<T> {
    ui.add_space(8.0);
    let row = ui.horizontal(|ui| at_right(ui, |ui| clicked_choice(ui, ready, choices)));
    if row.inner.is_some() {
        return row.inner;
    }
    let (_, main_value) = choices.first()?;
    let has_focus = ui.memory(|memory| memory.focused().is_some());
    let is_entered =
        !has_focus && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
    (is_entered && ready).then(|| main_value.clone())
}

/// Adds a button for each choice, and returns the value of the one that was clicked.
fn clicked_choice<T: Clone>(ui: &mut Ui, ready: bool, choices: &[(&str, T)]) -> Option<T> {
    let mut chosen = None;
    for (index, (label, value)) in choices.iter().enumerate() {
        let button = if index == 0 {
            ui.add_enabled(ready, |ui: &mut Ui| primary_button(ui, label))
        } else {
            ui.button(*label)
        };
        if button.clicked() && chosen.is_none() {
            chosen = Some(value.clone());
        }
    }
    chosen
}

#[cfg(test)]
mod tests {
    use egui_kittest::Harness;

    use super::*;

    /// Returns the button that Enter presses in a dialog that is ready or not.
    fn pressed_by_enter(ready: bool) -> Option<&'static str> {
        let show = |ui: &mut Ui, pressed: &mut Option<&'static str>| {
            // Our fonts are there from the second frame on.
            if ui.cumulative_pass_nr() == 0 {
                theme::install(ui);
            } else {
                *pressed = pressed.or(buttons_when(ui, ready, &[("Go", "go"), ("Stop", "stop")]));
            }
        };
        let mut harness = Harness::new_ui_state(show, None);
        harness.key_press(Key::Enter);
        harness.run();
        *harness.state()
    }

    #[test]
    fn enter_presses_the_main_button_only_once_the_dialog_is_ready() {
        assert_eq!(pressed_by_enter(true), Some("go"));
        assert_eq!(pressed_by_enter(false), None);
    }
}
