//! The answers of the `what-if` and `suggest` commands, in words and as JSON.
//!
//! A what-if map says how many steps a round's shortest win would take if any one cell were turned
//! from wall to floor, or back. A suggestion is a level made harder or easier by a few small edits.

use std::cmp::Reverse;

use serde_json::{Value, json};

use crate::{
    analysis::{Advice, SuggestionRequest, Verdict},
    engine::Job,
    games::exorcism::{
        analysis::{Budget, Change, Edit, Steps, Suggester, Suggestion, WhatIf},
        rules::{Exorcism, Goal, Level, Pin, State},
    },
};

/// Returns the what-if map of a round, counted from 1, or an error if the level has no such round.
/// `start` is the game's first state.
pub(super) fn what_if(start: &State, round: usize, job: &Job) -> Result<Verdict, String> {
    let last = start.rounds_left().unwrap_or(*Goal::ROUNDS.end());
    if round > last {
        return Err(tr!("exorcism-what-if-past-last", round = round.to_string(), last));
    }
    let map = WhatIf::find(start, round, Budget::FULL, job);
    let change =
        |change: &Change| json!({"at": [change.at.x, change.at.y], "steps": change.steps.count()});
    let changes: Vec<Value> = map.changes.iter().map(change).collect();
    let unknown: Vec<[i32; 2]> = map.unknown.cells().map(Into::into).collect();
    let result = result_code(map.steps);
    Ok(Verdict {
        is_solved: map.steps != Steps::Unknown,
        text: describe_map(start, round, &map),
        json: json!({
            "round": round, "result": result, "steps": map.steps.count(),
            "changes": changes, "unknown": unknown,
        }),
    })
}

/// Returns the code for what is known of a round's shortest win.
fn result_code(steps: Steps) -> &'static str {
    match steps {
        Steps::Exactly(_) => "solved",
        Steps::Unwinnable => "impossible",
        Steps::Unknown => "unknown",
    }
}

/// Returns a what-if map as text, with the changes that lengthen the round most first.
fn describe_map(start: &State, round: usize, map: &WhatIf) -> String {
    let (result, count) = (result_code(map.steps), map.steps.count().unwrap_or(0));
    let mut lines = vec![tr!("exorcism-what-if-round", round = round.to_string(), result, count)];
    let mut changes = map.changes.clone();
    changes.sort_by_key(|change| Reverse(change.steps.count()));
    for Change { at, steps } in changes {
        let (result, count) = (result_code(steps), steps.count().unwrap_or(0));
        let (is_wall, at) = (start.room().is_free(at), at.to_string());
        lines.push(tr!("exorcism-what-if-cell", is_wall, at, result, count));
    }
    if !map.unknown.is_empty() {
        lines.push(tr!("exorcism-what-if-open", count = map.unknown.count()));
    } else if map.changes.is_empty() {
        lines.push(tr!("exorcism-what-if-nothing").into());
    }
    lines.join("\n")
}

/// Returns the level that a few small edits move furthest towards the request's aim, with a
/// description of them, or `None` if no edits help. Pinned games that the edits break are left out
/// of the level.
pub(super) fn suggest(
    level: &Level,
    request: SuggestionRequest,
    job: &Job,
) -> Option<Advice<Exorcism>> {
    let (before, best) = Suggester::new(level, request, None, job)?.best_confirmed()?;
    let Suggestion { mut level, edits, measure } = best;

    let mut lines: Vec<String> = edits.iter().map(Edit::instruction).collect();
    let (has_goal, count) = (level.goal.is_some(), measure.steps?);
    lines.push(match before.steps {
        Some(before) => tr!("exorcism-suggested-steps", has_goal, count, before),
        None => tr!("exorcism-suggested-first-win", has_goal, count),
    });
    if let Some(Goal { par: Some(par), .. }) = level.goal {
        lines.push(tr!("exorcism-suggested-par", par));
    }
    let start = State::new(&level).ok()?;
    let (whole, broken): (Vec<Pin>, Vec<Pin>) =
        level.pins.iter().cloned().partition(|pin| pin.first_break(&start).is_none());
    if !broken.is_empty() {
        lines.push(tr!("exorcism-suggested-pins-lost", count = broken.len()));
    }
    level.pins = whole.into();
    Some(Advice { level, text: lines.join("\n") })
}
