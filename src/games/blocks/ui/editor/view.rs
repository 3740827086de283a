//! The editor's layout, its brushes, its well and its report on a puzzle.
//!
//! The *well* is the pit that pieces fall into, and the *stack* is its filled cells. A *puzzle* is
//! a level with a goal and only a few pieces. A *tile* is one filled cell, and *stone* is a tile in
//! no piece's colour.

use std::{iter, sync::Arc};

use egui::{Align2, Color32, Rect, Ui, vec2};
use strum::VariantArray;

use super::properties;
use crate::{
    engine::{History, Place, wording::pluralise},
    games::blocks::{
        rules::{
            Afterwards, Blocks, Kind, Level, Position, Solvability, Stack, Tile, VISIBLE_ROWS,
        },
        ui::paint,
    },
    grid::Cell,
    ui::{
        arcade,
        background::Background,
        board::{self, BoardGrid, BoardInput, PaintStroke},
        context::AppContext,
        document::session::Session,
        input::{HeldInput, commands::Command},
        side_panel::{findings, side_panel},
        style::{
            icons::Icon,
            theme::{self, colours},
        },
        widgets,
    },
};

/// The room at both sides of the well together, in cells.
const SIDE_MARGIN: f32 = 1.0;

/// What a stroke puts in each cell. `None` clears it.
type Brush = Option<Tile>;

/// The editor of one tab.
pub(crate) struct Editor {
    /// The pointer and the keyboard's cursor on the well.
    board: BoardInput,
    /// The drag that is painting, if one is.
    stroke: PaintStroke<Brush>,
    brush: Brush,
    /// The search for a solution. Its answer is `None` for a level that is no puzzle.
    search: Background<Level, Option<Solvability>>,
}

impl Default for Editor {
    fn default() -> Self {
        Self {
            board: BoardInput::default(),
            stroke: PaintStroke::default(),
            brush: Some(Tile::Stone),
            search: Background::default(),
        }
    }
}

impl Editor {
    /// Returns whether a command means something while editing.
    pub fn handles(command: Command) -> bool {
        matches!(
            command,
            Command::Cursor(_) | Command::Apply | Command::ApplySecondary | Command::Cancel
        )
    }

    /// Runs a command that the editor [handles](Self::handles).
    pub fn run(&mut self, command: Command) {
        if command == Command::Cancel {
            self.board.cursor = None;
        } else {
            self.board.queue_command(command);
        }
    }

    /// Ends the stroke under way, as one undo step.
    pub fn finish_gesture(&mut self, history: &mut History<Level>) {
        self.stroke.finish(history);
    }

    /// Shows the brushes, the side panel and the well.
    pub fn show(&mut self, ui: &mut Ui, session: &mut Session<Blocks>, app: &mut AppContext) {
        widgets::tool_palette(ui, &mut self.brush, brushes(), brush_name, paint_brush);
        // The panel has no extra pages.
        side_panel(ui, session, app, &[], |ui, _, session, app| {
            properties::show(ui, &mut session.history, &mut app.workspace);
            ui.separator();
            self.show_problems(ui, session, app);
            arcade::watch_bot_button(ui, &mut app.commands);
        });
        widgets::canvas(ui, |ui| {
            let grid = paint::fit_well(ui.max_rect(), SIDE_MARGIN);
            self.edit_stack(ui, grid, &mut session.history, &app.input);
            self.paint_well(ui, grid, session.history.level());
        });
    }

    /// Says whether a puzzle can be solved, and shows the level's problems, verdict and pins.
    fn show_problems(&mut self, ui: &mut Ui, session: &mut Session<Blocks>, app: &mut AppContext) {
        // The name and the notes are left out, so that typing them does not restart the search.
        let level = Level {
            name: Arc::default(),
            notes: Arc::default(),
            ..session.history.level().clone()
        };
        self.search.request(ui, &level, |level, _| Some(Solvability::of(level)));
        // The outer `None` is a search still under way, and the inner a level that is no puzzle or
        // has errors.
        let answer = self.search.answer(&level).copied();
        let solvability = answer.flatten();

        let mut problems = level.quick_check();
        problems.extend(solvability.and_then(Solvability::problem));
        if let Some(solvability) = solvability {
            show_solvability(ui, solvability);
        } else if answer.is_none() && level.afterwards == Afterwards::Stop {
            widgets::icon_message(ui, Icon::Clock, colours(ui).muted, "Looking for a solution…");
        }
        if let Some(Place::Cell(cell)) = findings(ui, session, app, problems) {
            self.board.cursor = Some(cell.into());
        }
    }

