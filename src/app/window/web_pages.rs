//! Exporting the active tab as a web page, and showing that or the manual in the browser.
//!
//! The page has what a playtest would: the tab as it is now, and the unsaved edits in other tabs.

use std::path::{Path, PathBuf};

use super::{naming::tab_name, state::App};
use crate::{
    app::{
        loader::Load,
        manual,
        pack_tab::PackTab,
        playlists::{self, UnsavedLevels},
        web_browser::ShownPage,
    },
    content::{Page, Refusal},
    engine::Job,
    formats::{Opened, Syntax, pack::LevelPath},
    language::{Locale, Message, Phrase},
    ui::context::Messages,
};

/// Work that makes a page, on any thread.
type PageWork = Box<dyn FnOnce(&Job) -> Result<Page, Refusal> + Send>;

impl App {
    /// Writes the active tab's page to a path, in the background.
    pub(super) fn export_page(&mut self, path: PathBuf) {
        let notice = message!("window-exported", file = path.display());
        let write = move |page: Page| match page.save(&path) {
            Ok(()) => Ok(page.warnings),
            Err(error) => Err(Message::of(error)),
        };
        self.make_page(phrase!("window-page-not-exported"), write, |warnings, messages| {
            if !warnings.is_empty() {
                let title = message!("window-page-warnings", count = warnings.len());
                messages.alert(title, bulleted(&warnings));
            }
            messages.inform(notice);
        });
    }

    /// Writes the active tab's page to the folder for previews and opens it, in the background.
    pub(super) fn preview_page(&mut self) {
        let browser = self.web_browser.clone();
        let show = move |page: Page| Ok((browser.show("preview.html", &page.html)?, page.warnings));
        self.make_page(phrase!("window-page-not-previewed"), show, |(page, warnings), messages| {
            report_shown(&page, &warnings, messages);
        });
    }

    /// Writes the manual to the folder for previews and opens it, in the background.
    pub(super) fn open_manual(&mut self) {
        let browser = self.web_browser.clone();
        let language = Locale::current().code();
        let show = move |_: &Job| browser.show("manual.html", &manual::html(language));
        let label = phrase!("window-manual-opening");
        self.loader.push(Load::new(label, show, |app: &mut Self, outcome, _| match outcome {
            Some(Ok(page)) => report_shown(&page, &[], &mut app.context.messages),
            Some(Err(cause)) => {
                app.context.messages.alert(phrase!("window-manual-not-opened"), cause);
            }
            None => {}
        }));
    }

    /// Makes the active tab's page in the background, and passes it to `deliver` on the same
    /// thread, unless the user cancels. The window then calls `report` with the result, or on an
    /// error shows an alert with the title `failure`.
    fn make_page<T: Send + 'static>(
        &mut self,
        failure: Phrase,
        deliver: impl FnOnce(Page) -> Result<T, Message> + Send + 'static,
        report: impl FnOnce(T, &mut Messages) + 'static,
    ) {
        let name = tab_name(self.tab());
        let label = message!("window-page-making", name);
        let make = self.page_work();
        let work = move |job: &Job| match make(job) {
            Ok(page) => (!job.is_cancelled()).then(|| deliver(page)),
            Err(Refusal::Cancelled) => None,
            Err(Refusal::Unusable(error)) => {
                Some(Err(Message::joined([name, Message::of(error)], ": ")))
            }
            Err(Refusal::Errors(errors)) => {
                let count = message!("window-page-errors", name, count = errors.len());
                Some(Err(Message::joined([count, bulleted(&errors)], "\n\n")))
            }
        };
        self.loader.push(Load::new(label, work, move |app: &mut Self, outcome, _| {
            match outcome.flatten() {
                Some(Ok(delivered)) => report(delivered, &mut app.context.messages),
                Some(Err(cause)) => app.context.messages.alert(failure, cause),
                None => {}
            }
        }));
    }

    /// Returns the work that makes the active tab's page, with a copy of all that it needs.
    fn page_work(&self) -> PageWork {
        if let Some(built_in) = self.built_in_pack() {
            let folder = Path::new("");
            let read = move |file: &Path| {
                let text = built_in.level_text(&LevelPath::between(folder, file));
                Ok(Opened::text(text.unwrap_or_default().into(), Syntax::Ron))
            };
            return Box::new(move |job| Page::of_pack(&built_in.pack, folder, &read, job));
        }
        let unsaved = UnsavedLevels::of(&self.tabs);
        let read = move |file: &Path| unsaved.read(file);
        if let Some(tab) = PackTab::of(self.tab()) {
            let pack = tab.pack();
            let folder = tab.folder().map(Path::to_owned).unwrap_or_default();
            return Box::new(move |job| Page::of_pack(&pack, &folder, &read, job));
        }
        let make_tab = self.tab().copier();
        let link = playlists::link_of(self.tab());
        Box::new(move |job| Page::of_level(&playlists::contents_of(&make_tab)?, link, &read, job))
    }
}

/// Returns messages as a list, with one to a line.
fn bulleted(messages: &[impl Into<Message> + Clone]) -> Message {
    let bullet = |message: Message| Message::joined([Message::verbatim("•"), message], " ");
    Message::joined(messages.iter().cloned().map(Into::into).map(bullet), "\n")
}

/// Says whether a page was shown. Its warnings are only a notice, since previews are made over and
/// over.
fn report_shown(page: &ShownPage, warnings: &[Message], messages: &mut Messages) {
    if !page.is_open {
        let body = message!("window-page-no-browser", file = page.file.display());
        messages.alert(phrase!("window-page-no-browser-title"), body);
    }
    match warnings {
        [] if page.is_open => {
            messages.inform(message!("window-page-opening", file = page.file.display()));
        }
        [] => {}
        [only] => messages.warn(only),
        [first, others @ ..] => {
            messages.warn(message!("window-page-more-warnings", first, count = others.len()));
        }
    }
}
