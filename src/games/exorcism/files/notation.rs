//! Exorcism's [`Notation`]: inputs as the text of a moves file, and a state as JSON.

use serde::Serialize;

use crate::{
    formats::{FormatError, Notation},
    games::exorcism::rules::{
        Exorcism, Input, State,
        script::{Moves, write_moves},
    },
    grid::Pose,
};

/// A state, as the commands print it.
#[derive(Serialize)]
struct StateJson {
    round: usize,
    /// The number of steps played in this round.
    step: usize,
    /// The number of rounds won.
    score: usize,
    /// Whether the game has ended, by a win or by the death of every player.
    over: bool,
    /// Whether the level's goal has been met.
    won: bool,
    players: Vec<ActorJson>,
    ghosts: Vec<ActorJson>,
}

/// A player or a ghost, as the commands print it. Only a ghost has `firing`.
#[derive(Serialize)]
struct ActorJson {
    at: [i32; 2],
    facing: &'static str,
    alive: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    firing: Option<bool>,
}

impl ActorJson {
    fn new(pose: Pose, alive: bool, firing: Option<bool>) -> Self {
        Self { at: pose.at.into(), facing: pose.facing.name(), alive, firing }
    }
}

impl Notation for Exorcism {
    fn read_inputs(text: &str) -> Result<impl Iterator<Item = Input>, FormatError> {
        let moves = Moves::parse(text)
            .map_err(|error| FormatError::at((error.line, error.column), error.cause))?;
        Ok(moves.inputs())
    }

    fn write_inputs(inputs: &[Input]) -> String {
        write_moves(inputs)
    }

    fn state_json(state: &State) -> impl Serialize {
        StateJson {
            round: state.round(),
            step: state.steps(),
            score: state.score(),
            over: state.is_over(),
            won: state.is_won(),
            players: state
                .players()
                .map(|player| ActorJson::new(player.pose, player.alive, None))
                .collect(),
            ghosts: state
                .ghosts()
                .map(|ghost| ActorJson::new(ghost.pose, ghost.alive, Some(ghost.firing)))
                .collect(),
        }
    }
}
