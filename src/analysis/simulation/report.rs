//! How the games of a trial went, and that in words.
//!
//! A *trial* is a run of simulated games at one skill.

use std::{cmp::Reverse, collections::BTreeMap, fmt};

use super::Skill;
use crate::{
    engine::{Vector, wording::format_whole_seconds},
    language::{Message, Phrase},
};

/// Where a player is, in whichever ways their game can say.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Spot {
    /// The position, in the level's own coordinates.
    pub at: Option<Vector>,
    /// The index of the part of the level that is being played, such as a wave.
    pub stage: Option<usize>,
}

/// What a player has left to lose, such as health. It displays as "40 health".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Reserve {
    pub amount: u32,
    /// What is counted, in the plural. The message's attribute `.one` is the singular.
    pub unit: Phrase,
}

impl fmt::Display for Reserve {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!("analysis-reserve", amount = self.amount, unit = self.unit))
    }
}

/// A moment at which a simulated player got into trouble.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Failure {
    pub spot: Spot,
    /// The step of its game, from 1.
    pub step: usize,
    /// Whether the game ended there without a win. Otherwise it is a setback, such as a wound.
    pub is_loss: bool,
}

/// How a simulated game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// It was won, with this much left.
    Won(Option<Reserve>),
    /// It was lost. The cause is words that follow "The bot", such as "starves".
    Lost(Phrase),
    /// It was still going on at the limit of time or of work.
    Stopped,
}

/// One simulated game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PlayedGame {
    pub ending: Ending,
    pub steps: usize,
    pub score: i64,
    /// Its setbacks in order, and then its loss if it had one.
    pub failures: Vec<Failure>,
}

impl PlayedGame {
    pub fn is_won(&self) -> bool {
        matches!(self.ending, Ending::Won(_))
    }

    /// Returns the number of its setbacks.
    pub fn setbacks(&self) -> usize {
        self.failures.iter().filter(|failure| !failure.is_loss).count()
    }
}

/// The games of one trial.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Report {
    pub skill: Skill,
    /// Whether the level has no end to win.
    pub is_endless: bool,
    pub games: Vec<PlayedGame>,
}

impl Report {
    /// Returns the number of games that were won.
    pub fn won(&self) -> usize {
        self.games.iter().filter(|game| game.is_won()).count()
    }

    /// Returns the number of games that were stopped before they ended.
    pub fn stopped(&self) -> usize {
        self.games.iter().filter(|game| game.ending == Ending::Stopped).count()
    }

    /// Returns the median length of the games that were won, or of all the games if none was.
    pub fn usual_steps(&self) -> usize {
        let wins = self.games.iter().filter(|game| game.is_won()).map(|game| game.steps);
        median(wins).or_else(|| median(self.games.iter().map(|game| game.steps))).unwrap_or(0)
    }

    /// Returns the median score.
    pub fn usual_score(&self) -> i64 {
        median(self.games.iter().map(|game| game.score)).unwrap_or(0)
    }

    /// Returns the median of what the winners had left, if there are any and the game counts it.
    pub fn usual_reserve(&self) -> Option<Reserve> {
        let reserves = self.games.iter().filter_map(|game| match game.ending {
            Ending::Won(reserve) => reserve,
            Ending::Lost(_) | Ending::Stopped => None,
        });
        let amount = median(reserves.clone().map(|reserve| reserve.amount))?;
        reserves.into_iter().find(|reserve| reserve.amount == amount)
    }

    /// Returns the setbacks and losses of all the games.
    pub fn failures(&self) -> impl Iterator<Item = &Failure> {
        self.games.iter().flat_map(|game| &game.failures)
    }

    /// Returns each cause of a loss with its number of games, the commonest first.
    pub fn causes_of_loss(&self) -> Vec<(Phrase, usize)> {
        let mut counts = BTreeMap::new();
        for game in &self.games {
            if let Ending::Lost(cause) = game.ending {
                *counts.entry(cause).or_insert(0) += 1;
            }
        }
        let mut causes: Vec<_> = counts.into_iter().collect();
        causes.sort_by_key(|&(_, count)| Reverse(count));
        causes
    }

    /// Returns the verdict as a sentence without a full stop, such as "The bot wins 8 of 10, in
    /// 0:58, with 40 health".
    pub fn verdict(&self) -> Message {
        let time = format_whole_seconds(self.usual_steps());
        let mostly_stopped = 2 * self.stopped() > self.games.len();
        if self.is_endless {
            let score = self.usual_score().max(0);
            return message!("analysis-bot-lasts", time, or_more = mostly_stopped, score);
        }

        let [won, played] = [self.won(), self.games.len()].map(|count| count.to_string());
        match (self.won(), self.usual_reserve()) {
            (0, _) if mostly_stopped => message!("analysis-bot-wins", won, played),
            (0, _) => message!("analysis-bot-wins-none", won, played, time),
            (_, Some(reserve)) => {
                message!(
                    "analysis-bot-wins-with",
                    won,
                    played,
                    time,
                    reserve = Message::of(reserve)
                )
            }
            (_, None) => message!("analysis-bot-wins-in", won, played, time),
        }
    }

    /// Returns a sentence without a full stop for each way in which games were not won.
    pub fn shortfalls(&self) -> Vec<String> {
        let mut sentences: Vec<String> = self
            .causes_of_loss()
            .into_iter()
            .map(|(cause, games)| tr!("analysis-loses-games", cause, games))
            .collect();
        let stopped = self.games.iter().filter(|game| game.ending == Ending::Stopped);
        if let Some(steps) = median(stopped.map(|game| game.steps)) {
            let time = format_whole_seconds(steps);
            sentences.push(tr!("analysis-still-playing", games = self.stopped(), time));
        }
        sentences
    }
}

/// Returns the middle one of some values, or the higher of the two in the middle.
fn median<T: Ord + Copy>(values: impl Iterator<Item = T>) -> Option<T> {
    let mut values: Vec<T> = values.collect();
    values.sort_unstable();
    values.get(values.len() / 2).copied()
}
