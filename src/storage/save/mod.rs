//! Writing a file so that it is wholly old or wholly new, whenever the program dies.
//!
//! The new content is written to a *draft* beside the file, which is then renamed over it. On Linux
//! the draft has no name until it is complete. Its name is always `.NAME.saving` and its writer
//! holds a lock on it, so two copies of the program take turns, and a draft that a crash left
//! behind is recognised and removed.
//!
//! Where a rename would change the file's owner or access, the content is written in place instead.

mod access;
mod draft;
mod in_place;
mod replace;
mod step;
mod unnamed;

#[cfg(feature = "editor")]
pub(super) use draft::DRAFT_EXTENSION;
#[cfg(test)]
pub(super) use replace::save_with_hook;
pub(crate) use replace::{
    Replace, SaveError, overwrite, remove_abandoned_draft, save, write_own_file,
};
#[cfg(test)]
pub(super) use step::Step;
