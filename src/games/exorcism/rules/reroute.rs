//! Moving a corner of a ghost's path, or adding one, while the rest of the path stays.
//!
//! A *corner* is a cell at which the path begins, ends or turns, or at which the ghost stops to
//! fire, wait or bump. A *bump* is a move into a wall, which only turns the ghost. So the *stretch*
//! between two corners is a straight walk with nothing else on it.
//!
//! The user drags a corner or a stretch, the *grip*, to a target cell. The actions between the
//! corners on either side are then replaced by a *detour* through that cell. A [`Tape`] has the
//! ghost's pose at the start and after each action of its script.

use std::{iter, ops::Range};

use super::{
    Action, Tape,
    script::{Script, ScriptError},
};
use crate::grid::{Cell, Direction, Distances, Pose, Room};

/// One visit of a ghost to a corner of its path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Corner {
    pub at: Cell,
    /// The indices of the actions that the ghost takes while it stands there, which may be none.
    pub stop: Range<usize>,
}

/// Returns the corners of a tape's way out, in order. There is at least the start.
pub(crate) fn corners(tape: &Tape) -> Vec<Corner> {
    let mut corners = Vec::new();
    let mut latest = Corner { at: tape.home(), stop: 0..0 };
    for (pair, done) in tape.track().windows(2).zip(1..) {
        let pose = pair[1].pose;
        if pose.at == latest.at {
            latest.stop.end = done;
            continue;
        }
        let goes_straight_on =
            done > 1 && latest.stop.is_empty() && pair[0].pose.facing == pose.facing;
        if !goes_straight_on {
            corners.push(latest);
        }
        latest = Corner { at: pose.at, stop: done..done };
    }
    corners.push(latest);
    corners
}

/// The part of a path that is being dragged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grip {
    /// The corner with this index.
    Corner(usize),
    /// The stretch that follows the corner with this index.
    Stretch(usize),
}

/// A corner beside the grip, which stays where it is.
struct Neighbour {
    corner: Corner,
    /// The walking distance from the corner to every cell.
    distances: Distances,
}

/// A drag of a path in progress, which can give the script for any cell that the grip is put on.
pub(crate) struct Reroute {
    script: Script,
    tape: Tape,
    /// The indices of the actions taken at the dragged corner, which move with it. It is `None` if
    /// a stretch is dragged.
    stop: Option<Range<usize>>,
    /// The corner before the grip, unless the start is held.
    previous: Option<Neighbour>,
    /// The corner after the grip, unless the end is held.
    next: Option<Neighbour>,
}

/// A ghost's starting pose and script, once its path goes through the target.
pub(crate) struct Rerouted {
    pub start: Pose,
    pub script: Script,
    /// The number of actions that take it to the cell that it was routed through.
    pub arrival: usize,
}

/// Why a path cannot be routed through a cell.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum RerouteError {
    /// The cell is not free, or is cut off from the path.
    NoWay,
    /// The script would pass a limit.
    PastLimit(ScriptError),
}

/// The actions of one way from the previous corner to the next.
struct Detour {
    /// The moves from the previous corner to the target.
    inward: Vec<Action>,
    /// The actions on the target: those of the dragged corner, with any turns that its shots need.
    stop: Vec<Action>,
    /// The moves from the target to the next corner.
    outward: Vec<Action>,
    /// The number of shots on the target that cannot be fired in the direction that they had.
    turned_shots: usize,
}

impl Reroute {
    /// Takes hold of the path that `tape` recorded from `script` in `room`.
    ///
    /// `corners` are those of the tape, and the grip must be one of theirs.
    pub fn new(room: &Room, script: &Script, tape: &Tape, corners: &[Corner], grip: Grip) -> Self {
        let neighbour = |index: usize| {
            let corner = corners.get(index)?.clone();
            Some(Neighbour { distances: Distances::from_cell(room, corner.at), corner })
        };
        let (previous, stop, next) = match grip {
            Grip::Corner(index) => {
                (index.checked_sub(1), Some(corners[index].stop.clone()), index + 1)
            }
            Grip::Stretch(index) => (Some(index), None, index + 1),
        };
        Self {
            script: script.clone(),
            tape: tape.clone(),
            stop,
            previous: previous.and_then(neighbour),
            next: neighbour(next),
        }
    }

