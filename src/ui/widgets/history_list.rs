//! The undo history, to click through.

use egui::{RichText, ScrollArea, Ui};

use super::list_row;
use crate::{
    engine::{History, Pack},
    ui::style::theme::ROW,
};

/// Newest first. Gives the number of steps to have in effect, if a line was clicked.
pub(crate) fn history_list<L: Pack>(ui: &mut Ui, history: &History<L>) -> Option<usize> {
    let mut chosen = None;
    ui.spacing_mut().item_spacing.y = 2.0;
    ScrollArea::vertical().id_salt("history").auto_shrink(false).show_rows(
        ui,
        ROW,
        history.len() + 1,
        |ui, rows| {
            for applied in rows.map(|row| history.len() - row) {
                let name = applied.checked_sub(1).and_then(|step| history.name(step));
                let text = RichText::new(name.unwrap_or("As opened"));
                let (text, aside) = if applied > history.applied() {
                    (text.weak(), "undone".into())
                } else {
                    (text, name.map(|_| applied.to_string()).unwrap_or_default())
                };
                if list_row(ui, text, &aside, applied == history.applied()).clicked() {
                    chosen = Some(applied);
                }
            }
        },
    );
    chosen
}
