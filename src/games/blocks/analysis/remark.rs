//! A light-hearted remark on a finished game, chosen by what happened in it.
//!
//! A *line* is a cleared row, and a *quad* is four at once. A *T-spin* turns a T-shaped piece into
//! a tight gap. A *combo* is a run of pieces that each clear a row, and a *drought* is a run
//! without the long, straight piece. A *puzzle* is a level with a goal and only a few pieces.

use super::statistics::Statistics;
use crate::{
    engine::{
        Outcome, TICKS_PER_SECOND,
        wording::{group_digits, pluralise},
    },
    games::blocks::rules::figure,
};

/// Returns a remark on a game. `earlier` holds the same player's scores on that level before it.
pub(crate) fn remark(outcome: &Outcome, earlier: &[i64]) -> String {
    let game = Figures::of(outcome);
    let past = Statistics::of(earlier);
    on_ending(&game, earlier.len() + 1)
        .or_else(|| on_record(game.score, past?.best))
        .or_else(|| on_feats(&game))
        .unwrap_or_else(|| on_ordinary_game(&game, past))
}

/// The numbers that are stored with a finished game, as [`figure`] describes them. A missing one is
/// 0.
struct Figures {
    score: i64,
    lines: usize,
    pieces: usize,
    quads: usize,
    /// The number of T-spins that cleared a row.
    spins: usize,
    /// The length of the longest combo, not counting its first piece.
    combo: usize,
    /// The length of the longest drought, in pieces.
    drought: usize,
    seconds: usize,
    is_won: bool,
    /// Whether the game ended because the pieces ran out.
    ran_out: bool,
}

impl Figures {
    fn of(outcome: &Outcome) -> Self {
        let count = |name| outcome.figure(name).unwrap_or(0).max(0) as usize;
        Self {
            score: outcome.score,
            lines: count(figure::LINES),
            pieces: count(figure::PIECES),
            quads: count(figure::QUADS),
            spins: count(figure::SPINS),
            combo: count(figure::COMBO),
            drought: count(figure::DROUGHT),
            seconds: count(figure::TICKS) / TICKS_PER_SECOND as usize,
            is_won: count(figure::WON) > 0,
            ran_out: count(figure::RAN_OUT) == 1,
        }
    }
}

/// Returns a remark on a puzzle that was solved or failed, or on a game that cleared nothing.
/// `attempt` is the game's number among the player's on its level, from 1.
fn on_ending(game: &Figures, attempt: usize) -> Option<String> {
    let pieces = pluralise(game.pieces, "piece");
    if game.is_won && game.pieces <= 10 {
        Some(format!("Solved with {pieces}. Do try to look as if it was hard."))
    } else if game.ran_out {
        Some(format!("That was attempt {attempt}. The puzzle has nowhere else to be."))
    } else if game.lines == 0 && game.pieces > 5 && game.seconds < 20 {
        let time = pluralise(game.seconds, "second");
        Some(format!("A tower in {time}. The architects are impressed; the rules are not."))
    } else if game.lines == 0 {
        Some(format!("{pieces} and no lines. You were too fond of them to let any go."))
    } else {
        None
    }
}

/// Returns a remark on a score that beat the player's best, or came within a twentieth of it.
fn on_record(score: i64, best: i64) -> Option<String> {
    let gap = group_digits(score.abs_diff(best) as usize);
    if score > best {
        Some(format!("Your best yet, by {gap}. The old record asks not to be contacted."))
    } else if score < best && score >= best - best / 20 {
        Some(format!(
            "Only {gap} short of your best. That will come back to you at three in the morning."
        ))
    } else {
        None
    }
}

/// Returns a remark on something unusual in the play.
fn on_feats(game: &Figures) -> Option<String> {
    let Figures { lines, quads, spins, combo, drought, .. } = *game;
    // A quad is four lines, so this asks whether quads made half of the lines or more.
    let is_half_in_quads = quads * 8 >= lines;
    if drought >= 20 {
        Some(format!("{drought} pieces without a long one. It sends its apologies."))
    } else if spins >= 2 {
        Some(format!("{spins} T-spins. Nobody asked how those got in there, and it is better so."))
    } else if quads >= 2 && is_half_in_quads {
        Some(format!("{quads} quads. You kept the door open, and the long piece kept calling."))
    } else if combo >= 4 {
        Some(format!("A combo of {combo}. For a moment there it looked like a plan."))
    } else {
        None
    }
}

/// Returns a remark on a game in which nothing stood out. `past` sums up the player's earlier
/// scores, if there are any.
fn on_ordinary_game(game: &Figures, past: Option<Statistics>) -> String {
    if game.is_won {
        return "Goal met. The well would like a rematch.".into();
    }
    let score = game.score as f64;
    match past {
        Some(past) if past.games >= 3 && score < past.median / 2.0 => {
            "Under half your usual. Let us agree that this was the warm-up.".into()
        }
        _ if game.quads == 0 && game.lines >= 10 => {
            format!("{} lines and not one quad. Slow and steady topped out anyway.", game.lines)
        }
        None => "Your first game here, and so your best and your worst at once.".into(),
        Some(past) if score >= past.median => {
            "No worse than usual. Gravity was unmoved, but it always is.".into()
        }
        Some(_) => "A little under your usual. The pieces were clearly in the wrong order.".into(),
    }
}
