//! The camera, and the painting of the level as it sees it.
//!
//! The *squad* is the players' officers, who are *standing* until their health runs out. A *source*
//! is a burning light that spawns enemies. A *mark* is the red warning of an attack. A `Framing`
//! maps the level's cells to the screen.

use egui::{Painter, Pos2, Rect, Ui, Vec2, pos2};

use super::{
    darkness::{darkness_mesh, is_glimpsed},
    ground::ground_mesh,
    signs,
    warnings::paint_warning,
};
use crate::{
    games::quarantine::{
        art,
        rules::{Look, State},
    },
    grid::Cell,
    picture::{Shape, people::GLOW},
    ui::{
        arcade::camera::{FollowCamera, Framing},
        shapes::{self, to_color32},
    },
};

/// The rows in view from top to bottom, while the officers are close together.
const VISIBLE_ROWS: f32 = 14.0;
/// The same on a roof, where the view is wider so that the city shows.
const ROOF_VISIBLE_ROWS: f32 = 18.0;
/// The cells by which the view is wider and taller than the squad, at the least.
const SQUAD_MARGIN: f32 = 8.0;
/// The least side of a cell at which the city is drawn round a roof, in points.
const MIN_CITY_CELL_SIDE: f32 = 16.0;
/// The radii of the discs that make up a source's glow, in cells.
const GLOW_RADII: [f32; 3] = [1.0, 1.6, 2.3];
/// The factor by which a great source's glow is wider.
const GREAT_GLOW_SCALE: f32 = 2.0;

/// Moves the camera to keep every standing officer in view, or all of them once the game has ended.
/// Returns where it puts the floor on the screen. `jolt` is how far a shake throws the view, in the
/// effects' units.
pub(super) fn frame_squad(
    ui: &Ui,
    camera: &mut FollowCamera,
    state: &State,
    jolt: Vec2,
) -> Framing {
    let positions: Vec<Pos2> = state
        .officers
        .iter()
        .filter(|officer| officer.is_standing() || state.ending.is_some())
        .map(|officer| pos2(officer.at.x, officer.at.y))
        .collect();
    let squad = Rect::from_points(&positions);
    let view = ui.max_rect().size();
    let rows = match state.level.look {
        Look::Classrooms => VISIBLE_ROWS,
        Look::Roof => ROOF_VISIBLE_ROWS,
    };
    let usual_side = view.min_elem() / rows;
    let fitting_side = (view / (squad.size() + Vec2::splat(SQUAD_MARGIN))).min_elem();
    camera.update(
        ui,
        state.open.size(),
        squad.center().to_vec2(),
        usual_side.min(fitting_side),
        jolt,
    )
}

/// Paints the ground and all that stands on it, any darkness over them, and the signs and marks.
pub(super) fn paint_floor(ui: &Ui, state: &State, framing: Framing) {
    let painter = ui.painter();
    let visible = framing.visible_cells(ui);
    let paint = |picture: &[Shape]| {
        shapes::paint(painter, picture, framing.origin, framing.cell_side);
    };
    let room = &state.level.layout.room;
    match state.level.look {
        Look::Classrooms => _ = painter.add(ground_mesh(state, visible, framing)),
        Look::Roof => {
            if framing.cell_side >= MIN_CITY_CELL_SIDE {
                paint(&art::draw_city(room, visible));
            }
            let cells =
                visible.cells().filter(|&it| room.size().contains(it) && state.is_charted(it));
            paint(&Vec::from_iter(cells.flat_map(|cell| art::draw_roof_cell(room, cell))));
        }
    }
    if !state.is_blackout() {
        paint_glows(painter, state, framing);
    }
    paint(&art::scene(state, visible));
    if state.is_blackout() {
        painter.add(darkness_mesh(state, visible, framing));
    }
    signs::show(ui, state, framing);
    for infected in state.infected.iter().filter(|it| visible.contains(Cell::containing(it.at))) {
        let is_glimpsed = state.is_blackout() && is_glimpsed(state, infected);
        if is_glimpsed && !infected.is_boss() {
            paint(&art::draw_eyes(infected));
        }
        if is_glimpsed || state.is_visible(infected) {
            paint_warning(painter, infected, framing);
        }
    }
}

/// Paints the light that each source casts on the ground.
fn paint_glows(painter: &Painter, state: &State, framing: Framing) {
    let tint = to_color32(GLOW).gamma_multiply(0.06);
    for source in &state.sources {
        let scale = if source.is_great { GREAT_GLOW_SCALE } else { 1.0 };
        for radius in GLOW_RADII {
            painter.circle_filled(
                framing.to_screen(source.at),
                radius * framing.cell_side * scale,
                tint,
            );
        }
    }
}
