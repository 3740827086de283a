//! What a file dialog is asked, and what it answers.

use std::{
    path::PathBuf,
    sync::{
        Arc,
        mpsc::{self, Receiver},
    },
    thread,
    time::Duration,
};

use egui::Context;

use crate::{language::Locale, storage::ANY_EXTENSION};

/// The least time in which a person sees a dialog open and cancels it.
const QUICKEST_CANCEL: Duration = Duration::from_secs(1);

/// What a file dialog is to show.
#[derive(Clone, Debug)]
pub(crate) struct PathRequest {
    pub title: &'static str,
    /// The folder that it starts in.
    pub folder: PathBuf,
    /// The name to offer when saving, or `None` when opening.
    pub file_name: Option<String>,
    /// The extensions of the files to list, in lower case and without a dot. With none, a folder is
    /// to be chosen.
    pub extensions: Vec<&'static str>,
    /// Whether several files may be chosen at once.
    pub takes_several: bool,
}

impl PathRequest {
    pub(super) fn wants_folder(&self) -> bool {
        self.extensions.is_empty()
    }

    /// Returns whether every file is to be listed, as it is when a program is chosen.
    pub(super) fn wants_any_file(&self) -> bool {
        self.extensions == [ANY_EXTENSION]
    }

    /// Returns the name of the filter that lists the wanted files, and its extensions.
    pub(super) fn filter(&self) -> (String, Vec<String>) {
        let name = match self.extensions[..] {
            [only] => only.to_uppercase(),
            [first, second] => tr!(
                "window-filter-two",
                first = first.to_uppercase(),
                second = second.to_uppercase()
            ),
            _ => tr!("window-filter-openable").into(),
        };
        // Some dialogs mind letter case.
        let both_cases = |extension: &&str| [extension.to_string(), extension.to_uppercase()];
        (name, self.extensions.iter().flat_map(both_cases).collect())
    }
}

/// How a file dialog ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Picked(PathBuf),
    /// The answer to a request that takes several files.
    PickedSeveral(Vec<PathBuf>),
    Cancelled,
    /// The system has no dialog, or its dialog has failed.
    Unavailable,
}

impl Answer {
    /// Returns what it means that a dialog reported Cancel after being open for `open_for`.
    ///
    /// Linux's desktop portal and the program zenity, which show the dialogs, report many of their
    /// failures as Cancel, but sooner than a person could press it.
    pub(super) fn cancelled_after(open_for: Duration) -> Self {
        if open_for < QUICKEST_CANCEL { Self::Unavailable } else { Self::Cancelled }
    }
}

/// A way of asking the user for a path. Tests supply their own.
pub(crate) trait FilePicker: Send + Sync {
    /// Shows a dialog, and returns once the user has chosen.
    fn pick(&self, request: &PathRequest) -> Answer;

    /// Returns false once it is known that [`FilePicker::pick`] cannot work.
    fn is_available(&self) -> bool;
}

/// Shows a file dialog from another thread, and returns the channel on which its answer will come.
pub(in crate::app) fn pick_in_background(
    picker: Arc<dyn FilePicker>,
    request: PathRequest,
    ctx: &Context,
) -> Receiver<Answer> {
    let (sender, receiver) = mpsc::channel();
    let ctx = ctx.clone();
    let locale = Locale::current();
    thread::spawn(move || {
        locale.make_current();
        // Nobody is listening if the user has given up on the dialog.
        _ = sender.send(picker.pick(&request));
        ctx.request_repaint();
    });
    receiver
}
