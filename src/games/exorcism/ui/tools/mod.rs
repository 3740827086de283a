//! The tools that Exorcism adds to those of any room.

mod actor;
mod list;
mod path;
mod path_drag;
mod path_handles;
mod twins;

pub(super) use actor::{ActorTool, delete_actor, run_on_actor};
pub(super) use list::{GHOST, GUARD, PATH, SPAWN, START_HERE, TOOL_GROUPS};
pub(super) use path::PathTool;
