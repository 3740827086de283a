//! Following a *chain*, which is levels that each name the next.

use std::path::{Path, PathBuf};

use super::any_level::built_in_text;
use crate::{
    engine::{Place, Problem, wording::excerpt},
    formats::pack::Pack,
    storage,
};

/// The most characters of a level's name that a message quotes.
const MAX_QUOTED_CHARS: usize = 80;

/// Where one level of a chain is kept.
#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Link {
    /// In the file at this full path.
    File(PathBuf),
    /// In the program, with this text.
    BuiltIn(&'static str),
}

impl Link {
    /// Returns the link to a file, by any path.
    pub fn of_file(file: &Path) -> Self {
        Self::File(dunce::canonicalize(file).unwrap_or_else(|_| file.to_owned()))
    }

    /// Returns the link to a game's built-in level, if it has one of that name.
    pub fn of_built_in(game: &str, name: &str) -> Option<Self> {
        built_in_text(game, name).map(Self::BuiltIn)
    }
}

/// The levels of a chain that have been visited so far, by which the next is found and a loop is
/// noticed.
pub(crate) struct Chain {
    /// Where each level is kept, in order. The first is `None` if it exists only in a tab.
    links: Vec<Option<Link>>,
}

impl Chain {
    /// Begins at a level, which is `None` if it has no file and is not built in.
    pub fn starting_at(first: Option<Link>) -> Self {
        Self { links: vec![first] }
    }

    /// Returns a level's name, cut short to be quoted in a message.
    pub fn label(name: &str) -> String {
        excerpt(name, MAX_QUOTED_CHARS)
    }

    /// Goes on to the level called `name`, which the latest level names as its next. It is a file
    /// beside the latest, or else a built-in level of `game`, and an error if it is neither.
    /// Returns `None` if that level has been visited already, or the chain is as long as a pack can
    /// be.
    pub fn follow(&mut self, game: &str, name: &str) -> Option<Result<Link, Problem>> {
        if self.links.len() >= Pack::MAX_LEVELS {
            return None;
        }
        let beside = match self.links.last() {
            Some(Some(Link::File(latest))) => storage::level_beside(latest, name),
            _ => None,
        };
        let Some(link) = beside.map(Link::File).or_else(|| Link::of_built_in(game, name)) else {
            let label = Self::label(name);
            let message = message!("storage-next-level-missing", label);
            return Some(Err(Problem::error("missing-level", message, Place::Level)));
        };
        if self.links.iter().flatten().any(|visited| *visited == link) {
            return None;
        }
        self.links.push(Some(link.clone()));
        Some(Ok(link))
    }

    /// Returns the files that it has been through.
    pub(super) fn into_files(self) -> Vec<PathBuf> {
        let file_of = |link| match link {
            Link::File(file) => Some(file),
            Link::BuiltIn(_) => None,
        };
        self.links.into_iter().flatten().filter_map(file_of).collect()
    }
}
