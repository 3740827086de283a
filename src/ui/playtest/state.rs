//! A playtest's state, and the functions through which every step is played.
//!
//! The slow clock steps a game of [`Pace::Steps`] at the rate in the settings. A game is assisted
//! if it has had help, such as a rewind, and then it does not rank in the records.
//!
//! A *match* is a game between players chosen on the console, which is stored after every move. A *line* is a
//! sequence of inputs on the timeline, and the *cursor* is the step on show. A *jump* is a change
//! of state by anything but a step, such as a seek. An *idle* input is that of a step in which
//! nobody presses anything.

use super::{Pace, checkpoints::CheckpointTimer};
use crate::{
    engine::{Divergence, Game, InputQueue, Timeline, Unplayable},
    formats::GameFiles,
    profile::{Settings, records::Seat},
    ui::{recording::Recording, records::RecordsQueue},
};

/// Where a playtest's next input comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mode {
    /// The players' keys drive it, by turn or by the clock.
    Live,
    Paused,
    /// The clock plays the inputs that are already on the timeline.
    Watching,
}

/// The last step, for animation and sound.
pub(crate) struct Transition<G: Game> {
    /// The state that the step started from.
    pub before: G::State,
    pub events: Vec<G::Event>,
    /// When the step was taken, in seconds on the window's clock.
    pub time: f64,
}

/// A version of the level that was edited during the playtest and has errors, so that the game
/// cannot go on.
pub(super) struct Obstacle<G: Game> {
    level: G::Level,
    errors: Unplayable,
}

/// A game that is being played or watched in a tab.
///
/// It adds a clock, pauses and the records to a timeline. Each `now` is in seconds on the window's
/// clock.
pub(crate) struct Playtest<G: Game> {
    pub(super) timeline: Timeline<G>,
    checkpoint_timer: CheckpointTimer,
    /// Whether and how the game is stored in the records.
    pub recording: Recording,
    /// Whether the card that ends the game has been put aside, until a new step is played.
    pub is_end_card_aside: bool,
    /// The number of places by which the game's list of players is moved round, so that another of
    /// them has the first seat.
    pub seat_rotation: usize,
    /// The number of the timeline's line that is stored, if this is a match.
    pub(super) match_line: usize,
    pub(super) pace: Pace<G::Input>,
    pub(super) mode: Mode,
    /// The presses that are waiting for the slow clock.
    pub(super) queue: InputQueue<G::Input>,
    /// When the next step is due, in seconds on the window's clock, or none while the clock is
    /// stopped.
    pub(super) next_tick: Option<f64>,
    /// The step that led to the state, or `None` after a jump.
    pub(super) transition: Option<Transition<G>>,
    /// Whether the sound of the last step is still to be played.
    has_new_step: bool,
    /// Whether there has been a jump since [`Self::take_jump`] was last called.
    pub(super) has_jumped: bool,
    /// The first step that plays differently since the last edit of the level, if one does.
    difference: Option<Divergence<G>>,
    /// The edited level, while its errors stop the game.
    pub(super) obstacle: Option<Obstacle<G>>,
}

impl<G: GameFiles> Playtest<G> {
    /// Takes up the pins of an edited level. They do not affect play, so the game is not played again
    /// for them, and still ranks.
    pub fn follow_pins(&mut self, level: &G::Level) {
        let Some(field) = G::PINS else { return };
        if (field.get)(self.timeline.level()) == (field.get)(level) {
            return;
        }
        let mut repinned = self.timeline.level().clone();
        (field.get_mut)(&mut repinned).clone_from((field.get)(level));
        self.timeline.swap_level(&repinned);
    }

    /// Sends the game to the records if it has changed in a way that is to be stored. `seats` says
    /// who is playing, unless the recording knows.
    pub fn update_record(
        &mut self,
        settings: &Settings,
        records: &RecordsQueue,
        seats: impl FnOnce(&G::Level, &Settings) -> Vec<Seat>,
    ) {
        if !self.recording.needs_storing() || self.is_on_side_line() {
            return;
        }
        let seats = match self.recording.named_seats() {
            Some(named) => named.to_vec(),
            None => self.seated(seats(self.timeline.level(), settings)),
        };
        self.recording.store(&self.timeline, seats, records);
    }
}

