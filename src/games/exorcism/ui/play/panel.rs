//! The side panel in a playtest: its pace, who is in it, and its branches.

use egui::{Label, RichText, ScrollArea, Slider, Ui};

use super::{PlayView, controls, ghost_name};
use crate::{
    engine::wording::capitalised,
    games::exorcism::{
        rules::{Exorcism, State, script::edit},
        ui::{command_list::ExorcismCommand, playhead::accepted, settings::ExorcismSettings},
    },
    profile::Settings,
    ui::{
        context::AppContext,
        document::session::Session,
        input::{
            commands::{Command, GameCommand},
            keymap::Keymap,
        },
        side_panel::{LIST_HEIGHT, branches},
        style::{
            icons::Icon,
            theme::{ROW, colours},
        },
        widgets::{self, property, section},
    },
};

pub(crate) fn side_panel(
    ui: &mut Ui,
    view: &PlayView,
    session: &mut Session<Exorcism>,
    app: &mut AppContext,
) {
    let Some(playtest) = &mut session.playtest else { return };
    let notes = &session.history.level().notes;
    if !notes.is_empty() {
        ui.weak(crate::engine::wording::excerpt(notes, 240));
    }
    pace(ui, app);
    ui.horizontal_wrapped(|ui| {
        for command in [ExorcismCommand::Hint, ExorcismCommand::FinishRound] {
            app.commands.bind(
                ui.add_enabled(
                    !playtest.state().is_over(),
                    egui::Button::new(command.info().label),
                ),
                command,
            );
        }
        let has_steps = playtest.timeline().cursor() > 0;
        app.commands
            .bind(ui.add_enabled(has_steps, egui::Button::new("Pin")), ExorcismCommand::Pin);
    });
    if !playtest.state().is_over() {
        view.help.show_last_chance(ui, playtest, &mut app.commands);
    }
    ui.separator();
    players(ui, playtest.state(), &app.commands.keymap);
    ui.separator();
    let adopted = ghosts(ui, playtest.state());
    ui.separator();
    branches(ui, playtest, &app.settings);

    let Some(ghost) = adopted else { return };
    let tape = playtest.state().tape(ghost);
    if let Some(script) =
        accepted(edit::written(&tape.actions().collect::<Vec<_>>()), &mut app.messages)
    {
        session.history.edit(&format!("Make ghost {} the first", ghost + 1), |level| {
            (level.ghost, level.script) = (Some(tape.at(0).pose), script.text().clone());
        });
        app.messages.say(format!("Ghost {} is now the level's first ghost", ghost + 1));
        app.commands.send(Command::Playtest);
    }
}

fn pace(ui: &mut Ui, app: &mut AppContext) {
    property(ui, "Pace", |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for (label, real_time) in [("By turn", false), ("Real time", true)] {
            let tip = format!("{label}  {}", app.commands.keymap.hint(Command::RealTime));
            ui.selectable_value(&mut app.settings.real_time, real_time, label).on_hover_text(tip);
        }
    });
    ui.spacing_mut().slider_width = (ui.available_width() - 160.0).max(40.0);
    let settings = &mut app.settings;
    property(ui, "Speed", |ui| {
        ui.add(
            Slider::new(&mut settings.steps_per_second, 1..=Settings::MOST_STEPS_PER_SECOND)
                .suffix("/s"),
        )
    })
    .on_hover_text("Steps a second, in real time and when watching");
    property(ui, "Forecast", |ui| {
        ui.add(Slider::new(
            &mut settings.game_mut::<ExorcismSettings>().forecast,
            0..=ExorcismSettings::MOST_FORECAST,
        ))
    })
    .on_hover_text("How many steps ahead to show the ghosts and their shots");
}

fn players(ui: &mut Ui, state: &State, keymap: &Keymap) {
    section(ui, "Players", |_| {});
    for index in 0..state.players().len() {
        ui.horizontal(|ui| {
            let death = state.death(index);
            widgets::icon(
                ui,
                if death.is_some() { Icon::Close } else { Icon::Person },
                colours(ui).players[index],
            );
            ui.label((index + 1).to_string());
            let text = match death {
                Some(death) => format!("Shot by {}", ghost_name(state, death.by)),
                None => controls(index, keymap),
            };
            ui.add(Label::new(RichText::new(text).size(12.0).weak()).truncate());
        });
    }
}

/// Newest first. Gives the one to make the level's first ghost.
fn ghosts(ui: &mut Ui, state: &State) -> Option<usize> {
    section(ui, "Ghosts", |_| {});
    let mut adopted = None;
    ScrollArea::vertical().id_salt("ghosts").max_height(LIST_HEIGHT).show_rows(ui, ROW, state.round(), |ui, rows| {
        for ghost in rows.map(|row| state.round() - 1 - row) {
            ui.horizontal(|ui| {
                let (is_special, colours) = (ghost + 1 == state.round(), colours(ui));
                let icon = if state.ghost(ghost).alive { Icon::Ghost } else { Icon::Close };
                widgets::icon(ui, icon, if is_special { colours.ghost } else { colours.muted });
                widgets::at_right(ui, |ui| {
                    if ghost > 0 {
                        let button = ui.button("Make first").accessible_name(format!("Make ghost {} the first", ghost + 1));
                        let tip = "Replace the level's ghost and script with this one; Undo brings them back";
                        adopted = adopted.or(button.on_hover_text(tip).clicked().then_some(ghost));
                    }
                    let name = match state.replayed_by(ghost) {
                        Some(player) => format!("{} · replays player {}", ghost + 1, player + 1),
                        None => capitalised(&ghost_name(state, ghost)),
                    };
                    ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| ui.add(Label::new(name).truncate()));
                });
            });
        }
    });
    adopted
}
