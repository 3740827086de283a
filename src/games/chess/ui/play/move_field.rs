//! The field in which a move is typed, with the refusal or the question that a move may get.
//!
//! A *reading* is a legal move that the typed text may mean.

use egui::{
    Event, Frame, Id, Key, Margin, Modifiers, Response, TextEdit, Ui, UiBuilder,
    text::{CCursor, CCursorRange},
};

use super::reading_choice::{Choice, ReadingChoice};
use crate::{
    games::chess::{
        rules::{Input, Language, Move, Piece, State, WrittenMove, piece_letter},
        ui::settings::ChessSettings,
    },
    language::Message,
    profile::Settings,
    ui::{
        audio::{Audio, Sound},
        board,
        context::Messages,
        input::HeldInput,
        style::{icons::Icon, theme::colours},
        widgets,
    },
};

/// The most characters that the field holds.
const MAX_LENGTH: usize = 16;
/// The least width of a field that has room for the longer of its hints, in points.
const WIDTH_FOR_LONG_HINT: f32 = 240.0;

/// What is shown below the field about the text that was entered.
enum Feedback {
    /// The reason why it is no legal move.
    Refusal(Message),
    Question(ReadingChoice),
}

/// The field, with what has been typed into it.
#[derive(Default)]
pub(super) struct MoveField {
    text: String,
    feedback: Option<Feedback>,
    /// The hash of the board that the feedback is about.
    board_hash: u64,
    /// Whether the text is selected only because it was handed back to be mended.
    is_handed_back: bool,
}

impl MoveField {
    /// Returns the highlighted reading, while the player is asked which move was meant.
    pub fn proposed_move(&self) -> Option<Move> {
        match &self.feedback {
            Some(Feedback::Question(choice)) => Some(choice.highlighted()),
            Some(Feedback::Refusal(_)) | None => None,
        }
    }

    /// Empties the field, and drops any refusal or question.
    pub fn put_away(&mut self) {
        *self = Self::default();
    }

