//! The commands' work, written once for any game.

use std::{
    io::{self, Write},
    marker::PhantomData,
    path::Path,
};

use super::{
    Failure,
    bots::{Autoplay, HasBot},
    complain, progress,
    saving::{save_level, save_replay},
    solve::{CarOptions, Solvable, Verdict},
    source::{ImportOptions, Source, no},
};
use crate::{
    analysis::Analysis,
    engine::{
        Place, Problem, Replay, Setup,
        wording::{counted, excerpt},
    },
    formats::{
        FormatError, GameFiles,
        render::{Subject, render},
        replay,
    },
    games::{
        blocks::rules::Blocks,
        chess::rules::{Chess, Language},
        contagion::rules::Contagion,
        exorcism::rules::Exorcism,
        four::rules::Four,
        grand_prix::rules::GrandPrix,
        quarantine::rules::Quarantine,
        starfall::rules::Starfall,
    },
    picture::{Art, PictureFormat},
    storage::{self, FileError},
};

const CATALOGUE: &[&dyn GameCommands] = &[
    &CommandsOf::<Exorcism>(PhantomData),
    &CommandsOf::<Chess>(PhantomData),
    &CommandsOf::<Four>(PhantomData),
    &CommandsOf::<Blocks>(PhantomData),
    &CommandsOf::<Starfall>(PhantomData),
    &CommandsOf::<GrandPrix>(PhantomData),
    &CommandsOf::<Quarantine>(PhantomData),
    &CommandsOf::<Contagion>(PhantomData),
];

/// What `check` found in one file.
#[derive(Default)]
pub(super) struct Findings {
    pub figures: Vec<(&'static str, serde_json::Value)>,
    pub problems: Vec<Problem>,
}

pub(super) trait GameCommands {
    fn id(&self) -> &'static str;

    fn write_starter(&self, path: &Path) -> Result<(), FileError>;

