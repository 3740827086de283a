//! The script's text, coloured and laid out in *rows*, which are lines on the screen. A *galley* is
//! egui's name for text that has been laid out.

use std::{ops::Range, sync::Arc};

use egui::{
    Align, Color32, Galley, Rect, TextFormat, Ui,
    text::{CharIndex, LayoutJob},
};

use crate::{
    games::exorcism::{
        rules::script::lexer::{self, Kind},
        ui::drawing::action_colour,
    },
    ui::style::theme::{self, Palette, colours},
};

/// The height of a row of text, in points.
const ROW_HEIGHT: f32 = 20.0;

/// Where a row begins. A line that wraps has several rows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct RowStart {
    /// The byte at which it begins, counted in the whole script.
    pub byte: usize,
    /// The number of its line, from 1.
    pub line: usize,
}

/// The text laid out, with an index of its rows so that marking it costs only what is in view.
///
/// The text may be one part of the script. Bytes and lines count from the start of the whole
/// script, and coordinates from the text's top left corner.
pub(super) struct ScriptLayout {
    pub galley: Arc<Galley>,
    /// Where each of the galley's rows begins.
    pub row_starts: Vec<RowStart>,
    /// A tiny galley from egui's cache. It is replaced whenever egui drops its glyphs, which
    /// makes `galley` stale too.
    sentinel: Arc<Galley>,
    /// The width at which lines wrap, in points.
    wrap_width: f32,
    /// The theme's text colour, which tells one theme from another.
    text_colour: Color32,
}

impl ScriptLayout {
    /// Returns the text's layout, from the cache if that is still right. `start` is where the
    /// text begins in the script.
    pub fn cached<'a>(
        cache: &'a mut Option<Self>,
        ui: &Ui,
        text: &str,
        start: RowStart,
        wrap_width: f32,
    ) -> &'a Self {
        let colours = colours(ui);
        let sentinel = ui.painter().layout_no_wrap("0".into(), theme::code(), Color32::WHITE);
        cache.take_if(|layout| {
            !Arc::ptr_eq(&layout.sentinel, &sentinel)
                || layout.wrap_width != wrap_width
                || layout.text_colour != colours.text
                || layout.row_starts.first() != Some(&start)
                || layout.galley.text() != text
        });
        cache.get_or_insert_with(|| {
            let galley = ui.painter().layout_job(highlight(text, wrap_width, colours));
            let row_starts = row_starts(&galley, text, start);
            Self { galley, row_starts, sentinel, wrap_width, text_colour: colours.text }
        })
    }

    /// Returns the number of its last line.
    pub fn last_line(&self) -> usize {
        self.row_starts.last().map_or(1, |start| start.line)
    }

    /// Returns where the text lies in the script.
    pub fn bytes(&self) -> Range<usize> {
        let start = self.row_starts.first().map_or(0, |start| start.byte);
        start..start + self.galley.text().len()
    }

    /// Returns the rectangle around some bytes of the script, cut off at the end of the row that
    /// the first is on.
    pub fn rect_of(&self, bytes: &Range<usize>) -> Option<Rect> {
        let rows_begun = self.row_starts.partition_point(|start| start.byte <= bytes.start);
        let index = rows_begun.checked_sub(1)?;
        let row = &self.galley.rows[index];
        let text_start = self.bytes().start;
        let row_start = self.row_starts[index].byte - text_start;
        let x_of = |byte: usize| {
            let before = self.galley.text().get(row_start..byte - text_start)?;
            Some(row.pos.x + row.x_offset(CharIndex(before.chars().count())))
        };
        let across = x_of(bytes.start)?..=x_of(bytes.end)?;
        Some(Rect::from_x_y_ranges(across, row.min_y()..=row.max_y()))
    }

    /// Returns the indices of the rows that lie at least partly between the heights `top` and
    /// `bottom`.
    pub fn rows_between(&self, top: f32, bottom: f32) -> Range<usize> {
        let rows = &self.galley.rows;
        let first = rows.partition_point(|row| row.max_y() < top);
        let end = rows.partition_point(|row| row.min_y() <= bottom);
        first..end
    }

    /// Returns whether a row is the first of its line.
    pub fn begins_line(&self, row: usize) -> bool {
        row == 0 || self.galley.rows[row - 1].ends_with_newline
    }
}

/// Returns where each row of the text's galley begins, given where the first does.
fn row_starts(galley: &Galley, text: &str, first: RowStart) -> Vec<RowStart> {
    let mut starts = Vec::with_capacity(galley.rows.len());
    let mut next = first;
    for row in &galley.rows {
        starts.push(next);
        let CharIndex(length) = row.char_count_including_newline();
        let rest = &text[next.byte - first.byte..];
        next.byte += rest.chars().take(length).map(char::len_utf8).sum::<usize>();
        if row.ends_with_newline {
            next.line += 1;
        }
    }
    starts
}

/// Returns the job that lays the text out with a colour for each token.
fn highlight(text: &str, wrap_width: f32, colours: &Palette) -> LayoutJob {
    let mut job = LayoutJob::default();
    job.wrap.max_width = wrap_width;
    job.keep_trailing_whitespace = true;
    // Each section is shaped by itself, which is slow, so one runs on until the colour changes.
    let mut section_start = 0;
    let mut section_colour = colours.muted;
    for token in lexer::tokens(text) {
        let colour = match token.kind {
            Kind::Action(action) => action_colour(action, colours),
            Kind::Repeat | Kind::Open | Kind::Close => colours.players[0],
            Kind::Comment => colours.success.lerp_to_gamma(colours.muted, 0.55),
            _ => colours.text,
        };
        if colour != section_colour && token.bytes.start > section_start {
            job.append(&text[section_start..token.bytes.start], 0.0, code_format(section_colour));
            section_start = token.bytes.start;
        }
        section_colour = colour;
    }
    job.append(&text[section_start..], 0.0, code_format(section_colour));
    job
}

/// Returns the format of the script's text in one colour.
fn code_format(colour: Color32) -> TextFormat {
    TextFormat {
        font_id: theme::code(),
        color: colour,
        line_height: Some(ROW_HEIGHT),
        valign: Align::Center,
        ..TextFormat::default()
    }
}
