//! A pilot with a keyboard's nine moves. It keeps clear of what is coming, and otherwise lines up a shot.

use crate::{
    engine::{Vector, vector},
    games::starfall::rules::{Input, Ship, State},
};

/// The steps ahead at which it pictures the sky.
const GLANCES: [f32; 8] = [1.0, 3.0, 6.0, 9.0, 13.0, 17.0, 22.0, 28.0];
/// It supposes that it holds a key for this many steps, and then stops.
const HOLD: f32 = 12.0;
const MARGIN: f32 = 9.0;

pub(crate) fn choose(state: &State) -> Input {
    let ship = state.ship.at;
    let in_sight = || state.enemies.iter().filter(|enemy| enemy.is_in_sight());
    let shots = state.enemy_shots.iter().map(|shot| (shot.at, shot.speed, 2.0));
    let threats: Vec<(Vector, Vector, f32)> = in_sight()
        .map(|enemy| (enemy.at, enemy.speed, enemy.radius()))
        .chain(shots)
        .filter(|(at, ..)| at.is_within(170.0, ship))
        .collect();
    // Where each enemy will be when a shot gets there.
    let marks = || {
        in_sight().filter(|enemy| enemy.at.y < ship.y - 30.0).map(|enemy| {
            enemy.at.x + enemy.speed.x * (ship.y - enemy.at.y) / (7.5 + enemy.speed.y.max(0.0))
        })
    };
    let nearest = marks().min_by(|a, b| (a - ship.x).abs().total_cmp(&(b - ship.x).abs()));
    let gift = state.gifts.iter().map(|(_, gift)| gift.at).find(|at| at.y > 170.0).map(|at| at.x);
    let goal =
        vector(gift.or(nearest).unwrap_or(Ship::START.x).clamp(24.0, 296.0), Ship::START.y - 10.0);

    let cost = |&(x, y): &(i8, i8)| {
        let speed = vector(x.into(), y.into()) * Input::UNIT;
        let danger = |steps: f32| {
            let own = Ship::confined(ship + speed * steps.min(HOLD));
            let overlap = |&(at, speed, radius): &(Vector, Vector, f32)| {
                (radius + Ship::RADIUS + MARGIN - (at + speed * steps - own).length()).max(0.0)
            };
            threats.iter().map(overlap).map(|overlap| overlap * overlap).sum::<f32>()
                / (steps + 6.0)
        };
        let astray = ship + speed - goal;
        40.0 * GLANCES.into_iter().map(danger).sum::<f32>() + astray.x.abs() + 0.4 * astray.y.abs()
    };
    let ways = [0, -Input::KEY, Input::KEY];
    let moves = ways.into_iter().flat_map(|x| ways.map(|y| (x, y))).map(|way| (cost(&way), way));
    let (x, y) = moves.min_by(|a, b| a.0.total_cmp(&b.0)).map_or((0, 0), |(_, way)| way);
    Input { x, y, fire: marks().any(|mark| (mark - ship.x).abs() < 26.0) }
}
