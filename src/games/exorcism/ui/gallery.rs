//! The generator's dialog: a recipe, and a gallery of what it gives.

use std::cell::OnceCell;

use egui::{Context, DragValue, Ui};

use super::{ExorcismUi, simulation::on_spare_cores};
use crate::{
    engine::{
        Job,
        wording::{capitalised, counted},
    },
    games::exorcism::{
        analysis::{Budget, Difficulty, LARGEST_MEASURED, Recipe, Solution, Style, Trial},
        rules::{Level, MAX_PLAYERS, PlayerCount, State},
    },
    ui::{
        background::Background,
        document::GameUi,
        shapes::Thumbnail,
        widgets::{self, PICTURE_CARD, modal, property},
    },
};

const COLUMNS: usize = 4;
const CANDIDATES: usize = 2 * COLUMNS;

struct Candidate {
    level: Level,
    caption: String,
}

#[derive(Default)]
struct Frame {
    making: Background<Recipe, Candidate>,
    picture: Option<(Recipe, OnceCell<Thumbnail>)>,
}

pub(crate) struct Gallery {
    /// The first candidate's; each of the others has the next seed.
    recipe: Recipe,
    frames: [Frame; CANDIDATES],
}

impl Default for Gallery {
    fn default() -> Self {
        Self { recipe: Recipe::USUAL, frames: Default::default() }
    }
}

fn make(recipe: &Recipe, job: &Job) -> Option<Candidate> {
    let level = recipe.generate(job)?;
    let start = State::new(&level).ok()?;
    let Solution::Solved { inputs, .. } = start.solve_within(Budget::FULL.until(job)) else {
        return None;
    };
    let mut caption = format!("Won in {}", counted(inputs.len(), "step"));
    if recipe.size.cells() <= LARGEST_MEASURED {
        let report = Trial { games: 100, ..Trial::USUAL }.run(&start, job)?;
        caption += &format!(" · {:.0} rounds", report.mean());
    }
    Some(Candidate { level, caption })
}

impl Gallery {
    /// Once it is closed, gives the level that was chosen, if one was.
    pub fn show(&mut self, ctx: &Context) -> Option<Option<Level>> {
        let (closed, escaped) = modal::modal(
            ctx,
            "Generate a level",
            COLUMNS as f32 * (PICTURE_CARD.x + 8.0) + 6.0,
            |ui| {
                self.controls(ui);
                let mut chosen = None;
                modal::list(ui, 2.0 * PICTURE_CARD.y + 10.0, 250.0, |ui| {
                    ui.spacing_mut().item_spacing.y = 8.0;
                    ui.horizontal_wrapped(|ui| {
                        // One at a time, so that the first is quick and a huge size does not fill the memory.
                        let mut may_start = true;
                        for (frame, offset) in self.frames.iter_mut().zip(0..) {
                            let recipe = Recipe {
                                seed: self.recipe.seed.wrapping_add(offset),
                                ..self.recipe
                            };
                            if may_start {
                                frame.making.want(ui, &recipe, |recipe, job| {
                                    on_spare_cores(|| make(recipe, job))
                                })
                            } else {
                                frame.making.pause()
                            }
                            may_start &= frame.making.answer(&recipe).is_some();
                            chosen = chosen.take().or(frame.show(ui, recipe));
                        }
                    });
                });
                ui.weak("Pick one to open it in a new tab. Each can be won from every spawn; the rounds are how long simulated bots last.");
                // Neither is the main button, since Enter ends the typing of a number.
                let buttons =
                    |ui: &mut Ui| ["Close", "Show others"].map(|label| ui.button(label).clicked());
                let [is_closed, wants_others] =
                    ui.horizontal(|ui| widgets::at_right(ui, buttons)).inner;
                if wants_others {
                    self.recipe.seed = self.recipe.seed.wrapping_add(CANDIDATES as u64);
                }
                (chosen.is_some() || is_closed).then_some(chosen)
            },
        );
        closed.or(escaped.then_some(None))
    }

    fn controls(&mut self, ui: &mut Ui) {
        let Recipe { style, size, difficulty, players, seed } = &mut self.recipe;
        property(ui, "Style", |ui| {
            Style::ALL.map(|choice| ui.selectable_value(style, choice, capitalised(choice.name())))
        });
        property(ui, "Difficulty", |ui| {
            Difficulty::ALL
                .map(|choice| ui.selectable_value(difficulty, choice, capitalised(choice.name())))
        });
        ui.horizontal_wrapped(|ui| {
            let mut count = players.get();
            property(ui, "Size", |ui| {
                for (side, name) in [(&mut size.width, "Width"), (&mut size.height, "Height")] {
                    let field = DragValue::new(side)
                        .range(Recipe::SIDES)
                        .speed(0.2)
                        .update_while_editing(false);
                    ui.add(field).accessible_name(name).on_hover_text(name);
                }
            });
            ui.add_space(16.0);
            ui.weak("Players");
            ui.add(DragValue::new(&mut count).range(1..=MAX_PLAYERS).speed(0.05))
                .accessible_name("Players");
            *players = PlayerCount::new(count).unwrap_or(*players);
            ui.add_space(16.0);
            ui.weak("Seed");
            ui.add(DragValue::new(seed).speed(0.1)).accessible_name("Seed");
        });
    }
}

impl Frame {
    /// Gives its level if it was clicked.
    fn show(&mut self, ui: &mut Ui, recipe: Recipe) -> Option<Level> {
        let Some(Candidate { level, caption }) = self.making.answer(&recipe) else {
            widgets::picture_card(ui, "Generating…", |_| ("", "Generating…", None));
            return None;
        };
        self.picture.take_if(|(of, _)| *of != recipe);
        let (_, picture) = self.picture.get_or_insert_with(|| (recipe, OnceCell::new()));
        let card = widgets::picture_card(ui, &format!("Open {}", level.name), |ctx| {
            (level.name(), caption, Some(picture.get_or_init(|| ExorcismUi::preview(ctx, level).0)))
        });
        card.clicked().then(|| level.clone())
    }
}
