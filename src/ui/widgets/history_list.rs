//! The undo history, as a list to click through.

use egui::{Response, RichText, ScrollArea, Ui};

use super::buttons::list_row;
use crate::{
    engine::{History, Undoable},
    ui::style::theme::ROW,
};

/// Shows the history, newest first. If a row was clicked, returns how many undo steps are to be in
/// effect, counted from the level as it was opened.
pub(crate) fn history_list<L: Undoable>(ui: &mut Ui, history: &History<L>) -> Option<usize> {
    let mut chosen = None;
    ui.spacing_mut().item_spacing.y = 2.0;
    let area = ScrollArea::vertical().id_salt("history").auto_shrink(false);
    area.show_rows(ui, ROW, history.step_count() + 1, |ui, rows| {
        for edits in rows.map(|row| history.step_count() - row) {
            if history_row(ui, history, edits).clicked() {
                chosen = Some(edits);
            }
        }
    });
    chosen
}

/// Shows the row for the level as it is after a number of edits.
fn history_row<L: Undoable>(ui: &mut Ui, history: &History<L>, edits: usize) -> Response {
    let name = edits.checked_sub(1).and_then(|edit| history.step_name(edit));
    let text =
        RichText::new(name.map_or_else(|| tr!("play-history-start").into(), ToString::to_string));
    if edits > history.applied_steps() {
        // `false` shows the row as not selected.
        return list_row(ui, text.weak(), tr!("play-history-undone"), false);
    }
    let number = if name.is_some() { edits.to_string() } else { String::new() };
    list_row(ui, text, &number, edits == history.applied_steps())
}
