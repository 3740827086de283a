//! The sounds, sparks and rising words with which the playtest shows a game's events.
//!
//! The *sky* is the field of play, which is 320 units wide and 360 high. Lengths, and the strength
//! of a shake, are in those units.

use egui::{Color32, Vec2, vec2};

use crate::{
    games::starfall::{
        art::{DANGER, FLAME, FRIENDLY, enemy_colour, gift_colour},
        rules::{Enemy, Event, FIELD, Flight, Gift, Kind, Ship},
        ui::sky::to_vec2,
    },
    language::Message,
    ui::{arcade::Effects, audio::Sound, shapes::to_color32},
};

/// How hard the sky shakes when the shield is lost.
const SHIELD_SHAKE: f32 = 3.0;
/// How hard it shakes when a star falls.
const STAR_SHAKE: f32 = 2.0;
/// How hard it shakes when a boss is destroyed.
const BOSS_SHAKE: f32 = 7.0;
/// How hard it shakes when the ship is lost.
const SHIP_SHAKE: f32 = 8.0;
/// The radius of the ring that a lost shield leaves.
const SHIELD_RING_RADIUS: f32 = 40.0;

/// The style of some rising words: the height of their letters, and how long they last.
struct Caption {
    size: f32,
    seconds: f32,
}

impl Caption {
    /// The announcement of a wave.
    const WAVE: Self = Self { size: 18.0, seconds: 1.6 };
    /// The call to leave the strip that a star is about to fall down.
    const WARNING: Self = Self { size: 12.0, seconds: 1.2 };
    /// The points for an enemy.
    const POINTS: Self = Self { size: 9.0, seconds: 0.8 };
    /// The name of a gift, or power-up, that was caught.
    const GIFT: Self = Self { size: 10.0, seconds: 1.1 };

    fn add(self, effects: &mut Effects, centre: Vec2, colour: Color32, text: Message) {
        effects.rising_text(centre, colour, self.size, self.seconds, text);
    }
}

/// The style of a burst of sparks: how many there are, and how far they fly.
struct Burst {
    count: usize,
    reach: f32,
}

impl Burst {
    /// The burst of a shot that hits an enemy without destroying it.
    const HIT: Self = Self { count: 3, reach: 9.0 };
    /// The burst of the ship as it is lost.
    const SHIP: Self = Self { count: 60, reach: 60.0 };

    /// Returns the burst of a destroyed enemy, whose sparks grow in number with its area.
    fn of_enemy(radius: f32) -> Self {
        Self { count: (radius * radius / 7.0) as usize + 4, reach: radius * 2.6 }
    }

    fn add(self, effects: &mut Effects, centre: Vec2, colour: Color32) {
        effects.burst(centre, colour, self.count, self.reach);
    }
}

/// Returns the sound of an event.
pub(super) fn sound_of(event: Event) -> Sound {
    match event {
        Event::Fired => Sound::QuickShot,
        Event::EnemyFired => Sound::Click,
        Event::Dived => Sound::EnemyShot,
        Event::StarSighted => Sound::Shot,
        Event::StarFell => Sound::Blast,
        Event::WaveLaunched { .. } | Event::Hit(_) => Sound::Step,
        Event::Destroyed { enemy, .. } if enemy.kind == Kind::Boss => Sound::Fanfare,
        Event::Destroyed { .. } => Sound::Blast,
        Event::Collected(_) => Sound::Chime,
        Event::ShieldLost => Sound::Hit,
        Event::ShipLost(_) => Sound::Death,
    }
}

/// Adds an event's sparks, words and shake.
pub(super) fn add_sparks(effects: &mut Effects, event: Event, ship: &Ship) {
    let middle_of_sky = to_vec2(FIELD) / 2.0;
    match event {
        Event::WaveLaunched { kind: Kind::Boss, .. } => {
            Caption::WAVE.add(
                effects,
                middle_of_sky,
                to_color32(DANGER),
                message!("starfall-queen-coming"),
            );
        }
        // Only the first wave, and one that has waited until no enemy was left, is announced.
        Event::WaveLaunched { number, waited: true, .. } => {
            Caption::WAVE.add(
                effects,
                middle_of_sky,
                Color32::WHITE,
                message!("starfall-wave", number = number.to_string()),
            );
        }
        Event::StarSighted => {
            // The words stand beside the strip, on the side that has more room.
            let side = if ship.position.x > middle_of_sky.x { -1.0 } else { 1.0 };
            let beside_ship = to_vec2(ship.position) + vec2(34.0 * side, -16.0);
            Caption::WARNING.add(
                effects,
                beside_ship,
                to_color32(FLAME),
                message!("starfall-move"),
            );
        }
        Event::StarFell => effects.shake(STAR_SHAKE),
        Event::Hit(position) => Burst::HIT.add(effects, to_vec2(position), Color32::WHITE),
        Event::Destroyed { enemy, points } => explode_enemy(effects, &enemy, points),
        Event::Collected(gift) => {
            let above_ship = to_vec2(ship.position) - vec2(0.0, 22.0);
            Caption::GIFT.add(effects, above_ship, to_color32(gift_colour(gift)), gift_name(gift));
        }
        Event::ShieldLost => {
            effects.ring(to_vec2(ship.position), to_color32(FRIENDLY), SHIELD_RING_RADIUS);
            effects.shake(SHIELD_SHAKE);
        }
        Event::ShipLost(position) => {
            Burst::SHIP.add(effects, to_vec2(position), to_color32(FRIENDLY));
            effects.ring(to_vec2(position), Color32::WHITE, Burst::SHIP.reach);
            effects.shake(SHIP_SHAKE);
        }
        Event::Fired | Event::EnemyFired | Event::Dived | Event::WaveLaunched { .. } => {}
    }
}

/// Bursts a destroyed enemy into sparks. The points are written for a boss, for a diving enemy,
/// and where a falling star has raised them.
fn explode_enemy(effects: &mut Effects, enemy: &Enemy, points: u64) {
    let centre = to_vec2(enemy.position);
    let tint = to_color32(enemy_colour(enemy.kind));
    let is_boss = enemy.kind == Kind::Boss;
    Burst::of_enemy(enemy.radius()).add(effects, centre, tint);
    effects.ring(centre, tint, enemy.radius() * 2.0);
    if is_boss || enemy.flight == Flight::Diving || points > enemy.points() {
        Caption::POINTS.add(effects, centre, Color32::WHITE, message!("starfall-points", points));
    }
    if is_boss {
        effects.shake(BOSS_SHAKE);
    }
}

/// Returns the words that tell the player what they have caught.
fn gift_name(gift: Gift) -> Message {
    match gift {
        Gift::Gun => message!("starfall-caught-gun"),
        Gift::Shield => message!("starfall-caught-shield"),
        Gift::Life => message!("starfall-caught-life"),
    }
}
