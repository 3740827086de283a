//! Looking for an installed program by its name.

use std::{
    env::{self, consts::EXE_SUFFIX},
    ffi::OsStr,
    path::{self, Path, PathBuf},
};

/// The folders where packages put programs, but which a window's `PATH` often lacks.
const USUAL_FOLDERS: [&str; 6] = [
    "/usr/games",
    "/usr/local/games",
    "/usr/local/bin",
    "/opt/homebrew/bin",
    "/opt/local/bin",
    "/snap/bin",
];

/// Returns the folders to look in, given the value of `PATH`.
///
/// Relative ones are left out, or a file that came with somebody's levels could be run.
pub(super) fn folders(path_variable: &OsStr) -> Vec<PathBuf> {
    let all = env::split_paths(path_variable).chain(USUAL_FOLDERS.map(PathBuf::from));
    all.filter(|folder| folder.is_absolute()).collect()
}

/// Returns the program that the user has `named`, by a path or a name, or if that is empty the first
/// of `names` that is in any of the folders.
///
/// A program that is named is returned even if it is not there, so that starting it says so.
pub(super) fn find(named: &OsStr, names: &[&str], folders: &[PathBuf]) -> Option<PathBuf> {
    if named.is_empty() {
        return names.iter().find_map(|name| find_in(folders, OsStr::new(name)));
    }
    let is_bare_name = Path::new(named).file_name() == Some(named);
    let installed = if is_bare_name { find_in(folders, named) } else { None };
    installed.or_else(|| path::absolute(named).ok())
}

/// Returns the program with a name in the first folder that has it.
fn find_in(folders: &[PathBuf], name: &OsStr) -> Option<PathBuf> {
    let mut file = name.to_owned();
    if Path::new(name).extension().is_none() {
        file.push(EXE_SUFFIX);
    }
    folders.iter().map(|folder| folder.join(&file)).find(|path| is_program(path))
}

#[cfg(unix)]
fn is_program(path: &Path) -> bool {
    use rustix::fs::{Access, access};

    path.is_file() && access(path, Access::EXEC_OK).is_ok()
}

#[cfg(not(unix))]
fn is_program(path: &Path) -> bool {
    path.is_file()
}
