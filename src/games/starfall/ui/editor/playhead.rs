//! The playhead on the editor's timeline, and the preview of the game at that moment.
//!
//! The *timeline* here is the panel that shows when each *wave*, or group of enemies, is launched.
//! The *playhead* marks a moment on it. A *stage* is a run of waves that begins with a *clear sky*,
//! which means that no enemy is left.

use egui::Ui;

use crate::{
    engine::TICKS_PER_SECOND,
    games::starfall::rules::{Input, Level, State},
};

/// The steps that the timeline runs on for after the last wave's launch.
const TAIL_STEPS: u32 = 12 * TICKS_PER_SECOND;
/// The length of the shortest timeline.
const MIN_TIMELINE_STEPS: u32 = 30 * TICKS_PER_SECOND;
/// The most steps that are played through for a preview.
const MAX_PREVIEW_STEPS: u32 = 120 * TICKS_PER_SECOND;
/// The most seconds by which a running playhead advances in one frame, however slow the frame was.
const MAX_FRAME_SECONDS: f32 = 0.1;

/// Returns the length of a level's timeline, in steps.
pub(super) fn timeline_length(level: &Level) -> u32 {
    let last_launch = level.waves.last().map_or(0, |wave| wave.launch_step);
    (last_launch + TAIL_STEPS).max(MIN_TIMELINE_STEPS)
}

/// A game that has been played up to the playhead with no input.
struct Preview {
    /// The index of the wave that it began with.
    first_wave: usize,
    state: State,
}

/// A moment on the level's clock, which may be running.
#[derive(Default)]
pub(super) struct Playhead {
    /// The time in steps. It has a fraction, since a frame is not a whole number of steps.
    steps: f32,
    is_running: bool,
    /// The last preview, which is kept so that a later one need not be played from the start.
    preview: Option<Preview>,
}

impl Playhead {
    /// Returns the time, in whole steps.
    pub fn step(&self) -> u32 {
        self.steps as u32
    }

    pub fn is_running(&self) -> bool {
        self.is_running
    }

    pub fn toggle_running(&mut self) {
        self.is_running = !self.is_running;
    }

    /// Moves to a step, and stops there.
    pub fn go_to(&mut self, step: u32) {
        self.steps = step as f32;
        self.is_running = false;
    }

    /// Moves on by a frame's time, if it is running. At the end it goes back and stops.
    pub fn advance(&mut self, ui: &Ui, level: &Level) {
        if !self.is_running {
            return;
        }
        let seconds = ui.input(|input| input.stable_dt).min(MAX_FRAME_SECONDS);
        self.steps += seconds * TICKS_PER_SECOND as f32;
        if self.step() > timeline_length(level) {
            self.go_to(0);
        }
        ui.request_repaint();
    }

    /// Returns the game at the playhead, as it would be if nothing had been shot since the sky was
    /// last clear. Returns `None` before the first wave, and for a level that has errors.
    pub fn preview(&mut self, level: &Level) -> Option<&State> {
        let first_wave = first_previewed_wave(level, self.step())?;
        let steps = (self.step() - level.waves[first_wave].launch_step).min(MAX_PREVIEW_STEPS);
        let can_go_on = |kept: &Preview| {
            kept.first_wave == first_wave
                && kept.state.ticks <= steps
                && kept.state.level() == level
        };
        let mut preview = match self.preview.take().filter(can_go_on) {
            Some(kept) => kept,
            None => Preview { first_wave, state: State::preview(level, first_wave).ok()? },
        };
        while preview.state.ticks < steps {
            if preview.state.step(Input::WAIT).is_err() {
                break;
            }
        }
        Some(&self.preview.insert(preview).state)
    }
}

/// Returns the index of the wave from which to play the preview of `step`, or `None` if no wave has
/// been launched by then. It is the first wave of the stage that was launched within
/// [`MAX_PREVIEW_STEPS`], or else the latest wave.
fn first_previewed_wave(level: &Level, step: u32) -> Option<usize> {
    let latest = level.waves.iter().rposition(|wave| wave.launch_step <= step)?;
    let is_recent = |&wave: &usize| level.waves[wave].launch_step + MAX_PREVIEW_STEPS >= step;
    Some(level.stage_of(latest).find(is_recent).unwrap_or(latest))
}
