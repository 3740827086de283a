//! Loading players' attempts for the active tab, and putting one on a timeline.
//!
//! A [`Load`] is background work with a function that the window calls at its end. That function
//! gets `None` if the work was cancelled. A *batch* is the files that are read together.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use egui::Context;

use super::{opening::label_of_opening, state::App};
use crate::{
    app::{
        attempts::{Batch, Strangers},
        library,
        loader::Load,
        pack_tab::PackTab,
    },
    engine::Job,
    formats::{FormatError, attempts::Attempts, file_text::with_name},
    language::Message,
    profile::{
        LevelSource,
        attempts::{CheckedAttempt, KnownLevel, PlayedVersion},
    },
    storage::{self, FileError, REPLAY_EXTENSION},
    ui::{context::Page, document::Tab},
};

/// The most refused files that an alert names.
const MAX_NAMED_FILES: usize = 50;

/// A task, for any thread, that returns the identities of the levels to match attempts against.
type LevelSearch = Box<dyn FnOnce(&Job) -> Vec<KnownLevel> + Send>;

/// A new tab whose playtest is an attempt. The variant says which version of the level it has.
enum Watched {
    /// A copy of the level that is being edited.
    OwnLevel(Box<dyn Tab>),
    /// The level as it was when the attempt was made.
    EarlierVersion(Box<dyn Tab>),
}

/// Returns whether a path names a file that may hold attempts on a level.
pub(super) fn may_hold_attempts(path: &Path) -> bool {
    [Attempts::EXTENSION, REPLAY_EXTENSION].iter().any(|it| storage::has_extension(path, it))
}

impl App {
    /// Loads files of attempts and replays for the level or the pack on show. A replay of another
    /// level opens in its own tab.
    pub(super) fn load_attempts(&mut self, paths: Vec<PathBuf>) {
        let strangers = if self.shows_tabs() { Strangers::Refused } else { Strangers::Loaded };
        self.loader.push(Self::loading_attempts(paths, strangers));
    }

    /// Returns the load that reads attempts, for whichever tab is on show when its turn comes.
    /// `strangers` says what becomes of a file whose attempts are all on other levels.
    pub(super) fn loading_attempts(paths: Vec<PathBuf>, strangers: Strangers) -> Load<Self> {
        let label = match &paths[..] {
            [only] => label_of_opening(&LevelSource::File(only.clone())),
            several => message!("window-opening-files", count = several.len()),
        };
        let next_label = label.clone();
        let begin = move |app: &mut Self, turn: Option<()>, _: &Context| {
            if turn.is_none() {
                return;
            }
            let search = app.levels_on_show();
            let loaded = Arc::clone(&app.context.workspace.attempts);
            let work = move |job: &Job| Batch::read(paths, &search(job), strangers, &loaded, job);
            app.loader.push_next(Load::new(next_label, work, |app: &mut Self, batch, _| {
                if let Some(batch) = batch {
                    app.take_batch(batch);
                }
            }));
        };
        Load::new(label, |_| {}, begin)
    }

    /// Forgets all the attempts that are loaded.
    pub(super) fn clear_attempts(&mut self) {
        let workspace = &mut self.context.workspace;
        workspace.attempts = Arc::default();
        if workspace.page == Page::Attempts {
            workspace.page = Page::Main;
        }
    }

    /// Puts an attempt on the active tab's timeline, if it plays there as it did. Otherwise it is
    /// watched in another tab, on the level as it was.
    pub(super) fn watch_attempt(&mut self, attempt: Arc<CheckedAttempt>) {
        let id = self.tab().id();
        let copy_level = self.tab().copier();
        let work = move |job: &Job| -> Result<Watched, FormatError> {
            let mut copy = copy_level()?;
            if copy.level_key() == attempt.level.known.key
                && copy.load_attempt(&attempt.record, job).is_ok()
            {
                return Ok(Watched::OwnLevel(copy));
            }
            let PlayedVersion { known, file, .. } = &*attempt.level;
            let name =
                tr!("window-attempt-earlier-version", name = Message::of_level_words(&*known.name));
            let renamed = with_name(&file.text, &name);
            let mut earlier = library::open_text(renamed.as_deref().unwrap_or(&file.text))?;
            earlier.load_attempt(&attempt.record, job)?;
            Ok(Watched::EarlierVersion(earlier))
        };
        let finish = move |app: &mut Self, opened, ctx: &Context| match opened {
            Some(Ok(Watched::OwnLevel(tab))) => {
                app.show_playtest_of(tab, app.find_tab(|it| it.id() == id), ctx);
            }
            Some(Ok(Watched::EarlierVersion(tab))) => app.show_earlier_version(tab, ctx),
            Some(Err::<_, FormatError>(error)) => {
                app.context.messages.alert(phrase!("window-attempt-not-opened"), error);
            }
            None => {}
        };
        self.loader.push(Load::new(phrase!("window-attempt-opening"), work, finish));
    }

