//! The fields that version 2 of the level file adds: `others`, `goal`, `par` and `look`.

#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use serde::Deserialize;

use super::fields::{Facing, out_of_range};
use crate::{
    engine::wording::list_with_and,
    formats::{FileText, FormatError},
    games::exorcism::rules::{Goal, Guard, Level},
    grid::Pose,
    language::Message,
};

/// Returns the oldest version of the level file that holds all of a level.
pub(super) fn version_needed(level: &Level) -> u64 {
    if level.guards.is_empty() && level.goal.is_none() && level.look.is_none() { 1 } else { 2 }
}

/// Returns the warning for exporting to a format that holds only the room, or `None` if the level
/// has no guards, goal or look to lose.
pub(super) fn warning_of_bare_room(level: &Level) -> Option<Message> {
    let mut parts = Vec::new();
    if !level.guards.is_empty() {
        parts.push(message!("exorcism-export-guards", count = level.guards.len()));
    }
    parts.extend(level.goal.map(|_| message!("exorcism-export-goal")));
    parts.extend(level.goal.and_then(|goal| goal.par).map(|_| message!("exorcism-export-par")));
    parts.extend(level.look.map(|_| message!("exorcism-export-look")));
    if parts.is_empty() {
        return None;
    }
    Some(message!("exorcism-export-bare-room", parts = list_with_and(parts)))
}

/// A guard, as the field `others` of a file lists it.
#[derive(Deserialize)]
pub(super) struct GuardField {
    at: (i32, i32),
    facing: Facing,
    script: String,
}

impl From<GuardField> for Guard {
    fn from(GuardField { at: (x, y), facing: Facing(facing), script }: GuardField) -> Self {
        Self { pose: Pose::new(x, y, facing), script: script.into() }
    }
}

/// Returns the guards that the field `others` lists, or an error if they are too many.
pub(super) fn guards(
    others: Vec<GuardField>,
    text: &FileText<'_>,
) -> Result<Vec<Guard>, FormatError> {
    if others.len() > Guard::MAX_COUNT {
        let cause = message!(
            "exorcism-file-too-many-guards",
            count = others.len(),
            most = Guard::MAX_COUNT
        );
        return Err(text.error_at("others", cause));
    }
    Ok(others.into_iter().map(Guard::from).collect())
}

/// Returns the goal that the fields `goal` and `par` make, or an error if one is not allowed.
pub(super) fn goal(
    rounds: Option<i64>,
    par: Option<i64>,
    text: &FileText<'_>,
) -> Result<Option<Goal>, FormatError> {
    let checked = |name: &str, number: i64, range: RangeInclusive<usize>| {
        usize::try_from(number)
            .ok()
            .filter(|number| range.contains(number))
            .ok_or_else(|| text.error_at(name, out_of_range(name, number, &range)))
    };
    let par = par.map(|par| checked("par", par, Goal::PARS)).transpose()?;
    match rounds {
        Some(rounds) => Ok(Some(Goal { rounds: checked("goal", rounds, Goal::ROUNDS)?, par })),
        None if par.is_some() => {
            Err(text.error_at("par", message!("exorcism-file-par-without-goal")))
        }
        None => Ok(None),
    }
}
