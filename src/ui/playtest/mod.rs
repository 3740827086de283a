//! A game being played in the editor: its pace, its pauses, and its level changing under it.

mod frames;

use egui::Context;

use super::{context::AppContext, input::commands::Command, recording::Recording};
use crate::{
    engine::{Difference, Game, InputQueue, Timeline, Unplayable},
    formats::GameFiles,
    profile::{
        Settings,
        records::{RecordsError, Seat},
    },
};

/// Seconds that the clock gives the players to look at a new round.
const BREATHER: f64 = 1.4;
/// Seconds to each move, when a game that is played in turns is watched.
const WATCHED_TURN: f64 = 0.9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mode {
    /// The players' keys drive it, by turn or by the clock.
    Live,
    Paused,
    /// The clock plays the inputs that are already on the timeline.
    Watching,
}

/// What moves a game on. Each input is that of a step in which nobody presses anything.
#[derive(Clone, Copy)]
pub(crate) enum Pace<I> {
    /// It waits for each move, and no clock can play it.
    Turns,
    /// Each key, or a slow clock if the player chooses.
    Steps(I),
    /// Sixty steps a second.
    Frames(I),
}

impl<I> Pace<I> {
    fn idle(self) -> Option<I> {
        if let Self::Steps(idle) | Self::Frames(idle) = self { Some(idle) } else { None }
    }
}

/// How many of a real-time game's steps a key goes back or forward.
const FRAMES_TO_A_SKIP: usize = 30;

/// The last step, for animation and sound.
pub(crate) struct Transition<G: Game> {
    pub before: G::State,
    pub events: Vec<G::Event>,
    pub time: f64,
}

pub(crate) struct Playtest<G: Game> {
    timeline: Timeline<G>,
    pub recording: Recording,
    pace: Pace<G::Input>,
    mode: Mode,
    queue: InputQueue<G::Input>,
    next_tick: Option<f64>,
    transition: Option<Transition<G>>,
    /// Whether the last step is still to be heard.
    fresh: bool,
    difference: Option<Difference<G>>,
    /// A level that the game cannot move to, and why.
    obstacle: Option<(G::Level, Unplayable)>,
}

impl<G: GameFiles> Playtest<G> {
    /// Brings the records up to date, and gives whether they were behind.
    pub fn keep_record(
        &mut self,
        app: &mut AppContext,
        seats: impl FnOnce(&G::Level, &mut AppContext) -> Vec<Seat>,
    ) -> Result<bool, RecordsError> {
        self.recording.keep(&self.timeline, app, |app| seats(self.timeline.level(), app))
    }
}

impl<G: Game> Playtest<G> {
    pub fn new(timeline: Timeline<G>, pace: Pace<G::Input>) -> Self {
        Self {
            recording: Recording::fresh(timeline.setup().from.is_some() || timeline.len() > 0),
            timeline,
            pace,
            mode: Mode::Live,
            queue: InputQueue::default(),
            next_tick: None,
            transition: None,
            fresh: false,
            difference: None,
            obstacle: None,
        }
    }

    pub fn watching(timeline: Timeline<G>, pace: Pace<G::Input>) -> Self {
        Self { mode: Mode::Watching, ..Self::new(timeline, pace) }
    }

    pub fn timeline(&self) -> &Timeline<G> {
        &self.timeline
    }

    pub fn state(&self) -> &G::State {
        self.timeline.state()
    }

    pub fn transition(&self) -> Option<&Transition<G>> {
        self.transition.as_ref()
    }

    /// True once after each step.
    pub fn take_fresh(&mut self) -> bool {
        std::mem::take(&mut self.fresh)
    }

    pub fn difference(&self) -> Option<&Difference<G>> {
        self.difference.as_ref()
    }

    pub fn obstacle(&self) -> Option<&Unplayable> {
        self.obstacle.as_ref().map(|(_, errors)| errors)
    }

    /// Whether it is a person's game that has yet to begin, and so no replay and no demonstration.
    pub fn awaits_its_player(&self) -> bool {
        self.timeline.len() == 0 && !self.recording.is_demonstration
    }

