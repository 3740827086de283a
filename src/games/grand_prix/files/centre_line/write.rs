//! Writing of a level as a centre line: a CSV table of the points along the middle of its track.

use super::heading::Column;
use crate::{
    engine::Vector,
    games::grand_prix::rules::{Level, Track},
};

/// Returns a level's centre line, from the start line and with points about 4 m apart.
///
/// A level that makes no track gives its knots, the points that its designer placed, instead.
pub(crate) fn write(level: &Level) -> String {
    let heading = [Column::X, Column::Y, Column::Right, Column::Left].map(Column::name).join(",");
    let rows: String = match Track::new(level) {
        Some(track) => {
            track.stations.iter().map(|station| row(station.at, station.half_width)).collect()
        }
        None => level.knots.iter().map(|knot| row(knot.at, knot.width / 2.0)).collect(),
    };
    format!("# {heading}\n{rows}")
}

/// Returns the row for one point, to the millimetre and with y upwards.
fn row(at: Vector, half_width: f32) -> String {
    format!("{:.3},{:.3},{half_width:.3},{half_width:.3}\n", at.x, -at.y)
}
