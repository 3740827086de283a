//! Finding the levels in a folder, to make a pack of them.

use std::{
    ffi::OsStr,
    path::{Path, PathBuf},
};

use walkdir::{DirEntry, WalkDir};

use super::{LEVEL_EXTENSION, has_extension, packs::names_pack, read_text};
use crate::{
    engine::Job,
    formats::{
        file_text::RawFields,
        pack::{LevelPath, Pack},
    },
};

/// The most files and folders that are looked at.
const MAX_ENTRIES: usize = 100_000;

/// What was found in a folder and below it.
#[derive(Clone, Default)]
pub(crate) struct LevelFolder {
    pub path: PathBuf,
    /// Our own level files, in the order of their names, and a folder's own before those below it.
    pub levels: Vec<PathBuf>,
    /// The first pack in the folder itself, if it has one.
    pub pack: Option<PathBuf>,
    /// The number of `.ron` files that are not levels, or whose paths a pack cannot hold.
    pub left_out: usize,
    /// Whether the search stopped at a limit, so that there may be more levels.
    pub is_cut_short: bool,
}

impl LevelFolder {
    /// Searches a folder, passing over what is hidden. It stops soon after the job is cancelled.
    pub fn search(folder: &Path, job: &Job) -> Self {
        let mut found = Self { path: folder.to_owned(), ..Self::default() };
        let order = |entry: &DirEntry| (entry.file_type().is_dir(), sort_key(entry.file_name()));
        let is_shown = |entry: &DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
        let walk = WalkDir::new(folder).min_depth(1).sort_by_key(order);
        for (count, entry) in walk.into_iter().filter_entry(is_shown).flatten().enumerate() {
            let file = entry.path();
            let is_ours = has_extension(file, LEVEL_EXTENSION) && file.is_file();
            let is_full = is_ours && found.levels.len() == Pack::MAX_LEVELS;
            if is_full || count == MAX_ENTRIES || job.is_cancelled() {
                found.is_cut_short = true;
                break;
            } else if is_ours && holds_level(file) && can_be_listed(file, folder) {
                found.levels.push(file.to_owned());
            } else if is_ours {
                found.left_out += 1;
            } else if entry.depth() == 1 && names_pack(file) && file.is_file() {
                found.pack.get_or_insert_with(|| file.to_owned());
            }
        }
        found
    }
}

/// Returns whether a file names a game and is not a replay. It may still be broken.
fn holds_level(file: &Path) -> bool {
    read_text(file).is_ok_and(|text| RawFields::of(&text).is_level())
}

/// Returns whether a pack in a folder can hold the name of a file, and of each folder on the way to
/// it.
fn can_be_listed(file: &Path, folder: &Path) -> bool {
    file.ancestors().take_while(|&step| step != folder).all(LevelPath::can_name)
}

/// Returns the key that sorts names as people do: in any letter case, with `2` before `10`, and
/// with `a.ron` before `a-2.ron`.
fn sort_key(name: &OsStr) -> Vec<(usize, Vec<u8>)> {
    let stem = Path::new(name).file_stem().unwrap_or(name).to_string_lossy().to_lowercase();
    let runs = stem.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let key_of_run = |run: &[u8]| {
        let rest: Vec<u8> = run.iter().copied().skip_while(|&byte| byte == b'0').collect();
        // Of two numbers, the longer is the greater. Words come after both.
        (if run[0].is_ascii_digit() { rest.len() } else { usize::MAX }, rest)
    };
    runs.map(key_of_run).chain([(0, Vec::new()), (0, name.as_encoded_bytes().to_vec())]).collect()
}
