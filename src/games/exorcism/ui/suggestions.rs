//! The dialog that suggests small edits to make the level harder or easier, whichever is its *aim*.
//!
//! Each suggestion is a card with the edited level's picture, the steps that it takes to win, and
//! its rating from 1 to 10.

use std::cell::OnceCell;

use egui::{Context, Ui};

use super::preview;
use crate::{
    analysis::{Aim, SuggestionRequest},
    engine::Job,
    games::exorcism::{
        analysis::{Edit, RatedSuggestion, RatedSuggestions, Suggestion, on_spare_cores},
        rules::Level,
    },
    grid::Mask,
    language::{Message, decimal},
    ui::{
        background::Background,
        shapes::Thumbnail,
        widgets::{self, PICTURE_CARD_SIZE, modal},
    },
};

/// The number of cards in a row.
const COLUMNS: usize = 4;
/// The most cards in all, after the searches for one, for two and for three edits.
const CARDS_BY_DEPTH: [usize; SuggestionRequest::USUAL_EDITS] = [4, 6, 8];
/// The gap between cards, in points.
const GAP: f32 = 8.0;

/// How the dialog was closed.
pub(super) enum SuggestionChoice {
    /// This level is to replace the one that is being edited.
    Picked(Box<Level>),
    Cancelled,
}

/// What one search for suggestions is asked.
#[derive(Clone, PartialEq)]
struct Search {
    level: Level,
    /// The cells that edits are confined to, if they are.
    within: Option<Mask>,
    request: SuggestionRequest,
}

impl Search {
    /// Runs the search. Returns `None` if the level has an error.
    fn run(&self, job: &Job) -> Option<RatedSuggestions> {
        on_spare_cores(|| {
            RatedSuggestions::find(&self.level, self.request, self.within.as_ref(), job)
        })
    }
}

/// The dialog. It asks for one edit, then two, then three, and adds cards as each search ends.
pub(super) struct SuggestionDialog {
    /// The search under way, or the last.
    search: Search,
    /// The search's results, worked out on another thread.
    found: Background<Search, RatedSuggestions>,
    /// Whether the last of the searches has ended.
    is_finished: bool,
    /// The steps that the level takes to win as it stands, if a win is known.
    steps_before: Option<usize>,
    /// The level's rating as it stands, if it has one.
    rating_before: Option<f64>,
    cards: Vec<Card>,
}

impl SuggestionDialog {
    /// Opens the dialog on a level that has no errors. A selection confines the edits.
    pub fn new(level: &Level, aim: Aim, selection: Option<&Mask>) -> Self {
        let request = SuggestionRequest { aim, edits: 1, seed: SuggestionRequest::USUAL_SEED };
        Self {
            search: Search { level: level.clone(), within: selection.cloned(), request },
            found: Background::default(),
            is_finished: false,
            steps_before: None,
            rating_before: None,
            cards: Vec::new(),
        }
    }

    /// Returns the dialog's title, which also names the undo step of a suggestion.
    pub fn title(&self) -> Message {
        message!("exorcism-tune-title", harder = self.is_for_harder())
    }

    /// Returns whether it looks for edits that make the level harder.
    fn is_for_harder(&self) -> bool {
        self.search.request.aim == Aim::Harder
    }

    /// Shows the dialog, and returns the user's choice once there is one.
    pub fn show(&mut self, ctx: &Context) -> Option<SuggestionChoice> {
        self.keep_searching(ctx);
        let width = COLUMNS as f32 * (PICTURE_CARD_SIZE.x + GAP) + 6.0;
        let title = self.title().text();
        let (choice, escaped) = modal::modal(ctx, &title, width, |ui| self.show_contents(ui));
        choice.or(escaped.then_some(SuggestionChoice::Cancelled))
    }

