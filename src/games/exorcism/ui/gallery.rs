//! The generator's dialog: a recipe, and a gallery of the levels that it gives.
//!
//! A [`Recipe`] is the generator's settings: style, size, difficulty, players, goal and seed.

use std::cell::OnceCell;

use egui::{Context, Ui};
use strum::VariantArray;

use super::{goal_properties::goal_field, preview};
use crate::{
    engine::Job,
    games::exorcism::{
        analysis::{Difficulty, NoLevel, Rating, Recipe, Style, on_spare_cores},
        rules::{Level, MAX_PLAYERS, PlayerCount, script::edit},
    },
    language::{Message, Phrase},
    ui::{
        background::Background,
        shapes::Thumbnail,
        widgets::{self, PICTURE_CARD_SIZE, modal, property},
    },
};

/// The number of cards in a row.
const COLUMNS: usize = 4;
/// The number of cards on show, which is two rows.
const CARDS: usize = 2 * COLUMNS;
/// The gap between cards, in points.
const GAP: f32 = 8.0;
/// The goal, in rounds, that the dialog's recipe begins with.
const FIRST_GOAL: usize = 3;

/// How the dialog was closed.
pub(super) enum GalleryChoice {
    Picked(Box<Level>),
    Cancelled,
}

/// The dialog that generates levels.
pub(super) struct Gallery {
    /// The recipe of the first card. Each of the others has the next seed.
    recipe: Recipe,
    cards: [Card; CARDS],
}

impl Default for Gallery {
    fn default() -> Self {
        Self {
            recipe: Recipe { goal: Some(FIRST_GOAL), ..Recipe::USUAL },
            cards: Default::default(),
        }
    }
}

impl Gallery {
    /// Shows the dialog, and returns the user's choice once there is one.
    pub fn show(&mut self, ctx: &Context) -> Option<GalleryChoice> {
        let width = COLUMNS as f32 * (PICTURE_CARD_SIZE.x + GAP) + 6.0;
        let (choice, escaped) =
            modal::modal(ctx, tr!("exorcism-gallery-title"), width, |ui| self.show_contents(ui));
        choice.or(escaped.then_some(GalleryChoice::Cancelled))
    }

    /// Shows the recipe's controls, the cards and the buttons, and returns any choice that was
    /// made.
    fn show_contents(&mut self, ui: &mut Ui) -> Option<GalleryChoice> {
        show_recipe(ui, &mut self.recipe);
        let mut picked = None;
        // The list is two rows tall if the window has 250 points to spare for the rest.
        modal::list(ui, 2.0 * PICTURE_CARD_SIZE.y + 10.0, 250.0, |ui| {
            ui.spacing_mut().item_spacing.y = GAP;
            picked = ui.horizontal_wrapped(|ui| self.show_cards(ui)).inner;
        });
        ui.weak(tr!("exorcism-gallery-advice"));
        let mut choice = picked.map(Box::new).map(GalleryChoice::Picked);
        ui.horizontal(|ui| {
            // Neither is the main button, since Enter ends the typing of a number.
            widgets::at_right(ui, |ui| {
                if ui.button(tr!("exorcism-gallery-close")).clicked() {
                    choice.get_or_insert(GalleryChoice::Cancelled);
                }
                if ui.button(tr!("exorcism-gallery-others")).clicked() {
                    self.recipe.seed = self.recipe.seed.wrapping_add(CARDS as u64);
                }
            });
        });
        choice
    }

    /// Shows the cards, and returns the level of one that was clicked.
    ///
    /// The levels are generated one at a time, so that the first is quick and a huge size does
    /// not fill the memory.
    fn show_cards(&mut self, ui: &mut Ui) -> Option<Level> {
        let mut picked = None;
        let mut earlier_are_ready = true;
        for (card, offset) in self.cards.iter_mut().zip(0..) {
            let recipe = Recipe { seed: self.recipe.seed.wrapping_add(offset), ..self.recipe };
            if earlier_are_ready {
                card.candidate.request(ui, &recipe, |recipe, job| {
                    Some(on_spare_cores(|| Candidate::generate(recipe, job)))
                });
                earlier_are_ready = card.candidate.answer(&recipe).is_some();
            } else {
                card.candidate.cancel();
            }
            if let Some(level) = card.show(ui, recipe) {
                picked = Some(level);
            }
        }
        picked
    }
}

