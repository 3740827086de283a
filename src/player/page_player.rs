//! The player itself: it gives a pack's game its keys and its frames, and does what it asks for.

use std::rc::Rc;

use egui::{Context, Popup, RawInput, Theme, Ui, Vec2};

use super::{
    absent::Absent,
    attempts::AttemptKeeper,
    browser::Browser,
    levels::playlist_of,
    shelf::{Shelf, Slot},
};
use crate::{
    formats::web_page::Bundle,
    games::catalogue,
    language::Locale,
    profile::{
        Settings,
        progress::{Progress, ProgressBook},
    },
    ui::{
        audio::{SAMPLE_RATE, samples_of},
        background::Spawner,
        context::{AppContext, Request},
        form_factor::fitting_zoom,
        input::commands::Command,
        keyboard::{CommandHost, Keyboard},
        pack_game::{Exit, PackGame, SAVE_COMMAND, Venue},
        records::RecordsQueue,
        style::theme,
    },
};

/// Everything that a page shows and remembers.
pub(super) struct PagePlayer {
    game: PackGame,
    context: AppContext,
    keyboard: Keyboard,
    browser: Rc<dyn Browser>,
    shelf: Shelf,
    attempts: AttemptKeeper,
    /// The settings as they were last read or stored.
    stored_settings: Settings,
    /// The size that the zoom was last chosen for, in points at a zoom of 1.
    fitted_size: Vec2,
}

impl PagePlayer {
    /// Returns the player at a bundle's title screen. The host may have installed a `Spawner` and a
    /// `Worker`; without them, slow work is done in the frame.
    pub fn new(ctx: &Context, bundle: &Bundle, browser: Rc<dyn Browser>) -> Self {
        Locale::best_of(browser.languages()).make_current();
        theme::install(ctx);
        ctx.set_theme(Theme::Dark);
        // Hinting would hold up the first frame, so the page's fonts come without it.
        ctx.global_style_mut(|style| style.visuals.text_options.font_hinting = false);
        Keyboard::disable_egui_shortcuts(ctx);

        let playlist = playlist_of(bundle);
        let shelf = Shelf::of(bundle, &playlist.first_id(), Rc::clone(&browser));
        let settings = load_settings(&shelf, &*browser);
        let waker = ctx.clone();
        let mut context = AppContext::new(
            settings.clone(),
            catalogue::entries(),
            RecordsQueue::new(Box::new(Absent), Spawner::of(ctx), move || waker.request_repaint()),
            ProgressBook::new(Box::new(shelf.clone()), Progress::default()),
            Box::new(Absent),
            Box::new(Absent),
        );
        let speaker = Rc::clone(&browser);
        context.audio.output =
            Some(Box::new(move |sound| speaker.play_samples(&samples_of(sound), SAMPLE_RATE)));
        context.workspace.is_touch = browser.is_touch_device();

        let mut game = PackGame::new(playlist, Venue::WebPage, &mut context);
        Self {
            attempts: AttemptKeeper::start(&mut game, &shelf, &mut context.messages),
            game,
            context,
            keyboard: Keyboard::default(),
            browser,
            shelf,
            stored_settings: settings,
            fitted_size: Vec2::ZERO,
        }
    }

    /// Holds back for later frames any events that the coming one would handle out of order.
    pub fn pace_input(&mut self, ctx: &Context, input: &mut RawInput) {
        if self.game.is_opening_level() {
            self.keyboard.pacer.skip_frame();
        }
        self.keyboard.pace(ctx, input);
    }

