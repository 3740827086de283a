//! The step of the first ghost's cycle that every view shows, and the edits that are made there.

use egui::Context;

use super::{analysis::Analysis, command_list::ExorcismCommand};
use crate::{
    engine::{History, history::MergeKey},
    games::exorcism::rules::{Level, script::Script},
    profile::Settings,
    ui::{context::Messages, input::commands::Command},
};

const RECORDING: &str = "Record the ghost";

#[derive(Default)]
pub(super) struct Playhead {
    step: usize,
    /// While it plays, when the next step is due.
    next_tick: Option<f64>,
    /// While recording, how many actions can still be taken back.
    recorded: Option<usize>,
    /// Whether the caret has yet to follow it.
    moved: bool,
}

/// A script that an edit would give, unless that is past the limit.
pub(super) fn accepted(text: String, messages: &mut Messages) -> Option<Script> {
    Script::parse(&text.into())
        .inspect_err(|error| messages.warn(format!("The script would be {}", error.cause)))
        .ok()
}

impl Playhead {
    pub fn step(&self) -> usize {
        self.step
    }

    pub fn is_playing(&self) -> bool {
        self.next_tick.is_some()
    }

    pub fn is_recording(&self) -> bool {
        self.recorded.is_some()
    }

    pub fn go_to(&mut self, step: usize) {
        self.follow_caret(step);
        self.moved = true;
    }

    pub fn follow_caret(&mut self, step: usize) {
        (self.step, self.next_tick) = (step, None);
    }

    pub fn take_moved(&mut self) -> bool {
        std::mem::take(&mut self.moved)
    }

    /// How many of the script's actions lead to the pose shown.
    pub fn beat(&self, analysis: &Analysis) -> usize {
        analysis.trail.as_ref().map_or(0, |trail| trail.tape.locate(self.step).1)
    }

    /// The word that the step comes from. The start has none.
    pub fn word(&self, analysis: &Analysis) -> Option<usize> {
        Some(analysis.script.origins().get(self.beat(analysis).checked_sub(1)?)?.word)
    }

    pub fn advance(&mut self, ctx: &Context, analysis: &Analysis, settings: &Settings) {
        let period = analysis.trail.as_ref().map_or(1, |trail| trail.tape.period());
        self.step = self.step.min(period - 1);
        if let Some(due) = &mut self.next_tick {
            if ctx.time() >= *due {
                *due = (*due + 1.0 / f64::from(settings.steps_per_second)).max(ctx.time());
                self.step = (self.step + 1) % period;
                self.moved = !ctx.text_edit_focused();
            }
            ctx.request_repaint_after_secs((*due - ctx.time()) as f32);
        }
    }

    pub fn stop_recording(&mut self, history: &mut History<Level>) {
        if self.recorded.take().is_some() {
            history.seal();
        }
    }

    /// Makes an edited text the script, and goes to the end of one of its words.
    pub fn edit_word(
        &mut self,
        name: &str,
        text: String,
        word: Option<usize>,
        history: &mut History<Level>,
        messages: &mut Messages,
    ) {
        let Some(script) = accepted(text, messages) else { return };
        let last_action =
            word.and_then(|word| script.last_action_of(word, self.step.saturating_sub(1)));
        self.go_to(last_action.map_or(0, |action| action + 1));
        let change = |level: &mut Level| level.script = script.text().clone();
        if name == "Change count" {
            history.edit_more(MergeKey::new("count"), name, change)
        } else {
            _ = history.edit(name, change)
        }
    }

    pub fn set_count(
        &mut self,
        word: usize,
        count: usize,
        script: &Script,
        history: &mut History<Level>,
        messages: &mut Messages,
    ) {
        self.edit_word(
            "Change count",
            script.with_count(word, count.max(1)),
            Some(word),
            history,
            messages,
        );
    }

    pub fn move_word(
        &mut self,
        from: usize,
        to: usize,
        script: &Script,
        history: &mut History<Level>,
        messages: &mut Messages,
    ) {
        self.edit_word("Move word", script.with_word_moved(from, to), Some(to), history, messages);
    }

