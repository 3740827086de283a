//! The parts that every dialog is made of.

use egui::{Context, Id, Key, Modal, Modifiers, ScrollArea, Ui};

use crate::ui::{style::theme, widgets};

/// What a dialog gave, and whether Escape was pressed instead.
pub(crate) fn modal<T>(
    ctx: &Context,
    title: &str,
    width: f32,
    body: impl FnOnce(&mut Ui) -> Option<T>,
) -> (Option<T>, bool) {
    let id = Id::unique(("dialog", title));
    let area = Modal::default_area(id).fade_in(false);
    let shown = Modal::new(id).area(area).frame(theme::card(ctx)).show(ctx, |ui| {
        ui.set_width(width.min(ctx.content_rect().width() - 64.0));
        ui.heading(title);
        ui.add_space(4.0);
        body(ui)
    });
    let escaped = !shown.any_popup_open
        && ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
    (shown.inner, escaped)
}

/// The tallest that a dialog's list may be, given the height of the rest of it.
pub(crate) fn list_height(ctx: &Context, wanted: f32, rest: f32) -> f32 {
    wanted.min(ctx.content_rect().height() - rest).max(60.0)
}

/// A dialog's list. Its height is fixed, so that the dialog stays put as the list changes.
pub(crate) fn list(ui: &mut Ui, wanted: f32, rest: f32, rows: impl FnOnce(&mut Ui)) {
    let height = list_height(ui, wanted, rest);
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink(false).show(
        ui,
        |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            rows(ui);
        },
    );
}

/// A row of buttons. The first is the main one, which Enter presses unless another has the focus.
pub(crate) fn buttons<T: Clone>(ui: &mut Ui, choices: &[(&str, T)]) -> Option<T> {
    buttons_when(ui, true, choices)
}

/// The same, but the main button is greyed out until the dialog is `ready`.
pub(crate) fn buttons_when<T: Clone>(ui: &mut Ui, ready: bool, choices: &[(&str, T)]) -> Option<T> {
    ui.add_space(8.0);
    let row = ui.horizontal(|ui| {
        widgets::at_right(ui, |ui| {
            let mut chosen = None;
            for (index, (label, value)) in choices.iter().enumerate() {
                let button = if index == 0 {
                    ui.add_enabled(ready, |ui: &mut Ui| widgets::primary_button(ui, label))
                } else {
                    ui.button(*label)
                };
                chosen = chosen.or(button.clicked().then(|| value.clone()));
            }
            chosen
        })
    });
    let entered = || {
        let is_free = ui.memory(|memory| memory.focused().is_none());
        is_free && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter))
    };
    row.inner.or_else(|| choices.first().filter(|_| entered()).map(|(_, value)| value.clone()))
}
