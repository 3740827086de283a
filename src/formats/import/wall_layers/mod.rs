//! Which layers of a Tiled or LDtk map hold its walls: those that the user chose, or a guess.

mod choosing;
mod guessing;
mod summary;

pub(super) use choosing::{left_out_notice, pick_layers};
pub(super) use guessing::Appearance;
pub(super) use summary::{Content, LayerKind, LayerSummary, ObjectRole, WallRule};
