//! The names of a game's ghosts, in each form that the window's sentences need.

use crate::games::exorcism::rules::GhostNumber;

/// Returns a ghost's name as it stands alone, in a list or on a lane.
pub(super) fn ghost_label(ghost: GhostNumber) -> String {
    let (guard, number) = kind_and_number(ghost);
    tr!("exorcism-name-label", guard, number)
}

/// Returns a ghost's name as the subject that opens a sentence.
pub(super) fn ghost_subject(ghost: GhostNumber) -> String {
    let (guard, number) = kind_and_number(ghost);
    tr!("exorcism-name-subject", guard, number)
}

/// Returns a ghost's name for the middle of a sentence.
pub(super) fn ghost_mention(ghost: GhostNumber) -> String {
    let (guard, number) = kind_and_number(ghost);
    tr!("exorcism-name-mention", guard, number)
}

/// Returns whether a ghost is a guard, and its number.
fn kind_and_number(ghost: GhostNumber) -> (bool, usize) {
    match ghost {
        GhostNumber::Guard(number) => (true, number),
        GhostNumber::OfRound(number) => (false, number),
    }
}
