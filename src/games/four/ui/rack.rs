//! The rack, which is the upright board that holds the discs, in each of its looks.
//!
//! A *look* is the material that it is drawn in. A *block* is a fixed cell that discs rest on. The
//! *table* is the settings of the rack's look and of each seat's occupant, colour and shape.

use std::f32::consts::TAU;

use egui::{
    Align2, Color32, Mesh, Painter, Pos2, Rangef, Rect, Stroke, StrokeKind, Ui, Vec2, pos2, vec2,
};
use strum::VariantArray;

use super::{
    settings::{Look, Table},
    tokens::{HOLE_RADIUS, paint_disc},
};
use crate::{
    games::four::rules::{Board, Slot},
    grid::Cell,
    ui::{
        board::BoardGrid,
        style::theme::{self, colours},
        widgets,
    },
};

/// The gap between the top row and a disc that waits above it, in cells.
const HOVER_GAP: f32 = 0.15;
/// The width of the rim round the cells, in cells.
const RIM: f32 = 0.16;
/// The number of straight edges that make up each hole.
const HOLE_EDGES: u32 = 32;
/// The share of black that is mixed into each row's plank of wood. The pattern repeats downwards.
const PLANK_SHADES: [f32; 3] = [0.0, 0.09, 0.04];

/// A disc on its way down.
#[derive(Clone, Copy)]
pub(super) struct FallingDisc {
    /// The cell where it comes to rest.
    pub cell: Cell,
    /// Its height above that cell, in cells.
    pub height: f32,
}

/// The colours of one look.
struct Colours {
    /// The colour behind the discs.
    back: Color32,
    /// The front, through whose holes the discs are seen, or `None` for an open grid.
    plate: Option<Color32>,
    /// The colour of the outline, and of the holes' edges or the grid.
    line: Color32,
    block: Color32,
}

impl Colours {
    fn of(look: Look) -> Self {
        match look {
            Look::Plastic => Self {
                back: Color32::from_rgb(0x0F, 0x1A, 0x38),
                plate: Some(Color32::from_rgb(0x2A, 0x5B, 0xD0)),
                line: Color32::from_rgb(0x1C, 0x3F, 0x99),
                block: Color32::from_rgb(0x8D, 0x9B, 0xBD),
            },
            Look::Wood => Self {
                back: Color32::from_rgb(0x2A, 0x1A, 0x10),
                plate: Some(Color32::from_rgb(0xB8, 0x84, 0x50)),
                line: Color32::from_rgb(0x7D, 0x54, 0x30),
                block: Color32::from_rgb(0x5F, 0x3E, 0x24),
            },
            Look::Neon => Self {
                back: Color32::from_rgb(0x0B, 0x07, 0x18),
                plate: None,
                line: Color32::from_rgb(0xD6, 0x4D, 0xF0),
                block: Color32::from_rgb(0x4A, 0x2B, 0x6B),
            },
            Look::Paper => Self {
                back: Color32::from_rgb(0xF8, 0xF2, 0xE2),
                plate: None,
                line: Color32::from_rgb(0x7F, 0x97, 0xB8),
                block: Color32::from_rgb(0x59, 0x60, 0x6E),
            },
        }
    }
}

/// Shows a button for each look.
pub(super) fn choose_look(ui: &mut Ui, chosen: &mut Look) {
    widgets::section(ui, tr!("four-look"), |_| {});
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for &look in Look::VARIANTS {
            ui.selectable_value(chosen, look, look.name().text());
        }
    });
}

/// Returns the largest rack that fits in an area, with a row free above it for the next disc.
pub(super) fn lay_out(area: Rect, board: &Board) -> BoardGrid {
    // The room round the rack is 0.6 cells across and 1.9 down, for both sides together.
    let mut grid = BoardGrid::fitted(area.shrink(10.0), board.size(), vec2(0.6, 1.9));
    grid.rect = grid.rect.translate(vec2(0.0, (grid.cell_size * 0.3).round()));
    grid
}

/// Returns the centre of a disc that waits above the column at `x`.
pub(super) fn above_column(grid: BoardGrid, x: i32) -> Pos2 {
    grid.cell_rect(Cell::new(x, -1)).center() - vec2(0.0, HOVER_GAP * grid.cell_size)
}

/// Returns a cell's place and content for a screen reader, counting from 1 at the bottom left.
pub(super) fn describe_cell(board: &Board, cell: Cell) -> String {
    let column = cell.x + 1;
    let row = board.size().height - cell.y;
    match board.get(cell) {
        Slot::Empty => tr!("four-cell-empty", column, row),
        Slot::Blocked => tr!("four-cell-blocked", column, row),
        Slot::Disc(player) => tr!("four-cell-disc", column, row, player = player + 1),
    }
}

/// Paints the rack with its columns' numbers.
pub(super) fn paint_rack(
    ui: &Ui,
    grid: BoardGrid,
    board: &Board,
    table: &Table,
    falling: Option<FallingDisc>,
) {
    paint_bare_rack(ui.painter(), grid, board, table, falling);
    paint_column_numbers(ui, grid, board);
}

