//! The keys, buttons and sticks that are being held.

use super::commands::Command;

/// The positions of a gamepad's stick and triggers.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Axes {
    /// The sideways position of the left stick, from -1 at the left to 1 at the right.
    pub stick_x: f32,
    /// How far the left and the right trigger are pulled, from 0 to 1.
    pub triggers: [f32; 2],
}

/// What the players are holding in this frame. The window fills it in before the frame is drawn.
#[derive(Default)]
pub(crate) struct HeldInput {
    /// The commands whose keys or buttons have been down for longer than a tap, newest first.
    pub held: Vec<Command>,
    /// The commands whose keys or buttons are down at all, oldest first.
    pub down: Vec<Command>,
    /// The first two players' gamepads.
    pub axes: [Axes; 2],
    /// Whether a dialog or a menu has the input, so that games must wait.
    pub is_blocked: bool,
}
