//! The well, and tiles like glazed ones.

use egui::{Color32, Painter, Pos2, Rect, StrokeKind, Vec2, vec2};

use crate::{
    games::blocks::{
        files::{WELL_COLOUR, tile_colour},
        rules::{Kind, Piece, Rules, Stack, Tile, VISIBLE_ROWS, WIDTH},
    },
    grid::{Cell, Size},
    ui::{board::Grid, shapes},
};

pub(super) const BACKDROP: Color32 = Color32::from_rgb(0x18, 0x2A, 0x32);
const RIM: Color32 = Color32::from_rgb(0x3F, 0x66, 0x6E);

pub(super) fn colour(tile: Tile) -> Color32 {
    shapes::colour(tile_colour(tile))
}

pub(super) fn cell_of((x, y): (i32, i32)) -> Cell {
    Cell::new(x, VISIBLE_ROWS - 1 - y)
}

/// With room above for a piece that is entering, and `beside` cells at the sides.
pub(super) fn lay_out(within: Rect, beside: f32) -> Grid {
    let mut grid = Grid::fit(within, Size::new(WIDTH, VISIBLE_ROWS), vec2(beside, 2.2));
    grid.rect = grid.rect.translate(vec2(0.0, (grid.cell * 0.55).round()));
    grid
}

pub(super) fn paint_tile(painter: &Painter, square: Rect, colour: Color32) {
    let (rect, radius) = (square.shrink((square.width() * 0.04).max(0.5)), square.width() * 0.2);
    painter.rect_filled(rect, radius, colour.lerp_to_gamma(Color32::BLACK, 0.3));
    painter.rect_filled(rect.with_max_y(rect.max.y - rect.height() * 0.12), radius, colour);
    painter.circle_filled(
        rect.lerp_inside(vec2(0.3, 0.27)),
        rect.width() * 0.1,
        Color32::from_white_alpha(110),
    );
}

pub(super) fn paint_well(painter: &Painter, grid: Grid, stack: &Stack, alarm: f32) {
    let rim = RIM.lerp_to_gamma(Color32::from_rgb(0xFF, 0x5C, 0x4A), alarm);
    let corners = egui::CornerRadius { nw: 0, ne: 0, sw: 10, se: 10 };
    painter.rect_filled(
        grid.rect.expand(grid.cell * 0.25).with_min_y(grid.rect.min.y),
        corners,
        rim,
    );
    painter.rect_filled(grid.rect, 0, shapes::colour(WELL_COLOUR));
    for x in (0..WIDTH).step_by(2) {
        painter.rect_filled(
            grid.square(Cell::new(x, 0)).with_max_y(grid.rect.max.y),
            0,
            Color32::from_white_alpha(4),
        );
    }
    for (spot, tile) in stack.tiles() {
        paint_tile(painter, grid.square(cell_of(spot)), colour(tile));
    }
}

pub(super) fn paint_shadow(painter: &Painter, grid: Grid, piece: Piece) {
    let colour = colour(Tile::Piece(piece.kind));
    for square in piece.cells().map(|spot| grid.square(cell_of(spot)).shrink(grid.cell * 0.08)) {
        painter.rect(
            square,
            grid.cell * 0.18,
            colour.gamma_multiply(0.1),
            (1.5, colour.gamma_multiply(0.7)),
            StrokeKind::Inside,
        );
    }
}

/// Lying flat, about a point.
pub(super) fn paint_piece(
    painter: &Painter,
    kind: Kind,
    rules: Rules,
    centre: Pos2,
    cell: f32,
    colour: Color32,
) {
    let places =
        Piece::entering(kind, rules).cells().map(|(x, y)| egui::pos2(x as f32, -y as f32) * cell);
    let shift = centre - Rect::from_points(&places).center();
    places.into_iter().for_each(|place| {
        paint_tile(painter, Rect::from_center_size(place + shift, Vec2::splat(cell)), colour)
    });
}
