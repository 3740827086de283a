//! The listing: a position written out as each piece's letter and square.

use egui::{Color32, FontId, Label, RichText, Ui};

use crate::{
    games::chess::rules::{Color, Language, Piece, Position, piece_letter, piece_name, side_name},
    ui::{
        style::{
            icons::Icon,
            theme::{self, colours},
        },
        widgets,
    },
};

/// Shows the choice of language, each side's pieces, and a key to the letters.
pub(super) fn show_listing(ui: &mut Ui, position: &Position, language: &mut Language) {
    widgets::section(ui, "Listing", |ui| choose_language(ui, language));
    show_pieces(ui, position, *language);
}

/// Shows the same as [`show_listing`], but all below its heading can be folded away. `starts_open`
/// is whether it is unfolded at first.
pub(super) fn show_folding_listing(
    ui: &mut Ui,
    position: &Position,
    language: &mut Language,
    starts_open: bool,
) {
    let id = ui.make_persistent_id(("listing", starts_open));
    let mut is_open = ui.data(|data| data.get_temp(id)).unwrap_or(starts_open);
    ui.horizontal(|ui| {
        let icon = if is_open { Icon::Close } else { Icon::Plus };
        let muted = colours(ui).muted;
        let text = RichText::new("Listing").font(theme::strong(12.0)).color(muted);
        let button =
            widgets::icon_text_button(ui, "Listing", (icon, muted), text, Color32::TRANSPARENT);
        if button.on_hover_text("Show or hide the list of pieces").clicked() {
            is_open = !is_open;
            ui.data_mut(|data| data.insert_temp(id, is_open));
        }
        widgets::at_right(ui, |ui| choose_language(ui, language));
    });
    if is_open {
        show_pieces(ui, position, *language);
    }
}

/// Shows a button for each language, from the right.
fn choose_language(ui: &mut Ui, language: &mut Language) {
    ui.spacing_mut().item_spacing.x = 2.0;
    for choice in [Language::Spanish, Language::English] {
        ui.selectable_value(language, choice, choice.name())
            .on_hover_text("The letters of listed and typed moves. Files are always in English.");
    }
}

/// Shows each side's pieces, and a key to the letters.
fn show_pieces(ui: &mut Ui, position: &Position, language: Language) {
    for side in Color::ALL {
        let line = format!("{}: {}", side_name(side), position.listing(side, language).join(" "));
        ui.add(Label::new(RichText::new(line).font(FontId::monospace(12.0))).selectable(true));
    }
    ui.label(RichText::new(key_to_letters(language)).font(theme::small()).weak());
}

/// Returns each letter with its piece's name, from the king down. A no-break space joins the two.
fn key_to_letters(language: Language) -> String {
    let entry = |piece| format!("{}\u{a0}{}", piece_letter(piece, language), piece_name(piece));
    let entries: Vec<String> = Piece::ALL.into_iter().rev().map(entry).collect();
    entries.join(" · ")
}
