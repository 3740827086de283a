//! The listing: a position written out as each piece's letter and square.

use egui::{FontId, Label, RichText, Ui};

use crate::{
    games::chess::rules::{Color, Language, Piece, Position, piece_letter, piece_name, side_name},
    ui::{style::theme, widgets},
};

/// Shows the choice of language, each side's pieces, and a key to the letters.
pub(super) fn show_listing(ui: &mut Ui, position: &Position, language: &mut Language) {
    widgets::section(ui, "Listing", |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for choice in [Language::Spanish, Language::English] {
            ui.selectable_value(language, choice, choice.name()).on_hover_text(
                "The letters of listed and typed moves. Files are always in English.",
            );
        }
    });
    for side in Color::ALL {
        let line = format!("{}: {}", side_name(side), position.listing(side, *language).join(" "));
        ui.add(Label::new(RichText::new(line).font(FontId::monospace(12.0))).selectable(true));
    }
    ui.label(RichText::new(key_to_letters(*language)).font(theme::small()).weak());
}

/// Returns each letter with its piece's name, from the king down. A no-break space joins the two.
fn key_to_letters(language: Language) -> String {
    let entry = |piece| format!("{}\u{a0}{}", piece_letter(piece, language), piece_name(piece));
    let entries: Vec<String> = Piece::ALL.into_iter().rev().map(entry).collect();
    entries.join(" · ")
}
