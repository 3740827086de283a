//! Floor, walls, the grid and the rulers.

use egui::{Align2, Color32, Mesh, Rect, pos2};

use super::{MaskLayer, Scene};
use crate::{
    grid::{Area, Cell, Direction, Room},
    ui::style::theme,
};

/// From this cell size, in points, walls have depth and the floor has tiles.
const DETAILED_CELL: f32 = 14.0;

#[derive(Default)]
pub(crate) struct RoomView {
    floor: MaskLayer,
}

impl RoomView {
    pub fn draw(&mut self, scene: &Scene, room: &Room, grid: bool) {
        let (view, whole) = (scene.view, room.size().area());
        scene.painter.rect_filled(view.area(whole), 0, scene.colours.wall);
        self.floor.fill(scene, room.floor(), scene.colours.floor);
        let Some(visible) = view.visible().intersection(whole) else { return };
        if view.cell >= DETAILED_CELL {
            scene.painter.add(relief(scene, room, visible));
        }
        if grid && view.cell >= 6.0 {
            let (rect, line) = (view.area(visible), (1.0, scene.colours.text.gamma_multiply(0.13)));
            for x in visible.min.x + 1..=visible.max.x {
                scene.painter.vline(view.corner(Cell::new(x, 0)).x, rect.y_range(), line);
            }
            for y in visible.min.y + 1..=visible.max.y {
                scene.painter.hline(rect.x_range(), view.corner(Cell::new(0, y)).y, line);
            }
        }
    }

    /// Coordinates along the room's top and left, or along the canvas's when those are out of view.
    pub fn rulers(scene: &Scene, room: &Room, pointed: Option<Cell>) {
        let (view, colours, painter) = (scene.view, scene.colours, &scene.painter);
        let Some(visible) = view.visible().intersection(room.size().area()) else { return };
        let corner = view.corner(Cell::default());
        let label_width = 7.0 * visible.max.x.max(visible.max.y).to_string().len() as f32;
        let (left, top) = (view.rect.min.x + label_width + 4.0, view.rect.min.y + 16.0);
        let backing = colours.canvas.gamma_multiply(0.88);
        if corner.y < top {
            painter.rect_filled(view.rect.with_max_y(top + 2.0), 0, backing);
        }
        if corner.x < left {
            painter.rect_filled(view.rect.with_max_x(left + 4.0), 0, backing);
        }
        let (left, top) = (left.max(corner.x - 11.0), top.max(corner.y - 10.0));
        let spacings = [1, 2, 5, 10, 20, 50, 100, 200, 500];
        let every = spacings
            .into_iter()
            .find(|&cells| cells as f32 * view.cell >= label_width + 8.0)
            .unwrap_or(1000);
        let label = |at, anchor, number: i32, is_pointed: bool| {
            let (font, colour) = if is_pointed {
                (theme::strong(11.0), colours.text)
            } else {
                (theme::small(), colours.muted)
            };
            painter.text(at, anchor, number, font, colour);
        };
        for x in (visible.min.x..=visible.max.x).filter(|x| x % every == 0) {
            let at = pos2(view.centre(Cell::new(x, 0)).x, top);
            label(at, Align2::CENTER_BOTTOM, x, pointed.is_some_and(|cell| cell.x == x));
        }
        for y in (visible.min.y..=visible.max.y).filter(|y| y % every == 0) {
            let at = pos2(left, view.centre(Cell::new(0, y)).y);
            label(at, Align2::RIGHT_CENTER, y, pointed.is_some_and(|cell| cell.y == y));
        }
    }
}

/// Chequered tiles, and a lit top, a dark face and a shadow where a wall meets the floor.
fn relief(scene: &Scene, room: &Room, visible: Area) -> Mesh {
    let (view, colours) = (scene.view, scene.colours);
    let depth = (view.cell * 0.2).round();
    let tile = colours.floor.lerp_to_gamma(colours.wall, 0.08);
    let mut mesh = Mesh::default();
    for cell in visible.cells() {
        let rect: Rect = view.area(Area::of(cell));
        let free_above = room.is_free(cell.step(Direction::Up));
        if room.is_free(cell) {
            if (cell.x + cell.y) % 2 == 0 {
                mesh.add_colored_rect(rect, tile);
            }
            if !free_above && cell.y > 0 {
                mesh.add_colored_rect(
                    rect.with_max_y(rect.min.y + depth * 0.6),
                    Color32::from_black_alpha(38),
                );
            }
            continue;
        }
        if free_above {
            mesh.add_colored_rect(rect.with_max_y(rect.min.y + 2.0), colours.wall_edge);
        }
        if room.is_free(cell.step(Direction::Down)) {
            mesh.add_colored_rect(rect.with_min_y(rect.max.y - depth), colours.wall_face);
        }
    }
    mesh
}
