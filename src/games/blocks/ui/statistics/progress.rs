//! The section that sums up a player's results on one level, and plots them with their trend.
//!
//! A game is *ranked* if it had no help, such as a rewind, and is not a loss against the clock. Its
//! *result* is its score, or on a timed level its time.

use std::ops::RangeInclusive;

use egui::Ui;
use egui_plot::{
    Corner, GridInput, GridMark, HoverPosition, Legend, Line, MarkerShape, Plot, Points,
    uniform_grid_spacer,
};

use super::{history::LevelSummary, parts};
use crate::{
    engine::{
        TICKS_PER_SECOND,
        wording::{format_whole_seconds, group_digits},
    },
    games::blocks::{
        analysis::{Metric, Progress, Statistics},
        ui::paint::{ACCENT, GOLD},
    },
    ui::{
        retro::{self, ALARM, BRIGHT, DIM},
        widgets,
    },
};

/// Shows the section of a player who has finished no game.
pub(super) fn show_no_games(ui: &mut Ui) {
    show_empty_chart(ui, tr!("blocks-no-games"));
}

/// Shows the section for a level.
pub(super) fn show(ui: &mut Ui, level: &LevelSummary) {
    if let Some(statistics) = level.statistics {
        show_figures(ui, level, statistics);
        retro::text(ui, describe_progress(statistics, level.metric), BRIGHT);
    }
    retro::text(ui, tr!("blocks-last-game", remark = &level.remark), DIM);
    match (level.statistics, level.unassisted) {
        (Some(statistics), _) => plot(ui, level, statistics),
        (None, 0) => show_empty_chart(ui, tr!("blocks-no-ranked-games")),
        (None, losses) => {
            show_empty_chart(ui, &tr!("blocks-no-times", count = losses));
        }
    }
}

/// Shows a chart's grid, and on it some words on why it is empty.
fn show_empty_chart(ui: &mut Ui, words: &str) {
    let grid = retro::plot(ui, "", "").show_axes(false).show_x(false).show_y(false);
    let shown = grid.include_x(0).include_x(20).include_y(0).include_y(10).show(ui, |_| {});
    widgets::say_chart_is_empty(ui, shown.response.rect, words);
}

/// Shows the number of ranked games, their average, median and best results, and their pieces per second.
fn show_figures(ui: &mut Ui, level: &LevelSummary, statistics: Statistics) {
    let ranked = group_digits(statistics.games);
    let count = match level.metric {
        Metric::Points => (tr!("blocks-figure-games"), ranked),
        Metric::Time => {
            (tr!("blocks-figure-won"), format!("{ranked}/{}", group_digits(level.unassisted)))
        }
    };
    let figures = [
        count,
        (tr!("blocks-figure-average"), level.metric.format(statistics.mean)),
        (tr!("blocks-figure-median"), level.metric.format(statistics.median)),
        (tr!("blocks-figure-best"), level.metric.format(statistics.best as f64)),
        (tr!("blocks-figure-pace"), level.pace.to_string()),
    ];
    parts::readouts(ui, &figures);
}

/// Returns the sentence that tells the player which way their results are going.
fn describe_progress(statistics: Statistics, metric: Metric) -> String {
    let slope = metric.format_gap(statistics.slope);
    match (statistics.progress, metric) {
        (Progress::TooFew(needed), Metric::Points) => {
            tr!("blocks-too-few-games", needed)
        }
        (Progress::TooFew(needed), Metric::Time) => {
            tr!("blocks-too-few-times", needed)
        }
        (Progress::Improving, _) => tr!("blocks-improving", slope),
        (Progress::Steady, _) => tr!("blocks-steady").into(),
        (Progress::Worsening, _) => tr!("blocks-worsening", slope),
    }
}

