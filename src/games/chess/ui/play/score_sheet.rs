//! The score sheet: the moves of the game as they are written down, in two columns.
//!
//! A half move is one side's move. Each numbered row has White's and then Black's.

use egui::{Align2, Button, Rect, RichText, ScrollArea, Ui, vec2};

use crate::{
    engine::Timeline,
    games::chess::{
        rules::{Chess, Color, Input, Language, Position, State},
        ui::pieces::ColouredPiece,
    },
    ui::style::theme::{self, ROW, colours},
};

/// The height of the sheet, in points.
const HEIGHT: f32 = 170.0;
/// The distance from the left of the sheet to the end of each move's number, in points.
const NUMBER_RIGHT: f32 = 30.0;
/// The distance from the left of the sheet to White's column, in points.
const MOVES_LEFT: f32 = 38.0;

/// One half move, or a result that the players declared.
struct Entry {
    /// The input, in standard notation.
    input: Input,
    /// The mark for check or mate, or nothing.
    check_mark: &'static str,
    /// The piece that the move left on its destination, or `None` for a declared result.
    piece: Option<ColouredPiece>,
}

impl Entry {
    /// Plays an input and returns its entry, unless it is refused.
    fn play(state: &mut State, input: Input) -> Option<Self> {
        let input = state.standardise(input).ok()?;
        state.step(input).ok()?;
        let piece = match state.last_move() {
            Some(last) if input.is_move() => state.position().piece(last.to),
            _ => None,
        };
        let check_mark = if piece.is_some() { state.check_mark() } else { "" };
        Some(Self { input, check_mark, piece })
    }
}

/// The entries of a timeline, which are kept from frame to frame since they take a replay to find.
#[derive(Default)]
pub(super) struct ScoreSheet {
    /// The position that the entries start from, or `None` before the first refresh.
    start: Option<Position>,
    /// The inputs that the entries are of.
    inputs: Vec<Input>,
    entries: Vec<Entry>,
    /// The step of the timeline that the sheet last scrolled to.
    scrolled_to: usize,
}

impl ScoreSheet {
    /// Writes the entries again, if the game has changed. The moves themselves are compared, since
    /// another timeline takes this one's place when a stored game is loaded.
    pub fn refresh(&mut self, timeline: &Timeline<Chess>) {
        let start = &timeline.level().position;
        if self.start.as_ref() == Some(start) && self.inputs == timeline.inputs() {
            return;
        }
        self.start = Some(start.clone());
        self.inputs = timeline.inputs().to_vec();
        let mut state = timeline.state_at(0);
        self.entries =
            timeline.inputs().iter().map_while(|&input| Entry::play(&mut state, input)).collect();
    }

    /// Returns the piece of the half move with this index, or `None` if no piece moved. The index
    /// counts the timeline's inputs, from 0.
    pub fn piece_moved(&self, index: usize) -> Option<ColouredPiece> {
        self.entries.get(index)?.piece
    }

    /// Shows the sheet, and returns the step that follows a move which was clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        timeline: &Timeline<Chess>,
        language: Language,
    ) -> Option<usize> {
        let mut area = ScrollArea::vertical()
            .id_salt("moves")
            .max_height(HEIGHT)
            .min_scrolled_height(HEIGHT)
            .auto_shrink(false);
        let cursor = timeline.cursor();
        if self.scrolled_to != cursor {
            self.scrolled_to = cursor;
            let bottom = rows_holding(cursor, timeline) as f32 * ROW;
            area = area.vertical_scroll_offset((bottom - HEIGHT + ROW).max(0.0));
        }
        let mut clicked = None;
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            area.show_rows(ui, ROW, rows_holding(self.entries.len(), timeline), |ui, rows| {
                for row in rows {
                    clicked = clicked.or(self.show_row(ui, row, timeline, language));
                }
            });
        });
        clicked
    }

    /// Shows a move's number and its two halves, and returns the step after one that was clicked.
    /// `row` counts from 0 at the top of the sheet.
    fn show_row(
        &self,
        ui: &mut Ui,
        row: usize,
        timeline: &Timeline<Chess>,
        language: Language,
    ) -> Option<usize> {
        let (_, line) = ui.allocate_space(vec2(ui.available_width(), ROW));
        let first_number = usize::from(timeline.level().position.builder.fullmove_number);
        paint_number(ui, line, first_number + row);

        let columns = line.with_min_x(line.min.x + MOVES_LEFT);
        let (white, black) = columns.split_left_right_at_fraction(0.5);
        let mut clicked = None;
        for (cell, rect) in [(2 * row, white), (2 * row + 1, black)] {
            let Some(index) = cell.checked_sub(leading_blanks(timeline)) else { continue };
            let Some(entry) = self.entries.get(index) else { continue };
            let step = index + 1;
            let text = RichText::new(entry.input.to_text(language) + entry.check_mark);
            let button = Button::selectable(step == timeline.cursor(), text.font(theme::code()));
            // The empty text at the right pushes the move to the left.
            if ui.place(rect.shrink(1.0), button.right_text("")).clicked() {
                clicked = Some(step);
            }
        }
        clicked
    }
}

/// Returns the number of empty cells before the first move. White's is empty if Black begins.
fn leading_blanks(timeline: &Timeline<Chess>) -> usize {
    match timeline.level().position.builder.side_to_move {
        Color::White => 0,
        Color::Black => 1,
    }
}

/// Returns the number of rows that a game's first entries take up.
fn rows_holding(entries: usize, timeline: &Timeline<Chess>) -> usize {
    (entries + leading_blanks(timeline)).div_ceil(2)
}

/// Paints a move's number at the start of its line.
fn paint_number(ui: &Ui, line: Rect, number: usize) {
    let at = line.left_center() + vec2(NUMBER_RIGHT, 0.0);
    let text = format!("{number}.");
    ui.painter().text(at, Align2::RIGHT_CENTER, text, theme::code(), colours(ui).muted);
}
