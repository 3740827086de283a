//! The level browser, which shows levels as pictures to pick from.

use std::{
    cell::OnceCell,
    path::{Path, PathBuf},
};

use egui::{Context, Response, Ui};

use super::{
    decision::Decision,
    parts::{CARD_DIALOG_WIDTH, CARD_GAP, show_modal},
};
use crate::{
    app::{
        catalogue::{self, Listing},
        library,
    },
    formats::import::Choices,
    profile::LevelSource,
    storage::{self, LEVEL_EXTENSION},
    ui::{
        input::commands::Command,
        shapes::Thumbnail,
        widgets::{
            self,
            modal::{buttons, list},
        },
    },
};

/// The dialog with a card for each built-in level and each recent file.
pub(crate) struct Browser {
    sections: Vec<Section>,
}

impl Browser {
    /// Lists the built-in levels of the game with this id, the recent files, the files beside the
    /// latest of those, and then the other games' built-in levels.
    pub fn new(game: &str, recent: &[PathBuf]) -> Self {
        let (own_game, other_games): (Vec<_>, Vec<_>) =
            catalogue::listings().iter().partition(|listing| listing.info.id == game);
        let mut sections: Vec<Section> = own_game.into_iter().map(Section::built_in).collect();
        sections.push(Section::new("Recent".into(), recent.iter().cloned().map(LevelSource::File)));
        if let Some(folder) = recent.first().and_then(|latest| latest.parent()) {
            sections.push(Section::others_in(folder, recent));
        }
        sections.extend(other_games.into_iter().map(Section::built_in));
        sections.retain(|section| !section.cards.is_empty());
        Self { sections }
    }

    /// Shows the cards, and returns a decision to open the one that is clicked.
    pub fn show(&self, ctx: &Context) -> Option<Decision> {
        show_modal(ctx, "Levels", CARD_DIALOG_WIDTH, |ui| {
            let mut opened = None;
            // The list wants 600 points of height, and leaves 170 for the rest of the dialog.
            list(ui, 600.0, 170.0, |ui| {
                ui.spacing_mut().item_spacing.y = CARD_GAP;
                for section in &self.sections {
                    if let Some(source) = section.show(ui) {
                        opened = Some(Decision::Open(source.clone(), Choices::default()));
                    }
                }
            });
            let choices =
                [("Close", Decision::Close), ("Open a file…", Decision::Run(Command::Open))];
            let pressed = buttons(ui, &choices);
            opened.or(pressed)
        })
    }
}

/// Some cards under a heading.
struct Section {
    title: String,
    cards: Vec<Card>,
}

impl Section {
    fn new(title: String, sources: impl Iterator<Item = LevelSource>) -> Self {
        let cards = sources.map(|source| Card { source, preview: OnceCell::new() }).collect();
        Self { title, cards }
    }

    /// Returns the section of a game's built-in levels.
    fn built_in(listing: &Listing) -> Self {
        Self::new(format!("Built in: {}", listing.info.title), listing.sources())
    }

    /// Returns the section of the level files in a folder that are not among the recent files.
    fn others_in(folder: &Path, recent: &[PathBuf]) -> Self {
        let files = storage::list_folder(folder, &[LEVEL_EXTENSION])
            .into_iter()
            .map(|name| folder.join(name))
            .filter(|path| path.is_file() && !recent.contains(path));
        Self::new(format!("Also in {}", folder.display()), files.map(LevelSource::File))
    }

    /// Shows the heading and the cards, and returns the source of one that is clicked.
    fn show(&self, ui: &mut Ui) -> Option<&LevelSource> {
        let mut clicked = None;
        widgets::section(ui, &self.title, |_| {});
        ui.horizontal_wrapped(|ui| {
            for card in &self.cards {
                if card.show(ui).clicked() {
                    clicked = Some(&card.source);
                }
            }
        });
        clicked
    }
}

/// One level in the browser.
struct Card {
    source: LevelSource,
    /// What the card shows, which is read when it first scrolls into view.
    preview: OnceCell<Preview>,
}

impl Card {
    fn show(&self, ui: &mut Ui) -> Response {
        let accessible_name = format!("Open {}", library::name_of(&self.source));
        widgets::picture_card(ui, &accessible_name, |ctx| {
            let preview = self.preview.get_or_init(|| Preview::read(&self.source, ctx));
            (&preview.name, &preview.caption, preview.thumbnail.as_ref())
        })
    }
}

/// What a card shows of its level.
struct Preview {
    name: String,
    caption: String,
    /// The level's picture, or `None` if it did not open. The caption then says why.
    thumbnail: Option<Thumbnail>,
}

impl Preview {
    /// Opens a level to make its preview.
    fn read(source: &LevelSource, ctx: &Context) -> Self {
        let name = library::name_of(source);
        match library::open(source, &Choices::default()) {
            Ok(tab) => {
                let (thumbnail, caption) = tab.preview(ctx);
                Self { name, caption, thumbnail: Some(thumbnail) }
            }
            Err(failure) => {
                let has_question = failure.error.question.is_some();
                let caption = if has_question { "Asks how to read it" } else { "Cannot be opened" };
                Self { name, caption: caption.into(), thumbnail: None }
            }
        }
    }
}
