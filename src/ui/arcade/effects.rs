//! A real-time game's visual effects: sparks, rings, rising words and a shake of the view. They are
//! no part of the game's state.
//!
//! Places and sizes are in *the game's units*, which each game chooses, and converts to the screen
//! with an origin and a scale in points. *Reduced motion* is the user's setting that cuts animation
//! down.

use std::f32::consts::TAU;

use egui::{Align2, Color32, Painter, Pos2, Rect, Vec2, vec2};

use crate::{engine::Rng, language::Message, ui::style::theme};

/// The number of particles beyond which no more sparks are added.
const MOST_PARTICLES: usize = 900;
/// How long a shake lasts.
const SHAKE_SECONDS: f32 = 0.28;
/// How long a ring lasts.
const RING_SECONDS: f32 = 0.35;
/// The most time that one frame counts for, so that a stall does not skip an effect.
const LONGEST_FRAME_SECONDS: f32 = 0.1;
/// How near two rising scores may be before they could touch, as multiples of their size.
const SCORE_CLEARANCE: Vec2 = vec2(4.0, 2.5);

/// What a particle looks like.
enum Look {
    /// A square that moves by `travel` over its lifetime, and shrinks from `size` to half of that.
    Spark { travel: Vec2, size: f32 },
    /// A circle that grows to a radius, and thins.
    Ring { radius: f32 },
    /// Text that rises by its own size.
    Words { text: Message, size: f32 },
    /// Points that were won, which rise as words do.
    Score { points: u32, size: f32 },
}

/// One short-lived thing that moves and fades.
struct Particle {
    look: Look,
    /// Where it starts.
    at: Vec2,
    colour: Color32,
    /// The seconds that it has lasted.
    age: f32,
    /// The seconds that it lasts in all.
    lifetime: f32,
}

impl Particle {
    /// Paints the particle. `origin` is where the game's (0, 0) is on the screen, and `scale` is
    /// the points to one of its units.
    fn paint(&self, painter: &Painter, origin: Pos2, scale: f32, reduced_motion: bool) {
        let progress = self.age / self.lifetime;
        let remaining = 1.0 - progress;
        let eased = 1.0 - remaining.powi(2);
        let start = origin + self.at * scale;
        let colour = self.colour.gamma_multiply((remaining * 2.5).min(1.0));
        let paint_rising = |text: &str, size: f32| {
            let rise = if reduced_motion { 0.0 } else { eased * size * scale };
            paint_words(painter, start - vec2(0.0, rise), text, size * scale, colour);
        };
        match &self.look {
            Look::Words { text, size } => paint_rising(&text.text(), *size),
            Look::Score { points, size } => paint_rising(&format!("+{points}"), *size),
            Look::Spark { .. } | Look::Ring { .. } if reduced_motion => {}
            Look::Spark { travel, size } => {
                let centre = start + *travel * eased * scale;
                let side = size * scale * (1.0 - progress / 2.0);
                painter.rect_filled(Rect::from_center_size(centre, Vec2::splat(side)), 0, colour);
            }
            Look::Ring { radius } => {
                let thickness = 2.5 * scale * remaining;
                painter.circle_stroke(start, radius * eased * scale, (thickness, colour));
            }
        }
    }
}

/// Paints text over its own shadow.
fn paint_words(painter: &Painter, centre: Pos2, text: &str, size: f32, colour: Color32) {
    let font = theme::strong(size.round().max(8.0));
    let shadow = Color32::from_black_alpha(colour.a());
    painter.text(centre + Vec2::splat(1.5), Align2::CENTER_CENTER, text, font.clone(), shadow);
    painter.text(centre, Align2::CENTER_CENTER, text, font, colour);
}

/// The visual effects over a game. Places and sizes are in the game's own units.
#[derive(Default)]
pub(crate) struct Effects {
    particles: Vec<Particle>,
    /// The number of bursts of sparks so far, which seeds the random numbers of the latest.
    bursts: u64,
    /// The greatest offset of the shake, in the game's units.
    shake_strength: f32,
    shake_seconds_left: f32,
}