    /// Returns the cells of the corners on either side of the grip.
    pub fn neighbours(&self) -> impl Iterator<Item = Cell> {
        self.previous.iter().chain(&self.next).map(|neighbour| neighbour.corner.at)
    }

    /// Returns the ghost's start and script with the grip moved to `target`.
    pub fn through(&self, room: &Room, target: Cell) -> Result<Rerouted, RerouteError> {
        let detour = self.best_detour(room, target).ok_or(RerouteError::NoWay)?;
        let mut start = self.tape.track()[0].pose;
        if self.previous.is_none() {
            start.at = target;
        }
        let arrival = self.span().start + detour.inward.len();
        let script = self.script_with(detour).map_err(RerouteError::PastLimit)?;
        Ok(Rerouted { start, script, arrival })
    }

    /// Returns the indices of the actions from leaving the previous corner to reaching the next.
    fn span(&self) -> Range<usize> {
        let start = self.previous.as_ref().map_or(0, |previous| previous.corner.stop.end);
        start..self.next.as_ref().map_or(self.script.len(), |next| next.corner.stop.start)
    }

    /// Returns the script with a detour in place of the actions of [`Self::span`].
    fn script_with(&self, detour: Detour) -> Result<Script, ScriptError> {
        let span = self.span();
        let script = self.script.clone();
        let Some(stop) = self.stop.clone() else {
            return script.spliced(span, &[detour.inward, detour.outward].concat());
        };
        // The last part goes first, so that the others keep their indices.
        let script = script.spliced(stop.end..span.end, &detour.outward)?;
        let script = script.spliced(stop.clone(), &detour.stop)?;
        script.spliced(span.start..stop.start, &detour.inward)
    }

    /// Returns the best detour through `target`, or `None` if that is a wall or cut off. The best
    /// changes the direction of the fewest shots, then takes the fewest steps, and then has the
    /// plainest shape.
    fn best_detour(&self, room: &Room, target: Cell) -> Option<Detour> {
        if !room.is_free(target) {
            return None;
        }
        let walks_to = |neighbour: &Option<Neighbour>| match neighbour {
            Some(neighbour) => shortest_walks(target, &neighbour.distances),
            None => vec![Vec::new()],
        };
        let outwards = walks_to(&self.next);
        let mut detours = Vec::new();
        for back in walks_to(&self.previous) {
            let inward: Vec<Direction> = back.iter().rev().map(|step| step.opposite()).collect();
            detours
                .extend(outwards.iter().map(|outward| self.detour(room, target, &inward, outward)));
        }
        detours.into_iter().min_by_key(|detour| {
            let length = detour.inward.len() + detour.stop.len() + detour.outward.len();
            let (reversals, turns) = self.reversals_and_turns(detour);
            (detour.turned_shots, length, reversals, self.loses_corner(detour), turns)
        })
    }

