//! A bot that plays the dog with the same keys as a player. "She" is the dog. She goes for the
//! nearest food or enemy, and steps out of what is aimed at her. Distances are in cells.
//!
//! A *meal* is a piece of food, and its *worth* is the growth that it gives. The *officers* are the
//! four final enemies. A *ram* is an enemy's rush in a straight line, and a *volley* is a fan of
//! shots. A *lane* is the straight strip that a ram or a shot will cover. A *pounce* is her leaping
//! attack, and a *howl* stuns the enemies near her.
//!
//! She heads for the nearest *goal*, a meal or an enemy. A *cost* is added to the distance of the
//! goals that she wants less.

use super::habits::{Habits, Threat};
use crate::{
    engine::Vector,
    games::contagion::rules::{Activity, Attack, Dog, Enemy, Food, Form, Input, Meal, State},
    grid::{Cell, FlowField, Mask},
};

/// A meal costs one cell for each this much of worth that it has less than a civilian.
const WORTH_PER_CELL: u32 = 2;
/// The cost of an enemy other than an officer, while she is not weak.
const ENEMY_COST: u32 = 2;
/// The cost of any enemy while she is weak.
const ENEMY_COST_WHEN_WEAK: u32 = 30;
/// The extra cost of every goal but the officers once they have come, while she is not weak.
const DISTRACTION_COST: u32 = 60;

/// The length of the move that she tries out in each direction, to judge where it leads.
const LOOK_AHEAD: f32 = 0.25;
/// The weight of danger in judging a move: the cells of detour that she accepts to avoid one unit.
const DANGER_WEIGHT: f32 = 2.0;
/// The gap that she keeps between her body and an attack.
const SAFETY_MARGIN: f32 = 0.3;
/// How far behind its start a lane still counts as dangerous.
const LANE_REAR_MARGIN: f32 = 0.5;
/// The length of the lane that she avoids in front of an enemy who aims a volley.
const VOLLEY_LANE_LENGTH: f32 = 20.0;
/// The length of the lane that she avoids in front of a shot.
const SHOT_LANE_LENGTH: f32 = 6.0;

/// How near an enemy must be for her to pounce.
const POUNCE_RANGE: f32 = 4.5;
/// The cosine of the widest angle between her course and an enemy whom she pounces on.
const POUNCE_COSINE: f32 = 0.85;
/// How near an enemy must be to count towards a howl.
const HOWL_RANGE: f32 = Dog::HOWL_REACH - 1.0;
/// The number of enemies within [`HOWL_RANGE`] at which she howls.
const HOWL_CROWD: usize = 3;
/// She howls if an officer is this near.
const HOWL_OFFICER_RANGE: f32 = 4.0;

/// A player for the dog. It keeps its route from one step to the next.
pub(super) struct Bot {
    habits: Habits,
    /// Every cell of the city.
    everywhere: Mask,
    /// The way to the best of the goals.
    route: FlowField,
    /// The step in which the route was found, or `None` before the first.
    planned_at: Option<u32>,
}

impl Bot {
    /// Returns a player for the city of this state.
    pub fn new(state: &State, habits: Habits) -> Self {
        let size = state.open.size();
        let everywhere = Mask::from_areas(size, [size.area()]);
        Self { habits, everywhere, route: FlowField::default(), planned_at: None }
    }

    /// Returns the keys to hold in this step.
    pub fn choose(&mut self, state: &State) -> Input {
        // Buildings are no obstacle once she can trample them.
        let ground = if state.dog.form >= Form::Behemoth { &self.everywhere } else { &state.open };
        let interval = self.habits.plan_interval;
        if self.planned_at.is_none_or(|step| step.abs_diff(state.ticks) >= interval) {
            // The ground is passed as both masks, with a penalty of 0, since no cell costs more to
            // cross than another.
            self.route =
                FlowField::new(ground, ground, 0, goals(state, self.habits.is_weak(&state.dog)));
            self.planned_at = Some(state.ticks);
        }
        let cell = Cell::containing(state.dog.at);
        let waypoint = self.route.next_cell(cell).unwrap_or(cell).centre();
        let movement = best_move(state, &self.habits.threats(state), ground, waypoint);
        let uses_abilities = self.habits.remembers_abilities(state.ticks);
        Input {
            bite: should_bite(state),
            pounce: uses_abilities && should_pounce(state, movement.direction()),
            howl: uses_abilities && should_howl(state),
            ..movement
        }
    }
}

