//! Copies of unsaved work, for after a crash.
//!
//! Each running program has a folder of its own, and holds a lock in it. A folder whose lock is
//! free belongs to a program that died.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs::{self, File},
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread::JoinHandle,
    time::{Duration, Instant, SystemTime},
};

use serde::{Deserialize, Serialize};

use super::{FileError, has_extension, read_text, save::take_lock, write_atomically};
use crate::{engine::Stamp, formats::FormatError};

const VERSION: u32 = 1;
const EXTENSION: &str = "recovery";
const LOCK: &str = "lock";
/// The longest that a change waits for others to be written with.
const DELAY: Duration = Duration::from_secs(1);

/// One tab's unsaved level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Rescue {
    version: u32,
    pub name: String,
    /// The file that it was opened from, and what that held then.
    pub file: Option<PathBuf>,
    pub stamp: Option<Stamp>,
    pub level: String,
}

impl Rescue {
    pub fn new(name: String, file: Option<PathBuf>, stamp: Option<Stamp>, level: String) -> Self {
        // RON holds only Unicode paths. Without its path, the level comes back untitled.
        Self {
            version: VERSION,
            name,
            file: file.filter(|file| file.to_str().is_some()),
            stamp,
            level,
        }
    }
}

/// Makes a tab's copy, away from the window's thread.
pub(crate) type Snapshot = Box<dyn FnOnce() -> Rescue + Send>;

/// What dead programs left. While this is held, no other copy offers it too.
#[derive(Default)]
pub(crate) struct Orphans {
    pub found: Vec<(PathBuf, Rescue)>,
    /// About the files that cannot be used.
    pub notices: Vec<String>,
    folders: Vec<(PathBuf, File)>,
}

impl Drop for Orphans {
    fn drop(&mut self) {
        self.folders.drain(..).for_each(|(folder, lock)| release(&folder, lock));
    }
}

fn entries(folder: &Path) -> BTreeSet<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}

/// Removes a folder that has nothing left to recover.
fn release(folder: &Path, lock: File) {
    let left = entries(folder);
    if left.iter().all(|path| path.ends_with(LOCK) || has_extension(path, "saving")) {
        left.iter().for_each(|path| _ = fs::remove_file(path));
        drop(lock);
        _ = fs::remove_dir(folder);
    }
}

fn lock_in(folder: &Path) -> Option<File> {
    let path = Some(folder.join(LOCK)).filter(|path| path.is_file() || !path.exists())?;
    File::options().append(true).read(true).create(true).open(path).ok().filter(take_lock)
}

impl Orphans {
    /// `is_usable` says why a level cannot be opened.
    pub fn find(home: &Path, is_usable: impl Fn(&Rescue) -> Result<(), FormatError>) -> Self {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        let mut orphans = Self::default();
        for folder in entries(&home.join("recovery")) {
            let Some(lock) = lock_in(&folder) else { continue };
            for path in entries(&folder)
                .into_iter()
                .filter(|path| has_extension(path, EXTENSION) && path.is_file())
            {
                let text = read_text(&path).unwrap_or_default();
                let rescue = ron::from_str::<Rescue>(&text)
                    .map_err(|_| FormatError::new("it is cut short or garbled"));
                let is_newer = ron::from_str(&text)
                    .is_ok_and(|Versioned { version }| version > VERSION)
                    || rescue
                        .as_ref()
                        .is_ok_and(|rescue| crate::formats::newer_version(&rescue.level).is_some());
                match rescue.and_then(|rescue| is_usable(&rescue).map(|()| rescue)) {
                    _ if is_newer => orphans.notices.push(
                        "Unsaved work from a newer Ghostwright is kept for it to recover".into(),
                    ),
                    Ok(rescue) => orphans.found.push((path, rescue)),
                    Err(error) => {
                        let aside = path.with_extension("damaged");
                        let kept = if fs::rename(&path, &aside).is_ok() { aside } else { path };
                        orphans.notices.push(format!(
                            "A recovery file is damaged ({error}). It is kept as {}",
                            kept.display()
                        ));
                    }
                }
            }
            orphans.folders.push((folder, lock));
        }
        orphans
    }

    pub fn discard(self) {
        self.found.iter().for_each(|(path, _)| _ = fs::remove_file(path));
    }
}

enum Order {
    /// Keeps a copy of a tab, or with none forgets it.
    Keep(u64, Option<Snapshot>),
    /// Removes the orphans' files, once what was ordered before is safely written.
    Adopt(Orphans),
}

