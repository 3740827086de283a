//! A card that shows a level as a picture to click.

use egui::{Align2, Context, Rect, Response, Sense, Ui, Vec2, vec2};

use super::buttons::decorate_button;
use crate::{
    engine::wording::excerpt,
    ui::{
        shapes::Thumbnail,
        style::{
            icons::Icon,
            theme::{self, colours},
        },
    },
};

/// The size of a card, in points.
pub(crate) const PICTURE_CARD_SIZE: Vec2 = vec2(190.0, 176.0);
/// The radius of a card's corners, in points.
const CORNER_RADIUS: u8 = 6;
/// The space round the picture's frame, and within it, in points.
const PADDING: f32 = 6.0;
/// The height of the picture's frame, in points.
const PICTURE_HEIGHT: f32 = 124.0;
/// The most characters of a title that are shown.
const TITLE_LENGTH: usize = 24;

/// Shows a card. `name` is its accessible name.
///
/// `contents` gives its title, its caption and its picture, and is called only while it is in view.
pub(crate) fn picture_card<'a>(
    ui: &mut Ui,
    name: &str,
    contents: impl FnOnce(&Context) -> (&'a str, &'a str, Option<&'a Thumbnail>),
) -> Response {
    let (rect, response) = ui.allocate_exact_size(PICTURE_CARD_SIZE, Sense::click());
    let colours = colours(ui);
    let painter = ui.painter();
    painter.rect_filled(rect, CORNER_RADIUS, colours.raised);
    // `None` says that the card has no selected state.
    decorate_button(ui, &response, name, None, CORNER_RADIUS);
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if !ui.is_rect_visible(rect) {
        return response;
    }

    let (title, caption, thumbnail) = contents(ui);
    let frame_size = vec2(rect.width() - 2.0 * PADDING, PICTURE_HEIGHT);
    let frame = Rect::from_min_size(rect.min + Vec2::splat(PADDING), frame_size);
    painter.rect_filled(frame, theme::RADIUS, colours.canvas);
    if let Some(paint) = thumbnail {
        paint(painter, frame.shrink(PADDING));
    } else {
        // The caption says why there is no picture.
        Icon::Rectangle.paint(painter, frame.center(), 28.0, colours.muted);
    }

    let painter = painter.with_clip_rect(rect.shrink(PADDING));
    let title = excerpt(title, TITLE_LENGTH);
    let title_corner = frame.left_bottom() + vec2(4.0, PADDING);
    let caption_corner = title_corner + vec2(0.0, 18.0);
    painter.text(title_corner, Align2::LEFT_TOP, title, theme::strong(13.0), colours.text);
    painter.text(caption_corner, Align2::LEFT_TOP, caption, theme::small(), colours.muted);
    response
}
