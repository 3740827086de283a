//! Writing this program's recovery files, on a thread of their own.
//!
//! A recovery file is a copy of one tab's unsaved level, and a `tab` here is the tab's id.
//! *Orphans* are the files that dead programs left. To *adopt* them is to remove them once this
//! program has written its own copies of their work.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver, Sender},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use super::{
    file::{EXTENSION, RecoveryCopy},
    folder::{LockedFolder, recovery_root},
    orphans::Orphans,
};
use crate::{
    formats::FormatError,
    storage::{files::FileError, save::write_own_file},
};

/// The longest that a change waits for others to be written with.
const BATCH_DELAY: Duration = Duration::from_secs(1);

/// A function that makes a tab's copy. It is called away from the window's thread.
pub(crate) type Snapshot = Box<dyn FnOnce() -> RecoveryCopy + Send>;

/// A request to the writing thread.
enum Request {
    /// Keep a copy of a tab, or for `None` remove its copy.
    Keep { tab: u64, snapshot: Option<Snapshot> },
    /// Remove the orphans' files, once what was requested before is safely written.
    Adopt(Orphans),
}

/// The keeper of this program's recovery files.
///
/// Dropping it writes what is pending, and leaves the files for the next start.
pub(crate) struct Autosaver {
    /// The way to the thread. It is `None` only during the drop, where closing it ends the thread.
    requests: Option<Sender<Request>>,
    errors: Receiver<FileError>,
    thread: Option<JoinHandle<()>>,
}

impl Autosaver {
    /// Starts keeping copies under the settings folder `home`.
    ///
    /// `wake` is called when there is an error to take.
    pub fn new(home: &Path, wake: impl Fn() + Send + 'static) -> Self {
        let (requests, inbox) = mpsc::channel();
        let (error_sender, errors) = mpsc::channel();
        let writer = Writer { root: recovery_root(home), folder: None };
        let thread = thread::spawn(move || {
            writer.run(&inbox, |error| {
                _ = error_sender.send(error);
                wake();
            });
        });
        Self { requests: Some(requests), errors, thread: Some(thread) }
    }

    /// Replaces a tab's copy shortly, or for `None` removes it.
    pub fn keep(&self, tab: u64, snapshot: Option<Snapshot>) {
        self.send(Request::Keep { tab, snapshot });
    }

    /// Removes the orphans' files, once the copies that were asked for so far are safely written.
    pub fn adopt(&self, orphans: Orphans) {
        self.send(Request::Adopt(orphans));
    }

    /// Takes the oldest error that has not been taken yet.
    pub fn take_error(&self) -> Option<FileError> {
        self.errors.try_recv().ok()
    }

    fn send(&self, request: Request) {
        if let Some(requests) = &self.requests {
            _ = requests.send(request);
        }
    }
}

impl Drop for Autosaver {
    fn drop(&mut self) {
        self.requests = None;
        if let Some(thread) = self.thread.take() {
            _ = thread.join();
        }
    }
}

/// Requests that came close together, and are carried out together.
#[derive(Default)]
struct Batch {
    /// The last request for each tab.
    snapshots: BTreeMap<u64, Option<Snapshot>>,
    adopted: Option<Orphans>,
}

impl Batch {
    /// Waits for a request, and gathers those that follow within the delay. An adoption ends it
    /// early.
    ///
    /// Returns `None` when no more requests can come.
    fn receive(inbox: &Receiver<Request>) -> Option<Self> {
        let mut batch = Self::default();
        batch.add(inbox.recv().ok()?);
        let deadline = Instant::now() + BATCH_DELAY;
        while batch.adopted.is_none()
            && let Some(time_left) = deadline.checked_duration_since(Instant::now())
            && let Ok(request) = inbox.recv_timeout(time_left)
        {
            batch.add(request);
        }
        Some(batch)
    }

    fn add(&mut self, request: Request) {
        match request {
            Request::Keep { tab, snapshot } => {
                self.snapshots.insert(tab, snapshot);
            }
            Request::Adopt(orphans) => self.adopted = Some(orphans),
        }
    }
}

/// The state of the writing thread.
struct Writer {
    /// The folder in which this program makes its own.
    root: PathBuf,
    /// This program's own folder, which is made when there is first something to keep.
    folder: Option<LockedFolder>,
}

impl Writer {
    /// Carries out requests until no more can come. `report` gets the first error of each run of
    /// failing batches.
    fn run(mut self, inbox: &Receiver<Request>, report: impl Fn(FileError)) {
        let mut was_failing = false;
        while let Some(batch) = Batch::receive(inbox) {
            let outcome = self.write_batch(batch);
            let is_failing = outcome.is_err();
            // A full disk is reported once, and not after every edit.
            if !was_failing && let Err(error) = outcome {
                report(error);
            }
            was_failing = is_failing;
        }
        if let Some(folder) = self.folder {
            folder.release();
        }
    }

    /// Updates every tab's file, even after one fails, and returns the first error.
    ///
    /// The adopted orphans are removed only if there was none.
    fn write_batch(&mut self, batch: Batch) -> Result<(), FileError> {
        let mut first_error = None;
        for (tab, snapshot) in batch.snapshots {
            if let Err(error) = self.update_file(tab, snapshot) {
                first_error.get_or_insert(error);
            }
        }
        if let Some(error) = first_error {
            return Err(error);
        }
        if let Some(orphans) = batch.adopted {
            orphans.discard();
        }
        Ok(())
    }

    /// Writes a tab's file, or for `None` removes it.
    fn update_file(&mut self, tab: u64, snapshot: Option<Snapshot>) -> Result<(), FileError> {
        let name = format!("{tab:04}.{EXTENSION}");
        let Some(snapshot) = snapshot else {
            if let Some(folder) = &self.folder {
                _ = fs::remove_file(folder.path().join(name));
            }
            return Ok(());
        };
        let path = self.own_folder()?.join(name);
        let text = snapshot().to_text().map_err(|error| FileError::new(&path, error))?;
        write_own_file(&path, text)
    }

    /// Returns this program's folder, after making one if it has none or if that was removed.
    fn own_folder(&mut self) -> Result<&Path, FileError> {
        if !self.folder.as_ref().is_some_and(LockedFolder::is_intact) {
            self.folder = LockedFolder::create_in(&self.root);
        }
        match &self.folder {
            Some(folder) => Ok(folder.path()),
            None => {
                Err(FileError::new(&self.root, FormatError::new("no folder can be made there")))
            }
        }
    }
}
