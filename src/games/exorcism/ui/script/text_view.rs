//! The field in which the script is typed.
//!
//! The playhead is the step of the first ghost's cycle that the editor shows. A word is an action
//! with its count, such as `up 3`.

use std::{ops::Range, sync::Arc};

use egui::{
    Frame, Id, Key, Margin, Rangef, Rect, ScrollArea, Shape, TextBuffer, TextEdit, Ui,
    text::{CCursor, CCursorRange},
    text_edit::TextEditOutput,
    vec2,
};

use super::{annotations::Annotations, playhead::Playhead, text_layout::ScriptLayout};
use crate::{
    engine::{History, history::MergeKey, wording::group_digits},
    games::exorcism::{rules::Level, ui::level_cache::LevelCache},
    ui::style::theme::{self, colours},
};

/// The longest script that is shown. A text field needs some 200 bytes of memory for each byte.
const MAX_SHOWN_BYTES: usize = 2 << 20;
/// The pause after which typing begins a new undo step, in seconds.
const TYPING_PAUSE_SECONDS: f64 = 1.5;

/// The script's text field, whose caret and the playhead follow each other.
#[derive(Default)]
pub(crate) struct ScriptView {
    layout: Option<ScriptLayout>,
    /// The bytes to select, with the focus, in the next frame.
    pending_selection: Option<Range<usize>>,
    /// The caret's place in the last frame, in characters, or `None` without the focus.
    caret: Option<usize>,
    /// The time of the last change, in seconds.
    last_typed_at: f64,
}

impl ScriptView {
    /// Selects some bytes and takes the focus, when the field is next shown.
    pub fn select(&mut self, bytes: Range<usize>) {
        self.pending_selection = Some(bytes);
    }

