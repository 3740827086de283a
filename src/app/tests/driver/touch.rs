//! What a finger does, as the events that a browser sends for it.

use egui::{Event, Modifiers, Pos2, TouchDeviceId, TouchId, TouchPhase, Vec2, vec2};

use super::{Driver, LEFT};

/// Returns the event of one of the fingers.
fn finger(id: u64, phase: TouchPhase, pos: Pos2) -> Event {
    Event::Touch { device_id: TouchDeviceId(0), id: TouchId(id), phase, pos, force: None }
}

/// Returns the events of the first finger coming down.
fn landing(at: Pos2) -> [Event; 2] {
    [Driver::button(at, LEFT, true, Modifiers::NONE), finger(0, TouchPhase::Start, at)]
}

/// Returns the events of the first finger lifting.
fn lifting(at: Pos2) -> [Event; 3] {
    let release = Driver::button(at, LEFT, false, Modifiers::NONE);
    [release, Event::PointerGone, finger(0, TouchPhase::End, at)]
}

impl Driver {
    /// Taps a place.
    pub fn tap_at(&mut self, at: Pos2) {
        self.frame(landing(at));
        self.frame(lifting(at));
        self.frames(3);
    }

    /// Taps the widget with this name.
    #[track_caller]
    pub fn tap(&mut self, name: &str) {
        self.tap_at(self.rect(name).center());
    }

    /// Taps the widgets with these names in turn.
    #[track_caller]
    pub fn taps(&mut self, names: &[&str]) {
        for name in names {
            self.tap(name);
        }
    }

    /// Taps a widget so briefly that one frame has all of it.
    #[track_caller]
    pub fn tap_within_a_frame(&mut self, name: &str) {
        let at = self.rect(name).center();
        self.frame(landing(at).into_iter().chain(lifting(at)));
        self.frames(3);
    }

    /// Slides a finger some distance from a place.
    pub fn swipe(&mut self, from: Pos2, by: Vec2) {
        self.frame(landing(from));
        for part in [0.25, 0.5, 0.75, 1.0] {
            let at = from + by * part;
            self.frame([Event::PointerMoved(at), finger(0, TouchPhase::Move, at)]);
        }
        self.frame(lifting(from + by));
        self.frames(3);
    }

    /// Puts two fingers on either side of a place, and moves them `factor` times as far apart.
    pub fn pinch(&mut self, about: Pos2, factor: f32) {
        let reach = vec2(40.0, 0.0);
        self.frame(landing(about - reach));
        self.frame([finger(1, TouchPhase::Start, about + reach)]);
        self.frames(1);
        let [first, second] = [about - reach * factor, about + reach * factor];
        let moves = [finger(0, TouchPhase::Move, first), finger(1, TouchPhase::Move, second)];
        self.frame([Event::PointerMoved(first)].into_iter().chain(moves));
        self.frame([finger(1, TouchPhase::End, second)]);
        self.frame(lifting(first));
        self.frames(3);
    }
}
