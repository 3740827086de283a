//! The field in which a move is typed.

use std::mem;

use egui::{Event, Key, Margin, Modifiers, Response, TextEdit, Ui};

use super::moves::lacking_promotion;
use crate::{
    engine::wording::capitalise,
    games::chess::{
        rules::{Input, Language, Piece, State, piece_letter},
        ui::settings::ChessSettings,
    },
    profile::Settings,
    ui::{
        audio::Audio,
        board,
        context::Messages,
        form_factor::FormFactor,
        input::HeldInput,
        widgets::{self, property},
    },
};

/// The most characters that the field holds.
const MAX_LENGTH: usize = 16;

/// The field, with what has been typed into it.
#[derive(Default)]
pub(super) struct MoveField {
    text: String,
}

impl MoveField {
    /// Shows the field, and returns the move that was entered. One that is illegal is refused with
    /// its reason.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        state: &State,
        settings: &Settings,
        held_input: &HeldInput,
        messages: &mut Messages,
        audio: &mut Audio,
    ) -> Option<Input> {
        let language = settings.game::<ChessSettings>().language;
        let field = self.show_text(ui, language, held_input.is_blocked);
        if !field.lost_focus() {
            return None;
        }
        let typed = mem::take(&mut self.text);
        // The key is taken, or it would also answer whatever the move brings up.
        if typed.trim().is_empty()
            || !ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter))
        {
            return None;
        }
        messages.notice = None;
        match read_move(&typed, state, language) {
            Ok(input) => Some(input),
            Err(cause) => {
                board::report_refusal(
                    ui,
                    with_advice(cause, &typed, state, language),
                    messages,
                    audio,
                );
                // The text stays to be mended, so that Backspace does not rewind the game.
                widgets::focus_with_all_selected(&field, &typed);
                self.text = typed;
                None
            }
        }
    }

    /// Shows the text. It takes the focus at the first letter, so nobody need click it first. It
    /// does not while `is_blocked`, when a dialog or a menu has the input.
    fn show_text(&mut self, ui: &mut Ui, language: Language, is_blocked: bool) -> Response {
        let id = ui.make_persistent_id("typed move");
        if !is_blocked
            && !ui.text_edit_focused()
            && ui.input(|input| input.events.iter().any(can_begin_move))
        {
            self.text.clear();
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        let knight = piece_letter(Piece::Knight, language);
        let hint = if FormFactor::of(ui).is_short {
            format!("e4 or {knight}f3")
        } else {
            format!("Type e4 or {knight}f3, then Enter")
        };
        let editor = TextEdit::singleline(&mut self.text)
            .id(id)
            .hint_text(hint)
            .char_limit(MAX_LENGTH)
            .desired_width(f32::INFINITY)
            .margin(Margin::symmetric(10, 4));
        property(ui, "Move", |ui| ui.add(editor))
    }
}

/// Returns whether an event types a letter or a digit.
fn can_begin_move(event: &Event) -> bool {
    matches!(event, Event::Text(text) if text.starts_with(char::is_alphanumeric))
}

/// Returns the legal move that some text means, which may lack its promotion, or else the reason
/// why there is none.
///
/// Spaces are ignored. A small first letter is a file if that can be meant, and otherwise a piece.
/// So `bc4` is the b-pawn's capture if that is legal, and else the bishop's move.
fn read_move(typed: &str, state: &State, language: Language) -> Result<Input, String> {
    let word: String = typed.split_whitespace().collect();
    let as_typed = Input::parse(&word, language);
    let as_piece = Input::parse(&capitalise(&word.to_lowercase()), language);
    let mut first_refusal = None;
    for &input in [&as_typed, &as_piece].into_iter().flatten().filter(|input| input.is_move()) {
        let Err(refusal) = state.standardise(input) else { return Ok(input) };
        if lacking_promotion(input, state).is_some() {
            return Ok(input);
        }
        first_refusal.get_or_insert(refusal);
    }
    match (first_refusal, as_typed) {
        (Some(refusal), _) => Err(refusal.reason),
        (None, Err(cause)) => Err(cause),
        (None, Ok(_)) => Err(format!("`{word}` is a result, not a move")),
    }
}

/// Adds to a refusal that the move would be legal in the other language, if that is so and the
/// refusal does not already name that language.
fn with_advice(cause: String, typed: &str, state: &State, language: Language) -> String {
    let other = language.other();
    if read_move(typed, state, other).is_ok() && !cause.contains(other.name()) {
        format!("{cause}. In {} letters it would be legal", other.name())
    } else {
        cause
    }
}
