//! The section that sums up a player's scores, and plots them with their trend.
//!
//! A game is *ranked* if it was played without help, such as a rewind.

use egui::{Ui, vec2};
use egui_plot::{Line, Points};

use crate::{
    engine::wording::group_digits,
    games::blocks::{
        analysis::{Progress, Statistics, remark},
        ui::paint::{ACCENT, GOLD},
    },
    profile::records::GameRecord,
    ui::{
        arcade,
        retro::{self, BRIGHT, DIM},
    },
};

/// All that the section shows of some games. It is worked out once, off the UI thread.
pub(super) struct Summary {
    statistics: Statistics,
    /// The remark on the last game.
    remark: String,
    /// The ranked games as points of the plot: x is the game's number from 1, and y its score.
    ranked: Vec<[f64; 2]>,
    /// The other games as points of the plot. Each has an x half way between its ranked
    /// neighbours'.
    unranked: Vec<[f64; 2]>,
}

impl Summary {
    /// Sums up games, which are given oldest first. Returns `None` unless one of them is ranked.
    pub fn of(games: &[&GameRecord]) -> Option<Self> {
        let statistics = Statistics::of(&ranked_scores(games.iter().copied()))?;
        let (last, before) = games.split_last()?;
        let on_same_level = before.iter().copied().filter(|game| game.key == last.key);
        let remark = remark(&last.outcome, &ranked_scores(on_same_level));

        let mut ranked = Vec::new();
        let mut unranked = Vec::new();
        for game in games {
            let ranked_before = ranked.len() as f64;
            let score = game.outcome.score as f64;
            if game.is_assisted {
                unranked.push([ranked_before + 0.5, score]);
            } else {
                ranked.push([ranked_before + 1.0, score]);
            }
        }
        let ranked = retro::thin_out(ranked);
        Some(Self { statistics, remark, ranked, unranked: retro::thin_out(unranked) })
    }
}

/// Shows the section, or for `None` an invitation to play.
pub(super) fn show(ui: &mut Ui, summary: Option<&Summary>) {
    let Some(summary) = summary else {
        retro::text(
            ui,
            "Finish a game without a rewind, and your statistics will begin here.",
            DIM,
        );
        return;
    };
    show_figures(ui, summary.statistics);
    retro::text(ui, describe_progress(summary.statistics), BRIGHT);
    retro::text(ui, format!("Last game: {}", summary.remark), DIM);
    plot(ui, summary);
}

/// Returns the scores of the games that were played without help.
fn ranked_scores<'a>(games: impl Iterator<Item = &'a GameRecord>) -> Vec<i64> {
    games.filter(|game| !game.is_assisted).map(|game| game.outcome.score).collect()
}

/// Returns a number's absolute value as text, rounded to a whole number.
fn rounded_size(number: f64) -> String {
    group_digits(number.abs().round() as usize)
}

/// Shows the number of games, and their average, median and best scores, in a row.
fn show_figures(ui: &mut Ui, statistics: Statistics) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), 52.0));
    let size = (row.width() / 22.0).min(30.0);
    let show_at = |share_of_row, name, value| {
        let top_left = row.lerp_inside(vec2(share_of_row, 0.0));
        arcade::readout(ui, top_left, size, name, &rounded_size(value), ACCENT);
    };
    show_at(0.0, "Games", statistics.games as f64);
    show_at(0.19, "Average", statistics.mean);
    show_at(0.46, "Median", statistics.median);
    show_at(0.73, "Best", statistics.best as f64);
}

/// Returns the sentence that tells the player which way their scores are going.
fn describe_progress(statistics: Statistics) -> String {
    let slope = rounded_size(statistics.slope);
    match statistics.progress {
        Progress::TooFew(needed) => {
            format!(
                "There are too few games to tell whether you are improving. Play {needed} more."
            )
        }
        Progress::Improving => format!("You are improving, by about {slope} points a game."),
        Progress::Steady => {
            "You are holding steady: any change is within your usual ups and downs.".into()
        }
        Progress::Worsening => format!("You are getting worse, by about {slope} points a game."),
    }
}

/// Plots the ranked games, numbered from 1, and their trend.
///
/// A game that does not rank stands between its neighbours, hollow, and is no part of the trend.
fn plot(ui: &mut Ui, summary: &Summary) {
    let statistics = summary.statistics;
    let ranked = summary.ranked.clone();
    let unranked = summary.unranked.clone();
    let on_trend = |index: f64| [index + 1.0, statistics.trend_at(index)];
    let trend = vec![on_trend(0.0), on_trend(statistics.games as f64 - 1.0)];

    let axes = retro::plot(ui, "Game", "Score")
        .include_x(0.5)
        .include_x(Statistics::FEWEST_FOR_A_TREND as f64)
        .include_y(0);
    axes.show(ui, |plot| {
        plot.line(Line::new("", ranked.clone()).color(ACCENT.gamma_multiply(0.35)));
        plot.points(Points::new("Score", ranked).radius(4.0).color(ACCENT));
        if !unranked.is_empty() {
            plot.points(Points::new("Not ranked", unranked).radius(4.0).filled(false).color(DIM));
        }
        if statistics.games > 1 {
            plot.line(Line::new("Trend", trend).width(2.0).color(GOLD));
        }
    });
}
