//! Writing into the old file itself, where a rename would change who owns it or may use it.
//!
//! This is how a file is saved that another user owns and lets this one write. It takes more than
//! one step, so a whole copy of the new content lies beside the file meanwhile. Each `hook` is
//! called before a step, so that a test can make that step fail.

use std::{
    fs::{self, File},
    io::{self, Seek, Write},
    path::Path,
    process,
};

use super::step::{Step, StepHook, sync};
use crate::{
    formats::MAX_BYTES,
    storage::system_error::{describe, refusal},
};

/// Writes `new` into `target`, and puts back `old`, its present content, if that fails. `draft` is
/// a file beside it that holds `new`.
pub(super) fn write(
    target: &Path,
    draft: &Path,
    old: &[u8],
    new: &[u8],
    hook: StepHook<'_>,
) -> io::Result<()> {
    let file = File::options().write(true).open(target)?;
    // Another program removes the draft if this one dies, so the copy needs a name of its own.
    let copy = draft.with_extension(format!("new-{}", process::id()));
    fs::hard_link(draft, &copy).or_else(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => Err(error),
        _ => fs::copy(draft, &copy).map(drop),
    })?;
    let outcome = set_content(&file, new, hook);
    // Of a file past the size limit, `old` is only the start.
    if let Err(error) = &outcome
        && (old.len() > MAX_BYTES || set_content(&file, old, &mut |_| Ok(())).is_err())
    {
        let cause = describe(error);
        return Err(refusal(message!("storage-left-incomplete", copy = copy.display(), cause)));
    }
    _ = fs::remove_file(copy);
    outcome
}

/// Writes over a file from its start. It is cut to length only afterwards, so that a full disk
/// still has room for what it held.
fn set_content(mut file: &File, bytes: &[u8], hook: StepHook<'_>) -> io::Result<()> {
    file.rewind()?;
    file.write_all(bytes)?;
    hook(Step::FinishInPlace)?;
    file.set_len(bytes.len() as u64)?;
    sync(file, hook)
}
