//! What stands round the room on a small or touched screen.
//!
//! The *bar* has the level's name and the game's progress. The *tray* is a panel below or beside
//! the room, with the level's notes and the *pad*: the buttons that play by touch.

use egui::{Ui, Vec2, vec2};

use super::{briefing::show_level_and_game, pad::PadLayout, view::PlayView, wording::round_title};
use crate::{
    games::exorcism::rules::{Exorcism, State},
    language::level_words,
    ui::{
        context::AppContext,
        form_factor::FormFactor,
        handheld::{Bar, Tray, show_end_tray},
        playtest::Playtest,
    },
};

/// The share of the screen's width that the tray takes beside the room.
const WIDTH_SHARE: f32 = 0.27;
/// The least width of the tray there, in points.
const MIN_WIDTH: f32 = 212.0;
/// Its greatest width, in points.
const MAX_WIDTH: f32 = 340.0;
/// The share of the screen's height that the tray takes below the room.
const HEIGHT_SHARE: f32 = 0.37;
/// The least height of the tray there, in points.
const MIN_HEIGHT: f32 = 230.0;
/// Its greatest height, in points.
const MAX_HEIGHT: f32 = 340.0;

/// Shows the tray and then the bar. When the game ends, its buttons take the place of the pad.
pub(crate) fn show_bar_and_tray(
    ui: &mut Ui,
    playtest: &Playtest<Exorcism>,
    view: &mut PlayView,
    app: &mut AppContext,
) {
    let state = playtest.state();
    let screen = ui.content_rect().size();
    let size = tray_size(screen);
    let has_pad = FormFactor::of(ui).is_touch && !state.is_over();
    let mut tray = if state.is_over() {
        show_end_tray(ui, size, &mut app.commands, &mut app.workspace)
    } else {
        Tray::show(ui, size, |_| if has_pad { PadLayout::on(screen).height() } else { 0.0 })
    };
    if has_pad {
        view.touch.show_pad(&tray.foot, state, app.input.is_blocked, &mut app.commands);
    } else {
        view.touch.hide_pad();
    }
    tray.show_body(if state.is_over() { "card" } else { "notes" }, |ui| {
        show_level_and_game(
            ui,
            playtest,
            view,
            &mut app.commands,
            &app.settings,
            &mut app.workspace,
        );
    });
    let status = &describe_progress(state);
    let name = level_words(state.level().name());
    let bar = Bar { name, status, has_restart: true, has_emblem: false };
    bar.show(ui, &mut app.commands);
}

/// Returns the tray's width for beside the room, and its height for below it.
fn tray_size(screen: Vec2) -> Vec2 {
    let wanted = screen * vec2(WIDTH_SHARE, HEIGHT_SHARE);
    wanted.clamp(vec2(MIN_WIDTH, MIN_HEIGHT), vec2(MAX_WIDTH, MAX_HEIGHT))
}

/// Returns the round, and what the game is played for: few steps in all, or a score.
fn describe_progress(state: &State) -> String {
    let round = round_title(state);
    let steps = tr!("count-steps", count = state.total_steps());
    match state.level().goal.map(|goal| goal.par) {
        Some(Some(par)) => tr!("exorcism-play-bar-with-par", round, steps, par),
        Some(None) => format!("{round} · {steps}"),
        None => tr!("exorcism-play-bar-with-score", round, score = state.score()),
    }
}
