//! Writing a file so that it is wholly old or wholly new, whenever the program dies.
//!
//! The new content is written beside the file and renamed over it. On Linux it has no name until it
//! is complete. Its name is always `.NAME.saving` and its writer holds a lock on it, so two copies
//! of the program take turns, and one that a crash left behind is recognised and removed.

use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use super::{FileError, read_bytes};
use crate::{
    engine::Stamp,
    formats::{self, FormatError, MAX_BYTES, past_byte_limit, text},
};

const MAX_LINKS: usize = 40;
/// A virus scanner or another copy may hold a file for a moment.
const TRIES: usize = 20;
const PAUSE: Duration = Duration::from_millis(25);

/// Where a test can make a save fail, or kill it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    CreateUnnamed,
    Name,
    Permissions,
    WriteFirstHalf,
    WriteSecondHalf,
    Sync,
    Rename,
    SyncFolder,
}

pub(super) type Faults<'a> = &'a mut dyn FnMut(Step) -> io::Result<()>;

/// What may be replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Replace {
    Anything,
    /// No file, or one with this content.
    Only(Option<Stamp>),
}

#[derive(Debug)]
pub(crate) enum SaveError {
    /// The file holds this instead of what was to be replaced.
    Changed(Stamp),
    Failed(FileError),
}

pub(crate) fn write_atomically(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), FileError> {
    save(path, bytes.as_ref(), Replace::Anything).map_err(|error| match error {
        SaveError::Failed(error) => error,
        SaveError::Changed(_) => FileError::new(path, FormatError::new("it has changed")),
    })
}

/// Symbolic links, permissions and, where that is allowed, the owner survive.
pub(crate) fn save(path: &Path, bytes: &[u8], replace: Replace) -> Result<(), SaveError> {
    save_despite(path, bytes, replace, &mut |_| Ok(()))
}

pub(super) fn save_despite(
    path: &Path,
    bytes: &[u8],
    replace: Replace,
    faults: Faults<'_>,
) -> Result<(), SaveError> {
    let failed = |error: io::Error| SaveError::Failed(FileError::io(path, "written", &error));
    let refuse = |cause: String| Err(failed(io::Error::other(cause)));
    let old = fs::metadata(path).ok();
    match &old {
        _ if bytes.len() > MAX_BYTES => {
            return refuse(past_byte_limit("the new content").to_string());
        }
        Some(old) if old.is_dir() => return refuse("it is a folder".into()),
        // A rename would replace a pipe or a device such as /dev/stdout with a plain file.
        Some(old) if !old.is_file() => return fs::write(path, bytes).map_err(failed),
        Some(old) if old.permissions().readonly() => return refuse("it is read-only".into()),
        _ => {}
    }
    let target = link_target(path);
    let draft = Draft::write(&target, bytes, old.as_ref(), faults).map_err(failed)?;
    // No other copy of the program can save between this look and the rename.
    if let Ok(found) = read_bytes(&target) {
        if let Some(version) = formats::newer_version(&text::decode(&found)) {
            return refuse(format!(
                "it is in format version {version}, which a newer Ghostwright wrote"
            ));
        } else if matches!(replace, Replace::Only(expected) if expected != Some(Stamp::of(&found)))
        {
            return Err(SaveError::Changed(Stamp::of(&found)));
        }
    }
    draft.rename_to(&target, faults).map_err(failed)
}

/// Removes what a save of this file left behind when it was killed.
pub(crate) fn sweep(path: &Path) {
    _ = remove_if_abandoned(&draft_name(&link_target(path)));
}

