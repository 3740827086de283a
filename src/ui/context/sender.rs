//! Asking the window for something, and the controls that do so when they are clicked.
//!
//! A chord is a key with its modifiers, such as Ctrl+S.

use std::sync::Arc;

use egui::{Response, Ui};

use super::Workspace;
use crate::{
    profile::attempts::CheckedAttempt,
    ui::{
        input::{
            commands::{Command, ExportTarget},
            keymap::Keymap,
        },
        style::icons::Icon,
        widgets,
    },
};

/// The side of an icon button, in points.
const ICON_BUTTON_SIZE: f32 = 26.0;
/// The most chords that a tooltip lists.
const CHORDS_IN_TOOLTIP: usize = 2;

/// Something that a tab or a control asks the window to do once the frame is drawn.
pub(crate) enum Request {
    /// Run a command, as its key would.
    Run(Command),
    /// Open the level with this text in a new, unsaved tab.
    OpenLevel(String),
    /// Ask for a path, and export the active tab there.
    Export(ExportTarget),
    /// Ask for the file of the engine that plays the game with this id.
    ChooseEngine(&'static str),
    /// Put a player's attempt on a timeline.
    Watch(Arc<CheckedAttempt>),
}

/// Collects requests during a frame. It has the keymap, so that each control can show its keys.
pub(crate) struct CommandSender {
    pub keymap: Keymap,
    requests: Vec<Request>,
}

impl CommandSender {
    /// Returns a sender with no requests.
    pub fn new(keymap: Keymap) -> Self {
        Self { keymap, requests: Vec::new() }
    }

    /// Asks for something to be done once the frame is drawn.
    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    /// Asks for a command to be run once the frame is drawn.
    pub fn send(&mut self, command: impl Into<Command>) {
        self.request(Request::Run(command.into()));
    }

    /// Removes and returns the requests, oldest first.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    /// Makes any control run a command when it is clicked, with its label and keys as the tooltip.
    pub fn bind(&mut self, response: Response, command: impl Into<Command>) {
        let command = command.into();
        let tooltip = |ui: &mut Ui| {
            ui.horizontal(|ui| {
                ui.label(command.name());
                for chord in self.keymap.chords(command).take(CHORDS_IN_TOOLTIP) {
                    ui.weak(chord.label());
                }
            });
        };
        if response.on_hover_ui(tooltip).on_disabled_hover_ui(tooltip).clicked() {
            self.send(command);
        }
    }

    /// Shows a button with an icon, which runs a command.
    pub fn icon_button(
        &mut self,
        ui: &mut Ui,
        icon: Icon,
        command: impl Into<Command>,
        enabled: bool,
    ) {
        let command = command.into();
        // `None` says that the button has no selected state.
        let button =
            |ui: &mut Ui| widgets::icon_button(ui, icon, command.label(), ICON_BUTTON_SIZE, None);
        let response = ui.add_enabled(enabled, button);
        self.bind(response, command);
    }

    /// Shows the button that gives a game the whole window, or takes it back. In a pack it leaves
    /// the level, and a game that the console began goes back there.
    pub fn full_window_button(&mut self, ui: &mut Ui, workspace: &Workspace) {
        let icon = if workspace.is_full_window { Icon::Close } else { Icon::Expand };
        let command = if workspace.is_in_pack() {
            Command::LevelMap
        } else if workspace.is_from_console {
            Command::Console
        } else {
            Command::FullWindow
        };
        // `true` enables the button.
        self.icon_button(ui, icon, command, true);
    }

    /// Shows a chip, which is a small rounded toggle, for a command that turns something on and
    /// off.
    pub fn chip(&mut self, ui: &mut Ui, command: Command, is_on: bool) {
        let response = widgets::chip(ui, command.label(), is_on);
        self.bind(response, command);
    }

    /// Shows the buttons that every timeline has: to the start, back, play or pause, and forward.
    ///
    /// `shows_pause` gives the third button the icon for pause, and not that for play.
    pub fn transport_buttons(&mut self, ui: &mut Ui, shows_pause: bool, enabled: bool) {
        let play_or_pause = if shows_pause { Icon::Pause } else { Icon::Play };
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            self.icon_button(ui, Icon::ToStart, Command::ToStart, enabled);
            self.icon_button(ui, Icon::Previous, Command::StepBack, enabled);
            self.icon_button(ui, play_or_pause, Command::PlayPause, enabled);
            self.icon_button(ui, Icon::Next, Command::StepForward, enabled);
        });
    }
}
