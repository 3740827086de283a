//! The *draft*: the temporary file that holds a save's new content until it is complete.
//!
//! The *target* is the file that it is to replace, and its *access* is its owner and permissions.
//! Each `hook` is called before a step, so that a test can make that step fail.

use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use same_file::Handle;

use super::{
    access::{self, Access},
    in_place,
    step::{Step, StepHook, sync},
    unnamed,
};
use crate::storage::{lock::Abandoned, system_error::refusal};

/// The extension of a draft's name.
pub(in crate::storage) const DRAFT_EXTENSION: &str = "saving";
/// The most bytes of a file's name that its draft's name repeats, to stay within the system's
/// limit.
const MAX_NAME_BYTES: usize = 200;
/// The most attempts at a step, since a virus scanner or another program may hold a file briefly.
const MAX_ATTEMPTS: usize = 20;
/// The time between two attempts at a step.
const RETRY_PAUSE: Duration = Duration::from_millis(25);

/// A file's new content under its temporary name. Dropping it removes the temporary file.
pub(super) struct Draft {
    /// The open file, whose lock shows that its writer is alive.
    file: File,
    /// The temporary name, or `None` before the draft has it and once it has been renamed.
    path: Option<PathBuf>,
    /// Whether it has the access that was asked for, so that it can take the old file's place.
    has_access: bool,
}

impl Draft {
    /// Writes a draft for `target`, and syncs it to the disk.
    pub fn write(
        target: &Path,
        bytes: &[u8],
        access: Access<'_>,
        hook: StepHook<'_>,
    ) -> io::Result<Self> {
        let path = draft_path(target);
        let folder = folder_of(target);
        if let Ok(file) = hook(Step::CreateUnnamed).and_then(|()| unnamed::create(folder, access)) {
            take_lock(&file);
            let mut draft = Self { file, path: None, has_access: false };
            draft.fill(bytes, access, hook)?;
            // Naming it needs /proc, so where that fails it is written again the usual way.
            if claim_name(&path, hook, || unnamed::give_name(&draft.file, &path)).is_ok() {
                draft.path = Some(path);
                return Ok(draft);
            }
        }
        let file = claim_name(&path, hook, || create_locked(&path, access))?;
        let mut draft = Self { file, path: Some(path), has_access: false };
        draft.fill(bytes, access, hook)?;
        Ok(draft)
    }

    /// Gives the empty file its access and then its content, and syncs it to the disk.
    fn fill(&mut self, bytes: &[u8], access: Access<'_>, hook: StepHook<'_>) -> io::Result<()> {
        self.has_access = match access {
            Access::Usual | Access::Private => true,
            Access::Like(old) => {
                hook(Step::Access).and_then(|()| access::copy(old, &self.file)).is_ok()
            }
        };
        // It is written in two halves so that a test can stop it in the middle.
        let (first_half, second_half) = bytes.split_at(bytes.len() / 2);
        hook(Step::WriteFirstHalf)?;
        self.file.write_all(first_half)?;
        hook(Step::WriteSecondHalf)?;
        self.file.write_all(second_half)?;
        sync(&self.file, hook)
    }

    /// Makes `target` hold `new`, the draft's content. `old` is what it holds now, if it is there.
    pub fn replace(
        self,
        target: &Path,
        old: Option<&[u8]>,
        new: &[u8],
        hook: StepHook<'_>,
    ) -> io::Result<()> {
        match (old, &self.path) {
            (Some(old), Some(path)) if !self.has_access => {
                in_place::write(target, path, old, new, hook)
            }
            _ => self.rename_to(target, hook),
        }
    }

    /// Puts the draft in place of `target`, in one step.
    fn rename_to(mut self, target: &Path, hook: StepHook<'_>) -> io::Result<()> {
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
fn take_lock(file: &File) -> bool {
    !matches!(file.try_lock(), Err(TryLockError::WouldBlock))
}

/// Returns whether `path` still leads to an open file, which another program may have removed.
fn is_at(file: &File, path: &Path) -> bool {
    let Ok(opened) = file.try_clone().and_then(Handle::from_file) else { return false };
    Handle::from_path(path).is_ok_and(|named| named == opened)
}

/// Removes a draft whose writer has died.
pub(super) fn remove_if_abandoned(path: &Path) -> io::Result<()> {
    if !fs::symlink_metadata(path)?.is_file() {
        return Ok(());
    }
    if let Some(abandoned) = Abandoned::take(path, File::try_lock)
        && abandoned.file.as_ref().is_none_or(|file| is_at(file, path))
    {
        fs::remove_file(path)?;
    }
    Ok(())
}

/// Creates a file and locks it. It fails if another writer has the name, or takes it meanwhile.
#[cfg_attr(not(unix), expect(unused_variables, reason = "only Unix has modes"))]
fn create_locked(path: &Path, access: Access<'_>) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, access.first_mode());
    let file = options.read(true).write(true).create_new(true).open(path)?;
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
            Err(refusal(message!("storage-in-use", path = path.display())))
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

/// Syncs a folder to the disk, so that a rename in it survives a power cut.
fn sync_folder(folder: &Path, hook: StepHook<'_>) -> io::Result<()> {
    hook(Step::SyncFolder)?;
    File::open(folder)?.sync_all()
}
