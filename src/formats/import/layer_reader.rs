//! The walls of several layers of cells, each read by its own values.

use std::collections::HashSet;

use super::{Choices, Question, Topic, legend::Grid};
use crate::{
    engine::wording::excerpt,
    formats::{FormatError, sketch::Sketch},
};

/// A reader of the layers of cells that hold a map's walls. If their values are not clear, it asks
/// one question about them all.
pub(super) struct LayerReader<'a> {
    choices: &'a Choices,
    /// Whether there is more than one layer to read.
    is_several: bool,
    /// The names of the values in the layers so far.
    values: Vec<String>,
    /// Whether any layer has been read.
    has_read: bool,
    /// The question about the first layer that could not be read.
    question: Option<FormatError>,
}

impl<'a> LayerReader<'a> {
    /// Makes a reader of this number of layers.
    pub fn new(choices: &'a Choices, layers: usize) -> Self {
        Self {
            choices,
            is_several: layers > 1,
            values: Vec::new(),
            has_read: false,
            question: None,
        }
    }

    /// Returns the sketch of the layer with this name, or `None` if its values are not clear or
    /// none of them was chosen. `guess` is that of [`Grid::into_sketch`].
    pub fn read(
        &mut self,
        name: &str,
        grid: Grid,
        guess: impl FnOnce(&mut Grid, &mut Vec<String>),
    ) -> Option<Sketch> {
        if self.is_several {
            let values = grid.values.iter().filter(|value| !value.meaning.is_actor());
            self.values.extend(values.map(|value| value.name.clone()));
        }
        match grid.into_sketch(self.choices, Vec::new(), guess) {
            Ok(mut sketch) => {
                self.has_read = true;
                for notice in sketch.notices.iter_mut().filter(|_| self.is_several) {
                    *notice = format!("{notice}, in `{}`", excerpt(name, 60));
                }
                Some(sketch)
            }
            Err(question) => {
                self.question.get_or_insert(question);
                None
            }
        }
    }

    /// Asks which values are walls if some layer's were not clear, or no layer has a chosen one.
    pub fn finish(mut self) -> Result<(), FormatError> {
        let is_answered = self.has_read && !self.choices.walls.is_empty();
        let Some(question) = self.question.filter(|_| !is_answered) else { return Ok(()) };
        if !self.is_several {
            return Err(question);
        }
        let mut seen = HashSet::new();
        self.values.retain(|value| seen.insert(value.clone()));
        let question = Question { topic: Topic::Wall, candidates: self.values };
        Err(question.ask("it is not clear which values of these layers are walls"))
    }
}
