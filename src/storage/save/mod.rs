//! Writing a file so that it is wholly old or wholly new, whenever the program dies.
//!
//! The new content is written to a *draft* beside the file, which is then renamed over it. On Linux
//! the draft has no name until it is complete. Its name is always `.NAME.saving` and its writer
//! holds a lock on it, so two copies of the program take turns, and a draft that a crash left
//! behind is recognised and removed.

mod draft;
mod replace;
mod unnamed;

#[cfg(test)]
pub(super) use draft::Step;
#[cfg(feature = "editor")]
pub(super) use draft::{DRAFT_EXTENSION, take_lock};
#[cfg(test)]
pub(super) use replace::save_with_hook;
pub(crate) use replace::{
    Replace, SaveError, overwrite, remove_abandoned_draft, save, write_own_file,
};
