//! What a test can see and hear of the app.

use super::Driver;
use crate::{
    engine::Timeline,
    profile::records::Records,
    storage::records::Database,
    ui::{
        audio::Sound,
        document::{Document, GameUi, session::Session},
    },
};
use egui::Pos2;
use egui_kittest::kittest::{By, NodeT, Queryable};
use std::{
    any::Any,
    time::{Duration, Instant},
};

/// Returns how long a test waits for another thread before it fails. `TEST_PATIENCE` gives it in
/// seconds, so that a failing test can be tried again quickly.
fn patience() -> Duration {
    let seconds = std::env::var("TEST_PATIENCE").ok().and_then(|text| text.parse().ok());
    Duration::from_secs(seconds.unwrap_or(120))
}

impl Driver {
    /// Returns where the last widget with this name is, which is the one on top.
    /// A menu item's name ends in its key, which may be left out.
    #[track_caller]
    pub fn rect(&self, name: &str) -> egui::Rect {
        let exact = self.harness.query_all_by_label(name).last();
        let prefix = format!("{name} ");
        let item = || {
            self.harness
                .query_all(By::new().predicate(move |node| {
                    // A plain label's text is its value.
                    let text =
                        node.label().or(node.value().filter(|_| node.role() == egui::Role::Label));
                    text.is_some_and(|text| text.starts_with(&prefix))
                }))
                .last()
        };
        exact.or_else(item).unwrap_or_else(|| panic!("nothing is named {name}")).rect()
    }

    /// Returns whether any widget's name contains some words.
    pub fn shows(&self, words: &str) -> bool {
        self.harness.query_all_by_label_contains(words).next().is_some()
    }

    /// Returns the names of the tabs, from left to right.
    pub fn tab_names(&self) -> Vec<String> {
        let is_tab = |label: String| label.starts_with("Tab ");
        let tabs = By::new().predicate(move |node| node.label().is_some_and(is_tab));
        let labels = self.harness.query_all(tabs).filter_map(|tab| tab.accesskit_node().label());
        labels.map(|label| label["Tab ".len()..].to_owned()).collect()
    }

    /// Fails unless some widget's name contains some words.
    #[track_caller]
    pub fn assert_shows(&self, words: &str) {
        assert!(self.shows(words), "the window does not show {words:?}, but {}", self.all_names());
    }

    /// Returns the names of all widgets, for the message of a test that fails.
    fn all_names(&self) -> String {
        let widgets = self.harness.query_all(By::new().predicate(|_| true));
        let names = widgets.filter_map(|widget| {
            let node = widget.accesskit_node();
            node.label().or_else(|| node.value())
        });
        names.collect::<Vec<_>>().join(" | ")
    }

    /// Returns the whole name of the one widget whose name has some words in it.
    pub fn name_containing(&self, words: &str) -> String {
        self.harness.get_by_label_contains(words).accesskit_node().label().unwrap()
    }

    /// Runs frames until another thread's work is done.
    #[track_caller]
    pub fn await_that(&mut self, is_done: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + patience();
        while !is_done(self) {
            assert!(Instant::now() < deadline, "it never happened, in {}", self.all_names());
            std::thread::sleep(Duration::from_millis(5));
            self.frames(1);
        }
    }

    /// Runs frames until the window shows some words.
    #[track_caller]
    pub fn await_text(&mut self, words: &str) {
        self.await_that(|app| app.shows(words));
    }

    /// Returns whether any painted text contains some words, even if it is no widget.
    pub fn paints_text(&self, words: &str) -> bool {
        self.shapes().any(
            |shape| matches!(shape, egui::Shape::Text(text) if text.galley.text().contains(words)),
        )
    }

    /// Returns every shape of the last frame.
    pub fn shapes(&self) -> impl Iterator<Item = &egui::Shape> {
        self.harness.output().shapes.iter().map(|clipped| &clipped.shape)
    }

    /// Returns whether a mesh has a rectangle of this colour under a point.
    pub fn is_tinted(&self, at: Pos2, colour: egui::Color32) -> bool {
        self.shapes().any(|shape| match shape {
            egui::Shape::Mesh(mesh) => (mesh.vertices.chunks_exact(4)).any(|quad| {
                quad[0].color == colour
                    && egui::Rect::from_min_max(quad[0].pos, quad[3].pos).contains(at)
            }),
            _ => false,
        })
    }

    /// Collects every sound from now on.
    pub fn listen(&mut self) -> std::sync::mpsc::Receiver<Sound> {
        let (ear, heard) = std::sync::mpsc::channel();
        self.harness.state_mut().context.audio.output =
            Some(Box::new(move |sound| _ = ear.send(sound)));
        heard
    }

    /// Returns the session of the active tab or of a pack's level, which must be of this game.
    pub fn session<U: GameUi>(&self) -> &Session<U::Game> {
        &(self.harness.state().tab_in_play() as &dyn Any)
            .downcast_ref::<Document<U>>()
            .unwrap()
            .session
    }

    /// Returns the timeline of the active tab's playtest.
    pub fn timeline<U: GameUi>(&self) -> &Timeline<U::Game> {
        self.session::<U>().playtest.as_ref().unwrap().timeline()
    }

    /// Opens the app's records.
    pub fn records(&self) -> Box<dyn Records> {
        Box::new(Database::new(Some(&self.path("home"))))
    }
}
