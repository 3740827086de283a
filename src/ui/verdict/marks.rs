//! The marks that show where simulated games went wrong: a ring for setbacks, and a cross for a
//! loss. Setbacks that lie close together on the screen share a ring, with their number in it.

use std::{cmp::Reverse, collections::BTreeMap};

use egui::{Align2, Color32, Painter, Pos2, Vec2, vec2};

use crate::{
    analysis::Failure,
    engine::Vector,
    ui::style::theme::{self, INK},
};

/// The radius of the ring of one setback, in points.
const RING_RADIUS: f32 = 4.0;
/// The radius of a ring that has a number in it, in points.
const NUMBERED_RADIUS: f32 = 9.0;
/// Half the side of a loss's cross on a level, in points.
const CROSS_RADIUS: f32 = 6.0;
/// The side of the squares of the screen in which setbacks share a ring, in points.
const CLUSTER_SIDE: f32 = 64.0;
/// The most rings on a level. Those with the most setbacks are shown, since more would only hide it.
const MAX_RINGS: usize = 12;

/// Setbacks that share a ring.
#[derive(Debug, PartialEq)]
struct Cluster {
    /// The mean of their positions on the screen.
    at: Pos2,
    count: usize,
}

/// Marks the failures that have a position. `to_screen` says where one of the level's lies.
pub(crate) fn paint_failures(
    painter: &Painter,
    failures: &[Failure],
    to_screen: impl Fn(Vector) -> Pos2,
) {
    // Games' art is the same in both themes, and the dark theme's colours show well on a dark edge.
    let colours = theme::palette(egui::Theme::Dark);
    let places = |is_loss: bool| {
        let of_kind = failures.iter().filter(move |failure| failure.is_loss == is_loss);
        of_kind.filter_map(|failure| failure.spot.at).map(&to_screen)
    };
    for Cluster { at, count } in worst_clusters(places(false), to_screen(Vector::ZERO)) {
        let radius = if count == 1 { RING_RADIUS } else { NUMBERED_RADIUS };
        painter.circle(at, radius, INK.gamma_multiply(0.8), (1.5, colours.warning));
        if count > 1 {
            painter.text(at, Align2::CENTER_CENTER, count, theme::strong(10.0), colours.warning);
        }
    }
    for at in places(true) {
        paint_cross(painter, at, CROSS_RADIUS + 1.0, 5.5, INK);
        paint_cross(painter, at, CROSS_RADIUS, 2.5, colours.error);
    }
}

/// Groups places on the screen, and returns the largest groups first. The squares are counted from
/// `origin`, the level's own, so that the groups stay the same as the view is panned.
fn worst_clusters(places: impl Iterator<Item = Pos2>, origin: Pos2) -> Vec<Cluster> {
    let mut squares: BTreeMap<[i32; 2], (Vec2, usize)> = BTreeMap::new();
    for place in places {
        let square = ((place - origin) / CLUSTER_SIDE).floor();
        let (sum, count) = squares.entry([square.x as i32, square.y as i32]).or_default();
        *sum += place.to_vec2();
        *count += 1;
    }
    let cluster =
        |(sum, count): (Vec2, usize)| Cluster { at: (sum / count as f32).to_pos2(), count };
    let mut clusters: Vec<Cluster> = squares.into_values().map(cluster).collect();
    clusters.sort_by_key(|cluster| Reverse(cluster.count));
    clusters.truncate(MAX_RINGS);
    clusters
}

/// Paints a diagonal cross whose lines are `width` points wide.
pub(super) fn paint_cross(painter: &Painter, at: Pos2, radius: f32, width: f32, colour: Color32) {
    for arm in [vec2(radius, radius), vec2(radius, -radius)] {
        painter.line_segment([at - arm, at + arm], (width, colour));
    }
}

#[cfg(test)]
mod tests {
    use egui::{Pos2, pos2};

    use super::{Cluster, MAX_RINGS, worst_clusters};

    #[test]
    fn close_setbacks_share_a_ring_at_their_middle() {
        let places = [pos2(500.0, 0.0), pos2(10.0, 10.0), pos2(30.0, 20.0)];
        let expected = [
            Cluster { at: pos2(20.0, 15.0), count: 2 },
            Cluster { at: pos2(500.0, 0.0), count: 1 },
        ];
        assert_eq!(worst_clusters(places.into_iter(), Pos2::ZERO), expected);
    }

    #[test]
    fn of_very_many_rings_the_fullest_are_kept() {
        let scattered = (0..50).map(|index| pos2(100.0 * index as f32, 0.0));
        let clusters = worst_clusters(scattered.chain([pos2(4900.0, 0.0)]), Pos2::ZERO);
        assert_eq!(clusters.len(), MAX_RINGS);
        assert_eq!(clusters[0], Cluster { at: pos2(4900.0, 0.0), count: 2 });
    }
}