    fn record(
        &mut self,
        text: String,
        recorded: usize,
        history: &mut History<Level>,
        messages: &mut Messages,
    ) {
        if let Some(script) = accepted(text, messages) {
            self.go_to(script.len());
            self.recorded = Some(recorded);
            history.edit_more(MergeKey::new("recording"), RECORDING, |level| {
                level.script = script.text().clone()
            });
        }
    }

    /// Runs the commands of the ghost's timeline and of recording.
    pub fn run(
        &mut self,
        command: Command,
        ctx: &Context,
        analysis: &Analysis,
        history: &mut History<Level>,
        messages: &mut Messages,
    ) {
        let Some(trail) = &analysis.trail else { return };
        let (script, period) = (&analysis.script, trail.tape.period());
        match (command, self.recorded) {
            (Command::Player(_, control), Some(recorded)) if analysis.editable().is_some() => {
                self.record(
                    script.with_appended(&[control.into()]),
                    recorded + 1,
                    history,
                    messages,
                );
            }
            (Command::StepBack, Some(recorded)) => {
                if let Some(last) = script
                    .origins()
                    .last()
                    .filter(|_| recorded > 0 && analysis.editable().is_some())
                {
                    self.record(
                        script.with_count(last.word, last.nth),
                        recorded - 1,
                        history,
                        messages,
                    );
                }
            }
            (Command::ToStart, ..) => self.go_to(0),
            (Command::ToEnd, ..) => self.go_to(script.len()),
            (Command::StepBack, ..) => self.go_to((self.step + period - 1) % period),
            (Command::StepForward, ..) => self.go_to((self.step + 1) % period),
            (Command::PlayPause, ..) => self.next_tick = self.next_tick.xor(Some(ctx.time())),
            _ => {}
        }
    }

    /// Runs the commands that record or edit the script, and ignores any other.
    pub fn edit_script(
        &mut self,
        command: ExorcismCommand,
        ctx: &Context,
        analysis: &Analysis,
        history: &mut History<Level>,
        messages: &mut Messages,
    ) {
        if analysis.trail.is_none() {
            return;
        }
        let script = &analysis.script;
        let word = self.word(analysis).filter(|_| analysis.editable().is_some());
        match (command, word) {
            (ExorcismCommand::Record, _) if self.is_recording() => self.stop_recording(history),
            (ExorcismCommand::Record, _) => {
                ctx.memory_mut(egui::Memory::stop_text_input);
                history.seal();
                self.recorded = Some(0);
                self.go_to(script.len());
            }
            (ExorcismCommand::Insert(control), _) => {
                self.insert(control.into(), analysis, history, messages)
            }
            (ExorcismCommand::DeleteWord, Some(word)) => {
                let shown = Some(word.saturating_sub(1));
                self.edit_word("Delete word", script.without_word(word), shown, history, messages);
            }
            (ExorcismCommand::RaiseCount, Some(word)) => {
                let count = script.words()[word].count.saturating_add(1);
                self.set_count(word, count, script, history, messages);
            }
            (ExorcismCommand::LowerCount, Some(word)) => {
                let count = script.words()[word].count.saturating_sub(1);
                self.set_count(word, count, script, history, messages);
            }
            (ExorcismCommand::MoveWordEarlier, Some(word)) => {
                self.move_word(word, word.saturating_sub(1), script, history, messages)
            }
            (ExorcismCommand::MoveWordLater, Some(word)) => {
                let to = (word + 1).min(script.words().len() - 1);
                self.move_word(word, to, script, history, messages);
            }
            _ => {}
        }
    }

    fn insert(
        &mut self,
        action: crate::Action,
        analysis: &Analysis,
        history: &mut History<Level>,
        messages: &mut Messages,
    ) {
        let after = self.beat(analysis);
        let Some(script) = accepted(analysis.script.with_inserted(after, &[action]), messages)
        else {
            return;
        };
        // In a `repeat`, the earlier passes have each grown by one action too.
        let origins = &analysis.script.origins()[..after];
        let passes = origins
            .last()
            .map_or(1, |last| origins.iter().filter(|&origin| origin == last).count());
        self.go_to(after + passes);
        history.edit(&format!("Insert {}", action.name()), |level| {
            level.script = script.text().clone()
        });
    }
}
