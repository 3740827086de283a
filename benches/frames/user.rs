//! A user at the window, who notes the longest frame.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use egui::{
    Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2, RawInput,
    TouchPhase, vec2,
};
use ghostwright::bench::Window;

/// The time from one frame to the next, at sixty a second.
const FRAME: Duration = Duration::from_micros(16_667);
/// The longest that anything is waited for.
const TIMEOUT: Duration = Duration::from_secs(300);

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

/// A window, and the longest of its frames since it had started.
pub struct User {
    pub window: Window,
    longest_frame: Duration,
}

impl User {
    /// Starts the app with `home` as its settings folder. The frames of the start do not count.
    pub fn start(home: &Path) -> Self {
        let mut user = Self { window: Window::new(home), longest_frame: Duration::ZERO };
        user.wait(0.5);
        user.forget_frames();
        user
    }

    /// Leaves the frames so far out of the search for the longest.
    pub fn forget_frames(&mut self) {
        self.longest_frame = Duration::ZERO;
    }

    /// Returns the length of the longest frame, in milliseconds.
    pub fn longest_frame_ms(&self) -> f64 {
        self.longest_frame.as_secs_f64() * 1e3
    }

    /// Runs one frame, and sleeps until the next is due.
    fn frame(&mut self, input: RawInput) {
        let length = self.window.frame(input);
        self.longest_frame = self.longest_frame.max(length);
        thread::sleep(FRAME.saturating_sub(length));
    }

    /// Runs one frame with some events.
    pub fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.frame(RawInput { events: events.into_iter().collect(), ..RawInput::default() });
    }

    /// Runs frames with no input for some seconds.
    pub fn wait(&mut self, seconds: f64) {
        let start = Instant::now();
        while start.elapsed().as_secs_f64() < seconds {
            self.send([]);
        }
    }

    /// Runs frames until the window is as wanted.
    #[track_caller]
    pub fn wait_until(&mut self, is_done: impl Fn(&Window) -> bool) {
        let start = Instant::now();
        while !is_done(&self.window) {
            assert!(start.elapsed() < TIMEOUT, "it never happened");
            self.send([]);
        }
    }

    /// Runs frames until the window shows some words.
    #[track_caller]
    pub fn wait_for_text(&mut self, words: &str) {
        self.wait_until(|window| window.find_text(words).is_some());
    }

    /// Drops a file on the window, and runs frames until the tab bar has its name.
    #[track_caller]
    pub fn open(&mut self, file: &Path) {
        let mut input = RawInput::default();
        input.dropped_files.push(Arc::new(Dropped(file.to_owned())));
        self.frame(input);
        let name = file.file_name().unwrap().to_str().unwrap();
        // The dialog that shows the progress has the name too, lower down.
        self.wait_until(|window| window.find_text(name).is_some_and(|rect| rect.top() < 100.0));
    }

    /// Turns the wheel downwards at a point in every frame, until the window is as wanted.
    #[track_caller]
    pub fn scroll_until(&mut self, at: Pos2, is_done: impl Fn(&Window) -> bool) {
        let start = Instant::now();
        self.send([Event::PointerMoved(at)]);
        while !is_done(&self.window) {
            assert!(start.elapsed() < TIMEOUT, "it never happened");
            self.send([Event::MouseWheel {
                unit: MouseWheelUnit::Point,
                delta: vec2(0.0, -40.0),
                phase: TouchPhase::Move,
                source: MouseWheelSource::Unknown,
                modifiers: Modifiers::NONE,
            }]);
        }
    }

    /// Presses and releases a key.
    pub fn press(&mut self, modifiers: Modifiers, key: Key) {
        for pressed in [true, false] {
            let physical_key = Some(key);
            self.send([Event::Key { key, physical_key, pressed, repeat: false, modifiers }]);
        }
    }

    /// Presses the left button at the first point, moves through the others, and releases it.
    pub fn drag(&mut self, points: &[Pos2]) {
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        self.send([Event::PointerMoved(points[0])]);
        self.send([button(points[0], true)]);
        for &point in points {
            self.send([Event::PointerMoved(point)]);
        }
        self.send([button(points[points.len() - 1], false)]);
        self.send([]);
    }
}
