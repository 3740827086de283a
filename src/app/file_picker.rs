//! The system's file dialogs, on a thread of their own.

use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver},
    },
};

#[derive(Clone, Debug)]
pub(crate) struct Request {
    pub title: &'static str,
    pub folder: PathBuf,
    /// The name to offer when saving; none when opening.
    pub file_name: Option<String>,
    /// Of the files to list.
    pub extensions: Vec<&'static str>,
}

#[derive(Clone, Debug)]
pub(crate) enum Answer {
    Picked(PathBuf),
    Cancelled,
    /// The system has no dialog.
    Unavailable,
}

pub(crate) trait FilePicker: Send + Sync {
    /// Blocks until the user has chosen.
    fn pick(&self, request: &Request) -> Answer;

    /// False once it is known that [`FilePicker::pick`] cannot work.
    fn is_available(&self) -> bool;
}

pub(crate) fn ask(
    picker: &Arc<dyn FilePicker>,
    request: Request,
    ctx: &egui::Context,
) -> Receiver<Answer> {
    let (sender, receiver) = mpsc::channel();
    let (picker, ctx) = (Arc::clone(picker), ctx.clone());
    std::thread::spawn(move || {
        // Nobody is listening if the user has given up on the dialog.
        _ = sender.send(picker.pick(&request));
        ctx.request_repaint();
    });
    receiver
}

/// rfd answers alike for Cancel and for no dialog at all. Only its log tells them apart.
struct FailureWatch(AtomicBool);

static NO_DIALOG: FailureWatch = FailureWatch(AtomicBool::new(false));

impl log::Log for FailureWatch {
    fn enabled(&self, metadata: &log::Metadata<'_>) -> bool {
        metadata.target().starts_with("rfd")
    }

    fn log(&self, record: &log::Record<'_>) {
        // zenity is rfd's last resort.
        if self.enabled(record.metadata()) && record.args().to_string().contains("zenity") {
            self.0.store(true, Ordering::Relaxed);
        }
    }

    fn flush(&self) {}
}

pub(crate) struct SystemPicker(());

impl SystemPicker {
    pub fn new() -> Self {
        if log::set_logger(&NO_DIALOG).is_ok() {
            log::set_max_level(log::LevelFilter::Error);
        }
        Self(())
    }
}

impl FilePicker for SystemPicker {
    fn pick(&self, request: &Request) -> Answer {
        // Some dialogs mind letter case.
        let extensions = request
            .extensions
            .iter()
            .flat_map(|&extension| [extension.to_owned(), extension.to_uppercase()]);
        let kind = if let [only] = request.extensions[..] {
            only.to_uppercase()
        } else {
            "Levels, maps and replays".into()
        };
        let dialog = rfd::FileDialog::new()
            .set_title(request.title)
            .set_directory(&request.folder)
            .add_filter(kind, &extensions.collect::<Vec<String>>())
            .add_filter("All files", &["*"]);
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
        !NO_DIALOG.0.load(Ordering::Relaxed)
    }
}
