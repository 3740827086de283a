//! A game as an animated GIF.

use gif::{Encoder, Frame, Repeat};

use super::{Picture, PictureError, Shape, gif_frame::difference, quantise::Method, raster::paint};
use crate::engine::Job;

/// The most frames in a GIF. Later steps are left out.
pub(crate) const MAX_FRAMES: usize = 2000;
/// The longest side, in pixels, that a GIF should have.
const MAX_SIDE: i32 = 640;
/// The time for which the last frame shows before the GIF repeats, in hundredths of a second.
const LAST_DELAY: u16 = 150;

/// The speed at which a game's GIF runs.
#[derive(Clone, Copy)]
pub(crate) struct Tempo {
    /// The number of the game's steps from one frame to the next.
    pub steps_per_frame: usize,
    /// The time for which each frame shows, in hundredths of a second.
    delay: u16,
}

impl Tempo {
    /// A brisk frame for each step, for a game whose steps are small.
    pub const STEPS: Self = Self { steps_per_frame: 1, delay: 16 };
    /// A slow frame for each step, for a game whose moves take a moment to follow.
    pub const TURNS: Self = Self { steps_per_frame: 1, delay: 70 };
    /// Four times the speed at which a game of 60 steps a second was played.
    pub const TIME_LAPSE: Self = Self { steps_per_frame: 12, delay: 5 };
    /// The speed at which a game of 60 steps a second was played.
    pub const REAL_TIME: Self = Self { steps_per_frame: 3, delay: 5 };
}

/// Returns a looping GIF file. `scenery` is the background of every frame, and each item of
/// `frames` is the shapes drawn over it in one frame.
///
/// The job advances with each frame, and cancelling it cuts the GIF short.
pub(crate) fn encode_gif(
    scenery: &Picture,
    frames: impl Iterator<Item = Vec<Shape>>,
    tempo: Tempo,
    job: &Job,
) -> Result<Vec<u8>, PictureError> {
    let scale = scenery.scale_within(MAX_SIDE);
    let background = scenery.rasterise(scale)?;
    let width = background.width() as u16;
    let height = background.height() as u16;
    // There is no global palette, since each frame has its own.
    let mut encoder = Encoder::new(Vec::new(), width, height, &[]).map_err(PictureError::new)?;
    encoder.set_repeat(Repeat::Infinite).map_err(PictureError::new)?;

    let method = if scenery.night_room.is_some() { Method::Grouped } else { Method::Commonest };
    let mut now = background.clone();
    // The first frame is compared with a clear one, so all of it is written.
    let mut before = background.clone();
    before.fill(tiny_skia::Color::TRANSPARENT);
    let mut frames = frames.take(MAX_FRAMES).take_while(|_| !job.is_cancelled()).peekable();
    while let Some(shapes) = frames.next() {
        now.data_mut().copy_from_slice(background.data());
        paint(&shapes, scale, &mut now);
        let delay = if frames.peek().is_some() { tempo.delay } else { LAST_DELAY };
        let frame = Frame { delay, ..difference(&now, &before, method) };
        encoder.write_frame(&frame).map_err(PictureError::new)?;
        std::mem::swap(&mut before, &mut now);
        job.advance();
    }
    encoder.into_inner().map_err(PictureError::new)
}
