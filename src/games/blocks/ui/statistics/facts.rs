//! The section that shows curious facts about Tetris, one at a time.

use egui::{Frame, Label, RichText, Ui, vec2};
use strum::VariantArray;

use super::{history::Totals, parts};
use crate::{
    games::blocks::{
        analysis::lore::FACTS,
        rules::{Kind, Rules, WIDTH},
        ui::paint,
    },
    ui::retro::{self, BRIGHT, DIM, PLATE},
};

/// The side of a tile of the piece that is pictured above a fact, in points.
const TILE_SIZE: f32 = 30.0;

/// Shows the fact that has an index, and returns that of the one to show next.
pub(super) fn show(ui: &mut Ui, index: usize, totals: &Totals, shows_source: &mut bool) -> usize {
    let next = parts::pager(ui, tr!("blocks-facts-title"), index, FACTS.len());
    let fact = &FACTS[index];
    // A short window has no room for the picture, nor for large type.
    let is_roomy = ui.available_height() > 340.0;
    let card =
        Frame::new().fill(PLATE).corner_radius(6).inner_margin(if is_roomy { 32 } else { 10 });
    card.show(ui, |ui| {
        ui.vertical_centered(|ui| {
            if is_roomy {
                let (_, picture) = ui.allocate_space(vec2(ui.available_width(), 3.0 * TILE_SIZE));
                let kind = Kind::VARIANTS[index % Kind::VARIANTS.len()];
                let colour = paint::piece_colour(kind);
                let centre = picture.center_top() + vec2(0.0, TILE_SIZE);
                paint::piece_icon(ui.painter(), kind, Rules::Modern, centre, TILE_SIZE, colour);
            }
            let size = if is_roomy { 22.0 } else { 15.0 };
            ui.add(
                Label::new(RichText::new(fact.text).monospace().size(size).color(BRIGHT)).wrap(),
            );
        });
    });
    parts::source(ui, shows_source, "", fact.source);
    if totals.lines > 0 {
        let cells = totals.lines.saturating_mul(WIDTH as usize);
        ui.add_space(12.0);
        retro::text(ui, tr!("blocks-facts-own", count = totals.lines, cells), DIM);
    }
    next
}
