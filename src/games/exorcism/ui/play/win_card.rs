//! The card that is shown when the level's goal is met.

use std::cmp::Ordering;

use egui::{Align2, Rect, RichText, StrokeKind, Ui, Vec2, vec2};

use super::{
    card::card_area,
    clock::won_round,
    medal::{paint_medal, paint_plain_win},
};
use crate::{
    engine::{
        Game,
        wording::{capitalise, group_digits, pluralise},
    },
    games::exorcism::{
        rules::{Exorcism, Medal, State},
        ui::command_list::ExorcismCommand,
    },
    grid::Direction,
    ui::{
        canvas::Scene,
        context::{CommandSender, Workspace},
        input::commands::{Command, Control},
        playtest::Playtest,
        style::theme::{self, RADIUS, colours},
        widgets::{self, ButtonRow},
    },
};

/// The width of the card, in points.
const CARD_WIDTH: f32 = 460.0;
/// The size of the picture beside the heading, in points.
const PICTURE_SIZE: Vec2 = vec2(76.0, 84.0);
/// The height of the plate that says what one medal takes, in points.
const PLATE_HEIGHT: f32 = 48.0;
/// How long the winning shot is seen before the card fades in, in seconds.
const DELAY_SECONDS: f32 = 0.45;
/// How long the card takes to fade in, in seconds.
const FADE_SECONDS: f32 = 0.15;

/// Shows the card, in the half of the canvas that the last ghost did not die in.
pub(super) fn show_win_card(
    ui: &Ui,
    scene: &Scene,
    playtest: &Playtest<Exorcism>,
    commands: &mut CommandSender,
    workspace: &mut Workspace,
    reduced_motion: bool,
) {
    let last_kill = won_round(playtest).map(|round| round.ghost(round.special_ghost()).pose.at);
    let opacity = match playtest.transition() {
        Some(shot) if !reduced_motion => {
            (((ui.time() - shot.time) as f32 - DELAY_SECONDS) / FADE_SECONDS).clamp(0.0, 1.0)
        }
        _ => 1.0,
    };
    if opacity < 1.0 {
        ui.request_repaint();
    }
    card_area(scene, "win", last_kill).fade_in(false).show(ui, |ui| {
        ui.set_opacity(opacity);
        theme::card(ui).show(ui, |ui| show_contents(ui, playtest, commands, workspace));
    });
}

/// Shows the result, what each medal takes, the high scores and what to do next.
fn show_contents(
    ui: &mut Ui,
    playtest: &Playtest<Exorcism>,
    commands: &mut CommandSender,
    workspace: &mut Workspace,
) {
    let state = playtest.state();
    let par = state.level().goal.and_then(|goal| goal.par);
    ui.set_width(CARD_WIDTH);
    show_heading(ui, state, par);
    if let Some(par) = par {
        ui.add_space(4.0);
        show_plates(ui, state.total_steps(), par);
    }
    playtest.recording.show_high_scores(ui);
    ui.add_space(6.0);
    if let Some(command) = workspace.end_buttons.show(ui, &next_actions(workspace.is_full_window)) {
        commands.send(command);
    }
}

/// Lets a player's moves choose among the card's buttons, and Fire or Enter press one. `now` is in
/// seconds on the window's clock.
pub(crate) fn work_win_card(command: Command, buttons: &mut ButtonRow, now: f64) {
    match command {
        Command::Player(_, Control::Move(Direction::Left)) => buttons.step(-1, now),
        Command::Player(_, Control::Move(Direction::Right)) => buttons.step(1, now),
        Command::Player(_, Control::Fire) if buttons.has_settled(now) => buttons.enter(),
        Command::Apply => buttons.enter(),
        _ => {}
    }
}

/// Shows the medal or a tick, and beside it the result and what would earn the next medal.
fn show_heading(ui: &mut Ui, state: &State, par: Option<usize>) {
    let steps = state.total_steps();
    let summary = Exorcism::outcome(state).summary;
    ui.horizontal(|ui| {
        let (_, picture) = ui.allocate_space(PICTURE_SIZE);
        ui.vertical(|ui| {
            let title = |text: String| RichText::new(text).font(theme::strong(22.0));
            let Some(par) = par else {
                paint_plain_win(ui.painter(), picture);
                ui.add_space(16.0);
                ui.label(title("Level won".into()));
                ui.label(summary);
                return;
            };
            let medal = Medal::earned(steps, par);
            paint_medal(ui.painter(), picture, medal);
            ui.add_space(6.0);
            ui.label(title(format!("{} medal", capitalise(medal.name()))));
            ui.label(format!("{summary}, {}", against_par(steps, par)));
            ui.weak(match Medal::next(steps, par) {
                Some((next, excess)) => {
                    format!("{} fewer would earn {}", pluralise(excess, "step"), next.name())
                }
                None => "There is no better medal".into(),
            });
        });
    });
}

/// Says how some steps compare with a par.
fn against_par(steps: usize, par: usize) -> String {
    let margin = group_digits(steps.abs_diff(par));
    match steps.cmp(&par) {
        Ordering::Less => format!("{margin} under par"),
        Ordering::Equal => "at par".into(),
        Ordering::Greater => format!("{margin} over par"),
    }
}

/// Shows a row of plates that say what each medal takes, with an outline round the one that a win
/// in some steps earns.
fn show_plates(ui: &mut Ui, steps: usize, par: usize) {
    let count = Medal::ALL.len() as f32;
    let width = (CARD_WIDTH - ui.spacing().item_spacing.x * (count - 1.0)) / count;
    ui.horizontal(|ui| {
        for medal in Medal::ALL {
            let (_, plate) = ui.allocate_space(vec2(width.floor(), PLATE_HEIGHT));
            show_plate(ui, plate, medal, par, medal == Medal::earned(steps, par));
        }
    });
}

/// Shows a small medal with its name and the most steps that earn it.
fn show_plate(ui: &Ui, plate: Rect, medal: Medal, par: usize, is_earned: bool) {
    let colours = colours(ui);
    let painter = ui.painter();
    painter.rect_filled(plate, RADIUS, colours.raised);
    if is_earned {
        painter.rect_stroke(plate, RADIUS, (1.5, colours.accent_line), StrokeKind::Inside);
    }
    let picture = Rect::from_center_size(plate.left_center() + vec2(23.0, 0.0), vec2(30.0, 38.0));
    paint_medal(painter, picture, medal);

    let name = capitalise(medal.name());
    let limit = match medal.most_steps(par) {
        Some(most) => format!("Up to {}", pluralise(most, "step")),
        None => "Any win".into(),
    };
    let left = plate.left_center() + vec2(45.0, 0.0);
    painter.text(left, Align2::LEFT_BOTTOM, &name, theme::strong(13.0), colours.text);
    let small_print =
        painter.layout(limit.clone(), theme::small(), colours.muted, plate.max.x - left.x);
    painter.galley(left + vec2(0.0, 1.0), small_print, colours.muted);
    let id = ui.make_persistent_id(("medal", medal.name()));
    widgets::expose_painted_text(ui, plate, id, &format!("{name}: {limit}"));
}

/// Returns the label and the command of each button. The way back leads to the console from the
/// full window, and otherwise to the editor.
fn next_actions(is_full_window: bool) -> [(&'static str, Command); 5] {
    [
        ("Play again", Command::Restart),
        ("Pin it", ExorcismCommand::Pin.into()),
        ("Save the replay", Command::SaveReplay),
        ("Records", Command::Records),
        if is_full_window {
            ("Console", Command::Console)
        } else {
            ("Edit the level", Command::Playtest)
        },
    ]
}
