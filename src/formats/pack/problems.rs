//! The problems that a level has only as part of a pack, which `check` and the editor both report.

use std::{collections::HashMap, hash::Hash};

use crate::{
    engine::{Place, Problem},
    formats::FormatError,
};

/// Returns, for each of a pack's levels, the index of the first listing of the same file, or `None`
/// if this is the first. `files` has a key for each level, which is equal where the file is the
/// same.
pub(crate) fn first_listings<K: Eq + Hash>(files: impl Iterator<Item = K>) -> Vec<Option<usize>> {
    let mut firsts = HashMap::new();
    let earlier =
        |(index, file)| Some(*firsts.entry(file).or_insert(index)).filter(|&first| first != index);
    files.enumerate().map(earlier).collect()
}

/// Returns the warning about a level that is listed again. `first` is the index of its first
/// listing.
pub(crate) fn repeat_warning(first: usize) -> Problem {
    let message = message!("files-pack-repeated-level", number = (first + 1).to_string());
    Problem::warning("repeated-level", message, Place::Level)
}

/// Returns the warning about a level of which it is proved that it cannot be won.
pub(crate) fn unwinnable_warning() -> Problem {
    let message = message!("files-pack-unwinnable-level");
    Problem::failing_warning("unwinnable-level", message, Place::Level)
}

/// Returns the error about a level whose file cannot be read.
pub(crate) fn unreadable_level_error(error: &FormatError) -> Problem {
    let message = match error.position {
        Some((line, column)) => {
            let [line, column] = [line, column].map(|number| number.to_string());
            message!("files-pack-broken-level", line, column, cause = &error.cause)
        }
        None => message!("files-pack-unreadable-level", cause = &error.cause),
    };
    Problem::error("unreadable", message, Place::Level)
}

/// Returns the error about a pack that has no levels.
pub(crate) fn no_levels_error() -> Problem {
    Problem::error("no-levels", message!("files-pack-no-levels"), Place::Level)
}
