//! The drawing of a whole city, put together from its ground and its figures.
//!
//! A *city* is a level. An *entry* is a cell where a *force*, which is one group of enemies, comes
//! in.

use super::{
    dog::draw_dog,
    enemies::draw_enemy,
    food::{draw_heart, draw_meal},
    streets,
    warnings::draw_warnings,
};
use crate::{
    engine::Vector,
    games::contagion::rules::{
        Activity, Contagion, Dog, Enemy, EnemyKind, Event, Force, Form, Level, Meal, State, Thing,
    },
    grid::{Area, Cell, MAX_LAYOUT_SIDE},
    picture::{
        Art, Colour, Picture, Shape, Tempo,
        people::{DOWN, RED, STEEL},
        shaded,
    },
};

/// The cells added to the dog's depth, so that she is drawn in front of what she bites.
const DOG_ADVANCE: f32 = 0.3;
/// How fast the dog's legs swing at her smallest, in radians a step. They slow as she grows.
const STRAY_PACE: f32 = 0.4;
/// The colour of the middle of a shot.
const SHOT_CORE: Colour = [0xFF, 0xF0, 0xB0];

impl Art for Contagion {
    const TEMPO: Tempo = Tempo::TIME_LAPSE;

    fn scenery(level: &Level) -> Picture {
        let room = &level.layout.room;
        let size = room.size();
        let is_detailed = size.width.max(size.height) <= MAX_LAYOUT_SIDE;
        Picture {
            size,
            title: level.name.to_string(),
            description: level.notes.to_string(),
            shapes: streets::draw_ground(room, size.area(), is_detailed),
            night_room: None,
        }
    }

    fn draw_level(level: &Level) -> Vec<Shape> {
        level.layout.things().iter().flat_map(|&(cell, thing)| draw_thing(thing, cell)).collect()
    }

    fn draw_state(state: &State, _: &[Event]) -> Vec<Shape> {
        let whole = state.open.size().area();
        [streets::draw_rubble(state, whole), draw_warnings(state), scene(state, whole)].concat()
    }
}

/// Draws a thing as it stands in a level, before play.
pub(crate) fn draw_thing(thing: Thing, cell: Cell) -> Vec<Shape> {
    // The zeros are the swing of the legs and the step of the animation.
    match thing {
        Thing::Start => draw_dog(&Dog::new(cell.centre()), 0.0),
        Thing::Food(food) => draw_meal(&Meal::new(food, cell), 0),
        Thing::Entry(force) => draw_entry(force, cell.centre()),
    }
}

/// Draws an entry as one of the enemies who use it, on a disc.
fn draw_entry(force: Force, at: Vector) -> Vec<Shape> {
    let kind = match force {
        Force::Students => EnemyKind::Cyclist,
        Force::Police => EnemyKind::PatrolCar,
        Force::Army => EnemyKind::Tank,
    };
    // It faces to the right.
    let enemy =
        Enemy { facing: DOWN.perpendicular() * -1.0, ..Enemy::new(kind, at, Activity::Chasing) };
    let mut shapes = vec![
        Shape::circle(at.into(), 0.95, RED),
        Shape::circle(at.into(), 0.85, shaded(STEEL, 60)),
    ];
    shapes.extend(draw_enemy(&enemy, 0));
    shapes
}

/// Something that hides what stands behind it.
struct Figure {
    /// Its `y`, in cells. A figure with a greater depth is drawn in front.
    depth: f32,
    shapes: Vec<Shape>,
}

/// Draws the food and the enemies within an area, and the dog, with the nearer in front. Every shot
/// is drawn over them.
pub(crate) fn scene(state: &State, within: Area) -> Vec<Shape> {
    let is_visible = |at: Vector| within.contains(Cell::containing(at));
    let mut figures = Vec::new();
    for meal in &state.meals {
        if meal.is_there() && is_visible(meal.at) {
            let mut shapes = draw_meal(meal, state.ticks);
            if state.is_greeting(meal) {
                shapes.extend(draw_heart(meal.at));
            }
            figures.push(Figure { depth: meal.at.y, shapes });
        }
    }
    for enemy in &state.enemies {
        if is_visible(enemy.at) {
            figures.push(Figure { depth: enemy.at.y, shapes: draw_enemy(enemy, state.ticks) });
        }
    }
    let pace = STRAY_PACE / (1.0 + state.dog.form.index() as f32 / 3.0);
    // Her last form hovers, so it is never still.
    let is_stirring = state.dog.is_walking || state.dog.form == Form::Colossus;
    let stride = if is_stirring { (state.ticks as f32 * pace).sin() } else { 0.0 };
    figures
        .push(Figure { depth: state.dog.at.y + DOG_ADVANCE, shapes: draw_dog(&state.dog, stride) });
    figures.sort_by(|a, b| a.depth.total_cmp(&b.depth));

    let mut shapes: Vec<Shape> = figures.into_iter().flat_map(|figure| figure.shapes).collect();
    for shot in &state.shots {
        shapes.push(Shape::circle(shot.at.into(), 0.2, RED));
        shapes.push(Shape::circle(shot.at.into(), 0.12, SHOT_CORE));
    }
    shapes
}
