//! What the console, from which games are chosen, shows while it waits for the database of records.

use egui::{Color32, ProgressBar, Ui};

use super::screen::{Step, limit_to_menu_width};
use crate::{
    engine::Job,
    ui::retro::{self, Item, Menu},
};

/// How long a wait lasts before it is shown, in seconds. Most are over within a frame or two.
const QUIET_SECONDS: f64 = 0.25;
/// The time between two frames of a wait, in seconds.
const REDRAW_SECONDS: f32 = 0.05;

/// A wait for the records that is under way.
pub(super) struct Wait {
    /// When it began, in seconds on the window's clock.
    since: f64,
    /// Whether it has lasted long enough to show its progress and Cancel.
    pub is_shown: bool,
}

impl Wait {
    /// Returns a wait that begins at this time on the window's clock.
    pub fn new(now: f64) -> Self {
        Self { since: now, is_shown: false }
    }

    /// Notes the time that has passed, and keeps the window redrawing.
    pub fn advance(&mut self, ui: &Ui) {
        self.is_shown = ui.time() - self.since >= QUIET_SECONDS;
        ui.request_repaint_after_secs(REDRAW_SECONDS);
    }
}

/// Shows a job's progress, and returns [`Step::Back`] if Cancel is chosen.
pub(super) fn show_progress(ui: &mut Ui, job: &Job, colour: Color32) -> Option<Step> {
    limit_to_menu_width(ui);
    let (done, expected) = job.progress();
    let text = if expected == 0 { tr!("console-waiting") } else { tr!("console-reading-records") };
    retro::text(ui, text, retro::DIM);
    let share = done as f32 / expected.max(1) as f32;
    ui.add(ProgressBar::new(share).desired_height(8.0).fill(colour));
    ui.add_space(8.0);
    Menu::default().show(ui, colour, vec![Item::new(tr!("console-cancel"), Step::Back)])
}
