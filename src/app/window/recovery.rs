//! Offering and restoring the unsaved work that a crash left behind.
//!
//! A *copy* is a recovery file with one tab's unsaved level. *Orphans* are the copies that earlier
//! runs left.

use std::mem;

use super::{naming::stored_tab_name, state::App};
use crate::{
    app::{
        dialogs::{Dialog, Question},
        library,
        loader::Load,
    },
    engine::Job,
    formats::import::Choices,
    games::file_table,
    language::Message,
    profile::LevelSource,
    storage::recovery::{Orphans, RecoveryCopy},
    ui::document::Tab,
};

/// A copy that has been read, and is ready to be shown.
struct OpenedCopy {
    /// A tab with the copy's level, or `None` if that does not open.
    unsaved: Option<Box<dyn Tab>>,
    /// A tab with what the copy's file holds, or `None` if it has no file that opens.
    saved: Option<Box<dyn Tab>>,
}

impl OpenedCopy {
    /// Opens a copy and its file, as one part of a job.
    fn of(copy: &RecoveryCopy, job: &Job) -> Self {
        let file = copy.file.clone().map(LevelSource::File);
        let saved = file.and_then(|file| library::open(&file, &Choices::default(), job).ok());
        let unsaved = library::open_text(&copy.level).ok();
        job.advance();
        Self { unsaved, saved }
    }
}

impl App {
    /// Looks for the copies that earlier runs left, once the first files are open, and offers those
    /// that open. If that is cancelled, they are left for the next start.
    pub(super) fn find_orphans_when_idle(&mut self) {
        let Some(home) = self.unsearched_home.take_if(|_| !self.loader.is_busy()) else { return };
        let check = |copy: &RecoveryCopy| library::open_text(&copy.level).map(drop);
        let work = move |_: &Job| Orphans::find(&home, file_table(), check);
        self.loader.push(Load::new(
            phrase!("window-recover-looking"),
            work,
            |app: &mut Self, found, _| {
                app.orphans = found.unwrap_or_default();
                app.offer_recovery();
            },
        ));
    }

    /// Asks whether to recover what earlier runs left unsaved.
    fn offer_recovery(&mut self) {
        self.warn_of_unusable_copies();
        let names: Vec<Message> =
            self.orphans.found.iter().map(|(_, copy)| describe(copy)).collect();
        if names.is_empty() {
            self.postpone_recovery();
        } else {
            self.queued_dialogs.push_front(Dialog::Question(Question::Recover { names }));
        }
    }

    /// Adds the notices about copies that cannot be recovered to whatever notice is on show.
    fn warn_of_unusable_copies(&mut self) {
        let mut sentences: Vec<_> = self.orphans.notices.drain(..).collect();
        if sentences.is_empty() {
            return;
        }
        let messages = &mut self.context.messages;
        if let Some(earlier) = messages.notice.take() {
            sentences.insert(0, earlier.text);
        }
        messages.warn(Message::joined(sentences, ". "));
    }

    /// Leaves the copies for the next start, or for another instance of the program.
    pub(super) fn postpone_recovery(&mut self) {
        self.orphans = Orphans::default();
    }

    /// Deletes the copies that were offered.
    pub(super) fn discard_recovery(&mut self) {
        mem::take(&mut self.orphans).discard();
    }

    /// Opens every copy that was offered in a tab. If that is cancelled, they are left for the next
    /// start.
    pub(super) fn recover(&mut self) {
        let orphans = mem::take(&mut self.orphans);
        let work = move |job: &Job| {
            job.add_parts(orphans.found.len());
            let wanted = orphans.found.iter().take_while(|_| !job.is_cancelled());
            let opened: Vec<_> = wanted.map(|(_, copy)| OpenedCopy::of(copy, job)).collect();
            (orphans, opened)
        };
        self.loader.push_next(Load::new(
            phrase!("window-recovering"),
            work,
            |app: &mut Self, read, _| match read {
                Some((orphans, opened)) => app.restore_all(orphans, opened),
                None => app.context.messages.inform(message!("window-recover-postponed")),
            },
        ));
    }

    /// Shows the orphans, each of which has been `opened`, and has this run's copies replace them.
    fn restore_all(&mut self, orphans: Orphans, opened: Vec<OpenedCopy>) {
        for ((_, copy), opened) in orphans.found.iter().zip(opened) {
            self.restore(copy, opened);
        }
        self.update_recovery_copies();
        if let Some(autosave) = &self.autosave {
            autosave.adopt(orphans);
        }
    }

    /// Brings this run's copies up to date. Call it after every frame's edits.
    pub(super) fn update_recovery_copies(&mut self) {
        let Some(autosave) = &mut self.autosave else { return };
        // Whatever is still unsaved when the user quits has been given up.
        let tabs: &mut [_] = if self.may_quit { &mut [] } else { &mut self.tabs };
        // An empty list of tabs removes every copy.
        autosave.update(tabs);
        if let Some(error) = autosave.take_error() {
            self.context.messages.alert(phrase!("window-recover-failing"), error);
        }
    }

    /// Opens a copy as an edit of its file, so that Undo shows what is saved. Nothing is written to
    /// that file.
    ///
    /// The copy gets a new tab if it has no file, if the file cannot be opened or cannot take it,
    /// or if the file's tab has changes of its own.
    fn restore(&mut self, copy: &RecoveryCopy, opened: OpenedCopy) {
        let Some(mut unsaved) = opened.unsaved else { return };
        let file = copy.file.clone().map(LevelSource::File);
        let source = file.filter(|source| !self.is_open_and_modified(source));
        let is_open = source.as_ref().is_some_and(|source| self.show_file(source, opened.saved));
        let is_restored =
            is_open && self.tab_mut().replace_level(&mut *unsaved, message!("window-undo-recover"));
        if !is_restored {
            unsaved.mark_unsaved();
            // No two tabs may have the same file.
            unsaved.provenance_mut().source = if is_open { None } else { source };
            self.add_tab(unsaved);
            self.close_untouched_first_tab();
        }
        // With the copy's fingerprint, the watcher notices a file that has changed since the copy
        // was made, and the user is asked which to keep.
        let tab = self.tab_mut();
        if tab.is_modified() {
            tab.provenance_mut().fingerprint = copy.fingerprint;
        }
    }

    /// Shows the tab that a file is open in, or else the one that it has been `opened` as. Returns
    /// false if there is neither.
    fn show_file(&mut self, source: &LevelSource, opened: Option<Box<dyn Tab>>) -> bool {
        match (self.tab_of(source), opened) {
            (Some(index), _) => self.activate(index),
            (None, Some(tab)) => self.show_opened(tab),
            (None, None) => return false,
        }
        true
    }

    fn is_open_and_modified(&self, source: &LevelSource) -> bool {
        self.tab_of(source).is_some_and(|index| self.tabs[index].is_modified())
    }
}

/// Returns the line by which the question about recovery lists a copy.
fn describe(copy: &RecoveryCopy) -> Message {
    match &copy.file {
        Some(file) => Message::verbatim(file.display().to_string()),
        None => message!("window-recover-no-file", name = stored_tab_name(&copy.name)),
    }
}
