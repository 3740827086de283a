use std::sync::Arc;

use super::{machine::GRAVITY, *};
use crate::{
    engine::{Vector, vector},
    formats::{BuiltInLevels, FileText, LevelFormat},
    games::grand_prix::analysis::{Bot, Ghost, Line, Plan},
};

const FLAT_OUT: Controls = Controls { throttle: 100, brake: 0, steer: 0 };

fn level(points: &[(f32, f32)]) -> Level {
    Level::through(
        "",
        points.iter().map(|&(x, y)| Knot { at: vector(x, y), width: 16.0 }).collect(),
    )
}

/// Two straights of 4 km, and it starts near the beginning of one.
fn runway() -> Level {
    let top = [100.0, 300.0, 3800.0, 4000.0].map(|x| (x, 0.0));
    let rest = [
        (4100.0, 100.0),
        (4000.0, 200.0),
        (3800.0, 200.0),
        (100.0, 200.0),
        (-100.0, 200.0),
        (-200.0, 100.0),
        (-100.0, 0.0),
    ];
    Level { laps: 1, marks: [1.0, 3.0, 7.0], ..level(&[&top[..], &rest].concat()) }
}

fn shipped() -> Vec<Level> {
    GrandPrix::SHIPPED
        .iter()
        .map(|text| GrandPrix::read_level(&FileText::new(text).unwrap()).unwrap().level)
        .collect()
}

fn started(level: &Level, grid: Grid) -> State {
    let mut state = State::new(level).unwrap();
    while state.lights().is_some() {
        state.step(Input { grid: Some(grid), ..Input::WAIT }).unwrap();
    }
    state
}

fn alone(entry: Entry) -> Grid {
    Grid { first: entry, ..Grid::default() }
}

fn pair(shares_camera: bool) -> State {
    started(&runway(), Grid { second: Some(Entry::default()), shares_camera, ..Grid::default() })
}

/// Gives the seconds that it took, and the penalties on the way.
fn hold(
    state: &mut State,
    cars: [Controls; 2],
    until: impl Fn(&State) -> bool,
) -> (f32, Vec<(usize, Offence)>) {
    let (start, mut penalties) = (state.ticks, Vec::new());
    while !until(state) {
        assert!(state.ticks < start + 4000);
        let events = state.step(Input { cars, grid: None }).unwrap();
        penalties.extend(events.into_iter().filter_map(|event| {
            if let Event::Penalty { car, offence } = event { Some((car, offence)) } else { None }
        }));
    }
    ((state.ticks - start) as f32 * TICK, penalties)
}

fn race(level: &Level, grid: Grid) -> (State, Vec<Input>) {
    let mut state = State::new(level).unwrap();
    let (line, mut inputs) = (Arc::new(Line::of(&state.track)), Vec::new());
    let mut bots = [0, 1].map(|_| Bot::new(line.clone()));
    while !state.is_over() {
        assert!(state.ticks < 9000 * level.laps);
        inputs.push(Input {
            cars: [0, 1].map(|car| bots[car].choose(&state, car)),
            grid: (state.ticks == 0).then_some(grid),
        });
        state.step(inputs[inputs.len() - 1]).unwrap();
    }
    (state, inputs)
}

#[test]
fn every_car_accelerates_and_brakes_as_a_formula_1_car_does() {
    for (chassis, tyres, downforce) in Chassis::ALL.into_iter().flat_map(|chassis| {
        Tyres::ALL
            .into_iter()
            .flat_map(move |tyres| Downforce::ALL.map(|downforce| (chassis, tyres, downforce)))
    }) {
        let entry = Entry { chassis, tyres, downforce };
        let mut state = started(&runway(), alone(entry));
        let [to_100, to_200] = [100.0, 200.0]
            .map(|kmh| hold(&mut state, [FLAT_OUT; 2], |state| state.cars[0].speed * KMH >= kmh).0);
        assert!(
            (2.4..=3.0).contains(&to_100) && (4.3..=5.4).contains(&(to_100 + to_200)),
            "{entry}: {to_100}, {to_200}"
        );
        if downforce == Downforce::Low {
            hold(&mut state, [FLAT_OUT; 2], |state| state.cars[0].at.x > 3000.0);
            let top = state.cars[0].speed * KMH;
            let slowing = (0..40).map(|_| {
                let before = state.cars[0].speed;
                state.step(Input { cars: [Controls::new(0.0, 1.0, 0.0); 2], grid: None }).unwrap();
                (before - state.cars[0].speed) / TICK / GRAVITY
            });
            let peak = slowing.fold(0.0, f32::max);
            assert!(
                (325.0..=355.0).contains(&top) && (4.5..=5.5).contains(&peak),
                "{entry}: {top} km/h, {peak} g"
            );
        }
    }
}

