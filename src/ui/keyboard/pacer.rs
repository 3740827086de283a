//! Keeping input in order when a slow frame gathers much of it.
//!
//! Within a frame, keys are handled before clicks and shortcuts before text. A click and then
//! Ctrl+S in one frame would save first, so such events are spread over several frames.

use std::collections::VecDeque;

use egui::{Event, Key};

use crate::ui::input::keymap::Chord;

/// A class of events whose order against other classes matters.
#[derive(Clone, Copy, PartialEq, Eq)]
enum EventKind {
    /// Text, and keys that may be typing it.
    Typing,
    PointerButton,
    /// An event that may move the focus or open a dialog, so that it needs a frame of its own.
    Exclusive,
}

impl EventKind {
    /// Returns an event's kind, or `None` if it can go in any frame.
    fn of(event: &Event) -> Option<Self> {
        match *event {
            Event::Key { key, modifiers, pressed: true, .. } => {
                let moves_focus = matches!(key, Key::Enter | Key::Escape | Key::Tab);
                let is_shortcut = Chord::new(modifiers, key).is_not_typing();
                Some(if moves_focus || is_shortcut { Self::Exclusive } else { Self::Typing })
            }
            Event::Copy | Event::Cut | Event::Paste(_) => Some(Self::Exclusive),
            Event::Text(_) => Some(Self::Typing),
            Event::PointerButton { .. } => Some(Self::PointerButton),
            _ => None,
        }
    }

    /// Returns whether events of the two kinds keep their order when one frame handles both.
    fn can_share_frame_with(self, other: Self) -> bool {
        self == other && self != Self::Exclusive
    }
}

/// A queue of events, which lets through only those that one frame will handle in their order.
#[derive(Default)]
pub(crate) struct Pacer {
    waiting: VecDeque<Event>,
    /// Whether the next frame gets no keys or clicks. A dialog takes a frame to appear, and cannot
    /// take keys until it has.
    skips_next_frame: bool,
}

impl Pacer {
    /// Keeps keys and clicks out of the next frame.
    pub fn skip_frame(&mut self) {
        self.skips_next_frame = true;
    }

    /// Queues `events`, and leaves in their place the ones for this frame.
    pub fn pace(&mut self, events: &mut Vec<Event>) {
        self.waiting.extend(events.drain(..));
        let mut frame_kind = self.skips_next_frame.then_some(EventKind::Exclusive);
        self.skips_next_frame = false;

        while let Some(event) = self.waiting.pop_front() {
            if let Some(kind) = EventKind::of(&event) {
                if frame_kind.is_some_and(|earlier| !earlier.can_share_frame_with(kind)) {
                    self.waiting.push_front(event);
                    return;
                }
                frame_kind = Some(kind);
                if kind == EventKind::Exclusive {
                    self.skips_next_frame = true;
                }
            }
            let ends_click = matches!(event, Event::PointerButton { pressed: false, .. });
            events.push(event);
            if ends_click {
                self.skips_next_frame = true;
                return;
            }
        }
    }

    /// Returns whether any events wait for a later frame.
    pub fn has_waiting_events(&self) -> bool {
        !self.waiting.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use egui::{Modifiers, PointerButton, Pos2};

    use super::*;

    fn button(pressed: bool) -> Event {
        let button = PointerButton::Primary;
        Event::PointerButton { pos: Pos2::ZERO, button, pressed, modifiers: Modifiers::NONE }
    }

    fn shortcut(key: Key) -> Event {
        let modifiers = Modifiers::COMMAND;
        Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }
    }

    fn text(text: &str) -> Event {
        Event::Text(text.into())
    }

    /// Gives a pacer all the events at once, and returns those of each frame until none is waiting.
    fn frames_of(mut events: Vec<Event>) -> Vec<Vec<Event>> {
        let mut pacer = Pacer::default();
        let mut frames = Vec::new();
        loop {
            pacer.pace(&mut events);
            frames.push(std::mem::take(&mut events));
            if !pacer.has_waiting_events() {
                return frames;
            }
        }
    }

    #[test]
    fn a_click_text_and_a_shortcut_get_a_frame_each_in_order() {
        let expected = vec![
            vec![button(true), button(false)],
            vec![text("u"), text("p")],
            vec![shortcut(Key::S)],
            vec![text("x")],
        ];
        let mut frames = frames_of(expected.concat());
        frames.retain(|frame| !frame.is_empty());
        assert_eq!(frames, expected);
    }

    #[test]
    fn an_empty_frame_follows_a_shortcut_so_that_its_dialog_can_appear() {
        let expected = vec![vec![shortcut(Key::K)], vec![], vec![text("x")]];
        assert_eq!(frames_of(expected.concat()), expected);
    }
}
