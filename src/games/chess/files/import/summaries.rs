//! What the list of a file's games or positions shows of each: its board, its name and its result.

use super::{collection::MAX_ITEMS, epd::PositionLine};
use crate::{
    engine::{
        Job,
        wording::{capitalise, pluralise},
    },
    formats::import::{Choices, Summary},
    games::chess::{
        files::{
            letters,
            pgn::{self, Record},
        },
        rules::{Chess, side_name},
    },
    picture::{Art, Picture, Shape},
};

/// Returns the text of each game in a PGN file.
pub(super) fn split_games<'a>(text: &'a str, job: &Job) -> Vec<&'a str> {
    let records = pgn::records(text).take(MAX_ITEMS).take_while(|_| !job.is_cancelled());
    let mut bounds: Vec<usize> = records.map(|record| record.offset).collect();
    bounds.push(text.len());
    bounds.array_windows().map(|&[start, end]| &text[start..end]).collect()
}

/// Describes a game by its players, its result and its last position. `number` counts from 1.
pub(super) fn of_game(text: &str, number: usize, choices: &Choices) -> Summary {
    let record = pgn::records(text).next().unwrap_or_default();
    let heading = game_heading(&record, number);
    let language = letters::chosen(&choices.notation);
    // Opening a game in the other letters offers to read it in those, so it has a picture too.
    let played =
        record.play(language).or_else(|fault| record.play(language.other()).map_err(|_| fault));
    let game = match played {
        Ok(game) => game,
        Err(fault) => return Summary { heading, caption: fault.cause, picture: None },
    };
    let plies = game.replay.inputs.iter().filter(|input| input.is_move()).count();
    let result = match game.score.to_string().as_str() {
        "*" => "Unfinished".to_owned(),
        score => score.replace("1/2", "½"),
    };
    let mut facts = vec![result, pluralise(plies.div_ceil(2), "move")];
    // PGN has a question mark for each digit of a date that is not known.
    let year = record.known_tag("Date").and_then(|date| date.get(..4)?.parse::<u16>().ok());
    facts.extend(year.map(|year| year.to_string()));
    let board = Chess::scenery(&game.replay.level);
    let picture = with_pieces(board, Chess::draw_state(&game.last_state, &[]));
    Summary { heading, caption: facts.join(" · "), picture: Some(picture) }
}

/// Returns a line for each player, White first. A game that names neither has its event or its
/// number.
fn game_heading(record: &Record<'_>, number: usize) -> [String; 2] {
    match ["White", "Black"].map(|side| record.known_tag(side)) {
        [None, None] => {
            let event = record.known_tag("Event").unwrap_or_default();
            [format!("Game {number}"), event.into()]
        }
        [white, black] => {
            [white.unwrap_or("White").into(), format!("v {}", black.unwrap_or("Black"))]
        }
    }
}

/// Describes a line of a FEN or EPD file. `number` counts from 1.
pub(super) fn of_position(text: &str, number: usize, _: &Choices) -> Summary {
    let name = format!("Position {number}");
    match PositionLine::new(text).and_then(|line| line.level(&name)) {
        Ok(level) => Summary {
            heading: [
                level.name.to_string(),
                format!("{} to move", side_name(level.position.builder.side_to_move)),
            ],
            caption: pluralise(level.position.pieces().count(), "piece"),
            picture: Some(with_pieces(Chess::scenery(&level), Chess::draw_level(&level))),
        },
        Err(cause) => {
            Summary { heading: [name, String::new()], caption: capitalise(&cause), picture: None }
        }
    }
}

/// Returns the picture of a board with pieces on it.
fn with_pieces(mut board: Picture, pieces: Vec<Shape>) -> Picture {
    board.shapes.extend(pieces);
    board
}