    /// Applies this frame's presses and drags to the stack. The secondary button clears.
    fn edit_stack(
        &mut self,
        ui: &Ui,
        grid: BoardGrid,
        history: &mut History<Level>,
        input: &HeldInput,
    ) {
        let name = |cell| cell_name(&history.level().stack, cell);
        let put = |level: &mut Level, cell: Cell, brush| {
            // A drag may go on above the well, into the rows that are out of sight.
            if cell.y >= 0 {
                level.stack.set(Position::from_cell(cell), brush);
            }
        };
        for touch in self.board.read_touches(ui, grid, grid.rect, input, name) {
            self.stroke.handle(touch, [self.brush, None], "Paint the stack", history, put);
        }
    }

    /// Paints the well with its stack, row numbers, problems and cursors.
    fn paint_well(&self, ui: &Ui, grid: BoardGrid, level: &Level) {
        // The last argument, 0, keeps the well's walls from reddening however high the stack is.
        paint::well(ui.painter(), grid, &level.stack, 0.0);
        paint_row_numbers(ui, grid);
        board::outline_problems(ui, grid, &level.quick_check());
        if let Some(cell) = self.board.pointed_cell(ui, grid, grid.rect) {
            grid.draw_outline(ui.painter(), cell, colours(ui).text);
        }
        self.board.draw_cursor(ui, grid);
    }
}

/// Returns the brushes in the palette's order: stone, the colour of each piece, and the eraser.
fn brushes() -> impl Iterator<Item = Brush> {
    let piece_tiles = Kind::VARIANTS.iter().map(|&kind| Tile::Piece(kind));
    iter::once(Tile::Stone).chain(piece_tiles).map(Some).chain([None])
}

/// Returns the name of a brush's button.
fn brush_name(brush: Brush) -> String {
    match brush {
        None => "Clear cells".into(),
        Some(Tile::Stone) => "Paint stone".into(),
        Some(Tile::Piece(kind)) => format!("Paint in the colour of {kind}"),
    }
}

/// Paints the picture on a brush's button.
fn paint_brush(ui: &Ui, button: Rect, brush: Brush) {
    match brush {
        Some(tile) => paint::tile(ui.painter(), button.shrink(5.0), paint::tile_colour(tile)),
        None => Icon::Eraser.paint(ui.painter(), button.center(), 20.0, colours(ui).text),
    }
}

/// Describes a cell to a screen reader.
fn cell_name(stack: &Stack, cell: Cell) -> String {
    let position = Position::from_cell(cell);
    let filled = if stack.get(position).is_some() { " filled" } else { "" };
    format!("Column {} row {}{filled}", position.x + 1, position.y + 1)
}

/// Shows what the search found, unless the list of problems says so already.
fn show_solvability(ui: &mut Ui, solvability: Solvability) {
    match solvability {
        Solvability::Solved { pieces } => {
            let text = format!("It can be solved with {}", pluralise(pieces, "piece"));
            widgets::icon_message(ui, Icon::Flag, colours(ui).success, &text);
        }
        Solvability::Unknown => {
            let text = "No solution was found, but there may be one";
            widgets::icon_message(ui, Icon::Search, colours(ui).muted, text);
        }
        Solvability::TooQuick | Solvability::Impossible => {}
    }
}

/// Paints a line above each row, and numbers the rows from the bottom.
fn paint_row_numbers(ui: &Ui, grid: BoardGrid) {
    let painter = ui.painter();
    let muted = colours(ui).muted;
    for y in 0..VISIBLE_ROWS {
        let first_square = grid.cell_rect(Cell::new(0, y));
        let label = first_square.left_center() - vec2(grid.cell_size * 0.5, 0.0);
        painter.hline(grid.rect.x_range(), first_square.min.y, (1.0, Color32::from_white_alpha(8)));
        painter.text(label, Align2::RIGHT_CENTER, VISIBLE_ROWS - y, theme::small(), muted);
    }
}
