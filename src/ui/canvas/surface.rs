//! The canvas widget, which turns the pointer and the cell cursor into gestures, pans and zooms.
//!
//! A gesture is a press, its drags and its release. The cell cursor is a highlighted cell that the
//! keys move and press with, in place of the pointer.

use egui::{
    CursorIcon, Event, Key, Memory, Modifiers, MouseWheelUnit, PointerButton, Pos2, Rect, Role,
    Sense, Ui, Vec2, WidgetInfo,
};

use super::{
    camera::{Camera, View},
    gesture::{Gesture, Spot},
    scene::Scene,
};
use crate::{
    grid::{Cell, Direction, Size},
    ui::form_factor::FormFactor,
};

/// The factor by which one key press, or one notch of the wheel, zooms.
const ZOOM_STEP: f32 = 1.25;
/// The points of smooth scrolling that count as one notch of the wheel.
const POINTS_PER_NOTCH: f32 = 50.0;
/// How far the grip that resizes a panel reaches into the canvas, in points.
const PANEL_GRIP: f32 = 4.0;

/// The input that the canvas responds to in one frame.
#[derive(Clone, Copy)]
pub(crate) struct InputOptions {
    /// Whether the pointer may hover, zoom, and begin a gesture or a pan.
    pub accepts_pointer: bool,
    /// Whether a drag pans while Space is held. It is false while Space is a player's key.
    pub space_pans: bool,
}

/// What is being dragged on the canvas, from a press until its release.
#[derive(Clone, Copy, PartialEq)]
enum Hold {
    /// A button of the pointer is making a gesture.
    Pointer(PointerButton),
    /// The keys are making a gesture with the cell cursor.
    Keys,
    /// A button of the pointer is panning the view.
    Pan { button: PointerButton, last_position: Pos2 },
}

/// A surface that shows a room, can be panned and zoomed, and reports gestures.
///
/// In each frame, read its gestures, apply them, and then draw on its [`Scene`].
#[derive(Default)]
pub(crate) struct Canvas {
    camera: Camera,
    /// The gesture or the pan that is under way, if any.
    hold: Option<Hold>,
    /// The place under the pointer, while that is over the canvas or making a gesture.
    hover: Option<Spot>,
    /// The cell cursor, while the keys and not the pointer are in use.
    cursor: Option<Cell>,
    /// The gestures that have been made and not yet read.
    pending: Vec<Gesture>,
    /// The part of the screen that another widget covered in the last frame.
    covered: Option<Rect>,
}

/// The camera.
impl Canvas {
    /// Returns where the room lies on the screen, in the canvas as it was last laid out.
    pub fn view(&self) -> View {
        self.camera.view()
    }

    /// Shows the whole room, and keeps doing so until the next pan or zoom.
    pub fn zoom_to_fit(&mut self) {
        self.camera.fit();
    }

    /// Zooms in, or out for negative steps, about the cell cursor or else the middle of the canvas.
    pub fn zoom(&mut self, steps: i32) {
        let view = self.view();
        let about = self.cursor.map_or(view.rect.center(), |cell| view.centre(cell));
        self.camera.zoom(ZOOM_STEP.powi(steps), about);
    }

    /// Centres the view on a point that is measured in cells.
    pub(super) fn centre_on(&mut self, point: Pos2) {
        self.camera.centre_on(point);
    }

    /// Returns whether the room is no larger than when all of it is shown.
    pub fn is_zoomed_out(&self) -> bool {
        self.camera.is_zoomed_out()
    }

    /// Moves the room across the screen by a distance in points.
    pub fn pan(&mut self, by: Vec2) {
        self.camera.pan(by);
    }

    /// Scales the room by a factor about a screen position. It gets no smaller than when fitted.
    pub fn pinch(&mut self, factor: f32, about: Pos2) {
        self.camera.zoom(factor, about);
        if self.is_zoomed_out() {
            self.zoom_to_fit();
        }
    }

    /// Zooms and pans to a cell, unless it is already in view and large enough to read.
    pub fn zoom_to(&mut self, cell: Cell) {
        self.camera.zoom_to(cell);
    }

    /// Pans to a cell if it is out of view or near the edge.
    pub fn reveal(&mut self, cell: Cell) {
        self.camera.reveal(cell);
    }

    /// Returns the scene to draw on. Call it after applying the gestures, which may resize the
    /// room.
    pub fn scene(&mut self, ui: &Ui, room: Size) -> Scene {
        let rect = self.view().rect;
        self.camera.lay_out(rect, room, ui.pixels_per_point());
        Scene::new(ui.painter_at(rect), self.view())
    }
}