impl Effects {
    /// Throws out `count` sparks from a place, to about the distance `reach`.
    pub fn burst(&mut self, at: Vec2, colour: Color32, count: usize, reach: f32) {
        self.bursts += 1;
        let mut rng = Rng::new(self.bursts);
        let mut random = || rng.below(1000) as f32 / 1000.0;
        let room = MOST_PARTICLES.saturating_sub(self.particles.len());
        for _ in 0..count.min(room) {
            let direction = Vec2::angled(random() * TAU);
            let travel = direction * reach * (0.25 + random());
            let size = reach.sqrt() * (0.2 + 0.3 * random());
            let colour = colour.lerp_to_gamma(Color32::WHITE, random() * 0.5);
            let lifetime = 0.3 + 0.35 * random();
            self.add(Look::Spark { travel, size }, at, colour, lifetime);
        }
    }

    /// Adds a ring that grows to a radius.
    pub fn ring(&mut self, at: Vec2, colour: Color32, radius: f32) {
        self.add(Look::Ring { radius }, at, colour, RING_SECONDS);
    }

    /// Adds words that rise and fade over `seconds`. `size` is the height of their font.
    pub fn rising_text(
        &mut self,
        at: Vec2,
        colour: Color32,
        size: f32,
        seconds: f32,
        text: impl Into<Message>,
    ) {
        self.add(Look::Words { text: text.into(), size }, at, colour, seconds);
    }

    /// Adds points that rise as words do. Earlier points that they would cover are taken away and
    /// added to them, so that a crowd of scores can still be read.
    pub fn rising_score(
        &mut self,
        at: Vec2,
        colour: Color32,
        size: f32,
        seconds: f32,
        mut points: u32,
    ) {
        self.particles.retain(|particle| {
            let Look::Score { points: earlier, size: earlier_size } = particle.look else {
                return true;
            };
            let gap = (particle.at - at).abs() - SCORE_CLEARANCE * size.max(earlier_size);
            let is_clear = gap.max_elem() > 0.0;
            if !is_clear {
                points = points.saturating_add(earlier);
            }
            is_clear
        });
        self.add(Look::Score { points, size }, at, colour, seconds);
    }

    fn add(&mut self, look: Look, at: Vec2, colour: Color32, lifetime: f32) {
        self.particles.push(Particle { look, at, colour, age: 0.0, lifetime });
    }

    /// Starts shaking the view by up to a distance, in place of any other shake.
    pub fn shake(&mut self, strength: f32) {
        self.shake_strength = strength;
        self.shake_seconds_left = SHAKE_SECONDS;
    }

    /// Returns how far the shake moves the view in this frame, in the game's units. It is zero with
    /// reduced motion.
    pub fn shake_offset(&self, reduced_motion: bool) -> Vec2 {
        if reduced_motion {
            return Vec2::ZERO;
        }
        let seconds_left = self.shake_seconds_left;
        let wobble = vec2(0.5 * (seconds_left * 90.0).sin(), (seconds_left * 55.0).cos());
        wobble * self.shake_strength * seconds_left / SHAKE_SECONDS
    }

    /// Paints the effects at `scale` points to a unit, and ages them by one frame.
    ///
    /// With reduced motion there are only the words, and they stand still.
    /// `origin` is where the game's (0, 0) is on the screen.
    pub fn paint(&mut self, painter: &Painter, origin: Pos2, scale: f32, reduced_motion: bool) {
        for particle in &self.particles {
            particle.paint(painter, origin, scale, reduced_motion);
        }
        self.age_by(painter.ctx().input(|input| input.stable_dt).min(LONGEST_FRAME_SECONDS));
        if !self.particles.is_empty() || self.shake_seconds_left > 0.0 {
            painter.ctx().request_repaint();
        }
    }

    /// Moves the shake and the particles on by some seconds, and drops those that have ended.
    fn age_by(&mut self, seconds: f32) {
        self.shake_seconds_left = (self.shake_seconds_left - seconds).max(0.0);
        for particle in &mut self.particles {
            particle.age += seconds;
        }
        self.particles.retain(|particle| particle.age < particle.lifetime);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scores_that_would_touch_are_added_up() {
        let mut effects = Effects::default();
        for (x, points) in [(0.0, 60), (200.0, 5), (15.0, 60)] {
            effects.rising_score(vec2(x, 0.0), Color32::WHITE, 10.0, 1.0, points);
        }
        let shown = effects.particles.iter().filter_map(|particle| match particle.look {
            Look::Score { points, .. } => Some((particle.at.x, points)),
            _ => None,
        });
        assert_eq!(shown.collect::<Vec<_>>(), [(200.0, 5), (15.0, 120)]);
    }
}
