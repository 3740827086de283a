//! What the editor paints over the track: its ideal lap, labels, handles, problems, and the places
//! where the simulated drivers leave the track.
//!
//! A *knot* is a point that the track's centre line passes through. Its *handle* is the dot that it
//! is dragged by. A *mark* is the start line or a line between sectors. *Braking boards* are the
//! signs that count down the metres to a corner.

use std::collections::{BTreeSet, HashSet};

use egui::{
    Align2, Color32, Id, Painter, Pos2, Rect, Response, Role, Sense, StrokeKind, Ui, Vec2,
    WidgetInfo, vec2,
};

use super::marks::{DIRECTION_STEP, MARK_NAMES, clear_of_labels, has_marks, mark_labels};
use crate::{
    analysis::Failure,
    engine::{Place, Problem, Vector, vector},
    games::grand_prix::{
        analysis::IdealLap,
        rules::{Level, Track},
        ui::{
            camera::Camera,
            palette::{PAINT, RED, YELLOW},
            scene,
        },
    },
    ui::style::theme::{self, INK, colours},
};

/// The size of a handle as a widget, in points.
const HANDLE_SIZE: Vec2 = Vec2::splat(10.0);
/// The distance on the screen, in points, by which knots must be apart for each to have a handle.
const HANDLE_SPACING: f32 = 14.0;
/// The number of knots above which a track counts as dense.
const DENSE_KNOTS: usize = 200;
/// The distance on the screen, in points, by which the handles of a dense track must be apart.
const DENSE_HANDLE_SPACING: f32 = 4.0 * HANDLE_SPACING;

/// The metres within which offs are counted as at one corner.
const CORNER_REACH: f32 = 100.0;
/// The size of the badge that counts them, in points.
const BADGE_SIZE: Vec2 = vec2(36.0, 18.0);
/// The points from the edge of the track to the middle of that badge, across and down the screen.
const BADGE_CLEARANCE: Vec2 = vec2(32.0, 22.0);
/// The colour of that badge.
const OFF_COLOUR: Color32 = Color32::from_rgb(0xFF, 0x9E, 0x57);

/// A painter of the editor's markings.
pub(super) struct Overlay<'a> {
    pub ui: &'a Ui,
    pub painter: &'a Painter,
    pub camera: Camera,
}

