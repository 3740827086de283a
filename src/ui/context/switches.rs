//! Whether each of the commands that turn something on and off is on, for all that games share.

use super::{Page, Workspace};
use crate::{profile::Settings, ui::input::commands::Command};

/// Returns whether a shared command's setting is on, or its choice is the selected one. It is
/// `None` for a command that has no such state.
pub(crate) fn is_shared_switch_on(
    command: Command,
    settings: &Settings,
    workspace: &Workspace,
) -> Option<bool> {
    let toolbox = &workspace.toolbox;
    match command {
        Command::Grid => Some(settings.show_grid),
        Command::Minimap => Some(settings.show_minimap),
        Command::LiveVerdict => Some(settings.live_verdict),
        Command::LightTheme => Some(settings.light_theme),
        Command::TypePaths => Some(settings.type_paths),
        Command::Mute => Some(settings.muted),
        Command::ReducedMotion => Some(settings.reduced_motion),
        Command::RealTime => Some(settings.real_time),
        Command::FilledShapes => Some(toolbox.filled),
        Command::Symmetry(symmetry) => Some(toolbox.symmetry == symmetry),
        Command::History => Some(workspace.page == Page::History),
        _ => None,
    }
}
