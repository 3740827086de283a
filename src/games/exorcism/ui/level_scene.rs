//! The level on the canvas: cut-off cells, the ghost's path, and the actors.

use egui::{Align2, Color32, Shape, Vec2};

use super::{
    analysis::Analysis,
    art::{self, Look, vector},
    playhead::Playhead,
    settings::ExorcismSettings,
    switches::SharedView,
    trail::Trail,
};
use crate::{
    games::exorcism::rules::{Actor, Beam, Level, Placement},
    grid::{Area, Cell, Direction, Pose},
    profile::Settings,
    ui::{
        canvas::{MaskLayer, Scene},
        context::Workspace,
        style::{
            icons::Icon,
            theme::{self, Palette},
        },
    },
};

/// Past this many marks of a kind in view, they are a blur and are drawn as a tint or left out.
const MOST_MARKS: usize = 600;
const GLIDE_SECONDS: f32 = 0.09;

#[derive(Default)]
pub(super) struct LevelScene {
    cut_off: MaskLayer,
    danger: MaskLayer,
    walked: MaskLayer,
}

/// The actors as dots, for a small picture.
pub(super) fn marks(level: &Level, colours: &Palette) -> Vec<(Cell, Color32)> {
    let colour = |actor| match actor {
        Actor::Spawn(index) => colours.players[index % level.players.get()],
        Actor::Ghost => colours.ghost,
    };
    let inside = level.actors().rev().filter(|(_, pose)| level.room.size().contains(pose.at));
    inside.take(MOST_MARKS).map(|(actor, pose)| (pose.at, colour(actor))).collect()
}

/// Those in view, unless there are too many to tell apart.
pub(super) fn in_view<T: Copy>(
    scene: &Scene,
    marks: &[T],
    area: impl Fn(T) -> Area,
) -> Option<Vec<T>> {
    let visible = scene.view.visible().grown(1)?;
    let shown = marks.iter().copied().filter(|&mark| area(mark).intersection(visible).is_some());
    Some(shown.take(MOST_MARKS + 1).collect::<Vec<T>>()).filter(|shown| shown.len() <= MOST_MARKS)
}

impl LevelScene {
    pub fn cut_off(&mut self, scene: &Scene, analysis: &Analysis) {
        let (view, error) = (scene.view, scene.colours.error);
        self.cut_off.region(scene, &analysis.cut_off, error.gamma_multiply(0.2), error);
        if view.cell < 14.0 {
            return;
        }
        let visible = view.visible();
        for pocket in analysis
            .regions
            .pockets()
            .filter(|pocket| visible.contains(pocket.first))
            .take(MOST_MARKS)
        {
            let row = Area::row(pocket.first.y, pocket.first.x, visible.max.x);
            let Some(rect) = analysis.cut_off.runs_in(row).next().map(|run| view.area(run)) else {
                continue;
            };
            if rect.width() >= 52.0 {
                scene.painter.text(
                    rect.center(),
                    Align2::CENTER_CENTER,
                    "cut off",
                    theme::strong(12.0),
                    error,
                );
            } else {
                Icon::Close.paint(
                    &scene.painter,
                    view.centre(pocket.first),
                    view.cell.min(20.0),
                    error,
                );
            }
        }
    }

    pub fn level(
        &mut self,
        scene: &Scene,
        level: &Level,
        analysis: &Analysis,
        playhead: &Playhead,
        settings: &Settings,
        workspace: &Workspace,
    ) {
        if let Some(trail) =
            analysis.trail.as_ref().filter(|_| settings.game::<ExorcismSettings>().show_path)
        {
            let opacity = if analysis.script_error.is_some() { 0.4 } else { 1.0 };
            // An overlay's tint would be misread with another on top.
            if workspace.game_state::<SharedView>().overlay.is_none() {
                let strength = if scene.view.cell >= 8.0 { 0.11 } else { 0.3 };
                self.danger.fill(
                    scene,
                    &trail.danger,
                    scene.colours.error.gamma_multiply(opacity * strength),
                );
            }
            self.trail(scene, trail, opacity);
        }
        let unused = level.placement != Placement::InOrder;
        let visible = scene.view.visible();
        let spawns = level.spawns.iter().enumerate().filter(|(_, pose)| visible.contains(pose.at));
        for (index, &pose) in spawns.take(MOST_MARKS) {
            art::spawn(
                scene,
                Look { opacity: if unused { 0.35 } else { 1.0 }, ..Look::at(scene, pose) },
                index,
                level,
            );
        }
        if let Some(start) = level.ghost {
            draw_ghost(scene, start, analysis, playhead, !settings.reduced_motion);
        }
        let misplaced = level
            .actors()
            .filter(|(_, pose)| visible.contains(pose.at) && !level.room.is_free(pose.at));
        for (_, pose) in misplaced.take(MOST_MARKS) {
            let look = Look::at(scene, pose);
            scene.outline(
                egui::Rect::from_center_size(look.centre, Vec2::splat(look.size)),
                2.0,
                scene.colours.error,
            );
        }
    }

