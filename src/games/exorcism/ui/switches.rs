//! Exorcism's switches: reading and toggling each, whether it is kept in the settings or only until
//! the program ends.
//!
//! A switch is a command that turns something on or off. An overlay is a map laid over the room,
//! and the forecast shows the ghosts' next steps in a playtest.

use egui::Ui;

use super::{
    command_list::{ExorcismCommand, Overlay},
    settings::ExorcismSettings,
};
use crate::{
    profile::Settings,
    ui::{
        context::{CommandSender, Page, Workspace, is_shared_switch_on},
        input::commands::{Command, GameCommand},
    },
};

/// The steps that a forecast looks ahead when it is switched on.
const DEFAULT_FORECAST: usize = 3;

/// The overlay that all of Exorcism's tabs show, which is forgotten when the program ends.
#[derive(Clone, Copy, Default)]
struct SharedView {
    overlay: Option<Overlay>,
}

/// Returns the overlay that is chosen.
pub(super) fn overlay(workspace: &Workspace) -> Option<Overlay> {
    workspace.game_state::<SharedView>().overlay
}

/// Returns the choice of overlay, to change it.
pub(super) fn overlay_mut(workspace: &mut Workspace) -> &mut Option<Overlay> {
    &mut workspace.game_state_mut::<SharedView>().overlay
}

/// Returns whether a switch is on, or `None` for a command that is not one of Exorcism's switches.
pub(super) fn is_on(command: Command, settings: &Settings, workspace: &Workspace) -> Option<bool> {
    let options = settings.game::<ExorcismSettings>();
    match ExorcismCommand::of(command)? {
        ExorcismCommand::GhostPath => Some(options.show_path),
        ExorcismCommand::BestRoute => Some(options.show_route),
        ExorcismCommand::Look => Some(options.show_look),
        ExorcismCommand::RoundsStrip => Some(options.show_rounds),
        ExorcismCommand::Forecast => Some(options.forecast > 0),
        ExorcismCommand::Guide => Some(!options.guide_dismissed),
        ExorcismCommand::Analysis => Some(workspace.page == Page::Analysis),
        ExorcismCommand::Overlay(choice) => Some(overlay(workspace) == Some(choice)),
        _ => None,
    }
}

/// Turns a switch on or off. Any other command is ignored.
pub(super) fn toggle(command: ExorcismCommand, settings: &mut Settings, workspace: &mut Workspace) {
    let turn_on = is_on(command.into(), settings, workspace) == Some(false);
    let options = settings.game_mut::<ExorcismSettings>();
    match command {
        ExorcismCommand::GhostPath => options.show_path = turn_on,
        ExorcismCommand::BestRoute => options.show_route = turn_on,
        ExorcismCommand::Look => options.show_look = turn_on,
        ExorcismCommand::RoundsStrip => options.show_rounds = turn_on,
        ExorcismCommand::Forecast => options.forecast = if turn_on { DEFAULT_FORECAST } else { 0 },
        ExorcismCommand::Guide => options.guide_dismissed = !turn_on,
        ExorcismCommand::Analysis => workspace.toggle_page(Page::Analysis),
        ExorcismCommand::Overlay(choice) => {
            *overlay_mut(workspace) = turn_on.then_some(choice);
        }
        _ => {}
    }
}

/// Shows a switch, Exorcism's own or a shared one, as a small toggle button.
pub(super) fn show_chip(
    ui: &mut Ui,
    command: Command,
    commands: &mut CommandSender,
    settings: &Settings,
    workspace: &Workspace,
) {
    let is_on =
        is_on(command, settings, workspace).or(is_shared_switch_on(command, settings, workspace));
    commands.chip(ui, command, is_on == Some(true));
}
