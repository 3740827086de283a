//! The checks that find what is wrong with a track.
//!
//! A *station* is one of the track's cross-sections, which are about 4 m apart. A *knot* is a point
//! that the track's centre line passes through. To *lay out* a level is to work out its stations
//! from its knots. A *sector* is one of the three timed parts of a lap, and a *hairpin* is a bend
//! where the track turns back on itself.

use super::{
    crossing::{Crossing, Segments},
    level::Level,
    station_index::StationIndex,
    track::{Track, curvature},
};
use crate::{
    engine::{Place, Problem, Vector},
    language::decimal,
};

/// The least length of a lap, in metres.
const SHORTEST_LAP: f32 = 400.0;
/// The least length of a sector, in metres.
const SHORTEST_SECTOR: f32 = 40.0;
/// The least metres between the centre lines into and out of a hairpin. Any closer, and the track
/// counts as crossing itself.
const NARROWEST_FOLD: f32 = 1.0;
/// The least metres across both legs of a hairpin, from edge to edge. With the kerbs, it is a
/// little more than a car's turning circle.
const ROOM_TO_TURN: f32 = 10.5;
/// The radius in metres under which a corner is tight. Formula 1's hairpins have about 8.5 to 13 m.
const TIGHT_RADIUS: f32 = 7.0;
/// The radius in metres under which a corner is tight if it holds for 32 m. Formula 1's hairpins have
/// 12 m or more over that length.
const TIGHT_SUSTAINED_RADIUS: f32 = 10.5;
/// The share of half the track's width under which a corner's radius is tight too, because the
/// inner edge then folds well back over itself. Real hairpins come down to about the half width.
const TIGHT_SHARE_OF_HALF_WIDTH: f32 = 0.75;
/// The most problems of each kind that are listed.
const MOST_LISTED: usize = 12;
/// The metres along the track within which faulty stations count as one problem.
const SAME_STRETCH: f32 = 80.0;
/// Two stations are on different stretches of track if they are further apart along it than this
/// many times its width.
const DISTINCT_STRETCH_WIDTHS: f32 = 4.0;

/// The result of laying a level out and checking it.
pub(crate) struct Survey {
    /// The track, or `None` if the level cannot be laid out, which is among its problems.
    pub track: Option<Track>,
    pub problems: Vec<Problem>,
    /// The crossings that have a bridge, or could have one.
    pub crossings: Vec<Crossing>,
}

impl Level {
    /// Lays the level out as a track, or returns the error that prevents it.
    pub fn lay_out(&self) -> Result<Track, Problem> {
        Track::new(self).ok_or_else(|| layout_error(self))
    }

    /// Lays the level out as a track, and finds its problems.
    pub fn survey(&self) -> Survey {
        let track = match self.lay_out() {
            Ok(track) => track,
            Err(problem) => {
                return Survey { track: None, problems: vec![problem], crossings: Vec::new() };
            }
        };
        let mut problems = Vec::from_iter(length_error(&track));
        let crossing_errors = unbridged_crossings(&track);
        let crosses = !crossing_errors.is_empty() || !track.bridges.is_empty();
        let crossings = if crosses { Crossing::all(&track.stations) } else { Vec::new() };
        // Stretches that cross share tarmac too, which needs no warning of its own.
        problems.extend(if crossing_errors.is_empty() {
            overlaps(&track)
        } else {
            crossing_errors
        });
        problems.extend(impassable_hairpins(&track));
        problems.extend(tight_corners(&track));
        problems.extend(self.idle_bridges(&track).into_iter().take(MOST_LISTED).map(|place| {
            let message = message!("grand-prix-idle-bridge", point = decimal(place + 1.0, 2));
            Problem::warning("idle-bridge", message, place_of(self.point(place).at))
        }));
        Survey { track: Some(track), problems, crossings }
    }
}

/// Returns the place of a problem at a position.
fn place_of(at: Vector) -> Place {
    Place::Cell([at.x.round() as i32, at.y.round() as i32])
}

