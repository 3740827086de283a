//! The commands that check and write files: `new`, `check`, `convert` and `render`.

use std::path::Path;

use crate::{
    analysis::{Analysis, never_won_warning},
    cli::{
        arguments::Render,
        moves::play,
        progress,
        saving::{names_replay, save_level, save_replay},
        source::Source,
        status::{Failure, print_error},
    },
    engine::{Job, Place, Problem, Setup},
    formats::{
        FormatError, GameFiles,
        import::Findings,
        pins::broken_pins,
        render::{self, PlayedGame, Subject},
    },
    games::file_table,
    language::Message,
    picture::{Art, PictureFormat},
    storage::{self, FileError},
};

/// Writes the level that a new document starts from.
pub(super) fn write_starter<G: GameFiles>(path: &Path) -> Result<(), FileError> {
    // `&[]` saves no moves with the level.
    save_level::<G>(path, &G::starter(), &[])
}

/// Returns the problems of a level, or the reason why a replay does not play out as it was
/// recorded.
pub(super) fn check<G: GameFiles + Analysis>(
    source: &Source<'_>,
    job: &Job,
) -> Result<Findings, FormatError> {
    if source.contents.is_replay() {
        let replay = source.contents.replay::<G>()?;
        let problems = match replay.verify(|_| {}) {
            Ok(_) => Vec::new(),
            Err(fault) => vec![Problem::error("replay", Message::of(fault), Place::Level)],
        };
        return Ok(Findings { figures: G::figures(&replay.level), problems });
    }
    let loaded = source.contents.level::<G>()?;
    let level = &loaded.level;
    let mut problems = G::check(level);
    problems.extend(broken_pins::<G>(level, job));
    problems.extend(never_won_warning::<G>(level, job));
    problems.extend(loaded.leftovers);
    problems.extend_from_slice(source.notices);
    Ok(Findings { figures: G::figures(level), problems })
}

/// Writes a level or a replay in the format of the path's extension.
pub(super) fn convert<G: GameFiles>(source: &Source<'_>, path: &Path) -> Result<(), FileError> {
    if !source.contents.is_replay() {
        if names_replay(path) {
            let cause = message!("cli-level-has-no-game");
            return Err(source.error(FormatError::new(cause)));
        }
        // `&[]` saves no moves with the level.
        return save_level::<G>(path, &source.level_to_rewrite::<G>()?, &[]);
    }
    let game = source.replay::<G>()?;
    source.warn(source.notices);
    if names_replay(path) {
        save_replay(path, &game)
    } else {
        save_level::<G>(path, &game.level, &game.inputs)
    }
}

/// Writes a picture of a level, or of a game on it.
pub(super) fn render<G: GameFiles + Art + Analysis>(
    source: &Source<'_>,
    arguments: &Render,
    format: PictureFormat,
) -> Result<(), Failure> {
    let subject = subject::<G>(source, arguments.moves.as_deref(), format)?;
    let rendering = progress::watch(tr!("cli-progress-drawing"), |job| {
        Some(render::render(subject, format, job))
    })?
    .map_err(|error| source.error(error))?;
    if let Some(notice) = &rendering.notice {
        print_error(&notice.text());
    }
    Ok(storage::overwrite(&arguments.out, rendering.bytes, file_table())?)
}

/// Returns what a picture is to show, having checked that any game in it can be played. `moves` is
/// a file of moves or the moves themselves, and takes the place of a replay's own.
fn subject<G: GameFiles>(
    source: &Source<'_>,
    moves: Option<&Path>,
    format: PictureFormat,
) -> Result<Subject<G>, Failure> {
    if source.contents.is_replay() && moves.is_none() {
        let replay = source.replay::<G>()?;
        replay.verify(|_| {}).map_err(|fault| Failure::no(source.path, fault))?;
        let game = PlayedGame { setup: replay.setup, inputs: replay.inputs };
        return Ok(Subject { level: replay.level, game: Some(game) });
    }
    let level = source.level::<G>()?;
    let mut inputs = Vec::new();
    if moves.is_some() || format == PictureFormat::Gif {
        play::<G>(source, &level, moves, |_, input| {
            inputs.push(input);
            Ok(())
        })?;
    }
    Ok(Subject { level, game: moves.map(|_| PlayedGame { setup: Setup::default(), inputs }) })
}
