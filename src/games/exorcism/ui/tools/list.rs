//! The names, keys, icons and hints of Exorcism's tools.

use crate::ui::{
    input::{
        commands::{CommandInfo, Group},
        tool::{GameTool, Tool},
    },
    style::icons::Icon,
};

/// Exorcism's tools, as the toolbar groups them.
pub(crate) const TOOL_GROUPS: &[&[Tool]] = &[&[SPAWN, GHOST, PATH], &[START_HERE]];

/// The tool that places the players' spawns.
pub(crate) const SPAWN: Tool = Tool::Game(&GameTool {
    command: CommandInfo::new(Group::Tools, "spawn", "Spawn").keys("S"),
    icon: Icon::Person,
    hints: "Click to add a spawn, and drag to aim it · Drag one to move it · Click to turn · Right-click to delete",
    places_and_aims: true,
});

/// The tool that places the first ghost.
pub(crate) const GHOST: Tool = Tool::Game(&GameTool {
    command: CommandInfo::new(Group::Tools, "ghost", "Ghost").keys("G"),
    icon: Icon::Ghost,
    hints: "Click to place the ghost, and drag to aim it · Drag it to move it · Click to turn · Right-click to delete",
    places_and_aims: true,
});

/// The tool that adds to the script by drawing the ghost's path.
pub(crate) const PATH: Tool = Tool::Game(&GameTool {
    command: CommandInfo::new(Group::Tools, "path", "Draw path").keys("D"),
    icon: Icon::Route,
    hints: "Click or drag to add to the path · Shift adds a shot · Ctrl adds a wait · Right-click the path to go to that step",
    places_and_aims: false,
});

/// The tool that starts a playtest on the cell that is clicked.
pub(crate) const START_HERE: Tool = Tool::Game(&GameTool {
    command: CommandInfo::new(Group::Tools, "start-here", "Play from a cell").keys("H"),
    icon: Icon::Flag,
    hints: "Click a free cell to playtest from there",
    places_and_aims: false,
});
