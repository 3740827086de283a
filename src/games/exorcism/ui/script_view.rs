//! The script as text, with colours, line numbers and underlines.

use std::{ops::Range, sync::Arc};

use egui::{
    Align2, Color32, Frame, Galley, Id, Margin, Painter, Pos2, Rect, ScrollArea, Shape, TextBuffer,
    TextEdit, TextFormat, Ui, pos2,
    text::{CCursor, CCursorRange, LayoutJob},
    vec2,
};

use super::{analysis::Analysis, playhead::Playhead};
use crate::{
    engine::{History, history::MergeKey, wording::grouped},
    games::exorcism::rules::{
        Action, Level,
        script::lexer::{self, Kind},
    },
    ui::style::theme::{self, Palette, colours},
};

/// A text field needs some 200 bytes of memory for each byte of text.
const LONGEST_SHOWN: usize = 2 << 20;
/// Seconds of quiet after which typing is a new undo step.
const TYPING_PAUSE: f64 = 1.5;
const LINE_HEIGHT: f32 = 20.0;

pub(super) fn action_colour(action: Action, colours: &Palette) -> Color32 {
    match action {
        Action::Move(_) => colours.ghost,
        Action::Fire => colours.error,
        Action::Wait => colours.muted,
    }
}

/// The text laid out, with an index so that marking it costs only what is in view.
struct Laid {
    galley: Arc<Galley>,
    /// Laid out anew whenever egui drops its glyphs, which makes the galley stale too.
    witness: Arc<Galley>,
    wrap: f32,
    colour: Color32,
    /// For each row, its first byte and its line.
    rows: Vec<(usize, usize)>,
}

impl Laid {
    fn of<'a>(cache: &'a mut Option<Self>, ui: &Ui, text: &str, wrap: f32) -> &'a Self {
        let colours = colours(ui);
        let witness = ui.painter().layout_no_wrap("0".into(), theme::code(), Color32::WHITE);
        cache.take_if(|laid| {
            !Arc::ptr_eq(&laid.witness, &witness)
                || (laid.wrap, laid.colour) != (wrap, colours.text)
                || laid.galley.text() != text
        });
        cache.get_or_insert_with(|| {
            let galley = ui.painter().layout_job(highlighted(text, wrap, colours));
            let (mut byte, mut line) = (0, 1);
            let start_of = |row: &egui::epaint::text::PlacedRow| {
                let start = (byte, line);
                byte += text[byte..]
                    .chars()
                    .take(row.char_count_including_newline().0)
                    .map(char::len_utf8)
                    .sum::<usize>();
                line += usize::from(row.ends_with_newline);
                start
            };
            Self {
                rows: galley.rows.iter().map(start_of).collect(),
                galley,
                witness,
                wrap,
                colour: colours.text,
            }
        })
    }

    /// The rectangle of some bytes, as far as they are on the row of the first.
    fn rect(&self, bytes: &Range<usize>) -> Option<Rect> {
        let index = self.rows.partition_point(|&(start, _)| start <= bytes.start).checked_sub(1)?;
        let (row, start) = (&self.galley.rows[index], self.rows[index].0);
        let x = |byte| {
            Some(
                row.pos.x
                    + row.x_offset(egui::text::CharIndex(
                        self.galley.text().get(start..byte)?.chars().count(),
                    )),
            )
        };
        Some(Rect::from_x_y_ranges(x(bytes.start)?..=x(bytes.end)?, row.min_y()..=row.max_y()))
    }

    fn rows_between(&self, top: f32, bottom: f32) -> Range<usize> {
        let rows = &self.galley.rows;
        rows.partition_point(|row| row.max_y() < top)
            ..rows.partition_point(|row| row.min_y() <= bottom)
    }
}

fn highlighted(text: &str, wrap: f32, colours: &Palette) -> LayoutJob {
    let mut job = LayoutJob::default();
    (job.wrap.max_width, job.keep_trailing_whitespace) = (wrap, true);
    let mut add = |part: &str, color| {
        let format = TextFormat {
            font_id: theme::code(),
            color,
            line_height: Some(LINE_HEIGHT),
            valign: egui::Align::Center,
            ..Default::default()
        };
        job.append(part, 0.0, format);
    };
    let mut done = 0;
    for token in lexer::tokens(text) {
        if token.bytes.start > done {
            add(&text[done..token.bytes.start], colours.muted);
        }
        done = token.bytes.end;
        add(
            &text[token.bytes],
            match token.kind {
                Kind::Action(action) => action_colour(action, colours),
                Kind::Repeat | Kind::Open | Kind::Close => colours.players[0],
                Kind::Comment => colours.success.lerp_to_gamma(colours.muted, 0.55),
                _ => colours.text,
            },
        );
    }
    add(&text[done..], colours.muted);
    job
}

