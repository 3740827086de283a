//! The last move on the rack: its disc's fall, the ring that marks it, and the line that it makes.
//!
//! The *rack* is the upright board that holds the discs. Every mark lies outside the holes, so that
//! no disc is hidden.

use std::iter::successors;

use egui::{Color32, Painter, Pos2, Shape, Ui};

use crate::{
    games::four::{
        rules::{Four, State},
        ui::{rack::FallingDisc, settings::Look, tokens::HOLE_RADIUS},
    },
    grid::Cell,
    profile::Settings,
    ui::{
        board::{self, BoardGrid},
        playtest::Playtest,
        style::theme::INK,
        widgets,
    },
};

/// The acceleration of a falling disc, in cells/s².
const GRAVITY: f32 = 90.0;
/// The height above the top row from which a disc is let go, in cells.
const RELEASE_HEIGHT: f32 = 1.15;
/// The length of the bounce after a disc lands.
const BOUNCE_SECONDS: f32 = 0.14;
/// A time that is longer than any fall with its bounce.
const ANIMATION_SECONDS: f32 = 1.0;
/// The width of the ring round the last disc, in cells.
const LAST_RING_WIDTH: f32 = 0.03;
/// The width of the ring round a winning disc, in cells. It reaches to the sides of its cell.
const WINNING_RING_WIDTH: f32 = 0.5 - HOLE_RADIUS;
/// The width of the bar that joins two winning discs, in cells.
const LINK_WIDTH: f32 = 0.3;
/// The step from a cell to the next along each of the four ways that a line can run.
const LINE_STEPS: [Cell; 4] = [Cell::new(1, 0), Cell::new(0, 1), Cell::new(1, 1), Cell::new(-1, 1)];

/// Returns the last move's disc, while it is above its place.
pub(super) fn falling_disc(
    ui: &Ui,
    playtest: &Playtest<Four>,
    settings: &Settings,
) -> Option<FallingDisc> {
    let age = board::move_animation_time(ui, playtest, ANIMATION_SECONDS, settings)?;
    let cell = playtest.state().last_landing()?;
    let height = height_above_row(cell.y, age);
    (height != 0.0).then_some(FallingDisc { cell, height })
}

/// Returns how many cells a disc is above the row where it lands, `age` seconds after its release.
fn height_above_row(row: i32, age: f32) -> f32 {
    let distance = row as f32 + RELEASE_HEIGHT;
    let since_landing = age - (2.0 * distance / GRAVITY).sqrt();
    if since_landing < 0.0 {
        return distance - GRAVITY * age * age / 2.0;
    }
    let bounce_progress = (since_landing / BOUNCE_SECONDS).min(1.0);
    0.7 * bounce_progress * (1.0 - bounce_progress)
}

/// Rings the last disc, and marks the winning line if there is one.
pub(super) fn mark_last_move(ui: &Ui, grid: BoardGrid, state: &State, look: Look) {
    paint_marks(ui.painter(), grid, state, look);
    if state.winner().is_some() {
        let name = tr!("four-winning-line", length = state.winning_cells().len());
        widgets::expose_painted_text(ui, grid.rect, ui.make_persistent_id("line"), &name);
    }
}

/// Paints the marks of the last move or of the winning line, in a colour that suits a look.
pub(super) fn paint_marks(painter: &Painter, grid: BoardGrid, state: &State, look: Look) {
    let colour = if look == Look::Paper { INK } else { Color32::WHITE };
    painter.extend(marks(grid, state, colour));
}

