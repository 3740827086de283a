//! The editor's layout, its tools, its well and its report on a puzzle.
//!
//! The *well* is the pit that pieces fall into, and the *stack* is its filled cells. A *puzzle* is
//! a level with a goal and only a few pieces. A *tile* is one filled cell, and *stone* is a tile in
//! no piece's colour.

use std::{iter, sync::Arc};

use egui::{Align2, Color32, Context, Rect, StrokeKind, Ui, vec2};
use strum::VariantArray;

use super::{
    fragment::{Fragment, WELL},
    properties,
    selection::SelectTool,
    whole_stack,
};
use crate::{
    engine::{History, Place},
    games::blocks::{
        rules::{
            Afterwards, Blocks, Kind, Level, Position, Solvability, Stack, Tile, VISIBLE_ROWS,
        },
        ui::paint,
    },
    grid::{Area, Cell, Direction},
    language::Message,
    ui::{
        background::Background,
        board::{self, BoardGrid, BoardInput, PaintStroke},
        context::{AppContext, Messages, Notice},
        document::session::Session,
        input::{HeldInput, commands::Command, tool::Tool},
        side_panel::{findings, side_panel},
        style::{
            icons::Icon,
            theme::{self, colours},
        },
        tools::show_selection_buttons,
        widgets,
    },
};

/// The room at both sides of the well together, in cells.
const SIDE_MARGIN: f32 = 1.0;
/// The height of the bar of buttons for the selection, in points.
const BUTTONS_BAR_HEIGHT: f32 = 40.0;
/// The opacity of the tint on selected cells.
const TINT_OPACITY: f32 = 0.16;

/// What a stroke puts in each cell. `None` clears it.
type Brush = Option<Tile>;

/// What the pointer does to the well.
#[derive(Clone, Copy, PartialEq)]
enum WellTool {
    Paint(Brush),
    Select,
}

/// The editor of one tab.
pub(crate) struct Editor {
    /// The pointer and the keyboard's cursor on the well.
    board: BoardInput,
    /// The drag that is painting, if one is.
    stroke: PaintStroke<Brush>,
    /// The brush that paints, or that painted last.
    brush: Brush,
    /// Whether the pointer selects, and does not paint.
    is_selecting: bool,
    select_tool: SelectTool,
    /// The first corner of the rectangle that the keys are picking, if they are.
    keyed_corner: Option<Cell>,
    /// The cell that was pointed at in the last frame, where a paste lands.
    pointed: Option<Cell>,
    /// The search for a solution. Its answer is `None` for a level that is no puzzle.
    search: Background<Level, Option<Solvability>>,
}

impl Default for Editor {
    fn default() -> Self {
        Self {
            board: BoardInput::default(),
            stroke: PaintStroke::default(),
            brush: Some(Tile::Stone),
            is_selecting: false,
            select_tool: SelectTool::default(),
            keyed_corner: None,
            pointed: None,
            search: Background::default(),
        }
    }
}

impl Editor {
    /// Returns whether a command means something while editing.
    pub fn handles(command: Command) -> bool {
        matches!(
            command,
            Command::Cursor(_)
                | Command::CursorDraw(_)
                | Command::Apply
                | Command::ApplySecondary
                | Command::Cancel
                | Command::Tool(Tool::Pencil | Tool::Select)
                | Command::Cut
                | Command::Copy
                | Command::Paste
                | Command::DuplicateSelection
                | Command::Delete
                | Command::SelectAll
                | Command::Reorient(_)
                | Command::ReorientLevel(_)
        )
    }

    /// Returns whether a command is one that the editor [handles](Self::handles), and can run now.
    pub fn can_run(&self, command: Command) -> bool {
        match command {
            Command::Cut | Command::Copy | Command::DuplicateSelection | Command::Delete => {
                self.select_tool.area().is_some()
            }
            Command::CursorDraw(_) => self.is_selecting,
            _ => Self::handles(command),
        }
    }

