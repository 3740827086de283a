//! Making the app, with the settings and the tabs of the last run.

use std::{
    collections::VecDeque,
    path::{Path, PathBuf},
    sync::Arc,
};

use egui::Context;

use super::{
    autosave::Autosave,
    host_languages::HostLanguages,
    language::SplitterNames,
    loading::LOAD_WAIT,
    naming::canonical,
    opening::label_of_opening,
    state::{App, Host, RevealedTab},
};
use crate::{
    app::{
        catalogue,
        file_picker::FilePicker,
        gamepad::Gamepads,
        library,
        loader::{Load, Loader},
        threads::run_on_thread,
        viewport::ScreenFit,
        web_browser::WebBrowser,
    },
    engine::Job,
    formats::import::Choices,
    language::Message,
    profile::progress::ProgressBook,
    storage::{
        level_finder::DiskFinder, private, progress::ProgressFolder, records::Database,
        recovery::Orphans, settings::SettingsFile, stamps::StampFolder, watch::Watcher,
    },
    ui::{
        audio::Audio, background::Spawner, context::AppContext, document::Tab, keyboard::Keyboard,
        pack_game::Playlist, records::RecordsQueue, style::theme,
    },
};

impl App {
    /// Returns an app with no sound or gamepads, whose first frames open the last run's tabs and
    /// `files`.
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
        app.add_first_tab((catalogue::first().welcome)());
        app.restore_tabs();
        app.open_files(files, &Choices::default());
        app.apply_appearance(ctx);
        app
    }

    /// Returns an app that only plays what was opened from a file. The editor's tabs and the
    /// unsaved work of earlier runs are left as they are, for the editor.
    pub fn as_game(
        ctx: &Context,
        home: Option<&Path>,
        picker: Arc<dyn FilePicker>,
        file: &Path,
        playlist: Playlist,
    ) -> Self {
        configure_egui(ctx);
        let mut app = Self { unsearched_home: None, ..Self::without_tabs(ctx, home, picker) };
        app.add_first_tab((catalogue::first().blank)());
        app.context.settings.add_recent(&canonical(file));
        app.play(playlist, Host::Nothing, None, ctx);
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
        let database = Box::new(Database::new(home));
        let records = RecordsQueue::new(database, Spawner(run_on_thread), waker(ctx));
        let stamps = Box::new(StampFolder::new(home));
        let inherited = catalogue::inherited_progress(&settings);
        let progress = ProgressBook::new(Box::new(ProgressFolder::new(home)), inherited)
            .with_migration(catalogue::follow_renamed_levels);
        let finder = Box::new(DiskFinder);
        let mut context =
            AppContext::new(settings, catalogue::entries(), records, progress, finder, stamps);
        if let Some(warning) = warning {
            context.messages.warn(warning);
        }
        let app = Self {
            tabs: Vec::new(),
            active: 0,
            first_tab: None,
            context,
            console: None,
            visits: Vec::new(),
            left_game: None,
            pack: None,
            dialog: None,
            queued_dialogs: VecDeque::new(),
            dropped_files: VecDeque::new(),
            loader: Loader::default(),
            load_wait: LOAD_WAIT,
            is_starting: true,
            unsearched_home: home.map(Path::to_owned),
            orphans: Orphans::default(),
            autosave: home.map(|home| Autosave::new(home, waker(ctx))),
            watcher: Watcher::new(waker(ctx)),
            settings_file,
            languages: HostLanguages::of(ctx),
            picker,
            web_browser: WebBrowser::absent(home),
            gamepads: Gamepads::default(),
            keyboard: Keyboard::default(),
            title: String::new(),
            may_quit: false,
            revealed_tab: RevealedTab::default(),
            screen_fit: ScreenFit::default(),
        };
        app.apply_language();
        app
    }

    /// Reopens the tabs that the settings list, and warns of any that cannot be opened.
    fn restore_tabs(&mut self) {
        let settings = &self.context.settings;
        let active = settings.active_tab.min(settings.tabs.len().saturating_sub(1));
        for (index, source) in settings.tabs.iter().cloned().enumerate() {
            let label = label_of_opening(&source);
            let work = move |job: &Job| library::open(&source, &Choices::default(), job);
            self.loader.push(Load::new(
                label,
                work,
                move |app: &mut Self, opened, _| match opened {
                    Some(Ok(tab)) => app.add_restored_tab(tab, index == active),
                    Some(Err(error)) => {
                        let error = Message::of(error);
                        app.context.messages.warn(message!("window-tab-not-reopened", error));
                    }
                    None => {}
                },
            ));
        }
    }

    /// Adds one of the last run's tabs, which may be the one that was active.
    ///
    /// The program always starts in the editor of the catalogue's first game. So only a tab of that
    /// game becomes active, and the earliest takes the place of the first tab.
    fn add_restored_tab(&mut self, tab: Box<dyn Tab>, was_active: bool) {
        let is_of_first_game = tab.info().id == catalogue::first().info.id;
        let is_earliest = Some(self.tab().id()) == self.first_tab;
        self.tabs.push(tab);
        if is_of_first_game && (was_active || is_earliest) {
            self.active = self.tabs.len() - 1;
            self.close_untouched_first_tab();
        }
    }
}

/// Installs the theme, the names for screen readers and the means of running background work, and
/// turns off egui's own shortcuts.
fn configure_egui(ctx: &Context) {
    theme::install(ctx);
    ctx.add_plugin(SplitterNames);
    Spawner(run_on_thread).install(ctx);
    Keyboard::disable_egui_shortcuts(ctx);
}

/// Returns a function by which another thread asks for a frame.
fn waker(ctx: &Context) -> impl Fn() + Send + Sync + 'static {
    let ctx = ctx.clone();
    move || ctx.request_repaint()
}
