//! The drawing of a whole floor, put together from its figures.
//!
//! A *floor* is a level: one storey of the building. An *officer* is a player's character, and the
//! *infected* are the enemies. A *follower* is a rescued survivor, who walks along the *trail* of
//! the leading officer's latest positions. A *source* is a burning light that spawns the infected.

use super::{
    door::draw_door,
    infected::{draw_infected, draw_unmasked},
    people::{draw_janitor, draw_officer, draw_survivor},
    roof::draw_roof_cell,
    source::draw_source,
    supplies::{draw_ammunition, draw_extinguisher, draw_kit, draw_prop},
};
use crate::{
    engine::{Vector, vector},
    games::quarantine::rules::{Activity, Event, Infected, Level, Look, Quarantine, State, Thing},
    grid::{Area, Cell, Mask, Room},
    picture::{
        Art, Picture, Shape, Tempo,
        people::{INK, officer_shapes},
    },
};

/// The index in the leader's trail of the first follower's position.
const FIRST_FOLLOWER_GAP: usize = 15;
/// The positions of the trail from one follower to the next.
const FOLLOWER_GAP: usize = 9;
/// The cells taken off a follower's depth, so that an officer beside them is drawn in front.
const FOLLOWER_SETBACK: f32 = 0.3;
/// How fast a walker's legs swing, in radians a step.
const WALKING_PACE: f32 = 0.35;
/// The most cells of a roof whose picture shows its details.
const MAX_DETAILED_CELLS: usize = 64 * 64;

impl Art for Quarantine {
    const TEMPO: Tempo = Tempo::REAL_TIME;

    fn scenery(level: &Level) -> Picture {
        let room = &level.layout.room;
        let mut picture = Picture::of_room(room);
        if level.look == Look::Roof && room.size().cell_count() <= MAX_DETAILED_CELLS {
            let cells = room.size().area().cells();
            picture.shapes.extend(cells.flat_map(|cell| draw_roof_cell(room, cell)));
        }
        Picture { title: level.name.to_string(), description: level.notes.to_string(), ..picture }
    }

    fn draw_level(level: &Level) -> Vec<Shape> {
        let layout = &level.layout;
        layout
            .things()
            .iter()
            .flat_map(|(cell, thing)| draw_thing(thing, *cell, &layout.room))
            .collect()
    }

    fn draw_state(state: &State, _: &[Event]) -> Vec<Shape> {
        let size = state.open.size();
        let unknown = Mask::from_fn(size, |cell| !state.is_charted(cell));
        let mut shapes: Vec<Shape> = unknown.runs().map(|run| Shape::line(run, 1.0, INK)).collect();
        shapes.extend(scene(state, size.area()));
        shapes
    }
}

/// Draws a thing as it stands in a level, before play.
pub(crate) fn draw_thing(thing: &Thing, cell: Cell, room: &Room) -> Vec<Shape> {
    let at = cell.centre();
    // Each is at rest and whole: the first officer faces right, a door is shut, and no step has
    // been played.
    match *thing {
        Thing::Start => officer_shapes(0, at, 1.0, vector(1.0, 0.0), 0.0, None),
        Thing::Exit => draw_janitor(at),
        Thing::Door | Thing::SignedDoor(_) => draw_door(cell, room, false, 1.0),
        Thing::Survivor(role, _) => draw_survivor(role, at, at, 0.0),
        Thing::Infected(breed) => draw_infected(&Infected::new(breed, at, Activity::Idle, 1), 0),
        Thing::Source => draw_source(at, false, 0),
        Thing::GreatSource => draw_source(at, true, 0),
        Thing::Extinguisher => draw_extinguisher(at, 1.0),
        Thing::Kit => draw_kit(at),
        Thing::Ammunition => draw_ammunition(at),
        Thing::Prop(prop) => draw_prop(prop, at),
    }
}

/// Draws everything in play within an area, with the nearer in front. It leaves out unopened rooms
/// and the infected who are in the dark. Some shapes may lie outside the area.
pub(crate) fn scene(state: &State, within: Area) -> Vec<Shape> {
    let layout = &state.level.layout;
    let mut shapes = Vec::new();
    for (cell, thing) in layout.things() {
        let is_in_view = within.contains(*cell) && !state.is_hidden(cell.centre());
        if is_in_view && (*thing == Thing::Exit || state.supplies.contains(cell)) {
            shapes.extend(draw_thing(thing, *cell, &layout.room));
        }
    }
    shapes.extend(state.fallen_bosses.iter().flat_map(|&at| draw_unmasked(at)));
    for door in state.doors.iter().filter(|door| state.is_charted(door.cell)) {
        let is_open = state.open.contains(door.cell);
        shapes.extend(draw_door(door.cell, &layout.room, is_open, door.strength_share()));
    }
    let mut figures = figures(state, within);
    figures.sort_by(|a, b| a.depth.total_cmp(&b.depth));
    shapes.extend(figures.into_iter().flat_map(|figure| figure.shapes));
    shapes
}

/// Something upright, which hides what stands behind it.
struct Figure {
    /// Its `y`, in cells. A figure with a greater depth is drawn in front.
    depth: f32,
    shapes: Vec<Shape>,
}

/// Returns the figures of the sources, the survivors, the infected and the officers.
fn figures(state: &State, within: Area) -> Vec<Figure> {
    let ticks = state.ticks;
    let stride = |is_walking| if is_walking { (ticks as f32 * WALKING_PACE).sin() } else { 0.0 };
    let mut figures = Vec::new();
    let mut add = |at: Vector, shapes| figures.push(Figure { depth: at.y, shapes });

    for source in state.sources.iter().filter(|source| !state.is_hidden(source.at)) {
        add(source.at, draw_source(source.at, source.is_great, ticks));
    }
    for survivor in state.waiting.iter().filter(|survivor| !state.is_hidden(survivor.at)) {
        add(survivor.at, draw_survivor(survivor.role, survivor.at, survivor.at, 0.0));
    }
    let follower_stride = stride(state.officers.iter().any(|officer| officer.is_walking));
    let follower_positions = state.trail.iter().skip(FIRST_FOLLOWER_GAP).step_by(FOLLOWER_GAP);
    for (follower, &at) in state.rescued.iter().zip(follower_positions) {
        let shapes = draw_survivor(follower.role, at, follower.at, follower_stride);
        add(at - vector(0.0, FOLLOWER_SETBACK), shapes);
    }
    for infected in &state.infected {
        if within.contains(Cell::containing(infected.at)) && state.is_visible(infected) {
            add(infected.at, draw_infected(infected, ticks));
        }
    }
    for officer in &state.officers {
        add(officer.at, draw_officer(officer, stride(officer.is_walking && officer.is_standing())));
    }
    figures
}
