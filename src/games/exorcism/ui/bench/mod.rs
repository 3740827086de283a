//! The levels, windows and games that the benchmarks in `benches/` need from inside the crate. None
//! of this is public API.

#![allow(clippy::unwrap_used, reason = "only our benchmarks call this")]

pub mod whole_game;

use std::{any::Any, path::Path, sync::Arc};

use egui::{Context, Event, Pos2, RawInput, Rect, Ui};
use strum::VariantArray;

use super::{ExorcismUi, command_list::Overlay, switches};
use crate::{
    app::{App, file_picker::SystemPicker},
    engine::{Job, Rng, Setup, Timeline},
    formats::{BuiltInLevels, LevelFormat, Notation, export, import::Choices},
    games::{
        exorcism::{
            analysis::Trial,
            rules::{Exorcism, Input, Level, Look, State},
        },
        file_table,
    },
    grid::{Area, Cell, Direction, Mask, Pose, Regions, Room, Size, Tile, layouts},
    storage::{self, LevelFile},
    ui::{
        document::{Document, GameUi},
        playtest::Playtest,
    },
};

/// Returns a square room of random walls, with the actors in a clearing in the middle.
///
/// `side` is in cells, `wall_percent` is each cell's chance of being a wall, and `script` is the
/// ghost's.
pub fn noisy_level(side: i32, wall_percent: usize, script: &str) -> Level {
    let mut rng = Rng::new(1);
    let floor = Mask::from_fn(Size::new(side, side), |_| rng.below(100) >= wall_percent);
    let mut room = Room::new(floor);
    let middle = side / 2;
    room.paint(Area::from_cell(Cell::new(middle, middle)).grown(4), Tile::Floor);
    Level {
        spawns: vec![Pose::new(middle - 2, middle + 2, Direction::Up)],
        ghost: Some(Pose::new(middle, middle, Direction::Right)),
        script: script.into(),
        ..Level::of_room("Benchmark", room)
    }
}

/// Returns a level in each look, with the look's name.
pub fn in_each_look(level: &Level) -> Vec<(&'static str, Level)> {
    let dressed = |&look: &Look| (look.name(), Level { look: Some(look), ..level.clone() });
    Look::VARIANTS.iter().map(dressed).collect()
}

/// Returns a level whose two spawns face each other, so that the first shot wins every round.
pub fn duel() -> Level {
    let spawns = vec![Pose::new(3, 8, Direction::Right), Pose::new(7, 8, Direction::Left)];
    Level { spawns, ..noisy_level(16, 0, "") }
}

/// Returns three named levels of 1024 × 1024 cells, with the spawn and the ghost in opposite
/// corners.
pub fn largest_levels() -> [(&'static str, Level); 3] {
    let size = Size::new(1024, 1024);
    let mut rng = Rng::new(1);
    let snake = Mask::from_fn(size, |cell| cell.y % 2 == 0 || cell.x == cell.y % 4 / 2 * 1023);
    let rooms = [
        ("caves-1024", layouts::caves(size, &mut rng)),
        ("maze-1024", layouts::maze(size, &mut rng)),
        ("snake-1024", Room::new(snake)),
    ];
    rooms.map(|(name, room)| {
        let corner = |side| {
            room.nearest_free(Cell::new(side, side)).map(|at| Pose { at, facing: Direction::Up })
        };
        let spawns = Vec::from_iter(corner(0));
        let ghost = corner(1023);
        let script = "left 3, fire, up 3, fire, wait 5".into();
        (name, Level { spawns, ghost, script, ..Level::of_room(name, room) })
    })
}

/// Returns each built-in level's name, with the mean rounds that the default bots survive in it.
pub fn shipped_scores() -> Vec<(String, f64)> {
    let score = |level: Level| {
        let report = Trial::USUAL.run(&State::new(&level).unwrap(), &Job::default());
        (level.name().to_owned(), report.unwrap().mean())
    };
    Exorcism::SHIPPED.iter().map(|text| score(Level::from_ron(text).unwrap())).collect()
}

/// Writes a level in the format that the path's extension names.
pub fn write_level(level: &Level, path: &Path) {
    let format = Exorcism::FORMATS.iter().find(|format| format.is_named_by(path)).unwrap();
    let exported = export::game::<Exorcism>(level, &[], *format).unwrap();
    storage::write_export(path, &exported, file_table()).unwrap();
}

/// Reads a level in any format.
pub fn read_level(path: &Path) -> Level {
    let file = LevelFile::open(path, file_table(), &Choices::default()).unwrap();
    file.opened.contents().unwrap().level::<Exorcism>().unwrap().level
}

/// Returns whether the cell `(x, y)` of the level is floor.
pub fn is_free(level: &Level, x: i32, y: i32) -> bool {
    level.room.is_free(Cell::new(x, y))
}

/// Returns the room's width and height.
pub fn size(level: &Level) -> (i32, i32) {
    (level.room.size().width, level.room.size().height)
}

/// Returns the oldest ghost's pose at each step of one trip out and back, with whether it fires
/// then.
pub fn first_tape(level: &Level) -> Vec<(Pose, bool)> {
    let start = State::new(level).unwrap();
    let tape = start.tape(0);
    (0..tape.period()).map(|step| tape.at(step)).map(|frame| (frame.pose, frame.fires)).collect()
}

/// Returns the number of separate regions of floor.
pub fn count_regions(level: &Level) -> usize {
    Regions::new(level.room.floor()).count()
}

/// Updates and tessellates one frame of a 1440 × 900 window, and returns the number of meshes.
pub fn frame(ctx: &Context, events: Vec<Event>, draw: impl FnMut(&mut Ui)) -> usize {
    let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, egui::vec2(1440.0, 900.0)));
    let mut output = ctx.run_ui(RawInput { screen_rect, events, ..RawInput::default() }, draw);
    output.textures_delta.clear();
    ctx.tessellate(output.shapes, output.pixels_per_point).len()
}

