//! The window's dialogs. One is open at a time, and it ends in an [`Outcome`].

mod browser;
mod exporting;
mod importing;
mod palette;
mod path_box;
mod pause;
mod shortcut_sheet;

use std::{
    path::PathBuf,
    sync::mpsc::{Receiver, TryRecvError},
};

pub(crate) use browser::Browser;
use egui::{Context, ScrollArea, Ui};
pub(crate) use exporting::Exporting;
pub(crate) use importing::Importing;
pub(crate) use palette::Palette;
pub(crate) use path_box::PathBox;
pub(crate) use pause::Pause;
pub(crate) use shortcut_sheet::ShortcutSheet;

use super::file_picker::Answer;
use crate::{
    engine::Stamp,
    formats::import::Choices,
    profile::Source,
    storage::{LEVEL_EXTENSION, REPLAY_EXTENSION, Replace},
    ui::{
        context::{Alert, AppContext},
        input::commands::{Command, Entry, Target},
        widgets::{
            self,
            modal::{buttons, buttons_when, list, list_height, modal},
        },
    },
};

/// What a save was on the way to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Then {
    Stay,
    CloseTab,
    Quit,
}

/// What a path is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Open,
    SaveLevel(Then),
    SaveReplay,
    Export(Target),
    /// Of the game with this id.
    ExportRecords(&'static str),
}

impl Purpose {
    pub fn title(self) -> &'static str {
        match self {
            Self::Open => "Open a level, a map or a replay",
            Self::SaveLevel(_) => "Save the level",
            Self::SaveReplay => "Save the replay",
            Self::Export(_) => "Export",
            Self::ExportRecords(_) => "Export the records",
        }
    }

    /// Of the file to write.
    pub fn extension(self) -> Option<&'static str> {
        Some(match self {
            Self::Open => return None,
            Self::SaveLevel(_) => LEVEL_EXTENSION,
            Self::SaveReplay => REPLAY_EXTENSION,
            Self::ExportRecords(_) => "csv",
            Self::Export(target) => target.extension(),
        })
    }
}

/// The active tab and its file have both changed.
pub(crate) struct Conflict {
    pub path: PathBuf,
    pub found: Stamp,
    /// Set if it was found by a save.
    pub saving: Option<Then>,
}

impl Conflict {
    fn show(&self, ctx: &Context) -> Option<Outcome> {
        let then = self.saving.unwrap_or(Then::Stay);
        let choices = [
            ("Save mine as…", Outcome::SaveAs(then)),
            (if self.saving.is_some() { "Cancel" } else { "Not now" }, Outcome::Closed),
            ("Load theirs", Outcome::Reload),
            (
                "Overwrite",
                Outcome::Overwrite(self.path.clone(), Replace::Only(Some(self.found)), then),
            ),
        ];
        let text = format!(
            "Another program has changed the file {} since it was opened or saved here.\n\nIf you load theirs, Undo brings yours back. If you overwrite, theirs is gone.",
            self.path.display()
        );
        question(ctx, "The file has changed", &text, &choices)
    }
}

pub(crate) enum Dialog {
    Palette(Palette),
    Shortcuts(ShortcutSheet),
    Browser(Browser),
    Pause(Pause),
    PathBox(PathBox),
    Importing(Box<Importing>),
    Exporting(Exporting),
    Conflict(Conflict),
    /// The names of what a crash left unsaved.
    Recover(Vec<String>),
    /// For the system's file dialog.
    Waiting(Purpose, Receiver<Answer>),
    Unsaved {
        name: String,
        then: Then,
    },
    Replace(Purpose, PathBuf),
    /// The file has parts that a save would drop.
    Drops {
        path: PathBuf,
        replace: Replace,
        then: Then,
        losses: Vec<String>,
    },
}

#[derive(Clone)]
pub(crate) enum Outcome {
    Closed,
    Run(Command),
    Open(Source, Choices),
    TypePath(Purpose),
    Path { purpose: Purpose, path: PathBuf, confirmed: bool },
    Save(Then),
    SaveAs(Then),
    Overwrite(PathBuf, Replace, Then),
    Reload,
    Recover,
    DiscardRecovery,
    Discard(Then),
}

