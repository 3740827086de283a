//! The `export` command, which makes a pack or a level into a web page that plays it.

use std::path::Path;

use super::{
    arguments::Export,
    import_options::ImportOptions,
    progress,
    status::{Failure, print_error},
};
use crate::{
    content::{Link, Page, Refusal, read_listed_file},
    engine::{Job, Severity},
    games::file_table,
    language::Message,
    storage::{
        FileError, LevelFile,
        packs::{self, PackFile},
    },
};

/// Writes a web page and prints its warnings, or else prints why there is none.
pub(super) fn export(arguments: &Export) -> Result<(), Failure> {
    let Export { input, out, import } = arguments;
    let print_all = |severity: Severity, messages: &[Message]| {
        for message in messages {
            print_error(&format!("{}: {}: {message}", input.display(), severity.label()));
        }
    };
    match progress::watch(tr!("cli-progress-exporting"), |job| Some(make_page(input, import, job)))?
    {
        Ok(page) => {
            page.save(out)?;
            print_all(Severity::Warning, &page.warnings);
            Ok(())
        }
        Err(Refusal::Errors(errors)) => {
            print_all(Severity::Error, &errors);
            Err(Failure::no(out, tr!("cli-no-page")))
        }
        Err(Refusal::Unusable(error)) => Err(FileError::new(input, error).into()),
        Err(Refusal::Cancelled) => Err(Failure::Interrupted),
    }
}

/// Reads a pack or a level, and makes its page.
fn make_page(path: &Path, import: &ImportOptions, job: &Job) -> Result<Page, Refusal> {
    if packs::names_pack(path) {
        let file = PackFile::open(path, file_table()).map_err(|failure| failure.error)?;
        return Page::of_pack_file(path, &file, &read_listed_file, job);
    }
    let file =
        LevelFile::open(path, file_table(), &import.choices()).map_err(|failure| failure.error)?;
    Page::of_level(&file.opened, Some(Link::of_file(path)), &read_listed_file, job)
}