/// Returns a thin ring round the last disc, or else thick ones round the winning discs, with bars
/// that join them into a chain.
fn marks(grid: BoardGrid, state: &State, colour: Color32) -> Vec<Shape> {
    let hole_radius = grid.cell_size * HOLE_RADIUS;
    let ring = |cell, width: f32| {
        let stroke = (grid.cell_size * width, colour);
        Shape::circle_stroke(grid.cell_rect(cell).center(), hole_radius, stroke)
    };
    let cells = state.winning_cells();
    if cells.is_empty() {
        return Vec::from_iter(state.last_landing().map(|cell| ring(cell, LAST_RING_WIDTH)));
    }
    let mut shapes: Vec<Shape> = cells.iter().map(|&cell| ring(cell, WINNING_RING_WIDTH)).collect();
    for [from, to] in links(grid, cells, state.line_length()) {
        let along = (to - from).normalized();
        let start = from + along * hole_radius;
        let end = to - along * hole_radius;
        let across = along.rot90() * grid.cell_size * LINK_WIDTH / 2.0;
        let corners = vec![start + across, end + across, end - across, start - across];
        shapes.push(Shape::convex_polygon(corners, colour, (0.0, colour)));
    }
    shapes
}

/// Returns the centres of each two neighbours in a whole line of `cells`. Two that only lie side by
/// side, in different lines, are not joined.
fn links(grid: BoardGrid, cells: &[Cell], line_length: usize) -> Vec<[Pos2; 2]> {
    let mut links = Vec::new();
    for step in LINE_STEPS {
        for &first in cells.iter().filter(|&&cell| !cells.contains(&(cell - step))) {
            let next = |&cell: &Cell| Some(cell + step).filter(|next| cells.contains(next));
            let run: Vec<Pos2> =
                successors(Some(first), next).map(|cell| grid.cell_rect(cell).center()).collect();
            if run.len() >= line_length {
                links.extend(run.array_windows::<2>().copied());
            }
        }
    }
    links
}

#[cfg(test)]
mod tests {
    use egui::{
        Rect,
        epaint::{Mesh, TessellationOptions, Tessellator},
        vec2,
    };

    use super::*;
    use crate::games::four::{
        rules::tests::{after, classic},
        ui::{rack, tokens::DISC_RADIUS},
    };

    /// A game that ends with a line across, one upright, and one along each diagonal, and a game
    /// that goes on.
    const GAMES: [&str; 5] = ["1122334", "1212121", "12233434474", "76655454414", "4455"];

    /// Returns the distance from a point to the nearest edge of a mesh's triangles.
    fn distance_to(mesh: &Mesh, point: Pos2) -> f32 {
        let mut nearest = f32::INFINITY;
        for triangle in mesh.indices.chunks(3) {
            for side in 0..3 {
                let [start, end] =
                    [side, (side + 1) % 3].map(|at| mesh.vertices[triangle[at] as usize].pos);
                let edge = end - start;
                let share = ((point - start).dot(edge) / edge.length_sq()).clamp(0.0, 1.0);
                nearest = nearest.min(point.distance(start + edge * share));
            }
        }
        nearest
    }

    #[test]
    fn no_mark_covers_any_part_of_a_disc_on_a_rack_of_any_size() {
        let options = TessellationOptions { feathering: false, ..Default::default() };
        let mut tessellator = Tessellator::new(1.0, options, [1, 1], Vec::new());
        for side in [200.0, 400.0, 1200.0] {
            for moves in GAMES {
                let state = after(&classic(), moves);
                let area = Rect::from_min_size(Pos2::ZERO, vec2(side, side));
                let grid = rack::lay_out(area, state.board());
                let mut mesh = Mesh::default();
                for shape in marks(grid, &state, Color32::WHITE) {
                    tessellator.tessellate_shape(shape, &mut mesh);
                }
                let gap = |(cell, _)| distance_to(&mesh, grid.cell_rect(cell).center());
                let least = state.board().cells().map(gap).fold(f32::INFINITY, f32::min);
                let radii = least / (grid.cell_size * DISC_RADIUS);
                assert!((1.0..1.1).contains(&radii), "{moves} in {side}: {radii} radii away");
            }
        }
    }

    #[test]
    fn a_winning_line_is_joined_from_end_to_end() {
        for moves in &GAMES[..4] {
            let state = after(&classic(), moves);
            let grid = BoardGrid::new(Pos2::ZERO, 10.0, state.board().size());
            assert_eq!(links(grid, state.winning_cells(), 4).len(), 3, "after {moves}");
        }
    }
}
