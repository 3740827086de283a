//! Four in a Row's levels, moves and states as text and pictures.

use serde::{Deserialize, Serialize};

use super::rules::{Board, Column, Detector, Four, Level, Slot, State};
use crate::{
    engine::{
        Game,
        wording::{excerpt, line_and_column},
    },
    formats::{
        BuiltInLevels, FileText, FormatError, LevelFormat, LevelInfo, Loaded, Notation,
        file_text::Fields,
    },
    grid::{Cell, Size},
    picture::{Art, Colour, FLOOR, Picture, Shape, Tempo, WALL},
};

const VERSION: u64 = 1;
const SYMBOLS: [(char, Slot); 5] = [
    ('.', Slot::Empty),
    ('#', Slot::Blocked),
    ('1', Slot::Disc(0)),
    ('2', Slot::Disc(1)),
    ('3', Slot::Disc(2)),
];
const FRAME: Colour = [0x2B, 0x4F, 0xA8];
const DISCS: [Colour; 3] = [[0xE5, 0x48, 0x4D], [0xF5, 0xC5, 0x31], [0x3C, 0xB8, 0x78]];

#[derive(Deserialize)]
enum DetectorField {
    Modular,
    Matrix,
}

#[derive(Deserialize)]
struct LevelFile {
    name: String,
    #[serde(default)]
    notes: String,
    board: Vec<String>,
    #[serde(default)]
    line: Option<usize>,
    #[serde(default)]
    players: Option<usize>,
    #[serde(default)]
    first: Option<usize>,
    #[serde(default)]
    detector: Option<DetectorField>,
}

#[derive(Serialize)]
struct StateJson {
    board: Vec<String>,
    turn: usize,
    winner: Option<usize>,
    line: Vec<[i32; 2]>,
    score: i64,
    over: bool,
}

fn rows(board: &Board) -> Vec<String> {
    let symbol = |slot: &Slot| {
        SYMBOLS.iter().find(|(_, known)| known == slot).map_or('?', |&(symbol, _)| symbol)
    };
    board
        .slots()
        .chunks(board.size().width as usize)
        .map(|row| row.iter().map(symbol).collect())
        .collect()
}

fn board(rows: &[String]) -> Result<Board, String> {
    let (width, sides) = (rows.first().map_or(0, |row| row.chars().count()), Board::SIDES);
    let is_side = |cells: usize| i32::try_from(cells).is_ok_and(|cells| sides.contains(&cells));
    if !is_side(width) || !is_side(rows.len()) {
        return Err(format!(
            "the board is {width} × {}, but each side must be from {} to the limit of {}",
            rows.len(),
            sides.start(),
            sides.end()
        ));
    } else if let Some(uneven) = rows.iter().position(|row| row.chars().count() != width) {
        return Err(format!("row {} from the top is not as long as the first", uneven + 1));
    }
    let slot = |symbol: char| {
        let found = SYMBOLS.iter().find(|&&(known, _)| known == symbol).map(|&(_, slot)| slot);
        found
            .ok_or_else(|| format!("`{}` is not one of . # 1 2 3", excerpt(&symbol.to_string(), 1)))
    };
    let slots: Vec<Slot> =
        rows.iter().flat_map(|row| row.chars()).map(slot).collect::<Result<_, _>>()?;
    let size = Size::new(width as i32, rows.len() as i32);
    Ok(Board::from_fn(size, |cell| slots[size.index(cell)]))
}

fn middle(cell: Cell) -> [f32; 2] {
    [cell.x as f32 + 0.5, cell.y as f32 + 0.5]
}

fn discs(board: &Board) -> Vec<Shape> {
    let disc = |(cell, slot)| match slot {
        Slot::Disc(player) => Some(Shape::circle(middle(cell), 0.4, DISCS[usize::from(player)])),
        Slot::Empty | Slot::Blocked => None,
    };
    board.cells().filter_map(disc).collect()
}

impl BuiltInLevels for Four {
    const SHIPPED: &'static [&'static str] = &[
        include_str!("../../../../levels/four-in-a-row/classic.ron"),
        include_str!("../../../../levels/four-in-a-row/three-players.ron"),
        include_str!("../../../../levels/four-in-a-row/stepping-stones.ron"),
        include_str!("../../../../levels/four-in-a-row/five-in-a-row.ron"),
        include_str!("../../../../levels/four-in-a-row/one-way-to-win.ron"),
    ];

    fn starter() -> Level {
        Level::empty("Untitled", Size::new(7, 6))
    }
}

