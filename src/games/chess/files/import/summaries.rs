//! What the list of a file's games or positions shows of each: its board, its name and its result.

use super::{collection::MAX_ITEMS, epd::PositionLine};
use crate::{
    engine::{Job, wording::capitalise},
    formats::import::{Choices, Summary},
    games::chess::{
        files::{
            letters,
            pgn::{self, Record},
        },
        rules::{Chess, Color, side_name},
    },
    language::Message,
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
        "*" => message!("chess-card-unfinished"),
        score => Message::verbatim(score.replace("1/2", "½")),
    };
    let mut facts = vec![result, message!("chess-count-moves", count = plies.div_ceil(2))];
    // PGN has a question mark for each digit of a date that is not known.
    let year = record.known_tag("Date").and_then(|date| date.get(..4)?.parse::<u16>().ok());
    facts.extend(year.map(|year| Message::verbatim(year.to_string())));
    let board = Chess::scenery(&game.replay.level);
    let picture = with_pieces(board, Chess::draw_state(&game.last_state, &[]));
    Summary { heading, caption: Message::joined(facts, " · "), picture: Some(picture) }
}

/// Returns a line for each player, White first. A game that names neither has its event or its
/// number.
fn game_heading(record: &Record<'_>, number: usize) -> [Message; 2] {
    match ["White", "Black"].map(|side| record.known_tag(side)) {
        [None, None] => {
            let event = record.known_tag("Event").unwrap_or_default();
            [message!("chess-card-game", number = number.to_string()), Message::verbatim(event)]
        }
        [white, black] => {
            let name =
                |tag: Option<&str>, side| tag.map_or(side_name(side).into(), Message::verbatim);
            [
                name(white, Color::White),
                message!("chess-card-versus", name = name(black, Color::Black)),
            ]
        }
    }
}

/// Describes a line of a FEN or EPD file. `number` counts from 1.
pub(super) fn of_position(text: &str, number: usize, _: &Choices) -> Summary {
    let name = message!("chess-stored-position", number = number.to_string());
    match PositionLine::new(text).and_then(|line| line.level(&name.english())) {
        Ok(level) => Summary {
            heading: [
                if *level.name == name.english() { name } else { Message::verbatim(&*level.name) },
                message!("chess-to-move", side = side_name(level.position.builder.side_to_move)),
            ],
            caption: message!("chess-count-pieces", count = level.position.pieces().count()),
            picture: Some(with_pieces(Chess::scenery(&level), Chess::draw_level(&level))),
        },
        Err(cause) => {
            let caption = Message::worded_by(move || capitalise(&cause.text()));
            Summary { heading: [name, Message::default()], caption, picture: None }
        }
    }
}

/// Returns the picture of a board with pieces on it.
fn with_pieces(mut board: Picture, pieces: Vec<Shape>) -> Picture {
    board.shapes.extend(pieces);
    board
}
