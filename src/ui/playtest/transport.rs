//! Moving about a playtest's timeline: seeking, playing, pausing and restarting.
//!
//! The cursor is the step of the timeline that is on show. Each `now` is in seconds on the window's
//! clock. A game that is marked as assisted does not rank in the records. A *match* is a game
//! between players chosen on the console, which is stored after every move.

use super::{
    Pace,
    state::{Mode, Playtest},
};
use crate::{engine::Game, profile::Settings, ui::input::commands::Command};

/// How many of a real-time game's steps a key goes back or forward.
const FRAMES_PER_SKIP: usize = 30;

impl<G: Game> Playtest<G> {
    /// Runs a command of the timeline, and ignores any other.
    pub fn run(&mut self, command: Command, now: f64, settings: &Settings) {
        let cursor = self.timeline.cursor();
        let skip = if matches!(self.pace, Pace::Frames(_)) { FRAMES_PER_SKIP } else { 1 };
        match command {
            Command::ToStart => self.seek(0, settings),
            Command::ToEnd => self.seek(usize::MAX, settings),
            Command::StepBack => self.seek(cursor.saturating_sub(skip), settings),
            Command::StepForward if skip > 1 && cursor < self.timeline.len() => {
                self.seek(cursor + skip, settings);
            }
            // The commands below would play, which needs a level that is playable.
            _ if self.obstacle.is_some() => {}
            Command::StepForward => {
                self.stop_clock(settings);
                self.step_forward(now);
            }
            Command::PlayPause if self.would_pause(settings) => self.pause(),
            Command::PlayPause => self.resume(now),
            Command::Restart => self.restart(),
            _ => {}
        }
    }

    /// Jumps to the state after some steps, or to the end if there are fewer.
    pub fn seek(&mut self, step: usize, settings: &Settings) {
        self.stop_clock(settings);
        self.timeline.seek(step);
        self.transition = None;
        self.has_jumped = true;
    }

    /// Puts inputs on the timeline from the cursor on, up to any that is refused, and lets the
    /// clock play them. The game then counts as assisted.
    pub fn watch(&mut self, inputs: &[G::Input]) {
        self.recording.is_assisted = true;
        let start = self.timeline.cursor();
        for &input in inputs {
            if self.timeline.play(input).is_err() {
                break;
            }
        }
        self.timeline.seek(start);
        self.pause();
        self.mode = Mode::Watching;
        self.forget_last_step();
    }

    /// Pauses the game if a clock is moving it on.
    pub fn stop_clock(&mut self, settings: &Settings) {
        if self.is_clocked(settings) {
            self.pause();
        }
    }

    /// Goes back to the line of play that has this index among the timeline's branches.
    pub fn return_to_branch(&mut self, branch: usize, settings: &Settings) {
        self.stop_clock(settings);
        self.timeline.switch_to_branch(branch);
        // A match keeps to its own line, whichever is looked at.
        if !self.recording.is_match() {
            self.recording.is_assisted = true;
            // `false` says that this does not count as ending the game.
            self.recording.note_step(false);
        }
        self.forget_last_step();
    }

    /// Plays the steps that lie ahead of the cursor, or hands back to the players if there are
    /// none.
    fn resume(&mut self, now: f64) {
        self.mode = if self.timeline.next_input().is_some() { Mode::Watching } else { Mode::Live };
        self.next_tick = Some(now);
    }

    /// Begins another game with the same set-up and players.
    fn restart(&mut self) {
        self.pause();
        self.timeline.restart();
        self.match_line = self.timeline.line_number();
        // A match's branches belong to a game that has its own place in the records.
        if self.recording.is_match() {
            self.timeline.forget_branches();
        }
        // The new game is assisted if it does not begin at the level's own start.
        self.recording.restart(self.timeline.setup().start_at.is_some());
        self.mode = Mode::Live;
        self.forget_last_step();
    }
}
