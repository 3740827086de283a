//! Recognising a Sokoban file, and reading one of its levels as a room.
//!
//! A *board* is the drawing of one level, in which the *pusher*, Sokoban's player, pushes *boxes*
//! onto *goals*. `choices` are the user's answers about how to read the file, and `vocabulary` is
//! the game's types of object.

use super::{
    board::{Board, Interior},
    collection::{Drawing, MAX_LEVELS, drawings},
    rows::{BOXES, FLOOR, GOALS, PUSHERS, WALL, has_any},
    titles::{Credits, credits},
};
use crate::{
    formats::{
        FormatError,
        import::{
            Choices, File,
            legend::{Grid, Meaning},
            symbols::meaning_of,
        },
        sketch::{Sketch, Vocabulary},
    },
    grid::Cell,
    language::Message,
};

/// The extensions of Sokoban files.
const EXTENSIONS: [&str; 2] = ["xsb", "sok"];
/// The most boards that are examined to tell whether a file with another extension is Sokoban.
const MAX_BOARDS_TRIED: usize = 8;

/// Returns whether a file is Sokoban, by its extension or by a puzzle in it.
pub(crate) fn recognises(file: &File<'_>, text: &str) -> bool {
    // Text maps use `*` for many things, so the box must be one that is not on a goal.
    let has_pieces = |text: &str| has_any(text, &PUSHERS) && has_any(text, b"$");
    let has_puzzle = || {
        let candidates = drawings(text).into_iter().filter(|drawing| has_pieces(drawing.text));
        candidates.take(MAX_BOARDS_TRIED).any(|drawing| is_puzzle(&drawing))
    };
    file.has_extension(&EXTENSIONS) || text.contains('#') && has_pieces(text) && has_puzzle()
}

/// Returns whether a board is a puzzle, and not a text map that uses some of the same symbols.
fn is_puzzle(drawing: &Drawing<'_>) -> bool {
    let Ok(board) = Board::new(drawing) else { return false };
    let interior = board.interior();
    let has_bare_floor = interior.cells.cells().any(|cell| board.symbol(cell) == FLOOR);
    let goals = board.count(&GOALS);
    // In a text map `.` is the floor, so it far outnumbers anything that looks like a box.
    let has_goal_for_each_box = board.count(b".") > 0 && goals == board.count(&BOXES);
    interior.is_enclosed && goals > 0 && (has_bare_floor || has_goal_for_each_box)
}

/// Reads the chosen level, or the only one.
pub(crate) fn read(
    text: &str,
    choices: &Choices,
    vocabulary: Vocabulary,
) -> Result<Sketch, FormatError> {
    let boards = drawings(text);
    if boards.is_empty() {
        return Err(FormatError::new(message!("import-no-board")));
    }
    if boards.len() > MAX_LEVELS {
        return Err(FormatError::new(message!("files-past-most-levels", limit = MAX_LEVELS)));
    }
    let credits = credits(text, &boards);
    let names: Vec<String> = credits.iter().zip(1..).map(name_to_choose_by).collect();
    let index = choices.pick_level(&names)?;

    let mut sketch = to_sketch(&Board::new(&boards[index])?, choices, vocabulary)?;
    let Credits { title, author } = &credits[index];
    let name = title.clone().or_else(|| (boards.len() > 1).then(|| names[index].clone()));
    sketch.properties.extend(name.map(|name| ("name".into(), name)));
    sketch.properties.extend(author.clone().map(|author| ("author".into(), author)));
    Ok(sketch)
}

/// One level of a collection, which can be read as a file of its own.
pub(crate) struct Excerpt<'a> {
    pub name: String,
    /// The lines of its board, as the file has them.
    pub board: &'a str,
    /// The number of lines above the board in the collection.
    pub lines_above: usize,
}

/// Returns the levels of a Sokoban file, if it has several and is within the limit.
pub(crate) fn levels_of_collection<'a>(file: &File<'_>, text: &'a str) -> Option<Vec<Excerpt<'a>>> {
    let boards = recognises(file, text).then(|| drawings(text))?;
    let excerpt = |((board, credits), number): ((&Drawing<'a>, Credits), usize)| Excerpt {
        name: name_to_choose_by((&credits, number)),
        board: board.text,
        lines_above: board.first_line - 1,
    };
    (2..=MAX_LEVELS)
        .contains(&boards.len())
        .then(|| boards.iter().zip(credits(text, &boards)).zip(1..).map(excerpt).collect())
}

/// Returns the name by which the user picks a level: its title, or else "Level" and its number from
/// 1.
fn name_to_choose_by((credits, number): (&Credits, usize)) -> String {
    match &credits.title {
        // `pick_level` would take a `/` for the end of a group's name.
        Some(title) => title.replace('/', " "),
        None => format!("Level {number}"),
    }
}

/// Makes a room of a board, with a spawn for each pusher.
fn to_sketch(
    board: &Board,
    choices: &Choices,
    vocabulary: Vocabulary,
) -> Result<Sketch, FormatError> {
    let interior = board.interior();
    // `None` stands for a cell that is outside the walls, or sealed off.
    let symbol_at = |cell: Cell| {
        let symbol = board.symbol(cell);
        (symbol == WALL || interior.cells.contains(cell)).then_some(symbol)
    };
    let describe = |symbol: Option<u8>| match symbol {
        None => ("outside".into(), Meaning::Wall),
        Some(WALL) => ("#".into(), Meaning::Wall),
        Some(FLOOR) => ("space".into(), Meaning::Free),
        Some(symbol) if PUSHERS.contains(&symbol) => {
            (char::from(symbol).into(), meaning_of('@', vocabulary))
        }
        Some(symbol) => (char::from(symbol).into(), Meaning::Free),
    };
    let grid = Grid::new(board.size, symbol_at, describe);
    grid.into_sketch(choices, Vec::new(), |_, notices| notices.extend(decisions(board, &interior)))
}

/// Returns the notices about what was left out of a board, or decided about its floor.
fn decisions(board: &Board, interior: &Interior) -> Vec<Message> {
    let mut notices = Vec::new();
    let boxes = board.count(&BOXES);
    let goals = board.count(&GOALS);
    if boxes + goals > 0 {
        notices.push(message!("import-boxes-left-out", boxes, goals));
    }
    if !interior.is_enclosed {
        notices.push(message!("import-not-enclosed"));
    }
    if interior.sealed_cells > 0 {
        notices.push(message!("import-sealed-cells", cells = interior.sealed_cells));
    }
    notices
}