#[test]
fn the_cars_differ_in_how_soon_each_pedal_bites() {
    let after = |chassis, controls| {
        let mut state = started(&runway(), alone(Entry { chassis, ..Entry::default() }));
        state.cars[0].speed = 50.0;
        let end = state.ticks + 12;
        hold(&mut state, [controls; 2], |state| state.ticks == end);
        state.cars[0].speed
    };
    assert!(
        [Chassis::Shrike, Chassis::Heron, Chassis::Kestrel]
            .map(|chassis| after(chassis, FLAT_OUT))
            .is_sorted_by(|a, b| a < b)
    );
    assert!(
        after(Chassis::Shrike, Controls::new(0.0, 1.0, 0.0))
            < after(Chassis::Heron, Controls::new(0.0, 1.0, 0.0)) - 1.0
    );
}

#[test]
fn turning_driving_and_braking_share_one_grip() {
    let turn = |downforce, throttle, brake| {
        let mut car =
            started(&runway(), alone(Entry { downforce, ..Entry::default() })).cars.remove(0);
        (car.speed, car.throttle, car.brake, car.steer) = (30.0, throttle, brake, 1.0);
        let before = car.heading;
        car.roll();
        before.cross(car.heading)
    };
    let coasting = turn(Downforce::Medium, 0.0, 0.0);
    assert!(
        turn(Downforce::Medium, 1.0, 0.0) < 0.7 * coasting
            && turn(Downforce::Medium, 0.0, 1.0) < 0.7 * coasting
    );
    assert!(
        turn(Downforce::Low, 0.0, 0.0) < coasting && coasting < turn(Downforce::High, 0.0, 0.0)
    );
}

#[test]
fn soft_tyres_win_a_lap_and_hard_ones_a_long_race() {
    let [soft, medium, hard] = Tyres::ALL.map(|tyres| {
        race(
            &Level { laps: 14, ..GrandPrix::starter() },
            alone(Entry { tyres, ..Entry::default() }),
        )
        .0
        .cars
        .remove(0)
    });
    assert!([&soft, &medium, &hard].is_sorted_by(|a, b| a.timing.laps[0].milliseconds
        < b.timing.laps[0].milliseconds
        && a.wear > b.wear));
    assert!(hard.timing.lap_start() < soft.timing.lap_start());
}

#[test]
fn a_car_that_does_not_brake_is_put_back_on_the_centre_line_at_rest() {
    let mut state = started(&runway(), Grid::default());
    let (_, penalties) = hold(&mut state, [FLAT_OUT; 2], |state| state.cars[0].timing.penalty > 0);
    let (car, track) = (&state.cars[0], &state.track);
    assert_eq!(
        (penalties, car.speed, car.offset(track)),
        (vec![(0, Offence::LeftTrack)], 0.0, 0.0)
    );
    assert!(
        car.at.x > 3800.0
            && [0, 1, 2].map(|sector| state.marshal.is_yellow(sector))
                == [0, 1, 2].map(|sector| sector == track.sector(car.station))
    );
}

#[test]
fn neither_cutting_nor_driving_backwards_earns_a_lap() {
    let mut state = started(&runway(), Grid::default());
    state.cars[0].heading = vector(0.0, 1.0);
    hold(&mut state, [FLAT_OUT; 2], |state| state.cars[0].timing.penalty > 0);
    assert!(state.cars[0].station <= -2 && state.cars[0].at.y.abs() < 1.0);

    let track = state.track.clone();
    let count = track.stations.len() as i32;
    for station in (-count - 9..0).rev().chain(-count - 8..9) {
        state.cars[0].at = track.station(station).at;
        state.step(Input::WAIT).unwrap();
    }
    assert!(state.cars[0].station == 8 && state.cars[0].timing.splits.is_empty());
}

