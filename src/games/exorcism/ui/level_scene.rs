//! The level on the canvas: cut-off cells, the ghosts' paths, and the actors.
//!
//! A *trail* is the marks of where a ghost walks, hits walls and fires. A *stretch* is a straight
//! part of its walk, and a *bump* is a move into a wall. The *playhead* is the step of the selected
//! ghost's walk out and back, its *cycle*, that the editor shows.

use egui::{Align2, Color32, Id, Rect, Vec2, pos2};

use super::{
    drawing::{self, Figure, MAX_MARKS, marks_in_view, unit_vector},
    ghost_cache::GhostCache,
    level_cache::LevelCache,
    other_trails::OtherTrails,
    script::Playhead,
    trail::Trail,
};
use crate::{
    games::exorcism::rules::{Beam, GhostId, Level, Placement},
    grid::{Area, Pose, Room},
    ui::{
        canvas::{MaskLayer, Scene},
        style::{icons::Icon, theme},
    },
};

/// How long the ghost takes to glide to the next cell, in seconds.
const GLIDE_SECONDS: f32 = 0.09;
/// The least side of a cell that has room for labels and dots, in points.
const MIN_DETAILED_CELL: f32 = 14.0;
/// The width that the words "cut off" need, in points.
const CUT_OFF_LABEL_WIDTH: f32 = 52.0;
/// The opacity of an unused spawn, and of the ghost's start while the ghost is elsewhere.
const FAINT: f32 = 0.35;
/// The opacity of the trails of the ghosts that are not selected.
const UNSELECTED: f32 = 0.45;

/// The user's choices of how the level is drawn.
#[derive(Clone, Copy)]
pub(super) struct LevelStyle {
    /// Whether the ghosts' trails are drawn.
    pub show_path: bool,
    /// Whether an analysis overlay tints the room. The beams' tint is then left out, since the two
    /// would be confused.
    pub has_overlay: bool,
    /// Whether the user has asked for less animation, so that ghosts jump from cell to cell.
    pub reduced_motion: bool,
}

/// The painter of a level, with the tinted layers that it keeps between frames.
#[derive(Default)]
pub(super) struct LevelScene {
    /// The tint of the free cells that are cut off from the main region.
    cut_off: MaskLayer,
    /// The tint of the cells that the selected ghost's beams cover.
    danger: MaskLayer,
    /// The tint of that ghost's walk, for when it has too many lines to draw.
    walked: MaskLayer,
    /// The trails of the ghosts that are not selected, kept between frames.
    others: Option<OtherTrails>,
    /// The tint of the cells that their beams cover.
    others_danger: MaskLayer,
    /// The tint of those of their walks that have too many lines to draw.
    others_walked: MaskLayer,
}

impl LevelScene {
    /// Tints the free cells that are cut off from the main region, and labels each group of them.
    pub fn draw_cut_off(&mut self, scene: &Scene, cache: &LevelCache) {
        let view = scene.view;
        let colour = scene.colours.error;
        self.cut_off.fill_with_outline(scene, &cache.cut_off, colour.gamma_multiply(0.2), colour);
        if view.cell_size < MIN_DETAILED_CELL {
            return;
        }
        let visible = view.visible_cells();
        let pockets = cache.regions.pockets().filter(|pocket| visible.contains(pocket.first));
        for pocket in pockets.take(MAX_MARKS) {
            let row = Area::row(pocket.first.y, pocket.first.x, visible.max.x);
            let Some(first_run) = cache.cut_off.runs_in(row).next() else { continue };
            let rect = view.screen_rect(first_run);
            if rect.width() >= CUT_OFF_LABEL_WIDTH {
                let font = theme::strong(12.0);
                scene.painter.text(
                    rect.center(),
                    Align2::CENTER_CENTER,
                    tr!("exorcism-editor-cut-off"),
                    font,
                    colour,
                );
            } else {
                let size = view.cell_size.min(20.0);
                Icon::Close.paint(&scene.painter, view.centre(pocket.first), size, colour);
            }
        }
    }

