//! Loads a level, takes a step, and solves the round from there.

use std::error::Error;

use ghostwright::{Input, Level, Solution, State};

const DUEL: &str = r#"(
    version: 1, game: "exorcism", name: "Duel",
    room: ["....", ".#..", "...."],
    spawns: [(at: (0, 0), facing: Down)],
    ghost: (at: (3, 2), facing: Left, script: "wait, fire"),
)"#;

fn main() -> Result<(), Box<dyn Error>> {
    let level = Level::from_ron(DUEL)?;
    for problem in level.check() {
        println!("{}: {problem}", problem.severity());
    }

    let mut state = State::new(&level)?;
    state.step(Input::WAIT)?;

    let Solution::Solved { inputs, .. } = state.solve() else {
        return Err("no way to win was found".into());
    };
    println!("{} is won in {} more steps", level.name(), inputs.len());
    for input in inputs {
        state.step(input)?;
    }
    assert_eq!((state.round(), state.ghosts().len()), (2, 2));
    Ok(())
}
