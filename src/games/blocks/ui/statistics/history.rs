//! A player's finished games, summed up for each level. It is worked out once, off the UI thread.
//!
//! Games are only compared within a level, since levels differ in their rules, goals and speeds. A
//! game is *ranked* if it had no help, such as a rewind, and is not a loss against the clock. Its
//! *result* is its score, or on a timed level its time.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    engine::{Game, wording::excerpt},
    games::blocks::{
        analysis::{Commentator, Metric, Pace, Remark, Statistics},
        rules::{Blocks, figure},
    },
    language::Message,
    profile::records::{GameRecord, LevelKey, PlayerId, Records, Result, Seat},
    ui::retro,
};

/// The most characters of a level's name.
const LONGEST_NAME: usize = 40;

/// All that the page can show of one player's past games. It has nothing to do with undo.
#[derive(Default)]
pub(super) struct History {
    /// Each level on which the player has finished a game, the one played last first.
    pub levels: Vec<LevelSummary>,
    pub totals: Totals,
}

impl History {
    /// Reads and sums up the finished games of a player, or for `None` of guests.
    pub fn read(records: &mut dyn Records, player: Option<PlayerId>) -> Result<Self> {
        let own_seat = Seat::among(&records.players()?, player);
        // `None` asks for the games on every level.
        let games = records.finished_games(Blocks::ID, None)?;

        let mut commentator = Commentator::default();
        let mut totals = Totals::default();
        let mut by_level: BTreeMap<LevelKey, (Vec<&GameRecord>, Remark)> = BTreeMap::new();
        for game in &games {
            let remark = commentator.remark_on(game);
            if game.seats.first() == Some(&own_seat) {
                totals.add(game);
                let (on_level, last_remark) = by_level.entry(game.key).or_insert((vec![], remark));
                on_level.push(game);
                *last_remark = remark;
            }
        }
        let mut played: Vec<_> = by_level.into_values().collect();
        played.sort_by_key(|(games, _)| games.last().map(|game| game.version.number));
        let mut names = BTreeSet::new();
        let latest_first = played.iter().rev();
        let levels =
            latest_first.filter_map(|(games, remark)| LevelSummary::of(games, remark, &mut names));
        Ok(Self { levels: levels.collect(), totals })
    }
}

/// A player's games on one level.
pub(super) struct LevelSummary {
    pub key: LevelKey,
    /// The level's name. If a level that was played later has it too, a date follows.
    pub name: Message,
    pub metric: Metric,
    /// The number of games that had no help.
    pub unassisted: usize,
    /// The summary of the ranked games, if there are any.
    pub statistics: Option<Statistics>,
    /// The pace of the ranked games together.
    pub pace: Pace,
    /// The remark on the last game.
    pub remark: Message,
    pub series: Series,
}

impl LevelSummary {
    /// Sums up some games, oldest first, unless there are none. `names` holds those of the levels
    /// that were played later, and gains this one's.
    fn of(games: &[&GameRecord], remark: &Remark, names: &mut BTreeSet<String>) -> Option<Self> {
        let last = games.last()?;
        let stored = Message::from_stored(&last.level);
        let mut name = Message::worded_by(move || excerpt(&stored.text(), LONGEST_NAME));
        if !names.insert(name.english()) {
            name = message!("blocks-level-until", name, date = last.date());
        }
        let metric = Metric::of(&last.outcome);
        let ranked = || games.iter().filter(|game| game.is_ranked()).map(|game| &game.outcome);
        let results: Vec<i64> = ranked().filter_map(|outcome| metric.result(outcome)).collect();
        Some(Self {
            key: last.key,
            name,
            metric,
            unassisted: games.iter().filter(|game| !game.is_assisted).count(),
            statistics: Statistics::of(&results, metric),
            pace: ranked().map(Pace::of_outcome).sum(),
            remark: remark.message(),
            series: Series::of(games, metric),
        })
    }
}

/// A level's games as the points of a chart, each `[x, result]`.
///
/// The ranked games have the whole numbers from 1 as their x, and the others are spread between
/// them.
pub(super) struct Series {
    pub ranked: Vec<[f64; 2]>,
    /// The games that had help.
    pub assisted: Vec<[f64; 2]>,
    /// The losses against the clock. They have no result, so their second number is 0.
    pub lost: Vec<[f64; 2]>,
}

impl Series {
    fn of(games: &[&GameRecord], metric: Metric) -> Self {
        let mut ranked = Vec::new();
        let mut assisted = Vec::new();
        let mut lost = Vec::new();
        for run in games.split_inclusive(|game| game.is_ranked()) {
            let before = ranked.len() as f64;
            let places = run.iter().filter(|game| !game.is_ranked()).count() + 1;
            for (index, game) in run.iter().enumerate() {
                let x = before + (index + 1) as f64 / places as f64;
                match metric.result(&game.outcome) {
                    None => lost.push([x, 0.0]),
                    Some(result) if game.is_assisted => assisted.push([x, result as f64]),
                    Some(result) => ranked.push([x, result as f64]),
                }
            }
        }
        let [ranked, assisted, lost] = [ranked, assisted, lost].map(retro::thin_out);
        Self { ranked, assisted, lost }
    }
}

/// What a player's games come to, on all levels together.
#[derive(Default)]
pub(super) struct Totals {
    /// The best ranked score by the classic rules from an empty well, if there is one.
    pub best_classic_score: Option<i64>,
    pub games: usize,
    pub pieces: usize,
    /// The number of rows cleared.
    pub lines: usize,
    /// The number of times that four rows were cleared at once.
    pub quads: usize,
}

impl Totals {
    fn add(&mut self, game: &GameRecord) {
        let count = |name| game.outcome.figure(name).unwrap_or(0).max(0) as usize;
        self.games += 1;
        self.pieces = self.pieces.saturating_add(count(figure::PIECES));
        self.lines = self.lines.saturating_add(count(figure::LINES));
        self.quads = self.quads.saturating_add(count(figure::QUADS));
        if !game.is_assisted && count(figure::CLASSIC) == 1 {
            self.best_classic_score = self.best_classic_score.max(Some(game.outcome.score));
        }
    }
}
