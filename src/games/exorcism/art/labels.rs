//! The labels on the ghosts in a picture: each one's number on a small rectangle, its *plate*, and
//! red brackets round one that has shot a player.
//!
//! Lengths are in cells. A picture has no fonts, so a digit is made of bars, as on a calculator.

use std::collections::HashMap;

use super::inks::Inks;
use crate::{
    games::exorcism::rules::{Event, GhostNumber, State},
    grid::Cell,
    picture::{Colour, Point, Shape},
};

/// The longest side, in cells, of a room whose ghosts are numbered. In a larger one a cell has too
/// few pixels.
const MAX_NUMBERED_SIDE: i32 = 32;
/// The largest number that fits on a cell.
const MAX_NUMBER: usize = 999;
/// The width and the height of a digit.
const DIGIT: Point = [0.15, 0.25];
/// The thickness of a digit's bars, and the gap round each digit.
const BAR: f32 = 0.05;
/// The corners of a cell, in the order in which its ghosts' plates take them. Each is `[x, y]`,
/// with 0 for the left or the top and 1 for the right or the bottom.
const CORNERS: [Point; 4] = [[1.0, 1.0], [0.0, 1.0], [1.0, 0.0], [0.0, 0.0]];
/// The near-black of a number, and of the edge of its plate.
const DARK: Colour = [0x12, 0x15, 0x1A];
/// The white of a plate.
const LIGHT: Colour = [0xFF, 0xFF, 0xFF];

/// Returns the brackets and the numbers for a state, to draw over its actors. `events` are those of
/// the step that led to it.
pub(super) fn label_shapes(state: &State, events: &[Event]) -> Vec<Shape> {
    let mut shapes = Vec::new();
    for death in (0..state.players().len()).filter_map(|player| state.death(player)) {
        add_brackets(&mut shapes, state.ghost(death.by).pose.at, Inks::of(state.level()).danger);
    }
    let size = state.room().size();
    if size.width.max(size.height) > MAX_NUMBERED_SIDE {
        return shapes;
    }
    let mut living: Vec<usize> = (0..state.ghosts().len()).rev().collect();
    living.retain(|&ghost| state.ghost(ghost).alive && !state.is_killed_in(events, ghost));
    // A cell's corners go to a killer first, and then to the newest ghosts.
    living.sort_by_key(|&ghost| !state.is_killer(ghost));
    let mut counts: HashMap<Cell, usize> = HashMap::new();
    for ghost in living {
        let cell = state.ghost(ghost).pose.at;
        let count = counts.entry(cell).or_default();
        if let Some(&corner) = CORNERS.get(*count) {
            add_number(&mut shapes, cell, corner, GhostNumber::of(state, ghost));
        }
        *count += 1;
    }
    shapes
}

/// Adds a number on a plate in a corner of a cell: dark on light, or light on dark for a guard.
fn add_number(shapes: &mut Vec<Shape>, cell: Cell, corner: Point, number: GhostNumber) {
    let (number, ink, paper) = match number {
        GhostNumber::Guard(number) => (number, LIGHT, DARK),
        GhostNumber::OfRound(number) => (number, DARK, LIGHT),
    };
    if number > MAX_NUMBER {
        return;
    }
    let digits = number.to_string();
    let width = digits.len() as f32 * (DIGIT[0] + BAR) + BAR;
    let height = DIGIT[1] + 2.0 * BAR;
    let left = cell.x as f32 + BAR + corner[0] * (1.0 - 2.0 * BAR - width);
    let top = cell.y as f32 + BAR + corner[1] * (1.0 - 2.0 * BAR - height);
    for (margin, colour) in [(BAR / 2.0, ink), (0.0, paper)] {
        let max = [left + width + margin, top + height + margin];
        shapes.push(Shape::rectangle([left - margin, top - margin], max, colour));
    }
    for (index, digit) in digits.chars().enumerate() {
        let x = left + BAR + index as f32 * (DIGIT[0] + BAR);
        let at = |[across, down]: Point| [x + across * BAR, top + BAR + down * BAR];
        shapes.extend(bars(digit).map(|[min, max]| Shape::rectangle(at(min), at(max), ink)));
    }
}

