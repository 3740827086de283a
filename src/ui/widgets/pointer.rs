//! Presses, drags and releases, read from the raw events so that none is lost in a slow frame.

use egui::{Event, PointerButton, Pos2, Rect, Ui};

/// One stage of a gesture, which is a press, its drags and its release. `P` is the type of a
/// position.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Touch<P> {
    /// A button went down. `secondary` is true for the right button, and false for the left.
    Press { at: P, secondary: bool },
    /// The pointer moved while the button was down.
    Drag(P),
    /// The button came up.
    Release(P),
}

/// A tracker of one gesture at a time.
#[derive(Default)]
pub(crate) struct Pointer {
    /// The button that began the gesture in progress.
    held: Option<PointerButton>,
}

impl Pointer {
    /// Returns whether a gesture is in progress.
    pub fn is_held(&self) -> bool {
        self.held.is_some()
    }

    /// Abandons the gesture in progress, with no [`Touch::Release`].
    pub fn cancel(&mut self) {
        self.held = None;
    }

    /// Returns this frame's touches, with each position converted by `place`.
    ///
    /// A press counts only within the screen rectangle `reach`, and not if `is_blocked`, as when a
    /// dialog has the input. The drag may then go anywhere.
    pub fn read_touches<P>(
        &mut self,
        ui: &Ui,
        reach: Rect,
        is_blocked: bool,
        place: impl Fn(Pos2) -> P,
    ) -> Vec<Touch<P>> {
        let begins_gesture = |pos, button| {
            !is_blocked
                && matches!(button, PointerButton::Primary | PointerButton::Secondary)
                && reach.intersect(ui.clip_rect()).contains(pos)
                && ui.layer_id_at(pos).is_none_or(|layer| layer == ui.layer_id())
        };
        let mut touches = Vec::new();
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::PointerButton { pos, button, pressed: true, .. }
                    if !self.is_held() && begins_gesture(pos, button) =>
                {
                    self.held = Some(button);
                    clear_focus(ui);
                    let secondary = button == PointerButton::Secondary;
                    touches.push(Touch::Press { at: place(pos), secondary });
                }
                Event::PointerMoved(pos) if self.is_held() => touches.push(Touch::Drag(place(pos))),
                Event::PointerButton { pos, button, pressed: false, .. }
                    if self.held == Some(button) =>
                {
                    self.held = None;
                    touches.push(Touch::Release(place(pos)));
                }
                _ => {}
            }
        }
        if !touches.is_empty() {
            ui.request_repaint();
        }
        touches
    }
}

/// Takes the keyboard focus from whichever control has it.
fn clear_focus(ui: &Ui) {
    ui.memory_mut(|memory| {
        if let Some(id) = memory.focused() {
            memory.surrender_focus(id);
        }
    });
}
