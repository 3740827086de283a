//! Lets the shared room tools (paint, select, flip and resize) edit an Exorcism level.
//!
//! The tools call whatever stands in a room its "things". Here those are the level's actors: the
//! ghosts, and the spawns at which players begin.

use crate::{
    engine::wording::pluralise,
    games::exorcism::rules::{ActorGroup, Adjustments, GhostId, Guard, Level},
    grid::{Cell, Mask, Orientation, Resize, Room},
    ui::{
        context::Notice,
        tools::{CopiedThings, RoomLevel},
    },
};

impl RoomLevel for Level {
    type Copied = ActorGroup;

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

impl CopiedThings<Level> for ActorGroup {
    fn on(level: &Level, cells: &Mask) -> Self {
        Self::on_cells(level, cells)
    }

    fn remove_from(level: &mut Level, cells: &Mask) {
        level.remove_actors_on(cells);
    }

    fn moved(&self, destination: impl Fn(Cell) -> Cell, orientation: Orientation) -> Self {
        self.mapped(destination, orientation)
    }

    fn add_to(&self, level: &mut Level) -> Option<Notice> {
        notice_of(level.add_actors(self))
    }
}

/// Returns what the user is told of the ghosts that were added, if there is anything to tell.
fn notice_of(adjustments: Adjustments) -> Option<Notice> {
    let Adjustments { ghost_as_guard, replaced_script, left_out } = adjustments;
    let mut parts = Vec::new();
    if left_out > 0 {
        let ghosts = pluralise(left_out, "ghost");
        parts
            .push(format!("Left out {ghosts}, as a level has at most {} guards", Guard::MAX_COUNT));
    }
    if replaced_script {
        parts.push("The new ghost's script replaced the one that was here".to_owned());
    }
    if let Some(guard) = ghost_as_guard.map(GhostId::Guard) {
        parts.push(format!("The level has a first ghost, so the new one is {guard}"));
    }
    let is_warning = left_out > 0 || replaced_script;
    (!parts.is_empty()).then(|| Notice { text: parts.join(" · "), is_warning })
}
