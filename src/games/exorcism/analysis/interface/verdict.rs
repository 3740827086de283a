//! The solver's answer as a [`Verdict`], which is what `solve` prints in words or as JSON.

use serde_json::{Value, json};

use crate::{
    analysis::Verdict,
    engine::wording::pluralise,
    games::exorcism::{
        analysis::{Budget, Line, LineSolution, Prospects, Solution},
        rules::{Input, State, script::write_moves},
    },
};

/// Returns the verdict on the round that is being played.
pub(super) fn describe(state: &State, solution: &Solution) -> Verdict {
    let round = state.round();
    match solution {
        Solution::Solved { inputs, optimal } => solved(round, inputs, *optimal),
        Solution::Impossible if state.is_over() => {
            unsolved("impossible", "The game is over".into())
        }
        Solution::Impossible => {
            unsolved("impossible", format!("Round {round} cannot be won: {}", obstacle(state)))
        }
        Solution::Unknown => {
            let text = format!(
                "It is not known whether round {round} can be won: the search used up its budget \
                 of {}",
                Budget::FULL
            );
            unsolved("unknown", text)
        }
    }
}

/// Returns the verdict on the next `rounds` rounds.
pub(super) fn describe_line(state: &State, rounds: usize, solution: &LineSolution) -> Verdict {
    let rounds = pluralise(rounds, "round");
    let mut verdict = match solution {
        LineSolution::Solved { line, optimal } => return line_solved(&rounds, line, *optimal),
        LineSolution::Impossible { .. } if state.is_over() => {
            unsolved("impossible", "The game is over".into())
        }
        LineSolution::Impossible { round, .. } => {
            let cause = match state.level().goal {
                Some(goal) if *round > goal.rounds => {
                    format!("the game ends with its goal, after round {}", goal.rounds)
                }
                _ => format!("no line wins round {round}"),
            };
            unsolved("impossible", format!("{rounds} cannot be won: {cause}"))
        }
        LineSolution::Unknown { partial } => {
            let text = format!(
                "It is not known whether {rounds} can be won: the best line within the budget wins {}",
                partial.rounds()
            );
            unsolved("unknown", text)
        }
    };
    verdict.json["rounds"] = Value::Null;
    verdict
}

/// Returns the verdict for a line that wins every round asked for. `rounds` is their number in
/// words, such as "3 rounds", and `is_optimal` is whether no line is shorter.
fn line_solved(rounds: &str, line: &Line, is_optimal: bool) -> Verdict {
    let steps = pluralise(line.steps(), "step");
    let parts: Vec<String> = line.round_steps().iter().map(usize::to_string).collect();
    let moves = write_moves(&line.inputs());
    let doubt = if is_optimal { "" } else { "; a shorter way may exist" };
    Verdict {
        is_solved: true,
        text: format!("# {rounds} can be won in {steps} ({}){doubt}\n{moves}", parts.join(" + ")),
        json: json!({
            "result": "solved", "steps": line.steps(), "rounds": line.round_steps(),
            "optimal": is_optimal, "moves": moves,
        }),
    }
}

/// Returns the verdict on a round that `inputs` win. `is_optimal` is whether no win is shorter.
fn solved(round: usize, inputs: &[Input], is_optimal: bool) -> Verdict {
    let steps = pluralise(inputs.len(), "step");
    let moves = write_moves(inputs);
    let doubt = if is_optimal { "" } else { "; a shorter way may exist" };
    Verdict {
        is_solved: true,
        // The first line is a comment, so that the whole is a moves file.
        text: format!("# Round {round} can be won in {steps}{doubt}\n{moves}"),
        json: json!({
            "result": "solved", "steps": inputs.len(), "optimal": is_optimal, "moves": moves,
        }),
    }
}

/// Returns the verdict on a round for which no win was found. `result` is its code in the JSON.
fn unsolved(result: &str, text: String) -> Verdict {
    let json = json!({"result": result, "steps": null, "optimal": false, "moves": null});
    Verdict { is_solved: false, text, json }
}

/// Returns why a round cannot be won. The reason is specific only at the very start of a game.
fn obstacle(state: &State) -> String {
    let is_start = state.round() == 1 && state.steps() == 0;
    if is_start && let Some(cause) = Prospects::of(state, Budget::QUICK).why_unwinnable() {
        return cause;
    }
    Solution::NO_WAY.into()
}
