//! Everything in the sky at once, in a game or in a level.
//!
//! The *sky* is the field of play, which is 320 units wide and 360 high. A *wave* is a group of
//! enemies, and a *slot* is a place in the *formation*, the grid in which they line up.

use super::{
    colours::{DANGER, WHITE},
    enemies, falling_star, player,
};
use crate::{
    engine::{Vector, vector},
    games::starfall::rules::{Kind, Level, SLOTS, Ship, State, slot_centre},
    picture::Shape,
};

/// The steps in each blink of a ship that cannot be hurt.
const BLINK_STEPS: u32 = 12;
/// The steps of each blink for which the ship is shown.
const BLINK_SHOWN_STEPS: u32 = 8;
/// The steps in each flicker of the ship's exhaust.
const FLICKER_STEPS: u32 = 3;
/// How much the ship's exhaust grows, as `thrust`, for each unit a step of upward speed.
const CLIMB_THRUST: f32 = 0.2;
/// How far below its slot an asteroid is drawn in a level's picture, to be clear of the formation.
const ASTEROID_DROP: f32 = 130.0;

/// Returns the shapes of everything in a game as it was `lag` steps ago. `lag` is less than one,
/// and makes movement smooth between steps.
pub(crate) fn scene(state: &State, lag: f32) -> Vec<Shape> {
    let lagged = |position: Vector, velocity: Vector| position - velocity * lag;
    let mut shapes = state.star.map(falling_star::warning).unwrap_or_default();
    for shot in &state.shots {
        shapes.extend(player::shot(lagged(shot.position, shot.velocity), shot.velocity));
    }
    for enemy in state.enemies.iter().filter(|enemy| enemy.is_in_sight()) {
        shapes.extend(enemies::enemy(enemy, lagged(enemy.position, enemy.velocity), state.ticks));
    }
    for falling in &state.gifts {
        shapes.extend(player::gift(
            falling.gift,
            lagged(falling.motion.position, falling.motion.velocity),
        ));
    }
    let ship = &state.ship;
    if ship.is_present() && ship.invulnerable_steps % BLINK_STEPS < BLINK_SHOWN_STEPS {
        let flicker = (state.ticks % FLICKER_STEPS) as f32 / FLICKER_STEPS as f32;
        let thrust = flicker - ship.velocity.y * CLIMB_THRUST;
        shapes.extend(player::ship(lagged(ship.position, ship.velocity), ship.velocity.x, thrust));
    }
    if let Some(star) = state.star {
        shapes.extend(falling_star::star(star, lag));
    }
    for shot in &state.enemy_shots {
        let centre = lagged(shot.position, shot.velocity).into();
        shapes.push(Shape::circle(centre, 3.0, DANGER));
        shapes.push(Shape::circle(centre, 1.5, WHITE));
    }
    shapes
}

/// Returns the shapes of the ship and of a level's first waves in formation. It stops at the first
/// later wave that is held back until no enemy is left.
pub(super) fn opening_formation(level: &Level) -> Vec<Shape> {
    let mut shapes = Vec::new();
    for (index, wave) in level.waves.iter().enumerate() {
        if index > 0 && wave.waits {
            break;
        }
        let offset = vector(0.0, if wave.kind == Kind::Asteroid { ASTEROID_DROP } else { 0.0 });
        for &slot in wave.slots.iter().filter(|&&slot| SLOTS.contains(slot)) {
            shapes.extend(enemies::portrait(wave.kind, slot_centre(slot) + offset));
        }
    }
    // The ship is upright, at half thrust.
    shapes.extend(player::ship(Ship::START, 0.0, 0.5));
    shapes
}
