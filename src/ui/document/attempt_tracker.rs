//! Dividing a person's play on one level into attempts.
//!
//! An attempt ends when its game does, or is restarted or left. Steps that are taken back are in no
//! attempt, unless they had led to a death or to the end of the game. Play that goes on from there
//! is a new attempt, which says how many steps it shares with the one before.

use egui::Context;

use super::{GameUi, playing::is_person};
use crate::{
    engine::{Game, GameResult, Replay},
    formats::attempts::{Attempt, Ending, PlayedLevel},
    profile::Settings,
    ui::{
        context::AppContext,
        input::{Axes, commands::Command},
        playtest::{Pace, Playtest},
    },
};

/// A moment in play at which an attempt may end.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Moment {
    /// A frame has been shown.
    Frame,
    /// A command is about to run.
    Command(Command),
    /// The level is about to be left, other than for the next.
    Leaving,
}

/// An attempt with its level. Its id is yet to be chosen.
pub(crate) type NewAttempt = (PlayedLevel, Attempt);

/// The state that divides one tab's game into attempts. It is reset when the game is restarted.
pub(super) struct AttemptTracker<U: GameUi> {
    /// Whether a person has done anything in it, as opposed to a clock or a bot.
    has_input: bool,
    /// The inputs of the last attempt that was returned, to count the steps that the next one
    /// shares.
    taken: Vec<<U::Game as Game>::Input>,
    /// The timeline's version when the game was last seen to be over, so that one ending gives only
    /// one attempt.
    ended_version: Option<u64>,
}

impl<U: GameUi> Default for AttemptTracker<U> {
    fn default() -> Self {
        Self { has_input: false, taken: Vec::new(), ended_version: None }
    }
}

impl<U: GameUi> AttemptTracker<U> {
    /// Returns the attempt that ends at a moment, if one does.
    pub fn take(
        &mut self,
        playtest: &Playtest<U::Game>,
        moment: Moment,
        ctx: &Context,
        app: &AppContext,
    ) -> Option<NewAttempt> {
        self.has_input = self.has_input || has_input::<U>(playtest, moment, ctx, app);
        let timeline = playtest.timeline();
        let ending = if U::Game::is_over(playtest.state()) {
            let is_new = self.ended_version.replace(timeline.version()) != Some(timeline.version());
            is_new.then(|| final_ending::<U>(playtest, &app.settings))
        } else {
            early_ending::<U>(playtest, moment)
        };
        let ended = ending.and_then(|ending| self.attempt(playtest, ending));
        if let Some((_, attempt)) = &ended {
            self.taken = timeline.inputs()[..attempt.steps].to_vec();
        }
        if moment == Moment::Command(Command::Restart) {
            *self = Self::default();
        }
        ended
    }

    /// Returns the game as an attempt with some ending, unless nothing new has been played in it.
    pub fn attempt(&self, playtest: &Playtest<U::Game>, ending: Ending) -> Option<NewAttempt> {
        let timeline = playtest.timeline();
        let line = timeline.inputs();
        let is_idle = matches!(U::PACE, Pace::Frames(idle) if line.iter().all(|&it| it == idle));
        let shared = line.iter().zip(&self.taken).take_while(|(new, old)| new == old).count();
        if !self.has_input || is_idle || shared == line.len() {
            return None;
        }
        // It ends where the player stands, unless all of its own steps have been taken back.
        let (steps, last) = match timeline.cursor() {
            cursor if cursor > shared => (cursor, playtest.state().clone()),
            _ if ending == Ending::TakenBack => return None,
            _ => (line.len(), timeline.last_state()),
        };
        if U::Game::is_over(&last) != ending.is_game_over() {
            return None;
        }
        let level = timeline.level();
        let replay =
            Replay::<U::Game>::new(level.clone(), timeline.setup(), line[..steps].into(), &last);
        let attempt = Attempt { shared, ..Attempt::of(&replay, ending) };
        Some((PlayedLevel::of::<U::Game>(level), attempt))
    }
}

/// Returns whether a person is seen to take part in a game at this moment.
fn has_input<U: GameUi>(
    playtest: &Playtest<U::Game>,
    moment: Moment,
    ctx: &Context,
    app: &AppContext,
) -> bool {
    let timeline = playtest.timeline();
    match U::PACE {
        // The seats move in order, and bots may have the first.
        Pace::Turns => {
            let seats = playtest.seated(U::seats(timeline.level(), &app.settings));
            seats.iter().take(timeline.len()).any(is_person)
        }
        Pace::Steps(_) if !app.settings.real_time => timeline.len() > 0,
        Pace::Steps(_) | Pace::Frames(_) => {
            let input = &app.input;
            let is_holding = input.down.iter().any(|command| command.is_player_key())
                || input.axes.iter().any(|axes| *axes != Axes::default())
                || ctx.input(|input| input.pointer.any_pressed());
            matches!(moment, Moment::Command(command) if command.is_player_key())
                || (is_holding && !input.is_blocked)
        }
    }
}

/// Returns how a game that is over has ended for the person who played it.
fn final_ending<U: GameUi>(playtest: &Playtest<U::Game>, settings: &Settings) -> Ending {
    let seats = playtest.seated(U::seats(playtest.timeline().level(), settings));
    match U::Game::outcome(playtest.state()).result {
        GameResult::Won { seat } if seats.get(seat).is_some_and(is_person) => Ending::Won,
        GameResult::Drawn => Ending::Drawn,
        _ => Ending::Lost,
    }
}

/// Returns the ending that a moment gives a game that is not over, if it gives one.
fn early_ending<U: GameUi>(playtest: &Playtest<U::Game>, moment: Moment) -> Option<Ending> {
    let timeline = playtest.timeline();
    let is_optional = !U::must_be_won(timeline.level());
    let is_between_rounds = timeline.cursor() > 0 && U::Game::begins_round(playtest.state());
    match moment {
        Moment::Command(Command::NextLevel) if is_optional => Some(Ending::Stopped),
        Moment::Command(Command::Restart) | Moment::Leaving if is_optional && is_between_rounds => {
            Some(Ending::Stopped)
        }
        Moment::Command(Command::Restart) => Some(Ending::Restarted),
        Moment::Command(Command::NextLevel) | Moment::Leaving => Some(Ending::Left),
        Moment::Command(Command::StepBack) => {
            let dead = U::dead_players(playtest.state());
            let before = timeline.cursor().checked_sub(1).filter(|_| dead > 0)?;
            (dead > U::dead_players(&timeline.state_at(before))).then_some(Ending::TakenBack)
        }
        Moment::Command(_) | Moment::Frame => None,
    }
}