    /// Keeps the present search running. Once it has ended, adds its cards and begins the next.
    fn keep_searching(&mut self, ctx: &Context) {
        if self.is_finished {
            return;
        }
        self.found.request(ctx, &self.search, Search::run);
        let Some(found) = self.found.answer(&self.search) else { return };
        let depth = self.search.request.edits;
        let room = CARDS_BY_DEPTH[depth - 1] - self.cards.len();
        self.cards.extend(found.suggestions.iter().take(room).cloned().map(Card::new));
        self.steps_before = found.steps_before;
        self.rating_before = found.rating_before;
        self.is_finished = depth == CARDS_BY_DEPTH.len();
        if !self.is_finished {
            self.search.request.edits += 1;
        }
        ctx.request_repaint();
    }

    /// Shows the explanation, the cards and the status line, and returns any choice that was made.
    fn show_contents(&self, ui: &mut Ui) -> Option<SuggestionChoice> {
        let harder = self.is_for_harder();
        let confined = self.search.within.is_some();
        ui.weak(tr!(
            "exorcism-tune-advice",
            confined,
            has_goal = self.search.level.goal.is_some(),
            harder
        ));
        let mut choice = None;
        // The list is two rows tall if the window has 200 points to spare for the rest.
        modal::list(ui, 2.0 * PICTURE_CARD_SIZE.y + 10.0, 200.0, |ui| {
            ui.spacing_mut().item_spacing.y = GAP;
            choice = ui
                .horizontal_wrapped(|ui| self.show_cards(ui))
                .inner
                .map(Box::new)
                .map(SuggestionChoice::Picked);
        });
        ui.horizontal(|ui| {
            let edits = self.search.request.edits;
            if !self.is_finished {
                ui.spinner();
                ui.weak(tr!("exorcism-tune-trying", edits));
            } else if self.cards.is_empty() {
                ui.label(tr!("exorcism-tune-nothing", harder, edits));
            }
            if widgets::at_right(ui, |ui| ui.button(tr!("exorcism-gallery-close")).clicked()) {
                choice.get_or_insert(SuggestionChoice::Cancelled);
            }
        });
        choice
    }

    /// Shows the cards, and returns the level of one that was clicked.
    fn show_cards(&self, ui: &mut Ui) -> Option<Level> {
        let mut picked = None;
        for card in &self.cards {
            if card.show(ui, self.steps_before, self.rating_before) {
                picked = Some(card.suggestion.level.clone());
            }
        }
        picked
    }
}

/// One suggestion in the dialog.
struct Card {
    suggestion: Suggestion,
    rating: Option<f64>,
    /// The picture of the level, made when the card is first in view.
    thumbnail: OnceCell<Thumbnail>,
}

impl Card {
    fn new(RatedSuggestion { suggestion, rating }: RatedSuggestion) -> Self {
        Self { suggestion, rating, thumbnail: OnceCell::new() }
    }

    /// Shows the card with the level's figures before and after, and returns whether it was
    /// clicked.
    fn show(&self, ui: &mut Ui, steps_before: Option<usize>, rating_before: Option<f64>) -> bool {
        let Suggestion { level, edits, measure } = &self.suggestion;
        let count = measure.steps.unwrap_or(0);
        let title = match steps_before {
            Some(before) => tr!("exorcism-tune-steps", before, count),
            None => tr!("exorcism-tune-steps-from-no-win", count),
        };
        let caption = match rating_before.zip(self.rating) {
            Some((before, after)) => {
                let (before, after) = (decimal(before, 1), decimal(after, 1));
                tr!("exorcism-tune-edits-and-rating", edits = edits.len(), before, after)
            }
            None => tr!("exorcism-tune-edits", edits = edits.len()),
        };
        let first = edits.first().map(Edit::instruction).unwrap_or_default();
        let rest = edits.iter().skip(1).map(Edit::description);
        let changes = rest.fold(first, |earlier, next| tr!("exorcism-tune-then", earlier, next));
        let changes = widgets::with_curly_quotes(&changes);
        let card = widgets::picture_card(ui, &format!("{changes}: {title}"), |ctx| {
            let cells = edits.iter().flat_map(Edit::changed_cells).collect();
            let picture =
                self.thumbnail.get_or_init(|| preview::marked_thumbnail(ctx, level, cells));
            (&title, &caption, Some(picture))
        });
        card.on_hover_text(changes).clicked()
    }
}