    /// Draws the ghosts' paths, the spawns, and the ghosts as they are at the playhead.
    pub fn draw_actors(
        &mut self,
        scene: &Scene,
        cache: &LevelCache,
        playhead: &Playhead,
        style: LevelStyle,
    ) {
        if style.show_path {
            self.draw_other_trails(scene, cache, style);
        }
        if style.show_path
            && let Some(trail) = &cache.trail
        {
            let opacity = if cache.script_error.is_some() { 0.4 } else { 1.0 };
            if !style.has_overlay {
                self.danger.fill(scene, &trail.danger, danger_tint(scene, opacity));
            }
            self.draw_trail(scene, trail, opacity);
        }
        draw_spawns(scene, &cache.level);
        let is_moving = playhead.is_playing() || playhead.is_recording();
        let glide_seconds = if is_moving && !style.reduced_motion { GLIDE_SECONDS } else { 0.0 };
        let room = &cache.level.room;
        for (id, ghost) in cache.other_ghosts().rev() {
            draw_ghost(scene, room, id, ghost, playhead.step(), glide_seconds);
        }
        let selected = cache.selected_ghost();
        let figure =
            draw_ghost(scene, room, cache.selected(), selected, playhead.step(), glide_seconds);
        if let Some(figure) = figure.filter(|_| !cache.level.guards.is_empty()) {
            scene.painter.circle_stroke(
                figure.centre,
                figure.size * 0.62,
                (2.0, scene.colours.accent_line),
            );
        }
        outline_misplaced_actors(scene, &cache.level);
    }

    /// Draws the walks and shots of the ghosts that are not selected, faintly.
    fn draw_other_trails(&mut self, scene: &Scene, cache: &LevelCache, style: LevelStyle) {
        let Some(others) = OtherTrails::cached(&mut self.others, cache) else { return };
        if !style.has_overlay {
            self.others_danger.fill(scene, &others.danger, danger_tint(scene, UNSELECTED));
        }
        let colour = scene.colours.ghost.gamma_multiply(UNSELECTED);
        self.others_walked.fill(scene, &others.walked, colour.gamma_multiply(0.6));
        let stretches = marks_in_view(scene, &others.stretches, |stretch| stretch);
        draw_stretches(scene, &stretches.unwrap_or_default(), colour);
        draw_shots(scene, &others.shots, scene.colours.error.gamma_multiply(UNSELECTED));
    }

    /// Draws the ghost's walk, shots and bumps, or only a tint if the walk is too intricate.
    fn draw_trail(&mut self, scene: &Scene, trail: &Trail, opacity: f32) {
        let colours = scene.colours;
        let walk_colour = colours.ghost.gamma_multiply(opacity);
        let Some(stretches) = marks_in_view(scene, &trail.stretches, |stretch| stretch) else {
            self.walked.fill(scene, &trail.walked, walk_colour.gamma_multiply(0.6));
            return;
        };
        draw_walk(scene, trail, &stretches, walk_colour);
        draw_shots(scene, &trail.shots, colours.error.gamma_multiply(opacity));
        draw_bumps(scene, &trail.bumps, colours.warning.gamma_multiply(opacity));
    }
}

/// Returns the tint of the cells that beams cover. It is stronger on the dark floor of a themed
/// room, and on tiny cells.
fn danger_tint(scene: &Scene, opacity: f32) -> Color32 {
    let usual = if scene.is_night { 0.18 } else { 0.11 };
    let strength = if scene.view.cell_size >= 8.0 { usual } else { 0.3 };
    scene.colours.error.gamma_multiply(opacity * strength)
}

/// Returns the width of a walk's line, in points.
fn line_width(scene: &Scene) -> f32 {
    (scene.view.cell_size * 0.06).clamp(1.5, 3.0)
}

/// Draws a line along each straight stretch of a walk.
fn draw_stretches(scene: &Scene, stretches: &[Area], colour: Color32) {
    for stretch in stretches {
        let ends = [scene.view.centre(stretch.min), scene.view.centre(stretch.max)];
        scene.painter.line_segment(ends, (line_width(scene), colour));
    }
}

/// Draws a line along each stretch of the walk, and a dot on each of its cells.
fn draw_walk(scene: &Scene, trail: &Trail, stretches: &[Area], colour: Color32) {
    let view = scene.view;
    let width = line_width(scene);
    draw_stretches(scene, stretches, colour);
    if view.cell_size >= MIN_DETAILED_CELL {
        for cell in trail.walked.runs_in(view.visible_cells()).flat_map(Area::cells).take(MAX_MARKS)
        {
            scene.painter.circle_filled(view.centre(cell), width * 1.4, colour);
        }
    }
}

