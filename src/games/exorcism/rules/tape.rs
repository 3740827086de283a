//! A ghost's endless walk: out along its track, a rest, back again, and another rest.
//!
//! The track is the ghost's start and its pose after each recorded action. The four parts together
//! are one cycle.

use std::{iter, ops::Range};

use super::Action;
use crate::grid::{Cell, Direction, Pose, Room};

/// The number of steps for which a ghost rests at each end of its track.
const REST_STEPS: usize = 5;

/// A ghost's pose at one step, and whether it fires then.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Frame {
    pub pose: Pose,
    pub fires: bool,
}

/// One of the four parts of a ghost's cycle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Leg {
    /// The ghost plays its track forwards.
    Out,
    /// The ghost stands at the end of its track.
    FarRest,
    /// The ghost plays its track backwards, facing the opposite way.
    Back,
    /// The ghost stands at the start of its track, still facing the opposite way.
    HomeRest,
}

/// Where a step of a round falls in a ghost's cycle.
#[derive(Clone, Copy)]
pub(crate) struct CyclePosition {
    pub leg: Leg,
    /// The index of the track's frame that is shown.
    pub index: usize,
}

impl CyclePosition {
    /// Returns where a step of a round falls in the cycle of a ghost whose track has `actions`
    /// actions.
    #[inline]
    pub fn at(step: usize, actions: usize) -> Self {
        let half = actions + 1 + REST_STEPS;
        let phase = step % (2 * half);
        if phase <= actions {
            Self { leg: Leg::Out, index: phase }
        } else if phase < half {
            Self { leg: Leg::FarRest, index: actions }
        } else if phase <= half + actions {
            Self { leg: Leg::Back, index: half + actions - phase }
        } else {
            Self { leg: Leg::HomeRest, index: 0 }
        }
    }
}

/// A recorded track, which a ghost plays forwards and backwards for ever.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tape {
    /// The starting frame, then one frame for each action. It is never empty.
    track: Vec<Frame>,
}

impl Tape {
    /// Records an actor that takes `actions` in `room`, beginning at `start`.
    pub fn record(room: &Room, start: Pose, actions: impl IntoIterator<Item = Action>) -> Self {
        let first = Frame { pose: start, fires: false };
        let mut pose = start;
        let rest = actions.into_iter().map(|action| {
            pose = action.apply(pose, room);
            Frame { pose, fires: action == Action::Fire }
        });
        Self { track: iter::once(first).chain(rest).collect() }
    }

    /// Returns the frames of the way out: the start, then one for each action.
    pub fn track(&self) -> &[Frame] {
        &self.track
    }

    /// Returns the cell on which the track begins.
    pub fn home(&self) -> Cell {
        self.track[0].pose.at
    }

    /// Returns the pose after the last action.
    pub fn end(&self) -> Pose {
        self.track[self.track.len() - 1].pose
    }

    /// Returns the number of steps in one cycle.
    #[inline]
    pub fn period(&self) -> usize {
        2 * (self.track.len() + REST_STEPS)
    }

    /// Returns each leg with the steps of the first cycle that it takes.
    pub fn legs(&self) -> [(Leg, Range<usize>); 4] {
        let frames = self.track.len();
        let half = self.period() / 2;
        [
            (Leg::Out, 0..frames),
            (Leg::FarRest, frames..half),
            (Leg::Back, half..half + frames),
            (Leg::HomeRest, half + frames..2 * half),
        ]
    }

    /// Returns where a step of a round falls in the cycle.
    #[inline]
    pub fn locate(&self, step: usize) -> CyclePosition {
        CyclePosition::at(step, self.track.len() - 1)
    }

    /// Returns the frame that the ghost shows at a step of a round.
    #[inline]
    pub fn at(&self, step: usize) -> Frame {
        let CyclePosition { leg, index } = self.locate(step);
        let Frame { mut pose, fires } = self.track[index];
        if matches!(leg, Leg::Back | Leg::HomeRest) {
            pose.facing = pose.facing.opposite();
        }
        Frame { pose, fires: fires && matches!(leg, Leg::Out | Leg::Back) }
    }

    /// Returns each step of the first cycle at which the ghost fires, with its pose then.
    pub fn shots(&self) -> impl Iterator<Item = (usize, Pose)> {
        let frames = (0..self.period()).map(|step| (step, self.at(step)));
        frames.filter(|(_, frame)| frame.fires).map(|(step, frame)| (step, frame.pose))
    }

    /// Returns what the ghost is seen to do in a step after the first: fire, walk or stay.
    pub fn visible_action(&self, step: usize) -> Action {
        let now = self.at(step);
        if now.fires {
            return Action::Fire;
        }
        let before = self.at(step.saturating_sub(1));
        Direction::from_offset(now.pose.at - before.pose.at).map_or(Action::Wait, Action::Move)
    }

    /// Returns actions that record this track again in the same room.
    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.track.iter().zip(&self.track[1..]).map(|(before, now)| {
            if now.fires {
                Action::Fire
            } else if now.pose == before.pose {
                Action::Wait
            } else {
                Action::Move(now.pose.facing)
            }
        })
    }
}
