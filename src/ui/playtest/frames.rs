//! The clock of a real-time game: sixty steps a second, however often the window is drawn.
//!
//! Each `now` is in seconds on the window's clock.

use egui::{Context, Event};

use super::state::{Mode, Playtest};
use crate::engine::{Game, TICKS_PER_SECOND};

/// The length of one step.
const TICK_SECONDS: f64 = 1.0 / TICKS_PER_SECOND as f64;
/// The time that the players have to get ready, at the start and after a dialog.
const WARM_UP_SECONDS: f64 = 1.0;
/// The most time that is made up after a stall, so that the game does not rush through steps that
/// nobody saw.
const CATCH_UP_SECONDS: f64 = 0.25;
/// The time without a frame after which the game pauses.
const ABSENCE_SECONDS: f64 = 1.5;
/// The margin within which a frame and a step coincide, whatever the rounding.
const TOLERANCE_SECONDS: f64 = 1e-6;

impl<G: Game> Playtest<G> {
    /// Plays the steps that are due, and returns their events.
    ///
    /// `choose_input` is given the state before each live step, and whether that is the frame's
    /// last. A live step is one whose input is not replayed from the timeline. `is_blocked` stops
    /// the clock, as when a dialog has the input.
    pub fn run_frames(
        &mut self,
        ctx: &Context,
        is_blocked: bool,
        mut choose_input: impl FnMut(&G::State, bool) -> G::Input,
    ) -> Vec<G::Event> {
        self.pause_if_unattended(ctx);
        if is_blocked || self.is_paused() || !self.can_step() {
            self.next_tick = None;
            return Vec::new();
        }
        let now = ctx.time();
        let mut events = Vec::new();
        let mut due = self.next_tick.unwrap_or(now + WARM_UP_SECONDS).max(now - CATCH_UP_SECONDS);
        while due <= now + TOLERANCE_SECONDS && !G::is_over(self.state()) {
            due += TICK_SECONDS;
            let stepped = if self.mode == Mode::Watching {
                let Some(input) = self.timeline.next_input() else {
                    self.pause();
                    return events;
                };
                self.step(input, now)
            } else {
                let is_last_of_frame = due > now + TOLERANCE_SECONDS;
                let input = choose_input(self.state(), is_last_of_frame);
                self.live_step(input, now)
            };
            if stepped.is_ok()
                && let Some(transition) = &mut self.transition
            {
                events.append(&mut transition.events);
            }
        }
        self.next_tick = Some(due);
        ctx.request_repaint();
        events
    }

    /// Pauses a game that is not over if the window has lost the focus or has been out of sight.
    fn pause_if_unattended(&mut self, ctx: &Context) {
        // A window that is minimised is not drawn, so that is only seen afterwards.
        let was_away = self.next_tick.is_some_and(|due| ctx.time() - due > ABSENCE_SECONDS);
        let has_focus = ctx
            .input(|input| input.focused && !input.events.contains(&Event::WindowFocused(false)));
        if (was_away || !has_focus) && !G::is_over(self.state()) {
            self.pause();
        }
    }

    /// Gives the player the controls, after a pause, a replay or a bot.
    pub fn take_over(&mut self, now: f64) {
        self.recording.is_demonstration = false;
        if self.is_paused() {
            self.next_tick = Some(now);
        }
        self.mode = Mode::Live;
    }

    /// Returns whether the players are being given time to get ready.
    pub fn is_warming_up(&self, now: f64) -> bool {
        self.next_tick.is_some_and(|due| due > now + 2.0 * TICK_SECONDS)
    }

    /// Returns the share of a step's time that is left until the next is due, from 0 to 1. It is 0
    /// while the clock is stopped, or while the players are given time to get ready.
    ///
    /// Drawing things that far back towards their previous places makes them move evenly at any
    /// frame rate.
    pub fn lag(&self, now: f64) -> f32 {
        match self.next_tick {
            Some(due) if !self.is_warming_up(now) => {
                ((due - now) / TICK_SECONDS).clamp(0.0, 1.0) as f32
            }
            _ => 0.0,
        }
    }
}