    fn check(&self, source: &Source<'_>) -> Result<Findings, FormatError>;

    fn run(
        &self,
        source: &Source<'_>,
        moves: Option<&Path>,
        trace: bool,
        out: &mut dyn Write,
    ) -> Result<(), Failure>;

    fn solve(
        &self,
        source: &Source<'_>,
        after: Option<&Path>,
        car: CarOptions,
    ) -> Result<Verdict, Failure>;

    fn autoplay(
        &self,
        source: &Source<'_>,
        options: &Autoplay,
        out: &mut dyn Write,
    ) -> Result<(), Failure>;

    fn convert(&self, source: &Source<'_>, path: &Path) -> Result<(), FileError>;

    fn render(
        &self,
        source: &Source<'_>,
        moves: Option<&Path>,
        format: PictureFormat,
    ) -> Result<Vec<u8>, Failure>;
}

pub(super) fn game_ids() -> Vec<&'static str> {
    CATALOGUE.iter().map(|game| game.id()).collect()
}

pub(super) fn game_named(name: &str) -> Result<&'static dyn GameCommands, String> {
    CATALOGUE.iter().copied().find(|game| game.id() == name).ok_or_else(|| {
        format!(
            "there is no game `{}`; the games are: {}",
            excerpt(name, 32),
            game_ids().join(", ")
        )
    })
}

impl ImportOptions {
    /// Reads a file and hands it to the game that it names.
    pub fn open<T>(
        &self,
        path: &Path,
        work: impl FnOnce(&dyn GameCommands, &Source<'_>) -> T,
    ) -> Result<T, FileError> {
        self.read(path, |source| {
            let unknown = |cause| source.unreadable(source.text.error_at("game", cause));
            Ok(work(game_named(&source.text.header.game).map_err(unknown)?, source))
        })?
    }
}

struct CommandsOf<G>(PhantomData<G>);

fn print_state<G: GameFiles>(
    state: &G::State,
    source: &Source<'_>,
    out: &mut dyn Write,
) -> io::Result<()> {
    serde_json::to_writer(&mut *out, &G::state_json_with(state, source.letters))?;
    out.write_all(b"\n")
}

fn read_replay<G: GameFiles>(source: &Source<'_>) -> Result<Replay<G>, FileError> {
    replay::read::<G>(&source.text).map_err(|error| source.unreadable(error))
}

/// The moves themselves may stand in place of a file's name.
fn moves_text<G: GameFiles>(moves: &Path, letters: Language) -> Result<String, FileError> {
    let Some(text) = moves.to_str().filter(|_| !moves.exists()) else {
        return storage::read_text(moves);
    };
    let is_no_name =
        text.contains([' ', ',', '+', ':']) && !text.replace("1/2", "").contains(['/', '\\']);
    match G::read_inputs_with(text, letters).map(|mut inputs| inputs.next().is_some()) {
        _ if is_no_name => Ok(text.into()),
        Ok(true) => Ok(text.into()),
        // One bare word may be a mistyped move as well as a missing file.
        Err(fault) if text.chars().all(char::is_alphanumeric) => {
            let cause = format!("there is no such file, and as moves: {}", fault.cause);
            Err(FileError::new(moves, FormatError::new(cause)))
        }
        _ => storage::read_text(moves),
    }
}

/// Plays a level until its moves end or the game does. `watch` sees each input, and the state before it.
fn play<G: GameFiles>(
    source: &Source<'_>,
    level: &G::Level,
    moves: Option<&Path>,
    mut watch: impl FnMut(&G::State, G::Input) -> io::Result<()>,
) -> Result<G::State, Failure> {
    let Some(moves) = moves else { return source.start::<G>(level) };
    let text = moves_text::<G>(moves, source.letters)?;
    let inputs =
        G::read_inputs_with(&text, source.letters).map_err(|error| FileError::new(moves, error))?;
    let mut state = source.start::<G>(level)?;
    for (index, input) in inputs.enumerate() {
        if !G::takes_input(&state) {
            break;
        }
        watch(&state, input)?;
        G::step(&mut state, input)
            .map_err(|refusal| no(moves, format!("step {}: {refusal}", index + 1)))?;
    }
    Ok(state)
}

impl<G: GameFiles + Art + Analysis + Solvable + HasBot> GameCommands for CommandsOf<G> {
    fn id(&self) -> &'static str {
        G::ID
    }

    fn write_starter(&self, path: &Path) -> Result<(), FileError> {
        save_level::<G>(path, &G::starter(), &[])
    }

    fn check(&self, source: &Source<'_>) -> Result<Findings, FormatError> {
        if source.text.header.is_replay() {
            let replay = replay::read::<G>(&source.text)?;
            let fault = replay.verify(|_| {}).err();
            let problems =
                fault.map(|fault| Problem::error("replay", fault.to_string(), Place::Level));
            return Ok(Findings {
                figures: G::figures(&replay.level),
                problems: problems.into_iter().collect(),
            });
        }
        let loaded = G::read_level(&source.text)?;
        Ok(Findings {
            figures: G::figures(&loaded.level),
            problems: [&G::check(&loaded.level), &loaded.leftovers, source.notices].concat(),
        })
    }

    fn run(
        &self,
        source: &Source<'_>,
        moves: Option<&Path>,
        trace: bool,
        out: &mut dyn Write,
    ) -> Result<(), Failure> {
        let mut show =
            |state: &G::State| if trace { print_state::<G>(state, source, out) } else { Ok(()) };
        if moves.is_some() {
            let last =
                play::<G>(source, &source.level::<G>(false)?, moves, |state, _| show(state))?;
            return Ok(print_state::<G>(&last, source, out)?);
        } else if !source.text.header.is_replay() {
            let path = source.path.display();
            return Err(Failure::Unusable(format!(
                "{path} is not a replay; to play a level, give a moves file too"
            )));
        }
        let mut printed = Ok(());
        let last = read_replay::<G>(source)?.verify(|state| {
            if printed.is_ok() {
                printed = show(state);
            }
        });
        printed?;
        let last = last.map_err(|fault| no(source.path, fault))?;
        if !trace {
            print_state::<G>(&last, source, out)?;
        }
        Ok(())
    }

