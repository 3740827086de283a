//! The surface that a room is drawn on: its camera, and the pointer and keys turned into gestures.

mod camera;
mod heat;
mod mask_layer;
mod minimap;
mod room_view;

use camera::Camera;
pub(crate) use camera::View;
use egui::{
    Color32, CursorIcon, Event, Key, Modifiers, MouseWheelUnit, Painter, PointerButton, Pos2, Rect,
    Role, Sense, Ui, WidgetInfo,
};
pub(crate) use heat::{Heat, HeatLayer};
pub(crate) use mask_layer::MaskLayer;
pub(crate) use minimap::{Minimap, RoomPicture};
pub(crate) use room_view::RoomView;

use super::style::theme::{Palette, colours};
use crate::grid::{Cell, Direction, Size};

const ZOOM_STEP: f32 = 1.25;
/// Panels are resized by a grip that reaches this far into the canvas.
const PANEL_GRIP: f32 = 4.0;

/// Where a gesture is: its cell, and its exact place measured in cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Spot {
    pub cell: Cell,
    pub exact: Pos2,
}

impl From<Cell> for Spot {
    fn from(cell: Cell) -> Self {
        Self { cell, exact: Pos2::new(cell.x as f32 + 0.5, cell.y as f32 + 0.5) }
    }
}

/// A press, any number of drags, and then a release or a cancel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gesture {
    Press { spot: Spot, secondary: bool, modifiers: Modifiers },
    Drag(Spot),
    Release(Modifiers),
    Cancel,
}

#[derive(Clone, Copy, PartialEq)]
enum Grip {
    Button(PointerButton),
    Keys,
    Panning(PointerButton, Pos2),
}

/// What is needed to draw on the canvas in this frame.
pub(crate) struct Scene {
    pub painter: Painter,
    pub view: View,
    pub colours: &'static Palette,
}

impl Scene {
    pub fn outline(&self, rect: Rect, width: f32, colour: Color32) {
        self.painter.rect_stroke(rect, 2, (width, colour), egui::StrokeKind::Middle);
    }
}

/// What the canvas listens to in this frame.
#[derive(Clone, Copy)]
pub(crate) struct Listening {
    pub pointer: bool,
    /// False while Space is a player's key.
    pub space_pans: bool,
}

#[derive(Default)]
pub(crate) struct Canvas {
    camera: Camera,
    grip: Option<Grip>,
    hover: Option<Spot>,
    /// The cell cursor, while the keys and not the pointer are in use.
    cursor: Option<Cell>,
    pending: Vec<Gesture>,
    /// Covered by the minimap, so a press there is not a gesture.
    pub covered: Option<Rect>,
}

impl Canvas {
    /// As of the last frame.
    pub fn view(&self) -> View {
        self.camera.view()
    }

    pub fn pointed(&self) -> Option<Spot> {
        self.cursor.map(Spot::from).or(self.hover)
    }

    pub fn cursor(&self) -> Option<Cell> {
        self.cursor
    }

    pub fn is_gripped(&self) -> bool {
        matches!(self.grip, Some(Grip::Button(_) | Grip::Keys))
    }

    /// Ignores the rest of the gesture under way.
    pub fn let_go(&mut self) {
        self.grip = None;
        self.pending.clear();
    }

    pub fn fit(&mut self) {
        self.camera.fit();
    }

    pub fn zoom(&mut self, steps: i32) {
        let view = self.view();
        let about = self.cursor.map_or(view.rect.center(), |cell| view.centre(cell));
        self.camera.zoom(ZOOM_STEP.powi(steps), about);
    }

    pub fn centre_on(&mut self, place: Pos2) {
        self.camera.centre_on(place);
    }

    /// Scrolls only if the cell is out of view or near its edge.
    pub fn reveal(&mut self, cell: Cell) {
        self.camera.reveal(cell);
    }

    /// Puts the cursor on a cell, close enough to see it.
    pub fn jump_to(&mut self, cell: Cell) {
        self.camera.close_in_on(cell);
        self.cursor = Some(cell);
    }

    pub fn show_cursor(&mut self, cell: Cell) {
        self.cursor.get_or_insert(cell);
    }

    pub fn hide_cursor(&mut self) {
        self.cursor = None;
    }

    fn cursor_or_start(&self, room: Size) -> Cell {
        let middle = self.view().spot(self.view().rect.center());
        room.area().clamp(self.pointed().unwrap_or(middle).cell)
    }

    pub fn move_cursor(&mut self, way: Direction, cells: i32, room: Size) {
        let cell = room.area().clamp(self.cursor_or_start(room).towards(way, cells));
        self.cursor = Some(cell);
        self.reveal(cell);
        if self.grip == Some(Grip::Keys) {
            self.pending.push(Gesture::Drag(cell.into()));
        }
    }

