//! The grips under the ghost's timeline, by which the script's words are dragged.
//!
//! A word is an action with its count, such as `up 3`. Its grip is a labelled bar under the steps
//! that it plays.

use egui::{CursorIcon, FontId, Pos2, Rangef, Rect, Response, Role, Sense, Ui, WidgetInfo};

use super::editor::ScriptEditor;
use crate::{
    games::exorcism::rules::script::{Language, Word},
    ui::{style::theme::colours, widgets::StripFrame},
};

/// How far the line that shows where a word will be dropped rises above the grips, in points.
const DROP_LINE_RISE: f32 = 36.0;

/// A drag of the word at the index `from` that is now over the word at the index `to`.
#[derive(Clone, Copy)]
struct WordMove {
    from: usize,
    to: usize,
}

/// The *lane*, which is the row of all the grips, and the state of a drag in it.
#[derive(Default)]
pub(super) struct WordGrips {
    /// The index of the word that is being dragged.
    dragged: Option<usize>,
}

impl WordGrips {
    /// Shows the grips in the y range `band`, and moves a word that is dropped on another.
    pub fn show(&mut self, ui: &Ui, frame: &StripFrame, band: Rangef, editor: &mut ScriptEditor) {
        let cache = editor.cache;
        let script = &cache.script;
        let current_word = editor.playhead.word(cache);
        // Step 0 is the start, so each step is one more than the index of its action.
        let steps = frame.visible.start.max(1)..frame.visible.end.min(script.len() + 1);
        if steps.is_empty() {
            return;
        }
        let span = |first, last| frame.cell(first, band).union(frame.cell(last, band));
        let response = interact_with_lane(ui, span(steps.start, steps.end - 1));
        let word_move = self.follow_pointer(ui, &response, frame, editor);

        let mut step = steps.start;
        let origins = &script.origins()[steps.start - 1..steps.end - 1];
        // A word in a `repeat` has a grip for each pass.
        for pass in origins.chunk_by(|a, b| a.word == b.word && a.nth < b.nth) {
            let index = pass[0].word;
            let word = &script.words()[index];
            let grip = span(step, step + pass.len() - 1);
            step += pass.len();
            let labels = labels(word, script.language_of(word));
            paint_grip(ui, grip, labels, current_word == Some(index));
            if let Some(WordMove { from, to }) = word_move
                && to == index
            {
                let x = if from < to { grip.max.x + 1.0 } else { grip.min.x - 1.0 };
                let heights = band.min - DROP_LINE_RISE..=band.max;
                ui.painter().vline(x, heights, (2.5, colours(ui).text));
            }
        }

        if !response.is_pointer_button_down_on() {
            self.dragged = None;
        }
        if let Some(WordMove { from, to }) = word_move
            && response.drag_stopped()
        {
            editor.move_word(from, to);
        }
    }

    /// Picks up the word that is pressed, and returns the move that dropping it would make.
    fn follow_pointer(
        &mut self,
        ui: &Ui,
        response: &Response,
        frame: &StripFrame,
        editor: &mut ScriptEditor,
    ) -> Option<WordMove> {
        let pointer = response.interact_pointer_pos()?;
        let script = &editor.cache.script;
        let step_at = |at: Pos2| frame.step_at(at.x).clamp(1, script.len());
        let word_at = |at| script.origins()[step_at(at) - 1].word;
        if self.dragged.is_none() {
            let pressed = ui.input(|input| input.pointer.press_origin()).unwrap_or(pointer);
            self.dragged = Some(word_at(pressed));
            editor.playhead.go_to(step_at(pressed));
        }
        let from = self.dragged?;
        let to = word_at(pointer);
        (from != to && from < script.words().len()).then_some(WordMove { from, to })
    }
}

/// Makes the whole lane one widget that can be clicked and dragged.
fn interact_with_lane(ui: &Ui, lane: Rect) -> Response {
    let response = ui.interact(lane, ui.make_persistent_id("words"), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, tr!("exorcism-cycle-words")));
    response.on_hover_cursor(CursorIcon::Grab).on_hover_text(tr!("exorcism-cycle-words-tip"))
}

/// Returns what a word's grip may say, the longest first.
fn labels(word: &Word, language: Language) -> Vec<String> {
    let (name, short) = (language.name(word.action), language.abbreviation(word.action));
    match word.count {
        1 => vec![name.into(), short.into()],
        // A single letter says no more than the arrows above it.
        count if short.len() == 1 => vec![format!("{name} {count}"), format!("×{count}")],
        count => vec![format!("{name} {count}"), format!("{short} {count}"), format!("×{count}")],
    }
}

/// Paints a word's grip, with the longest label that fits. `is_current` highlights it.
fn paint_grip(ui: &Ui, grip: Rect, labels: Vec<String>, is_current: bool) {
    let colours = colours(ui);
    let painter = ui.painter();
    let fill = if is_current { colours.accent.gamma_multiply(0.22) } else { colours.raised };
    let text_colour = if is_current { colours.text } else { colours.muted };
    painter.rect_filled(grip, 3, fill);
    for label in labels {
        let galley = painter.layout_no_wrap(label, FontId::proportional(10.5), text_colour);
        if galley.size().x <= grip.width() {
            painter.galley(grip.center() - galley.size() / 2.0, galley, text_colour);
            return;
        }
    }
}
