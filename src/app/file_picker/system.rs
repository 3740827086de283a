//! The system's file dialogs. macOS and Windows have their own. On Linux they come from the
//! *desktop portal*, a D-Bus service, or else from the program zenity.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::Instant,
};

use super::request::{Answer, FilePicker, PathRequest};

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
        // rfd would fall back on zenity too, but gives it no title and drops its exit status.
        #[cfg(target_os = "linux")]
        if pollster::block_on(ask_for_portal()).is_err() {
            return super::zenity::pick(request);
        }
        let dialog = file_dialog(request);
        let opened_at = Instant::now();
        let picked = match &request.file_name {
            Some(name) => dialog.set_file_name(name).save_file().map(Answer::Picked),
            None if request.wants_folder() => dialog.pick_folder().map(Answer::Picked),
            None if request.takes_several => dialog.pick_files().map(Answer::PickedSeveral),
            None => dialog.pick_file().map(Answer::Picked),
        };
        match picked {
            Some(answer) => answer,
            None if !self.is_available() => Answer::Unavailable,
            None if cfg!(any(windows, target_os = "macos")) => Answer::Cancelled,
            None => Answer::cancelled_after(opened_at.elapsed()),
        }
    }

    fn is_available(&self) -> bool {
        !FAILURE_LOG.has_failed.load(Ordering::Relaxed)
    }
}

/// Fails unless the desktop has a portal with a file dialog.
#[cfg(target_os = "linux")]
async fn ask_for_portal() -> zbus::Result<()> {
    /// The longest wait for the portal, which this call may have to start.
    const TIMEOUT: std::time::Duration = std::time::Duration::from_secs(10);

    let bus = zbus::connection::Builder::session()?.method_timeout(TIMEOUT).build().await?;
    let reply = bus.call_method(
        Some("org.freedesktop.portal.Desktop"),
        "/org/freedesktop/portal/desktop",
        Some("org.freedesktop.DBus.Properties"),
        "Get",
        &("org.freedesktop.portal.FileChooser", "version"),
    );
    reply.await.map(drop)
}

/// Returns a dialog with the request's title, folder and filters.
fn file_dialog(request: &PathRequest) -> rfd::FileDialog {
    let dialog = rfd::FileDialog::new().set_title(request.title).set_directory(&request.folder);
    if request.wants_folder() || request.wants_any_file() {
        return dialog;
    }
    let (filter_name, extensions) = request.filter();
    dialog.add_filter(filter_name, &extensions).add_filter(tr!("window-filter-all"), &["*"])
}
