//! How events are seen and heard: effects, floating words, the flashes of attacks, and sounds.
//!
//! Sizes are in the effects' own units, of which a cell has `EFFECT_UNITS_PER_CELL`. A burst takes
//! a number of sparks and their reach, a ring its radius, and a shake its distance.
//!
//! An *officer* is a player's character. The *infected* are the enemies.

use egui::{Color32, Painter, Shape, Stroke, vec2};

use super::{ground::OCHRE, info::ACCENT, warnings::WARNING};
use crate::{
    engine::Vector,
    games::quarantine::{
        art::INFECTED_SKIN,
        rules::{Breed, Event, Infected, State},
    },
    language::Message,
    picture::people::GLOW,
    ui::{
        arcade::{
            Effects,
            camera::{EFFECT_UNITS_PER_CELL, Framing, to_effect_units},
        },
        audio::Sound,
        shapes::to_color32,
    },
};

/// The steps for which an attack's flash shows.
const FLASH_STEPS: u32 = 6;
/// The colour of a shot's flash.
const GUNFIRE: Color32 = Color32::from_rgb(0xFF, 0xE9, 0x9A);
/// The cells from an officer to each cloud of a puff of foam.
const FOAM_DISTANCES: [f32; 3] = [0.8, 1.5, 2.2];

/// The flashes of recent attacks. The other effects are kept in [`Effects`].
#[derive(Default)]
pub(super) struct Reactions {
    flashes: Vec<Flash>,
}

impl Reactions {
    /// Starts the effects of an event, and returns its sound.
    pub fn react(&mut self, event: Event, state: &State, effects: &mut Effects) -> Sound {
        match event {
            Event::PickedUp(at, thing) => announce(thing.name(), at, Color32::WHITE, effects),
            Event::Rescued(at) => {
                announce(message!("quarantine-effect-rescued"), at, ACCENT, effects)
            }
            Event::Turned(at) => {
                announce(message!("quarantine-effect-turned"), at, WARNING, effects)
            }
            Event::PutOut(at) => {
                announce(message!("quarantine-effect-put-out"), at, Color32::WHITE, effects)
            }
            Event::Startled(at) => {
                let above = to_effect_units(at) - vec2(0.0, 22.0);
                effects.rising_text(above, WARNING, 12.0, 0.7, Message::verbatim("!"));
                Sound::EnemyShot
            }
            Event::Attacked { from, to, spread, is_shot } => {
                self.flashes.push(Flash { from, to, spread, is_shot, step: state.ticks });
                if is_shot { Sound::Shot } else { Sound::Bump }
            }
            Event::Sprayed { from, way } => {
                for distance in FOAM_DISTANCES {
                    effects.burst(
                        to_effect_units(from + way * distance),
                        Color32::WHITE,
                        7,
                        8.0 * distance,
                    );
                }
                Sound::Step
            }
            Event::Struck(at) => {
                effects.burst(to_effect_units(at), to_color32(INFECTED_SKIN), 5, 12.0);
                Sound::Click
            }
            Event::Killed(infected) => show_death(&infected, effects),
            Event::Swiped(infected) => {
                effects.ring(
                    to_effect_units(infected.at),
                    WARNING,
                    infected.breed.reach() * EFFECT_UNITS_PER_CELL,
                );
                if infected.breed == Breed::Boss {
                    effects.shake(5.0);
                }
                Sound::EnemyShot
            }
            Event::Wounded { at, .. } | Event::Hurt(at) => {
                effects.burst(to_effect_units(at), WARNING, 10, 16.0);
                effects.shake(2.5);
                Sound::Hit
            }
            Event::Battered(at) => {
                effects.burst(to_effect_units(at), OCHRE, 4, 12.0);
                Sound::Bump
            }
            Event::DoorSwung => Sound::Click,
        }
    }

    /// Paints the flashes that show in a step, and forgets the others.
    pub fn paint_attacks(&mut self, painter: &Painter, step: u32, framing: Framing) {
        self.flashes.retain(|flash| (flash.step..flash.step + FLASH_STEPS).contains(&step));
        for flash in &self.flashes {
            flash.paint(painter, framing);
        }
    }
}

/// Shows words that rise from a position, and returns their sound.
fn announce(words: Message, at: Vector, tint: Color32, effects: &mut Effects) -> Sound {
    effects.rising_text(to_effect_units(at) - vec2(0.0, 18.0), tint, 7.0, 1.2, words);
    Sound::Chime
}

/// Shows the end of one of the infected, and returns its sound.
fn show_death(infected: &Infected, effects: &mut Effects) -> Sound {
    let at = to_effect_units(infected.at);
    let radius = infected.breed.radius();
    effects.burst(at, to_color32(GLOW), (50.0 * radius) as usize, 60.0 * radius);
    if infected.is_boss() {
        effects.shake(8.0);
        effects.rising_text(
            at - vec2(0.0, 30.0),
            Color32::WHITE,
            9.0,
            2.5,
            message!("quarantine-effect-boss-falls"),
        );
    }
    Sound::Blast
}

/// The path of an officer's attack, which shows for a moment.
struct Flash {
    from: Vector,
    to: Vector,
    /// The cells by which the path widens on each side, for each cell of its length.
    spread: f32,
    /// Whether it was a gunshot rather than a swing.
    is_shot: bool,
    /// The step in which the attack was made.
    step: u32,
}

impl Flash {
    /// Paints a cone, with a tracer down the middle of a shot.
    fn paint(&self, painter: &Painter, framing: Framing) {
        let Self { from, to, spread, is_shot, .. } = *self;
        let tint = if is_shot { GUNFIRE } else { Color32::WHITE };
        let half_width = (to - from).perpendicular() * spread;
        let cone = [from, to + half_width, to - half_width].map(|corner| framing.to_screen(corner));
        painter.add(Shape::convex_polygon(cone.into(), tint.gamma_multiply(0.25), Stroke::NONE));
        let tracer = [from.lerp(to, 0.12), to].map(|end| framing.to_screen(end));
        let tracer_width = if is_shot { 2.0 } else { 0.0 };
        painter.line_segment(tracer, (tracer_width, tint));
    }
}