/// Returns the cell of each meal and enemy, with its cost. While she is *weak*, she prefers food to
/// a fight.
fn goals(state: &State, is_weak: bool) -> impl Iterator<Item = (Cell, u32)> {
    let distraction = if state.officers_came && !is_weak { DISTRACTION_COST } else { 0 };
    let meals = state.meals.iter().filter(|meal| meal.is_there()).map(move |meal| {
        let shortfall = Food::Civilian.worth() - meal.food.worth();
        (Cell::containing(meal.at), distraction + shortfall / WORTH_PER_CELL)
    });
    let enemies = state.enemies.iter().map(move |enemy| {
        let cost = if is_weak {
            ENEMY_COST_WHEN_WEAK
        } else if enemy.kind.is_officer() {
            0
        } else {
            ENEMY_COST + distraction
        };
        (Cell::containing(enemy.at), cost)
    });
    meals.chain(enemies)
}

/// Returns the best of the nine moves (eight directions, and standing still), by its danger and by
/// how near it leads to `waypoint`, the next point of her route. Standing still wins a tie.
/// `threats` are what she avoids, and `ground` is the cells that she can walk on.
fn best_move(state: &State, threats: &[Threat<'_>], ground: &Mask, waypoint: Vector) -> Input {
    let cost = |input: Input| {
        let ahead = ground.walk(state.dog.at, input.direction() * LOOK_AHEAD);
        DANGER_WEIGHT * total_danger(state, threats, ahead) + (waypoint - ahead).length()
    };
    [0, -1, 1]
        .into_iter()
        .flat_map(|x| [0, -1, 1].map(|y| Input { x, y, ..Input::WAIT }))
        .map(|input| (cost(input), input))
        .min_by(|(a, _), (b, _)| a.total_cmp(b))
        .map_or(Input::WAIT, |(_, input)| input)
}

/// Returns the danger at a position: the sum of how many cells she would be inside each attack and
/// each shot's lane.
fn total_danger(state: &State, threats: &[Threat<'_>], at: Vector) -> f32 {
    let clearance = state.dog.form.radius() + SAFETY_MARGIN;
    let depths = threats.iter().map(|threat| match *threat {
        Threat::Attacker(enemy) => danger(enemy, at, clearance),
        Threat::Shot { at: from, heading } => {
            depth_in_lane(at - from, heading, SHOT_LANE_LENGTH, clearance)
        }
    });
    depths.sum()
}

/// Returns how deep a position lies in an enemy's attack, widened by `clearance`, or 0 outside it.
fn danger(enemy: &Enemy, at: Vector, clearance: f32) -> f32 {
    let offset = at - enemy.at;
    match (enemy.activity, enemy.kind.attack()) {
        (Activity::Aiming(_), Attack::Shell(radius)) => {
            (radius + clearance - (at - enemy.target).length()).max(0.0)
        }
        (Activity::Aiming(_) | Activity::Ramming(_), Attack::Ram(distance)) => {
            let half_width = clearance + enemy.kind.radius();
            depth_in_lane(offset, enemy.facing, distance + clearance, half_width)
        }
        (Activity::Aiming(_), Attack::Volley { .. }) => {
            depth_in_lane(offset, enemy.facing, VOLLEY_LANE_LENGTH, clearance)
        }
        _ => 0.0,
    }
}

/// Returns how far a point is from the side of a lane that runs along the unit vector `direction`,
/// or 0 outside it. `offset` is from the start of the lane to the point.
fn depth_in_lane(offset: Vector, direction: Vector, length: f32, half_width: f32) -> f32 {
    if (-LANE_REAR_MARGIN..length).contains(&offset.dot(direction)) {
        (half_width - direction.cross(offset).abs()).max(0.0)
    } else {
        0.0
    }
}

/// Returns the enemies whose edge is within `reach` of her middle.
fn enemies_within(state: &State, reach: f32) -> impl Iterator<Item = &Enemy> {
    state
        .enemies
        .iter()
        .filter(move |enemy| enemy.at.is_within(reach + enemy.kind.radius(), state.dog.at))
}

/// Returns whether a meal or an enemy is within reach of a bite.
fn should_bite(state: &State) -> bool {
    let reach = state.dog.form.reach();
    let can_eat =
        |meal: &Meal| meal.is_there() && meal.at.is_within(reach + Meal::RADIUS, state.dog.at);
    state.meals.iter().any(can_eat) || enemies_within(state, reach).next().is_some()
}

/// Returns whether an enemy is close ahead, along the unit vector `course`.
fn should_pounce(state: &State, course: Vector) -> bool {
    enemies_within(state, POUNCE_RANGE)
        .any(|enemy| (enemy.at - state.dog.at).with_length(1.0).dot(course) > POUNCE_COSINE)
}

/// Returns whether a howl would stun a crowd, or an officer who is close.
fn should_howl(state: &State) -> bool {
    enemies_within(state, HOWL_RANGE).count() >= HOWL_CROWD
        || enemies_within(state, HOWL_OFFICER_RANGE).any(|enemy| enemy.kind.is_officer())
}
