//! The page of a pack that says how real players did on each level, beside its simulated rating.
//!
//! The *simulated rating* is the difficulty that the game's analysis works out, without real
//! players.

use egui::{Align2, Painter, Rect, Sense, StrokeKind, Ui, vec2};

use super::{
    cards::paint_line,
    overview::{Listed, Overview},
    selection::Selection,
};
use crate::{
    language::decimal,
    ui::{
        context::CommandSender,
        input::commands::PackCommand,
        style::theme::{self, colours},
        widgets,
    },
};

/// The height of a level's row, in points.
const ROW_HEIGHT: f32 = 82.0;
/// The room inside a row's edge, in points.
const PADDING: f32 = 6.0;
/// The distance from one line of a row to the next, in points.
const LINE: f32 = 15.0;
/// The height of the bar that stands for a level's players, in points.
const BAR_HEIGHT: f32 = 4.0;

/// Shows a row for each level. A click selects the level, and a double click opens it.
pub(super) fn show_levels(
    ui: &mut Ui,
    overview: &Overview<'_>,
    selection: &mut Selection,
    commands: &mut CommandSender,
) {
    let groups = overview.levels.iter().filter_map(|level| level.attempts.current.as_ref());
    let most_players = groups.map(|group| group.figures.players).max().unwrap_or(1);
    ui.spacing_mut().item_spacing.y = 0.0;
    widgets::visible_rows(ui, ROW_HEIGHT, overview.levels.len(), |ui, row| {
        let level = &overview.levels[row];
        let lines = describe(level);
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
        let parts: Vec<String> = lines.iter().cloned().chain(simulated(level)).collect();
        let name = tr!("pack-editor-attempts-on", level = level.name(), facts = parts.join("; "));
        let is_selected = selection.contains(level.index);
        widgets::decorate_button(ui, &response, &name, Some(is_selected), theme::RADIUS);
        if is_selected {
            let outline = (1.0, colours(ui).accent_line);
            ui.painter().rect_stroke(rect, theme::RADIUS, outline, StrokeKind::Inside);
        }
        paint_row(ui.painter(), rect.shrink(PADDING), level, &lines, most_players);
        if response.clicked() {
            selection.select_one(level.index);
        }
        if response.on_hover_text(lines.join("\n")).double_clicked() {
            commands.send(PackCommand::OpenLevel);
        }
    });
}

/// Returns a level's rating as "simulated 4.2", or `None` if it has none.
fn simulated(level: &Listed<'_>) -> Option<String> {
    level.rating().map(|rating| tr!("pack-editor-simulated", rating = decimal(rating, 1)))
}

/// Returns up to three lines on how real players did on a level.
fn describe(level: &Listed<'_>) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(group) = &level.attempts.current {
        let figures = &group.figures;
        let mut parts = vec![
            tr!("pack-editor-reached", count = figures.players),
            tr!("pack-editor-wins", count = figures.wins),
        ];
        parts.push(if group.level.has_deaths {
            tr!("pack-editor-deaths", count = figures.deaths)
        } else {
            tr!("pack-editor-losses", count = figures.deaths)
        });
        if group.level.must_be_won {
            parts.push(tr!("pack-editor-quitters", count = figures.quitters));
        }
        lines.push(parts.join(", "));
        let par = level.facts().and_then(|facts| facts.target.par);
        lines.extend(figures.steps_against(par).map(|steps| tr!("pack-editor-steps", steps)));
    }
    let earlier: usize = level.attempts.earlier.iter().map(|group| group.attempts.len()).sum();
    if earlier > 0 {
        lines.push(tr!("pack-editor-earlier-attempts", count = earlier));
    }
    if lines.is_empty() {
        lines.push(tr!("pack-editor-no-attempts").into());
    }
    lines
}

/// Paints a level's name and rating, a bar of its players, and some lines of figures. The bar is
/// full for `most_players`.
fn paint_row(
    painter: &Painter,
    rect: Rect,
    level: &Listed<'_>,
    lines: &[String],
    most_players: usize,
) {
    let colours = colours(painter.ctx());
    let rating = simulated(level).unwrap_or_default();
    let corner = rect.right_top() + vec2(0.0, 1.0);
    let rating = painter.text(corner, Align2::RIGHT_TOP, rating, theme::small(), colours.ghost);
    let name = format!("{}  {}", level.number, level.name());
    let name_width = rating.left() - rect.left() - PADDING;
    let name = paint_line(painter, rect.min, name_width, &name, theme::strong(13.0), colours.text);

    let track =
        Rect::from_min_size(name.left_bottom() + vec2(0.0, 3.0), vec2(rect.width(), BAR_HEIGHT));
    painter.rect_filled(track, 2, colours.hover);
    if let Some(group) = &level.attempts.current {
        let bar = |players: usize| {
            track.with_max_x(track.left() + track.width() * players as f32 / most_players as f32)
        };
        let figures = &group.figures;
        painter.rect_filled(bar(figures.players), 2, colours.warning);
        painter.rect_filled(bar(figures.players - figures.quitters), 2, colours.players[0]);
    }
    let colour = if level.attempts.current.is_some() { colours.text } else { colours.muted };
    for (index, line) in lines.iter().enumerate() {
        let corner = track.left_bottom() + vec2(0.0, 3.0 + index as f32 * LINE);
        paint_line(painter, corner, rect.width(), line, theme::small(), colour);
    }
}
