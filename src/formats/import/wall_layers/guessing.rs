//! Guesses which layers of a Tiled or LDtk map hold the walls, as far as the map makes that clear.
//!
//! A layer is given by its index in the list of [`LayerSummary`]s. A layer *of cells* has a tile or
//! a value in each cell, and is *filled* if any cell is painted. A layer *claims* walls if its name
//! or properties say that it is for walls, or if things in it are marked as walls.

use super::summary::{Content, LayerKind, LayerSummary};

/// What a map's only layer of cells looks like, when nothing in it is marked as a wall.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Appearance {
    Floor,
    Walls,
    Unclear,
}

/// A function that says whether a layer of cells looks like floor or walls. It is given that
/// layer's index, and those of the layers of objects whose walls stand beside it.
pub(crate) type Judge<'a> = &'a dyn Fn(usize, &[usize]) -> Appearance;

/// Returns the layers that hold the walls, or `None` if the user must be asked. With `needs_cells`
/// the user has named some tiles as walls, so a layer of cells must be among them.
pub(super) fn guess(
    layers: &[LayerSummary],
    needs_cells: bool,
    judge: Judge<'_>,
) -> Option<Vec<usize>> {
    let filled = visible(layers, LayerKind::Cells, |layer| layer.content > Content::Nothing);
    let objects = visible(layers, LayerKind::Objects, LayerSummary::claims_walls);
    let mut cells = claiming_cells(layers, &filled);
    if cells.is_empty() {
        if objects.is_empty() {
            return without_claims(layers, &filled, needs_cells, judge);
        }
        cells = match filled[..] {
            [only] if needs_cells => vec![only],
            [only] => match judge(only, &objects) {
                Appearance::Walls => vec![only],
                Appearance::Floor => Vec::new(),
                // A layer of objects that is meant for walls is taken to hold them all. A few
                // solid objects in another layer are not, so the user is asked.
                Appearance::Unclear => {
                    objects.iter().any(|&index| layers[index].is_for_walls()).then(Vec::new)?
                }
            },
            [_, ..] if needs_cells => return None,
            _ => Vec::new(),
        };
    }
    cells.extend(objects);
    Some(cells)
}

/// Returns the visible layers of one kind that pass a test.
fn visible(
    layers: &[LayerSummary],
    kind: LayerKind,
    test: impl Fn(&LayerSummary) -> bool,
) -> Vec<usize> {
    let passes = |layer: &LayerSummary| layer.kind == kind && !layer.is_hidden && test(layer);
    (0..layers.len()).filter(|&index| passes(&layers[index])).collect()
}

/// Returns those of the `filled` layers of cells that are named for walls or hold marked tiles. If
/// none is named for walls, the only one that mentions them counts too.
fn claiming_cells(layers: &[LayerSummary], filled: &[usize]) -> Vec<usize> {
    let count = |test: fn(&LayerSummary) -> bool| {
        filled.iter().filter(|&&index| test(&layers[index])).count()
    };
    let takes_mention =
        count(LayerSummary::is_for_walls) == 0 && count(LayerSummary::mentions_walls) == 1;
    let claims =
        |layer: &LayerSummary| layer.claims_walls() || takes_mention && layer.mentions_walls();
    filled.iter().copied().filter(|&index| claims(&layers[index])).collect()
}

/// Returns the one layer that can hold the walls of a map in which no visible layer claims any, or
/// `None` if the user must be asked.
fn without_claims(
    layers: &[LayerSummary],
    filled: &[usize],
    needs_cells: bool,
    judge: Judge<'_>,
) -> Option<Vec<usize>> {
    let hidden = || layers.iter().filter(|layer| layer.is_hidden);
    match *filled {
        [only] => {
            let shapes =
                visible(layers, LayerKind::Objects, |layer| layer.content >= Content::OtherTypes);
            let has_hidden_rival = hidden().any(|layer| {
                layer.claims_walls() || layer.mentions_walls() && layer.content >= Content::Unmarked
            });
            let is_doubtful = has_hidden_rival && judge(only, &[]) != Appearance::Walls
                || !needs_cells && !shapes.is_empty() && judge(only, &shapes) == Appearance::Floor;
            (!is_doubtful).then(|| vec![only])
        }
        [] if hidden().any(|layer| layer.content >= Content::Unmarked) => None,
        [] => {
            let shapes =
                visible(layers, LayerKind::Objects, |layer| layer.content == Content::Unmarked);
            // With no shapes either, the room is empty and any layer of cells gives its size.
            match layers.iter().position(|layer| layer.kind == LayerKind::Cells) {
                Some(first) => shapes.is_empty().then(|| vec![first]),
                None => (shapes.len() == 1).then_some(shapes),
            }
        }
        _ => None,
    }
}
