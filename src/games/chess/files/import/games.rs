//! Opening and checking PGN, the standard text for whole games.
//!
//! Each game has tags such as `[White "Ana"]`. A ply is one move by one side.

use serde_json::json;

use super::collection::{self, MAX_ITEMS, ProblemList};
use crate::{
    engine::{Job, Place, Problem, Severity},
    formats::{
        FormatError, Opened,
        import::{Choices, Findings},
    },
    games::chess::{
        files::{
            letters,
            pgn::{self, Fault, Record},
        },
        rules::Language,
    },
    language::Message,
};

/// The tags by which a text is known to be PGN.
const OPENING_TAGS: [&str; 10] =
    ["Event", "Site", "Date", "Round", "White", "Black", "Result", "FEN", "SetUp", "Variant"];
/// How far into a text such a tag is looked for, in bytes.
const OPENING_BYTES: usize = 4096;

/// Returns whether a file is PGN: by its extension, a tag near its top, or its first move.
pub(super) fn is_pgn(extension: &str, text: &str) -> bool {
    let text = text.trim_start();
    let top = &text[..text.floor_char_boundary(OPENING_BYTES)];
    // The notes of a level in RON or XML may quote a game.
    let may_quote = text.starts_with(['(', '<']) || top.contains("game: \"");
    extension.eq_ignore_ascii_case("pgn")
        || starts_with_tag(text)
        || starts_with_first_move(text)
        || !may_quote && top.lines().any(|line| starts_with_tag(line) && line.contains('"'))
}

/// Returns whether a text begins with one of [`OPENING_TAGS`].
fn starts_with_tag(text: &str) -> bool {
    let inside = text.trim_start().strip_prefix('[').unwrap_or_default().trim_start();
    OPENING_TAGS.iter().any(|name| {
        let after = inside.strip_prefix(name).unwrap_or_default();
        after.starts_with(|letter: char| letter.is_whitespace() || letter == '"')
    })
}

/// Returns whether a text begins as a game without tags does, with `1. e4` or `1.Nf3`.
fn starts_with_first_move(text: &str) -> bool {
    let first = text.strip_prefix("1.").and_then(|moves| moves.split_whitespace().next());
    matches!(
        first.unwrap_or_default().as_bytes(),
        [b'a'..=b'h', b'3' | b'4'] | [b'A'..=b'Z', b'a' | b'c' | b'f' | b'h', b'3']
    )
}

/// Reads the chosen game as a replay. `choices` say which game, and which language the pieces'
/// letters are in.
pub(super) fn read(text: &str, choices: &Choices) -> Result<Opened, FormatError> {
    let index = collection::pick(pgn::records(text).map(|record| record.title()), choices)?;
    let record = pgn::records(text)
        .nth(index)
        .ok_or_else(|| FormatError::new(message!("chess-file-no-game")))?;
    let language = letters::chosen(&choices.notation);
    let game = record.play(language).map_err(|fault| explain(fault, &record, language, text))?;
    let mut notices = Vec::from_iter(game.result_warning);
    notices.extend(game.case_warning);
    if record.has_notes {
        notices.push(message!("chess-file-notes-dropped"));
    }
    Ok(Opened::replay(game.replay, notices))
}

/// Plays every game in the text. Returns a summary of each as JSON, and the problems of those that
/// do not play or whose result is in doubt.
pub(super) fn check(text: &str, choices: &Choices, job: &Job) -> Findings {
    let language = letters::chosen(&choices.notation);
    let mut games = Vec::new();
    let mut list = ProblemList::default();
    for (record, number) in pgn::records(text).zip(1..).take_while(|_| !job.is_cancelled()) {
        if number > MAX_ITEMS {
            let message = message!(
                "chess-file-game-past-limit",
                number = number.to_string(),
                limit = collection::past_limit()
            );
            list.problems.push(Problem::error("game", message, Place::Level));
            break;
        }
        let mut summary = json!({
            "white": record.tag("White"), "black": record.tag("Black"),
            "plies": null, "result": null, "fen": null,
        });
        match record.play(language) {
            Ok(game) => {
                let plies = game.replay.inputs.iter().filter(|input| input.is_move()).count();
                summary["plies"] = plies.into();
                summary["result"] = game.score.to_string().into();
                summary["fen"] = game.last_state.position().to_string().into();
                let warnings =
                    [("result", game.result_warning), ("letter-case", game.case_warning)];
                for (code, warning) in warnings {
                    let Some(warning) = warning else { continue };
                    let message =
                        message!("chess-file-game-warning", number = number.to_string(), warning);
                    list.add(Problem::warning(code, message, Place::Level));
                }
            }
            // Finding a fault's line means counting from the top of the text, so it is done only
            // for a fault that will be listed.
            Err(fault) if list.has_room_for(Severity::Error) => {
                let error = explain(fault, &record, language, text);
                list.add(Problem::error(
                    "game",
                    message!(
                        "chess-file-game-error",
                        number = number.to_string(),
                        error = Message::of(error)
                    ),
                    Place::Level,
                ));
            }
            Err(_) => {}
        }
        games.push(summary);
    }
    if games.is_empty() {
        list.add(Problem::error("game", message!("chess-file-empty"), Place::Level));
    }
    Findings { figures: vec![("games", games.into())], problems: list.problems }
}

/// Converts a game's fault to an error with its line and column in `text`. If the game gets further
/// with the pieces' letters read in the other language, the error suggests that.
fn explain(fault: Fault, record: &Record<'_>, language: Language, text: &str) -> FormatError {
    let other = language.other();
    let plays_further = record.play(other).err().is_none_or(|later| later.offset > fault.offset);
    let error = fault.located(text);
    if plays_further { letters::offer(error, other) } else { error }
}
