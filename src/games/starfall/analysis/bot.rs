//! The computer player. Like a keyboard, it can keep still or move in eight directions. It keeps
//! clear of what is coming, and otherwise lines up a shot.
//!
//! The *sky* is the field of play, which is 320 units wide and 360 high. Distances are in those
//! units, and `y` grows downwards. A *gift* is a falling power-up, and the *goal* is the place that
//! the bot steers for. The bot takes the move with the least *cost*.

use crate::{
    engine::{Vector, vector},
    games::starfall::rules::{Enemy, FIELD, FallingStar, Input, Ship, State},
};

/// The numbers of steps ahead at which the bot works out where everything will be.
const LOOK_AHEAD_STEPS: [f32; 8] = [1.0, 3.0, 6.0, 9.0, 13.0, 17.0, 22.0, 28.0];
/// The steps for which the bot assumes that a move goes on, when it predicts where the ship will
/// be.
const KEY_HOLD_STEPS: f32 = 12.0;
/// The distance beyond which a threat is ignored.
const THREAT_RANGE: f32 = 170.0;
/// The radius that the bot allows for an enemy's shot.
const SHOT_RADIUS: f32 = 2.0;
/// The gap that the bot tries to keep between the ship and a threat.
const SAFETY_MARGIN: f32 = 9.0;
/// The number of steps ahead at which a danger counts half as much as one right now.
const DANGER_HALVING_STEPS: f32 = 6.0;
/// The weight of danger in a move's cost. Each unit of distance to the side of the goal costs 1.
const DANGER_WEIGHT: f32 = 40.0;
/// The cost of each unit above or below the goal.
const HEIGHT_WEIGHT: f32 = 0.4;

/// How far above the ship an enemy must be to be aimed at.
const LEAST_TARGET_HEIGHT: f32 = 30.0;
/// How far to the side of a target the bot still fires.
const FIRING_WIDTH: f32 = 26.0;
/// The `y` that a gift must have fallen past before the bot goes for it.
const GIFT_CHASE_Y: f32 = 170.0;
/// How near the sides of the sky the bot's goal may be.
const SIDE_MARGIN: f32 = 24.0;
/// The `y` at which the bot flies when nothing threatens it.
const CRUISING_Y: f32 = Ship::START.y - 10.0;

/// The distance that the bot tries to keep between the ship and the line of a falling star.
const STAR_CLEARANCE: f32 = FallingStar::RADIUS + Ship::RADIUS + SAFETY_MARGIN;
/// The number of steps, before or after a star passes a place, for which that place is dangerous.
const STAR_DANGER_STEPS: f32 = 12.0;

/// Something that could hit the ship. It is taken to fly in a straight line.
struct Threat {
    position: Vector,
    velocity: Vector,
    radius: f32,
}

/// How much of a game the bot takes in.
#[derive(Clone, Copy)]
pub(super) struct Awareness {
    /// Whether it sees what could hit the ship.
    pub sees_threats: bool,
    /// The share of a target's movement that it allows for as it aims, from 0 to 1.
    pub lead: f32,
}

/// Returns the input for the next step of a bot that misses nothing.
pub(super) fn choose_input(state: &State) -> Input {
    choose_input_with(state, Awareness { sees_threats: true, lead: 1.0 })
}

/// Returns the input for the next step of a bot that takes in only so much.
pub(super) fn choose_input_with(state: &State, awareness: Awareness) -> Input {
    let Awareness { sees_threats, lead } = awareness;
    let ship = state.ship.position;
    let threats = if sees_threats { nearby_threats(state) } else { Vec::new() };
    let star = state.star.filter(|star| star.position().y < FIELD.y);
    let goal = goal(state, lead);
    let goal = star.map_or(goal, |star| clear_of_star(goal, star, ship));
    let fire = aiming_points(state, lead).any(|x| (x - ship.x).abs() < FIRING_WIDTH);

    // Of equally good moves the first is taken, so the bot keeps still if it can.
    let strengths = [0, -Input::KEY_STRENGTH, Input::KEY_STRENGTH];
    strengths
        .into_iter()
        .flat_map(|x| strengths.map(|y| Input { x, y, fire }))
        .map(|input| (cost(input, ship, goal, &threats, star), input))
        .min_by(|(a, _), (b, _)| a.total_cmp(b))
        .map_or(Input::WAIT, |(_, input)| input)
}

/// Returns the enemies that are in sight.
fn visible_enemies(state: &State) -> impl Iterator<Item = &Enemy> {
    state.enemies.iter().filter(|enemy| enemy.is_in_sight())
}

