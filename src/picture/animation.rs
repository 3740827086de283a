//! A game as an animated GIF.

use std::{cmp::Reverse, collections::HashMap};

use tiny_skia::Pixmap;

use super::{
    Colour, Picture, PictureError, Shape,
    raster::{not_drawn, paint},
};
use crate::engine::Job;

/// Later steps are left out.
pub(crate) const MOST_FRAMES: usize = 2000;
/// In hundredths of a second.
const LAST_DELAY: u16 = 150;
/// One more is kept for what has not changed.
const MOST_COLOURS: usize = 255;

/// How fast a game's GIF runs.
#[derive(Clone, Copy)]
pub(crate) struct Tempo {
    pub steps_to_a_frame: usize,
    /// In hundredths of a second.
    delay: u16,
}

impl Tempo {
    pub const STEPS: Self = Self { steps_to_a_frame: 1, delay: 16 };
    pub const TURNS: Self = Self { steps_to_a_frame: 1, delay: 70 };
    /// Four times as fast as it was played.
    pub const TIME_LAPSE: Self = Self { steps_to_a_frame: 12, delay: 5 };
    pub const REAL_TIME: Self = Self { steps_to_a_frame: 3, delay: 5 };
}

/// The commonest of some colours, and the nearest of those to each one.
fn palette(colours: impl Iterator<Item = Colour>) -> (Vec<Colour>, HashMap<Colour, u8>) {
    let mut counts: HashMap<Colour, usize> = HashMap::new();
    colours.for_each(|colour| *counts.entry(colour).or_default() += 1);
    let mut all: Vec<Colour> = counts.keys().copied().collect();
    all.sort_by_cached_key(|colour| (Reverse(counts[colour]), *colour));
    let kept = &all[..all.len().min(MOST_COLOURS)];
    let nearest = |(rank, &colour): (usize, &Colour)| {
        let distance = |&index: &usize| {
            (0..3).map(|at| u32::from(colour[at].abs_diff(kept[index][at])).pow(2)).sum::<u32>()
        };
        (
            colour,
            if rank < kept.len() { rank } else { (0..kept.len()).min_by_key(distance).unwrap_or(0) }
                as u8,
        )
    };
    (kept.to_vec(), all.iter().enumerate().map(nearest).collect())
}

/// The rectangle in which two pictures differ, with what has not changed left clear.
fn frame(now: &Pixmap, before: &Pixmap) -> gif::Frame<'static> {
    let stride = 4 * now.width() as usize;
    let rows = now.data().chunks(stride).zip(before.data().chunks(stride)).enumerate();
    let mut changed = Vec::new();
    for (y, (new, old)) in rows.filter(|(_, (new, old))| new != old) {
        let pixels = new.as_chunks::<4>().0.iter().zip(old.as_chunks::<4>().0).enumerate();
        let differing = pixels.filter(|(_, (new, old))| new != old);
        changed
            .extend(differing.map(|(x, (&[red, green, blue, _], _))| ([x, y], [red, green, blue])));
    }
    let along = |axis: usize| changed.iter().map(move |(at, _)| at[axis]);
    let [left, top] = [0, 1].map(|axis| along(axis).min().unwrap_or(0));
    let [width, height] =
        [(0, left), (1, top)].map(|(axis, start)| along(axis).max().unwrap_or(0) + 1 - start);
    let (colours, index_of) = palette(changed.iter().map(|&(_, colour)| colour));
    let (clear, table) = (colours.len() as u8, [colours.as_flattened(), &[0; 3]].concat());
    let mut indices = vec![clear; width * height];
    changed
        .iter()
        .for_each(|([x, y], colour)| indices[(y - top) * width + x - left] = index_of[colour]);
    let frame =
        gif::Frame::from_palette_pixels(width as u16, height as u16, indices, table, Some(clear));
    gif::Frame { left: left as u16, top: top as u16, dispose: gif::DisposalMethod::Keep, ..frame }
}

/// Each frame is some shapes in front of the scenery. A cancelled job cuts it short.
pub(crate) fn gif(
    scenery: &Picture,
    frames: impl Iterator<Item = Vec<Shape>>,
    tempo: Tempo,
    job: &Job,
) -> Result<Vec<u8>, PictureError> {
    let scale = scenery.scale_for(640);
    let background = scenery.pixmap(scale)?;
    let mut encoder =
        gif::Encoder::new(Vec::new(), background.width() as u16, background.height() as u16, &[])
            .map_err(not_drawn)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(not_drawn)?;

    let (mut before, mut now) = (background.clone(), background.clone());
    before.fill(tiny_skia::Color::TRANSPARENT);
    let mut frames = frames.take(MOST_FRAMES).take_while(|_| !job.is_cancelled()).peekable();
    while let Some(shapes) = frames.next() {
        now.data_mut().copy_from_slice(background.data());
        paint(&shapes, scale, &mut now);
        let delay = if frames.peek().is_some() { tempo.delay } else { LAST_DELAY };
        encoder.write_frame(&gif::Frame { delay, ..frame(&now, &before) }).map_err(not_drawn)?;
        std::mem::swap(&mut before, &mut now);
        job.advance();
    }
    encoder.into_inner().map_err(not_drawn)
}
