//! The computer driver, which follows the racing line with the same pedals and wheel as a player.
//!
//! The *line* is the racing line, and a *plan* gives the speeds along it. A *station* is one of the
//! track's cross-sections, which are about 4 m apart. The *rival* is the other car. A car that
//! leaves the track is *put back* on it, at rest, and a *yellow flag* then limits the speed and
//! forbids passing in that part of the lap. Speeds are in m/s, and curvatures in 1/m.

use std::sync::Arc;

use super::{failings::Failings, line::Line, plan::Plan};
use crate::{
    analysis::Skill,
    games::grand_prix::rules::{Car, Controls, Entry, Limits, State, Track, YELLOW_LIMIT},
};

// Planning.

/// The number of stages from fresh tyres to worn-out ones. The bot plans afresh at each.
const WEAR_STAGES: f32 = 50.0;

// Steering.

/// How briskly the bot returns to its line: the natural frequency of its steering corrections, in
/// radians a second.
const AGILITY: f32 = 2.6;
/// The speed in m/s below which its corrections get no sharper.
const LEAST_STEERING_SPEED: f32 = 12.0;
/// How far ahead it reads the line's curvature, in seconds of travel.
const STEERING_LOOKAHEAD: f32 = 0.03;
/// The most metres of sideways error that it steers against.
const MOST_CORRECTED_ERROR: f32 = 4.0;

// Speed.

/// The seconds ahead that it looks for a corner, beyond the lag of its brakes.
const BRAKING_LOOKAHEAD: f32 = 0.1;
/// The share of its speed that it gives up for each metre that it is off its line, since the
/// corners are tighter there.
const OFF_LINE_SLOWING: f32 = 0.035;
/// The most metres off its line that it slows down for.
const MOST_OFF_LINE: f32 = 6.0;
/// The seconds ahead that it looks for a yellow flag.
const FLAG_LOOKAHEAD: f32 = 1.0;
/// How far below a yellow flag's speed limit it stays, in m/s.
const FLAG_MARGIN: f32 = 3.0;
/// The acceleration that it asks for, in m/s², for each m/s that it is short of its target.
const SPEED_GAIN: f32 = 8.0;
/// The least share of the grip that it allows itself for accelerating, however hard it is turning.
const LEAST_DRIVING_GRIP: f32 = 0.15;
/// The least share of the grip that it allows itself for braking, however hard it is turning.
const LEAST_BRAKING_GRIP: f32 = 0.4;

// Passing.

/// The sideways gap that it keeps when passing, in metres between the middles of the two cars.
const PASSING_CLEARANCE: f32 = 3.2;
/// The metres ahead within which it moves aside for a rival.
const PASSING_RANGE: f32 = 45.0;
/// The metres ahead or behind within which a rival is alongside.
const ALONGSIDE: f32 = 7.0;
/// How much faster than a rival ahead it must be to move aside and pass, in m/s.
const PASSING_SPEED_MARGIN: f32 = 1.0;
/// The metres that it keeps from its middle to the edge of the tarmac while passing.
const EDGE_MARGIN: f32 = 1.2;

// Following.

/// The least metres ahead at which a rival is followed.
const NEAREST_FOLLOWED: f32 = 1.0;
/// The metres ahead within which a rival is followed.
const FOLLOWING_RANGE: f32 = 3.0 * PASSING_RANGE;
/// The metres to either side within which a rival is in the way.
const BLOCKING_WIDTH: f32 = 2.4;
/// The speed in m/s above which it will not pass a rival under a yellow flag.
const MOVING_RIVAL_SPEED: f32 = 15.0;
/// The deceleration that it counts on to slow to a rival's speed, in m/s².
const FOLLOWING_DECELERATION: f32 = 12.0;
/// The metres that it stays behind a rival when at rest.
const FOLLOWING_GAP: f32 = 8.0;
/// The seconds of travel that it adds to that gap.
const FOLLOWING_HEADWAY: f32 = 0.1;
/// The least speed to which it slows behind a rival, in m/s.
const CREEPING_SPEED: f32 = 4.0;

// Getting unstuck.

/// The bot is *stuck* if it is put back where it was put back last time, or up to this many
/// stations before that.
const STUCK_STATIONS: i32 = 2;
/// The number of stations that a stuck bot drives straight on before it steers again.
const ESCAPE_STATIONS: i32 = 3;
/// The length in stations of the stretch on which a stuck bot does not steer. The stretch ends
/// [`ESCAPE_STATIONS`] beyond where it was put back.
const ESCAPE_RANGE: i32 = 8;
/// The share of full throttle with which a stuck bot drives straight on.
const ESCAPE_THROTTLE: f32 = 0.5;

/// A computer driver for one car.
pub(crate) struct Bot {
    line: Arc<Line>,
    /// The speeds to drive at, or `None` until they are first needed.
    plan: Option<CachedPlan>,
    recovery: Recovery,
    failings: Failings,
}

impl Bot {
    /// Returns a driver that makes no mistakes.
    pub fn new(line: Arc<Line>) -> Self {
        Self { line, plan: None, recovery: Recovery::default(), failings: Failings::NONE }
    }

