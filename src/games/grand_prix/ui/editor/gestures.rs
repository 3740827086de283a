//! What presses and drags on the canvas do to the track.
//!
//! A *knot* is a point that the track's centre line passes through. A *span* is the stretch from
//! one knot to the next. A *place* is a position on the centre line, counted in knots from 0. A
//! *mark* is the start line or a line between sectors.

use egui::{Event, Modifiers, Pos2, Rect, Ui};

use super::{edits, marks::mark_labels, selection::Selection, survey_cache::SurveyCache};
use crate::{
    engine::{History, Vector},
    games::grand_prix::{rules::Level, ui::camera::Camera},
    ui::widgets::{Pointer, Touch},
};

/// How near a press must be to a knot to take hold of it, in points.
const KNOT_REACH: f32 = 10.0;
/// How near a press must be to the tarmac to add a knot, in points.
const TARMAC_REACH: f32 = KNOT_REACH / 2.0;

/// What is being dragged.
#[derive(Clone, Copy)]
enum Drag {
    /// The selected knots. `pointer` is where the pointer last was in the world.
    Knot { pointer: Vector },
    /// The mark at `index` in the level's `marks`.
    Mark { index: usize },
    /// The ground, to pan the view. `pointer` is where the pointer last was on the screen. If it
    /// has not moved by its release, the press was a click, which deselects.
    Ground { pointer: Pos2, has_moved: bool },
    /// A box that adds the knots in it to the selection, by two opposite corners on the screen.
    Box { corners: [Pos2; 2] },
}

/// The gesture in progress on the canvas, if there is one.
#[derive(Default)]
pub(super) struct Gestures {
    /// The reader that turns the pointer's input into presses, drags and releases.
    pointer: Pointer,
    drag: Option<Drag>,
}

impl Gestures {
    /// Applies this frame's presses, drags and releases. If `is_blocked`, no gesture begins.
    pub fn apply(&mut self, ui: &Ui, is_blocked: bool, mut target: GestureTarget<'_>) {
        for touch in self.pointer.read_touches(ui, ui.max_rect(), is_blocked, |position| position) {
            match touch {
                Touch::Press { at, secondary: false } => {
                    self.drag = target.begin_drag(at, press_modifiers(ui));
                }
                Touch::Press { at, secondary: true } => target.remove_knot_at(at),
                Touch::Drag(position) => {
                    if let Some(drag) = &mut self.drag {
                        target.continue_drag(drag, position);
                    }
                }
                Touch::Release(_) => {
                    if let Some(drag) = self.drag {
                        target.release(drag);
                    }
                    self.finish(target.history);
                }
            }
        }
    }

    /// Returns the box with which knots are being selected, if there is one.
    pub fn selection_box(&self) -> Option<Rect> {
        match self.drag? {
            Drag::Box { corners } => Some(Rect::from_points(&corners)),
            _ => None,
        }
    }

    /// Abandons the drag in progress and its changes. Returns whether there was one.
    pub fn cancel(&mut self, history: &mut History<Level>) -> bool {
        history.discard_draft();
        self.drag.take().is_some()
    }

    /// Ends the drag in progress, as one undo step or none.
    pub fn finish(&mut self, history: &mut History<Level>) {
        let has_added_knot = history.level().knots.len() > history.committed().knots.len();
        let name = match self.drag.take() {
            Some(Drag::Knot { .. }) if has_added_knot => edits::ADD_KNOT,
            Some(Drag::Knot { .. }) => edits::MOVE_KNOT,
            Some(Drag::Mark { .. }) => edits::MOVE_MARK,
            Some(Drag::Ground { .. } | Drag::Box { .. }) | None => return,
        };
        history.commit(name);
    }
}

/// Returns the modifier keys that were down at this frame's press of a button.
fn press_modifiers(ui: &Ui) -> Modifiers {
    let of_press = |event: &Event| match *event {
        Event::PointerButton { pressed: true, modifiers, .. } => Some(modifiers),
        _ => None,
    };
    ui.input(|input| input.events.iter().find_map(of_press)).unwrap_or_default()
}

/// The parts of the editor that a gesture reads and changes.
pub(super) struct GestureTarget<'a> {
    pub history: &'a mut History<Level>,
    pub selection: &'a mut Selection,
    pub camera: &'a mut Camera,
    /// The cache of the track as it is laid out from the level.
    pub surveys: &'a mut SurveyCache,
}

