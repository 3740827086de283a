//! Keeping the window from painting frames that nobody needs while it opens.
//!
//! Painting a frame costs many times as much as laying it out, above all in software. A new window
//! asks for frame after frame, as its widgets learn their sizes and its first answers arrive. Here
//! those requests are met by laying the same frame out again, in a further *pass*.

use std::num::NonZeroUsize;

use egui::{Context, FullOutput, Plugin, Ui};

/// The number of frames that count as the window's opening.
const OPENING_FRAMES: u64 = 8;
/// The most passes in one of those frames. An animation would ask for another for ever.
const MAX_PASSES: NonZeroUsize = NonZeroUsize::new(4).unwrap();

/// The plugin that settles each of the first frames before it is painted.
#[derive(Default)]
pub(super) struct FirstFrames {
    /// egui's own limit on passes, while ours is in its place.
    usual_max_passes: Option<NonZeroUsize>,
}

impl Plugin for FirstFrames {
    fn debug_name(&self) -> &'static str {
        "first frames"
    }

    fn setup(&mut self, ctx: &Context) {
        self.usual_max_passes = Some(ctx.options(|options| options.max_passes));
        ctx.options_mut(|options| options.max_passes = MAX_PASSES);
        // A debug build would otherwise write a warning across the window.
        #[cfg(debug_assertions)]
        ctx.all_styles_mut(|style| {
            style.debug.consecutive_multipass_warning_cutoff = Some(OPENING_FRAMES as usize + 3);
        });
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        if ui.cumulative_frame_nr() < OPENING_FRAMES {
            if ui.has_requested_repaint() {
                ui.request_discard("the window is opening");
            }
        } else if let Some(usual) = self.usual_max_passes.take() {
            ui.options_mut(|options| options.max_passes = usual);
        }
    }

    /// Leaves the first frame blank. eframe paints it before it shows the window, and then paints
    /// another.
    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        if ctx.cumulative_frame_nr() == 0 {
            output.shapes.clear();
        }
    }
}
