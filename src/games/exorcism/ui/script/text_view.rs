//! The field in which the script is typed.
//!
//! The playhead is the step of the selected ghost's walk that the editor shows. A word is an action
//! with its count, such as `up 3`. A long script is edited one *part* of a few thousand bytes at a
//! time, and any other is a single part.

use std::{ops::Range, sync::Arc};

use egui::{
    Event, Frame, Id, Key, Margin, Modifiers, Rangef, Rect, ScrollArea, Shape, TextBuffer,
    TextEdit, Ui,
    text::{CCursor, CCursorRange},
    text_edit::TextEditOutput,
    vec2,
};

use super::{
    annotations::Annotations,
    part::{PART_BYTES, ScriptPart},
    part_bar::{show_part_bar, show_too_long},
    playhead::Playhead,
    text_layout::{RowStart, ScriptLayout},
};
use crate::{
    engine::{History, history::MergeKey},
    games::exorcism::{
        rules::{Action, GhostId, Level, script::Language},
        ui::level_cache::LevelCache,
    },
    grid::Direction,
    ui::style::theme::{self, colours},
};

/// The length in bytes of the longest script that is shown, since each key copies and parses all of
/// it.
const MAX_SHOWN_BYTES: usize = 2 << 20;
/// The pause after which typing begins a new undo step, in seconds.
const TYPING_PAUSE_SECONDS: f64 = 1.5;

/// The script's text field, whose caret and the playhead follow each other.
#[derive(Default)]
pub(crate) struct ScriptView {
    /// The ghost whose script it holds.
    ghost: GhostId,
    /// What the field holds, which is the whole of any but a long script.
    part: ScriptPart,
    /// The text as it was last laid out, or `None` before it is first shown.
    layout: Option<ScriptLayout>,
    /// The bytes of the script to select, with the focus, in the next frame.
    pending_selection: Option<Range<usize>>,
    /// The byte of the script at which the caret was in the last frame, or `None` without the
    /// focus.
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
        cache.refresh(history.level());
        let text = &cache.selected_ghost().text;
        if text.len() > MAX_SHOWN_BYTES {
            show_too_long(ui, cache, history);
            return;
        }
        if self.ghost != cache.selected() {
            self.ghost = cache.selected();
            self.part = ScriptPart::nth(text, 0);
        }
        self.part.follow(text);
        if self.part.count() > 1 {
            show_part_bar(ui, &mut self.part, cache, history);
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

    /// Shows the text inside its scroll area, applies what is typed, and keeps the caret and the
    /// playhead together.
    fn show_field(
        &mut self,
        ui: &mut Ui,
        height: f32,
        cache: &mut LevelCache,
        playhead: &mut Playhead,
        history: &mut History<Level>,
    ) {
        let id = ui.make_persistent_id("script text");
        if ui.memory(|memory| memory.has_focus(id)) {
            self.take_long_paste(ui, id, history);
            self.take_keys_to_ends(ui);
        }
        cache.refresh(history.level());
        self.part.follow(&cache.selected_ghost().text);
        let selected = self.update_selection(ui, id, cache, playhead);
        let mut text = self.part.text().to_owned();
        // The highlight goes behind the text, but is placed only once that is laid out.
        let highlight = ui.painter().add(Shape::Noop);
        let output = self.show_text_edit(ui, id, &mut text, height);
        let response = output.response.response.accessible_name(tr!("exorcism-script-field"));

        if response.gained_focus() {
            playhead.stop_recording(history);
            history.stop_merging();
        }
        let cursor_range = output.cursor_range.filter(|_| response.has_focus());
        let caret = cursor_range.map(|range| self.part.start() + byte_at(&text, range.primary));
        if response.changed() {
            self.commit_typing(ui, &text, caret, history);
            cache.refresh(history.level());
        }
        let user_moved_caret = self.caret != caret && selected.is_none();
        self.caret = caret;
        if let Some(caret) = caret
            && (user_moved_caret || response.changed())
            && cache.script_error.is_none()
        {
            move_playhead_to_caret(playhead, caret, cache);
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
        let lines = self.layout.as_ref().map_or(1, ScriptLayout::last_line);
        let digits = lines.to_string().len().max(2) as i8;
        let margin = Margin { left: 18 + 8 * digits, right: 8, top: 0, bottom: 0 };
        let start = RowStart { byte: self.part.start(), line: self.part.first_line() };
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, wrap_width| {
            let layout =
                ScriptLayout::cached(&mut self.layout, ui, text.as_str(), start, wrap_width);
            Arc::clone(&layout.galley)
        };
        TextEdit::multiline(text)
            .id(id)
            .font(theme::code())
            .frame(Frame::new().inner_margin(margin))
            .hint_text(example())
            .desired_width(f32::INFINITY)
            .min_size(vec2(0.0, height))
            .layouter(&mut layouter)
            .show(ui)
    }

    /// Removes a long paste from this frame's input and puts it straight into the script, since the
    /// field would be slow to lay all of it out.
    fn take_long_paste(&mut self, ui: &Ui, id: Id, history: &mut History<Level>) {
        let is_long_paste =
            |event: &Event| matches!(event, Event::Paste(text) if text.len() > PART_BYTES);
        let taken = ui.input_mut(|input| {
            let index = input.events.iter().position(is_long_paste)?;
            Some(input.events.remove(index))
        });
        let Some(Event::Paste(pasted)) = taken else { return };
        let mut text = self.part.text().to_owned();
        let selection = TextEdit::load_state(ui, id).and_then(|state| state.cursor.char_range());
        let [start, end] =
            selection.unwrap_or_default().sorted_cursors().map(|end| byte_at(&text, end));
        text.replace_range(start..end, &pasted);
        let caret = self.part.start() + start + pasted.len();
        self.commit_typing(ui, &text, Some(caret), history);
        self.select(caret..caret);
    }

    /// Makes Ctrl+Home and Ctrl+End go to the ends of the whole script, and not of the part.
    fn take_keys_to_ends(&mut self, ui: &Ui) {
        if self.part.count() == 1 || ui.input(|input| input.modifiers.shift) {
            return;
        }
        for (key, byte) in [(Key::Home, 0), (Key::End, self.part.script().len())] {
            if ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, key)) {
                self.select(byte..byte);
            }
        }
    }

