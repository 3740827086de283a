//! The levels, moves and states of Blocks as text and pictures.

use serde::{Deserialize, Serialize};

use super::rules::{
    Afterwards, Blocks, Ending, Event, Goal, Input, Kind, Level, Rules, Stack, State, Tile,
    VISIBLE, WIDTH,
};
use crate::{
    engine::{
        Game,
        wording::{excerpt, grouped},
    },
    formats::{
        BuiltInLevels, FileText, FormatError, LevelFormat, LevelInfo, Loaded, Notation,
        file_text::{Fields, quoted},
        ticks::{self, Chord},
    },
    grid::Size,
    picture::{Art, Colour, Picture, Shape, Tempo},
};

const VERSION: u64 = 1;
pub(crate) const WELL_COLOUR: Colour = [0x10, 0x1B, 0x22];

pub(crate) fn tile_colour(tile: Tile) -> Colour {
    match tile {
        Tile::Stone => [0x7C, 0x8A, 0x92],
        Tile::Of(Kind::I) => [0xFF, 0x7E, 0x6B],
        Tile::Of(Kind::O) => [0x5F, 0xD6, 0xB0],
        Tile::Of(Kind::T) => [0xF4, 0xC9, 0x5D],
        Tile::Of(Kind::S) => [0xF0, 0x8C, 0xD0],
        Tile::Of(Kind::Z) => [0x6C, 0xB4, 0xF5],
        Tile::Of(Kind::J) => [0xB5, 0xD9, 0x5A],
        Tile::Of(Kind::L) => [0xA9, 0x96, 0xF7],
    }
}

#[derive(Deserialize)]
struct LevelFile {
    name: String,
    #[serde(default)]
    notes: String,
    #[serde(default)]
    rules: Rules,
    #[serde(default)]
    speed: Option<u32>,
    #[serde(default)]
    goal: Goal,
    #[serde(default)]
    timed: bool,
    #[serde(default)]
    sequence: String,
    #[serde(default)]
    afterwards: Afterwards,
    #[serde(default)]
    stack: Vec<String>,
}

#[derive(Serialize)]
struct StateJson {
    score: u64,
    over: bool,
    won: bool,
    step: u32,
    lines: u32,
    speed: u32,
    pieces: u32,
    piece: Option<char>,
    hold: Option<char>,
    next: String,
    stack: Vec<String>,
}

/// From the top of the stack down.
fn rows(stack: &Stack) -> Vec<String> {
    let symbol = |tile| match tile {
        None => '.',
        Some(Tile::Stone) => '#',
        Some(Tile::Of(kind)) => Kind::letter(kind),
    };
    (0..stack.height())
        .rev()
        .map(|y| (0..WIDTH).map(|x| symbol(stack.get((x, y)))).collect())
        .collect()
}

fn stack(rows: &[String]) -> Result<Stack, String> {
    if rows.len() > VISIBLE as usize {
        return Err(format!("the stack has {} rows, past the limit of {VISIBLE}", rows.len()));
    }
    let mut stack = Stack::default();
    for (row, y) in rows.iter().rev().zip(0..) {
        if row.chars().count() != WIDTH as usize {
            return Err(format!("the row `{}` is not {WIDTH} cells wide", excerpt(row, 24)));
        }
        for (symbol, x) in row.chars().zip(0..).filter(|&(symbol, _)| symbol != '.') {
            let tile =
                Kind::of_letter(symbol).map(Tile::Of).or((symbol == '#').then_some(Tile::Stone));
            let unknown =
                || format!("`{}` is not one of . # I O T S Z J L", excerpt(&symbol.to_string(), 1));
            stack.set((x, y), Some(tile.ok_or_else(unknown)?));
        }
    }
    Ok(stack)
}

/// Letters in either case, with any spaces and commas.
fn sequence(text: &str) -> Result<Vec<Kind>, String> {
    let letters = text.chars().filter(|&symbol| !symbol.is_whitespace() && symbol != ',');
    let kind = |letter: char| {
        Kind::of_letter(letter).ok_or_else(|| {
            format!("`{}` is not one of the pieces I O T S Z J L", excerpt(&letter.to_string(), 1))
        })
    };
    let kinds: Vec<Kind> =
        letters.take(Level::LONGEST_SEQUENCE + 1).map(kind).collect::<Result<_, _>>()?;
    Some(kinds).filter(|kinds| kinds.len() <= Level::LONGEST_SEQUENCE).ok_or_else(|| {
        format!("the sequence is past the limit of {} pieces", grouped(Level::LONGEST_SEQUENCE))
    })
}

fn squares(tiles: impl Iterator<Item = ((i32, i32), Tile)>) -> Vec<Shape> {
    let square = |((x, y), tile): ((i32, i32), Tile)| {
        let [left, top] = [x as f32, (VISIBLE - 1 - y) as f32];
        Shape::rectangle([left + 0.05, top + 0.05], [left + 0.95, top + 0.95], tile_colour(tile))
    };
    tiles.filter(|&((_, y), _)| y < VISIBLE).map(square).collect()
}

impl Chord for Input {
    const WORDS: &'static str = "left, right, cw, ccw, soft, drop, hold";

