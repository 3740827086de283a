//! Reading and writing moves files, which hold a game's inputs as text. They are in the script
//! language, with labels such as `p2:` to say which player acts.

use std::iter;

use super::{
    dialect::Dialect,
    expand::Program,
    parser::{self, Node, ScriptError},
    vocabulary::phrase,
};
use crate::games::exorcism::rules::Input;

/// The length in bytes at which [`write_moves`] ends a line, after finishing its action.
const LINE_WIDTH: usize = 72;

/// A moves file that parses, with its `repeat`s not yet expanded.
pub(crate) struct Moves {
    program: Program<Input>,
}

impl Moves {
    /// Parses a moves file, or returns its first error.
    pub fn parse(text: &str) -> Result<Self, ScriptError> {
        // The first pass refuses a file that is past the limit before any of it is stored.
        parser::parse(text, Dialect::Moves, drop)?;
        let mut program = Program::default();
        parser::parse(text, Dialect::Moves, |node| match node {
            Node::Word { word, player } => {
                program.push_run(Input::new(player, word.action), word.count);
            }
            Node::Repeat { count } => program.open_repeat(count),
            Node::End => program.close_repeat(),
        })?;
        Ok(Self { program })
    }

    /// Returns the input of each step, expanding the file as it goes.
    pub fn inputs(self) -> impl Iterator<Item = Input> {
        self.program.runs().flat_map(|run| iter::repeat_n(run.value, run.count))
    }
}

/// Returns inputs as a moves file without `repeat`, in which each change of player starts a line.
pub(crate) fn write_moves(inputs: &[Input]) -> String {
    let mut text = String::new();
    let mut line_start = 0;
    // A wait belongs to nobody. It goes under the label before it, or else under the first one.
    let mut line_player = inputs.iter().find_map(|input| input.actor()).unwrap_or(0);
    for run in inputs.chunk_by(|a, b| a == b) {
        let input = run[0];
        let player = input.actor().unwrap_or(line_player);
        let is_first = text.is_empty();
        if !is_first && player == line_player && text.len() - line_start < LINE_WIDTH {
            text += ", ";
        } else {
            if !is_first {
                text.push('\n');
            }
            line_start = text.len();
            line_player = player;
            text += &format!("p{}: ", player + 1);
        }
        text += &phrase(input.action().name(), run.len());
    }
    text
}