/// Paints the rack from back to front, with its discs and its blocks.
pub(super) fn paint_bare_rack(
    painter: &Painter,
    grid: BoardGrid,
    board: &Board,
    table: &Table,
    falling: Option<FallingDisc>,
) {
    let Colours { back, plate, line, block } = Colours::of(table.look);
    let rim = grid.cell_size * RIM;
    let frame = grid.rect.expand(rim);
    let corner_radius = (rim * 1.6).min(24.0);

    painter.rect(frame, corner_radius, back, (2.0, line), StrokeKind::Inside);
    paint_discs(painter, grid, board, table, falling);
    if let Some(plate) = plate {
        painter.rect_stroke(frame, corner_radius, (rim + 1.0, plate), StrokeKind::Inside);
        painter.add(plate_mesh(grid, board, plate, table.look == Look::Wood));
        paint_hole_edges(painter, grid, board, line);
    } else if table.look == Look::Neon {
        let glow = Stroke::new(6.0, line.gamma_multiply(0.14));
        let tube = Stroke::new(1.5, line.gamma_multiply(0.9));
        paint_grid_lines(painter, grid, board, glow);
        paint_grid_lines(painter, grid, board, tube);
    } else {
        paint_grid_lines(painter, grid, board, Stroke::new(1.0, line));
    }
    for (cell, slot) in board.cells() {
        if slot == Slot::Blocked {
            paint_block(painter, grid.cell_rect(cell).shrink(grid.cell_size * 0.04), block);
        }
    }
}

/// Paints every disc on the board, with the falling one at its height.
fn paint_discs(
    painter: &Painter,
    grid: BoardGrid,
    board: &Board,
    table: &Table,
    falling: Option<FallingDisc>,
) {
    for (cell, slot) in board.cells() {
        let Slot::Disc(player) = slot else { continue };
        let height = match falling {
            Some(disc) if disc.cell == cell => disc.height,
            _ => 0.0,
        };
        let centre = grid.cell_rect(cell).center() - vec2(0.0, height * grid.cell_size);
        paint_disc(painter, table, player.into(), centre, grid.cell_size);
    }
}

/// Returns the front plate, in which each cell is a square with a round hole. If `has_planks`, the
/// rows differ in shade.
fn plate_mesh(grid: BoardGrid, board: &Board, colour: Color32, has_planks: bool) -> Mesh {
    let mut mesh = Mesh::default();
    for (cell, _) in board.cells() {
        let plank = cell.y as usize % PLANK_SHADES.len();
        let shade = if has_planks { PLANK_SHADES[plank] } else { 0.0 };
        let shaded = colour.lerp_to_gamma(Color32::BLACK, shade);
        add_pierced_square(&mut mesh, grid.cell_rect(cell).center(), grid.cell_size, shaded);
    }
    mesh
}

/// Adds a square with a round hole, as a band of triangles between the hole and the sides.
fn add_pierced_square(mesh: &mut Mesh, centre: Pos2, side: f32, colour: Color32) {
    let first_vertex = mesh.vertices.len() as u32;
    for spoke in 0..HOLE_EDGES {
        let direction = Vec2::angled(TAU * spoke as f32 / HOLE_EDGES as f32);
        let on_hole = centre + direction * side * HOLE_RADIUS;
        let on_side = centre + direction / direction.abs().max_elem() * side / 2.0;
        mesh.colored_vertex(on_hole, colour);
        mesh.colored_vertex(on_side, colour);
        let this = first_vertex + 2 * spoke;
        let next = first_vertex + 2 * ((spoke + 1) % HOLE_EDGES);
        mesh.add_triangle(this, this + 1, next);
        mesh.add_triangle(this + 1, next + 1, next);
    }
}

/// Paints a ring round each hole in the plate.
fn paint_hole_edges(painter: &Painter, grid: BoardGrid, board: &Board, colour: Color32) {
    let radius = grid.cell_size * HOLE_RADIUS - 1.0;
    for (cell, _) in board.cells() {
        painter.circle_stroke(
            grid.cell_rect(cell).center(),
            radius,
            (grid.cell_size * 0.035, colour),
        );
    }
}

/// Paints the lines between the cells, for a look that has no plate.
fn paint_grid_lines(painter: &Painter, grid: BoardGrid, board: &Board, stroke: Stroke) {
    for x in 0..=board.size().width {
        painter.vline(grid.rect.min.x + x as f32 * grid.cell_size, grid.rect.y_range(), stroke);
    }
    for y in 0..=board.size().height {
        painter.hline(grid.rect.x_range(), grid.rect.min.y + y as f32 * grid.cell_size, stroke);
    }
}

/// Paints a block as three courses of bricks.
pub(super) fn paint_block(painter: &Painter, rect: Rect, colour: Color32) {
    let mortar =
        Stroke::new((rect.width() * 0.04).max(1.0), colour.lerp_to_gamma(Color32::BLACK, 0.4));
    painter.rect(rect, 3, colour, mortar, StrokeKind::Inside);
    let point = |across: f32, course: f32| rect.lerp_inside(vec2(across, course / 3.0));
    for course in [1.0, 2.0] {
        painter.line_segment([point(0.0, course), point(1.0, course)], mortar);
    }
    let upright_joints = [(0.5, 0.0), (0.27, 1.0), (0.73, 1.0), (0.5, 2.0)];
    for (across, course) in upright_joints {
        painter.line_segment([point(across, course), point(across, course + 1.0)], mortar);
    }
}

/// Returns the size of the font of the columns' numbers, in points.
fn number_size(grid: BoardGrid) -> f32 {
    (grid.cell_size * 0.2).round().max(10.0)
}

/// Returns the range of `y` that the columns' numbers take, below the rack.
pub(super) fn number_row(grid: BoardGrid) -> Rangef {
    let top = grid.rect.max.y + grid.cell_size * RIM + 4.0;
    Rangef::new(top, top + number_size(grid) * 1.25)
}

/// Paints each column's number.
fn paint_column_numbers(ui: &Ui, grid: BoardGrid, board: &Board) {
    let font = theme::strong(number_size(grid));
    for x in 0..board.size().width {
        let at = pos2(grid.cell_rect(Cell::new(x, 0)).center().x, number_row(grid).min);
        ui.painter().text(at, Align2::CENTER_TOP, x + 1, font.clone(), colours(ui).muted);
    }
}
