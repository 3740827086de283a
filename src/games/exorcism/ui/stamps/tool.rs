//! The tool that places a stamp, which is a saved piece of a level. The stamp *in hand* is the one
//! that the user last picked.

use std::sync::Arc;

use super::view::StampView;
use crate::{
    engine::History,
    games::exorcism::rules::Level,
    grid::{Cell, Orientation},
    ui::{
        canvas::{Gesture, Scene},
        context::{Messages, Workspace},
        input::{
            commands::{CommandInfo, Group},
            tool::{GameTool, Tool},
        },
        style::icons::Icon,
        tools::{Piece, RoomEditor},
    },
};

/// The tool that places a stamp. It has no button, since picking a stamp selects it.
pub(crate) const STAMP: Tool = Tool::Game(&GameTool {
    command: CommandInfo::new(Group::Tools, "stamp", phrase!("exorcism-tool-stamp")),
    icon: Icon::Select,
    hints: phrase!("exorcism-tool-stamp-hints"),
    places_and_aims: false,
});

/// The stamp in hand, with any flips and rotations, or `None` if none has been picked. All tabs
/// share it.
#[derive(Clone, Default)]
struct InHand(Option<Arc<Piece<Level>>>);

/// The state of the tool that places a stamp.
#[derive(Default)]
pub(crate) struct StampTool {
    /// The cell under the pressed button. The stamp is placed there at the release.
    pressed: Option<Cell>,
    /// The painter of the preview under the pointer.
    view: StampView,
}

impl StampTool {
    /// Puts a stamp's cells and actors in hand, and selects this tool.
    pub fn take_up(piece: Piece<Level>, workspace: &mut Workspace) {
        *workspace.game_state_mut() = InHand(Some(Arc::new(piece)));
        workspace.toolbox.tool = STAMP;
    }

    /// Flips or rotates the stamp in hand. The one that is stored stays as it is.
    pub fn transform(orientation: Orientation, workspace: &mut Workspace) {
        if let InHand(Some(piece)) = workspace.game_state() {
            Self::take_up(piece.transformed(orientation), workspace);
        }
    }

    /// Forgets a press, so that nothing is placed.
    pub fn cancel(&mut self) {
        self.pressed = None;
    }

    /// Handles a gesture. Releasing the left button places the stamp, as one undo step.
    pub fn handle(
        &mut self,
        gesture: Gesture,
        room: &mut RoomEditor<Level>,
        history: &mut History<Level>,
        messages: &mut Messages,
        workspace: &Workspace,
    ) {
        let InHand(Some(piece)) = workspace.game_state() else { return };
        let level = history.level();
        match (gesture, self.pressed.take()) {
            (Gesture::Press { spot, secondary: false, .. }, _) | (Gesture::Drag(spot), Some(_)) => {
                self.pressed = Some(spot.cell);
            }
            (Gesture::Release(_), Some(cell)) => {
                if let Some(corner) = corner_for(&piece, cell, level) {
                    let piece = Piece::clone(&piece);
                    room.put_down(
                        piece,
                        Some(corner),
                        message!("exorcism-tool-place-stamp"),
                        history,
                        messages,
                    );
                    room.deselect();
                }
            }
            _ => {}
        }
    }

    /// Draws the stamp in hand where a click on the cell `pointed` would place it.
    pub fn draw_preview(
        &mut self,
        scene: &Scene,
        level: &Level,
        pointed: Cell,
        workspace: &Workspace,
    ) {
        if let InHand(Some(piece)) = workspace.game_state()
            && let Some(corner) = corner_for(&piece, pointed, level)
        {
            self.view.draw_preview(scene, &piece, corner, level);
        }
    }
}

/// Returns the top left corner of a stamp that is centred on a cell, as nearly as keeps it in the
/// room. Returns `None` for a cell outside the room.
fn corner_for(piece: &Piece<Level>, centre: Cell, level: &Level) -> Option<Cell> {
    let (room, size) = (level.room.size(), piece.size());
    let half = Cell::new(size.width / 2, size.height / 2);
    room.contains(centre).then(|| piece.corner_in(room, Some(centre - half)))
}