/// The cell cursor, with which the keys do all that the pointer can.
impl Canvas {
    /// Returns the cell cursor, if it is shown.
    pub fn cursor(&self) -> Option<Cell> {
        self.cursor
    }

    /// Returns the place under the cell cursor, or else under the pointer.
    pub fn pointed_spot(&self) -> Option<Spot> {
        self.cursor.map(Spot::from).or(self.hover)
    }

    /// Returns the cell under the cell cursor, or else under the pointer. It may be outside the
    /// room.
    pub fn pointed_cell(&self) -> Option<Cell> {
        self.pointed_spot().map(|spot| spot.cell)
    }

    /// Puts the cursor on a cell, and brings the view close enough to see it.
    pub fn jump_to(&mut self, cell: Cell) {
        self.camera.zoom_to(cell);
        self.cursor = Some(cell);
    }

    /// Shows the cursor on a cell, unless it is already shown.
    pub fn show_cursor(&mut self, cell: Cell) {
        self.cursor.get_or_insert(cell);
    }

    pub fn hide_cursor(&mut self) {
        self.cursor = None;
    }

    /// Returns the cell that a key acts from: the one pointed at, or else the middle of the view.
    fn cell_for_keys(&self, room: Size) -> Cell {
        let view = self.view();
        let middle = view.spot(view.rect.center());
        room.area().clamp(self.pointed_spot().unwrap_or(middle).cell)
    }

    /// Moves the cursor some cells, within the room. While the keys hold a press, that makes a
    /// drag.
    pub fn move_cursor(&mut self, direction: Direction, cells: i32, room: Size) {
        let cell = room.area().clamp(self.cell_for_keys(room).towards(direction, cells));
        self.cursor = Some(cell);
        self.reveal(cell);
        if self.hold == Some(Hold::Keys) {
            self.pending.push(Gesture::Drag(cell.into()));
        }
    }

    /// Begins a gesture at the cursor, or releases the one that the keys have begun.
    ///
    /// `secondary` makes the press count as one of the right button.
    pub fn toggle_press(&mut self, secondary: bool, room: Size) {
        let cell = self.cell_for_keys(room);
        self.cursor = Some(cell);
        let modifiers = Modifiers::NONE;
        match self.hold {
            None => {
                self.hold = Some(Hold::Keys);
                self.pending.push(Gesture::Press { spot: cell.into(), secondary, modifiers });
            }
            Some(Hold::Keys) => self.end_hold(modifiers),
            Some(Hold::Pointer(_) | Hold::Pan { .. }) => {}
        }
    }
}

/// The pointer and its gestures.
impl Canvas {
    /// Returns whether a gesture is under way. A pan is not a gesture.
    pub fn has_gesture(&self) -> bool {
        matches!(self.hold, Some(Hold::Pointer(_) | Hold::Keys))
    }

    /// Ignores the rest of the gesture under way, and reports no end to it.
    pub fn abandon_gesture(&mut self) {
        self.hold = None;
        self.pending.clear();
    }

    /// Leaves a part of the screen, for the next frame, to a widget that lies over the canvas.
    pub(super) fn ignore_pointer_in(&mut self, rect: Rect) {
        self.covered = Some(rect);
    }

    /// Lays the canvas out over the rest of `ui`, and returns this frame's gestures in order.
    pub fn read_gestures(
        &mut self,
        ui: &mut Ui,
        room: Size,
        options: InputOptions,
    ) -> Vec<Gesture> {
        let (rect, response) =
            ui.allocate_exact_size(ui.available_size(), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, tr!("editing-canvas")));
        self.camera.is_handheld = FormFactor::of(ui).is_handheld();
        self.camera.lay_out(rect, room, ui.pixels_per_point());
        self.cursor = self.cursor.map(|cell| room.area().clamp(cell));

