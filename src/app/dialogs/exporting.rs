//! An export under way on another thread.

use std::path::PathBuf;

use egui::{Context, ProgressBar};

use super::{Outcome, buttons, dialog};
use crate::{
    storage::{self, FileError},
    ui::{background::Background, context::Messages, document::ExportWork},
};

pub(crate) struct Exporting {
    path: PathBuf,
    work: Option<ExportWork>,
    /// A notice about what was written, or why nothing was.
    outcome: Background<(), Result<Option<String>, FileError>>,
}

impl Exporting {
    pub fn new(path: PathBuf, work: ExportWork) -> Self {
        Self { path, work: Some(work), outcome: Background::default() }
    }

    pub fn show(&mut self, ctx: &Context, messages: &mut Messages) -> Option<Outcome> {
        self.outcome.want_with(ctx, &(), || {
            let (path, work) = (self.path.clone(), self.work.take());
            move |(), job| {
                let made = Some(work?(job)).filter(|_| !job.is_cancelled())?;
                let made = made.map_err(|error| FileError::new(&path, error));
                Some(made.and_then(|(export, notice)| {
                    storage::write_export(&path, &export).map(|()| notice)
                }))
            }
        });
        match self.outcome.answer(&()) {
            Some(Ok(None)) => messages.say(format!("Exported {}", self.path.display())),
            Some(Ok(Some(notice))) => {
                messages.warn(format!("Exported {}. {notice}", self.path.display()))
            }
            Some(Err(error)) => messages.alert("The file was not exported", error),
            None => {
                return dialog(ctx, "Exporting", 360.0, |ui| {
                    ui.add(
                        ProgressBar::new(self.outcome.progress(ui).unwrap_or(0.0))
                            .desired_height(8.0),
                    );
                    buttons(ui, &[("Cancel", Outcome::Closed)])
                });
            }
        }
        Some(Outcome::Closed)
    }
}
