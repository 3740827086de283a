//! The well, its glazed tiles and the pieces, as the editor and the playtest both paint them.
//!
//! The *well* is the pit that pieces fall into, a *tile* is one filled cell, and the *stack* is the
//! tiles that have come to rest. The well's *rim* is its walls and floor.

use egui::{Color32, CornerRadius, Painter, Pos2, Rect, StrokeKind, Vec2, pos2, vec2};

use crate::{
    games::blocks::{
        art,
        rules::{Kind, Piece, Position, Rules, Stack, Tile, VISIBLE_ROWS, WIDTH},
    },
    grid::{Cell, Size},
    ui::{board::BoardGrid, shapes},
};

/// The game's own colour, for its headings and its place on the console.
pub(super) const ACCENT: Color32 = Color32::from_rgb(0x5F, 0xD6, 0xB0);
/// The second colour of the statistics page, for the trend line and the world records' bars.
pub(super) const GOLD: Color32 = Color32::from_rgb(0xF4, 0xC9, 0x5D);
/// The colour of the well's walls and floor while the stack is low.
const RIM: Color32 = Color32::from_rgb(0x3F, 0x66, 0x6E);
/// Their colour when the stack is near the top.
const RIM_IN_DANGER: Color32 = Color32::from_rgb(0xFF, 0x5C, 0x4A);
/// The room above and below the well together, in cells.
const VERTICAL_MARGIN: f32 = 2.2;
/// How far below the centre the well sits, in cells, to leave room for a piece that is entering.
const DOWNWARD_SHIFT: f32 = 0.55;

/// Returns the colour of a tile.
pub(super) fn tile_colour(tile: Tile) -> Color32 {
    shapes::to_color32(art::tile_colour(tile))
}

/// Returns the colour of a kind of piece.
pub(super) fn piece_colour(kind: Kind) -> Color32 {
    tile_colour(Tile::Piece(kind))
}

/// Returns the colour of the empty well.
pub(super) fn well_colour() -> Color32 {
    shapes::to_color32(art::WELL_COLOUR)
}

/// Fits the well into a rectangle. `side_margin` is the room at both sides together, in cells.
pub(super) fn fit_well(within: Rect, side_margin: f32) -> BoardGrid {
    let size = Size::new(WIDTH, VISIBLE_ROWS);
    let mut grid = BoardGrid::fitted(within, size, vec2(side_margin, VERTICAL_MARGIN));
    grid.rect = grid.rect.translate(vec2(0.0, (grid.cell_size * DOWNWARD_SHIFT).round()));
    grid
}

/// Returns the square on the screen of a position in the well.
pub(super) fn square_at(grid: BoardGrid, position: Position) -> Rect {
    grid.cell_rect(position.to_cell())
}

/// Paints a tile: a rounded square with a dark lower edge and a glint.
pub(super) fn tile(painter: &Painter, square: Rect, colour: Color32) {
    let body = square.shrink((square.width() * 0.04).max(0.5));
    let face = body.with_max_y(body.max.y - body.height() * 0.12);
    let glint = body.lerp_inside(vec2(0.3, 0.27));
    let radius = square.width() * 0.2;
    painter.rect_filled(body, radius, colour.lerp_to_gamma(Color32::BLACK, 0.3));
    painter.rect_filled(face, radius, colour);
    painter.circle_filled(glint, body.width() * 0.1, Color32::from_white_alpha(110));
}

/// Paints the well with its stack. The rim reddens as `danger` goes from 0 to 1.
pub(super) fn well(painter: &Painter, grid: BoardGrid, stack: &Stack, danger: f32) {
    let rim = grid.rect.expand(grid.cell_size * 0.25).with_min_y(grid.rect.min.y);
    let corners = CornerRadius { nw: 0, ne: 0, sw: 10, se: 10 };
    painter.rect_filled(rim, corners, RIM.lerp_to_gamma(RIM_IN_DANGER, danger));
    painter.rect_filled(grid.rect, 0, well_colour());
    for x in (0..WIDTH).step_by(2) {
        let stripe = grid.cell_rect(Cell::new(x, 0)).with_max_y(grid.rect.max.y);
        painter.rect_filled(stripe, 0, Color32::from_white_alpha(4));
    }
    for (position, filling) in stack.tiles() {
        tile(painter, square_at(grid, position), tile_colour(filling));
    }
}

/// Paints the outline that shows where a piece would land.
pub(super) fn shadow(painter: &Painter, grid: BoardGrid, piece: Piece) {
    let colour = piece_colour(piece.kind);
    let fill = colour.gamma_multiply(0.1);
    let outline = (1.5, colour.gamma_multiply(0.7));
    for position in piece.cells() {
        let square = square_at(grid, position).shrink(grid.cell_size * 0.08);
        painter.rect(square, grid.cell_size * 0.18, fill, outline, StrokeKind::Inside);
    }
}

/// Paints a piece outside the well, facing as it enters, with tiles of side `tile_size`.
pub(super) fn piece_icon(
    painter: &Painter,
    kind: Kind,
    rules: Rules,
    centre: Pos2,
    tile_size: f32,
    colour: Color32,
) {
    let cells = Piece::entering(kind, rules).cells();
    let centres = cells.map(|Position { x, y }| pos2(x as f32, -y as f32) * tile_size);
    let shift = centre - Rect::from_points(&centres).center();
    for tile_centre in centres {
        tile(painter, Rect::from_center_size(tile_centre + shift, Vec2::splat(tile_size)), colour);
    }
}
