//! A piece of track as text on the clipboard, so that it can be pasted in any tab or window.

use serde::{Deserialize, Serialize};

use super::limits::{check_bridges, check_knots, check_places};
use crate::{
    engine::vector,
    games::grand_prix::rules::{Knot, Piece},
    language::Message,
};

/// The most bytes that are read. A track of the most points takes about a quarter of this.
const MOST_BYTES: usize = 4 << 20;

/// A piece as its RON text has it.
#[derive(Serialize, Deserialize)]
struct Clip {
    /// The x, the y and the width of each knot, in metres.
    track_points: Vec<(f32, f32, f32)>,
    #[serde(default)]
    bridges: Vec<f32>,
    /// The places of the start and the sectors' lines, if the piece is a whole track.
    #[serde(default)]
    lines: Option<[f32; 3]>,
}

/// The reason why a text cannot be pasted into a track.
#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum ClipError {
    #[error("{}", tr!("grand-prix-clip-other-text"))]
    OtherText,
    #[error("{}", tr!("grand-prix-clip-out-of-limits", cause = .0))]
    OutOfLimits(Message),
}

/// Returns the text of a piece.
pub(crate) fn write(piece: &Piece) -> String {
    let clip = Clip {
        track_points: piece.knots.iter().map(|knot| (knot.at.x, knot.at.y, knot.width)).collect(),
        bridges: piece.bridges.clone(),
        lines: piece.marks,
    };
    // Numbers and lists can always be written.
    ron::to_string(&clip).unwrap_or_default()
}

/// Reads a piece from the text that [`write`] gives.
pub(crate) fn read(text: &str) -> Result<Piece, ClipError> {
    let clip = (text.len() <= MOST_BYTES).then(|| ron::from_str::<Clip>(text).ok()).flatten();
    let clip = clip.filter(|clip| !clip.track_points.is_empty()).ok_or(ClipError::OtherText)?;
    let knots: Vec<Knot> = clip
        .track_points
        .into_iter()
        .map(|(x, y, width)| Knot { at: vector(x, y), width })
        .collect();
    check_knots(&knots)
        .and(check_bridges(&clip.bridges, knots.len()))
        .and(check_places(&clip.lines.unwrap_or_default(), knots.len()))
        .map_err(ClipError::OutOfLimits)?;
    Ok(Piece { knots, bridges: clip.bridges, marks: clip.lines })
}
