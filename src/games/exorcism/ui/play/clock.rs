//! Running a playtest's clock, and answering each step with sounds.

use egui::Context;

use crate::{
    games::exorcism::{
        rules::{Action, Event, Exorcism, Input, State},
        ui::settings::ExorcismSettings,
    },
    grid::Cell,
    profile::Settings,
    ui::{
        audio::{Audio, Sound},
        canvas::Canvas,
        input::{
            HeldInput,
            commands::{Command, Control},
        },
        playtest::Playtest,
    },
};

/// Runs the clock. After a step, it plays the step's sounds and keeps its player in view.
pub(crate) fn advance(
    ctx: &Context,
    playtest: &mut Playtest<Exorcism>,
    canvas: &mut Canvas,
    settings: &Settings,
    held_input: &HeldInput,
    audio: &mut Audio,
) {
    let held_moves = held_input.held.iter().filter_map(|&command| match command {
        Command::Player(player, Control::Move(direction)) => {
            Some((player, Input::new(player, Action::Move(direction))))
        }
        _ => None,
    });
    let is_unattended = held_input.is_blocked || !ctx.input(|input| input.focused);
    playtest.tick(ctx, settings, is_unattended, held_moves);
    if !playtest.take_new_step() {
        return;
    }
    if settings.game::<ExorcismSettings>().forecast > 0 {
        playtest.recording.is_assisted = true;
    }
    let Some(transition) = playtest.transition() else { return };
    let Some(input) = last_input(playtest) else { return };
    let state = playtest.state();
    // A win leaves its round on show, so the view does not go to the next spawn.
    let cell = cell_of_actor(if state.is_won() { &transition.before } else { state }, input);
    if let Some(cell) = cell {
        canvas.reveal(cell);
    }
    for event in &transition.events {
        audio.play(sound_of(event, state));
    }
    if let Action::Move(_) = input.action() {
        let has_moved = cell != cell_of_actor(&transition.before, input);
        audio.play(if has_moved { Sound::Step } else { Sound::Bump });
    }
    if state.ghosts().any(|ghost| ghost.firing) {
        audio.play(Sound::EnemyShot);
    }
}

/// Returns the input that led to the present state.
pub(super) fn last_input(playtest: &Playtest<Exorcism>) -> Option<Input> {
    let timeline = playtest.timeline();
    let last = timeline.cursor().checked_sub(1)?;
    Some(timeline.inputs()[last])
}

/// Returns the step of the game at which the present round began.
pub(super) fn round_start(playtest: &Playtest<Exorcism>) -> usize {
    playtest.timeline().cursor() - playtest.state().steps()
}

/// Returns the last round as the winning shot left it, if the game is won.
///
/// It is shown in place of the won state, which is the start of a round that is never played.
pub(super) fn won_round(playtest: &Playtest<Exorcism>) -> Option<State> {
    if !playtest.state().is_won() {
        return None;
    }
    let winner = last_input(playtest)?.actor()?;
    let timeline = playtest.timeline();
    Some(timeline.state_at(timeline.cursor() - 1).with_shot_landed(winner))
}

/// Returns the cell of the player who acts in an input, if one does.
fn cell_of_actor(state: &State, input: Input) -> Option<Cell> {
    let player = state.players().nth(input.actor()?)?;
    Some(player.pose.at)
}

/// Returns the sound that an event makes in the step that leads to a state.
fn sound_of(event: &Event, state: &State) -> Sound {
    match event {
        Event::PlayerFired { .. } => Sound::Shot,
        Event::GhostKilled { .. } => Sound::Hit,
        Event::PlayerKilled { .. } => Sound::Death,
        Event::RoundWon { .. } if state.is_won() => Sound::Victory,
        Event::RoundWon { .. } => Sound::Fanfare,
    }
}
