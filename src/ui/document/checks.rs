//! What is found out about a level by playing it in the background: the bots' verdict, and whether
//! its pinned games hold. It also makes new pins, and gets either kind of game ready to watch.

use std::task::Poll;

use egui::Context;

use super::session::Session;
use crate::{
    analysis::{Analysis, Trial},
    engine::{
        GameResult, Job, Pins, Setup, TICKS_PER_SECOND, Timeline, Trace,
        wording::format_whole_seconds,
    },
    formats::{
        GameFiles,
        pins::{find_breaks, pinned_inputs, pins_of, record_pin},
    },
    language::Message,
    ui::{
        context::Messages,
        pending::Pending,
        pins::{PinEditor, PinnedStep, refuse_long_game},
        playtest::Playtest,
        verdict::SimulatedStep,
    },
};

/// How many steps before a moment of interest a real-time game is opened, to show what led to it.
const LEAD_IN: usize = 3 * TICKS_PER_SECOND as usize;

/// Returns the way to edit the pins of a game that keeps [`Pins`] in its levels.
pub(crate) fn pin_editor<G: GameFiles>() -> PinEditor<G::Level, Trace> {
    PinEditor {
        get: pins_of::<G>,
        set: |level, pins| {
            if let Some(field) = G::PINS {
                *(field.get_mut)(level) = pins.into();
            }
        },
    }
}

impl<G: GameFiles + Analysis> Session<G> {
    /// Keeps the checks going while the level is being edited, and adds a new pin once it is made.
    /// `wants_verdict` is the user's setting. Call it in every frame.
    pub(super) fn refresh_checks(
        &mut self,
        ctx: &Context,
        wants_verdict: bool,
        messages: &mut Messages,
    ) {
        // A pin is an edit, which must not become part of a gesture's.
        if !self.history.has_changed_draft()
            && let Some(pin) = take_if_ready(&mut self.new_pin)
        {
            pin_editor::<G>().add(pin, &mut self.history, messages);
        }
        let level = self.history.committed();
        let is_editing = self.playtest.is_none();
        if is_editing && wants_verdict && !self.history.has_changed_draft() {
            self.verdict.refresh(ctx, level);
        } else {
            self.verdict.pause();
        }
        if is_editing {
            self.pins.refresh(ctx, &self.history, pins_of::<G>(level), find_breaks::<G>);
        }
    }

    /// Returns whether there is a game to pin: the playtest so far, or in the editor a bot's win.
    pub fn can_pin(&self) -> bool {
        match &self.playtest {
            Some(playtest) => playtest.can_be_pinned(),
            None => self.verdict.first_win().is_some(),
        }
    }

    /// Starts to make a pin of the game that [`Self::can_pin`] means, or says why there can be none.
    pub(super) fn pin(&mut self, ctx: &Context, messages: &mut Messages) {
        let level = self.history.committed().clone();
        if pins_of::<G>(&level).len() >= Pins::MAX_COUNT {
            messages.warn(message!("document-pin-limit", count = Pins::MAX_COUNT));
            return;
        }
        if !self.can_pin() {
            messages.warn(message!("document-pin-nothing"));
            return;
        }
        // A refusal below, or the finished pin, replaces this.
        messages.inform(message!("document-pinning"));
        let is_real_time = self.is_real_time();
        let make = move |level: &G::Level, seed, inputs: &[G::Input], job: &Job| {
            let name = |result| pin_name(result, inputs.len(), is_real_time);
            record_pin::<G>(level, seed, inputs, name, job)
        };
        if let Some(playtest) = &self.playtest {
            let timeline = playtest.timeline();
            let Setup { seed, start_at } = timeline.setup();
            if start_at.is_some() {
                messages.warn(message!("document-pin-not-from-start"));
            } else if !refuse_long_game(timeline.cursor(), messages) {
                let inputs = timeline.inputs()[..timeline.cursor()].to_vec();
                self.new_pin =
                    Some(Pending::start(ctx, move |job| make(&level, seed, &inputs, job)));
            }
        } else if let Some((win, simulation)) = self.verdict.first_win().zip(G::SIMULATION)
            && !refuse_long_game(win.step, messages)
        {
            self.new_pin = Some(Pending::start(ctx, move |job| {
                let (setup, inputs) =
                    (simulation.repeat)(Trial::usual(win.skill), &level, win.game, job)?;
                make(&level, setup.seed, &inputs, job)
            }));
        }
    }

    /// Starts to get a simulated game ready to be watched, from just before a step.
    pub fn watch_simulated(&mut self, ctx: &Context, at: SimulatedStep) {
        let Some(simulation) = G::SIMULATION else { return };
        self.prepare_to_watch(ctx, at.step, move |level, job| {
            (simulation.repeat)(Trial::usual(at.skill), level, at.game, job)
        });
    }

    /// Starts to get a pinned game ready to be watched, from just before a step.
    pub fn watch_pin(&mut self, ctx: &Context, at: PinnedStep) {
        self.prepare_to_watch(ctx, at.step, move |level, _| {
            let pin = pins_of::<G>(level).get(at.index)?;
            let setup = Setup { seed: pin.milestones.seed, start_at: None };
            Some((setup, pinned_inputs::<G>(pin).ok()?))
        });
    }

    /// Plays a game onto a timeline in the background, and rewinds it to just before `step`. `game`
    /// gives its start and its inputs.
    fn prepare_to_watch(
        &mut self,
        ctx: &Context,
        step: usize,
        game: impl FnOnce(&G::Level, &Job) -> Option<(Setup, Vec<G::Input>)> + Send + 'static,
    ) {
        let level = self.history.committed().clone();
        let lead_in = if self.is_real_time() { LEAD_IN } else { 1 };
        self.to_watch = Some(Pending::start(ctx, move |job| {
            let (setup, inputs) = game(&level, job)?;
            let mut timeline = Timeline::new(&level, setup).ok()?;
            for input in inputs {
                if job.is_cancelled() || timeline.play(input).is_err() {
                    break;
                }
            }
            timeline.seek(step.saturating_sub(lead_in));
            Some(timeline)
        }));
    }

    /// Returns the game that was asked for once it is ready to watch, unless the user has edited
    /// the level or begun to play meanwhile.
    pub(super) fn take_game_to_watch(&mut self) -> Option<Playtest<G>> {
        let timeline = take_if_ready(&mut self.to_watch)?;
        (self.playtest.is_none() && timeline.level() == self.history.level())
            .then(|| Playtest::watching(timeline, self.pace))
    }
}

/// Takes what some work has made, once it has ended.
fn take_if_ready<T>(work: &mut Option<Pending<Option<T>>>) -> Option<T> {
    let Poll::Ready(made) = work.as_ref()?.poll() else { return None };
    *work = None;
    made.flatten()
}

/// Returns the first name of a pin, from how its game stands after its steps. It goes into the
/// level's file, so it is in English.
fn pin_name(result: GameResult, steps: usize, is_real_time: bool) -> String {
    let length = if is_real_time {
        Message::verbatim(format_whole_seconds(steps))
    } else {
        message!("document-stored-turns", count = steps)
    };
    let name = match result {
        GameResult::Undecided => message!("document-stored-pin-unfinished", length),
        GameResult::Won { .. } => message!("document-stored-pin-won", length),
        GameResult::Lost => message!("document-stored-pin-lost", length),
        GameResult::Drawn | GameResult::NoWinner => message!("document-stored-pin-drawn", length),
    };
    name.english()
}