    /// Returns the detour that walks `inward` to `target` and `outward` from it. Turns are added
    /// where they can be, so that each shot is fired in the direction that it had.
    fn detour(
        &self,
        room: &Room,
        target: Cell,
        inward: &[Direction],
        outward: &[Direction],
    ) -> Detour {
        let moves = |walk: &[Direction]| walk.iter().copied().map(Action::Move).collect();
        let mut detour = Detour {
            inward: moves(inward),
            stop: Vec::new(),
            outward: moves(outward),
            turned_shots: 0,
        };
        let mut facing = inward.last().copied().unwrap_or(self.facing_after(self.span().start));
        for index in self.stop.clone().unwrap_or_default() {
            let aim = self.facing_after(index);
            let Some(action) = self.script.action(index) else { continue };
            match action {
                // Here this bump would be a step, and would shift all the rest of the path.
                Action::Move(direction) if room.is_free(target.step(direction)) => continue,
                Action::Move(direction) => facing = direction,
                Action::Fire if facing != aim => match turn_on_cell(room, target, aim) {
                    Some(turn) => {
                        detour.stop.extend(turn);
                        facing = aim;
                    }
                    None => detour.turned_shots += 1,
                },
                Action::Fire | Action::Wait => {}
            }
            detour.stop.push(action);
        }
        if let Some(Neighbour { corner, .. }) = &self.next {
            let aim = self.facing_after(corner.stop.start);
            let mut actions = corner.stop.clone().filter_map(|index| self.script.action(index));
            let fires_as_it_arrives =
                actions.find(|&action| action != Action::Wait) == Some(Action::Fire);
            if fires_as_it_arrives && outward.last().copied().unwrap_or(facing) != aim {
                detour.outward.extend(turn_on_cell(room, corner.at, aim).unwrap_or_default());
            }
        }
        detour
    }

    /// Returns the way that the ghost faced after the first `done` actions of its old path.
    fn facing_after(&self, done: usize) -> Direction {
        self.tape.track()[done].pose.facing
    }

    /// Returns whether a detour goes straight through the held corner, and so leaves none there.
    fn loses_corner(&self, detour: &Detour) -> bool {
        self.stop.is_some()
            && detour.stop.is_empty()
            && detour.inward.last() == detour.outward.first()
    }

    /// Returns `(reversals, turns)`: how often a detour doubles back, and how often it changes
    /// direction at all. The places where it joins the rest of the path count too.
    fn reversals_and_turns(&self, detour: &Detour) -> (usize, usize) {
        let span = self.span();
        let before = span.start.checked_sub(1).and_then(|last| self.script.action(last));
        let walked = detour.inward.iter().chain(&detour.outward).copied();
        let actions = before.into_iter().chain(walked).chain(self.script.action(span.end));
        let steps: Vec<Direction> = actions
            .filter_map(|action| if let Action::Move(step) = action { Some(step) } else { None })
            .collect();
        let reversals = steps.windows(2).filter(|pair| pair[0] == pair[1].opposite()).count();
        (reversals, steps.windows(2).filter(|pair| pair[0] != pair[1]).count())
    }
}

/// Returns a shortest walk from `from` to the cell that `distances` are measured from, for each
/// direction in which one can begin. Each turns only when it must. There are none if `from` is cut
/// off.
fn shortest_walks(from: Cell, distances: &Distances) -> Vec<Vec<Direction>> {
    let Some(length) = distances.to(from) else { return Vec::new() };
    let walk = |mut heading: Direction| {
        let mut cell = from;
        let mut steps = Vec::new();
        for left in (0..length).rev() {
            let mut choices = iter::once(heading).chain(Direction::ALL);
            heading = choices.find(|&step| distances.to(cell.step(step)) == Some(left))?;
            cell = cell.step(heading);
            steps.push(heading);
        }
        Some(steps)
    };
    let mut walks: Vec<_> = Direction::ALL.into_iter().filter_map(walk).collect();
    walks.dedup();
    walks
}

/// Returns the moves that leave a ghost on `cell` and looking towards `facing`: a bump, or else a
/// step back and forward again. Returns `None` if there is floor ahead and a wall behind.
fn turn_on_cell(room: &Room, cell: Cell, facing: Direction) -> Option<Vec<Action>> {
    let back = facing.opposite();
    if room.is_free(cell.step(facing)) {
        room.is_free(cell.step(back)).then(|| vec![Action::Move(back), Action::Move(facing)])
    } else {
        Some(vec![Action::Move(facing)])
    }
}
