//! [`RoomLevel`] for an Exorcism level, so that the shared room tools can edit it.
//!
//! The trait's "things" are the spawns and the ghost.

use crate::{
    games::exorcism::rules::Level,
    grid::{Cell, Orientation, Resize, Room},
    ui::tools::RoomLevel,
};

impl RoomLevel for Level {
    fn room(&self) -> &Room {
        &self.room
    }

    fn room_mut(&mut self) -> &mut Room {
        &mut self.room
    }

    fn move_things(&mut self, place: impl Fn(Cell) -> Option<Cell>, turn: Orientation) {
        self.move_actors(place, turn);
    }

    fn transform(&mut self, turn: Orientation) {
        Level::turn(self, turn);
    }

    fn resize(&mut self, resize: Resize) {
        Level::resize(self, resize);
    }

    fn things_lost_by(&self, resize: Resize) -> Vec<String> {
        self.actors_lost_by(resize).iter().map(ToString::to_string).collect()
    }
}
