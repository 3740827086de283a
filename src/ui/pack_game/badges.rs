//! The small pictures of a player's progress in a pack: medals, ticks and padlocks.
//!
//! A [`Standing`] is the player's progress on one level, and a [`Journey`] that on all of them.

use std::f32::consts::PI;

use egui::{Align2, Color32, Painter, Pos2, Rect, Ui, Vec2, vec2};

use super::{
    journey::{Journey, Standing},
    lettering::expose,
};
use crate::{
    engine::Medal,
    ui::{
        retro::{BRIGHT, GLASS},
        style::{icons::Icon, medal::paint_medal, theme},
    },
};

/// The colour of the tick for a win.
const WON: Color32 = Color32::from_rgb(0x6F, 0xD6, 0x8A);
/// The width that one medal and its count take in a row of them, as a multiple of its height.
const COUNT_PITCH: f32 = 2.0;

/// Returns a level's best result in a word or two, or nothing if it has none.
pub(super) fn name_of_result(standing: &Standing) -> Option<String> {
    Some(match standing.medal {
        Some(medal) => tr!("pack-result-medal", medal = medal.name()),
        None if standing.best?.is_won => tr!("pack-result-won").into(),
        None => tr!("pack-result-played").into(),
    })
}

/// Paints a level's medal, or a tick for a win, or a flag for any other finished game.
pub(super) fn paint_result(painter: &Painter, rect: Rect, standing: &Standing) {
    let Some(best) = standing.best else { return };
    if let Some(medal) = standing.medal {
        paint_medal(painter, rect, medal);
        return;
    }
    let (icon, colour) = if best.is_won { (Icon::Tick, WON) } else { (Icon::Flag, BRIGHT) };
    let radius = rect.height() * 0.32;
    painter.circle(rect.center(), radius, colour, (2.0, GLASS));
    icon.paint(painter, rect.center(), radius * 1.4, GLASS);
}

/// Paints a padlock that is about `size` points high.
pub(super) fn paint_padlock(painter: &Painter, centre: Pos2, size: f32, colour: Color32) {
    let body = Rect::from_center_size(centre + vec2(0.0, 0.2) * size, vec2(0.8, 0.6) * size);
    let hinge = body.center_top() - vec2(0.0, 0.1) * size;
    let radius = 0.24 * size;
    let mut shackle = vec![body.center_top() - vec2(radius, 0.0)];
    shackle.extend(
        (0..=10).map(|part| hinge + Vec2::angled(PI * (1.0 + part as f32 / 10.0)) * radius),
    );
    shackle.push(body.center_top() + vec2(radius, 0.0));
    painter.line(shackle, (0.11 * size, colour));
    painter.rect_filled(body, 3, colour);
    painter.circle_filled(body.center(), 0.09 * size, GLASS);
}

/// Shows each medal with the number of them that the player has, `height` points high. Returns the
/// row's rectangle, of which the point `anchor` lies at `at`.
pub(super) fn show_medal_counts(
    ui: &Ui,
    at: Pos2,
    anchor: Align2,
    height: f32,
    journey: &Journey,
) -> Rect {
    let slot = vec2(COUNT_PITCH * height, height);
    let row = anchor.anchor_size(at, slot * vec2(Medal::ALL.len() as f32, 1.0));
    for (index, medal) in Medal::ALL.into_iter().enumerate() {
        let place = Rect::from_min_size(row.min + vec2(slot.x * index as f32, 0.0), slot);
        let count = journey.count_of(medal);
        paint_medal(ui.painter(), place.with_max_x(place.min.x + height), medal);
        let left = place.min + vec2(0.98, 0.64) * height;
        let font = theme::strong((height * 0.48).round());
        ui.painter().text(left, Align2::LEFT_CENTER, count.to_string(), font, BRIGHT);
        expose(ui, place, &tr!("pack-medal-count", count, medal = medal.name()));
    }
    row
}
