//! The contents of the card that ends a lost game, when every player has been shot.

use std::cmp::Reverse;

use egui::{RichText, Ui};

use super::{
    clock::round_start, help::Help, legend::show_beside_ghost, next_steps::show_next_steps,
    wording::describe_ghost,
};
use crate::{
    engine::Game,
    games::exorcism::{
        rules::{Action, Exorcism, GhostNumber, Leg},
        ui::{drawing::GhostStyle, info::GAME_INFO, names::ghost_subject},
    },
    profile::Settings,
    ui::{
        context::{CommandSender, Workspace},
        input::commands::Command,
        playtest::Playtest,
        retro,
        style::theme,
    },
};

/// Shows the last death, what to do next, the earlier deaths, the last step at which the round
/// could still be won, and the high scores.
pub(super) fn show_game_over(
    ui: &mut Ui,
    playtest: &Playtest<Exorcism>,
    help: &Help,
    commands: &mut CommandSender,
    settings: &Settings,
    workspace: &mut Workspace,
) {
    let state = playtest.state();
    retro::title(ui, tr!("exorcism-end-lost"), 3.0, GAME_INFO.colour);
    ui.weak(Exorcism::outcome(state).summary);
    let mut players: Vec<usize> = (0..state.players().len()).collect();
    players.sort_by_key(|&player| Reverse(state.death(player).map(|death| death.step)));
    let Some((&last, earlier)) = players.split_first() else { return };
    show_death(ui, playtest, last);

    let actions = [
        (tr!("exorcism-end-take-back"), Command::StepBack),
        (tr!("exorcism-end-again"), Command::Restart),
    ];
    show_next_steps(ui, &playtest.recording, &actions, commands, settings, workspace);
    for &player in earlier {
        show_death(ui, playtest, player);
    }
    help.show_last_chance(ui, playtest, commands);
    if !workspace.is_in_pack() {
        playtest.recording.show_high_scores(ui);
    }
}

/// Shows the ghost that shot a player, and says when it fired, what it is and why it hit.
///
/// It shows nothing for a player who is alive.
pub(super) fn show_death(ui: &mut Ui, playtest: &Playtest<Exorcism>, player: usize) {
    let state = playtest.state();
    let Some(death) = state.death(player) else { return };
    let alone = state.players().len() == 1;
    let subject = ghost_subject(GhostNumber::of(state, death.by));
    let (number, step, round) = (player + 1, death.step, state.round());
    let headline = tr!("exorcism-end-shot", subject, alone, player = number, step, round);
    let headline = RichText::new(headline).font(theme::strong(13.0));
    show_beside_ghost(ui, GhostStyle::of(state, death.by), headline);

    let is_on_way_back = state.tape(death.by).locate(death.step).leg == Leg::Back;
    let description = describe_ghost(state, death.by, step);
    let killer = match (is_on_way_back, state.replayed_player(death.by)) {
        (true, _) => tr!("exorcism-end-killer-going-back", description),
        (false, Some(replayed)) => {
            tr!("exorcism-end-killer-replaying", description, alone, player = replayed + 1)
        }
        (false, None) => tr!("exorcism-end-killer", description),
    };
    let input = playtest.timeline().inputs().get(round_start(playtest) + death.step - 1);
    let mistake = match input.map_or(Action::Wait, |input| input.action_of(player)) {
        Action::Move(_) => tr!("exorcism-end-moved", alone, player = number),
        Action::Fire => tr!("exorcism-end-missed", alone, player = number),
        Action::Wait => tr!("exorcism-end-stood", alone, player = number),
    };
    ui.label(format!("{killer} {mistake}"));
}
