//! The section that sets a player's best classic score beside the world records.

use egui::{Rect, Ui, UiBuilder, vec2};

use super::{parts, world_chart};
use crate::{
    engine::wording::group_digits,
    games::blocks::analysis::lore::{MILESTONES, Milestone, Precision},
    language::{Phrase, decimal},
    ui::retro::{self, BRIGHT, DIM},
};

/// The height that is kept below the chart for the selected record, in points.
const DETAILS_HEIGHT: f32 = 100.0;
/// The further height that is kept for its source, in points.
const SOURCE_HEIGHT: f32 = 76.0;

/// Shows the section with the record at `index` selected, and returns the index to select next.
/// `own_best` is the player's best score by the classic rules.
pub(super) fn show(
    ui: &mut Ui,
    index: usize,
    own_best: Option<i64>,
    shows_source: &mut bool,
) -> usize {
    retro::text(ui, tr!("blocks-world-heading"), DIM);
    let room = ui.available_rect_before_wrap();
    let kept = DETAILS_HEIGHT + if *shows_source { SOURCE_HEIGHT } else { 0.0 };
    let chart = Rect::from_min_size(room.min, vec2(room.width(), (room.height() - kept).max(80.0)));
    let pointed_at = world_chart::show(ui, chart, index, own_best);

    let ui = &mut ui.new_child(UiBuilder::new().max_rect(room.with_min_y(chart.max.y + 6.0)));
    let milestone = &MILESTONES[index];
    let title = tr!(
        "blocks-milestone",
        date = milestone.date(),
        score = score_text(milestone),
        player = milestone.player
    );
    let next = parts::pager(ui, &title, index, MILESTONES.len());
    retro::text(ui, compare(milestone.score, own_best), BRIGHT);
    let notes =
        format!("{} {}", milestone.caveat.map_or("", Phrase::text), tr!("blocks-caveat-general"));
    parts::source(ui, shows_source, notes.trim_start(), milestone.source);
    pointed_at.unwrap_or(next)
}

/// Writes a record's score, with a word before it if it is not exact.
fn score_text(milestone: &Milestone) -> String {
    let score = milestone.score;
    match milestone.precision {
        Precision::Exact => group_digits(score as usize),
        Precision::Over => tr!("blocks-score-over", score),
        Precision::About => tr!("blocks-score-about", score),
    }
}

/// Returns the sentence that compares a record with the player's best.
fn compare(record: i64, own_best: Option<i64>) -> String {
    let Some(own) = own_best else {
        return tr!("blocks-world-absent").into();
    };
    let times = record as f64 / own.max(1) as f64;
    if own >= record {
        tr!("blocks-world-beaten").into()
    } else if own <= 0 {
        tr!("blocks-world-zero").into()
    } else if times < 10.0 {
        tr!("blocks-world-times", times = decimal(times, 2))
    } else {
        tr!("blocks-world-times", times = times.round() as usize)
    }
}
