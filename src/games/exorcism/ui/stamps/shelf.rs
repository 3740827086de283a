//! The *shelf*: the list of stored stamps, each on a card with its picture. A stamp is a named
//! piece of a level that can be placed in any other.

use egui::{Button, Label, RichText, Ui, vec2};

use super::view::thumbnail;
use crate::{
    engine::Game,
    games::exorcism::{files::stamp::Stamp, rules::Exorcism},
    language::Message,
    profile::{StampStore, StoredStamp},
    ui::{
        shapes::Thumbnail,
        style::{
            icons::Icon,
            theme::{ROW, colours},
        },
        widgets::{self, PICTURE_CARD_SIZE, modal},
    },
};

/// The most cards in a row.
const COLUMNS: usize = 3;
/// The gap between cards, in points.
const GAP: f32 = 8.0;
/// The width that is kept for the scroll bar, in points.
const SCROLL_BAR_WIDTH: f32 = 6.0;
/// The height that the rest of the dialog needs, without the list, in points.
const REST_OF_DIALOG: f32 = 170.0;

/// What the user asked to do with a stamp.
#[derive(Clone, Copy)]
pub(super) enum Wish {
    Place,
    Rename,
    Delete,
}

/// A stamp in the list.
pub(super) struct Entry {
    /// Its key in the store.
    pub key: String,
    pub stamp: Stamp,
    /// Its size and the numbers of its spawns and ghosts.
    caption: Message,
    picture: Thumbnail,
}

/// The stamps as they were stored when they were read.
#[derive(Default)]
pub(super) struct Shelf {
    /// The stamps, in the order of their names.
    entries: Vec<Entry>,
    /// A sentence on each file that could not be read. Such a file is left alone.
    failures: Vec<Message>,
}

impl Shelf {
    /// The width of a full row of cards, in points.
    pub const WIDTH: f32 = COLUMNS as f32 * (PICTURE_CARD_SIZE.x + GAP) + SCROLL_BAR_WIDTH;

    /// Reads all of Exorcism's stamps from the store.
    pub fn read(store: &dyn StampStore) -> Self {
        let mut shelf = Self::default();
        for StoredStamp { key, text } in store.list(Exorcism::ID) {
            match text.and_then(|text| Stamp::from_ron(&text).map_err(Message::of)) {
                Ok(stamp) => shelf.entries.push(Entry::new(key, stamp)),
                Err(cause) => shelf.failures.push(message!("exorcism-stamps-unread", key, cause)),
            }
        }
        shelf.entries.sort_by_cached_key(|entry| entry.stamp.name.to_lowercase());
        shelf
    }

    /// Shows the list. If the user clicked a stamp or one of its buttons, returns it and what they
    /// asked for.
    pub fn show(&self, ui: &mut Ui) -> Option<(&Entry, Wish)> {
        if self.entries.is_empty() {
            let advice = tr!("exorcism-stamps-none");
            ui.add(Label::new(RichText::new(advice).weak()).wrap());
            self.show_failures(ui);
            return None;
        }
        let columns = ((ui.available_width() / (PICTURE_CARD_SIZE.x + GAP)) as usize).max(1);
        let rows_in_view = self.entries.len().div_ceil(columns).min(2);
        let failures_height = if self.failures.is_empty() { 0.0 } else { 2.0 * ROW };
        let height = rows_in_view as f32 * (PICTURE_CARD_SIZE.y + ROW + 2.0 * GAP);
        let mut asked = None;
        modal::list(ui, height + failures_height, REST_OF_DIALOG, |ui| {
            ui.spacing_mut().item_spacing = vec2(GAP, GAP);
            for row in self.entries.chunks(columns) {
                ui.horizontal_top(|ui| {
                    for entry in row {
                        if let Some(wish) = ui.vertical(|ui| entry.show(ui)).inner {
                            asked = Some((entry, wish));
                        }
                    }
                });
            }
            self.show_failures(ui);
        });
        asked
    }

    fn show_failures(&self, ui: &mut Ui) {
        for failure in &self.failures {
            let colour = colours(ui).warning;
            widgets::icon_message(
                ui,
                Icon::Alert,
                colour,
                &widgets::with_curly_quotes(&failure.text()),
            );
        }
    }
}

impl Entry {
    fn new(key: String, stamp: Stamp) -> Self {
        let actors = &stamp.actors;
        let (spawns, ghosts) = (actors.spawns.len(), actors.ghosts().count());
        let parts = [
            Some(Message::verbatim(stamp.cells.shape.size().to_string())),
            (spawns > 0).then(|| message!("exorcism-stamps-spawns", count = spawns)),
            (ghosts > 0).then(|| message!("exorcism-stamps-ghosts", count = ghosts)),
        ];
        let caption = Message::joined(parts.into_iter().flatten(), " · ");
        let picture = thumbnail(stamp.cells.clone(), actors.clone());
        Self { key, stamp, caption, picture }
    }

    /// Shows the stamp's card with its buttons below, and returns what was clicked.
    fn show(&self, ui: &mut Ui) -> Option<Wish> {
        let name = self.stamp.name.as_str();
        ui.set_width(PICTURE_CARD_SIZE.x);
        ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
        let caption = self.caption.text();
        let card = widgets::picture_card(ui, &tr!("exorcism-stamps-place", name), |_| {
            (name, caption.as_str(), Some(&self.picture))
        });
        let mut asked = card.clicked().then_some(Wish::Place);
        ui.horizontal(|ui| {
            let rename = (
                tr!("exorcism-stamps-rename-button"),
                tr!("exorcism-stamps-rename-one", name),
                Wish::Rename,
            );
            let delete = (
                tr!("exorcism-stamps-delete-button"),
                tr!("exorcism-stamps-delete-one", name),
                Wish::Delete,
            );
            for (label, spoken, wish) in [rename, delete] {
                let text = RichText::new(label).weak();
                let button = ui.add(Button::new(text).frame_when_inactive(false));
                if button.accessible_name(spoken).clicked() {
                    asked = Some(wish);
                }
            }
        });
        asked
    }
}
