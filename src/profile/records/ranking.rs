//! The high scores and the league table, made from finished games. A game with rewinds or hints is
//! in neither.
//!
//! A *seat* is whoever played one side of a game: a registered player, a guest or a bot.

use std::cmp::Reverse;

use super::{GameRecord, Seat};
use crate::engine::Outcome;

impl GameRecord {
    /// Returns whether it is among the high scores: it had no rewinds or hints, and is not a timed
    /// game that was lost.
    pub fn is_ranked(&self) -> bool {
        !self.is_assisted && self.outcome.figure(Outcome::UNTIMED).is_none()
    }

    /// Returns whether one player had two of its seats, or all of its seats look alike.
    /// Two guests may be two people, but a table cannot tell them apart.
    fn is_against_oneself(&self) -> bool {
        let seats = &self.seats;
        let all_alike = seats.len() > 1 && seats.iter().all(|seat| *seat == seats[0]);
        let has_player_twice = seats
            .iter()
            .enumerate()
            .any(|(index, seat)| seat.player.is_some() && seats[..index].contains(seat));
        all_alike || has_player_twice
    }
}

/// Returns the games that rank, best first: wins by their time or their steps, and then the others
/// by their score. Of two equal games, the earlier stands higher.
pub(crate) fn high_scores(games: &[GameRecord]) -> Vec<&GameRecord> {
    let mut ranked: Vec<&GameRecord> = games.iter().filter(|game| game.is_ranked()).collect();
    ranked.sort_by_key(|game| {
        let [time, steps] = [Outcome::TIME, Outcome::WINNING_STEPS]
            .map(|name| game.outcome.figure(name).unwrap_or(i64::MAX));
        (time, steps, Reverse(game.outcome.score), game.version.number)
    });
    ranked
}

/// Whose earlier games a game has beaten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NewBest {
    /// Everyone's.
    OfLevel,
    /// Those of its own players.
    Personal,
}

impl NewBest {
    /// Returns what a game has beaten among the finished `games` of its level, which include it. A
    /// first game has beaten nothing, and neither has one that only equals the best.
    pub fn of(game: &GameRecord, games: &[GameRecord]) -> Option<Self> {
        let leads = |ranked: &[&GameRecord]| ranked.len() > 1 && ranked[0].version == game.version;
        let mut ranked = high_scores(games);
        if leads(&ranked) {
            return Some(Self::OfLevel);
        }
        ranked.retain(|other| other.seats == game.seats);
        leads(&ranked).then_some(Self::Personal)
    }
}

/// One player's line in a league table.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Standing<'a> {
    pub seat: &'a Seat,
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

impl Standing<'_> {
    /// Returns the player's points, at two for a win and one for a draw.
    fn points(&self) -> usize {
        2 * self.won + self.drawn
    }
}

/// Returns the league table, by most points and then by fewest losses.
/// A game against oneself counts for nothing.
pub(crate) fn standings(games: &[GameRecord]) -> Vec<Standing<'_>> {
    let mut table = Vec::new();
    for game in games {
        if game.is_assisted || game.is_against_oneself() {
            continue;
        }
        for (index, seat) in game.seats.iter().enumerate() {
            let standing = find_or_add(&mut table, seat);
            match game.outcome.result.winner() {
                None => standing.drawn += 1,
                Some(winner) if winner == index => standing.won += 1,
                Some(_) => standing.lost += 1,
            }
        }
    }
    table.sort_by_key(|standing| (Reverse(standing.points()), standing.lost));
    table
}

/// Returns a seat's line in a table, and adds an empty one if it has none.
fn find_or_add<'t, 'a>(table: &'t mut Vec<Standing<'a>>, seat: &'a Seat) -> &'t mut Standing<'a> {
    match table.iter().position(|standing| standing.seat == seat) {
        Some(index) => &mut table[index],
        None => table.push_mut(Standing { seat, won: 0, drawn: 0, lost: 0 }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::profile::records::{PlayerId, test_support::finished_game};

    fn player(id: i64) -> Seat {
        Seat { player: Some(PlayerId(id)), ..Seat::unregistered("Player") }
    }

    /// Returns four games between two players. The second has the best score, but had help.
    fn series() -> [GameRecord; 4] {
        let seats = [player(1), player(2)];
        [
            finished_game(1, &seats, 3, Some(0)),
            GameRecord { is_assisted: true, ..finished_game(2, &seats, 9, Some(1)) },
            finished_game(3, &seats, 5, None),
            finished_game(4, &seats, 5, Some(0)),
        ]
    }

    fn ranked_numbers(games: &[GameRecord]) -> Vec<i64> {
        high_scores(games).iter().map(|game| game.version.number).collect()
    }

    /// Returns what the last of some games has beaten. Each is a player's id and a score.
    fn beaten_by_last(scores: &[(i64, i64)]) -> Option<NewBest> {
        let game = |(number, &(id, score))| finished_game(number, &[player(id)], score, None);
        let games: Vec<GameRecord> = (1..).zip(scores).map(game).collect();
        NewBest::of(games.last().unwrap(), &games)
    }

    #[test]
    fn a_new_best_is_the_levels_or_else_the_players_own() {
        assert_eq!(beaten_by_last(&[(1, 5), (2, 6)]), Some(NewBest::OfLevel));
        assert_eq!(beaten_by_last(&[(1, 9), (2, 5), (2, 6)]), Some(NewBest::Personal));
    }

    #[test]
    fn neither_a_players_first_game_nor_an_equal_score_is_a_new_best() {
        assert_eq!(beaten_by_last(&[(1, 9), (2, 5)]), None);
        assert_eq!(beaten_by_last(&[(1, 5), (1, 5)]), None);
    }

    #[test]
    fn a_game_with_help_is_no_new_best() {
        let games = series();
        assert_eq!(NewBest::of(&games[1], &games), None);
    }

    #[test]
    fn unassisted_games_rank_by_score_and_then_by_age() {
        assert_eq!(ranked_numbers(&series()), [3, 4, 1]);
    }

    #[test]
    fn a_time_ranks_above_any_score_and_a_loss_against_the_clock_does_not_rank() {
        let mut games = series();
        games[0].outcome.figures.insert(Outcome::TIME.into(), 60_000);
        games[2].outcome.figures.insert(Outcome::UNTIMED.into(), 1);
        assert_eq!(ranked_numbers(&games), [1, 4]);
    }

    #[test]
    fn wins_rank_by_fewest_steps_and_above_any_score() {
        let mut games = series();
        games[0].outcome.figures.insert(Outcome::WINNING_STEPS.into(), 30);
        games[3].outcome.figures.insert(Outcome::WINNING_STEPS.into(), 29);
        assert_eq!(ranked_numbers(&games), [4, 1, 3]);
    }

    #[test]
    fn standings_count_the_wins_draws_and_losses_of_unassisted_games() {
        let winner = Standing { seat: &player(1), won: 2, drawn: 1, lost: 0 };
        let loser = Standing { seat: &player(2), won: 0, drawn: 1, lost: 2 };
        assert_eq!(standings(&series()), [winner, loser]);
    }

    #[test]
    fn a_game_against_oneself_counts_for_nothing() {
        let games = [
            finished_game(1, &[Seat::guest(), Seat::guest()], 0, Some(0)),
            finished_game(2, &[player(1), player(2), player(1)], 0, Some(0)),
        ];
        assert_eq!(standings(&games), []);
    }
}