impl<G: Game> Playtest<G> {
    /// Returns a playtest that the players control.
    /// It counts as assisted unless it starts from the level's own beginning.
    pub fn new(timeline: Timeline<G>, pace: Pace<G::Input>) -> Self {
        let is_assisted = timeline.setup().start_at.is_some() || timeline.len() > 0;
        Self {
            recording: Recording::new(is_assisted),
            is_end_card_aside: false,
            seat_rotation: 0,
            match_line: timeline.line_number(),
            timeline,
            checkpoint_timer: CheckpointTimer::default(),
            pace,
            mode: Mode::Live,
            queue: InputQueue::default(),
            next_tick: None,
            transition: None,
            has_new_step: false,
            has_jumped: false,
            difference: None,
            obstacle: None,
        }
    }

    /// Returns a playtest that plays the inputs that are on the timeline. No card covers the last
    /// position on a board.
    pub fn watching(timeline: Timeline<G>, pace: Pace<G::Input>) -> Self {
        let is_end_card_aside = matches!(pace, Pace::Turns);
        let live = Self::new(timeline, pace);
        Self {
            mode: Mode::Watching,
            is_end_card_aside,
            recording: live.recording.watched(),
            ..live
        }
    }

    /// Returns whether the game waits for each move, as one on a board does.
    pub fn is_by_turns(&self) -> bool {
        matches!(self.pace, Pace::Turns)
    }

    pub fn timeline(&self) -> &Timeline<G> {
        &self.timeline
    }

    /// Puts the game's list of players in the order of their seats.
    pub fn seated(&self, mut players: Vec<Seat>) -> Vec<Seat> {
        let rotation = self.seat_rotation.checked_rem(players.len()).unwrap_or(0);
        players.rotate_left(rotation);
        players
    }

    /// Returns the state at the timeline's cursor.
    pub fn state(&self) -> &G::State {
        self.timeline.state()
    }

    /// Returns the step that led to the state, or none if the state was reached by a jump.
    pub fn transition(&self) -> Option<&Transition<G>> {
        self.transition.as_ref()
    }

    /// Returns whether there has been a step since the last call.
    pub fn take_new_step(&mut self) -> bool {
        std::mem::take(&mut self.has_new_step)
    }

    /// Returns whether the game has been sought, restarted or moved to a branch since the last
    /// call.
    pub fn take_jump(&mut self) -> bool {
        std::mem::take(&mut self.has_jumped)
    }

    /// Returns how the last edit of the level changed the game, until a new step is played.
    pub fn difference(&self) -> Option<&Divergence<G>> {
        self.difference.as_ref()
    }

    /// Returns why the edited level cannot be played, if it cannot. The game stands still
    /// meanwhile.
    pub fn level_errors(&self) -> Option<&Unplayable> {
        self.obstacle.as_ref().map(|obstacle| &obstacle.errors)
    }

    /// Returns whether the game has no steps yet, and is not one that a bot is playing.
    pub fn awaits_first_input(&self) -> bool {
        self.timeline.len() == 0 && !self.recording.is_demonstration
    }

    /// Returns whether it has any steps, on the timeline or on one of its branches.
    pub fn has_been_played(&self) -> bool {
        self.timeline.len() > 0 || !self.timeline.branches().is_empty()
    }

    /// Returns whether a person has begun the game and not ended it, and it is not a match, which
    /// is continued from the records.
    pub fn is_worth_resuming(&self) -> bool {
        let recording = &self.recording;
        let is_own =
            !(recording.is_match() || recording.is_past_game() || recording.is_demonstration);
        is_own && self.timeline.len() > 0 && !G::is_over(&self.timeline.last_state())
    }

    /// Returns whether there is a game so far, on a level without errors.
    pub fn can_be_pinned(&self) -> bool {
        self.timeline.cursor() > 0 && self.obstacle.is_none()
    }

    pub fn is_paused(&self) -> bool {
        self.mode == Mode::Paused
    }

    /// Returns whether the game waits for a new move, and is not paused, rewound, stuck or over.
    pub fn awaits_move(&self) -> bool {
        self.is_live_at_end() && self.can_step()
    }

