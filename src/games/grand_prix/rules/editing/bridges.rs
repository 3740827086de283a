//! Building and removing bridges.
//!
//! A level *marks* a bridge by a place on the stretch that passes over. A *pass* is one of the two
//! stretches through a crossing, named by the index of its station there.

use crate::games::grand_prix::rules::{crossing::Crossing, level::Level, track::Track};

/// The most stations by which a mark may miss its crossing before it is moved onto it.
const TOLERATED_DRIFT: i32 = 2;

impl Level {
    /// Makes the pass `over` the upper one at a crossing, or with `None` removes its bridge.
    /// `track` must be this level's.
    pub fn set_bridge(&mut self, track: &Track, crossing: Crossing, over: Option<usize>) {
        let others = track.bridges.iter().filter(|bridge| bridge.crossing != crossing);
        let uppers = others.map(|bridge| bridge.upper.middle as usize).chain(over);
        self.bridges = uppers.map(|pass| mark_on(track, pass)).collect();
    }

    /// Takes the later pass over the earlier at every crossing, and returns the metres into the lap
    /// of each earlier one. A track that is too tangled for that is left as it is.
    pub fn bridge_every_crossing(&mut self) -> Vec<f32> {
        let Some(track) = Track::new(self) else { return Vec::new() };
        let crossings = Crossing::all(&track.stations);
        if crossings.len() == Crossing::MOST {
            return Vec::new();
        }
        self.bridges =
            crossings.iter().map(|crossing| mark_on(&track, crossing.passes[1])).collect();
        crossings.iter().map(|crossing| crossing.passes[0] as f32 * track.spacing()).collect()
    }

    /// Moves each mark onto its crossing, which slides along the track as knots are moved.
    pub fn follow_crossings(&mut self) {
        if self.bridges.is_empty() {
            return;
        }
        let Some(track) = Track::new(self) else { return };
        for (mark, place) in self.bridges.iter_mut().enumerate() {
            let served = track.bridges.iter().filter(|bridge| bridge.mark == mark);
            if let Some(nearest) = served.min_by_key(|bridge| bridge.drift)
                && nearest.drift > TOLERATED_DRIFT
            {
                *place = mark_on(&track, nearest.upper.middle as usize);
            }
        }
    }

    /// Returns the marks that make no bridge. `track` must be this level's.
    pub fn idle_bridges(&self, track: &Track) -> Vec<f32> {
        let is_idle = |&mark: &usize| track.bridges.iter().all(|bridge| bridge.mark != mark);
        (0..self.bridges.len()).filter(is_idle).map(|mark| self.bridges[mark]).collect()
    }

    /// Removes the marks that make no bridge. `track` must be this level's.
    pub fn remove_idle_bridges(&mut self, track: &Track) {
        let used = |&mark: &usize| track.bridges.iter().any(|bridge| bridge.mark == mark);
        self.bridges =
            (0..self.bridges.len()).filter(used).map(|mark| self.bridges[mark]).collect();
    }
}

/// Returns the place of a pass, to a thousandth.
fn mark_on(track: &Track, pass: usize) -> f32 {
    (track.stations[pass].place * 1000.0).floor() / 1000.0
}
