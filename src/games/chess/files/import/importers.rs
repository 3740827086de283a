//! The importers of chess: PGN for whole games, and FEN or EPD for positions.

use super::{games, positions, summaries};
use crate::{
    formats::import::{Collection, Importer, Imports, Precedence},
    games::chess::rules::Chess,
};

impl Imports for Chess {
    const IMPORTERS: &'static [Importer] = &[
        Importer {
            extensions: &["pgn"],
            precedence: Precedence::First,
            read: |file, text, choices| {
                games::is_pgn(file.extension, text).then(|| games::read(text, choices))
            },
            collection: Some(Collection {
                item: "game",
                choice: phrase!("chess-choice-of-game"),
                recognises: games::is_pgn,
                check: games::check,
                split: summaries::split_games,
                summarise: summaries::of_game,
            }),
        },
        Importer {
            extensions: &positions::EXTENSIONS,
            precedence: Precedence::First,
            read: |file, text, choices| {
                positions::is_list(file.extension, text)
                    .then(|| positions::read(file.stem, text, choices))
            },
            collection: Some(Collection {
                item: "position",
                choice: phrase!("chess-choice-of-position"),
                recognises: positions::has_several,
                check: positions::check,
                split: positions::split,
                summarise: summaries::of_position,
            }),
        },
    ];
}
