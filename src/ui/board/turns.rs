//! Making, sounding and animating the moves of a game that is played in turns.

use std::iter;

use egui::Ui;

use crate::{
    engine::{Game, wording::capitalise},
    profile::Settings,
    ui::{audio::Sound, context::AppContext, playtest::Playtest},
};

/// Runs the clock of a game that is being watched, and sounds each new move. Call it every frame.
///
/// `sound_of_move` chooses the sound for the move that has just been made.
pub(crate) fn advance_playtest<G: Game>(
    ui: &Ui,
    playtest: &mut Playtest<G>,
    app: &mut AppContext,
    sound_of_move: impl FnOnce(&Playtest<G>) -> Sound,
) {
    playtest.tick(ui, &app.settings, app.input.is_blocked, iter::empty());
    if playtest.take_new_step() {
        app.play_sound(sound_of_move(playtest));
        if G::is_over(playtest.state()) {
            app.play_sound(Sound::Fanfare);
        }
    }
}

/// Makes a move, or tells the player why it is refused.
pub(crate) fn play_move<G: Game>(
    ui: &Ui,
    playtest: &mut Playtest<G>,
    input: G::Input,
    app: &mut AppContext,
) {
    if let Err(refusal) = playtest.press(0, input, ui.time(), &app.settings) {
        report_refusal(ui, refusal, app);
    }
    ui.request_repaint();
}

/// Tells the player, by a warning and a sound, why a move is refused.
pub(crate) fn report_refusal(ui: &Ui, cause: impl ToString, app: &mut AppContext) {
    app.messages.warn(capitalise(&cause.to_string()));
    app.play_sound(Sound::Bump);
    ui.request_repaint();
}

/// Returns the seconds since the last move while its animation runs, and keeps the window redrawing.
///
/// The animation takes `duration` seconds. There is none if the settings ask for reduced motion.
pub(crate) fn move_animation_time<G: Game>(
    ui: &Ui,
    playtest: &Playtest<G>,
    duration: f32,
    settings: &Settings,
) -> Option<f32> {
    let elapsed = (ui.time() - playtest.transition()?.time) as f32;
    let is_animating = elapsed < duration && !settings.reduced_motion;
    if !is_animating {
        return None;
    }
    ui.request_repaint();
    Some(elapsed)
}
