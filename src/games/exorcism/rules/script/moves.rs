//! Moves files: the script language with player labels.

use super::{
    ScriptError,
    edit::phrase,
    expand::Program,
    parser::{self, Dialect},
};
use crate::games::exorcism::rules::Input;

const LINE_WIDTH: usize = 72;

pub(crate) struct Moves(Program<Input>);

impl Moves {
    pub fn parse(text: &str) -> Result<Self, ScriptError> {
        // A first pass, so that a file past the limit is refused before any of it is stored.
        parser::parse(text, Dialect::Moves, drop)?;
        let mut program = Program::default();
        parser::parse(text, Dialect::Moves, |node| {
            program.push(&node, |word, player| Input::new(player, word.action));
        })?;
        Ok(Self(program))
    }

    pub fn inputs(self) -> impl Iterator<Item = Input> {
        self.0.runs().flat_map(|(input, count)| std::iter::repeat_n(input, count))
    }
}

/// A moves file without `repeat`, in which each change of player starts a line.
pub(crate) fn write_moves(inputs: &[Input]) -> String {
    let mut text = String::new();
    let (mut labelled, mut line_start) = (None, 0);
    for run in inputs.chunk_by(|a, b| a == b) {
        let player = run[0]
            .actor()
            .or(labelled)
            .or_else(|| inputs.iter().find_map(|input| input.actor()))
            .unwrap_or(0);
        if labelled == Some(player) && text.len() - line_start < LINE_WIDTH {
            text += ", ";
        } else {
            text.extend(labelled.map(|_| '\n'));
            (labelled, line_start) = (Some(player), text.len());
            text += &format!("p{}: ", player + 1);
        }
        text += &phrase(run[0].action().name(), run.len());
    }
    text
}
