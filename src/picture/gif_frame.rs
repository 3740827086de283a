//! One frame of a GIF, which holds only the pixels that differ from the frame before.

use gif::{DisposalMethod, Frame};
use tiny_skia::Pixmap;

use super::{
    Colour,
    quantise::{Method, Palette},
};

/// The bytes of one pixel in a pixmap: red, green, blue and alpha.
const PIXEL_BYTES: usize = 4;

/// A pixel that has changed, with its new colour.
struct Change {
    x: usize,
    y: usize,
    colour: Colour,
}

/// Returns the frame that turns `before` into `now`: the rectangle in which they differ, with the
/// unchanged pixels left transparent. If nothing differs, it is one transparent pixel. `method`
/// says how its palette is chosen.
pub(super) fn difference(now: &Pixmap, before: &Pixmap, method: Method) -> Frame<'static> {
    let changes = changed_pixels(now, before);
    let left = changes.iter().map(|change| change.x).min().unwrap_or(0);
    let right = changes.iter().map(|change| change.x).max().unwrap_or(0);
    let top = changes.first().map_or(0, |change| change.y);
    let bottom = changes.last().map_or(0, |change| change.y);
    let width = right + 1 - left;
    let height = bottom + 1 - top;

    let Palette { mut colours, indices } =
        Palette::of(changes.iter().map(|change| change.colour), method);
    let transparent = colours.len() as u8;
    colours.push(Colour::default());
    let mut pixels = vec![transparent; width * height];
    for Change { x, y, colour } in changes {
        pixels[(y - top) * width + (x - left)] = indices[&colour];
    }

    let table = colours.into_flattened();
    let frame =
        Frame::from_palette_pixels(width as u16, height as u16, pixels, table, Some(transparent));
    Frame { left: left as u16, top: top as u16, dispose: DisposalMethod::Keep, ..frame }
}

/// Returns the pixels that differ between two pixmaps of one size, in reading order.
fn changed_pixels(now: &Pixmap, before: &Pixmap) -> Vec<Change> {
    let row_bytes = PIXEL_BYTES * now.width() as usize;
    let rows = now.data().chunks(row_bytes).zip(before.data().chunks(row_bytes));
    let mut changes = Vec::new();
    for (y, (new_row, old_row)) in rows.enumerate() {
        if new_row == old_row {
            continue;
        }
        let (new_pixels, _) = new_row.as_chunks::<PIXEL_BYTES>();
        let (old_pixels, _) = old_row.as_chunks::<PIXEL_BYTES>();
        for (x, (new, old)) in new_pixels.iter().zip(old_pixels).enumerate() {
            if new != old {
                let [red, green, blue, _] = *new;
                changes.push(Change { x, y, colour: [red, green, blue] });
            }
        }
    }
    changes
}
