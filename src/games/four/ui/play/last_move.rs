//! The last move on the rack: its disc's fall, the dot that marks it, and the line that it makes.
//!
//! The *rack* is the upright board that holds the discs.

use egui::{Color32, Pos2, Ui};

use crate::{
    games::four::{
        rules::{Four, State},
        ui::rack::FallingDisc,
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

/// Paints a dot on the last disc, and marks the winning line if there is one.
pub(super) fn mark_last_move(ui: &Ui, grid: BoardGrid, state: &State) {
    let Some(last) = state.last_landing() else { return };
    ui.painter().circle(
        grid.cell_rect(last).center(),
        grid.cell_size * 0.06,
        Color32::WHITE,
        (1.5, INK),
    );
    if !state.winning_cells().is_empty() {
        mark_winning_line(ui, grid, state.winning_cells());
    }
}

/// Rings the winning discs, and strikes through each straight run of them, in white edged with ink.
fn mark_winning_line(ui: &Ui, grid: BoardGrid, cells: &[Cell]) {
    let painter = ui.painter();
    let segments = segments_through(grid, cells);
    for (width, colour) in [(0.13 * grid.cell_size, INK), (0.07 * grid.cell_size, Color32::WHITE)] {
        for &segment in &segments {
            painter.line_segment(segment, (width, colour));
        }
        for &cell in cells {
            let centre = grid.cell_rect(cell).center();
            painter.circle_filled(centre, width * 0.7 + 2.0, colour);
            painter.circle_stroke(
                centre,
                grid.cell_size * 0.45 - width * 0.3,
                (width * 0.6, colour),
            );
        }
    }
    let name = format!("Winning line of {}", cells.len());
    widgets::expose_painted_text(ui, grid.rect, ui.make_persistent_id("line"), &name);
}

/// Returns a segment through each three of `cells` that are in a row. Two cells that are only
/// neighbours are not joined.
fn segments_through(grid: BoardGrid, cells: &[Cell]) -> Vec<[Pos2; 2]> {
    let mut segments = Vec::new();
    for step in LINE_STEPS {
        for &middle in cells {
            let ends = [middle - step, middle + step];
            if ends.iter().all(|end| cells.contains(end)) {
                segments.push(ends.map(|end| grid.cell_rect(end).center()));
            }
        }
    }
    segments
}
