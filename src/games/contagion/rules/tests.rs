use super::*;
use crate::{
    engine::{Vector, vector},
    formats::{BuiltInLevels, FileText, LevelFormat},
    games::contagion::analysis::Bot,
    grid::{Area, Cell, Layout, Room, Size, Tile},
};

const BITE: Input = Input { bite: true, ..Input::WAIT };
const RIGHT: Input = Input { x: 1, ..Input::WAIT };

fn read(text: &str) -> Level {
    Contagion::read_level(&FileText::new(text).unwrap()).unwrap().level
}

/// She starts at (20, 10). The only entry is behind a wall so long that nobody is in her way for a while.
fn plaza(things: &[(i32, i32, Thing)]) -> Level {
    let mut room = Room::walled(Size::new(100, 24)).outdoors();
    room.paint([Area::row(20, 1, 96)], Tile::Wall);
    let fixed = [(20, 10, Thing::Start), (1, 22, Thing::Entry(Force::Police))];
    let things =
        fixed.iter().chain(things).map(|&(x, y, thing)| (Cell::new(x, y), thing)).collect();
    Level { layout: Layout::new(room, things), growth: [100; 4], ..Contagion::starter() }
}

fn grown(level: &Level, form: Form) -> State {
    let mut state = State::new(level, 1).unwrap();
    (state.dog.form, state.dog.energy) = (form, form.most_energy());
    state
}

fn facing(kind: Kind, cells: f32, form: Form) -> State {
    let mut state = grown(&plaza(&[]), form);
    state.enemies.push(Enemy::new(kind, state.dog.at + vector(cells, 0.0), Doing::Chasing));
    state
}

fn hold(state: &mut State, input: Input, steps: u32) -> Vec<Event> {
    (0..steps).flat_map(|_| state.step(input).unwrap()).collect()
}

#[test]
fn civilians_give_most_then_small_vehicles_then_lights_and_signs() {
    for (food, worth) in Food::ALL.into_iter().zip([10, 6, 6, 3, 3]) {
        let mut state = grown(&plaza(&[(21, 10, Thing::Food(food))]), Form::Stray);
        state.dog.energy = 50;
        while state.meals[0].is_there() {
            assert!(state.ticks < 70, "{food:?}");
            state.step(BITE).unwrap();
        }
        assert_eq!(
            (state.dog.growth, state.dog.energy, state.score),
            (worth, 50 + worth as i32, 10 * worth)
        );
    }
}

#[test]
fn food_comes_back_once_she_is_away_and_civilians_run_from_her() {
    let things = [(21, 10, Thing::Food(Food::RoadSign)), (20, 8, Thing::Food(Food::Civilian))];
    let mut state = grown(&plaza(&things), Form::Stray);
    hold(&mut state, BITE, 20);
    assert!(state.meals[0].at.y < 7.6 && !state.meals[1].is_there());
    hold(&mut state, Input::WAIT, 1600);
    assert!(!state.meals[1].is_there());
    hold(&mut state, RIGHT, 90);
    assert!(state.meals[1].is_there());
}

#[test]
fn a_streak_multiplies_points_until_she_pauses() {
    let signs: Vec<_> = (21..27).map(|x| (x, 10, Thing::Food(Food::RoadSign))).collect();
    let mut state = grown(&plaza(&signs), Form::Stray);
    hold(&mut state, Input { x: 1, ..BITE }, 90);
    assert_eq!((state.score, state.multiplier()), (4 * 30 + 2 * 60, 2));
    hold(&mut state, Input::WAIT, 130);
    assert_eq!(state.multiplier(), 1);
}

