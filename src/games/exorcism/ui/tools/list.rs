//! The names, keys, icons and hints of Exorcism's tools.

use crate::ui::{
    input::{
        commands::{CommandInfo, Group},
        tool::{GameTool, Tool},
    },
    style::icons::Icon,
};

/// Exorcism's tools, as the toolbar groups them.
pub(crate) const TOOL_GROUPS: &[&[Tool]] = &[&[SPAWN, GHOST, GUARD, PATH], &[START_HERE]];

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

/// The tool that adds guards, which are the other scripted ghosts.
pub(crate) const GUARD: Tool = Tool::Game(&GameTool {
    command: CommandInfo::new(Group::Tools, "guard", "Guard").keys("Shift+G"),
    icon: Icon::Shield,
    hints: "Click to add a guard, and drag to aim it · Click one to select it, and again to turn · Drag to move · Right-click to delete",
    places_and_aims: true,
});

/// The tool that draws the selected ghost's path, and moves its corners.
pub(crate) const PATH: Tool = Tool::Game(&GameTool {
    command: CommandInfo::new(Group::Tools, "path", "Draw path").keys("D"),
    icon: Icon::Route,
    hints: "Click or drag to add to the path · Shift adds a shot · Ctrl adds a wait · Drag a handle to reroute · Right-click to go to a step",
    places_and_aims: false,
});

/// The tool that starts a playtest on the cell that is clicked.
pub(crate) const START_HERE: Tool = Tool::Game(&GameTool {
    command: CommandInfo::new(Group::Tools, "start-here", "Play from a cell").keys("H"),
    icon: Icon::Flag,
    hints: "Click a free cell to playtest from there",
    places_and_aims: false,
});
