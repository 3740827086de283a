//! The well during a game: the stack, the falling piece, its shadow, and rows as they vanish.
//!
//! The *well* is the pit that pieces fall into, and its *rim* is its walls and floor. The *shadow*
//! shows where the piece would land. A piece *locks* when it is fixed in place, and a *hard drop*
//! lands and locks it at once.

use egui::{Color32, Painter, Rect, vec2};

use crate::{
    games::blocks::{
        rules::{Phase, Piece, Position, Stack, State},
        ui::paint,
    },
    ui::board::BoardGrid,
};

/// The greatest height of the stack, in rows, at which the rim shows no danger.
const SAFE_HEIGHT: i32 = 13;
/// The further rows over which the rim turns fully red.
const DANGER_ROWS: f32 = 4.0;
/// How far towards white a piece has paled when it locks, from 0 to 1.
const PALENESS_AT_LOCK: f32 = 0.6;
/// How long a trail takes to fade.
const TRAIL_SECONDS: f64 = 0.16;
/// The opacity of a new trail.
const TRAIL_OPACITY: f32 = 0.16;

/// The *trail*: the fading streak that a hard drop leaves behind.
#[derive(Clone, Copy)]
pub(super) struct Trail {
    /// The piece, where it landed.
    pub piece: Piece,
    /// The number of rows that it fell.
    pub rows: i32,
    /// The time of the drop, in seconds on the window's clock.
    pub dropped_at: f64,
}

/// Paints the well and all that is in it. `now` is in seconds on the window's clock.
pub(super) fn show(
    painter: &Painter,
    grid: BoardGrid,
    state: &State,
    trail: Option<Trail>,
    now: f64,
) {
    let danger = ((state.stack.height() - SAFE_HEIGHT) as f32 / DANGER_ROWS).clamp(0.0, 1.0);
    paint::well(painter, grid, &state.stack, danger);
    if let Some(trail) = trail {
        paint_trail(painter, grid, trail, now);
    }
    if let Some(shadow) = state.shadow() {
        paint::shadow(painter, grid, shadow);
    }
    match state.phase {
        Phase::Falling(piece) => paint_falling_piece(painter, grid, piece, state.lock_progress()),
        Phase::BetweenPieces(steps_left) => {
            paint_vanishing_rows(painter, grid, &state.stack, steps_left);
        }
        Phase::Over(_) => {}
    }
}

/// Paints a trail, unless it has faded away.
fn paint_trail(painter: &Painter, grid: BoardGrid, trail: Trail, now: f64) {
    let age = now - trail.dropped_at;
    if age >= TRAIL_SECONDS {
        return;
    }
    let opacity = TRAIL_OPACITY * (1.0 - age / TRAIL_SECONDS) as f32;
    let colour = paint::piece_colour(trail.piece.kind).gamma_multiply(opacity);
    for position in trail.piece.cells() {
        let square = paint::square_at(grid, position);
        let top = (square.min.y - trail.rows as f32 * grid.cell_size).max(grid.rect.min.y);
        painter.rect_filled(square.with_min_y(top), 0, colour);
    }
}

/// Paints the falling piece, which pales as its time on the ground runs out: `lock_progress` goes
/// from 0 to 1.
fn paint_falling_piece(painter: &Painter, grid: BoardGrid, piece: Piece, lock_progress: f32) {
    let paleness = PALENESS_AT_LOCK * lock_progress;
    let colour = paint::piece_colour(piece.kind).lerp_to_gamma(Color32::WHITE, paleness);
    for position in piece.cells() {
        paint::tile(painter, paint::square_at(grid, position), colour);
    }
}

/// Covers each full row with a white bar, which thins and fades until the row is taken away.
fn paint_vanishing_rows(painter: &Painter, grid: BoardGrid, stack: &Stack, steps_left: u32) {
    let share_left = (steps_left as f32 / State::CLEAR_DELAY as f32).min(1.0);
    for y in stack.full_rows() {
        let row = paint::square_at(grid, Position { x: 0, y }).with_max_x(grid.rect.max.x);
        let bar = Rect::from_center_size(row.center(), row.size() * vec2(1.0, share_left));
        painter.rect_filled(row, 0, paint::well_colour());
        painter.rect_filled(bar, 4, Color32::WHITE.gamma_multiply(share_left));
    }
}
