//! The dialogs that are only some text and a row of buttons.

use std::path::{Path, PathBuf};

use egui::Context;

use super::{
    decision::{AfterSave, ChosenPath, Decision, LevelSave, PathPurpose},
    parts::{ask, cancel},
};
use crate::{
    engine::Fingerprint,
    formats::import::Choices,
    language::Message,
    profile::LevelSource,
    storage::{Replace, level_folder::LevelFolder},
    ui::{context::Alert, input::commands::Command},
};

/// A question that is asked so that no work is lost by accident.
pub(crate) enum Question {
    /// The active tab, which has this name, is about to close with unsaved changes.
    SaveChanges { name: Message, after: AfterSave },
    /// There is already a file at the path that was chosen.
    ReplaceFile { purpose: PathPurpose, path: PathBuf },
    /// The file has parts that a save would drop. Each of `losses` describes one.
    DropParts { save: LevelSave, losses: Vec<Message> },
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
    Recover { names: Vec<Message> },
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
    ask(ctx, &alert.title.text(), &alert.body.text(), &[(tr!("window-ok"), Decision::Close)])
        .is_some()
}

/// Shows [`Question::SaveChanges`].
fn ask_to_save(ctx: &Context, name: &Message, after: AfterSave) -> Option<Decision> {
    let text = tr!("window-unsaved", name);
    let choices = [
        (tr!("window-save"), Decision::Save(after)),
        cancel(),
        (tr!("window-unsaved-discard"), Decision::DiscardChanges(after)),
    ];
    ask(ctx, tr!("window-unsaved-title"), &text, &choices)
}

/// Shows [`Question::ReplaceFile`].
fn ask_to_replace(ctx: &Context, purpose: PathPurpose, path: &Path) -> Option<Decision> {
    let text = tr!("window-replace-exists", file = path.display());
    let chosen = ChosenPath { purpose, path: path.to_owned(), may_replace: true };
    ask(
        ctx,
        tr!("window-replace-title"),
        &text,
        &[cancel(), (tr!("window-replace"), Decision::UsePath(chosen))],
    )
}

/// Shows [`Question::DropParts`].
fn ask_to_drop_parts(ctx: &Context, save: &LevelSave, losses: &[Message]) -> Option<Decision> {
    let choices = [
        (Command::SaveAs.label(), Decision::SaveAs(save.after)),
        cancel(),
        (tr!("window-drop-anyway"), Decision::Overwrite(save.clone())),
    ];
    ask(ctx, tr!("window-drop-title"), &one_to_a_line(losses), &choices)
}

/// Shows [`Question::Conflict`].
fn ask_about_conflict(
    ctx: &Context,
    path: &Path,
    found: Fingerprint,
    interrupted_save: Option<AfterSave>,
) -> Option<Decision> {
    let text = tr!("window-conflict", file = path.display());
    let after = interrupted_save.unwrap_or(AfterSave::Stay);
    let close_label = if interrupted_save.is_some() {
        tr!("window-cancel")
    } else {
        tr!("window-conflict-later")
    };
    let save = LevelSave { path: path.to_owned(), replace: Replace::Only(Some(found)), after };
    let choices = [
        (tr!("window-conflict-save-as"), Decision::SaveAs(after)),
        (close_label, Decision::Close),
        (tr!("window-conflict-load"), Decision::Reload),
        (tr!("window-conflict-overwrite"), Decision::Overwrite(save)),
    ];
    ask(ctx, tr!("window-conflict-title"), &text, &choices)
}

/// Shows [`Question::MakePack`].
fn ask_to_make_pack(ctx: &Context, folder: &LevelFolder) -> Option<Decision> {
    let count = folder.levels.len();
    let mut sentences = vec![tr!("window-make-pack-levels", folder = folder.path.display(), count)];
    if folder.is_cut_short {
        sentences.push(tr!("window-make-pack-cut-short").into());
    }
    if folder.left_out > 0 {
        sentences.push(tr!("window-make-pack-left-out", count = folder.left_out));
    }
    let mut paragraphs = vec![sentences.join(" "), tr!("window-make-pack-about").into()];
    let mut choices = vec![(tr!("window-make-pack"), Decision::MakePack(folder.clone())), cancel()];
    if let Some(pack) = &folder.pack {
        let file = pack.file_name()?.to_string_lossy().into_owned();
        paragraphs.push(tr!("window-make-pack-existing", file));
        let source = LevelSource::File(pack.clone());
        choices
            .insert(0, (tr!("window-make-pack-open"), Decision::Open(source, Choices::default())));
    }
    ask(ctx, tr!("window-make-pack-title"), &paragraphs.join("\n\n"), &choices)
}

/// Shows [`Question::LoseGames`].
fn ask_to_lose_games(ctx: &Context) -> Option<Decision> {
    let text = tr!("window-lose-games");
    ask(
        ctx,
        tr!("window-lose-games-title"),
        text,
        &[cancel(), (tr!("window-lose-games-quit"), Decision::Quit)],
    )
}

/// Shows [`Question::Recover`].
fn ask_to_recover(ctx: &Context, names: &[Message]) -> Option<Decision> {
    let text = tr!("window-recover-offer", names = one_to_a_line(names));
    let choices = [
        (tr!("window-recover"), Decision::Recover),
        (tr!("window-recover-later"), Decision::Close),
        (tr!("window-recover-discard"), Decision::DiscardRecovery),
    ];
    ask(ctx, tr!("window-recover-title"), &text, &choices)
}

/// Returns some messages with one on each line.
fn one_to_a_line(messages: &[Message]) -> String {
    Message::joined(messages.iter().cloned(), "\n").text()
}
