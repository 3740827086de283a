//! Making, sounding and animating the moves of a game that is played in turns.

use std::iter;

use egui::Ui;

use crate::{
    engine::{Game, wording::capitalise},
    language::Message,
    profile::Settings,
    ui::{
        audio::{Audio, Sound},
        context::Messages,
        input::HeldInput,
        playtest::Playtest,
    },
};

/// Runs the clock of a game that is being watched, and sounds each new move. Call it every frame.
///
/// `sound_of_move` chooses the sound for the move that has just been made.
pub(crate) fn advance_playtest<G: Game>(
    ui: &Ui,
    playtest: &mut Playtest<G>,
    settings: &Settings,
    input: &HeldInput,
    audio: &mut Audio,
    sound_of_move: impl FnOnce(&Playtest<G>) -> Sound,
) {
    // The empty iterator says that no keys are held, since a held key repeats no move here.
    playtest.tick(ui, settings, input.is_blocked, iter::empty());
    if playtest.take_new_step() {
        audio.play(sound_of_move(playtest));
        if G::is_over(playtest.state()) {
            audio.play(Sound::Fanfare);
        }
    }
}

/// Makes a move, or tells the player why it is refused.
pub(crate) fn play_move<G: Game<Refusal: Send + Sync + 'static>>(
    ui: &Ui,
    playtest: &mut Playtest<G>,
    input: G::Input,
    settings: &Settings,
    messages: &mut Messages,
    audio: &mut Audio,
) {
    // Everyone moves as player 0. The index only matters to a game that has a clock.
    if let Err(refusal) = playtest.press(0, input, ui.time(), settings) {
        report_refusal(ui, Message::of(refusal), messages, audio);
    }
    ui.request_repaint();
}

/// Tells the player, by a warning and a sound, why a move is refused.
pub(crate) fn report_refusal(ui: &Ui, cause: Message, messages: &mut Messages, audio: &mut Audio) {
    messages.warn(as_sentence(cause));
    audio.play(Sound::Bump);
    ui.request_repaint();
}

/// Returns the seconds since the last move, and keeps the window redrawing, or returns `None` if
/// that move's animation has ended.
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

/// Returns a cause, which is written to follow a colon, as a sentence that stands alone.
pub(crate) fn as_sentence(cause: Message) -> Message {
    Message::worded_by(move || capitalise(&cause.text()))
}
