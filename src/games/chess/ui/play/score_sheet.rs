//! The score sheet: the moves of the game as they are written down, in two columns.
//!
//! A half move is one side's move. Each numbered row has White's and then Black's.

use egui::{Align2, Button, Rect, RichText, Ui, vec2};

use crate::{
    engine::Timeline,
    games::chess::{
        rules::{Chess, Color, Input, Language, Position, State},
        ui::pieces::ColouredPiece,
    },
    ui::{
        form_factor::FormFactor,
        style::theme::{self, colours},
    },
};

/// The least height of the sheet, in points.
const LEAST_HEIGHT: f32 = 56.0;
/// The height of a row, unless a finger has to hit it, in points.
const ROW_HEIGHT: f32 = 26.0;
/// The width of one digit of a move's number, in points.
const DIGIT_WIDTH: f32 = 8.0;
/// The space on each side of a move's number, in points.
const NUMBER_MARGIN: f32 = 8.0;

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
            Some(last) if input.is_move() => {
                state.board().piece_on(last.to).zip(Some(!state.turn()))
            }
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
    /// What the sheet last scrolled for.
    scrolled_for: Option<Scrolled>,
    /// How far the sheet is scrolled, in points.
    offset: f32,
}

/// The things that make the sheet scroll to the current move when they change.
#[derive(Clone, Copy, PartialEq)]
struct Scrolled {
    /// The step of the timeline that is on the board.
    cursor: usize,
    /// The height of the sheet, in points.
    height: f32,
}

impl ScoreSheet {
    /// Writes the entries again from the first move that has changed, if any has. The moves
    /// themselves are compared, since another timeline takes this one's place when a stored game is
    /// loaded.
    pub fn refresh(&mut self, timeline: &Timeline<Chess>) {
        let start = &timeline.level().position;
        let inputs = timeline.inputs();
        let mut kept = 0;
        if self.start.as_ref() == Some(start) {
            if self.inputs == inputs {
                return;
            }
            kept = self.inputs.iter().zip(inputs).take_while(|(old, new)| old == new).count();
        }
        self.start = Some(start.clone());
        self.inputs = inputs.to_vec();
        self.entries.truncate(kept);
        let mut state = timeline.state_at(kept);
        self.entries
            .extend(inputs[kept..].iter().map_while(|&input| Entry::play(&mut state, input)));
    }

    /// Returns the piece of the half move with this index, or `None` if no piece moved. The index
    /// counts the timeline's inputs, from 0.
    pub fn piece_moved(&self, index: usize) -> Option<ColouredPiece> {
        self.entries.get(index)?.piece
    }

    /// Shows the sheet, `height` points high, and returns the step that follows a move which was
    /// clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        height: f32,
        timeline: &Timeline<Chess>,
        language: Language,
    ) -> Option<usize> {
        let form = FormFactor::of(ui);
        let height = height.max(LEAST_HEIGHT).floor();
        let row_height = form.control_height(ROW_HEIGHT);
        let mut area = form.scroll_area().id_salt("moves").max_height(height);
        let wanted = Scrolled { cursor: timeline.cursor(), height };
        if self.scrolled_for.replace(wanted) != Some(wanted) {
            let row = rows_holding(wanted.cursor, timeline).saturating_sub(1);
            area = area.vertical_scroll_offset(self.offset_showing(row, row_height, height));
        }
        let area = area.min_scrolled_height(height).auto_shrink(false);
        let row_count = rows_holding(self.entries.len(), timeline);
        let mut clicked = None;
        let sheet = ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let rect = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), height));
            paint_paper(ui, rect, row_count == 0);
            let shown = area.show_rows(ui, row_height, row_count, |ui, rows| {
                for row in rows {
                    let (_, line) = ui.allocate_space(vec2(ui.available_width(), row_height));
                    clicked = clicked.or(self.show_row(ui, line, row, timeline, language));
                }
            });
            shown.state.clamped_offset().y
        });
        self.offset = sheet.inner;
        clicked
    }

    /// Returns the nearest scroll offset that shows a row, with the rows on either side of it if
    /// there is room. The heights are in points.
    fn offset_showing(&self, row: usize, row_height: f32, height: f32) -> f32 {
        let top = row as f32 * row_height;
        let margin = ((height - row_height) / 2.0).min(row_height);
        self.offset.max(top + row_height + margin - height).min(top - margin).max(0.0)
    }

    /// Shows a move's number and its two halves on a line, and returns the step after one that was
    /// clicked. `row` counts from 0 at the top of the sheet.
    fn show_row(
        &self,
        ui: &mut Ui,
        line: Rect,
        row: usize,
        timeline: &Timeline<Chess>,
        language: Language,
    ) -> Option<usize> {
        if row % 2 == 1 {
            ui.painter().rect_filled(line, 0, colours(ui).raised.gamma_multiply(0.4));
        }
        let first_number = usize::from(timeline.level().position.builder.fullmove_number);
        let last_number = first_number + rows_holding(self.entries.len(), timeline);
        // The dot after the number is as wide as a digit.
        let number_width = (last_number.max(10).ilog10() + 2) as f32 * DIGIT_WIDTH;
        let (number, columns) =
            line.split_left_right_at_x(line.min.x + number_width + 2.0 * NUMBER_MARGIN);
        paint_number(ui, number, first_number + row);

        let (white, black) = columns.split_left_right_at_fraction(0.5);
        let mut clicked = None;
        for (cell, rect) in [(2 * row, white), (2 * row + 1, black)] {
            let Some(index) = cell.checked_sub(leading_blanks(timeline)) else { continue };
            let Some(entry) = self.entries.get(index) else { continue };
            let step = index + 1;
            let text = RichText::new(entry.input.to_text(language) + entry.check_mark);
            let button = Button::selectable(step == timeline.cursor(), text.font(theme::code()));
            // The empty text at the right pushes the move to the left.
            if ui.place(rect, button.right_text("").min_size(rect.size())).clicked() {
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

/// Paints the sheet's background, and says so if it `is_blank`.
fn paint_paper(ui: &Ui, rect: Rect, is_blank: bool) {
    let colours = colours(ui);
    ui.painter().rect_filled(rect, theme::RADIUS, colours.canvas.gamma_multiply(0.6));
    if is_blank {
        ui.painter().text(
            rect.center(),
            Align2::CENTER_CENTER,
            tr!("chess-sheet-empty"),
            theme::code(),
            colours.muted,
        );
    }
}

/// Paints a move's number in its cell.
fn paint_number(ui: &Ui, cell: Rect, number: usize) {
    let at = cell.right_center() - vec2(NUMBER_MARGIN, 0.0);
    let text = format!("{number}.");
    ui.painter().text(at, Align2::RIGHT_CENTER, text, theme::code(), colours(ui).muted);
}