/// Plots the ranked games, numbered from 1, with their trend and a mark on the best.
///
/// The other games stand between their neighbours and are no part of the trend: hollow if they had
/// help, and as crosses above every time if they were lost.
fn plot(ui: &mut Ui, level: &LevelSummary, statistics: Statistics) {
    let series = &level.series;
    // Times are plotted in seconds.
    let (name, unit) = match level.metric {
        Metric::Points => (tr!("blocks-figure-score"), 1.0),
        Metric::Time => (tr!("blocks-figure-time"), 1000.0),
    };
    let scaled = |points: &[[f64; 2]]| -> Vec<[f64; 2]> {
        points.iter().map(|&[x, result]| [x, result / unit]).collect()
    };
    let results = series.ranked.iter().chain(&series.assisted).map(|&[_, result]| result);
    let highest = results.fold(0.0, f64::max);
    let lost: Vec<_> = series.lost.iter().map(|&[x, _]| [x, highest * 1.08]).collect();
    let best = series.ranked.iter().find(|&&[_, result]| result == statistics.best as f64);
    let on_trend = |index: f64| [index + 1.0, statistics.trend_at(index)];
    let trend = [on_trend(0.0), on_trend(statistics.games as f64 - 1.0)];

    let lost_name = tr!("blocks-legend-lost");
    let hover_text = |position: &HoverPosition<'_>| match *position {
        HoverPosition::NearDataPoint { plot_name, .. } if plot_name == lost_name => {
            Some(lost_name.into())
        }
        HoverPosition::NearDataPoint { position, .. } => {
            Some(level.metric.format(position.y * unit))
        }
        HoverPosition::Elsewhere { .. } => None,
    };

    axes(ui, level.metric, statistics.best as f64 / unit).label_formatter(hover_text).show(
        ui,
        |plot| {
            plot.line(Line::new("", scaled(&series.ranked)).color(ACCENT.gamma_multiply(0.35)));
            plot.points(Points::new(name, scaled(&series.ranked)).radius(4.0).color(ACCENT));
            if let Some(&best) = best {
                let mark = Points::new(tr!("blocks-legend-best"), scaled(&[best]))
                    .shape(MarkerShape::Diamond);
                plot.points(mark.radius(8.0).color(BRIGHT));
            }
            if !series.assisted.is_empty() {
                let hollow = Points::new(tr!("blocks-legend-unranked"), scaled(&series.assisted))
                    .filled(false);
                plot.points(hollow.radius(4.0).color(DIM));
            }
            if !lost.is_empty() {
                let crosses = Points::new(lost_name, scaled(&lost)).shape(MarkerShape::Cross);
                plot.points(crosses.radius(5.0).color(ALARM));
            }
            if statistics.games > 1 {
                plot.line(Line::new(tr!("blocks-trend"), scaled(&trend)).width(2.0).color(GOLD));
            }
        },
    );
}

/// Returns an empty plot for a metric. `best` is the best result, in points or seconds.
fn axes<'a>(ui: &Ui, metric: Metric, best: f64) -> Plot<'a> {
    let plot = match metric {
        Metric::Points => {
            retro::plot(ui, tr!("blocks-axis-game"), tr!("blocks-figure-score")).include_y(0)
        }
        Metric::Time => retro::plot(ui, tr!("blocks-axis-win"), tr!("blocks-axis-time"))
            .legend(Legend::default().position(Corner::LeftBottom).background_alpha(0.2))
            .y_axis_formatter(time_label)
            .y_grid_spacer(uniform_grid_spacer(time_steps))
            .include_y((best * 0.85).floor())
            .include_y(best.ceil()),
    };
    plot.include_x(0.5).include_x(Statistics::FEWEST_FOR_A_TREND as f64)
}

/// Returns the seconds between the thin, medium and thick lines of a time axis. They are all the
/// least round time that leaves room for a label.
fn time_steps(input: GridInput) -> [f64; 3] {
    let least = 4.0 * input.base_step_size;
    let round = [1.0, 2.0, 5.0, 10.0, 15.0, 30.0].into_iter().find(|&step| step >= least);
    [round.unwrap_or((least / 60.0).ceil() * 60.0); 3]
}

/// Returns the label of a mark on an axis of seconds. Only whole ones from zero up have one.
fn time_label(mark: GridMark, _range: &RangeInclusive<f64>) -> String {
    if mark.value.fract() != 0.0 || mark.value < 0.0 {
        return String::new();
    }
    format_whole_seconds(mark.value as u32 as usize * TICKS_PER_SECOND as usize)
}
