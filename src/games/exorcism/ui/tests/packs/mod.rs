//! A pack's tab, with rooms in it.

mod cards;
mod editing;
mod languages;
mod level_files;
mod opening;
mod playing;
mod saving;

use std::fs;

use egui::{Event, Modifiers, Pos2, vec2};
use egui_kittest::kittest::Queryable;

use crate::{
    app::tests::driver::{Driver, LEFT},
    formats::pack::{Entry, Pack},
};

/// Returns a room of one row, with a goal of one round. The player faces one way, and the ghost at
/// the right has a script.
fn corridor(name: &str, facing: &str, script: &str) -> String {
    format!(
        r#"(version: 2, game: "exorcism", name: "{name}", room: ["...."], goal: 1, par: 2,
        spawns: [(at: (0, 0), facing: {facing})], ghost: (at: (3, 0), facing: Left, script: "{script}"))"#
    )
}

/// Returns a corridor that is won by a turn and a shot, at no risk.
fn easy(name: &str) -> String {
    corridor(name, "Left", "wait")
}

/// Returns the text of a pack named Night, whose paths are the words of a text.
fn pack_of(paths: &str) -> String {
    let quoted: Vec<String> = paths.split_whitespace().map(|path| format!("\"{path}\"")).collect();
    format!(r#"(version: 1, name: "Night", levels: [{}])"#, quoted.join(", "))
}

impl Driver {
    /// Starts the program beside `a.ron`, `b.ron` and `c.ron`, which are easy rooms named A, B and C.
    fn beside_rooms() -> Self {
        let app = Self::start();
        for name in ["A", "B", "C"] {
            app.put(&format!("{}.ron", name.to_lowercase()), &easy(name));
        }
        app
    }

    /// Starts the program beside the rooms, and opens `night.pack`, which lists some paths.
    fn with_pack(paths: &str) -> Self {
        let mut app = Self::beside_rooms();
        app.open_pack(paths);
        app
    }

    /// Writes and opens `night.pack`, and waits until the levels in view have been read.
    fn open_pack(&mut self, paths: &str) {
        self.put("night.pack", &pack_of(paths));
        self.drop_file("night.pack");
        self.await_that(|app| !app.shows("Reading…"));
    }

    /// Writes a file in the test's folder, and any folders on the way to it.
    fn put(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    fn text_of(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Returns the [`outline`] of the pack in the active tab.
    fn pack_outline(&self) -> String {
        outline(&self.harness.state().tab().level_text())
    }

    fn is_pack_modified(&self) -> bool {
        self.harness.state().tab().is_modified()
    }

    /// Returns the rectangle of the card of the level with a number.
    fn card(&self, number: usize) -> egui::Rect {
        self.harness.get_by_label_contains(&format!("Level {number}: ")).rect()
    }

    /// Clicks the card of the level with a number, with some keys held.
    fn click_card(&mut self, number: usize, modifiers: Modifiers) {
        // Two clicks in quick succession would be a double click.
        self.wait(0.7);
        self.frame([Event::ModifiersChanged(modifiers)]);
        self.gesture(&[self.card(number).center()], LEFT, modifiers);
        self.frame([Event::ModifiersChanged(Modifiers::NONE)]);
    }

    fn select_card(&mut self, number: usize) {
        self.click_card(number, Modifiers::NONE);
    }

    /// Drags from one point to another.
    fn drag_between(&mut self, from: Pos2, to: Pos2) {
        self.gesture(&[from, from + vec2(10.0, 10.0), to, to], LEFT, Modifiers::NONE);
    }
}

/// Returns a pack's entries as words: paths, `#title` for a chapter, and `'text'` for a card.
fn outline(text: &str) -> String {
    let word = |entry: &Entry| match entry {
        Entry::Level(path) => path.to_string(),
        Entry::Chapter { title } => format!("#{title}"),
        Entry::Card { text } => format!("'{text}'"),
    };
    Pack::from_ron(text).unwrap().level.entries.iter().map(word).collect::<Vec<_>>().join(" ")
}
