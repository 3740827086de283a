//! The card that is shown when every player has been shot.

use egui::{RichText, Ui};

use super::{card::card_area, help::Help, wording::ghost_name};
use crate::{
    engine::{
        Game,
        wording::{capitalise, group_digits},
    },
    games::exorcism::rules::{Exorcism, State},
    grid::Cell,
    ui::{
        canvas::Scene,
        context::CommandSender,
        input::commands::Command,
        playtest::Playtest,
        style::{
            icons::Icon,
            theme::{self, colours},
        },
        widgets,
    },
};

/// The width of the card, in points.
const CARD_WIDTH: f32 = 380.0;

/// Shows the card, in the half of the canvas that the last death is not in.
pub(super) fn show_game_over(
    ui: &Ui,
    scene: &Scene,
    playtest: &Playtest<Exorcism>,
    help: &Help,
    commands: &mut CommandSender,
    reduced_motion: bool,
) {
    let area = card_area(scene, "game over", cell_of_last_death(playtest.state()));
    area.fade_in(!reduced_motion).show(ui, |ui| {
        theme::card(ui).show(ui, |ui| show_contents(ui, playtest, help, commands));
    });
}

/// Shows the score, the deaths, the last step at which the round could still be won, the high
/// scores and what to do next.
fn show_contents(
    ui: &mut Ui,
    playtest: &Playtest<Exorcism>,
    help: &Help,
    commands: &mut CommandSender,
) {
    let state = playtest.state();
    ui.set_width(CARD_WIDTH);
    ui.horizontal(|ui| {
        ui.label(RichText::new("Game over").font(theme::strong(22.0)));
        widgets::at_right(ui, |ui| ui.weak(Exorcism::outcome(state).summary));
    });
    show_deaths(ui, state);
    help.show_last_chance(ui, playtest, commands);
    playtest.recording.show_high_scores(ui);
    ui.add_space(6.0);
    ui.horizontal(|ui| {
        commands.bind(widgets::primary_button(ui, "Play again"), Command::Restart);
        commands.bind(ui.button("Take it back"), Command::StepBack);
        commands.bind(ui.button("Records"), Command::Records);
        commands.bind(ui.button("Edit the level"), Command::Playtest);
    });
}

/// Says which ghost shot each player, and when.
fn show_deaths(ui: &mut Ui, state: &State) {
    for player in 0..state.players().len() {
        let Some(death) = state.death(player) else { continue };
        let text = format!(
            "{} shot player {} at step {} of round {}",
            ghost_name(state, death.by),
            player + 1,
            group_digits(death.step),
            state.round()
        );
        ui.horizontal_wrapped(|ui| {
            widgets::icon(ui, Icon::Person, colours(ui).players[player]);
            ui.label(capitalise(&text));
        });
    }
}

/// Returns the cell of the player who was shot last.
fn cell_of_last_death(state: &State) -> Option<Cell> {
    let players = state.players().enumerate();
    let dead = players.filter_map(|(index, player)| Some((player, state.death(index)?)));
    let (player, _) = dead.max_by_key(|(_, death)| death.step)?;
    Some(player.pose.at)
}
