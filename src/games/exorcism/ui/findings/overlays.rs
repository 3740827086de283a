//! The maps that are laid over the room, one at a time.
//!
//! The playhead is the step of the first ghost's cycle that the editor shows.

use egui::{Color32, Context};

use super::{
    legend::{Legend, describe_map},
    simulation::Simulation,
};
use crate::{
    engine::{Job, wording::group_digits},
    games::exorcism::{
        analysis::{Budget, steps_to_win},
        rules::{Beam, Level, State, Tape},
        ui::{command_list::Overlay, level_cache::LevelCache},
    },
    grid::{Cell, Counts, Room},
    ui::{
        background::Background,
        canvas::{HeatLayer, HeatMap, Scene},
        style::theme::Palette,
    },
};

/// How many steps past the playhead the "danger at this step" overlay looks.
const STEPS_AHEAD: usize = 5;
/// The opacity of a map that is out of date.
const STALE_OPACITY: f32 = 0.55;

/// The map of one overlay for one level.
#[derive(Clone, PartialEq)]
struct MapRequest {
    overlay: Overlay,
    level: Level,
}

impl MapRequest {
    /// Returns the number for each cell, or `None` if the level is too large for the map.
    fn count(&self, job: &Job) -> Option<Counts> {
        let room = &self.level.room;
        if self.overlay == Overlay::Chokepoints {
            return Some(Counts::from_areas(room.size(), room.chokepoints().runs()));
        }
        let start = State::new(&self.level).ok()?;
        if self.overlay == Overlay::StepsToWin {
            return steps_to_win(&start, Budget::FULL.until(job));
        }
        let beams = start.tape(0).shots().filter_map(|(_, pose)| start.beam(pose).area());
        Some(Counts::from_areas(room.size(), beams))
    }
}

/// What there is to show of a map that is made in the background.
enum Map<'a> {
    UpToDate(&'a HeatMap),
    /// The map from before the last change, while the next is made.
    Stale(&'a HeatMap),
    Pending,
    TooLarge,
}

/// The maker and painter of the overlays' maps.
#[derive(Default)]
pub(crate) struct Overlays {
    /// The maps, each of which is `None` if its level is too large.
    maps: Background<MapRequest, Option<HeatMap>>,
    layer: HeatLayer,
}

impl Overlays {
    /// Stops making maps, for when no overlay is shown.
    pub fn pause(&mut self) {
        self.maps.cancel();
    }

    /// Draws an overlay for the playhead's step, and returns its legend.
    pub fn draw(
        &mut self,
        scene: &Scene,
        overlay: Overlay,
        cache: &LevelCache,
        simulation: &Simulation,
        step: usize,
    ) -> Legend {
        let level = &cache.level;
        if overlay == Overlay::DangerNow
            && let Some(trail) = &cache.trail
        {
            return draw_coming_beams(scene, &level.room, &trail.tape, step);
        }
        if overlay != Overlay::Chokepoints && cache.has_errors() {
            return Legend::notice(scene, "This overlay needs a level without errors");
        }
        let map = if overlay == Overlay::Deaths {
            map_of_deaths(simulation, level)
        } else {
            request_map(&mut self.maps, scene.painter.ctx(), overlay, level)
        };
        let fits = |heat: &HeatMap| heat.counts().size() == level.room.size();
        let (heat, opacity, caveat) = match map {
            Map::UpToDate(heat) if fits(heat) => (heat, 1.0, ""),
            Map::Stale(heat) if fits(heat) => (heat, STALE_OPACITY, " (out of date, updating…)"),
            Map::UpToDate(_) | Map::Stale(_) | Map::Pending => {
                return Legend::notice(scene, format!("{}: working it out…", overlay.label()));
            }
            Map::TooLarge => {
                let text = "The room and the ghost's cycle are too large for this overlay";
                return Legend::notice(scene, text);
            }
        };
        let colour = tint(overlay, scene.colours);
        self.layer.draw(scene, heat, colour.gamma_multiply(opacity));
        let numbers =
            if overlay == Overlay::Chokepoints { Vec::new() } else { heat.visible_numbers(scene) };
        Legend { text: describe_map(overlay, heat, cache) + caveat, colour, numbers }
    }
}

/// Returns the colour of an overlay's map.
fn tint(overlay: Overlay, colours: &Palette) -> Color32 {
    match overlay {
        Overlay::StepsToWin => colours.success,
        Overlay::Chokepoints => colours.warning,
        Overlay::Danger | Overlay::DangerNow | Overlay::Deaths => colours.error,
    }
}

/// Returns the simulation's map of where its bots died.
fn map_of_deaths<'a>(simulation: &'a Simulation, level: &Level) -> Map<'a> {
    match simulation.latest_deaths() {
        Some(heat) if simulation.is_up_to_date(level) => Map::UpToDate(heat),
        Some(heat) => Map::Stale(heat),
        None => Map::Pending,
    }
}

/// Asks for an overlay's map to be made in the background, and returns what there is to show now.
fn request_map<'a>(
    maps: &'a mut Background<MapRequest, Option<HeatMap>>,
    ctx: &Context,
    overlay: Overlay,
    level: &Level,
) -> Map<'a> {
    let request = MapRequest { overlay, level: level.without_metadata() };
    maps.request(ctx, &request, |request, job| Some(request.count(job).map(HeatMap::new)));
    match (maps.answer(&request), maps.latest()) {
        (Some(Some(heat)), _) => Map::UpToDate(heat),
        (Some(None), _) => Map::TooLarge,
        (None, Some((earlier, Some(heat)))) if earlier.overlay == overlay => Map::Stale(heat),
        (None, _) => Map::Pending,
    }
}

/// Tints the beams of a step and the next few, and numbers each cell by the first to reach it.
fn draw_coming_beams(scene: &Scene, room: &Room, tape: &Tape, step: usize) -> Legend {
    let colour = scene.colours.error;
    let mut numbers: Vec<(Cell, usize)> = Vec::new();
    for ahead in 0..=STEPS_AHEAD {
        let frame = tape.at(step + ahead);
        if !frame.fires {
            continue;
        }
        let Some(beam) = Beam::cast(room, frame.pose).area() else { continue };
        let opacity = HeatMap::opacity(1.0 / (1 + ahead) as f32);
        scene.painter.rect_filled(scene.view.screen_rect(beam), 0, colour.gamma_multiply(opacity));
        if scene.has_room_for_numbers()
            && let Some(visible) = beam.intersection(scene.view.visible_cells())
        {
            for cell in visible.cells() {
                if numbers.iter().all(|&(numbered, _)| numbered != cell) {
                    numbers.push((cell, ahead));
                }
            }
        }
    }
    let text = format!(
        "At step {}: the steps until a beam comes, from 0 (now) to {STEPS_AHEAD}",
        group_digits(step)
    );
    Legend { text, colour, numbers }
}