/// The whole editor, with the grid, the ghost's path, the route and the minimap on.
pub struct Editor {
    ctx: Context,
    app: App,
}

impl Editor {
    /// Opens a level in a new window.
    pub fn new(level: Level) -> Self {
        Self::showing(Document::new(level))
    }

    /// Opens a game at its last step, in a new window.
    pub fn playing(game: Game) -> Self {
        let mut document = Document::<ExorcismUi>::new(game.timeline.level().clone());
        document.session.playtest = Some(Playtest::new(game.timeline, ExorcismUi::PACE));
        Self::showing(document)
    }

    /// Opens a new window with one tab, for `document`.
    fn showing(document: Document<ExorcismUi>) -> Self {
        let ctx = Context::default();
        // The app has no folder for its settings, and no files to open.
        let mut app = App::new(&ctx, None, Arc::new(SystemPicker::new()), &[]);
        app.context.settings.show_grid = true;
        app.add_tab(Box::new(document));
        Self { ctx, app }
    }

    /// Runs one frame, and returns the number of meshes.
    pub fn frame(&mut self, events: Vec<Event>) -> usize {
        frame(&self.ctx, events, |ui| self.app.frame(ui))
    }

    /// Shows the overlay of the cells where one wall would split the room.
    ///
    /// Unlike the other maps, it is worked out for a level with errors too, such as a noisy one.
    pub fn show_chokepoints(&mut self) {
        *switches::overlay_mut(&mut self.app.context.workspace) = Some(Overlay::Chokepoints);
    }

    /// Returns the level as it is edited.
    pub fn level(&self) -> &Level {
        self.document().session.history.level()
    }

    /// Returns the number of steps in the level's history.
    pub fn undo_steps(&self) -> usize {
        self.document().session.history.step_count()
    }

    /// Returns the middle of a cell on the screen.
    pub fn place_of(&self, x: i32, y: i32) -> Pos2 {
        self.document().editor.room.canvas.view().centre(Cell::new(x, y))
    }

    fn document(&self) -> &Document<ExorcismUi> {
        (self.app.tab() as &dyn Any).downcast_ref().unwrap()
    }
}

/// A game that has been played, to seek in.
pub struct Game {
    timeline: Timeline<Exorcism>,
}

impl Game {
    /// Plays the text of a moves file.
    pub fn played(level: &Level, moves: &str) -> Self {
        let mut timeline = Timeline::new(level, Setup::default()).unwrap();
        let inputs: Vec<Input> = Exorcism::read_inputs(moves).unwrap().collect();
        for input in inputs {
            timeline.play(input).unwrap();
        }
        Self { timeline }
    }

    /// Returns the number of steps in the game.
    pub fn steps(&self) -> usize {
        self.timeline.len()
    }

    /// Goes to a step, and returns the round there.
    pub fn seek(&mut self, step: usize) -> usize {
        self.timeline.seek(step);
        self.timeline.state().round()
    }
}
