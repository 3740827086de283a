//! The import dialog's question about which layers of a map hold the walls. A *card* is a picture
//! of the level that an answer would give.

use std::path::Path;

use egui::{Align, Layout, Ui, vec2};

use super::{
    import_card::ImportCard,
    parts::{CARD_COLUMNS, CARD_GAP},
};
use crate::{
    engine::wording::excerpt,
    formats::import::Choices,
    ui::widgets::{self, PICTURE_CARD_SIZE, modal::list},
};

/// The most rows of cards that are in view at once.
const MAX_VISIBLE_ROWS: usize = 2;
/// The height of all of the dialog but its list, in points.
const HEIGHT_WITHOUT_LIST: f32 = 220.0;
/// The height of a card with the tick box under it, in points.
const ITEM_HEIGHT: f32 = PICTURE_CARD_SIZE.y + 28.0;
/// The most characters of a layer's name that its tick box shows.
const MAX_NAME_CHARS: usize = 22;

/// A layer that may be chosen.
struct Candidate {
    name: String,
    /// The card of the level that is imported from this layer alone.
    card: ImportCard,
    is_ticked: bool,
}

/// A card and a tick box for each layer, after a card for the ticked layers together.
pub(super) struct LayerPicker {
    candidates: Vec<Candidate>,
    together: ImportCard,
    /// The answers to earlier questions.
    earlier: Choices,
}

impl LayerPicker {
    /// Makes a picker of the layers with these names, none of which is ticked.
    pub fn new(names: &[String], mut earlier: Choices) -> Self {
        // "Import again" puts a marker in `walls` that makes every import stop with a question.
        // This dialog is that question, so the marker goes, or no card's import would finish.
        if earlier.asks_again() {
            earlier.walls.clear();
        }
        let candidate = |name: &String| Candidate {
            name: name.clone(),
            card: ImportCard::default(),
            is_ticked: false,
        };
        let candidates = names.iter().map(candidate).collect();
        Self { candidates, together: ImportCard::default(), earlier }
    }

    /// Returns the choices that import the ticked layers, of which there may be none.
    pub fn ticked(&self) -> Choices {
        let ticked = self.candidates.iter().filter(|candidate| candidate.is_ticked);
        let layers = ticked.map(|candidate| candidate.name.clone()).collect();
        Choices { layers, ..self.earlier.clone() }
    }

    /// Shows the cards of the file at `path`, and returns the choices of one that is clicked.
    pub fn show(&mut self, ui: &mut Ui, path: &Path) -> Option<Choices> {
        ui.label(tr!("window-layers-advice"));
        let mut clicked = None;
        let rows = (self.candidates.len() + 1).div_ceil(CARD_COLUMNS).min(MAX_VISIBLE_ROWS);
        list(ui, rows as f32 * (ITEM_HEIGHT + CARD_GAP), HEIGHT_WITHOUT_LIST, |ui| {
            ui.spacing_mut().item_spacing.y = CARD_GAP;
            clicked = ui.horizontal_wrapped(|ui| self.show_cards(ui, path)).inner;
        });
        clicked
    }

    /// Shows the card of the ticked layers and then each layer's, and returns the choices of one
    /// that is clicked.
    fn show_cards(&mut self, ui: &mut Ui, path: &Path) -> Option<Choices> {
        // The first card that is still reading the file clears this, so that they read in turn.
        let mut may_read = true;
        let mut clicked = item(ui, |ui| self.show_together(ui, path, &mut may_read));
        for Candidate { name, card, is_ticked } in &mut self.candidates {
            let choices = Choices { layers: vec![name.clone()], ..self.earlier.clone() };
            let short_name = name.rsplit('/').next().unwrap_or(name);
            item(ui, |ui| {
                let response = card.show(ui, short_name, path, &choices, &mut may_read);
                if response.on_hover_text(name.as_str()).clicked() {
                    clicked = Some(choices);
                }
                if ui.checkbox(is_ticked, excerpt(short_name, MAX_NAME_CHARS)).changed() {
                    ui.request_repaint();
                }
            });
        }
        clicked
    }

    /// Shows the card of the ticked layers, and returns their choices if it is clicked.
    fn show_together(&mut self, ui: &mut Ui, path: &Path, may_read: &mut bool) -> Option<Choices> {
        let choices = self.ticked();
        if choices.layers.is_empty() {
            widgets::picture_card(ui, tr!("window-layers-together"), |_| {
                (tr!("window-layers-together"), tr!("window-layers-none"), None)
            });
            return None;
        }
        let name = tr!("window-layers-ticked", count = choices.layers.len());
        self.together.show(ui, &name, path, &choices, may_read).clicked().then_some(choices)
    }
}

/// Lays out a card and what goes under it as one item of a wrapping row.
fn item<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let size = vec2(PICTURE_CARD_SIZE.x, ITEM_HEIGHT);
    let column = ui.allocate_ui_with_layout(size, Layout::top_down(Align::Min), |ui| {
        ui.set_min_size(size);
        ui.spacing_mut().item_spacing.y = 4.0;
        contents(ui)
    });
    column.inner
}
