//! The contents of the card that ends a won game.
//!
//! A win earns a *medal* by how its steps compare with the level's par. A *plate* is the row that
//! says what one medal takes.

use std::cmp::Ordering;

use egui::{Align2, Rect, StrokeKind, Ui, Vec2, vec2};

use super::next_steps::show_next_steps;

use crate::{
    engine::{Game, Medal},
    games::exorcism::{
        rules::{Exorcism, State},
        ui::info::GAME_INFO,
    },
    language::Message,
    profile::Settings,
    ui::{
        context::{CommandSender, Workspace},
        input::commands::Command,
        playtest::Playtest,
        retro,
        style::{
            medal::{paint_medal, paint_plain_win},
            theme::{self, RADIUS, colours},
        },
        widgets,
    },
};

/// The size of the picture beside the heading, in points.
const PICTURE_SIZE: Vec2 = vec2(44.0, 58.0);
/// The height of the plate that says what one medal takes, in points.
const PLATE_HEIGHT: f32 = 40.0;

/// Shows the result, what to do next, what each medal takes and the high scores.
pub(super) fn show_win_card(
    ui: &mut Ui,
    playtest: &Playtest<Exorcism>,
    commands: &mut CommandSender,
    settings: &Settings,
    workspace: &mut Workspace,
) {
    let state = playtest.state();
    let par = state.level().goal.and_then(|goal| goal.par);
    show_heading(ui, state, par);
    let mut actions = vec![(tr!("exorcism-end-again"), Command::Restart)];
    if workspace.shows_editor() {
        actions.push((tr!("exorcism-end-pin"), Command::Pin));
    }
    actions.push((tr!("exorcism-end-save-replay"), Command::SaveReplay));
    show_next_steps(ui, &playtest.recording, &actions, commands, settings, workspace);
    if let Some(par) = par {
        ui.add_space(4.0);
        show_plates(ui, state.total_steps(), par);
    }
    if !workspace.is_in_pack() {
        playtest.recording.show_high_scores(ui);
    }
}

/// Shows the medal or a tick with its name, the result, and what would earn the next medal.
fn show_heading(ui: &mut Ui, state: &State, par: Option<usize>) {
    let steps = state.total_steps();
    let summary = Exorcism::outcome(state).summary;
    ui.horizontal(|ui| {
        let (_, picture) = ui.allocate_space(PICTURE_SIZE);
        let title = if let Some(par) = par {
            let medal = Medal::earned(steps, par);
            paint_medal(ui.painter(), picture, medal);
            tr!("exorcism-end-medal", medal = medal.label())
        } else {
            paint_plain_win(ui.painter(), picture);
            tr!("exorcism-end-won").into()
        };
        retro::title(ui, &title, 3.0, GAME_INFO.colour);
    });
    let Some(par) = par else {
        ui.label(summary);
        return;
    };
    ui.label(against_par(summary, steps, par));
    ui.weak(match Medal::next(steps, par) {
        Some((next, excess)) => {
            tr!("exorcism-end-next-medal", count = excess, medal = next.label())
        }
        None => tr!("exorcism-end-best-medal").into(),
    });
}

/// Says how some steps compare with a par.
fn against_par(summary: Message, steps: usize, par: usize) -> String {
    let margin = steps.abs_diff(par);
    match steps.cmp(&par) {
        Ordering::Less => tr!("exorcism-end-under-par", summary, margin),
        Ordering::Equal => tr!("exorcism-end-at-par", summary),
        Ordering::Greater => tr!("exorcism-end-over-par", summary, margin),
    }
}

/// Shows the plates that say what each medal takes, with an outline round the one that a win in
/// some steps earns.
fn show_plates(ui: &mut Ui, steps: usize, par: usize) {
    for medal in Medal::ALL {
        let (_, plate) = ui.allocate_space(vec2(ui.available_width(), PLATE_HEIGHT));
        show_plate(ui, plate, medal, par, medal == Medal::earned(steps, par));
    }
}

/// Shows a small medal with its name and the most steps that earn it.
fn show_plate(ui: &Ui, plate: Rect, medal: Medal, par: usize, is_earned: bool) {
    let colours = colours(ui);
    let painter = ui.painter();
    painter.rect_filled(plate, RADIUS, colours.canvas);
    if is_earned {
        painter.rect_stroke(plate, RADIUS, (1.5, colours.accent_line), StrokeKind::Inside);
    }
    let picture = Rect::from_center_size(plate.left_center() + vec2(23.0, 0.0), vec2(26.0, 32.0));
    paint_medal(painter, picture, medal);

    let name = medal.label().text();
    let limit = match medal.most_steps(par) {
        Some(most) => tr!("exorcism-end-up-to", count = most),
        None => tr!("exorcism-end-any-win").into(),
    };
    let left = plate.left_center() + vec2(45.0, 0.0);
    painter.text(left, Align2::LEFT_BOTTOM, name, theme::strong(13.0), colours.text);
    let small_print =
        painter.layout(limit.clone(), theme::small(), colours.muted, plate.max.x - left.x);
    painter.galley(left + vec2(0.0, 1.0), small_print, colours.muted);
    let id = ui.make_persistent_id(("medal", medal as u8));
    widgets::expose_painted_text(ui, plate, id, &format!("{name}: {limit}"));
}