    /// Returns a driver with a person's failings. `seed` decides when its mistakes come.
    pub fn fallible(line: Arc<Line>, skill: Skill, seed: u64) -> Self {
        Self { failings: Failings::new(skill, seed), ..Self::new(line) }
    }

    /// Returns the controls for the next step of the car at `index`, 0 or 1. Call it once a step.
    ///
    /// Nothing is pressed if there is no such car, or if the line does not fit the track.
    pub fn choose(&mut self, state: &State, index: usize) -> Controls {
        let track = &*state.track;
        let line = &*self.line;
        let Some(car) = state.cars.get(index) else { return Controls::NONE };
        if line.points.len() != track.stations.len() {
            return Controls::NONE;
        }
        self.recovery.observe(car);
        if self.recovery.is_escaping(car) {
            // It uses no brake and no steering.
            return Controls::new(ESCAPE_THROTTLE, 0.0, 0.0);
        }
        let plan =
            CachedPlan::refresh(&mut self.plan, car, track, line, self.failings.planned_grip);
        let lapse = self.failings.lapse_at(state.ticks);
        let limits = car.entry.limits(car.speed, car.entry.grip(car.wear, track.rules));
        let rival = state.cars.get(1 - index).filter(|_| state.is_racing(1 - index));

        let position = LinePosition::new(car, track, line);
        let passing =
            rival.map_or(0.0, |rival| sidestep(car, rival, line.offsets[position.point], track));
        // Even a careless driver attends to a car alongside.
        let sidestep = if passing == 0.0 { lapse.drift } else { passing };
        let curvature = position.wanted_curvature(car, line, sidestep);
        let steer = if position.is_facing_backwards {
            position.heading_error.signum()
        } else {
            curvature / limits.lock
        };
        let speed = position.cornering_speed(car, line, plan, sidestep, lapse.lateness);
        let speed = limit_for_traffic(speed, car, rival, state);
        controls_for(speed, curvature, steer, car, limits)
    }
}

/// A plan, kept for as long as the car's set-up and stage of wear stay the same.
struct CachedPlan {
    /// The model, tyres and downforce that it was made for.
    entry: Entry,
    /// The stage of tyre wear that it was made for, counted from 1. See [`WEAR_STAGES`].
    wear_stage: u32,
    plan: Plan,
}

impl CachedPlan {
    /// Returns the plan for a car, making a new one if the cached one is out of date. It counts
    /// on the share `planned_grip` of the tyres' grip.
    fn refresh<'a>(
        cache: &'a mut Option<Self>,
        car: &Car,
        track: &Track,
        line: &Line,
        planned_grip: f32,
    ) -> &'a Plan {
        let entry = car.entry;
        let wear_stage = (car.wear * WEAR_STAGES) as u32 + 1;
        cache.take_if(|cached| cached.entry != entry || cached.wear_stage != wear_stage);
        let cached = cache.get_or_insert_with(|| {
            let grip = planned_grip * entry.grip(wear_stage as f32 / WEAR_STAGES, track.rules);
            Self { entry, wear_stage, plan: Plan::with_grip(track, line, entry, grip) }
        });
        &cached.plan
    }
}

/// The bot's memory of leaving the track.
///
/// A corner that it keeps failing is too sharp to steer round, so it drives straight on through it.
#[derive(Default)]
struct Recovery {
    /// The sum of the car's time penalties at the last step, in milliseconds. A rise while the car
    /// is at rest shows that it has been put back.
    penalty: u32,
    /// The station at which the car was last put back.
    put_back_at: Option<i32>,
    /// The station up to which it drives straight on, if it is stuck.
    escape_to: Option<i32>,
}

impl Recovery {
    /// Notes whether the car has just been put back, and whether that keeps happening in one spot.
    fn observe(&mut self, car: &Car) {
        let was_put_back = car.timing.penalty > self.penalty && car.speed == 0.0;
        self.penalty = car.timing.penalty;
        if was_put_back {
            let is_stuck = self
                .put_back_at
                .is_some_and(|last| (last - STUCK_STATIONS..=last).contains(&car.station));
            self.put_back_at = Some(car.station);
            self.escape_to = is_stuck.then_some(car.station + ESCAPE_STATIONS);
        }
    }

    /// Returns whether the car is on the stretch that it must drive straight through.
    fn is_escaping(&self, car: &Car) -> bool {
        self.escape_to.is_some_and(|end| (end - ESCAPE_RANGE..end).contains(&car.station))
    }
}

/// Where a car is, and how it points, relative to the racing line.
struct LinePosition {
    /// The index of the line's nearest point.
    point: usize,
    /// The metres along the line by which the car is past that point.
    past: f32,
    /// The metres by which the line lies to the car's right.
    sideways_error: f32,
    /// The angle by which the line points to the car's right, roughly in radians.
    heading_error: f32,
    is_facing_backwards: bool,
}