    fn solve(
        &self,
        source: &Source<'_>,
        after: Option<&Path>,
        car: CarOptions,
    ) -> Result<Verdict, Failure> {
        G::check_options(car, after.is_some())?;
        let state = play::<G>(source, &source.level::<G>(false)?, after, |_, _| Ok(()))?;
        let verdict = progress::watch("Solving", |job| Some(G::verdict(&state, car, job)))?;
        verdict.ok_or_else(|| {
            Failure::Unusable(format!(
                "{}: `solve` does not apply to {}",
                source.path.display(),
                G::ID
            ))
        })
    }

    fn autoplay(
        &self,
        source: &Source<'_>,
        options: &Autoplay,
        out: &mut dyn Write,
    ) -> Result<(), Failure> {
        G::check_options(options.car, false)?;
        let level = source.level::<G>(false)?;
        let (steps, setup) = (
            options.steps.unwrap_or(G::STEP_LIMIT),
            Setup { seed: if G::HAS_CHANCE { options.bot.seed } else { 0 }, from: None },
        );
        let mut state = G::start(&level, setup).map_err(|errors| no(source.path, errors))?;
        let (mut bot, mut inputs) = (G::bot(options, &state), Vec::new());
        progress::watch("Playing", |job| {
            job.expect(steps);
            while inputs.len() < steps && !G::is_over(&state) && !job.is_cancelled() {
                let input = bot(&state);
                let Ok(_) = G::step(&mut state, input) else { break };
                inputs.push(input);
                job.advance();
            }
            Some(())
        })?;
        if !G::is_over(&state) {
            complain(&format!("stopped at the limit of {}", counted(steps, "step")));
        }
        if let Some(path) = &options.replay {
            save_replay(path, &Replay::<G>::new(level, setup, inputs, &state))?;
        }
        Ok(print_state::<G>(&state, source, out)?)
    }

    fn convert(&self, source: &Source<'_>, path: &Path) -> Result<(), FileError> {
        if !source.text.header.is_replay() {
            if storage::has_extension(path, storage::REPLAY_EXTENSION) {
                return Err(source.unreadable(FormatError::new(
                    "it is a level, and holds no game to make a replay of",
                )));
            }
            return save_level::<G>(path, &source.level::<G>(true)?, &[]);
        }
        let game = read_replay::<G>(source)?;
        source.warn(source.notices);
        if storage::has_extension(path, storage::REPLAY_EXTENSION) {
            save_replay(path, &game)
        } else {
            save_level::<G>(path, &game.level, &game.inputs)
        }
    }

    fn render(
        &self,
        source: &Source<'_>,
        moves: Option<&Path>,
        format: PictureFormat,
    ) -> Result<Vec<u8>, Failure> {
        let subject = if source.text.header.is_replay() && moves.is_none() {
            let replay = read_replay::<G>(source)?;
            replay.verify(|_| {}).map_err(|fault| no(source.path, fault))?;
            Subject::<G> { level: replay.level, game: Some((replay.setup, replay.inputs)) }
        } else {
            let (level, mut inputs) = (source.level::<G>(false)?, Vec::new());
            if moves.is_some() || format == PictureFormat::Gif {
                play::<G>(source, &level, moves, |_, input| {
                    inputs.push(input);
                    Ok(())
                })?;
            }
            Subject { level, game: moves.map(|_| (Setup::default(), inputs)) }
        };
        let rendering = progress::watch("Drawing", |job| Some(render(subject, format, job)))?;
        let rendering = rendering.map_err(|error| source.unreadable(error))?;
        rendering.notice.as_deref().map(complain);
        Ok(rendering.bytes)
    }
}