    /// Returns whether the active tab is on show, and is not behind the console or a pack in play.
    fn shows_tabs(&self) -> bool {
        self.console.is_none() && self.pack.is_none()
    }

    /// Returns the search for the level on show, or for the levels of the pack on show.
    fn levels_on_show(&self) -> LevelSearch {
        let tab = self.tab();
        if !self.shows_tabs() {
            return Box::new(|_| Vec::new());
        }
        if let Some(pack) = PackTab::of(tab) {
            return Box::new(pack.level_search());
        }
        let level = KnownLevel::new(tab.info().id, tab.level_key(), tab.level_name());
        Box::new(move |_| vec![level])
    }

    /// Shows the attempts that have been read, and says what became of the other files.
    fn take_batch(&mut self, batch: Batch) {
        let Batch { library, attempts, other_levels, other_replays, refusals } = batch;
        if attempts > 0 {
            let workspace = &mut self.context.workspace;
            let new = library.len().saturating_sub(workspace.attempts.len());
            workspace.attempts = Arc::new(library);
            workspace.page = Page::Attempts;
            let notice =
                notice_of_loading(new, attempts.saturating_sub(new), workspace.attempts.len());
            self.context.messages.inform(notice);
        }
        self.show_played_level(&other_levels);
        for path in other_replays {
            self.open_or_ask(&LevelSource::File(path));
        }
        if !refusals.is_empty() {
            let title = message!("window-attempts-refused", count = refusals.len());
            self.context.messages.alert(title, list_refusals(&refusals));
        }
    }

    /// Shows one of the levels that attempts were made on. That is an open tab with the game and
    /// the name of any of them, or else a new tab with the first as it was played.
    fn show_played_level(&mut self, levels: &[Arc<PlayedVersion>]) {
        let Some(first) = levels.first().cloned() else { return };
        let is_played = |tab: &dyn Tab| {
            let is_tabs =
                |it: &KnownLevel| it.game == tab.info().id && it.name == tab.level_name().trim();
            !tab.is_pack() && levels.iter().any(|level| is_tabs(&level.known))
        };
        if let Some(index) = self.find_tab(is_played) {
            return self.activate(index);
        }
        let notice = message!("window-attempts-as-played", count = levels.len());
        let finish = move |app: &mut Self, opened, _: &Context| match opened {
            Some(Ok(tab)) => {
                app.show_opened(tab);
                app.context.messages.inform(notice);
            }
            Some(Err::<_, FormatError>(error)) => {
                app.context.messages.alert(phrase!("window-level-not-opened"), error);
            }
            None => {}
        };
        let work = move |_: &Job| library::open_text(&first.file.text);
        self.loader.push_next(Load::new(phrase!("window-opening-level"), work, finish));
    }

    /// Shows an attempt on an earlier version of a level, which the new `tab` holds. If that
    /// version is open already, the attempt moves to the open tab.
    fn show_earlier_version(&mut self, tab: Box<dyn Tab>, ctx: &Context) {
        let is_same = |open: &dyn Tab| {
            open.level_name() == tab.level_name()
                && !open.is_pack()
                && open.level_text() == tab.level_text()
        };
        let index = self.find_tab(is_same);
        self.show_playtest_of(tab, index, ctx);
        self.context.messages.inform(message!("window-attempts-earlier-level"));
    }

    /// Moves a new tab's playtest to the tab at an index and shows that, or else adds the new tab.
    fn show_playtest_of(&mut self, mut tab: Box<dyn Tab>, index: Option<usize>, ctx: &Context) {
        let Some(index) = index else { return self.add_tab(tab) };
        self.activate(index);
        self.tabs[index].take_playtest(&mut *tab, ctx, &mut self.context);
        self.context.workspace.page = Page::Attempts;
    }
}

/// Returns the notice that some attempts are `new`, and that `repeats` were loaded already. There
/// are now `total` in all.
fn notice_of_loading(new: usize, repeats: usize, total: usize) -> Message {
    let loaded = match repeats {
        0 => message!("window-attempts-loaded", count = new),
        _ => message!("window-attempts-loaded-with-repeats", count = new, repeats),
    };
    if new < total { message!("window-attempts-in-all", loaded, total) } else { loaded }
}

/// Returns each refused file with the cause. It goes by its name, or by its path if another has
/// that name, as all the files from one page do.
fn list_refusals(refusals: &[FileError]) -> Message {
    let by_name = |FileError { path, error }: &FileError| {
        let namesakes = refusals.iter().filter(|other| other.path.file_name() == path.file_name());
        let name = path.file_name().filter(|_| namesakes.count() == 1);
        Message::of(FileError::new(name.map_or(path, Path::new), error.clone()))
    };
    let mut lines: Vec<Message> = refusals.iter().take(MAX_NAMED_FILES).map(by_name).collect();
    if refusals.len() > MAX_NAMED_FILES {
        lines.push(message!(
            "window-attempts-more-refused",
            count = refusals.len() - MAX_NAMED_FILES
        ));
    }
    Message::joined(lines, "\n\n")
}
