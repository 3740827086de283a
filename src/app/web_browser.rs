//! Showing a web page in the user's browser.

use std::{
    env, io,
    path::{Path, PathBuf},
    sync::Arc,
};

use crate::{language::Message, storage::preview};

/// A function that shows the page at a full path. It may block for a moment.
type OpenPage = Arc<dyn Fn(&Path) -> io::Result<()> + Send + Sync>;

/// The means of previewing a page: where to write it, and how to open it.
#[derive(Clone)]
pub(in crate::app) struct WebBrowser {
    /// The folder for previews, or `None` where there is no home folder.
    pub folder: Option<PathBuf>,
    pub open: OpenPage,
}

/// A page that has been written for the browser.
pub(in crate::app) struct ShownPage {
    pub file: PathBuf,
    /// Whether a browser took it.
    pub is_open: bool,
}

impl WebBrowser {
    /// Writes a page to a file with a name, and opens that. It may block for a moment.
    pub fn show(&self, name: &str, html: &str) -> Result<ShownPage, Message> {
        let folder = self.folder.as_ref().ok_or(message!("window-page-no-home"))?;
        let file = preview::write(folder, name, html).map_err(Message::of)?;
        let is_open = (self.open)(&file).is_ok();
        Ok(ShownPage { file, is_open })
    }

    /// Returns a browser that never opens. Previews are still written, under the folder `home`.
    pub fn absent(home: Option<&Path>) -> Self {
        let folder = home.map(|home| preview::folder(home, None));
        Self { folder, open: Arc::new(|_| Err(io::ErrorKind::NotFound.into())) }
    }

    /// Returns the desktop's default browser. `home` is the settings folder.
    pub fn system(home: Option<&Path>) -> Self {
        let folder = home.map(|home| preview::folder(home, env::home_dir().as_deref()));
        Self { folder, open: Arc::new(|page| open::that_detached(page)) }
    }
}