impl GestureTarget<'_> {
    /// Begins a drag at a position on the screen. It takes hold of the first that is there: a knot,
    /// a mark's label, the tarmac (where it adds a knot), or the ground.
    ///
    /// With Shift or Ctrl it only selects: a knot, the run of knots up to it, or those in a box.
    fn begin_drag(&mut self, position: Pos2, modifiers: Modifiers) -> Option<Drag> {
        if !modifiers.shift && !modifiers.command {
            return Some(self.take_hold(position));
        }
        match self.knot_at(position) {
            Some(index) if modifiers.shift => {
                self.selection.extend_to(index, self.history.level().knots.len());
            }
            Some(index) => self.selection.toggle(index),
            None => return Some(Drag::Box { corners: [position; 2] }),
        }
        None
    }

    /// Takes hold of what is at a position on the screen. A selected knot brings the others along.
    fn take_hold(&mut self, position: Pos2) -> Drag {
        let pointer = self.camera.to_world(position);
        if let Some(index) = self.knot_at(position) {
            if !self.selection.indices().contains(&index) {
                self.selection.set([index]);
            }
            return Drag::Knot { pointer };
        }
        let level = self.history.level();
        let labels = mark_labels(level, *self.camera);
        if let Some(index) = labels.iter().position(|label| label.rect.contains(position)) {
            return Drag::Mark { index };
        }
        if let Some(nearest) = nearest_place(self.surveys, level, pointer)
            && nearest.metres_outside * self.camera.scale < TARMAC_REACH
            && edits::can_add_knot(level)
        {
            let place = nearest.place % level.knots.len() as f32;
            self.selection.set([self.history.draft_mut().insert(place)]);
            return Drag::Knot { pointer };
        }
        Drag::Ground { pointer: position, has_moved: false }
    }

    /// Moves what is being dragged so that it follows the pointer to `position`.
    fn continue_drag(&mut self, drag: &mut Drag, position: Pos2) {
        let at = self.camera.to_world(position);
        match drag {
            Drag::Knot { pointer } => {
                edits::move_knots(
                    self.history.draft_mut(),
                    self.selection.indices(),
                    at - *pointer,
                );
                *pointer = at;
            }
            Drag::Mark { index } => {
                if let Some(nearest) = nearest_place(self.surveys, self.history.committed(), at) {
                    self.history.draft_mut().marks[*index] = nearest.place;
                }
            }
            Drag::Ground { pointer, has_moved } => {
                self.camera.pan(position - *pointer);
                *has_moved |= position != *pointer;
                *pointer = position;
            }
            Drag::Box { corners } => corners[1] = position,
        }
    }

    /// Changes the selection as the end of a drag does.
    fn release(&mut self, drag: Drag) {
        match drag {
            Drag::Box { corners } => {
                let knots = &self.history.level().knots;
                let rect = Rect::from_points(&corners);
                let is_inside =
                    |&index: &usize| rect.contains(self.camera.to_screen(knots[index].at));
                self.selection.add((0..knots.len()).filter(is_inside));
            }
            Drag::Ground { has_moved: false, .. } => self.selection.clear(),
            _ => {}
        }
    }

    /// Removes the knot at a position, if there is one and the level can spare it.
    fn remove_knot_at(&mut self, position: Pos2) {
        if let Some(index) = self.knot_at(position) {
            self.selection.clear();
            edits::remove_knot(self.history, index);
        }
    }

    /// Returns the index of the knot that is nearest to a position, if it is within reach.
    fn knot_at(&self, position: Pos2) -> Option<usize> {
        let knots = self.history.level().knots.iter();
        let distances = knots.map(|knot| self.camera.to_screen(knot.at).distance(position));
        let (index, distance) = distances.enumerate().min_by(|(_, a), (_, b)| a.total_cmp(b))?;
        (distance < KNOT_REACH).then_some(index)
    }
}

/// The place on a track's spline that is nearest to some point.
struct NearestPlace {
    /// The place, to a thousandth of a span.
    place: f32,
    /// The metres by which the point is outside the tarmac. It is negative on the tarmac.
    metres_outside: f32,
}

/// Returns the place that is nearest to a point, or `None` if the level's knots make no track.
fn nearest_place(surveys: &mut SurveyCache, level: &Level, at: Vector) -> Option<NearestPlace> {
    let track = surveys.get(level).track.as_ref()?;
    let distance = |point: Vector| (point - at).length();
    let station = track.stations.iter().min_by(|a, b| distance(a.at).total_cmp(&distance(b.at)))?;
    Some(NearestPlace {
        place: (station.place * 1000.0).floor() / 1000.0,
        metres_outside: distance(station.at) - station.half_width,
    })
}
