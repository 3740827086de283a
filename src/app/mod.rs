//! The window: its tabs, and the order of work in a frame.

mod bars;
#[cfg(feature = "bench")]
pub mod bench;
pub(crate) mod catalogue;
mod console;
mod console_actions;
mod dialogs;
mod dispatch;
pub(crate) mod file_picker;
mod files;
pub(crate) mod gamepad;
mod input;
mod launch;
pub(crate) mod library;
mod menus;
mod pacer;
mod safety;
mod saving;
#[cfg(test)]
pub(crate) mod tests;
mod window;

pub(crate) use launch::{Start, launch};

use std::{
    collections::VecDeque,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use egui::{Context, Theme, Ui, ViewportCommand};

use crate::{
    profile::Source,
    storage::{level_finder::DiskFinder, records::Database, settings::SettingsFile},
    ui::{
        audio::Audio,
        background::{Spawner, Task},
        context::AppContext,
        document::Tab,
        style::theme,
    },
};
use console::Console;
use dialogs::Dialog;
use file_picker::FilePicker;
use gamepad::Gamepads;
use pacer::Pacer;

pub(crate) struct App {
    /// Never empty.
    tabs: Vec<Box<dyn Tab>>,
    active: usize,
    pub(crate) context: AppContext,
    /// While there is one, it covers the tabs.
    console: Option<Console>,
    /// The tab that the console opened last, which makes way for its next.
    console_tab: Option<u64>,
    dialog: Option<Dialog>,
    /// Dialogs that wait for their turn, and do not depend on which tab is active.
    questions: VecDeque<Dialog>,
    dropped: VecDeque<PathBuf>,
    safety: safety::Safety,
    settings_file: SettingsFile,
    picker: Arc<dyn FilePicker>,
    gamepads: Gamepads,
    pacer: Pacer,
    keys: input::Keys,
    title: String,
    /// Set once every unsaved tab has been asked about.
    may_quit: bool,
    /// The tab that the tab bar last scrolled to, and the bar's width then.
    revealed_tab: (usize, f32),
}

impl App {
    pub fn new(
        ctx: &Context,
        home: Option<&Path>,
        picker: Arc<dyn FilePicker>,
        files: &[PathBuf],
    ) -> Self {
        theme::install(ctx);
        Spawner(run_on_thread).install(ctx);
        ctx.options_mut(|options| {
            // Both are commands of ours, so that they can be rebound and are remembered.
            options.zoom_with_keyboard = false;
            options.quit_shortcuts.clear();
        });
        let (settings_file, settings, notice) =
            SettingsFile::load(home, catalogue::default_settings());
        let mut app = Self {
            tabs: Vec::new(),
            active: 0,
            context: AppContext::new(
                settings,
                catalogue::entries(),
                Box::new(Database::new(home)),
                Box::new(DiskFinder),
            ),
            console: None,
            console_tab: None,
            dialog: None,
            questions: VecDeque::new(),
            dropped: VecDeque::new(),
            safety: safety::Safety::new(ctx, home),
            settings_file,
            picker,
            gamepads: Gamepads::default(),
            pacer: Pacer::default(),
            keys: input::Keys::default(),
            title: String::new(),
            may_quit: false,
            revealed_tab: (0, 0.0),
        };
        notice.into_iter().for_each(|notice| app.context.messages.warn(notice));
        app.restore_tabs();
        app.land_in_first_game();
        files.iter().for_each(|file| app.open_or_ask(&Source::File(file.clone())));

        app.offer_recovery();
        app.apply_look(ctx);
        app
    }

    pub fn attach(&mut self, audio: Audio, gamepads: Gamepads) {
        (self.context.audio, self.gamepads) = (audio, gamepads);
    }

    pub(crate) fn tab(&self) -> &dyn Tab {
        &*self.tabs[self.active]
    }

    fn activate(&mut self, index: usize) {
        if let Some(tab) = self.tabs.get_mut(self.active) {
            tab.settle();
        }
        (self.active, self.console) = (index, None);
    }

    pub(crate) fn add_tab(&mut self, tab: Box<dyn Tab>) {
        self.tabs.push(tab);
        self.activate(self.tabs.len() - 1);
    }

    fn remove_tab(&mut self, index: usize) {
        self.tabs.remove(index);
        if self.tabs.is_empty() {
            self.tabs.push((catalogue::first().blank)());
        }
        self.active = (self.active - usize::from(index < self.active)).min(self.tabs.len() - 1);
    }

    fn has_dialog(&self) -> bool {
        self.dialog.is_some()
            || !self.questions.is_empty()
            || self.context.messages.alert.is_some()
            || self.console.is_none() && self.tab().has_dialog()
    }

    fn apply_look(&self, ctx: &Context) {
        let settings = &self.context.settings;
        let theme = if settings.light_theme { Theme::Light } else { Theme::Dark };
        if ctx.options(|options| options.theme_preference) != theme.into() {
            ctx.set_theme(theme);
        }
        ctx.set_zoom_factor(settings.scale);
    }

    pub(crate) fn frame(&mut self, ui: &mut Ui) {
        self.context.input.blocked = self.has_dialog() || egui::Popup::is_any_open(ui);
        self.take_input(ui);
        self.context.workspace.play_only &= self.tab().is_playing();
        if self.console.is_some() || self.context.workspace.play_only {
            self.floating_notice(ui);
        } else {
            self.top_bar(ui);
            self.status_bar(ui);
        }
        if self.console.is_some() {
            self.show_console(ui);
        } else {
            self.tabs[self.active].show(ui, &mut self.context);
        }
        self.report_damaged_records();
        self.show_dialog(ui);
        for request in self.context.commands.take_requests() {
            self.fulfil(request, ui);
        }
        self.follow_files(ui);
        self.keep_copies();
        self.keys.note_focus(ui);
        self.apply_look(ui);
        self.update_title(ui);
        // Not in the middle of dragging a slider.
        if !ui.input(|input| input.pointer.any_down()) {
            self.save_settings();
        }
    }

    fn update_title(&mut self, ctx: &Context) {
        let dot = if self.tab().is_modified() { " •" } else { "" };
        let title = format!("{}{dot} — Ghostwright", files::file_name(self.tab()));
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }

    fn save_settings(&mut self) {
        let storable = |tab: &dyn Tab| {
            let source = tab.provenance().source.clone();
            source.filter(|source| !matches!(source, Source::File(path) if path.to_str().is_none()))
        };
        let settings = &mut self.context.settings;
        settings.tabs = self.tabs.iter().filter_map(|tab| storable(&**tab)).collect();
        settings.active_tab =
            self.tabs[..self.active].iter().filter_map(|tab| storable(&**tab)).count();
        if let Err(error) = self.settings_file.save(settings) {
            self.context.messages.warn(format!("The settings were not saved: {error}"));
        }
    }
}

/// Runs background work on a thread of its own.
fn run_on_thread(delay: Duration, task: Task) {
    std::thread::spawn(move || {
        std::thread::sleep(delay);
        task();
    });
}

impl eframe::App for App {
    /// Runs while the window is minimised too, unlike `ui`.
    fn logic(&mut self, ctx: &Context, _frame: &mut eframe::Frame) {
        if ctx.input(|input| input.viewport().close_requested()) && !self.may_quit {
            self.tabs[self.active].settle();
            if self.tabs.iter().any(|tab| tab.is_modified()) {
                ctx.send_viewport_cmd(ViewportCommand::CancelClose);
                ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
                ctx.send_viewport_cmd(ViewportCommand::Focus);
                self.context.messages.alert = None;
                self.quit_from(0, ctx);
            }
        }
    }

    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        if self.title.is_empty() {
            window::fit_small_screen(ui);
        }
        self.frame(ui);
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        theme::palette(Theme::from_dark_mode(visuals.dark_mode)).canvas.to_normalized_gamma_f32()
    }

    fn raw_input_hook(&mut self, ctx: &Context, input: &mut egui::RawInput) {
        if self.pacer.pace(&mut input.events) {
            ctx.request_repaint();
        }
    }
}
