//! The overlays: maps that are laid over the room one at a time, as a tint and a number on each
//! cell.
//!
//! The *playhead* is the step of the ghosts' cycles that the editor shows. A *tape* is the walk
//! that a ghost repeats, with its shots. A *chokepoint* is a cell on which a wall would split the
//! room. A [`Legend`] is an overlay's caption and numbers.

use std::collections::HashMap;

use egui::{Color32, Context};

use super::{
    legend::{Legend, describe_map},
    simulation::Simulation,
};
use crate::{
    engine::Job,
    games::exorcism::{
        analysis::{Budget, steps_to_win},
        rules::{Beam, Input, Level, State, Tape},
        ui::{command_list::Overlay, level_cache::LevelCache, rounds::ChosenRound},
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

/// What an overlay is drawn for.
pub(crate) struct OverlaySubject<'a> {
    pub cache: &'a LevelCache,
    /// The round that the canvas shows, or `None` until the solver has got to it.
    pub round: Option<ChosenRound<'a>>,
    /// Whether that is round 1, which needs no solver.
    pub is_first_round: bool,
    /// The playhead's step.
    pub step: usize,
}

impl OverlaySubject<'_> {
    /// Returns the tapes of the round's ghosts, as far as they are known.
    fn tapes(&self) -> Vec<&Tape> {
        match self.round.map(ChosenRound::start) {
            Some(start) => (0..=start.special_ghost()).map(|ghost| start.tape(ghost)).collect(),
            None => self
                .cache
                .ghosts()
                .filter_map(|(_, ghost)| Some(&ghost.trail.as_ref()?.tape))
                .collect(),
        }
    }
}

/// What a map is made from: the overlay, the level, and the round that it is for.
#[derive(Clone, PartialEq)]
struct MapRequest {
    overlay: Overlay,
    level: Level,
    /// The inputs of the rounds before.
    inputs_before: Vec<Input>,
}

impl MapRequest {
    /// Returns the number for each cell, or `None` if the level is too large for the map.
    fn count(&self, job: &Job) -> Option<Counts> {
        let room = &self.level.room;
        if self.overlay == Overlay::Chokepoints {
            return Some(Counts::from_areas(room.size(), room.chokepoints().runs()));
        }
        let mut start = State::new(&self.level).ok()?;
        for &input in &self.inputs_before {
            start.step(input).ok()?;
        }
        if self.overlay == Overlay::StepsToWin {
            return steps_to_win(&start, Budget::FULL.until(job));
        }
        let shots = (0..=start.special_ghost()).flat_map(|ghost| start.tape(ghost).shots());
        let beams = shots.filter_map(|(_, pose)| start.beam(pose).area());
        Some(Counts::from_areas(room.size(), beams))
    }
}

/// What there is to show of a map that is made in the background.
enum Map<'a> {
    UpToDate(&'a HeatMap),
    /// The map from before the last change, while the next is made.
    Stale(&'a HeatMap),
    /// The map is being made, and there is no earlier one to show.
    Pending,
    /// The level is too large for this map.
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

    /// Draws an overlay other than the what-if map and the players' maps, and returns its legend.
    pub fn draw(
        &mut self,
        scene: &Scene,
        overlay: Overlay,
        subject: &OverlaySubject<'_>,
        simulation: &Simulation,
    ) -> Legend {
        let level = &subject.cache.level;
        let tapes = subject.tapes();
        if overlay == Overlay::DangerNow && !tapes.is_empty() {
            return draw_coming_beams(scene, &level.room, &tapes, subject.step);
        }
        if overlay != Overlay::Chokepoints && subject.cache.has_errors() {
            return Legend::notice(scene, Overlay::NEEDS_NO_ERRORS);
        }
        let inputs_before = match subject.round {
            _ if subject.is_first_round || overlay == Overlay::Chokepoints => Some(Vec::new()),
            round => round.map(ChosenRound::inputs_before),
        };
        let map = match inputs_before {
            _ if overlay == Overlay::Deaths => map_of_deaths(simulation, level),
            Some(inputs_before) => {
                let request =
                    MapRequest { overlay, level: level.without_metadata(), inputs_before };
                request_map(&mut self.maps, scene.painter.ctx(), &request)
            }
            None => return Legend::notice(scene, tr!("exorcism-map-no-line")),
        };
        let fits = |heat: &HeatMap| heat.counts().size() == level.room.size();
        let (heat, opacity, is_stale) = match map {
            Map::UpToDate(heat) if fits(heat) => (heat, 1.0, false),
            Map::Stale(heat) if fits(heat) => (heat, STALE_OPACITY, true),
            Map::UpToDate(_) | Map::Stale(_) | Map::Pending => {
                return Legend::notice(scene, tr!("exorcism-map-working", map = overlay.label()));
            }
            Map::TooLarge => {
                let text = tr!("exorcism-map-too-large");
                return Legend::notice(scene, text);
            }
        };
        let colour = tint(overlay, scene.colours);
        self.layer.draw(scene, heat, colour.gamma_multiply(opacity));
        let labels =
            if overlay == Overlay::Chokepoints { Vec::new() } else { heat.visible_numbers(scene) };
        let period = if let [only] = tapes[..] { Some(only.period()) } else { None };
        let caption = describe_map(overlay, heat, period);
        let text = if is_stale { tr!("exorcism-map-stale", caption) } else { caption };
        Legend { text, colour, labels }
    }
}

/// Returns the colour of an overlay's map.
pub(super) fn tint(overlay: Overlay, colours: &Palette) -> Color32 {
    match overlay {
        Overlay::StepsToWin => colours.success,
        Overlay::Chokepoints | Overlay::WhatIf | Overlay::PlayersGaveUp => colours.warning,
        Overlay::PlayersWalked => colours.players[0],
        Overlay::Danger | Overlay::DangerNow | Overlay::Deaths | Overlay::PlayersDied => {
            colours.error
        }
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
    request: &MapRequest,
) -> Map<'a> {
    maps.request(ctx, request, |request, job| Some(request.count(job).map(HeatMap::new)));
    match (maps.answer(request), maps.latest()) {
        (Some(Some(heat)), _) => Map::UpToDate(heat),
        (Some(None), _) => Map::TooLarge,
        (None, Some((earlier, Some(heat)))) if earlier.overlay == request.overlay => {
            Map::Stale(heat)
        }
        (None, _) => Map::Pending,
    }
}

/// Tints the beams of a step and the next few, and numbers each cell by the first to reach it.
fn draw_coming_beams(scene: &Scene, room: &Room, tapes: &[&Tape], step: usize) -> Legend {
    let colour = scene.colours.error;
    let mut first_hits: HashMap<Cell, usize> = HashMap::new();
    for ahead in 0..=STEPS_AHEAD {
        let firing = tapes.iter().map(|tape| tape.at(step + ahead)).filter(|frame| frame.fires);
        for beam in firing.filter_map(|frame| Beam::cast(room, frame.pose).area()) {
            let opacity = HeatMap::opacity(1.0 / (1 + ahead) as f32);
            scene.painter.rect_filled(
                scene.view.screen_rect(beam),
                0,
                colour.gamma_multiply(opacity),
            );
            if scene.has_room_for_numbers()
                && let Some(visible) = beam.intersection(scene.view.visible_cells())
            {
                for cell in visible.cells() {
                    first_hits.entry(cell).or_insert(ahead);
                }
            }
        }
    }
    let labels = first_hits.into_iter().map(|(cell, ahead)| (cell, ahead.to_string())).collect();
    let text = tr!("exorcism-map-danger-now-caption", step, most = STEPS_AHEAD);
    Legend { text, colour, labels }
}
