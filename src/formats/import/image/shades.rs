//! Decodes a PNG file into shades of grey, and finds the shade that divides walls from floor.
//!
//! Our own pictures have one of two text chunks. The *statement* gives the size of a cell in
//! pixels. The *note*, in a picture of a room by night, gives the room itself as rows of `#` and
//! `.`, since its shades do not tell walls from floor.

use std::io::Cursor;

use crate::{
    formats::{FormatError, MAX_BYTES, past_byte_limit},
    grid::{MAX_SIDE, Tile},
    language::Message,
    picture::{CELL_SIZE_KEY, room_note},
};

/// The lightest shade that counts as dark.
const MID_GREY: u8 = 127;
/// The lightest shade of a wall in our own pictures, where nothing else is as dark.
const OWN_LIGHTEST_WALL: u8 = 75;
/// The least difference in shade that tells a wall from the floor.
const MIN_CONTRAST: u8 = 16;
/// The most bytes that a text which states the size of a cell is decompressed to.
const MAX_STATEMENT_BYTES: usize = 1024;
/// The most bytes that the note of a room is decompressed to.
const MAX_NOTE_BYTES: usize = 2 * (MAX_SIDE * MAX_SIDE) as usize;

/// The size of a cell, as a text in one of our own pictures states it.
#[derive(Clone, Copy)]
pub(super) struct Statement {
    /// The side of a cell, in pixels.
    pub cell_size: usize,
    /// Whether another program has moved or rewritten the text, and so may have resized the
    /// picture.
    pub is_resaved: bool,
}

/// A picture in shades of grey, as if it lay on white paper.
pub(super) struct Shades {
    /// The width in pixels.
    pub width: usize,
    /// The pixels in reading order, from 0 for black to 255 for white.
    pub pixels: Vec<u8>,
    /// The size of a cell that the file states, which only our own pictures do.
    pub statement: Option<Statement>,
    /// Whether every pixel had the same colour, and not merely the same shade.
    is_one_colour: bool,
}

impl Shades {
    /// Decodes a PNG file. One that would be too large is refused from its header alone.
    pub fn decode(bytes: &[u8]) -> Result<Self, FormatError> {
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let header = decoder.read_header_info().map_err(damaged)?;
        let width = header.width as usize;
        let height = header.height as usize;
        // A raw row begins with a byte that names its filter.
        let row_bytes = width.max(header.raw_row_length() - 1);
        if row_bytes.saturating_mul(height) > MAX_BYTES {
            let picture =
                message!("import-picture-decompressed", size = format!("{width} × {height}"));
            return Err(past_byte_limit(picture));
        }

        let mut reader = decoder.read_info().map_err(damaged)?;
        let as_we_write_it = plain_cell_size(reader.info());
        let mut samples = vec![0; reader.output_buffer_size().unwrap_or(0)];
        let channels = reader.next_frame(&mut samples).map_err(damaged)?.color_type.samples();
        // Texts may follow the pixels. A fault among them does no harm to the picture.
        _ = reader.finish();
        let note = any_text(reader.info(), room_note::KEY, MAX_NOTE_BYTES);
        if let Some(note) = note.filter(|note| note.starts_with(room_note::PREFIX)) {
            return Self::of_note(&note, &samples, channels);
        }
        let statement = as_we_write_it
            .or_else(|| any_cell_size(reader.info()))
            .map(|cell_size| Statement { cell_size, is_resaved: as_we_write_it.is_none() });
        // Each pixel is compared with the one before it.
        let is_one_colour = samples[channels..] == samples[..samples.len() - channels];
        let pixels = match channels {
            1 => samples,
            _ => samples.chunks_exact(channels).map(shade_of).collect(),
        };
        Ok(Self { width, pixels, statement, is_one_colour })
    }