impl LinePosition {
    fn new(car: &Car, track: &Track, line: &Line) -> Self {
        let point = line.nearest(track.index(car.station), car.at);
        let tangent = line.tangent(point);
        let curvature = line.curvatures[point];
        let past = tangent.dot(car.at - line.points[point]);
        // The terms in `curvature` allow for how the line has bent away from its tangent.
        Self {
            point,
            past,
            sideways_error: tangent.cross(line.points[point] - car.at)
                + curvature * past * past / 2.0,
            heading_error: car.heading.cross(tangent) + curvature * past,
            is_facing_backwards: car.heading.dot(tangent) < 0.0,
        }
    }

    /// Returns the curvature to drive: the line's own, with a critically damped correction towards
    /// a path `sidestep` metres to its right.
    fn wanted_curvature(&self, car: &Car, line: &Line, sidestep: f32) -> f32 {
        let gain = AGILITY / car.speed.max(LEAST_STEERING_SPEED);
        let error =
            (self.sideways_error + sidestep).clamp(-MOST_CORRECTED_ERROR, MOST_CORRECTED_ERROR);
        line.curvature_at(self.point, self.past + STEERING_LOOKAHEAD * car.speed)
            + 2.0 * gain * self.heading_error
            + gain * gain * error
    }

    /// Returns the most speed from which the car can make the corners ahead, while it aims
    /// `sidestep` metres to the right of the line. It reads the road `lateness` seconds late.
    fn cornering_speed(
        &self,
        car: &Car,
        line: &Line,
        plan: &Plan,
        sidestep: f32,
        lateness: f32,
    ) -> f32 {
        let lookahead = car.entry.chassis.pedal_lag().brake + BRAKING_LOOKAHEAD;
        let past = self.past - car.speed * lateness;
        let ceiling = plan.ceiling_within(line, self.point, past, car.speed * lookahead);
        let off_line = self.sideways_error.abs().max(sidestep.abs()).min(MOST_OFF_LINE);
        ceiling * (1.0 - OFF_LINE_SLOWING * off_line)
    }
}

/// Lowers a target speed for a yellow flag, and for a rival that cannot or may not be passed.
fn limit_for_traffic(mut speed: f32, car: &Car, rival: Option<&Car>, state: &State) -> f32 {
    let track = &*state.track;
    let is_yellow_in = |seconds: f32| {
        let station = track.station_at(car.distance(track) + car.speed * seconds);
        state.marshal.is_yellow(track.sector(station))
    };
    let is_flagged = is_yellow_in(0.0) || is_yellow_in(FLAG_LOOKAHEAD);
    if is_flagged {
        speed = speed.min(YELLOW_LIMIT - FLAG_MARGIN);
    }
    let Some(rival) = rival else { return speed };
    let gap = rival.distance(track) - car.distance(track);
    let is_in_the_way = (rival.offset(track) - car.offset(track)).abs() < BLOCKING_WIDTH;
    let is_protected = is_flagged && rival.speed > MOVING_RIVAL_SPEED;
    if (is_in_the_way || is_protected) && (NEAREST_FOLLOWED..FOLLOWING_RANGE).contains(&gap) {
        let braking_distance = gap - FOLLOWING_GAP - FOLLOWING_HEADWAY * car.speed;
        let squared = rival.speed * rival.speed + 2.0 * FOLLOWING_DECELERATION * braking_distance;
        speed = speed.min(squared.max(CREEPING_SPEED * CREEPING_SPEED).sqrt());
    }
    speed
}

/// Returns the controls that approach a target speed, with the grip that a turn of `curvature`
/// leaves. `steer` is the wheel's position, from -1 for full left to 1 for full right.
fn controls_for(speed: f32, curvature: f32, steer: f32, car: &Car, limits: Limits) -> Controls {
    let acceleration = SPEED_GAIN * (speed - car.speed) + limits.resistance;
    let grip_left = limits.grip_left(curvature.abs() * car.speed * car.speed);
    let driving = acceleration.min(limits.driving * grip_left.max(LEAST_DRIVING_GRIP));
    let braking = (-acceleration).min(limits.braking * grip_left.max(LEAST_BRAKING_GRIP));
    Controls::new(driving / limits.engine, braking / limits.brakes, steer)
}

/// Returns how many metres right of its line a car must go to clear a rival ahead or alongside.
///
/// `line_offset` is the line's own distance to the right of the centre line.
fn sidestep(car: &Car, rival: &Car, line_offset: f32, track: &Track) -> f32 {
    let gap = rival.distance(track) - car.distance(track);
    let is_closing = gap < ALONGSIDE || car.speed > rival.speed + PASSING_SPEED_MARGIN;
    if !(-ALONGSIDE..PASSING_RANGE).contains(&gap) || !is_closing {
        return 0.0;
    }
    let rival_offset = rival.offset(track);
    let room = track.station(car.station).half_width - EDGE_MARGIN;
    // The side to pass on is 1 for the right and -1 for the left.
    let mut side = (car.offset(track) - rival_offset).signum();
    let is_too_narrow = side * rival_offset + PASSING_CLEARANCE > room;
    if is_too_narrow && gap > ALONGSIDE {
        side = -side;
    }
    let offset = side * (side * line_offset).max(side * rival_offset + PASSING_CLEARANCE);
    offset.clamp(-room, room) - line_offset
}
