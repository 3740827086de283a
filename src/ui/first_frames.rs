//! Keeping the window from painting frames that nobody needs while it opens.
//!
//! Painting a frame costs many times as much as laying it out, above all in software. A new window
//! asks for frame after frame, as its widgets learn their sizes and its first answers arrive. Here
//! those requests are met by laying the same frame out again, in a further *pass*, and nothing is
//! painted until the window is on the screen.

use std::{num::NonZeroUsize, time::Duration};

use egui::{Context, FullOutput, Id, Plugin, Ui};

/// The number of frames that count as the window's opening.
const OPENING_FRAMES: u64 = 8;
/// The most passes in one of those frames. An animation would ask for another for ever.
const MAX_PASSES: NonZeroUsize = NonZeroUsize::new(4).unwrap();
/// How long a request for a frame waits for others to share it, while the window opens.
const FRAME_DELAY: Duration = Duration::from_millis(120);

/// Asks for a frame that shows the answer of some background work.
pub(super) fn request_frame_for_answer(ctx: &Context) {
    if Opening::of(ctx).is_some() {
        ctx.request_repaint_after(FRAME_DELAY);
    } else {
        ctx.request_repaint();
    }
}

/// The settings that are put aside while the window opens. egui's memory holds them for that long.
#[derive(Clone, Copy)]
struct Opening {
    usual_max_passes: NonZeroUsize,
    usual_animation_time: f32,
}

impl Opening {
    fn of(ctx: &Context) -> Option<Self> {
        ctx.data(|data| data.get_temp(Id::NULL))
    }
}

/// Sets how many passes a frame may have, and how long egui's animations take.
fn set_pace(ctx: &Context, max_passes: NonZeroUsize, animation_time: f32) {
    ctx.options_mut(|options| options.max_passes = max_passes);
    ctx.all_styles_mut(|style| style.animation_time = animation_time);
}

/// The plugin that settles each of the first frames before it is painted.
pub(crate) struct FirstFrames {
    /// Tells whether the system has yet to put the window on the screen.
    is_hidden: Box<dyn Fn() -> bool + Send + Sync>,
    /// Whether the frame that is being laid out is left blank, since nobody can see it.
    is_blank: bool,
}

impl FirstFrames {
    pub fn new(is_hidden: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { is_hidden: Box::new(is_hidden), is_blank: false }
    }
}

impl Plugin for FirstFrames {
    fn debug_name(&self) -> &'static str {
        "first frames"
    }

    fn setup(&mut self, ctx: &Context) {
        let opening = Opening {
            usual_max_passes: ctx.options(|options| options.max_passes),
            usual_animation_time: ctx.global_style().animation_time,
        };
        ctx.data_mut(|data| data.insert_temp(Id::NULL, opening));
        // Scroll bars would otherwise fade in, over several frames.
        set_pace(ctx, MAX_PASSES, 0.0);
        // A debug build would otherwise write a warning across the window.
        #[cfg(debug_assertions)]
        ctx.all_styles_mut(|style| {
            style.debug.consecutive_multipass_warning_cutoff = Some(OPENING_FRAMES as usize + 3);
        });
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        let Some(opening) = Opening::of(ui) else { return };
        let has_opened = ui.cumulative_frame_nr() >= OPENING_FRAMES;
        self.is_blank = !has_opened && (self.is_hidden)();
        if has_opened {
            ui.data_mut(|data| data.remove::<Opening>(Id::NULL));
            set_pace(ui, opening.usual_max_passes, opening.usual_animation_time);
            // This frame may have taken in an answer that only the next one can show.
            ui.request_repaint();
        } else if ui.current_pass_index() == 0 || ui.has_requested_repaint() {
            // The second pass shows any answer that the first took in after drawing its place.
            ui.request_discard("the window is opening");
        } else if self.is_blank {
            // The system asks for a frame as it shows the window. This makes sure of one.
            ui.request_repaint_after(FRAME_DELAY);
        }
    }

    fn output_hook(&mut self, _ctx: &Context, output: &mut FullOutput) {
        if self.is_blank {
            output.shapes.clear();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    };

    use egui::RawInput;

    use super::*;

    /// Runs one frame of a label that asks for another, and returns its passes and whether it
    /// paints anything.
    fn restless_frame(ctx: &Context) -> (usize, bool) {
        let mut output = ctx.run_ui(RawInput::default(), |ui| {
            ui.label("Room");
            ui.request_repaint();
        });
        output.textures_delta.clear();
        (output.platform_output.num_completed_passes, !output.shapes.is_empty())
    }

    #[test]
    fn only_the_opening_frames_are_laid_out_again_or_left_blank_while_hidden() {
        let ctx = Context::default();
        let pace =
            || (ctx.options(|options| options.max_passes), ctx.global_style().animation_time);
        let usual_pace = pace();
        let is_hidden = Arc::new(AtomicBool::new(true));
        let window = Arc::clone(&is_hidden);
        ctx.add_plugin(FirstFrames::new(move || window.load(Relaxed)));

        assert_eq!(restless_frame(&ctx), (MAX_PASSES.get(), false));
        is_hidden.store(false, Relaxed);
        for _ in 1..OPENING_FRAMES {
            assert_eq!(restless_frame(&ctx), (MAX_PASSES.get(), true));
        }
        is_hidden.store(true, Relaxed);
        assert_eq!(restless_frame(&ctx), (1, true));
        assert_eq!(pace(), usual_pace);
    }
}