impl Overlay<'_> {
    /// Paints the racing line, with the braking boards if there is room for them.
    pub fn paint_ideal_lap(&self, lap: &IdealLap) {
        let mut stations = scene::visible_stations(self.painter, self.camera, &lap.track);
        // The line is broken where it passes under a bridge.
        stations.retain(|&station| !lap.track.bridges.iter().any(|it| it.lower.contains(station)));
        scene::paint_racing_line(self.painter, self.camera, lap, &stations);
        if self.camera.shows_detail() {
            scene::paint_braking_boards(self.painter, self.camera, &lap.track, &lap.corners);
        }
    }

    /// Paints the label of each mark, and an arrow by the start that shows the way round.
    pub fn paint_marks(&self, level: &Level) {
        let Self { ui, painter, camera } = *self;
        if !has_marks(level) {
            return;
        }
        for (label, name) in mark_labels(level, camera).into_iter().zip(MARK_NAMES) {
            let middle = label.rect.center();
            painter.line_segment([label.foot, middle], (1.5, PAINT));
            painter.rect_filled(label.rect, 4, PAINT);
            painter.text(middle, Align2::CENTER_CENTER, name.text(), theme::strong(11.0), INK);
            self.expose(label.rect, ui.make_persistent_id(name), || {
                tr!("grand-prix-editor-mark-line", name)
            });
        }

        let start = camera.to_screen(level.point(level.marks[0]).at);
        let ahead = camera.to_screen(level.point(level.marks[0] + DIRECTION_STEP).at);
        let direction = (ahead - start).normalized();
        let tail = start - direction.rot90() * (16.0 + 8.0 * camera.scale);
        painter.arrow(tail, direction * 36.0, (2.0, PAINT));
    }

    /// Paints a handle on as many knots as there is room for, and on the ends of the selection.
    pub fn paint_handles(&self, level: &Level, selected: &BTreeSet<usize>) {
        let is_dense = level.knots.len() > DENSE_KNOTS;
        let spacing = if is_dense { DENSE_HANDLE_SPACING } else { HANDLE_SPACING };
        let mut previous: Option<Pos2> = None;
        // A tangled track comes back to the same squares of the screen, and each has one handle.
        let mut taken_squares = HashSet::new();
        let view = self.ui.max_rect();
        for (index, knot) in level.knots.iter().enumerate() {
            let position = self.camera.to_screen(knot.at);
            if !view.contains(position) {
                continue;
            }
            let is_selected = selected.contains(&index);
            let square = [position.x, position.y].map(|points| (points / spacing) as i32);
            let has_room = previous.is_none_or(|previous| position.distance(previous) > spacing)
                && (!is_dense || taken_squares.insert(square));
            // The ends of a selection show where it is, however close its knots are.
            let is_end = is_selected
                && (!selected.contains(&(index + 1)) || !selected.contains(&index.wrapping_sub(1)));
            if (is_end && selected.len() <= DENSE_KNOTS) || has_room {
                self.paint_handle(index, position, is_selected);
                previous = Some(position);
            }
        }
    }

    /// Paints the handle of the knot at `index`, and gives it an accessible name.
    fn paint_handle(&self, index: usize, position: Pos2, is_selected: bool) {
        let radius = if is_selected { 6.0 } else { 4.5 };
        let fill = if is_selected { colours(self.ui).accent } else { Color32::WHITE };
        self.painter.circle(position, radius, fill, (1.5, INK));
        let rect = Rect::from_center_size(position, HANDLE_SIZE);
        let id = self.ui.make_persistent_id(("knot", index));
        self.expose(rect, id, || tr!("grand-prix-editor-handle", number = (index + 1).to_string()));
    }

    /// Paints the box with which knots are being selected.
    pub fn paint_selection_box(&self, rect: Rect) {
        let accent = colours(self.ui).accent;
        self.painter.rect(rect, 0, accent.gamma_multiply(0.15), (1.0, accent), StrokeKind::Middle);
    }

    /// Paints a badge with a cross and a count beside each corner where simulated drivers go off.
    pub fn paint_offs(&self, level: &Level, track: &Track, failures: &[Failure]) {
        let labels = mark_labels(level, self.camera);
        let mut corners: Vec<(Vector, usize)> = Vec::new();
        let reach = CORNER_REACH.max(BADGE_SIZE.x / self.camera.scale);
        let offs = failures.iter().filter(|failure| !failure.is_loss);
        for at in offs.filter_map(|failure| failure.spot.at) {
            match corners.iter_mut().find(|(corner, _)| corner.is_within(reach, at)) {
                Some((_, count)) => *count += 1,
                None => corners.push((at, 1)),
            }
        }
        for (nth, (at, count)) in corners.into_iter().enumerate() {
            let foot = self.camera.to_screen(at);
            let badge = Rect::from_center_size(self.outside_of_bend(track, at), BADGE_SIZE);
            let badge = clear_of_labels(badge, badge.center() - foot, &labels);
            self.painter.line_segment([foot, badge.center()], (2.0, INK));
            self.painter.rect(badge, 9, OFF_COLOUR, (1.5, INK), StrokeKind::Outside);
            let text = format!("× {count}");
            self.painter.text(
                badge.center(),
                Align2::CENTER_CENTER,
                text,
                theme::strong(11.0),
                INK,
            );
            let id = self.ui.make_persistent_id(("offs", nth));
            let name = tr!("grand-prix-editor-offs", count);
            self.expose(badge, id, || name.clone()).on_hover_text(&name);
        }
    }

    /// Returns where a badge stands clear of the track near a point, on the outside of its bend.
    fn outside_of_bend(&self, track: &Track, at: Vector) -> Pos2 {
        let distance = |&number: &i32| (track.station(number).at - at).length();
        let stations = 0..track.stations.len() as i32;
        let nearest = stations.min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(0);
        let station = track.station(nearest);
        let side = -track.curvature(nearest).signum();
        let outwards = station.ahead.perpendicular() * side;
        let edge = self.camera.to_screen(station.beside(side * station.half_width));
        edge + vec2(outwards.x, outwards.y) * BADGE_CLEARANCE
    }

    /// Paints a ring round each problem that has a position.
    pub fn paint_problems(&self, problems: &[Problem]) {
        for problem in problems {
            if let Place::Cell([x, y]) = problem.place {
                let centre = self.camera.to_screen(vector(x as f32, y as f32));
                let colour = if problem.is_error() { RED } else { YELLOW };
                self.painter.circle_stroke(centre, 20.0, (3.0, colour));
            }
        }
    }

    /// Paints a dot at the point of the track that the pointer is over in the plot of speed.
    pub fn paint_plot_cursor(&self, at: Vector) {
        let fill = colours(self.ui).players[0];
        self.painter.circle(self.camera.to_screen(at), 7.0, fill, (2.0, Color32::WHITE));
    }

    /// Gives something that is painted an accessible name.
    fn expose(&self, rect: Rect, id: Id, name: impl Fn() -> String) -> Response {
        let response = self.ui.interact(rect, id, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, name()));
        response
    }
}