    /// Runs one frame: takes the input, draws, does what was asked for, and stores what has changed.
    pub fn frame(&mut self, ui: &mut Ui) {
        self.fit_zoom(ui);
        self.context.input.is_blocked = self.game.has_dialog() || Popup::is_any_open(ui);
        self.use_up_events(ui, Self::handle_button_event);
        self.keyboard.report_held(&mut self.context.input, ui.time());
        self.context.audio.is_muted = self.context.settings.muted;

        match self.game.show(ui, &mut self.context) {
            Some(Exit::SaveAttempts) => self.save_attempts(),
            Some(Exit::ShowLicences) => self.browser.show_licences(),
            // Only the desktop's menus offer these two.
            Some(Exit::Leave | Exit::ChoosePlayer) | None => {}
        }
        self.context.messages.show_floating_notice(ui);

        for request in self.context.commands.take_requests() {
            ui.request_repaint();
            match request {
                Request::Run(SAVE_COMMAND) => self.save_attempts(),
                Request::Run(command) => self.run_command(command, ui),
                _ => {}
            }
        }
        // The only notices are that a page has no records, which is no news.
        self.context.records.take_notices();
        self.give_keys_to_new_game(ui);
        self.keyboard.remember_focus(ui);
        self.attempts.store_if_changed(&self.game);
        self.store_settings();
    }

    /// Returns the state of the game on the screen as `run` prints it, or none in a menu.
    pub fn state_json(&self) -> Option<String> {
        Locale::ENGLISH.during(|| self.game.level()?.state_json())
    }

    /// Returns the game on the screen as the text of a replay, or none in a menu.
    pub fn replay_text(&self) -> Option<String> {
        self.game.level()?.replay_so_far()
    }

    /// Stores the attempts so far, with the game that is under way.
    pub fn store_attempts(&mut self) {
        self.attempts.store(&self.game);
    }

    /// Chooses the zoom afresh if the page has another size.
    fn fit_zoom(&mut self, ctx: &Context) {
        let size = ctx.content_rect().size() * ctx.zoom_factor();
        // A smaller difference may come from rounding, and must not set the zoom swinging.
        if (size - self.fitted_size).abs().max_elem() > 1.0 {
            self.fitted_size = size;
            ctx.set_zoom_factor(fitting_zoom(size.round()));
        }
    }

    /// Gives the player their attempts as a file.
    fn save_attempts(&mut self) {
        self.attempts.save_as_file(&self.game, &*self.browser, &mut self.context.messages);
    }

    /// Takes the focus from any control once a game has come on show, so that it gets the keys.
    fn give_keys_to_new_game(&mut self, ctx: &Context) {
        self.keyboard.give_keys_to(self.game.level().map(|tab| tab.id()), ctx);
    }

    /// Stores the settings if they have changed.
    fn store_settings(&mut self) {
        if self.context.settings != self.stored_settings {
            self.stored_settings = self.context.settings.clone();
            if let Ok(text) = self.stored_settings.to_ron() {
                // Where storage is refused, the message about progress has said so.
                _ = self.shelf.store(Slot::Settings, &text);
            }
        }
    }
}

impl CommandHost for PagePlayer {
    fn keyboard(&mut self) -> &mut Keyboard {
        &mut self.keyboard
    }

    fn context(&mut self) -> &mut AppContext {
        &mut self.context
    }

    fn can_run(&self, command: Command) -> bool {
        command == Command::Mute || self.game.can_run(command, &self.context)
    }

    fn run_command(&mut self, command: Command, ctx: &Context) {
        if !self.can_run(command) {
            return;
        }
        ctx.request_repaint();
        match command {
            Command::Mute => self.context.settings.muted = !self.context.settings.muted,
            _ => self.game.run(command, ctx, &mut self.context),
        }
        if command == Command::Restart {
            self.keyboard.playing_tab = None;
        }
        // Later keys of this same frame may be for the game already.
        self.give_keys_to_new_game(ctx);
    }

    fn shows_menus(&self) -> bool {
        self.game.level().is_none()
    }

    fn is_input_blocked(&self) -> bool {
        self.context.input.is_blocked || self.game.has_dialog()
    }
}

/// Returns the stored settings, or the defaults if there are none that can be read.
fn load_settings(shelf: &Shelf, browser: &dyn Browser) -> Settings {
    let mut defaults = catalogue::default_settings();
    defaults.reduced_motion = browser.prefers_reduced_motion();
    let Ok(Some(text)) = shelf.load(Slot::Settings) else { return defaults };
    defaults.parse_if_newer(&text).or_else(|| defaults.parse_like(&text).ok()).unwrap_or(defaults)
}