/// Shows the controls that change the recipe.
fn show_recipe(ui: &mut Ui, recipe: &mut Recipe) {
    let Recipe { style, size, difficulty, players, goal, seed } = recipe;
    property(ui, tr!("exorcism-gallery-style"), |ui| {
        for &choice in Style::VARIANTS {
            ui.selectable_value(style, choice, style_name(choice).text());
        }
    });
    property(ui, tr!("exorcism-rating-title"), |ui| {
        for &choice in Difficulty::VARIANTS {
            ui.selectable_value(difficulty, choice, difficulty_name(choice).text());
        }
    });
    ui.horizontal_wrapped(|ui| {
        property(ui, tr!("exorcism-property-size"), |ui| {
            show_side(ui, tr!("exorcism-gallery-width"), &mut size.width);
            show_side(ui, tr!("exorcism-gallery-height"), &mut size.height);
        });
        ui.add_space(16.0);
        ui.weak(tr!("exorcism-property-players"));
        let mut count = players.get();
        let field = widgets::number_field(&mut count).range(1..=MAX_PLAYERS).speed(0.05);
        ui.add(field).accessible_name(tr!("exorcism-property-players"));
        *players = PlayerCount::new(count).unwrap_or(*players);
        ui.add_space(16.0);
        ui.weak(tr!("exorcism-property-goal"));
        let mut rounds = goal.unwrap_or(0);
        ui.add(goal_field(&mut rounds, *Recipe::GOALS.end()))
            .accessible_name(tr!("exorcism-property-goal"));
        *goal = (rounds > 0).then_some(rounds);
        ui.add_space(16.0);
        ui.weak(tr!("exorcism-property-seed"));
        ui.add(widgets::number_field(seed).speed(0.1))
            .accessible_name(tr!("exorcism-property-seed"));
    });
}

/// Shows the field for the room's width or height.
fn show_side(ui: &mut Ui, name: &str, side: &mut i32) {
    let field =
        widgets::number_field(side).range(Recipe::SIDES).speed(0.2).update_while_editing(false);
    ui.add(field).accessible_name(name).on_hover_text(name);
}

/// A generated level, with its card's caption.
struct Candidate {
    level: Level,
    /// The level's par and rating, as far as it has them.
    caption: Message,
}

impl Candidate {
    /// Generates and rates a level, or says why there is none.
    fn generate(recipe: &Recipe, job: &Job) -> Result<Self, NoLevel> {
        let level = recipe.generate(job)?;
        let rating = Rating::of(&level, job).ok_or(NoLevel::Cancelled)?;
        let par =
            level.goal.and_then(|goal| goal.par).map(|par| message!("exorcism-gallery-par", par));
        let rating = rating
            .ok()
            .map(|rating| message!("exorcism-rating-value", rating = Message::of(rating)));
        let caption = Message::joined(par.into_iter().chain(rating), " · ");
        Ok(Self { level, caption })
    }
}

/// One card of the gallery, which generates a level and shows its picture.
#[derive(Default)]
struct Card {
    /// The level for the card's recipe, generated on another thread.
    candidate: Background<Recipe, Result<Candidate, NoLevel>>,
    /// The picture of the level, made when the card is first in view.
    thumbnail: OnceCell<Thumbnail>,
    /// The recipe that the thumbnail is for.
    pictured: Option<Recipe>,
}

impl Card {
    /// Shows the recipe's level, and returns it if it was clicked.
    fn show(&mut self, ui: &mut Ui, recipe: Recipe) -> Option<Level> {
        let answer = self.candidate.answer(&recipe);
        let Some(Ok(Candidate { level, caption })) = answer else {
            let text = if answer.is_some() {
                tr!("exorcism-gallery-no-room")
            } else {
                tr!("exorcism-gallery-working")
            };
            // The card has no title and no picture, only a caption.
            widgets::picture_card(ui, text, |_| ("", text, None));
            return None;
        };
        if self.pictured != Some(recipe) {
            self.pictured = Some(recipe);
            self.thumbnail = OnceCell::new();
        }
        let name = Message::from_stored(level.name()).text();
        let caption = caption.text();
        let card = widgets::picture_card(ui, &tr!("exorcism-gallery-open", name), |ctx| {
            let thumbnail = self.thumbnail.get_or_init(|| preview::thumbnail(ctx, level));
            (&name, &caption, Some(thumbnail))
        });
        card.clicked().then(|| for_reader(level))
    }
}

/// Returns a generated level with its name, its notes and its first ghost's script in the window's
/// language, since it is now the user's own.
fn for_reader(level: &Level) -> Level {
    let translated = |english: &str| Message::from_stored(english).text().into();
    Level {
        name: translated(&level.name),
        notes: translated(&level.notes),
        script: edit::for_reader(&level.script).into(),
        ..level.clone()
    }
}

/// Returns the name of a style of room.
fn style_name(style: Style) -> Phrase {
    match style {
        Style::Caves => phrase!("exorcism-gallery-caves"),
        Style::Halls => phrase!("exorcism-gallery-halls"),
        Style::Maze => phrase!("exorcism-gallery-maze"),
        Style::Arena => phrase!("exorcism-gallery-arena"),
    }
}

/// Returns the name of a difficulty.
fn difficulty_name(difficulty: Difficulty) -> Phrase {
    match difficulty {
        Difficulty::Easy => phrase!("exorcism-gallery-easy"),
        Difficulty::Medium => phrase!("exorcism-gallery-medium"),
        Difficulty::Hard => phrase!("exorcism-gallery-hard"),
    }
}
