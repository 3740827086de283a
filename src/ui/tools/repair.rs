//! The two ways to connect a room that is in pieces: opening walls, and filling what is cut off.
//!
//! A pocket is a group of free cells that is cut off from the main part of the room.

use egui::{Button, Ui};

use super::level::RoomLevel;
use crate::{
    engine::History,
    grid::{Cell, Mask, Openings, Orientation, Regions, Room},
    ui::{
        background::Background,
        canvas::{MaskLayer, Scene},
        context::{CommandSender, Notice},
        input::commands::Command,
    },
};

/// One of the ways to connect a room.
#[derive(Clone, Copy)]
enum Method {
    OpenWalls,
    FillPockets,
}

impl Method {
    fn command(self) -> Command {
        match self {
            Self::OpenWalls => Command::OpenWalls,
            Self::FillPockets => Command::FillPockets,
        }
    }
}

/// A repair that is shown on the canvas before it is made.
struct Preview {
    method: Method,
    /// The cells that it would change.
    cells: Mask,
}

/// The buttons that connect a room, and the preview of what each would do.
#[derive(Default)]
pub(crate) struct Repair {
    /// The search for walls to open.
    openings: Background<Room, Openings>,
    /// The repair whose button has the pointer or the focus in this frame.
    preview: Option<Preview>,
    layer: MaskLayer,
}

impl Repair {
    /// Shows a button for each way to connect a room. `cut_off` is the cells of its pockets.
    pub fn show_buttons(
        &mut self,
        ui: &mut Ui,
        room: &Room,
        cut_off: &Mask,
        commands: &mut CommandSender,
    ) {
        self.openings.request(ui, room, |room, _| Some(room.openings()));
        let openings = self.openings.answer(room);
        let walls = openings.map(|found| &found.walls);
        let open_label = match walls {
            Some(walls) => tr!("editing-open-walls", count = walls.count()),
            None => tr!("editing-open-some-walls").to_owned(),
        };
        let fill_label = tr!("editing-fill-cells", count = cut_off.count());
        ui.horizontal_wrapped(|ui| {
            let open = show_button(ui, open_label, Method::OpenWalls, walls, commands);
            let fill = show_button(ui, fill_label, Method::FillPockets, Some(cut_off), commands);
            if let Some(preview) = fill.or(open) {
                self.preview = Some(preview);
            }
        });
        ui.weak(match openings {
            None => tr!("editing-looking-for-walls"),
            Some(found) if found.is_fewest => tr!("editing-fewest-walls"),
            Some(_) => tr!("editing-few-walls"),
        });
    }

    /// Draws the cells that would change, if a button has had the pointer or the focus in this
    /// frame.
    pub(super) fn draw_preview(&mut self, scene: &Scene) {
        let Some(preview) = self.preview.take() else { return };
        let fill = match preview.method {
            Method::OpenWalls => scene.colours.floor,
            Method::FillPockets => scene.colours.wall,
        };
        self.layer.fill_with_outline(scene, &preview.cells, fill, scene.colours.success);
    }

    /// Opens the walls that connect the room, as one undo step. If the background search for them
    /// has not ended, it searches on this thread.
    pub(super) fn open_walls<L: RoomLevel>(&self, history: &mut History<L>) {
        let room = history.level().room();
        let floor = match self.openings.answer(room) {
            Some(found) => room.floor().union(&found.walls),
            None => room.floor().union(&room.openings().walls),
        };
        // `Mask::clone` leaves the outdoor surfaces where they are.
        let opened = room.with_floor(floor, Mask::clone);
        history.edit(Command::OpenWalls.name(), |level| *level.room_mut() = opened);
    }

    /// Fills the cells that are cut off. Whatever stood on one moves to the nearest cell that is
    /// left. Returns a notice about any thing that is lost by that.
    pub(super) fn fill_pockets<L: RoomLevel>(history: &mut History<L>) -> Vec<Notice> {
        let room = history.level().room();
        let pockets = Regions::new(room.floor()).pocket_cells();
        // `Mask::clone` leaves the outdoor surfaces where they are.
        let filled = room.with_floor(room.floor().without(&pockets), Mask::clone);
        let mut notices = Vec::new();
        history.edit(Command::FillPockets.name(), |level| {
            let destination =
                |cell: Cell| if pockets.contains(cell) { filled.nearest_free(cell) } else { None };
            notices =
                level.move_things(destination, Orientation::IDENTITY, &Mask::empty(pockets.size()));
            *level.room_mut() = filled;
        });
        notices
    }
}

/// Shows a repair's button, and returns its preview while the button has the pointer or the focus.
///
/// `cells` are those that it would change. The button is disabled until they are known.
fn show_button(
    ui: &mut Ui,
    label: String,
    method: Method,
    cells: Option<&Mask>,
    commands: &mut CommandSender,
) -> Option<Preview> {
    let button = ui.add_enabled(cells.is_some(), Button::new(label));
    if button.clicked() {
        commands.send(method.command());
    }
    if !button.hovered() && !button.has_focus() {
        return None;
    }
    Some(Preview { method, cells: cells?.clone() })
}
