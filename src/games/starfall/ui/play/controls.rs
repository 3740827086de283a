//! How the player's keys and mouse become the input of each step.

use std::mem;

use egui::{CursorIcon, Ui, Vec2};

use crate::{
    engine::Vector,
    games::starfall::{
        rules::{Input, Ship, Starfall, State},
        ui::sky::Sky,
    },
    grid::Direction,
    ui::{
        arcade::StepKeys,
        input::{
            HeldInput,
            commands::{Command, Control},
        },
        playtest::Playtest,
        widgets::{Pointer, Touch},
    },
};

/// What must be remembered of the mouse from one step to the next.
#[derive(Default)]
pub(super) struct Controls {
    pointer: Pointer,
    /// The position that the mouse steers the ship to. It is `None` until the mouse moves, and
    /// again once an arrow key is pressed.
    target: Option<Vector>,
    /// Whether a button has gone down since the last step. A click fires however short it is.
    has_clicked: bool,
}

impl Controls {
    /// Reads the mouse, once a frame. A click also ends a pause or takes over from the bot.
    pub fn listen(
        &mut self,
        ui: &Ui,
        sky: Sky,
        playtest: &mut Playtest<Starfall>,
        input: &HeldInput,
    ) {
        let response = sky.add_widget(ui);
        let touches = self.pointer.read_touches(ui, sky.rect, input.is_blocked, |_| ());
        let is_pressed = touches.iter().any(|touch| matches!(touch, Touch::Press { .. }));
        if is_pressed && !playtest.state().is_over() {
            self.has_clicked = true;
            playtest.take_over(ui.time());
        }

        let has_moved = ui.input(|input| input.pointer.delta() != Vec2::ZERO);
        if (has_moved || !touches.is_empty()) && !input.is_blocked {
            self.aim_at_pointer(ui, sky);
        }
        if response.hovered() && self.target.is_some() {
            ui.set_cursor_icon(CursorIcon::Crosshair);
        }
    }

    /// Makes the pointer's position the ship's target, if it is over the field of play or the mouse
    /// is steering already.
    fn aim_at_pointer(&mut self, ui: &Ui, sky: Sky) {
        if let Some(point) = ui.pointer_latest_pos()
            && (sky.rect.contains(point) || self.target.is_some())
        {
            self.target = Some(Ship::confined(sky.to_sky(point)));
        }
    }

    /// Returns the input for the next step. An arrow key takes the steering from the mouse.
    pub fn input(&mut self, state: &State, keys: StepKeys<'_>) -> Input {
        let has_clicked = mem::take(&mut self.has_clicked);
        let is_key_down = keys.is_down(Command::Player(0, Control::Fire));
        let fire = has_clicked || is_key_down || self.pointer.is_held();

        let right = keys.axis(0, Direction::Left, Direction::Right);
        let down = keys.axis(0, Direction::Up, Direction::Down);
        if right != 0 || down != 0 {
            self.target = None;
        }
        match self.target {
            Some(target) => {
                let offset = target - state.ship.position;
                Input { x: strength_to_cover(offset.x), y: strength_to_cover(offset.y), fire }
            }
            None => Input { x: right * Input::KEY_STRENGTH, y: down * Input::KEY_STRENGTH, fire },
        }
    }
}

/// Returns the strongest steering, as an [`Input`] has it, that does not overshoot `distance` in
/// one step.
fn strength_to_cover(distance: f32) -> i8 {
    let strength = (distance / Input::SPEED_PER_STRENGTH) as i8;
    strength.clamp(-Input::MAX_STRENGTH, Input::MAX_STRENGTH)
}
