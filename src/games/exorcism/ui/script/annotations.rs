//! The marks on the script's text: line numbers and underlines.
//!
//! A row is one line on the screen, so a line of the script that wraps has several.

use std::ops::Range;

use egui::{Align2, FontId, Painter, Pos2, Rect, Shape, pos2, vec2};

use super::text_layout::ScriptLayout;
use crate::{games::exorcism::ui::level_cache::LevelCache, ui::style::theme::colours};

/// The painter of the marks on one laid-out script.
pub(super) struct Annotations<'a> {
    pub painter: &'a Painter,
    pub layout: &'a ScriptLayout,
    /// The text's top left corner on the screen.
    pub origin: Pos2,
    pub cache: &'a LevelCache,
}

impl Annotations<'_> {
    /// Paints the marks of the rows in view.
    pub fn paint(&self) {
        let clip = self.painter.clip_rect();
        let rows = self.layout.rows_between(clip.min.y - self.origin.y, clip.max.y - self.origin.y);
        self.number_lines(rows.clone());
        self.underline_error();
        self.underline_bumps(rows);
    }

    /// Paints the line number beside each of `rows` that begins a line, in red for that of an
    /// error.
    fn number_lines(&self, rows: Range<usize>) {
        let colours = colours(self.painter.ctx());
        let error_line = self.cache.script_error.as_ref().map(|error| error.line);
        for row in rows.filter(|&row| self.layout.begins_line(row)) {
            let line = self.layout.row_starts[row].line;
            let colour = if error_line == Some(line) {
                colours.error
            } else {
                colours.muted.gamma_multiply(0.8)
            };
            let middle = self.origin.y + self.layout.galley.rows[row].rect().center().y;
            let at = pos2(self.origin.x - 10.0, middle);
            self.painter.text(at, Align2::RIGHT_CENTER, line, FontId::monospace(11.0), colour);
        }
    }

    /// Paints a wavy line under the script's error.
    fn underline_error(&self) {
        let Some(error) = &self.cache.script_error else { return };
        let Some(rect) = self.underlined_rect(&error.bytes) else { return };
        let last_corner = (rect.width().max(6.0) / 2.0) as usize;
        let wave = (0..=last_corner).map(|corner| {
            let y = if corner % 2 == 0 { -1.0 } else { 1.0 };
            rect.left_bottom() + vec2(2.0 * corner as f32, y)
        });
        self.painter.line(wave.collect(), (1.2, colours(self.painter.ctx()).error));
    }

    /// Paints a dotted line under each move that hits a wall.
    fn underline_bumps(&self, rows: Range<usize>) {
        let Some(trail) = self.cache.editable_trail() else { return };
        let colour = colours(self.painter.ctx()).warning;
        let words = self.cache.script.words();
        let first_word_from = |row: usize| {
            let start = self.layout.row_starts.get(row);
            let byte = start.map_or(self.layout.bytes().end, |start| start.byte);
            words.partition_point(|word| word.name.start < byte)
        };
        let in_view = first_word_from(rows.start)..first_word_from(rows.end);
        for word in in_view.filter(|&word| trail.bumping_words[word]) {
            if let Some(rect) = self.underlined_rect(&words[word].bytes()) {
                let ends = [rect.left_bottom(), rect.right_bottom()];
                self.painter.extend(Shape::dotted_line(&ends, colour, 3.5, 1.1));
            }
        }
    }

    /// Returns a rectangle on the screen whose bottom edge underlines some bytes.
    fn underlined_rect(&self, bytes: &Range<usize>) -> Option<Rect> {
        let rect = self.layout.rect_of(bytes)?;
        Some(rect.translate(self.origin.to_vec2() - vec2(0.0, 2.0)))
    }
}
