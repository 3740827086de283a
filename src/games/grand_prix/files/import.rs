//! The importer of *centre lines*, which are CSV tables of the points along the middle of a track.

use super::centre_line;
use crate::{
    formats::{
        FormatError, Opened,
        import::{Choices, File, Importer, Imports, Precedence},
    },
    games::grand_prix::rules::GrandPrix,
};

impl Imports for GrandPrix {
    // A centre line is a table, so it must be recognised before it is taken for a room's cells.
    const IMPORTERS: &'static [Importer] = &[Importer {
        // No extension is this format's alone.
        extensions: &[],
        precedence: Precedence::BeforeGrids,
        read: read_centre_line,
        // A file holds only one track.
        collection: None,
    }];
}

/// Reads a track from a table of its centre line, or returns `None` if the text is not one.
fn read_centre_line(
    file: &File<'_>,
    text: &str,
    _: &Choices,
) -> Option<Result<Opened, FormatError>> {
    let track = centre_line::read(text, file.stem)?;
    Some(track.map(|(level, notices)| Opened::level::<GrandPrix>(level, notices)))
}
