//! A level as a picture to click.

use egui::{Align2, Context, Rect, Response, Sense, Ui, Vec2, vec2};

use super::dress;
use crate::{
    engine::wording::excerpt,
    ui::{
        shapes::Thumbnail,
        style::theme::{self, colours},
    },
};

pub(crate) const PICTURE_CARD: Vec2 = vec2(190.0, 176.0);

/// `contents` gives its title, caption and picture, and is asked only while it is in view.
pub(crate) fn picture_card<'a>(
    ui: &mut Ui,
    name: &str,
    contents: impl FnOnce(&Context) -> (&'a str, &'a str, Option<&'a Thumbnail>),
) -> Response {
    let (rect, response) = ui.allocate_exact_size(PICTURE_CARD, Sense::click());
    let (colours, painter) = (colours(ui), ui.painter());
    painter.rect_filled(rect, 6, colours.raised);
    dress(ui, &response, name, None, 6);
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if ui.is_rect_visible(rect) {
        let (title, caption, thumbnail) = contents(ui);
        let picture =
            Rect::from_min_size(rect.min + vec2(6.0, 6.0), vec2(rect.width() - 12.0, 124.0));
        painter.rect_filled(picture, theme::RADIUS, colours.canvas);
        thumbnail.iter().for_each(|paint| paint(painter, picture.shrink(6.0)));
        let painter = painter.with_clip_rect(rect.shrink(6.0));
        let at = picture.left_bottom() + vec2(4.0, 6.0);
        painter.text(at, Align2::LEFT_TOP, excerpt(title, 24), theme::strong(13.0), colours.text);
        painter.text(
            at + vec2(0.0, 18.0),
            Align2::LEFT_TOP,
            caption,
            theme::small(),
            colours.muted,
        );
    }
    response
}
