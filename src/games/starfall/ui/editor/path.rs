//! The tool that draws the path along which a wave of enemies flies in.
//!
//! A *path* is the few points that the designer gives, and its *track* is the smooth line through
//! them. It ends near the wave's *slots*, which are its places in the grid where enemies line up.
//! The *sky* is the field of play, which is 320 units wide and 360 high. A *touch* is a press, a
//! drag or a release. A `wave` that is a number is an index into the level's waves.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2};

use crate::{
    engine::{History, Vector, history::MergeKey, vector},
    games::starfall::{
        art::enemy_colour,
        rules::{FIELD, Level, SLOTS, Track, Wave, slot_centre},
        ui::sky::Sky,
    },
    grid::Cell,
    language::Phrase,
    ui::{
        input::{HeldInput, commands::Command},
        shapes,
        style::theme::{self, colours},
        widgets::{Pointer, Touch},
    },
};

/// The name of the undo step for any change to a path.
const UNDO_NAME: Phrase = phrase!("starfall-undo-path");
/// How near a press must be to a point to take hold of it, in the sky's units.
const GRAB_RADIUS: f32 = 9.0;
/// The distance between the points of a path that is drawn by a drag, in the sky's units.
const DRAWN_SPACING: f32 = 42.0;
/// The distance within which the end of a drag adds no last point, in the sky's units.
const MIN_LAST_SPACING: f32 = 2.0 * GRAB_RADIUS;
/// How far an arrow key moves a point, in the sky's units.
const KEY_MOVE: i32 = 5;
/// Where Enter puts a new point, from the selected one, in the sky's units.
const NEW_POINT_OFFSET: Vector = vector(0.0, 30.0);
/// The number of a track's segments before the first arrowhead.
const FIRST_ARROWHEAD: usize = 5;
/// The number of segments from one arrowhead to the next.
const ARROWHEAD_SPACING: usize = 14;

/// What the pointer is doing while its button is down.
#[derive(Clone, Copy)]
enum Drag {
    /// It holds the point with this index.
    Point(usize),
    /// It was pressed here, away from any point. A release adds a point; moving on starts to draw.
    Undecided { pressed_at: Vector },
    /// It is drawing a new path in place of the old. `last_point` is where it last added a point.
    Drawing { last_point: Vector },
}

/// Whether a touch was the last of its gesture.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Gesture {
    Continues,
    /// The gesture has ended, and the caller must commit it as an undo step.
    Over,
}

/// The state of the path tool.
#[derive(Default)]
pub(super) struct PathTool {
    pointer: Pointer,
    drag: Option<Drag>,
    /// The index of the point that was touched last, which the keys work on.
    selected: usize,
}

impl PathTool {
    /// Runs a key's command on a wave's path. The arrows move the selected point, Enter adds one
    /// after it, and Shift+Enter removes it.
    pub fn run(&mut self, command: Command, wave: usize, history: &mut History<Level>) {
        history.edit_merging(MergeKey::new("path"), UNDO_NAME, |level| {
            if let Some(wave) = level.waves.get_mut(wave) {
                self.edit_by_key(command, &mut wave.path);
            }
        });
    }

    /// Applies a key's command to the selected point. On an empty path, Enter adds a first point.
    fn edit_by_key(&mut self, command: Command, path: &mut Vec<Cell>) {
        self.selected = self.selected.min(path.len().saturating_sub(1));
        let Some(&point) = path.get(self.selected) else {
            if command == Command::Apply {
                path.push(nearest_point(FIELD * 0.5));
            }
            return;
        };
        match command {
            Command::Cursor(direction) => {
                path[self.selected] =
                    nearest_point(position_of(point.towards(direction, KEY_MOVE)));
            }
            Command::Apply if has_room(path) => {
                self.selected += 1;
                path.insert(self.selected, nearest_point(position_of(point) + NEW_POINT_OFFSET));
            }
            Command::ApplySecondary => {
                path.remove(self.selected);
            }
            _ => {}
        }
    }

    /// Ends the drag under way, as one undo step.
    pub fn finish_gesture(&mut self, history: &mut History<Level>) {
        if self.drag.take().is_some() {
            history.commit(UNDO_NAME);
        }
    }

    /// Returns this frame's touches anywhere on the canvas, as positions in the sky.
    pub fn listen(&mut self, ui: &Ui, sky: Sky, input: &HeldInput) -> Vec<Touch<Vector>> {
        self.pointer.read_touches(ui, ui.max_rect(), input.is_blocked, |point| sky.to_sky(point))
    }

    /// Applies a touch to the path of a wave, which must exist.
    pub fn touch(
        &mut self,
        touch: Touch<Vector>,
        wave: usize,
        history: &mut History<Level>,
    ) -> Gesture {
        match (touch, self.drag) {
            (Touch::Press { at, secondary }, _) => {
                self.press(at, secondary, &mut history.draft_mut().waves[wave].path)
            }
            (Touch::Drag(to), Some(drag)) => {
                self.drag_to(to, drag, &mut history.draft_mut().waves[wave].path);
                Gesture::Continues
            }
            (Touch::Release(at), Some(drag)) => {
                self.release(at, drag, &mut history.draft_mut().waves[wave].path);
                Gesture::Over
            }
            (Touch::Drag(_) | Touch::Release(_), None) => Gesture::Continues,
        }
    }

