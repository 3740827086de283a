//! The parts that several of the window's dialogs are made of.

use std::path::Path;

use egui::{Color32, Context, Label, Response, RichText, ScrollArea, TextEdit, Ui};

use super::decision::Decision;
use crate::ui::{
    style::theme,
    widgets::{
        self, PICTURE_CARD_SIZE,
        modal::{buttons, list_height, modal},
    },
};

/// The width of a dialog that holds a few sentences, in points.
pub(super) const QUESTION_WIDTH: f32 = 440.0;
/// The number of picture cards in a row.
pub(super) const CARD_COLUMNS: usize = 4;
/// The gap between picture cards, in points.
pub(super) const CARD_GAP: f32 = 8.0;
/// The width of a dialog that holds rows of picture cards and a scroll bar, in points.
pub(super) const CARD_DIALOG_WIDTH: f32 =
    CARD_COLUMNS as f32 * (PICTURE_CARD_SIZE.x + CARD_GAP) + 6.0;

/// Returns the button that closes a dialog and does nothing more.
pub(super) fn cancel() -> (&'static str, Decision) {
    (tr!("window-cancel"), Decision::Close)
}

/// Shows a dialog with a title and a width in points, and returns what its body decides. Escape
/// closes it.
pub(super) fn show_modal(
    ctx: &Context,
    title: &str,
    width: f32,
    body: impl FnOnce(&mut Ui) -> Option<Decision>,
) -> Option<Decision> {
    let (decision, is_escaped) = modal(ctx, title, width, body);
    decision.or(is_escaped.then_some(Decision::Close))
}

/// Shows a dialog of text and buttons, and returns the decision of the button that is pressed.
///
/// The first button is the main one.
pub(super) fn ask(
    ctx: &Context,
    title: &str,
    text: &str,
    choices: &[(&str, Decision)],
) -> Option<Decision> {
    show_modal(ctx, title, width_of_buttons(ctx, choices).max(QUESTION_WIDTH), |ui| {
        unfocus_control_behind(ui);
        // The text gets up to 300 points of height, and leaves 160 for the rest of the dialog.
        let text_area = ScrollArea::vertical().max_height(list_height(ctx, 300.0, 160.0));
        text_area.show(ui, |ui| ui.label(widgets::with_curly_quotes(text)));
        buttons(ui, choices)
    })
}

/// Returns the width of a row of buttons, in points. Each is measured as if it were the main one.
fn width_of_buttons(ctx: &Context, choices: &[(&str, Decision)]) -> f32 {
    let spacing = &ctx.global_style().spacing;
    let padding = 2.0 * spacing.button_padding.x + spacing.item_spacing.x;
    let width_of = |label: &str| {
        let text = ctx.fonts_mut(|fonts| {
            fonts.layout_no_wrap(label.into(), theme::strong(13.0), Color32::WHITE)
        });
        text.size().x + padding
    };
    choices.iter().map(|(label, _)| width_of(label)).sum()
}

/// Takes the focus from any control behind the dialog, which would otherwise get the dialog's
/// Enter.
fn unfocus_control_behind(ui: &Ui) {
    if let Some(id) = ui.memory(|memory| memory.focused())
        && let Some(control) = ui.read_response(id)
        && control.layer_id != ui.layer_id()
    {
        control.surrender_focus();
    }
}

/// Shows a one-line text field as wide as the dialog. `name` is its accessible name, and `hint`
/// shows while it is empty.
pub(super) fn text_field(ui: &mut Ui, text: &mut String, name: &str, hint: &str) -> Response {
    let field = TextEdit::singleline(text).hint_text(hint).desired_width(f32::INFINITY).margin(6);
    ui.add(field).accessible_name(name)
}

/// Shows a path in faint text, cut short if it does not fit on one line.
pub(super) fn path_label(ui: &mut Ui, path: &Path) {
    ui.add(Label::new(RichText::new(path.display().to_string()).weak()).truncate());
}
