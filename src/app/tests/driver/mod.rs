//! The driver of the UI tests: it runs the whole app with no display.

mod background;
mod console;
mod input;
mod languages;
mod playing;
mod queries;
mod records;
mod screens;
mod touch;
mod web_pages;

pub use screens::{PHONE, SCREENS};

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
};

use egui::{Context, Event, OutputCommand, PointerButton, ViewportCommand, vec2};
use egui_kittest::Harness;

use crate::app::{
    App,
    file_picker::{Answer, FilePicker, PathRequest},
};

/// The left button of the mouse.
pub const LEFT: PointerButton = PointerButton::Primary;
/// The right button of the mouse.
pub const RIGHT: PointerButton = PointerButton::Secondary;

/// A file dialog that gives the answer that it was primed with, and is unavailable otherwise.
#[derive(Default)]
pub struct FakePicker(pub Mutex<Option<Answer>>);

impl FilePicker for FakePicker {
    fn pick(&self, _: &PathRequest) -> Answer {
        self.0.lock().unwrap().take().unwrap_or(Answer::Unavailable)
    }

    fn is_available(&self) -> bool {
        true
    }
}

/// The app, in a folder of its own, with what it has asked of the system.
pub struct Driver {
    pub harness: Harness<'static, App>,
    pub folder: Arc<tempfile::TempDir>,
    pub picker: Arc<FakePicker>,
    pub clipboard: String,
    pub window_commands: Vec<ViewportCommand>,
    /// The number of clicks, drags, key presses and typed fields.
    pub user_steps: usize,
}

impl Driver {
    /// Starts the program for the first time, in an empty folder.
    pub fn start() -> Self {
        Self::launch(Arc::new(tempfile::tempdir().unwrap()), &[], 1.0)
    }

    /// Starts the program, and opens a level whose file has these fields.
    pub fn with_fields(fields: &str) -> Self {
        let mut app = Self::start();
        app.drop_fields("mine.ron", fields);
        app
    }

    /// Writes a level that has these fields to a file, and drops that on the window.
    pub fn drop_fields(&mut self, file: &str, fields: &str) {
        fs::write(self.path(file), format!("(version: 1, name: \"Mine\", {fields})")).unwrap();
        self.drop_file(file);
    }

    /// Starts the program a second time, with the same settings and files.
    pub fn restarted(self) -> Self {
        drop(self.harness);
        Self::launch(self.folder, &[], 1.0)
    }

    /// Starts the program with a home that someone else owns. Its own folder is made beside that.
    pub fn at_home(home: &Path, files: &[PathBuf]) -> Self {
        Self::build(
            Arc::new(tempfile::tempdir_in(home.parent().unwrap()).unwrap()),
            home,
            files,
            1.0,
        )
    }

    /// Starts the program in a folder, with files to open and a screen density.
    pub fn launch(
        folder: Arc<tempfile::TempDir>,
        files: &[PathBuf],
        pixels_per_point: f32,
    ) -> Self {
        let home = folder.path().join("home");
        Self::build(folder, &home, files, pixels_per_point)
    }

    /// Starts the program, and draws its first frames.
    fn build(
        folder: Arc<tempfile::TempDir>,
        home: &Path,
        files: &[PathBuf],
        pixels_per_point: f32,
    ) -> Self {
        Self::run_app(folder, pixels_per_point, |ctx, picker| {
            App::new(ctx, Some(home), picker, files)
        })
    }

    /// Makes an app, and draws its first frames.
    fn run_app(
        folder: Arc<tempfile::TempDir>,
        pixels_per_point: f32,
        make_app: impl FnOnce(&Context, Arc<FakePicker>) -> App,
    ) -> Self {
        let picker = Arc::new(FakePicker::default());
        let builder = Harness::builder()
            .with_size(vec2(1366.0, 740.0))
            .with_step_dt(1.0 / 60.0)
            .with_max_steps(200);
        let harness = builder.with_pixels_per_point(pixels_per_point).build_eframe(|creation| {
            let mut app = make_app(&creation.egui_ctx, picker.clone());
            background::configure(&creation.egui_ctx, &mut app);
            app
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

    /// Returns the path of a file in the test's folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Runs one frame, with all of these events in it.
    pub fn frame(&mut self, events: impl IntoIterator<Item = Event>) {
        self.harness.input_mut().events.extend(events);
        self.step();
        self.await_records();
        self.await_pack_level();
    }

    /// Runs one frame, and notes what the app asked of the system in it.
    fn step(&mut self) {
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

    /// Runs some frames with no input.
    pub fn frames(&mut self, count: usize) {
        for _ in 0..count {
            self.frame([]);
        }
    }

    /// Lets time pass, in frames of a twentieth of a second.
    pub fn wait(&mut self, seconds: f64) {
        for _ in 0..(seconds * 20.0).round() as usize {
            self.harness.input_mut().time = Some(self.harness.ctx.time() + 0.05);
            self.frame([]);
        }
    }
}
