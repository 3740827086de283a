//! The choice of the piece that a pawn becomes: four pieces in a column, from the pawn's square
//! towards the middle of the board.

use egui::{
    Align2, Color32, CursorIcon, Event, Key, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2,
};

use super::{moves::lacking_promotion, question::Answer, reading_choice::is_pressed_outside};
use crate::{
    games::chess::{
        rules::{
            Input, Language, PROMOTIONS, Piece, State, WrittenMove, cell_of, piece_letter,
            piece_name,
        },
        ui::pieces::{paint_piece, tile_colour},
    },
    ui::{
        board::BoardGrid,
        form_factor::FormFactor,
        retro::take_presses,
        style::theme::{self, INK, colours},
    },
};

/// The shade that lies over the board meanwhile.
const SHADE: Color32 = Color32::from_black_alpha(150);
/// The size of a piece that is not highlighted, as a share of the highlighted one's.
const RESTING_SIZE: f32 = 0.78;

/// A pawn's move that waits for its piece.
pub(super) struct PromotionPicker {
    /// The move, which lacks only its promotion.
    written: WrittenMove,
    /// The index in [`PROMOTIONS`] of the highlighted piece.
    selected: usize,
}

impl PromotionPicker {
    pub fn new(written: WrittenMove) -> Self {
        Self { written, selected: 0 }
    }

    /// Shows the pieces over the board, and returns the answer once there is one. `language` is
    /// that of the letters that pick them.
    pub fn show(
        &mut self,
        ui: &Ui,
        grid: BoardGrid,
        state: &State,
        language: Language,
    ) -> Option<Answer> {
        // Another window's version of a match may have replaced the position.
        if lacking_promotion(Input::Move(self.written), state).is_none() {
            return Some(Answer::Cancel);
        }
        let tiles = self.lay_out(ui, grid);
        let mut chosen = self.read_keys(ui, tiles[1].min.y > tiles[0].min.y, language);
        ui.painter().rect_filled(grid.rect, 0, SHADE);
        for (index, (piece, tile)) in PROMOTIONS.into_iter().zip(tiles).enumerate() {
            if self.listen_to_tile(ui, index, tile) {
                chosen = Some(piece);
            }
            self.paint_tile(ui, index, tile, state, language);
        }
        if chosen.is_some() {
            return Some(Answer::Play(Input::Move(WrittenMove {
                promotion: chosen,
                ..self.written
            })));
        }
        let is_cancelled =
            take_presses(ui, Key::Escape) > 0 || is_pressed_outside(ui, tiles[0].union(tiles[3]));
        is_cancelled.then_some(Answer::Cancel)
    }

    /// Returns the place of each piece. They are as large as squares, or as a finger needs.
    fn lay_out(&self, ui: &Ui, grid: BoardGrid) -> [Rect; PROMOTIONS.len()] {
        let side = FormFactor::of(ui).control_height(grid.cell_size);
        let square = grid.cell_rect(cell_of(self.written.to)).center();
        let first = grid.rect.shrink(side / 2.0).clamp(square);
        let pitch = if square.y < grid.rect.center().y { side } else { -side };
        std::array::from_fn(|index| {
            Rect::from_center_size(first + vec2(0.0, pitch * index as f32), Vec2::splat(side))
        })
    }

    /// Moves the highlight by the arrows, and returns the piece that a key picks. `runs_down` is
    /// whether the queen is at the top of the column.
    fn read_keys(&mut self, ui: &Ui, runs_down: bool, language: Language) -> Option<Piece> {
        let presses = |key| take_presses(ui, key) as isize;
        let down = presses(Key::ArrowDown) - presses(Key::ArrowUp);
        let onward = presses(Key::ArrowRight) - presses(Key::ArrowLeft)
            + if runs_down { down } else { -down };
        self.selected =
            (self.selected as isize + onward).rem_euclid(PROMOTIONS.len() as isize) as usize;
        if presses(Key::Enter) + presses(Key::Space) > 0 {
            return Some(PROMOTIONS[self.selected]);
        }
        PROMOTIONS.into_iter().find(|&piece| {
            let letter = piece_letter(piece, language).to_string();
            let types_it =
                |event: &Event| matches!(event, Event::Text(text) if text.eq_ignore_ascii_case(&letter));
            ui.input(|input| input.events.iter().any(types_it))
        })
    }

    /// Makes a tile a button that takes the highlight from a moving pointer, and returns whether it
    /// was clicked.
    fn listen_to_tile(&mut self, ui: &Ui, index: usize, tile: Rect) -> bool {
        let response = ui.interact(tile, ui.make_persistent_id(("promotion", index)), Sense::CLICK);
        if response.hovered() && ui.input(|input| input.pointer.delta() != Vec2::ZERO) {
            self.selected = index;
        }
        let name = piece_name(PROMOTIONS[index]).text();
        response
            .widget_info(|| WidgetInfo::selected(Role::Button, true, index == self.selected, name));
        response.on_hover_cursor(CursorIcon::PointingHand).clicked()
    }

    /// Paints a piece on a disc, or on a whole square if it is highlighted, with its key.
    fn paint_tile(&self, ui: &Ui, index: usize, tile: Rect, state: &State, language: Language) {
        let painter = ui.painter();
        let piece = PROMOTIONS[index];
        let mut size = tile.width();
        if index == self.selected {
            painter.rect_filled(tile, theme::RADIUS, colours(ui).accent);
        } else {
            painter.circle_filled(tile.center(), size / 2.0 - 1.0, tile_colour());
            size *= RESTING_SIZE;
        }
        paint_piece(painter, (piece, state.turn()), tile.center(), size);
        if !FormFactor::of(ui).is_handheld() {
            let badge = tile.left_top() + Vec2::splat(10.0);
            painter.circle_filled(badge, 8.5, INK);
            let letter = piece_letter(piece, language);
            painter.text(badge, Align2::CENTER_CENTER, letter, theme::strong(11.0), theme::PAPER);
        }
    }
}
