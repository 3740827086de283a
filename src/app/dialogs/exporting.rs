//! The dialog that runs an export on another thread, and shows its progress.

use std::path::{Path, PathBuf};

use egui::{Context, ProgressBar};

use super::{
    decision::Decision,
    parts::{cancel, show_modal},
};
use crate::{
    engine::Job,
    games::file_table,
    language::Message,
    storage::{self, FileError},
    ui::{
        background::Background, context::Messages, document::ExportWork, widgets::modal::buttons,
    },
};

/// The width of the dialog, in points.
const WIDTH: f32 = 360.0;

/// How an export ended: with the file written and perhaps a notice about it, or with the reason why
/// not.
type ExportResult = Result<Option<Message>, FileError>;

/// The dialog that shows an export's progress. Closing it cancels the export.
pub(crate) struct Exporting {
    path: PathBuf,
    /// The work that makes the file's content, until it is started.
    work: Option<ExportWork>,
    /// The running export. There is only ever one, so its input is `()`.
    background: Background<(), ExportResult>,
}

impl Exporting {
    /// Returns a dialog that starts the work when it is first shown.
    pub fn new(path: PathBuf, work: ExportWork) -> Self {
        Self { path, work: Some(work), background: Background::default() }
    }

    /// Shows the progress until the export ends, and then reports how it went and closes.
    pub fn show(&mut self, ctx: &Context, messages: &mut Messages) -> Option<Decision> {
        self.background.request_with(ctx, &(), || {
            let path = self.path.clone();
            let work = self.work.take();
            move |(), job| export(work?, &path, job)
        });
        let Some(result) = self.background.answer(&()) else {
            return self.show_progress(ctx);
        };
        let file = self.path.display().to_string();
        match result {
            Ok(None) => messages.inform(message!("window-exported", file)),
            Ok(Some(notice)) => {
                messages.warn(message!("window-exported-with-notice", file, notice));
            }
            Err(FileError { path, error }) => {
                messages.alert(phrase!("window-not-exported"), FileError::new(path, error.clone()));
            }
        }
        Some(Decision::Close)
    }

    fn show_progress(&self, ctx: &Context) -> Option<Decision> {
        show_modal(ctx, tr!("window-exporting"), WIDTH, |ui| {
            let fraction = self.background.progress(ui).unwrap_or(0.0);
            ui.add(ProgressBar::new(fraction).desired_height(8.0));
            buttons(ui, &[cancel()])
        })
    }
}

/// Makes a file's content and writes it, or writes nothing and returns `None` if the job was
/// cancelled.
fn export(work: ExportWork, path: &Path, job: &Job) -> Option<ExportResult> {
    let made = work(job);
    if job.is_cancelled() {
        return None;
    }
    Some(match made {
        Ok((content, notice)) => {
            storage::write_export(path, &content, file_table()).map(|()| notice)
        }
        Err(error) => Err(FileError::new(path, error)),
    })
}