#[test]
fn she_grows_slowly_with_time_through_forms_that_are_each_larger_and_stronger() {
    let mut state = grown(&Level { growth: [2, 1, 3, 50], ..plaza(&[]) }, Form::Stray);
    let mut began = Vec::new();
    while state.dog.form < Form::Behemoth {
        began.extend(
            hold(&mut state, Input::WAIT, 1)
                .iter()
                .filter(|event| matches!(event, Event::Grew))
                .map(|_| state.ticks),
        );
    }
    assert_eq!((began, state.dog.energy), (vec![240, 360, 720], 220));
    assert!(Form::ALL.windows(2).all(|pair| {
        let [less, more] = [pair[0], pair[1]];
        less.radius() < more.radius()
            && less.strength() < more.strength()
            && less.most_energy() < more.most_energy()
    }));
}

#[test]
fn each_form_brings_an_ability_that_the_one_before_lacks() {
    let has = |from: Form, works: &dyn Fn(Form) -> bool| {
        assert_eq!(
            Form::ALL[..4].iter().map(|&form| works(form)).collect::<Vec<_>>(),
            [0, 1, 2, 3].map(|nth| nth >= from as usize),
            "{from:?}"
        );
    };
    has(Form::Hound, &|form| {
        let mut state = facing(Kind::Tank, 3.0, form);
        state.step(Input { pounce: true, ..Input::WAIT }).unwrap();
        hold(&mut state, Input::WAIT, 15);
        state.dog.at.x > 24.0 && state.enemies[0].health < Kind::Tank.health()
    });
    has(Form::Beast, &|form| {
        let mut state = facing(Kind::Motorbike, 5.5, form);
        hold(&mut state, Input::WAIT, 40);
        assert_eq!(state.shots.len(), 1);
        state.step(Input { howl: true, ..Input::WAIT }).unwrap();
        state.shots.is_empty() && matches!(state.enemies[0].doing, Doing::Stunned(_))
    });
    has(Form::Behemoth, &|form| {
        let mut state = grown(&plaza(&[]), form);
        hold(&mut state, Input { y: 1, ..Input::WAIT }, 160);
        state.dog.at.y > 21.0 && state.open.contains(Cell::new(20, 20))
    });
    let mut state = facing(Kind::Tank, 9.0, Form::Colossus);
    hold(&mut state, Input::WAIT, 80);
    assert!(
        state.score >= 600 && state.dog.energy == 300,
        "the plague destroys what she has not touched"
    );
}

#[test]
fn each_enemy_arrives_with_its_form_at_its_own_entry() {
    let entries = [(60, 2, Thing::Entry(Force::Students)), (70, 2, Thing::Entry(Force::Army))];
    let police = [Kind::Cyclist, Kind::Motorbike, Kind::PatrolCar];
    let all = [&police[..], &[Kind::Lorry, Kind::Tank]].concat();
    for (form, expected) in [
        (Form::Stray, &police[..1]),
        (Form::Hound, &police),
        (Form::Beast, &all),
        (Form::Behemoth, &all),
    ] {
        let (mut state, mut seen) = (grown(&plaza(&entries), form), Vec::new());
        for _ in 0..1000 {
            state.step(Input::WAIT).unwrap();
            let lorries = state.enemies.iter().filter(|one| one.kind == Kind::Lorry).count();
            assert!(matches!(lorries, 0 | 3), "they come in a convoy");
            for one in state.enemies.drain(..) {
                assert_eq!(Cell::under(one.at).x, [60, 1, 1, 70, 70][one.kind as usize]);
                seen.push(one.kind);
            }
        }
        seen.sort_by_key(|&kind| kind as usize);
        seen.dedup();
        assert_eq!(seen, expected);
    }
}

#[test]
fn every_attack_is_aimed_first_hurts_her_if_she_stands_and_misses_if_she_moves() {
    let kinds = [Kind::Cyclist, Kind::Motorbike, Kind::PatrolCar, Kind::Lorry, Kind::Tank]
        .into_iter()
        .chain(Kind::OFFICERS);
    for kind in kinds {
        let hurts = |input| {
            let mut state = facing(kind, kind.range(), Form::Hound);
            let is_hurt =
                |events: Vec<Event>| events.iter().any(|event| matches!(event, Event::Hurt));
            assert!(
                !is_hurt(hold(&mut state, input, kind.aiming()))
                    && matches!(state.enemies[0].doing, Doing::Aiming(_))
            );
            is_hurt(hold(&mut state, input, 55))
        };
        assert!(hurts(Input::WAIT) && !hurts(Input { y: -1, ..Input::WAIT }), "{kind:?}");
    }
}