    pub fn has_been_played(&self) -> bool {
        self.timeline.len() > 0 || !self.timeline.branches().is_empty()
    }

    pub fn is_paused(&self) -> bool {
        self.mode == Mode::Paused
    }

    /// Whether the game waits for a new move, and is not paused, rewound, stuck or over.
    pub fn awaits_move(&self) -> bool {
        self.mode == Mode::Live
            && self.timeline.next_input().is_none()
            && self.obstacle.is_none()
            && !G::is_over(self.state())
    }

    fn is_real_time(&self, settings: &Settings) -> bool {
        match self.pace {
            Pace::Turns => false,
            Pace::Steps(_) => settings.real_time,
            Pace::Frames(_) => true,
        }
    }

    fn is_clocked(&self, settings: &Settings) -> bool {
        self.mode == Mode::Watching || self.mode == Mode::Live && self.is_real_time(settings)
    }

    /// Whether Play or pause would pause. Between turns it plays the future, if there is one.
    pub fn would_pause(&self, settings: &Settings) -> bool {
        self.is_clocked(settings) || self.mode == Mode::Live && self.timeline.next_input().is_none()
    }

    pub fn pause(&mut self) {
        self.mode = Mode::Paused;
        self.next_tick = None;
        self.queue.clear();
    }

    /// Replays the inputs if the level has been edited.
    pub fn follow(&mut self, level: &G::Level) {
        if self.timeline.level() == level {
            self.obstacle = None;
        } else if self.obstacle.as_ref().is_none_or(|(refused, _)| refused != level) {
            self.pause();
            self.transition = None;
            // It is no longer the game that is stored, if one is.
            self.recording =
                Recording::fresh(self.has_been_played() || self.timeline.setup().from.is_some());
            (self.difference, self.obstacle) = match self.timeline.rebase(level) {
                Ok(difference) => (difference, None),
                Err(errors) => (None, Some((level.clone(), errors))),
            };
        }
    }

    fn step(&mut self, input: G::Input, now: f64) -> Result<(), G::Refusal> {
        let before = self.state().clone();
        let is_new = self.timeline.next_input() != Some(input);
        let events = self.timeline.play(input)?;
        self.transition = Some(Transition { before, events, time: now });
        self.fresh = true;
        if is_new {
            self.difference = None;
            self.recording.note_step(G::is_over(self.state()));
        }
        Ok(())
    }

    /// A step that a player chose, as opposed to one that is played again.
    fn live_step(&mut self, input: G::Input, now: f64) -> Result<(), G::Refusal> {
        let was_rewound = self.timeline.next_input().is_some();
        self.step(input, now)?;
        self.recording.is_assisted |= was_rewound;
        Ok(())
    }

    /// A player's press: a step at once, or a place in the queue for the clock.
    pub fn press(
        &mut self,
        player: usize,
        input: G::Input,
        now: f64,
        settings: &Settings,
    ) -> Result<(), G::Refusal> {
        if self.obstacle.is_some() || G::is_over(self.state()) {
            return Ok(());
        }
        if std::mem::replace(&mut self.mode, Mode::Live) != Mode::Live {
            self.next_tick = Some(now);
        }
        if self.is_real_time(settings) {
            self.queue.push(player, input);
            return Ok(());
        }
        self.live_step(input, now)
    }

    /// Plays the step that the clock owes, if any. `held` is what each player is holding down.
    /// The clock waits while the game is `unattended`, under a dialog or in the background.
    pub fn tick(
        &mut self,
        ctx: &Context,
        settings: &Settings,
        unattended: bool,
        held: impl Iterator<Item = (usize, G::Input)>,
    ) {
        if unattended
            || !self.is_clocked(settings)
            || self.obstacle.is_some()
            || G::is_over(self.state())
        {
            self.next_tick = None;
            self.queue.clear();
            return;
        }
        let now = ctx.time();
        let interval =
            self.pace.idle().map_or(WATCHED_TURN, |_| 1.0 / f64::from(settings.steps_per_second));
        let wait =
            |playtest: &Self| if G::begins_round(playtest.state()) { BREATHER } else { interval };
        let mut due = self.next_tick.unwrap_or(now + wait(self));
        if now >= due {
            self.clocked_step(now, held);
            // A pause puts a tool in hand, which nobody expects after watching. Only a clock needs one.
            if self.is_paused() && !self.is_real_time(settings) {
                self.mode = Mode::Live;
            }
            // After a stall it carries on, and does not rush through steps that nobody saw.
            due = (due + wait(self)).max(now + wait(self) / 2.0);
        }
        self.next_tick = Some(due);
        ctx.request_repaint_after_secs((due - now) as f32);
    }

