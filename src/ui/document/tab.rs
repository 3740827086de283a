//! What the window asks of a tab, whatever its game.

use std::path::Path;

use egui::{Context, Ui};

use super::{Status, session::Provenance};
use crate::{
    engine::{Job, Problem},
    formats::{FormatError, export::Export},
    profile::records::{LevelKey, Seat},
    ui::{
        cartridge::Cartridge,
        context::AppContext,
        input::commands::{Command, Target},
        shapes::Thumbnail,
    },
};

/// Makes a file's content, perhaps with a notice about it, on any thread.
pub(crate) type ExportWork =
    Box<dyn FnOnce(&Job) -> Result<(Export, Option<String>), FormatError> + Send>;

/// Writes the level as it was at some moment, on any thread.
pub(crate) type LevelText = Box<dyn FnOnce() -> String + Send>;

/// A document with its game's type erased, so that tabs can hold any game.
pub(crate) trait Tab: std::any::Any {
    /// No two tabs in one run have the same.
    fn id(&self) -> u64;
    fn cartridge(&self) -> &'static Cartridge;
    fn level_key(&self) -> LevelKey;
    fn first_error(&self) -> Option<Problem>;
    /// For a tab that is new, and in no file.
    fn begin_match(&mut self, seats: Vec<Seat>, app: &mut AppContext);
    fn open_record(&mut self, number: i64, app: &mut AppContext) -> Result<(), String>;

    fn path(&self) -> Option<&Path> {
        self.provenance().path()
    }
    fn level_name(&self) -> &str;
    fn level_notes(&self) -> &str;
    fn provenance(&self) -> &Provenance;
    fn provenance_mut(&mut self) -> &mut Provenance;
    fn is_modified(&self) -> bool;
    /// Whether nothing has been done in it, so that closing it loses not even a redo.
    fn is_untouched(&self) -> bool;
    fn is_playing(&self) -> bool;
    fn level_text(&self) -> String;
    fn replay_text(&self) -> Option<String>;
    fn mark_saved(&mut self);
    fn mark_unsaved(&mut self);
    /// Modified, or in the middle of a gesture that changes it.
    fn has_unsaved_work(&self) -> bool;
    /// Unless the level is as at the last call, and this is not `forced`.
    fn snapshot(&mut self, forced: bool) -> Option<LevelText>;
    /// One undo step. Gives what the text holds beyond the level.
    fn replace_level(&mut self, text: &str, step: &str) -> Result<Vec<Problem>, FormatError>;
    fn export(&self, target: Target) -> ExportWork;
    fn preview(&self, ctx: &Context) -> (Thumbnail, String);
    fn show(&mut self, ui: &mut Ui, app: &mut AppContext);
    /// Returns whether its game has a command at all, whether or not that can run now.
    fn offers(&self, command: Command) -> bool;
    /// Returns whether one of its game's own switches is on, or none for any other command.
    fn is_on(&self, command: Command, app: &AppContext) -> Option<bool>;
    fn can(&self, command: Command, app: &AppContext) -> bool;
    fn run(&mut self, command: Command, ctx: &Context, app: &mut AppContext);
    fn paste(&mut self, text: &str, app: &mut AppContext);
    fn settle(&mut self);
    fn has_dialog(&self) -> bool;
    fn status(&self, app: &AppContext) -> Status;
}
