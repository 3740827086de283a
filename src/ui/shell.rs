//! What every tab shares, and the controls that run commands.

use egui::{Response, Ui};

use super::{
    audio::{Audio, Sound},
    input::{
        commands::{Command, Overlay},
        gamepad::Axes,
        keymap::Keymap,
    },
    style::icons::Icon,
    toolbox::Toolbox,
    widgets,
};
use crate::storage::{
    records::{Player, Records, Seat},
    settings::Settings,
};

/// A line in the status bar, until the next click or key.
pub(crate) struct Notice {
    pub text: String,
    pub is_warning: bool,
}

/// Something that must be read and dismissed.
pub(crate) struct Alert {
    pub title: String,
    pub body: String,
}

/// Of the side panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Page {
    /// The level's properties, or the game in a playtest.
    First,
    Analysis,
    History,
}

pub(crate) struct Shell {
    pub settings: Settings,
    pub records: Records,
    pub keymap: Keymap,
    pub toolbox: Toolbox,
    pub audio: Audio,
    pub notice: Option<Notice>,
    pub alert: Option<Alert>,
    /// Commands from buttons and menus, which run once the frame is drawn.
    pub queue: Vec<Command>,
    /// The commands whose keys or gamepad buttons have been held for a moment, newest first.
    pub held: Vec<Command>,
    /// Those that are down at all, oldest first.
    pub down: Vec<Command>,
    /// The first two players' gamepads.
    pub axes: [Axes; 2],
    /// Whether a dialog or a menu has the input.
    pub blocked: bool,
    pub play_only: bool,
    pub page: Page,
    /// Whether the level's name is to take the focus.
    pub wants_name: bool,
    /// A built-in level's name, or a file beside the active tab's, to go on to in a campaign.
    pub next_level: Option<String>,
    /// On the card at the end of a real-time game.
    pub end_buttons: widgets::ButtonRow,
    pub overlay: Option<Overlay>,
    /// Paint, script and play, in any tab.
    pub guide_steps_done: [bool; 3],
}

impl Shell {
    pub fn new(settings: Settings, records: Records) -> Self {
        Self {
            records,
            wants_name: false,
            next_level: None,
            end_buttons: Default::default(),
            keymap: Keymap::new(&settings.keys),
            settings,
            toolbox: Toolbox::default(),
            audio: Audio::default(),
            notice: None,
            alert: None,
            queue: Vec::new(),
            held: Vec::new(),
            down: Vec::new(),
            axes: [Axes::default(); 2],
            blocked: false,
            play_only: false,
            page: Page::First,
            overlay: None,
            guide_steps_done: [false; 3],
        }
    }

    pub fn sound(&mut self, sound: Sound) {
        if !self.settings.muted {
            self.audio.play(sound);
        }
    }

    /// Whoever was last chosen on the console, if they are still registered.
    pub fn player(&mut self) -> Option<Player> {
        let id = self.settings.player?;
        self.records.players().ok()?.into_iter().find(|player| player.id == id)
    }

    pub fn own_seat(&mut self) -> Seat {
        self.player().as_ref().map_or_else(Seat::guest, Seat::from)
    }

    pub fn say(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), is_warning: false });
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: widgets::typeset(&text.into()), is_warning: true });
    }

    /// Adds to an alert that has not been read yet.
    pub fn alert(&mut self, title: &str, body: impl ToString) {
        match &mut self.alert {
            Some(alert) => alert.body += &format!("\n\n{}", body.to_string()),
            None => self.alert = Some(Alert { title: title.into(), body: body.to_string() }),
        }
    }

    /// The flag behind a command that is a plain switch.
    pub fn switch(&mut self, command: Command) -> Option<&mut bool> {
        let settings = &mut self.settings;
        Some(match command {
            Command::Grid => &mut settings.show_grid,
            Command::GhostPath => &mut settings.show_path,
            Command::BestRoute => &mut settings.show_route,
            Command::Minimap => &mut settings.show_minimap,
            Command::LightTheme => &mut settings.light_theme,
            Command::Mute => &mut settings.muted,
            Command::ReducedMotion => &mut settings.reduced_motion,
            Command::RealTime => &mut settings.real_time,
            Command::Filled => &mut self.toolbox.filled,
            _ => return None,
        })
    }

    /// Whether a switch or a choice is on; none for other commands.
    pub fn is_on(&mut self, command: Command) -> Option<bool> {
        match command {
            Command::Symmetry(symmetry) => Some(self.toolbox.symmetry == symmetry),
            Command::History => Some(self.page == Page::History),
            Command::Analysis => Some(self.page == Page::Analysis),
            Command::Overlay(overlay) => Some(self.overlay == Some(overlay)),
            Command::Forecast => Some(self.settings.forecast > 0),
            Command::Guide => Some(!self.settings.guide_dismissed),
            _ => self.switch(command).copied(),
        }
    }

    /// Makes any control run a command, with its name and key as the tooltip.
    pub fn bind(&mut self, response: Response, command: Command) {
        let tooltip = |ui: &mut Ui| {
            ui.horizontal(|ui| {
                ui.label(command.label());
                self.keymap.chords(command).take(2).for_each(|chord| _ = ui.weak(chord.label()));
            });
        };
        if response.on_hover_ui(tooltip).on_disabled_hover_ui(tooltip).clicked() {
            self.queue.push(command);
        }
    }

    pub fn icon_button(&mut self, ui: &mut Ui, icon: Icon, command: Command, enabled: bool) {
        let button = |ui: &mut Ui| widgets::icon_button(ui, icon, command.label(), 26.0, None);
        let response = ui.add_enabled(enabled, button);
        self.bind(response, command);
    }

    pub fn full_window_button(&mut self, ui: &mut Ui) {
        self.icon_button(
            ui,
            if self.play_only { Icon::Close } else { Icon::Expand },
            Command::PlayOnly,
            true,
        );
    }

    pub fn chip(&mut self, ui: &mut Ui, command: Command) {
        let response = widgets::chip(ui, command.label(), self.is_on(command) == Some(true));
        self.bind(response, command);
    }

    /// The buttons that every timeline has.
    pub fn transport(&mut self, ui: &mut Ui, shows_pause: bool, enabled: bool) {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            self.icon_button(ui, Icon::ToStart, Command::ToStart, enabled);
            self.icon_button(ui, Icon::Previous, Command::StepBack, enabled);
            self.icon_button(
                ui,
                if shows_pause { Icon::Pause } else { Icon::Play },
                Command::PlayPause,
                enabled,
            );
            self.icon_button(ui, Icon::Next, Command::StepForward, enabled);
        });
    }
}