    /// Returns whether "Play or pause" would pause. It would play instead if the game is paused, or
    /// has no clock running and has been rewound.
    pub fn would_pause(&self, settings: &Settings) -> bool {
        self.is_clocked(settings) || self.is_live_at_end()
    }

    /// Returns whether a player has just made again a move that they had taken back, so that the
    /// moves which followed it then still lie ahead.
    pub fn has_repeated_move(&self) -> bool {
        self.mode == Mode::Live && self.transition.is_some() && self.timeline.next_input().is_some()
    }

    /// Returns whether the players have the controls, and the timeline is not rewound.
    fn is_live_at_end(&self) -> bool {
        self.mode == Mode::Live && self.timeline.next_input().is_none()
    }

    /// Returns whether the level is playable and the game is not over.
    pub(super) fn can_step(&self) -> bool {
        self.obstacle.is_none() && !G::is_over(self.state())
    }

    /// Returns whether live play goes by a clock, and does not wait for each key.
    pub(super) fn is_real_time(&self, settings: &Settings) -> bool {
        match self.pace {
            Pace::Turns => false,
            Pace::Steps(_) => settings.real_time,
            Pace::Frames(_) => true,
        }
    }

    /// Returns whether a clock is moving the game on.
    pub(super) fn is_clocked(&self, settings: &Settings) -> bool {
        match self.mode {
            Mode::Live => self.is_real_time(settings),
            Mode::Paused => false,
            Mode::Watching => true,
        }
    }

    /// Stops the clock, and drops the presses that were waiting for it.
    pub fn pause(&mut self) {
        self.mode = Mode::Paused;
        self.next_tick = None;
        self.queue.clear();
    }

    /// Moves the game to `level` if that differs from the timeline's, by pausing and replaying the
    /// inputs on it. If the level has errors, the game stands still until they are mended.
    pub fn follow_level(&mut self, level: &G::Level) {
        if self.timeline.level() == level {
            self.obstacle = None;
            return;
        }
        if self.obstacle.as_ref().is_some_and(|obstacle| obstacle.level == *level) {
            return;
        }
        self.pause();
        self.forget_last_step();
        // The game on the edited level is not the one that is stored, if one is.
        let is_assisted = self.has_been_played() || self.timeline.setup().start_at.is_some();
        self.recording = Recording::new(is_assisted);
        match self.timeline.rebase(level) {
            Ok(difference) => {
                self.difference = difference;
                self.obstacle = None;
            }
            Err(errors) => self.obstacle = Some(Obstacle { level: level.clone(), errors }),
        }
    }

    /// Notes a jump, and drops the last step and the last edit's difference, which belong to the
    /// line that is being left.
    pub(super) fn forget_last_step(&mut self) {
        self.transition = None;
        self.difference = None;
        self.has_jumped = true;
    }

    /// Plays one input at the cursor.
    pub(super) fn step(&mut self, input: G::Input, now: f64) -> Result<(), G::Refusal> {
        let before = self.state().clone();
        let is_new = self.timeline.next_input() != Some(input);
        let events = self.checkpoint_timer.play(&mut self.timeline, input)?;
        self.transition = Some(Transition { before, events, time: now });
        self.has_new_step = true;
        if is_new {
            self.is_end_card_aside = false;
            self.difference = None;
            if !self.is_on_side_line() {
                self.recording.note_step(G::is_over(self.state()));
            }
        }
        Ok(())
    }

    /// Plays an input that a player chose. To do so after a rewind makes the game assisted,
    /// unless it is a match, whose own moves stay as they are.
    pub(super) fn live_step(&mut self, input: G::Input, now: f64) -> Result<(), G::Refusal> {
        let was_rewound = self.timeline.next_input().is_some();
        self.step(input, now)?;
        if was_rewound && !self.recording.is_match() {
            self.recording.is_assisted = true;
        }
        Ok(())
    }

    /// Plays the next input on the timeline, or else an idle one. A game that is over refuses it.
    pub(super) fn step_forward(&mut self, now: f64) {
        if let Some(input) = self.timeline.next_input().or(self.pace.idle_input()) {
            _ = self.step(input, now);
        }
    }
}
