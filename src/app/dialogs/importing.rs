//! A file that can be read in several ways, with a picture of each.

use std::{
    cell::OnceCell,
    path::{Path, PathBuf},
};

use egui::{Context, Ui};

use super::{Outcome, buttons, dialog, list};
use crate::{
    app::library,
    engine::wording::excerpt,
    formats::import::{Choices, Question, Topic},
    games,
    storage::{FileError, LevelFile, settings::Source},
    ui::{
        background::Background,
        shapes::Thumbnail,
        widgets::{self, PICTURE_CARD},
    },
};

/// The number of cards in a row.
const COLUMNS: usize = 4;
/// The most candidates that are shown. A file with more is for the command line.
const MAX_CARDS: usize = 400;

/// One reading of the file, worked out when it first comes into view.
#[derive(Default)]
struct Card {
    reading: Background<Choices, Result<LevelFile, String>>,
    picture: OnceCell<(Option<Thumbnail>, String)>,
}

/// The dialog that asks one question about how to read a file.
pub(crate) struct Importing {
    path: PathBuf,
    /// The answers so far.
    choices: Choices,
    question: Question,
    cards: Vec<Card>,
    /// The values that are ticked as walls, and the room that they give.
    ticked: Vec<String>,
    combined: Card,
}

/// Reads a file, giving any later question its first answer so that there is something to see.
fn read(path: &Path, mut choices: Choices) -> Result<LevelFile, String> {
    for _ in 0..3 {
        match LevelFile::open(path, games::file_table(), &choices).map_err(|error| error.error) {
            Err(error) => match error
                .question
                .as_deref()
                .and_then(|next| Some((next.topic, next.candidates.first()?)))
            {
                Some((topic, first)) => choices = choices.with(topic, first),
                None => return Err(error.cause),
            },
            Ok(file) => return Ok(file),
        }
    }
    Err("Cannot be opened".into())
}

impl Card {
    /// `may_read` is cleared while it reads, so that a large file is read by one card at a time.
    fn show(
        &mut self,
        ui: &mut Ui,
        name: &str,
        path: &Path,
        choices: &Choices,
        may_read: &mut bool,
    ) -> egui::Response {
        let Self { reading, picture } = self;
        widgets::picture_card(ui, &format!("Import {name}"), |ctx| {
            if *may_read {
                let path = path.to_owned();
                reading.want(ctx, choices, move |choices, _| Some(read(&path, choices.clone())));
            }
            let Some(answer) = reading.answer(choices) else {
                *picture = OnceCell::new();
                *may_read = false;
                return (name, "Reading…", None);
            };
            let (thumbnail, caption) = picture.get_or_init(|| {
                let tab = answer
                    .clone()
                    .and_then(|file| library::open_file(&file).map_err(|error| error.cause));
                tab.map(|tab| tab.preview(ctx))
                    .map_or_else(|cause| (None, cause), |(picture, line)| (Some(picture), line))
            });
            (name, caption, thumbnail.as_ref())
        })
    }
}

impl Importing {
    /// Returns the dialog for an error, or `None` if the error asks no question.
    pub fn new(error: &FileError, choices: Choices) -> Option<Self> {
        let mut question = error.error.question.as_deref()?.clone();
        question.candidates.truncate(MAX_CARDS);
        let cards = question.candidates.iter().map(|_| Card::default()).collect();
        let ticked = question.candidates.iter().take(1).cloned().collect();
        Some(Self {
            path: error.path.clone(),
            choices,
            question,
            cards,
            ticked,
            combined: Card::default(),
        })
    }

    pub fn show(&mut self, ctx: &Context) -> Option<Outcome> {
        let cards_width = COLUMNS as f32 * (PICTURE_CARD.x + 8.0) + 6.0;
        let width = if self.question.topic == Topic::Wall { 440.0 } else { cards_width };
        let title = match self.question.topic {
            Topic::Level => format!("Which {}?", games::file_table().item_name(&self.path)),
            Topic::Layer => "Which layer holds the walls?".into(),
            Topic::Wall => "Which of these are walls?".into(),
        };
        dialog(ctx, &title, width, |ui| {
            ui.add(
                egui::Label::new(egui::RichText::new(self.path.display().to_string()).weak())
                    .truncate(),
            );
            if self.question.topic == Topic::Wall {
                self.tick_walls(ui)
            } else {
                self.pick_card(ui)
            }
        })
    }

    fn open(&self, choices: Choices) -> Outcome {
        Outcome::Open(Source::File(self.path.clone()), choices)
    }

    fn pick_card(&mut self, ui: &mut Ui) -> Option<Outcome> {
        let mut chosen = None;
        let mut may_read = true;
        let rows = self.cards.len().div_ceil(COLUMNS).min(3) as f32;
        list(ui, rows * (PICTURE_CARD.y + 8.0), 190.0, |ui| {
            ui.spacing_mut().item_spacing.y = 8.0;
            ui.horizontal_wrapped(|ui| {
                for (card, name) in self.cards.iter_mut().zip(&self.question.candidates) {
                    let choices = self.choices.clone().with(self.question.topic, name);
                    let label = name.rsplit('/').next().unwrap_or(name);
                    if card
                        .show(ui, label, &self.path, &choices, &mut may_read)
                        .on_hover_text(name)
                        .clicked()
                    {
                        chosen = Some(choices);
                    }
                }
            });
        });
        let cancelled = buttons(ui, &[("Cancel", Outcome::Closed)]);
        chosen.map(|choices| self.open(choices)).or(cancelled)
    }

    fn tick_walls(&mut self, ui: &mut Ui) -> Option<Outcome> {
        let choices = Choices { walls: self.ticked.clone(), ..self.choices.clone() };
        ui.horizontal_top(|ui| {
            if self.ticked.is_empty() {
                widgets::picture_card(ui, "No walls", |_| ("No walls", "Tick at least one", None));
            } else {
                self.combined.show(ui, "Preview", &self.path, &choices, &mut true);
            }
            ui.vertical(|ui| {
                list(ui, PICTURE_CARD.y, 190.0, |ui| {
                    for name in &self.question.candidates {
                        let mut is_wall = self.ticked.contains(name);
                        if ui.checkbox(&mut is_wall, excerpt(name, 24)).changed() {
                            self.ticked.retain(|ticked| ticked != name);
                            if is_wall {
                                self.ticked.push(name.clone());
                            }
                            ui.request_repaint();
                        }
                    }
                });
            });
        });
        let is_ready = !choices.walls.is_empty();
        let outcome = super::buttons_when(
            ui,
            is_ready,
            &[("Import", self.open(choices)), ("Cancel", Outcome::Closed)],
        );
        outcome.filter(|outcome| is_ready || matches!(outcome, Outcome::Closed))
    }
}
