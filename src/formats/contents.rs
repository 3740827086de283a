//! What an opened file holds, before it is handed to its game.
//!
//! It is either the text of one of our own RON or JSON files, or the level or replay that an
//! *importer* has made of another program's file.

use std::{any::Any, sync::Arc};

use super::{FileText, FormatError, GameFiles, Loaded, Syntax, replay};
use crate::{
    engine::{Place, Problem, Replay},
    language::Message,
};

/// The code of a warning about what an import decided for itself or left out.
pub(crate) const IMPORT_NOTICE_CODE: &str = "import";

/// A level or a replay of any game, as it came from a file.
#[derive(Clone, Debug)]
pub(crate) struct Opened {
    body: Body,
    /// Warnings about what the importer guessed or left out.
    pub notices: Vec<Problem>,
}

/// The form that an opened file is kept in.
#[derive(Clone, Debug)]
enum Body {
    /// One of our own files, not yet parsed.
    Text {
        text: String,
        syntax: Syntax,
    },
    Imported(Imported),
}

/// A level or a replay that an importer made, with its type erased.
#[derive(Clone, Debug)]
pub(crate) struct Imported {
    /// The id of its game.
    game: &'static str,
    is_replay: bool,
    /// The game's `Level`, or its `Replay`.
    value: Arc<dyn Any + Send + Sync>,
}

impl Opened {
    /// Wraps the text of one of our own files.
    pub fn text(text: String, syntax: Syntax) -> Self {
        Self { body: Body::Text { text, syntax }, notices: Vec::new() }
    }

    /// Returns an imported level, with what the importer has to say about it.
    pub fn level<G: GameFiles>(level: G::Level, notices: Vec<Message>) -> Self {
        let imported = Imported { game: G::ID, is_replay: false, value: Arc::new(level) };
        Self::imported(imported, notices)
    }

    /// Returns an imported replay, with what the importer has to say about it.
    pub fn replay<G: GameFiles<Input: Sync>>(game: Replay<G>, notices: Vec<Message>) -> Self {
        let imported = Imported { game: G::ID, is_replay: true, value: Arc::new(game) };
        Self::imported(imported, notices)
    }

    fn imported(imported: Imported, notices: Vec<Message>) -> Self {
        let warning = |notice| Problem::warning(IMPORT_NOTICE_CODE, notice, Place::Level);
        Self { body: Body::Imported(imported), notices: notices.into_iter().map(warning).collect() }
    }

    /// Returns whether a save would write another format than was read.
    pub fn is_imported(&self) -> bool {
        !matches!(self.body, Body::Text { syntax: Syntax::Ron, .. })
    }

    /// Returns what the file holds, with its header read.
    pub fn contents(&self) -> Result<Contents<'_>, FormatError> {
        match &self.body {
            Body::Text { text, syntax } => FileText::in_syntax(text, *syntax).map(Contents::Text),
            Body::Imported(imported) => Ok(Contents::Imported(imported)),
        }
    }
}

/// A level or a replay whose game is known, ready for that game to read.
pub(crate) enum Contents<'a> {
    /// One of our own files.
    Text(FileText<'a>),
    /// What an importer made of another kind of file.
    Imported(&'a Imported),
}

impl Contents<'_> {
    /// Returns the id of the game that the file names, which may be no game of ours.
    pub fn game(&self) -> &str {
        match self {
            Self::Text(text) => &text.header.game,
            Self::Imported(imported) => imported.game,
        }
    }

    pub fn is_replay(&self) -> bool {
        match self {
            Self::Text(text) => text.header.is_replay(),
            Self::Imported(imported) => imported.is_replay,
        }
    }

    /// Returns an error at the place where the file names its game.
    pub fn error_about_game(&self, cause: impl Into<Message>) -> FormatError {
        match self {
            Self::Text(text) => text.error_at("game", cause),
            Self::Imported(_) => FormatError::new(cause),
        }
    }

    /// Returns the level, if it is one of this game's.
    pub fn level<G: GameFiles>(&self) -> Result<Loaded<G::Level>, FormatError> {
        match self {
            Self::Text(text) => G::read_level(text),
            Self::Imported(imported) if imported.is_replay => {
                Err(FormatError::new(message!("files-replay-not-level")))
            }
            Self::Imported(imported) => {
                let level = imported.downcast::<G::Level>(G::ID)?.clone();
                Ok(Loaded { level, leftovers: Vec::new() })
            }
        }
    }

    /// Returns the replay, if it is one of this game's.
    pub fn replay<G: GameFiles>(&self) -> Result<Replay<G>, FormatError> {
        match self {
            Self::Text(text) => replay::read(text),
            Self::Imported(imported) if !imported.is_replay => {
                Err(FormatError::new(message!("files-level-not-replay")))
            }
            Self::Imported(imported) => {
                let game = imported.downcast::<Replay<G>>(G::ID)?;
                Ok(Replay { level: game.level.clone(), inputs: game.inputs.clone(), ..*game })
            }
        }
    }
}

impl Imported {
    /// Returns the value as a `T`, or an error if it is another game's. `id` is the id of the game
    /// that `T` belongs to, for the message.
    fn downcast<T: 'static>(&self, id: &str) -> Result<&T, FormatError> {
        let mismatch = || message!("files-other-game", found = self.game, game = id);
        self.value.downcast_ref().ok_or_else(|| FormatError::new(mismatch()))
    }
}
