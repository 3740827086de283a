//! Reading a pack's levels, whatever their games. All of it may be slow.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::{Arc, LazyLock},
};

use egui::Context;

use crate::{
    analysis::{Assessment, Target, Winnability},
    engine::{Job, Problem, wording::excerpt},
    formats::{Contents, FormatError, Opened, Syntax, pack},
    games::{self, CompleteGame, Visitor},
    profile::records::LevelKey,
    storage::packs,
    ui::{document::GameUi, game_info::GameInfo, shapes::Thumbnail},
};

/// The most characters of an unknown game's id that an error quotes.
const MAX_QUOTED_ID_CHARS: usize = 32;

/// Where a pack's levels are kept.
#[derive(Clone)]
pub(super) enum Store {
    Disk,
    /// In the program. The map gives the text of each level by its path from the pack.
    BuiltIn(Arc<HashMap<PathBuf, &'static str>>),
}

/// What is quick to learn about a level once it has been read.
pub(super) struct Facts {
    pub game: &'static GameInfo,
    /// The name that the level gives itself.
    pub name: Arc<str>,
    pub key: LevelKey,
    pub target: Target,
}

/// What checking and solving a level found.
pub(super) struct Review {
    pub assessment: Assessment,
    pub problems: Vec<Problem>,
}

/// A level with its game's type erased.
pub(super) trait AnyLevel: Send + Sync {
    fn facts(&self) -> Facts;

    fn thumbnail(&self, ctx: &Context) -> Thumbnail;

    /// Checks, solves and rates the level. The result means nothing if the job is cancelled.
    fn review(&self, job: &Job) -> Review;

    /// Returns the text that saving the level would write.
    fn to_ron(&self) -> String;
}

/// A level of the game `G`.
struct LevelOf<G: CompleteGame>(G::Level);

impl<G: CompleteGame> AnyLevel for LevelOf<G> {
    fn facts(&self) -> Facts {
        Facts {
            game: G::Ui::INFO,
            name: G::level_name(&self.0).into(),
            key: LevelKey::of::<G>(&self.0),
            target: G::target(&self.0),
        }
    }

    fn thumbnail(&self, ctx: &Context) -> Thumbnail {
        let (thumbnail, _caption) = G::Ui::preview(ctx, &self.0);
        thumbnail
    }

    fn review(&self, job: &Job) -> Review {
        let assessment = Assessment::of::<G>(&self.0, job);
        let mut problems = if job.is_cancelled() { Vec::new() } else { G::check(&self.0) };
        if assessment.winnability == Winnability::Unwinnable {
            problems.push(pack::unwinnable_warning());
        }
        Review { assessment, problems }
    }

    fn to_ron(&self) -> String {
        G::write_level(&self.0)
    }
}

/// One game's way of taking its level from a file.
struct Reader {
    game: &'static str,
    read: fn(&Contents<'_>) -> Result<Box<dyn AnyLevel>, FormatError>,
}

impl Visitor for Reader {
    type Output = Self;

    fn visit<G: CompleteGame>() -> Self {
        Self {
            game: G::ID,
            read: |contents| Ok(Box::new(LevelOf::<G>(contents.level::<G>()?.level))),
        }
    }
}

impl Store {
    /// Reads a level. The error says why the file holds none, and does not name it.
    pub fn read(&self, file: &Path) -> Result<Box<dyn AnyLevel>, Problem> {
        let opened = match self {
            Self::Disk => packs::open_level(file, games::file_table())?.opened,
            Self::BuiltIn(texts) => {
                Opened::text(texts.get(file).copied().unwrap_or_default().into(), Syntax::Ron)
            }
        };
        level_in(&opened).map_err(|error| pack::unreadable_level_error(&error))
    }
}

/// Returns the level in a file that has been read.
pub(super) fn level_in(opened: &Opened) -> Result<Box<dyn AnyLevel>, FormatError> {
    static READERS: LazyLock<Vec<Reader>> = LazyLock::new(games::each::<Reader>);
    let contents = opened.contents()?;
    let Some(reader) = READERS.iter().find(|reader| reader.game == contents.game()) else {
        let id = excerpt(contents.game(), MAX_QUOTED_ID_CHARS);
        return Err(FormatError::new(format!("there is no game `{id}`")));
    };
    (reader.read)(&contents)
}
