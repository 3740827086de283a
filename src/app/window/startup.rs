//! Making the app, with the settings and the tabs of the last run.

use std::{
    collections::VecDeque,
    path::{Path, PathBuf},
    sync::Arc,
    thread,
    time::Duration,
};

use egui::Context;

use super::{
    autosave::Autosave,
    held_buttons::HeldButtons,
    pacer::Pacer,
    state::{App, Focus, RevealedTab},
};
use crate::{
    app::{catalogue, file_picker::FilePicker, gamepad::Gamepads, library, viewport::ScreenFit},
    formats::import::Choices,
    games::file_table,
    profile::LevelSource,
    storage::{
        level_finder::DiskFinder, private, records::Database, recovery::Orphans,
        settings::SettingsFile, watch::Watcher,
    },
    ui::{
        audio::Audio,
        background::{Spawner, Task},
        context::AppContext,
        document::Tab,
        style::theme,
    },
};

impl App {
    /// Returns an app with the last run's tabs and `files` open, and with no sound or gamepads.
    ///
    /// `home` is the settings folder. Without one, nothing is kept between runs.
    pub fn new(
        ctx: &Context,
        home: Option<&Path>,
        picker: Arc<dyn FilePicker>,
        files: &[PathBuf],
    ) -> Self {
        configure_egui(ctx);
        let mut app = Self::without_tabs(ctx, home, picker);
        app.restore_tabs();
        app.show_first_game();
        for file in files {
            app.open_or_ask(&LevelSource::File(file.clone()));
        }
        app.offer_recovery();
        app.apply_appearance(ctx);
        app
    }

    /// Gives the app its sound device and its gamepads.
    pub fn attach_devices(&mut self, audio: Audio, gamepads: Gamepads) {
        self.context.audio = audio;
        self.gamepads = gamepads;
    }

    /// Loads the settings and starts the background services. The caller must add a tab.
    fn without_tabs(ctx: &Context, home: Option<&Path>, picker: Arc<dyn FilePicker>) -> Self {
        if let Some(home) = home {
            private::protect_home(home);
        }
        let (settings_file, settings, warning) =
            SettingsFile::load(home, catalogue::default_settings());
        let records = Box::new(Database::new(home));
        let mut context =
            AppContext::new(settings, catalogue::entries(), records, Box::new(DiskFinder));
        if let Some(warning) = warning {
            context.messages.warn(warning);
        }
        Self {
            tabs: Vec::new(),
            active: 0,
            context,
            console: None,
            console_tab: None,
            dialog: None,
            queued_dialogs: VecDeque::new(),
            dropped_files: VecDeque::new(),
            orphans: home.map(find_orphans).unwrap_or_default(),
            autosave: home.map(|home| Autosave::new(home, waker(ctx))),
            watcher: Watcher::new(waker(ctx)),
            settings_file,
            picker,
            gamepads: Gamepads::default(),
            pacer: Pacer::default(),
            held_buttons: HeldButtons::default(),
            focus: Focus::Nothing,
            title: String::new(),
            may_quit: false,
            revealed_tab: RevealedTab::default(),
            screen_fit: ScreenFit::default(),
        }
    }

    /// Reopens the tabs that the settings list, and warns of any that cannot be opened.
    fn restore_tabs(&mut self) {
        let AppContext { settings, messages, .. } = &mut self.context;
        for source in &settings.tabs {
            match library::open(source, &Choices::default()) {
                Ok(tab) => self.tabs.push(tab),
                Err(error) => messages.warn(format!("A tab was not reopened: {error}")),
            }
        }
        self.active = settings.active_tab.min(self.tabs.len().saturating_sub(1));
    }

    /// Makes a tab of the catalogue's first game active, adding one if need be.
    ///
    /// Other games' tabs are restored too, but the program always starts in that game's editor.
    fn show_first_game(&mut self) {
        let first = catalogue::first();
        let is_of_first_game = |tab: &dyn Tab| tab.info().id == first.info.id;
        if self.tabs.get(self.active).is_some_and(|tab| is_of_first_game(&**tab)) {
            return;
        }
        if let Some(index) = self.find_tab(is_of_first_game) {
            self.active = index;
        } else {
            self.tabs.insert(0, (first.welcome)());
            self.active = 0;
        }
    }
}

/// Installs the theme and the means of running background work, and turns off egui's own shortcuts.
fn configure_egui(ctx: &Context) {
    theme::install(ctx);
    Spawner(run_on_thread).install(ctx);
    ctx.options_mut(|options| {
        // Zooming and quitting are commands of ours, so that they can be rebound and are
        // remembered.
        options.zoom_with_keyboard = false;
        options.quit_shortcuts.clear();
    });
}

/// Runs background work on a thread of its own, after a delay.
fn run_on_thread(delay: Duration, task: Task) {
    thread::spawn(move || {
        thread::sleep(delay);
        task();
    });
}

/// Returns a function by which another thread asks for a frame.
fn waker(ctx: &Context) -> impl Fn() + Send + 'static {
    let ctx = ctx.clone();
    move || ctx.request_repaint()
}

/// Finds the recovery copies that earlier runs left, and checks that each can be opened.
fn find_orphans(home: &Path) -> Orphans {
    Orphans::find(home, file_table(), |copy| library::open_text(&copy.level).map(drop))
}
