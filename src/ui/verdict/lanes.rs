//! The timeline of a report, with a lane for each simulated game.
//!
//! A lane is as long as its game. It has a ring at each setback, and ends in a tick for a win, a
//! cross for a loss, or an arrow if the game was stopped.

use egui::{CursorIcon, Painter, Rect, Sense, Ui, pos2, vec2};

use super::marks::paint_cross;
use crate::{
    analysis::{Ending, PlayedGame, Report, Skill},
    engine::wording::format_whole_seconds,
    ui::{
        style::{
            icons::Icon,
            theme::{self, Palette, colours},
        },
        widgets,
    },
};

/// The height of a lane, in points.
const LANE_HEIGHT: f32 = 11.0;
/// The room at each end of a lane for its marks, in points.
const END_MARGIN: f32 = 8.0;
/// The most setbacks that are marked in a lane, which is more than it has room for.
const MAX_RINGS: usize = 60;

/// A step of one of the simulated games.
#[derive(Clone, Copy)]
pub(crate) struct SimulatedStep {
    pub skill: Skill,
    /// The game's index in its trial.
    pub game: usize,
    pub step: usize,
}

/// Shows a report's games. If one is clicked, returns its failure that is nearest to the pointer, or
/// its start if it had none.
pub(super) fn show_lanes(ui: &mut Ui, report: &Report) -> Option<SimulatedStep> {
    let longest = report.games.iter().map(|game| game.steps).max().unwrap_or(0).max(1);
    let mut clicked = None;
    ui.spacing_mut().item_spacing.y = 0.0;
    for (index, game) in report.games.iter().enumerate() {
        let size = vec2(ui.available_width(), LANE_HEIGHT);
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        let name = tr!("editing-watch-game", number = index + 1, story = describe(game));
        // `None` says that the lane has no selected state.
        widgets::decorate_button(ui, &response, &name, None, 2);
        let span = rect.shrink2(vec2(END_MARGIN, 0.0));
        let x_of = |step: usize| span.left() + span.width() * step as f32 / longest as f32;
        paint_lane(ui.painter(), span, game, x_of, colours(ui));
        let pointer = response.interact_pointer_pos().map_or(rect.right(), |at| at.x);
        if response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(name).clicked() {
            let steps = game.failures.iter().map(|failure| failure.step);
            let nearest = steps.min_by_key(|&step| (x_of(step) - pointer).abs() as u32);
            clicked = Some(SimulatedStep {
                skill: report.skill,
                game: index,
                step: nearest.unwrap_or(0),
            });
        }
    }
    let (_, axis) = ui.allocate_space(vec2(ui.available_width(), 16.0));
    let ends = [(egui::Align2::LEFT_BOTTOM, 0), (egui::Align2::RIGHT_BOTTOM, longest)];
    for (anchor, step) in ends {
        let time = format_whole_seconds(step);
        ui.painter().text(
            anchor.pos_in_rect(&axis),
            anchor,
            time,
            theme::small(),
            colours(ui).muted,
        );
    }
    clicked
}

/// Returns how a game went, in a few words.
fn describe(game: &PlayedGame) -> String {
    let time = format_whole_seconds(game.steps);
    let ending = match game.ending {
        Ending::Won(_) => tr!("editing-bot-wins", time),
        Ending::Lost(cause) => tr!("editing-bot-loses", cause, time),
        Ending::Stopped => tr!("editing-bot-plays-on", time),
    };
    match game.setbacks() {
        0 => ending,
        count => tr!("editing-after-setbacks", ending, count),
    }
}

/// Paints one game in `span`. `x_of` says where a step lies.
fn paint_lane(
    painter: &Painter,
    span: Rect,
    game: &PlayedGame,
    x_of: impl Fn(usize) -> f32,
    colours: &Palette,
) {
    let at = |step: usize| pos2(x_of(step), span.center().y);
    let end = at(game.steps);
    painter.line_segment([at(0), end], (2.0, colours.muted.gamma_multiply(0.45)));
    let setbacks = game.failures.iter().filter(|failure| !failure.is_loss);
    for setback in setbacks.step_by(game.failures.len().div_ceil(MAX_RINGS).max(1)) {
        painter.circle(at(setback.step), 2.5, colours.panel, (1.2, colours.warning));
    }
    painter.circle_filled(end, 5.0, colours.panel);
    match game.ending {
        Ending::Won(_) => Icon::Tick.paint(painter, end, 13.0, colours.success),
        Ending::Lost(_) => paint_cross(painter, end, 3.5, 2.0, colours.error),
        Ending::Stopped => Icon::Next.paint(painter, end, 12.0, colours.muted),
    }
}
