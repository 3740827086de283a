//! The rack in each of its looks, and the players' tokens.

use std::f32::consts::TAU;

use egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::settings::{FourTable, Hue, Look, Token};
use crate::{
    games::four::rules::{Board, Slot},
    grid::Cell,
    ui::{
        board::Grid,
        style::theme::{self, colours},
    },
};

/// In cells.
const HOLE: f32 = 0.43;

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub(super) fn colour(hue: Hue) -> Color32 {
    rgb([0xF0484E, 0xFFC933, 0x3CC47E, 0x45C4F0, 0xB184FF, 0xFF8A3C][hue as usize])
}

struct Finish {
    back: Color32,
    /// The front, through whose holes the discs are seen; none for an open grid.
    plate: Option<Color32>,
    line: Color32,
    block: Color32,
}

fn finish(look: Look) -> Finish {
    let (back, plate, line, block) = match look {
        Look::Plastic => (0x0F1A38, Some(0x2A5BD0), 0x1C3F99, 0x8D9BBD),
        Look::Wood => (0x2A1A10, Some(0xB88450), 0x7D5430, 0x5F3E24),
        Look::Neon => (0x0B0718, None, 0xD64DF0, 0x4A2B6B),
        Look::Paper => (0xF8F2E2, None, 0x7F97B8, 0x59606E),
    };
    Finish { back: rgb(back), plate: plate.map(rgb), line: rgb(line), block: rgb(block) }
}

pub(super) fn paint_token(
    painter: &Painter,
    token: Token,
    colour: Color32,
    centre: Pos2,
    radius: f32,
) {
    let (dark, light) =
        (colour.lerp_to_gamma(Color32::BLACK, 0.28), colour.lerp_to_gamma(Color32::WHITE, 0.3));
    let corner =
        |turns: f32, reach: f32| centre + Vec2::angled(TAU * (turns - 0.25)) * radius * reach;
    let polygon = |sides: u8, start: f32| {
        for (reach, fill) in [(1.0, dark), (0.86, colour), (0.46, light)] {
            let points =
                (0..sides).map(|index| corner(start + f32::from(index) / f32::from(sides), reach));
            painter.add(Shape::convex_polygon(points.collect(), fill, Stroke::NONE));
        }
    };
    match token {
        Token::Disc => {
            for (reach, fill) in
                [(1.0, dark), (0.9, colour), (0.66, dark), (0.6, light), (0.54, colour)]
            {
                painter.circle_filled(centre, radius * reach, fill);
            }
        }
        Token::Ring => {
            painter.circle_stroke(centre, radius * 0.48, (radius * 0.52, dark));
            painter.circle_stroke(centre, radius * 0.56, (radius * 0.36, colour));
        }
        Token::Star => {
            painter.circle_filled(centre, radius * 0.48, dark);
            for tip in (0..5u8).map(|index| f32::from(index) / 5.0) {
                painter.add(Shape::convex_polygon(
                    vec![
                        centre,
                        corner(tip - 0.1, 0.54),
                        corner(tip, 1.04),
                        corner(tip + 0.1, 0.54),
                    ],
                    colour,
                    Stroke::NONE,
                ));
                painter.add(Shape::convex_polygon(
                    vec![centre, corner(tip, 1.04), corner(tip + 0.1, 0.54)],
                    dark,
                    Stroke::NONE,
                ));
            }
        }
        Token::Diamond => polygon(4, 0.0),
        Token::Square => polygon(4, 0.125),
        Token::Triangle => polygon(3, 0.0),
    }
}

/// `size` is that of the cell that it would fill.
pub(super) fn paint_disc(
    painter: &Painter,
    table: &FourTable,
    player: usize,
    centre: Pos2,
    size: f32,
) {
    paint_token(
        painter,
        table.tokens[player],
        colour(table.hues[player]),
        centre,
        size * (HOLE - 0.02),
    );
}

/// With a row of cells free above it, for the disc that is to be dropped.
pub(super) fn lay_out(ui: &Ui, board: &Board) -> Grid {
    let mut grid = Grid::fit(ui.max_rect().shrink(10.0), board.size(), vec2(0.6, 1.9));
    grid.rect = grid.rect.translate(vec2(0.0, (grid.cell * 0.3).round()));
    grid
}

pub(super) fn cell_name(board: &Board, cell: Cell) -> String {
    let content = match board.get(cell) {
        Slot::Empty => String::new(),
        Slot::Blocked => " blocked".into(),
        Slot::Disc(player) => format!(" player {}", player + 1),
    };
    format!("Column {} row {}{content}", cell.x + 1, board.size().height - cell.y)
}

