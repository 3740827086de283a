//! The importers of PGN and FEN.
//!
//! PGN is the standard text for whole games, each with tags such as `[White "Ana"]`. FEN is the
//! standard line of text for one position. A ply is one move by one side.

use serde_json::json;

use super::{
    letters,
    pgn::{self, PlayedGame},
};
use crate::{
    engine::{Job, Place, Problem},
    formats::{
        FormatError, Opened,
        import::{Choices, Collection, File, Findings, Importer, Imports, Precedence},
    },
    games::chess::rules::{Chess, Level, Position},
};

/// The length, in bytes, from which a text is too long to be a FEN.
const MAX_FEN_BYTES: usize = 4096;
/// The most faulty games that a check lists, since each one's line is counted from the top.
const MAX_FAULTS: usize = 100;

impl Imports for Chess {
    const IMPORTERS: &'static [Importer] = &[
        Importer {
            extensions: &["pgn"],
            precedence: Precedence::First,
            read: |file, text, choices| {
                is_pgn(file.extension, text).then(|| read_game(text, choices))
            },
            collection: Some(Collection {
                item: "game",
                file: "a PGN file",
                recognises: is_pgn,
                check: check_games,
            }),
        },
        Importer {
            extensions: &["fen"],
            precedence: Precedence::First,
            read: read_position,
            collection: None,
        },
    ];
}

/// Returns whether a file is PGN, by its extension or its first tag.
fn is_pgn(extension: &str, text: &str) -> bool {
    let start = text.trim_start();
    extension.eq_ignore_ascii_case("pgn")
        || ["[Event ", "[Site ", "[White ", "[FEN "].iter().any(|tag| start.starts_with(tag))
}

/// Reads a FEN as a level. It returns `None` if the text is not one, unless the file is named so.
fn read_position(file: &File<'_>, text: &str, _: &Choices) -> Option<Result<Opened, FormatError>> {
    let position = if text.len() < MAX_FEN_BYTES {
        Position::from_fen(text)
    } else {
        Err("it is too long to be one FEN".into())
    };
    match position {
        Ok(position) => {
            Some(Ok(Opened::level::<Chess>(Level::new(file.stem, position), Vec::new())))
        }
        Err(cause) if file.has_extension(&["fen"]) => Some(Err(FormatError::at((1, 1), cause))),
        Err(_) => None,
    }
}

/// Reads the chosen game of a PGN text as a replay. `choices` say which game, and which language
/// the pieces' letters are in.
fn read_game(text: &str, choices: &Choices) -> Result<Opened, FormatError> {
    let titles: Vec<String> = pgn::records(text)
        .map(|record| match record {
            // `pick_level` would take a `/` for the end of a group's name.
            Ok(record) => record.title().replace('/', " "),
            Err(_) => "Damaged".into(),
        })
        .collect();
    let index = if titles.is_empty() { 0 } else { choices.pick_level(&titles)? };
    let record = pgn::records(text)
        .nth(index)
        .ok_or_else(|| FormatError::new("it has no games"))?
        .map_err(|fault| fault.located(text))?;
    let game =
        record.play(letters::chosen(&choices.notation)).map_err(|fault| fault.located(text))?;
    let mut notices = Vec::new();
    if record.has_notes {
        notices.push("The game's comments and variations were left out".into());
    }
    Ok(Opened::replay(game.replay, notices))
}

/// Plays every game of a PGN text, and returns how each ended or why it does not play.
fn check_games(text: &str, choices: &Choices, job: &Job) -> Findings {
    let language = letters::chosen(&choices.notation);
    let mut games = Vec::new();
    let mut problems = Vec::new();
    for (record, number) in pgn::records(text).zip(1..) {
        if job.is_cancelled() {
            break;
        }
        let player = |side| record.as_ref().ok().and_then(|record| record.tag(side));
        let mut summary = json!({
            "white": player("White"), "black": player("Black"),
            "plies": null, "result": null, "fen": null,
        });
        match record.and_then(|record| record.play(language)) {
            Ok(PlayedGame { replay, last_state }) => {
                let plies = replay.inputs.iter().filter(|input| input.is_move()).count();
                summary["plies"] = plies.into();
                summary["result"] = last_state.result().into();
                summary["fen"] = last_state.position().to_string().into();
            }
            Err(fault) if problems.len() < MAX_FAULTS => {
                let message = format!("Game {number}, at {}", fault.located(text));
                problems.push(Problem::error("game", message, Place::Level));
            }
            Err(_) => {}
        }
        games.push(summary);
    }
    if games.is_empty() {
        problems.push(Problem::error("game", "There are no games in it", Place::Level));
    }
    Findings { figures: vec![("games", games.into())], problems }
}
