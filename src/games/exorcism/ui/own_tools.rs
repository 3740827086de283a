//! The tools that Exorcism adds to those of any room.

use crate::ui::{
    input::{
        commands::{CommandInfo, Group},
        tool::{GameTool, Tool},
    },
    style::icons::Icon,
};

/// The "Spawn" tool.
pub(super) const SPAWN: Tool = Tool::Game(&GameTool {
    command: CommandInfo::new(Group::Tools, "spawn", "Spawn").keys("S"),
    icon: Icon::Person,
    hints: "Click to add a spawn, and drag to aim it · Drag one to move it · Click to turn · Right-click to delete",
    places_and_aims: true,
});

/// The "Ghost" tool.
pub(super) const GHOST: Tool = Tool::Game(&GameTool {
    command: CommandInfo::new(Group::Tools, "ghost", "Ghost").keys("G"),
    icon: Icon::Ghost,
    hints: "Click to place the ghost, and drag to aim it · Drag it to move it · Click to turn · Right-click to delete",
    places_and_aims: true,
});

/// The "Draw path" tool.
pub(super) const PATH: Tool = Tool::Game(&GameTool {
    command: CommandInfo::new(Group::Tools, "path", "Draw path").keys("D"),
    icon: Icon::Route,
    hints: "Click or drag to add to the path · Shift adds a shot · Ctrl adds a wait · Right-click the path to go to that step",
    places_and_aims: false,
});

/// The "Play from a cell" tool.
pub(super) const START_HERE: Tool = Tool::Game(&GameTool {
    command: CommandInfo::new(Group::Tools, "start-here", "Play from a cell").keys("H"),
    icon: Icon::Flag,
    hints: "Click a free cell to playtest from there",
    places_and_aims: false,
});
