//! Draws a room's floor and walls, its grid lines and its rulers.
//!
//! A room is drawn plain, or in a game's own *art*. Art shows it *by night*, with a dark floor and
//! lighter walls in either theme.

use egui::{Align2, Color32, Mesh, Pos2, pos2};

use super::{
    mask_layer::MaskLayer,
    room_art::{ArtLayer, RoomArt},
    scene::Scene,
};
use crate::{
    grid::{Area, Cell, Direction, Room},
    ui::style::theme,
};

/// The smallest cell at which walls have depth and the floor has tiles, in points.
const MIN_DETAILED_CELL: f32 = 14.0;
/// The smallest cell at which grid lines are drawn, in points.
const MIN_GRID_CELL: f32 = 6.0;
/// The opacity of a grid line.
const GRID_OPACITY: f32 = 0.13;
/// The two halves of a grid line by night: the dark one shows on walls, and the light one on floor.
const NIGHT_GRID: [Color32; 2] =
    [Color32::from_black_alpha(90), Color32::from_rgba_premultiplied(44, 44, 44, 44)];

/// The width of a digit on a ruler, in points.
const DIGIT_WIDTH: f32 = 7.0;
/// The least gap between two numbers on a ruler, in points.
const LABEL_GAP: f32 = 8.0;
/// The intervals at which a ruler may be numbered, in cells.
const LABEL_INTERVALS: [i32; 9] = [1, 2, 5, 10, 20, 50, 100, 200, 500];
/// The interval for when all of those would crowd the numbers.
const WIDEST_INTERVAL: i32 = 1000;
/// The opacity of the strip behind a ruler that lies over the room.
const BACKING_OPACITY: f32 = 0.88;

/// The painter of a room, which keeps the floor's texture and its art's meshes from frame to frame.
#[derive(Default)]
pub(crate) struct RoomView {
    floor: MaskLayer,
    art: ArtLayer,
}

impl RoomView {
    /// Draws a room's walls and floor, plain or in some art, with as much detail as the zoom
    /// allows.
    pub fn draw(
        &mut self,
        scene: &Scene,
        room: &Room,
        art: Option<&'static RoomArt>,
        shows_grid: bool,
    ) {
        let whole = room.size().area();
        if !self.art.draw(scene, room, art) {
            scene.painter.rect_filled(scene.view.screen_rect(whole), 0, scene.colours.wall);
            self.floor.fill(scene, room.floor(), scene.colours.floor);
        }
        let Some(visible) = scene.view.visible_cells().intersection(whole) else { return };
        if art.is_none() && scene.view.cell_size >= MIN_DETAILED_CELL {
            scene.painter.add(relief_mesh(scene, room, visible));
        }
        if shows_grid && scene.view.cell_size >= MIN_GRID_CELL {
            if scene.is_night {
                draw_grid(scene, visible, -1.0, NIGHT_GRID[0]);
                draw_grid(scene, visible, 0.0, NIGHT_GRID[1]);
            } else {
                draw_grid(scene, visible, 0.0, scene.colours.text.gamma_multiply(GRID_OPACITY));
            }
        }
    }

    /// Draws coordinates along the room's top and left, or the canvas's when those are out of view.
    ///
    /// The column and the row of the `hovered` cell stand out.
    pub fn draw_rulers(scene: &Scene, room: &Room, hovered: Option<Cell>) {
        let view = scene.view;
        let Some(visible) = view.visible_cells().intersection(room.size().area()) else { return };
        let digits = visible.max.x.max(visible.max.y).to_string().len();
        let label_width = DIGIT_WIDTH * digits as f32;

        // The rulers end at this corner when they lie along the canvas's edges.
        let docked = pos2(view.rect.min.x + label_width + 4.0, view.rect.min.y + 16.0);
        let room_corner = view.corner(Cell::default());
        draw_ruler_backing(scene, docked, room_corner);
        let left = docked.x.max(room_corner.x - 11.0);
        let top = docked.y.max(room_corner.y - 10.0);

        let interval = label_interval(view.cell_size, label_width);
        for x in (visible.min.x..=visible.max.x).filter(|x| x % interval == 0) {
            let position = pos2(view.centre(Cell::new(x, 0)).x, top);
            let is_hovered = hovered.is_some_and(|cell| cell.x == x);
            draw_label(scene, position, Align2::CENTER_BOTTOM, x, is_hovered);
        }
        for y in (visible.min.y..=visible.max.y).filter(|y| y % interval == 0) {
            let position = pos2(left, view.centre(Cell::new(0, y)).y);
            let is_hovered = hovered.is_some_and(|cell| cell.y == y);
            draw_label(scene, position, Align2::RIGHT_CENTER, y, is_hovered);
        }
    }
}

