//! Making a document from a file's content, and a file's content from a document.

use super::{Document, ExportWork, GameUi, Tab};
use crate::{
    engine::Timeline,
    formats::{
        FileText, FormatError, LevelFormat,
        export::{self, Format},
        render::{Subject, render},
        replay,
    },
    picture::PictureFormat,
    ui::{input::commands::Target, playtest::Playtest},
};

/// Opens a file of one game in a new tab.
pub(crate) type Opener = fn(&FileText<'_>) -> Result<Box<dyn Tab>, FormatError>;

impl<U: GameUi> Document<U> {
    /// Opens a level, or a replay as its level with the game ready to watch.
    pub fn open(text: &FileText<'_>) -> Result<Box<dyn Tab>, FormatError> {
        if !text.header.is_replay() {
            let loaded = U::Game::read_level(text)?;
            let mut document = Self::new(loaded.level);
            document.session.provenance.leftovers = loaded.leftovers;
            return Ok(Box::new(document));
        }
        let timeline = Self::timeline_of(text)?;
        let mut document = Self::new(timeline.level().clone());
        document.session.playtest = Some(Playtest::watching(timeline, U::PACE));
        Ok(Box::new(document))
    }

    pub(super) fn timeline_of(text: &FileText<'_>) -> Result<Timeline<U::Game>, FormatError> {
        let replay = replay::read::<U::Game>(text)?;
        replay.verify(|_| {}).map_err(|fault| FormatError::new(fault.to_string()))?;
        Timeline::of_replay(replay).map_err(|errors| FormatError::new(errors.to_string()))
    }

    /// Returns the extension of each format that the game's levels can be written in.
    pub fn export_extensions() -> Vec<&'static str> {
        U::Game::FORMATS.iter().map(|format| format.extension()).collect()
    }

    pub(super) fn prepare_export(&self, target: Target) -> ExportWork {
        let as_level = Format::ALL
            .into_iter()
            .find(|format| format.extension() == target.extension())
            .unwrap_or(Format::Ron);
        let timeline = self
            .session
            .playtest
            .as_ref()
            .map(Playtest::timeline)
            .filter(|timeline| timeline.len() > 0);
        let (level, game) = match (target, timeline) {
            (Target::Picture(format), Some(timeline)) => {
                let steps =
                    if format == PictureFormat::Gif { timeline.len() } else { timeline.cursor() };
                (timeline.level(), Some((timeline.setup(), timeline.inputs()[..steps].to_vec())))
            }
            (Target::Level(_), Some(timeline)) if matches!(as_level, Format::Pgn | Format::Fen) => {
                let steps =
                    if as_level == Format::Pgn { timeline.len() } else { timeline.cursor() };
                (timeline.level(), Some((timeline.setup(), timeline.inputs()[..steps].to_vec())))
            }
            _ => (self.session.history.committed(), None),
        };
        let mut subject = Subject::<U::Game> { level: level.clone(), game };
        if let Some(row) =
            self.session.playtest.as_ref().and_then(|playtest| playtest.recording.row())
        {
            U::label(&mut subject.level, row);
        }
        Box::new(move |job| match target {
            Target::Level(_) => Ok((
                export::game::<U::Game>(
                    &subject.level,
                    subject.game.as_ref().map_or(&[], |(_, inputs)| inputs),
                    as_level,
                )?,
                None,
            )),
            Target::Picture(format) => {
                render(subject, format, job).map(|made| (made.bytes.into(), made.notice))
            }
        })
    }
}
