//! The canvas, where a track's points and lines are dragged.

use egui::{Align2, Color32, PointerButton, Pos2, Rect, Sense, Ui, Vec2, WidgetInfo};

use super::{camera::Camera, scene, settings::GrandPrixSettings, simulator::Simulator};
use crate::{
    engine::{History, Place, Problem, Vector, history::MergeKey, vector},
    games::grand_prix::{
        files::GRASS,
        rules::{GrandPrix, Level, Track},
    },
    ui::{
        context::AppContext,
        document::session::Session,
        input::commands::Command,
        shapes,
        side_panel::side_panel,
        style::theme::{self, INK, colours},
        widgets::{self, Pointer, Touch},
    },
};

/// On the screen: how near a press takes hold of a point, and how close points may be and still each have a handle.
const GRIP: f32 = 10.0;
const CROWDED: f32 = 14.0;
/// In metres along the track: the neighbours that follow a point, where they are as close as in a surveyed track.
const PULL: f32 = 40.0;
const DENSE: f32 = 12.0;
pub(super) const MARKS: [&str; 3] = ["Start", "Sector 2", "Sector 3"];

#[derive(Clone, Copy)]
enum Grip {
    /// With the pointer's last place.
    Knot(Vector),
    Mark(usize),
    Ground(Pos2),
}

#[derive(Default)]
pub(super) struct Editor {
    pub selected: usize,
    /// None until it is fitted.
    pub camera: Option<Camera>,
    simulator: Simulator,
    surveyed: Option<(Level, Option<Track>, Vec<Problem>)>,
    pointer: Pointer,
    grip: Option<Grip>,
}

/// The commands that mean something while editing.
pub(super) fn takes(command: Command) -> bool {
    use Command as C;
    matches!(
        command,
        C::Cursor(_)
            | C::CursorJump(_)
            | C::Apply
            | C::Delete
            | C::StepBack
            | C::StepForward
            | C::Brush(_)
            | C::Zoom(_)
            | C::Fit
    )
}

/// Moves a point, to the millimetre.
fn shift(level: &mut Level, index: usize, by: Vector) {
    let (mut knots, count) = (level.knots.to_vec(), level.knots.len());
    let mut pull = |index: usize, share: f32| {
        let at = <[f32; 2]>::from(knots[index].at + by * share);
        knots[index].at = at
            .map(|along| (along.clamp(-Level::FARTHEST, Level::FARTHEST) * 1000.0).round() / 1000.0)
            .into();
    };
    pull(index, 1.0);
    for way in [1, count - 1] {
        let (mut last, mut distance) = (index, 0.0);
        for next in (1..count / 2).map(|nth| (index + nth * way) % count) {
            let gap =
                (level.knot(next).at - level.knot(std::mem::replace(&mut last, next)).at).length();
            distance += gap;
            if gap > DENSE || distance >= PULL {
                break;
            }
            pull(next, 0.5 + 0.5 * (distance / PULL * std::f32::consts::PI).cos());
        }
    }
    level.knots = knots.into();
}

pub(super) fn widen(level: &mut Level, only: Option<usize>, width: f32) {
    let width = width.clamp(*Level::WIDTHS.start(), *Level::WIDTHS.end());
    let widened = level.knots.iter().enumerate().map(|(index, &knot)| {
        if only.is_none_or(|only| only == index) {
            crate::games::grand_prix::rules::Knot { width, ..knot }
        } else {
            knot
        }
    });
    level.knots = widened.collect();
}

impl Editor {
    pub fn survey(&mut self, level: &Level) -> (Option<&Track>, &[Problem]) {
        self.surveyed.take_if(|(known, ..)| known != level);
        let (_, track, problems) = self.surveyed.get_or_insert_with(|| {
            let (track, problems) = level.survey();
            (level.clone(), track, problems)
        });
        (track.as_ref(), problems)
    }

    pub fn run(&mut self, command: Command, history: &mut History<Level>) {
        let (selected, count) = (self.selected, history.level().knots.len());
        let step = |way: crate::Direction, metres: f32| {
            vector(way.offset().x as f32, way.offset().y as f32) * metres
        };
        match command {
            Command::Fit => self.camera = None,
            Command::Zoom(notches) => self.camera.iter_mut().for_each(|camera| {
                camera.scale = (camera.scale * 1.4f32.powi(notches)).clamp(0.01, 20.0)
            }),
            _ if selected >= count => {}
            Command::StepBack => self.selected = (selected + count - 1) % count,
            Command::StepForward => self.selected = (selected + 1) % count,
            Command::Cursor(way) => {
                history.edit_more(MergeKey::new("move-point"), "Move a point", |level| {
                    shift(level, selected, step(way, 2.0))
                })
            }
            Command::CursorJump(way) => {
                history.edit_more(MergeKey::new("move-point"), "Move a point", |level| {
                    shift(level, selected, step(way, 16.0))
                })
            }
            Command::Brush(metres) => {
                history.edit_more(MergeKey::new("width"), "Change the width", |level| {
                    widen(level, Some(selected), level.knots[selected].width + metres as f32)
                })
            }
            Command::Apply if count < Level::MOST_KNOTS => {
                _ = history.edit("Add a point", |level| {
                    self.selected = level.insert(selected as f32 + 0.5)
                })
            }
            Command::Delete if count > 3 => {
                _ = history.edit("Remove a point", |level| level.remove(selected))
            }
            _ => {}
        }
    }

