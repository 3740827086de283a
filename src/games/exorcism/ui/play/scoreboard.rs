//! The score and the switches above the canvas in a playtest.

use egui::{RichText, Ui};

use super::wording::round_title;
use crate::{
    games::exorcism::{
        rules::{Exorcism, State},
        ui::{command_list::ExorcismCommand, switches},
    },
    profile::Settings,
    ui::{
        context::{CommandSender, Workspace},
        input::commands::Command,
        playtest::Playtest,
        style::{icons::Icon, theme},
        widgets,
    },
};

/// The width that must be free for one more switch to be shown, in points.
const WIDTH_PER_SWITCH: f32 = 160.0;
/// The least width of a scoreboard in large type, in points.
const MIN_WIDTH_FOR_LARGE_TYPE: f32 = 600.0;

/// Shows the round, the step, the score or the steps against par, and the switches.
///
/// The switches are left out while a game is paused in the editor, as the tools' options go there.
pub(crate) fn show_scoreboard(
    ui: &mut Ui,
    playtest: &Playtest<Exorcism>,
    commands: &mut CommandSender,
    settings: &Settings,
    workspace: &Workspace,
) {
    let play_only = workspace.is_full_window;
    let state = playtest.state();
    let is_large = play_only && ui.available_width() >= MIN_WIDTH_FOR_LARGE_TYPE;
    let font_size = if is_large { 22.0 } else { 15.0 };
    for text in figures(state) {
        ui.label(RichText::new(text).font(theme::strong(font_size)));
        ui.add_space(font_size * 0.6);
    }
    if playtest.is_paused() && !play_only {
        return;
    }
    widgets::at_right(ui, |ui| {
        commands.full_window_button(ui, workspace);
        // The button is always enabled.
        commands.icon_button(ui, Icon::Menu, Command::PauseMenu, true);
        let forecast = ExorcismCommand::Forecast.into();
        let shown: &[Command] = if workspace.is_in_pack() {
            &[]
        } else if play_only {
            &[forecast, Command::RealTime, Command::Mute, Command::ReducedMotion]
        } else {
            &[forecast]
        };
        for &switch in shown {
            if ui.available_width() > WIDTH_PER_SWITCH {
                switches::show_chip(ui, switch, commands, settings, workspace);
            }
        }
    });
}

/// Returns the round, its step, and what the game is played for: a score, or few steps in all.
fn figures(state: &State) -> Vec<String> {
    let mut figures = vec![round_title(state)];
    if !state.is_won() {
        figures.push(tr!("exorcism-play-step", step = state.steps()));
    }
    let total = state.total_steps();
    figures.push(match state.level().goal.map(|goal| goal.par) {
        Some(Some(par)) => tr!("exorcism-play-total-and-par", total, par),
        Some(None) => tr!("exorcism-play-total", total),
        None => tr!("exorcism-play-score", score = state.score()),
    });
    figures
}
