//! The lines of the shots that the ghosts fire on the next step. They are always shown.

use std::collections::HashSet;

use crate::{
    games::exorcism::{
        rules::{Beam, State},
        ui::drawing::{self, ALARM, ALARM_TINT, Figure, MAX_MARKS},
    },
    grid::Mask,
    ui::canvas::{MaskLayer, Scene},
};

/// The least side of a cell that has room for an arrowhead, in points.
const MIN_CELL_FOR_ARROWS: f32 = 10.0;

/// The painter of the coming shots, with the tint that it keeps between frames.
#[derive(Default)]
pub(super) struct Warnings {
    tint: MaskLayer,
}

impl Warnings {
    /// Tints and outlines the cells that will be shot, with an arrowhead on each unless they are
    /// too many or too small. A ghost that moves as it fires is outlined where it will stand.
    ///
    /// `charge`, from 0 to 1, is how far the spark at the start of each line has grown.
    pub fn draw(&mut self, scene: &Scene, state: &State, charge: f32) {
        let beams = distinct_beams(state.coming_shots());
        if beams.is_empty() {
            return;
        }
        let areas = || beams.iter().filter_map(|beam| beam.area());
        let covered = Mask::from_areas(state.room().size(), areas());
        self.tint.fill_with_outline(scene, &covered, ALARM_TINT, ALARM);

        let in_view = areas().filter_map(|area| area.intersection(scene.view.visible_cells()));
        let arrows: usize = in_view.map(|area| area.size().cell_count()).sum();
        if scene.view.cell_size >= MIN_CELL_FOR_ARROWS && arrows <= MAX_MARKS {
            for &beam in &beams {
                drawing::draw_aim(scene, beam);
            }
        }
        let moves = |&(ghost, beam): &(usize, Beam)| state.ghost(ghost).pose.at != beam.from.at;
        for beam in distinct_beams(state.coming_shots().filter(moves)) {
            drawing::draw_ghost_outline(scene, Figure::at(scene, beam.from), ALARM);
        }
        for beam in beams {
            drawing::draw_charge(scene, beam, charge);
        }
    }
}

/// Returns the beams of some ghosts' shots in order, each once however many ghosts fire it.
pub(super) fn distinct_beams(shots: impl Iterator<Item = (usize, Beam)>) -> Vec<Beam> {
    let mut seen = HashSet::new();
    shots.map(|(_, beam)| beam).filter(|&beam| seen.insert(beam)).collect()
}
