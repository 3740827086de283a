//! Exports a level in any of the formats that its game lists.

mod exact_text;
mod grids;
mod tiled;
mod tileset;

pub(crate) use super::format::{Format, Holds};
pub(crate) use exact_text::restore_exact_texts;
pub(crate) use tiled::{WRITER_KEY, WRITER_VERSION};

use super::{
    FormatError, GameFiles,
    sketch::{Sketch, Vocabulary},
};

/// The contents of an exported file.
pub(crate) struct Export {
    pub bytes: Vec<u8>,
    /// A second file that must be saved in the same folder, if the format needs one.
    pub companion: Option<Companion>,
}

/// A file that an exported file refers to, such as a map's tileset.
pub(crate) struct Companion {
    pub file_name: String,
    pub bytes: Vec<u8>,
}

impl From<Vec<u8>> for Export {
    fn from(bytes: Vec<u8>) -> Self {
        Self { bytes, companion: None }
    }
}

/// Writes a level in a format. `inputs` are the moves played on it, which must be legal. Only a
/// format that holds a position or a whole game uses them.
pub(crate) fn game<G: GameFiles>(
    level: &G::Level,
    inputs: &[G::Input],
    format: Format,
) -> Result<Export, FormatError> {
    if let Some(text) = G::write_own(level, inputs, format) {
        return Ok(text.into_bytes().into());
    }
    let sketch = || G::sketch(level).ok_or_else(wrong_format::<G>);
    let text = match format {
        Format::Ron => G::write_level(level),
        Format::Json | Format::Own { .. } => return Err(wrong_format::<G>()),
        Format::Csv => grids::table(&sketch()?.room, ","),
        Format::Tsv => grids::table(&sketch()?.room, "\t"),
        Format::Text => grids::text(&sketch()?.room),
        Format::Png => return Ok(grids::png(&sketch()?.room)?.into()),
        Format::Tmx | Format::Tmj => {
            let bytes = tiled_map(&sketch()?, G::VOCABULARY, format).into_bytes();
            let file_name = tileset::file_name(G::VOCABULARY);
            let companion = Companion { file_name, bytes: tileset::png(G::VOCABULARY)? };
            return Ok(Export { bytes, companion: Some(companion) });
        }
    };
    Ok(text.into_bytes().into())
}

/// Writes a sketch as Tiled's XML for [`Format::Tmx`], and otherwise as its JSON.
pub(super) fn tiled_map(sketch: &Sketch, vocabulary: Vocabulary, format: Format) -> String {
    let write = if format == Format::Tmx { tiled::tmx } else { tiled::tmj };
    write(sketch, vocabulary)
}

/// Returns the error about a format that a game does not have, which lists those that it has.
fn wrong_format<G: GameFiles>() -> FormatError {
    let extensions: Vec<&str> = G::FORMATS.iter().map(|format| format.extension()).collect();
    let extensions = extensions.join(", .");
    FormatError::new(message!("import-cannot-export", game = G::ID, extensions))
}
