//! The *draft*: the temporary file that holds a save's new content until it is complete.

use std::{
    fs::{self, File, Metadata, TryLockError},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use same_file::Handle;

use super::unnamed;

/// The extension of a draft's name.
pub(in crate::storage) const DRAFT_EXTENSION: &str = "saving";
/// The most bytes of a file's name that its draft's name repeats, to stay within the system's
/// limit.
const MAX_NAME_BYTES: usize = 200;
/// The number of attempts at a step, since a virus scanner or another program may hold a file
/// briefly.
const MAX_ATTEMPTS: usize = 20;
/// The time between two attempts at a step.
const RETRY_PAUSE: Duration = Duration::from_millis(25);

/// A step of a save, at which a test can make it fail or kill it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::storage) enum Step {
    /// Creating the draft as a file with no name, which only Linux can do.
    CreateUnnamed,
    /// Taking the draft's name.
    Name,
    /// Giving the draft the old file's owner and permissions.
    Permissions,
    WriteFirstHalf,
    WriteSecondHalf,
    Sync,
    Rename,
    SyncFolder,
}

/// A function that is called before each step of a save. Its error counts as the step's own.
pub(super) type StepHook<'a> = &'a mut dyn FnMut(Step) -> io::Result<()>;

/// A file's new content under its temporary name. Dropping it removes the temporary file.
pub(super) struct Draft {
    /// The open file, whose lock shows that its writer is alive.
    file: File,
    /// The temporary name, or `None` once the draft has been renamed.
    path: Option<PathBuf>,
}

impl Draft {
    /// Writes a draft for `target`, and syncs it to the disk. `old` describes the file to be
    /// replaced.
    pub fn write(
        target: &Path,
        bytes: &[u8],
        old: Option<&Metadata>,
        hook: StepHook<'_>,
    ) -> io::Result<Self> {
        let path = draft_path(target);
        let unnamed = hook(Step::CreateUnnamed).and_then(|()| unnamed::create(folder_of(target)));
        if let Ok(file) = unnamed {
            take_lock(&file);
            write_content(&file, bytes, old, hook)?;
            // Naming it needs /proc, so where that fails it is written again the usual way.
            if claim_name(&path, hook, || unnamed::give_name(&file, &path)).is_ok() {
                return Ok(Self { file, path: Some(path) });
            }
        }
        let file = claim_name(&path, hook, || create_locked(&path))?;
        let draft = Self { file, path: Some(path) };
        write_content(&draft.file, bytes, old, hook)?;
        Ok(draft)
    }

    /// Puts the draft in place of `target`, in one step.
    pub fn rename_to(mut self, target: &Path, hook: StepHook<'_>) -> io::Result<()> {
        let path = self.path.as_deref().ok_or(ErrorKind::NotFound)?;
        let is_transient = |kind| kind != ErrorKind::NotFound;
        retry(is_transient, || {
            hook(Step::Rename)?;
            fs::rename(path, target)
        })?;
        self.path = None;
        // The file is saved by now, and not every system can sync a folder.
        _ = sync_folder(folder_of(target), hook);
        Ok(())
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        if let Some(path) = &self.path {
            _ = fs::remove_file(path);
        }
    }
}

/// Returns the path of the draft for a file.
pub(super) fn draft_path(target: &Path) -> PathBuf {
    let name = target.file_name().unwrap_or_default().to_string_lossy();
    let name = &name[..name.floor_char_boundary(MAX_NAME_BYTES)];
    target.with_file_name(format!(".{name}.{DRAFT_EXTENSION}"))
}

/// Returns the folder that holds a file, which is `.` for a bare name.
fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    }
}

/// Locks a file until it is closed, and returns false if someone else holds its lock.
///
/// Where the file system has no locks, it returns true.
pub(in crate::storage) fn take_lock(file: &File) -> bool {
    !matches!(file.try_lock(), Err(TryLockError::WouldBlock))
}

/// Returns whether `path` still leads to an open file, which another program may have removed.
fn is_at(file: &File, path: &Path) -> bool {
    let Ok(opened) = file.try_clone().and_then(Handle::from_file) else { return false };
    Handle::from_path(path).is_ok_and(|named| named == opened)
}

/// Removes a draft whose writer has died, which shows in that its lock is free.
pub(super) fn remove_if_abandoned(path: &Path) -> io::Result<()> {
    if !fs::symlink_metadata(path)?.is_file() {
        return Ok(());
    }
    let file = File::open(path)?;
    if take_lock(&file) && is_at(&file, path) {
        fs::remove_file(path)?;
    }
    Ok(())
}

/// Creates a file and locks it. It fails if another writer has the name, or takes it meanwhile.
fn create_locked(path: &Path) -> io::Result<File> {
    let file = File::create_new(path)?;
    if take_lock(&file) && is_at(&file, path) {
        Ok(file)
    } else {
        Err(ErrorKind::AlreadyExists.into())
    }
}

/// Calls `take`, which puts a file at `path`, and tries again for a while if another writer's draft
/// is there. A dead writer's draft is removed first.
fn claim_name<T>(
    path: &Path,
    hook: StepHook<'_>,
    mut take: impl FnMut() -> io::Result<T>,
) -> io::Result<T> {
    let is_in_use = |kind| kind == ErrorKind::AlreadyExists;
    let claimed = retry(is_in_use, || {
        _ = remove_if_abandoned(path);
        hook(Step::Name)?;
        take()
    });
    match claimed {
        Err(error) if is_in_use(error.kind()) => {
            Err(io::Error::other(format!("{} is in use", path.display())))
        }
        other => other,
    }
}

/// Calls `attempt` until it succeeds, fails in a way that is not transient, or has failed too
/// often.
fn retry<T>(
    is_transient: fn(ErrorKind) -> bool,
    mut attempt: impl FnMut() -> io::Result<T>,
) -> io::Result<T> {
    for _ in 1..MAX_ATTEMPTS {
        match attempt() {
            Err(error) if is_transient(error.kind()) => thread::sleep(RETRY_PAUSE),
            outcome => return outcome,
        }
    }
    attempt()
}

/// Gives a new file the old one's permissions and then its content, and syncs it to the disk.
fn write_content(
    mut file: &File,
    bytes: &[u8],
    old: Option<&Metadata>,
    hook: StepHook<'_>,
) -> io::Result<()> {
    hook(Step::Permissions)?;
    if let Some(old) = old {
        #[cfg(unix)]
        copy_owner(file, old);
        if file.metadata()?.permissions() != old.permissions() {
            file.set_permissions(old.permissions())?;
        }
    }
    // It is written in two halves so that a test can stop it in the middle.
    let (first_half, second_half) = bytes.split_at(bytes.len() / 2);
    hook(Step::WriteFirstHalf)?;
    file.write_all(first_half)?;
    hook(Step::WriteSecondHalf)?;
    file.write_all(second_half)?;
    hook(Step::Sync)?;
    file.sync_all()
}

/// Gives a file the owner and group of another, as far as the system allows.
#[cfg(unix)]
fn copy_owner(file: &File, old: &Metadata) {
    use std::os::unix::fs::{MetadataExt, fchown};

    // Only root may give a file away, but its group can often be kept.
    if fchown(file, Some(old.uid()), Some(old.gid())).is_err() {
        _ = fchown(file, None, Some(old.gid()));
    }
}

/// Syncs a folder to the disk, so that a rename in it survives a power cut.
fn sync_folder(folder: &Path, hook: StepHook<'_>) -> io::Result<()> {
    hook(Step::SyncFolder)?;
    File::open(folder)?.sync_all()
}
