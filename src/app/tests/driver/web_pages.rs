//! Exporting web pages, and standing in for the browser.

use std::{
    fs,
    path::PathBuf,
    sync::{
        Arc,
        mpsc::{self, Receiver},
    },
};

use super::Driver;
use crate::formats::web_page::Bundle;

impl Driver {
    /// Exports the active tab from the menu, and types the path of a file in the test's folder.
    pub fn export_page(&mut self, name: &str) {
        self.harness.state_mut().context.settings.type_paths = true;
        self.click("File");
        self.click("Export");
        self.click("Export as a web page…");
        self.keys("Ctrl+A");
        self.answer(&self.path(name).to_string_lossy());
        self.frames(2);
    }

    /// Exports the active tab, and returns the page with the game that it holds.
    pub fn exported_page(&mut self) -> (String, Bundle) {
        self.export_page("exported.html");
        let html = fs::read_to_string(self.path("exported.html")).unwrap();
        let bundle = Bundle::from_html(&html).unwrap();
        (html, bundle)
    }

    /// Collects the path of every page that is opened in the browser from now on.
    pub fn install_browser(&mut self) -> Receiver<PathBuf> {
        let (browser, opened) = mpsc::channel();
        self.harness.state_mut().web_browser.open = Arc::new(move |page| {
            browser.send(page.to_owned()).unwrap();
            Ok(())
        });
        opened
    }
}
