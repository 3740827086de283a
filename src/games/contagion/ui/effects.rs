//! How events are seen and heard: effects, scores that float up, and sounds.
//!
//! Sizes are in the effects' own units, of which a cell has `EFFECT_UNITS_PER_CELL`. A burst takes
//! a number of sparks and their reach, a ring its radius, and a shake its distance. A *form* is one
//! of the five sizes that the dog grows through.

use egui::{Color32, vec2};

use super::view::visible_rows;
use crate::{
    engine::Vector,
    games::contagion::rules::{Dog, Enemy, Event, Food, Form, State},
    picture::people::GLOW,
    ui::{
        arcade::{
            Effects,
            camera::{EFFECT_UNITS_PER_CELL, to_effect_units},
            hud::RED,
        },
        audio::Sound,
        shapes::to_color32,
    },
};

/// The colour of explosions.
const FIRE: Color32 = Color32::from_rgb(0xFF, 0xA2, 0x3A);
/// The colour of dust and debris.
const DUST: Color32 = Color32::from_rgb(0xB0, 0xA2, 0x92);
/// The radius of each ring of a howl, as a share of its reach.
const HOWL_RINGS: [f32; 3] = [1.0, 0.75, 0.5];

/// Starts the effects of an event, and returns its sound.
pub(super) fn react(event: Event, state: &State, effects: &mut Effects) -> Sound {
    let dog = &state.dog;
    match event {
        Event::Bit => Sound::Step,
        Event::Fired => Sound::EnemyShot,
        Event::Pounced => {
            effects.burst(to_effect_units(dog.at), DUST, 10, 20.0);
            Sound::QuickShot
        }
        Event::Howled => {
            show_howl(effects, dog);
            // The sound of a motor, 60 hertz above idling, is used for the howl.
            Sound::Engine(60)
        }
        Event::Struck(at) => {
            effects.burst(to_effect_units(at), Color32::WHITE, 6, 14.0);
            Sound::Click
        }
        Event::Ate { meal, points } => {
            show_points(effects, points, meal.at, Color32::WHITE, dog.form);
            let tint = if meal.food == Food::Civilian { to_color32(GLOW) } else { DUST };
            effects.burst(to_effect_units(meal.at), tint, 12, 18.0);
            Sound::Chime
        }
        Event::Destroyed { enemy, points } => {
            show_points(effects, points, enemy.at, FIRE, dog.form);
            show_wreck(effects, &enemy);
            Sound::Blast
        }
        Event::Toppled(at) => {
            effects.burst(to_effect_units(at), DUST, 7, 26.0);
            effects.shake(1.5);
            Sound::Bump
        }
        Event::Burst { at, radius } => {
            effects.ring(to_effect_units(at), FIRE, radius * EFFECT_UNITS_PER_CELL);
            effects.burst(to_effect_units(at), FIRE, 30, radius * EFFECT_UNITS_PER_CELL);
            Sound::Blast
        }
        Event::Hurt => {
            effects.burst(to_effect_units(dog.at), RED, 10, 30.0 * dog.form.radius());
            effects.shake(3.0);
            Sound::Hit
        }
        Event::Grew => {
            show_new_form(effects, dog);
            Sound::Fanfare
        }
        Event::OfficersCame => {
            for officer in state.officers() {
                effects.ring(to_effect_units(officer.at), Color32::WHITE, 50.0);
            }
            Sound::Shot
        }
    }
}

/// Floats points up from a position. They keep their size on the screen whatever the dog's form,
/// though the camera pulls back.
fn show_points(effects: &mut Effects, points: u32, at: Vector, tint: Color32, form: Form) {
    /// How long the points stay in sight, in seconds.
    const SECONDS: f32 = 0.9;
    // The letters grow with the fewest rows that the camera shows of this form.
    let size = visible_rows(form).start() / 2.0;
    effects.rising_score(to_effect_units(at) - vec2(0.0, 12.0), tint, size, SECONDS, points);
}

/// Sends the rings of a howl out from the dog.
fn show_howl(effects: &mut Effects, dog: &Dog) {
    for share in HOWL_RINGS {
        effects.ring(
            to_effect_units(dog.at),
            to_color32(GLOW),
            share * Dog::HOWL_REACH * EFFECT_UNITS_PER_CELL,
        );
    }
    effects.shake(4.0);
}

/// Blows up an enemy, with a blast to suit its size.
fn show_wreck(effects: &mut Effects, enemy: &Enemy) {
    let radius = enemy.kind.radius();
    let count = (50.0 * radius) as usize;
    effects.burst(to_effect_units(enemy.at), FIRE, count, 55.0 * radius);
    effects.shake(3.0 * radius);
}

/// Surrounds the dog with a burst of light as she takes a new form.
fn show_new_form(effects: &mut Effects, dog: &Dog) {
    let radius = dog.form.radius();
    effects.burst(to_effect_units(dog.at), to_color32(GLOW), 90, 90.0 * radius);
    effects.ring(to_effect_units(dog.at), to_color32(GLOW), 120.0 * radius);
    effects.shake(6.0);
}
