//! What is drawn under the people: the floor, its walls and desks, and the marks of attacks.

use egui::{Color32, Mesh, Painter, Pos2, Rect, Vec2, vec2};

use crate::{
    games::quarantine::rules::{Activity, Infected, Level, State, Thing},
    grid::{Area, Cell, Direction},
    picture::{people::WOOD, shaded},
    ui::shapes::colour,
};

const TILES: [Color32; 2] =
    [Color32::from_rgb(0x4B, 0x50, 0x55), Color32::from_rgb(0x45, 0x4A, 0x50)];
const WALL: Color32 = Color32::from_rgb(0x22, 0x26, 0x30);
/// The walls are painted as La Boca's houses are.
pub(super) const PAINTS: [Color32; 4] = [
    Color32::from_rgb(0xB5, 0x8A, 0x2E),
    Color32::from_rgb(0x2F, 0x66, 0x9E),
    Color32::from_rgb(0xA3, 0x41, 0x38),
    Color32::from_rgb(0x35, 0x80, 0x5C),
];
pub(super) const WARNING: Color32 = Color32::from_rgb(0xFF, 0x4A, 0x3C);

/// A short row of wall that stands by itself.
fn is_desk(level: &Level, cell: Cell) -> bool {
    let room = &level.layout.room;
    let is_clear = |cell| room.is_free(cell) && level.layout.get(cell) != Some(&Thing::Door);
    let stands_free = |cell: Cell| {
        !room.is_free(cell)
            && is_clear(cell.step(Direction::Up))
            && is_clear(cell.step(Direction::Down))
    };
    let ends = |way| {
        (1..=3)
            .map(|cells| cell.towards(way, cells))
            .find(|&next| !stands_free(next))
            .is_some_and(is_clear)
    };
    stands_free(cell) && ends(Direction::Left) && ends(Direction::Right)
}

pub(super) fn ground(state: &State, visible: Area, origin: Pos2, side: f32) -> Mesh {
    let (room, mut mesh) = (&state.level.layout.room, Mesh::default());
    for cell in visible.intersection(room.size().area()).into_iter().flat_map(Area::cells) {
        let rect = Rect::from_min_size(
            origin + vec2(cell.x as f32, cell.y as f32) * side,
            Vec2::splat(side),
        );
        if is_desk(&state.level, cell) {
            mesh.add_colored_rect(rect, TILES[1]);
            mesh.add_colored_rect(rect.shrink2(vec2(0.5, 0.1 * side)), colour(shaded(WOOD, 50)));
            mesh.add_colored_rect(
                rect.shrink2(vec2(0.5, 0.1 * side)).with_max_y(rect.max.y - 0.3 * side),
                colour(shaded(WOOD, 85)),
            );
            mesh.add_colored_rect(
                Rect::from_center_size(
                    rect.center() - vec2(0.0, 0.1 * side),
                    vec2(0.3, 0.22) * side,
                ),
                Color32::LIGHT_GRAY,
            );
            continue;
        }
        mesh.add_colored_rect(
            rect,
            if room.is_free(cell) { TILES[(cell.x + cell.y) as usize % 2] } else { WALL },
        );
        if !room.is_free(cell) && room.is_free(cell.step(Direction::Down)) {
            mesh.add_colored_rect(
                rect.with_min_y(rect.center().y),
                PAINTS[(cell.x / 4 + cell.y) as usize % 4],
            );
        }
    }
    mesh
}

/// Where a blow or a charge is about to land.
pub(super) fn telegraph(painter: &Painter, one: &Infected, at: Pos2, side: f32) {
    match one.activity {
        Activity::WindingUp(left) => {
            let radius = one.breed.reach() * side;
            painter.circle(at, radius, WARNING.gamma_multiply(0.1), (2.0, WARNING));
            painter.circle_filled(
                at,
                radius * (1.0 - left as f32 / one.breed.wind_up_steps() as f32),
                WARNING.gamma_multiply(0.3),
            );
        }
        Activity::Aiming(left) => {
            let way = vec2(one.facing.x, one.facing.y) * Infected::CHARGE_DISTANCE * side;
            for share in [1.0, 1.0 - left as f32 / one.breed.wind_up_steps() as f32] {
                painter.line_segment(
                    [at, at + way * share],
                    (2.0 * (one.breed.radius() + 0.2) * side, WARNING.gamma_multiply(0.22)),
                );
            }
        }
        _ => {}
    }
}
