use super::{ship::Shot, *};
use crate::{
    engine::vector,
    formats::{BuiltInLevels, FileText, LevelFormat},
    games::starfall::analysis::choose,
};

fn level(fields: &str) -> Level {
    let text = format!("(version: 1, game: \"starfall\", name: \"\", {fields})");
    Starfall::read_level(&FileText::new(&text).unwrap()).unwrap().level
}

fn with_wave(fields: &str) -> State {
    State::new(&level(&format!("waves: [(at: 0, slots: [(4, 4)], {fields}), (at: 1, waits: true, kind: Moth, slots: [(0, 0)])]")), 1, 0).unwrap()
}

/// Waits, out of harm's way.
fn until(state: &mut State, is_so: impl Fn(&State) -> bool) -> Vec<Event> {
    let mut events = Vec::new();
    while !is_so(state) {
        assert!(state.ticks < 5000);
        state.ship.grace = 2;
        events.extend(state.step(Input::WAIT).unwrap());
    }
    events
}

fn until_flight(state: &mut State, flight: Flight) {
    until(state, |state| {
        state.enemies.first().is_some_and(|enemy| enemy.flight == flight && enemy.is_in_sight())
    });
}

/// Gives the points for one shot at the first enemy.
fn shoot(state: &mut State) -> u64 {
    let before = state.score;
    state.shots.push(Shot { at: state.enemies[0].at, speed: vector(0.0, 0.0) });
    state.step(Input::WAIT).unwrap();
    state.score - before
}

#[test]
fn an_enemy_flies_its_path_forms_up_dives_and_comes_back() {
    let mut state = with_wave("kind: Moth, path: [(20, 200), (250, 220)]");
    until(&mut state, |state| !state.enemies.is_empty());
    assert!(!state.enemies[0].is_in_sight(), "it comes from outside");
    until(&mut state, |state| state.enemies[0].at.is_within(4.0, vector(250.0, 220.0)));
    until_flight(&mut state, Flight::Formed);
    assert!(state.enemies[0].at.is_within(18.5, slot_place(crate::Cell::new(4, 4))));
    until(&mut state, |state| state.enemies[0].at.y > 330.0);
    until_flight(&mut state, Flight::Formed);
}

#[test]
fn divers_score_more_and_a_leader_takes_two_hits() {
    for (kind, formed, diving) in
        [("Moth", &[50][..], &[100][..]), ("Wasp", &[80], &[160]), ("Leader", &[0, 150], &[0, 400])]
    {
        for (flight, points) in [(Flight::Formed, formed), (Flight::Diving, diving)] {
            let mut state = with_wave(&format!("kind: {kind}"));
            until_flight(&mut state, flight);
            assert_eq!(points.iter().map(|_| shoot(&mut state)).collect::<Vec<_>>(), points);
            assert!(state.enemies.is_empty());
        }
    }
}

#[test]
fn an_asteroid_splits_twice_and_the_last_piece_leaves_the_gift() {
    let mut state = with_wave("kind: Asteroid, gift: Gun");
    until(&mut state, |state| state.enemies.first().is_some_and(|rock| rock.at.y > 40.0));
    let counts: Vec<usize> = std::iter::from_fn(|| {
        (!state.enemies.is_empty()).then(|| (shoot(&mut state), state.enemies.len()).1)
    })
    .collect();
    assert_eq!(
        (counts, state.score, state.gifts.len()),
        (vec![1, 1, 2, 3, 4, 3, 2, 1, 0], 20 + 2 * 50 + 4 * 100, 1)
    );
    state.ship.at.x = state.gifts[0].1.at.x;
    until(&mut state, |state| state.gifts.is_empty());
    state.step(Input { fire: true, ..Input::WAIT }).unwrap();
    assert_eq!(state.shots.len(), 2);
}

#[test]
fn a_shield_takes_one_hit_then_lives_go_and_points_bring_one_back() {
    let mut state = with_wave("kind: Boss");
    until_flight(&mut state, Flight::Formed);
    state.score = 19_000;
    let hits =
        std::iter::repeat_with(|| shoot(&mut state)).position(|points| points == 5000).unwrap();
    assert!(hits > 50 && state.ship.lives == 4);
    state.ship.take(Gift::Shield);
    for lives in [4, 3, 2, 1, 0] {
        (state.ship.grace, state.ship.absent) = (0, 0);
        state.enemy_shots.push(Shot { at: state.ship.at, speed: vector(0.0, 0.0) });
        state.step(Input::WAIT).unwrap();
        assert_eq!((state.ship.lives, state.ship.has_shield), (lives, false));
    }
    until(&mut state, State::is_over);
    assert!(!state.is_won());
}

