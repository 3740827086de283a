//! Writing this program's recovery files, on a thread of their own.
//!
//! A recovery file is a copy of one tab's unsaved level, and a `tab` here is the tab's id.
//! *Orphans* are the files that dead programs left. To *adopt* them is to remove them once this
//! program has written its own copies of their work.

use std::{
    collections::BTreeMap,
    fs, mem,
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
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
    storage::{files::FileError, lock::SILENCE, save::write_own_file},
};

/// The longest that a change waits for others to be written with.
const BATCH_DELAY: Duration = Duration::from_secs(1);
/// The least time after which copies that could not be written are tried again.
const RETRY_DELAY: Duration = Duration::from_secs(2);
/// The time between two touches of the lock file, which show that this program is running where the
/// file system has no locks.
const HEARTBEAT: Duration = Duration::from_secs(SILENCE.as_secs() / 4);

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
        let writer = Writer::new(recovery_root(home));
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
    /// Waits for a request, and gathers those that follow within [`BATCH_DELAY`]. An adoption ends
    /// the batch early. The batch is empty if no request comes within `patience`, and `None` there
    /// means no limit.
    ///
    /// Returns `None` when no more requests can come.
    fn receive(inbox: &Receiver<Request>, patience: Option<Duration>) -> Option<Self> {
        let mut batch = Self::default();
        match patience.map(|patience| inbox.recv_timeout(patience)) {
            None => batch.add(inbox.recv().ok()?),
            Some(Ok(request)) => batch.add(request),
            Some(Err(RecvTimeoutError::Timeout)) => return Some(batch),
            Some(Err(RecvTimeoutError::Disconnected)) => return None,
        }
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
    /// The latest copy of each tab that has yet to be written.
    unwritten: BTreeMap<u64, RecoveryCopy>,
    /// The orphans to remove once no copy is left unwritten.
    adopted: Vec<Orphans>,
}

impl Writer {
    fn new(root: PathBuf) -> Self {
        Self { root, folder: None, unwritten: BTreeMap::new(), adopted: Vec::new() }
    }

    /// Carries out requests until no more can come. `report` gets the first error of each run of
    /// failing batches.
    fn run(mut self, inbox: &Receiver<Request>, report: impl Fn(FileError)) {
        let mut was_failing = false;
        let mut patience = None;
        while let Some(batch) = Batch::receive(inbox, patience) {
            self.take_in(batch);
            let started = Instant::now();
            let outcome = self.write_copies();
            patience = self.patience(started.elapsed());
            let is_failing = outcome.is_err();
            // A full disk is reported once, and not after every edit.
            if !was_failing && let Err(error) = outcome {
                report(error);
            }
            was_failing = is_failing;
        }
        // This is the last chance for what could not be written.
        _ = self.write_copies();
        if let Some(folder) = self.folder {
            folder.release();
        }
    }

    /// Returns how long to wait for a request before a retry or a heartbeat is due, or `None` for
    /// no limit. `last_attempt` is how long the last writing took.
    fn patience(&self, last_attempt: Duration) -> Option<Duration> {
        if !self.unwritten.is_empty() {
            // A large level that keeps failing must not keep the thread busy.
            return Some((last_attempt * 20).clamp(RETRY_DELAY, HEARTBEAT));
        }
        self.folder.as_ref().is_some_and(LockedFolder::lacks_locks).then_some(HEARTBEAT)
    }

    /// Makes the copies that a batch asks for, and removes those that it gives up.
    fn take_in(&mut self, batch: Batch) {
        self.adopted.extend(batch.adopted);
        for (tab, snapshot) in batch.snapshots {
            if let Some(snapshot) = snapshot {
                self.unwritten.insert(tab, snapshot());
                continue;
            }
            self.unwritten.remove(&tab);
            if let Some(folder) = &self.folder {
                _ = fs::remove_file(folder.path().join(file_name(tab)));
            }
        }
    }

