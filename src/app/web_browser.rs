//! Showing a web page in the user's browser.

use std::{
    env, io,
    path::{Path, PathBuf},
    sync::Arc,
};

use crate::storage::preview;

/// A function that shows the page at a full path. It may block for a moment.
type OpenPage = Arc<dyn Fn(&Path) -> io::Result<()> + Send + Sync>;

/// The means of previewing a page: where to write it, and how to open it.
#[derive(Clone)]
pub(in crate::app) struct WebBrowser {
    /// The folder for previews, or `None` where there is no home folder.
    pub folder: Option<PathBuf>,
    pub open: OpenPage,
}

impl WebBrowser {
    /// Returns one that writes pages in a home folder, and opens none.
    pub fn absent(home: Option<&Path>) -> Self {
        let folder = home.map(|home| preview::folder(home, None));
        Self { folder, open: Arc::new(|_| Err(io::ErrorKind::NotFound.into())) }
    }

    /// Returns the one that the desktop opens web pages with.
    pub fn system(home: Option<&Path>) -> Self {
        let folder = home.map(|home| preview::folder(home, env::home_dir().as_deref()));
        Self { folder, open: Arc::new(|page| open::that_detached(page)) }
    }
}