/// Returns the enemies and their shots that are near enough to matter.
fn nearby_threats(state: &State) -> Vec<Threat> {
    let enemies = visible_enemies(state).map(|enemy| Threat {
        position: enemy.position,
        velocity: enemy.velocity,
        radius: enemy.radius(),
    });
    let shots = state.enemy_shots.iter().map(|shot| Threat {
        position: shot.position,
        velocity: shot.velocity,
        radius: SHOT_RADIUS,
    });
    let is_near = |threat: &Threat| threat.position.is_within(THREAT_RANGE, state.ship.position);
    enemies.chain(shots).filter(is_near).collect()
}

/// Returns the *aiming point* of each enemy above the ship: the `x` that the enemy will have when a
/// shot fired now reaches its height. Only the share `lead` of its movement is allowed for.
fn aiming_points(state: &State, lead: f32) -> impl Iterator<Item = f32> {
    let ship_y = state.ship.position.y;
    let targets =
        visible_enemies(state).filter(move |enemy| enemy.position.y < ship_y - LEAST_TARGET_HEIGHT);
    targets.map(move |enemy| {
        let closing_speed = Ship::SHOT_SPEED + enemy.velocity.y.max(0.0);
        enemy.position.x + lead * enemy.velocity.x * (ship_y - enemy.position.y) / closing_speed
    })
}

/// Returns where the bot wants to be: under a gift, or else under the nearest aiming point.
fn goal(state: &State, lead: f32) -> Vector {
    let mut gifts = state.gifts.iter().map(|falling| falling.motion.position);
    let gift_x = gifts.find(|gift| gift.y > GIFT_CHASE_Y).map(|gift| gift.x);
    let distance = |x: &f32| (x - state.ship.position.x).abs();
    let target_x = aiming_points(state, lead).min_by(|a, b| distance(a).total_cmp(&distance(b)));
    let x = gift_x.or(target_x).unwrap_or(Ship::START.x);
    vector(x.clamp(SIDE_MARGIN, FIELD.x - SIDE_MARGIN), CRUISING_Y)
}

/// Returns the goal, moved as far as it takes to keep the ship on its own side of a star's line. By
/// the edge of the sky, where that side has no room, it is on the other.
fn clear_of_star(goal: Vector, star: FallingStar, ship: Vector) -> Vector {
    let left = star.x - STAR_CLEARANCE;
    let right = star.x + STAR_CLEARANCE;
    let has_room = |x: f32| Ship::confined(vector(x, goal.y)).x == x;
    let keeps_left = !has_room(right) || (has_room(left) && ship.x < star.x);
    vector(if keeps_left { goal.x.min(left) } else { goal.x.max(right) }, goal.y)
}

/// Returns how bad a move is from the position `ship`, by the danger that it leads into and its
/// distance from the goal.
fn cost(
    input: Input,
    ship: Vector,
    goal: Vector,
    threats: &[Threat],
    star: Option<FallingStar>,
) -> f32 {
    let velocity = vector(input.x.into(), input.y.into()) * Input::SPEED_PER_STRENGTH;
    let danger_after = |steps: f32| {
        let position = Ship::confined(ship + velocity * steps.min(KEY_HOLD_STEPS));
        danger(position, steps, threats)
            + star.map_or(0.0, |star| danger_of_star(position, steps, star))
    };
    let total_danger: f32 = LOOK_AHEAD_STEPS.into_iter().map(danger_after).sum();
    let from_goal = ship + velocity - goal;
    DANGER_WEIGHT * total_danger + from_goal.x.abs() + HEIGHT_WEIGHT * from_goal.y.abs()
}

/// Returns the danger of being at `position` in `steps` steps from now. It grows with how far each
/// threat then comes within the safety margin, and counts for less further ahead.
fn danger(position: Vector, steps: f32, threats: &[Threat]) -> f32 {
    let squared_overlap = |threat: &Threat| {
        let distance = (threat.position + threat.velocity * steps - position).length();
        let overlap = (threat.radius + Ship::RADIUS + SAFETY_MARGIN - distance).max(0.0);
        overlap * overlap
    };
    threats.iter().map(squared_overlap).sum::<f32>() / (steps + DANGER_HALVING_STEPS)
}

/// Returns the danger that a falling star adds to [`danger`].
fn danger_of_star(position: Vector, steps: f32, star: FallingStar) -> f32 {
    let arrival = (position.y - star.position().y) / FallingStar::SPEED;
    if (arrival - steps).abs() > STAR_DANGER_STEPS {
        return 0.0;
    }
    let overlap = (STAR_CLEARANCE - (position.x - star.x).abs()).max(0.0);
    overlap * overlap / (steps + DANGER_HALVING_STEPS)
}
