//! A driver that follows the simulator's line with the same pedals and wheel as a player.

use std::sync::Arc;

use super::{Line, Plan};
use crate::games::grand_prix::rules::{Car, Controls, Entry, State, Track, YELLOW_LIMIT};

/// The share of the grip that it plans on, which leaves the rest for corrections.
const CAUTION: f32 = 0.935;
/// How briskly it returns to its line, in radians a second.
const AGILITY: f32 = 2.6;
/// How far to the side of another car it keeps, and how near ahead that car must be to matter.
const BERTH: f32 = 3.2;
const NEAR: f32 = 45.0;

pub(crate) struct Bot {
    line: Arc<Line>,
    /// With the set-up and the wear, in fiftieths, that it was made for.
    plan: Option<((Entry, u32), Plan)>,
    /// Its penalties at the last step, and the station at which it was last put back.
    setback: (u32, Option<i32>),
    /// A corner that it keeps failing is too sharp to steer round, so it drives straight on up to this station.
    charges_to: Option<i32>,
}

impl Bot {
    pub fn new(line: Arc<Line>) -> Self {
        Self { line, plan: None, setback: (0, None), charges_to: None }
    }

    pub fn choose(&mut self, state: &State, index: usize) -> Controls {
        let (track, line) = (&*state.track, &*self.line);
        let Some(car) = state.cars.get(index).filter(|_| line.points.len() == track.stations.len())
        else {
            return Controls::NONE;
        };
        if std::mem::replace(&mut self.setback.0, car.timing.penalty) < car.timing.penalty
            && car.speed == 0.0
        {
            let is_stuck = self
                .setback
                .1
                .replace(car.station)
                .is_some_and(|last| (last - 2..=last).contains(&car.station));
            self.charges_to = is_stuck.then_some(car.station + 3);
        }
        if self.charges_to.is_some_and(|end| (end - 8..end).contains(&car.station)) {
            return Controls::new(0.5, 0.0, 0.0);
        }
        let key = (car.entry, (car.wear * 50.0) as u32 + 1);
        self.plan.take_if(|(made_for, _)| *made_for != key);
        let (_, plan) = self.plan.get_or_insert_with(|| {
            (
                key,
                Plan::with_grip(
                    track,
                    line,
                    car.entry,
                    CAUTION * car.entry.grip(key.1 as f32 / 50.0),
                ),
            )
        });
        let limits = car.entry.limits(car.speed, car.entry.grip(car.wear));
        let ahead = |seconds: f32| track.station_at(car.distance(track) + car.speed * seconds);
        let rival = state.cars.get(1 - index).filter(|_| state.is_racing(1 - index));

        let here = line.nearest(track.index(car.station), car.at);
        let way = line.way(here);
        let past = way.dot(car.at - line.points[here]);
        let astray =
            way.cross(line.points[here] - car.at) + line.curvatures[here] * past * past / 2.0;
        let aside = rival.map_or(0.0, |rival| sidestep(car, rival, line.offsets[here], track));
        let pace = AGILITY / car.speed.max(12.0);
        let askew = car.heading.cross(way) + line.curvatures[here] * past;
        let bend = line.curvature_at(here, past + 0.03 * car.speed)
            + 2.0 * pace * askew
            + pace * pace * (astray + aside).clamp(-4.0, 4.0);
        let steer = if car.heading.dot(way) < 0.0 { askew.signum() } else { bend / limits.lock };

        let lag = car.entry.chassis.response()[1] + 0.1;
        let mut wanted = plan.ceiling_within(line, here, past, car.speed * lag);
        // Off its line a corner is tighter.
        wanted *= 1.0 - 0.035 * astray.abs().max(aside.abs()).min(6.0);
        let is_flagged = [0.0, 1.0]
            .into_iter()
            .any(|seconds| state.marshal.is_yellow(track.sector(ahead(seconds))));
        if is_flagged {
            wanted = wanted.min(YELLOW_LIMIT - 3.0);
        }
        if let Some(rival) = rival {
            let gap = rival.distance(track) - car.distance(track);
            let is_in_the_way = (rival.offset(track) - car.offset(track)).abs() < 2.4
                || is_flagged && rival.speed > 15.0;
            if is_in_the_way && (1.0..3.0 * NEAR).contains(&gap) {
                wanted = wanted.min(
                    (rival.speed * rival.speed + 24.0 * (gap - 8.0 - 0.1 * car.speed))
                        .max(16.0)
                        .sqrt(),
                );
            }
        }
        let (push, left) = (
            8.0 * (wanted - car.speed) + limits.resistance,
            limits.left_by(bend.abs() * car.speed * car.speed),
        );
        let throttle = push.min(limits.driving * left.max(0.15)) / limits.engine;
        Controls::new(throttle, (-push).min(limits.braking * left.max(0.4)) / limits.brakes, steer)
    }
}

/// How far to the right of its line it must go to leave room for a car that is ahead or alongside.
fn sidestep(car: &Car, rival: &Car, line: f32, track: &Track) -> f32 {
    let (gap, theirs) = (rival.distance(track) - car.distance(track), rival.offset(track));
    let is_closing = gap < 7.0 || car.speed > rival.speed + 1.0;
    if !(-7.0..NEAR).contains(&gap) || !is_closing {
        return 0.0;
    }
    let room = track.station(car.station).half_width - 1.2;
    let side = (car.offset(track) - theirs).signum();
    let side = if side * theirs + BERTH > room && gap > 7.0 { -side } else { side };
    (side * (side * line).max(side * theirs + BERTH)).clamp(-room, room) - line
}
