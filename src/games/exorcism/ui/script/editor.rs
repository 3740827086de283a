//! The edits of the script that are made at the playhead, without typing.
//!
//! The playhead is the step of the selected ghost's walk out and back, its *cycle*, that the editor
//! shows. A word is an action with its count, such as `up 3`. It is passed as its index in
//! [`Script::words`].

use egui::{Context, Memory};

use super::playhead::Playhead;
use crate::{
    engine::{History, history::MergeKey},
    games::exorcism::{
        rules::{
            Action, Level,
            script::{Language, Script, ScriptError},
        },
        ui::level_cache::LevelCache,
    },
    language::Message,
    ui::{context::Messages, input::commands::Command},
};

/// The key that merges successive changes of a count into one undo step.
const COUNT: MergeKey = MergeKey::new("count");
/// The key that merges a recording into one undo step.
const RECORDING: MergeKey = MergeKey::new("recording");

/// Parses the text that an edit would give, or warns that it is past a limit.
pub(crate) fn parse_or_warn(text: String, messages: &mut Messages) -> Option<Script> {
    match Script::parse(&text.into()) {
        Ok(script) => Some(script),
        Err(error) => {
            warn_of_limit(&error, messages);
            None
        }
    }
}

/// Says that an edit was refused, as it would take the script past a limit.
pub(crate) fn warn_of_limit(error: &ScriptError, messages: &mut Messages) {
    messages.warn(match &error.limit {
        Some(limit) => message!("exorcism-script-would-pass-limit", limit),
        None => error.cause.clone(),
    });
}

/// A change to the word at the playhead.
#[derive(Clone, Copy)]
pub(crate) enum WordEdit {
    Delete,
    RaiseCount,
    LowerCount,
    MoveEarlier,
    MoveLater,
}

/// The parts of a tab that an edit of the script needs, borrowed together.
pub(crate) struct ScriptEditor<'a> {
    pub cache: &'a LevelCache,
    pub playhead: &'a mut Playhead,
    pub history: &'a mut History<Level>,
    pub messages: &'a mut Messages,
}

impl ScriptEditor<'_> {
    /// Changes the word at the playhead, if there is one.
    pub fn edit_word(&mut self, edit: WordEdit) {
        let Some(word) = self.playhead.word(self.cache) else { return };
        let words = self.cache.script.words();
        let count = words[word].count;
        match edit {
            WordEdit::Delete => self.delete_word(word),
            WordEdit::RaiseCount => self.set_count(word, count.saturating_add(1)),
            WordEdit::LowerCount => self.set_count(word, count.saturating_sub(1)),
            WordEdit::MoveEarlier => self.move_word(word, word.saturating_sub(1)),
            WordEdit::MoveLater => self.move_word(word, (word + 1).min(words.len() - 1)),
        }
    }

    /// Sets a word's count, which is raised to 1 if it is 0.
    pub(super) fn set_count(&mut self, word: usize, count: usize) {
        let text = self.cache.script.with_count(word, count.max(1));
        if let Some(script) = self.parse_and_go_to_word(text, word) {
            self.commit_merging(COUNT, message!("exorcism-undo-count"), &script);
        }
    }

    /// Moves the word at the index `from` to the index `to`, as one undo step.
    pub(super) fn move_word(&mut self, from: usize, to: usize) {
        let text = self.cache.script.with_word_moved(from, to);
        if let Some(script) = self.parse_and_go_to_word(text, to) {
            self.commit(message!("exorcism-undo-move-word"), &script);
        }
    }

    fn delete_word(&mut self, word: usize) {
        let text = self.cache.script.without_word(word);
        if let Some(script) = self.parse_and_go_to_word(text, word.saturating_sub(1)) {
            self.commit(message!("exorcism-undo-delete-word"), &script);
        }
    }

    /// Parses an edited text, and moves the playhead to the end of its word with the index `word`.
    /// Returns `None`, with a warning, if the text is past a limit.
    fn parse_and_go_to_word(&mut self, text: String, word: usize) -> Option<Script> {
        let script = parse_or_warn(text, self.messages)?;
        let near = self.playhead.step().saturating_sub(1);
        let last_action = script.last_action_of(word, near);
        self.playhead.go_to(last_action.map_or(0, |action| action + 1));
        Some(script)
    }

    /// Inserts an action at the playhead, and moves the playhead past it.
    pub fn insert(&mut self, action: Action) {
        if self.cache.trail.is_none() {
            return;
        }
        let actions_done = self.playhead.actions_done(self.cache);
        let text = self.cache.script.with_inserted(actions_done, &[action]);
        let Some(script) = parse_or_warn(text, self.messages) else { return };
        // In a `repeat`, the earlier passes have each grown by one action too.
        let origins = &self.cache.script.origins()[..actions_done];
        let passes = match origins.last() {
            Some(last) => origins.iter().filter(|&origin| origin == last).count(),
            None => 1,
        };
        self.playhead.go_to(actions_done + passes);
        let word = Language::for_writing_in(script.text()).name(action);
        self.commit(message!("exorcism-undo-insert", word), &script);
    }

    /// Starts or stops recording, in which player 1's keys add to the end of the script.
    pub fn toggle_recording(&mut self, ctx: &Context) {
        if self.cache.trail.is_none() {
            return;
        }
        if self.playhead.is_recording() {
            self.playhead.stop_recording(self.history);
            return;
        }
        ctx.memory_mut(Memory::stop_text_input);
        self.history.stop_merging();
        self.playhead.recorded = Some(0);
        self.playhead.go_to(self.cache.script.len());
    }

    /// Adds an action to the recording, if there is one.
    pub fn record(&mut self, action: Action) {
        if let Some(recorded) = self.playhead.recorded
            && self.cache.is_script_editable()
        {
            self.update_recording(self.cache.script.with_appended(&[action]), recorded + 1);
        }
    }

    /// Runs a playback command, such as play or step back. While recording, a step back removes the
    /// last recorded action instead.
    pub fn run_transport(&mut self, command: Command, ctx: &Context) {
        match (command, self.playhead.recorded) {
            (Command::StepBack, Some(recorded)) => self.take_back(recorded),
            _ => self.playhead.run_transport(command, ctx, self.cache),
        }
    }

    /// Removes the last recorded action, if there is one. `recorded` is the number of them.
    fn take_back(&mut self, recorded: usize) {
        if recorded > 0
            && self.cache.is_script_editable()
            && let Some(last) = self.cache.script.origins().last()
        {
            self.update_recording(self.cache.script.with_count(last.word, last.nth), recorded - 1);
        }
    }

    /// Makes `text` the script, with the playhead at its end. Its last `recorded` actions are those
    /// of the recording.
    fn update_recording(&mut self, text: String, recorded: usize) {
        let Some(script) = parse_or_warn(text, self.messages) else { return };
        self.playhead.go_to(script.len());
        self.playhead.recorded = Some(recorded);
        let name = message!("exorcism-undo-record", ghost = self.cache.selected().name());
        self.commit_merging(RECORDING, name, &script);
    }

    /// Gives the selected ghost a script, as an undo step called `name`.
    fn commit(&mut self, name: Message, script: &Script) {
        let ghost = self.cache.selected();
        self.history.edit(name, |level| level.set_script(ghost, script.text().clone()));
    }

    /// Gives the selected ghost a script. The edit joins the last undo step if that has the same
    /// `key` and ghost.
    fn commit_merging(&mut self, key: MergeKey, name: Message, script: &Script) {
        let ghost = self.cache.selected();
        self.history.edit_merging(key.of_item(ghost), name, |level| {
            level.set_script(ghost, script.text().clone());
        });
    }
}
