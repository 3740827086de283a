//! Exorcism's switches: whether each is on, and the state behind those that are not settings.

use egui::Ui;

use super::{
    command_list::{ExorcismCommand, Overlay},
    settings::ExorcismSettings,
};
use crate::ui::{
    context::{AppContext, Page, Workspace},
    input::commands::{Command, GameCommand},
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
pub(super) fn is_on(command: Command, app: &AppContext) -> Option<bool> {
    let settings = app.settings.game::<ExorcismSettings>();
    match ExorcismCommand::of(command)? {
        ExorcismCommand::GhostPath => Some(settings.show_path),
        ExorcismCommand::BestRoute => Some(settings.show_route),
        ExorcismCommand::Forecast => Some(settings.forecast > 0),
        ExorcismCommand::Guide => Some(!settings.guide_dismissed),
        ExorcismCommand::Analysis => Some(app.workspace.page == Page::Analysis),
        ExorcismCommand::Overlay(choice) => Some(overlay(&app.workspace) == Some(choice)),
        _ => None,
    }
}

/// Turns a switch on or off. Any other command is ignored.
pub(super) fn toggle(command: ExorcismCommand, app: &mut AppContext) {
    let turn_on = is_on(command.into(), app) == Some(false);
    let settings = app.settings.game_mut::<ExorcismSettings>();
    match command {
        ExorcismCommand::GhostPath => settings.show_path = turn_on,
        ExorcismCommand::BestRoute => settings.show_route = turn_on,
        ExorcismCommand::Forecast => settings.forecast = if turn_on { DEFAULT_FORECAST } else { 0 },
        ExorcismCommand::Guide => settings.guide_dismissed = !turn_on,
        ExorcismCommand::Analysis => app.workspace.toggle_page(Page::Analysis),
        ExorcismCommand::Overlay(choice) => {
            *overlay_mut(&mut app.workspace) = turn_on.then_some(choice);
        }
        _ => {}
    }
}

/// Shows a switch, Exorcism's own or a shared one, as a chip.
pub(super) fn show_chip(ui: &mut Ui, command: Command, app: &mut AppContext) {
    let is_on = is_on(command, app).or(app.is_on(command));
    app.commands.chip(ui, command, is_on == Some(true));
}
