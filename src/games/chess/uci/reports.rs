//! The `info` lines in which an engine reports on its search.

use super::notation::read_move;
use crate::games::chess::{
    analysis::{Appraisal, Score},
    rules::State,
};

/// The most half moves of a line that are read.
const MAX_LINE_PLIES: usize = 16;
/// The greatest advantage that is believed, in hundredths of a pawn.
const MAX_CENTIPAWNS: i64 = 99_900;
/// The most moves to a mate that are believed.
const MAX_MATE_MOVES: i64 = 999;

/// Returns whether the words after `info` give an exact score for the best line. Other reports are
/// of progress, of a bound on the score, or of a lesser line.
pub(super) fn is_about_best_line(words: &[&str]) -> bool {
    let has = |word| words.contains(&word);
    let is_aside = has("string") || has("lowerbound") || has("upperbound");
    has("score") && has("pv") && !is_aside && number_after(words, "multipv").unwrap_or(1) == 1
}

/// Reads a report on the best line in a position. The line is cut at any move that is not legal, and
/// the result is `None` if that leaves nothing.
pub(super) fn read_appraisal(report: &str, state: &State) -> Option<Appraisal> {
    let words: Vec<&str> = report.split_whitespace().collect();
    let within = |number: i64, limit: i64| number.clamp(-limit, limit) as i32;
    let score = match number_after(&words, "mate") {
        Some(0) => return None,
        Some(moves) => Score::MateIn(within(moves, MAX_MATE_MOVES)),
        None => Score::Centipawns(within(number_after(&words, "cp")?, MAX_CENTIPAWNS)),
    };
    let depth = number_after(&words, "depth").and_then(|depth| depth.try_into().ok()).unwrap_or(0);

    let mut line = Vec::new();
    let mut state = state.clone();
    for word in words.iter().skip_while(|&&word| word != "pv").skip(1).take(MAX_LINE_PLIES) {
        let Some(legal) = read_move(&state, word) else { break };
        state.play(legal);
        line.push(legal);
    }
    (!line.is_empty()).then_some(Appraisal { score, depth, line })
}

/// Returns the number that follows a word.
fn number_after(words: &[&str], key: &str) -> Option<i64> {
    words.windows(2).find(|pair| pair[0] == key)?[1].parse().ok()
}
