//! Hands and eyes for the UI tests.

use std::{
    any::Any,
    fs,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use egui::{Event, Key, Modifiers, OutputCommand, PointerButton, Pos2, ViewportCommand, vec2};
use egui_kittest::{
    Harness,
    kittest::{By, Queryable},
};

use crate::{
    app::{
        App, catalogue,
        file_picker::{Answer, FilePicker, Request},
    },
    engine::Timeline,
    storage::records::Database,
    ui::document::{Document, GameUi, session::Session},
};

pub const LEFT: PointerButton = PointerButton::Primary;
pub const RIGHT: PointerButton = PointerButton::Secondary;

/// Gives the answer that it was primed with, and has no dialog otherwise.
#[derive(Default)]
pub struct FakePicker(pub Mutex<Option<Answer>>);

impl FilePicker for FakePicker {
    fn pick(&self, _: &Request) -> Answer {
        self.0.lock().unwrap().take().unwrap_or(Answer::Unavailable)
    }

    fn is_available(&self) -> bool {
        true
    }
}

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

pub struct Driver {
    pub harness: Harness<'static, App>,
    pub folder: Arc<tempfile::TempDir>,
    pub picker: Arc<FakePicker>,
    pub clipboard: String,
    pub window_commands: Vec<ViewportCommand>,
    /// Clicks, drags, key presses and typed fields.
    pub user_steps: usize,
}

impl Driver {
    pub fn start() -> Self {
        Self::launch(Arc::new(tempfile::tempdir().unwrap()), &[], 1.0)
    }

    /// A second run of the program, with the same settings and files.
    pub fn restarted(self) -> Self {
        drop(self.harness);
        Self::launch(self.folder, &[], 1.0)
    }

    /// With the settings in a folder that another process owns. It makes its own inside that.
    pub fn at_home(home: &Path, files: &[PathBuf]) -> Self {
        Self::build(
            Arc::new(tempfile::tempdir_in(home.parent().unwrap()).unwrap()),
            home,
            files,
            1.0,
        )
    }

    pub fn launch(
        folder: Arc<tempfile::TempDir>,
        files: &[PathBuf],
        pixels_per_point: f32,
    ) -> Self {
        let home = folder.path().join("home");
        Self::build(folder, &home, files, pixels_per_point)
    }

    fn build(
        folder: Arc<tempfile::TempDir>,
        home: &Path,
        files: &[PathBuf],
        pixels_per_point: f32,
    ) -> Self {
        let picker = Arc::new(FakePicker::default());
        let builder = Harness::builder()
            .with_size(vec2(1366.0, 740.0))
            .with_step_dt(1.0 / 60.0)
            .with_max_steps(200);
        let harness = builder.with_pixels_per_point(pixels_per_point).build_eframe(|creation| {
            App::new(&creation.egui_ctx, Some(home), picker.clone(), files)
        });
        let mut driver = Self {
            harness,
            folder,
            picker,
            clipboard: String::new(),
            window_commands: Vec::new(),
            user_steps: 0,
        };
        driver.frames(2);
        driver
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// One frame, with all of these events in it.
    pub fn frame(&mut self, events: impl IntoIterator<Item = Event>) {
        self.harness.input_mut().events.extend(events);
        self.harness.step();
        let output = self.harness.output();
        self.window_commands
            .extend(output.viewport_output.values().flat_map(|viewport| viewport.commands.clone()));
        for command in &output.platform_output.commands {
            if let OutputCommand::CopyText(text) = command {
                self.clipboard.clone_from(text);
            }
        }
    }

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.frame([]));
    }

    /// Lets time pass, in frames of a twentieth of a second.
    pub fn wait(&mut self, seconds: f64) {
        for _ in 0..(seconds * 20.0).round() as usize {
            self.harness.input_mut().time = Some(self.harness.ctx.time() + 0.05);
            self.frame([]);
        }
    }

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

    /// Chords such as `Ctrl+S`, separated by spaces.
    pub fn keys(&mut self, chords: &str) {
        for chord in chords.split(' ') {
            self.user_steps += 1;
            self.frame([Self::key_event(chord, true)]);
            self.frame([Self::key_event(chord, false)]);
        }
        self.frames(1);
    }

    /// With each letter's key press, as a keyboard sends it.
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

    pub fn button(pos: Pos2, button: PointerButton, pressed: bool, modifiers: Modifiers) -> Event {
        Event::PointerButton { pos, button, pressed, modifiers }
    }

    /// Presses at the first point, moves through the others, and releases at the last.
    pub fn gesture(&mut self, points: &[Pos2], button: PointerButton, modifiers: Modifiers) {
        self.user_steps += 1;
        self.frame([Event::PointerMoved(points[0])]);
        self.frame([Self::button(points[0], button, true, modifiers)]);
        points[1..].iter().for_each(|&point| self.frame([Event::PointerMoved(point)]));
        self.frame([Self::button(points[points.len() - 1], button, false, modifiers)]);
        self.frames(2);
    }

    /// The last widget with this name, which is the one on top. A menu item's name ends in its key.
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

    /// Collects every sound from now on.
    pub fn listen(&mut self) -> std::sync::mpsc::Receiver<crate::ui::audio::Sound> {
        let (ear, heard) = std::sync::mpsc::channel();
        self.harness.state_mut().context.audio.output =
            Some(Box::new(move |sound| _ = ear.send(sound)));
        heard
    }

    pub fn shows(&self, words: &str) -> bool {
        self.harness.query_all_by_label_contains(words).next().is_some()
    }

    #[track_caller]
    pub fn assert_shows(&self, words: &str) {
        assert!(self.shows(words), "the window does not show {words:?}");
    }

    /// Runs frames until another thread's work is done.
    #[track_caller]
    pub fn await_that(&mut self, is_done: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(120);
        while !is_done(self) {
            assert!(Instant::now() < deadline, "it never happened");
            std::thread::sleep(Duration::from_millis(5));
            self.frames(1);
        }
    }

    #[track_caller]
    pub fn await_text(&mut self, words: &str) {
        self.await_that(|app| app.shows(words));
    }

    pub fn paints_text(&self, words: &str) -> bool {
        self.shapes().any(
            |shape| matches!(shape, egui::Shape::Text(text) if text.galley.text().contains(words)),
        )
    }

    /// Runs a command from the palette.
    pub fn command(&mut self, name: &str) {
        self.keys("Ctrl+K");
        self.type_text(name);
        self.keys("Enter");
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

    pub fn pick_file(&mut self, chord: &str, name: &str) {
        self.pick(chord, Some(Answer::Picked(self.path(name))));
    }

    pub fn drop_file(&mut self, name: &str) {
        let file = Dropped(self.path(name));
        self.harness.input_mut().dropped_files.push(Arc::new(file));
        self.frames(4);
    }

    /// Every shape of the last frame.
    pub fn shapes(&self) -> impl Iterator<Item = &egui::Shape> {
        self.harness.output().shapes.iter().map(|clipped| &clipped.shape)
    }

    /// Whether a mesh has a rectangle of this colour under a point.
    pub fn is_tinted(&self, at: Pos2, colour: egui::Color32) -> bool {
        self.shapes().any(|shape| match shape {
            egui::Shape::Mesh(mesh) => (mesh.vertices.chunks_exact(4)).any(|quad| {
                quad[0].color == colour
                    && egui::Rect::from_min_max(quad[0].pos, quad[3].pos).contains(at)
            }),
            _ => false,
        })
    }
}

impl Driver {
    pub fn with_fields(fields: &str) -> Self {
        let mut app = Self::start();
        fs::write(app.path("mine.ron"), format!("(version: 1, name: \"Mine\", {fields})")).unwrap();
        app.drop_file("mine.ron");
        app
    }

    pub fn session<U: GameUi>(&self) -> &Session<U::Game> {
        &(self.harness.state().tab() as &dyn Any).downcast_ref::<Document<U>>().unwrap().session
    }

    pub fn line<U: GameUi>(&self) -> &Timeline<U::Game> {
        self.session::<U>().playtest.as_ref().unwrap().timeline()
    }

    /// Holds a key for some seconds.
    pub fn lean(&mut self, key: &str, seconds: f64) {
        self.frame([Self::key_event(key, true)]);
        self.wait(seconds);
        self.frame([Self::key_event(key, false)]);
    }

    /// Opens the console from the menu, with a game in the slot.
    pub fn insert(&mut self, title: &str) {
        self.click("Games");
        self.click("Games console…");
        let place = |wanted: &str| {
            catalogue::listings()
                .iter()
                .position(|listing| listing.cartridge.title == wanted)
                .unwrap()
        };
        let steps = place(title) + catalogue::listings().len()
            - place(self.harness.state().tab().cartridge().title);
        (0..steps % catalogue::listings().len()).for_each(|_| self.keys("Right"));
        self.wait(0.3);
    }

    pub fn answer(&mut self, text: &str) {
        self.type_text(text);
        self.keys("Enter");
    }

    pub fn records(&self) -> Box<dyn crate::profile::records::Records> {
        Box::new(Database::new(Some(&self.path("home"))))
    }
}
