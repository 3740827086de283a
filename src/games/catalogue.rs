//! The games that a window or a web page can open, as a table with their types erased.

use std::sync::LazyLock;

use crate::{
    engine::{Job, wording::excerpt},
    formats::{Contents, FormatError, Renamed, built_in_names, present_name},
    games::{self, CompleteGame, Visitor},
    profile::{AnyGameSettings, LevelSource, Settings, progress::Progress},
    ui::{
        document::{Document, GameUi, Tab, files::Opener},
        game_info::GameInfo,
        input::commands::{Command, CommandEntry, Group, shared_entries},
        match_setup::MatchSetup,
        questions::{Answerer, answer_message},
    },
};

/// The most characters of an unknown game's id that an error quotes.
pub(crate) const MAX_QUOTED_ID_CHARS: usize = 32;

/// One game's row in the table.
pub(crate) struct Listing {
    /// The game's id, its title and what else the console shows of it.
    pub info: &'static GameInfo,
    /// Makes a tab with a playable level to start from.
    pub blank: fn() -> Box<dyn Tab>,
    /// Makes the tab that a first start shows.
    pub welcome: fn() -> Box<dyn Tab>,
    /// Opens one of the game's levels or replays in a tab.
    pub open: Opener,
    /// Returns the game's own commands.
    pub commands: fn() -> Vec<Command>,
    /// Whether its levels can name the one that follows.
    pub has_chains: bool,
    /// The command for a hint, if its controls list one.
    pub hint_command: Option<Command>,
    /// See [`GameUi::QUESTIONS`].
    pub questions: &'static [Answerer],
    /// See [`GameUi::MATCH_SETUP`].
    pub match_setup: Option<&'static MatchSetup>,
    /// See [`GameUi::inherit_progress`].
    inherit_progress: fn(&Settings, &mut Progress),
    /// Returns the game's own settings as they are on a first start.
    default_settings: fn() -> Box<dyn AnyGameSettings>,
    /// The text of each built-in level.
    built_in_texts: &'static [&'static str],
    /// The built-in levels that once had other names.
    renamed: &'static [Renamed],
}

impl Visitor for Listing {
    type Output = Self;

    fn visit<G: CompleteGame>() -> Self {
        Self {
            info: G::Ui::INFO,
            blank: || Box::new(Document::<G::Ui>::new(G::Ui::new_level())),
            welcome: || Box::new(Document::<G::Ui>::new(G::Ui::welcome_level())),
            open: Document::<G::Ui>::open,
            default_settings: || Box::new(<G::Ui as GameUi>::Settings::default()),
            hint_command: G::Ui::hint_command(),
            has_chains: G::Ui::HAS_CHAINS,
            questions: G::Ui::QUESTIONS,
            match_setup: G::Ui::MATCH_SETUP,
            inherit_progress: G::Ui::inherit_progress,
            commands: || G::Ui::commands().collect(),
            built_in_texts: G::SHIPPED,
            renamed: G::RENAMED,
        }
    }
}

impl Listing {
    /// Returns the source and the text of each built-in level.
    pub fn levels(&self) -> impl Iterator<Item = (LevelSource, &'static str)> {
        let game = self.info.id;
        built_in_names(self.built_in_texts)
            .map(move |(name, text)| (LevelSource::Shipped { game: game.into(), name }, text))
    }

    /// Returns the source of each built-in level.
    pub fn sources(&self) -> impl Iterator<Item = LevelSource> {
        self.levels().map(|(source, _)| source)
    }

    /// Returns the entry of the command that starts a new level of this game.
    fn new_level_entry(&self) -> CommandEntry {
        let game = self.info;
        CommandEntry {
            command: Command::NewOf(game.id),
            id: format!("new-{}", game.id),
            group: Group::Games,
            label: message!("command-new-of", game = game.title),
            default_keys: String::new(),
        }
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
    listings().iter().find(|listing| listing.info.id == game)
}

/// Returns the source of each built-in level of the game with this id.
pub(crate) fn built_in_sources(game: &str) -> Vec<LevelSource> {
    match listing_of(game) {
        Some(listing) => listing.sources().collect(),
        None => Vec::new(),
    }
}

/// Makes a tab with a new level of the game with this id, or of the first game if the id is
/// unknown.
pub(crate) fn blank(game: &str) -> Box<dyn Tab> {
    let listing = listing_of(game).unwrap_or_else(first);
    (listing.blank)()
}

/// Opens a level or a replay with the game that it names.
pub(crate) fn open_contents(
    contents: &Contents<'_>,
    job: &Job,
) -> Result<Box<dyn Tab>, FormatError> {
    let game = contents.game();
    let Some(listing) = listing_of(game) else {
        let id = excerpt(game, MAX_QUOTED_ID_CHARS);
        return Err(contents.error_about_game(message!("document-unknown-game", id)));
    };
    (listing.open)(contents, job)
}

/// Answers a question that any game has sent to a worker, or returns none if it cannot be read.
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only a page calls it"))]
pub(crate) fn answer(message: &str) -> Option<String> {
    answer_message(message, listings().iter().flat_map(|listing| listing.questions))
}

/// Returns the settings of a first start, with those of every game.
pub(crate) fn default_settings() -> Settings {
    Settings::with_games(listings().iter().map(|listing| (listing.default_settings)()).collect())
}

/// Returns the progress that earlier releases kept in the settings, which every player starts with.
pub(crate) fn inherited_progress(settings: &Settings) -> Progress {
    let mut progress = Progress::default();
    for listing in listings() {
        (listing.inherit_progress)(settings, &mut progress);
    }
    progress
}

/// Returns the name that a game's built-in level has now, given any that it has had.
pub(crate) fn present_name_of<'a>(game: &str, name: &'a str) -> &'a str {
    listing_of(game).map_or(name, |listing| present_name(listing.renamed, name))
}

/// Gives the present names to the marks of built-in levels that have been renamed.
pub(crate) fn follow_renamed_levels(progress: &mut Progress) {
    for listing in listings() {
        for level in listing.renamed {
            progress.rename_built_in(listing.info.id, level.former, level.present);
        }
    }
}

/// Returns every command, shared or a game's own, in the order of their groups.
pub(crate) fn entries() -> &'static [CommandEntry] {
    static ENTRIES: LazyLock<Vec<CommandEntry>> = LazyLock::new(collect_entries);
    &ENTRIES
}

/// Builds the list that [`entries`] returns. A command that several games have is listed once.
fn collect_entries() -> Vec<CommandEntry> {
    let mut entries = shared_entries().to_vec();
    entries.extend(listings().iter().map(Listing::new_level_entry));
    for command in listings().iter().flat_map(|listing| (listing.commands)()) {
        let is_listed = entries.iter().any(|entry| entry.command == command);
        if !is_listed && let Some(entry) = CommandEntry::of_game_command(command) {
            entries.push(entry);
        }
    }
    entries.sort_by_key(|entry| entry.group);
    entries
}
