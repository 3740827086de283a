//! The text that the console shows for a game's records: a table for each level. It is all made
//! once, off the UI thread.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    engine::wording::excerpt,
    profile::records::{GameRecord, LevelKey, Records, Result, high_scores, standings},
    ui::game_info::Ranking,
};

/// The most players that the standings, the table of wins, draws and losses, show.
const MAX_STANDINGS: usize = 6;
/// The most characters of a player's name in that table.
const MAX_STANDING_NAME_CHARS: usize = 23;
/// The most characters of a player's name in a game's row.
const MAX_SEAT_NAME_CHARS: usize = 20;
/// The most characters of a level's name.
const MAX_LEVEL_NAME_CHARS: usize = 40;

/// The finished games of one level.
pub(super) struct LevelTable {
    pub key: LevelKey,
    /// The level's latest name, cut short if it is long. If a table with later games has the same
    /// name, such as a newer version of the level, the time of this one's last game follows.
    pub name: String,
    /// A line for each of the best players, with their wins, draws and losses. A game that is
    /// ranked by score has none.
    pub standings: Vec<String>,
    /// A row for each game, in the order in which they are listed.
    pub rows: Vec<GameRow>,
}

/// The text of one finished game.
pub(super) struct GameRow {
    /// The game's number in the records.
    pub number: i64,
    /// Its rank or number, and the players' names.
    pub label: String,
    /// Its result and date, for the dim text at the right of the row.
    pub aside: String,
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
        let mut name = excerpt(&name, MAX_LEVEL_NAME_CHARS);
        if !names.insert(name.clone())
            && let Some(last) = games.last()
        {
            name += &format!(", until {}", last.played_at);
        }
        if ranking == Ranking::Scores {
            LevelTable { key, name, standings: Vec::new(), rows: rows_by_score(&games) }
        } else {
            let rows = rows_by_age(&games, ranking);
            LevelTable { key, name, standings: standing_lines(&games), rows }
        }
    };
    Ok(levels.into_iter().map(table).collect())
}

/// Returns rows for the high scores, best first, and then for the games that do not rank, newest
/// first. The games are given oldest first.
fn rows_by_score(games: &[GameRecord]) -> Vec<GameRow> {
    let row = |game: &GameRecord, rank: &str| {
        let prefix = format!("{rank:>3} {:>9} ", game.outcome.ranking_text());
        row_for(game, &prefix, Ranking::Scores)
    };
    let mut rows = Vec::new();
    for (index, game) in high_scores(games).into_iter().enumerate() {
        rows.push(row(game, &format!("{}.", index + 1)));
    }
    for game in games.iter().rev().filter(|game| !game.is_ranked()) {
        rows.push(row(game, "*"));
    }
    rows
}

/// Returns rows for games that are given oldest first, with the newest first.
fn rows_by_age(games: &[GameRecord], ranking: Ranking) -> Vec<GameRow> {
    let row = |game: &GameRecord| row_for(game, &format!("Game {}:", game.version.number), ranking);
    games.iter().rev().map(row).collect()
}

/// Returns the row of a finished game, whose label starts with a prefix.
fn row_for(game: &GameRecord, prefix: &str, ranking: Ranking) -> GameRow {
    let names: Vec<String> =
        game.seats.iter().map(|seat| excerpt(&seat.name, MAX_SEAT_NAME_CHARS)).collect();
    let result = if ranking == Ranking::Wins
        && let Some(seat) = game.outcome.result.winner()
        && let Some(name) = names.get(seat)
    {
        format!("{name} wins from seat {}", seat + 1)
    } else {
        game.outcome.summary.clone().text()
    };
    let mark = if game.is_ranked() { "" } else { "not ranked · " };
    GameRow {
        number: game.version.number,
        label: format!("{prefix} {}", names.join(" – ")),
        aside: format!("{mark}{result} · {}", game.played_at),
    }
}

/// Returns lines that say how many of some games each of the best players won, drew and lost.
fn standing_lines(games: &[GameRecord]) -> Vec<String> {
    let mut lines = Vec::new();
    for (row, rank) in standings(games).iter().zip(1..=MAX_STANDINGS) {
        let name = excerpt(&row.seat.name, MAX_STANDING_NAME_CHARS);
        lines.push(format!("{rank:>2}. {name:<24}{:>6}{:>7}{:>6}", row.won, row.drawn, row.lost));
    }
    lines
}
