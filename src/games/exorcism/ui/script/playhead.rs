//! The playhead: the step of the selected ghost's cycle that the canvas, the script's text and the
//! timeline all show.
//!
//! The cycle is the ghost's walk out and back, with its rests. A word is an action with its count,
//! such as `up 3`.

use egui::Context;

use crate::{
    engine::History,
    games::exorcism::{
        rules::{GhostId, Level},
        ui::level_cache::LevelCache,
    },
    profile::Settings,
    ui::input::commands::Command,
};

/// The step of the selected ghost's cycle that is shown. It can also be *playing*, when it advances
/// by itself, or *recording*, when the user's keys add actions to the end of the script.
#[derive(Default)]
pub(crate) struct Playhead {
    /// The ghost whose cycle it was last in.
    ghost: GhostId,
    /// The step of the cycle, from 0 at the ghost's start.
    step: usize,
    /// The time at which the next step is due, in seconds, or `None` unless it is playing.
    next_step_due: Option<f64>,
    /// How many recorded actions can still be taken back, or `None` unless it is recording.
    pub(super) recorded: Option<usize>,
    /// Whether it has moved since the text's caret last followed it.
    has_moved: bool,
}

impl Playhead {
    pub fn step(&self) -> usize {
        self.step
    }

    pub fn is_playing(&self) -> bool {
        self.next_step_due.is_some()
    }

    pub fn is_recording(&self) -> bool {
        self.recorded.is_some()
    }

    /// Stops playing and goes to a step. The text's caret follows.
    pub fn go_to(&mut self, step: usize) {
        self.follow_caret(step);
        self.has_moved = true;
    }

    /// Stops playing and goes to a step, leaving the caret where it is.
    pub(super) fn follow_caret(&mut self, step: usize) {
        self.step = step;
        self.next_step_due = None;
    }

    /// Returns true once after each move that the caret should follow.
    pub(super) fn take_moved(&mut self) -> bool {
        std::mem::take(&mut self.has_moved)
    }

    /// Returns how many of the script's actions lead to the pose that is shown.
    pub fn actions_done(&self, cache: &LevelCache) -> usize {
        cache.trail.as_ref().map_or(0, |trail| trail.tape.locate(self.step).index)
    }

    /// Returns the index of the word that the step comes from.
    ///
    /// There is none at the start, or while the script is not editable.
    pub fn word(&self, cache: &LevelCache) -> Option<usize> {
        if !cache.is_script_editable() {
            return None;
        }
        let last_action = self.actions_done(cache).checked_sub(1)?;
        Some(cache.script.origins().get(last_action)?.word)
    }

    /// Switches to the selected ghost if that has changed, keeping the step. Any recording ends.
    pub fn follow_selection(&mut self, cache: &LevelCache) {
        if self.ghost != cache.selected() {
            self.ghost = cache.selected();
            self.recorded = None;
            self.has_moved = true;
        }
    }

    /// Keeps the playhead inside the cycle, and while it plays moves it on when a step is due.
    pub fn advance(&mut self, ctx: &Context, cache: &LevelCache, settings: &Settings) {
        self.follow_selection(cache);
        let period = cache.trail.as_ref().map_or(1, |trail| trail.tape.period());
        self.step = self.step.min(period - 1);
        let Some(due) = &mut self.next_step_due else { return };
        if ctx.time() >= *due {
            let interval = 1.0 / f64::from(settings.steps_per_second);
            *due = (*due + interval).max(ctx.time());
            self.step = (self.step + 1) % period;
            self.has_moved = !ctx.text_edit_focused();
        }
        ctx.request_repaint_after_secs((*due - ctx.time()) as f32);
    }

    /// Runs a command that steps through the cycle or plays it, and ignores any other.
    pub(super) fn run_transport(&mut self, command: Command, ctx: &Context, cache: &LevelCache) {
        let Some(trail) = &cache.trail else { return };
        let period = trail.tape.period();
        match command {
            Command::ToStart => self.go_to(0),
            Command::ToEnd => self.go_to(cache.script.len()),
            Command::StepBack => self.go_to((self.step + period - 1) % period),
            Command::StepForward => self.go_to((self.step + 1) % period),
            Command::PlayPause if self.is_playing() => self.next_step_due = None,
            Command::PlayPause => self.next_step_due = Some(ctx.time()),
            _ => {}
        }
    }

    /// Ends the recording, if there is one, and its undo step.
    pub fn stop_recording(&mut self, history: &mut History<Level>) {
        if self.recorded.take().is_some() {
            history.stop_merging();
        }
    }
}
