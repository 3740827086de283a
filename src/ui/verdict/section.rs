//! The bots' verdict in the side panel: a tile for each skill, and the chosen skill's games in words
//! and on a timeline.

use egui::{Align2, Label, Rect, RichText, Sense, StrokeKind, Ui, vec2};
use strum::VariantArray;

use super::{LiveVerdict, SimulatedStep, lanes::show_lanes};
use crate::{
    analysis::{Report, Skill},
    engine::{Game, wording::format_whole_seconds},
    language::{Phrase, decimal},
    ui::{
        style::{
            icons::Icon,
            theme::{self, RADIUS, colours},
        },
        widgets,
    },
};

/// The height of a skill's tile, in points.
const TILE_HEIGHT: f32 = 42.0;
/// The gap between two tiles, in points.
const TILE_GAP: f32 = 4.0;
/// The room that is kept for a verdict, in points. It holds two lines, so that the buttons below do
/// not move when the verdict arrives.
const VERDICT_HEIGHT: f32 = 34.0;
/// How the rating is made, in a sentence.
const METHOD: Phrase = phrase!("editing-rating-method");

/// Shows the rating, the skills' tiles and the chosen skill's verdict.
///
/// A report on the level as it was stays, greyed, so that the panel does not jump at each edit.
pub(crate) fn verdict_summary<G: Game>(ui: &mut Ui, verdict: &mut LiveVerdict<G>) {
    widgets::section(ui, tr!("editing-simulated-games"), |ui| {
        if let Some(rating) = verdict.rating() {
            let text = format!("{} {}", rating.label(), decimal(rating.value(), 1));
            ui.label(RichText::new(text).font(theme::strong(12.0))).on_hover_text(METHOD);
        } else if let Some(share) = verdict.progress(ui) {
            ui.weak(tr!("editing-bots-progress", percent = decimal(100.0 * share, 0)));
        }
    });
    if verdict.is_unplayable() {
        ui.weak(tr!("editing-bots-await-repair"));
        return;
    }
    show_tiles(ui, verdict);
    ui.vertical(|ui| {
        ui.set_min_height(VERDICT_HEIGHT);
        if let Some(report) = verdict.latest_report(verdict.skill) {
            let is_current = verdict.report(verdict.skill).is_some();
            ui.add_enabled(is_current, Label::new(report.verdict().text()).wrap());
        } else {
            widgets::icon_message(ui, Icon::Clock, colours(ui).muted, tr!("editing-bots-playing"));
        }
    });
}

/// Shows the chosen skill's games on a timeline, with the causes of their losses. Returns the step
/// of a game that was clicked to be watched.
pub(crate) fn verdict_details<G: Game>(
    ui: &mut Ui,
    verdict: &mut LiveVerdict<G>,
) -> Option<SimulatedStep> {
    let report = verdict.latest_report(verdict.skill)?;
    let is_current = verdict.report(verdict.skill).is_some();
    let clicked = ui.add_enabled_ui(is_current, |ui| show_lanes(ui, report)).inner;
    for sentence in report.shortfalls() {
        ui.add_enabled(is_current, Label::new(sentence).wrap());
    }
    ui.weak(tr!("editing-lanes-help"));
    let has_places = report.failures().any(|it| it.spot.at.is_some() || it.spot.stage.is_some());
    if has_places
        && widgets::chip(ui, tr!("editing-mark-failures"), verdict.marks_failures).clicked()
    {
        verdict.marks_failures = !verdict.marks_failures;
    }
    clicked
}

/// Shows a tile for each skill with its wins, of which a click chooses one.
fn show_tiles<G: Game>(ui: &mut Ui, verdict: &mut LiveVerdict<G>) {
    let count = Skill::VARIANTS.len() as f32;
    let width = ((ui.available_width() - TILE_GAP * (count - 1.0)) / count).floor();
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = TILE_GAP;
        for &skill in Skill::VARIANTS {
            let (rect, response) = ui.allocate_exact_size(vec2(width, TILE_HEIGHT), Sense::click());
            let figure = verdict.latest_report(skill).map_or("…".into(), headline);
            let name = format!("{}: {figure}", skill.name());
            ui.painter().rect_filled(rect, RADIUS, colours(ui).raised.gamma_multiply(0.5));
            widgets::decorate_button(ui, &response, &name, Some(skill == verdict.skill), RADIUS);
            if skill == verdict.skill {
                let outline = (1.0, colours(ui).accent_line);
                ui.painter().rect_stroke(rect, RADIUS, outline, StrokeKind::Inside);
            }
            paint_tile_text(ui, rect, skill, &figure, verdict.report(skill).is_some());
            if response.clicked() {
                verdict.skill = skill;
                ui.request_repaint();
            }
        }
    });
}

/// Returns a report's wins, such as "8 of 10", or on an endless level how long its games last.
fn headline(report: &Report) -> String {
    if report.is_endless {
        format_whole_seconds(report.usual_steps())
    } else {
        tr!("editing-games-won", won = report.won(), games = report.games.len())
    }
}

/// Paints a skill's name above its figure, which is greyed unless it is current.
fn paint_tile_text(ui: &Ui, tile: Rect, skill: Skill, figure: &str, is_current: bool) {
    let colours = colours(ui);
    let inner = tile.shrink(5.0);
    let painter = ui.painter();
    painter.text(
        inner.center_top(),
        Align2::CENTER_TOP,
        skill.name(),
        theme::small(),
        colours.muted,
    );
    let colour = if is_current { colours.text } else { colours.muted };
    painter.text(inner.center_bottom(), Align2::CENTER_BOTTOM, figure, theme::strong(13.0), colour);
}