#[derive(Default)]
pub(super) struct ScriptView {
    laid: Option<Laid>,
    /// Bytes to select, with the focus, at the next frame.
    wanted: Option<Range<usize>>,
    caret: Option<usize>,
    last_typed: f64,
}

impl ScriptView {
    pub fn select(&mut self, bytes: Range<usize>) {
        self.wanted = Some(bytes);
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        height: f32,
        analysis: &mut Analysis,
        playhead: &mut Playhead,
        history: &mut History<Level>,
    ) {
        let length = history.level().script.len();
        if length > LONGEST_SHOWN {
            ui.weak(format!(
                "The script is {} bytes long, which is too long to show. It is kept as it is.",
                grouped(length)
            ));
            if ui.button("Clear the script").clicked() {
                history.edit("Clear the script", |level| level.script = Arc::default());
            }
            return;
        }
        let frame = Frame::new()
            .fill(colours(ui).canvas)
            .corner_radius(theme::RADIUS)
            .inner_margin(Margin::symmetric(0, 4));
        frame.show(ui, |ui| {
            let area = ScrollArea::vertical()
                .id_salt("script")
                .max_height(height)
                .min_scrolled_height(height);
            area.auto_shrink(false)
                .animated(false)
                .show(ui, |ui| self.field(ui, height, analysis, playhead, history));
        });
    }

    fn field(
        &mut self,
        ui: &mut Ui,
        height: f32,
        analysis: &mut Analysis,
        playhead: &mut Playhead,
        history: &mut History<Level>,
    ) {
        let id = ui.make_persistent_id("script text");
        let mut text = history.level().script.to_string();
        let revealed = self.place_caret(ui, id, &text, analysis, playhead);
        let lines =
            self.laid.as_ref().and_then(|laid| laid.rows.last()).map_or(1, |&(_, line)| line);
        let gutter = 18 + 8 * lines.to_string().len().max(2) as i8;
        let highlight = ui.painter().add(Shape::Noop);
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, wrap| {
            Arc::clone(&Laid::of(&mut self.laid, ui, text.as_str(), wrap).galley)
        };
        let output = TextEdit::multiline(&mut text)
            .id(id)
            .font(theme::code())
            .frame(Frame::new().inner_margin(Margin { left: gutter, right: 8, top: 0, bottom: 0 }))
            .hint_text("right 3, fire, wait")
            .desired_width(f32::INFINITY)
            .min_size(vec2(0.0, height))
            .layouter(&mut layouter)
            .show(ui);
        let response = output.response.response.accessible_name("Ghost script");

        if response.gained_focus() {
            playhead.stop_recording(history);
            history.seal();
        }
        if response.changed() {
            let new_line = ui.input(|input| input.key_pressed(egui::Key::Enter));
            if ui.time() - std::mem::replace(&mut self.last_typed, ui.time()) > TYPING_PAUSE
                || new_line
            {
                history.seal();
            }
            history.edit_more(MergeKey::new("script"), "Type the script", |level| {
                level.script = text.as_str().into()
            });
            analysis.refresh(history.level());
        }
        let caret =
            output.cursor_range.map(|range| range.primary.index.0).filter(|_| response.has_focus());
        let moved = std::mem::replace(&mut self.caret, caret) != caret && revealed.is_none();
        if let Some(caret) =
            caret.filter(|_| (moved || response.changed()) && analysis.script_error.is_none())
        {
            let byte = text.char_indices().nth(caret).map_or(text.len(), |(byte, _)| byte);
            let near = playhead.beat(analysis).saturating_sub(1);
            let action = analysis
                .script
                .word_at(byte)
                .and_then(|word| analysis.script.last_action_of(word, near));
            playhead.follow_caret(action.map_or(0, |action| action + 1));
        }

        let Some(laid) = self.laid.as_ref().filter(|laid| laid.galley.text() == text) else {
            return;
        };
        let origin = output.galley_pos;
        if let Some(rect) = revealed.and_then(|bytes| laid.rect(&bytes)) {
            ui.scroll_to_rect(rect.translate(origin.to_vec2()), None);
        }
        let word = analysis.editable().and(playhead.word(analysis));
        if let Some(rect) = word.and_then(|word| laid.rect(&analysis.script.words()[word].bytes()))
        {
            let rect = rect.translate(origin.to_vec2()).expand2(vec2(3.0, 0.0));
            let line = Rect::from_x_y_ranges(response.rect.x_range(), rect.y_range());
            let tint = |share| colours(ui).ghost.gamma_multiply(share);
            ui.painter().set(
                highlight,
                vec![
                    Shape::rect_filled(line, 0, tint(0.1)),
                    Shape::rect_filled(rect, 3, tint(0.16)),
                ],
            );
        }
        annotate(ui.painter(), laid, origin, analysis);
    }

