//! Games that are pinned to a level, and must go on playing as they did.

use std::sync::Arc;

use super::{
    Action, Event, Input, State,
    script::{Moves, write_moves},
};
use crate::engine::{
    Place, Problem,
    wording::{excerpt, grouped},
};

/// The steps of a game, counted from 1, at which something happened.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Milestones {
    pub wins: Vec<usize>,
    /// A player's move hit a wall.
    pub bumps: Vec<usize>,
    /// A step is listed once for each player who died in it.
    pub deaths: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pin {
    pub name: String,
    /// A moves file.
    pub moves: Arc<str>,
    pub milestones: Arc<Milestones>,
}

/// Where a pinned game first goes differently, and how.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Break {
    pub step: usize,
    pub cause: String,
}

impl Milestones {
    /// As far as the inputs are legal; then also why the next is not.
    fn of(start: &State, inputs: &[Input]) -> (Self, Option<Break>) {
        let (mut state, mut seen) = (start.clone(), Self::default());
        for (&input, step) in inputs.iter().zip(1..) {
            let cell = |state: &State| Some(state.players().nth(input.actor()?)?.pose.at);
            let before = cell(&state);
            let events = match state.advance(input) {
                Ok(events) => events,
                Err(refusal) => return (seen, Some(Break { step, cause: refusal.to_string() })),
            };
            if matches!(input.action(), Action::Move(_)) && cell(&state) == before {
                seen.bumps.push(step);
            }
            for event in events {
                match event {
                    Event::RoundWon { .. } => seen.wins.push(step),
                    Event::PlayerKilled { .. } => seen.deaths.push(step),
                    Event::PlayerFired { .. } | Event::GhostKilled { .. } => {}
                }
            }
        }
        (seen, None)
    }
}

/// The first step that only one of two lists has, with the cause for the list that has it.
fn first_change(was: &[usize], now: &[usize], [gone, new]: [&str; 2]) -> Option<Break> {
    let same = was.iter().zip(now).take_while(|(a, b)| a == b).count();
    let changes = [(was.get(same), gone), (now.get(same), new)].into_iter();
    let (&step, cause) = changes.filter_map(|(step, cause)| Some((step?, cause))).min()?;
    Some(Break { step, cause: cause.into() })
}

impl Pin {
    pub const MOST_STEPS: usize = 100_000;

    /// `start` is a game's first state, and the inputs are legal from there.
    pub fn new(name: String, start: &State, inputs: &[Input]) -> Self {
        let milestones = Arc::new(Milestones::of(start, inputs).0);
        Self { name, moves: write_moves(inputs).into(), milestones }
    }

    pub fn inputs(&self) -> Result<Vec<Input>, String> {
        let moves = Moves::parse(&self.moves).map_err(|error| {
            format!("line {}, column {} of its moves: {}", error.line, error.column, error.cause)
        })?;
        let inputs: Vec<Input> = moves.inputs().take(Self::MOST_STEPS + 1).collect();
        if inputs.len() > Self::MOST_STEPS {
            return Err(format!("it is past the limit of {} steps", grouped(Self::MOST_STEPS)));
        }
        Ok(inputs)
    }

    pub fn first_break(&self, start: &State) -> Option<Break> {
        let (now, refused) = match self.inputs() {
            Ok(inputs) => Milestones::of(start, &inputs),
            Err(cause) => return Some(Break { step: 0, cause }),
        };
        let was = &self.milestones;
        [
            refused,
            first_change(
                &was.bumps,
                &now.bumps,
                ["the wall that stopped a move is gone", "a wall blocks the move"],
            ),
            first_change(
                &was.wins,
                &now.wins,
                ["the shot no longer ends the round", "the round ends too soon"],
            ),
            first_change(
                &was.deaths,
                &now.deaths,
                ["a player is no longer shot", "a player is shot"],
            ),
        ]
        .into_iter()
        .flatten()
        .min_by_key(|found| found.step)
    }

    pub fn problem(&self, index: usize, Break { step, cause }: &Break) -> Problem {
        let name = excerpt(&self.name, 40);
        let message =
            format!("The pinned game `{name}` breaks at step {}: {cause}", grouped(*step));
        Problem::failing_warning("broken-pin", message, Place::RecordedGame { index, step: *step })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        games::exorcism::rules::Level,
        grid::{Area, Cell, Direction, Orientation, Pose, Room, Size, Tile},
    };

    fn pinned() -> Level {
        let mut level = Level {
            spawns: vec![Pose::new(1, 1, Direction::Right)],
            ghost: Some(Pose::new(6, 3, Direction::Up)),
            ..Level::of_room("Hall", Room::walled(Size::new(8, 5)))
        };
        let inputs: Vec<Input> =
            Moves::parse("up, down 2, right, fire").unwrap().inputs().collect();
        level.pins = [Pin::new("Win".into(), &State::new(&level).unwrap(), &inputs)].into();
        level
    }

    fn after(edit: impl FnOnce(&mut Level)) -> Option<String> {
        let mut level = pinned();
        edit(&mut level);
        let broken = level.pins[0].first_break(&State::new(&level).unwrap());
        broken.map(|Break { step, cause }| format!("{step}: {cause}"))
    }

    #[test]
    fn a_pin_names_the_first_step_that_an_edit_changes() {
        let paint = |x, y, tile| after(|level| level.room.paint([Area::of(Cell::new(x, y))], tile));
        assert_eq!(paint(4, 1, Tile::Wall), None);
        assert_eq!(paint(1, 0, Tile::Floor).unwrap(), "1: the wall that stopped a move is gone");
        assert_eq!(paint(1, 3, Tile::Wall).unwrap(), "3: a wall blocks the move");
        assert_eq!(paint(4, 3, Tile::Wall).unwrap(), "5: the shot no longer ends the round");
        assert_eq!(
            after(|level| level.script = "left, wait, fire".into()).unwrap(),
            "3: a player is shot"
        );
    }

    #[test]
    fn a_pin_turns_with_its_level() {
        assert_eq!(after(|level| level.turn(Orientation::CLOCKWISE)), None);
        assert_eq!(after(|level| level.turn(Orientation::FLIP_Y)), None);
    }

    #[test]
    fn moves_that_cannot_be_played_break_it() {
        let with = |moves: &str| {
            after(|level| {
                level.pins = [Pin { moves: moves.into(), ..level.pins[0].clone() }].into()
            })
        };
        assert!(with("rigth").unwrap().contains("line 1, column 1 of its moves"));
        assert!(with("wait 100001").unwrap().contains("limit of 100,000 steps"));
        assert_eq!(with("p2: up").unwrap(), "1: the level has no player 2");
    }
}
