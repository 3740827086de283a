//! How hard a level is, as one figure from 1 to 10.

use std::fmt;

use super::{Ending, PlayedGame, Report};
use crate::{
    analysis::StepLimit,
    language::{Phrase, decimal},
};

/// The share of a rating that comes from the games that are lost. The rest comes from setbacks.
const LOSS_WEIGHT: f64 = 0.75;
/// The setbacks in a game at which their part of the rating is half of its most.
const HALF_SETBACKS: f64 = 5.0;
/// The least rating that is called medium.
const LEAST_MEDIUM: f64 = 3.5;
/// The least rating that is called hard.
const LEAST_HARD: f64 = 6.0;

/// A rating from 1 to 10, to one decimal place. It displays as "4.2, medium".
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rating(f64);

impl Rating {
    /// Returns the rating of a level whose hardness is from 0 to 1.
    pub fn of_hardness(hardness: f64) -> Self {
        Self((10.0 + 90.0 * hardness).round() / 10.0)
    }

    /// Rates a level by the mean hardness of its simulated games, at every skill.
    pub fn of_reports<'a>(reports: impl IntoIterator<Item = &'a Report>) -> Self {
        let hardnesses: Vec<f64> = reports
            .into_iter()
            .flat_map(|report| report.games.iter().map(|game| hardness(game, report.is_endless)))
            .collect();
        Self::of_hardness(hardnesses.iter().sum::<f64>() / hardnesses.len().max(1) as f64)
    }

    pub fn value(self) -> f64 {
        self.0
    }

    /// Returns the word by which programs know it, whatever the language: `easy`, `medium` or `hard`.
    pub fn word(self) -> &'static str {
        self.band().0
    }

    /// Returns what people call it, such as "Easy". In a sentence, it has `.lower`.
    pub fn label(self) -> Phrase {
        self.band().1
    }

    /// Returns the word and the label of the part of the scale that it is in.
    fn band(self) -> (&'static str, Phrase) {
        if self.0 >= LEAST_HARD {
            ("hard", phrase!("analysis-rating-hard"))
        } else if self.0 >= LEAST_MEDIUM {
            ("medium", phrase!("analysis-rating-medium"))
        } else {
            ("easy", phrase!("analysis-rating-easy"))
        }
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!("analysis-rating", value = decimal(self.0, 1), band = self.label()))
    }
}

/// Returns how hard one game was, from 0 for a win with no setback to 1 for a loss. A game on an
/// endless level is lost by the share of ten minutes that it did not last.
fn hardness(game: &PlayedGame, is_endless: bool) -> f64 {
    let lost = match game.ending {
        Ending::Won(_) => 0.0,
        Ending::Stopped if is_endless => 0.0,
        Ending::Lost(_) if is_endless => {
            (1.0 - game.steps as f64 / StepLimit::REAL_TIME.steps as f64).max(0.0)
        }
        Ending::Lost(_) | Ending::Stopped => 1.0,
    };
    let setbacks = game.setbacks() as f64;
    let trouble = (setbacks / (setbacks + HALF_SETBACKS)).max(lost);
    LOSS_WEIGHT * lost + (1.0 - LOSS_WEIGHT) * trouble
}