    /// Runs a command that the editor [handles](Self::handles).
    pub fn run(
        &mut self,
        command: Command,
        ctx: &Context,
        history: &mut History<Level>,
        messages: &mut Messages,
    ) {
        let keyed_corner = self.keyed_corner.take();
        let stack = &history.level().stack;
        let tool = &mut self.select_tool;
        tool.clear_if_outdated(stack);
        let has_selection = tool.area().is_some();
        if let (Command::Cut | Command::Copy, Some(fragment)) = (command, tool.fragment()) {
            ctx.copy_text(fragment.to_text());
        }
        match command {
            Command::Tool(chosen) => self.is_selecting = chosen == Tool::Select,
            Command::SelectAll => {
                self.is_selecting = true;
                tool.select(stack, whole_stack::used_rows(stack).unwrap_or(WELL.area()));
            }
            Command::Copy => {}
            Command::Cut => tool.remove(phrase!("blocks-undo-cut"), history),
            Command::Delete => tool.remove(phrase!("blocks-undo-delete"), history),
            Command::DuplicateSelection => messages.notice = tool.duplicate(history),
            Command::Reorient(orientation) if has_selection => {
                messages.notice = tool.transform(orientation, history);
            }
            Command::Reorient(orientation) | Command::ReorientLevel(orientation) => {
                messages.notice = Some(whole_stack::reorient(orientation, history));
            }
            Command::Cursor(direction) if has_selection => {
                messages.notice =
                    tool.move_by(direction.offset(), phrase!("blocks-undo-nudge"), history);
            }
            Command::CursorDraw(direction) => self.select_by_keys(keyed_corner, direction, stack),
            Command::Cancel => {
                if !tool.cancel(history) {
                    self.board.cursor = None;
                }
            }
            _ => _ = self.board.queue_command(command),
        }
    }

    /// Moves the cursor, and selects the rectangle from there to `first_corner`, or else to where
    /// the cursor was.
    fn select_by_keys(&mut self, first_corner: Option<Cell>, direction: Direction, stack: &Stack) {
        let from = self.board.cursor.unwrap_or(Cell::new(0, WELL.height - 1));
        let to = WELL.area().clamp(from.step(direction));
        let first_corner = first_corner.unwrap_or(from);
        self.board.cursor = Some(to);
        self.keyed_corner = Some(first_corner);
        self.select_tool.select(stack, Area::spanning(first_corner, to));
    }

    /// Pastes the clipboard's text as a selection, or warns that it is not rows of a stack. It
    /// lands at the pointer, or else on top of the stack.
    pub fn paste(&mut self, text: &str, history: &mut History<Level>, messages: &mut Messages) {
        let (fragment, left_out) = match Fragment::from_text(text) {
            Ok(read) => read,
            Err(error) => {
                return messages.warn(message!("blocks-not-a-stack", error = Message::of(error)));
            }
        };
        let rows_taken = history.level().stack.height() + fragment.size().height;
        let corner = self.pointed.unwrap_or(Cell::new(0, WELL.height - rows_taken));
        let mut notices = Vec::from_iter(left_out.map(Notice::warning));
        notices.extend(self.select_tool.paste(
            fragment,
            corner,
            phrase!("blocks-undo-paste"),
            history,
        ));
        messages.notice = Notice::joined(&notices);
        self.is_selecting = true;
        self.board.cursor = None;
    }

    /// Ends the stroke or the drag under way, as one undo step.
    pub fn finish_gesture(&mut self, history: &mut History<Level>) {
        self.stroke.finish(history);
        // The drag has given its warning already.
        self.select_tool.finish_drag(history);
    }

