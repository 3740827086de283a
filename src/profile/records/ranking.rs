//! Tables made from finished games. A game with rewinds or hints is in none of them.

use std::cmp::{Ordering, Reverse};

use super::{GameRow, Seat};
use crate::engine::Outcome;

impl GameRow {
    pub fn ranks(&self) -> bool {
        !self.is_assisted && self.outcome.figure(Outcome::UNTIMED).is_none()
    }
}

/// Best first: wins against the clock by their time, and then scores. Of two equal scores, the earlier stands higher.
pub(crate) fn high_scores(games: &[GameRow]) -> Vec<&GameRow> {
    let mut ranked: Vec<&GameRow> = games.iter().filter(|game| game.ranks()).collect();
    ranked.sort_by_key(|game| {
        (
            game.outcome.figure(Outcome::TIME).unwrap_or(i64::MAX),
            Reverse(game.outcome.score),
            game.ticket.number,
        )
    });
    ranked
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Standing<'a> {
    pub seat: &'a Seat,
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

/// Best first, with a draw worth half a win. A game against oneself counts for nothing.
pub(crate) fn standings(games: &[GameRow]) -> Vec<Standing<'_>> {
    let mut table: Vec<Standing<'_>> = Vec::new();
    let is_against_oneself = |game: &GameRow| {
        // Two guests may be two people, but the table cannot tell them apart.
        game.seats.len() > 1 && game.seats.iter().all(|seat| *seat == game.seats[0])
            || (1..game.seats.len()).any(|seat| {
                game.seats[seat].player.is_some() && game.seats[..seat].contains(&game.seats[seat])
            })
    };
    for game in games.iter().filter(|game| !game.is_assisted && !is_against_oneself(game)) {
        for (index, seat) in game.seats.iter().enumerate() {
            let place = table.iter().position(|line| line.seat == seat).unwrap_or_else(|| {
                table.push(Standing { seat, won: 0, drawn: 0, lost: 0 });
                table.len() - 1
            });
            match game.outcome.result.winner().map(|winner| winner.cmp(&index)) {
                None => table[place].drawn += 1,
                Some(Ordering::Equal) => table[place].won += 1,
                Some(_) => table[place].lost += 1,
            }
        }
    }
    table.sort_by_key(|line| (Reverse(2 * line.won + line.drawn), line.lost));
    table
}
