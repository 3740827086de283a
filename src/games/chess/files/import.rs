//! FEN and PGN.

use super::pgn;
use crate::{
    engine::{Place, Problem},
    formats::{
        FormatError, LevelFormat, Syntax,
        import::{Choices, File, Opened},
        replay,
    },
    games::chess::rules::{Chess, Level, Position},
};

pub(crate) fn is_pgn(extension: &str, text: &str) -> bool {
    let start = text.trim_start();
    extension.eq_ignore_ascii_case("pgn")
        || ["[Event ", "[Site ", "[White ", "[FEN "].iter().any(|tag| start.starts_with(tag))
}

/// None if the file is neither. A game becomes a replay.
pub(crate) fn read(
    file: &File<'_>,
    text: &str,
    choices: &Choices,
) -> Option<Result<Opened, FormatError>> {
    let opened = |text, notices| Opened { text, syntax: Syntax::Ron, is_imported: true, notices };
    if is_pgn(file.extension, text) {
        return Some(game(text, choices).map(|(text, notices)| opened(text, notices)));
    }
    let position = Some(text).filter(|text| text.len() < 4096).map(Position::from_fen);
    let position = match position.unwrap_or(Err("it is too long to be one FEN".into())) {
        Err(_) if !file.extension.eq_ignore_ascii_case("fen") => return None,
        position => position.map_err(|cause| FormatError::at((1, 1), cause)),
    };
    Some(
        position.map(|position| {
            opened(Chess::write_level(&Level::new(file.stem, position)), Vec::new())
        }),
    )
}

fn game(text: &str, choices: &Choices) -> Result<(String, Vec<Problem>), FormatError> {
    let titles = pgn::records(text).map(|record| {
        record.map_or_else(|_| "Damaged".into(), |record| record.title().replace('/', " "))
    });
    let titles: Vec<String> = titles.collect();
    let chosen =
        pgn::records(text).nth(if titles.is_empty() { 0 } else { choices.pick_level(&titles)? });
    let record = chosen
        .ok_or_else(|| FormatError::new("it has no games"))?
        .map_err(|fault| fault.located(text))?;
    let (game, _) = record.replay(choices.letters).map_err(|fault| fault.located(text))?;
    let notice = record.has_notes.then(|| {
        Problem::warning("import", "The game's comments and variations were left out", Place::Level)
    });
    Ok((replay::write(&game), notice.into_iter().collect()))
}
