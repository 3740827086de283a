//! What `check` finds in a PGN file, which may hold many games.

use serde_json::json;

use super::game_commands::Findings;
use crate::{
    engine::{Job, Place, Problem},
    games::chess::{files::pgn, rules::Language},
};

/// Each fault's line is counted from the top, so only the first few are listed.
const MOST_FAULTS: usize = 100;

pub(super) fn check(text: &str, letters: Language, job: &Job) -> Findings {
    let (mut games, mut problems) = (Vec::new(), Vec::new());
    for (record, number) in pgn::records(text).zip(1..).take_while(|_| !job.is_cancelled()) {
        let [white, black] = ["White", "Black"].map(|side| {
            record.as_ref().ok().and_then(|record| record.tag(side)).map(str::to_owned)
        });
        let (plies, result, fen) = match record.and_then(|record| record.replay(letters)) {
            Ok((game, last)) => {
                let plies = game.inputs.iter().filter(|input| input.is_move()).count();
                (Some(plies), Some(last.result()), Some(last.position().to_string()))
            }
            Err(fault) => {
                if problems.len() < MOST_FAULTS {
                    problems.push(Problem::error(
                        "game",
                        format!("Game {number}, at {}", fault.located(text)),
                        Place::Level,
                    ));
                }
                (None, None, None)
            }
        };
        games.push(
            json!({"white": white, "black": black, "plies": plies, "result": result, "fen": fen}),
        );
    }
    if games.is_empty() {
        problems.push(Problem::error("game", "There are no games in it", Place::Level));
    }
    Findings { figures: vec![("games", games.into())], problems }
}