    /// Shows the field, and returns the legal move that was entered, which may lack its promotion.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        state: &State,
        settings: &Settings,
        held_input: &HeldInput,
        messages: &mut Messages,
        audio: &mut Audio,
    ) -> Option<Input> {
        if self.board_hash != state.board().hash() {
            self.board_hash = state.board().hash();
            self.feedback = None;
        }
        let language = settings.game::<ChessSettings>().letters();
        let field = self.show_text(ui, language, held_input.is_blocked);
        if field.changed() {
            self.feedback = None;
        }
        let mut entered = None;
        if field.lost_focus() && self.proposed_move().is_none() {
            // The key is taken, or it would also answer whatever the move brings up.
            let is_entered = ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
            if !is_entered || self.text.trim().is_empty() {
                self.put_away();
            } else {
                messages.notice = None;
                entered = self.enter(&field, state, language, audio);
            }
            ui.request_repaint();
        }
        // The child takes no room when it is empty, and keeps the ids of later widgets as they are.
        // Otherwise a click on one would be lost, as the press puts the feedback away.
        let mut below = ui.new_child(UiBuilder::new());
        let answered = self.show_feedback(&mut below, &field, state, language);
        ui.add_space(below.cursor().top() - ui.cursor().top());
        let input = entered.or(answered)?;
        self.put_away();
        Some(input)
    }

    /// Returns the move that the text means, or else leaves a refusal or a question.
    fn enter(
        &mut self,
        field: &Response,
        state: &State,
        language: Language,
        audio: &mut Audio,
    ) -> Option<Input> {
        let readings = match state.ending() {
            Some(ending) => Err(message!("chess-game-over", ending = ending.message())),
            None => state.read_typed(&self.text, language),
        };
        match readings {
            Ok(readings) => {
                let input = common_input(&readings, state);
                self.feedback =
                    input.is_none().then(|| Feedback::Question(ReadingChoice::new(readings)));
                input
            }
            Err(cause) => {
                audio.play(Sound::Bump);
                self.feedback = Some(Feedback::Refusal(board::as_sentence(cause)));
                self.hand_back(field);
                None
            }
        }
    }

    /// Shows the refusal or the question, and returns the move that answers the question.
    fn show_feedback(
        &mut self,
        ui: &mut Ui,
        field: &Response,
        state: &State,
        language: Language,
    ) -> Option<Input> {
        let choice = match self.feedback.as_mut()? {
            Feedback::Refusal(cause) => {
                let cause = widgets::with_curly_quotes(&cause.text());
                widgets::icon_message(ui, Icon::Alert, colours(ui).error, &cause);
                return None;
            }
            Feedback::Question(question) => {
                let frame = Frame::group(ui.style()).stroke((1.0, colours(ui).accent_line));
                frame.show(ui, |ui| question.show(ui, &self.text, state, language)).inner?
            }
        };
        self.feedback = None;
        ui.request_repaint();
        match choice {
            Choice::Play(reading) => return Some(state.input_for(reading)),
            Choice::Mend => self.hand_back(field),
            Choice::Leave => self.put_away(),
        }
        None
    }

    /// Gives the field the focus again. Its text is selected, so that another move replaces it.
    fn hand_back(&mut self, field: &Response) {
        widgets::focus_with_all_selected(field, &self.text);
        self.is_handed_back = true;
    }

    /// Shows the text. It takes the focus at the first letter, so nobody need click it first. It
    /// does not while `is_blocked`, when a dialog or a menu has the input, unless that is its own
    /// question.
    fn show_text(&mut self, ui: &mut Ui, language: Language, is_blocked: bool) -> Response {
        let id = ui.make_persistent_id("typed move");
        // A digit answers the question.
        let is_typed = if self.proposed_move().is_some() {
            types(ui, char::is_alphabetic)
        } else {
            !is_blocked && types(ui, char::is_alphanumeric)
        };
        if is_typed && !ui.text_edit_focused() {
            self.text.clear();
            self.feedback = None;
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        if self.is_handed_back && ui.input(|input| input.key_pressed(Key::Backspace)) {
            move_caret_to_end(ui, id, &self.text);
        }
        let knight = piece_letter(Piece::Knight, language);
        let hint = if ui.available_width() < WIDTH_FOR_LONG_HINT {
            tr!("chess-field-hint-short", knight)
        } else {
            tr!("chess-field-hint", knight)
        };
        let editor = TextEdit::singleline(&mut self.text)
            .id(id)
            .hint_text(hint)
            .char_limit(MAX_LENGTH)
            .desired_width(f32::INFINITY)
            .margin(Margin::symmetric(10, 6));
        let field = ui.add(editor).accessible_name(tr!("chess-field-name"));
        if ui.input(|input| input.pointer.any_pressed() || input.events.iter().any(is_key_press)) {
            self.is_handed_back = false;
        }
        field
    }
}

/// Returns the one input that all of some readings come to, if they differ at most in what a pawn
/// becomes. The input then leaves that open.
fn common_input(readings: &[Move], state: &State) -> Option<Input> {
    let &[first, ref others @ ..] = readings else { return None };
    if others.is_empty() {
        return Some(state.input_for(first));
    }
    let has_same_squares = |other: &Move| (other.from, other.to) == (first.from, first.to);
    let open = Input::Move(WrittenMove::between(first.from, first.to, None));
    others.iter().all(has_same_squares).then_some(open)
}

/// Returns whether a character of some kind is typed in this frame.
fn types(ui: &Ui, is_wanted: fn(char) -> bool) -> bool {
    let types_it =
        |event: &Event| matches!(event, Event::Text(text) if text.starts_with(is_wanted));
    ui.input(|input| input.events.iter().any(types_it))
}

fn is_key_press(event: &Event) -> bool {
    matches!(event, Event::Key { pressed: true, .. })
}

/// Deselects a field's text, so that Backspace removes only its last character.
fn move_caret_to_end(ui: &Ui, id: Id, text: &str) {
    let mut state = TextEdit::load_state(ui, id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::one(CCursor::new(text.chars().count()))));
    state.store(ui, id);
}
