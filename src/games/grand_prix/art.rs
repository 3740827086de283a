//! How a track and its cars are drawn in exported pictures. Sizes are in *cells*, the squares in
//! which every picture is measured.

use crate::{
    engine::{Problem, Vector, vector},
    games::grand_prix::rules::{Car, Event, GrandPrix, Level, State, Stretch, Track},
    grid::Size,
    picture::{Art, Colour, Picture, Shape, Tempo},
};

/// The colour of the ground beside the track.
pub(crate) const GRASS: Colour = [0x35, 0x6B, 0x3F];
/// The colour of the track.
pub(crate) const TARMAC: Colour = [0x3B, 0x3F, 0x48];
/// The colours of the first car and the second.
pub(crate) const LIVERIES: [Colour; 2] = [[0xF2, 0x45, 0x3D], [0x3F, 0xB6, 0xF2]];
/// The colour of the lines on the track.
const PAINT: Colour = [0xF2, 0xF2, 0xEE];

/// The colour of a bridge's parapets.
pub(crate) const CONCRETE: Colour = [0xC4, 0xC7, 0xCC];
/// The colour of the shadow beside a bridge.
const SHADOW: Colour = [0x14, 0x18, 0x1C];

/// The size of a picture.
const CANVAS: Size = Size::new(20, 16);
/// The least room between the centre line and each side of the picture.
const MARGIN: f32 = 1.0;
/// The least half width at which a track is drawn. At its true width, a long one would be a hair.
const LEAST_HALF_WIDTH: f32 = 0.2;
/// The width of the line along each edge of the track.
const EDGE_LINE_WIDTH: f32 = 0.06;
/// Half the thickness of the start line.
const START_LINE_HALF_WIDTH: f32 = 0.08;
/// The least half length of a bridge, as a multiple of the half width of the track.
const LEAST_BRIDGE_REACH: f32 = 2.2;
/// The most discs that a track is drawn with, in each colour.
const MOST_DISCS: usize = 1200;
/// The corners of the dart that stands for a car, when it points along x.
const DART: [Vector; 3] = [vector(0.45, 0.0), vector(-0.3, 0.26), vector(-0.3, -0.26)];

impl Art for GrandPrix {
    const TEMPO: Tempo = Tempo::TIME_LAPSE;

    fn why_undrawable(level: &Level) -> Option<Problem> {
        level.lay_out().err()
    }

    fn scenery(level: &Level) -> Picture {
        // A line of width 1 fills its whole area.
        let mut shapes = vec![Shape::line(CANVAS.area(), 1.0, GRASS)];
        if let Some(track) = Track::new(level) {
            draw_track(&mut shapes, &track);
        }
        Picture {
            size: CANVAS,
            title: level.name.to_string(),
            description: level.notes.to_string(),
            shapes,
            night_room: None,
        }
    }

    fn draw_level(_: &Level) -> Vec<Shape> {
        Vec::new()
    }

    fn draw_state(state: &State, _: &[Event]) -> Vec<Shape> {
        let projection = Projection::fitting(&state.track);
        let cars = state.cars.iter().zip(LIVERIES);
        cars.map(|(car, livery)| car_shape(car, livery, &projection)).collect()
    }
}

/// The mapping from metres to a picture's cells.
struct Projection {
    /// The point, in metres, that lies in the middle of the picture.
    centre: Vector,
    cells_per_metre: f32,
}

impl Projection {
    /// Returns the projection at which a track just fits the picture.
    fn fitting(track: &Track) -> Self {
        let [low, high] = track.bounds();
        let across = (CANVAS.width as f32 - 2.0 * MARGIN) / (high.x - low.x);
        let down = (CANVAS.height as f32 - 2.0 * MARGIN) / (high.y - low.y);
        Self { centre: low.lerp(high, 0.5), cells_per_metre: across.min(down) }
    }

    /// Converts a position in metres to one in the picture.
    fn apply(&self, at: Vector) -> Vector {
        let canvas = vector(CANVAS.width as f32, CANVAS.height as f32);
        (at - self.centre) * self.cells_per_metre + canvas * 0.5
    }
}

/// Adds the track, its bridges and its start line. The track is a chain of discs of tarmac, over slightly larger
/// ones of paint that make its edges.
fn draw_track(shapes: &mut Vec<Shape>, track: &Track) {
    let projection = Projection::fitting(track);
    let start = track.station(0);
    let to_edge = projection.apply(vector(start.half_width, 0.0)) - projection.apply(Vector::ZERO);
    let half_width = to_edge.x.max(LEAST_HALF_WIDTH);

    let stride = track.stations.len().div_ceil(MOST_DISCS);
    for (radius, colour) in [(half_width + EDGE_LINE_WIDTH, PAINT), (half_width, TARMAC)] {
        for station in track.stations.iter().step_by(stride) {
            shapes.push(Shape::circle(projection.apply(station.at).into(), radius, colour));
        }
    }

    for bridge in &track.bridges {
        draw_bridge(shapes, track, bridge.upper, half_width, &projection);
    }

    let corner = |along: f32, across: f32| {
        (projection.apply(start.at) + start.ahead * along + start.ahead.perpendicular() * across)
            .into()
    };
    let start_line = [
        corner(-START_LINE_HALF_WIDTH, -half_width),
        corner(START_LINE_HALF_WIDTH, -half_width),
        corner(START_LINE_HALF_WIDTH, half_width),
        corner(-START_LINE_HALF_WIDTH, half_width),
    ];
    shapes.push(Shape::polygon(start_line.into_iter(), PAINT));
}

/// Adds the deck of a bridge, with its parapets and its shadow. `half_width` is the track's.
fn draw_bridge(
    shapes: &mut Vec<Shape>,
    track: &Track,
    deck: Stretch,
    half_width: f32,
    projection: &Projection,
) {
    // A track is often drawn wider than it is, and the deck must still span it.
    let least_reach =
        track.station_at(LEAST_BRIDGE_REACH * half_width / projection.cells_per_metre);
    let deck = deck.lengthened((least_reach - deck.reach).max(0));
    for (lines, colour) in [(3.0, SHADOW), (1.5, CONCRETE), (0.0, TARMAC)] {
        let edge = |side: f32, number: i32| {
            let station = track.station(number);
            let across = side * (half_width + lines * EDGE_LINE_WIDTH);
            (projection.apply(station.at) + station.ahead.perpendicular() * across).into()
        };
        // The window fills only convex shapes, so a deck that bends is drawn in parts, which overlap.
        for near in deck.stations() {
            let corners = [
                edge(-1.0, near - 1),
                edge(1.0, near - 1),
                edge(1.0, near + 1),
                edge(-1.0, near + 1),
            ];
            shapes.push(Shape::polygon(corners.into_iter(), colour));
        }
    }
}

/// Returns a car as a dart that points the way it is heading.
fn car_shape(car: &Car, livery: Colour, projection: &Projection) -> Shape {
    let centre = projection.apply(car.at);
    Shape::polygon(
        DART.into_iter().map(|corner| (centre + corner.rotated(car.heading)).into()),
        livery,
    )
}
