//! The card that stands for a level, on the map and on the title screen.
//!
//! The *map* is the screen on which a pack's levels are chosen. Each `index` is a level's place in
//! the playlist, and a level is *open* if it is not locked.

use egui::{Align2, Painter, Rect, StrokeKind, Vec2, vec2};

use super::{backdrop::paint_glow, badges, lettering::Text, page::Page};
use crate::ui::{
    retro::{ALARM, BRIGHT, DIM, GLASS, PLATE},
    style::{icons::Icon, theme},
};

/// The height of the strip under the picture that has the number and the name, in points.
pub(super) const CAPTION_HEIGHT: f32 = 30.0;
/// The gap between the card's edge and its picture, in points.
const PADDING: f32 = 7.0;
/// The radius of the card's corners, in points.
const RADIUS: u8 = 9;
/// The size of the medal that hangs over the card's corner, in points.
const BADGE_SIZE: Vec2 = vec2(36.0, 42.0);

/// Returns what a screen reader says of a level's card.
pub(super) fn describe(page: &Page<'_>, index: usize) -> String {
    let stop = &page.playlist.stops[index];
    let standing = &page.journey.standings[index];
    let state = match badges::name_of_result(standing) {
        _ if stop.level.is_err() => tr!("pack-state-broken").into(),
        Some(result) => result,
        None if page.journey.next == Some(index) => tr!("pack-state-next").into(),
        None if standing.is_open => tr!("pack-state-open").into(),
        None => tr!("pack-state-locked").into(),
    };
    format!("{}. {}: {state}", index + 1, stop.name())
}

/// Paints a level's picture, name and result. A card that `is_lit` has a glowing frame.
pub(super) fn paint(
    painter: &Painter,
    page: &mut Page<'_>,
    rect: Rect,
    index: usize,
    is_lit: bool,
) {
    let stop = &page.playlist.stops[index];
    let standing = &page.journey.standings[index];
    if is_lit {
        paint_glow(painter, rect.center(), rect.size() * 0.95, page.colour.gamma_multiply(0.55));
    }
    let fill = if standing.is_open { PLATE } else { PLATE.lerp_to_gamma(GLASS, 0.6) };
    let edge = if is_lit { (3.0, page.colour) } else { (1.0, fill.lerp_to_gamma(DIM, 0.25)) };
    painter.rect(rect, RADIUS, fill, edge, StrokeKind::Outside);

    let picture = rect.shrink(PADDING).with_max_y(rect.max.y - CAPTION_HEIGHT);
    painter.rect_filled(picture, 4, GLASS);
    if stop.level.is_err() {
        Icon::Alert.paint(painter, picture.center(), 34.0, ALARM);
    } else {
        page.thumbnails.paint(painter, picture.shrink(3.0), index);
        if !standing.is_open {
            painter.rect_filled(picture, 4, GLASS.gamma_multiply(0.66));
            badges::paint_padlock(painter, picture.center(), 26.0, DIM);
        }
    }

    let start = rect.left_bottom() + vec2(PADDING + 3.0, -CAPTION_HEIGHT / 2.0);
    let (accent, ink) = if standing.is_open { (page.colour, BRIGHT) } else { (DIM, DIM) };
    let font = theme::strong(13.0);
    let number = (index + 1).to_string();
    let number = painter.text(start, Align2::LEFT_CENTER, number, font.clone(), accent);
    let left = number.right_center() + vec2(7.0, 0.0);
    let room = rect.max.x - PADDING - left.x;
    Text::line(&stop.name(), font, ink, room).paint(painter, left, Align2::LEFT_CENTER);

    let badge = Rect::from_center_size(rect.right_top() + vec2(-16.0, 14.0), BADGE_SIZE);
    badges::paint_result(painter, badge, standing);
}

/// Paints a card that has only a level's picture, darkened by a `shade` from 0 to 1.
pub(super) fn paint_poster(
    painter: &Painter,
    page: &mut Page<'_>,
    rect: Rect,
    index: usize,
    shade: f32,
) {
    painter.rect(
        rect,
        RADIUS,
        GLASS,
        (2.0, PLATE.lerp_to_gamma(page.colour, 0.35)),
        StrokeKind::Outside,
    );
    page.thumbnails.paint(painter, rect.shrink(PADDING + 3.0), index);
    painter.rect_filled(rect.expand(2.0), RADIUS, GLASS.gamma_multiply(shade));
}

/// Paints the tag on the top edge of the card of the level to go on with.
pub(super) fn paint_next_tag(painter: &Painter, page: &Page<'_>, card: Rect) {
    let words = painter.layout_no_wrap(tr!("pack-next").into(), theme::strong(12.0), GLASS);
    let size = vec2(words.size().x + 36.0, 20.0);
    let tag = Align2::LEFT_CENTER.anchor_size(card.left_top() + vec2(10.0, 0.0), size);
    painter.rect_filled(tag, 10, page.colour);
    Icon::Play.paint(painter, tag.left_center() + vec2(14.0, 0.0), 13.0, GLASS);
    painter.galley(tag.left_center() + vec2(24.0, -words.size().y / 2.0), words, GLASS);
}
