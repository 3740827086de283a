//! The dialog that shows how far the opening of a file has got.

use egui::{Context, Label, ProgressBar};

use crate::{
    app::loader::Progress,
    ui::widgets::modal::{buttons, modal},
};

/// The width of the dialog, in points.
const WIDTH: f32 = 360.0;
/// The height of the progress bar, in points.
const BAR_HEIGHT: f32 = 8.0;
/// The seconds that the bar takes to fill, over and over, for work that cannot tell its progress.
const SWEEP_SECONDS: f64 = 2.0;

/// What the user has stopped waiting for.
#[derive(Clone, Copy)]
pub(in crate::app) enum Cancelled {
    /// The file that is being opened. Those after it are still opened.
    One,
    /// That file, and all that are queued after it.
    All,
}

/// Shows the progress, and returns what is cancelled, if anything. Escape cancels only the file
/// that is being opened.
pub(in crate::app) fn show_loading(ctx: &Context, progress: &Progress<'_>) -> Option<Cancelled> {
    let (pressed, is_escaped) = modal(ctx, tr!("window-wait-title"), WIDTH, |ui| {
        ui.add(Label::new(progress.label.text()).truncate());
        let share = progress.share.unwrap_or_else(|| {
            ui.request_repaint();
            (ui.time() / SWEEP_SECONDS).fract() as f32
        });
        ui.add(ProgressBar::new(share).desired_height(BAR_HEIGHT));
        if progress.waiting == 0 {
            return buttons(ui, &[(tr!("window-cancel"), Cancelled::One)]);
        }
        ui.weak(tr!("window-wait-queued", count = progress.waiting));
        buttons(
            ui,
            &[
                (tr!("window-cancel"), Cancelled::One),
                (tr!("window-wait-cancel-all"), Cancelled::All),
            ],
        )
    });
    pressed.or(is_escaped.then_some(Cancelled::One))
}
