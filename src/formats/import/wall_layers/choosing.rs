//! Picks the layers of a Tiled or LDtk map that hold its walls: those that the user chose, or a
//! guess, or else it asks.
//!
//! A layer is given by its index in the list of [`LayerSummary`]s. The layers *of cells*, which
//! have a tile or a value in each cell, come before the layers of objects.

use std::collections::BTreeSet;

use super::{
    guessing::{Judge, guess},
    summary::{Content, LayerKind, LayerSummary},
};
use crate::{
    engine::wording::{excerpt, quoted_list},
    formats::{
        FormatError,
        import::{
            Choices, Question, Topic,
            choices::{find_name, with_repeats_numbered},
        },
    },
    language::{Message, Phrase},
};

/// What follows the name of a hidden layer among a question's candidates.
const HIDDEN_SUFFIX: &str = " (hidden)";

/// Returns the layers that hold the walls, in order: the chosen ones, or else those that the map
/// makes clear. Failing that, the error asks which they are.
///
/// `judge` says whether a layer looks like floor or walls, and is called only if a guess depends on
/// that. `notices` gains what was guessed and left out.
pub(crate) fn pick_layers(
    layers: &[LayerSummary],
    choices: &Choices,
    judge: Judge<'_>,
    notices: &mut Vec<Message>,
) -> Result<Vec<usize>, FormatError> {
    let names = LayerNames::new(layers);
    let picked = if choices.layers.is_empty() {
        let is_left_to_user = choices.asks_again() && names.candidates().len() > 1;
        let needs_cells = !choices.walls.is_empty();
        let guessed = if is_left_to_user { None } else { guess(layers, needs_cells, judge) };
        let guessed = guessed.ok_or_else(|| names.ask_which())?;
        notices.extend(guess_notice(layers, &guessed));
        guessed
    } else {
        names.find_all(&choices.layers)?
    };
    let has_cells = picked.iter().any(|&index| layers[index].kind == LayerKind::Cells);
    if !has_cells && !choices.walls.is_empty() && !choices.asks_again() {
        notices.push(message!("import-walls-are-objects"));
    }
    notices.extend(unused_notices(layers, &picked));
    Ok(picked)
}

/// Returns the notice that lists some layers after a `reason`, if there are any.
pub(crate) fn left_out_notice<'a>(
    reason: Phrase,
    names: impl IntoIterator<Item = &'a str>,
) -> Option<Message> {
    let names: Vec<&str> = names.into_iter().collect();
    (!names.is_empty()).then(|| {
        message!("import-layers-left-out", reason, count = names.len(), names = quoted_list(&names))
    })
}

/// Returns the notice that names the guessed layers, unless they are the only layer of cells.
fn guess_notice(layers: &[LayerSummary], guessed: &[usize]) -> Option<Message> {
    let is_filled =
        |layer: &&LayerSummary| layer.kind == LayerKind::Cells && layer.content > Content::Nothing;
    let is_plain = guessed.iter().all(|&index| layers[index].kind == LayerKind::Cells)
        && layers.iter().filter(is_filled).count() <= 1;
    let names: Vec<&str> = guessed.iter().map(|&index| layers[index].name.as_str()).collect();
    (!is_plain)
        .then(|| message!("import-wall-layers", count = names.len(), names = quoted_list(&names)))
}

/// Returns the notices about the layers that were not picked. The objects that are left out of
/// other visible layers get notices of their own.
fn unused_notices(layers: &[LayerSummary], picked: &[usize]) -> impl Iterator<Item = Message> {
    let names = |test: fn(&LayerSummary) -> bool| {
        let unused = (0..layers.len()).filter(|index| picked.binary_search(index).is_err());
        let filled =
            unused.map(|index| &layers[index]).filter(|one| one.content > Content::Nothing);
        filled.filter(move |layer| test(layer)).map(|layer| layer.name.as_str())
    };
    let hidden = names(|layer| layer.is_hidden);
    let with_walls = names(|layer| !layer.is_hidden && layer.claims_walls());
    let others =
        names(|layer| !layer.is_hidden && !layer.claims_walls() && layer.kind == LayerKind::Cells);
    let notices = [
        left_out_notice(phrase!("import-left-though-marked"), with_walls),
        left_out_notice(phrase!("import-left-as-hidden"), hidden),
        left_out_notice(phrase!("import-left-of-walls"), others),
    ];
    notices.into_iter().flatten()
}