impl LevelInfo for Four {
    fn level_name(level: &Level) -> &str {
        &level.name
    }

    fn level_notes(level: &Level) -> &str {
        &level.notes
    }

    fn without_metadata(level: &Level) -> Level {
        let (name, notes, detector) = Default::default();
        Level { name, notes, detector, ..level.clone() }
    }
}

impl LevelFormat for Four {
    fn read_level(text: &FileText<'_>) -> Result<Loaded<Level>, FormatError> {
        let names = ["name", "notes", "board", "line", "players", "first", "detector"];
        let (file, leftovers) = text.read_level::<LevelFile>(Self::ID, VERSION, &names)?;
        let within = |name: &str, number: usize, range: std::ops::RangeInclusive<usize>| {
            let cause = format!(
                "`{name}` is {number}, but must be from {} to {}",
                range.start(),
                range.end()
            );
            Some(number)
                .filter(|number| range.contains(number))
                .ok_or_else(|| text.error_at(name, cause))
        };
        let level = Level {
            name: file.name.into(),
            notes: file.notes.into(),
            board: board(&file.board).map_err(|cause| text.error_at("board", cause))?,
            line: within("line", file.line.unwrap_or(4), Level::LINES)?,
            players: within("players", file.players.unwrap_or(2), Level::PLAYERS)?,
            first: within("first", file.first.unwrap_or(1), 1..=*Level::PLAYERS.end())? - 1,
            detector: if matches!(file.detector, Some(DetectorField::Matrix)) {
                Detector::Matrix
            } else {
                Detector::Modular
            },
        };
        Ok(Loaded { level, leftovers })
    }

    fn write_level(level: &Level) -> String {
        let mut fields = Fields::new(VERSION, Self::ID, &level.name);
        fields.text_if_any("notes", &level.notes);
        fields.list("board", rows(&level.board).into_iter().map(|row| format!("\"{row}\"")));
        fields.add("line", level.line);
        fields.add("players", level.players);
        fields.add("first", level.first + 1);
        fields
            .add("detector", if level.detector == Detector::Matrix { "Matrix" } else { "Modular" });
        fields.finish()
    }
}

impl Notation for Four {
    /// Digits, with any spaces, commas and `#` comments.
    fn read_inputs(text: &str) -> Result<impl Iterator<Item = Column>, FormatError> {
        let symbols = || {
            let mut in_comment = false;
            text.char_indices().filter(move |&(_, symbol)| {
                in_comment = symbol == '#' || in_comment && symbol != '\n';
                !(in_comment || symbol.is_whitespace() || matches!(symbol, ',' | ';'))
            })
        };
        if let Some((at, stray)) = symbols().find(|(_, symbol)| !matches!(symbol, '1'..='9')) {
            let cause = format!(
                "`{}` is not a column, which is a digit from 1",
                excerpt(&stray.to_string(), 1)
            );
            return Err(FormatError::at(line_and_column(text, at), cause));
        }
        Ok(symbols().map(|(_, digit)| Column(digit as u8 - b'1')))
    }

    fn write_inputs(inputs: &[Column]) -> String {
        inputs.iter().map(|column| (column.0 + 1).to_string()).collect()
    }

    fn state_json(state: &State) -> impl Serialize {
        StateJson {
            board: rows(state.board()),
            turn: state.turn() + 1,
            winner: state.winner().map(|player| player + 1),
            line: state.winning_cells().iter().map(|&cell| cell.into()).collect(),
            score: Self::outcome(state).score,
            over: state.is_over(),
        }
    }
}

impl Art for Four {
    const TEMPO: Tempo = Tempo::TURNS;

    fn scenery(level: &Level) -> Picture {
        let size = level.board.size();
        let hole = |(cell, slot)| match slot {
            Slot::Blocked => Shape::line(crate::grid::Area::of(cell), 0.8, WALL),
            _ => Shape::circle(middle(cell), 0.4, FLOOR),
        };
        let shapes = [Shape::line(size.area(), 1.0, FRAME)]
            .into_iter()
            .chain(level.board.cells().map(hole))
            .collect();
        Picture {
            size,
            title: level.name.to_string(),
            description: level.notes.to_string(),
            shapes,
        }
    }

    fn draw_level(level: &Level) -> Vec<Shape> {
        discs(&level.board)
    }

    fn draw_state(state: &State, _: &[Self::Event]) -> Vec<Shape> {
        let marks =
            state.winning_cells().iter().map(|&cell| Shape::circle(middle(cell), 0.14, FLOOR));
        discs(state.board()).into_iter().chain(marks).collect()
    }
}
