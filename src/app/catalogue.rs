//! The games that the window can open, as a table with their types erased.

use std::sync::LazyLock;

use crate::{
    formats::built_in_names,
    games::{self, CompleteGame, Visitor},
    profile::{AnyGameSettings, Settings, Source},
    ui::{
        cartridge::Cartridge,
        document::{Document, GameUi, Tab, files::Opener},
        input::commands::{Command, Entry, Group, shared_entries},
    },
};

/// One game's row in the table.
pub(crate) struct Listing {
    pub cartridge: &'static Cartridge,
    /// Makes a tab with a playable level to start from.
    pub blank: fn() -> Box<dyn Tab>,
    /// Makes the tab that a first start shows.
    pub welcome: fn() -> Box<dyn Tab>,
    pub open: Opener,
    /// Returns the game's own commands.
    pub commands: fn() -> Vec<Command>,
    /// See [`GameUi::levels_reached`].
    pub levels_reached: fn(&Settings) -> Vec<String>,
    default_settings: fn() -> Box<dyn AnyGameSettings>,
    /// The text of each built-in level.
    shipped: &'static [&'static str],
}

impl Visitor for Listing {
    type Output = Self;

    fn visit<G: CompleteGame>() -> Self {
        Self {
            cartridge: G::Ui::CARTRIDGE,
            blank: || Box::new(Document::<G::Ui>::new(G::starter())),
            welcome: || Box::new(Document::<G::Ui>::new(G::Ui::welcome_level())),
            open: Document::<G::Ui>::open,
            default_settings: || Box::new(<G::Ui as GameUi>::Settings::default()),
            levels_reached: G::Ui::levels_reached,
            commands: G::Ui::commands,
            shipped: G::SHIPPED,
        }
    }
}

impl Listing {
    /// The built-in levels, with their texts.
    pub fn levels(&self) -> impl Iterator<Item = (Source, &'static str)> {
        built_in_names(self.shipped)
            .map(|(name, text)| (Source::Shipped { game: self.cartridge.id.into(), name }, text))
    }
}

/// Returns every game, in the catalogue's order.
pub(crate) fn listings() -> &'static [Listing] {
    static LISTINGS: LazyLock<Vec<Listing>> = LazyLock::new(games::each::<Listing>);
    &LISTINGS
}

/// Returns the game that the program starts in.
pub(crate) fn first() -> &'static Listing {
    &listings()[0]
}

/// Returns the game with this id.
pub(crate) fn listing_of(game: &str) -> Option<&'static Listing> {
    listings().iter().find(|listing| listing.cartridge.id == game)
}

/// Makes a tab with a new level of the game with this id.
pub(crate) fn blank(game: &str) -> Box<dyn Tab> {
    (listing_of(game).unwrap_or_else(first).blank)()
}

/// Returns the settings of a first start, with those of every game.
pub(crate) fn default_settings() -> Settings {
    Settings::with_games(listings().iter().map(|listing| (listing.default_settings)()).collect())
}

/// Returns every command, shared or a game's own, in the order of their groups.
pub(crate) fn entries() -> &'static [Entry] {
    static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
        let mut entries = shared_entries().to_vec();
        for listing in listings() {
            let game = listing.cartridge;
            entries.push(Entry {
                command: Command::NewOf(game.id),
                id: format!("new-{}", game.id),
                group: Group::Games,
                label: format!("New level of {}", game.title),
                default_keys: String::new(),
            });
        }
        for command in listings().iter().flat_map(|listing| (listing.commands)()) {
            if entries.iter().all(|entry| entry.command != command) {
                entries.extend(Entry::of_game_command(command));
            }
        }
        entries.sort_by_key(|entry| entry.group);
        entries
    });
    &ENTRIES
}
