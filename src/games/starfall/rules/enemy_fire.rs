//! When and how enemies fire.
//!
//! Speeds are distances a step, in a field of play that is 320 wide. They are multiplied by the
//! *pace*, which rises with the difficulty. A *diver* is an enemy that has left the *formation*,
//! the grid in which enemies line up, to attack. A *fan* is several shots fired at once at even
//! angles. `target` is the ship's position.

use super::{
    enemy::{Conditions, Enemy, Flight},
    shot::Shot,
    wave::Kind,
};
use crate::engine::{Vector, vector};

/// The speed of an aimed shot, at the usual pace.
const SHOT_SPEED: f32 = 2.1;
/// The rotation from one shot of a fan to the next, which is 18°, as its cosine and its sine.
const FAN_TURN: Vector = vector(0.951_056_5, 0.309_017);

/// The height above the ship below which a diver holds its fire.
const CEASE_FIRE_HEIGHT: f32 = 70.0;
/// The steps between a diver's shots.
const DIVER_RELOAD_STEPS: u32 = 14;
/// The number of those intervals from the start of a dive to its first shot.
const DIVER_RELOADS_SKIPPED: u32 = 3;

/// The steps in which a boss goes through its attacks.
const BOSS_CYCLE_STEPS: u32 = 260;
/// The steps in which a boss goes through its attacks once it has lost over half its health.
const WOUNDED_BOSS_CYCLE_STEPS: u32 = 190;
/// The steps of the cycle at which a boss fires a single quick shot.
const QUICK_SHOT_STEPS: [u32; 3] = [30, 40, 50];
/// The speed of a quick shot, as a share of an aimed one's.
const QUICK_SHOT_SPEED_SHARE: f32 = 1.2;
/// The step of the cycle at which a boss fires a fan of five, centred on the ship.
const FAN_STEP: u32 = 95;
/// The speed of that fan, as a share of an aimed shot's.
const FAN_SPEED_SHARE: f32 = 0.8;
/// The step of the cycle at which a boss fires a ring of twenty.
const RING_STEP: u32 = 160;
/// The speed of that ring, at the usual pace.
const RING_SPEED: f32 = 1.4;

impl Enemy {
    /// Adds the shots that it fires in this step to `shots`. It never fires while the ship is gone.
    pub(super) fn fire(&self, conditions: &Conditions, shots: &mut Vec<Shot>) {
        let Some(target) = conditions.target else { return };
        match self.flight {
            Flight::Diving if self.is_diver_shot_due(target, conditions) => {
                self.fire_fan(self.aim(target, conditions), 1, shots);
            }
            Flight::InFormation if self.kind == Kind::Boss => {
                self.fire_as_boss(target, conditions, shots);
            }
            _ => {}
        }
    }

    /// Returns whether a diver fires in this step. A harder game gives it more shots in a dive.
    fn is_diver_shot_due(&self, target: Vector, conditions: &Conditions) -> bool {
        let extra_shots = if self.kind == Kind::Moth { 0 } else { 1 };
        let shots_per_dive = (conditions.difficulty as u32 + extra_shots).max(1);
        let firing_reloads = DIVER_RELOADS_SKIPPED..DIVER_RELOADS_SKIPPED + shots_per_dive;
        self.position.y < target.y - CEASE_FIRE_HEIGHT
            && self.age.is_multiple_of(DIVER_RELOAD_STEPS)
            && firing_reloads.contains(&(self.age / DIVER_RELOAD_STEPS))
    }

    /// Fires whichever of a boss's attacks is due at this step of its cycle.
    fn fire_as_boss(&self, target: Vector, conditions: &Conditions, shots: &mut Vec<Shot>) {
        let is_wounded = 2 * self.health < self.full_health;
        let cycle = if is_wounded { WOUNDED_BOSS_CYCLE_STEPS } else { BOSS_CYCLE_STEPS };
        let step = self.age % cycle;
        let aim = self.aim(target, conditions);
        if QUICK_SHOT_STEPS.contains(&step) {
            self.fire_fan(aim * QUICK_SHOT_SPEED_SHARE, 1, shots);
        } else if step == FAN_STEP {
            // The fan begins two turns back, so that its third shot is the aimed one.
            let turn_back = vector(FAN_TURN.x, -FAN_TURN.y);
            self.fire_fan(aim.rotated(turn_back).rotated(turn_back) * FAN_SPEED_SHARE, 5, shots);
        } else if step == RING_STEP {
            self.fire_fan(vector(0.0, RING_SPEED * conditions.pace()), 20, shots);
        }
    }

    /// Returns the velocity of a shot that is aimed at the ship.
    fn aim(&self, target: Vector, conditions: &Conditions) -> Vector {
        (target - self.position).with_length(SHOT_SPEED * conditions.pace())
    }

    /// Fires `count` shots: the first with this velocity, and each of the rest turned a little more.
    fn fire_fan(&self, mut velocity: Vector, count: usize, shots: &mut Vec<Shot>) {
        for _ in 0..count {
            shots.push(Shot { position: self.position, velocity });
            velocity = velocity.rotated(FAN_TURN);
        }
    }
}
