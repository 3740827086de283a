//! Files that have no name until they are given one. Only Linux has them.

use std::{fs::File, io, path::Path};

use super::access::Access;

/// Creates a file with no name, on the file system of `folder`. It vanishes if the program dies.
#[cfg(target_os = "linux")]
pub(super) fn create(folder: &Path, access: Access<'_>) -> io::Result<File> {
    use rustix::fs::{Mode, OFlags};

    let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
    Ok(rustix::fs::open(folder, flags, Mode::from_raw_mode(access.first_mode()))?.into())
}

/// Gives a name to a file that has none. It fails if the name is taken, or without `/proc`.
#[cfg(target_os = "linux")]
pub(super) fn give_name(file: &File, name: &Path) -> io::Result<()> {
    use std::os::fd::AsRawFd;

    use rustix::fs::{AtFlags, CWD};

    let link_to_file = format!("/proc/self/fd/{}", file.as_raw_fd());
    Ok(rustix::fs::linkat(CWD, link_to_file, CWD, name, AtFlags::SYMLINK_FOLLOW)?)
}

/// Fails, since this system has no unnamed files.
#[cfg(not(target_os = "linux"))]
pub(super) fn create(_folder: &Path, _access: Access<'_>) -> io::Result<File> {
    Err(io::ErrorKind::Unsupported.into())
}

/// Fails, since this system has no unnamed files.
#[cfg(not(target_os = "linux"))]
pub(super) fn give_name(_file: &File, _name: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
