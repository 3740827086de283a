//! The tool that resizes a room, by a dragged edge or the dialog, as one undo step.

use egui::{Align2, Color32, Context, Memory, vec2};

use super::{
    dialog::{Answer, ResizeDialog},
    handles::{EdgeDrag, draw_handles, side_at},
    losses::Losses,
};
use crate::{
    engine::History,
    grid::{Cell, Resize, Size},
    ui::{
        canvas::{Gesture, Scene, Spot, View},
        tools::level::RoomLevel,
        widgets,
    },
};

/// How far below the top of the canvas the caption of a drag is, in points.
const CAPTION_TOP: f32 = 36.0;

/// The state of resizing. Its handles work whichever tool is selected.
#[derive(Default)]
pub(crate) struct ResizeTool {
    drag: Option<EdgeDrag>,
    dialog: Option<ResizeDialog>,
}

impl ResizeTool {
    pub fn has_dialog(&self) -> bool {
        self.dialog.is_some()
    }

    /// Opens the dialog at the room's size, anchored at the top left.
    pub fn open_dialog(&mut self, room: Size) {
        self.dialog = Some(ResizeDialog::new(room, Cell::default()));
    }

    /// Shows the dialog if it is open, and makes the resize that it is answered with.
    pub fn show_dialog<L: RoomLevel>(&mut self, ctx: &Context, history: &mut History<L>) {
        let Some(dialog) = &mut self.dialog else { return };
        let Some(answer) = dialog.show(ctx, history.level()) else { return };
        if let Answer::Resize(resize) = answer {
            apply(resize, history);
        }
        self.dialog = None;
        ctx.memory_mut(Memory::stop_text_input);
        ctx.request_repaint();
    }

    /// Follows the drag of an edge, and returns whether the gesture is part of one.
    pub fn handle<L: RoomLevel>(
        &mut self,
        gesture: Gesture,
        view: &View,
        history: &mut History<L>,
    ) -> bool {
        let room = history.level().room().size();
        let Some(drag) = &mut self.drag else {
            if let Gesture::Press { spot, secondary: false, .. } = gesture
                && let Some(side) = side_at(view, room, spot)
            {
                self.drag = Some(EdgeDrag { side, frame: room.area() });
            }
            return self.drag.is_some();
        };
        match gesture {
            Gesture::Drag(spot) => drag.move_to(spot, view, room),
            Gesture::Release(_) => self.finish_drag(history),
            Gesture::Press { .. } | Gesture::Cancel => self.cancel_drag(),
        }
        true
    }

    /// Makes the dragged resize, or asks first in the dialog if it would remove more than bare
    /// floor.
    fn finish_drag<L: RoomLevel>(&mut self, history: &mut History<L>) {
        let Some(drag) = self.drag.take() else { return };
        if Losses::of(history.level(), drag.resize()).is_serious {
            self.dialog = Some(ResizeDialog::new(drag.frame.size(), drag.anchor()));
        } else {
            apply(drag.resize(), history);
        }
    }

    pub fn cancel_drag(&mut self) {
        self.drag = None;
    }

    /// Draws the handles, and a caption while one is pointed at or dragged.
    pub fn draw<L: RoomLevel>(&self, scene: &Scene, level: &L, pointed: Option<Spot>) {
        if let Some(drag) = self.drag {
            draw_drag(scene, level, drag);
            return;
        }
        let room = level.room().size();
        let hovered = pointed.and_then(|spot| side_at(&scene.view, room, spot));
        draw_handles(scene, room.area(), hovered);
        if hovered.is_some() {
            draw_caption(scene, tr!("editing-drag-to-resize"), scene.colours.text);
        }
    }
}

/// Resizes the level, as one undo step.
fn apply<L: RoomLevel>(resize: Resize, history: &mut History<L>) {
    let step_name = message!("editing-resize-step", size = resize.frame.size().to_string());
    history.edit(step_name, |level| level.resize(resize));
}

/// Draws the bounds that a drag has reached, with their size and what they leave out.
fn draw_drag<L: RoomLevel>(scene: &Scene, level: &L, drag: EdgeDrag) {
    draw_handles(scene, drag.frame, Some(drag.side));
    let losses = Losses::of(level, drag.resize());
    let colour = if losses.is_serious { scene.colours.warning } else { scene.colours.text };
    scene.draw_outline(scene.view.screen_rect(drag.frame), 2.0, colour);
    draw_caption(scene, &format!("{} · {}", drag.frame.size(), losses.summary), colour);
}

/// Draws a line of text near the top of the canvas.
fn draw_caption(scene: &Scene, text: &str, colour: Color32) {
    let position = scene.view.rect.center_top() + vec2(0.0, CAPTION_TOP);
    widgets::paint_tag(&scene.painter, position, Align2::CENTER_TOP, text, colour);
}
