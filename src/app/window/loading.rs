//! Finishing the loads whose work has ended, and showing the progress of a slow one.
//!
//! A *load* is background work, such as reading a file, with a function that *finishes* it on the
//! window's thread. Loads run one at a time, in a queue.

use std::time::{Duration, Instant};

use egui::Context;

use super::state::App;
use crate::app::{
    dialogs::{self, Cancelled},
    loader::Ended,
};

/// The longest that a frame waits for loads, so that a small file opens without a frame between.
pub(super) const LOAD_WAIT: Duration = Duration::from_millis(8);

impl App {
    /// Finishes each load that ends within this frame's wait, and starts the next.
    ///
    /// A load may change the active tab, which a dialog is about, so none finishes behind a dialog.
    pub(super) fn advance_loads(&mut self, ctx: &Context) {
        let deadline = Instant::now() + self.load_wait;
        loop {
            self.find_orphans_when_idle();
            if !self.may_load() {
                break;
            }
            let time_left = deadline.saturating_duration_since(Instant::now());
            let Some(Ended { load, has_panicked }) = self.loader.advance(ctx, time_left) else {
                return;
            };
            if has_panicked {
                let body = message!("window-fault", work = &load.label);
                self.context.messages.alert(phrase!("window-fault-title"), body);
            }
            load.finish(self, ctx);
            ctx.request_repaint();
        }
        self.loader.rest();
        self.is_starting = false;
    }

    /// Returns whether there is a load, and neither a dialog to wait for nor a decision to quit.
    fn may_load(&self) -> bool {
        let is_asking = self.dialog.is_some() || !self.queued_dialogs.is_empty();
        self.loader.is_busy() && !is_asking && !self.may_quit
    }

    /// Shows the progress of a slow load, and gives up whatever the user cancels.
    pub(super) fn show_load_progress(&mut self, ctx: &Context) {
        let Some(progress) = self.loader.progress(ctx) else { return };
        let loads = match dialogs::show_loading(ctx, &progress) {
            Some(Cancelled::One) => Vec::from_iter(self.loader.cancel()),
            Some(Cancelled::All) => self.loader.cancel_all(),
            None => return,
        };
        for load in loads {
            load.finish(self, ctx);
        }
        ctx.request_repaint();
    }
}