/// Draws each shot as a dashed line from an icon.
fn draw_shots(scene: &Scene, shots: &[Beam], colour: Color32) {
    let view = scene.view;
    let reach = |beam: Beam| Area::spanning(beam.from.at, beam.end());
    for beam in marks_in_view(scene, shots, reach).unwrap_or_default() {
        let shooter = beam.from.at;
        drawing::draw_shot_line(scene, beam, colour.gamma_multiply(0.8));
        scene.painter.circle_filled(
            view.centre(shooter),
            view.cell_size * 0.2,
            scene.colours.floor,
        );
        drawing::draw_shot_icon(scene, shooter, colour);
    }
}

/// Draws each move that hits a wall as an arrow that runs into a bar.
fn draw_bumps(scene: &Scene, bumps: &[Pose], colour: Color32) {
    let size = scene.view.cell_size.max(12.0);
    for pose in marks_in_view(scene, bumps, |pose| Area::from_cell(pose.at)).unwrap_or_default() {
        let centre = scene.view.centre(pose.at);
        let ahead = unit_vector(pose.facing) * size;
        let wall = centre + ahead * 0.5;
        let half_bar = ahead.rot90() * 0.3;
        scene.painter.line_segment([wall + half_bar, wall - half_bar], (3.0, colour));
        Icon::Arrow(pose.facing).paint(&scene.painter, centre + ahead * 0.27, size * 0.5, colour);
    }
}

/// Draws the spawns in view, faintly if the level places its players some other way.
fn draw_spawns(scene: &Scene, level: &Level) {
    let opacity = if level.placement == Placement::InOrder { 1.0 } else { FAINT };
    let visible = scene.view.visible_cells();
    let spawns = level.spawns.iter().enumerate().filter(|(_, pose)| visible.contains(pose.at));
    for (index, &pose) in spawns.take(MAX_MARKS) {
        drawing::draw_spawn(scene, Figure::at(scene, pose).with_opacity(opacity), index, level);
    }
}

/// Draws a ghost at a step of its cycle, and a faint one at its start. Returns the solid figure, if
/// the ghost is in the level.
///
/// The ghost takes `glide_seconds` to slide to a new cell, and jumps there if that is 0.
fn draw_ghost(
    scene: &Scene,
    room: &Room,
    id: GhostId,
    ghost: &GhostCache,
    step: usize,
    glide_seconds: f32,
) -> Option<Figure> {
    let start = ghost.start?;
    let mut figure = Figure::at(scene, start);
    if let Some(trail) = &ghost.trail {
        let frame = trail.tape.at(step);
        if frame.pose.at != start.at {
            match id {
                GhostId::First => drawing::draw_ghost(scene, figure.with_opacity(FAINT)),
                GhostId::Guard(index) => {
                    drawing::draw_guard(scene, figure.with_opacity(FAINT), index);
                }
            }
        }
        if frame.fires {
            drawing::draw_beam(scene, Beam::cast(room, frame.pose), scene.colours.error, 1.0);
        }
        let glide = |axis: &str, coordinate: i32| {
            let key = Id::unique(("ghost", id, axis));
            scene.painter.ctx().animate_value_with_time(key, coordinate as f32 + 0.5, glide_seconds)
        };
        let cell = frame.pose.at;
        let centre = scene.view.screen_pos(pos2(glide("x", cell.x), glide("y", cell.y)));
        figure = Figure::at(scene, frame.pose).with_centre(centre);
    }
    match id {
        GhostId::First => drawing::draw_special_ghost(scene, figure),
        GhostId::Guard(index) => drawing::draw_guard(scene, figure, index),
    }
    Some(figure)
}

/// Outlines the actors in view that are not on a free cell.
fn outline_misplaced_actors(scene: &Scene, level: &Level) {
    let visible = scene.view.visible_cells();
    let is_misplaced = |pose: &Pose| visible.contains(pose.at) && !level.room.is_free(pose.at);
    for pose in level.actors().map(|(_, pose)| pose).filter(is_misplaced).take(MAX_MARKS) {
        let figure = Figure::at(scene, pose);
        let square = Rect::from_center_size(figure.centre, Vec2::splat(figure.size));
        scene.draw_outline(square, 2.0, scene.colours.error);
    }
}