    fn with(self, word: &str) -> Option<Self> {
        Some(match word {
            "left" => Self { shift: -1, ..self },
            "right" => Self { shift: 1, ..self },
            "cw" => Self { turn: 1, ..self },
            "ccw" => Self { turn: -1, ..self },
            "soft" => Self { soft: true, ..self },
            "drop" => Self { drop: true, ..self },
            "hold" => Self { hold: true, ..self },
            _ => return None,
        })
    }

    fn words(self) -> Vec<String> {
        Self::WORDS
            .split(", ")
            .filter(|word| self.with(word) == Some(self))
            .map(String::from)
            .collect()
    }
}

impl BuiltInLevels for Blocks {
    const SHIPPED: &'static [&'static str] = &[
        include_str!("../../../../levels/blocks/marathon.ron"),
        include_str!("../../../../levels/blocks/classic.ron"),
        include_str!("../../../../levels/blocks/sprint.ron"),
        include_str!("../../../../levels/blocks/excavation.ron"),
        include_str!("../../../../levels/blocks/cradle.ron"),
        include_str!("../../../../levels/blocks/keyhole.ron"),
        include_str!("../../../../levels/blocks/corkscrew.ron"),
        include_str!("../../../../levels/blocks/spring-cleaning.ron"),
    ];

    fn starter() -> Level {
        Level { name: "Untitled".into(), speed: 1, ..Level::default() }
    }
}

impl LevelInfo for Blocks {
    fn level_name(level: &Level) -> &str {
        &level.name
    }

    fn level_notes(level: &Level) -> &str {
        &level.notes
    }

    fn without_metadata(level: &Level) -> Level {
        let mut stack = Stack::default();
        level.stack.tiles().for_each(|(spot, _)| stack.set(spot, Some(Tile::Stone)));
        Level { name: Default::default(), notes: Default::default(), stack, ..level.clone() }
    }
}

impl LevelFormat for Blocks {
    fn read_level(text: &FileText<'_>) -> Result<Loaded<Level>, FormatError> {
        let names =
            ["name", "notes", "rules", "speed", "goal", "timed", "sequence", "afterwards", "stack"];
        let (file, leftovers) = text.read_level::<LevelFile>(Self::ID, VERSION, &names)?;
        let (speed, speeds) =
            (file.speed.unwrap_or((file.rules == Rules::Modern).into()), file.rules.speeds());
        if !speeds.contains(&speed) {
            return Err(text.error_at(
                "speed",
                format!("a speed of {speed} is past these rules' limit of {}", speeds.end()),
            ));
        }
        let level = Level {
            name: file.name.into(),
            notes: file.notes.into(),
            rules: file.rules,
            speed,
            goal: file.goal,
            is_timed: file.timed,
            sequence: sequence(&file.sequence)
                .map_err(|cause| text.error_at("sequence", cause))?
                .into(),
            afterwards: file.afterwards,
            stack: stack(&file.stack).map_err(|cause| text.error_at("stack", cause))?,
        };
        Ok(Loaded { level, leftovers })
    }

    fn write_level(level: &Level) -> String {
        let mut fields = Fields::new(VERSION, Self::ID, &level.name);
        fields.text_if_any("notes", &level.notes);
        fields.add("rules", format!("{:?}", level.rules));
        fields.add("speed", level.speed);
        fields.add("goal", format!("{:?}", level.goal));
        fields.add("timed", level.is_timed);
        fields.add(
            "sequence",
            quoted(&level.sequence.iter().map(|kind| kind.letter()).collect::<String>()),
        );
        fields.add("afterwards", format!("{:?}", level.afterwards));
        if level.stack.height() > 0 {
            fields.list("stack", rows(&level.stack).iter().map(|row| quoted(row)));
        }
        fields.finish()
    }
}

impl Notation for Blocks {
    fn read_inputs(text: &str) -> Result<impl Iterator<Item = Input>, FormatError> {
        ticks::read(text)
    }

    fn write_inputs(inputs: &[Input]) -> String {
        ticks::write(inputs)
    }

    fn state_json(state: &State) -> impl Serialize {
        StateJson {
            score: state.tally.score,
            over: state.ending().is_some(),
            won: state.ending() == Some(Ending::Won),
            step: state.ticks,
            lines: state.tally.lines,
            speed: state.speed(),
            pieces: state.tally.pieces,
            piece: state.piece().map(|piece| piece.kind.letter()),
            hold: state.held.map(Kind::letter),
            next: state.next().map(Kind::letter).collect(),
            stack: rows(&state.stack),
        }
    }
}

impl Art for Blocks {
    const TEMPO: Tempo = Tempo::REAL_TIME;

    fn scenery(level: &Level) -> Picture {
        let size = Size::new(WIDTH, VISIBLE);
        Picture {
            size,
            title: level.name.to_string(),
            description: level.notes.to_string(),
            shapes: vec![Shape::line(size.area(), 1.0, WELL_COLOUR)],
        }
    }

    fn draw_level(level: &Level) -> Vec<Shape> {
        squares(level.stack.tiles())
    }

    fn draw_state(state: &State, _: &[Event]) -> Vec<Shape> {
        let falling = state
            .piece()
            .into_iter()
            .flat_map(|piece| piece.cells().map(|cell| (cell, Tile::Of(piece.kind))));
        squares(state.stack.tiles().chain(falling))
    }
}