#[test]
fn difficulty_rises_with_the_score_and_brings_more_dives_and_quicker_shots() {
    let curve = Curve(vec![(0, 100), (10_000, 150), (20_000, 250)]);
    assert_eq!(
        [0, 5000, 10_000, 15_000, 30_000, 9_000_000].map(|score| curve.at(score)),
        [1.0, 1.25, 1.5, 2.0, 3.5, 10.0]
    );
    for text in Starfall::SHIPPED {
        let level = Starfall::read_level(&FileText::new(text).unwrap()).unwrap().level;
        let first = level.waves.iter().position(|wave| wave.kind == Kind::Moth).unwrap();
        let measures = [0, 20_000, 80_000].map(|score| {
            let mut state = State::new(&level, 1, first).unwrap();
            let (mut dives, mut quickest) = (0, 0.0f32);
            while state.ticks < 1800 {
                (state.score, state.ship.grace) = (score, 2);
                dives += state
                    .step(Input::WAIT)
                    .unwrap()
                    .iter()
                    .filter(|event| matches!(event, Event::Dived))
                    .count();
                quickest = state
                    .enemy_shots
                    .iter()
                    .fold(quickest, |most, shot| most.max(shot.speed.length()));
            }
            (dives, quickest)
        });
        assert!(
            measures.is_sorted_by(|a, b| a.0 < b.0 && a.1 < b.1),
            "{}: {measures:?}",
            level.name
        );
    }
}

#[test]
fn a_wave_waits_for_a_clear_sky_and_an_endless_level_comes_round_again() {
    let mut state = with_wave("kind: Moth");
    until(&mut state, |state| state.ticks == 900);
    assert_eq!(state.schedule.launched, 1);
    for is_endless in [false, true] {
        let mut state = State::new(&Level { is_endless, ..state.level().clone() }, 1, 0).unwrap();
        while state.ticks < 1000 && !state.is_over() {
            state.step(Input::WAIT).unwrap();
            state.enemies.retain(|enemy| enemy.age < 5);
        }
        assert_eq!((state.is_won(), state.schedule.launched > 2), (!is_endless, is_endless));
    }
    let later = State::new(state.level(), 1, 1).unwrap();
    assert_eq!((later.schedule.launched, later.score), (1, 50));
}

#[test]
fn check_finds_what_makes_a_level_unplayable() {
    let wave = "(at: 0, kind: Moth, slots: [(1, 1)])";
    for (fields, code) in [
        ("waves: []".into(), "no-waves"),
        (format!("lives: 0, waves: [{wave}]"), "lives"),
        (format!("difficulty: [], waves: [{wave}]"), "curve"),
        (format!("difficulty: [(5, 100), (5, 200)], waves: [{wave}]"), "curve"),
        (format!("difficulty: [(0, 0)], waves: [{wave}]"), "curve"),
        (format!("difficulty: [(0, 200), (5, 100)], waves: [{wave}]"), "falling-curve"),
        (format!("waves: [{wave}, {wave}]"), "shared-slot"),
        ("waves: [(at: 0, kind: Moth, slots: [])]".into(), "empty-wave"),
        ("waves: [(at: 0, kind: Moth, slots: [(10, 0)])]".into(), "slot-outside"),
        (
            "waves: [(at: 0, kind: Moth, slots: [(1, 0)], path: [(2000000000, 0)])]".into(),
            "path-outside",
        ),
        (
            "waves: [(at: 0, kind: Moth, slots: [(1, 0)], path: [(0, 330), (300, 330)])]".into(),
            "rams-ship",
        ),
    ] {
        assert_eq!(
            level(&fields).check().iter().map(|problem| problem.code).collect::<String>(),
            code,
            "{fields}"
        );
    }
}

#[test]
fn the_bot_wins_each_level_that_ends_and_a_ship_left_alone_is_lost() {
    for text in Starfall::SHIPPED {
        let level = Starfall::read_level(&FileText::new(text).unwrap()).unwrap().level;
        let [flown, left] = [choose, |_: &State| Input::WAIT].map(|pilot| {
            let mut state = State::new(&level, 1, 0).unwrap();
            while !state.is_over() && state.schedule.launched <= level.waves.len() {
                state.step(pilot(&state)).unwrap();
            }
            state
        });
        assert!(
            flown.ship.lives > 0 && flown.is_won() != level.is_endless && left.ship.lives == 0,
            "{}",
            level.name
        );
    }
}
