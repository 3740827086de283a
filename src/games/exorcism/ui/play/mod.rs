//! The playtest: its input and sound here, and its views in the modules below.

mod cards;
mod help;
mod panel;
mod scene;
mod timeline;

pub(super) use cards::{announce, scoreboard};
pub(super) use panel::side_panel;

use super::settings::ExorcismSettings;
use crate::{
    games::exorcism::rules::{Action, Event, Exorcism, Input, State},
    ui::{
        audio::Sound,
        canvas::Canvas,
        context::AppContext,
        input::{
            commands::{Command, Control, KEYBOARD_PLAYERS},
            keymap::Keymap,
        },
        playtest::Playtest,
    },
};

#[derive(Default)]
pub(super) struct PlayView {
    pub help: help::Help,
    pub scene: scene::PlayScene,
    pub timeline: timeline::GameTimeline,
}

/// A player's keys, in words.
pub(super) fn controls(player: usize, keymap: &Keymap) -> String {
    if player >= KEYBOARD_PLAYERS && !cfg!(feature = "gamepad") {
        return "No keys, and this build has no gamepads".into();
    } else if player >= KEYBOARD_PLAYERS {
        return format!("Gamepad {}", player - KEYBOARD_PLAYERS + 1);
    }
    let key = |control| keymap.hint(Command::Player(player, control));

    format!(
        "{} move · {} fires · {} waits",
        keymap.moves(player),
        key(Control::Fire),
        key(Control::Wait)
    )
}

/// A ghost, by where it came from.
fn ghost_name(state: &State, ghost: usize) -> String {
    match state.replayed_by(ghost) {
        None => "the first ghost".into(),
        Some(player) => format!("ghost {} (player {}'s round {ghost})", ghost + 1, player + 1),
    }
}

/// The input that led to the present state.
fn last_input(playtest: &Playtest<Exorcism>) -> Option<Input> {
    let timeline = playtest.timeline();
    Some(timeline.inputs()[timeline.cursor().checked_sub(1)?])
}

/// Runs the clock, and after a step plays its sounds and keeps its player in view.
pub(super) fn drive(
    ctx: &egui::Context,
    playtest: &mut Playtest<Exorcism>,
    canvas: &mut Canvas,
    app: &mut AppContext,
) {
    let held = app.input.held.iter().filter_map(|&command| match command {
        Command::Player(player, Control::Move(way)) => {
            Some((player, Input::new(player, Action::Move(way))))
        }
        _ => None,
    });
    let unattended = app.input.blocked || !ctx.input(|input| input.focused);
    playtest.tick(ctx, &app.settings, unattended, held);
    if !playtest.take_fresh() {
        return;
    }
    playtest.recording.is_assisted |= app.settings.game::<ExorcismSettings>().forecast > 0;
    let (Some(transition), Some(input), state) =
        (playtest.transition(), last_input(playtest), playtest.state())
    else {
        return;
    };
    let cell_of = |state: &State| state.players().nth(input.actor()?).map(|player| player.pose.at);
    cell_of(state).into_iter().for_each(|cell| canvas.reveal(cell));
    let step =
        if cell_of(state) == cell_of(&transition.before) { Sound::Bump } else { Sound::Step };
    let sounds = transition.events.iter().map(|event| match event {
        Event::PlayerFired { .. } => Sound::Shot,
        Event::GhostKilled { .. } => Sound::Hit,
        Event::PlayerKilled { .. } => Sound::Death,
        Event::RoundWon { .. } => Sound::Fanfare,
    });
    let sounds = sounds.chain(matches!(input.action(), Action::Move(_)).then_some(step));
    let sounds = sounds.chain(state.ghosts().any(|ghost| ghost.firing).then_some(Sound::EnemyShot));
    sounds.for_each(|sound| app.sound(sound));
}
