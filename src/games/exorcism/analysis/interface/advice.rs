//! The answers of the `what-if` and `suggest` commands, in words and as JSON.
//!
//! A what-if map says how many steps a round's shortest win would take if any one cell were turned
//! from wall to floor, or back. A suggestion is a level made harder or easier by a few small edits.

use std::cmp::Reverse;

use serde_json::{Value, json};

use crate::{
    analysis::{Advice, SuggestionRequest, Verdict},
    engine::{
        Job,
        wording::{capitalise, group_digits, pluralise},
    },
    games::exorcism::{
        analysis::{Budget, Change, Steps, Suggester, Suggestion, WhatIf},
        rules::{Exorcism, Goal, Level, Pin, State},
    },
};

/// Returns the what-if map of a round, counted from 1, or an error if the level has no such round.
/// `start` is the game's first state.
pub(super) fn what_if(start: &State, round: usize, job: &Job) -> Result<Verdict, String> {
    let last = start.rounds_left().unwrap_or(*Goal::ROUNDS.end());
    if round > last {
        return Err(format!("round {round} is past the last, which is {}", group_digits(last)));
    }
    let map = WhatIf::find(start, round, Budget::FULL, job);
    let change =
        |change: &Change| json!({"at": [change.at.x, change.at.y], "steps": change.steps.count()});
    let changes: Vec<Value> = map.changes.iter().map(change).collect();
    let unknown: Vec<[i32; 2]> = map.unknown.cells().map(Into::into).collect();
    let result = match map.steps {
        Steps::Exactly(_) => "solved",
        Steps::Unwinnable => "impossible",
        Steps::Unknown => "unknown",
    };
    Ok(Verdict {
        is_solved: map.steps != Steps::Unknown,
        text: describe_map(start, round, &map),
        json: json!({
            "round": round, "result": result, "steps": map.steps.count(),
            "changes": changes, "unknown": unknown,
        }),
    })
}

/// Returns a what-if map as text, with the changes that lengthen the round most first.
fn describe_map(start: &State, round: usize, map: &WhatIf) -> String {
    let describe = |steps| match steps {
        Steps::Exactly(steps) => format!("takes {}", pluralise(steps, "step")),
        Steps::Unwinnable => "cannot be won".to_owned(),
        Steps::Unknown => "is past the solver's budget".to_owned(),
    };
    let mut lines = vec![format!("Round {round} {}", describe(map.steps))];
    let mut changes = map.changes.clone();
    changes.sort_by_key(|change| Reverse(change.steps.count()));
    for Change { at, steps } in changes {
        let tile = if start.room().is_free(at) { "a wall" } else { "floor" };
        lines.push(format!("With {tile} at {at} it {}", describe(steps)));
    }
    if !map.unknown.is_empty() {
        lines.push(format!("The budget left {} open", pluralise(map.unknown.count(), "cell")));
    } else if map.changes.is_empty() {
        lines.push("No single cell changes that".into());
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
    let mut lines: Vec<String> = edits.iter().map(|edit| capitalise(&edit.to_string())).collect();
    let subject = if level.goal.is_some() { "The goal" } else { "Round 1" };
    let after = pluralise(measure.steps?, "step");
    lines.push(match before.steps {
        Some(steps) => format!("{subject} takes {after}, and took {}", group_digits(steps)),
        None => format!("{subject} takes {after}, and had no known win"),
    });
    if let Some(Goal { par: Some(par), .. }) = level.goal {
        lines.push(format!("The par is now {}", group_digits(par)));
    }
    let start = State::new(&level).ok()?;
    let (whole, broken): (Vec<Pin>, Vec<Pin>) =
        level.pins.iter().cloned().partition(|pin| pin.first_break(&start).is_none());
    if !broken.is_empty() {
        lines.push(format!(
            "Left out: {} that the edits break",
            pluralise(broken.len(), "pinned game")
        ));
    }
    level.pins = whole.into();
    Some(Advice { level, text: lines.join("\n") })
}
