//! Finding any command by typing part of its name.

use egui::{Context, Key, Modifiers, TextEdit};

use super::{Outcome, dialog, list};
use crate::ui::{
    input::{
        commands::{Command, Entry},
        keymap::Keymap,
    },
    widgets,
};

#[derive(Default)]
pub(crate) struct Palette {
    query: String,
    chosen: usize,
}

/// Lower is better; none if it does not match.
pub(super) fn rank(entry: &Entry, query: &str) -> Option<usize> {
    let (label, query) = (entry.label.to_lowercase(), query.trim().to_lowercase());
    let other_name = if entry.command == Command::LightTheme { "dark" } else { "" };
    let searched =
        format!("{} {label} {} {other_name}", entry.group.title().to_lowercase(), entry.id);
    let mut letters = label.chars();
    let tests = [
        label.trim_end_matches('…') == query,
        label.starts_with(&query),
        query.split_whitespace().all(|word| label.contains(word)),
        query.split_whitespace().all(|word| searched.contains(word)),
        query.chars().all(|wanted| letters.any(|letter| letter == wanted)),
    ];
    tests.iter().position(|&passed| passed)
}

impl Palette {
    pub fn show(&mut self, ctx: &Context, keymap: &Keymap, usable: &[&Entry]) -> Option<Outcome> {
        dialog(ctx, "Commands", 460.0, |ui| {
            let pressed =
                |key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key));
            let (down, up, entered) =
                (pressed(Key::ArrowDown), pressed(Key::ArrowUp), pressed(Key::Enter) > 0);
            let field = TextEdit::singleline(&mut self.query)
                .hint_text("Type a command")
                .desired_width(f32::INFINITY);
            let field = ui.add(field.margin(6)).accessible_name("Command");
            if !field.has_focus() {
                field.request_focus();
            }
            let mut found: Vec<_> = usable
                .iter()
                .filter_map(|&entry| Some((rank(entry, &self.query)?, entry)))
                .collect();
            found.sort_by_key(|&(rank, _)| rank);
            let from = if field.changed() { 0 } else { self.chosen };
            self.chosen = (from + down).saturating_sub(up).min(found.len().saturating_sub(1));
            let mut picked =
                found.get(self.chosen).filter(|_| entered).map(|(_, entry)| entry.command);
            list(ui, 340.0, 150.0, |ui| {
                for (index, (_, entry)) in found.iter().enumerate() {
                    let row = widgets::list_row(
                        ui,
                        &entry.label,
                        &keymap.hint(entry.command),
                        index == self.chosen,
                    );
                    if index == self.chosen && (down + up > 0 || field.changed()) {
                        row.scroll_to_me(None);
                    }
                    picked = picked.or(row.clicked().then_some(entry.command));
                }
                if found.is_empty() {
                    ui.weak("No command that can run now has that name.");
                }
            });
            let press = ui.input(|input| {
                input.pointer.interact_pos().filter(|_| input.pointer.primary_clicked())
            });
            let is_dismissed = press.is_some_and(|at| !ui.min_rect().expand(16.0).contains(at));
            picked.map(Outcome::Run).or(is_dismissed.then_some(Outcome::Closed))
        })
    }
}
