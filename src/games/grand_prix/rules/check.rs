//! What is wrong with a track.

use std::collections::BTreeMap;

use super::{Level, Track};
use crate::engine::{Place, Problem, Vector, wording::grouped};

const SHORTEST: f32 = 400.0;
const SHORTEST_SECTOR: f32 = 40.0;
/// Between the centre lines into and out of a hairpin.
const NARROWEST_FOLD: f32 = 1.0;
/// Across both legs of a hairpin, from edge to edge. With the kerbs it is a car's turning circle, and a little more.
const ROOM_TO_TURN: f32 = 10.5;
/// Of each kind.
const MOST_LISTED: usize = 12;
/// Places nearer than this along the track count as one.
const APART: f32 = 80.0;

fn at(point: Vector) -> Place {
    Place::Cell([point.x.round() as i32, point.y.round() as i32])
}

fn crosses([a, b]: [Vector; 2], [c, d]: [Vector; 2]) -> bool {
    let side = |from: Vector, to: Vector, point: Vector| (to - from).cross(point - from) > 0.0;
    side(a, b, c) != side(a, b, d) && side(c, d, a) != side(c, d, b)
}

impl Level {
    /// Its track, if one can be laid out, and its problems.
    pub fn survey(&self) -> (Option<Track>, Vec<Problem>) {
        let (track, mut problems) = (Track::new(self), Vec::new());
        let mut error =
            |code, message: String| problems.push(Problem::error(code, message, Place::Level));
        let is_sprawling = || {
            self.knots.windows(2).map(|pair| (pair[1].at - pair[0].at).length()).sum::<f32>()
                > SHORTEST
        };
        match &track {
            None if self.knots.len() < 3 => {
                error("too-few-points", "A track needs at least 3 points".into())
            }
            None if is_sprawling() => error(
                "too-long",
                format!("The track is past the limit of {} m", grouped(Track::LONGEST as usize)),
            ),
            Some(track) if track.length >= SHORTEST => {
                let [first, second, end] = track.sector_ends;
                if let Some(sector) = [first, second - first, end - second]
                    .iter()
                    .position(|&length| length < SHORTEST_SECTOR)
                {
                    error(
                        "sector",
                        format!("Sector {} is under {SHORTEST_SECTOR} m long", sector + 1),
                    );
                }
            }
            _ => error("too-short", format!("The track is under {SHORTEST} m long")),
        }
        problems.extend(
            track.iter().flat_map(|track| meetings(track).into_iter().chain(tight_corners(track))),
        );
        (track, problems)
    }
}

/// The first station of each stretch that has one.
fn stretches(track: &Track, stations: impl Iterator<Item = i32>) -> Vec<i32> {
    let mut last = None;
    let is_new = |&station: &i32| {
        last.replace(station).is_none_or(|last| (station - last) as f32 * track.spacing() > APART)
    };
    stations.filter(is_new).take(MOST_LISTED).collect()
}

fn metres(track: &Track, station: i32) -> String {
    format!("{} m into the lap", grouped((station as f32 * track.spacing()) as usize))
}

/// Between the centre lines into and out of a station, if the track turns back there.
fn hairpin_gap(track: &Track, station: i32) -> Option<f32> {
    let [a, b, c, d] = [-3, -2, 2, 3].map(|offset| track.station(station + offset).at);
    let way = (b - a).with_length(1.0);
    (way.dot(d - c) < 0.0).then(|| way.cross(d - a).abs())
}

/// Where the centre line crosses itself, and where two stretches only share tarmac.
fn meetings(track: &Track) -> Vec<Problem> {
    let (count, side) = (track.stations.len() as i32, *Level::WIDTHS.end());
    let square = |station: i32| {
        <[f32; 2]>::from(track.station(station).at).map(|along| (along / side).floor() as i32)
    };
    let mut squares: BTreeMap<[i32; 2], Vec<i32>> = BTreeMap::new();
    (0..count).for_each(|station| squares.entry(square(station)).or_default().push(station));
    let later_neighbours = |station: i32| {
        let [x, y] = square(station);
        let near =
            (0..9).filter_map(|nth| squares.get(&[x + nth % 3 - 1, y + nth / 3 - 1])).flatten();
        near.copied()
            .filter(move |&other| other > station + 1 && other < station + count - 1)
            .collect::<Vec<_>>()
    };
    let piece = |station: i32| [station, station + 1].map(|end| track.station(end).at);
    // A line that folds back onto itself never quite crosses.
    let folds = |station| hairpin_gap(track, station).is_some_and(|gap| gap < NARROWEST_FOLD);
    let crossings = stretches(
        track,
        (0..count).filter(|&own| {
            folds(own)
                || later_neighbours(own).into_iter().any(|other| crosses(piece(own), piece(other)))
        }),
    );
    if !crossings.is_empty() {
        let error = |station| {
            Problem::error(
                "self-crossing",
                format!("The track crosses itself {}", metres(track, station)),
                at(track.station(station).at),
            )
        };
        return crossings.into_iter().map(error).collect();
    }
    let overlaps = |own: i32, other: i32| {
        let (a, b) = (track.station(own), track.station(other));
        let reach = a.half_width + b.half_width;
        (other - own).min(own + count - other) as f32 * track.spacing() > 4.0 * reach
            && a.at.is_within(reach, b.at)
    };
    let touching = stretches(
        track,
        (0..count)
            .filter(|&own| later_neighbours(own).into_iter().any(|other| overlaps(own, other))),
    );
    let warning = |station| {
        Problem::warning(
            "touching",
            format!("Two stretches share tarmac {}", metres(track, station)),
            at(track.station(station).at),
        )
    };
    touching.into_iter().map(warning).collect()
}

fn tight_corners(track: &Track) -> Vec<Problem> {
    let is_tight = |&station: &i32| {
        track.curvature(station).abs() * 2.0 * track.station(station).half_width > 1.0
    };
    let is_impassable = |&station: &i32| {
        let width = 2.0 * track.station(station).half_width;
        hairpin_gap(track, station).is_some_and(|gap| gap + width < ROOM_TO_TURN)
    };
    let warning = |station| {
        let message = format!(
            "The corner {} has a radius smaller than the track's width",
            metres(track, station)
        );
        Problem::warning("tight-corner", message, at(track.station(station).at))
    };
    let error = |station| {
        let message = format!(
            "No car can turn in the hairpin {}: it is under {ROOM_TO_TURN} m across",
            metres(track, station)
        );
        Problem::error("no-room-to-turn", message, at(track.station(station).at))
    };
    let stations = || 0..track.stations.len() as i32;
    let errors = stretches(track, stations().filter(is_impassable)).into_iter().map(error);
    errors.chain(stretches(track, stations().filter(is_tight)).into_iter().map(warning)).collect()
}
