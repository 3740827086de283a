//! Lets the shared room tools (paint, select, flip and resize) edit an Exorcism level.
//!
//! The tools call whatever stands in a room its "things". Here those are the level's actors: the
//! ghosts, and the spawns at which players begin.

use crate::{
    engine::{Game, wording::name_a_few},
    formats::{FileText, FormatError, file_text::Fields},
    games::exorcism::{
        files::stamp::{read_actors, write_actors},
        rules::{Actor, ActorGroup, Adjustments, Exorcism, Guard, Level},
    },
    grid::{Cell, Mask, Orientation, Resize, Room},
    language::Message,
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
    /// flips or rotates its facing and its script by `orientation`. Actors may share a cell, so
    /// none is lost.
    fn move_things(
        &mut self,
        destination: impl Fn(Cell) -> Option<Cell>,
        orientation: Orientation,
        _covered: &Mask,
    ) -> Vec<Notice> {
        self.move_actors(destination, orientation);
        Vec::from_iter(warning_of_strays(self))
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
    fn things_lost_by(&self, resize: Resize) -> Vec<Message> {
        self.actors_lost_by(resize).into_iter().map(Actor::name).collect()
    }
}

impl CopiedThings<Level> for ActorGroup {
    const GAME: &'static str = Exorcism::ID;

    fn on(level: &Level, cells: &Mask) -> Self {
        Self::on_cells(level, cells)
    }

    fn remove_from(level: &mut Level, cells: &Mask) {
        level.remove_actors_on(cells);
    }

    fn cells(&self) -> Vec<Cell> {
        self.poses().map(|pose| pose.at).collect()
    }

    fn moved(&self, destination: impl Fn(Cell) -> Cell, orientation: Orientation) -> Self {
        self.mapped(destination, orientation)
    }

    fn add_to(&self, level: &mut Level, _covered: &Mask) -> Vec<Notice> {
        let mut notices = notices_of(level.add_actors(self));
        notices.extend(warning_of_strays(level));
        notices
    }

    fn write(&self, fields: &mut Fields) {
        write_actors(self, fields);
    }

    fn read(text: &FileText<'_>) -> Result<Self, FormatError> {
        read_actors(text)
    }
}

/// Returns a warning that names the actors that are outside the room, if any are.
fn warning_of_strays(level: &Level) -> Option<Notice> {
    let strays = level.actors().filter(|(_, pose)| !level.room.size().contains(pose.at));
    let names: Vec<Message> = strays.map(|(actor, _)| actor.name()).collect();
    (!names.is_empty())
        .then(|| Notice::warning(message!("exorcism-tool-outside", actors = name_a_few(names))))
}

/// Returns what the user is told of the ghosts that were added.
fn notices_of(adjustments: Adjustments) -> Vec<Notice> {
    let Adjustments { ghost_as_guard, replaced_script, left_out } = adjustments;
    let mut notices = Vec::new();
    if left_out > 0 {
        let text = message!("exorcism-tool-left-out", count = left_out, most = Guard::MAX_COUNT);
        notices.push(Notice::warning(text));
    }
    if replaced_script {
        notices.push(Notice::warning(message!("exorcism-tool-script-replaced")));
    }
    if let Some(index) = ghost_as_guard {
        let text = message!("exorcism-tool-became-guard", number = index + 1);
        notices.push(Notice::information(text));
    }
    notices
}
