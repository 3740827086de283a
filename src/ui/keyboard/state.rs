//! What is remembered about the keyboard from one frame to the next.

use egui::{Context, RawInput};

use super::{held_buttons::HeldButtons, pacer::Pacer};
use crate::ui::{input::HeldInput, widgets};

/// The kind of widget that has the keyboard focus.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Focus {
    #[default]
    Nothing,
    TextField,
    /// A button, a slider or the like.
    Control,
}

/// The keys that are down, the events that wait for a later frame, and where keys go.
#[derive(Default)]
pub(crate) struct Keyboard {
    pub held_buttons: HeldButtons,
    /// The queue that spreads input over frames, to keep it in order.
    pub pacer: Pacer,
    /// What had the focus in the last frame. egui drops the focus on Escape before we see the key.
    pub focus: Focus,
    /// The id of the tab whose game was last given the keys, for as long as that game is on show.
    pub playing_tab: Option<u64>,
}

impl Keyboard {
    /// Turns off egui's own keys for zooming and quitting. In the window those are commands of ours,
    /// which can be rebound, and in a web page they are the browser's.
    pub fn disable_egui_shortcuts(ctx: &Context) {
        ctx.options_mut(|options| {
            options.zoom_with_keyboard = false;
            options.quit_shortcuts.clear();
        });
    }

    /// Notes the id of the tab whose game is on show, if one is. If that game has just come on show,
    /// it takes the focus from any field or control so that the game gets the keys, and returns true.
    pub fn give_keys_to(&mut self, playing_tab: Option<u64>, ctx: &Context) -> bool {
        let is_new = playing_tab.is_some() && playing_tab != self.playing_tab;
        self.playing_tab = playing_tab;
        if is_new {
            widgets::release_focus(ctx);
            self.focus = Focus::Nothing;
        }
        is_new
    }

    /// Holds back for later frames any events that the coming one would handle out of order.
    pub fn pace(&mut self, ctx: &Context, input: &mut RawInput) {
        self.pacer.pace(&mut input.events);
        if self.pacer.has_waiting_events() {
            ctx.request_repaint();
        }
    }

    /// Tells the games which commands' buttons are down. `now` is in seconds on egui's clock.
    pub fn report_held(&self, input: &mut HeldInput, now: f64) {
        input.held = self.held_buttons.commands_held(now).collect();
        input.down = self.held_buttons.commands_down().collect();
    }

    /// Notes what has the focus at the end of a frame, which decides where the next frame's keys
    /// go.
    pub fn remember_focus(&mut self, ctx: &Context) {
        self.focus = if ctx.text_edit_focused() {
            Focus::TextField
        } else if ctx.memory(|memory| memory.focused().is_some()) {
            Focus::Control
        } else {
            Focus::Nothing
        };
    }
}
