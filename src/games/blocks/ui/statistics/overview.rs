//! The section on all of a player's levels, which sets them side by side and judges each apart.

use egui::{Align2, Rect, Role, Sense, Ui, WidgetInfo, pos2, remap, vec2};

use super::{
    history::{History, LevelSummary},
    parts,
};
use crate::{
    engine::wording::{group_digits, name_a_few},
    games::blocks::{
        analysis::{Progress, Statistics},
        ui::paint::ACCENT,
    },
    language::Phrase,
    ui::retro::{self, BRIGHT, DIM, PLATE},
};

/// The height of a row of the table, in points.
const ROW_HEIGHT: f32 = 28.0;
/// The headings of the table's columns of text.
const HEADINGS: [Phrase; 5] = [
    phrase!("blocks-column-level"),
    phrase!("blocks-figure-games"),
    phrase!("blocks-figure-best"),
    phrase!("blocks-figure-average"),
    phrase!("blocks-trend"),
];
/// Where each of those columns begins and ends, as shares of the width, and how it is aligned.
const COLUMNS: [(f32, f32, Align2); 5] = [
    (0.01, 0.33, Align2::LEFT_CENTER),
    (0.33, 0.42, Align2::RIGHT_CENTER),
    (0.42, 0.56, Align2::RIGHT_CENTER),
    (0.56, 0.70, Align2::RIGHT_CENTER),
    (0.73, 0.87, Align2::LEFT_CENTER),
];
/// Where a row's small chart begins, as a share of the width.
const SPARKLINE_START: f32 = 0.87;
/// The most of a level's latest results that its small chart shows.
const SPARKLINE_POINTS: usize = 24;

/// Shows the section, and returns the index of the level whose row was clicked.
pub(super) fn show(ui: &mut Ui, history: &History) -> Option<usize> {
    let History { levels, totals } = history;
    let figures = [
        (tr!("blocks-figure-games"), totals.games),
        (tr!("blocks-figure-levels"), levels.len()),
        (tr!("blocks-figure-pieces"), totals.pieces),
        (tr!("blocks-figure-lines"), totals.lines),
        (tr!("blocks-figure-quads"), totals.quads),
    ];
    parts::readouts(ui, &figures.map(|(name, count)| (name, group_digits(count))));
    retro::text(ui, describe_progress(levels), BRIGHT);

    ui.spacing_mut().item_spacing.y = 0.0;
    let (_, heading) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
    for (text, (room, align)) in HEADINGS.into_iter().zip(cells(heading)) {
        parts::line_in(ui, room, align, text.text(), DIM);
    }
    // If some levels are left out, the last row says so.
    let room = (ui.available_height() / ROW_HEIGHT) as usize;
    let shown = if levels.len() <= room { levels.len() } else { room.saturating_sub(1) };
    let mut clicked = None;
    for (index, level) in levels[..shown].iter().enumerate() {
        if show_row(ui, index, level) {
            clicked = Some(index);
        }
    }
    if shown < levels.len() {
        retro::text(ui, tr!("blocks-more-levels", count = levels.len() - shown), DIM);
    }
    clicked
}

/// Returns the sentences that say on which levels the results are going which way.
fn describe_progress(levels: &[LevelSummary]) -> String {
    let names = |progress| {
        let has_it =
            |level: &&LevelSummary| level.statistics.is_some_and(|it| it.progress == progress);
        let names: Vec<_> = levels.iter().filter(has_it).map(|level| level.name.clone()).collect();
        (!names.is_empty()).then(|| name_a_few(names))
    };
    let sentences = [
        names(Progress::Improving).map(|names| tr!("blocks-improving-at", names)),
        names(Progress::Steady).map(|names| tr!("blocks-steady-at", names)),
        names(Progress::Worsening).map(|names| tr!("blocks-worsening-at", names)),
    ];
    let sentences: Vec<String> = sentences.into_iter().flatten().collect();
    if sentences.is_empty() {
        let needed = Statistics::FEWEST_FOR_A_TREND;
        return tr!("blocks-no-trends", needed);
    }
    sentences.join(" ")
}

/// Returns the room and the alignment of each text in a row.
fn cells(row: Rect) -> [(Rect, Align2); 5] {
    let at = |share: f32| row.min.x + row.width() * share;
    COLUMNS.map(|(from, to, align)| (row.with_min_x(at(from)).with_max_x(at(to)), align))
}

/// Shows the row of the level that has an index, and returns whether it was clicked.
fn show_row(ui: &mut Ui, index: usize, level: &LevelSummary) -> bool {
    let (row, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::CLICK);
    if response.hovered() {
        ui.painter().rect_filled(row, 3, ACCENT.gamma_multiply(0.15));
    } else if index.is_multiple_of(2) {
        ui.painter().rect_filled(row, 3, PLATE);
    }
    let result = |pick: fn(Statistics) -> f64| {
        level.statistics.map_or("–".into(), |statistics| level.metric.format(pick(statistics)))
    };
    let trend = match level.statistics.map(|statistics| statistics.progress) {
        Some(Progress::Improving) => tr!("blocks-trend-improving"),
        Some(Progress::Steady) => tr!("blocks-trend-steady"),
        Some(Progress::Worsening) => tr!("blocks-trend-worsening"),
        Some(Progress::TooFew(_)) | None => tr!("blocks-trend-too-few"),
    };
    let texts = [
        level.name.text(),
        group_digits(level.unassisted),
        result(|statistics| statistics.best as f64),
        result(|statistics| statistics.mean),
        trend.into(),
    ];
    for (text, (room, align)) in texts.iter().zip(cells(row)) {
        parts::line_in(ui, room, align, text, BRIGHT);
    }
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, texts.join(", ")));
    let (_, chart) = row.split_left_right_at_fraction(SPARKLINE_START);
    paint_sparkline(ui, chart.shrink(6.0), level);
    response.clicked()
}

/// Paints a level's latest results as a small line, in which better is higher.
fn paint_sparkline(ui: &Ui, rect: Rect, level: &LevelSummary) {
    let ranked = &level.series.ranked;
    let latest = &ranked[ranked.len().saturating_sub(SPARKLINE_POINTS)..];
    let merits: Vec<f32> =
        latest.iter().map(|&[_, result]| level.metric.gain(result) as f32).collect();
    if merits.len() < 2 {
        return;
    }
    // The margins keep the range from being empty.
    let worst = merits.iter().copied().fold(f32::MAX, f32::min);
    let best = merits.iter().copied().fold(f32::MIN, f32::max);
    let margin = best.abs() / 1000.0 + 1.0;
    let point = |(index, &merit): (usize, &f32)| {
        let x = remap(index as f32, 0.0..=(merits.len() - 1) as f32, rect.x_range());
        pos2(x, remap(merit, worst - margin..=best + margin, rect.bottom_up_range()))
    };
    ui.painter().line(merits.iter().enumerate().map(point).collect(), (1.5, ACCENT));
}
