//! Painting a pack's own words, which may be long and in any script.

use egui::{
    Align, Align2, Color32, FontId, Painter, Pos2, Rect, Ui, Vec2,
    text::{LayoutJob, TextWrapping},
    vec2,
};

use crate::ui::{retro, style::theme, widgets};

/// The least size of a title's font, in points. A title that does not fit at that wraps.
const MIN_TITLE_SIZE: f32 = 16.0;
/// The height of a row of text, as a multiple of its font's size.
const ROW_PITCH: f32 = 1.2;
/// The height of a block letter, in blocks.
const LETTER_BLOCKS: f32 = 7.0;
/// The least side of a block, in points, at which a title is set in block letters.
const MIN_BLOCK: f32 = 3.0;

/// Text that is cut short where it does not fit.
pub(super) struct Text<'a> {
    pub words: &'a str,
    pub font: FontId,
    pub colour: Color32,
    /// The most width that it takes, in points.
    pub width: f32,
    /// The most rows that it wraps to.
    pub rows: usize,
}

impl<'a> Text<'a> {
    /// Returns text of one row.
    pub fn line(words: &'a str, font: FontId, colour: Color32, width: f32) -> Self {
        Self { words, font, colour, width, rows: 1 }
    }

    /// Paints it with the point `anchor` of its rectangle at `at`, and returns that rectangle.
    pub fn paint(self, painter: &Painter, at: Pos2, anchor: Align2) -> Rect {
        let wrap = TextWrapping {
            max_width: self.width.max(1.0),
            max_rows: self.rows,
            break_anywhere: self.rows == 1,
            ..TextWrapping::default()
        };
        let halign = if anchor.x() == Align::Center { Align::Center } else { Align::Min };
        let job = LayoutJob::simple_singleline(self.words.into(), self.font, self.colour);
        let galley = painter.layout_job(LayoutJob { wrap, halign, ..job });
        let rect = anchor.anchor_size(at, galley.size());
        painter.galley(rect.min - galley.rect.min.to_vec2(), galley, self.colour);
        rect
    }

    /// Paints it as [`Self::paint`] does, and gives it to screen readers.
    pub fn show(self, ui: &Ui, at: Pos2, anchor: Align2) -> Rect {
        let words = self.words;
        let rect = self.paint(ui.painter(), at, anchor);
        expose(ui, rect, words);
        rect
    }
}

/// Shows a title as large as fits in `room`, at the side or the middle that `anchor` says. It is
/// in block letters if those can spell it.
pub(super) fn show_title(ui: &Ui, room: Rect, anchor: Align2, title: &str, colour: Color32) {
    let at = anchor.pos_in_rect(&room);
    let rise = retro::lettering_rise(title);
    let blocks = vec2(retro::lettering_width(title), rise + LETTER_BLOCKS);
    let block = (room.size() / blocks).min_elem().floor();
    if !retro::can_letter(title) || block < MIN_BLOCK {
        // A letter is about 0.6 of the font's size wide.
        let fitting = room.width() / (0.6 * title.chars().count().max(1) as f32);
        let size = fitting.min(room.height() * 0.9).max(MIN_TITLE_SIZE).round();
        let rows = ((room.height() / (size * ROW_PITCH)) as usize).max(1);
        let font = theme::strong(size);
        Text { words: title, font, colour, width: room.width(), rows }.show(ui, at, anchor);
        return;
    }
    let whole = anchor.anchor_size(at, blocks * block);
    let rect = whole.with_min_y(whole.min.y + rise * block);
    let shadow = colour.lerp_to_gamma(retro::GLASS, 0.7);
    let painter = ui.painter();
    retro::paint_lettering(painter, rect.min + Vec2::splat(block) / 2.0, title, block, shadow);
    retro::paint_lettering(painter, rect.min, title, block, colour);
    // A lighter top makes the letters look lit from above.
    let top = painter.with_clip_rect(whole.with_max_y(rect.min.y + 3.0 * block).expand(1.0));
    retro::paint_lettering(&top, rect.min, title, block, colour.lerp_to_gamma(retro::BRIGHT, 0.45));
    expose(ui, whole, title);
}

/// Gives painted words to screen readers.
pub(super) fn expose(ui: &Ui, rect: Rect, words: &str) {
    let id = ui.make_persistent_id((words, rect.min.x as i32, rect.min.y as i32));
    widgets::expose_painted_text(ui, rect, id, words);
}
