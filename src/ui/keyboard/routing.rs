//! Deciding which command a key runs, or whether it is left to a widget.

use egui::{Context, Event};

use super::{Focus, Keyboard, PhysicalButton};
use crate::ui::{
    context::AppContext,
    input::{commands::Command, keymap::Chord},
};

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

/// A window that runs commands. The provided methods turn its key events into those commands.
pub(crate) trait CommandHost: Sized {
    fn keyboard(&mut self) -> &mut Keyboard;

    fn context(&mut self) -> &mut AppContext;

    /// Returns whether a command can run now.
    fn can_run(&self, command: Command) -> bool;

    /// Runs a command if it can run now.
    fn run_command(&mut self, command: Command, ctx: &Context);

    /// Returns whether menus fill the window, which read the arrows and Enter themselves.
    fn shows_menus(&self) -> bool;

    /// Returns whether a dialog or a pop-up has the input. An earlier event of this frame may have
    /// opened it.
    fn is_input_blocked(&self) -> bool;

    /// Gives each of this frame's events to `handle`, and hides from the widgets those that it uses
    /// up, for which it returns true.
    fn use_up_events(&mut self, ctx: &Context, handle: fn(&mut Self, &Event, &Context) -> bool) {
        let mut events = ctx.input(|input| input.events.clone());
        events.retain(|event| !handle(self, event, ctx));
        ctx.input_mut(|input| input.events = events);
    }

    /// Handles an event that presses or releases buttons, and returns whether it is used up, so
    /// that no widget should see it.
    fn handle_button_event(&mut self, event: &Event, ctx: &Context) -> bool {
        match *event {
            Event::Key { pressed: true, key, physical_key, repeat, modifiers } => {
                let press = KeyPress {
                    typed: Chord::new(modifiers, key),
                    physical: Chord::new(modifiers, physical_key.unwrap_or(key)),
                    is_repeat: repeat,
                };
                return handle_key_press(self, press, ctx);
            }
            Event::Key { pressed: false, key, physical_key, .. } => {
                let button = PhysicalButton::Key(physical_key.unwrap_or(key));
                self.keyboard().held_buttons.release(button);
            }
            Event::WindowFocused(false) => self.keyboard().held_buttons.release_all(),
            Event::PointerButton { pressed: true, .. } => self.context().messages.notice = None,
            _ => {}
        }
        false
    }

    /// Runs a button's command, and counts the button as down until it is released.
    fn press_button(&mut self, button: PhysicalButton, command: Command, ctx: &Context) {
        self.keyboard().held_buttons.press(button, command, ctx.time());
        self.context().messages.notice = None;
        self.run_command(command, ctx);
    }
}

/// Runs the first of a key's commands that can run, and returns whether the key is used up.
fn handle_key_press(host: &mut impl CommandHost, press: KeyPress, ctx: &Context) -> bool {
    if host.shows_menus() {
        host.context().messages.notice = None;
    }
    if host.is_input_blocked() {
        return false;
    }
    // egui tracks keys by meaning, and misses the release of `+` if Shift comes up first.
    let button = PhysicalButton::Key(press.physical.key);
    let is_repeat = press.is_repeat && host.keyboard().held_buttons.is_down(button);

    let keymap = &host.context().commands.keymap;
    let mut commands: Vec<Command> = keymap.commands_for(press.typed, press.physical).collect();
    commands.retain(|&command| may_take_key(host, command, press.typed));
    if let Some(&command) = commands.iter().find(|&&command| host.can_run(command))
        && (!is_repeat || command.repeats())
    {
        host.press_button(button, command, ctx);
    }
    // Even with nothing to undo, Ctrl+Z must not reach a text field's own undo.
    !commands.is_empty()
}

/// Returns whether a command may have a key, or must leave it to a menu or the focused widget.
fn may_take_key(host: &mut impl CommandHost, command: Command, typed: Chord) -> bool {
    if host.shows_menus() {
        return host.can_run(command);
    }
    match host.keyboard().focus {
        Focus::TextField => command.works_while_typing() && typed.is_not_typing(),
        Focus::Control => !typed.operates_controls(),
        Focus::Nothing => true,
    }
}
