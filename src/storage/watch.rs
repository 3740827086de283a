//! Noticing that another program has changed an open file.
//!
//! The system says when something happens in a file's folder, and the file is then polled until it
//! stops changing. Where the system cannot say, polling goes on all the time.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::{Duration, SystemTime},
};

use notify::{RecommendedWatcher, RecursiveMode, Watcher as _};

use super::read_bytes;
use crate::engine::Fingerprint;

/// The time between two polls of the files.
const POLL_INTERVAL: Duration = Duration::from_millis(300);

/// A file's path, and the fingerprint of what it should hold, or `None` if it is known to be gone.
pub(crate) type WatchedFile = (PathBuf, Option<Fingerprint>);

/// Returns the fingerprint of a file's content, or `None` unless it is a plain file that can be
/// read.
pub(crate) fn fingerprint_of(path: &Path) -> Option<Fingerprint> {
    if !path.is_file() {
        return None;
    }
    let bytes = read_bytes(path).ok()?;
    Some(Fingerprint::of(&bytes))
}

/// A request to the polling thread.
enum Request {
    /// Watch these files in place of the present ones.
    Watch(Vec<WatchedFile>),
    /// Poll the files, since something may have happened to them.
    Poll,
    Stop,
}

/// A watch on some files, which reports each one that comes to hold something unexpected.
///
/// It runs on a thread of its own, which ends when this is dropped.
pub(crate) struct Watcher {
    /// The list that was last sent to the thread.
    watched: Vec<WatchedFile>,
    requests: Sender<Request>,
    changes: Receiver<PathBuf>,
}

impl Watcher {
    /// Starts a watcher of no files. `wake` is called when there is a change to take.
    pub fn new(wake: impl Fn() + Send + 'static) -> Self {
        let (requests, inbox) = mpsc::channel();
        let (change_sender, changes) = mpsc::channel();
        let own_requests = requests.clone();
        thread::spawn(move || {
            Poller::new(inbox, own_requests).run(|path| {
                _ = change_sender.send(path.to_owned());
                wake();
            });
        });
        Self { watched: Vec::new(), requests, changes }
    }

    /// Sets the files to watch. It is cheap if they are the same as before.
    pub fn watch(&mut self, files: Vec<WatchedFile>) {
        if files != self.watched {
            self.watched.clone_from(&files);
            _ = self.requests.send(Request::Watch(files));
        }
    }

    /// Polls the files without waiting for the system, since a network drive may change
    /// unannounced.
    ///
    /// Call it when the user returns to the window.
    pub fn poll_now(&self) {
        _ = self.requests.send(Request::Poll);
    }

    /// Takes the path of a file that has changed, if there is one.
    pub fn take_change(&self) -> Option<PathBuf> {
        self.changes.try_recv().ok()
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        _ = self.requests.send(Request::Stop);
    }
}

/// The facts about a file that are cheap to ask for, and that change when it is written.
#[derive(Clone, Copy, PartialEq)]
struct FileInfo {
    len: u64,
    modified: Option<SystemTime>,
}

impl FileInfo {
    fn read(path: &Path) -> Option<Self> {
        let metadata = path.metadata().ok()?;
        Some(Self { len: metadata.len(), modified: metadata.modified().ok() })
    }
}

/// What the last poll found out about a file.
#[derive(Clone, Copy, Default)]
struct LastPoll {
    /// The file's length and time, or `None` if it was missing.
    info: Option<FileInfo>,
    /// Whether its content has been checked since those last changed.
    is_checked: bool,
}

/// The state of the polling thread.
struct Poller {
    inbox: Receiver<Request>,
    /// The sending end of `inbox`, for the notifier to use.
    requests: Sender<Request>,
    files: HashMap<WatchedFile, LastPoll>,
    /// The system's watch on the files' folders, which asks for a poll when something happens
    /// there. While it is `None`, the files are polled regularly.
    notifier: Option<RecommendedWatcher>,
}

impl Poller {
    fn new(inbox: Receiver<Request>, requests: Sender<Request>) -> Self {
        Self { inbox, requests, files: HashMap::new(), notifier: None }
    }

