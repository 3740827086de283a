//! The commands that play a game and print its state: `run` and `autoplay`.

use std::io::{self, Write};

use crate::{
    analysis::{Analysis, BotSetup, FromOptions},
    cli::{
        arguments::{Autoplay, Run},
        moves::play,
        progress,
        saving::save_replay,
        source::Source,
        status::{Failure, print_error},
    },
    engine::{Replay, Setup},
    formats::GameFiles,
};

/// Plays moves on a level, or verifies a replay if there are none.
pub(super) fn run<G: GameFiles>(
    source: &Source<'_>,
    arguments: &Run,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let Some(moves) = &arguments.moves else {
        return verify_replay::<G>(source, arguments.trace, out);
    };
    let level = source.level::<G>()?;
    let last = play::<G>(source, &level, Some(moves), |state, _| {
        if arguments.trace { print_state::<G>(state, source, out) } else { Ok(()) }
    })?;
    Ok(print_state::<G>(&last, source, out)?)
}

/// Plays a replay again, and prints its last state, or with `trace` every state.
fn verify_replay<G: GameFiles>(
    source: &Source<'_>,
    trace: bool,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    if !source.contents.is_replay() {
        return Err(Failure::Unusable(tr!("cli-not-a-replay", path = source.path.display())));
    }
    let mut printed = Ok(());
    let verified = source.replay::<G>()?.verify(|state| {
        if trace && printed.is_ok() {
            printed = print_state::<G>(state, source, out);
        }
    });
    printed?;
    let last = verified.map_err(|fault| Failure::no(source.path, fault))?;
    if !trace {
        print_state::<G>(&last, source, out)?;
    }
    Ok(())
}

/// Lets the game's bot play a level until the game ends or the step limit is reached, and prints
/// the last state.
pub(super) fn autoplay<G: GameFiles + Analysis>(
    source: &Source<'_>,
    arguments: &Autoplay,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let options = G::BotOptions::from_options(&arguments.options.for_game(G::ID)?);
    let level = source.level::<G>()?;
    let steps = arguments.steps.unwrap_or(G::STEP_LIMIT.steps);
    let setup = Setup { seed: if G::HAS_CHANCE { arguments.seed } else { 0 }, start_at: None };
    let mut state = source.start::<G>(&level, setup)?;
    let mut bot = G::bot(&state, &BotSetup { seat: 0, seed: arguments.seed, options });
    let inputs = progress::watch(tr!("cli-progress-playing"), |job| {
        job.add_parts(steps);
        let mut inputs = Vec::new();
        while inputs.len() < steps && !G::is_over(&state) && !job.is_cancelled() {
            let input = bot(&state);
            if G::step(&mut state, input).is_err() {
                break;
            }
            inputs.push(input);
            job.advance();
        }
        Some(inputs)
    })?;
    if !G::is_over(&state) {
        print_error(&tr!("cli-step-limit", count = steps));
    }
    if let Some(path) = &arguments.replay {
        save_replay(path, &Replay::<G>::new(level, setup, inputs, &state))?;
    }
    Ok(print_state::<G>(&state, source, out)?)
}

/// Prints a state as one line of JSON.
fn print_state<G: GameFiles>(
    state: &G::State,
    source: &Source<'_>,
    out: &mut dyn Write,
) -> io::Result<()> {
    serde_json::to_writer(&mut *out, &G::state_json_with(state, source.notation))?;
    out.write_all(b"\n")
}