#[test]
fn a_yellow_flag_limits_the_speed_and_forbids_overtaking() {
    let mut state = pair(false);
    (state.cars[0].speed, state.cars[1].speed) = (40.0, 30.0);
    state.cars[1].at.x += 15.0;
    state.marshal.wave(state.track.sector(9));
    state.marshal.wave(state.track.sector(-2));
    let (_, penalties) =
        hold(&mut state, [FLAT_OUT, Controls::NONE], |state| !state.marshal.is_yellow(0));
    assert_eq!(
        (penalties, state.cars[0].timing.penalty),
        (vec![(0, Offence::Overtaking), (0, Offence::Speeding)], 15_000)
    );
    let [first, second] = [0, 1].map(|car| &state.cars[car].timing);
    assert!(
        second.gap_to(first).unwrap() + i64::from(first.penalty) - i64::from(second.penalty) > 500
    );
}

#[test]
fn a_car_that_rams_another_pushes_it_and_is_penalised() {
    let mut state = pair(false);
    state.cars[1].at = state.cars[0].at + vector(60.0, 0.0);
    let (_, penalties) =
        hold(&mut state, [FLAT_OUT, Controls::NONE], |state| state.cars[1].speed > 0.0);
    assert_eq!(penalties, [(0, Offence::Collision)]);
    assert!(state.cars[1].speed > state.cars[0].speed && state.marshal.is_yellow(0));
}

#[test]
fn only_on_a_shared_camera_is_a_straggler_brought_back_at_a_cost() {
    let [mut shared, mut split] = [true, false].map(pair);
    let (_, penalties) =
        hold(&mut shared, [FLAT_OUT, Controls::NONE], |state| state.cars[1].speed > 0.0);
    let [leader, straggler] = &shared.cars[..] else { panic!() };
    assert!(
        matches!(penalties[..], [(1, Offence::DroppedBack(1000..))])
            && straggler.timing.penalty > 3000
    );
    assert!(
        straggler.at.is_within(22.0, leader.at)
            && (straggler.speed / leader.speed - 0.9).abs() < 0.01
    );
    hold(&mut shared, [FLAT_OUT; 2], |state| !state.cars[1].timing.splits.is_empty());
    assert_eq!(shared.cars[1].timing.best_sector(0), None);
    assert_eq!(
        hold(&mut split, [FLAT_OUT, Controls::NONE], |state| state.cars[0].at.x > 900.0).1,
        []
    );
}

#[test]
fn the_bot_laps_every_track_cleanly_within_a_tenth_of_the_ideal_and_leaves_a_ghost() {
    let mut quickest = Vec::new();
    for level in shipped().into_iter().map(|level| Level { laps: 2, ..level }) {
        let track = Track::new(&level).unwrap();
        let plan = Plan::best(&track, &Line::of(&track), None, None);
        let (state, inputs) = race(&level, alone(plan.entry));
        let timing = &state.cars[0].timing;
        let ratio = timing.best_lap().unwrap() as f32 / 1000.0 / plan.seconds();
        assert!(
            (1.0..1.1).contains(&ratio) && timing.penalty == 0,
            "{}: {ratio}, {}",
            level.name,
            timing.penalty
        );
        assert_eq!(
            (3..6).filter_map(|sector| timing.sector(sector)).sum::<u32>(),
            timing.laps[1].milliseconds
        );

        let ghost = Ghost::of(&level, &inputs).unwrap();
        let split = ghost.seconds_to(track.sector_ends[0]);
        assert!(
            Some(ghost.milliseconds) == timing.best_lap()
                && (split - timing.sector(3).unwrap() as f32 / 1000.0).abs() < 0.02
        );
        assert!(
            ghost
                .pose(split)
                .unwrap()
                .0
                .is_within(12.0, track.station(track.station_at(track.sector_ends[0])).at)
        );
        assert_eq!(
            Attempt::of(&GrandPrix::outcome(&state), 0),
            Some(Attempt { entry: plan.entry, laps: timing.laps.clone() })
        );
        quickest.push(plan.entry.downforce);
    }
    assert_eq!(
        (quickest[0], quickest[1]),
        (Downforce::Low, Downforce::High),
        "the first is fast and the second twisty"
    );
}