/// This program's copies. Dropping it writes what is pending, and leaves them for the next start.
pub(crate) struct Keeper {
    orders: Option<Sender<Order>>,
    errors: Receiver<FileError>,
    thread: Option<JoinHandle<()>>,
}

impl Drop for Keeper {
    fn drop(&mut self) {
        self.orders = None;
        self.thread.take().into_iter().for_each(|thread| _ = thread.join());
    }
}

impl Keeper {
    /// `wake` is called when there is an error to take.
    pub fn new(home: &Path, wake: impl Fn() + Send + 'static) -> Self {
        let ((orders, inbox), (report, errors)) = (mpsc::channel(), mpsc::channel());
        let mut shelf = Shelf { root: home.join("recovery"), folder: None };
        let thread = std::thread::spawn(move || {
            let mut has_failed = false;
            while let Ok(first) = inbox.recv() {
                let outcome = shelf.carry_out(first, &inbox);
                // A full disk is reported once, and not after every stroke.
                if let (false, Err(error)) =
                    (std::mem::replace(&mut has_failed, outcome.is_err()), outcome)
                {
                    _ = report.send(error);
                    wake();
                }
            }
            shelf.folder.into_iter().for_each(|(folder, lock)| release(&folder, lock));
        });
        Self { orders: Some(orders), errors, thread: Some(thread) }
    }

    fn order(&self, order: Order) {
        self.orders.as_ref().map(|orders| orders.send(order));
    }

    pub fn keep(&self, tab: u64, snapshot: Option<Snapshot>) {
        self.order(Order::Keep(tab, snapshot));
    }

    pub fn adopt(&self, orphans: Orphans) {
        self.order(Order::Adopt(orphans));
    }

    pub fn take_error(&self) -> Option<FileError> {
        self.errors.try_recv().ok()
    }
}

struct Shelf {
    root: PathBuf,
    /// Made when there is first something to keep.
    folder: Option<(PathBuf, File)>,
}

impl Shelf {
    fn carry_out(&mut self, first: Order, inbox: &Receiver<Order>) -> Result<(), FileError> {
        let (deadline, mut latest, mut adopted) = (Instant::now() + DELAY, BTreeMap::new(), None);
        let mut next = Ok::<_, RecvTimeoutError>(first);
        while let Ok(order) = next {
            match order {
                Order::Keep(tab, snapshot) => _ = latest.insert(tab, snapshot),
                Order::Adopt(orphans) => adopted = Some(orphans),
            }
            let left =
                deadline.checked_duration_since(Instant::now()).filter(|_| adopted.is_none());
            next = left.ok_or(RecvTimeoutError::Timeout).and_then(|left| inbox.recv_timeout(left));
        }
        let outcomes: Vec<_> =
            latest.into_iter().map(|(tab, snapshot)| self.store(tab, snapshot)).collect();
        outcomes.into_iter().collect::<Result<(), FileError>>()?;
        adopted.into_iter().for_each(Orphans::discard);
        Ok(())
    }

    fn store(&mut self, tab: u64, snapshot: Option<Snapshot>) -> Result<(), FileError> {
        let name = format!("{tab:04}.{EXTENSION}");
        let Some(snapshot) = snapshot else {
            self.folder.iter().for_each(|(folder, _)| _ = fs::remove_file(folder.join(&name)));
            return Ok(());
        };
        let path = self.own_folder()?.join(name);
        let text = ron::ser::to_string_pretty(
            &snapshot(),
            ron::ser::PrettyConfig::new().new_line("\n").escape_strings(true),
        );
        write_atomically(
            &path,
            text.map_err(|error| FileError::new(&path, FormatError::new(error.to_string())))?
                + "\n",
        )
    }

    fn own_folder(&mut self) -> Result<&Path, FileError> {
        self.folder.take_if(|(folder, _)| !folder.join(LOCK).exists());
        let now = SystemTime::now()
            .duration_since(SystemTime::UNIX_EPOCH)
            .unwrap_or_default()
            .as_millis();
        let make = |attempt: u32| {
            let folder = self.root.join(format!("{now}-{}-{attempt}", std::process::id()));
            fs::create_dir_all(&self.root).and_then(|()| fs::create_dir(&folder)).ok()?;
            // A copy that is starting may take the empty folder for a dead one's.
            lock_in(&folder).filter(|_| folder.join(LOCK).exists()).map(|lock| (folder, lock))
        };
        self.folder = self.folder.take().or_else(|| (0..4).find_map(make));
        let folder = self.folder.as_ref().map(|(folder, _)| folder.as_path());
        folder.ok_or_else(|| {
            FileError::new(&self.root, FormatError::new("no folder can be made there"))
        })
    }
}
