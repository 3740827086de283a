//! A row of buttons that commands can work, so that it needs no focus and Space does not press it.

use egui::Ui;

use super::primary_button;

/// Keys that were meant for a game do nothing in the moment after it ends.
const DEAF_SECONDS: f64 = 0.6;

#[derive(Default)]
pub(crate) struct ButtonRow {
    chosen: usize,
    is_entered: bool,
    /// When it appeared, and the pass in which it was last shown.
    shown: Option<(f64, u64)>,
}

impl ButtonRow {
    pub fn step(&mut self, by: isize, now: f64) {
        if self.shown.is_some_and(|(since, _)| now - since > DEAF_SECONDS) {
            self.chosen = self.chosen.saturating_add_signed(by);
        }
    }

    pub fn enter(&mut self) {
        self.is_entered = true;
    }

    pub fn show<T: Copy>(&mut self, ui: &mut Ui, choices: &[(&str, T)]) -> Option<T> {
        let pass = ui.cumulative_pass_nr();
        let since = self.shown.filter(|&(_, last)| last + 1 >= pass).map(|(since, _)| since);
        self.chosen = since.map_or(0, |_| self.chosen.min(choices.len().saturating_sub(1)));
        self.shown = Some((since.unwrap_or(ui.time()), pass));
        let mut picked = std::mem::take(&mut self.is_entered).then_some(self.chosen);
        ui.horizontal(|ui| {
            for (index, &(label, _)) in choices.iter().enumerate() {
                let button =
                    if index == self.chosen { primary_button(ui, label) } else { ui.button(label) };
                picked = picked.or(button.clicked().then_some(index));
            }
        });
        Some(choices.get(picked?)?.1)
    }
}
