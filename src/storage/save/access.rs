//! Gives a draft the owner, the group, the permissions and the access list of the file that it is
//! to replace. A *draft* here is the temporary file that holds a save's new content.

use std::{fs::File, io};

/// Who may use a draft.
#[derive(Clone, Copy)]
pub(super) enum Access<'a> {
    /// Whoever may use any new file in its folder.
    Usual,
    /// Only this user.
    Private,
    /// Whoever may use this file.
    Like(&'a File),
}

impl Access<'_> {
    /// Returns the mode to create the draft with, so that it is at no time open to more users than
    /// it is meant for.
    #[cfg(unix)]
    pub fn first_mode(self) -> u32 {
        match self {
            Self::Usual => 0o666,
            Self::Private | Self::Like(_) => 0o600,
        }
    }
}

/// Gives a draft the same access as `old`, and fails if any of it cannot be given.
pub(super) fn copy(old: &File, draft: &File) -> io::Result<()> {
    let wanted = old.metadata()?;
    #[cfg(unix)]
    copy_owner(&wanted, draft)?;
    #[cfg(target_os = "linux")]
    attributes::copy(old, draft)?;
    if draft.metadata()?.permissions() != wanted.permissions() {
        draft.set_permissions(wanted.permissions())?;
    }
    Ok(())
}

/// Gives a draft an owner and a group. Only root may give a file away.
#[cfg(unix)]
fn copy_owner(wanted: &std::fs::Metadata, draft: &File) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};

    let has_them = || -> io::Result<bool> {
        let found = draft.metadata()?;
        Ok(found.uid() == wanted.uid() && found.gid() == wanted.gid())
    };
    if has_them()? {
        return Ok(());
    }
    fchown(draft, Some(wanted.uid()), Some(wanted.gid()))?;
    // Some network drives report success, and change nothing.
    if has_them()? { Ok(()) } else { Err(io::ErrorKind::Unsupported.into()) }
}

/// Extended attributes, in which Linux keeps access lists.
#[cfg(target_os = "linux")]
mod attributes {
    use std::{fs::File, io};

    use rustix::{
        fs::{XattrFlags, fgetxattr, flistxattr, fremovexattr, fsetxattr},
        io::Errno,
    };

    /// The attributes that hold a file's access list: on local disks, and on NFS version 4.
    const ACCESS_LISTS: [&[u8]; 2] = [b"system.posix_acl_access", b"system.nfs4_acl"];
    /// The most bytes that Linux allows in an attribute's value, and in the list of their names.
    const MAX_BYTES: usize = 64 << 10;

    /// Gives a draft the access list of `old` in place of the one that it got from its folder, or
    /// fails. The user's own attributes and the security label are copied where they can be.
    pub fn copy(old: &File, draft: &File) -> io::Result<()> {
        let mut names = vec![0; MAX_BYTES];
        let length = flistxattr(old, &mut names[..]).unwrap_or(0);
        for name in names[..length].split(|&byte| byte == 0) {
            if name.starts_with(b"user.") || name == b"security.selinux" {
                _ = copy_one(old, draft, name);
            }
        }
        for name in ACCESS_LISTS {
            copy_one(old, draft, name)?;
        }
        Ok(())
    }

    /// Gives a draft the value that `old` has for an attribute, or removes it if that has none.
    fn copy_one(old: &File, draft: &File, name: &[u8]) -> Result<(), Errno> {
        let wanted = value_of(old, name)?;
        if value_of(draft, name)? == wanted {
            return Ok(());
        }
        match wanted {
            Some(value) => fsetxattr(draft, name, &value, XattrFlags::empty()),
            None => fremovexattr(draft, name),
        }
    }

    /// Returns an attribute's value, or `None` if the file or its file system lacks it.
    fn value_of(file: &File, name: &[u8]) -> Result<Option<Vec<u8>>, Errno> {
        let mut value = vec![0; MAX_BYTES];
        match fgetxattr(file, name, &mut value[..]) {
            Ok(length) => Ok(Some(value[..length].to_vec())),
            Err(Errno::NODATA | Errno::NOTSUP | Errno::NOSYS) => Ok(None),
            Err(error) => Err(error),
        }
    }
}
