//! What the console shows of a game's records: a table for each level. The tables are made once, off
//! the UI thread, and each row is worded as it is shown.

use std::{
    collections::{BTreeMap, BTreeSet},
    mem,
};

use crate::{
    engine::wording::excerpt,
    language::Message,
    profile::records::{GameRecord, LevelKey, Records, Result, high_scores, standings},
    ui::game_info::Ranking,
};

/// The most players that the standings, the table of wins, draws and losses, show.
const MAX_STANDINGS: usize = 6;
/// The most characters of a player's name in a game's row.
const MAX_SEAT_NAME_CHARS: usize = 20;
/// The most characters of a level's name.
const MAX_LEVEL_NAME_CHARS: usize = 40;

/// The finished games of one level.
pub(super) struct LevelTable {
    pub key: LevelKey,
    /// The level's latest name, cut short if it is long. If a table with later games has the same
    /// name, such as a newer version of the level, the time of this one's last game follows.
    pub name: Message,
    /// A row for each of the best players, with their wins, draws and losses. A game that is
    /// ranked by score has none.
    pub standings: Vec<StandingRow>,
    /// A row for each game, in the order in which they are listed.
    pub rows: Vec<GameRow>,
}

impl Drop for LevelTable {
    /// Frees the rows on another thread, since tens of thousands of them take longer than a frame.
    fn drop(&mut self) {
        let rows = mem::take(&mut self.rows);
        rayon::spawn(move || drop(rows));
    }
}

/// How one player has done on a level.
pub(super) struct StandingRow {
    pub name: Message,
    /// The games won, drawn and lost.
    pub counts: [usize; 3],
}

/// One finished game in a table.
pub(super) struct GameRow {
    game: GameRecord,
    /// Its place, such as `1.` or `*`, in a table of scores.
    rank: Option<String>,
}

impl GameRow {
    /// Returns the game's number in the records.
    pub fn number(&self) -> i64 {
        self.game.version.number
    }

    /// Returns its rank or number, and the players' names.
    pub fn label(&self) -> String {
        let players = self.names().collect::<Vec<_>>().join(" – ");
        match &self.rank {
            Some(rank) => format!("{rank:>3} {:>9}  {players}", self.game.outcome.ranking_text()),
            None => tr!("console-row", number = self.number().to_string(), players),
        }
    }

    /// Returns its result and date, for the dim text at the right of the row.
    pub fn aside(&self, ranking: Ranking) -> String {
        let outcome = &self.game.outcome;
        let result = if ranking == Ranking::Wins
            && let Some(seat) = outcome.result.winner()
            && let Some(name) = self.names().nth(seat)
        {
            tr!("console-row-winner", name, seat = seat + 1)
        } else {
            outcome.summary.text()
        };
        let mark = (!self.game.is_ranked()).then(|| tr!("console-row-unranked").to_owned());
        mark.into_iter().chain([result, self.game.date().text()]).collect::<Vec<_>>().join(" · ")
    }

    /// Returns each seat's name, cut short if it is long.
    fn names(&self) -> impl Iterator<Item = String> {
        self.game.seats.iter().map(|seat| excerpt(&seat.shown_name().text(), MAX_SEAT_NAME_CHARS))
    }
}

/// Returns a table for each level that has finished games of the game with this id, the latest
/// first.
pub(super) fn read_tables(
    records: &mut dyn Records,
    game: &str,
    ranking: Ranking,
) -> Result<Vec<LevelTable>> {
    let levels = records.levels(game)?;
    let mut games_by_level: BTreeMap<LevelKey, Vec<GameRecord>> = BTreeMap::new();
    // `None` asks for the games on every level.
    for finished in records.finished_games(game, None)? {
        games_by_level.entry(finished.key).or_default().push(finished);
    }
    let mut names = BTreeSet::new();
    let table = |(key, name): (LevelKey, String)| {
        let games = games_by_level.remove(&key).unwrap_or_default();
        let english = excerpt(&name, MAX_LEVEL_NAME_CHARS);
        let mut name = Message::of_level_words(&english);
        if !names.insert(english)
            && let Some(last) = games.last()
        {
            name = message!("console-earlier-level", level = name, date = last.date());
        }
        if ranking == Ranking::Scores {
            LevelTable { key, name, standings: Vec::new(), rows: rows_by_score(&games) }
        } else {
            let rows =
                games.iter().rev().map(|game| GameRow { game: game.clone(), rank: None }).collect();
            LevelTable { key, name, standings: standing_rows(&games), rows }
        }
    };
    Ok(levels.into_iter().map(table).collect())
}

/// Returns rows for the high scores, best first, and then for the games that do not rank, newest
/// first. The games are given oldest first.
fn rows_by_score(games: &[GameRecord]) -> Vec<GameRow> {
    let row = |game: &GameRecord, rank: String| GameRow { game: game.clone(), rank: Some(rank) };
    let mut rows = Vec::new();
    for (index, game) in high_scores(games).into_iter().enumerate() {
        rows.push(row(game, format!("{}.", index + 1)));
    }
    for game in games.iter().rev().filter(|game| !game.is_ranked()) {
        rows.push(row(game, "*".into()));
    }
    rows
}

/// Returns how many of some games each of the best players won, drew and lost.
fn standing_rows(games: &[GameRecord]) -> Vec<StandingRow> {
    let best = standings(games).into_iter().take(MAX_STANDINGS);
    best.map(|row| StandingRow {
        name: row.seat.shown_name(),
        counts: [row.won, row.drawn, row.lost],
    })
    .collect()
}
