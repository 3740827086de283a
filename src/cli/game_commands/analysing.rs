//! The commands that only some games have: `solve`, `what-if`, `suggest`, `difficulty` and
//! `generate`.

use std::{io::Write, path::Path};

use serde_json::Value;

use crate::{
    analysis::Analysis,
    cli::{
        advice_arguments::{Suggest, WhatIf},
        arguments::{Difficulty, Generate, Solve},
        moves::play,
        progress,
        saving::{save_level, save_replay},
        source::Source,
        status::{Failure, Status, print_error},
    },
    engine::{Replay, Setup},
    formats::GameFiles,
};

/// Prints the solver's verdict on a level, after any moves. The status says whether it is solved.
pub(super) fn solve<G: GameFiles + Analysis>(
    source: &Source<'_>,
    arguments: &Solve,
    out: &mut dyn Write,
) -> Result<Status, Failure> {
    let options = arguments.options.for_game(G::ID)?.joined_with(source.notation);
    let moves = arguments.after.as_deref();
    if moves.is_some()
        && let Some(reason) = G::SOLVER.and_then(|solver| solver.refuses_moves)
    {
        return Err(Failure::Unusable(reason.into()));
    }
    let level = source.level::<G>()?;
    let state = play::<G>(source, &level, moves, |_, _| Ok(()))?;
    let solver = G::SOLVER.ok_or_else(|| does_not_apply("solve", source.path, G::ID))?;
    let verdict = progress::watch(tr!("cli-progress-solving"), |job| {
        Some((solver.solve)(&state, &options, job))
    })?;
    writeln!(out, "{}", in_chosen_form(arguments.json, &verdict.json, verdict.text))?;
    Ok(if verdict.is_solved { Status::Yes } else { Status::No })
}

/// Prints what changing each cell would do to a round. The status says whether that is known.
pub(super) fn what_if<G: GameFiles + Analysis>(
    source: &Source<'_>,
    arguments: &WhatIf,
    out: &mut dyn Write,
) -> Result<Status, Failure> {
    let adviser = G::ADVISER.ok_or_else(|| does_not_apply("what-if", source.path, G::ID))?;
    let state = source.start::<G>(&source.level::<G>()?, Setup::default())?;
    let round = arguments.round;
    let verdict = progress::watch(tr!("cli-progress-cells"), |job| {
        Some((adviser.what_if)(&state, round, job))
    })?
    .map_err(|cause| Failure::Unusable(format!("{}: {cause}", source.path.display())))?;
    writeln!(out, "{}", in_chosen_form(arguments.json, &verdict.json, verdict.text))?;
    Ok(if verdict.is_solved { Status::Yes } else { Status::No })
}

/// Writes the best level that is a few small edits away, and prints those edits.
pub(super) fn suggest<G: GameFiles + Analysis>(
    source: &Source<'_>,
    arguments: &Suggest,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let adviser = G::ADVISER.ok_or_else(|| does_not_apply("suggest", source.path, G::ID))?;
    let level = source.level_to_rewrite::<G>()?;
    source.start::<G>(&level, Setup::default())?;
    let request = arguments.request();
    let advice = progress::watch(tr!("cli-progress-edits"), |job| {
        Some((adviser.suggest)(&level, request, job))
    })?;
    let advice = advice.ok_or_else(|| {
        Failure::no(
            source.path,
            tr!("cli-no-suggestion", aim = request.aim.name(), edits = request.edits),
        )
    })?;
    // `&[]` saves no moves with the level.
    save_level::<G>(&arguments.out, &advice.level, &[])?;
    Ok(writeln!(out, "{}", advice.text)?)
}

/// Prints how hard a level is, and with `--replay` saves any *trick* that it finds: moves that can
/// be repeated to go on winning for ever.
pub(super) fn measure_difficulty<G: GameFiles + Analysis>(
    source: &Source<'_>,
    arguments: &Difficulty,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let meter =
        G::DIFFICULTY_METER.ok_or_else(|| does_not_apply("difficulty", source.path, G::ID))?;
    let options = arguments.options.for_game(G::ID)?;
    let level = source.level::<G>()?;
    let mut state = source.start::<G>(&level, Setup::default())?;
    let measurement = progress::watch(tr!("cli-progress-simulating"), |job| {
        (meter.measure)(&level, &state, &options, job)
    })?;
    match (&arguments.replay, measurement.trick) {
        (Some(path), Some(inputs)) => {
            for &input in &inputs {
                // The meter has played these inputs, so none is refused.
                _ = G::step(&mut state, input);
            }
            save_replay(path, &Replay::<G>::new(level, Setup::default(), inputs, &state))?;
        }
        (Some(path), None) => {
            print_error(&tr!("cli-no-trick", path = path.display()));
        }
        (None, _) => {}
    }
    Ok(writeln!(out, "{}", in_chosen_form(arguments.json, &measurement.json, measurement.text))?)
}

/// Writes a level that the game's generator makes.
pub(super) fn generate<G: GameFiles + Analysis>(arguments: &Generate) -> Result<(), Failure> {
    let generator =
        G::GENERATOR.ok_or_else(|| does_not_apply("generate", &arguments.out, G::ID))?;
    let options = arguments.options.for_game(G::ID)?;
    let level = progress::watch(tr!("cli-progress-generating"), |job| {
        Some((generator.generate)(&options, job))
    })?
    .map_err(|cause| Failure::no(&arguments.out, cause))?;
    // `&[]` saves no moves with the level.
    Ok(save_level::<G>(&arguments.out, &level, &[])?)
}

/// Returns an answer as JSON or as text, as the user chose.
fn in_chosen_form(wants_json: bool, json: &Value, text: String) -> String {
    if wants_json { json.to_string() } else { text }
}

/// Returns the failure of a command that a game does not have.
fn does_not_apply(command: &str, path: &Path, game: &str) -> Failure {
    Failure::Unusable(tr!("cli-not-for-game", path = path.display(), command, game))
}
