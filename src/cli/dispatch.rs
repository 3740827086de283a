//! Handing each command to the game that it is for.

use std::{io::Write, path::Path};

use strum::VariantArray;

use super::{
    arguments::{Arguments, Command, Convert, Difficulty, Export, Generate, Render},
    catalogue, check, export,
    game_commands::{GameCommands, game_named, with_game},
    saving::names_replay,
    source::with_source,
    status::{Failure, Status},
    window,
};
use crate::{
    content::Page,
    engine::wording::{excerpt, list_with_and},
    formats::import::Choices,
    games,
    language::{Locale, Message},
    picture::PictureFormat,
    storage,
};

/// Runs a command, which prints to `out`.
pub(super) fn execute(
    command: Command,
    language: Option<Locale>,
    out: &mut dyn Write,
) -> Result<Status, Failure> {
    match command {
        Command::Play { game, import } => {
            return play(game.as_deref(), &import.choices(), language);
        }
        Command::New { game, out: path } => (typed_game(&game)?.write_starter)(&path)?,
        Command::Check(arguments) => return check::check(&arguments, out),
        Command::Run(arguments) => {
            with_game(&arguments.file, &arguments.import, |game, source| {
                (game.run)(source, &arguments, out)
            })??;
        }
        Command::Solve(arguments) => {
            return with_game(&arguments.level, &arguments.import, |game, source| {
                (game.solve)(source, &arguments, out)
            })?;
        }
        Command::WhatIf(arguments) => {
            return with_game(&arguments.level, &arguments.import, |game, source| {
                (game.what_if)(source, &arguments, out)
            })?;
        }
        Command::Suggest(arguments) => {
            with_game(&arguments.level, &arguments.import, |game, source| {
                (game.suggest)(source, &arguments, out)
            })??;
        }
        Command::Autoplay(arguments) => {
            with_game(&arguments.level, &arguments.import, |game, source| {
                (game.autoplay)(source, &arguments, out)
            })??;
        }
        Command::Difficulty(arguments) => measure_difficulty(&arguments, out)?,
        Command::Generate(arguments) => generate(&arguments)?,
        Command::Convert(arguments) => convert(&arguments)?,
        Command::Render(arguments) => render(&arguments)?,
        Command::Export(arguments) => export_page(&arguments)?,
        Command::Completions { shell } => out.write_all(&Arguments::completions(shell))?,
    }
    Ok(Status::Yes)
}

/// Returns the game whose id the user typed, in any case.
fn typed_game(id: &str) -> Result<&'static GameCommands, Failure> {
    game_named(&id.to_lowercase()).map_err(|cause| Failure::Unusable(cause.text()))
}

/// Runs `play`. A game's id, even if a file has that name, or no argument opens the console, from
/// which games are chosen. Anything else is a pack or a level to play.
fn play(
    what: Option<&Path>,
    choices: &Choices,
    language: Option<Locale>,
) -> Result<Status, Failure> {
    let Some(path) = what else { return window::open_console(None, language) };
    let word = path.to_string_lossy();
    let is_path = path.exists() || word.contains(['.', '/', '\\']);
    match typed_game(&word) {
        Ok(game) => window::open_console(Some(game.id), language),
        Err(_) if is_path => window::open_game(path, choices, language),
        Err(failure) => Err(failure),
    }
}

/// Runs `difficulty`, if the level is of a game that has a difficulty meter.
fn measure_difficulty(arguments: &Difficulty, out: &mut dyn Write) -> Result<(), Failure> {
    let games = catalogue::listings().iter().filter(|game| game.difficulty_meter.is_some());
    let measured: Vec<&str> = games.map(|game| game.id).collect();
    with_source(&arguments.level, &arguments.import, |source| {
        let id = source.contents.game();
        if !measured.contains(&id) {
            return Err(Failure::Unusable(tr!(
                "cli-not-measured",
                path = source.path.display(),
                games = list_with_and(measured.iter().copied().map(Message::verbatim)),
                id = excerpt(id, 32)
            )));
        }
        (typed_game(id)?.measure_difficulty)(source, arguments, out)
    })?
}

/// Runs `generate` for the first game that has a level generator.
fn generate(arguments: &Generate) -> Result<(), Failure> {
    let generated = catalogue::generated_game().ok_or_else(|| no_game_has("generate"))?;
    (typed_game(generated.id)?.generate)(arguments)
}

/// Runs `convert`, if the output's extension is known.
fn convert(arguments: &Convert) -> Result<(), Failure> {
    let Convert { input, out: path, import } = arguments;
    let table = games::file_table();
    if table.format_of(path).is_none() && !names_replay(path) {
        return Err(wrong_extension(path, &table.export_extensions()));
    }
    Ok(with_game(input, import, |game, source| (game.convert)(source, path))??)
}

/// Runs `render`, if the output's extension is known.
fn render(arguments: &Render) -> Result<(), Failure> {
    let Some(format) = PictureFormat::of(&arguments.out) else {
        let known: Vec<_> =
            PictureFormat::VARIANTS.iter().map(|format| format.extension()).collect();
        return Err(wrong_extension(&arguments.out, &known));
    };
    with_game(&arguments.level, &arguments.import, |game, source| {
        (game.render)(source, arguments, format)
    })?
}

/// Runs `export`, if the output's extension is a web page's.
fn export_page(arguments: &Export) -> Result<(), Failure> {
    if !storage::has_any_extension(&arguments.out, &Page::EXTENSIONS) {
        return Err(wrong_extension(&arguments.out, &Page::EXTENSIONS));
    }
    export::export(arguments)
}

/// Returns the failure of a command that applies to no game in the catalogue.
fn no_game_has(command: &str) -> Failure {
    Failure::Unusable(tr!("cli-for-no-game", command))
}

/// Returns the failure for an output whose extension is not among those known.
fn wrong_extension(path: &Path, known: &[&str]) -> Failure {
    let known = known.join(", .");
    Failure::Unusable(tr!("cli-wrong-extension", path = path.display(), known))
}
