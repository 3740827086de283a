//! Levels as pictures to pick from.

use std::{
    cell::OnceCell,
    path::{Path, PathBuf},
};

use egui::{Context, Ui};

use super::{Outcome, buttons, dialog, list};
use crate::{
    app::{catalogue, library},
    formats::import::Choices,
    profile::Source,
    storage::{self, LEVEL_EXTENSION},
    ui::{input::commands::Command, shapes::Thumbnail, widgets},
};

struct Preview {
    name: String,
    caption: String,
    thumbnail: Option<Thumbnail>,
}

struct Card {
    source: Source,
    /// Read when it first scrolls into view.
    preview: OnceCell<Preview>,
}

pub(crate) struct Browser {
    shelves: Vec<(String, Vec<Card>)>,
}

fn cards(sources: impl IntoIterator<Item = Source>) -> Vec<Card> {
    sources.into_iter().map(|source| Card { source, preview: OnceCell::new() }).collect()
}

impl Browser {
    /// Shows a game's built-in levels, the recent files, their neighbours, and then the other games.
    pub fn new(game: &str, recent: &[PathBuf]) -> Self {
        let built_in = |listing: &catalogue::Listing| {
            (
                format!("Built in: {}", listing.cartridge.title),
                cards(listing.levels().map(|(source, _)| source)),
            )
        };
        let (own, others): (Vec<_>, Vec<_>) =
            catalogue::listings().iter().partition(|listing| listing.cartridge.id == game);
        let mut shelves: Vec<_> = own.into_iter().map(built_in).collect();
        shelves.push(("Recent".to_owned(), cards(recent.iter().cloned().map(Source::File))));
        if let Some(folder) = recent.first().map(PathBuf::as_path).and_then(Path::parent) {
            let paths = storage::names_in(folder, &[LEVEL_EXTENSION])
                .into_iter()
                .map(|name| folder.join(name));
            let others = paths.filter(|path| path.is_file() && !recent.contains(path));
            shelves
                .push((format!("Also in {}", folder.display()), cards(others.map(Source::File))));
        }
        shelves.extend(others.into_iter().map(built_in));
        shelves.retain(|(_, cards)| !cards.is_empty());
        Self { shelves }
    }

    pub fn show(&mut self, ctx: &Context) -> Option<Outcome> {
        dialog(ctx, "Levels", 4.0 * (widgets::PICTURE_CARD.x + 8.0) + 6.0, |ui| {
            let mut chosen = None;
            list(ui, 600.0, 170.0, |ui| {
                ui.spacing_mut().item_spacing.y = 8.0;
                for (title, cards) in &self.shelves {
                    widgets::section(ui, title, |_| {});
                    ui.horizontal_wrapped(|ui| {
                        for card in cards.iter().filter(|card| card.show(ui)) {
                            chosen = Some(Outcome::Open(card.source.clone(), Choices::default()));
                        }
                    });
                }
            });
            chosen.or(buttons(
                ui,
                &[("Close", Outcome::Closed), ("Open a file…", Outcome::Run(Command::Open))],
            ))
        })
    }
}

impl Card {
    fn read(&self, ctx: &Context) -> Preview {
        let name = library::describe(&self.source).0;
        match library::open(&self.source, &Choices::default()) {
            Ok(tab) => {
                let (thumbnail, caption) = tab.preview(ctx);
                Preview { name, caption, thumbnail: Some(thumbnail) }
            }
            Err(error) => {
                let caption = if error.error.question.is_some() {
                    "Asks how to read it"
                } else {
                    "Cannot be opened"
                };
                Preview { name, caption: caption.into(), thumbnail: None }
            }
        }
    }

    /// Gives whether it was clicked.
    fn show(&self, ui: &mut Ui) -> bool {
        let name = format!("Open {}", library::describe(&self.source).0);
        let card = widgets::picture_card(ui, &name, |ctx| {
            let Preview { name, caption, thumbnail } = self.preview.get_or_init(|| self.read(ctx));
            (name, caption, thumbnail.as_ref())
        });
        card.clicked()
    }
}
