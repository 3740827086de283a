//! The track and the cars, from above.

use egui::{Align2, Color32, Mesh, Painter, Rect, Shape, Stroke, Vec2};

use super::camera::Camera;
use crate::{
    engine::{Rng, Vector, vector},
    games::grand_prix::{
        analysis::{Line, Plan},
        files::{GRASS, TARMAC},
        rules::{KERB, Track},
    },
    ui::{
        shapes::colour,
        style::theme::{self, INK},
    },
};

pub(super) const PAINT: Color32 = Color32::from_rgb(0xF2, 0xF2, 0xEE);
pub(super) const YELLOW: Color32 = Color32::from_rgb(0xFF, 0xD4, 0x2A);
pub(super) const GO: Color32 = Color32::from_rgb(0x5C, 0xE0, 0x8A);
pub(super) const RED: Color32 = Color32::from_rgb(0xF0, 0x44, 0x3C);
const GRAVEL: Color32 = Color32::from_rgb(0xB9, 0xA5, 0x7A);
/// Corners tighter than this radius have kerbs.
const KERBED: f32 = 170.0;
/// Below this many points to a metre, small things are left out.
const DETAILED: f32 = 1.2;

fn quad(mesh: &mut Mesh, camera: Camera, corners: [Vector; 4], colour: Color32) {
    let first = mesh.vertices.len() as u32;
    corners.into_iter().for_each(|corner| mesh.colored_vertex(camera.place(corner), colour));
    mesh.add_triangle(first, first + 1, first + 2);
    mesh.add_triangle(first, first + 2, first + 3);
}

fn in_view(painter: &Painter, camera: Camera, track: &Track) -> Vec<i32> {
    let view = painter.clip_rect().expand(45.0 * camera.scale);
    (0..track.stations.len() as i32)
        .filter(|&station| view.contains(camera.place(track.station(station).at)))
        .collect()
}

/// Mown stripes and trees, by which speed is seen.
fn paint_grounds(painter: &Painter, camera: Camera, track: &Track, stations: &[i32]) {
    let rect = painter.clip_rect();
    let (middle, reach, mut stripes) = (
        camera.point_at(rect.center()),
        rect.size().length() / 2.0 / camera.scale,
        Mesh::default(),
    );
    for stripe in ((middle.x + middle.y - 1.5 * reach) / 56.0) as i32 - 1
        ..=((middle.x + middle.y + 1.5 * reach) / 56.0) as i32
    {
        let corner = |(width, along): (f32, f32)| {
            vector(56.0 * stripe as f32 + width - middle.y - along, middle.y + along)
        };
        quad(
            &mut stripes,
            camera,
            [(0.0, -reach), (28.0, -reach), (28.0, reach), (0.0, reach)].map(corner),
            Color32::from_black_alpha(12),
        );
    }
    painter.add(stripes);
    for &station in stations.iter().filter(|&&station| station % 4 == 0) {
        let (mut rng, place) = (Rng::new(station as u64), track.station(station));
        let at =
            camera.place(place.beside(
                (place.half_width + 16.0 + rng.below(22) as f32) * [-1.0, 1.0][rng.below(2)],
            ));
        let radius = (2.2 + rng.below(20) as f32 / 10.0) * camera.scale;
        painter.circle_filled(
            at + Vec2::splat(radius * 0.3),
            radius,
            Color32::from_black_alpha(45),
        );
        painter.circle_filled(at, radius, Color32::from_rgb(0x21, 0x52, 0x30));
        painter.circle_filled(
            at - Vec2::splat(radius * 0.22),
            radius * 0.6,
            Color32::from_rgb(0x2F, 0x78, 0x42),
        );
    }
}

