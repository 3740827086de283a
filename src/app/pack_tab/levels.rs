//! Reading a pack's levels, whatever their games. All of it may be slow.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::{Arc, LazyLock},
};

use egui::Context;

use crate::{
    analysis::Target,
    content::{self, AnyLevel, LevelOf},
    engine::{Problem, wording::excerpt},
    formats::{Contents, FormatError, Opened, Syntax, pack},
    games::{self, CompleteGame, Visitor},
    profile::{attempts::KnownLevel, records::LevelKey},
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
    /// The level's goal and par.
    pub target: Target,
}

impl Facts {
    /// Returns the identity by which attempts are matched to the level.
    pub fn known(&self) -> KnownLevel {
        KnownLevel::new(self.game.id, self.key, &self.name)
    }
}

/// A level of any game, with what its card shows of it.
pub(super) trait CardLevel: AnyLevel {
    fn facts(&self) -> Facts;

    fn thumbnail(&self, ctx: &Context) -> Thumbnail;
}

impl<G: CompleteGame> CardLevel for LevelOf<G> {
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
}

/// The function that takes one game's level out of a file's contents, with that game's id.
struct Reader {
    game: &'static str,
    read: fn(&Contents<'_>) -> Result<Box<dyn CardLevel>, FormatError>,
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
    pub fn read(&self, file: &Path) -> Result<Box<dyn CardLevel>, Problem> {
        let opened = match self {
            Self::Disk => content::read_listed_file(file)?,
            Self::BuiltIn(texts) => {
                Opened::text(texts.get(file).copied().unwrap_or_default().into(), Syntax::Ron)
            }
        };
        level_in(&opened).map_err(|error| pack::unreadable_level_error(&error))
    }
}

/// Returns the level in a file that has been read.
pub(super) fn level_in(opened: &Opened) -> Result<Box<dyn CardLevel>, FormatError> {
    static READERS: LazyLock<Vec<Reader>> = LazyLock::new(games::each::<Reader>);
    let contents = opened.contents()?;
    let Some(reader) = READERS.iter().find(|reader| reader.game == contents.game()) else {
        let id = excerpt(contents.game(), MAX_QUOTED_ID_CHARS);
        return Err(FormatError::new(message!("pack-editor-no-such-game", id)));
    };
    (reader.read)(&contents)
}