        let pointer = PointerContext {
            ui,
            active_rect: options.accepts_pointer.then_some(rect.shrink(PANEL_GRIP)),
            covered: self.covered.take(),
            position: ui.input(|input| input.pointer.latest_pos()),
            drag_pans: options.space_pans
                && ui.input(|input| input.key_down(Key::Space))
                && !ui.text_edit_focused(),
        };
        for event in ui.input(|input| input.events.clone()) {
            self.handle_event(&event, &pointer);
        }
        self.update_hover(&pointer);
        std::mem::take(&mut self.pending)
    }

    fn handle_event(&mut self, event: &Event, pointer: &PointerContext) {
        match *event {
            Event::PointerButton { pos, button, pressed: true, modifiers }
                if self.hold.is_some() || pointer.is_on_canvas(pos) =>
            {
                pointer.ui.memory_mut(Memory::stop_text_input);
                self.press(pos, button, modifiers, pointer.drag_pans);
            }
            Event::PointerButton { pos, button, pressed: false, modifiers } => {
                self.release(pos, button, modifiers);
            }
            Event::PointerMoved(position) => self.move_pointer(position),
            Event::WindowFocused(false) => self.end_hold(Modifiers::NONE),
            Event::Zoom(factor) => self.zoom_about_pointer(factor, pointer),
            Event::MouseWheel { unit, delta, .. } => {
                let is_smooth = unit == MouseWheelUnit::Point;
                let notches = if is_smooth { delta.y / POINTS_PER_NOTCH } else { delta.y };
                self.zoom_about_pointer(ZOOM_STEP.powf(notches), pointer);
            }
            _ => {}
        }
    }

    fn zoom_about_pointer(&mut self, factor: f32, pointer: &PointerContext) {
        if let Some(position) = pointer.position_on_canvas() {
            self.camera.zoom(factor, position);
        }
    }

    /// Notes the place under the pointer, and shows a hand if a drag pans or would.
    fn update_hover(&mut self, pointer: &PointerContext) {
        let on_canvas = pointer.position_on_canvas();
        let position = match self.hold {
            // A drag may leave the canvas.
            Some(Hold::Pointer(_)) => pointer.position,
            _ if pointer.drag_pans => None,
            _ => on_canvas,
        };
        self.hover = position.map(|position| self.view().spot(position));

        if matches!(self.hold, Some(Hold::Pan { .. })) {
            pointer.ui.set_cursor_icon(CursorIcon::Grabbing);
        } else if pointer.drag_pans && on_canvas.is_some() {
            pointer.ui.set_cursor_icon(CursorIcon::Grab);
        }
    }

    /// Begins a gesture or a pan. A press during a gesture cancels that instead.
    ///
    /// `pans` makes any button pan, as the middle one always does.
    fn press(&mut self, position: Pos2, button: PointerButton, modifiers: Modifiers, pans: bool) {
        self.cursor = None;
        let secondary = button == PointerButton::Secondary;
        if self.has_gesture() {
            self.hold = None;
            self.pending.push(Gesture::Cancel);
        } else if pans || button == PointerButton::Middle {
            self.hold = Some(Hold::Pan { button, last_position: position });
        } else if secondary || button == PointerButton::Primary {
            self.hold = Some(Hold::Pointer(button));
            let spot = self.view().spot(position);
            self.pending.push(Gesture::Press { spot, secondary, modifiers });
        }
    }

    /// Ends the gesture or the pan that a button began, if there is one.
    fn release(&mut self, position: Pos2, button: PointerButton, modifiers: Modifiers) {
        if let Some(Hold::Pointer(held) | Hold::Pan { button: held, .. }) = self.hold
            && held == button
        {
            self.move_pointer(position);
            self.end_hold(modifiers);
        }
    }

    /// Ends the pan or the gesture under way, and reports a gesture's release.
    fn end_hold(&mut self, modifiers: Modifiers) {
        if self.has_gesture() {
            self.pending.push(Gesture::Release(modifiers));
        }
        self.hold = None;
    }

    fn move_pointer(&mut self, position: Pos2) {
        match &mut self.hold {
            Some(Hold::Pointer(_)) => {
                let spot = self.camera.view().spot(position);
                self.pending.push(Gesture::Drag(spot));
            }
            Some(Hold::Pan { last_position, .. }) => {
                self.camera.pan(position - *last_position);
                *last_position = position;
            }
            Some(Hold::Keys) => {}
            None => self.cursor = None,
        }
    }
}

/// What decides the meaning of the pointer's events in one frame.
struct PointerContext<'a> {
    ui: &'a Ui,
    /// The part of the screen in which the canvas takes the pointer, or `None` if it takes none.
    active_rect: Option<Rect>,
    /// The part of that which another widget covers.
    covered: Option<Rect>,
    /// The pointer's latest position, on the canvas or not.
    position: Option<Pos2>,
    /// Whether a drag with any button pans, because Space is held.
    drag_pans: bool,
}

impl PointerContext<'_> {
    /// Returns whether a screen position is on the canvas, with no widget or window over it.
    fn is_on_canvas(&self, position: Pos2) -> bool {
        self.active_rect.is_some_and(|rect| rect.contains(position))
            && !self.covered.is_some_and(|rect| rect.contains(position))
            && self.ui.layer_id_at(position).is_none_or(|layer| layer == self.ui.layer_id())
    }

    fn position_on_canvas(&self) -> Option<Pos2> {
        self.position.filter(|&position| self.is_on_canvas(position))
    }
}