/// Draws the lines between the visible cells, moved right and down by `shift` points.
fn draw_grid(scene: &Scene, visible: Area, shift: f32, colour: Color32) {
    let rect = scene.view.screen_rect(visible);
    let stroke = (1.0, colour);
    for x in visible.min.x + 1..=visible.max.x {
        scene.painter.vline(scene.view.corner(Cell::new(x, 0)).x + shift, rect.y_range(), stroke);
    }
    for y in visible.min.y + 1..=visible.max.y {
        scene.painter.hline(rect.x_range(), scene.view.corner(Cell::new(0, y)).y + shift, stroke);
    }
}

/// Draws a strip behind each ruler that the room passes under, so that its numbers can be read.
///
/// `docked` is the screen position where the two rulers meet when they lie along the canvas's
/// edges, and `room_corner` is that of the room's top left corner.
fn draw_ruler_backing(scene: &Scene, docked: Pos2, room_corner: Pos2) {
    let colour = scene.colours.canvas.gamma_multiply(BACKING_OPACITY);
    if room_corner.y < docked.y {
        scene.painter.rect_filled(scene.view.rect.with_max_y(docked.y + 2.0), 0, colour);
    }
    if room_corner.x < docked.x {
        scene.painter.rect_filled(scene.view.rect.with_max_x(docked.x + 4.0), 0, colour);
    }
}

/// Returns the smallest interval, in cells, at which a ruler's numbers do not crowd each other.
fn label_interval(cell_size: f32, label_width: f32) -> i32 {
    let is_wide_enough = |&cells: &i32| cells as f32 * cell_size >= label_width + LABEL_GAP;
    LABEL_INTERVALS.into_iter().find(is_wide_enough).unwrap_or(WIDEST_INTERVAL)
}

/// Draws one number of a ruler.
fn draw_label(scene: &Scene, position: Pos2, anchor: Align2, number: i32, is_hovered: bool) {
    let font = if is_hovered { theme::strong(11.0) } else { theme::small() };
    let colour = if is_hovered { scene.colours.text } else { scene.colours.muted };
    scene.painter.text(position, anchor, number, font, colour);
}

/// Returns the chequered tiles, and the lit top, dark face and shadow where a wall meets the floor.
fn relief_mesh(scene: &Scene, room: &Room, visible: Area) -> Mesh {
    let colours = scene.colours;
    let face_height = (scene.view.cell_size * 0.2).round();
    let shadow_height = face_height * 0.6;
    let shadow_colour = Color32::from_black_alpha(38);
    let tile_colour = colours.floor.lerp_to_gamma(colours.wall, 0.08);
    let mut mesh = Mesh::default();
    for cell in visible.cells() {
        let rect = scene.view.screen_rect(Area::from_cell(cell));
        let is_free_above = room.is_free(cell.step(Direction::Up));
        if room.is_free(cell) {
            if (cell.x + cell.y) % 2 == 0 {
                mesh.add_colored_rect(rect, tile_colour);
            }
            if !is_free_above && cell.y > 0 {
                let shadow = rect.with_max_y(rect.min.y + shadow_height);
                mesh.add_colored_rect(shadow, shadow_colour);
            }
        } else {
            if is_free_above {
                let lit_top = rect.with_max_y(rect.min.y + 2.0);
                mesh.add_colored_rect(lit_top, colours.wall_edge);
            }
            if room.is_free(cell.step(Direction::Down)) {
                let face = rect.with_min_y(rect.max.y - face_height);
                mesh.add_colored_rect(face, colours.wall_face);
            }
        }
    }
    mesh
}
