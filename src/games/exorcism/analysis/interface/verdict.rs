//! The solver's answer as a [`Verdict`], which is what `solve` prints in words or as JSON.

use serde_json::{Value, json};

use crate::{
    analysis::Verdict,
    games::exorcism::{
        analysis::{Budget, Line, LineSolution, Prospects, Solution},
        rules::{Input, State, script::write_moves},
    },
    language::Message,
};

/// Returns the verdict on the round that is being played.
pub(super) fn describe(state: &State, solution: &Solution) -> Verdict {
    let round = state.round().to_string();
    match solution {
        Solution::Solved { inputs, optimal } => solved(&round, inputs, *optimal),
        Solution::Impossible if state.is_over() => {
            unsolved("impossible", message!("exorcism-verdict-over"))
        }
        Solution::Impossible => unsolved(
            "impossible",
            message!("exorcism-round-unwinnable", round, cause = obstacle(state)),
        ),
        Solution::Unknown => {
            let text = message!("exorcism-verdict-unknown", round, budget = Budget::FULL.size());
            unsolved("unknown", text)
        }
    }
}

/// Returns the verdict on the next `count` rounds.
pub(super) fn describe_line(state: &State, count: usize, solution: &LineSolution) -> Verdict {
    let mut verdict = match solution {
        LineSolution::Solved { line, optimal } => return line_solved(count, line, *optimal),
        LineSolution::Impossible { .. } if state.is_over() => {
            unsolved("impossible", message!("exorcism-verdict-over"))
        }
        LineSolution::Impossible { round, .. } => {
            let cause = match state.level().goal {
                Some(goal) if *round > goal.rounds => {
                    message!("exorcism-cause-goal-ends", round = goal.rounds.to_string())
                }
                _ => message!("exorcism-cause-no-line", round = round.to_string()),
            };
            unsolved("impossible", message!("exorcism-verdict-line-impossible", count, cause))
        }
        LineSolution::Unknown { partial } => {
            let text =
                message!("exorcism-verdict-line-unknown", count, furthest = partial.rounds());
            unsolved("unknown", text)
        }
    };
    verdict.json["rounds"] = Value::Null;
    verdict
}

/// Returns the verdict for a line that wins every round asked for. `count` is their number,
/// and `is_optimal` is whether no line is shorter.
fn line_solved(count: usize, line: &Line, is_optimal: bool) -> Verdict {
    let parts: Vec<String> = line.round_steps().iter().map(usize::to_string).collect();
    let moves = write_moves(&line.inputs());
    let (steps, parts) = (line.steps(), parts.join(" + "));
    let heading = tr!("exorcism-verdict-line-solved", count, steps, parts, is_optimal);
    Verdict {
        is_solved: true,
        text: format!("# {heading}\n{moves}"),
        json: json!({
            "result": "solved", "steps": line.steps(), "rounds": line.round_steps(),
            "optimal": is_optimal, "moves": moves,
        }),
    }
}

/// Returns the verdict on a round that `inputs` win. `is_optimal` is whether no win is shorter.
fn solved(round: &str, inputs: &[Input], is_optimal: bool) -> Verdict {
    let moves = write_moves(inputs);
    let heading = tr!("exorcism-verdict-solved", round, count = inputs.len(), is_optimal);
    Verdict {
        is_solved: true,
        // The first line is a comment, so that the whole is a moves file.
        text: format!("# {heading}\n{moves}"),
        json: json!({
            "result": "solved", "steps": inputs.len(), "optimal": is_optimal, "moves": moves,
        }),
    }
}

/// Returns the verdict on a round for which no win was found. `result` is its code in the JSON.
fn unsolved(result: &str, text: Message) -> Verdict {
    let json = json!({"result": result, "steps": null, "optimal": false, "moves": null});
    Verdict { is_solved: false, text: text.text(), json }
}

/// Returns why a round cannot be won. The reason is specific only at the very start of a game.
fn obstacle(state: &State) -> Message {
    let is_start = state.round() == 1 && state.steps() == 0;
    if is_start && let Some(cause) = Prospects::of(state, Budget::QUICK).why_unwinnable() {
        return cause;
    }
    Solution::NO_WAY.into()
}
