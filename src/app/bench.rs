//! Handles on internals for `benches/`. Nothing here is promised to stay.

#![allow(missing_docs, clippy::unwrap_used, reason = "only our benchmarks call this")]

use std::{any::Any, sync::Arc};

use egui::{Context, Event, Pos2, RawInput, Rect, Ui};

use super::{App, file_picker::SystemPicker};
use crate::{
    Cell, Direction, Input, Level, Pose,
    engine::{Job, Rng, Setup, Timeline},
    formats::{BuiltInLevels, LevelFormat, Notation, export},
    games::exorcism::{analysis::Trial, rules::Exorcism, ui::ExorcismUi},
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

/// Steps a game of Starfall with about 1,000 things in the sky, from the same moment each time. Gives their number.
pub fn crowded_starfall() -> impl FnMut() -> usize {
    use crate::games::starfall::rules::{Input, Level, Starfall, State, Wave};
    let starter = Starfall::starter();
    let wave = Wave {
        slots: crate::games::starfall::rules::SLOTS.area().cells().collect(),
        ..starter.waves[0].clone()
    };
    let mut start = State::new(&Level { waves: vec![wave; 10], ..starter }, 1, 0).unwrap();
    while start.ticks < 900 {
        start.ship.grace = 2;
        start.step(Input::WAIT).unwrap();
    }
    start.step(Input { fire: true, ..Input::WAIT }).unwrap();
    // Every shot misses, which is the most work.
    let shots = (0..250u8).map(|nth| {
        let mut shot = start.shots[0];
        shot.at = crate::engine::vector(nth.into(), 250.0);
        shot
    });
    (start.enemy_shots, start.shots, start.ship.grace) =
        (shots.clone().collect(), shots.collect(), 0);
    move || {
        let mut state = start.clone();
        state.step(Input::WAIT).unwrap();
        state.enemies.len() + state.shots.len() + state.enemy_shots.len()
    }
}

/// Drops a piece that clears four rows of a nearly full well, and steps on to the next piece.
pub fn crowded_blocks() -> impl FnMut() -> usize {
    use crate::games::blocks::rules::{Blocks, Kind, Level, State, Tile};
    let mut level = Level { sequence: [Kind::I].into(), ..Blocks::starter() };
    (0..170)
        .filter(|cell| cell % 10 != 5)
        .for_each(|cell| level.stack.set((cell % 10, cell / 10), Some(Tile::Stone)));
    let start = State::new(&level, 1).unwrap();
    let inputs: Vec<_> = Blocks::read_inputs("cw+drop, wait 18").unwrap().collect();
    move || {
        let mut state = start.clone();
        inputs.iter().for_each(|&input| _ = state.step(input).unwrap());
        state.tally.lines as usize
    }
}

/// Steps a floor of the largest size with 500 of the infected on the hunt, in a step that also finds their way anew.
pub fn crowded_quarantine() -> impl FnMut() -> usize {
    use crate::games::quarantine::rules::{Breed, Doing, Input, Level, Quarantine, State, Thing};
    let horde = (0..500)
        .map(|nth| (Cell::new(50 + nth % 25, 50 + nth / 25), Thing::Infected(Breed::Shambler)));
    let things =
        horde.chain([(Cell::new(45, 60), Thing::Start), (Cell::new(1, 1), Thing::Exit)]).collect();
    let layout = crate::grid::Layout::new(
        Room::walled(Size::new(crate::grid::LONGEST_LAYOUT, crate::grid::LONGEST_LAYOUT)),
        things,
    );
    let mut start = State::new(&Level { quota: 0, layout, ..Quarantine::starter() }, 1).unwrap();
    start.infected.iter_mut().for_each(|one| one.doing = Doing::Hunting);
    (0..240).for_each(|_| _ = start.step(Input::WAIT).unwrap());
    move || {
        let mut state = start.clone();
        state.step(Input::WAIT).unwrap();
        state.infected.len()
    }
}

/// Steps a city of the largest size with 250 civilians and 250 hunters, in a step that also finds the way to her anew.
pub fn crowded_contagion() -> impl FnMut() -> usize {
    use crate::games::contagion::rules::{
        Contagion, Doing, Enemy, Food, Force, Input, Kind, Level, State, Thing,
    };
    let crowd = |left: i32| (0..250).map(move |nth| Cell::new(left + nth % 16, 50 + nth / 16));
    let ends = [(Cell::new(60, 58), Thing::Start), (Cell::new(1, 1), Thing::Entry(Force::Army))];
    let things = crowd(42).map(|cell| (cell, Thing::Food(Food::Civilian))).chain(ends).collect();
    let room = Room::walled(Size::new(crate::grid::LONGEST_LAYOUT, crate::grid::LONGEST_LAYOUT));
    let layout = crate::grid::Layout::new(room.outdoors(), things);
    let mut start = State::new(&Level { layout, ..Contagion::starter() }, 1).unwrap();
    let kinds = [Kind::Cyclist, Kind::Motorbike, Kind::PatrolCar, Kind::Lorry, Kind::Tank]
        .into_iter()
        .cycle();
    start.enemies.extend(
        crowd(63).zip(kinds).map(|(cell, kind)| Enemy::new(kind, cell.middle(), Doing::Chasing)),
    );
    move || {
        let mut state = start.clone();
        state.step(Input { bite: true, ..Input::WAIT }).unwrap();
        state.enemies.len() + state.meals.len()
    }
}

pub fn perft(fen: &str, depth: usize) -> usize {
    crate::games::chess::rules::State::new(
        &crate::games::chess::rules::Position::from_fen(fen).unwrap(),
    )
    .unwrap()
    .perft(depth)
}

/// The score after some columns of 7 × 6, and the positions visited, from an empty table.
pub fn four_score(moves: &str) -> (Option<i32>, u64) {
    let mut state =
        crate::games::four::rules::State::new(&crate::games::four::rules::Four::starter()).unwrap();
    crate::games::four::rules::Four::read_inputs(moves)
        .unwrap()
        .for_each(|column| state.step(column).unwrap());
    let mut solver = crate::games::four::analysis::Solver::new(128, &|_| false);
    (solver.score(&state), solver.nodes)
}

/// The games that a bot wins and loses against those one strength below it, taking each seat in turn.
pub fn four_match(players: usize, weaker: usize, games: u64) -> [usize; 2] {
    let size = if players == 2 { Size::new(7, 6) } else { Size::new(9, 7) };
    let start = crate::games::four::rules::State::new(&crate::games::four::rules::Level {
        players,
        ..crate::games::four::rules::Level::empty("", size)
    })
    .unwrap();
    let mut tally = [0; 2];
    for seed in 0..games {
        let seat = seed as usize % players;
        let seats = [0, 1, 2].map(|other| {
            crate::games::four::analysis::Strength::ALL[weaker + usize::from(other == seat)]
        });
        let winner = crate::games::four::analysis::Strength::contest(&seats, &start, seed, 500_000);
        winner.into_iter().for_each(|winner| tally[usize::from(winner != seat)] += 1);
    }
    tally
}
