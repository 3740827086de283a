//! A level with its game's type erased, and reading one from a file.
//!
//! A file's *leftovers* are warnings about what it holds besides the level, which a save would
//! drop.

use std::{path::Path, sync::LazyLock};

use crate::{
    analysis::{Assessment, Target, Winnability, never_won_warning_in},
    engine::{Game, Job, Problem, Setup, wording::excerpt},
    formats::{
        Contents, FormatError, Loaded, Opened, Renamed, built_in_names, pack, pins::broken_pins,
        present_name,
    },
    games::{self, CompleteGame, Visitor},
    language::Message,
    storage::packs,
};

/// The most characters of an unknown game's id that an error quotes.
const MAX_QUOTED_ID_CHARS: usize = 32;

/// What checking and solving a level of a pack found.
#[derive(Clone)]
pub(crate) struct Review {
    pub assessment: Assessment,
    pub problems: Vec<Problem>,
}

/// A level of any game.
pub(crate) trait AnyLevel: Send + Sync {
    /// Returns the id of its game.
    fn game(&self) -> &'static str;

    /// Returns the name that the level gives itself.
    fn name(&self) -> &str;

    /// Returns its goal and par.
    fn target(&self) -> Target;

    /// Returns the name of the level that follows it in a chain, if it names one.
    fn next_level(&self) -> Option<&str>;

    /// Returns every reason why it cannot be played. It runs no solver, so it is quick.
    fn errors(&self) -> Vec<Problem>;

    /// Checks, solves and rates the level. The result means nothing if the job is cancelled.
    fn review(&self, job: &Job) -> Review;

    /// Searches for a win, as [`Analysis::look_for_win`](crate::analysis::Analysis::look_for_win)
    /// does. A level that cannot be started is assessed as unplayable.
    fn look_for_win(&self, job: &Job) -> Option<Assessment>;

    /// Returns the text that saving the level would write.
    fn to_ron(&self) -> String;

    /// Returns the level's text without what is only for its author, as
    /// [`for_players`](crate::formats::LevelInfo::for_players) leaves it.
    fn to_ron_for_players(&self) -> String;
}

/// A level of the game `G`.
pub(crate) struct LevelOf<G: Game>(pub G::Level);

impl<G: CompleteGame> AnyLevel for LevelOf<G> {
    fn game(&self) -> &'static str {
        G::ID
    }

    fn name(&self) -> &str {
        G::level_name(&self.0)
    }

    fn target(&self) -> Target {
        G::target(&self.0)
    }

    fn next_level(&self) -> Option<&str> {
        G::next_level(&self.0)
    }

    fn errors(&self) -> Vec<Problem> {
        let refusal = G::start(&self.0, Setup::default()).err();
        refusal.map(|errors| errors.problems().to_vec()).unwrap_or_default()
    }

    fn review(&self, job: &Job) -> Review {
        let assessment = Assessment::of::<G>(&self.0, job);
        let mut problems = if job.is_cancelled() { Vec::new() } else { G::check(&self.0) };
        problems.extend(broken_pins::<G>(&self.0, job));
        if assessment.winnability == Winnability::Unwinnable {
            problems.push(pack::unwinnable_warning());
        }
        problems.extend(never_won_warning_in::<G>(&assessment));
        Review { assessment, problems }
    }

    fn look_for_win(&self, job: &Job) -> Option<Assessment> {
        match G::start(&self.0, Setup::default()) {
            Ok(start) => G::look_for_win(&self.0, &start, job),
            Err(_) => Some(Assessment::unplayable()),
        }
    }

    fn to_ron(&self) -> String {
        G::write_level(&self.0)
    }

    fn to_ron_for_players(&self) -> String {
        G::write_level(&G::for_players(&self.0))
    }
}

/// A level that has been read, with the warnings about its file.
type LoadedLevel = Loaded<Box<dyn AnyLevel>>;

/// The function that reads one game's levels, with that game's id and built-in levels.
struct Reader {
    game: &'static str,
    read: fn(&Contents<'_>) -> Result<LoadedLevel, FormatError>,
    /// The text of each built-in level.
    built_in_texts: &'static [&'static str],
    renamed: &'static [Renamed],
}

impl Visitor for Reader {
    type Output = Self;

    fn visit<G: CompleteGame>() -> Self {
        Self {
            game: G::ID,
            read: |contents| {
                let Loaded { level, leftovers } = contents.level::<G>()?;
                Ok(Loaded { level: Box::new(LevelOf::<G>(level)), leftovers })
            },
            built_in_texts: G::SHIPPED,
            renamed: G::RENAMED,
        }
    }
}

/// Every game's reader, in the catalogue's order.
static READERS: LazyLock<Vec<Reader>> = LazyLock::new(games::each::<Reader>);

/// Returns the reader of the game with this id.
fn reader_of(game: &str) -> Option<&'static Reader> {
    READERS.iter().find(|reader| reader.game == game)
}

/// Returns the message about an id that is no game's.
pub(crate) fn unknown_game(id: &str) -> Message {
    let ids: Vec<&str> = READERS.iter().map(|reader| reader.game).collect();
    let id = excerpt(id, MAX_QUOTED_ID_CHARS);
    message!("storage-unknown-game", id, games = ids.join(", "))
}

/// Returns the level in a file that has been read. Its leftovers include the import's notices.
pub(crate) fn level_in(opened: &Opened) -> Result<LoadedLevel, FormatError> {
    let contents = opened.contents()?;
    let game = contents.game();
    let reader = reader_of(game).ok_or_else(|| FormatError::new(unknown_game(game)))?;
    let mut loaded = (reader.read)(&contents)?;
    loaded.leftovers.extend_from_slice(&opened.notices);
    Ok(loaded)
}

/// Reads a file that a pack or a chain names. The error says why it is not a level.
pub(crate) fn read_listed_file(file: &Path) -> Result<Opened, Problem> {
    Ok(packs::open_level(file, games::file_table())?.opened)
}

/// Returns the text of a game's built-in level that has this name, or once had it.
pub(super) fn built_in_text(game: &str, name: &str) -> Option<&'static str> {
    let reader = reader_of(game)?;
    let name = present_name(reader.renamed, name);
    let mut levels = built_in_names(reader.built_in_texts);
    levels.find(|(known, _)| known == name).map(|(_, text)| text)
}