    /// Takes hold of the point under a press, or removes it if the button is the secondary one.
    fn press(&mut self, at: Vector, is_secondary: bool, path: &mut Vec<Cell>) -> Gesture {
        let pressed = path.iter().rposition(|&point| position_of(point).is_within(GRAB_RADIUS, at));
        self.drag = Some(pressed.map_or(Drag::Undecided { pressed_at: at }, Drag::Point));
        if !is_secondary {
            return Gesture::Continues;
        }
        if let Some(index) = pressed {
            path.remove(index);
        }
        Gesture::Over
    }

    /// Moves the point that is held, or else draws a new path with a point every [`DRAWN_SPACING`].
    fn drag_to(&mut self, to: Vector, drag: Drag, path: &mut Vec<Cell>) {
        match drag {
            Drag::Point(index) => {
                path[index] = nearest_point(to);
                self.selected = index;
            }
            Drag::Undecided { pressed_at } => {
                if !to.is_within(DRAWN_SPACING, pressed_at) {
                    *path = vec![nearest_point(pressed_at), nearest_point(to)];
                    self.drag = Some(Drag::Drawing { last_point: to });
                }
            }
            Drag::Drawing { last_point } => {
                if !to.is_within(DRAWN_SPACING, last_point) && has_room(path) {
                    path.push(nearest_point(to));
                    self.drag = Some(Drag::Drawing { last_point: to });
                }
            }
        }
    }

    /// Selects the point that was held. Any other release adds a last point, and selects that.
    fn release(&mut self, at: Vector, drag: Drag, path: &mut Vec<Cell>) {
        let adds_point = match drag {
            Drag::Point(index) => {
                self.selected = index;
                return;
            }
            Drag::Undecided { .. } => true,
            Drag::Drawing { last_point } => !at.is_within(MIN_LAST_SPACING, last_point),
        };
        if adds_point && has_room(path) {
            path.push(nearest_point(at));
        }
        self.selected = path.len().saturating_sub(1);
    }

    /// Paints a wave's path, and a dashed line on to its first slot. `is_in_hand` says whether this
    /// tool is the selected one. If not, the path is faint and has no handles.
    pub fn paint(&self, ui: &Ui, sky: Sky, wave: &Wave, is_in_hand: bool) {
        let painter = ui.painter();
        // A level with errors may have points far outside the sky.
        let path: Vec<Cell> =
            wave.path.iter().map(|&point| nearest_point(position_of(point))).collect();
        let line: Vec<Pos2> =
            Track::through(&path).points().iter().map(|&point| sky.to_screen(point)).collect();
        let opacity = if is_in_hand { 1.0 } else { 0.5 };
        let colour = shapes::to_color32(enemy_colour(wave.kind)).gamma_multiply(opacity);
        let stroke = Stroke::new(2.0, colour);

        paint_arrowheads(painter, &line, stroke);
        if let Some(&end) = line.last()
            && let Some(&first_slot) = wave.slots.first()
            && SLOTS.contains(first_slot)
        {
            let to_slot = [end, sky.to_screen(slot_centre(first_slot))];
            painter.extend(Shape::dashed_line(&to_slot, (1.0, colour), 4.0, 5.0));
        }
        painter.line(line, stroke);
        if is_in_hand {
            self.paint_handles(ui, sky, &path);
        }
    }

    fn paint_handles(&self, ui: &Ui, sky: Sky, path: &[Cell]) {
        for (index, &point) in path.iter().enumerate() {
            let handle =
                Rect::from_center_size(sky.to_screen(position_of(point)), Vec2::splat(10.0));
            let fill = if index == self.selected { colours(ui).accent } else { Color32::WHITE };
            ui.painter().rect(handle, 5, fill, (1.5, theme::INK), StrokeKind::Outside);
        }
    }
}

/// Returns whether a path may have another point.
fn has_room(path: &[Cell]) -> bool {
    path.len() < Level::MOST_POINTS
}

/// Returns the position in the sky of a path's point.
fn position_of(point: Cell) -> Vector {
    vector(point.x as f32, point.y as f32)
}

/// Returns the nearest point that a path may have: in whole units, and not far outside the sky.
fn nearest_point(position: Vector) -> Cell {
    let nearest = |coordinate: f32, side: f32| {
        (coordinate.round() as i32).clamp(-Level::PATH_MARGIN, side as i32 + Level::PATH_MARGIN)
    };
    Cell::new(nearest(position.x, FIELD.x), nearest(position.y, FIELD.y))
}

/// Paints arrowheads along a line, to show which way it is flown.
fn paint_arrowheads(painter: &Painter, line: &[Pos2], stroke: Stroke) {
    for segment in line.windows(2).skip(FIRST_ARROWHEAD).step_by(ARROWHEAD_SPACING) {
        let tip = segment[1];
        let ahead = (tip - segment[0]).normalized() * 5.0;
        let base = tip - ahead;
        painter.line(vec![base + ahead.rot90(), tip, base - ahead.rot90()], stroke);
    }
}
