//! The list from which one of a file's many games or positions is chosen, by its picture.
//!
//! The file is read once. Only the cards in view are laid out, and only their pictures are made and
//! kept. All of that but the layout is done in the background.

use std::{collections::BTreeMap, path::Path, sync::Arc};

use egui::Ui;

use super::{
    collection_card::{CARD_SIZE, CardFace, show_card},
    parts::{CARD_GAP, text_field},
    search::plain,
};
use crate::{
    engine::Job,
    formats::import::{Choices, Collection},
    games,
    language::Message,
    storage,
    ui::{
        background::Background,
        widgets::{self, modal::list},
    },
};

/// The most rows of cards that are in view at once. The part of a row shows that the list goes on.
const MAX_VISIBLE_ROWS: f32 = 2.3;
/// The height of all of the dialog but its list, in points.
const HEIGHT_WITHOUT_LIST: f32 = 220.0;
/// The most items for which there is no field to search them.
const MAX_UNSEARCHED: usize = 8;

/// The things in a file, each as its own text.
struct Items {
    /// The kind of file that its text turned out to be.
    kind: Collection,
    texts: Vec<Box<str>>,
}

impl Items {
    /// Reads and splits a file. The error is a message for the user.
    fn read(path: &Path, job: &Job) -> Result<Arc<Self>, Message> {
        let text = storage::read_text(path).map_err(Message::of)?;
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        let mut kinds = games::file_table().collections();
        let kind = kinds.find(|kind| (kind.recognises)(&extension, &text));
        let kind = kind.ok_or(message!("window-list-changed"))?;
        let texts = (kind.split)(&text, job).into_iter().map(Box::from).collect();
        Ok(Arc::new(Self { kind, texts }))
    }

    /// Returns the faces of the cards with these indices.
    fn faces(&self, indices: &[usize], choices: &Choices, job: &Job) -> BTreeMap<usize, CardFace> {
        let face = |&index: &usize| {
            let summary = (self.kind.summarise)(self.texts.get(index)?, index + 1, choices);
            Some((index, summary.into()))
        };
        indices.iter().take_while(|_| !job.is_cancelled()).filter_map(face).collect()
    }
}

/// The state of the list.
pub(super) struct CollectionList {
    /// The noun for one of the things in the file, such as "game".
    noun: &'static str,
    /// The name of each, in the file's order.
    names: Arc<Vec<String>>,
    /// The words that a name must have to be listed.
    query: String,
    /// The indices of the names that have a query's words.
    found: Background<String, Vec<usize>>,
    items: Background<(), Result<Arc<Items>, Message>>,
    /// The faces of the cards with some indices, which were in view.
    faces: Background<Vec<usize>, BTreeMap<usize, CardFace>>,
}

impl CollectionList {
    pub fn new(noun: &'static str, names: Vec<String>) -> Self {
        Self {
            noun,
            names: Arc::new(names),
            query: String::new(),
            found: Background::default(),
            items: Background::default(),
            faces: Background::default(),
        }
    }

    /// Shows the list of the file at `path`, and returns the name on a card that is clicked.
    pub fn show(&mut self, ui: &mut Ui, path: &Path, choices: &Choices) -> Option<String> {
        let file = path.to_owned();
        self.items.request(ui, &(), move |(), job| Some(Items::read(&file, job)));
        if self.names.len() > MAX_UNSEARCHED {
            self.show_search(ui);
        }
        let mut in_view = Vec::new();
        let clicked = self.show_cards(ui, &mut in_view);
        match self.items.answer(&()) {
            Some(Ok(items)) => {
                let items = Arc::clone(items);
                let choices = choices.clone();
                let work = move |indices: &Vec<usize>, job: &Job| {
                    Some(items.faces(indices, &choices, job))
                };
                self.faces.request(ui, &in_view, work);
            }
            Some(Err(cause)) => _ = ui.colored_label(ui.visuals().warn_fg_color, cause.text()),
            None => {}
        }
        clicked.map(|index| self.names[index].clone())
    }

    /// Shows the field that searches the names, and how many it has found.
    fn show_search(&mut self, ui: &mut Ui) {
        let all = tr!("window-list-count", count = self.names.len(), item = self.noun);
        let count = match self.listed() {
            Some(found) => tr!("window-list-found", found = found.len(), all),
            None => all,
        };
        ui.horizontal(|ui| {
            widgets::at_right(ui, |ui| {
                ui.weak(count);
                text_field(
                    ui,
                    &mut self.query,
                    tr!("window-list-search"),
                    tr!("window-list-search-hint"),
                );
            });
        });
        if !self.query.trim().is_empty() {
            let names = Arc::clone(&self.names);
            self.found.request(ui, &self.query, move |query, job| Some(search(&names, query, job)));
        }
    }

    /// Returns the indices that the search has found, or `None` if everything is listed.
    fn listed(&self) -> Option<&[usize]> {
        let (_, found) = self.found.latest().filter(|_| !self.query.trim().is_empty())?;
        Some(found)
    }

    /// Shows the cards that are in view, and adds their indices to `in_view`. Returns the index of
    /// one that is clicked.
    fn show_cards(&self, ui: &mut Ui, in_view: &mut Vec<usize>) -> Option<usize> {
        let listed = self.listed();
        let count = listed.map_or(self.names.len(), <[usize]>::len);
        let columns = ((ui.available_width() / (CARD_SIZE.x + CARD_GAP)) as usize).max(1);
        let rows_in_view = (self.names.len().div_ceil(columns) as f32).min(MAX_VISIBLE_ROWS);
        let faces = self.faces.latest().map(|(_, faces)| faces);
        let mut clicked = None;
        list(ui, rows_in_view * (CARD_SIZE.y + CARD_GAP), HEIGHT_WITHOUT_LIST, |ui| {
            ui.spacing_mut().item_spacing.y = CARD_GAP;
            widgets::visible_rows(ui, CARD_SIZE.y, count.div_ceil(columns), |ui, row| {
                ui.horizontal(|ui| {
                    for place in row * columns..count.min((row + 1) * columns) {
                        let index = listed.map_or(place, |found| found[place]);
                        in_view.push(index);
                        let face = faces.and_then(|faces| faces.get(&index));
                        if show_card(ui, &self.names[index], face).clicked() {
                            clicked = Some(index);
                        }
                    }
                });
            });
        });
        clicked
    }
}

/// Returns the indices of the names that have every word of a query, whatever their letter case
/// and accents.
fn search(names: &[String], query: &str, job: &Job) -> Vec<usize> {
    let query = plain(query);
    let has_every_word = |&index: &usize| {
        let name = plain(&names[index]);
        query.split_whitespace().all(|word| name.contains(word))
    };
    (0..names.len()).take_while(|_| !job.is_cancelled()).filter(has_every_word).collect()
}
