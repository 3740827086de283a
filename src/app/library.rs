//! The catalogue of games that the window can open.

use std::path::Path;

pub(crate) use crate::games::exorcism::ui::Gallery;
use crate::{
    engine::wording::excerpt,
    formats::{FileText, FormatError, GameFiles, built_in_names, import::Choices},
    games::exorcism::{
        rules::{Exorcism, Level},
        ui::ExorcismUi,
    },
    storage::{self, FileError, LevelFile, settings::Source},
    ui::{
        cartridge::Cartridge,
        document::{Document, GameUi, Tab},
    },
};

pub(crate) struct Listing {
    pub cartridge: &'static Cartridge,
    /// A playable level to start from.
    pub blank: fn() -> Box<dyn Tab>,
    shipped: &'static [&'static str],
    open: fn(&FileText<'_>) -> Result<Box<dyn Tab>, FormatError>,
}

const fn listing<U: GameUi>() -> Listing {
    Listing {
        cartridge: U::CARTRIDGE,
        blank: || Box::new(Document::<U>::new(U::Game::starter())),
        shipped: U::Game::SHIPPED,
        open: Document::<U>::open,
    }
}

/// The first is the one that the program starts in.
pub(crate) const CATALOGUE: &[Listing] = &[
    listing::<ExorcismUi>(),
    listing::<crate::games::chess::ui::ChessUi>(),
    listing::<crate::games::four::ui::FourUi>(),
    listing::<crate::games::blocks::ui::BlocksUi>(),
    listing::<crate::games::starfall::ui::StarfallUi>(),
    listing::<crate::games::grand_prix::ui::GrandPrixUi>(),
    listing::<crate::games::quarantine::ui::QuarantineUi>(),
    listing::<crate::games::contagion::ui::ContagionUi>(),
];

pub(crate) fn listing_of(game: &str) -> Option<&'static Listing> {
    CATALOGUE.iter().find(|listing| listing.cartridge.id == game)
}

/// The built-in level that a first start shows.
const WELCOME: &str = "Cloister";

fn open_any(text: &FileText<'_>) -> Result<Box<dyn Tab>, FormatError> {
    let game = &text.header.game;
    let listing = listing_of(game);
    let unknown = || text.error_at("game", format!("there is no game `{}`", excerpt(game, 32)));
    (listing.ok_or_else(unknown)?.open)(text)
}

pub(crate) fn open_text(text: &str) -> Result<Box<dyn Tab>, FormatError> {
    open_any(&FileText::new(text)?)
}

pub(crate) fn open_file(file: &LevelFile) -> Result<Box<dyn Tab>, FormatError> {
    open_any(&file.text()?)
}

impl Listing {
    /// The built-in levels, with their texts.
    pub fn levels(&self) -> impl Iterator<Item = (Source, &'static str)> {
        built_in_names(self.shipped)
            .map(|(name, text)| (Source::Shipped { game: self.cartridge.id.into(), name }, text))
    }
}

/// A short name, and where it is.
pub(crate) fn describe(source: &Source) -> (String, String) {
    match source {
        Source::Shipped { name, .. } => (name.clone(), String::new()),
        Source::File(path) => {
            let name =
                |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            (name(path), path.parent().map(name).unwrap_or_default())
        }
    }
}

pub(crate) fn open(source: &Source, choices: &Choices) -> Result<Box<dyn Tab>, FileError> {
    let (mut tab, stamp) = match source {
        // Reading a pipe would hold the window up for ever.
        Source::File(path) if path.exists() && !path.is_file() => {
            return Err(FileError::new(path, FormatError::new("it is not a plain file")));
        }
        Source::File(path) => {
            let file = LevelFile::read(path, choices)?;
            let mut tab = open_file(&file).map_err(|error| FileError::new(path, error))?;
            // Such a level has no file of its own, so saving it never overwrites where it came from.
            if tab.is_playing() || file.opened.is_imported {
                tab.provenance_mut().origin = Some(path.clone());
                tab.provenance_mut().leftovers.extend(file.opened.notices);
                return Ok(tab);
            }
            storage::sweep(path);
            (tab, Some(file.stamp))
        }
        Source::Shipped { game, name } => {
            let mut levels = listing_of(game).into_iter().flat_map(Listing::levels);
            let text = levels.find(|(known, _)| known == source).map(|(_, text)| text);
            let text = text.ok_or_else(|| FormatError::new("there is no such built-in level"));
            (
                text.and_then(open_text).map_err(|error| FileError::new(Path::new(name), error))?,
                None,
            )
        }
    };
    (tab.provenance_mut().source, tab.provenance_mut().stamp) = (Some(source.clone()), stamp);
    Ok(tab)
}

pub(crate) fn blank(game: &str) -> Box<dyn Tab> {
    (listing_of(game).unwrap_or(&CATALOGUE[0]).blank)()
}

pub(crate) fn unsaved(level: Level) -> Box<dyn Tab> {
    let mut document = Document::<ExorcismUi>::new(level);
    document.session.history.mark_unsaved();
    Box::new(document)
}

/// It is there to be scribbled on, so it comes without the pin that a scribble would break.
pub(crate) fn welcome() -> Box<dyn Tab> {
    let mut levels = Exorcism::SHIPPED.iter().filter_map(|text| Level::from_ron(text).ok());
    let level = levels.find(|level| level.name() == WELCOME).unwrap_or_else(Exorcism::starter);
    Box::new(Document::<ExorcismUi>::new(Level { pins: Default::default(), ..level }))
}
