//! The two ways to connect a room: open walls, or fill what is cut off.

use egui::{Button, Ui};

use super::GridLevel;
use crate::{
    engine::{History, wording::counted},
    grid::{Mask, Openings, Orientation, Regions, Room},
    ui::{
        background::Background,
        canvas::{MaskLayer, Scene},
        context::CommandSender,
        input::commands::Command,
    },
};

#[derive(Default)]
pub(crate) struct Repair {
    openings: Background<Room, Openings>,
    /// The cells of the offer that has the pointer or the focus in this frame, and whether they open.
    previewed: Option<(Mask, bool)>,
    layer: MaskLayer,
}

impl Repair {
    pub fn offer(
        &mut self,
        ui: &mut Ui,
        room: &Room,
        cut_off: &Mask,
        commands: &mut CommandSender,
    ) {
        self.openings.want(ui, room, |room, _| Some(room.openings()));
        let openings = self.openings.answer(room);
        let open = openings.map_or("Open walls…".into(), |found| {
            format!("Open {}", counted(found.walls.count(), "wall"))
        });
        let fill = format!("Fill {}", counted(cut_off.count(), "cell"));
        ui.horizontal_wrapped(|ui| {
            for (label, command, cells) in [
                (open, Command::OpenWalls, openings.map(|found| &found.walls)),
                (fill, Command::FillPockets, Some(cut_off)),
            ] {
                let button = ui.add_enabled(cells.is_some(), Button::new(label));
                if let Some(cells) = cells.filter(|_| button.hovered() || button.has_focus()) {
                    self.previewed = Some((cells.clone(), command == Command::OpenWalls));
                }
                if button.clicked() {
                    commands.send(command);
                }
            }
        });
        ui.weak(match openings.map(|found| found.is_fewest) {
            None => "Looking for walls to open…",
            Some(true) => "No fewer walls would connect it",
            Some(false) => "These are few walls, but fewer might do",
        });
    }

    pub fn draw(&mut self, scene: &Scene) {
        if let Some((cells, opens)) = self.previewed.take() {
            let fill = if opens { scene.colours.floor } else { scene.colours.wall };
            self.layer.region(scene, &cells, fill, scene.colours.success);
        }
    }

    pub fn open_walls<L: GridLevel>(&self, history: &mut History<L>) {
        let room = history.level().room();
        let walls = self
            .openings
            .answer(room)
            .map_or_else(|| room.openings().walls, |found| found.walls.clone());
        let opened = room.refloored(room.floor().union(&walls), Mask::clone);
        history.edit(Command::OpenWalls.label(), |level| *level.room_mut() = opened);
    }

    /// Whoever stood in a pocket moves to the nearest cell that is left.
    pub fn fill_pockets<L: GridLevel>(history: &mut History<L>) {
        let room = history.level().room();
        let pockets = Regions::of(room.floor()).cut_off();
        let filled = room.refloored(room.floor().without(&pockets), Mask::clone);
        history.edit(Command::FillPockets.label(), |level| {
            level.carry(
                |cell| pockets.contains(cell).then(|| filled.nearest_free(cell))?,
                Orientation::SAME,
            );
            *level.room_mut() = filled;
        });
    }
}
