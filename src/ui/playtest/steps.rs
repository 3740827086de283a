//! Playing a game that goes a turn or a step at a time, by the keys or by a slow clock.
//!
//! The slow clock plays a replay, or steps a live game at the rate in the settings. Each `now` is
//! in seconds on the window's clock, and players count from 0.

use egui::Context;

use super::state::{Mode, Playtest};
use crate::{engine::Game, profile::Settings};

/// The time that the clock gives the players to look at a new round, which is a part of a game
/// whose start [`Game::begins_round`] reports.
const NEW_ROUND_SECONDS: f64 = 1.4;
/// The time for each move, when a game that is played in turns is watched.
const WATCHED_TURN_SECONDS: f64 = 0.9;

impl<G: Game> Playtest<G> {
    /// Plays a player's press at once, or queues it for the clock. It ends a pause or a replay.
    pub fn press(
        &mut self,
        player: usize,
        input: G::Input,
        now: f64,
        settings: &Settings,
    ) -> Result<(), G::Refusal> {
        if !self.can_step() {
            return Ok(());
        }
        if self.mode != Mode::Live {
            self.mode = Mode::Live;
            self.next_tick = Some(now);
        }
        if self.is_real_time(settings) {
            self.queue.push(player, input);
            return Ok(());
        }
        self.live_step(input, now)
    }

    /// Plays the slow clock's next step if it is due. `held` is each input that is being held down,
    /// with its player.
    ///
    /// `is_unattended` stops the clock, as when a dialog is open or the window is in the
    /// background.
    pub fn tick(
        &mut self,
        ctx: &Context,
        settings: &Settings,
        is_unattended: bool,
        held: impl Iterator<Item = (usize, G::Input)>,
    ) {
        if is_unattended || !self.is_clocked(settings) || !self.can_step() {
            self.next_tick = None;
            self.queue.clear();
            return;
        }
        let now = ctx.time();
        let mut due = self.next_tick.unwrap_or(now + self.seconds_to_next_step(settings));
        if now >= due {
            if self.mode == Mode::Watching {
                self.watched_step(now, settings);
            } else {
                self.queued_step(now, held);
            }
            // After a stall it carries on, and does not rush through steps that nobody saw.
            let wait = self.seconds_to_next_step(settings);
            due = (due + wait).max(now + wait / 2.0);
        }
        self.next_tick = Some(due);
        ctx.request_repaint_after_secs((due - now) as f32);
    }

    /// Returns how long the slow clock waits before its next step.
    fn seconds_to_next_step(&self, settings: &Settings) -> f64 {
        if G::begins_round(self.state()) {
            NEW_ROUND_SECONDS
        } else if self.pace.idle_input().is_some() {
            1.0 / f64::from(settings.steps_per_second)
        } else {
            WATCHED_TURN_SECONDS
        }
    }

    /// Plays the timeline's next input, and stops watching after its last.
    fn watched_step(&mut self, now: f64, settings: &Settings) {
        self.step_forward(now);
        if self.timeline.next_input().is_some() {
            return;
        }
        self.pause();
        // A paused game can be edited by a click, which nobody expects after watching. So only a
        // game that a clock would move on stays paused.
        if !self.is_real_time(settings) {
            self.mode = Mode::Live;
        }
    }

    /// Plays the next press that is waiting, or else a key that is held, or else an idle input.
    fn queued_step(&mut self, now: f64, held: impl Iterator<Item = (usize, G::Input)>) {
        for (player, input) in held {
            if !self.queue.has_input_from(player) {
                self.queue.push(player, input);
            }
        }
        // A press that is refused, such as a dead player's, is skipped and uses up no turn.
        while let Some(input) = self.queue.pop().or(self.pace.idle_input()) {
            if self.live_step(input, now).is_ok() || G::is_over(self.state()) {
                break;
            }
        }
        if G::begins_round(self.state()) {
            self.queue.clear();
        }
    }
}