#[test]
fn two_bots_race_without_a_penalty() {
    let quick = Entry { tyres: Tyres::Soft, downforce: Downforce::Low, chassis: Chassis::Kestrel };
    for level in shipped().into_iter().map(|level| Level { laps: 1, ..level }) {
        let (state, _) = race(&level, Grid { second: Some(quick), ..Grid::default() });
        assert_eq!(
            state.cars.iter().map(|car| car.timing.penalty).collect::<Vec<_>>(),
            [0, 0],
            "{}",
            level.name
        );
    }
}

#[test]
fn the_simulator_agrees_with_the_physics_of_a_circle() {
    let corner = |nth: u8| {
        Vector::from(std::array::from_fn(|axis| {
            (f32::from(nth) * std::f32::consts::TAU / 90.0
                - axis as f32 * std::f32::consts::FRAC_PI_2)
                .cos()
                * 100.0
        }))
    };
    let circle =
        Level::through("", (0..90).map(|nth| Knot { at: corner(nth), width: 5.0 }).collect());
    let track = Track::new(&circle).unwrap();
    let plan = Plan::ideal(&track, &Line::of(&track), Entry::default());
    let speed = track.length / plan.seconds();
    let limits = Entry::default().limits(speed, Entry::default().grip(0.0));
    let used =
        vector(speed * speed / 100.0 / limits.turning, limits.resistance / limits.driving).length();
    assert!((track.length - 628.3).abs() < 0.5 && (used - 1.0).abs() < 0.04, "{used}");
}

#[test]
fn problems_are_found_where_they_are() {
    let codes = |level: Level| {
        GrandPrix::check(&level)
            .iter()
            .map(|problem| (problem.code, problem.is_error()))
            .collect::<Vec<_>>()
    };
    assert_eq!(codes(level(&[(0.0, 0.0), (900.0, 0.0)])), [("too-few-points", true)]);
    assert_eq!(
        codes(level(&[(0.0, 0.0), (70.0, 0.0), (70.0, 70.0), (0.0, 70.0)])),
        [("too-short", true)]
    );
    assert_eq!(codes(level(&[(5.0, 5.0); 4])), [("too-short", true)]);
    assert_eq!(codes(level(&[(0.0, 0.0), (19_000.0, 0.0), (0.0, 19_000.0)])), [("too-long", true)]);
    assert_eq!(codes(Level { marks: [0.0, 3.0, 3.0], ..runway() }), [("sector", true)]);
    let eight = level(&[(0.0, 0.0), (400.0, 300.0), (400.0, 0.0), (0.0, 300.0)]);
    assert_eq!(codes(eight.clone()), [("self-crossing", true)]);
    assert!(matches!(
        GrandPrix::check(&eight)[0].place,
        crate::engine::Place::Cell([195..=205, 145..=155])
    ));
    let hairpin = level(&[
        (0.0, 0.0),
        (200.0, 80.0),
        (400.0, 90.0),
        (410.0, 100.0),
        (400.0, 110.0),
        (200.0, 120.0),
        (0.0, 200.0),
    ]);
    assert_eq!(codes(Level { marks: [0.0, 1.0, 5.0], ..hairpin }), [("tight-corner", false)]);
    let waist = level(&[
        (0.0, 0.0),
        (300.0, 95.0),
        (600.0, 0.0),
        (600.0, 200.0),
        (300.0, 105.0),
        (0.0, 200.0),
    ]);
    assert_eq!(codes(waist), [("touching", false)]);
}

