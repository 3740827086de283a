//! Solid vehicles, which push one another aside and never overlap.
//!
//! A *body* is the circle of ground that an enemy or a parked vehicle takes up, and its *clearance*
//! is that circle's radius. After the enemies have moved, bodies that nearly touch are pushed apart.
//! Any that would still overlap go back to where they began the step, where none did.

use super::{Activity, Enemy, Food, Meal, State};
use crate::{
    engine::{Vector, vector},
    grid::{Area, Cell, FlowField, Mask},
};

/// The gap at which two bodies begin to push each other, in cells.
const CUSHION: f32 = 0.06;
/// How far into that gap a body may be before it is pushed, in cells.
const SLACK: f32 = 0.01;
/// The most times that the bodies are gone through and pushed apart in a step.
const PUSH_ROUNDS: usize = 4;
/// The longest single push, in cells.
const MAX_PUSH: f32 = 0.2;
/// The turn that is given to each push, so that two bodies in one lane slide past each other.
const SWERVE: Vector = vector(0.96, 0.28);
/// The steps after which that turn changes side, which loosens a jam.
const SWERVE_STEPS: u32 = 90;
/// How many times as far a chasing enemy gives way as one who is nearer to the dog.
const RIGHT_OF_WAY: f32 = 8.0;
/// The nudge that gives a push a direction when two bodies are on one spot.
const PUSH_NUDGE: Vector = vector(0.001, 0.0);
/// A parked vehicle can be pushed while an enemy is within this many cells. It limits the work in a
/// large car park.
const PUSH_RANGE: f32 = 3.5;
/// A parked vehicle with no enemy within this many cells cannot be touched in a step.
const TOUCH_RANGE: f32 = PUSH_RANGE + 2.0;
/// The weight of a parked scooter, where a cyclist is 1.
const SCOOTER_WEIGHT: f32 = 2.0;
/// The weight of a parked hatchback.
const HATCHBACK_WEIGHT: f32 = 8.0;

/// An enemy or a parked vehicle, during one step.
#[derive(Clone, Copy)]
struct Body {
    at: Vector,
    /// Where it was when the step began.
    before: Vector,
    clearance: f32,
    weight: f32,
    /// Whether no push moves it.
    is_fixed: bool,
    /// The length of its way to the dog, if it is chasing her.
    way_left: Option<u32>,
}

impl Body {
    /// Returns an enemy's body. One that aims or rams is fixed, so that its attack goes where its
    /// warning showed.
    fn of_enemy(enemy: &Enemy, before: Vector, scent: &FlowField) -> Self {
        let is_chasing = enemy.activity == Activity::Chasing;
        Self {
            at: enemy.at,
            before,
            clearance: enemy.kind.clearance(),
            weight: enemy.kind.weight(),
            is_fixed: matches!(enemy.activity, Activity::Aiming(_) | Activity::Ramming(_)),
            way_left: scent.cost(Cell::containing(before)).filter(|_| is_chasing),
        }
    }

    fn of_parked(meal: &Meal, is_fixed: bool) -> Self {
        let weight = if meal.food == Food::Scooter { SCOOTER_WEIGHT } else { HATCHBACK_WEIGHT };
        Self {
            at: meal.at,
            before: meal.at,
            clearance: Meal::CLEARANCE,
            weight,
            is_fixed,
            way_left: None,
        }
    }

    fn has_moved(&self) -> bool {
        self.at != self.before
    }

    /// Returns whether it overlaps another body, by more than it did when the step began. Only an
    /// officer, who lands anywhere, can begin so.
    fn runs_into(&self, other: &Self) -> bool {
        self.at.is_within(self.clearance + other.clearance, other.at)
            && (self.at - other.at).length() < (self.before - other.before).length()
    }

    /// Moves it as far as the buildings allow, unless it is fixed, and returns how far that was.
    fn push(&mut self, open: &Mask, push: Vector) -> Vector {
        let from = self.at;
        if !self.is_fixed {
            self.at = open.walk(from, push);
        }
        self.at - from
    }
}

impl State {
    /// Returns the streets that enemies prefer, which leave out those with a solid vehicle parked
    /// on them.
    pub(super) fn clear_streets(&self) -> Mask {
        let mut streets = self.streets.clone();
        if self.level.has_solid_vehicles {
            let parked = self.meals.iter().filter(|meal| meal.is_parked());
            streets.fill(parked.map(|meal| Area::from_cell(Cell::containing(meal.at))), false);
        }
        streets
    }

