//! The [`Tab`] trait: all that the window asks of a tab, whatever its game.
//!
//! A tab's *provenance* is where its level came from. An item that returns *work* returns a
//! closure, which the caller runs in the background.

use std::{
    any::Any,
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

use egui::{Context, Ui};

use super::{Finish, Moment, NewAttempt, Status, Terms, session::Provenance};
use crate::{
    engine::{GameResult, Job, Problem},
    formats::{FormatError, attempts::Attempt, export::Export},
    language::Message,
    profile::{
        progress::LevelId,
        records::{LevelKey, Seat},
    },
    ui::{
        context::AppContext,
        game_info::GameInfo,
        input::commands::{Command, ExportTarget},
        records::{RecordsQueue, Reply},
        shapes::Thumbnail,
    },
};

/// Work that makes a file's content, and perhaps a notice about it, on any thread.
pub(crate) type ExportWork =
    Box<dyn FnOnce(&Job) -> Result<(Export, Option<Message>), FormatError> + Send>;

/// Work that draws how a stored game ended, on any thread.
pub(crate) type PictureWork = Box<dyn FnOnce(&Job) -> Result<Thumbnail, FormatError> + Send>;

/// Work that writes the level as it was at some moment, on any thread.
pub(crate) type LevelSnapshot = Box<dyn FnOnce() -> String + Send>;

/// A function that makes a new tab of some level, on any thread.
pub(crate) type TabMaker = Arc<dyn Fn() -> Result<Box<dyn Tab>, FormatError> + Send + Sync>;

/// Returns a number that no tab in this run has had.
pub(crate) fn next_tab_id() -> u64 {
    static NEXT_ID: AtomicU64 = AtomicU64::new(0);
    NEXT_ID.fetch_add(1, Ordering::Relaxed)
}

/// A document with its game's type erased, so that tabs can hold any game, or else a pack. It can
/// be made on any thread.
///
/// Every method of a trait object is compiled in, so a web page leaves out the large ones that it
/// never calls.
pub(crate) trait Tab: Any + Send {
    /// Returns a number that no other tab in this run has.
    fn id(&self) -> u64;

    /// Returns whether it holds a pack, and not one level.
    fn is_pack(&self) -> bool {
        false
    }

    /// Returns the description of its game, with the controls that its level has.
    fn info(&self) -> &'static GameInfo;

    /// Returns the name that the level gives itself.
    fn level_name(&self) -> &str;

    /// Returns the author's notes on the level.
    fn level_notes(&self) -> &str;

    /// Returns the key by which the records know the level.
    fn level_key(&self) -> LevelKey;

    /// Returns the key of the table in the records that the game on show belongs to. It is the
    /// level's, unless the player has chosen a variant of that.
    fn table_key(&self) -> LevelKey {
        self.level_key()
    }

    /// Returns the first reason why the level cannot be played, if there is one.
    fn first_error(&self) -> Option<Problem>;

    /// Returns a thumbnail and a one-line caption of the level. If a game in turns is being played
    /// on it, they show that game's last position.
    fn preview(&self, ctx: &Context) -> (Thumbnail, String);

    /// Returns where the level came from.
    fn provenance(&self) -> &Provenance;

    /// Returns where the level came from, to be changed.
    fn provenance_mut(&mut self) -> &mut Provenance;

    /// Returns the file that the level is saved to, if it has one.
    fn path(&self) -> Option<&Path> {
        self.provenance().path()
    }

    /// Returns whether the level has edits that are not saved.
    fn is_modified(&self) -> bool;

    /// Returns whether the level is modified, or is in the middle of a gesture that changes it.
    fn has_unsaved_work(&self) -> bool;

    /// Returns whether nothing has been done in the tab, so that closing it loses not even a redo
    /// or a game to resume.
    fn is_untouched(&self) -> bool;

    /// Records that the level has been saved.
    fn mark_saved(&mut self);

    /// Records that no file holds the level.
    fn mark_unsaved(&mut self);

    /// Returns the text of the level's file, without any gesture that is under way.
    fn level_text(&self) -> String;

    /// Returns the text to save at a path. It depends on the path only if the tab names other
    /// files.
    fn text_for_file(&self, _path: &Path) -> String {
        self.level_text()
    }

    /// Returns the text of the playtest's replay, if there is a playtest.
    fn replay_text(&self) -> Option<String>;

    /// Returns the playtest up to the step on show as the text of a replay, if there is a playtest.
    fn replay_so_far(&self) -> Option<String> {
        None
    }

    /// Returns the state on show as the JSON that the `run` command prints, if there is a playtest.
    fn state_json(&self) -> Option<String> {
        None
    }

    /// Returns the work that writes the level as it is shown, if it has changed since the last call
    /// or `forced` is set.
    fn snapshot(&mut self, forced: bool) -> Option<LevelSnapshot>;

    /// Returns a function that opens the level, as it is now, in a new tab that has no file.
    fn copier(&self) -> TabMaker;

    /// Returns whether another tab has the same level, and the same game on it or none.
    fn has_same_content(&self, other: &dyn Tab) -> bool;

    /// Replaces the level with another tab's, as one undo step. Returns false, and changes nothing,
    /// if that tab is of another game.
    fn replace_level(&mut self, other: &mut dyn Tab, step_name: Message) -> bool;

    /// Returns an unsaved tab with a copy of the level, whose name ends in "copy". It has no file,
    /// no undo steps and no playtest.
    fn duplicate(&self) -> Box<dyn Tab>;

    /// Returns the work that makes an export.
    #[cfg(not(target_arch = "wasm32"))]
    fn export(&self, target: ExportTarget) -> ExportWork;

    /// Returns whether there is a playtest.
    fn is_playing(&self) -> bool;

    /// Returns whether the playtest has begun and not ended, and could not be continued from the
    /// records.
    #[cfg(not(target_arch = "wasm32"))]
    fn has_unfinished_game(&self) -> bool {
        false
    }

    /// Returns the number that the playtest has in the records, if it was opened to be watched.
    #[cfg(not(target_arch = "wasm32"))]
    fn watched_game(&self) -> Option<i64> {
        None
    }

    /// Sends the playtest to the records, if it has changed since it was last shown.
    #[cfg(not(target_arch = "wasm32"))]
    fn store_game(&mut self, _app: &AppContext) {}

    /// Returns the identity under which a player's progress keeps the level.
    fn level_id(&self) -> LevelId {
        let unread = LevelId::unread(self.info().id, self.provenance().file(), self.level_name());
        LevelId { key: Some(self.level_key()), ..unread }
    }

    /// Returns what a pack needs to know of the level: whether it must be won, its par, and the
    /// level that follows it.
    fn terms(&self) -> Terms {
        Terms::default()
    }

    /// Returns how the playtest has ended, if it has.
    fn result(&self) -> Option<GameResult> {
        None
    }

    /// Returns, once, the game that a person has just played to its end.
    fn take_finish(&mut self) -> Option<Finish> {
        None
    }

    /// Returns the attempt that ends at a moment of play, if one does. It must be told of every
    /// moment from the start of the game.
    fn take_attempt(&mut self, _: Moment, _: &Context, _: &AppContext) -> Option<NewAttempt> {
        None
    }

    /// Returns what has been played since the last attempt was taken, as an unfinished one.
    fn attempt_under_way(&self) -> Option<NewAttempt> {
        None
    }

    /// Plays an attempt through on the level as the job's work, and makes it the playtest, ready to
    /// watch. It fails unless the attempt plays there as it was recorded.
    fn load_attempt(&mut self, _: &Attempt, _: &Job) -> Result<(), FormatError> {
        Err(FormatError::new(message!("document-attempt-needs-level")))
    }

    /// Replaces any playtest with that of another tab, which must have the same level.
    fn take_playtest(&mut self, _other: &mut dyn Tab, _: &Context, _: &mut AppContext) {}

    /// Returns whether its game's levels can name the one that follows.
    fn has_chains(&self) -> bool {
        false
    }

    /// Gives a playtest that has yet to begin what a [`Finish`] carried out of the level before.
    fn carry_in(&mut self, _carried: &str) {}

    /// Returns whether a command is part of playing, and so neither edits nor gives anything away.
    fn is_for_players(&self, _command: Command) -> bool {
        false
    }

    /// Returns the command for a hint, if its game lists one among its controls.
    fn hint_command(&self) -> Option<Command> {
        None
    }

    /// Starts a match, which is a game that is stored after every move. `seats` has the player on
    /// each side. The tab should be new, and have no file.
    fn begin_match(&mut self, seats: Vec<Seat>, app: &mut AppContext);

    /// Asks for a new tab with the game of the same kind that has this number in the records.
    #[cfg(not(target_arch = "wasm32"))]
    fn open_record(&self, number: i64, records: &RecordsQueue) -> Reply<Box<dyn Tab>>;

    /// Returns the work that draws how the game of the same kind with this number in the records
    /// ended. A pack has none.
    #[cfg(not(target_arch = "wasm32"))]
    fn draw_record(&self, _number: i64, _app: &AppContext) -> Option<PictureWork> {
        None
    }

    /// Shows the editor or the playtest for one frame.
    fn show(&mut self, ui: &mut Ui, app: &mut AppContext);

    /// Returns what the status bar shows.
    #[cfg(not(target_arch = "wasm32"))]
    fn status(&self, app: &AppContext) -> Status;

    /// Returns whether a dialog of the game's own has the input.
    fn has_dialog(&self) -> bool;

    /// Returns whether its game has a command at all, whether or not that can run now.
    fn offers(&self, command: Command) -> bool;

    /// Returns whether one of its game's own switches is on, or none for any other command.
    fn is_on(&self, command: Command, app: &AppContext) -> Option<bool>;

    /// Returns whether a command can run now.
    fn can_run(&self, command: Command, app: &AppContext) -> bool;

    /// Runs a command that can run now.
    fn run(&mut self, command: Command, ctx: &Context, app: &mut AppContext);

    /// Pastes text from the clipboard.
    #[cfg(not(target_arch = "wasm32"))]
    fn paste(&mut self, text: &str, app: &mut AppContext);

    /// Ends the gesture under way, as one undo step or none.
    fn finish_gesture(&mut self);
}