#[test]
fn the_lines_stay_put_when_a_point_is_added_or_removed_or_the_track_reversed() {
    let start = Level { marks: [0.5, 4.25, 10.5], ..runway() };
    let places = |level: &Level| level.marks.map(|mark| level.point(mark).at);
    let (mut level, before) = (start.clone(), places(&start));
    for place in [0.5, 5.6, 12.2] {
        let index = level.insert(place);
        assert!(
            level.knots.len() > index
                && places(&level).iter().zip(before).all(|(now, was)| now.is_within(8.0, was)),
            "{place}"
        );
    }
    level.remove(1);
    level.reverse();
    assert!(
        [0, 2, 1]
            .into_iter()
            .zip(before)
            .all(|(mark, was)| places(&level)[mark].is_within(8.0, was))
    );
}

#[test]
fn a_car_that_stands_retires_once_its_rival_has_finished() {
    let level = Level { laps: 1, ..GrandPrix::starter() };
    let mut state = started(&level, Grid { second: Some(Entry::default()), ..Grid::default() });
    let mut bot = Bot::new(Arc::new(Line::of(&state.track)));
    while state.is_racing(1) {
        state.step(Input { cars: [Controls::NONE, bot.choose(&state, 1)], grid: None }).unwrap();
    }
    let (seconds, _) = hold(&mut state, [Controls::NONE; 2], State::is_over);
    assert!((19.9..20.1).contains(&seconds), "{seconds}");
    assert_eq!((state.winner(), state.total(0)), (Some(1), None));
}

#[test]
fn the_gap_counts_penalties() {
    let mut state = pair(false);
    hold(&mut state, [FLAT_OUT; 2], |state| state.clock() > 6000);
    let gap = |state: &State| state.cars[0].timing.gap_to(&state.cars[1].timing).unwrap();
    let before = gap(&state);
    state.cars[0].timing.penalty += 5000;
    assert_eq!(gap(&state), before + 5000);
}

fn needle(width: f32, bulge: f32) -> Level {
    let knots =
        [(0.0, 0.0), (400.0, 0.0), (200.0, bulge)].map(|(x, y)| Knot { at: vector(x, y), width });
    Level::through("", knots.into())
}

#[test]
fn a_track_that_is_folded_or_leaves_no_room_to_turn_is_an_error() {
    for (level, code) in
        [(needle(16.0, 0.0), "self-crossing"), (needle(5.0, 15.0), "no-room-to-turn")]
    {
        assert_eq!(State::new(&level).err().unwrap().problems()[0].code, code);
    }
}

#[test]
fn the_bot_is_within_a_tenth_of_the_ideal_on_needles_and_on_random_tracks_of_any_width() {
    let mut rng = crate::engine::Rng::new(5);
    let random = [5.0, 8.0, 12.0, 20.0, 40.0].repeat(3).into_iter().map(|width| {
        let (count, size) = (4 + rng.below(14), 80.0 + rng.below(200) as f32);
        let knot = |nth: usize| {
            let angle = nth as f32 / count as f32 * std::f32::consts::TAU;
            Knot {
                at: vector(angle.cos(), angle.sin())
                    * size
                    * (0.15 + rng.below(100) as f32 / 100.0),
                width,
            }
        };
        Level::through("", (0..count).map(knot).collect())
    });
    let needles = [(5.0, 40.0), (8.0, 15.0), (8.0, 25.0), (14.0, 20.0)]
        .map(|(width, bulge)| needle(width, bulge));
    let valid: Vec<_> = random.chain(needles).filter(|level| State::new(level).is_ok()).collect();
    assert!(valid.len() >= 16);
    for (nth, level) in valid.into_iter().enumerate() {
        let track = Track::new(&level).unwrap();
        let plan = Plan::best(&track, &Line::of(&track), None, None);
        let timing = &race(&Level { laps: 2, ..level }, alone(plan.entry)).0.cars[0].timing;
        let ratio = timing.best_lap().unwrap() as f32 / 1000.0 / plan.seconds();
        assert!(
            (1.0..1.1).contains(&ratio) && timing.penalty == 0,
            "{nth}: {ratio}, {}",
            timing.penalty
        );
    }
}

#[test]
fn the_bot_finishes_a_hairpin_that_only_just_has_room_to_turn() {
    let (state, _) = race(&needle(9.0, 8.0), Grid::default());
    assert!(state.total(0).is_some());
}