    /// Returns how to use the tool in hand, for the status bar.
    pub fn hints(&self) -> &'static str {
        if self.is_selecting { tr!("blocks-hints-select") } else { tr!("blocks-hints-paint") }
    }

    /// Shows the column of tools.
    fn show_tools(&mut self, ui: &mut Ui) {
        let mut tool =
            if self.is_selecting { WellTool::Select } else { WellTool::Paint(self.brush) };
        let tools = brushes().map(WellTool::Paint).chain([WellTool::Select]);
        widgets::tool_palette(ui, &mut tool, tools, tool_name, paint_tool);
        self.is_selecting = tool == WellTool::Select;
        if let WellTool::Paint(brush) = tool {
            self.brush = brush;
            self.select_tool.clear();
        }
    }

    /// Shows the tools, the side panel and the well.
    pub fn show(&mut self, ui: &mut Ui, session: &mut Session<Blocks>, app: &mut AppContext) {
        self.select_tool.clear_if_outdated(&session.history.level().stack);
        self.show_tools(ui);
        // The panel has no pages of this game's own.
        side_panel(ui, session, app, &[], |ui, _, session, app| {
            properties::show(ui, &mut session.history, &mut app.workspace);
            ui.separator();
            self.show_problems(ui, session, app);
        });
        if self.is_selecting {
            widgets::canvas_bar(ui, "options", BUTTONS_BAR_HEIGHT, |ui| {
                show_selection_buttons(ui, &mut app.commands, self.select_tool.area().is_some());
            });
        }
        widgets::canvas(ui, |ui| {
            let grid = paint::fit_well(ui.max_rect(), SIDE_MARGIN);
            self.edit_stack(ui, grid, &mut session.history, &app.input, &mut app.messages);
            self.pointed = self.board.pointed_cell(ui, grid, grid.rect);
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
            widgets::icon_message(ui, Icon::Clock, colours(ui).muted, tr!("blocks-searching"));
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
        messages: &mut Messages,
    ) {
        let name = |cell| cell_name(&history.level().stack, cell);
        let put = |level: &mut Level, cell: Cell, brush| {
            // A drag may go on above the well, into the rows that are out of sight.
            if cell.y >= 0 {
                level.stack.set(Position::from_cell(cell), brush);
            }
        };
        for touch in self.board.read_touches(ui, grid, grid.rect, input, name) {
            if self.is_selecting {
                self.keyed_corner = None;
                messages.notice = self.select_tool.handle(touch, history);
                ui.request_repaint();
            } else {
                self.stroke.handle(
                    touch,
                    [self.brush, None],
                    phrase!("blocks-undo-paint"),
                    history,
                    put,
                );
            }
        }
    }

    /// Paints the well with its stack, row numbers, problems, selection and cursors.
    fn paint_well(&self, ui: &Ui, grid: BoardGrid, level: &Level) {
        // The last argument, 0, keeps the well's walls from reddening however high the stack is.
        paint::well(ui.painter(), grid, &level.stack, 0.0);
        paint_row_numbers(ui, grid);
        board::outline_problems(ui, grid, &level.quick_check());
        if let Some(area) = self.select_tool.area() {
            let rect = grid.cell_rect(area.min).union(grid.cell_rect(area.max));
            let accent = colours(ui).accent;
            let tint = accent.gamma_multiply(TINT_OPACITY);
            ui.painter().rect(rect, 0, tint, (2.0, accent), StrokeKind::Outside);
        }
        if let Some(cell) = self.pointed {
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

/// Returns the name of a tool's button.
fn tool_name(tool: WellTool) -> String {
    match tool {
        WellTool::Paint(None) => tr!("blocks-tool-clear").into(),
        WellTool::Paint(Some(Tile::Stone)) => tr!("blocks-tool-stone").into(),
        WellTool::Paint(Some(Tile::Piece(kind))) => {
            tr!("blocks-tool-colour", piece = kind.letter())
        }
        WellTool::Select => Command::Tool(Tool::Select).label().into(),
    }
}

/// Paints the picture on a tool's button.
fn paint_tool(ui: &Ui, button: Rect, tool: WellTool) {
    let paint_icon = |icon: Icon| icon.paint(ui.painter(), button.center(), 20.0, colours(ui).text);
    match tool {
        WellTool::Paint(Some(tile)) => {
            paint::tile(ui.painter(), button.shrink(5.0), paint::tile_colour(tile));
        }
        WellTool::Paint(None) => paint_icon(Icon::Eraser),
        WellTool::Select => paint_icon(Icon::Select),
    }
}

/// Describes a cell to a screen reader.
fn cell_name(stack: &Stack, cell: Cell) -> String {
    let position = Position::from_cell(cell);
    let (column, row) = (position.x + 1, position.y + 1);
    tr!("blocks-cell-name", column, row, is_filled = stack.get(position).is_some())
}

/// Shows what the search found, unless the list of problems says so already.
fn show_solvability(ui: &mut Ui, solvability: Solvability) {
    match solvability {
        Solvability::Solved { pieces } => {
            let text = tr!("blocks-solvable", count = pieces);
            widgets::icon_message(ui, Icon::Flag, colours(ui).success, &text);
        }
        Solvability::Unknown => {
            let text = tr!("blocks-search-gave-up");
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
