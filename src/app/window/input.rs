//! Turning keys, the clipboard, gamepads and dropped files into commands.

use std::mem;

use egui::{Context, Event, Key, Modifiers};

use super::{attempts::may_hold_attempts, state::App};
use crate::{
    app::gamepad::{self, PadButton, PadEvent},
    profile::LevelSource,
    ui::{
        context::AppContext,
        input::{
            Axes,
            commands::{Command, Control},
        },
        keyboard::{CommandHost, Focus, Keyboard, PhysicalButton},
    },
};

/// The most players that gamepads are shared among.
const MAX_PLAYERS: usize = 8;

impl App {
    /// Runs the commands that this frame's input asks for, and hides the keys that it used from the
    /// widgets.
    pub(super) fn handle_input(&mut self, ctx: &Context) {
        self.use_up_events(ctx, Self::handle_event);
        for event in self.gamepads.take_events() {
            self.handle_pad_event(event, ctx);
        }
        self.keyboard.report_held(&mut self.context.input, ctx.time());
        self.open_dropped_files(ctx);
    }

    /// Takes the focus from any field or control once a game has come on show, so that the game
    /// gets the keys.
    pub(super) fn give_keys_to_new_game(&mut self, ctx: &Context) {
        let is_on_show = self.tab_in_play().is_playing() && !self.is_in_menus();
        let playing_tab = is_on_show.then(|| self.tab_in_play().id());
        if self.keyboard.give_keys_to(playing_tab, ctx) {
            self.context.workspace.should_focus_name = false;
            self.carry_into_playtest();
        }
    }

    /// Opens the files that were dropped on the window, or adds them to the level or pack on show.
    ///
    /// A dialog is about the active tab, so a file that is dropped on one waits for it to close.
    fn open_dropped_files(&mut self, ctx: &Context) {
        ctx.input(|input| {
            let paths = input.raw.dropped_files.iter().map(|file| file.path().to_owned());
            self.dropped_files.extend(paths);
        });
        if self.is_only_a_game() {
            self.dropped_files.clear();
        } else if !self.has_dialog() {
            let dropped = mem::take(&mut self.dropped_files).into_iter();
            let (played, dropped): (Vec<_>, Vec<_>) =
                dropped.partition(|path| may_hold_attempts(path));
            let (added, opened): (Vec<_>, Vec<_>) =
                dropped.into_iter().partition(|path| self.is_for_pack(path));
            if !added.is_empty() {
                self.add_to_pack(added);
            }
            for file in opened {
                self.open_or_ask(&LevelSource::File(file));
            }
            if !played.is_empty() {
                self.load_attempts(played);
            }
        }
    }

    /// Handles one of egui's events, and returns whether it is used up.
    fn handle_event(&mut self, event: &Event, ctx: &Context) -> bool {
        match *event {
            Event::Copy if self.takes_clipboard() => self.run(Command::Copy, ctx),
            Event::Cut if self.takes_clipboard() => self.run(Command::Cut, ctx),
            Event::Paste(ref text) if self.takes_clipboard() && self.can(Command::Paste) => {
                self.tab_mut().finish_gesture();
                self.tabs[self.active].paste(text, &mut self.context);
            }
            _ => return self.handle_button_event(event, ctx),
        }
        false
    }

    /// Returns whether cutting, copying and pasting are for the tab, and not for a dialog or a text
    /// field.
    fn takes_clipboard(&self) -> bool {
        !self.is_input_blocked() && self.keyboard.focus != Focus::TextField
    }

    /// Handles a gamepad's event: as a key in a menu, a dialog or the console, and otherwise as a
    /// command.
    fn handle_pad_event(&mut self, event: PadEvent, ctx: &Context) {
        let PadEvent { pad, button, pressed } = event;
        let is_in_menu = self.context.input.is_blocked || self.is_in_menus();
        if pressed
            && is_in_menu
            && let Some(key) = button.menu_key()
        {
            simulate_key_stroke(ctx, key);
            return;
        }
        match button {
            PadButton::Control(control) => self.handle_pad_control(pad, control, pressed, ctx),
            PadButton::Axes(axes) => self.set_pad_axes(pad, axes),
            PadButton::Extra(_) | PadButton::Start if !pressed => {}
            PadButton::Extra(extra) => self.run(Command::ExtraButton(extra), ctx),
            PadButton::Start if self.tab_in_play().is_playing() => {
                self.context.commands.send(Command::PauseMenu);
            }
            PadButton::Start => self.context.commands.send(Command::Console),
        }
    }

    /// Presses or releases a control of the player whom a gamepad belongs to.
    fn handle_pad_control(&mut self, pad: usize, control: Control, pressed: bool, ctx: &Context) {
        let has_control = |&player: &usize| self.can(Command::Player(player, control));
        let players = (0..MAX_PLAYERS).take_while(has_control).count();
        let button = PhysicalButton::Pad { pad, control };
        if pressed && players > 0 {
            let player = gamepad::player_of(pad, players);
            self.press_button(button, Command::Player(player, control), ctx);
        } else {
            self.keyboard.held_buttons.release(button);
        }
    }

    /// Passes the positions of a gamepad's stick and triggers to its player. Only the first two
    /// players can use them.
    fn set_pad_axes(&mut self, pad: usize, axes: Axes) {
        let has_second_player = self.can(Command::Player(1, Control::Fire));
        let players = if has_second_player { 2 } else { 1 };
        self.context.input.axes[gamepad::player_of(pad, players)] = axes;
    }
}

impl CommandHost for App {
    fn keyboard(&mut self) -> &mut Keyboard {
        &mut self.keyboard
    }

    fn context(&mut self) -> &mut AppContext {
        &mut self.context
    }

    fn can_run(&self, command: Command) -> bool {
        self.can(command)
    }

    fn run_command(&mut self, command: Command, ctx: &Context) {
        self.run(command, ctx);
    }

    fn shows_menus(&self) -> bool {
        self.is_in_menus()
    }

    fn is_input_blocked(&self) -> bool {
        self.context.input.is_blocked || self.has_dialog()
    }
}

/// Adds a key's press and release to this frame's events.
fn simulate_key_stroke(ctx: &Context, key: Key) {
    let event = |pressed| Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers: Modifiers::NONE,
    };
    ctx.input_mut(|input| input.events.extend([event(true), event(false)]));
}