/// `falling` is a disc, and the cells that it still has to fall.
pub(super) fn paint_rack(
    ui: &Ui,
    grid: Grid,
    board: &Board,
    table: &FourTable,
    falling: Option<(Cell, f32)>,
) {
    let (painter, finish, rim) = (ui.painter(), finish(table.look), grid.cell * 0.16);
    let radius = (rim * 1.6).min(24.0);
    painter.rect(
        grid.rect.expand(rim),
        radius,
        finish.back,
        (2.0, finish.line),
        StrokeKind::Inside,
    );
    for (cell, slot) in board.cells() {
        if let Slot::Disc(player) = slot {
            let height =
                falling.filter(|&(disc, _)| disc == cell).map_or(0.0, |(_, height)| height);
            paint_disc(
                painter,
                table,
                player.into(),
                grid.square(cell).center() - vec2(0.0, height * grid.cell),
                grid.cell,
            );
        }
    }
    match finish.plate {
        Some(plate) => {
            painter.rect_stroke(
                grid.rect.expand(rim),
                radius,
                (rim + 1.0, plate),
                StrokeKind::Inside,
            );
            painter.add(plate_mesh(grid, board, plate, table.look == Look::Wood));
            for (cell, _) in board.cells() {
                painter.circle_stroke(
                    grid.square(cell).center(),
                    grid.cell * HOLE - 1.0,
                    (grid.cell * 0.035, finish.line),
                );
            }
        }
        None => {
            let glows: &[(f32, f32)] =
                if table.look == Look::Neon { &[(6.0, 0.14), (1.5, 0.9)] } else { &[(1.0, 1.0)] };
            for stroke in glows
                .iter()
                .map(|&(width, strength)| Stroke::new(width, finish.line.gamma_multiply(strength)))
            {
                (0..=board.size().width).for_each(|x| {
                    _ = painter.vline(
                        grid.rect.min.x + x as f32 * grid.cell,
                        grid.rect.y_range(),
                        stroke,
                    )
                });
                (0..=board.size().height).for_each(|y| {
                    _ = painter.hline(
                        grid.rect.x_range(),
                        grid.rect.min.y + y as f32 * grid.cell,
                        stroke,
                    )
                });
            }
        }
    }
    for (cell, _) in board.cells().filter(|&(_, slot)| slot == Slot::Blocked) {
        paint_block(painter, grid.square(cell).shrink(grid.cell * 0.04), finish.block);
    }
    let (font, below) =
        (theme::strong((grid.cell * 0.2).round().max(10.0)), grid.rect.max.y + rim + 4.0);
    for x in 0..board.size().width {
        let at = egui::pos2(grid.square(Cell::new(x, 0)).center().x, below);
        painter.text(at, Align2::CENTER_TOP, x + 1, font.clone(), colours(ui).muted);
    }
}

/// Three courses of bricks.
pub(super) fn paint_block(painter: &Painter, rect: Rect, colour: Color32) {
    let mortar =
        Stroke::new((rect.width() * 0.04).max(1.0), colour.lerp_to_gamma(Color32::BLACK, 0.4));
    painter.rect(rect, 3, colour, mortar, StrokeKind::Inside);
    let at = |x: f32, y: f32| rect.lerp_inside(vec2(x, y / 3.0));
    for [x1, y1, x2, y2] in [
        [0., 1., 1., 1.],
        [0., 2., 1., 2.],
        [0.5, 0., 0.5, 1.],
        [0.27, 1., 0.27, 2.],
        [0.73, 1., 0.73, 2.],
        [0.5, 2., 0.5, 3.],
    ] {
        painter.line_segment([at(x1, y1), at(x2, y2)], mortar);
    }
}

/// Each cell is a square with a round hole. Planks vary in shade from row to row.
fn plate_mesh(grid: Grid, board: &Board, colour: Color32, has_planks: bool) -> Mesh {
    const SPOKES: u32 = 32;
    let mut mesh = Mesh::default();
    for (cell, _) in board.cells() {
        let (centre, first) = (grid.square(cell).center(), mesh.vertices.len() as u32);
        let colour = colour.lerp_to_gamma(
            Color32::BLACK,
            if has_planks { [0.0, 0.09, 0.04][cell.y as usize % 3] } else { 0.0 },
        );
        for spoke in 0..SPOKES {
            let way = Vec2::angled(TAU * spoke as f32 / SPOKES as f32);
            mesh.colored_vertex(centre + way * grid.cell * HOLE, colour);
            mesh.colored_vertex(centre + way / way.abs().max_elem() * grid.cell / 2.0, colour);
            let (this, next) = (first + 2 * spoke, first + 2 * ((spoke + 1) % SPOKES));
            mesh.add_triangle(this, this + 1, next);
            mesh.add_triangle(this + 1, next + 1, next);
        }
    }
    mesh
}
