//! The listing: a position written out as each piece's letter and square.

use egui::{Color32, FontId, Label, RichText, Ui};

use super::settings::ChessSettings;
use crate::{
    games::chess::rules::{Color, Language, Piece, Position, piece_letter, piece_name, side_name},
    language::Message,
    ui::{
        context::AppContext,
        form_factor::FormFactor,
        style::{
            icons::Icon,
            theme::{self, colours},
        },
        widgets,
    },
};

/// A space at which a line is not broken.
const NO_BREAK_SPACE: &str = "\u{a0}";

/// Shows the choice of language, each side's pieces, and a key to the letters.
pub(super) fn show_listing(ui: &mut Ui, position: &Position, settings: &mut ChessSettings) {
    widgets::section(ui, tr!("chess-listing"), |ui| choose_language(ui, settings));
    show_pieces(ui, position, settings.letters());
}

/// Shows the same as [`show_listing`], but all below its heading can be folded away. `starts_open`
/// is whether it is unfolded at first.
pub(super) fn show_folding_listing(
    ui: &mut Ui,
    position: &Position,
    settings: &mut ChessSettings,
    starts_open: bool,
) {
    let id = ui.make_persistent_id(("listing", starts_open));
    let mut is_open = ui.data(|data| data.get_temp(id)).unwrap_or(starts_open);
    ui.horizontal(|ui| {
        let icon = if is_open { Icon::Close } else { Icon::Plus };
        let muted = colours(ui).muted;
        let text = RichText::new(tr!("chess-listing")).font(theme::strong(12.0)).color(muted);
        let button = widgets::icon_text_button(
            ui,
            tr!("chess-listing"),
            (icon, muted),
            text,
            Color32::TRANSPARENT,
        );
        if button.on_hover_text(tr!("chess-listing-tip")).clicked() {
            is_open = !is_open;
            ui.data_mut(|data| data.insert_temp(id, is_open));
        }
        widgets::at_right(ui, |ui| choose_language(ui, settings));
    });
    if is_open {
        show_pieces(ui, position, settings.letters());
    }
}

/// Shows a button for each language, from the right.
fn choose_language(ui: &mut Ui, settings: &mut ChessSettings) {
    ui.spacing_mut().item_spacing.x = 2.0;
    for choice in [Language::Spanish, Language::English] {
        let button = ui.selectable_label(settings.letters() == choice, choice.label().text());
        if button.on_hover_text(tr!("chess-letters-tip")).clicked() {
            settings.chosen_letters = Some(choice);
        }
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
    let entry = |piece| {
        tr!("chess-listing-key", letter = piece_letter(piece, language), piece = piece_name(piece))
    };
    let entries: Vec<String> = Piece::ALL.into_iter().rev().map(entry).collect();
    entries.join(" · ")
}

/// Tells a user who has chosen no letters, once, that the window's language has brought its own.
pub(super) fn announce_letters(ui: &Ui, app: &mut AppContext) {
    let settings = app.settings.game_mut::<ChessSettings>();
    let letters = settings.letters();
    let is_news = settings.chosen_letters.is_none()
        && !settings.were_letters_announced
        && letters != Language::default();
    // It waits for any other notice, and for a dialog, whose last click would clear it unread.
    if !is_news || app.messages.notice.is_some() || app.input.is_blocked {
        return;
    }
    settings.were_letters_announced = true;
    let lettered = Piece::ALL.into_iter().rev().filter(|&piece| piece != Piece::Pawn);
    let initials: Vec<String> = lettered.map(|piece| piece_letter(piece, letters).into()).collect();
    let mut sentences = vec![message!(
        "chess-letters-notice",
        letters = letters.label(),
        initials = initials.join(NO_BREAK_SPACE)
    )];
    if !FormFactor::of(ui).is_handheld() {
        sentences.push(message!("chess-letters-notice-switch"));
    }
    app.messages.inform(Message::joined(sentences, " "));
    ui.request_repaint();
}
