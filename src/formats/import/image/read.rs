//! Reads a PNG picture as a room, by sampling a pixel of each cell.
//!
//! The size of a cell is the user's choice, or else what the file *states* in a text chunk, as our
//! own pictures do, or else is worked out from the edges between wall and floor. A *resaved*
//! picture is one of ours that another program has written again, and may have resized.

use super::{
    bitmap::Bitmap,
    rough_grid,
    shades::{Shades, Statement},
};
use crate::{
    formats::{
        FormatError,
        import::{Choices, Question, Topic, legend::room_size},
        sketch::Sketch,
    },
    grid::{Cell, Mask, Room},
    language::Message,
};

/// The greatest ratio of the cell size that a resaved picture's edges fit to the size that it
/// states. Up to this, its walls and passages are taken to be thick. Past it, the picture is taken
/// to have been enlarged.
const MAX_THICKNESS: usize = 3;

/// Reads a PNG file as a room with nothing in it. `choices` may give the side of a cell, and say
/// whether the dark or the light pixels are the walls.
pub(crate) fn read(bytes: &[u8], choices: &Choices) -> Result<Sketch, FormatError> {
    let mut notices = Vec::new();
    let shades = Shades::decode(bytes)?;
    let threshold = shades.threshold(&mut notices)?;
    let statement = shades.statement;
    let bitmap = Bitmap::new(shades, threshold, light_is_wall(choices)?);
    let stated_cell_size = statement
        .filter(|&statement| still_holds(statement, &bitmap, &mut notices))
        .map(|statement| statement.cell_size);

    // In our own pictures, other things are drawn over the middle of a cell.
    let anchor = if stated_cell_size.is_some() { Anchor::Corner } else { Anchor::Centre };
    let samples = match choices.cell_size.or(stated_cell_size) {
        Some(side) if side > 0 => Samples::of_squares(&bitmap, side, anchor),
        _ => Samples::detect(&bitmap, anchor, &mut notices),
    };
    let size = room_size(samples.columns.len(), samples.rows.len())?;
    let floor = Mask::from_fn(size, |cell| samples.is_floor(&bitmap, cell));
    Ok(Sketch { room: Room::new(floor), notices, ..Sketch::default() })
}

/// Returns whether a picture's cells still have the size that it states, with a notice if its edges
/// would also fit larger ones.
fn still_holds(statement: Statement, bitmap: &Bitmap, notices: &mut Vec<Message>) -> bool {
    let Statement { cell_size, is_resaved } = statement;
    if !is_resaved {
        return true;
    }
    if !bitmap.width.is_multiple_of(cell_size) || !bitmap.height.is_multiple_of(cell_size) {
        return false;
    }
    let fitting = bitmap.exact_cell_size();
    if fitting == 1 || fitting == cell_size {
        return true;
    }
    let holds = fitting.is_multiple_of(cell_size) && fitting / cell_size <= MAX_THICKNESS;
    if holds {
        notices.push(message!(
            "import-picture-enlarged",
            stated = cell_size.to_string(),
            fitting = fitting.to_string()
        ));
    }
    holds
}

/// Returns whether the user has chosen the light pixels as the walls.
fn light_is_wall(choices: &Choices) -> Result<bool, FormatError> {
    let Some(chosen) = choices.walls.first() else { return Ok(false) };
    match chosen.to_lowercase().as_str() {
        "dark" => Ok(false),
        "light" => Ok(true),
        _ => {
            let candidates = vec!["dark".into(), "light".into()];
            let question = Question { topic: Topic::Wall, candidates };
            Err(question.ask(message!("import-picture-two-kinds")))
        }
    }
}

/// The pixel of a square that stands for all of it.
#[derive(Clone, Copy)]
enum Anchor {
    /// The top left pixel.
    Corner,
    Centre,
}

/// The pixels that decide the cells.
struct Samples {
    /// The x of a pixel in each column of cells.
    columns: Vec<usize>,
    /// The y of a pixel in each row of cells.
    rows: Vec<usize>,
    /// The distance to the left and right of two more pixels that vote, or 0 if one decides alone.
    spread: usize,
}

impl Samples {
    /// Returns a sample for each square of `side` pixels, including those that the edge cuts off.
    fn of_squares(bitmap: &Bitmap, side: usize, anchor: Anchor) -> Self {
        let inset = match anchor {
            Anchor::Corner => 0,
            Anchor::Centre => side / 2,
        };
        let along = |length: usize| {
            let starts = (0..length).step_by(side);
            starts.map(|start| start.saturating_add(inset).min(length - 1)).collect()
        };
        Self { columns: along(bitmap.width), rows: along(bitmap.height), spread: 0 }
    }

    /// Works the cells out from the picture's edges, with a notice unless each pixel is a cell.
    fn detect(bitmap: &Bitmap, anchor: Anchor, notices: &mut Vec<Message>) -> Self {
        let side = bitmap.exact_cell_size();
        if side > 1 {
            notices.push(message!("import-picture-squares", side = side.to_string()));
        } else if let Some(centres) = rough_grid::detect(bitmap) {
            notices.push(message!("import-picture-rough"));
            // Three pixels vote, so that a fleck does not decide a cell.
            return Self { columns: centres.columns, rows: centres.rows, spread: 1 };
        }
        Self::of_squares(bitmap, side, anchor)
    }

    /// Returns whether a cell is floor: at least two of its three sampled pixels are. With a
    /// `spread` of 0 they are all the same pixel.
    #[inline]
    fn is_floor(&self, bitmap: &Bitmap, cell: Cell) -> bool {
        let row = bitmap.row(self.rows[cell.y as usize]);
        let middle = self.columns[cell.x as usize];
        let left = middle.saturating_sub(self.spread);
        let right = (middle + self.spread).min(bitmap.width - 1);
        let votes_for_wall = row[left] + row[middle] + row[right];
        votes_for_wall < 2
    }
}
