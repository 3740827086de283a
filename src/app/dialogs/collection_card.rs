//! The card of one game or position, in the list of a file that holds many.

use egui::{
    Color32, FontId, Pos2, Rect, Response, Sense, Ui, Vec2,
    text::{LayoutJob, TextWrapping},
    vec2,
};

use crate::{
    engine::wording::excerpt,
    formats::import::Summary,
    language::Message,
    ui::{
        shapes::{self, Thumbnail},
        style::theme::{self, colours},
        widgets::{self, PICTURE_CARD_SIZE},
    },
};

/// The size of a card, in points.
pub(super) const CARD_SIZE: Vec2 = vec2(PICTURE_CARD_SIZE.x, 240.0);
/// The radius of a card's corners, in points.
const CORNER_RADIUS: u8 = 6;
/// The space round the picture, in points.
const PADDING: f32 = 7.0;
/// The distance from one line of text to the next, in points.
const LINE_PITCH: f32 = 17.0;
/// The most characters of a text from the file that are laid out.
const MAX_CHARS: usize = 200;
/// The most rows that the cause of a fault takes, in the picture's place.
const MAX_FAULT_ROWS: usize = 10;

/// A [`Summary`] that is ready to be painted.
pub(super) struct CardFace {
    heading: [Message; 2],
    caption: Message,
    thumbnail: Option<Thumbnail>,
}

impl From<Summary> for CardFace {
    fn from(Summary { heading, caption, picture }: Summary) -> Self {
        let thumbnail = picture.map(|picture| shapes::thumbnail_of_picture(picture, Vec::new()));
        Self { heading, caption, thumbnail }
    }
}

/// Shows the card of the thing that has a name. `face` is `None` while it is being read.
pub(super) fn show_card(ui: &mut Ui, name: &str, face: Option<&CardFace>) -> Response {
    let name = excerpt(&Message::from_stored(name).text(), MAX_CHARS);
    let (rect, response) = ui.allocate_exact_size(CARD_SIZE, Sense::click());
    let colours = colours(ui);
    ui.painter().rect_filled(rect, CORNER_RADIUS, colours.raised);
    // `None` says that the card has no selected state.
    widgets::decorate_button(ui, &response, &tr!("window-import-named", name), None, CORNER_RADIUS);
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if ui.is_rect_visible(rect) {
        paint_face(ui, rect, &name, face);
    }
    response.on_hover_text(name)
}

/// Paints the picture and the three lines below it.
fn paint_face(ui: &Ui, card: Rect, name: &str, face: Option<&CardFace>) {
    let colours = colours(ui);
    let side = card.width() - 2.0 * PADDING;
    let frame = Rect::from_min_size(card.min + Vec2::splat(PADDING), Vec2::splat(side));
    ui.painter().rect_filled(frame, 0, colours.canvas);
    let write = |corner: Pos2, text: &str, font: FontId, colour: Color32, max_rows: usize| {
        let max_width = frame.max.x - corner.x;
        let wrap = TextWrapping {
            max_width,
            max_rows,
            break_anywhere: max_rows == 1,
            ..Default::default()
        };
        let job = LayoutJob::simple_singleline(excerpt(text, MAX_CHARS), font, colour);
        ui.painter().galley(corner, ui.painter().layout_job(LayoutJob { wrap, ..job }), colour);
    };
    let words = face.map(|face| {
        let caption = widgets::with_curly_quotes(&face.caption.text());
        (face.heading.each_ref().map(Message::text), caption, &face.thumbnail)
    });
    let (first, second, caption) = match &words {
        None => (name, "", tr!("window-card-reading")),
        Some(([first, second], caption, Some(paint))) => {
            paint(ui.painter(), frame);
            (first.as_str(), second.as_str(), caption.as_str())
        }
        Some(([first, second], caption, None)) => {
            let corner = frame.min + Vec2::splat(PADDING);
            write(corner, caption, theme::small(), colours.warning, MAX_FAULT_ROWS);
            (first.as_str(), second.as_str(), tr!("window-card-unopened"))
        }
    };
    let line = |index: f32| frame.left_bottom() + vec2(1.0, 4.0 + index * LINE_PITCH);
    write(line(0.0), first, theme::strong(13.0), colours.text, 1);
    write(line(1.0), second, FontId::proportional(13.0), colours.text, 1);
    write(line(2.0), caption, FontId::proportional(12.0), colours.muted, 1);
}
