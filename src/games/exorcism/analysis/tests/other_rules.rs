//! A round under changed rules, which shows what one kind of shot or one kill is worth in it.

use std::collections::HashSet;

use crate::{
    games::exorcism::rules::{Action, Leg, State},
    grid::Pose,
};

/// A change to the rules. Ghosts are given by their indices, oldest first.
pub(super) enum Change {
    Nothing,
    /// The shots of these ghosts hurt nobody on one leg of their tapes.
    Harmless(Vec<usize>, Leg),
    /// These ordinary ghosts cannot be killed.
    Immortal(Vec<usize>),
}

/// A living player's pose, and the ghosts that they have killed, one bit for each.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Position {
    pose: Pose,
    killed: u64,
}

impl Position {
    fn has_killed(self, ghost: usize) -> bool {
        self.killed & (1 << ghost) != 0
    }
}

impl Change {
    /// Returns the fewest steps in which any one player wins the round that begins at `start`, or
    /// `None` if that takes more than `limit`.
    pub fn fewest_steps(&self, start: &State, limit: usize) -> Option<usize> {
        let mut positions: HashSet<Position> =
            start.players().map(|player| Position { pose: player.pose, killed: 0 }).collect();
        for step in 0..limit {
            positions = positions
                .iter()
                .flat_map(|&from| Action::ALL.map(|action| self.act(start, step, from, action)))
                .collect();
            if positions.iter().any(|position| position.has_killed(start.special_ghost())) {
                return Some(step + 1);
            }
            positions.retain(|&position| !self.is_shot(start, step + 1, position));
        }
        None
    }

    /// Returns the position after an action, which is taken with the ghosts as they are at `step`.
    fn act(&self, start: &State, step: usize, from: Position, action: Action) -> Position {
        let mut next = Position { pose: action.apply(from.pose, start.room()), ..from };
        if action == Action::Fire {
            for ghost in 0..start.ghosts().len() {
                let is_immortal = matches!(self, Self::Immortal(ghosts) if ghosts.contains(&ghost));
                if !is_immortal && aims_at(start, from.pose, start.tape(ghost).at(step).pose) {
                    next.killed |= 1 << ghost;
                }
            }
        }
        next
    }

    /// Returns whether a ghost shoots a player who is in a position at `step`.
    fn is_shot(&self, start: &State, step: usize, position: Position) -> bool {
        (0..start.ghosts().len()).filter(|&ghost| !position.has_killed(ghost)).any(|ghost| {
            let tape = start.tape(ghost);
            let is_harmless = matches!(self, Self::Harmless(ghosts, leg)
                if ghosts.contains(&ghost) && tape.locate(step).leg == *leg);
            let frame = tape.at(step);
            frame.fires && !is_harmless && aims_at(start, frame.pose, position.pose)
        })
    }
}

/// Returns whether a shot from one pose would cover the cell of another.
fn aims_at(state: &State, shooter: Pose, target: Pose) -> bool {
    state.beam(shooter).area().is_some_and(|area| area.contains(target.at))
}
