//! The darkness over a floor in a blackout, and the holes that lamps make in it.
//!
//! It is one mesh over the view. Each corner of its squares is as clear as the light that reaches
//! that point, so shadows have soft edges. The *infected* are the enemies.

use egui::{Color32, Mesh};

use crate::{
    engine::{Vector, vector},
    games::quarantine::rules::{Activity, Infected, Lamp, Look, State},
    grid::{Area, Cell},
    ui::arcade::camera::Framing,
};

/// The colour of the dark, and of all that lies outside the known floor.
pub(super) const NIGHT: Color32 = Color32::from_rgb(0x06, 0x07, 0x0E);
/// The opacity of the dark indoors. What is left shows the plan of the known rooms.
const INDOOR_OPACITY: f32 = 0.8;
/// The opacity of the dark on a roof, under the moon.
const ROOF_OPACITY: f32 = 0.6;
/// The red, green and blue that a torch adds to what it lights.
const TORCH_TINT: [f32; 3] = [34.0, 27.0, 10.0];
/// The red, green and blue that violet light adds.
const VIOLET_TINT: [f32; 3] = [52.0, 8.0, 66.0];
/// How far a boss glows, in cells.
const BOSS_GLOW_REACH: f32 = 3.4;
/// How far the screen of a waiting survivor's phone shines, in cells.
const PHONE_REACH: f32 = 0.95;
/// How far from a wall the light that falls on it is measured, in cells.
const WALL_CLEARANCE: f32 = 0.1;
/// The side of a square of the mesh that is aimed for, in points.
const SQUARE_SIDE: f32 = 11.0;
/// The most squares of the mesh along a cell's side.
const MAX_SQUARES_PER_CELL: f32 = 4.0;
/// The most lamps that are drawn, which bounds the work of a frame.
const MAX_LAMPS: usize = 32;
/// How far away the eyes of the infected show in the dark, in cells.
const EYES_REACH: f32 = 10.0;

/// Returns the mesh of the darkness over the floor's cells in an area.
pub(super) fn darkness_mesh(state: &State, visible: Area, framing: Framing) -> Mesh {
    let mut mesh = Mesh::default();
    let Some(area) = visible.intersection(state.open.size().area()) else { return mesh };
    let lamps = lamps_near(state, area);
    let per_cell = (framing.cell_side / SQUARE_SIDE).clamp(1.0, MAX_SQUARES_PER_CELL) as i32;
    let columns = (area.size().width * per_cell + 1) as u32;
    let rows = (area.size().height * per_cell + 1) as u32;
    let corner = vector(area.min.x as f32, area.min.y as f32);
    for row in 0..rows {
        for column in 0..columns {
            let point = corner + vector(column as f32, row as f32) * (1.0 / per_cell as f32);
            mesh.colored_vertex(framing.to_screen(point), shade_at(state, &lamps, point));
            if row > 0 && column > 0 {
                let last = row * columns + column;
                mesh.add_triangle(last, last - 1, last - columns);
                mesh.add_triangle(last - 1, last - columns - 1, last - columns);
            }
        }
    }
    mesh
}

/// Returns the lamps of the known rooms that may shine into an area, with a glow for each boss
/// and each waiting survivor.
fn lamps_near(state: &State, area: Area) -> Vec<Lamp> {
    let bosses = state.infected.iter().filter(|infected| infected.is_boss());
    let glows = bosses.map(|boss| Lamp::violet(boss.at, BOSS_GLOW_REACH));
    let phones = state.waiting.iter().map(|survivor| Lamp::white(survivor.at, PHONE_REACH));
    let is_near = |lamp: &Lamp| {
        let nearest = area.clamp(Cell::containing(lamp.at));
        nearest.centre().is_within(lamp.reach + 1.0, lamp.at) && !state.is_hidden(lamp.at)
    };
    state.lamps().chain(glows).chain(phones).filter(is_near).take(MAX_LAMPS).collect()
}

/// Returns the colour to lay over a point: the dark that the lamps leave, and the tint of their
/// light.
pub(super) fn shade_at(state: &State, lamps: &[Lamp], point: Vector) -> Color32 {
    let mut dark = match state.level.look {
        Look::Classrooms => INDOOR_OPACITY,
        Look::Roof => ROOF_OPACITY,
    };
    let mut tint = [0.0_f32; 3];
    for lamp in lamps {
        let brightness = lamp.brightness(point);
        if brightness > 0.0 && reaches(state, lamp.at, point) {
            dark *= 1.0 - brightness;
            let colour = if lamp.is_violet { VIOLET_TINT } else { TORCH_TINT };
            for (channel, added) in tint.iter_mut().zip(colour) {
                *channel = channel.max(added * brightness);
            }
        }
    }
    let shade = NIGHT.gamma_multiply(dark);
    // A premultiplied colour that is brighter than its opacity adds to what is under it.
    let [red, green, blue] = [0, 1, 2].map(|index| shade[index].saturating_add(tint[index] as u8));
    Color32::from_rgba_premultiplied(red, green, blue, shade.a())
}

/// Returns whether light from one point comes to another. A point of a wall is lit if the floor
/// beside it is.
fn reaches(state: &State, from: Vector, to: Vector) -> bool {
    let cell = Cell::containing(to);
    if state.open.contains(cell) {
        return state.open.has_line_of_sight(from, to);
    }
    let limit = 0.5 - WALL_CLEARANCE;
    cell.neighbours().into_iter().filter(|&side| state.open.contains(side)).any(|side| {
        let offset = to - side.centre();
        let nearest = vector(offset.x.clamp(-limit, limit), offset.y.clamp(-limit, limit));
        state.open.has_line_of_sight(from, side.centre() + nearest)
    })
}

/// Returns whether one of the infected is awake and in an officer's line of sight, so that its eyes
/// and its attacks show even in the dark.
pub(super) fn is_glimpsed(state: &State, infected: &Infected) -> bool {
    infected.activity != Activity::Idle
        && state.officers.iter().any(|officer| {
            officer.at.is_within(EYES_REACH, infected.at)
                && state.open.has_line_of_sight(officer.at, infected.at)
        })
}
