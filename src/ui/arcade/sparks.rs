//! Sparks, rising words and a shake: the feedback that is no part of a game's state.

use egui::{Align2, Color32, Painter, Pos2, Rect, Vec2, vec2};

use crate::{engine::Rng, ui::style::theme};

const MOST: usize = 900;
const SHAKE_SECONDS: f32 = 0.28;

enum Mote {
    Spark { speed: Vec2, size: f32 },
    Ring { radius: f32 },
    Words { text: String, size: f32 },
}

/// Places and sizes are in the game's own units.
#[derive(Default)]
pub(crate) struct Sparks {
    /// Each with its place, its colour, its age and its life in seconds.
    motes: Vec<(Mote, Vec2, Color32, f32, f32)>,
    made: u64,
    /// Its strength, and the seconds that are left.
    shake: (f32, f32),
}

impl Sparks {
    pub fn burst(&mut self, at: Vec2, colour: Color32, count: usize, reach: f32) {
        self.made += 1;
        let mut rng = Rng::new(self.made);
        let mut share = || rng.below(1000) as f32 / 1000.0;
        for _ in 0..count.min(MOST.saturating_sub(self.motes.len())) {
            let spark = Mote::Spark {
                speed: Vec2::angled(share() * std::f32::consts::TAU) * reach * (0.25 + share()),
                size: reach.sqrt() * (0.2 + 0.3 * share()),
            };
            self.motes.push((
                spark,
                at,
                colour.lerp_to_gamma(Color32::WHITE, share() * 0.5),
                0.0,
                0.3 + 0.35 * share(),
            ));
        }
    }

    pub fn ring(&mut self, at: Vec2, colour: Color32, radius: f32) {
        self.motes.push((Mote::Ring { radius }, at, colour, 0.0, 0.35));
    }

    pub fn words(
        &mut self,
        at: Vec2,
        colour: Color32,
        size: f32,
        seconds: f32,
        text: impl Into<String>,
    ) {
        self.motes.push((Mote::Words { text: text.into(), size }, at, colour, 0.0, seconds));
    }

    pub fn shake(&mut self, strength: f32) {
        self.shake = (strength, SHAKE_SECONDS);
    }

    /// How far the view is thrown for now.
    pub fn jolt(&self, is_still: bool) -> Vec2 {
        let (strength, left) = self.shake;
        if is_still {
            Vec2::ZERO
        } else {
            vec2(0.5 * (left * 90.0).sin(), (left * 55.0).cos()) * strength * left / SHAKE_SECONDS
        }
    }

    /// With reduced motion there are only the words, and they stand still.
    pub fn paint(&mut self, painter: &Painter, origin: Pos2, scale: f32, is_still: bool) {
        let elapsed = painter.ctx().input(|input| input.stable_dt).min(0.1);
        for (mote, at, colour, age, life) in &self.motes {
            let (share, at) = (age / life, origin + *at * scale);
            let (eased, faded) = (
                1.0 - (1.0 - share).powi(2),
                colour.gamma_multiply(((1.0 - share) * 2.5).min(1.0)),
            );
            match mote {
                Mote::Words { text, size } => {
                    let (at, font) = (
                        at - vec2(0.0, if is_still { 0.0 } else { eased * size * scale }),
                        theme::strong((size * scale).round().max(8.0)),
                    );
                    painter.text(
                        at + Vec2::splat(1.5),
                        Align2::CENTER_CENTER,
                        text,
                        font.clone(),
                        Color32::from_black_alpha(faded.a()),
                    );
                    painter.text(at, Align2::CENTER_CENTER, text, font, faded);
                }
                _ if is_still => {}
                Mote::Spark { speed, size } => {
                    painter.rect_filled(
                        Rect::from_center_size(
                            at + *speed * eased * scale,
                            Vec2::splat(size * scale * (1.0 - share / 2.0)),
                        ),
                        0,
                        faded,
                    );
                }
                Mote::Ring { radius } => {
                    _ = painter.circle_stroke(
                        at,
                        radius * eased * scale,
                        (2.5 * scale * (1.0 - share), faded),
                    )
                }
            }
        }
        self.shake.1 = (self.shake.1 - elapsed).max(0.0);
        self.motes.retain_mut(|(.., age, life)| {
            *age += elapsed;
            age < life
        });
        if !self.motes.is_empty() || self.shake.1 > 0.0 {
            painter.ctx().request_repaint();
        }
    }
}