    pub fn settle(&mut self, history: &mut History<Level>) {
        match self.grip.take() {
            Some(Grip::Knot(_))
                if history.level().knots.len() > history.committed().knots.len() =>
            {
                history.commit("Add a point")
            }
            Some(Grip::Knot(_)) => history.commit("Move a point"),
            Some(Grip::Mark(_)) => history.commit("Move a line"),
            Some(Grip::Ground(_)) | None => false,
        };
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session<GrandPrix>, app: &mut AppContext) {
        self.selected = self.selected.min(session.history.level().knots.len().saturating_sub(1));
        side_panel(ui, session, app, &[], |ui, _, session, app| {
            self.inspector(ui, session, &mut app.commands, &mut app.workspace)
        });
        self.simulator.refresh(
            ui,
            session.history.level(),
            app.settings.game::<GrandPrixSettings>().garage.entries[0],
        );
        let pointed = self.simulator.show(ui, &mut app.settings);
        widgets::canvas(ui, |ui| {
            self.look(ui, session.history.level());
            for touch in self.pointer.listen(ui, ui.max_rect(), app.input.blocked, |place| place) {
                self.touch(touch, &mut session.history);
            }
            self.paint(ui, session.history.level(), pointed);
        });
    }

    fn look(&mut self, ui: &Ui, level: &Level) {
        let rect = ui.max_rect();
        let response =
            ui.interact(rect, ui.make_persistent_id("track"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(egui::Role::Image, true, "Track"));
        let camera = self.camera.get_or_insert_with(|| {
            let all = Rect::from_points(
                &(0..4 * level.knots.len())
                    .map(|quarter| level.point(quarter as f32 / 4.0).at)
                    .map(|at| egui::pos2(at.x, at.y))
                    .collect::<Vec<_>>(),
            )
            .expand(Level::WIDTHS.end() / 2.0);
            let bounds = if level.knots.is_empty() {
                [Vector::ZERO; 2]
            } else {
                [all.min, all.max].map(|corner| vector(corner.x, corner.y))
            };
            Camera::fitting(bounds, rect.shrink(56.0))
        });
        camera.anchor = rect.center();
        if response.dragged_by(PointerButton::Middle) {
            camera.focus = camera.point_at(camera.anchor - response.drag_delta());
        }
        if let Some(pointer) = response.hover_pos() {
            let (zoom, held) = (
                ui.input(|input| {
                    input.zoom_delta() * (input.smooth_scroll_delta().y / 250.0).exp()
                }),
                camera.point_at(pointer),
            );
            camera.scale = (camera.scale * zoom).clamp(0.01, 20.0);
            camera.focus += held - camera.point_at(pointer);
        }
    }

    /// The labels stand off the track, so that the points under the lines can be reached.
    fn tags(&self, level: &Level, camera: Camera) -> Vec<(Pos2, Rect)> {
        let tag = |mark: f32| {
            let (knot, on) = (level.point(mark), level.point(mark + 0.01).at);
            let away = (on - knot.at).with_length(-1.0).right();
            let middle = camera.place(knot.at + away * (knot.width / 2.0))
                + egui::vec2(away.x * 44.0, away.y * 26.0);
            (camera.place(knot.at), Rect::from_center_size(middle, egui::vec2(62.0, 20.0)))
        };
        level.marks.into_iter().filter(|_| level.knots.len() > 2).map(tag).collect()
    }

    fn touch(&mut self, touch: Touch<Pos2>, history: &mut History<Level>) {
        let Some(camera) = self.camera else { return };
        match (touch, self.grip) {
            (Touch::Press { at, secondary }, _) => self.press(at, secondary, camera, history),
            (Touch::Drag(place), Some(Grip::Knot(last))) => {
                shift(history.draft(), self.selected, camera.point_at(place) - last);
                self.grip = Some(Grip::Knot(camera.point_at(place)));
            }
            (Touch::Drag(place), Some(Grip::Mark(mark))) => {
                if let Some((nearest, _)) =
                    self.nearest_place(history.committed(), camera.point_at(place))
                {
                    history.draft().marks[mark] = nearest;
                }
            }
            (Touch::Drag(place), Some(Grip::Ground(last))) => {
                self.camera = Some(Camera {
                    focus: camera.point_at(camera.anchor - (place - last)),
                    ..camera
                });
                self.grip = Some(Grip::Ground(place));
            }
            _ => self.settle(history),
        }
    }

    /// On the spline, with the metres by which the point is outside the tarmac.
    fn nearest_place(&mut self, level: &Level, at: Vector) -> Option<(f32, f32)> {
        let nearest = self
            .survey(level)
            .0?
            .stations
            .iter()
            .min_by(|a, b| (a.at - at).length().total_cmp(&(b.at - at).length()))?;
        Some((
            (nearest.place * 1000.0).floor() / 1000.0,
            (nearest.at - at).length() - nearest.half_width,
        ))
    }

    fn press(
        &mut self,
        place: Pos2,
        secondary: bool,
        camera: Camera,
        history: &mut History<Level>,
    ) {
        let (level, at) = (history.level(), camera.point_at(place));
        let distances =
            level.knots.iter().map(|knot| camera.place(knot.at).distance(place)).enumerate();
        let knot = distances
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .filter(|&(_, distance)| distance < GRIP)
            .map(|(index, _)| index);
        let mark = self.tags(level, camera).iter().position(|(_, tag)| tag.contains(place));
        let on_track = self.nearest_place(level, at).filter(|&(_, outside)| {
            outside * camera.scale < GRIP / 2.0 && level.knots.len() < Level::MOST_KNOTS
        });
        self.selected = knot.unwrap_or(self.selected);
        self.grip = match (knot, mark, on_track) {
            (Some(_), ..) if secondary => return self.run(Command::Delete, history),
            _ if secondary => None,
            (Some(_), ..) => Some(Grip::Knot(at)),
            (_, Some(mark), _) => Some(Grip::Mark(mark)),
            (.., Some((nearest, _))) => {
                let place = nearest % level.knots.len() as f32;
                self.selected = history.draft().insert(place);
                Some(Grip::Knot(at))
            }
            _ => Some(Grip::Ground(place)),
        };
    }

    fn paint(&mut self, ui: &Ui, level: &Level, pointed: Option<Vector>) {
        let (Some(camera), painter, colours) =
            (self.camera, &ui.painter_at(ui.max_rect()), colours(ui))
        else {
            return;
        };
        let (track, problems) = self.survey(level);
        let problems = problems.to_vec();
        match track {
            Some(track) => scene::paint_track(painter, camera, track, |_| false),
            None => _ = painter.rect_filled(ui.max_rect(), 0, shapes::colour(GRASS)),
        }
        if let Some(lap) = self.simulator.lap() {
            scene::paint_line(painter, camera, &lap.track, &lap.line, &lap.plan);
            scene::paint_boards(
                painter,
                camera,
                &lap.track,
                if camera.scale > 1.2 { &lap.corners } else { &[] },
            );
        }
        for ((foot, tag), name) in self.tags(level, camera).into_iter().zip(MARKS) {
            painter.line_segment([foot, tag.center()], (1.5, scene::PAINT));
            painter.rect_filled(tag, 4, scene::PAINT);
            painter.text(tag.center(), Align2::CENTER_CENTER, name, theme::strong(11.0), INK);
            ui.interact(tag, ui.make_persistent_id(name), Sense::hover()).widget_info(|| {
                WidgetInfo::labeled(egui::Role::Label, true, format!("{name} line"))
            });
        }
        if level.knots.len() > 2 {
            let [start, on] =
                [0.0, 0.01].map(|ahead| camera.place(level.point(level.marks[0] + ahead).at));
            let way = (on - start).normalized();
            painter.arrow(
                start - way.rot90() * (16.0 + 8.0 * camera.scale),
                way * 36.0,
                (2.0, scene::PAINT),
            );
        }
        let mut last = Pos2::new(f32::MAX, 0.0);
        for (index, place) in level.knots.iter().map(|knot| camera.place(knot.at)).enumerate() {
            let is_selected = index == self.selected;
            if ui.max_rect().contains(place)
                && (is_selected
                    || place.distance(last)
                        > CROWDED * if level.knots.len() > 200 { 4.0 } else { 1.0 })
            {
                painter.circle(
                    place,
                    if is_selected { 6.0 } else { 4.5 },
                    if is_selected { colours.accent } else { Color32::WHITE },
                    (1.5, INK),
                );
                let handle = ui.interact(
                    Rect::from_center_size(place, Vec2::splat(GRIP)),
                    ui.make_persistent_id(("knot", index)),
                    Sense::hover(),
                );
                handle.widget_info(|| {
                    WidgetInfo::labeled(egui::Role::Label, true, format!("Handle {}", index + 1))
                });
                last = place;
            }
        }
        for problem in problems {
            if let Place::Cell([x, y]) = problem.place {
                painter.circle_stroke(
                    camera.place(vector(x as f32, y as f32)),
                    20.0,
                    (3.0, if problem.is_error() { scene::RED } else { scene::YELLOW }),
                );
            }
        }
        pointed.into_iter().for_each(|at| {
            _ = painter.circle(camera.place(at), 7.0, colours.players[0], (2.0, Color32::WHITE))
        });
    }
}
