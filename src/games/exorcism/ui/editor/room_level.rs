//! Lets the shared room tools (paint, select, flip and resize) edit an Exorcism level.
//!
//! The tools call whatever stands in a room its "things". Here those are the level's actors: the
//! ghosts, and the spawns at which players begin.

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

    /// Moves each actor to the cell that `destination` gives for its own, if it gives one, and
    /// flips or rotates its facing and its script by `orientation`.
    fn move_things(
        &mut self,
        destination: impl Fn(Cell) -> Option<Cell>,
        orientation: Orientation,
    ) {
        self.move_actors(destination, orientation);
    }

    /// Flips or rotates the room with everything in it.
    fn transform(&mut self, orientation: Orientation) {
        Level::turn(self, orientation);
    }

    /// Crops or extends the room, and removes the actors that are left outside it.
    fn resize(&mut self, resize: Resize) {
        Level::resize(self, resize);
    }

    /// Returns the names, such as "spawn 2", of the actors that a resize would remove.
    fn things_lost_by(&self, resize: Resize) -> Vec<String> {
        self.actors_lost_by(resize).iter().map(ToString::to_string).collect()
    }
}
