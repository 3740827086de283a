//! Making a document from a file's content, and a file's content from a document.

use super::{Document, ExportWork, GameUi, Tab};
use crate::{
    engine::{Job, Replay, Timeline},
    formats::{
        Contents, FileText, FormatError, LevelFormat,
        export::{self, Format, Holds},
        render::{PlayedGame, Subject, render},
        replay,
    },
    language::Message,
    picture::PictureFormat,
    ui::{
        input::commands::ExportTarget,
        playtest::{Playtest, verified_timeline},
    },
};

/// A function that opens a file of one game in a new tab.
pub(crate) type Opener = fn(&Contents<'_>, &Job) -> Result<Box<dyn Tab>, FormatError>;

impl<U: GameUi> Document<U> {
    /// Opens a level, or a replay as its level with the game ready to watch. A replay is played
    /// through as the job's work, and cancelling that is an error.
    pub fn open(contents: &Contents<'_>, job: &Job) -> Result<Box<dyn Tab>, FormatError> {
        if !contents.is_replay() {
            let loaded = contents.level::<U::Game>()?;
            let mut document = Self::new(loaded.level);
            document.session.provenance.leftovers = loaded.leftovers;
            return Ok(Box::new(document));
        }
        let timeline = Self::play_through(&contents.replay()?, job)?;
        let mut document = Self::new(timeline.level().clone());
        document.session.playtest = Some(Playtest::watching(timeline, U::PACE));
        Ok(Box::new(document))
    }

    /// Reads a replay's text as a timeline, and plays it through as the job's work.
    pub(super) fn timeline_of(
        text: &FileText<'_>,
        job: &Job,
    ) -> Result<Timeline<U::Game>, FormatError> {
        Self::play_through(&replay::read(text)?, job)
    }

    /// Returns a replay's timeline, if it plays as it was recorded.
    pub(super) fn play_through(
        replay: &Replay<U::Game>,
        job: &Job,
    ) -> Result<Timeline<U::Game>, FormatError> {
        match verified_timeline(replay, job) {
            Ok(Some(timeline)) => Ok(timeline),
            Ok(None) => Err(FormatError::new(message!("document-opening-cancelled"))),
            Err(fault) => Err(FormatError::new(Message::of(fault))),
        }
    }

    /// Returns the extension of each format that the game's levels can be written in.
    pub fn export_extensions() -> Vec<&'static str> {
        U::Game::FORMATS.iter().map(|format| format.extension()).collect()
    }

    /// Returns the work that makes an export, with a copy of all that it needs.
    pub(super) fn prepare_export(&self, target: ExportTarget) -> ExportWork {
        match target {
            ExportTarget::Level(extension) => {
                let mut formats = U::Game::FORMATS.iter().copied();
                let format =
                    formats.find(|format| format.extension() == extension).unwrap_or(Format::Ron);
                let Subject { level, game } = self.subject(format.holds());
                let inputs = game.map(|game| game.inputs).unwrap_or_default();
                let warning = U::Game::export_warning(&level, format);
                Box::new(move |_| Ok((export::game::<U::Game>(&level, &inputs, format)?, warning)))
            }
            ExportTarget::Picture(format) => {
                let holds =
                    if format == PictureFormat::Gif { Holds::WholeGame } else { Holds::Position };
                let subject = self.subject(holds);
                Box::new(move |job| {
                    let picture = render(subject, format, job)?;
                    Ok((picture.bytes.into(), picture.notice))
                })
            }
        }
    }

    /// Returns what to export: the level, and the inputs of any game that is being played on it.
    ///
    /// `holds` says which inputs the file takes: none, those up to the timeline's cursor, or all.
    fn subject(&self, holds: Holds) -> Subject<U::Game> {
        let playtest = self.session.playtest.as_ref();
        let mut subject = match playtest.map(Playtest::timeline) {
            Some(timeline) if timeline.len() > 0 && holds != Holds::Level => {
                let steps =
                    if holds == Holds::WholeGame { timeline.len() } else { timeline.cursor() };
                let inputs = timeline.inputs()[..steps].to_vec();
                let game = PlayedGame { setup: timeline.setup(), inputs };
                Subject { level: timeline.level().clone(), game: Some(game) }
            }
            _ => Subject { level: self.session.history.committed().clone(), game: None },
        };
        if let Some(row) = playtest.and_then(|playtest| playtest.recording.stored_game()) {
            U::label_for_export(&mut subject.level, row);
        }
        subject
    }
}
