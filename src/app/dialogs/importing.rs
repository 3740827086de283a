//! The dialog that asks how to import a file that can be read in several ways, with a picture of
//! each.
//!
//! A *card* shows the level that one answer would give. A *value* is what a cell of the file holds,
//! such as a character or a kind of tile. [`Choices`] holds the answers so far.

use std::{mem, path::PathBuf};

use egui::{Context, Ui};

use super::{
    collection_list::CollectionList,
    decision::Decision,
    import_card::ImportCard,
    layer_picker::LayerPicker,
    parts::{
        CARD_COLUMNS, CARD_DIALOG_WIDTH, CARD_GAP, QUESTION_WIDTH, cancel, path_label, show_modal,
    },
};
use crate::{
    engine::wording::excerpt,
    formats::import::{Choices, Question, Topic},
    games,
    language::Message,
    profile::LevelSource,
    storage::FileError,
    ui::widgets::{
        self, PICTURE_CARD_SIZE,
        modal::{buttons, buttons_when, list},
    },
};

/// The most candidates (possible answers) that are shown, unless they are a collection's. Later
/// ones can be chosen only on the command line.
const MAX_CANDIDATES: usize = 400;
/// The most rows of cards that are in view at once.
const MAX_VISIBLE_ROWS: usize = 3;
/// The height of all of the dialog but its list, in points.
const HEIGHT_WITHOUT_LIST: f32 = 190.0;
/// The most characters of a value that its tick box shows.
const MAX_VALUE_CHARS: usize = 24;

/// The dialog that asks one of an importer's questions.
pub(crate) struct Importing {
    path: PathBuf,
    /// The answers to earlier questions.
    choices: Choices,
    question: Question,
    /// A card for each candidate, for a question that takes one answer.
    cards: Vec<ImportCard>,
    /// The values that are ticked, for the question about walls.
    walls: Vec<String>,
    /// The card of the level that those walls give.
    walls_card: ImportCard,
    /// The cards and tick boxes, for the question about layers.
    layers: LayerPicker,
    /// The list that takes the cards' place, if the question is which of a collection to open.
    collection: Option<CollectionList>,
}

impl Importing {
    /// Returns the dialog for a failure to open a file with some choices, or `None` if it asks no
    /// question.
    pub fn new(failure: &FileError, choices: Choices) -> Option<Self> {
        let mut question = failure.error.question.as_deref()?.clone();
        let collection = games::file_table()
            .collection_of(&failure.path)
            .filter(|_| question.topic == Topic::Level)
            .map(|kind| CollectionList::new(kind.item, mem::take(&mut question.candidates)));
        question.candidates.truncate(MAX_CANDIDATES);
        Some(Self {
            path: failure.path.clone(),
            layers: LayerPicker::new(&question.candidates, choices.clone()),
            choices,
            cards: question.candidates.iter().map(|_| ImportCard::default()).collect(),
            walls: question.candidates.iter().take(1).cloned().collect(),
            walls_card: ImportCard::default(),
            question,
            collection,
        })
    }

    /// Shows the question, and returns a decision to open the file again once it is answered.
    pub fn show(&mut self, ctx: &Context) -> Option<Decision> {
        let spare_columns = CARD_COLUMNS.saturating_sub(self.cards.len()) as f32;
        let width = match self.question.topic {
            Topic::Wall => QUESTION_WIDTH,
            Topic::Game => CARD_DIALOG_WIDTH - spare_columns * (PICTURE_CARD_SIZE.x + CARD_GAP),
            Topic::Level | Topic::Layer | Topic::Letters => CARD_DIALOG_WIDTH,
        };
        show_modal(ctx, &self.title(), width, |ui| {
            path_label(ui, &self.path);
            if let Some(list) = &mut self.collection {
                let clicked = list.show(ui, &self.path, &self.choices);
                let chosen = clicked.map(|name| self.choices.clone().with(Topic::Level, &name));
                let cancelled = buttons(ui, &[cancel()]);
                return chosen.map(|choices| self.open_with(choices)).or(cancelled);
            }
            match self.question.topic {
                Topic::Wall => self.ask_for_walls(ui),
                Topic::Layer => self.ask_for_layers(ui),
                Topic::Game | Topic::Level | Topic::Letters => self.ask_for_one(ui),
            }
        })
    }

