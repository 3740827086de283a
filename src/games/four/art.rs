//! The board and its discs, as shapes for pictures.

use crate::{
    games::four::rules::{Board, Four, Level, Slot, State},
    grid::{Area, Cell},
    picture::{Art, Colour, FLOOR, Picture, Point, Shape, Tempo, WALL},
};

/// The colour of the frame that holds the discs.
const FRAME: Colour = [0x2B, 0x4F, 0xA8];
/// The colour of each player's discs.
const DISCS: [Colour; 3] = [[0xE5, 0x48, 0x4D], [0xF5, 0xC5, 0x31], [0x3C, 0xB8, 0x78]];
/// The radius of a disc, and of the hole that shows it, in cells.
const DISC_RADIUS: f32 = 0.4;
/// The side of a block, which is a fixed cell that discs rest on, in cells.
const BLOCK_SIDE: f32 = 0.8;
/// The radius of the dot on each disc of a winning line, in cells.
const WIN_MARK_RADIUS: f32 = 0.14;

impl Art for Four {
    const TEMPO: Tempo = Tempo::TURNS;

    fn scenery(level: &Level) -> Picture {
        let size = level.board.size();
        // A line of width 1 fills its whole area.
        let mut shapes = vec![Shape::line(size.area(), 1.0, FRAME)];
        shapes.extend(level.board.cells().map(|(cell, slot)| match slot {
            Slot::Blocked => Shape::line(Area::from_cell(cell), BLOCK_SIDE, WALL),
            Slot::Empty | Slot::Disc(_) => Shape::circle(centre(cell), DISC_RADIUS, FLOOR),
        }));
        Picture {
            size,
            title: level.name.to_string(),
            description: level.notes.to_string(),
            shapes,
            night_room: None,
        }
    }

    fn draw_level(level: &Level) -> Vec<Shape> {
        discs(&level.board)
    }

    fn draw_state(state: &State, _: &[Self::Event]) -> Vec<Shape> {
        let mut shapes = discs(state.board());
        for &cell in state.winning_cells() {
            shapes.push(Shape::circle(centre(cell), WIN_MARK_RADIUS, FLOOR));
        }
        shapes
    }
}

/// Returns a circle for each disc on the board.
fn discs(board: &Board) -> Vec<Shape> {
    let mut shapes = Vec::new();
    for (cell, slot) in board.cells() {
        if let Slot::Disc(player) = slot {
            shapes.push(Shape::circle(centre(cell), DISC_RADIUS, DISCS[usize::from(player)]));
        }
    }
    shapes
}

/// Returns the centre of a cell.
fn centre(cell: Cell) -> Point {
    [cell.x as f32 + 0.5, cell.y as f32 + 0.5]
}