fn dialog(
    ctx: &Context,
    title: &str,
    width: f32,
    body: impl FnOnce(&mut Ui) -> Option<Outcome>,
) -> Option<Outcome> {
    let (outcome, escaped) = modal(ctx, title, width, body);
    outcome.or(escaped.then_some(Outcome::Closed))
}

fn question(
    ctx: &Context,
    title: &str,
    text: &str,
    choices: &[(&str, Outcome)],
) -> Option<Outcome> {
    dialog(ctx, title, 440.0, |ui| {
        // A button behind the dialog must not take its Enter.
        let behind = ui.memory(|memory| memory.focused()).and_then(|id| ui.read_response(id));
        behind
            .filter(|control| control.layer_id != ui.layer_id())
            .inspect(|control| control.surrender_focus());
        ScrollArea::vertical()
            .max_height(list_height(ctx, 300.0, 160.0))
            .show(ui, |ui| ui.label(widgets::typeset(text)));
        buttons(ui, choices)
    })
}

/// Gives whether it was dismissed.
pub(crate) fn show_alert(ctx: &Context, alert: &Alert) -> bool {
    question(ctx, &alert.title, &alert.body, &[("OK", Outcome::Closed)]).is_some()
}

impl Dialog {
    /// `listed` are the commands for the palette or the shortcut sheet.
    pub fn show(
        &mut self,
        ctx: &Context,
        app: &mut AppContext,
        listed: &[&'static Entry],
    ) -> Option<Outcome> {
        let cancel = ("Cancel", Outcome::Closed);
        match self {
            Self::Palette(palette) => palette.show(ctx, &app.commands.keymap, listed),
            Self::Shortcuts(sheet) => {
                sheet.show(ctx, &mut app.commands.keymap, &mut app.settings, listed)
            }
            Self::Browser(browser) => browser.show(ctx),
            Self::Pause(pause) => pause.show(ctx, &app.commands.keymap, &mut app.settings),
            Self::PathBox(path_box) => path_box.show(ctx),
            &mut Self::Waiting(purpose, ref answer) => match answer.try_recv() {
                Ok(Answer::Picked(path)) => Some(Outcome::Path { purpose, path, confirmed: true }),
                Ok(Answer::Cancelled) => Some(Outcome::Closed),
                Ok(Answer::Unavailable) | Err(TryRecvError::Disconnected) => {
                    Some(Outcome::TypePath(purpose))
                }
                Err(TryRecvError::Empty) => {
                    let choices = [("Type a path…", Outcome::TypePath(purpose)), cancel];
                    question(ctx, "Choose a file", "Your system's file dialog is open.", &choices)
                }
            },
            Self::Unsaved { name, then } => {
                let choices = [
                    ("Save", Outcome::Save(*then)),
                    cancel,
                    ("Don't save", Outcome::Discard(*then)),
                ];
                question(
                    ctx,
                    "Save your changes?",
                    &format!("{name} has changes that are not saved."),
                    &choices,
                )
            }
            Self::Replace(purpose, path) => {
                let replace =
                    Outcome::Path { purpose: *purpose, path: path.clone(), confirmed: true };
                let text = format!("{} already exists.", path.display());
                question(ctx, "Replace the file?", &text, &[cancel, ("Replace", replace)])
            }
            Self::Importing(importing) => importing.show(ctx),
            Self::Exporting(exporting) => exporting.show(ctx, &mut app.messages),
            Self::Conflict(conflict) => conflict.show(ctx),
            Self::Recover(names) => {
                let text = format!(
                    "Ghostwright ended without saving:\n\n{}\n\nRecovering opens the work in tabs, and changes no file.",
                    names.join("\n")
                );
                let choices = [
                    ("Recover", Outcome::Recover),
                    ("Ask next time", Outcome::Closed),
                    ("Discard", Outcome::DiscardRecovery),
                ];
                question(ctx, "Recover unsaved work?", &text, &choices)
            }
            Self::Drops { path, replace, then, losses } => {
                let overwrite =
                    ("Save without them", Outcome::Overwrite(path.clone(), *replace, *then));
                let choices = [("Save as…", Outcome::SaveAs(*then)), cancel, overwrite];
                question(ctx, "Saving would drop parts of this file", &losses.join("\n"), &choices)
            }
        }
    }
}
