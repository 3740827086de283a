//! A ghost's endless walk: out, rest, back, rest.

use std::ops::Range;

use super::Action;
use crate::grid::{Direction, Pose, Room};

const RESTS: usize = 5;

/// What a ghost shows at one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Beat {
    pub pose: Pose,
    pub fires: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Leg {
    Out,
    FarRest,
    Back,
    HomeRest,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tape {
    /// The start, then one beat per action.
    track: Vec<Beat>,
}

impl Tape {
    pub fn record(room: &Room, start: Pose, actions: impl IntoIterator<Item = Action>) -> Self {
        let mut pose = start;
        let beats = actions.into_iter().map(|action| {
            pose = action.apply(pose, room);
            Beat { pose, fires: action == Action::Fire }
        });
        Self { track: std::iter::once(Beat { pose: start, fires: false }).chain(beats).collect() }
    }

    pub fn track(&self) -> &[Beat] {
        &self.track
    }

    /// The pose after the last action.
    pub fn end(&self) -> Pose {
        self.track[self.track.len() - 1].pose
    }

    /// Steps in one cycle.
    #[inline]
    pub fn period(&self) -> usize {
        2 * (self.track.len() + RESTS)
    }

    pub fn legs(&self) -> [(Leg, Range<usize>); 4] {
        let (beats, half) = (self.track.len(), self.period() / 2);
        [
            (Leg::Out, 0..beats),
            (Leg::FarRest, beats..half),
            (Leg::Back, half..half + beats),
            (Leg::HomeRest, half + beats..2 * half),
        ]
    }

    /// The leg that a step of a round falls in, and the beat of the track that it shows.
    #[inline]
    pub fn locate(&self, step: usize) -> (Leg, usize) {
        let (last, half) = (self.track.len() - 1, self.period() / 2);
        match step % self.period() {
            phase if phase <= last => (Leg::Out, phase),
            phase if phase < half => (Leg::FarRest, last),
            phase if phase <= half + last => (Leg::Back, half + last - phase),
            _ => (Leg::HomeRest, 0),
        }
    }

    #[inline]
    pub fn at(&self, step: usize) -> Beat {
        let (leg, index) = self.locate(step);
        let Beat { mut pose, fires } = self.track[index];
        if matches!(leg, Leg::Back | Leg::HomeRest) {
            pose.facing = pose.facing.opposite();
        }
        Beat { pose, fires: fires && matches!(leg, Leg::Out | Leg::Back) }
    }

    /// The steps of the first cycle at which it fires, and from where.
    pub fn shots(&self) -> impl Iterator<Item = (usize, Pose)> {
        let beats = (0..self.period()).map(|step| (step, self.at(step)));
        beats.filter(|(_, beat)| beat.fires).map(|(step, beat)| (step, beat.pose))
    }

    /// What the ghost is seen to do in a step after the first: fire, walk or stay.
    pub fn deed(&self, step: usize) -> Action {
        let (before, now) = (self.at(step.saturating_sub(1)), self.at(step));
        let walked = Direction::of(now.pose.at - before.pose.at).map(Action::Move);
        if now.fires { Action::Fire } else { walked.unwrap_or(Action::Wait) }
    }

    /// Actions that give this track again in the same room.
    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.track.windows(2).map(|pair| match pair[1] {
            Beat { fires: true, .. } => Action::Fire,
            Beat { pose, .. } if pose == pair[0].pose => Action::Wait,
            Beat { pose, .. } => Action::Move(pose.facing),
        })
    }
}
