//! The level browser, which shows levels as pictures to pick from.

use std::path::{Path, PathBuf};

use egui::{Context, Response, Ui};

use super::{
    decision::Decision,
    parts::{CARD_DIALOG_WIDTH, CARD_GAP, show_modal},
};
use crate::{
    app::{
        catalogue::{self, Listing},
        library,
        preview::{LazyPreview, Preview},
    },
    engine::Job,
    formats::import::Choices,
    language::Message,
    profile::LevelSource,
    storage::{self, LEVEL_EXTENSION},
    ui::{
        input::commands::Command,
        widgets::{
            self,
            modal::{buttons, list},
        },
    },
};

/// The most levels that are read at once for their pictures.
const MAX_READS: usize = 4;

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
        sections.push(Section::new(
            message!("window-browser-recent"),
            recent.iter().cloned().map(LevelSource::File),
        ));
        if let Some(folder) = recent.first().and_then(|latest| latest.parent()) {
            sections.push(Section::others_in(folder, recent));
        }
        sections.extend(other_games.into_iter().map(Section::built_in));
        sections.retain(|section| !section.cards.is_empty());
        Self { sections }
    }

    /// Shows the cards, and returns a decision to open the one that is clicked.
    pub fn show(&mut self, ctx: &Context) -> Option<Decision> {
        let cards = self.sections.iter().flat_map(|section| &section.cards);
        let mut reads = cards.filter(|card| card.preview.is_reading()).count();
        show_modal(ctx, tr!("window-browser-title"), CARD_DIALOG_WIDTH, |ui| {
            let mut opened = None;
            // The list wants 600 points of height, and leaves 170 for the rest of the dialog.
            list(ui, 600.0, 170.0, |ui| {
                ui.spacing_mut().item_spacing.y = CARD_GAP;
                for section in &mut self.sections {
                    if let Some(source) = section.show(ui, &mut reads) {
                        opened = Some(Decision::Open(source, Choices::default()));
                    }
                }
            });
            let choices = [
                (tr!("window-browser-close"), Decision::Close),
                (tr!("window-browser-open-file"), Decision::Run(Command::Open)),
            ];
            let pressed = buttons(ui, &choices);
            opened.or(pressed)
        })
    }
}

/// Some cards under a heading.
struct Section {
    title: Message,
    cards: Vec<Card>,
}

impl Section {
    fn new(title: Message, sources: impl Iterator<Item = LevelSource>) -> Self {
        let cards = sources.map(Card::new).collect();
        Self { title, cards }
    }

    /// Returns the section of a game's built-in levels.
    fn built_in(listing: &Listing) -> Self {
        Self::new(message!("window-browser-built-in", game = listing.info.title), listing.sources())
    }

    /// Returns the section of the level files in a folder that are not among the recent files.
    fn others_in(folder: &Path, recent: &[PathBuf]) -> Self {
        let files = storage::list_folder(folder, &[LEVEL_EXTENSION])
            .into_iter()
            .map(|name| folder.join(name))
            .filter(|path| path.is_file() && !recent.contains(path));
        Self::new(
            message!("window-browser-also-in", folder = folder.display()),
            files.map(LevelSource::File),
        )
    }

    /// Shows the heading and the cards, and returns the source of one that is clicked. `reads`
    /// counts the levels that are being read.
    fn show(&mut self, ui: &mut Ui, reads: &mut usize) -> Option<LevelSource> {
        let mut clicked = None;
        widgets::section(ui, &self.title.text(), |_| {});
        ui.horizontal_wrapped(|ui| {
            for card in &mut self.cards {
                if card.show(ui, reads).clicked() {
                    clicked = Some(card.source.clone());
                }
            }
        });
        clicked
    }
}

/// One level in the browser.
struct Card {
    source: LevelSource,
    name: Message,
    /// What the card shows, which is read only while it is in view.
    preview: LazyPreview,
}

impl Card {
    fn new(source: LevelSource) -> Self {
        Self { name: library::shown_name_of(&source), source, preview: LazyPreview::default() }
    }

    /// Shows the card. `reads` counts the levels that are being read, and the card starts to read
    /// its own only if that is below [`MAX_READS`].
    fn show(&mut self, ui: &mut Ui, reads: &mut usize) -> Response {
        let Self { source, name, preview } = self;
        let name = &name.text();
        let was_reading = preview.is_reading();
        let response = widgets::picture_card(ui, &tr!("window-browser-open", name), |ctx| {
            if *reads < MAX_READS {
                let source = source.clone();
                preview.request(ctx, move |ctx, job| read_preview(&source, ctx, job));
            }
            let shown = preview.refresh(ctx);
            (name, &shown.caption, shown.thumbnail.as_ref())
        });
        if !ui.is_rect_visible(response.rect) {
            preview.cancel();
        }
        match (was_reading, preview.is_reading()) {
            (false, true) => *reads += 1,
            // Another card may start in the next frame.
            (true, false) => ui.request_repaint(),
            _ => {}
        }
        response
    }
}

/// Opens a level to make its preview.
fn read_preview(source: &LevelSource, ctx: &Context, job: &Job) -> Preview {
    match library::open(source, &Choices::default(), job) {
        Ok(tab) => Preview::of(&*tab, ctx),
        Err(failure) if failure.error.question.is_some() => {
            Preview::without_picture(tr!("window-card-asks"))
        }
        Err(_) => Preview::without_picture(tr!("window-card-unopened")),
    }
}
