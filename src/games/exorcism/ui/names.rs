//! The names of ghosts and spawns, in each form that the window's sentences need.

use crate::{
    games::exorcism::rules::{Actor, GhostId, GhostNumber},
    language::Message,
};

/// Returns an actor's name as the object of a verb, such as `spawn 2` or `the ghost`.
pub(super) fn actor_name(actor: Actor) -> Message {
    match actor {
        Actor::Spawn(index) => message!("exorcism-name-a-spawn", number = index + 1),
        Actor::Ghost(ghost) => scripted_name(ghost),
    }
}

/// Returns a scripted ghost's name as the object of a verb.
pub(super) fn scripted_name(ghost: GhostId) -> Message {
    match ghost {
        GhostId::First => message!("exorcism-name-the-ghost"),
        GhostId::Guard(index) => message!("exorcism-name-a-guard", number = index + 1),
    }
}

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
