//! Noticing that another program has changed an open file.
//!
//! The system says when something happens in a file's folder, and the file is then polled until it stands still.
//! Where the system cannot say, polling goes on all the time.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver, Sender},
    time::{Duration, SystemTime},
};

use notify::{RecommendedWatcher, RecursiveMode, Watcher as _};

use super::read_bytes;
use crate::engine::Stamp;

const POLL: Duration = Duration::from_millis(300);

/// A file, and what it should hold; none if it is known to be gone.
pub(crate) type Watched = (PathBuf, Option<Stamp>);

/// A file's length and time, which are cheap to ask for.
type Outline = Option<(u64, Option<SystemTime>)>;

enum Order {
    Watch(Vec<Watched>),
    Look,
    Stop,
}

pub(crate) struct Watcher {
    watched: Vec<Watched>,
    orders: Sender<Order>,
    changes: Receiver<PathBuf>,
}

/// None unless it is a plain file that can be read.
pub(crate) fn stamp_of(path: &Path) -> Option<Stamp> {
    path.is_file().then(|| read_bytes(path).ok())?.map(|bytes| Stamp::of(&bytes))
}

/// None unless every file is there, and its folder can be watched.
fn alarm<'a>(
    files: impl Iterator<Item = &'a Watched>,
    orders: Sender<Order>,
) -> Option<RecommendedWatcher> {
    let ring = move |event: notify::Result<notify::Event>| {
        if !event.is_ok_and(|event| event.kind.is_access()) {
            _ = orders.send(Order::Look);
        }
    };
    let mut alarm = notify::recommended_watcher(ring).ok()?;
    for (path, _) in files {
        // The folder, because an editor may save by renaming.
        alarm.watch(path.canonicalize().ok()?.parent()?, RecursiveMode::NonRecursive).ok()?;
    }
    Some(alarm)
}

fn keep_watch(inbox: &Receiver<Order>, orders: &Sender<Order>, report: impl Fn(&Path)) {
    // For each file: as it was at the last poll, and whether it has been read like that.
    let mut seen: HashMap<Watched, (Outline, bool)> = HashMap::new();
    let mut set_alarm = None;
    loop {
        let can_sleep = seen.values().all(|&(_, is_read)| is_read && set_alarm.is_some());
        let first = can_sleep.then(|| inbox.recv().ok()).flatten();
        if !can_sleep {
            std::thread::sleep(POLL);
        }
        for order in first.into_iter().chain(inbox.try_iter()) {
            match order {
                // A change that has been reported is not reported again for another file's sake.
                Order::Watch(list) => {
                    let state = |file: &Watched| seen.get(file).copied().unwrap_or_default();
                    (seen, set_alarm) =
                        (list.iter().map(|file| (file.clone(), state(file))).collect(), None);
                }
                Order::Look => {}
                Order::Stop => return,
            }
        }
        let are_there = !seen.is_empty() && seen.keys().all(|(path, _)| path.exists());
        set_alarm =
            are_there.then(|| set_alarm.or_else(|| alarm(seen.keys(), orders.clone()))).flatten();
        for ((path, expected), (before, is_read)) in &mut seen {
            let now: Outline =
                path.metadata().ok().map(|found| (found.len(), found.modified().ok()));
            // A file is read once it has stood still, so that half a save is not taken for a change.
            if std::mem::replace(before, now) != now {
                // The folder may be a new one.
                (*is_read, set_alarm) = (false, None);
            } else if !std::mem::replace(is_read, true) && stamp_of(path) != *expected {
                report(path);
            }
        }
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        _ = self.orders.send(Order::Stop);
    }
}

impl Watcher {
    /// `wake` is called when there is a change to take.
    pub fn new(wake: impl Fn() + Send + 'static) -> Self {
        let ((orders, inbox), (report, changes)) = (mpsc::channel(), mpsc::channel());
        let own_orders = orders.clone();
        std::thread::spawn(move || {
            keep_watch(&inbox, &own_orders, |path| {
                _ = report.send(path.to_owned());
                wake();
            })
        });
        Self { watched: Vec::new(), orders, changes }
    }

    pub fn watch(&mut self, files: Vec<Watched>) {
        if files != self.watched {
            self.watched.clone_from(&files);
            _ = self.orders.send(Order::Watch(files));
        }
    }

    /// For when the window is returned to, since a network drive may change without a word.
    pub fn look(&self) {
        _ = self.orders.send(Order::Look);
    }

    pub fn take_change(&self) -> Option<PathBuf> {
        self.changes.try_recv().ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_has_long_stood_still_is_seen_to_change_also_in_a_folder_that_was_replaced() {
        let root = tempfile::tempdir().unwrap();
        let (folder, path) = (root.path().join("levels"), root.path().join("levels/a.ron"));
        let write = |text: &str| {
            std::fs::create_dir_all(&folder).and_then(|()| std::fs::write(&path, text)).unwrap()
        };
        let mut watcher = Watcher::new(|| {});
        write("first");
        for (text, replaces_folder) in
            [("second", false), ("the third", true), ("and the fourth", false)]
        {
            watcher.watch(vec![(path.clone(), stamp_of(&path))]);
            std::thread::sleep(3 * POLL);
            assert_eq!(watcher.take_change(), None);
            if replaces_folder {
                std::fs::remove_dir_all(&folder).unwrap();
            }
            write(text);
            assert_eq!(watcher.changes.recv_timeout(Duration::from_secs(60)).unwrap(), path);
        }
    }
}
