//! Playing the moves that a command is given.

use std::{io, path::Path};

use super::{source::Source, status::Failure};
use crate::{
    analysis::OptionValues,
    engine::Setup,
    formats::{FormatError, GameFiles},
    storage::{self, FileError},
};

/// Plays a level until its moves end or the game does, and returns the last state. `watch` sees
/// each input, with the state before it.
///
/// `moves` is a file of moves or the moves themselves. For `None`, the first state is returned.
pub(super) fn play<G: GameFiles>(
    source: &Source<'_>,
    level: &G::Level,
    moves: Option<&Path>,
    mut watch: impl FnMut(&G::State, G::Input) -> io::Result<()>,
) -> Result<G::State, Failure> {
    let Some(moves) = moves else { return source.start::<G>(level, Setup::default()) };
    let text = moves_text::<G>(moves, source.notation)?;
    let inputs = G::read_inputs_with(&text, source.notation)
        .map_err(|error| FileError::new(moves, error))?;
    let mut state = source.start::<G>(level, Setup::default())?;
    for (index, input) in inputs.enumerate() {
        if !G::takes_input(&state) {
            break;
        }
        watch(&state, input)?;
        G::step(&mut state, input).map_err(|refusal| {
            Failure::no(
                moves,
                tr!(
                    "cli-move-refused",
                    step = (index + 1).to_string(),
                    cause = refusal.to_string()
                ),
            )
        })?;
    }
    Ok(state)
}

/// Returns the text of a moves file. The moves themselves may stand in place of its name.
fn moves_text<G: GameFiles>(moves: &Path, notation: &OptionValues) -> Result<String, FileError> {
    let Some(text) = moves.to_str().filter(|_| !moves.exists()) else {
        return storage::read_text(moves);
    };
    // The slashes of a drawn game's score, `1/2-1/2`, do not make a path.
    let has_folders = text.replace("1/2", "").contains(['/', '\\']);
    if text.contains([' ', ',', '+', ':']) && !has_folders {
        return Ok(text.into());
    }
    match G::read_inputs_with(text, notation).map(|mut inputs| inputs.next()) {
        Ok(Some(_)) => Ok(text.into()),
        // One bare word may be a mistyped move as well as a missing file.
        Err(fault) if text.chars().all(char::is_alphanumeric) => {
            let cause = message!("cli-neither-file-nor-moves", cause = fault.cause);
            Err(FileError::new(moves, FormatError::new(cause)))
        }
        _ => storage::read_text(moves),
    }
}
