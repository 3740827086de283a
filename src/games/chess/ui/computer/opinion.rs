//! An analyst's opinion of a position, as figures and words. They are from White's point of view.

use crate::{
    games::chess::{
        analysis::{Appraisal, Score},
        rules::{Color, Language, State, side_name},
    },
    language::{Message, decimal},
};

/// The most half moves of the best line that are written.
const MAX_PLIES_SHOWN: usize = 8;
/// The advantages from which a side is better, and is winning, in hundredths of a pawn.
const BETTER: i32 = 50;
const WINNING: i32 = 300;
/// The advantage at which a side has about three quarters of the bar, in hundredths of a pawn.
const BAR_SCALE: f32 = 300.0;

/// An appraisal, with the position that it is of.
pub(super) struct Opinion {
    pub state: State,
    pub appraisal: Appraisal,
    /// The name of the analyst who gave it.
    pub author: Message,
}

impl Opinion {
    /// Returns the score for White.
    fn score(&self) -> Score {
        let sign = if self.state.turn() == Color::White { 1 } else { -1 };
        match self.appraisal.score {
            Score::Centipawns(lead) => Score::Centipawns(sign * lead),
            Score::MateIn(moves) => Score::MateIn(sign * moves),
        }
    }

    /// Returns the score with its meaning, as in "+1.3 · White is better" or "Black mates in 2".
    pub fn verdict(&self) -> String {
        let leader = |lead: i32| side_name(if lead > 0 { Color::White } else { Color::Black });
        let lead = match self.score() {
            Score::MateIn(moves) => {
                return tr!("chess-mate-in", side = leader(moves), length = moves.abs());
            }
            Score::Centipawns(lead) => lead,
        };
        let tenths = (lead + 5 * lead.signum()) / 10;
        let sign = if tenths > 0 { "+" } else { "" };
        let figure = format!("{sign}{}", decimal(f64::from(tenths) / 10.0, 1));
        match lead.abs() {
            WINNING.. => tr!("chess-analyst-winning", figure, side = leader(lead)),
            BETTER.. => tr!("chess-analyst-better", figure, side = leader(lead)),
            _ => tr!("chess-analyst-equal", figure),
        }
    }

    /// Returns White's share of the bar, from 0 to 1. Only a mate fills it.
    pub fn white_share(&self) -> f32 {
        match self.score() {
            Score::MateIn(moves) => f32::from(moves > 0),
            Score::Centipawns(lead) => {
                (1.0 / (1.0 + (-lead as f32 / BAR_SCALE).exp())).clamp(0.04, 0.96)
            }
        }
    }

    /// Returns the start of the best line, with its moves' numbers, as in "3… Nf6 4. Bb5+".
    pub fn line(&self, language: Language) -> String {
        let mut state = self.state.clone();
        let mut moves = Vec::new();
        for &legal in self.appraisal.line.iter().take(MAX_PLIES_SHOWN) {
            // The space after a number does not break.
            let number = match state.turn() {
                Color::White => format!("{}.\u{A0}", state.move_number()),
                Color::Black if moves.is_empty() => format!("{}…\u{A0}", state.move_number()),
                Color::Black => String::new(),
            };
            let text = state.input_for(legal).to_text(language);
            state.play(legal);
            moves.push(format!("{number}{text}{}", state.check_mark()));
        }
        moves.join(" ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::chess::rules::Position;

    /// Returns an opinion of a position in which Black is to make move 7.
    fn for_black(score: Score, line: &[&str]) -> Opinion {
        let position = Position::from_fen("r3k3/8/8/8/8/8/8/1N2K3 b - - 0 7").unwrap();
        let line = line.iter().map(|text| text.parse().unwrap()).collect();
        let appraisal = Appraisal { score, depth: 3, line };
        Opinion { state: State::new(&position).unwrap(), appraisal, author: Message::default() }
    }

    #[test]
    fn a_score_for_black_is_told_from_whites_side() {
        for (score, verdict) in [
            (Score::Centipawns(128), "-1.3 · Black is better"),
            (Score::Centipawns(-450), "+4.5 · White is winning"),
            (Score::Centipawns(3), "0.0 · About equal"),
            (Score::MateIn(2), "Black mates in 2"),
            (Score::MateIn(-3), "White mates in 3"),
        ] {
            assert_eq!(for_black(score, &[]).verdict(), verdict);
        }
    }

    #[test]
    fn the_bar_is_even_when_level_and_full_only_at_a_mate() {
        let scores = [Score::Centipawns(0), Score::Centipawns(-9000), Score::MateIn(1)];
        assert_eq!(scores.map(|score| for_black(score, &[]).white_share()), [0.5, 0.96, 0.0]);
    }

    #[test]
    fn the_line_is_numbered_and_in_the_chosen_letters() {
        let opinion = for_black(Score::Centipawns(0), &["a8a1", "e1d2", "a1a2"]);
        assert_eq!(opinion.line(Language::Spanish), "7…\u{A0}Ta1 8.\u{A0}Rd2 Ta2+");
    }
}