/// Returns the reason why a level could not be laid out.
fn layout_error(level: &Level) -> Problem {
    if level.knots.len() < Level::FEWEST_KNOTS {
        let message = message!("grand-prix-too-few-points", fewest = Level::FEWEST_KNOTS);
        return Problem::error("too-few-points", message, Place::Level);
    }
    let length: f32 = level.knots.windows(2).map(|pair| (pair[1].at - pair[0].at).length()).sum();
    if length > SHORTEST_LAP {
        let limit = Track::LONGEST as usize;
        let message = message!("grand-prix-too-long", limit);
        return Problem::error("too-long", message, Place::Level);
    }
    short_lap_error()
}

/// Returns the error for a lap that is too short.
fn short_lap_error() -> Problem {
    Problem::error(
        "too-short",
        message!("grand-prix-too-short", least = SHORTEST_LAP as u32),
        Place::Level,
    )
}

/// Returns an error if the lap, or else one of its sectors, is too short.
fn length_error(track: &Track) -> Option<Problem> {
    if track.length < SHORTEST_LAP {
        return Some(short_lap_error());
    }
    let [first, second, end] = track.sector_ends;
    let lengths = [first, second - first, end - second];
    let sector = lengths.iter().position(|&length| length < SHORTEST_SECTOR)?;
    let message =
        message!("grand-prix-short-sector", sector = sector + 1, least = SHORTEST_SECTOR as u32);
    Some(Problem::error("sector", message, Place::Level))
}

/// Returns errors where the centre line crosses itself with no bridge.
fn unbridged_crossings(track: &Track) -> Vec<Problem> {
    let segments = Segments::new(&track.stations);
    let is_unbridged = |crossing| track.bridges.iter().all(|bridge| bridge.crossing != crossing);
    // A line that folds back onto itself never quite crosses.
    let folds = |station| hairpin_gap(track, station).is_some_and(|gap| gap < NARROWEST_FOLD);
    let crosses = |station: i32| {
        folds(station) || segments.crossings_from(track.index(station)).any(is_unbridged)
    };
    report_stretches(track, crosses, |metres, place| {
        Problem::error("self-crossing", message!("grand-prix-self-crossing", metres), place)
    })
}

/// Returns warnings where two stretches share tarmac.
fn overlaps(track: &Track) -> Vec<Problem> {
    let widest = track.stations.iter().map(|station| 2.0 * station.half_width).fold(0.0, f32::max);
    let index = StationIndex::new(track.stations.iter().map(|station| station.at), widest);
    let overlaps = |station: i32| {
        let own = track.index(station);
        index.later_neighbours(own).any(|other| share_tarmac(track, own, other))
    };
    report_stretches(track, overlaps, |metres, place| {
        Problem::warning("touching", message!("grand-prix-touching", metres), place)
    })
}

/// Returns errors for the hairpins that are too narrow for a car to turn in.
fn impassable_hairpins(track: &Track) -> Vec<Problem> {
    let is_impassable = |station| {
        let width = 2.0 * track.station(station).half_width;
        hairpin_gap(track, station).is_some_and(|gap| gap + width < ROOM_TO_TURN)
    };
    report_stretches(track, is_impassable, |metres, place| {
        let message =
            message!("grand-prix-no-room-to-turn", metres, least = decimal(ROOM_TO_TURN, 1));
        Problem::error("no-room-to-turn", message, place)
    })
}

/// Returns warnings for the corners that are tighter than any on a real circuit.
fn tight_corners(track: &Track) -> Vec<Problem> {
    let is_tight = |station| {
        let least = TIGHT_RADIUS.max(TIGHT_SHARE_OF_HALF_WIDTH * track.station(station).half_width);
        let sustained = curvature([-4, 0, 4].map(|offset| track.station(station + offset).at));
        track.curvature(station).abs() * least > 1.0
            || sustained.abs() * TIGHT_SUSTAINED_RADIUS > 1.0
    };
    report_stretches(track, is_tight, |metres, place| {
        let message = message!("grand-prix-tight-corner", metres);
        Problem::warning("tight-corner", message, place)
    })
}

