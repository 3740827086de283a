//! How a bot chooses which way to step: towards its goal, and out of danger. Distances are in cells.
//!
//! The *infected* are the enemies, and a *threat* is one of them that is near and in sight. A blow
//! is *wound up* for a moment before it lands, and a boss can *charge* in a straight line.

use crate::{
    engine::Vector,
    games::quarantine::rules::{Activity, Controls, Infected, State},
};

/// The length of the move that it tries out in each direction, to judge where that leads.
const LOOK_AHEAD: f32 = 0.25;

/// The weight of danger in judging a move: the cells of detour that it accepts to avoid one unit.
const DANGER_WEIGHT: f32 = 4.0;
/// How many times more dangerous an attack is once it has begun.
const ATTACK_WEIGHT: f32 = 3.0;
/// One of the infected counts as harmless while it has at least this many steps of stun left.
const SAFE_STUN_STEPS: u32 = 20;
/// How far to each side of a charge's line it keeps.
const CHARGE_CLEARANCE: f32 = 2.2;
/// How far behind a boss it must be to ignore a charge.
const CHARGE_REAR_MARGIN: f32 = 1.0;
/// How far outside the reach of a wound-up blow it keeps.
const BLOW_MARGIN: f32 = 0.5;
/// How far it keeps outside the reach of one of the infected that is not attacking.
const HUNTER_MARGIN: f32 = 0.15;

/// Returns the best of the nine moves (eight directions, and standing still), by its danger and by
/// how near it leads to `waypoint`, the next point of the route. Standing still wins a tie.
pub(super) fn best_move(
    state: &State,
    from: Vector,
    waypoint: Vector,
    danger_at: impl Fn(Vector) -> f32,
) -> Controls {
    let floor = state.level.layout.room.floor();
    let cost = |controls: Controls| {
        let ahead = floor.walk(from, controls.direction() * LOOK_AHEAD);
        DANGER_WEIGHT * danger_at(ahead) + (waypoint - ahead).length()
    };
    [0, -1, 1]
        .into_iter()
        .flat_map(|x| [0, -1, 1].map(|y| Controls { x, y, ..Controls::NONE }))
        .map(|controls| (cost(controls), controls))
        .min_by(|(a, _), (b, _)| a.total_cmp(b))
        .map_or(Controls::NONE, |(_, controls)| controls)
}

/// Returns the danger at a position from one of the infected: how many cells inside its next attack
/// the position is, weighted by how soon that comes. It is 0 outside.
pub(super) fn danger(threat: &Infected, at: Vector) -> f32 {
    let offset = at - threat.at;
    let reach = threat.breed.reach();
    match threat.activity {
        Activity::Stunned(SAFE_STUN_STEPS..) | Activity::Idle => 0.0,
        Activity::Aiming(_) | Activity::Charging(_)
            if offset.dot(threat.facing) > -CHARGE_REAR_MARGIN =>
        {
            (CHARGE_CLEARANCE - threat.facing.cross(offset).abs()).max(0.0) * ATTACK_WEIGHT
        }
        Activity::WindingUp(_) => (reach + BLOW_MARGIN - offset.length()).max(0.0) * ATTACK_WEIGHT,
        _ => (reach + HUNTER_MARGIN - offset.length()).max(0.0),
    }
}