    /// Shows the field, `height` points tall, and makes what is typed in it the level's script.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        height: f32,
        cache: &mut LevelCache,
        playhead: &mut Playhead,
        history: &mut History<Level>,
    ) {
        if history.level().script.len() > MAX_SHOWN_BYTES {
            show_too_long(ui, history);
            return;
        }
        let frame = Frame::new()
            .fill(colours(ui).canvas)
            .corner_radius(theme::RADIUS)
            .inner_margin(Margin::symmetric(0, 4));
        let scroll_area = ScrollArea::vertical()
            .id_salt("script")
            .max_height(height)
            .min_scrolled_height(height)
            .auto_shrink(false)
            .animated(false);
        frame.show(ui, |ui| {
            scroll_area.show(ui, |ui| self.show_field(ui, height, cache, playhead, history));
        });
    }

    fn show_field(
        &mut self,
        ui: &mut Ui,
        height: f32,
        cache: &mut LevelCache,
        playhead: &mut Playhead,
        history: &mut History<Level>,
    ) {
        let id = ui.make_persistent_id("script text");
        let mut text = history.level().script.to_string();
        let selected = self.update_selection(ui, id, &text, cache, playhead);
        // The highlight goes behind the text, but is placed only once that is laid out.
        let highlight = ui.painter().add(Shape::Noop);
        let output = self.show_text_edit(ui, id, &mut text, height);
        let response = output.response.response.accessible_name("Ghost script");

        if response.gained_focus() {
            playhead.stop_recording(history);
            history.stop_merging();
        }
        if response.changed() {
            self.commit_typing(ui, &text, history);
            cache.refresh(history.level());
        }
        let cursor_range = output.cursor_range.filter(|_| response.has_focus());
        let caret = cursor_range.map(|range| range.primary.index.0);
        let user_moved_caret = self.caret != caret && selected.is_none();
        self.caret = caret;
        if let Some(caret) = caret
            && (user_moved_caret || response.changed())
            && cache.script_error.is_none()
        {
            move_playhead_to_caret(playhead, &text, caret, cache);
        }

        let Some(layout) = self.layout.as_ref().filter(|layout| layout.galley.text() == text)
        else {
            return;
        };
        let origin = output.galley_pos;
        let rect_on_screen = |bytes| Some(layout.rect_of(&bytes)?.translate(origin.to_vec2()));
        if let Some(rect) = selected.and_then(rect_on_screen) {
            ui.scroll_to_rect(rect, None);
        }
        if let Some(word) = playhead.word(cache)
            && let Some(rect) = rect_on_screen(cache.script.words()[word].bytes())
        {
            ui.painter().set(highlight, word_highlight(ui, rect, response.rect.x_range()));
        }
        Annotations { painter: ui.painter(), layout, origin, cache }.paint();
    }

    /// Shows egui's own widget, with a gutter at its left for the line numbers.
    fn show_text_edit(
        &mut self,
        ui: &mut Ui,
        id: Id,
        text: &mut String,
        height: f32,
    ) -> TextEditOutput {
        let lines = self.layout.as_ref().map_or(1, ScriptLayout::line_count);
        let digits = lines.to_string().len().max(2) as i8;
        let margin = Margin { left: 18 + 8 * digits, right: 8, top: 0, bottom: 0 };
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, wrap_width| {
            let layout = ScriptLayout::cached(&mut self.layout, ui, text.as_str(), wrap_width);
            Arc::clone(&layout.galley)
        };
        TextEdit::multiline(text)
            .id(id)
            .font(theme::code())
            .frame(Frame::new().inner_margin(margin))
            .hint_text("right 3, fire, wait")
            .desired_width(f32::INFINITY)
            .min_size(vec2(0.0, height))
            .layouter(&mut layouter)
            .show(ui)
    }

    /// Makes the typed text the script. A pause or a new line begins a new undo step.
    fn commit_typing(&mut self, ui: &Ui, text: &str, history: &mut History<Level>) {
        let has_paused = ui.time() - self.last_typed_at > TYPING_PAUSE_SECONDS;
        self.last_typed_at = ui.time();
        if has_paused || ui.input(|input| input.key_pressed(Key::Enter)) {
            history.stop_merging();
        }
        history.edit_merging(MergeKey::new("script"), "Type the script", |level| {
            level.script = text.into();
        });
    }

    /// Makes the pending selection, or else puts the caret after the word of a playhead that moved.
    ///
    /// Returns the bytes that it selected, which are to be scrolled into view.
    fn update_selection(
        &mut self,
        ui: &Ui,
        id: Id,
        text: &str,
        cache: &LevelCache,
        playhead: &mut Playhead,
    ) -> Option<Range<usize>> {
        let playhead_moved = playhead.take_moved();
        let bytes = if let Some(bytes) = self.pending_selection.take() {
            ui.memory_mut(|memory| memory.request_focus(id));
            bytes
        } else if playhead_moved && cache.script_error.is_none() {
            let end = playhead.word(cache).map_or(0, |word| cache.script.words()[word].bytes().end);
            end..end
        } else {
            return None;
        };
        let start = text.floor_char_boundary(bytes.start);
        let end = text.floor_char_boundary(bytes.end);
        let cursor_at = |byte: usize| CCursor::end_of_str(&text[..byte]);
        let mut state = TextEdit::load_state(ui, id).unwrap_or_default();
        state.cursor.set_char_range(Some(CCursorRange::two(cursor_at(start), cursor_at(end))));
        state.store(ui, id);
        Some(start..end)
    }
}

/// Says that the script is too long to show, and offers to clear it.
fn show_too_long(ui: &mut Ui, history: &mut History<Level>) {
    let length = group_digits(history.level().script.len());
    ui.weak(format!(
        "The script is {length} bytes long, which is too long to show. It is kept as it is."
    ));
    if ui.button("Clear the script").clicked() {
        history.edit("Clear the script", |level| level.script = Arc::default());
    }
}

/// Moves the playhead to the end of the word at the caret, which is counted in characters.
fn move_playhead_to_caret(playhead: &mut Playhead, text: &str, caret: usize, cache: &LevelCache) {
    let byte = text.char_indices().nth(caret).map_or(text.len(), |(byte, _)| byte);
    let near = playhead.actions_done(cache).saturating_sub(1);
    let word = cache.script.word_at(byte);
    let last_action = word.and_then(|word| cache.script.last_action_of(word, near));
    playhead.follow_caret(last_action.map_or(0, |action| action + 1));
}

/// Returns the tints behind the playhead's word and across its row.
fn word_highlight(ui: &Ui, word: Rect, across: Rangef) -> Vec<Shape> {
    let colour = colours(ui).ghost;
    let word = word.expand2(vec2(3.0, 0.0));
    let row = Rect::from_x_y_ranges(across, word.y_range());
    vec![
        Shape::rect_filled(row, 0, colour.gamma_multiply(0.1)),
        Shape::rect_filled(word, 3, colour.gamma_multiply(0.16)),
    ]
}
