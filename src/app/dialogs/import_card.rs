//! A card that shows a picture of the level that a file would be imported as. `choices` are answers
//! to the importer's questions, such as which layer holds the walls.

use std::path::Path;

use egui::{Context, Response, Ui};

use crate::{
    app::{library, preview::Preview},
    engine::Job,
    formats::import::Choices,
    language::Locale,
    storage::LevelFile,
    ui::{background::Background, widgets},
};

/// The most times that one card reads its file, each time with one more question answered.
const MAX_READS: usize = 4;

/// The file as it was read, or a message that says why it could not be.
type Reading = Result<LevelFile, String>;

/// One way of importing a file, which is worked out when it first comes into view.
#[derive(Default)]
pub(super) struct ImportCard {
    /// The background work that reads the file with a set of answers, and pictures it with a
    /// caption in a language.
    preview: Background<(Choices, Locale), Preview>,
}

impl ImportCard {
    /// Shows the file at `path` as it is with these choices, under a name.
    ///
    /// It starts reading only if `may_read` is set, and clears that flag while it has no picture.
    /// Cards that share the flag therefore read a large file one at a time.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        name: &str,
        path: &Path,
        choices: &Choices,
        may_read: &mut bool,
    ) -> Response {
        let Self { preview } = self;
        let wanted = (choices.clone(), Locale::current());
        widgets::picture_card(ui, &tr!("window-import-named", name), |ctx| {
            if *may_read {
                let path = path.to_owned();
                let shared = ctx.clone();
                preview.request(ctx, &wanted, move |(choices, _), job| {
                    Some(make_preview(read(&path, choices.clone()), &shared, job))
                });
            }
            let Some(preview) = preview.answer(&wanted) else {
                *may_read = false;
                return (name, tr!("window-card-reading"), None);
            };
            (name, &preview.caption, preview.thumbnail.as_ref())
        })
    }
}

/// Opens a file that has been read to make its preview.
fn make_preview(reading: Reading, ctx: &Context, job: &Job) -> Preview {
    match reading
        .and_then(|file| library::open_file(&file, job).map_err(|error| error.cause.text()))
    {
        Ok(tab) => Preview::of(&*tab, ctx),
        Err(cause) => Preview::without_picture(cause),
    }
}

/// Reads a file, giving any later question its first answer so that there is something to see.
fn read(path: &Path, mut choices: Choices) -> Reading {
    // The importer's own guess makes a better picture than a first answer does.
    if choices.asks_again() {
        choices.walls.clear();
    }
    for _ in 0..MAX_READS {
        let error = match library::read_file(path, &choices) {
            Ok(file) => return Ok(file),
            Err(failure) => failure.error,
        };
        if let Some(question) = &error.question
            && let Some(first) = question.candidates.first()
        {
            choices = choices.with(question.topic, first);
        } else {
            return Err(error.cause.text());
        }
    }
    Err(tr!("window-card-unopened").into())
}
