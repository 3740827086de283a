//! A row of buttons that is worked by commands, such as a player's arrows. It needs no keyboard
//! focus, so Space does not press it.
//!
//! A pass is one run of egui's layout, of which a frame has one or more.

use egui::{Response, Ui};

use super::{
    button_grid::{ButtonGrid, flow_buttons},
    buttons::primary_button,
};
use crate::ui::form_factor::FormFactor;

/// The seconds for which a row that has just appeared ignores [`ButtonRow::step`], since those
/// presses were meant for the game. Each such press starts the wait again.
const GRACE_SECONDS: f64 = 0.6;

/// An unbroken run of passes in which a row was shown.
#[derive(Clone, Copy)]
struct Showing {
    /// The time of the first pass or of the last press that was ignored, in egui's seconds.
    since: f64,
    /// The number of the last pass in which the row was shown.
    last_pass: u64,
}

/// The state of a row of buttons. It starts afresh whenever the row reappears.
#[derive(Default)]
pub(crate) struct ButtonRow {
    /// The index of the highlighted button.
    selected: usize,
    /// Whether the highlighted button is to be pressed when the row is next shown.
    is_entered: bool,
    /// Whether the highlight has moved, so that its button is to be scrolled into view.
    has_moved: bool,
    showing: Option<Showing>,
}

impl ButtonRow {
    /// Moves the highlight right by some buttons, or left for a negative number, unless the row has
    /// only just appeared. `now` is in seconds on egui's clock.
    pub fn step(&mut self, by: isize, now: f64) {
        if self.has_settled(now) {
            self.selected = self.selected.saturating_add_signed(by);
            self.has_moved = true;
        } else if let Some(showing) = &mut self.showing {
            showing.since = now;
        }
    }

    /// Returns whether the row has been shown for so long that a press is meant for it.
    pub fn has_settled(&self, now: f64) -> bool {
        self.showing.is_some_and(|showing| now - showing.since > GRACE_SECONDS)
    }

    /// Presses the highlighted button.
    pub fn enter(&mut self) {
        self.is_entered = true;
    }

    /// Shows a button for each choice, in as many rows as their labels need, each as wide as `ui`.
    /// Returns the value of the one that was pressed.
    ///
    /// A tap is ignored until the row has settled, since it was meant for the game.
    pub fn show_in_rows<T: Copy>(&mut self, ui: &mut Ui, choices: &[(&str, T)]) -> Option<T> {
        self.note_showing(ui, choices.len());
        let labels: Vec<&str> = choices.iter().map(|&(label, _)| label).collect();
        let buttons =
            flow_buttons(ui, &labels, |ui, index| self.add_button(ui, index, labels[index]));
        self.take_pressed(ui, &buttons, choices)
    }

    /// Shows the buttons as [`Self::show_in_rows`] does, but in a grid of equal cells.
    pub fn show_in_grid<T: Copy>(&mut self, ui: &mut Ui, choices: &[(&str, T)]) -> Option<T> {
        self.note_showing(ui, choices.len());
        let grid = ButtonGrid::new(FormFactor::of(ui), choices.len(), ui.available_width());
        let buttons = grid.show(ui, |ui, index| self.add_button(ui, index, choices[index].0));
        self.take_pressed(ui, &buttons, choices)
    }

    /// Notes that `count` buttons are shown in this pass, and starts afresh if none were before.
    fn note_showing(&mut self, ui: &Ui, count: usize) {
        let pass = ui.cumulative_pass_nr();
        match &mut self.showing {
            Some(showing) if showing.last_pass + 1 >= pass => {
                showing.last_pass = pass;
                self.selected = self.selected.min(count.saturating_sub(1));
            }
            _ => {
                self.showing = Some(Showing { since: ui.time(), last_pass: pass });
                self.selected = 0;
                self.is_entered = false;
            }
        }
    }

    fn add_button(&self, ui: &mut Ui, index: usize, label: &str) -> Response {
        if index != self.selected {
            return ui.button(label);
        }
        let button = primary_button(ui, label);
        if self.has_moved {
            button.scroll_to_me(None);
        }
        button
    }

    /// Returns the value of the button that a command has pressed, or else of one that is clicked.
    fn take_pressed<T: Copy>(
        &mut self,
        ui: &Ui,
        buttons: &[Response],
        choices: &[(&str, T)],
    ) -> Option<T> {
        self.has_moved = false;
        let entered = std::mem::take(&mut self.is_entered).then_some(self.selected);
        let takes_clicks = !FormFactor::of(ui).is_touch || self.has_settled(ui.time());
        let clicked = buttons.iter().position(Response::clicked).filter(|_| takes_clicks);
        let pressed = entered.or(clicked)?;
        choices.get(pressed).map(|&(_, value)| value)
    }
}
