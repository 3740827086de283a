//! PNG pictures: dark is wall, and pixel art may be scaled up.

use std::io::Cursor;

use super::{Choices, Question, Topic, legend::room_size};
use crate::{
    formats::{FormatError, MAX_BYTES, past_byte_limit, sketch::Sketch},
    grid::{Mask, Room},
    picture::CELL_SIZE_KEY,
};

/// In pixels. A shorter edge is a fleck.
const SMALLEST_ROUGH_CELL: usize = 4;
/// In our own pictures, only walls are as dark as this.
const OWN_LIGHTEST_WALL: u8 = 75;

/// From 0 for black to 255 for white, as if the picture lay on white paper.
struct Shades {
    width: usize,
    pixels: Vec<u8>,
    /// Whether every pixel is the same colour.
    is_plain: bool,
    /// As a picture of ours states it.
    cell_size: Option<usize>,
}

fn decode(bytes: &[u8]) -> Result<Shades, FormatError> {
    let damaged = |error: png::DecodingError| {
        FormatError::new(format!("the PNG picture is damaged: {error}"))
    };
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let header = decoder.read_header_info().map_err(damaged)?;
    let (width, height) = (header.width as usize, header.height as usize);
    if width.max(header.raw_row_length() - 1).saturating_mul(height) > MAX_BYTES {
        return Err(past_byte_limit(&format!(
            "decompressed, the picture of {width} × {height} pixels"
        )));
    }
    let mut reader = decoder.read_info().map_err(damaged)?;
    let stated =
        reader.info().uncompressed_latin1_text.iter().find(|text| text.keyword == CELL_SIZE_KEY);
    let cell_size = stated.and_then(|text| text.text.parse().ok());
    let mut pixels = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let samples = reader.next_frame(&mut pixels).map_err(damaged)?.color_type.samples();
    let shade = |pixel: &[u8]| {
        let sample = |index: usize| u32::from(pixel[index]);
        let grey = if samples < 3 {
            sample(0)
        } else {
            (77 * sample(0) + 150 * sample(1) + 29 * sample(2)) >> 8
        };
        let opacity = if samples % 2 == 0 { sample(samples - 1) } else { 255 };
        (255 - (255 - grey) * opacity / 255) as u8
    };
    let is_plain = pixels[samples..] == pixels[..pixels.len() - samples];
    if samples > 1 {
        pixels = pixels.chunks_exact(samples).map(shade).collect();
    }
    Ok(Shades { width, pixels, is_plain, cell_size })
}

fn common_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { common_divisor(b, a % b) }
}

/// The largest square that every edge between wall and floor fits, leaving a room of 3 cells or more.
fn find_cell_size(walls: &[u8], width: usize) -> usize {
    let height = walls.len() / width;
    let (mut size, mut has_edge) = (common_divisor(width, height), false);
    let mut above: &[u8] = &[];
    for (y, row) in walls.chunks(width).enumerate() {
        if size > 1 && std::mem::replace(&mut above, row) != row {
            let edges = (1..width).filter(|&x| row[x] != row[x - 1]).chain((y > 0).then_some(y));
            edges.for_each(|edge| (size, has_edge) = (common_divisor(size, edge), true));
        }
    }
    (1..=size)
        .rev()
        .find(|part| has_edge && size % part == 0 && width.max(height) / part >= 3)
        .unwrap_or(1)
}

/// Art that was scaled by a fraction, given a margin or flecked still has its edges about a whole
/// number of cells apart. Gives the pixel in the middle of each column and row, if it has.
fn find_rough_grid(walls: &[u8], width: usize) -> Option<[Vec<usize>; 2]> {
    let mut changes = [vec![0; width], vec![0; walls.len() / width]];
    for (y, row) in walls.chunks(width).enumerate() {
        (1..width).for_each(|x| changes[0][x] += usize::from(row[x] != row[x - 1]));
        let above = &walls[y.saturating_sub(1) * width..];
        changes[1][y] = row.iter().zip(above).filter(|(now, before)| now != before).count();
    }
    let edges = changes.each_ref().map(|along| {
        (0..along.len()).filter(|&at| along[at] >= SMALLEST_ROUGH_CELL).collect::<Vec<usize>>()
    });
    let gaps =
        || edges.iter().flat_map(|edges| edges.windows(2)).map(|pair| (pair[1] - pair[0]) as f64);
    let least = gaps().reduce(f64::min).filter(|&least| least >= SMALLEST_ROUGH_CELL as f64)?;
    let singles = gaps().filter(|&gap| gap <= least + 1.0);
    let (sum, count) = singles.fold((0.0, 0.0), |(sum, count), gap| (sum + gap, count + 1.0));
    let cell = sum / count;
    let fits = |gap: f64| (gap - (gap / cell).round() * cell).abs() <= 1.0 + gap / cell / 10.0;
    let middles = |axis: usize| {
        let bounds = [&[0][..], &edges[axis], &[changes[axis].len()]].concat();
        let split = |pair: &[usize]| {
            let (start, length) = (pair[0], pair[1] - pair[0]);
            let cells = (length as f64 / cell).round() as usize;
            (0..cells).map(move |nth| start + (2 * nth + 1) * length / (2 * cells))
        };
        bounds.windows(2).flat_map(split).collect()
    };
    (count >= 2.0 && gaps().all(fits)).then(|| [0, 1].map(middles))
}

