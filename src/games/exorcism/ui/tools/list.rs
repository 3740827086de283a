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
    command: CommandInfo::new(Group::Tools, "spawn", phrase!("exorcism-tool-spawn")).keys("S"),
    icon: Icon::Person,
    hints: phrase!("exorcism-tool-spawn-hints"),
    places_and_aims: true,
});

/// The tool that places the first ghost.
pub(crate) const GHOST: Tool = Tool::Game(&GameTool {
    command: CommandInfo::new(Group::Tools, "ghost", phrase!("exorcism-tool-ghost")).keys("G"),
    icon: Icon::Ghost,
    hints: phrase!("exorcism-tool-ghost-hints"),
    places_and_aims: true,
});

/// The tool that adds guards, which are the other scripted ghosts.
pub(crate) const GUARD: Tool = Tool::Game(&GameTool {
    command: CommandInfo::new(Group::Tools, "guard", phrase!("exorcism-tool-guard"))
        .keys("Shift+G"),
    icon: Icon::Shield,
    hints: phrase!("exorcism-tool-guard-hints"),
    places_and_aims: true,
});

/// The tool that draws the selected ghost's path, and moves its corners.
pub(crate) const PATH: Tool = Tool::Game(&GameTool {
    command: CommandInfo::new(Group::Tools, "path", phrase!("exorcism-tool-path")).keys("D"),
    icon: Icon::Route,
    hints: phrase!("exorcism-tool-path-hints"),
    places_and_aims: false,
});

/// The tool that starts a playtest on the cell that is clicked.
pub(crate) const START_HERE: Tool = Tool::Game(&GameTool {
    command: CommandInfo::new(Group::Tools, "start-here", phrase!("exorcism-tool-start-here"))
        .keys("H"),
    icon: Icon::Flag,
    hints: phrase!("exorcism-tool-start-here-hints"),
    places_and_aims: false,
});
