//! What a user does: keys, the mouse, the palette and file dialogs.

use super::{Driver, LEFT};
use crate::app::{catalogue, file_picker::Answer};
use egui::{Event, Key, Modifiers, PointerButton, Pos2, vec2};
use egui_kittest::kittest::Queryable;
use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, Instant},
};

/// A file that is dropped on the window.
#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

impl Driver {
    /// Returns the press or the release of a chord such as `Ctrl+S`.
    pub fn key_event(chord: &str, pressed: bool) -> Event {
        let held = |name: &str| chord.contains(name);
        let modifiers = Modifiers {
            ctrl: held("Ctrl+"),
            command: held("Ctrl+"),
            shift: held("Shift+"),
            alt: held("Alt+"),
            mac_cmd: false,
        };
        let key = Key::from_name(chord.rsplit('+').next().unwrap()).unwrap();
        Event::Key { key, physical_key: Some(key), pressed, repeat: false, modifiers }
    }

    /// Presses and releases chords such as `Ctrl+S`, separated by spaces.
    pub fn keys(&mut self, chords: &str) {
        for chord in chords.split(' ') {
            self.user_steps += 1;
            self.frame([Self::key_event(chord, true)]);
            self.frame([Self::key_event(chord, false)]);
        }
        self.frames(1);
    }

    /// Holds a key for some seconds.
    pub fn hold_key(&mut self, key: &str, seconds: f64) {
        self.frame([Self::key_event(key, true)]);
        self.wait(seconds);
        self.frame([Self::key_event(key, false)]);
    }

    /// Types a text, with each letter's key press as a keyboard sends it.
    pub fn type_text(&mut self, text: &str) {
        self.user_steps += 1;
        let letter = |letter: char| {
            let key =
                if letter == '\n' { Some(Key::Enter) } else { Key::from_name(&letter.to_string()) };
            let event = |pressed| {
                key.map(|key| Event::Key {
                    key,
                    physical_key: None,
                    pressed,
                    repeat: false,
                    modifiers: Modifiers::NONE,
                })
            };
            [event(true), (letter != '\n').then(|| Event::Text(letter.into())), event(false)]
        };
        self.frame(text.chars().flat_map(letter).flatten());
        self.frames(1);
    }

    /// Types a text and presses Enter.
    pub fn answer(&mut self, text: &str) {
        self.type_text(text);
        self.keys("Enter");
    }

    /// Returns the press or the release of a button of the mouse.
    pub fn button(pos: Pos2, button: PointerButton, pressed: bool, modifiers: Modifiers) -> Event {
        Event::PointerButton { pos, button, pressed, modifiers }
    }

    /// Presses at the first point, moves through the others, and releases at the last.
    pub fn gesture(&mut self, points: &[Pos2], button: PointerButton, modifiers: Modifiers) {
        self.user_steps += 1;
        self.frame([Event::PointerMoved(points[0])]);
        self.frame([Self::button(points[0], button, true, modifiers)]);
        for &point in &points[1..] {
            self.frame([Event::PointerMoved(point)]);
        }
        self.frame([Self::button(points[points.len() - 1], button, false, modifiers)]);
        self.frames(2);
    }

    /// Returns where the middle of a cell is on the screen, in a room of this many columns and rows
    /// that is small enough to be shown at the largest zoom.
    pub fn point_in_small_room(&self, [columns, rows]: [i32; 2], [x, y]: [i32; 2]) -> Pos2 {
        let from_middle = |at: i32, cells: i32| (at as f32 - (cells - 1) as f32 / 2.0) * 64.0;
        self.rect("Room").center() + vec2(from_middle(x, columns), from_middle(y, rows))
    }

    /// Pastes the clipboard's text, with the pointer at a point.
    pub fn paste_at(&mut self, point: Pos2) {
        self.frame([Event::PointerMoved(point)]);
        self.frames(1);
        self.frame([Event::Paste(self.clipboard.clone())]);
        self.frames(1);
    }

    /// Clicks the widget with this name.
    #[track_caller]
    pub fn click(&mut self, name: &str) {
        self.gesture(&[self.rect(name).center()], LEFT, Modifiers::NONE);
    }

    /// Clicks the first widget whose name contains some words.
    #[track_caller]
    pub fn click_containing(&mut self, words: &str) {
        let rect = self.harness.get_all_by_label_contains(words).next().unwrap().rect();
        self.gesture(&[rect.center()], LEFT, Modifiers::NONE);
    }

    /// Opens the menu with this title, which a button further on may have too.
    pub fn open_menu(&mut self, title: &str) {
        let title = self.harness.get_all_by_label(title).next().unwrap().rect();
        self.gesture(&[title.center()], LEFT, Modifiers::NONE);
    }

    /// Runs a command from the palette.
    pub fn command(&mut self, name: &str) {
        self.keys("Ctrl+K");
        self.type_text(name);
        self.keys("Enter");
    }

    /// Opens the console from the menu, with a game in the slot.
    pub fn open_console_at(&mut self, title: &str) {
        self.click("Games");
        self.click("Games console…");
        let place = |wanted: &str| {
            catalogue::listings()
                .iter()
                .position(|listing| listing.info.title.text() == wanted)
                .unwrap()
        };
        let steps = place(title) + catalogue::listings().len()
            - place(self.harness.state().tab().info().title.text());
        for _ in 0..steps % catalogue::listings().len() {
            self.keys("Right");
        }
        self.wait(0.3);
    }

    /// Presses a key that asks for a path, and waits for the file dialog's thread to answer.
    pub fn pick(&mut self, chord: &str, answer: Option<Answer>) {
        *self.picker.0.lock().unwrap() = answer;
        self.keys(chord);
        let deadline = Instant::now() + Duration::from_secs(60);
        while self.shows("file dialog is open") && Instant::now() < deadline {
            self.frames(1);
        }
        self.frames(3);
    }

    /// Presses a key that asks for a path, and answers with a file in the test's folder.
    pub fn pick_file(&mut self, chord: &str, name: &str) {
        self.pick(chord, Some(Answer::Picked(self.path(name))));
    }

    /// Drops a file of the test's folder on the window.
    pub fn drop_file(&mut self, name: &str) {
        self.drop_files(&[name]);
    }

    /// Drops several files of the test's folder on the window at once.
    pub fn drop_files(&mut self, names: &[&str]) {
        for name in names {
            let file = Dropped(self.path(name));
            self.harness.input_mut().dropped_files.push(Arc::new(file));
        }
        self.frames(4);
    }
}