    /// Writes every unwritten copy, even after one fails, and returns the first error. Those that
    /// fail are kept for the next call.
    ///
    /// The adopted orphans are removed only if there was no error.
    fn write_copies(&mut self) -> Result<(), FileError> {
        if let Some(folder) = &self.folder {
            folder.show_life();
        }
        let mut first_error = None;
        for (tab, copy) in mem::take(&mut self.unwritten) {
            if let Err(error) = self.write_copy(tab, &copy) {
                first_error.get_or_insert(error);
                self.unwritten.insert(tab, copy);
            }
        }
        if let Some(error) = first_error {
            return Err(error);
        }
        for orphans in self.adopted.drain(..) {
            orphans.discard();
        }
        Ok(())
    }

    /// Writes a tab's file.
    fn write_copy(&mut self, tab: u64, copy: &RecoveryCopy) -> Result<(), FileError> {
        let path = self.own_folder()?.join(file_name(tab));
        let text = copy.to_text().map_err(|error| FileError::new(&path, error))?;
        write_own_file(&path, text)
    }

    /// Returns this program's folder, after making one if it has none or if that was removed.
    fn own_folder(&mut self) -> Result<&Path, FileError> {
        if !self.folder.as_ref().is_some_and(LockedFolder::is_intact) {
            self.folder = LockedFolder::create_in(&self.root);
        }
        match &self.folder {
            Some(folder) => Ok(folder.path()),
            None => Err(FileError::new(
                &self.root,
                FormatError::new(message!("storage-recovery-no-folder")),
            )),
        }
    }
}

/// Returns the name of a tab's recovery file.
fn file_name(tab: u64) -> String {
    format!("{tab:04}.{EXTENSION}")
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;
    use crate::{formats::FileTable, storage::files_below};

    fn snapshot(name: &str) -> Option<Snapshot> {
        let copy = RecoveryCopy::new(name.into(), None, None, String::new());
        Some(Box::new(move || copy))
    }

    /// Returns an autosaver that has failed to keep a copy named "first" of tab 1, because a file
    /// is in the way of its folder.
    fn failing_autosaver() -> (TempDir, Autosaver) {
        let home = tempfile::tempdir().unwrap();
        fs::write(recovery_root(home.path()), "").unwrap();
        let (wake, woken) = mpsc::channel();
        let autosaver = Autosaver::new(home.path(), move || _ = wake.send(()));
        autosaver.keep(1, snapshot("first"));
        woken.recv().unwrap();
        (home, autosaver)
    }

    fn make_room(home: &TempDir) {
        fs::remove_file(recovery_root(home.path())).unwrap();
    }

    /// Returns the names in the copies that an autosaver leaves when it ends.
    fn names_left(home: &TempDir, autosaver: Autosaver) -> Vec<String> {
        drop(autosaver);
        let orphans = Orphans::find(home.path(), &FileTable::default(), |_| Ok(()));
        orphans.found.iter().map(|(_, copy)| copy.name.clone()).collect()
    }

    #[test]
    fn a_failed_copy_is_written_once_there_is_room_with_no_further_edit() {
        let (home, _autosaver) = failing_autosaver();
        make_room(&home);
        let deadline = Instant::now() + Duration::from_secs(120);
        while files_below(home.path(), &[EXTENSION]).flatten().next().is_none() {
            assert!(Instant::now() < deadline, "the copy was never written");
            thread::sleep(Duration::from_millis(20));
        }
    }

    #[test]
    fn a_later_copy_takes_the_place_of_a_failed_one() {
        let (home, autosaver) = failing_autosaver();
        autosaver.keep(1, snapshot("second"));
        make_room(&home);
        assert_eq!(names_left(&home, autosaver), ["second"]);
    }

    #[test]
    fn a_failed_copy_is_given_up_once_its_tab_is_saved() {
        let (home, autosaver) = failing_autosaver();
        autosaver.keep(1, None);
        autosaver.keep(2, snapshot("other"));
        make_room(&home);
        assert_eq!(names_left(&home, autosaver), ["other"]);
    }
}
