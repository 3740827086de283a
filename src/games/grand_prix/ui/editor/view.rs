//! The editor's camera, and how it is fitted, panned and zoomed.

use egui::{PointerButton, Pos2, Rect, Role, Sense, Ui, WidgetInfo, pos2};

use crate::{
    engine::{Vector, vector},
    games::grand_prix::{rules::Level, ui::camera::Camera},
};

/// The least scale, in points to a metre.
const LEAST_SCALE: f32 = 0.01;
/// The greatest scale.
const MOST_SCALE: f32 = 20.0;
/// The least scale at which a problem is shown when it is clicked.
const CLOSE_UP_SCALE: f32 = 2.5;
/// The factor by which one notch of a zoom command changes the scale.
const ZOOM_PER_NOTCH: f32 = 1.4;
/// The points of scrolling that change the scale by a factor of e.
const SCROLL_PER_ZOOM: f32 = 250.0;
/// The room round a fitted track, in points.
const FIT_MARGIN: f32 = 56.0;
/// The number of positions sampled from each of the track's points to the next, to find the track's
/// bounds.
const SAMPLES_PER_SPAN: usize = 4;
/// The most points that a track may have for positions between them to be sampled. With more, the
/// points alone give the bounds.
const MOST_SAMPLED_SPANS: usize = 2000;

/// The part of the ground that the editor shows.
#[derive(Default)]
pub(super) struct View {
    /// The camera, or `None` if it is to be fitted to the track in the next frame.
    camera: Option<Camera>,
}

impl View {
    /// Fits the whole track into the view in the next frame.
    pub fn fit(&mut self) {
        self.camera = None;
    }

    /// Zooms in by a number of steps, or out if it is negative.
    pub fn zoom(&mut self, notches: i32) {
        if let Some(camera) = &mut self.camera {
            magnify(camera, ZOOM_PER_NOTCH.powi(notches));
        }
    }

    /// Centres the view on a point, from near enough to see what is there.
    pub fn close_in_on(&mut self, at: Vector) {
        if let Some(camera) = &mut self.camera {
            camera.focus = at;
            camera.scale = camera.scale.max(CLOSE_UP_SCALE);
        }
    }

    /// Adds the canvas as a widget, and applies this frame's panning and zooming to the camera.
    pub fn navigate(&mut self, ui: &Ui, level: &Level) -> &mut Camera {
        let rect = ui.max_rect();
        let canvas = ui.interact(rect, ui.make_persistent_id("track"), Sense::CLICK | Sense::DRAG);
        canvas
            .widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("grand-prix-editor-track")));
        let fitted = || Camera::fitting(bounds(level), rect.shrink(FIT_MARGIN));
        let camera = self.camera.get_or_insert_with(fitted);
        camera.anchor = rect.center();
        if canvas.dragged_by(PointerButton::Middle) {
            camera.pan(canvas.drag_delta());
        }
        if let Some(pointer) = canvas.hover_pos() {
            let factor = ui.input(|input| {
                input.zoom_delta() * (input.smooth_scroll_delta().y / SCROLL_PER_ZOOM).exp()
            });
            magnify_about(camera, pointer, factor);
        }
        camera
    }
}

/// Multiplies a camera's scale, within the limits.
fn magnify(camera: &mut Camera, factor: f32) {
    camera.scale = (camera.scale * factor).clamp(LEAST_SCALE, MOST_SCALE);
}

/// Multiplies a camera's scale, and keeps the same ground under a position on the screen.
fn magnify_about(camera: &mut Camera, position: Pos2, factor: f32) {
    let before = camera.to_world(position);
    magnify(camera, factor);
    camera.focus += before - camera.to_world(position);
}

/// Returns the top left and bottom right of a box that holds the level's track at any width.
fn bounds(level: &Level) -> [Vector; 2] {
    if level.knots.is_empty() {
        return [Vector::ZERO; 2];
    }
    let per_span = if level.knots.len() > MOST_SAMPLED_SPANS { 1 } else { SAMPLES_PER_SPAN };
    let samples: Vec<Pos2> = (0..per_span * level.knots.len())
        .map(|nth| level.point(nth as f32 / per_span as f32).at)
        .map(|at| pos2(at.x, at.y))
        .collect();
    let rect = Rect::from_points(&samples).expand(Level::WIDTHS.end() / 2.0);
    [rect.min, rect.max].map(|corner| vector(corner.x, corner.y))
}
