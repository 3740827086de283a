//! Exorcism's switches: whether each is on, and the state behind those that are not settings.

use egui::Ui;

use super::{
    command_list::{ExorcismCommand, Overlay},
    settings::ExorcismSettings,
};
use crate::ui::{
    context::{AppContext, Page},
    input::commands::{Command, GameCommand},
};

/// The steps that a forecast looks ahead when it is switched on.
const USUAL_FORECAST: usize = 3;

/// What all of Exorcism's tabs share until the program ends.
#[derive(Clone, Copy, Default)]
pub(crate) struct SharedView {
    pub overlay: Option<Overlay>,
    /// Whether the user has painted, scripted and played, in any tab.
    pub guide_steps_done: [bool; 3],
}

/// Returns whether a switch is on, or none for a command that is not one of Exorcism's switches.
pub(super) fn is_on(command: Command, app: &AppContext) -> Option<bool> {
    let settings = app.settings.game::<ExorcismSettings>();
    match ExorcismCommand::of(command)? {
        ExorcismCommand::GhostPath => Some(settings.show_path),
        ExorcismCommand::BestRoute => Some(settings.show_route),
        ExorcismCommand::Forecast => Some(settings.forecast > 0),
        ExorcismCommand::Guide => Some(!settings.guide_dismissed),
        ExorcismCommand::Analysis => Some(app.workspace.page == Page::Analysis),
        ExorcismCommand::Overlay(overlay) => {
            Some(app.workspace.game_state::<SharedView>().overlay == Some(overlay))
        }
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
        ExorcismCommand::Forecast => settings.forecast = if turn_on { USUAL_FORECAST } else { 0 },
        ExorcismCommand::Guide => settings.guide_dismissed = !turn_on,
        ExorcismCommand::Analysis => app.workspace.toggle_page(Page::Analysis),
        ExorcismCommand::Overlay(overlay) => {
            app.workspace.game_state_mut::<SharedView>().overlay = turn_on.then_some(overlay)
        }
        _ => {}
    }
}

/// Shows a switch, Exorcism's own or a shared one, as a chip.
pub(super) fn chip(ui: &mut Ui, command: Command, app: &mut AppContext) {
    let is_on = is_on(command, app).or(app.is_on(command));
    app.commands.chip(ui, command, is_on == Some(true));
}
