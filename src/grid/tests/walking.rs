//! The quick algorithms that walkers use, each against a plain one. Replays depend on their giving
//! the same answers to the last bit.

use std::collections::VecDeque;

use proptest::prelude::*;

use super::{any_room, random_room, seeded_config};
use crate::{
    engine::{Rng, Vector, vector},
    grid::{Cell, FlowField, Mask},
};

/// Returns the cost of each cell in reading order, by lowering costs until none can be lowered.
fn plain_costs(floor: &Mask, open: &Mask, penalty: u32, goals: &[(Cell, u32)]) -> Vec<Option<u32>> {
    let size = floor.size();
    let mut costs = vec![None; size.cell_count()];
    let mut offers = VecDeque::from(goals.to_vec());
    while let Some((cell, cost)) = offers.pop_front() {
        if floor.contains(cell) && costs[size.index(cell)].is_none_or(|known| cost < known) {
            costs[size.index(cell)] = Some(cost);
            for next in cell.neighbours() {
                offers.push_back((next, cost + 1 + if open.contains(next) { 0 } else { penalty }));
            }
        }
    }
    costs
}

fn plain_cell(point: Vector) -> Cell {
    Cell::new(point.x.floor() as i32, point.y.floor() as i32)
}

/// Returns where a walker ends up, testing each of its corners on its own.
fn plain_walk(open: &Mask, from: Vector, step: Vector) -> Vector {
    let corners = [vector(-0.3, -0.3), vector(0.3, -0.3), vector(-0.3, 0.3), vector(0.3, 0.3)];
    let fits = |at: Vector| corners.iter().all(|&corner| open.contains(plain_cell(at + corner)));
    let mut at = from;
    for (part, sideways) in [(vector(step.x, 0.0), step.y), (vector(0.0, step.y), step.x)] {
        let length = part.length();
        let ahead = plain_cell(at + part.with_length(0.3 + 0.3));
        let across = part.perpendicular().with_length(1.0);
        let edged = at + across * (ahead.centre() - at).dot(across).clamp(-length, length);
        if fits(at + part) {
            at += part;
        } else if sideways.abs() < 0.3 * length && open.contains(ahead) && fits(edged) {
            at = edged;
        }
    }
    at
}

#[test]
fn a_point_on_an_edge_or_far_away_is_in_the_cell_that_floor_gives() {
    let edges = [0.0, 1.0, 128.0, 8_388_608.0, 2_147_483_648.0, f32::MAX, f32::INFINITY, f32::NAN];
    for edge in edges {
        for value in [edge.next_down(), edge, edge.next_up()] {
            let point = vector(value, -value);
            assert_eq!(Cell::containing(point), plain_cell(point), "{value}");
        }
    }
}

proptest! {
    #![proptest_config(seeded_config(96))]

    #[test]
    fn a_flow_field_has_the_costs_of_a_plain_search(
        room in any_room(),
        slow_percent in 0..100usize,
        penalty in 0..9u32,
        goal_count in 0..12usize,
        seed in any::<u64>(),
    ) {
        let floor = room.floor();
        let size = floor.size();
        let open = floor.intersection(random_room(size, slow_percent, seed).floor());
        let mut rng = Rng::new(seed);
        // Some goals are in walls or outside, and some are dearer than the way from another.
        let mut up_to = |limit: i32| rng.below(limit as usize + 1) as i32;
        let goals: Vec<_> = (0..goal_count)
            .map(|_| (Cell::new(up_to(size.width), up_to(size.height)), up_to(20) as u32))
            .collect();
        let field = FlowField::new(floor, &open, penalty, goals.iter().copied());
        let costs: Vec<_> = size.area().cells().map(|cell| field.cost(cell)).collect();
        prop_assert_eq!(costs, plain_costs(floor, &open, penalty, &goals));
    }

    #[test]
    fn any_point_is_in_the_cell_that_floor_gives(bits in any::<u32>(), y in -200.0..200.0f32) {
        let point = vector(f32::from_bits(bits), y);
        prop_assert_eq!(Cell::containing(point), plain_cell(point));
    }

    #[test]
    fn a_walker_goes_where_a_plain_walk_leads(room in any_room(), seed in any::<u64>()) {
        let open = room.floor();
        let mut rng = Rng::new(seed);
        let mut at = open.nth(rng.below(open.count())).unwrap_or_default().centre();
        for _ in 0..40 {
            // Tenths of a cell put its corners on the very edges of cells.
            let mut part = || (rng.below(7) as f32 - 3.0) / 10.0;
            let step = vector(part(), part());
            for _ in 0..5 {
                let expected = plain_walk(open, at, step);
                at = open.walk(at, step);
                prop_assert_eq!(at, expected);
            }
        }
    }
}
