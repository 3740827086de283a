//! The red marks that show where an enemy's attack is about to land.
//!
//! The *infected* are the enemies. A *blow* hits all round one of them, and a *charge* is a boss's
//! rush in a straight line.

use egui::{Color32, Painter, vec2};

use crate::{
    games::quarantine::rules::{Activity, Infected},
    ui::arcade::camera::Framing,
};

/// The colour of danger and harm.
pub(super) const WARNING: Color32 = Color32::from_rgb(0xFF, 0x4A, 0x3C);
/// The cells by which the mark of a charge is wider than whoever charges, on each side.
const CHARGE_MARGIN: f32 = 0.2;

/// Paints the mark of the attack that one of the infected is preparing, if any. The mark fills as
/// the time runs out.
pub(super) fn paint_warning(painter: &Painter, infected: &Infected, framing: Framing) {
    let breed = infected.breed;
    let at = framing.to_screen(infected.at);
    let filled_share = |steps_left: u32| 1.0 - steps_left as f32 / breed.wind_up_steps() as f32;
    match infected.activity {
        // A blow is coming, all round it.
        Activity::WindingUp(steps_left) => {
            let radius = breed.reach() * framing.cell_side;
            painter.circle(at, radius, WARNING.gamma_multiply(0.1), (2.0, WARNING));
            painter.circle_filled(
                at,
                radius * filled_share(steps_left),
                WARNING.gamma_multiply(0.3),
            );
        }
        // A boss is about to charge the way that it faces.
        Activity::Aiming(steps_left) => {
            let facing = vec2(infected.facing.x, infected.facing.y);
            let path = facing * Infected::CHARGE_DISTANCE * framing.cell_side;
            let width = 2.0 * (breed.radius() + CHARGE_MARGIN) * framing.cell_side;
            for share in [1.0, filled_share(steps_left)] {
                painter
                    .line_segment([at, at + path * share], (width, WARNING.gamma_multiply(0.22)));
            }
        }
        Activity::Idle
        | Activity::Hunting
        | Activity::Charging(_)
        | Activity::Stunned(_)
        | Activity::Recovering(_) => {}
    }
}
