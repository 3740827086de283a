//! The figures of real players on a level, with a chart of their steps against par.
//!
//! A *version* of a level is all of its forms that play the same. An [`AttemptGroup`] is the
//! attempts on one version.

use egui::{Align2, Label, Rect, Sense, Ui, pos2, vec2};

use crate::{
    engine::wording::group_digits,
    profile::attempts::{AttemptGroup, AttemptLibrary},
    ui::{
        context::CommandSender,
        input::commands::Command,
        style::theme::{self, colours},
        widgets,
    },
};

/// The height of the chart's bars, in points.
const BARS_HEIGHT: f32 = 30.0;
/// The height of a line of the chart's labels, in points.
const LABEL_HEIGHT: f32 = 15.0;
/// The most bars in the chart. Beyond that, each stands for several numbers of steps.
const MAX_BARS: usize = 32;
/// The fewest bars that the chart has room for, so that a few are not drawn wide.
const MIN_BARS: usize = 12;

/// Shows the heading over real players' figures, with the buttons that load and clear attempts.
pub(crate) fn attempts_heading(
    ui: &mut Ui,
    library: &AttemptLibrary,
    commands: &mut CommandSender,
) {
    widgets::section(ui, tr!("editing-real-players"), |ui| {
        commands.bind(ui.button(tr!("editing-clear-attempts")), Command::ClearAttempts);
        commands.bind(ui.button(tr!("editing-load-attempts")), Command::LoadAttempts);
    });
    if library.dropped() > 0 {
        ui.weak(tr!("editing-attempts-dropped", count = library.dropped()));
    }
}

/// Shows what the attempts on one version of a level add up to, against a par.
pub(crate) fn attempt_figures(ui: &mut Ui, group: &AttemptGroup, par: Option<usize>) {
    let figures = &group.figures;
    let (count, won) = (figures.players, figures.winners);
    let players = if group.level.must_be_won {
        tr!("editing-players-won-or-left", count, won, left = figures.quitters)
    } else {
        tr!("editing-players-won", count, won)
    };
    let attempts = tr!(
        "editing-attempts-won",
        count = group.attempts.len(),
        won = figures.wins,
        left = figures.given_up
    );
    let deaths = if group.level.has_deaths { tr!("editing-deaths") } else { tr!("editing-losses") };
    let mut rows = vec![
        (tr!("editing-players"), players),
        (tr!("editing-attempts"), attempts),
        (deaths, group_digits(figures.deaths)),
    ];
    rows.extend(figures.steps_against(par).map(|steps| (tr!("editing-steps"), steps)));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (label, value) in rows {
            widgets::property(ui, label, |ui| ui.add(Label::new(value).wrap()));
        }
    });
    steps_chart(ui, &figures.winning_steps, par);
}

/// Shows how many wins took each number of steps, with a line at par. `steps` are in order.
fn steps_chart(ui: &mut Ui, steps: &[usize], par: Option<usize>) {
    let size = vec2(ui.available_width(), BARS_HEIGHT + 2.0 * LABEL_HEIGHT);
    let (Some(&best), Some(&worst)) = (steps.first(), steps.last()) else {
        let (_, rect) = ui.allocate_space(vec2(size.x, BARS_HEIGHT));
        widgets::say_chart_is_empty(ui, rect, tr!("editing-no-wins"));
        return;
    };
    let least = par.map_or(best, |par| par.min(best));
    let span = par.map_or(worst, |par| par.max(worst)) - least + 1;
    let steps_per_bar = span.div_ceil(MAX_BARS);
    let bar_of = |steps: usize| (steps - least) / steps_per_bar;
    let mut wins = vec![0_usize; span.div_ceil(steps_per_bar).max(MIN_BARS)];
    for &steps in steps {
        wins[bar_of(steps)] += 1;
    }

    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    response.on_hover_text(tr!("editing-steps-chart"));
    let plot = rect.shrink2(vec2(0.0, LABEL_HEIGHT));
    let width = plot.width() / wins.len() as f32;
    let middle = |bar: usize| plot.left() + (bar as f32 + 0.5) * width;
    let colours = colours(ui);
    let painter = ui.painter();
    let tallest = wins.iter().copied().max().unwrap_or(1) as f32;
    for (bar, &count) in wins.iter().enumerate().filter(|&(_, &count)| count > 0) {
        let height = (count as f32 / tallest * (BARS_HEIGHT - 4.0)).max(2.0);
        let centre = pos2(middle(bar), plot.bottom() - height / 2.0);
        let bar = Rect::from_center_size(centre, vec2(width - 2.0, height));
        painter.rect_filled(bar, 1, colours.players[0]);
    }
    painter.hline(plot.x_range(), plot.bottom(), (1.0, colours.hover));
    let label =
        |at, anchor, text: String| painter.text(at, anchor, text, theme::small(), colours.muted);
    label(rect.left_bottom(), Align2::LEFT_BOTTOM, group_digits(least));
    let most = least + wins.len() * steps_per_bar - 1;
    label(rect.right_bottom(), Align2::RIGHT_BOTTOM, tr!("count-steps", count = most));
    if let Some(par) = par {
        let x = middle(bar_of(par));
        painter.vline(x, plot.y_range(), (1.5, colours.text));
        let x = x.max(rect.left() + 10.0).min(rect.right() - 10.0);
        label(pos2(x, plot.top()), Align2::CENTER_BOTTOM, tr!("editing-par").into());
    }
}