/// The file that a symbolic link names, which need not exist yet.
fn link_target(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let links = std::iter::successors(Some(path.to_owned()), follow);
    links.take(MAX_LINKS).last().unwrap_or_default()
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn draft_name(target: &Path) -> PathBuf {
    let name = target.file_name().unwrap_or_default().to_string_lossy();
    target.with_file_name(format!(".{}.saving", &name[..name.floor_char_boundary(200)]))
}

/// True also where the file system has no locks.
pub(super) fn take_lock(file: &File) -> bool {
    !matches!(file.try_lock(), Err(TryLockError::WouldBlock))
}

fn is_named(file: &File, name: &Path) -> bool {
    let ours = file.try_clone().and_then(same_file::Handle::from_file);
    matches!((ours, same_file::Handle::from_path(name)), (Ok(ours), Ok(named)) if ours == named)
}

fn remove_if_abandoned(name: &Path) -> io::Result<()> {
    if !fs::symlink_metadata(name)?.is_file() {
        return Ok(());
    }
    let file = File::open(name)?;
    if take_lock(&file) && is_named(&file, name) { fs::remove_file(name) } else { Ok(()) }
}

/// Tries again for as long as the error may pass.
fn patiently<T>(
    may_pass: fn(ErrorKind) -> bool,
    mut attempt: impl FnMut() -> io::Result<T>,
) -> io::Result<T> {
    for _ in 1..TRIES {
        match attempt() {
            Err(error) if may_pass(error.kind()) => std::thread::sleep(PAUSE),
            outcome => return outcome,
        }
    }
    attempt()
}

/// The new content under its temporary name, which goes when this is dropped.
struct Draft {
    file: File,
    name: Option<PathBuf>,
}

impl Drop for Draft {
    fn drop(&mut self) {
        self.name.iter().for_each(|name| _ = fs::remove_file(name));
    }
}

impl Draft {
    fn write(
        target: &Path,
        bytes: &[u8],
        old: Option<&fs::Metadata>,
        faults: Faults<'_>,
    ) -> io::Result<Self> {
        let name = draft_name(target);
        if let Ok(file) =
            faults(Step::CreateUnnamed).and_then(|()| unnamed::create(folder_of(target)))
        {
            take_lock(&file);
            fill(&file, bytes, old, faults)?;
            // Naming it needs /proc, so where that fails it is written again the usual way.
            if claim(&name, faults, || unnamed::give_name(&file, &name)).is_ok() {
                return Ok(Self { file, name: Some(name) });
            }
        }
        let file = claim(&name, faults, || {
            let file = File::create_new(&name)?;
            let is_ours = take_lock(&file) && is_named(&file, &name);
            is_ours.then_some(file).ok_or(ErrorKind::AlreadyExists.into())
        })?;
        let draft = Self { file, name: Some(name) };
        fill(&draft.file, bytes, old, faults).map(|()| draft)
    }

    fn rename_to(mut self, target: &Path, faults: Faults<'_>) -> io::Result<()> {
        let name = self.name.as_deref().ok_or(ErrorKind::NotFound)?;
        patiently(
            |kind| kind != ErrorKind::NotFound,
            || faults(Step::Rename).and_then(|()| fs::rename(name, target)),
        )?;
        self.name = None;
        // The file is saved by now, and not every system can sync a folder.
        _ = faults(Step::SyncFolder).and_then(|()| File::open(folder_of(target))?.sync_all());
        Ok(())
    }
}

/// Takes the temporary name, once any other writer has finished with it.
fn claim<T>(
    name: &Path,
    faults: Faults<'_>,
    mut take: impl FnMut() -> io::Result<T>,
) -> io::Result<T> {
    let taken = patiently(
        |kind| kind == ErrorKind::AlreadyExists,
        || {
            _ = remove_if_abandoned(name);
            faults(Step::Name).and_then(|()| take())
        },
    );
    taken.map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => io::Error::other(format!("{} is in use", name.display())),
        _ => error,
    })
}

fn fill(
    mut file: &File,
    bytes: &[u8],
    old: Option<&fs::Metadata>,
    faults: Faults<'_>,
) -> io::Result<()> {
    faults(Step::Permissions)?;
    if let Some(old) = old {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only root may give a file away, but its group can often be kept.
            _ = fchown(file, Some(old.uid()), Some(old.gid()))
                .or_else(|_| fchown(file, None, Some(old.gid())));
        }
        if file.metadata()?.permissions() != old.permissions() {
            file.set_permissions(old.permissions())?;
        }
    }
    let (first, second) = bytes.split_at(bytes.len() / 2);
    faults(Step::WriteFirstHalf).and_then(|()| file.write_all(first))?;
    faults(Step::WriteSecondHalf).and_then(|()| file.write_all(second))?;
    faults(Step::Sync).and_then(|()| file.sync_all())
}

#[cfg(target_os = "linux")]
mod unnamed {
    use std::{fs::File, io, os::fd::AsRawFd, path::Path};

    use rustix::fs::{AtFlags, CWD, Mode, OFlags};

    pub fn create(folder: &Path) -> io::Result<File> {
        let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
        Ok(rustix::fs::open(folder, flags, Mode::from_raw_mode(0o666))?.into())
    }

    pub fn give_name(file: &File, name: &Path) -> io::Result<()> {
        let itself = format!("/proc/self/fd/{}", file.as_raw_fd());
        Ok(rustix::fs::linkat(CWD, itself, CWD, name, AtFlags::SYMLINK_FOLLOW)?)
    }
}

#[cfg(not(target_os = "linux"))]
mod unnamed {
    use std::{fs::File, io, path::Path};

    pub fn create(_: &Path) -> io::Result<File> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn give_name(_: &File, _: &Path) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
