//! Turning keys, the clipboard, gamepads and dropped files into commands.

use std::mem;

use egui::{Context, Event, Key, Modifiers};

use super::{
    held_buttons::PhysicalButton,
    state::{App, Focus},
};
use crate::{
    app::gamepad::{self, PadButton, PadEvent},
    profile::LevelSource,
    ui::{
        input::{
            Axes,
            commands::{Command, Control},
            keymap::Chord,
        },
        widgets,
    },
};

/// The most players that gamepads are shared among.
const MAX_PLAYERS: usize = 8;

/// A key going down.
#[derive(Clone, Copy)]
struct KeyPress {
    /// The key and its modifiers, with the key named by what it means in the keyboard's layout.
    typed: Chord,
    /// The same, with the key named by where it lies on the keyboard.
    physical: Chord,
    /// Whether egui takes it for a held key repeating.
    is_repeat: bool,
}

impl App {
    /// Runs the commands that this frame's input asks for, and hides the keys that it used from the
    /// widgets.
    pub(super) fn handle_input(&mut self, ctx: &Context) {
        let mut events = ctx.input(|input| input.events.clone());
        events.retain(|event| !self.handle_event(event, ctx));
        ctx.input_mut(|input| input.events = events);
        for event in self.gamepads.take_events() {
            self.handle_pad_event(event, ctx);
        }
        self.context.input.held = self.held_buttons.commands_held(ctx.time()).collect();
        self.context.input.down = self.held_buttons.commands_down().collect();
        self.open_dropped_files(ctx);
    }

    /// Notes what has the focus at the end of a frame, which decides where the next frame's keys
    /// go.
    pub(super) fn remember_focus(&mut self, ctx: &Context) {
        self.focus = if ctx.text_edit_focused() {
            Focus::TextField
        } else if ctx.memory(|memory| memory.focused().is_some()) {
            Focus::Control
        } else {
            Focus::Nothing
        };
    }

    /// Takes the focus from any field or control once a game has come on show, so that the game gets
    /// the keys.
    pub(super) fn give_keys_to_new_game(&mut self, ctx: &Context) {
        let is_on_show = self.tab_in_play().is_playing() && !self.is_in_menus();
        let playing_tab = is_on_show.then(|| self.tab_in_play().id());
        let is_new = playing_tab.is_some() && playing_tab != self.playing_tab;
        self.playing_tab = playing_tab;
        if is_new {
            widgets::release_focus(ctx);
            self.context.workspace.should_focus_name = false;
            self.focus = Focus::Nothing;
            self.carry_into_playtest();
        }
    }

    /// Opens the files that were dropped on the window, or adds them to the pack on show.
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
            let (added, opened): (Vec<_>, Vec<_>) =
                dropped.partition(|path| self.is_for_pack(path));
            if !added.is_empty() {
                self.add_to_pack(added);
            }
            for file in opened {
                self.open_or_ask(&LevelSource::File(file));
            }
        }
    }

    /// Handles one of egui's events, and returns whether it is used up.
    fn handle_event(&mut self, event: &Event, ctx: &Context) -> bool {
        match *event {
            Event::Key { pressed: true, key, physical_key, repeat, modifiers } => {
                let press = KeyPress {
                    typed: Chord::new(modifiers, key),
                    physical: Chord::new(modifiers, physical_key.unwrap_or(key)),
                    is_repeat: repeat,
                };
                return self.handle_key_press(press, ctx);
            }
            Event::Key { pressed: false, key, physical_key, .. } => {
                self.held_buttons.release(PhysicalButton::Key(physical_key.unwrap_or(key)));
            }
            Event::WindowFocused(false) => self.held_buttons.release_all(),
            Event::PointerButton { pressed: true, .. } => self.context.messages.notice = None,
            Event::Copy if self.takes_clipboard() => self.run(Command::Copy, ctx),
            Event::Cut if self.takes_clipboard() => self.run(Command::Cut, ctx),
            Event::Paste(ref text) if self.takes_clipboard() && self.can(Command::Paste) => {
                self.tab_mut().finish_gesture();
                self.tabs[self.active].paste(text, &mut self.context);
            }
            _ => {}
        }
        false
    }

    /// Returns whether a dialog or a menu has the input. An earlier event of this frame may have
    /// opened it.
    fn is_input_blocked(&self) -> bool {
        self.context.input.is_blocked || self.has_dialog()
    }

    /// Returns whether cutting, copying and pasting are for the tab, and not for a dialog or a text
    /// field.
    fn takes_clipboard(&self) -> bool {
        !self.is_input_blocked() && self.focus != Focus::TextField
    }

    /// Runs the first of a key's commands that can run, and returns whether the key is used up.
    fn handle_key_press(&mut self, press: KeyPress, ctx: &Context) -> bool {
        if self.is_in_menus() {
            self.context.messages.notice = None;
        }
        if self.is_input_blocked() {
            return false;
        }
        // egui tracks keys by meaning, and misses the release of `+` if Shift comes up first.
        let button = PhysicalButton::Key(press.physical.key);
        let is_repeat = press.is_repeat && self.held_buttons.is_down(button);

        let bound = self.context.commands.keymap.commands_for(press.typed, press.physical);
        let commands: Vec<Command> =
            bound.filter(|&command| self.may_take_key(command, press.typed)).collect();
        if let Some(&command) = commands.iter().find(|&&command| self.can(command))
            && (!is_repeat || command.repeats())
        {
            self.press_button(button, command, ctx);
        }
        // Even with nothing to undo, Ctrl+Z must not reach a text field's own undo.
        !commands.is_empty()
    }

    /// Returns whether a command may have a key, or must leave it to the console or the focused
    /// widget.
    fn may_take_key(&self, command: Command, typed: Chord) -> bool {
        if self.is_in_menus() {
            return self.can(command);
        }
        match self.focus {
            Focus::TextField => command.works_while_typing() && typed.is_not_typing(),
            Focus::Control => !typed.operates_controls(),
            Focus::Nothing => true,
        }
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
            self.held_buttons.release(button);
        }
    }

    /// Gives a gamepad's stick and triggers to its player. Only the first two players have any.
    fn set_pad_axes(&mut self, pad: usize, axes: Axes) {
        let has_second_player = self.can(Command::Player(1, Control::Fire));
        let players = if has_second_player { 2 } else { 1 };
        self.context.input.axes[gamepad::player_of(pad, players)] = axes;
    }

    /// Runs a button's command, and counts the button as down until it is released.
    fn press_button(&mut self, button: PhysicalButton, command: Command, ctx: &Context) {
        self.held_buttons.press(button, command, ctx.time());
        self.context.messages.notice = None;
        self.run(command, ctx);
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
