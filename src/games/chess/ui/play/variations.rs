//! The list of variations: the other lines that have been played from some move of the game.

use egui::{ScrollArea, Ui};

use crate::{
    engine::Timeline,
    games::chess::rules::{Chess, Color, Language},
    profile::Settings,
    ui::{playtest::Playtest, style::theme::ROW, widgets},
};

/// The height beyond which the list scrolls, in points.
const MAX_HEIGHT: f32 = 84.0;

/// Shows the variations, the newest first, and returns to one that is clicked. With none, it shows
/// nothing.
pub(super) fn show_variations(
    ui: &mut Ui,
    playtest: &mut Playtest<Chess>,
    settings: &Settings,
    language: Language,
) {
    let timeline = playtest.timeline();
    let count = timeline.branches().len();
    if count == 0 {
        return;
    }
    widgets::section(ui, tr!("chess-variations"), |_| {});
    let mut clicked = None;
    let height = MAX_HEIGHT.min(count as f32 * (ROW + ui.spacing().item_spacing.y));
    let list = ScrollArea::vertical().id_salt("variations").max_height(height);
    list.min_scrolled_height(height).show_rows(ui, ROW, count, |ui, rows| {
        for index in rows.map(|row| count - 1 - row) {
            let name =
                tr!("chess-variation-name", number = timeline.branches()[index].number.to_string());
            // `false` shows the row as not selected.
            let row = widgets::list_row(ui, name, &describe(timeline, index, language), false);
            if row.on_hover_text(tr!("chess-variation-tip")).clicked() {
                clicked = Some(index);
            }
        }
    });
    if let Some(index) = clicked {
        playtest.return_to_branch(index, settings);
    }
}

/// Returns the move by which a variation leaves the line on the board, as in "from 3... Nf6", or
/// else its length.
fn describe(timeline: &Timeline<Chess>, index: usize, language: Language) -> String {
    let branch = &timeline.branches()[index];
    let shared = timeline.shared_steps(branch);
    let Some(input) = branch.inputs.get(shared) else {
        return tr!("chess-count-half-moves", count = shared);
    };
    let start = &timeline.level().position.builder;
    let half_moves = shared + usize::from(start.side_to_move == Color::Black);
    let number = usize::from(start.fullmove_number) + half_moves / 2;
    let dots = if half_moves.is_multiple_of(2) { "." } else { "..." };
    tr!("chess-variation-start", first = format!("{number}{dots} {}", input.to_text(language)))
}
