//! The system's file dialogs, which run on a thread of their own.

use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver},
    },
    thread,
};

use egui::Context;

/// What a file dialog is to show.
#[derive(Clone, Debug)]
pub(crate) struct PathRequest {
    pub title: &'static str,
    /// The folder that it starts in.
    pub folder: PathBuf,
    /// The name to offer when saving, or `None` when opening.
    pub file_name: Option<String>,
    /// The extensions of the files to list, in lower case and without a dot.
    pub extensions: Vec<&'static str>,
}

/// How a file dialog ended.
#[derive(Clone, Debug)]
pub(crate) enum Answer {
    Picked(PathBuf),
    Cancelled,
    /// The system has no dialog.
    Unavailable,
}

/// A way of asking the user for a path. Tests supply their own.
pub(crate) trait FilePicker: Send + Sync {
    /// Shows a dialog, and returns once the user has chosen.
    fn pick(&self, request: &PathRequest) -> Answer;

    /// Returns false once it is known that [`FilePicker::pick`] cannot work.
    fn is_available(&self) -> bool;
}

/// Shows a file dialog from another thread, and returns the channel on which its answer will come.
pub(super) fn pick_in_background(
    picker: Arc<dyn FilePicker>,
    request: PathRequest,
    ctx: &Context,
) -> Receiver<Answer> {
    let (sender, receiver) = mpsc::channel();
    let ctx = ctx.clone();
    thread::spawn(move || {
        // Nobody is listening if the user has given up on the dialog.
        _ = sender.send(picker.pick(&request));
        ctx.request_repaint();
    });
    receiver
}

/// A logger that notices when the system has no file dialog.
///
/// rfd, the crate that shows the dialogs, answers alike for Cancel and for no dialog at all. Only
/// its log tells them apart.
struct FailureLog {
    has_failed: AtomicBool,
}

/// The program's only logger.
static FAILURE_LOG: FailureLog = FailureLog { has_failed: AtomicBool::new(false) };

impl log::Log for FailureLog {
    fn enabled(&self, metadata: &log::Metadata<'_>) -> bool {
        metadata.target().starts_with("rfd")
    }

    fn log(&self, record: &log::Record<'_>) {
        // rfd tries the zenity program last, so an error that names it means that no dialog works.
        if self.enabled(record.metadata()) && record.args().to_string().contains("zenity") {
            self.has_failed.store(true, Ordering::Relaxed);
        }
    }

    fn flush(&self) {}
}

/// The system's own file dialogs. The private field makes callers use [`SystemPicker::new`].
pub(crate) struct SystemPicker(());

impl SystemPicker {
    /// Returns the picker, and installs the logger by which it learns that there is no dialog.
    pub fn new() -> Self {
        if log::set_logger(&FAILURE_LOG).is_ok() {
            log::set_max_level(log::LevelFilter::Error);
        }
        Self(())
    }
}

impl FilePicker for SystemPicker {
    fn pick(&self, request: &PathRequest) -> Answer {
        let dialog = file_dialog(request);
        let picked = match &request.file_name {
            Some(name) => dialog.set_file_name(name).save_file(),
            None => dialog.pick_file(),
        };
        match picked {
            Some(path) => Answer::Picked(path),
            None if self.is_available() => Answer::Cancelled,
            None => Answer::Unavailable,
        }
    }

    fn is_available(&self) -> bool {
        !FAILURE_LOG.has_failed.load(Ordering::Relaxed)
    }
}

/// Returns a dialog with the request's title, folder and filters.
fn file_dialog(request: &PathRequest) -> rfd::FileDialog {
    // Some dialogs mind letter case.
    let both_cases = |extension: &&str| [extension.to_string(), extension.to_uppercase()];
    let extensions: Vec<String> = request.extensions.iter().flat_map(both_cases).collect();
    let filter_name = match request.extensions[..] {
        [only] => only.to_uppercase(),
        _ => "Levels, maps and replays".into(),
    };
    rfd::FileDialog::new()
        .set_title(request.title)
        .set_directory(&request.folder)
        .add_filter(filter_name, &extensions)
        .add_filter("All files", &["*"])
}
