//! The generator's dialog: a recipe, and a gallery of the levels that it gives.
//!
//! A [`Recipe`] is the generator's settings: style, size, difficulty, players, goal and seed.

use std::cell::OnceCell;

use egui::{Context, DragValue, Ui};
use strum::VariantArray;

use super::{goal_properties::goal_field, preview};
use crate::{
    engine::{Job, wording::capitalise},
    games::exorcism::{
        analysis::{Difficulty, NoLevel, Rating, Recipe, Style, on_spare_cores},
        rules::{Level, MAX_PLAYERS, PlayerCount},
    },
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
            modal::modal(ctx, "Generate a level", width, |ui| self.show_contents(ui));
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
        ui.weak("Pick one to open it in a new tab. Each can be won, and gives no round away.");
        let mut choice = picked.map(Box::new).map(GalleryChoice::Picked);
        ui.horizontal(|ui| {
            // Neither is the main button, since Enter ends the typing of a number.
            widgets::at_right(ui, |ui| {
                if ui.button("Close").clicked() {
                    choice.get_or_insert(GalleryChoice::Cancelled);
                }
                if ui.button("Show others").clicked() {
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
    property(ui, "Style", |ui| {
        for &choice in Style::VARIANTS {
            ui.selectable_value(style, choice, capitalise(choice.name()));
        }
    });
    property(ui, "Difficulty", |ui| {
        for &choice in Difficulty::VARIANTS {
            ui.selectable_value(difficulty, choice, capitalise(choice.name()));
        }
    });
    ui.horizontal_wrapped(|ui| {
        property(ui, "Size", |ui| {
            show_side(ui, "Width", &mut size.width);
            show_side(ui, "Height", &mut size.height);
        });
        ui.add_space(16.0);
        ui.weak("Players");
        let mut count = players.get();
        let field = DragValue::new(&mut count).range(1..=MAX_PLAYERS).speed(0.05);
        ui.add(field).accessible_name("Players");
        *players = PlayerCount::new(count).unwrap_or(*players);
        ui.add_space(16.0);
        ui.weak("Goal");
        let mut rounds = goal.unwrap_or(0);
        ui.add(goal_field(&mut rounds, *Recipe::GOALS.end())).accessible_name("Goal");
        *goal = (rounds > 0).then_some(rounds);
        ui.add_space(16.0);
        ui.weak("Seed");
        ui.add(DragValue::new(seed).speed(0.1)).accessible_name("Seed");
    });
}

/// Shows the field for the room's width or height.
fn show_side(ui: &mut Ui, name: &str, side: &mut i32) {
    let field = DragValue::new(side).range(Recipe::SIDES).speed(0.2).update_while_editing(false);
    ui.add(field).accessible_name(name).on_hover_text(name);
}

/// A generated level, with its card's caption.
struct Candidate {
    level: Level,
    /// The level's par and rating, as far as it has them.
    caption: String,
}

impl Candidate {
    /// Generates and rates a level, or says why there is none.
    fn generate(recipe: &Recipe, job: &Job) -> Result<Self, NoLevel> {
        let level = recipe.generate(job)?;
        let rating = Rating::of(&level, job).ok_or(NoLevel::Cancelled)?;
        let par = level.goal.and_then(|goal| goal.par).map(|par| format!("Par {par}"));
        let rating = rating.ok().map(|rating| format!("Rating {rating}"));
        let caption = par.into_iter().chain(rating).collect::<Vec<_>>().join(" · ");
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
            let text = if answer.is_some() { "No room meets this goal" } else { "Generating…" };
            // The card has no title and no picture, only a caption.
            widgets::picture_card(ui, text, |_| ("", text, None));
            return None;
        };
        if self.pictured != Some(recipe) {
            self.pictured = Some(recipe);
            self.thumbnail = OnceCell::new();
        }
        let card = widgets::picture_card(ui, &format!("Open {}", level.name), |ctx| {
            let thumbnail = self.thumbnail.get_or_init(|| preview::thumbnail(ctx, level));
            (level.name(), caption, Some(thumbnail))
        });
        card.clicked().then(|| level.clone())
    }
}
