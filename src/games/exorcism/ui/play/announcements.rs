//! What a playtest says over the canvas: a caption, the number of a new round, and its end.

use egui::{Align2, Color32, Rect, Ui, vec2};

use super::{
    game_over::show_game_over,
    help::Help,
    win_card::show_win_card,
    wording::{describe_controls, round_title},
};
use crate::{
    engine::wording::{group_digits, pluralise},
    games::exorcism::rules::Exorcism,
    profile::Settings,
    ui::{
        canvas::Scene,
        context::{CommandSender, Workspace},
        input::keymap::Keymap,
        playtest::Playtest,
        style::theme,
        widgets,
    },
};

/// The time from the winning shot to the new round's banner, in seconds.
const BANNER_DELAY_SECONDS: f64 = 0.4;
/// How long the banner is shown, in seconds.
const BANNER_SECONDS: f32 = 0.9;

/// A line at the foot of the canvas.
struct Caption {
    text: String,
    colour: Color32,
}

/// Shows all that the playtest has to say over the canvas.
pub(crate) fn show_announcements(
    ui: &Ui,
    scene: &Scene,
    playtest: &Playtest<Exorcism>,
    help: &Help,
    commands: &mut CommandSender,
    settings: &Settings,
    workspace: &mut Workspace,
) {
    let caption = obstacle_caption(scene, playtest)
        .or_else(|| show_hint(scene, playtest, help))
        .or_else(|| difference_caption(scene, playtest))
        .or_else(|| game_caption(scene, playtest, workspace.is_full_window, &commands.keymap));
    if let Some(Caption { text, colour }) = caption {
        let at = scene.view.rect.center_bottom() - vec2(0.0, 4.0);
        widgets::caption(ui, &scene.painter, at, Align2::CENTER_BOTTOM, &text, colour);
    }
    let reduced_motion = settings.reduced_motion;
    if !reduced_motion {
        draw_round_banner(scene, playtest);
    }
    if playtest.state().is_won() {
        show_win_card(ui, scene, playtest, commands, workspace, reduced_motion);
    } else if playtest.state().is_over() {
        show_game_over(ui, scene, playtest, help, commands, reduced_motion);
    }
}

/// Names the error that stops the game, if an edit has made one.
fn obstacle_caption(scene: &Scene, playtest: &Playtest<Exorcism>) -> Option<Caption> {
    let problem = playtest.level_errors()?.problems().first()?;
    Some(Caption { text: format!("The game cannot go on: {problem}"), colour: scene.colours.error })
}

/// Draws the hint, if there is one, and returns its caption.
fn show_hint(scene: &Scene, playtest: &Playtest<Exorcism>, help: &Help) -> Option<Caption> {
    Some(Caption { text: help.draw_hint(scene, playtest)?, colour: scene.colours.success })
}

/// Says where an edit first changes the game, if it does.
fn difference_caption(scene: &Scene, playtest: &Playtest<Exorcism>) -> Option<Caption> {
    let step = group_digits(playtest.difference()?.step);
    let mut text = format!("Game step {step} is the first that differs (rings: as it was)");
    let stranded = playtest.timeline().unplayable_inputs();
    if stranded > 0 {
        text += &format!("; {} can no longer be played", pluralise(stranded, "later step"));
    }
    Some(Caption { text, colour: scene.colours.warning })
}

/// Announces a new round, a pause or the start of the game.
///
/// `play_only` is set when the game has the whole window, with no editor to paint in.
fn game_caption(
    scene: &Scene,
    playtest: &Playtest<Exorcism>,
    play_only: bool,
    keymap: &Keymap,
) -> Option<Caption> {
    let state = playtest.state();
    if state.is_won() {
        return None;
    }
    let round = state.round();
    if state.steps() == 0
        && let Some(player) = state.replayed_player(state.special_ghost())
    {
        let text = format!("Round {round}: the crowned ghost replays player {}", player + 1);
        return Some(Caption { text, colour: scene.colours.ghost });
    }
    let is_paused = playtest.is_paused() && !state.is_over();
    let text = if is_paused && play_only {
        "Paused".into()
    } else if is_paused {
        "Paused: paint to see what changes, or move to play on".into()
    } else if playtest.timeline().cursor() == 0 {
        format!("Shoot the crowned ghost.   {}", describe_controls(0, keymap))
    } else {
        return None;
    };
    Some(Caption { text, colour: scene.colours.text })
}

/// Draws the number of a round that has just begun, large and for a moment.
fn draw_round_banner(scene: &Scene, playtest: &Playtest<Exorcism>) {
    let Some(transition) = playtest.transition() else { return };
    let state = playtest.state();
    let ctx = scene.painter.ctx();
    let progress = (ctx.time() - transition.time - BANNER_DELAY_SECONDS) as f32 / BANNER_SECONDS;
    if state.steps() > 0 || state.is_won() || progress >= 1.0 {
        return;
    }
    ctx.request_repaint();
    // It fades in over the first sixth of its time, and out over the last.
    let mut painter = scene.painter.clone();
    painter.set_opacity((progress.min(1.0 - progress) * 6.0).clamp(0.0, 1.0));
    let canvas = scene.view.rect;
    let banner = Rect::from_center_size(canvas.center(), vec2(canvas.width(), 76.0));
    painter.rect_filled(banner, 0, scene.colours.canvas.gamma_multiply(0.85));
    let text = round_title(state);
    let font = theme::strong(38.0);
    painter.text(banner.center(), Align2::CENTER_CENTER, text, font, scene.colours.ghost);
}
