//! The editor's layout, and what its tools do to the board.
//!
//! A *touch* is a press, a drag or a release on the board. A *brush* is what painting puts on a
//! square: a piece, or nothing.

use egui::{Ui, Vec2};

use super::{
    mate::MateVerdict,
    palette::{Brush, Tool, show_palette},
    palette_drag::PaletteDrag,
    properties::{FenField, show_properties},
};
use crate::{
    engine::History,
    games::chess::{
        rules::{Chess, Level, Position},
        ui::{
            listing::show_listing,
            pieces::{ColouredPiece, describe_placing, paint_piece},
            settings::ChessSettings,
            view::{BoardView, Carried, square_at},
        },
    },
    ui::{
        board::{self, BoardGrid, Touch},
        context::AppContext,
        document::session::Session,
        input::HeldInput,
        side_panel::side_panel,
        widgets,
    },
};

/// The size of the piece that shows what a click would place, in squares.
const PREVIEW_SIZE: f32 = 0.55;

/// The state of the editor.
#[derive(Default)]
pub(in crate::games::chess::ui) struct Editor {
    tool: Tool,
    /// The brush of the stroke under way. A stroke is one press and drag that places or removes
    /// pieces.
    stroke: Option<Brush>,
    /// The piece that is being dragged from the palette, if any.
    drag: PaletteDrag,
    /// The field that shows the position as a line of text, and takes another.
    fen_field: FenField,
    mate: MateVerdict,
}

impl Editor {
    /// Returns how to use the selected tool, for the status bar.
    pub fn hint(&self) -> &'static str {
        match self.tool {
            _ if self.drag.is_under_way() => tr!("chess-hint-drop"),
            Tool::Move => tr!("chess-hint-drag"),
            Tool::Paint(Brush::Erase) => tr!("chess-hint-remove"),
            Tool::Paint(Brush::Place(_)) => tr!("chess-hint-place"),
        }
    }

    /// Stops the editor's background work, until it is next shown.
    pub fn pause(&mut self) {
        self.mate.pause();
    }

    /// Puts back a piece that is being dragged from the palette, and returns whether there was one.
    pub fn cancel_drag(&mut self) -> bool {
        self.drag.cancel()
    }

    /// Commits the stroke under way, if there is one, as one undo step.
    pub fn end_stroke(&mut self, history: &mut History<Level>) {
        let name = match self.stroke.take() {
            Some(Brush::Erase) => message!("chess-tool-remove"),
            Some(Brush::Place(piece)) => describe_placing(piece),
            None => return,
        };
        history.commit(name);
    }

    /// Shows the palette, the side panel and the board.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        view: &mut BoardView,
        session: &mut Session<Chess>,
        app: &mut AppContext,
    ) {
        let tool_before = self.tool;
        let tiles = show_palette(ui, &mut self.tool);
        if self.tool != tool_before {
            view.lifted = None;
        }
        // The panel has no pages of this game's own.
        side_panel(ui, session, app, &[], |ui, _, session, app| {
            show_properties(ui, &mut session.history, &mut app.workspace);
            self.fen_field.show(ui, &mut session.history, &mut app.messages);
            ui.separator();
            if let Some(cell) = board::show_problems(ui, session, app) {
                view.input.cursor = Some(cell);
            }
            let language = app.settings.game::<ChessSettings>().letters();
            self.mate.show(ui, &session.history.level().position, language);
            ui.separator();
            show_listing(ui, &session.history.level().position, app.settings.game_mut());
        });
        let grid = view.lay_out(ui, ui.available_rect_before_wrap());
        if let Some((piece, square)) = self.drag.listen(ui, &tiles, grid, &app.input) {
            view.lifted = None;
            let name = describe_placing(piece);
            session.history.edit(name, |level| level.position.put(square, Some(piece)));
        }
        widgets::canvas(ui, |ui| self.show_board(ui, grid, view, &mut session.history, &app.input));
    }

    /// Applies this frame's touches to the level, and paints it. `held` is the keys and buttons
    /// that are down.
    fn show_board(
        &mut self,
        ui: &Ui,
        grid: BoardGrid,
        view: &mut BoardView,
        history: &mut History<Level>,
        held: &HeldInput,
    ) {
        for touch in view.listen(ui, grid, &history.level().position, held) {
            self.apply_touch(touch, view, history);
        }
        let position = &history.level().position;
        // In the editor there is no last move to mark, and no piece slides.
        view.paint_squares(ui.painter(), grid, &[]);
        board::outline_problems(ui, grid, &position.problems());
        view.paint_pieces(ui, grid, position, |_| Vec2::ZERO);
        self.paint_preview(ui, grid, view, position);
        self.drag.paint(ui, grid);
    }

    /// Paints a small copy of the selected piece on the empty square that is pointed at.
    fn paint_preview(&self, ui: &Ui, grid: BoardGrid, view: &BoardView, position: &Position) {
        if let Tool::Paint(Brush::Place(piece)) = self.tool
            && !self.drag.is_under_way()
            && let Some(cell) = view.input.pointed_cell(ui, grid, grid.rect)
            && let Some(square) = square_at(cell)
            && position.piece(square).is_none()
        {
            paint_piece(
                ui.painter(),
                piece,
                grid.cell_rect(cell).center(),
                grid.cell_size * PREVIEW_SIZE,
            );
        }
    }

    /// Applies one touch: it begins, continues or ends a stroke, or else lifts or moves a piece.
    fn apply_touch(&mut self, touch: Touch, view: &mut BoardView, history: &mut History<Level>) {
        let position = &history.level().position;
        if let Touch::Press { at, secondary } = touch {
            let standing = square_at(at).and_then(|square| position.piece(square));
            self.stroke = if secondary { Some(Brush::Erase) } else { self.brush_on(standing) };
        }
        let Some(brush) = self.stroke else {
            // A second click always moves the lifted piece, even on to another.
            if let Some(carried) = view.carry(touch, position, |_, _| false) {
                move_piece(carried, history);
            }
            return;
        };
        match touch {
            Touch::Press { at: cell, .. } | Touch::Drag(cell) => {
                if let Some(square) = square_at(cell) {
                    history.draft_mut().position.put(square, brush.piece());
                }
            }
            Touch::Release(_) => self.end_stroke(history),
        }
    }

    /// Returns the brush for a stroke that begins on a square that holds `standing`, or `None` if
    /// the tool does not paint.
    fn brush_on(&self, standing: Option<ColouredPiece>) -> Option<Brush> {
        match self.tool {
            Tool::Move => None,
            // Placing a piece on one just like it removes it, which saves choosing the eraser.
            Tool::Paint(brush) if brush.piece() == standing => Some(Brush::Erase),
            Tool::Paint(brush) => Some(brush),
        }
    }
}

/// Moves a piece, or removes one that was dropped off the board, as one undo step.
fn move_piece(Carried { from, to, .. }: Carried, history: &mut History<Level>) {
    let name = if to.is_some() { phrase!("chess-edit-move") } else { phrase!("chess-edit-remove") };
    history.edit(name, |level| {
        let piece = level.position.piece(from);
        level.position.put(from, None);
        if let Some(to) = to {
            level.position.put(to, piece);
        }
    });
}
