//! The dialogs that are only some text and a row of buttons.

use std::path::{Path, PathBuf};

use egui::Context;

use super::{
    decision::{AfterSave, ChosenPath, Decision, LevelSave, PathPurpose},
    parts::{CANCEL, ask},
};
use crate::{
    engine::{Fingerprint, wording::pluralise},
    formats::import::Choices,
    profile::LevelSource,
    storage::{Replace, level_folder::LevelFolder},
    ui::context::Alert,
};

/// A question that is asked so that no work is lost by accident.
pub(crate) enum Question {
    /// The active tab, which has this name, is about to close with unsaved changes.
    SaveChanges { name: String, after: AfterSave },
    /// There is already a file at the path that was chosen.
    ReplaceFile { purpose: PathPurpose, path: PathBuf },
    /// The file has parts that a save would drop. Each of `losses` describes one.
    DropParts { save: LevelSave, losses: Vec<String> },
    /// The active tab and its file have both changed.
    Conflict {
        path: PathBuf,
        /// The fingerprint of what the file holds.
        found: Fingerprint,
        /// What was to follow the save that found the change, or `None` if the change was noticed
        /// by watching the file.
        interrupted_save: Option<AfterSave>,
    },
    /// A folder has been opened, which has these levels.
    MakePack(LevelFolder),
    /// The window is about to close with played games that can be neither stored in the records nor
    /// kept for the next run.
    LoseGames,
    /// An earlier run left the work with these names unsaved.
    Recover { names: Vec<String> },
}

impl Question {
    /// Shows the question, and returns a decision once it is answered.
    pub fn show(&self, ctx: &Context) -> Option<Decision> {
        match self {
            Self::SaveChanges { name, after } => ask_to_save(ctx, name, *after),
            Self::ReplaceFile { purpose, path } => ask_to_replace(ctx, *purpose, path),
            Self::DropParts { save, losses } => ask_to_drop_parts(ctx, save, losses),
            Self::Conflict { path, found, interrupted_save } => {
                ask_about_conflict(ctx, path, *found, *interrupted_save)
            }
            Self::MakePack(folder) => ask_to_make_pack(ctx, folder),
            Self::LoseGames => ask_to_lose_games(ctx),
            Self::Recover { names } => ask_to_recover(ctx, names),
        }
    }
}

/// Shows an alert, and returns whether it was dismissed.
pub(crate) fn show_alert(ctx: &Context, alert: &Alert) -> bool {
    ask(ctx, &alert.title.text(), &alert.body.text(), &[("OK", Decision::Close)]).is_some()
}

/// Shows [`Question::SaveChanges`].
fn ask_to_save(ctx: &Context, name: &str, after: AfterSave) -> Option<Decision> {
    let text = format!("{name} has changes that are not saved.");
    let choices =
        [("Save", Decision::Save(after)), CANCEL, ("Don't save", Decision::DiscardChanges(after))];
    ask(ctx, "Save your changes?", &text, &choices)
}

/// Shows [`Question::ReplaceFile`].
fn ask_to_replace(ctx: &Context, purpose: PathPurpose, path: &Path) -> Option<Decision> {
    let text = format!("{} already exists.", path.display());
    let chosen = ChosenPath { purpose, path: path.to_owned(), may_replace: true };
    ask(ctx, "Replace the file?", &text, &[CANCEL, ("Replace", Decision::UsePath(chosen))])
}

/// Shows [`Question::DropParts`].
fn ask_to_drop_parts(ctx: &Context, save: &LevelSave, losses: &[String]) -> Option<Decision> {
    let choices = [
        ("Save as…", Decision::SaveAs(save.after)),
        CANCEL,
        ("Save without them", Decision::Overwrite(save.clone())),
    ];
    ask(ctx, "Saving would drop parts of this file", &losses.join("\n"), &choices)
}

/// Shows [`Question::Conflict`].
fn ask_about_conflict(
    ctx: &Context,
    path: &Path,
    found: Fingerprint,
    interrupted_save: Option<AfterSave>,
) -> Option<Decision> {
    let text = format!(
        "Another program has changed the file {} since it was opened or saved here.\n\nIf you load theirs, Undo brings yours back. If you overwrite, theirs is gone.",
        path.display()
    );
    let after = interrupted_save.unwrap_or(AfterSave::Stay);
    let close_label = if interrupted_save.is_some() { "Cancel" } else { "Not now" };
    let save = LevelSave { path: path.to_owned(), replace: Replace::Only(Some(found)), after };
    let choices = [
        ("Save mine as…", Decision::SaveAs(after)),
        (close_label, Decision::Close),
        ("Load theirs", Decision::Reload),
        ("Overwrite", Decision::Overwrite(save)),
    ];
    ask(ctx, "The file has changed", &text, &choices)
}

/// Shows [`Question::MakePack`].
fn ask_to_make_pack(ctx: &Context, folder: &LevelFolder) -> Option<Decision> {
    let levels = pluralise(folder.levels.len(), "level");
    let mut text = format!("{} has {levels}.", folder.path.display());
    if folder.is_cut_short {
        text += " The search stopped there, and the folder may have more.";
    }
    if folder.left_out > 0 {
        text += &format!(
            " That is without {} of no use to a pack.",
            pluralise(folder.left_out, "RON file")
        );
    }
    text += "\n\nA pack puts levels in order, to be played as one game. No file is written until you save it.";
    let mut choices = vec![("Make a pack", Decision::MakePack(folder.clone())), CANCEL];
    if let Some(pack) = &folder.pack {
        text += &format!("\n\nThe folder has a pack already: {}.", pack.file_name()?.display());
        let source = LevelSource::File(pack.clone());
        choices.insert(0, ("Open its pack", Decision::Open(source, Choices::default())));
    }
    ask(ctx, "Make a pack of this folder?", &text, &choices)
}

/// Shows [`Question::LoseGames`].
fn ask_to_lose_games(ctx: &Context) -> Option<Decision> {
    let text = "A game is waiting for the records, and no copy of it can be written either. The disk may be full.\n\nWhile the window is open, the game is stored as soon as it can be.";
    ask(ctx, "Quit and lose a game?", text, &[CANCEL, ("Quit anyway", Decision::Quit)])
}

/// Shows [`Question::Recover`].
fn ask_to_recover(ctx: &Context, names: &[String]) -> Option<Decision> {
    let text = format!(
        "Ghostwright ended without saving:\n\n{}\n\nRecovering opens the work in tabs, and changes no file.",
        names.join("\n")
    );
    let choices = [
        ("Recover", Decision::Recover),
        ("Ask next time", Decision::Close),
        ("Discard", Decision::DiscardRecovery),
    ];
    ask(ctx, "Recover unsaved work?", &text, &choices)
}
