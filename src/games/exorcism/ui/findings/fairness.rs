//! The comparison of a level's spawns, which says whether each gives a fair start. Each is judged
//! in the rounds that really begin on it.
//!
//! A [`Start`] is a place where a player can begin, and its [`Prospect`] is the best that a lone
//! player can do from there.

use egui::{CollapsingHeader, RichText, Ui, Vec2};

use crate::{
    engine::wording::group_digits,
    games::exorcism::analysis::{Prospect, Prospects, Start},
    grid::Cell,
    ui::{
        style::{icons::Icon, theme::colours},
        widgets,
    },
};

/// The gap between the quickest and the slowest win that is always fair, in steps.
///
/// A larger gap is fair too if it is at most a quarter of the slowest win.
const FAIR_GAP_STEPS: usize = 2;

/// Compares the spawns, if there are several, and returns the cell of one that was clicked.
pub(crate) fn show_fairness(ui: &mut Ui, prospects: &Prospects) -> Option<Cell> {
    if prospects.starts().len() <= 1 {
        return None;
    }
    show_summary(ui, prospects);
    let mut clicked = None;
    let show_starts = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(4.0);
        for start in prospects.starts() {
            if start_button(ui, start) {
                clicked = Some(start.pose.at);
            }
        }
    };
    let heading = CollapsingHeader::new(RichText::new(tr!("exorcism-findings-each-round")).weak());
    heading.id_salt("each round").show(ui, |ui| ui.horizontal_wrapped(show_starts));
    clicked
}

/// Says whether the spawns are fair, unless none of them can win.
fn show_summary(ui: &mut Ui, prospects: &Prospects) {
    let colours = colours(ui);
    let cannot_win =
        |start: &&Start| matches!(start.prospect, Prospect::Doomed { .. } | Prospect::Stalemate);
    let losers = prospects.starts().iter().filter(cannot_win).count();
    if losers == prospects.starts().len() {
        return;
    }
    if losers > 0 {
        let text = tr!("exorcism-findings-unfair", count = losers);
        widgets::icon_message(ui, Icon::Alert, colours.warning, &text);
        return;
    }
    let Some(range) = prospects.win_range() else { return };
    let quickest = *range.start();
    let slowest = *range.end();
    let wins = if quickest == slowest {
        tr!("exorcism-findings-wins-alike", count = slowest)
    } else {
        tr!("exorcism-findings-wins-between", quickest, count = slowest)
    };
    let fair_gap = (slowest / 4).max(FAIR_GAP_STEPS);
    if slowest - quickest <= fair_gap {
        widgets::icon_message(
            ui,
            Icon::Tick,
            colours.success,
            &tr!("exorcism-findings-fair", wins),
        );
    } else {
        widgets::icon_message(
            ui,
            Icon::Alert,
            colours.muted,
            &tr!("exorcism-findings-uneven", wins),
        );
    }
}

/// Shows a button with a start's name and prospect, and returns whether it was clicked.
fn start_button(ui: &mut Ui, start: &Start) -> bool {
    let name = &start.name;
    let prospect = match start.prospect {
        Prospect::Wins { steps } => group_digits(steps),
        Prospect::Doomed { .. } => tr!("exorcism-findings-start-dies").into(),
        Prospect::Stalemate => tr!("exorcism-findings-start-no-win").into(),
        Prospect::Unknown => tr!("exorcism-findings-start-unknown").into(),
    };
    ui.small_button((RichText::new(format!("{name}:")).weak(), prospect.as_str()))
        .accessible_name(format!("{name}: {prospect}"))
        .on_hover_text(tr!("exorcism-findings-start-at", name, cell = start.pose.at.to_string()))
        .clicked()
}
