//! The painting of the sky during a game: the shapes that exported pictures have too, with glows
//! and the bosses' health.
//!
//! The *sky* is the field of play, which is 320 units wide and 360 high.

use egui::{Color32, Painter, Rect, vec2};

use crate::{
    games::starfall::{
        art::{self, DANGER, FRIENDLY},
        rules::{Kind, State},
        ui::sky::Sky,
    },
    ui::shapes::to_color32,
};

/// The radius of the glow round an enemy's shot, in the sky's units.
const SHOT_GLOW_RADIUS: f32 = 5.5;
/// The radius of the ship's shield, in the sky's units.
const SHIELD_RADIUS: f32 = 16.0;
/// The most bosses whose health is shown.
const MAX_HEALTH_BARS: usize = 4;

/// Paints everything that moves, as it was `lag` steps ago. `lag` is less than one.
pub(super) fn paint(painter: &Painter, sky: Sky, state: &State, lag: f32) {
    let glow = to_color32(DANGER).gamma_multiply(0.2);
    for shot in &state.enemy_shots {
        let centre = sky.to_screen(shot.position - shot.velocity * lag);
        painter.circle_filled(centre, SHOT_GLOW_RADIUS * sky.scale, glow);
    }
    sky.paint(painter, &art::scene(state, lag));
    let ship = &state.ship;
    if ship.has_shield {
        let centre = sky.to_screen(ship.position - ship.velocity * lag);
        let fill = to_color32(FRIENDLY).gamma_multiply(0.12);
        let rim = (sky.scale, to_color32(FRIENDLY).gamma_multiply(0.8));
        painter.circle(centre, SHIELD_RADIUS * sky.scale, fill, rim);
    }
}

/// Paints a bar across the top of the sky for each boss in sight.
pub(super) fn paint_health_bars(painter: &Painter, sky: Sky, state: &State) {
    let bosses =
        state.enemies.iter().filter(|enemy| enemy.kind == Kind::Boss && enemy.is_in_sight());
    for (index, boss) in bosses.take(MAX_HEALTH_BARS).enumerate() {
        let top_left = sky.rect.min + vec2(40.0, 6.0 * (index + 1) as f32) * sky.scale;
        let bar = Rect::from_min_size(top_left, vec2(240.0, 3.5) * sky.scale);
        let share_left = boss.health as f32 / boss.full_health as f32;
        let (health, _) = bar.split_left_right_at_fraction(share_left);
        painter.rect_filled(bar, 2, Color32::from_white_alpha(40));
        painter.rect_filled(health, 2, to_color32(DANGER));
    }
}
