//! Handles on internals for `benches/`. Nothing here is promised to stay.

#![allow(missing_docs, clippy::unwrap_used, reason = "only our benchmarks call this")]

use std::{any::Any, sync::Arc};

use egui::{Context, Event, Pos2, RawInput, Rect, Ui};

use super::ExorcismUi;
use crate::{
    Cell, Direction, Input, Level, Pose,
    app::{App, file_picker::SystemPicker},
    engine::{Job, Rng, Setup, Timeline},
    formats::{BuiltInLevels, LevelFormat, Notation, export},
    games::exorcism::{analysis::Trial, rules::Exorcism},
    grid::{Area, Mask, Regions, Room, Size, Tile, layouts},
    storage,
    ui::document::Document,
};

/// A square room of random walls, with the actors in a clearing in the middle.
pub fn noisy_level(side: i32, wall_percent: usize, script: &str) -> Level {
    let (mut rng, middle) = (Rng::new(1), side / 2);
    let mut room =
        Room::new(Mask::from_fn(Size::new(side, side), |_| rng.below(100) >= wall_percent));
    room.paint(Area::of(Cell::new(middle, middle)).grown(4), Tile::Floor);
    Level {
        spawns: vec![Pose::new(middle - 2, middle + 2, Direction::Up)],
        ghost: Some(Pose::new(middle, middle, Direction::Right)),
        script: script.into(),
        ..Level::of_room("Benchmark", room)
    }
}

/// Rooms of 1024 × 1024 with the spawn and the ghost in opposite corners.
pub fn largest_levels() -> [(&'static str, Level); 3] {
    let (size, rng) = (Size::new(1024, 1024), &mut Rng::new(1));
    let snake = Mask::from_fn(size, |cell| cell.y % 2 == 0 || cell.x == cell.y % 4 / 2 * 1023);
    [
        ("caves-1024", layouts::caves(size, rng)),
        ("maze-1024", layouts::maze(size, rng)),
        ("snake-1024", Room::new(snake)),
    ]
    .map(|(name, room)| {
        let corner = |side| {
            room.nearest_free(Cell::new(side, side)).map(|at| Pose { at, facing: Direction::Up })
        };
        let (spawns, ghost) = (Vec::from_iter(corner(0)), corner(1023));
        let script = "left 3, fire, up 3, fire, wait 5".into();
        (name, Level { spawns, ghost, script, ..Level::of_room(name, room) })
    })
}

/// Each built-in level, with the rounds that the usual bots survive in it.
pub fn shipped_scores() -> Vec<(String, f64)> {
    let score = |level: Level| {
        let report = Trial::USUAL.run(&crate::State::new(&level).unwrap(), &Job::default());
        (level.name().to_owned(), report.unwrap().mean())
    };
    Exorcism::SHIPPED.iter().map(|text| score(Level::from_ron(text).unwrap())).collect()
}

/// In the format of the extension.
pub fn write_level(level: &Level, path: &std::path::Path) {
    let made = export::game::<Exorcism>(level, &[], export::Format::of(path).unwrap());
    storage::write_export(path, &made.unwrap()).unwrap();
}

pub fn read_level(path: &std::path::Path) -> Level {
    let file = storage::LevelFile::read(path, &Default::default()).unwrap();
    Exorcism::read_level(&file.text().unwrap()).unwrap().level
}

pub fn is_free(level: &Level, x: i32, y: i32) -> bool {
    level.room.is_free(Cell::new(x, y))
}

pub fn size(level: &Level) -> (i32, i32) {
    (level.room.size().width, level.room.size().height)
}

/// The first ghost's cycle: each pose, and whether it fires.
pub fn first_tape(level: &Level) -> Vec<(Pose, bool)> {
    let start = crate::State::new(level).unwrap();
    (0..start.tape(0).period())
        .map(|step| start.tape(0).at(step))
        .map(|beat| (beat.pose, beat.fires))
        .collect()
}

pub fn count_regions(level: &Level) -> usize {
    Regions::of(level.room.floor()).count()
}

/// One frame of a 1440 × 900 window, updated and tessellated. Gives the meshes made.
pub fn frame(ctx: &Context, events: Vec<Event>, draw: impl FnMut(&mut Ui)) -> usize {
    let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, egui::vec2(1440.0, 900.0)));
    let mut output = ctx.run_ui(RawInput { screen_rect, events, ..RawInput::default() }, draw);
    output.textures_delta.clear();
    ctx.tessellate(output.shapes, output.pixels_per_point).len()
}

/// The whole editor, with the grid, the ghost's path, the route and the minimap on.
pub struct Editor(Context, App);

impl Editor {
    pub fn new(level: Level) -> Self {
        let ctx = Context::default();
        let mut app = App::new(&ctx, None, Arc::new(SystemPicker::new()), &[]);
        app.context.settings.show_grid = true;
        app.add_tab(Box::new(Document::<ExorcismUi>::new(level)));
        Self(ctx, app)
    }

    pub fn frame(&mut self, events: Vec<Event>) -> usize {
        frame(&self.0, events, |ui| self.1.frame(ui))
    }

    /// The one overlay that is worked out for a room with errors too, as a noisy room has.
    pub fn show_chokepoints(&mut self) {
        self.1
            .context
            .workspace
            .game_state_mut::<crate::games::exorcism::ui::switches::SharedView>()
            .overlay = Some(crate::games::exorcism::ui::command_list::Overlay::Chokepoints);
    }

    fn document(&self) -> &Document<ExorcismUi> {
        (self.1.tab() as &dyn Any).downcast_ref().unwrap()
    }

    pub fn level(&self) -> &Level {
        self.document().session.history.level()
    }

    pub fn undo_steps(&self) -> usize {
        self.document().session.history.len()
    }

    pub fn place_of(&self, x: i32, y: i32) -> Pos2 {
        self.document().editor.room.canvas.view().centre(Cell::new(x, y))
    }
}

pub struct Game(Timeline<Exorcism>);

impl Game {
    pub fn played(level: &Level, moves: &str) -> Self {
        let mut timeline = Timeline::new(level, Setup::default()).unwrap();
        let inputs: Vec<Input> = Exorcism::read_inputs(moves).unwrap().collect();
        inputs.into_iter().for_each(|input| _ = timeline.play(input).unwrap());
        Self(timeline)
    }

    pub fn steps(&self) -> usize {
        self.0.len()
    }

    /// Gives the round there.
    pub fn seek(&mut self, step: usize) -> usize {
        self.0.seek(step);
        self.0.state().round()
    }
}
