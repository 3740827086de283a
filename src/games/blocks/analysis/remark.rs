//! A word on a finished game, chosen by what happened in it.

use super::Statistics;
use crate::{
    engine::{
        Outcome, TICKS_PER_SECOND,
        wording::{counted, grouped},
    },
    games::blocks::rules::figure,
};

/// `earlier` are the same player's scores on that level before it.
pub(crate) fn remark(outcome: &Outcome, earlier: &[i64]) -> String {
    let [lines, pieces, quads, spins, combo, drought, ticks, won] = [
        figure::LINES,
        figure::PIECES,
        figure::QUADS,
        figure::SPINS,
        figure::COMBO,
        figure::DROUGHT,
        figure::TICKS,
        figure::WON,
    ]
    .map(|name| outcome.figure(name).unwrap_or(0).max(0) as usize);
    let (score, seconds, past) =
        (outcome.score, ticks / TICKS_PER_SECOND as usize, Statistics::of(earlier));
    let gap = |best: i64| grouped(score.abs_diff(best) as usize);
    match past {
        _ if won > 0 && pieces <= 10 => {
            format!("Solved with {}. Do try to look as if it was hard.", counted(pieces, "piece"))
        }
        _ if outcome.figure(figure::RAN_OUT) == Some(1) => {
            format!("That was attempt {}. The puzzle has nowhere else to be.", earlier.len() + 1)
        }
        _ if lines == 0 && pieces > 5 && seconds < 20 => format!(
            "A tower in {}. The architects are impressed; the rules are not.",
            counted(seconds, "second")
        ),
        _ if lines == 0 => format!(
            "{} and no lines. You were too fond of them to let any go.",
            counted(pieces, "piece")
        ),
        Some(past) if score > past.best => format!(
            "Your best yet, by {}. The old record asks not to be contacted.",
            gap(past.best)
        ),
        Some(past) if score < past.best && score >= past.best - past.best / 20 => format!(
            "Only {} short of your best. That will come back to you at three in the morning.",
            gap(past.best)
        ),
        _ if drought >= 20 => {
            format!("{drought} pieces without a long one. It sends its apologies.")
        }
        _ if spins >= 2 => {
            format!("{spins} T-spins. Nobody asked how those got in there, and it is better so.")
        }
        _ if quads >= 2 && quads * 8 >= lines => {
            format!("{quads} quads. You kept the door open, and the long piece kept calling.")
        }
        _ if combo >= 4 => format!("A combo of {combo}. For a moment there it looked like a plan."),
        _ if won > 0 => "Goal met. The well would like a rematch.".into(),
        Some(past) if past.games >= 3 && (score as f64) < past.median / 2.0 => {
            "Under half your usual. Let us agree that this was the warm-up.".into()
        }
        _ if quads == 0 && lines >= 10 => {
            format!("{lines} lines and not one quad. Slow and steady topped out anyway.")
        }
        None => "Your first game here, and so your best and your worst at once.".into(),
        Some(past) if score as f64 >= past.median => {
            "No worse than usual. Gravity was unmoved, but it always is.".into()
        }
        Some(_) => "A little under your usual. The pieces were clearly in the wrong order.".into(),
    }
}