/// The lightest shade that is a wall.
fn threshold(shades: &Shades, notices: &mut Vec<String>) -> Result<u8, FormatError> {
    let mut is_used = [false; 256];
    shades.pixels.iter().for_each(|&shade| is_used[usize::from(shade)] = true);
    let used: Vec<u8> = (0..=255).filter(|&shade| is_used[usize::from(shade)]).collect();
    let (darkest, lightest) = (used[0], used[used.len() - 1]);
    if shades.cell_size.is_some() {
        return Ok(OWN_LIGHTEST_WALL);
    } else if darkest <= 127 && lightest > 127 || shades.is_plain {
        notices.extend((used.len() > 2).then(|| {
            format!(
                "It has {} shades; all that are darker than mid grey were read as wall",
                used.len()
            )
        }));
        return Ok(127);
    } else if lightest - darkest < 16 {
        return Err(FormatError::new(
            "its colours are about equally dark, or white and transparent; draw the walls darker than the floor",
        ));
    }
    notices
        .push("The picture is all dark or all light, so its darker half was read as wall".into());
    Ok(darkest.midpoint(lightest))
}

pub(super) fn read(bytes: &[u8], choices: &Choices) -> Result<Sketch, FormatError> {
    let (shades, mut notices) = (decode(bytes)?, Vec::new());
    let lightest_wall = threshold(&shades, &mut notices)?;
    let Shades { width, mut pixels, cell_size: stated, .. } = shades;
    let light_is_wall = match choices.walls.first().map(|chosen| chosen.to_lowercase()).as_deref() {
        None | Some("dark") => false,
        Some("light") => true,
        Some(_) => {
            let question =
                Question { topic: Topic::Wall, candidates: vec!["dark".into(), "light".into()] };
            return Err(question.ask("a picture has only two kinds of pixel"));
        }
    };
    pixels
        .iter_mut()
        .for_each(|pixel| *pixel = u8::from((*pixel <= lightest_wall) != light_is_wall));
    // In a picture of ours, actors and beams cover the middle of a cell.
    let squares = |side: usize| {
        let inset = if stated.is_some() { 0 } else { side / 2 };
        [width, pixels.len() / width].map(|length| {
            (0..length)
                .step_by(side)
                .map(|start| start.saturating_add(inset).min(length - 1))
                .collect()
        })
    };
    // In a rough grid, three pixels vote, so that a fleck does not decide a cell.
    let mut reach = 0;
    let [columns, rows]: [Vec<usize>; 2] =
        match choices.cell_size.or(stated).filter(|&side| side > 0) {
            Some(side) => squares(side),
            None => match find_cell_size(&pixels, width) {
                1 => find_rough_grid(&pixels, width)
                    .inspect(|_| {
                        reach = 1;
                        notices.push(
                            "The picture's edges only roughly fit a grid, so check its cells"
                                .into(),
                        )
                    })
                    .unwrap_or_else(|| squares(1)),
                side => {
                    notices
                        .push(format!("Each square of {side} × {side} pixels was read as a cell"));
                    squares(side)
                }
            },
        };
    let size = room_size(columns.len(), rows.len())?;
    let floor = Mask::from_fn(size, |cell| {
        let (row, x) =
            (&pixels[rows[cell.y as usize] * width..][..width], columns[cell.x as usize]);
        row[x.saturating_sub(reach)] + row[x] + row[(x + reach).min(width - 1)] < 2
    });
    Ok(Sketch { room: Room::new(floor), notices, ..Sketch::default() })
}
