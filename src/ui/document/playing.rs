//! What a pack needs to know of a level that is played in it.

use super::{Document, GameUi};
use crate::{
    engine::{Game, Medal},
    formats::LevelInfo,
    profile::{
        Settings,
        progress::{Achievement, Measure},
        records::{LevelKey, Seat},
    },
    ui::{game_info::Ranking, input::commands::Command, playtest::Pace},
};

/// What a level asks of a player.
#[derive(Clone, Default)]
pub(crate) struct Terms {
    /// Whether the levels after it stay locked until it is won.
    pub must_be_won: bool,
    /// The steps that earn the best medal, if it gives medals.
    pub par: Option<usize>,
    /// What it calls the level that follows it in a chain, if it is in one.
    pub next: Option<String>,
}

/// A game that a person has just played to its end.
pub(crate) struct Finish {
    pub achievement: Achievement,
    /// What a win carries into the next level, as text that only the game reads.
    pub carried: Option<String>,
}

impl<U: GameUi> Document<U> {
    /// Returns what the level asks of a player.
    pub(super) fn read_terms(&self) -> Terms {
        let level = self.session.history.committed();
        let next = U::Game::next_level(level).map(str::to_owned);
        Terms { must_be_won: U::must_be_won(level), par: U::par(level), next }
    }

    /// Describes the playtest, if a person has just finished it and it is not in the records yet.
    pub(super) fn fresh_finish(&self, settings: &Settings) -> Option<Finish> {
        let playtest = self.session.playtest.as_ref()?;
        let state = playtest.state();
        if !playtest.recording.needs_storing() || !U::Game::is_over(state) {
            return None;
        }
        let level = playtest.timeline().level();
        let outcome = U::Game::outcome(state);
        let seats = U::seats(level, settings);
        let winner = outcome.result.winner().and_then(|seat| seats.get(seat));
        let is_won = winner.is_some_and(|seat| seat.player.is_some() || *seat == Seat::guest());
        let measure = (U::INFO.ranking == Ranking::Scores).then(|| Measure::of(&outcome));
        let medal = match (measure, U::par(level)) {
            (Some(Measure::Steps(steps)), Some(par)) => Some(Medal::earned(steps, par)),
            _ => None,
        };
        Some(Finish {
            achievement: Achievement {
                key: LevelKey::of::<U::Game>(level),
                is_won,
                medal,
                measure,
            },
            carried: self.editor.carry_out(state).filter(|_| is_won),
        })
    }

    /// Returns whether a command belongs to playing, and so neither edits nor gives anything away.
    pub(super) fn belongs_to_play(command: Command) -> bool {
        match command {
            Command::Player(..)
            | Command::ExtraButton(_)
            | Command::Restart
            | Command::StepBack
            | Command::PlayPause
            | Command::Cancel
            | Command::RealTime
            | Command::Zoom(_)
            | Command::Fit => true,
            // On a board these make moves, and elsewhere they paint.
            Command::Cursor(_) | Command::Apply | Command::ApplySecondary => {
                matches!(U::PACE, Pace::Turns)
            }
            _ => U::is_for_players(command),
        }
    }
}