/// Returns the corners of each of a digit's bars, on a grid of 3 × 5.
fn bars(digit: char) -> impl Iterator<Item = [Point; 2]> {
    /// Each bar, as the digits that have it and then its top left and bottom right corners.
    const BARS: [(&str, [Point; 2]); 9] = [
        ("02356789", [[0.0, 0.0], [3.0, 1.0]]),
        ("2345689", [[0.0, 2.0], [3.0, 3.0]]),
        ("01235689", [[0.0, 4.0], [3.0, 5.0]]),
        ("045689", [[0.0, 0.0], [1.0, 3.0]]),
        ("0268", [[0.0, 2.0], [1.0, 5.0]]),
        ("0234789", [[2.0, 0.0], [3.0, 3.0]]),
        ("03456789", [[2.0, 2.0], [3.0, 5.0]]),
        ("1", [[1.0, 0.0], [2.0, 5.0]]),
        ("1", [[0.0, 1.0], [1.0, 2.0]]),
    ];
    BARS.into_iter().filter(move |(digits, _)| digits.contains(digit)).map(|(_, bar)| bar)
}

/// Adds a red bracket at each corner of a cell, with a light border to set it off.
fn add_brackets(shapes: &mut Vec<Shape>, cell: Cell, red: Colour) {
    let [x, y] = [cell.x as f32 + 0.5, cell.y as f32 + 0.5];
    for (margin, colour) in [(0.03, LIGHT), (0.0, red)] {
        for [right, down] in CORNERS.map(|corner| corner.map(|share| 2.0 * share - 1.0)) {
            for [across, along] in [[0.16, 0.045], [0.045, 0.16]] {
                let middle = [x + right * (0.62 - across), y + down * (0.62 - along)];
                let min = [middle[0] - across - margin, middle[1] - along - margin];
                let max = [middle[0] + across + margin, middle[1] + along + margin];
                shapes.push(Shape::rectangle(min, max, colour));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::{DARK, LIGHT, bars};
    use crate::{
        games::exorcism::rules::{Exorcism, Guard, Input, Level, State},
        grid::{Cell, Direction, Pose, Room, Size},
        picture::{Art, Colour, DANGER, Outline},
    };

    /// Returns a game whose ghost, at (4, 1), shoots the player in the first step.
    fn game(side: i32, guards: Vec<Guard>) -> State {
        let level = Level {
            spawns: vec![Pose::new(1, 1, Direction::Down)],
            ghost: Some(Pose::new(4, 1, Direction::Left)),
            script: "fire".into(),
            guards,
            ..Level::of_room("Hall", Room::walled(Size::new(side, 5)))
        };
        State::new(&level).unwrap()
    }

    /// Counts the rectangles of a colour whose middles are on a cell, in a picture of a state.
    fn rectangles_on(state: &State, cell: Cell, colour: Colour) -> usize {
        let shapes = Exorcism::draw_state(state, &[]);
        let middles = shapes.iter().filter(|shape| shape.colour == colour).filter_map(|shape| {
            let Outline::Rectangle(min, max) = shape.outline else { return None };
            Some([(min[0] + max[0]) / 2.0, (min[1] + max[1]) / 2.0])
        });
        let centre = [cell.x as f32 + 0.5, cell.y as f32 + 0.5];
        middles.filter(|[x, y]| (x - centre[0]).abs().max((y - centre[1]).abs()) < 0.7).count()
    }

    #[test]
    fn no_two_digits_look_alike() {
        let look = |digit| bars(digit).flatten().flatten().map(f32::to_bits).collect::<Vec<_>>();
        assert_eq!(('0'..='9').map(look).collect::<HashSet<_>>().len(), 10);
    }

    #[test]
    fn each_ghost_on_a_cell_has_a_plate() {
        let guard = Guard { pose: Pose::new(4, 1, Direction::Up), script: "".into() };
        let [alone, guarded] = [vec![], vec![guard]].map(|guards| game(8, guards));
        // A 1 is a plate, its edge and three bars. A guard's has the colours exchanged.
        let colours =
            |state| [LIGHT, DARK].map(|colour| rectangles_on(state, Cell::new(4, 1), colour));
        assert_eq!([colours(&alone), colours(&guarded)], [[1, 4], [5, 5]]);
    }

    #[test]
    fn a_room_with_tiny_cells_has_no_numbers() {
        assert_eq!(rectangles_on(&game(33, Vec::new()), Cell::new(4, 1), LIGHT), 0);
    }

    #[test]
    fn the_killer_gets_four_corners_of_two_bars_each() {
        let mut state = game(8, Vec::new());
        assert_eq!(rectangles_on(&state, Cell::new(4, 1), DANGER), 0);
        state.step(Input::WAIT).unwrap();
        assert_eq!(rectangles_on(&state, Cell::new(4, 1), DANGER), 8);
    }
}