/// Returns a problem for the first station of each stretch of faulty ones.
///
/// `problem` is given the station's metres into the lap, and its place.
fn report_stretches(
    track: &Track,
    is_faulty: impl Fn(i32) -> bool,
    problem: impl Fn(usize, Place) -> Problem,
) -> Vec<Problem> {
    let metres = |stations: i32| stations as f32 * track.spacing();
    let count = track.stations.len() as i32;
    let reach = (1..count).take_while(|&stations| metres(stations) <= SAME_STRETCH).count() as i32;
    let report =
        |station: i32| problem(metres(station) as usize, place_of(track.station(station).at));
    starts_of_stretches(count, reach, is_faulty).into_iter().map(report).collect()
}

/// Returns the first station of each stretch of faulty ones, among `count` stations, up to
/// [`MOST_LISTED`]. A faulty station starts a stretch if none of the `reach` before it is faulty.
fn starts_of_stretches(count: i32, reach: i32, is_faulty: impl Fn(i32) -> bool) -> Vec<i32> {
    let mut starts = Vec::new();
    let mut next = 0;
    while starts.len() < MOST_LISTED
        && let Some(start) = (next..count).find(|&station| is_faulty(station))
    {
        starts.push(start);
        // Trying the furthest station first skips most tests where the track is tangled, and tests
        // are slowest there.
        let mut last = start;
        while let Some(further) =
            (last + 1..count.min(last + reach + 1)).rfind(|&station| is_faulty(station))
        {
            last = further;
        }
        next = last + reach + 1;
    }
    starts
}

/// Returns the metres between the centre lines into and out of a hairpin at a station, or `None` if
/// the track does not turn back there.
fn hairpin_gap(track: &Track, station: i32) -> Option<f32> {
    let [entry_start, entry_end, exit_start, exit_end] =
        [-3, -2, 2, 3].map(|offset| track.station(station + offset).at);
    let way_in = (entry_end - entry_start).with_length(1.0);
    let turns_back = way_in.dot(exit_end - exit_start) < 0.0;
    turns_back.then(|| way_in.cross(exit_end - entry_start).abs())
}

/// Returns whether the stations with two indices overlap although they lie on different stretches of
/// one deck.
fn share_tarmac(track: &Track, earlier: usize, later: usize) -> bool {
    let first = &track.stations[earlier];
    let second = &track.stations[later];
    let width = first.half_width + second.half_width;
    let stations_apart = (later - earlier).min(earlier + track.stations.len() - later);
    first.at.is_within(width, second.at)
        && stations_apart as f32 * track.spacing() > DISTINCT_STRETCH_WIDTHS * width
        && !track.has_bridge_between(earlier as i32, later as i32)
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use proptest::prelude::*;

    use super::{MOST_LISTED, starts_of_stretches};
    use crate::grid::tests::seeded_config;

    proptest! {
        #![proptest_config(seeded_config(200))]

        #[test]
        fn a_stretch_starts_at_each_fault_with_none_just_before_it(
            faults in prop::collection::btree_set(0..300, 0..60),
            reach in 0..25,
        ) {
            let is_start = |&fault: &i32| faults.range(fault - reach..fault).next().is_none();
            let expected: Vec<i32> =
                faults.iter().copied().filter(is_start).take(MOST_LISTED).collect();
            let found = starts_of_stretches(300, reach, |station| faults.contains(&station));
            prop_assert_eq!(found, expected);
        }
    }

    #[test]
    fn few_stations_of_a_tangle_are_tested() {
        let tests = Cell::new(0);
        starts_of_stretches(8001, 20, |_| {
            tests.set(tests.get() + 1);
            true
        });
        assert_eq!(tests.get(), 401);
    }
}