#[test]
fn hunters_drive_round_buildings_and_bites_destroy_them() {
    let mut state = grown(&plaza(&[]), Form::Stray);
    let mut events = Vec::new();
    while state.score == 0 {
        assert!(state.ticks < 5000);
        let chase = state
            .enemies
            .first()
            .filter(|one| one.at.is_within(4.0, state.dog.at))
            .map_or(Vector::ZERO, |one| one.at - state.dog.at);
        events = state
            .step(Input {
                x: chase.x.round().clamp(-1.0, 1.0) as i8,
                y: chase.y.round().clamp(-1.0, 1.0) as i8,
                ..BITE
            })
            .unwrap();
    }
    assert!(events.iter().any(|event| matches!(
        event,
        Event::Destroyed { enemy: Enemy { kind: Kind::Cyclist, .. }, points: 50 }
    )));
}

#[test]
fn the_officers_come_when_the_fourth_form_is_full_and_beating_all_four_wins() {
    let mut state = grown(&plaza(&[]), Form::Behemoth);
    state.dog.growth = 99;
    hold(&mut state, Input::WAIT, 119);
    assert_eq!(state.officers().count(), 0);
    hold(&mut state, Input::WAIT, 1);
    assert_eq!(state.officers().map(|one| one.kind).collect::<Vec<_>>(), Kind::OFFICERS);
    state.dog.growth = 9000;
    for kind in Kind::OFFICERS {
        assert_eq!(state.dog.form, Form::Behemoth, "no amount of food will do");
        let one = state.enemies.iter_mut().find(|one| one.kind == kind).unwrap();
        (one.health, one.at) = (1, state.dog.at);
        hold(&mut state, BITE, 20);
    }
    assert!(state.dog.form == Form::Colossus && state.ending.is_none());
    while state.step(Input::WAIT).is_ok() {}
    assert!(state.is_won() && Contagion::outcome(&state).result.winner() == Some(0));
}

#[test]
fn the_bot_wins_the_city_and_a_dog_who_does_nothing_loses_anywhere() {
    for level in [read(Contagion::SHIPPED[0]), Contagion::starter()] {
        let (mut state, mut bot) = (State::new(&level, 1).unwrap(), Bot::default());
        while state.step(bot.choose(&state)).is_ok() {
            assert!(state.ticks < 36_000);
        }
        assert!(state.is_won());
    }
    for level in [read(Contagion::SHIPPED[0]), plaza(&[])] {
        let mut state = State::new(&level, 2).unwrap();
        while state.step(Input::WAIT).is_ok() {}
        assert_eq!((state.ending, state.dog.energy), (Some(Ending::Exhausted), 0));
    }
}

#[test]
fn the_streets_must_connect_and_things_must_stand_where_they_can_be_used() {
    let codes = |row: &str, things: &str| {
        let level = read(&format!(
            "(version: 1, game: \"contagion\", name: \"\", room: [\"{row}\"], things: [{things}])"
        ));
        level
            .check()
            .iter()
            .filter(|problem| problem.code != "shared-entry")
            .map(|problem| problem.code)
            .collect::<Vec<_>>()
            .join(" ")
    };
    let sound = "(0, 0, Entry(Army)), (1, 0, Start), (3, 0, Food(Scooter))";
    for (row, things, expected) in [
        ("..+*", sound, ""),
        ("..+.", sound, "disconnected"),
        ("..#+", sound, "unreachable"),
        ("+...", sound, "entry-off-street"),
        ("...#", sound, "thing-in-wall"),
        ("....", "(1, 0, Start)", "no-entry no-food"),
        ("....", "", "no-start"),
    ] {
        assert_eq!(codes(row, things), expected, "{row} {things}");
    }
}
