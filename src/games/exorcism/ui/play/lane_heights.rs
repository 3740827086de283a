//! How the lanes of the game's timeline share its height, so that none is cut off.
//!
//! A *lane* is the row of one player or ghost. The *leading* lanes are those of the players and of
//! the newest ghost. They are squeezed last.

/// The height of a lane when there is room, in points.
const FULL: f32 = 19.0;
/// The least height of a lane that has its whole name and an icon for each step, in points.
pub(super) const LEGIBLE: f32 = 13.0;
/// The least height of any lane, in points.
const THINNEST: f32 = 3.0;
/// The most ghosts for which the timeline keeps its smaller height, with every lane at full size.
const FEW_GHOSTS: usize = 4;
/// The number of ghosts that the timeline's larger height has legible lanes for.
const MANY_GHOSTS: usize = 10;

/// The heights of a timeline's lanes, in points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct LaneHeights {
    /// The height of each leading lane.
    pub leading: f32,
    /// The height of each of the other lanes.
    pub other: f32,
    /// The number of other lanes that fit. If there are more, they scroll.
    pub others_shown: usize,
}

impl LaneHeights {
    /// Shares out a height among some leading lanes, of which there is at least one, and others.
    pub fn fit(height: f32, leading: usize, others: usize) -> Self {
        let even = (height / (leading + others) as f32).min(FULL);
        if even >= LEGIBLE || others == 0 {
            return Self { leading: even, other: even, others_shown: others };
        }
        let leading_height = (height / 2.0 / leading as f32).min(LEGIBLE).max(even);
        let rest = height - leading_height * leading as f32;
        let thin = rest / others as f32;
        if thin >= THINNEST {
            return Self { leading: leading_height, other: thin, others_shown: others };
        }
        let others_shown = ((rest / LEGIBLE) as usize).clamp(1, others);
        Self { leading: leading_height, other: rest / others_shown as f32, others_shown }
    }
}

/// Returns the height to ask for, for the lanes of some players and ghosts.
///
/// It grows only once, since that makes the room smaller.
pub(super) fn wanted_height(players: usize, ghosts: usize) -> f32 {
    if ghosts <= FEW_GHOSTS {
        FULL * (players + FEW_GHOSTS) as f32
    } else {
        (LEGIBLE + 0.5) * (players + MANY_GHOSTS) as f32
    }
}

#[cfg(test)]
mod tests {
    use super::LaneHeights;

    #[test]
    fn the_lanes_that_are_shown_fit_whole_in_any_height() {
        for height in [20.0, 57.0, 95.0, 153.0, 400.0] {
            for (leading, others) in
                (2..=9).flat_map(|leading| (0..200).map(move |others| (leading, others)))
            {
                let lanes = LaneHeights::fit(height, leading, others);
                let used = lanes.leading * leading as f32 + lanes.other * lanes.others_shown as f32;
                assert!(used <= height + 0.01, "{lanes:?} take {used} of {height}");
            }
        }
    }

    #[test]
    fn lanes_that_would_be_too_thin_to_see_scroll() {
        let expected = LaneHeights { leading: 13.0, other: 13.0, others_shown: 8 };
        assert_eq!(LaneHeights::fit(130.0, 2, 99), expected);
    }
}