/// The names by which the user tells a map's layers apart.
struct LayerNames<'a> {
    layers: &'a [LayerSummary],
    /// A different name for each layer.
    distinct: Vec<String>,
    /// The number of layers of cells.
    cell_layers: usize,
}

impl<'a> LayerNames<'a> {
    fn new(layers: &'a [LayerSummary]) -> Self {
        let names: Vec<String> = layers.iter().map(|layer| layer.name.clone()).collect();
        let cell_layers = layers.iter().filter(|layer| layer.kind == LayerKind::Cells).count();
        let mut distinct = with_repeats_numbered(&names);
        // A layer of cells can also be chosen by the last part of its name or by its number, and
        // is looked for first. A layer of objects with such a name gets its number added.
        let mut taken = BTreeSet::new();
        for (index, name) in distinct.iter_mut().enumerate() {
            let lower_case = name.to_lowercase();
            if index < cell_layers {
                taken.extend(lower_case.rsplit('/').next().map(String::from));
                taken.insert((index + 1).to_string());
            } else if taken.contains(&lower_case) {
                *name = format!("{name} ({})", index + 1);
            }
        }
        Self { layers, distinct, cell_layers }
    }

    /// Returns the layers that are worth choosing, as a question lists them.
    fn candidates(&self) -> Vec<String> {
        let mut candidates = Vec::new();
        for (layer, name) in self.layers.iter().zip(&self.distinct) {
            // Choosing a hidden layer also brings in its actors.
            let least = if layer.is_hidden { Content::NoWalls } else { Content::OtherTypes };
            if layer.kind == LayerKind::Cells || layer.content >= least {
                let suffix = if layer.is_hidden { HIDDEN_SUFFIX } else { "" };
                candidates.push(format!("{name}{suffix}"));
            }
        }
        candidates
    }

    /// Returns the error that asks which layers hold the walls, after a `cause`.
    fn ask(&self, cause: Message) -> FormatError {
        Question { topic: Topic::Layer, candidates: self.candidates() }.ask(cause)
    }

    /// Returns the error for a map that does not make clear which layers hold the walls.
    fn ask_which(&self) -> FormatError {
        self.ask(message!("import-several-layers", count = self.candidates().len()))
    }

    /// Returns the layers that some answers name, in order. Commas separate several names, unless
    /// the whole answer is a layer's name.
    fn find_all(&self, answers: &[String]) -> Result<Vec<usize>, FormatError> {
        let mut found = BTreeSet::new();
        for answer in answers {
            if let Some(whole) = self.find(answer) {
                found.extend(whole);
                continue;
            }
            for name in answer.split(',').map(str::trim) {
                let unknown =
                    || self.ask(message!("import-no-such-layer", name = excerpt(name, 60)));
                found.extend(self.find(name).ok_or_else(unknown)?);
            }
        }
        Ok(found.into_iter().collect())
    }

    /// Returns the layer that has a name or a number, or else the layers of the group of that name.
    fn find(&self, name: &str) -> Option<Vec<usize>> {
        let layer = |name: &str| {
            find_name(name, &self.distinct[..self.cell_layers])
                .or_else(|| find_name(name, &self.distinct))
        };
        if let Some(index) = layer(name).or_else(|| layer(name.strip_suffix(HIDDEN_SUFFIX)?)) {
            return Some(vec![index]);
        }
        let group = format!("/{}/", name.to_lowercase());
        let is_member = |&index: &usize| {
            format!("/{}", self.layers[index].name.to_lowercase()).contains(&group)
        };
        let mut members: Vec<usize> = (0..self.layers.len()).filter(is_member).collect();
        // The hidden layers of a group count only if all of it is hidden.
        if members.iter().any(|&index| !self.layers[index].is_hidden) {
            members.retain(|&index| !self.layers[index].is_hidden);
        }
        (!members.is_empty()).then_some(members)
    }
}