    /// Presses at the cursor, or releases if a key has pressed already.
    pub fn toggle_press(&mut self, secondary: bool, room: Size) {
        let cell = self.cursor_or_start(room);
        self.cursor = Some(cell);
        let modifiers = Modifiers::NONE;
        match self.grip {
            None => {
                self.grip = Some(Grip::Keys);
                self.pending.push(Gesture::Press { spot: cell.into(), secondary, modifiers });
            }
            Some(Grip::Keys) => {
                self.grip = None;
                self.pending.push(Gesture::Release(modifiers));
            }
            Some(_) => {}
        }
    }

    /// Takes the rest of `ui`, and gives this frame's gestures in order.
    pub fn listen(&mut self, ui: &mut Ui, room: Size, listening: Listening) -> Vec<Gesture> {
        let (rect, response) =
            ui.allocate_exact_size(ui.available_size(), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Room"));
        self.camera.lay_out(rect, room, ui.pixels_per_point());
        self.cursor = self.cursor.map(|cell| room.area().clamp(cell));
        let covered = self.covered.take();
        let is_ours = |at: Pos2| {
            listening.pointer
                && rect.shrink(PANEL_GRIP).contains(at)
                && !covered.is_some_and(|covered| covered.contains(at))
                && ui.layer_id_at(at).is_none_or(|layer| layer == ui.layer_id())
        };
        let (events, pointer, space) = ui.input(|input| {
            (input.events.clone(), input.pointer.latest_pos(), input.key_down(Key::Space))
        });
        let pans = space && listening.space_pans && !ui.text_edit_focused();
        let over = pointer.filter(|&at| is_ours(at));
        for event in events {
            match (event, over) {
                (Event::PointerButton { pos, button, pressed: true, modifiers }, _)
                    if self.grip.is_some() || is_ours(pos) =>
                {
                    ui.memory_mut(egui::Memory::stop_text_input);
                    self.press(pos, button, modifiers, pans);
                }
                (Event::PointerButton { pos, button, pressed: false, modifiers }, _) => {
                    self.release(pos, button, modifiers)
                }
                (Event::PointerMoved(pos), _) => self.pointer_moved(pos),
                (Event::WindowFocused(false), _) => {
                    self.pending
                        .extend(self.is_gripped().then_some(Gesture::Release(Modifiers::NONE)));
                    self.grip = None;
                }
                (Event::Zoom(factor), Some(at)) => self.camera.zoom(factor, at),
                (Event::MouseWheel { unit, delta, .. }, Some(at)) => {
                    let notches =
                        if unit == MouseWheelUnit::Point { delta.y / 50.0 } else { delta.y };
                    self.camera.zoom(ZOOM_STEP.powf(notches), at);
                }
                _ => {}
            }
        }
        let dragging = pointer.filter(|_| matches!(self.grip, Some(Grip::Button(_))));
        self.hover = dragging.or(over.filter(|_| !pans)).map(|at| self.view().spot(at));
        if matches!(self.grip, Some(Grip::Panning(..))) {
            ui.set_cursor_icon(CursorIcon::Grabbing);
        } else if pans && over.is_some() {
            ui.set_cursor_icon(CursorIcon::Grab);
        }
        std::mem::take(&mut self.pending)
    }

    fn press(&mut self, at: Pos2, button: PointerButton, modifiers: Modifiers, pans: bool) {
        self.cursor = None;
        let secondary = button == PointerButton::Secondary;
        if self.is_gripped() {
            self.grip = None;
            self.pending.push(Gesture::Cancel);
        } else if pans || button == PointerButton::Middle {
            self.grip = Some(Grip::Panning(button, at));
        } else if secondary || button == PointerButton::Primary {
            self.grip = Some(Grip::Button(button));
            self.pending.push(Gesture::Press { spot: self.view().spot(at), secondary, modifiers });
        }
    }

    fn release(&mut self, at: Pos2, button: PointerButton, modifiers: Modifiers) {
        if let Some(Grip::Button(held) | Grip::Panning(held, _)) = self.grip
            && held == button
        {
            self.pointer_moved(at);
            self.pending.extend(self.is_gripped().then_some(Gesture::Release(modifiers)));
            self.grip = None;
        }
    }

    fn pointer_moved(&mut self, at: Pos2) {
        match &mut self.grip {
            Some(Grip::Button(_)) => self.pending.push(Gesture::Drag(self.camera.view().spot(at))),
            Some(Grip::Panning(_, last)) => self.camera.pan(at - std::mem::replace(last, at)),
            Some(Grip::Keys) => {}
            None => self.cursor = None,
        }
    }

    /// For drawing, once the gestures have been applied; they may have resized the room.
    pub fn scene(&mut self, ui: &Ui, room: Size) -> Scene {
        let rect = self.view().rect;
        self.camera.lay_out(rect, room, ui.pixels_per_point());
        Scene { painter: ui.painter_at(rect), view: self.view(), colours: colours(ui) }
    }
}
