//! The *briefing*: the panel beside the room while a game has the whole window. It has the level's
//! name, notes and goal, the steps against par, the legend, and at the end the card with the
//! result.
//!
//! It is there from the first step, so the room does not move when the game ends.

use egui::{Panel, RichText, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use super::{
    card::show_end_card, game_over::show_death, legend::show_legend, view::PlayView,
    wording::describe_controls,
};
use crate::{
    engine::{Medal, wording::excerpt},
    games::exorcism::rules::{Exorcism, State},
    language::level_words,
    profile::Settings,
    ui::{
        context::{CommandSender, Workspace},
        form_factor::FormFactor,
        input::{commands::Command, keymap::Keymap},
        playtest::Playtest,
        style::theme::{self, colours},
        widgets::section,
    },
};

/// The most characters of the level's name that are shown.
const NAME_LENGTH: usize = 60;
/// The most characters of the level's notes that are shown.
const NOTES_LENGTH: usize = 1000;
/// The share of a wide window's width that the panel takes.
const WIDTH_SHARE: f32 = 0.24;
/// The least width of the panel in a wide window, in points.
const MIN_WIDTH: f32 = 232.0;
/// Its greatest width, in points.
const MAX_WIDTH: f32 = 360.0;
/// The share of a tall window's height that the panel takes.
const HEIGHT_SHARE: f32 = 0.42;
/// The height of a meter, in points.
const METER_HEIGHT: f32 = 8.0;

/// Shows the panel at the right of a wide window, or at the foot of a tall one.
pub(crate) fn show_briefing(
    ui: &mut Ui,
    playtest: &Playtest<Exorcism>,
    view: &PlayView,
    commands: &mut CommandSender,
    settings: &Settings,
    workspace: &mut Workspace,
) {
    let space = ui.available_size();
    let panel = if space.x >= space.y {
        let width = (space.x * WIDTH_SHARE).clamp(MIN_WIDTH, MAX_WIDTH).min(space.x / 2.0);
        Panel::right("briefing beside").exact_size(width.round())
    } else {
        Panel::bottom("briefing below").exact_size((space.y * HEIGHT_SHARE).round())
    };
    panel.resizable(false).frame(theme::panel(ui, 14, 12)).show(ui, |ui| {
        let name = level_words(playtest.state().level().name());
        let name = excerpt(name, NAME_LENGTH);
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.label(RichText::new(name).font(theme::strong(20.0)));
            show_level_and_game(ui, playtest, view, commands, settings, workspace);
        });
    });
}

/// Shows any end card or deaths, and then the notes, the goal, the steps, the legend and the keys.
pub(super) fn show_level_and_game(
    ui: &mut Ui,
    playtest: &Playtest<Exorcism>,
    view: &PlayView,
    commands: &mut CommandSender,
    settings: &Settings,
    workspace: &mut Workspace,
) {
    let state = playtest.state();
    let form = FormFactor::of(ui);
    show_end_card(ui, playtest, view, commands, settings, workspace);
    if !state.is_over() {
        for player in 0..state.players().len() {
            show_death(ui, playtest, player);
        }
    }
    let notes = &state.level().notes;
    if !notes.is_empty() {
        let size = if form.is_small() { 13.0 } else { 14.0 };
        let notes = level_words(notes);
        ui.label(RichText::new(excerpt(notes, NOTES_LENGTH)).size(size));
    }
    show_goal(ui, state);
    if state.is_won() {
        return;
    }
    show_par(ui, state);
    show_legend(ui, state);
    if !form.is_touch {
        show_keys(ui, state, &commands.keymap);
    }
}

/// Shows what wins the level, and how much of that is done.
fn show_goal(ui: &mut Ui, state: &State) {
    ui.add_space(6.0);
    section(ui, tr!("exorcism-property-goal"), |_| {});
    let Some(goal) = state.level().goal else {
        ui.label(tr!("exorcism-play-survive"));
        return;
    };
    ui.label(tr!(
        "exorcism-play-progress",
        count = goal.rounds,
        is_won = state.is_won(),
        score = state.score()
    ));
    show_meter(ui, tr!("exorcism-play-rounds-cleared"), state.score(), goal.rounds, None);
}

/// Shows the steps against par, and how many are left for the best medal that is within reach.
fn show_par(ui: &mut Ui, state: &State) {
    let Some(par) = state.level().goal.and_then(|goal| goal.par) else { return };
    let steps = state.total_steps();
    ui.add_space(6.0);
    section(ui, tr!("exorcism-play-steps"), |ui| {
        ui.label(tr!("exorcism-play-of-par", steps, par));
    });
    let scale = Medal::Silver.most_steps(par).unwrap_or(par);
    show_meter(ui, tr!("exorcism-play-steps-taken"), steps, scale, Some(par));
    if state.is_over() {
        return;
    }
    // A win takes at least one more step.
    let medal = Medal::earned(steps + 1, par);
    ui.weak(match medal.most_steps(par) {
        Some(most) => {
            tr!("exorcism-play-steps-left", count = most - steps, medal = medal.label())
        }
        None => tr!("exorcism-play-any-win-earns", medal = medal.label()),
    });
}

/// Shows a bar that is full at `most`. It has a notch at `limit`, past which it changes colour.
fn show_meter(ui: &mut Ui, name: &str, value: usize, most: usize, limit: Option<usize>) {
    let size = vec2(ui.available_width(), METER_HEIGHT);
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{name}: {value}")));
    let colours = colours(ui);
    let x_of = |count: usize| rect.min.x + rect.width() * (count as f32 / most as f32).min(1.0);
    let is_past_limit = limit.is_some_and(|limit| value > limit);
    let colour = if is_past_limit { colours.warning } else { colours.ghost };
    ui.painter().rect_filled(rect, 4, colours.hover);
    if value > 0 {
        ui.painter().rect_filled(rect.with_max_x(x_of(value)), 4, colour);
    }
    if let Some(limit) = limit {
        ui.painter().vline(x_of(limit), rect.y_range().expand(3.0), (2.0, colours.text));
    }
}

/// Lists each player's keys, and the one that takes a step back.
fn show_keys(ui: &mut Ui, state: &State, keymap: &Keymap) {
    ui.add_space(6.0);
    section(ui, tr!("exorcism-play-keys"), |_| {});
    let players = state.players().len();
    for player in 0..players {
        let controls = describe_controls(player, keymap);
        ui.weak(if players == 1 {
            controls
        } else {
            tr!("exorcism-play-keys-of", player = player + 1, controls)
        });
    }
    ui.weak(tr!("exorcism-play-step-back", key = keymap.hint(Command::StepBack)));
}