    /// Returns the room in a note, as one black or white pixel for each cell. It fails if the
    /// picture's pixels, `samples`, have changed since the note was written.
    fn of_note(note: &str, samples: &[u8], channels: usize) -> Result<Self, FormatError> {
        let rows = room_note::rows(note, samples, channels).unwrap_or_default();
        let width = rows.first().map_or(0, |row| row.len());
        if width == 0 || rows.iter().any(|row| row.len() != width) {
            return Err(FormatError::new(message!("import-picture-changed")));
        }
        let shade =
            |symbol: u8| if char::from(symbol) == Tile::Wall.symbol() { 0 } else { u8::MAX };
        let pixels = rows.concat().bytes().map(shade).collect();
        let statement = Some(Statement { cell_size: 1, is_resaved: false });
        Ok(Self { width, pixels, statement, is_one_colour: false })
    }

    /// Returns the lightest shade that counts as dark, with a notice if that took a guess.
    pub fn threshold(&self, notices: &mut Vec<Message>) -> Result<u8, FormatError> {
        if self.statement.is_some() {
            return Ok(OWN_LIGHTEST_WALL);
        }
        let used = self.used_shades();
        let darkest = used[0];
        let lightest = used[used.len() - 1];
        // Mid grey serves if there are shades on both sides of it, or nothing to tell apart.
        if self.is_one_colour || (darkest..lightest).contains(&MID_GREY) {
            if used.len() > 2 {
                notices.push(message!("import-picture-shades", count = used.len()));
            }
            return Ok(MID_GREY);
        }
        if lightest - darkest < MIN_CONTRAST {
            return Err(FormatError::new(message!("import-picture-no-contrast")));
        }
        let notice = message!("import-picture-dim");
        notices.push(notice);
        Ok(darkest.midpoint(lightest))
    }

    /// Returns the shades that occur, from dark to light. There is at least one.
    fn used_shades(&self) -> Vec<u8> {
        let mut is_used = [false; 256];
        for &shade in &self.pixels {
            is_used[usize::from(shade)] = true;
        }
        (0..=u8::MAX).filter(|&shade| is_used[usize::from(shade)]).collect()
    }
}

/// Returns the side of a cell in pixels, if an uncompressed text chunk that has been read so far
/// states it.
fn plain_cell_size(info: &png::Info<'_>) -> Option<usize> {
    let mut texts = info.uncompressed_latin1_text.iter();
    texts.find(|chunk| chunk.keyword == CELL_SIZE_KEY)?.text.trim().parse().ok()
}

/// Returns the side of a cell in pixels, if a text chunk of any kind states it.
fn any_cell_size(info: &png::Info<'_>) -> Option<usize> {
    any_text(info, CELL_SIZE_KEY, MAX_STATEMENT_BYTES)?.trim().parse().ok()
}

/// Returns the text with this key, whether its chunk is plain, compressed or UTF-8. It is `None` if
/// there is none, or if it decompresses to more than `max_bytes`.
fn any_text(info: &png::Info<'_>, key: &str, max_bytes: usize) -> Option<String> {
    let plain = info.uncompressed_latin1_text.iter().find(|chunk| chunk.keyword == key);
    let compressed = || {
        let mut texts = info.compressed_latin1_text.iter();
        let mut chunk = texts.find(|chunk| chunk.keyword == key)?.clone();
        chunk.decompress_text_with_limit(max_bytes).ok()?;
        chunk.get_text().ok()
    };
    let international = || {
        let mut chunk = info.utf8_text.iter().find(|chunk| chunk.keyword == key)?.clone();
        chunk.decompress_text_with_limit(max_bytes).ok()?;
        chunk.get_text().ok()
    };
    plain.map(|chunk| chunk.text.clone()).or_else(compressed).or_else(international)
}

/// Returns the shade of a grey or RGB pixel, with or without alpha, on white paper.
#[inline]
fn shade_of(pixel: &[u8]) -> u8 {
    let grey = match *pixel {
        // These are the weights of Rec. 601 luma, in 256ths.
        [red, green, blue, ..] => {
            (77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) >> 8
        }
        _ => u32::from(pixel[0]),
    };
    let opacity = match *pixel {
        [_, alpha] | [_, _, _, alpha] => u32::from(alpha),
        _ => 255,
    };
    (255 - (255 - grey) * opacity / 255) as u8
}

/// Returns the error for a file that the PNG decoder has refused.
fn damaged(error: png::DecodingError) -> FormatError {
    FormatError::new(message!("import-picture-damaged", error = error.to_string()))
}
