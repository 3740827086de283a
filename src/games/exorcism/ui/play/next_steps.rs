//! The part that the cards of a win and of a loss share: any new best, and what to do next.

use egui::Ui;

use crate::{
    profile::Settings,
    ui::{
        context::{CommandSender, Workspace},
        end_card,
        form_factor::FormFactor,
        input::commands::Command,
        recording::Recording,
    },
};

/// Celebrates a new best, and shows the buttons: a pack's, or else the card's `own` and then the
/// ways out. No confetti flies over the editor.
pub(super) fn show_next_steps(
    ui: &mut Ui,
    recording: &Recording,
    own: &[(&'static str, Command)],
    commands: &mut CommandSender,
    settings: &Settings,
    workspace: &mut Workspace,
) {
    if let Some(text) = end_card::best_text(recording) {
        end_card::show_celebration(ui, text, workspace.is_full_window && !settings.reduced_motion);
    }
    let mut actions =
        [own, &[(tr!("exorcism-end-records"), Command::Records), workspace.way_out()]].concat();
    if workspace.is_full_window && !workspace.is_from_console {
        actions.push((tr!("exorcism-end-console"), Command::Console));
    }
    let actions = workspace.end_actions(&actions);
    // On a handheld screen the buttons are at the tray's foot.
    if !FormFactor::of(ui).is_handheld()
        && let Some(command) = end_card::show_buttons(ui, &actions, workspace)
    {
        commands.send(command);
    }
}
