//! A level in each format that it can be written in.

mod tiled;

use std::path::Path;

pub(crate) use tiled::{WRITER_KEY, restore_exact_texts};

use super::{FormatError, GameFiles};
use crate::{grid::Room, picture::encode_png};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Ron,
    Tmx,
    Tmj,
    Json,
    Csv,
    Tsv,
    Text,
    /// One pixel for each cell.
    Png,
    Fen,
    Pgn,
}

impl Format {
    pub const ALL: [Self; 10] = [
        Self::Ron,
        Self::Tmx,
        Self::Tmj,
        Self::Json,
        Self::Csv,
        Self::Tsv,
        Self::Text,
        Self::Png,
        Self::Fen,
        Self::Pgn,
    ];

    pub fn extension(self) -> &'static str {
        ["ron", "tmx", "tmj", "json", "csv", "tsv", "txt", "png", "fen", "pgn"][self as usize]
    }

    pub fn of(path: &Path) -> Option<Self> {
        Self::ALL.into_iter().find(|format| {
            path.extension().is_some_and(|found| found.eq_ignore_ascii_case(format.extension()))
        })
    }
}

pub(crate) struct Export {
    pub bytes: Vec<u8>,
    /// A file that must lie beside it, by name.
    pub companion: Option<(&'static str, Vec<u8>)>,
}

impl From<Vec<u8>> for Export {
    fn from(bytes: Vec<u8>) -> Self {
        Self { bytes, companion: None }
    }
}

/// Only digits, so that a spreadsheet finds nothing to run.
fn table(room: &Room, separator: &str) -> String {
    let digits = |row: String| {
        row.chars()
            .map(|cell| if cell == '#' { "1" } else { "0" })
            .collect::<Vec<_>>()
            .join(separator)
    };
    room.rows().map(|row| digits(row) + "\n").collect()
}

/// A format that can hold a game takes the inputs too. They must be legal.
pub(crate) fn game<G: GameFiles>(
    level: &G::Level,
    inputs: &[G::Input],
    format: Format,
) -> Result<Export, FormatError> {
    let unfit = || {
        let fitting: Vec<&str> = G::FORMATS.iter().map(|format| format.extension()).collect();
        FormatError::new(format!(
            "a level of `{}` can be written only as .{}",
            G::ID,
            fitting.join(", .")
        ))
    };
    let sketch = || G::sketch(level).ok_or_else(unfit);
    let room = || sketch().map(|sketch| sketch.room);
    let text = match format {
        Format::Ron => G::write_level(level),
        Format::Json | Format::Fen | Format::Pgn => {
            G::write_own(level, inputs, format).ok_or_else(unfit)?
        }
        Format::Csv => G::write_own(level, inputs, format)
            .map_or_else(|| room().map(|room| table(&room, ",")), Ok)?,
        Format::Tsv => table(&room()?, "\t"),
        Format::Text => room()?.rows().map(|row| row + "\n").collect(),
        Format::Tmx | Format::Tmj => {
            let write = if format == Format::Tmx { tiled::tmx } else { tiled::tmj };
            let companion = Some((tiled::TILES_FILE, tiled::tiles_png()?));
            return Ok(Export { bytes: write(&sketch()?).into(), companion });
        }
        Format::Png => {
            let (room, stated) = (room()?, [(crate::picture::CELL_SIZE_KEY, "1")]);
            let shades: Vec<u8> = room
                .size()
                .area()
                .cells()
                .map(|cell| if room.is_free(cell) { 255 } else { 0 })
                .collect();
            let size = [room.size().width as u32, room.size().height as u32];
            return Ok(encode_png(size, png::ColorType::Grayscale, &shades, &stated)?.into());
        }
    };
    Ok(text.into_bytes().into())
}
