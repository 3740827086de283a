//! What a playtest says over the canvas: the score, a new round, a pause, and game over.

use egui::{Align2, Area, Id, RichText, Ui, vec2};

use super::{controls, ghost_name, help::Help};
use crate::{
    engine::wording::{capitalised, counted, grouped},
    games::exorcism::{
        rules::Exorcism,
        ui::{command_list::ExorcismCommand, switches},
    },
    profile::Settings,
    ui::{
        canvas::Scene,
        context::{AppContext, CommandSender},
        input::commands::Command,
        playtest::Playtest,
        style::{
            icons::Icon,
            theme::{self, colours},
        },
        widgets,
    },
};

pub(crate) fn scoreboard(ui: &mut Ui, playtest: &Playtest<Exorcism>, app: &mut AppContext) {
    let (state, size) = (playtest.state(), if app.workspace.play_only { 22.0 } else { 15.0 });
    for (name, number) in
        [("Round", state.round()), ("Step", state.steps()), ("Score", state.score())]
    {
        ui.label(RichText::new(format!("{name} {}", grouped(number))).font(theme::strong(size)));
        ui.add_space(size * 0.6);
    }
    if playtest.is_paused() && !app.workspace.play_only {
        return;
    }
    widgets::at_right(ui, |ui| {
        app.commands.full_window_button(ui, app.workspace.play_only);
        app.commands.icon_button(ui, Icon::Menu, Command::PauseMenu, true);
        let switches = [
            ExorcismCommand::Forecast.into(),
            Command::RealTime,
            Command::Mute,
            Command::ReducedMotion,
        ];
        for command in switches.into_iter().take(if app.workspace.play_only { 4 } else { 1 }) {
            if ui.available_width() > 160.0 {
                switches::chip(ui, command, app);
            }
        }
    });
}

pub(crate) fn announce(
    ui: &Ui,
    scene: &Scene,
    playtest: &Playtest<Exorcism>,
    help: &Help,
    app: &mut AppContext,
) {
    let (state, colours, rect) = (playtest.state(), scene.colours, scene.view.rect);
    let message =
        if let Some(problem) = playtest.obstacle().and_then(|errors| errors.problems().first()) {
            Some((format!("The game cannot go on: {problem}"), colours.error))
        } else if let Some(hint) = help.show_hint(scene, playtest) {
            Some((hint, colours.success))
        } else if let Some(difference) = playtest.difference() {
            let stranded = playtest.timeline().stranded();
            let rest = if stranded > 0 {
                format!("; {} can no longer be played", counted(stranded, "later step"))
            } else {
                String::new()
            };
            Some((
                format!(
                    "Game step {} is the first that differs (rings: as it was){rest}",
                    grouped(difference.step)
                ),
                colours.warning,
            ))
        } else if let (0, Some(player)) = (state.steps(), state.replayed_by(state.round() - 1)) {
            Some((
                format!("Round {}: the crowned ghost replays player {}", state.round(), player + 1),
                colours.ghost,
            ))
        } else if playtest.is_paused() && !state.is_over() {
            let offer = if app.workspace.play_only {
                ""
            } else {
                ": paint to see what changes, or move to play on"
            };
            Some((format!("Paused{offer}"), colours.text))
        } else if playtest.timeline().cursor() == 0 {
            Some((
                format!("Shoot the crowned ghost.   {}", controls(0, &app.commands.keymap)),
                colours.text,
            ))
        } else {
            None
        };
    if let Some((text, colour)) = message {
        widgets::caption(
            ui,
            &scene.painter,
            rect.center_bottom() - vec2(0.0, 4.0),
            Align2::CENTER_BOTTOM,
            &text,
            colour,
        );
    }
    round_flash(scene, playtest, &app.settings);
    if state.is_over() {
        game_over(ui, scene, playtest, help, &mut app.commands, &app.settings);
    }
}

/// The new round's number, large and for a moment.
fn round_flash(scene: &Scene, playtest: &Playtest<Exorcism>, settings: &Settings) {
    let (state, ctx) = (playtest.state(), scene.painter.ctx());
    let Some(transition) =
        playtest.transition().filter(|_| state.steps() == 0 && !settings.reduced_motion)
    else {
        return;
    };
    let progress = (ctx.time() - transition.time - 0.4) as f32 / 0.9;
    if progress < 1.0 {
        ctx.request_repaint();
        let mut painter = scene.painter.clone();
        painter.set_opacity((progress.min(1.0 - progress) * 6.0).clamp(0.0, 1.0));
        let band = egui::Rect::from_center_size(
            scene.view.rect.center(),
            vec2(scene.view.rect.width(), 76.0),
        );
        painter.rect_filled(band, 0, scene.colours.canvas.gamma_multiply(0.85));
        painter.text(
            band.center(),
            Align2::CENTER_CENTER,
            format!("Round {}", state.round()),
            theme::strong(38.0),
            scene.colours.ghost,
        );
    }
}

fn game_over(
    ui: &Ui,
    scene: &Scene,
    playtest: &Playtest<Exorcism>,
    help: &Help,
    commands: &mut CommandSender,
    settings: &Settings,
) {
    let (state, rect) = (playtest.state(), scene.view.rect);
    let deaths: Vec<_> = state
        .players()
        .enumerate()
        .filter_map(|(index, player)| Some((index, player, state.death(index)?)))
        .collect();
    // The card keeps to the half that the last death is not in.
    let last = deaths
        .iter()
        .max_by_key(|(.., death)| death.step)
        .map(|(_, player, _)| scene.view.centre(player.pose.at));
    let (pivot, at) = match last.is_some_and(|at| at.y < rect.center().y) {
        true => (Align2::CENTER_BOTTOM, rect.center_bottom() - vec2(0.0, 40.0)),
        false => (Align2::CENTER_TOP, rect.center_top() + vec2(0.0, 40.0)),
    };
    Area::new(Id::unique("game over"))
        .pivot(pivot)
        .fixed_pos(at)
        .fade_in(!settings.reduced_motion)
        .show(ui, |ui| {
            theme::card(ui).show(ui, |ui| {
                ui.set_width(380.0);
                ui.horizontal(|ui| {
                    ui.label(RichText::new("Game over").font(theme::strong(22.0)));
                    widgets::at_right(ui, |ui| {
                        ui.weak(format!("{} survived", counted(state.score(), "round")))
                    });
                });
                for (index, _, death) in deaths {
                    ui.horizontal_wrapped(|ui| {
                        widgets::icon(ui, Icon::Person, colours(ui).players[index]);
                        ui.label(capitalised(&format!(
                            "{} shot player {} at step {} of round {}",
                            ghost_name(state, death.by),
                            index + 1,
                            grouped(death.step),
                            state.round()
                        )));
                    });
                }
                help.show_last_chance(ui, playtest, commands);
                playtest.recording.show_high_scores(ui);
                ui.add_space(6.0);
                ui.horizontal(|ui| {
                    commands.bind(widgets::primary_button(ui, "Play again"), Command::Restart);
                    commands.bind(ui.button("Take it back"), Command::StepBack);
                    commands.bind(ui.button("Records"), Command::Records);
                    commands.bind(ui.button("Edit the level"), Command::Playtest);
                });
            });
        });
}
