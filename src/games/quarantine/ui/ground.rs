//! The ground under the figures: the tiles, walls and desks of a floor of classrooms.

use egui::{Color32, Mesh, Rect, Vec2, vec2};

use crate::{
    games::quarantine::{
        art::scatter,
        rules::{Level, State, Thing},
    },
    grid::{Area, Cell, Direction},
    picture::{people::WOOD, shaded},
    ui::{arcade::camera::Framing, shapes::to_color32},
};

/// The colour of every other tile.
const LIGHT_TILE: Color32 = Color32::from_rgb(0x4B, 0x50, 0x55);
/// The colour of the remaining tiles, and of those under desks.
const DARK_TILE: Color32 = Color32::from_rgb(0x45, 0x4A, 0x50);
/// The colour of paper on the floor.
const PAPER: Color32 = Color32::from_rgb(0x7E, 0x80, 0x7E);
/// The colour of spilt paint.
const SPILT_PAINT: Color32 = Color32::from_rgb(0x58, 0x3A, 0x44);
/// The colour of the top of a wall.
const WALL_TOP: Color32 = Color32::from_rgb(0x22, 0x26, 0x30);
/// The first of the walls' paints, which is also the colour of a door's splinters.
pub(super) const OCHRE: Color32 = Color32::from_rgb(0xB5, 0x8A, 0x2E);
/// The colours of the walls' faces, which are as bright as the houses of La Boca in Buenos Aires.
const WALL_PAINTS: [Color32; 4] = [
    OCHRE,
    Color32::from_rgb(0x2F, 0x66, 0x9E),
    Color32::from_rgb(0xA3, 0x41, 0x38),
    Color32::from_rgb(0x35, 0x80, 0x5C),
];
/// The cells of wall in a row that share a paint.
const PAINT_RUN: i32 = 4;
/// The most cells from any part of a desk to the free cell at each of its ends. A longer row of
/// wall is drawn as a wall.
const DESK_REACH: i32 = 3;

/// Returns the mesh of the known ground within an area.
pub(super) fn ground_mesh(state: &State, visible: Area, framing: Framing) -> Mesh {
    let level = &state.level;
    let room = &level.layout.room;
    let mut mesh = Mesh::default();
    let Some(area) = visible.intersection(room.size().area()) else { return mesh };
    for cell in area.cells().filter(|&cell| state.is_charted(cell)) {
        let corner = framing.origin + vec2(cell.x as f32, cell.y as f32) * framing.cell_side;
        let rect = Rect::from_min_size(corner, Vec2::splat(framing.cell_side));
        if room.is_free(cell) {
            let is_light = (cell.x + cell.y) % 2 == 0;
            mesh.add_colored_rect(rect, if is_light { LIGHT_TILE } else { DARK_TILE });
            add_litter(&mut mesh, cell, rect);
        } else if is_desk(level, cell) {
            add_desk(&mut mesh, rect, framing.cell_side);
        } else {
            mesh.add_colored_rect(rect, WALL_TOP);
            if room.is_free(cell.step(Direction::Down)) {
                let face = rect.with_min_y(rect.center().y);
                let paint = (cell.x / PAINT_RUN + cell.y) as usize % WALL_PAINTS.len();
                mesh.add_colored_rect(face, WALL_PAINTS[paint]);
            }
        }
    }
    mesh
}

/// Adds what lies on a few of the floor's cells: dropped papers, or spilt paint. `rect` is the
/// cell's place on the screen.
fn add_litter(mesh: &mut Mesh, cell: Cell, rect: Rect) {
    let (colour, patches) = match scatter(cell, 26) {
        0 => (PAPER, [[0.3, 0.35, 0.22, 0.28], [0.62, 0.6, 0.28, 0.2]]),
        1 => (SPILT_PAINT, [[0.45, 0.5, 0.42, 0.2], [0.76, 0.7, 0.12, 0.08]]),
        _ => return,
    };
    for [x, y, width, height] in patches {
        let centre = rect.min + vec2(x, y) * rect.width();
        mesh.add_colored_rect(
            Rect::from_center_size(centre, vec2(width, height) * rect.width()),
            colour,
        );
    }
}

/// Returns whether a cell is drawn as a desk, since it is in a short row of wall that stands by
/// itself.
fn is_desk(level: &Level, cell: Cell) -> bool {
    let room = &level.layout.room;
    let is_clear = |cell| room.is_free(cell) && !level.layout.get(cell).is_some_and(Thing::is_door);
    let is_thin_wall = |cell: Cell| {
        !room.is_free(cell)
            && is_clear(cell.step(Direction::Up))
            && is_clear(cell.step(Direction::Down))
    };
    let ends_clear = |direction| {
        (1..=DESK_REACH)
            .map(|distance| cell.towards(direction, distance))
            .find(|&next| !is_thin_wall(next))
            .is_some_and(is_clear)
    };
    is_thin_wall(cell) && ends_clear(Direction::Left) && ends_clear(Direction::Right)
}

/// Adds one cell of a desk, with a sheet of paper on it. `cell` is its place on the screen and
/// `side` its side, in points.
fn add_desk(mesh: &mut Mesh, cell: Rect, side: f32) {
    let body = cell.shrink2(vec2(0.5, 0.1 * side));
    let top = body.with_max_y(cell.max.y - 0.3 * side);
    let paper =
        Rect::from_center_size(cell.center() - vec2(0.0, 0.1 * side), vec2(0.3, 0.22) * side);
    mesh.add_colored_rect(cell, DARK_TILE);
    mesh.add_colored_rect(body, to_color32(shaded(WOOD, 50)));
    mesh.add_colored_rect(top, to_color32(shaded(WOOD, 85)));
    mesh.add_colored_rect(paper, Color32::LIGHT_GRAY);
}