    fn title(&self) -> String {
        match self.question.topic {
            Topic::Game => tr!("window-import-which-game").into(),
            Topic::Level => {
                tr!("window-import-which-item", item = games::file_table().item_name(&self.path))
            }
            Topic::Layer => tr!("window-import-which-layers").into(),
            Topic::Wall => tr!("window-import-which-walls").into(),
            Topic::Letters => tr!("window-import-which-letters").into(),
        }
    }

    /// Returns the decision to open the file with these choices.
    fn open_with(&self, choices: Choices) -> Decision {
        Decision::Open(LevelSource::File(self.path.clone()), choices)
    }

    /// Shows the body of a question that is answered by clicking one card.
    fn ask_for_one(&mut self, ui: &mut Ui) -> Option<Decision> {
        let mut clicked = None;
        let rows = self.cards.len().div_ceil(CARD_COLUMNS).min(MAX_VISIBLE_ROWS);
        let height = rows as f32 * (PICTURE_CARD_SIZE.y + CARD_GAP);
        list(ui, height, HEIGHT_WITHOUT_LIST, |ui| {
            ui.spacing_mut().item_spacing.y = CARD_GAP;
            clicked = ui.horizontal_wrapped(|ui| self.show_cards(ui)).inner;
        });
        let cancelled = buttons(ui, &[cancel()]);
        clicked.map(|choices| self.open_with(choices)).or(cancelled)
    }

    /// Shows a card for each candidate, and returns the choices of one that is clicked.
    fn show_cards(&mut self, ui: &mut Ui) -> Option<Choices> {
        let mut clicked = None;
        let mut may_read = true;
        for (card, candidate) in self.cards.iter_mut().zip(&self.question.candidates) {
            let choices = self.choices.clone().with(self.question.topic, candidate);
            let short_name = match games::catalogue::listing_of(candidate) {
                Some(game) if self.question.topic == Topic::Game => game.info.title.text(),
                _ if self.question.topic == Topic::Letters => {
                    &Message::from_stored(candidate).text()
                }
                _ => candidate.rsplit('/').next().unwrap_or(candidate),
            };
            let response = card.show(ui, short_name, &self.path, &choices, &mut may_read);
            if response.on_hover_text(candidate).clicked() {
                clicked = Some(choices);
            }
        }
        clicked
    }

    /// Shows the body of the question about layers, of which several may be ticked.
    fn ask_for_layers(&mut self, ui: &mut Ui) -> Option<Decision> {
        let clicked = self.layers.show(ui, &self.path);
        let ticked = self.layers.ticked();
        let is_ready = !ticked.layers.is_empty();
        let by_tiles = self.open_with(ticked.clone().with(Topic::Wall, Choices::NO_VALUE));
        let mut answers = vec![(tr!("window-import"), self.open_with(ticked))];
        answers.extend(is_ready.then_some((tr!("window-import-choose-tiles"), by_tiles)));
        answers.push(cancel());
        let pressed = buttons_when(ui, is_ready, &answers);
        clicked.map(|choices| self.open_with(choices)).or(pressed)
    }

    /// Shows the body of the question about walls: the values to tick, beside the level that they
    /// give.
    fn ask_for_walls(&mut self, ui: &mut Ui) -> Option<Decision> {
        let choices = Choices { walls: self.walls.clone(), ..self.choices.clone() };
        let has_walls = !choices.walls.is_empty();
        ui.horizontal_top(|ui| {
            if has_walls {
                let mut may_read = true;
                self.walls_card.show(
                    ui,
                    tr!("window-import-preview"),
                    &self.path,
                    &choices,
                    &mut may_read,
                );
            } else {
                widgets::picture_card(ui, tr!("window-import-no-walls"), |_| {
                    (tr!("window-import-no-walls"), tr!("window-import-tick-one"), None)
                });
            }
            ui.vertical(|ui| {
                list(ui, PICTURE_CARD_SIZE.y, HEIGHT_WITHOUT_LIST, |ui| self.show_tick_boxes(ui));
            });
        });
        buttons_when(ui, has_walls, &[(tr!("window-import"), self.open_with(choices)), cancel()])
    }

    /// Shows a tick box for each value that may stand for a wall.
    fn show_tick_boxes(&mut self, ui: &mut Ui) {
        for value in &self.question.candidates {
            let mut is_wall = self.walls.contains(value);
            if ui.checkbox(&mut is_wall, excerpt(value, MAX_VALUE_CHARS)).changed() {
                self.walls.retain(|wall| wall != value);
                if is_wall {
                    self.walls.push(value.clone());
                }
                ui.request_repaint();
            }
        }
    }
}
