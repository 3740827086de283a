//! The light in a night-time room: pools round lamps and the players' lanterns, which walls stop,
//! and the glow of a shot's beam.
//!
//! Points and lengths are in cells. A beam's two ends are its *muzzle*, by the shooter, and the
//! point where it meets a wall.

use std::f32::consts::TAU;

use crate::{
    grid::{Cell, Room},
    picture::{Colour, Outline, Point, Shape, hex},
};

/// The range of one cell's effect on the drawing, in cells. No cell further away changes how it is
/// drawn, and nothing that is drawn for it extends further.
pub(crate) const REACH: i32 = 3;

/// The colour of a lantern's light.
const LANTERN: Colour = hex(0xFFC66E);
/// The radius of a lantern's light, in cells.
const LANTERN_RADIUS: f32 = 3.2;
/// The opacity of a lantern's light at its middle.
const LANTERN_OPACITY: f32 = 0.2;
/// The number of rays that are cast to find a light's outline, for each cell of its radius.
const RAYS_PER_CELL: f32 = 30.0;
/// How far light reaches into a wall, in cells.
const SPILL: f32 = 0.12;

/// The widths of the bands of a beam's glow, in cells. All lie within the beam's own cells, so
/// that no safe cell looks dangerous.
const BEAM_BANDS: [f32; 6] = [0.95, 0.8, 0.65, 0.5, 0.4, 0.3];
/// The opacity of each of those bands.
const BEAM_BAND_OPACITY: f32 = 0.06;

/// Returns the pools of light round lanterns at some points of a room. One that is near an earlier
/// one is dimmer, so that a crowd does not wash out the floor.
pub(crate) fn lanterns(room: &Room, places: &[Point]) -> Vec<Shape> {
    let light = |(index, &at): (usize, &Point)| {
        let distances =
            places[..index].iter().map(|other| (other[0] - at[0]).hypot(other[1] - at[1]));
        let apart = distances.fold(LANTERN_RADIUS, f32::min) / LANTERN_RADIUS;
        pool(room, at, LANTERN_RADIUS, LANTERN).with_opacity(LANTERN_OPACITY * apart * apart)
    };
    let is_inside = |&(_, &[x, y]): &(usize, &Point)| {
        room.size().contains(Cell::new(x.floor() as i32, y.floor() as i32))
    };
    places.iter().enumerate().filter(is_inside).map(light).collect()
}

/// Returns a pool of light that the room's walls cast shadows in.
pub(super) fn pool(room: &Room, centre: Point, radius: f32, colour: Colour) -> Shape {
    let rays = (radius * RAYS_PER_CELL) as usize;
    let rim = (0..rays).map(|ray| {
        let (sine, cosine) = (TAU * (ray as f32 + 0.5) / rays as f32).sin_cos();
        let length = (free_distance(room, centre, [cosine, sine], radius) + SPILL).min(radius);
        [centre[0] + cosine * length, centre[1] + sine * length]
    });
    Shape::new(Outline::Glow { centre, radius, rim: rim.collect() }, colour)
}

/// Returns how far a ray goes from `from` before it enters a wall, or `limit` if that is less.
/// `way` is its direction, as a vector of length 1.
fn free_distance(room: &Room, from: Point, way: Point, limit: f32) -> f32 {
    let mut cell = from.map(|along| along.floor() as i32);
    loop {
        // The distance to the next line of the grid along each axis.
        let [across, down] = [0, 1].map(|axis| {
            let line = cell[axis] + i32::from(way[axis] > 0.0);
            (line as f32 - from[axis]).abs() / way[axis].abs().max(f32::EPSILON)
        });
        let axis = usize::from(down < across);
        cell[axis] += if way[axis] > 0.0 { 1 } else { -1 };
        let distance = across.min(down);
        if distance >= limit || !room.is_free(Cell::new(cell[0], cell[1])) {
            return distance.min(limit);
        }
    }
}

/// Returns a band of some width between the ends of a beam, which lie along a row or a column.
pub(crate) fn beam_band([muzzle, wall]: [Point; 2], width: f32, colour: Colour) -> Shape {
    let is_level = (wall[0] - muzzle[0]).abs() > (wall[1] - muzzle[1]).abs();
    let [wide, tall] = if is_level { [0.0, width / 2.0] } else { [width / 2.0, 0.0] };
    let min = [muzzle[0].min(wall[0]) - wide, muzzle[1].min(wall[1]) - tall];
    let max = [muzzle[0].max(wall[0]) + wide, muzzle[1].max(wall[1]) + tall];
    Shape::rectangle(min, max, colour)
}

/// Returns the light that a beam throws: along it, at the muzzle and on the wall.
pub(crate) fn beam_glow([muzzle, wall]: [Point; 2], colour: Colour) -> Vec<Shape> {
    let band = |width| beam_band([muzzle, wall], width, colour).with_opacity(BEAM_BAND_OPACITY);
    let mut shapes = if muzzle == wall { Vec::new() } else { Vec::from(BEAM_BANDS.map(band)) };
    shapes.push(Shape::glow(muzzle, 0.55, colour).with_opacity(0.6));
    shapes.push(Shape::glow(wall, 0.7, colour).with_opacity(0.85));
    shapes
}
