//! A ghost in a game in progress.
//!
//! A ghost follows a [`Tape`]: it walks a recorded path, its *track*, out and back for ever. One
//! such trip, with a rest at each end, is a *cycle*.

use std::sync::Arc;

use super::{Beam, Tape, beam::Sightlines, schedule::Due};
use crate::{
    engine::{Checksum, Digest},
    grid::{Area, Cell, Pose},
};

/// A ghost, as seen at one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ghost {
    /// The ghost's cell and facing. A dead ghost keeps the pose that it died in.
    pub pose: Pose,
    /// Whether the ghost is alive. Everybody is alive again when a round begins.
    pub alive: bool,
    /// Whether the ghost fired in this step.
    pub firing: bool,
}

/// A shot in a ghost's cycle that covers at least one cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shot {
    /// The step of the first cycle at which the ghost fires it.
    pub step: usize,
    pub beam: Beam,
    /// The cells that the beam covers.
    pub covered: Area,
}

/// The facts about a ghost that never change, which all copies of a state share.
#[derive(Debug)]
struct Recording {
    tape: Tape,
    /// The shots of one cycle that can hit something, in order.
    shots: Vec<Shot>,
    /// The player whose round the ghost replays, or `None` for a scripted ghost.
    player: Option<usize>,
}

/// Everything that a game keeps about a ghost.
///
/// Its pose follows from its tape and the step of the round, so a step does not have to move it.
#[derive(Clone, Debug)]
pub(super) struct GhostState {
    recording: Arc<Recording>,
    /// The step of this round in which the ghost was shot, or `None` while it is alive.
    died_at: Option<usize>,
    /// The rectangle around its whole track. A beam that misses this need not ask where it is.
    bounds: Area,
}

impl GhostState {
    /// Returns a living ghost that follows `tape`. `player` is the one whose round it replays, or
    /// `None` for a scripted ghost.
    pub fn new(tape: Tape, player: Option<usize>, sightlines: &Sightlines) -> Self {
        let mut shots = Vec::new();
        for (step, pose) in tape.shots() {
            let beam = sightlines.beam(pose);
            if let Some(covered) = beam.area() {
                shots.push(Shot { step, beam, covered });
            }
        }
        let cells = tape.track().iter().map(|frame| Area::from_cell(frame.pose.at));
        let bounds = cells.fold(Area::from_cell(tape.home()), Area::union);
        Self { recording: Arc::new(Recording { tape, shots, player }), died_at: None, bounds }
    }

    #[inline]
    pub fn tape(&self) -> &Tape {
        &self.recording.tape
    }

    /// Returns the shots of one cycle that can hit something, in order.
    #[inline]
    pub fn shots(&self) -> &[Shot] {
        &self.recording.shots
    }

    /// Returns the player whose round the ghost replays, or `None` for a scripted ghost.
    pub fn replayed_player(&self) -> Option<usize> {
        self.recording.player
    }

    #[inline]
    pub fn is_alive(&self) -> bool {
        self.died_at.is_none()
    }

    /// Brings the ghost back to life for a new round.
    pub fn revive(&mut self) {
        self.died_at = None;
    }

    /// Returns the ghost as other code sees it at `step` of the round.
    pub fn view(&self, step: usize) -> Ghost {
        let alive = self.is_alive();
        let frame = self.tape().at(self.died_at.unwrap_or(step));
        Ghost { pose: frame.pose, alive, firing: frame.fires && alive }
    }

    /// Kills the ghost if it is alive and within `covered` at `step`, and returns where it died.
    #[inline]
    pub fn kill_if_within(&mut self, covered: Area, step: usize) -> Option<Cell> {
        if !self.bounds.overlaps(covered) || !self.is_alive() {
            return None;
        }
        let at = self.tape().at(step).pose.at;
        if !covered.contains(at) {
            return None;
        }
        self.died_at = Some(step);
        Some(at)
    }

    /// Returns the shot that follows `fired`. After a cycle's last comes the next cycle's first.
    #[inline]
    pub fn shot_after(&self, fired: Due) -> Due {
        let shots = self.shots();
        let cycle_start = fired.step - shots[fired.shot].step;
        match shots.get(fired.shot + 1) {
            Some(next) => Due { step: cycle_start + next.step, shot: fired.shot + 1 },
            None => Due { step: cycle_start + self.tape().period() + shots[0].step, shot: 0 },
        }
    }
}

impl Digest for GhostState {
    fn digest(&self, sum: &mut Checksum) {
        sum.add(self.died_at.map_or(0, |step| step as u64 + 1));
        for frame in self.tape().track() {
            frame.pose.digest(sum);
            sum.add(frame.fires.into());
        }
    }
}