    /// Polls the files until it is told to stop, and calls `report` with each one that has changed.
    fn run(mut self, report: impl Fn(&Path)) {
        loop {
            for request in self.wait() {
                match request {
                    Request::Watch(files) => self.set_files(files),
                    Request::Poll => {}
                    Request::Stop => return,
                }
            }
            self.update_notifier();
            self.poll(&report);
        }
    }

    /// Waits until the next poll is due, and returns the requests that have come.
    fn wait(&self) -> Vec<Request> {
        let mut requests = Vec::new();
        let all_checked = self.files.values().all(|last| last.is_checked);
        if self.files.is_empty() || (all_checked && self.notifier.is_some()) {
            requests.extend(self.inbox.recv().ok());
        } else {
            thread::sleep(POLL_INTERVAL);
        }
        requests.extend(self.inbox.try_iter());
        requests
    }

    /// Replaces the list of files.
    ///
    /// What is known of a file that stays is kept, so that its change is not reported again.
    fn set_files(&mut self, files: Vec<WatchedFile>) {
        let with_last_poll = |file: WatchedFile| {
            let last = self.files.get(&file).copied().unwrap_or_default();
            (file, last)
        };
        self.files = files.into_iter().map(with_last_poll).collect();
        self.notifier = None;
    }

    /// Starts the notifier if every file is there, and stops it if not.
    fn update_notifier(&mut self) {
        let all_exist = self.files.keys().all(|(path, _)| path.exists());
        if self.files.is_empty() || !all_exist {
            self.notifier = None;
        } else if self.notifier.is_none() {
            self.notifier = self.start_notifier();
        }
    }

    /// Asks the system to watch the files' folders, or returns `None` if it cannot watch them all.
    fn start_notifier(&self) -> Option<RecommendedWatcher> {
        let requests = self.requests.clone();
        let on_event = move |event: notify::Result<notify::Event>| {
            if !event.is_ok_and(|event| event.kind.is_access()) {
                _ = requests.send(Request::Poll);
            }
        };
        let mut notifier = notify::recommended_watcher(on_event).ok()?;
        for (path, _) in self.files.keys() {
            // It watches the folder, because an editor may save by renaming.
            let path = dunce::canonicalize(path).ok()?;
            notifier.watch(path.parent()?, RecursiveMode::NonRecursive).ok()?;
        }
        Some(notifier)
    }

    /// Looks at each file once.
    ///
    /// A file is read only when its length and time have not changed since the last poll, so that
    /// half a save is not taken for a change.
    fn poll(&mut self, report: impl Fn(&Path)) {
        for ((path, expected), last) in &mut self.files {
            let info = FileInfo::read(path);
            if info != last.info {
                *last = LastPoll { info, is_checked: false };
                // The folder may be a new one, which the notifier does not watch.
                self.notifier = None;
            } else if !last.is_checked {
                last.is_checked = true;
                if fingerprint_of(path) != *expected {
                    report(path);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn write(path: &Path, text: &str) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// Watches a file until polling has stopped, then makes a change and expects it to be reported.
    fn assert_reports(watcher: &mut Watcher, path: &Path, change: impl FnOnce()) {
        watcher.watch(vec![(path.to_owned(), fingerprint_of(path))]);
        thread::sleep(3 * POLL_INTERVAL);
        assert_eq!(watcher.take_change(), None);
        change();
        assert_eq!(watcher.changes.recv_timeout(Duration::from_secs(60)).unwrap(), path);
    }

    #[test]
    fn changes_to_an_idle_file_are_seen_before_and_after_its_folder_is_replaced() {
        let root = tempfile::tempdir().unwrap();
        let folder = root.path().join("levels");
        let path = folder.join("a.ron");
        let mut watcher = Watcher::new(|| {});
        write(&path, "first");

        assert_reports(&mut watcher, &path, || write(&path, "second"));
        assert_reports(&mut watcher, &path, || {
            fs::remove_dir_all(&folder).unwrap();
            write(&path, "the third");
        });
        assert_reports(&mut watcher, &path, || write(&path, "and the fourth"));
    }
}
