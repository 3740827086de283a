//! Reads walls from one or more layers of cells of a Tiled or LDtk map.
//!
//! A *value* is what a cell holds, such as a kind of tile. Each layer's values are judged apart
//! from the others' to be wall, floor or actor. A layer is *not clear* if that leaves some value
//! without a meaning, and the user is then asked which values are walls.

use std::collections::HashSet;

use super::{
    Choices, Question, Topic,
    legend::{Grid, Meaning},
    wall_layers::LayerSummary,
};
use crate::{
    engine::wording::excerpt,
    formats::{FormatError, sketch::Sketch},
    language::Message,
};

/// A reader of the layers of cells that hold a map's walls. If their values are not clear, it asks
/// one question about them all.
pub(super) struct LayerReader<'a> {
    /// The user's answers so far about which layers and values are walls.
    choices: &'a Choices,
    /// Whether there is more than one layer to read.
    is_several: bool,
    /// The names of the values in the layers so far, other than actors, to offer in the question.
    /// It is filled only if there are several layers.
    values: Vec<String>,
    /// Whether any layer has given a sketch.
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

    /// Returns the sketch of a layer, or `None` if it is not clear or holds none of the values that
    /// the user chose.
    ///
    /// `guess` gives values their customary meanings, as in [`Grid::into_sketch`]. It is not used
    /// on a lone layer with no value marked as wall, if that layer may be the floor.
    pub fn read(
        &mut self,
        layer: &LayerSummary,
        grid: Grid,
        guess: impl FnOnce(&mut Grid, &mut Vec<Message>),
    ) -> Option<Sketch> {
        if self.is_several {
            let values = grid.values.iter().filter(|value| !value.meaning.is_actor());
            self.values.extend(values.map(|value| value.name.clone()));
        }
        let is_alone_and_unmarked = !self.is_several && grid.count(Meaning::Wall) == 0;
        let is_doubtful = self.choices.layers.is_empty()
            && layer.may_be_floor()
            && grid.count(Meaning::Unknown) > 0;
        let guess_unless_floor = |grid: &mut Grid, notices: &mut Vec<Message>| {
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
                    *notice = message!(
                        "import-in-layer",
                        notice = &*notice,
                        layer = excerpt(&layer.name, 60)
                    );
                }
                Some(sketch)
            }
            Err(question) => {
                self.question.get_or_insert(question);
                None
            }
        }
    }

    /// Ends the reading. The error asks which values are walls, if some layer was not clear or no
    /// layer has a value that the user chose.
    pub fn finish(mut self) -> Result<(), FormatError> {
        let is_answered = self.has_read && !self.choices.walls.is_empty();
        let Some(question) = self.question.filter(|_| !is_answered) else { return Ok(()) };
        if !self.is_several {
            return Err(question);
        }
        let mut seen = HashSet::new();
        self.values.retain(|value| seen.insert(value.clone()));
        let question = Question { topic: Topic::Wall, candidates: self.values };
        Err(question.ask(message!("import-unclear-layers")))
    }
}
