//! A stamp, which is a named piece of a level that can be placed in others, and its file. The
//! clipboard holds actors in the same fields.

use serde::Deserialize;

use super::{
    level_file::{SpawnField, guard_fields, pose_fields},
    version_2::{self, GuardField},
};
use crate::{
    engine::Game,
    formats::{
        FileText, FormatError,
        file_text::{Fields, quoted},
        room_text::Clip,
    },
    games::exorcism::rules::{ActorGroup, Exorcism, Guard},
};

/// The newest version of a stamp's file, which is the one that is written.
const VERSION: u64 = 1;
/// The names that are suggested for a misspelt field.
const FIELDS: &[&str] = &["name", "cells", "spawns", "ghost", "others", "at", "facing", "script"];

/// Some cells and the actors on them, kept under a name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stamp {
    pub name: String,
    /// The walls and floor of the piece, which need not be a rectangle.
    pub cells: Clip,
    /// The actors, each on one of the cells.
    pub actors: ActorGroup,
}

/// The fields of a stamp's file, after its header.
#[derive(Deserialize)]
struct StampFile {
    name: String,
    /// The rows of cells, as text. The clipboard has them elsewhere.
    #[serde(default)]
    cells: Vec<String>,
    #[serde(default)]
    spawns: Vec<SpawnField>,
    #[serde(default)]
    ghost: Option<GuardField>,
    /// The guards.
    #[serde(default)]
    others: Vec<GuardField>,
}

impl StampFile {
    /// Returns its actors. `text` is what it was read from, in which an error is placed.
    fn into_actors(self, text: &FileText<'_>) -> Result<ActorGroup, FormatError> {
        Ok(ActorGroup {
            spawns: self.spawns.iter().map(SpawnField::pose).collect(),
            ghost: self.ghost.map(Guard::from),
            guards: version_2::guards(self.others, text)?,
        })
    }
}

impl Stamp {
    /// Reads the text of a stamp's file.
    pub fn from_ron(text: &str) -> Result<Self, FormatError> {
        let text = FileText::new(text)?;
        let (file, _leftovers) = text.read_level::<StampFile>(Exorcism::ID, VERSION, FIELDS)?;
        let cells = Clip::from_text(&file.cells.join("\n"))
            .map_err(|error| text.error_at("cells", error.cause))?;
        let name = file.name.clone();
        let actors = file.into_actors(&text)?;
        if let Some(stray) =
            actors.poses().map(|pose| pose.at).find(|&at| !cells.shape.contains(at))
        {
            return Err(FormatError::new(message!(
                "exorcism-file-stray-actor",
                at = stray.to_string()
            )));
        }
        Ok(Self { name, cells, actors })
    }

    /// Returns the text of its file.
    pub fn to_ron(&self) -> String {
        let mut fields = Fields::new(VERSION, Exorcism::ID, &self.name);
        fields.list("cells", self.cells.to_text().lines().map(quoted));
        write_actors(&self.actors, &mut fields);
        fields.finish()
    }
}

/// Adds the fields of a group of actors.
pub(crate) fn write_actors(actors: &ActorGroup, fields: &mut Fields) {
    let ActorGroup { spawns, ghost, guards } = actors;
    if !spawns.is_empty() {
        fields.list("spawns", spawns.iter().map(|&pose| format!("({})", pose_fields(pose))));
    }
    if let Some(ghost) = ghost {
        fields.add("ghost", guard_fields(ghost));
    }
    if !guards.is_empty() {
        fields.list("others", guards.iter().map(guard_fields));
    }
}

/// Reads the fields that [`write_actors`] adds.
pub(crate) fn read_actors(text: &FileText<'_>) -> Result<ActorGroup, FormatError> {
    let (file, _leftovers) = text.read::<StampFile>(FIELDS)?;
    file.into_actors(text)
}

#[cfg(test)]
mod tests {
    use super::Stamp;

    const FROZEN: &str = include_str!("../../../../tests/frozen/stamp-v1.stamp");

    #[test]
    fn the_frozen_stamp_is_written_again_as_it_was() {
        assert_eq!(Stamp::from_ron(FROZEN).unwrap().to_ron(), FROZEN);
    }

    #[test]
    fn an_actor_beside_the_cells_is_refused() {
        for at in ["(0, 0)", "(2147483647, -2147483648)"] {
            let error = Stamp::from_ron(&FROZEN.replace("(1, 2)", at)).unwrap_err();
            assert_eq!(error.cause.text(), format!("the actor at {at} is on none of its cells"));
        }
    }
}