    fn clocked_step(&mut self, now: f64, held: impl Iterator<Item = (usize, G::Input)>) {
        if self.mode == Mode::Watching {
            self.step_on(now);
            if self.timeline.next_input().is_none() {
                self.pause();
            }
            return;
        }
        for (player, input) in held {
            if !self.queue.has_input_from(player) {
                self.queue.push(player, input);
            }
        }
        // A dead player's presses are skipped, and use up no turn.
        while self.step_from_queue(now).is_err() && !G::is_over(self.state()) {}
        if G::begins_round(self.state()) {
            self.queue.clear();
        }
    }

    fn step_from_queue(&mut self, now: f64) -> Result<(), G::Refusal> {
        self.queue.pop().or(self.pace.idle()).map_or(Ok(()), |input| self.live_step(input, now))
    }

    /// The next input on the timeline, or else an idle step. At game over there is none.
    fn step_on(&mut self, now: f64) {
        if let Some(input) = self.timeline.next_input().or(self.pace.idle()) {
            _ = self.step(input, now);
        }
    }

    pub fn seek(&mut self, step: usize, settings: &Settings) {
        self.stop_clock(settings);
        self.timeline.seek(step);
        self.transition = None;
    }

    /// Puts inputs on the timeline from the cursor on, and lets the clock play them.
    pub fn watch(&mut self, inputs: &[G::Input]) {
        self.recording.is_assisted = true;
        let from = self.timeline.cursor();
        _ = inputs.iter().try_for_each(|&input| self.timeline.play(input).map(drop));
        self.timeline.seek(from);
        self.pause();
        (self.mode, self.transition, self.difference) = (Mode::Watching, None, None);
    }

    pub fn stop_clock(&mut self, settings: &Settings) {
        if self.is_clocked(settings) {
            self.pause();
        }
    }

    pub fn return_to(&mut self, branch: usize, settings: &Settings) {
        self.stop_clock(settings);
        self.timeline.return_to(branch);
        self.recording.is_assisted = true;
        self.recording.note_step(false);
        (self.transition, self.difference) = (None, None);
    }

    /// Runs a timeline's commands, and ignores any other.
    pub fn run(&mut self, command: Command, now: f64, settings: &Settings) {
        let (cursor, skip) = (
            self.timeline.cursor(),
            if matches!(self.pace, Pace::Frames(_)) { FRAMES_TO_A_SKIP } else { 1 },
        );
        match command {
            Command::ToStart => self.seek(0, settings),
            Command::ToEnd => self.seek(usize::MAX, settings),
            Command::StepBack => self.seek(cursor.saturating_sub(skip), settings),
            Command::StepForward if skip > 1 && cursor < self.timeline.len() => {
                self.seek(cursor + skip, settings)
            }
            _ if self.obstacle.is_some() => {}
            Command::StepForward => {
                self.stop_clock(settings);
                self.step_on(now);
            }
            Command::PlayPause if self.would_pause(settings) => self.pause(),
            Command::PlayPause => {
                self.mode =
                    if self.timeline.next_input().is_some() { Mode::Watching } else { Mode::Live };
                self.next_tick = Some(now);
            }
            Command::Restart => {
                self.pause();
                self.timeline.restart();
                // They belong to a game that has its own place in the records.
                if self.recording.is_match() {
                    self.timeline.forget_branches();
                }
                self.recording.restart(self.timeline.setup().from.is_some());
                (self.mode, self.transition, self.difference) = (Mode::Live, None, None);
            }
            _ => {}
        }
    }
}
