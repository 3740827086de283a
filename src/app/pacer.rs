//! Keeps input in order when a slow frame gathers much of it.
//!
//! Within a frame, keys are handled before clicks and shortcuts before text. A click and then
//! Ctrl+S in one frame would save first, so such events are spread over several frames.

use std::collections::VecDeque;

use egui::{Event, Key};

use crate::ui::input::keymap::Chord;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Keys,
    Buttons,
    /// May move the focus or open a dialog, so it has a frame of its own.
    Alone,
}

fn kind(event: &Event) -> Option<Kind> {
    match *event {
        Event::Key { key, modifiers, pressed: true, .. } => {
            let moves_focus = matches!(key, Key::Enter | Key::Escape | Key::Tab);
            Some(if moves_focus || Chord::new(modifiers, key).is_not_typing() {
                Kind::Alone
            } else {
                Kind::Keys
            })
        }
        Event::Copy | Event::Cut | Event::Paste(_) => Some(Kind::Alone),
        Event::Text(_) => Some(Kind::Keys),
        Event::PointerButton { .. } => Some(Kind::Buttons),
        _ => None,
    }
}

#[derive(Default)]
pub(crate) struct Pacer {
    waiting: VecDeque<Event>,
    /// A dialog takes a frame to appear, and cannot take keys until it has.
    rest: bool,
}

impl Pacer {
    /// Leaves in `events` those for this frame, and gives whether more are waiting.
    pub fn pace(&mut self, events: &mut Vec<Event>) -> bool {
        self.waiting.extend(events.drain(..));
        let mut frame = std::mem::take(&mut self.rest).then_some(Kind::Alone);
        while let Some(event) = self.waiting.pop_front() {
            let next = kind(&event);
            let clashes =
                next.is_some() && frame.is_some() && (next != frame || next == Some(Kind::Alone));
            if clashes {
                self.waiting.push_front(event);
                break;
            }
            let ends_click = matches!(event, Event::PointerButton { pressed: false, .. });
            frame = frame.or(next);
            self.rest |= next == Some(Kind::Alone) || ends_click;
            events.push(event);
            if ends_click {
                break;
            }
        }
        !self.waiting.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use egui::{Modifiers, PointerButton, Pos2};

    use super::*;

    #[test]
    fn a_click_text_and_a_shortcut_get_a_frame_each_in_order() {
        let button = |pressed| Event::PointerButton {
            pos: Pos2::ZERO,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        let save = Event::Key {
            key: Key::S,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Modifiers::COMMAND,
        };
        let text = |text: &str| Event::Text(text.into());
        let expected = vec![
            vec![button(true), button(false)],
            vec![text("u"), text("p")],
            vec![save],
            vec![text("x")],
        ];
        let (mut pacer, mut events, mut frames) = (Pacer::default(), expected.concat(), Vec::new());
        while pacer.pace(&mut events) | !events.is_empty() {
            frames.extend(Some(std::mem::take(&mut events)).filter(|frame| !frame.is_empty()));
        }
        assert_eq!(frames, expected);
    }
}