    /// Selects what was asked for, or puts the caret after the playhead's word. Gives what to scroll to.
    fn place_caret(
        &mut self,
        ui: &Ui,
        id: Id,
        text: &str,
        analysis: &Analysis,
        playhead: &mut Playhead,
    ) -> Option<Range<usize>> {
        let followed = (playhead.take_moved() && analysis.script_error.is_none()).then(|| {
            playhead.word(analysis).map_or(0, |word| analysis.script.words()[word].bytes().end)
        });
        if self.wanted.is_some() {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        let bytes = self.wanted.take().or(followed.map(|end| end..end))?;
        let bytes = text.floor_char_boundary(bytes.start)..text.floor_char_boundary(bytes.end);
        let cursor = |byte: usize| CCursor::end_of_str(&text[..byte]);
        let mut state = TextEdit::load_state(ui, id).unwrap_or_default();
        state
            .cursor
            .set_char_range(Some(CCursorRange::two(cursor(bytes.start), cursor(bytes.end))));
        state.store(ui, id);
        Some(bytes)
    }
}

/// Line numbers, a wavy line under an error, and a dotted one under each move that hits a wall.
fn annotate(painter: &Painter, laid: &Laid, origin: Pos2, analysis: &Analysis) {
    let (colours, clip) = (colours(painter.ctx()), painter.clip_rect());
    let rows = laid.rows_between(clip.min.y - origin.y, clip.max.y - origin.y);
    let error = analysis.script_error.as_ref();
    for row in rows.clone().filter(|&row| row == 0 || laid.galley.rows[row - 1].ends_with_newline) {
        let (line, middle) = (laid.rows[row].1, origin.y + laid.galley.rows[row].rect().center().y);
        let colour = if error.is_some_and(|error| error.line == line) {
            colours.error
        } else {
            colours.muted.gamma_multiply(0.8)
        };
        painter.text(
            pos2(origin.x - 10.0, middle),
            Align2::RIGHT_CENTER,
            line,
            egui::FontId::monospace(11.0),
            colour,
        );
    }
    let under = |bytes: &Range<usize>| {
        laid.rect(bytes).map(|rect| rect.translate(origin.to_vec2() - vec2(0.0, 2.0)))
    };
    if let Some(rect) = error.and_then(|error| under(&error.bytes)) {
        let wave = (0..=(rect.width().max(6.0) / 2.0) as usize)
            .map(|i| rect.left_bottom() + vec2(2.0 * i as f32, (i % 2) as f32 * 2.0 - 1.0));
        painter.line(wave.collect(), (1.2, colours.error));
    }
    let Some((script, trail)) = analysis.editable() else { return };
    let word_at = |row: usize| {
        laid.rows.get(row).map_or(script.words().len(), |&(byte, _)| {
            script.words().partition_point(|word| word.name.start < byte)
        })
    };
    for word in (word_at(rows.start)..word_at(rows.end)).filter(|&word| trail.bumping_words[word]) {
        if let Some(rect) = under(&script.words()[word].bytes()) {
            painter.extend(Shape::dotted_line(
                &[rect.left_bottom(), rect.right_bottom()],
                colours.warning,
                3.5,
                1.1,
            ));
        }
    }
}