    /// Returns whether a body with this clearance would overlap no other at a position.
    pub(super) fn has_room_for(&self, clearance: f32, at: Vector) -> bool {
        let enemies = self.enemies.iter().map(|enemy| (enemy.at, enemy.kind.clearance()));
        let parked = self.meals.iter().filter(|meal| meal.is_parked());
        let mut bodies = enemies.chain(parked.map(|meal| (meal.at, Meal::CLEARANCE)));
        !bodies.any(|(other, its_clearance)| at.is_within(clearance + its_clearance, other))
    }

    /// Leaves no two bodies overlapping. `before` is where each enemy began the step.
    pub(super) fn keep_vehicles_apart(&mut self, before: &[Vector]) {
        let enemies = self.enemies.iter().zip(before);
        let mut bodies: Vec<Body> =
            enemies.map(|(enemy, &at)| Body::of_enemy(enemy, at, &self.scent)).collect();
        if !bodies.iter().any(Body::has_moved) {
            return;
        }
        let is_near = |meal: &Meal, range| before.iter().any(|&at| at.is_within(range, meal.at));
        let parked: Vec<&mut Meal> = self
            .meals
            .iter_mut()
            .filter(|meal| meal.is_parked() && is_near(meal, TOUCH_RANGE))
            .collect();
        bodies.extend(parked.iter().map(|meal| Body::of_parked(meal, !is_near(meal, PUSH_RANGE))));

        let side = if (self.ticks / SWERVE_STEPS).is_multiple_of(2) { 1.0 } else { -1.0 };
        let swerve = vector(SWERVE.x, side * SWERVE.y);
        let is_settled = (0..PUSH_ROUNDS).any(|_| !push_all_apart(&mut bodies, swerve, &self.open));
        if !is_settled {
            while send_back_overlapping(&mut bodies) {}
        }

        let enemies = self.enemies.iter_mut().map(|enemy| &mut enemy.at);
        let positions = enemies.chain(parked.into_iter().map(|meal| &mut meal.at));
        for (at, body) in positions.zip(bodies) {
            *at = body.at;
        }
    }
}

/// Pushes each body that has moved apart from those that it nearly touches, and returns whether
/// there were any. Each push is turned by the unit vector `swerve`.
fn push_all_apart(bodies: &mut [Body], swerve: Vector, open: &Mask) -> bool {
    let mut has_pushed = false;
    for second in 1..bodies.len() {
        let (earlier, later) = bodies.split_at_mut(second);
        let other = &mut later[0];
        for one in earlier {
            let spacing = one.clearance + other.clearance + CUSHION;
            if one.at.is_within(spacing - SLACK, other.at) && (one.has_moved() || other.has_moved())
            {
                push_pair_apart(one, other, swerve, open);
                has_pushed = true;
            }
        }
    }
    has_pushed
}

/// Returns the body that gives way, the other, and the share of a push that the first takes.
///
/// Of two that chase the dog, the one behind gives way, or they would wedge each other in a narrow
/// street. Otherwise the lighter does.
fn who_gives_way<'a>(one: &'a mut Body, other: &'a mut Body) -> (&'a mut Body, &'a mut Body, f32) {
    let follower_share = RIGHT_OF_WAY / (RIGHT_OF_WAY + 1.0);
    let lighter_share = one.weight.max(other.weight) / (one.weight + other.weight);
    match one.way_left.zip(other.way_left) {
        Some((way, other_way)) if way > other_way => (one, other, follower_share),
        Some(_) => (other, one, follower_share),
        None if one.weight < other.weight => (one, other, lighter_share),
        None => (other, one, lighter_share),
    }
}

/// Pushes two bodies towards having the cushion between them. If a building stops the one that
/// gives way, the other makes up for it.
fn push_pair_apart(one: &mut Body, other: &mut Body, swerve: Vector, open: &Mask) {
    let (yielding, firm, share) = who_gives_way(one, other);
    let offset = yielding.at - firm.at;
    let depth = (yielding.clearance + firm.clearance + CUSHION - offset.length()).min(MAX_PUSH);
    let away = (offset + PUSH_NUDGE).with_length(1.0).rotated(swerve);
    let given = yielding.push(open, away * (share * depth)).dot(away);
    // A bicycle that aims must not throw a tank aside.
    let rest = depth - if yielding.is_fixed { share * depth } else { given };
    firm.push(open, away * -rest);
}

/// Returns each body that runs into another to where it began the step. Returns whether there were
/// any, since their going back may put them in the way of others.
fn send_back_overlapping(bodies: &mut [Body]) -> bool {
    let mut has_sent = false;
    for index in 0..bodies.len() {
        let body = bodies[index];
        if body.has_moved() && bodies.iter().any(|other| body.runs_into(other)) {
            bodies[index].at = body.before;
            has_sent = true;
        }
    }
    has_sent
}