    /// Puts the typed text in the script, in place of the part. A pause or a new line begins a new
    /// undo step. `caret` is the byte of the new script that the caret is at.
    fn commit_typing(
        &mut self,
        ui: &Ui,
        text: &str,
        caret: Option<usize>,
        history: &mut History<Level>,
    ) {
        let has_paused = ui.time() - self.last_typed_at > TYPING_PAUSE_SECONDS;
        self.last_typed_at = ui.time();
        if has_paused || ui.input(|input| input.key_pressed(Key::Enter)) {
            history.stop_merging();
        }
        let script: Arc<str> = self.part.replaced_by(text).into();
        let key = MergeKey::new("script").of_item(self.ghost);
        history.edit_merging(key, message!("exorcism-undo-type"), |level| {
            level.set_script(self.ghost, Arc::clone(&script));
        });
        // The edit may move the part's ends, and the caret must keep its place in the script.
        let old_start = self.part.start();
        self.part.follow(&script);
        let Some(caret) = caret else { return };
        self.part.reveal_caret(caret);
        if self.part.start() != old_start {
            self.select(caret..caret);
            ui.request_repaint();
        }
    }

    /// Sets the field's selection to the one that is pending. Without one, if the playhead has
    /// moved, it puts the caret after the playhead's word.
    ///
    /// Returns the bytes that it selected, which are to be scrolled into view.
    fn update_selection(
        &mut self,
        ui: &Ui,
        id: Id,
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
        if bytes.is_empty() {
            self.part.reveal_caret(bytes.start);
        } else {
            self.part.reveal_byte(bytes.start);
        }
        let text = self.part.text();
        let offset = self.part.start();
        let start = text.floor_char_boundary(bytes.start - offset);
        let end = text.floor_char_boundary(bytes.end - offset);
        let cursor_at = |byte: usize| CCursor::end_of_str(&text[..byte]);
        let mut state = TextEdit::load_state(ui, id).unwrap_or_default();
        state.cursor.set_char_range(Some(CCursorRange::two(cursor_at(start), cursor_at(end))));
        state.store(ui, id);
        Some(offset + start..offset + end)
    }
}

/// Returns what an empty field shows: a short script, in the words that the editor would write.
fn example() -> String {
    let actions = [Action::Move(Direction::Right), Action::Fire, Action::Wait];
    let [right, fire, wait] = actions.map(|action| Language::of_reader().name(action));
    tr!("exorcism-script-example", script = format!("{right} 3, {fire}, {wait}"))
}

/// Returns the byte of a text that a cursor is at.
fn byte_at(text: &str, cursor: CCursor) -> usize {
    text.char_indices().nth(cursor.index.0).map_or(text.len(), |(byte, _)| byte)
}

/// Moves the playhead to the end of the word at the caret, which is at a byte of the script.
fn move_playhead_to_caret(playhead: &mut Playhead, byte: usize, cache: &LevelCache) {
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
