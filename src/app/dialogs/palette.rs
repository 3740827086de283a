//! The command palette, which finds any command by part of its name.

use egui::{Context, Key, Modifiers, Ui};

use super::{
    decision::Decision,
    parts::{show_modal, text_field},
    search::match_quality,
};
use crate::ui::{
    input::{
        commands::{Command, CommandEntry},
        keymap::Keymap,
    },
    widgets::{self, modal::list},
};

/// The width of the dialog, in points.
const WIDTH: f32 = 460.0;
/// How far outside the dialog's content a click still counts as inside it, in points.
const FRAME_MARGIN: f32 = 16.0;

/// The dialog with a search field and the commands that match it.
#[derive(Default)]
pub(crate) struct Palette {
    query: String,
    /// The index of the highlighted row among the matches.
    selected: usize,
}

impl Palette {
    /// Shows those of `commands` that match, and returns a decision to run the one that is picked.
    pub fn show(
        &mut self,
        ctx: &Context,
        keymap: &Keymap,
        commands: &[&CommandEntry],
    ) -> Option<Decision> {
        show_modal(ctx, tr!("window-palette-title"), WIDTH, |ui| {
            // These are taken before the text field can use them.
            let downs = take_presses(ui, Key::ArrowDown);
            let ups = take_presses(ui, Key::ArrowUp);
            let is_entered = take_presses(ui, Key::Enter) > 0;

            let field = text_field(
                ui,
                &mut self.query,
                tr!("window-palette-field"),
                tr!("window-palette-hint"),
            );
            if !field.has_focus() {
                field.request_focus();
            }
            if field.changed() {
                self.selected = 0;
            }
            let matches = best_matches_first(commands, &self.query);
            let last = matches.len().saturating_sub(1);
            self.selected = (self.selected + downs).saturating_sub(ups).min(last);

            let has_moved = downs + ups > 0 || field.changed();
            let clicked = self.show_matches(ui, &matches, keymap, has_moved);
            if is_entered && let Some(entry) = matches.get(self.selected) {
                Some(Decision::Run(entry.command))
            } else if let Some(command) = clicked {
                Some(Decision::Run(command))
            } else {
                is_clicked_outside(ui).then_some(Decision::Close)
            }
        })
    }

    /// Shows a row for each match, and returns the command of one that is clicked.
    /// `scrolls_to_selected` brings the highlighted row into view.
    fn show_matches(
        &self,
        ui: &mut Ui,
        matches: &[&CommandEntry],
        keymap: &Keymap,
        scrolls_to_selected: bool,
    ) -> Option<Command> {
        let mut clicked = None;
        // The list wants 340 points of height, and leaves 150 for the rest of the dialog.
        list(ui, 340.0, 150.0, |ui| {
            for (index, entry) in matches.iter().enumerate() {
                let is_selected = index == self.selected;
                let keys = keymap.hint(entry.command);
                let row = widgets::list_row(ui, &entry.label, &keys, is_selected);
                if is_selected && scrolls_to_selected {
                    row.scroll_to_me(None);
                }
                if row.clicked() {
                    clicked.get_or_insert(entry.command);
                }
            }
            if matches.is_empty() {
                ui.weak(tr!("window-palette-no-match"));
            }
        });
        clicked
    }
}

/// Returns the commands that match a query, best first. Those that match equally well keep their
/// order.
fn best_matches_first<'a>(commands: &[&'a CommandEntry], query: &str) -> Vec<&'a CommandEntry> {
    let mut matches: Vec<_> =
        commands.iter().filter_map(|&entry| Some((match_quality(entry, query)?, entry))).collect();
    matches.sort_by_key(|&(quality, _)| quality);
    matches.into_iter().map(|(_, entry)| entry).collect()
}

/// Takes a key's presses from this frame's events, and returns how many there were.
fn take_presses(ui: &Ui, key: Key) -> usize {
    ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key))
}

/// Returns whether the user has clicked outside the dialog. Call it once all the content is shown.
fn is_clicked_outside(ui: &Ui) -> bool {
    let dialog = ui.min_rect().expand(FRAME_MARGIN);
    ui.input(|input| {
        let pointer = &input.pointer;
        pointer.primary_clicked() && pointer.interact_pos().is_some_and(|at| !dialog.contains(at))
    })
}
