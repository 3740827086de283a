//! The order of work in a frame, and the hooks by which eframe drives it.

use egui::{Context, Popup, RawInput, Theme, Ui, ViewportCommand, Visuals};

use super::{
    naming::{game_name, pack_name, tab_name},
    state::{App, PackInPlay},
    status_bar,
};
use crate::{
    language::Message,
    profile::LevelSource,
    ui::{document::Tab, retro, style::theme},
};

/// The longest side of a texture, in pixels. egui makes the texture of its letters as wide as it
/// may, and most of a wider one would be wasted.
const MAX_TEXTURE_SIDE: usize = 4096;

impl App {
    /// Runs one frame: takes the input, draws, does what was asked for, and stores what has
    /// changed.
    pub(crate) fn frame(&mut self, ui: &mut Ui) {
        self.apply_language();
        if self.is_starting {
            self.advance_loads(ui);
        }
        self.context.input.is_blocked = self.has_dialog() || Popup::is_any_open(ui);
        self.handle_input(ui);
        // This follows the input, so that the key that mutes silences its own frame.
        self.context.audio.is_muted = self.context.settings.muted;
        self.tidy_visits();
        if !self.tab_in_play().is_playing() {
            self.context.workspace.is_full_window = false;
        }

        self.dress_window(ui);
        self.show_bars(ui);
        if self.console.is_some() {
            self.show_console(ui);
        } else if self.pack.is_some() {
            self.show_pack(ui);
        } else if !self.is_starting {
            self.tabs[self.active].show(ui, &mut self.context);
            self.note_playtest_finish();
        }
        self.report_on_records();
        self.show_dialog(ui);

        for request in self.context.commands.take_requests() {
            self.handle_request(request, ui);
        }
        self.run_errands(ui);
        self.handle_changed_files(ui);
        self.advance_loads(ui);
        self.update_recovery_copies();
        self.give_keys_to_new_game(ui);
        self.keyboard.remember_focus(ui);
        self.apply_appearance(ui);
        self.update_title(ui);
        // The settings are not written over and over while a slider is dragged.
        if !ui.input(|input| input.pointer.any_down()) {
            self.save_settings();
        }
    }

    /// Gives the window the colours of the console or the game that fills it, or else the theme's. A
    /// pack chooses its own.
    fn dress_window(&self, ui: &mut Ui) {
        if self.console.is_some() {
            let colours = retro::SKIN.palette(ui);
            theme::wear(ui, Some(colours));
        } else if self.pack.is_none() {
            let colours = self.tab().info().skin.palette(ui);
            theme::wear(ui, self.context.workspace.is_full_window.then_some(colours));
        }
    }

    /// Shows the top bar and the status bar, or only the latest message when the console or a game
    /// fills the window.
    fn show_bars(&mut self, ui: &mut Ui) {
        if self.console.is_none() && self.pack.is_none() && !self.context.workspace.is_full_window {
            self.show_top_bar(ui);
            let status = self.tab().status(&self.context);
            status_bar::show(ui, &status, &self.context.messages);
        } else {
            self.context.messages.show_floating_notice(ui);
        }
    }

    /// Gives egui the theme and the scale that the settings ask for.
    pub(super) fn apply_appearance(&self, ctx: &Context) {
        let settings = &self.context.settings;
        let theme = if settings.light_theme { Theme::Light } else { Theme::Dark };
        if ctx.options(|options| options.theme_preference) != theme.into() {
            ctx.set_theme(theme);
        }
        ctx.set_zoom_factor(settings.scale * self.screen_fit.interface_factor());
    }

    /// Names the window after what it shows.
    fn update_title(&mut self, ctx: &Context) {
        let title = format!("{} — Ghostwright", self.name_of_view());
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }

    /// Returns the name of the console's screen, of the pack or the game that is being played, or
    /// else of the active tab, with a dot while that has unsaved changes.
    fn name_of_view(&self) -> String {
        if let Some(console) = &self.console {
            console.title()
        } else if let Some(PackInPlay { game, .. }) = &self.pack {
            pack_name(game)
        } else if self.is_visiting() {
            game_name(self.tab())
        } else {
            let dot = if self.tab().is_modified() { " •" } else { "" };
            format!("{}{dot}", tab_name(self.tab()))
        }
    }

    /// Notes the open tabs in the settings, and writes those if they have changed.
    fn save_settings(&mut self) {
        // The last run's list is kept until all of its tabs have been reopened.
        let has_own_tabs =
            !self.loader.is_busy() && !self.is_only_a_game() && self.visits.is_empty();
        let settings = &mut self.context.settings;
        if has_own_tabs {
            settings.tabs = storable_sources(&self.tabs).cloned().collect();
            settings.active_tab = storable_sources(&self.tabs[..self.active]).count();
        }
        if let Err(error) = self.settings_file.save(settings) {
            self.context
                .messages
                .warn(message!("window-settings-not-saved", error = Message::of(error)));
        }
    }

    /// Keeps the window open to ask about unsaved tabs and games, if there are any.
    fn intercept_close(&mut self, ctx: &Context) {
        self.tab_mut().finish_gesture();
        if self.tabs.iter().any(|tab| tab.is_modified()) || self.context.records.has_games_at_risk()
        {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            ctx.send_viewport_cmd(ViewportCommand::Focus);
            self.context.messages.alert = None;
            self.quit(ctx);
        }
    }
}

/// Returns where the tabs were opened from, for the settings to list. Paths that are not UTF-8 are
/// left out, since the settings file cannot hold them.
fn storable_sources(tabs: &[Box<dyn Tab>]) -> impl Iterator<Item = &LevelSource> {
    let sources = tabs.iter().filter_map(|tab| tab.provenance().source.as_ref());
    sources.filter(|source| match source {
        LevelSource::File(path) => path.to_str().is_some(),
        LevelSource::Shipped { .. } => true,
    })
}

impl eframe::App for App {
    /// Handles a request to close the window. Unlike `ui`, this runs while the window is minimised
    /// too.
    fn logic(&mut self, ctx: &Context, _frame: &mut eframe::Frame) {
        if ctx.input(|input| input.viewport().close_requested()) && !self.may_quit {
            self.intercept_close(ctx);
        }
    }

    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.screen_fit.update(ui);
        self.frame(ui);
    }

    fn clear_color(&self, visuals: &Visuals) -> [f32; 4] {
        theme::canvas_of(visuals).to_normalized_gamma_f32()
    }

    /// Limits the size of textures, and holds back for later frames any events that this one would
    /// handle out of order.
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        input.max_texture_side = input.max_texture_side.map(|side| side.min(MAX_TEXTURE_SIDE));
        if self.console.as_ref().is_some_and(|console| console.defers_input())
            || self.is_opening_pack_level()
        {
            self.keyboard.pacer.skip_frame();
        }
        self.keyboard.pace(ctx, input);
    }
}