/// `is_yellow` says which sectors have a flag out.
pub(super) fn paint_track(
    painter: &Painter,
    camera: Camera,
    track: &Track,
    is_yellow: impl Fn(usize) -> bool,
) {
    painter.rect_filled(painter.clip_rect(), 0, colour(GRASS));
    let stations = in_view(painter, camera, track);
    if camera.scale > DETAILED {
        paint_grounds(painter, camera, track, &stations);
    }
    let mut layers = [Mesh::default(), Mesh::default(), Mesh::default()];
    for &station in &stations {
        let (near, far, bend) =
            (track.station(station), track.station(station + 1), track.curvature(station));
        // Between two offsets from the left and right edges.
        let band = |left: f32, right: f32| {
            [
                near.beside(-near.half_width - left),
                near.beside(near.half_width + right),
                far.beside(far.half_width + right),
                far.beside(-far.half_width - left),
            ]
        };
        if bend.abs() > 1.0 / KERBED {
            quad(
                &mut layers[0],
                camera,
                if bend > 0.0 { band(9.0, 0.0) } else { band(0.0, 9.0) },
                GRAVEL,
            );
            quad(
                &mut layers[1],
                camera,
                band(KERB, KERB),
                if station % 2 == 0 { RED } else { PAINT },
            );
        } else {
            quad(
                &mut layers[1],
                camera,
                band(KERB, KERB),
                colour(GRASS).lerp_to_gamma(PAINT, 0.16),
            );
        }
        quad(
            &mut layers[2],
            camera,
            band(0.0, 0.0),
            colour(TARMAC)
                .lerp_to_gamma(Color32::BLACK, if station / 3 % 2 == 0 { 0.0 } else { 0.04 }),
        );
    }
    painter.extend(layers.map(Shape::mesh));
    for run in stations.chunk_by(|&a, &b| b == a + 1 && track.sector(a) == track.sector(b)) {
        let stroke = if is_yellow(track.sector(run[0])) {
            Stroke::new((0.9 * camera.scale).max(2.0), YELLOW)
        } else {
            Stroke::new((0.3 * camera.scale).max(1.0), PAINT)
        };
        for side in [-1.0, 1.0] {
            let edge = (run[0]..=run[run.len() - 1] + 1).map(|station| track.station(station));
            painter.line(
                edge.map(|place| camera.place(place.beside(side * place.half_width))).collect(),
                stroke,
            );
        }
    }
    for end in &track.sector_ends[..2] {
        let place = track.station(track.station_at(*end));
        painter.line_segment(
            [-1.0, 1.0].map(|side| camera.place(place.beside(side * place.half_width))),
            ((0.4 * camera.scale).max(1.0), PAINT),
        );
    }
    let (start, mut chequers) = (track.station(0), Mesh::default());
    for square in 0..20u8 {
        let (side, across, along) =
            (start.half_width / 5.0, f32::from(square / 2) - 5.0, f32::from(square % 2) - 1.0);
        let corner = |(x, y): (f32, f32)| {
            start.beside((across + x) * side) + start.ahead * ((along + y) * side)
        };
        quad(
            &mut chequers,
            camera,
            [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(corner),
            if (square / 2 + square) % 2 == 0 { PAINT } else { INK },
        );
    }
    painter.add(chequers);
}

/// Green under power, yellow where the speed is held, and red with bars across it under braking.
pub(super) fn paint_line(
    painter: &Painter,
    camera: Camera,
    track: &Track,
    line: &Line,
    plan: &Plan,
) {
    let width = (0.55 * camera.scale).max(1.6);
    for station in in_view(painter, camera, track) {
        let (index, slowing) = (track.index(station), plan.speed_lost(track.index(station)));
        let tint = if slowing > 0.3 {
            RED
        } else if slowing > 0.0 || plan.speeds[index] >= plan.ceilings[index] {
            YELLOW
        } else {
            GO
        };
        let ends = [index, track.index(station + 1)].map(|index| camera.place(line.points[index]));
        painter.line_segment(ends, (width, tint.gamma_multiply(0.75)));
        if tint == RED && camera.scale > DETAILED {
            let across = (ends[1] - ends[0]).normalized().rot90() * 1.5 * camera.scale;
            painter.line_segment(
                [ends[0] - across, ends[0] + across],
                (width, tint.gamma_multiply(0.75)),
            );
        }
    }
}

/// The metres to each corner that needs heavy braking, on its outside.
pub(super) fn paint_boards(painter: &Painter, camera: Camera, track: &Track, corners: &[usize]) {
    for (&corner, metres) in
        corners.iter().flat_map(|corner| [50u8, 100, 150].map(|metres| (corner, metres)))
    {
        let is_bend = |&station: &i32| track.curvature(station).abs() > 1.0 / KERBED;
        let turn_in = (corner as i32 - 60..corner as i32)
            .rev()
            .take_while(is_bend)
            .last()
            .unwrap_or(corner as i32);
        let station = turn_in - track.station_at(metres.into());
        let (place, outside) = (track.station(station), -track.curvature(corner as i32).signum());
        if (station..turn_in - 5).any(|between| is_bend(&between)) {
            continue;
        }
        let size = (2.6 * camera.scale).clamp(11.0, 18.0).round();
        let board = Rect::from_center_size(
            camera.place(
                place.beside(outside * (place.half_width + 3.0 + 1.2 * size / camera.scale)),
            ),
            egui::vec2(2.3, 1.35) * size,
        );
        painter.rect(board, 2, PAINT, (1.0, INK), egui::StrokeKind::Outside);
        painter.text(board.center(), Align2::CENTER_CENTER, metres, theme::strong(size), INK);
    }
}

pub(super) struct Pose {
    pub at: Vector,
    pub heading: Vector,
    pub steer: f32,
    pub brake: f32,
}

/// From far off it is drawn a little larger than it is, or it would be lost.
#[rustfmt::skip]
pub(super) fn paint_car(painter: &Painter, camera: Camera, pose: &Pose, livery: Color32, opacity: f32) {
    let size = (5.0 / camera.scale).clamp(1.0, 1.7);
    let polygon = |points: &[(f32, f32)], turn: f32, pivot: (f32, f32), colour: Color32| {
        let place = |&(x, y): &(f32, f32)| camera.place(pose.at + ((vector(x, y).turned(vector(turn.cos(), turn.sin())) + vector(pivot.0, pivot.1)) * size).turned(pose.heading));
        painter.add(Shape::convex_polygon(points.iter().map(place).collect(), colour.gamma_multiply(opacity), Stroke::NONE));
    };
    let block = |pivot, length: f32, width: f32, turn, colour| polygon(&[(-length, -width), (length, -width), (length, width), (-length, width)], turn, pivot, colour);
    block((1.5, 0.0), 0.06, 0.8, 0.0, INK);
    for side in [-0.82, 0.82] {
        block((1.5, side), 0.38, 0.19, pose.steer * 0.4, INK);
        block((-1.65, side), 0.42, 0.24, 0.0, INK);
    }
    block((2.45, 0.0), 0.2, 0.95, 0.0, PAINT);
    polygon(&[(2.7, -0.1), (2.7, 0.1), (0.4, 0.36), (0.4, -0.36)], 0.0, (0.0, 0.0), livery);
    polygon(&[(0.7, -0.4), (0.7, 0.4), (0.3, 0.78), (-0.8, 0.7), (-2.2, 0.2), (-2.2, -0.2), (-0.8, -0.7), (0.3, -0.78)], 0.0, (0.0, 0.0), livery);
    block((-2.35, 0.0), 0.22, 0.62, 0.0, PAINT);
    block((0.2, 0.0), 0.45, 0.24, 0.0, INK);
    block((0.1, 0.0), 0.17, 0.15, 0.0, YELLOW);
    if pose.brake > 0.2 {
        block((-2.75, 0.0), 0.2, 0.35, 0.0, Color32::from_rgb(0xFF, 0x20, 0x20));
    }
}
