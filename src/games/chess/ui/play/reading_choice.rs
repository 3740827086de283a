//! The question of which move was meant, when a typed one has several legal *readings*.

use egui::{Event, Key, Rect, RichText, Ui, Vec2};

use crate::{
    games::chess::rules::{Language, Move, State, name_of_piece_on},
    ui::{
        retro::take_presses,
        style::theme::{self, colours},
        widgets,
    },
};

/// How the question was answered.
pub(super) enum Choice {
    Play(Move),
    /// The player goes back to the text.
    Mend,
    /// The player has clicked elsewhere.
    Leave,
}

/// The readings of a typed move, to pick one from.
pub(super) struct ReadingChoice {
    /// Two readings or more.
    readings: Vec<Move>,
    /// The index of the highlighted one.
    selected: usize,
}

impl ReadingChoice {
    pub fn new(readings: Vec<Move>) -> Self {
        Self { readings, selected: 0 }
    }

    /// Returns the highlighted reading.
    pub fn highlighted(&self) -> Move {
        self.readings[self.selected]
    }

    /// Shows the question about the text that was `typed`, and returns the answer once there is one.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        typed: &str,
        state: &State,
        language: Language,
    ) -> Option<Choice> {
        let by_keys = self.read_keys(ui);
        let question = tr!("chess-reading-question", typed = typed.trim());
        let heading = ui.label(
            RichText::new(question).font(theme::strong(13.0)).color(colours(ui).accent_line),
        );
        let mut area = heading.rect;
        let mut clicked = None;
        for (index, &reading) in self.readings.iter().enumerate() {
            let notation = state.input_for(reading).to_text(language);
            let text = RichText::new(format!("{}  {notation}", index + 1)).font(theme::code());
            let row =
                widgets::list_row(ui, text, &describe(reading, state), index == self.selected);
            area = area.union(row.rect);
            if row.hovered() && ui.input(|input| input.pointer.delta() != Vec2::ZERO) {
                self.selected = index;
            }
            if row.clicked() {
                clicked = Some(Choice::Play(reading));
            }
        }
        clicked.or(by_keys).or(is_pressed_outside(ui, area).then_some(Choice::Leave))
    }

    /// Moves the highlight by the arrows, and returns the answer that a key gives.
    fn read_keys(&mut self, ui: &Ui) -> Option<Choice> {
        let presses = |key| take_presses(ui, key);
        let count = self.readings.len();
        // Going up by one is the same as going down by one less than all the way round.
        let rows_down = presses(Key::ArrowDown) + presses(Key::ArrowUp) * (count - 1);
        self.selected = (self.selected + rows_down) % count;
        if presses(Key::Enter) + presses(Key::Space) > 0 {
            return Some(Choice::Play(self.highlighted()));
        }
        if presses(Key::Escape) + presses(Key::Backspace) > 0 {
            return Some(Choice::Mend);
        }
        let by_number = |event: &Event| {
            let Event::Text(text) = event else { return None };
            self.readings.get(text.parse::<usize>().ok()?.checked_sub(1)?).copied()
        };
        ui.input(|input| input.events.iter().find_map(by_number)).map(Choice::Play)
    }
}

/// Returns the piece that a legal move moves, with its square, as in "knight from b1".
fn describe(reading: Move, state: &State) -> String {
    let piece = name_of_piece_on(state.board(), reading.from);
    tr!("chess-reading", piece, from = reading.from.to_string())
}

/// Returns whether a button of the pointer has gone down outside an area in this frame.
pub(super) fn is_pressed_outside(ui: &Ui, area: Rect) -> bool {
    let is_outside = |event: &Event| matches!(*event, Event::PointerButton { pos, pressed: true, .. } if !area.contains(pos));
    ui.input(|input| input.events.iter().any(is_outside))
}
