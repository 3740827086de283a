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
    let cell = cell_of_actor(state, input);
    if let Some(cell) = cell {
        canvas.reveal(cell);
    }
    for event in &transition.events {
        audio.play(sound_of(event));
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

/// Returns the cell of the player who acts in an input, if one does.
fn cell_of_actor(state: &State, input: Input) -> Option<Cell> {
    let player = state.players().nth(input.actor()?)?;
    Some(player.pose.at)
}

/// Returns the sound that an event makes.
fn sound_of(event: &Event) -> Sound {
    match event {
        Event::PlayerFired { .. } => Sound::Shot,
        Event::GhostKilled { .. } => Sound::Hit,
        Event::PlayerKilled { .. } => Sound::Death,
        Event::RoundWon { .. } => Sound::Fanfare,
    }
}
