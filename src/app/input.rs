//! Turns keys, the clipboard and gamepads into commands.

use egui::{Context, Event, Key};

use super::{
    App,
    gamepad::{self, PadButton, PadEvent},
};
use crate::{
    profile::Source,
    ui::input::{
        commands::{Command, Control},
        keymap::Chord,
    },
};

/// Seconds before a press counts as held, so that a tap is one move.
const HOLD_AFTER: f64 = 0.22;
const MOST_PLAYERS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Button {
    Key(Key),
    Pad(usize, Control),
}

#[derive(Default)]
pub(super) struct Keys {
    /// As of the last frame, because egui drops the focus on Escape before we see the key.
    typing: bool,
    control_focused: bool,
    /// Each button that ran a command and has not come up, with when it went down.
    down: Vec<(Button, Command, f64)>,
}

impl Keys {
    pub fn note_focus(&mut self, ctx: &Context) {
        self.typing = ctx.text_edit_focused();
        self.control_focused = ctx.memory(|memory| memory.focused().is_some());
    }

    fn release(&mut self, button: Button) {
        self.down.retain(|&(held, ..)| held != button);
    }
}

impl App {
    pub(super) fn take_input(&mut self, ctx: &Context) {
        let mut events = ctx.input(|input| input.events.clone());
        events.retain(|event| !self.take_event(event, ctx));
        ctx.input_mut(|input| input.events = events);
        for event in self.gamepads.events() {
            self.take_pad_event(event, ctx);
        }
        let held =
            self.keys.down.iter().rev().filter(|&&(.., since)| ctx.time() - since >= HOLD_AFTER);
        self.context.input.held = held.map(|&(_, command, _)| command).collect();
        self.context.input.down = self.keys.down.iter().map(|&(_, command, _)| command).collect();

        // A dialog is about the active tab, so a file that is dropped on one waits for it to close.
        ctx.input(|input| {
            self.dropped.extend(input.raw.dropped_files.iter().map(|file| file.path().to_owned()))
        });
        while !self.has_dialog()
            && let Some(file) = self.dropped.pop_front()
        {
            self.open_or_ask(&Source::File(file));
        }
    }

    /// Gives whether the event is used up.
    fn take_event(&mut self, event: &Event, ctx: &Context) -> bool {
        match *event {
            Event::Key { pressed: false, key, physical_key, .. } => {
                self.keys.release(Button::Key(physical_key.unwrap_or(key)));
            }
            Event::WindowFocused(false) => self.keys.down.clear(),
            Event::PointerButton { pressed: true, .. } => self.context.messages.notice = None,
            Event::Key { .. }
                if self.console.is_some() && self.context.messages.notice.take().is_some() =>
            {
                return self.take_event(event, ctx);
            }
            _ if self.context.input.blocked || self.has_dialog() => {}
            Event::Key { key, physical_key, repeat, modifiers, .. } => {
                let placed = Chord::new(modifiers, physical_key.unwrap_or(key));
                return self.take_key(Chord::new(modifiers, key), placed, repeat, ctx);
            }
            _ if self.keys.typing => {}
            Event::Copy => self.run(Command::Copy, ctx),
            Event::Cut => self.run(Command::Cut, ctx),
            Event::Paste(ref text) if self.can(Command::Paste) => {
                self.tabs[self.active].settle();
                self.tabs[self.active].paste(text, &mut self.context);
            }
            _ => {}
        }
        false
    }

    fn take_key(&mut self, typed: Chord, placed: Chord, repeat: bool, ctx: &Context) -> bool {
        // egui goes by meaning, and misses the release of `+` if Shift comes up first.
        let button = Button::Key(placed.key);
        let repeat = repeat && self.keys.down.iter().any(|&(held, ..)| held == button);
        let is_free = |command: Command| match self.keys {
            _ if self.console.is_some() => command.works_in_console(),
            Keys { typing: true, .. } => command.works_while_typing() && typed.is_not_typing(),
            Keys { control_focused, .. } => !(control_focused && typed.operates_controls()),
        };
        let bound: Vec<Command> =
            self.context.commands.keymap.commands(typed, placed).filter(|&c| is_free(c)).collect();
        let command = bound.iter().copied().find(|&command| self.can(command));
        if let Some(command) = command.filter(|command| !repeat || command.repeats()) {
            self.press(button, command, ctx);
        }
        // Even with nothing to undo, Ctrl+Z must not reach a text field's own undo.
        !bound.is_empty()
    }

    fn take_pad_event(&mut self, PadEvent { pad, button, pressed }: PadEvent, ctx: &Context) {
        if let Some(key) = button
            .menu_key()
            .filter(|_| pressed && (self.context.input.blocked || self.console.is_some()))
        {
            let modifiers = egui::Modifiers::NONE;
            let stroke = [true, false].map(|pressed| Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers,
            });
            return ctx.input_mut(|input| input.events.extend(stroke));
        }
        let control = match button {
            PadButton::Control(control) => control,
            PadButton::Axes(axes) => {
                let drivers = 1 + usize::from(self.can(Command::Player(1, Control::Fire)));
                return self.context.input.axes[gamepad::player_of(pad, drivers)] = axes;
            }
            _ if !pressed => return,
            PadButton::Spare(spare) => return self.run(Command::Spare(spare), ctx),
            PadButton::Start if self.tab().is_playing() => {
                return self.context.commands.send(Command::PauseMenu);
            }
            PadButton::Start => return self.context.commands.send(Command::Console),
        };
        let players = (0..MOST_PLAYERS)
            .take_while(|&player| self.can(Command::Player(player, control)))
            .count();
        self.keys.release(Button::Pad(pad, control));
        if pressed && players > 0 {
            self.press(
                Button::Pad(pad, control),
                Command::Player(gamepad::player_of(pad, players), control),
                ctx,
            );
        }
    }

    fn press(&mut self, button: Button, command: Command, ctx: &Context) {
        self.keys.release(button);
        self.keys.down.push((button, command, ctx.time()));
        self.context.messages.notice = None;
        self.run(command, ctx);
    }
}