    fn trail(&mut self, scene: &Scene, trail: &Trail, opacity: f32) {
        let (view, colours, painter) = (scene.view, scene.colours, &scene.painter);
        let [path, shot, bump] = [colours.ghost, colours.error, colours.warning]
            .map(|colour| colour.gamma_multiply(opacity));
        let at_cell = |pose: Pose| Area::of(pose.at);
        let Some(legs) = in_view(scene, &trail.legs, |leg| leg) else {
            return self.walked.fill(scene, &trail.walked, path.gamma_multiply(0.6));
        };
        let width = (view.cell * 0.06).clamp(1.5, 3.0);
        for leg in legs {
            painter.line_segment([view.centre(leg.min), view.centre(leg.max)], (width, path));
        }
        let stops = trail.walked.runs_in(view.visible()).flat_map(Area::cells);
        for cell in stops.take(if view.cell >= 14.0 { MOST_MARKS } else { 0 }) {
            painter.circle_filled(view.centre(cell), width * 1.4, path);
        }
        let reach = |beam: Beam| Area::spanning(beam.from.at, beam.end());
        for beam in in_view(scene, &trail.shots, reach).unwrap_or_default() {
            let ends = art::beam_ends(scene, beam).map(|end| view.rect.expand(4.0).clamp(end));
            painter.extend(Shape::dashed_line(&ends, (1.5, shot.gamma_multiply(0.8)), 5.0, 4.0));
            painter.circle_filled(view.centre(beam.from.at), view.cell * 0.2, colours.floor);
            Icon::Burst.paint(
                painter,
                view.centre(beam.from.at),
                (view.cell * 0.46).max(8.0),
                shot,
            );
        }
        for pose in in_view(scene, &trail.bumps, at_cell).unwrap_or_default() {
            draw_bump(scene, view.centre(pose.at), pose.facing, view.cell.max(12.0), bump);
        }
    }
}

/// An arrow that runs into a bar: the mark of a move that hits a wall.
fn draw_bump(scene: &Scene, centre: egui::Pos2, way: Direction, cell: f32, colour: Color32) {
    let ahead = vector(way) * cell;
    let wall = centre + ahead * 0.5;
    scene
        .painter
        .line_segment([wall + ahead.rot90() * 0.3, wall - ahead.rot90() * 0.3], (3.0, colour));
    Icon::Arrow(way).paint(&scene.painter, centre + ahead * 0.27, cell * 0.5, colour);
}

/// The ghost at the playhead, and a faint one at its start.
fn draw_ghost(scene: &Scene, start: Pose, analysis: &Analysis, playhead: &Playhead, glides: bool) {
    let Some(trail) = &analysis.trail else {
        return art::ghost(scene, Look::at(scene, start), true);
    };
    let beat = trail.tape.at(playhead.step());
    if beat.pose.at != start.at {
        art::ghost(scene, Look { opacity: 0.35, ..Look::at(scene, start) }, false);
    }
    if beat.fires {
        art::beam(scene, Beam::cast(&analysis.level.room, beat.pose), scene.colours.error, 1.0);
    }
    let seconds = if glides && (playhead.is_playing() || playhead.is_recording()) {
        GLIDE_SECONDS
    } else {
        0.0
    };
    let glide = |axis: &str, to: i32| {
        scene.painter.ctx().animate_value_with_time(
            egui::Id::unique(("ghost", axis)),
            to as f32 + 0.5,
            seconds,
        )
    };
    let centre = scene.view.at(egui::pos2(glide("x", beat.pose.at.x), glide("y", beat.pose.at.y)));
    art::ghost(scene, Look { centre, ..Look::at(scene, beat.pose) }, true);
}
