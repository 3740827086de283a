//! The walls of several layers of cells, each read by its own values.

use std::collections::HashSet;

use super::{
    Choices, Question, Topic,
    legend::{Grid, Meaning},
    wall_layers::LayerSummary,
};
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

    /// Returns whether there is more than one layer to read.
    pub fn is_several(&self) -> bool {
        self.is_several
    }

    /// Returns the sketch of a layer, or `None` if its values are not clear or none of them was
    /// chosen. `guess` is that of [`Grid::into_sketch`], and is not used on what may be a floor.
    pub fn read(
        &mut self,
        layer: &LayerSummary,
        grid: Grid,
        guess: impl FnOnce(&mut Grid, &mut Vec<String>),
    ) -> Option<Sketch> {
        if self.is_several {
            let values = grid.values.iter().filter(|value| !value.meaning.is_actor());
            self.values.extend(values.map(|value| value.name.clone()));
        }
        let is_alone_and_unmarked = !self.is_several && grid.count(Meaning::Wall) == 0;
        let is_doubtful = self.choices.layers.is_empty()
            && layer.may_be_floor()
            && grid.count(Meaning::Unknown) > 0;
        let guess_unless_floor = |grid: &mut Grid, notices: &mut Vec<String>| {
            if is_alone_and_unmarked && layer.is_walkable() {
                grid.take_tiles_as_floor(notices);
            } else if !is_alone_and_unmarked || !is_doubtful {
                guess(grid, notices);
            }
        };
        match grid.into_sketch(self.choices, Vec::new(), guess_unless_floor) {
            Ok(mut sketch) => {
                self.has_read = true;
                for notice in sketch.notices.iter_mut().filter(|_| self.is_several) {
                    *notice = format!("{notice}, in `{}`", excerpt(&layer.name, 60));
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
