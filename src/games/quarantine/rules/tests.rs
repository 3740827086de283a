use super::*;
use crate::{
    formats::{BuiltInLevels, FileText, LevelFormat, Notation},
    games::quarantine::analysis::Bot,
    grid::{Area, Cell, Layout, Regions, Room, Size},
};

fn shipped() -> Vec<Level> {
    Quarantine::SHIPPED
        .iter()
        .map(|text| Quarantine::read_level(&FileText::new(text).unwrap()).unwrap().level)
        .collect()
}

/// A corridor one cell wide, with the start at 3, and things at the cells given.
fn corridor(things: &[(i32, Thing)]) -> Level {
    let ends = [(1, Thing::Extinguisher), (3, Thing::Start), (38, Thing::Exit)];
    let things =
        ends.iter().chain(things).map(|(x, thing)| (Cell::new(*x, 1), thing.clone())).collect();
    Level {
        quota: 0,
        layout: Layout::new(Room::walled(Size::new(40, 3)), things),
        ..Quarantine::starter()
    }
}

fn play(state: &mut State, moves: &str) {
    Quarantine::read_inputs(moves).unwrap().for_each(|input| _ = state.step(input));
}

fn played(things: &[(i32, Thing)], moves: &str) -> State {
    let mut state = State::new(&corridor(things), 1).unwrap();
    play(&mut state, moves);
    state
}

fn student() -> Thing {
    Thing::Survivor(Role::Student, "A clue".into())
}

#[test]
fn the_four_floors_have_their_classrooms_and_quotas_and_chain() {
    use Role::*;
    let table: [(&[(usize, Role)], u32); 4] = [
        (&[(2, Computing), (2, Student), (4, Sound)], 2),
        (&[(4, Multimedia), (2, Student), (2, Semiology), (2, Student)], 4),
        (&[(2, History), (2, Student), (2, Student), (4, VisualProject), (4, Student)], 6),
        (&[(1, Dog)], 1),
    ];
    let floors = shipped();
    for (index, (level, (classrooms, quota))) in floors.iter().zip(table).enumerate() {
        let regions = Regions::of(&State::new(level, 0).unwrap().open);
        let mut found: Vec<(crate::grid::Mask, usize, Role)> = Vec::new();
        for (cell, thing) in level.layout.things() {
            let Thing::Survivor(role, clue) = thing else { continue };
            assert!(!clue.is_empty());
            match found.iter_mut().find(|(cells, _, known)| cells.contains(*cell) && known == role)
            {
                Some((_, count, _)) => *count += 1,
                None => found.push((regions.containing(*cell), 1, *role)),
            }
        }
        assert_eq!(
            (
                &found.iter().map(|&(_, count, role)| (count, role)).collect::<Vec<_>>()[..],
                level.quota
            ),
            (classrooms, quota)
        );
        assert_eq!(regions.count(), if index == 3 { 1 } else { classrooms.len() + 1 });
        assert_eq!(
            (level.menace, &*level.next),
            (index as u32 + 1, floors.get(index + 1).map_or("", |next| &next.name))
        );
        let has = |wanted: Thing| level.layout.things().iter().any(|(_, thing)| *thing == wanted);
        assert_eq!([has(Thing::Infected(Breed::Boss)), has(Thing::GreatSource)], [index == 3; 2]);
        assert_eq!(
            Quarantine::write_level(level).contains("Dean Ocampo"),
            index == 3,
            "the boss is a secret until the roof"
        );
    }
}

#[test]
fn each_gun_differs_and_its_rounds_run_out() {
    let shots = ["lucia", "marta", "bruno", "tomas"].map(|name| {
        let state = played(&[(7, Thing::Infected(Breed::Brute))], &format!("officer:{name}+fire"));
        (
            Breed::Brute.health(1) - state.infected[0].health,
            Officer::ROUNDS - state.officers[0].rounds,
        )
    });
    assert_eq!(shots, [(3, 1), (9, 3), (7, 2), (2, 1)]);
    let mut state = played(&[(4, Thing::Ammunition)], "officer:tomas, fire 500");
    assert_eq!((state.officers[0].rounds, state.officers[0].weapon().name), (0, "Baton"));
    play(&mut state, "right 10");
    assert_eq!(state.officers[0].rounds, 24);
}

#[test]
fn every_prop_kills_by_repeated_blows_and_wears_out() {
    for (prop, blows) in Prop::ALL.into_iter().zip([2, 2, 3, 2]) {
        let state = played(
            &[(4, Thing::Prop(prop)), (8, Thing::Infected(Breed::Shambler))],
            "right 10, use 400",
        );
        assert_eq!(
            (state.infected.len(), state.officers[0].rounds, state.officers[0].prop),
            (0, Officer::ROUNDS, Some((prop, prop.weapon().1 - blows)))
        );
    }
}

#[test]
fn a_kit_heals_and_waits_for_whoever_needs_it() {
    let mut state = played(&[(4, Thing::Kit)], "right 10");
    assert!(state.supplies.contains(&Cell::new(4, 1)));
    state.officers[0].health = 30;
    play(&mut state, "wait 2");
    assert_eq!((state.officers[0].health, state.supplies.len()), (70, 1));
}

#[test]
fn foam_stuns_and_puts_out_a_source_but_not_a_great_one_while_the_boss_lives() {
    let mut state =
        played(&[(6, Thing::Infected(Breed::Shambler))], "left 30, wait 70, use, wait 150");
    assert!(
        matches!(state.infected[0].doing, Doing::Stunned(_))
            && state.officers[0].health == Officer::HEALTH
    );
    play(&mut state, "wait 200");
    assert!(state.officers[0].health < Officer::HEALTH);
    assert_eq!(
        played(&[(4, Thing::Source)], "use 100").sources.len(),
        1,
        "there is no extinguisher in hand"
    );
    assert_eq!(played(&[(4, Thing::Source)], "left 20, use 100").sources.len(), 0);
    let mut state =
        played(&[(4, Thing::GreatSource), (36, Thing::Infected(Breed::Boss))], "left 20, use 200");
    assert_eq!(state.sources[0].fire, 24);
    state.infected.clear();
    play(&mut state, "use+fire 900");
    assert!(state.sources.is_empty());
}

#[test]
fn a_closed_door_holds_the_infected_up_and_can_be_opened_and_closed() {
    let first_bite = |moves: &str| {
        let mut state = played(&[(4, Thing::Door), (6, Thing::Infected(Breed::Runner))], moves);
        (0..3000)
            .find(|_| state.step(Input::WAIT).is_ok() && state.officers[0].health < Officer::HEALTH)
            .unwrap()
    };
    assert!(
        first_bite("use") < 90 && first_bite("wait") > 500 && first_bite("use, wait, use") > 500
    );
    assert!(played(&[(4, Thing::Door)], "right 40").officers[0].at.x > 5.0);
}

#[test]
fn the_infected_find_their_way_round_walls_and_get_harder() {
    let mut level = Level {
        quota: 0,
        layout: Layout::new(Room::walled(Size::new(9, 7)), Vec::new()),
        ..Quarantine::starter()
    };
    level
        .layout
        .room
        .paint([Area::spanning(Cell::new(4, 1), Cell::new(4, 3))], crate::grid::Tile::Wall);
    for (x, y, thing) in
        [(3, 1, Thing::Start), (5, 1, Thing::Infected(Breed::Brute)), (1, 5, Thing::Exit)]
    {
        level.layout.put(Cell::new(x, y), Some(thing));
    }
    let arrivals = [1, 2, 3, 4].map(|menace| {
        let mut state = State::new(&Level { menace, ..level.clone() }, 1).unwrap();
        let steps = (0..2000).find(|_| {
            state.step(Input::WAIT).is_ok() && state.officers[0].health < Officer::HEALTH
        });
        (steps.unwrap(), state.infected[0].health)
    });
    assert!(arrivals.is_sorted_by(|a, b| a.0 > b.0 && a.1 < b.1), "{arrivals:?}");
}

#[test]
fn a_floor_is_won_with_its_sources_out_and_its_quota_met_and_lost_without_them() {
    let level =
        |things: &[(i32, Thing)]| State::new(&Level { quota: 1, ..corridor(things) }, 1).unwrap();
    let mut state = level(&[(5, student()), (6, Thing::Source)]);
    play(&mut state, "right+fire 520");
    assert_eq!(
        (state.ending, state.clues().collect::<Vec<_>>()),
        (None, vec![(Role::Student, "A clue")])
    );
    let mut state = level(&[(5, student()), (4, Thing::Source)]);
    play(&mut state, "left 20, use 100, right 540");
    assert_eq!(
        (state.ending, state.score, state.spare_rounds()),
        (Some(Ending::Cleared), 200 + 300 + State::BONUS, 30)
    );
    for (things, ending) in [
        ([(30, student()), (32, Thing::Infected(Breed::Brute))], Ending::TooFewLeft),
        ([(30, student()), (5, Thing::Infected(Breed::Brute))], Ending::Overrun),
    ] {
        let mut state = level(&things);
        play(&mut state, "wait 2000");
        assert_eq!(state.ending, Some(ending));
    }
}

#[test]
fn check_finds_what_cannot_be_reached_or_met() {
    let codes = |level: &Level| {
        level.check().iter().map(|problem| problem.code).collect::<Vec<_>>().join(" ")
    };
    let mut level =
        Level { quota: 1, ..corridor(&[(9, Thing::Door), (12, student()), (14, Thing::Source)]) };
    assert_eq!(codes(&level), "");
    level.layout.room.paint([2, 9].map(|x| Area::of(Cell::new(x, 1))), crate::grid::Tile::Wall);
    assert_eq!(
        codes(&level),
        "thing-in-wall unreachable unreachable unreachable quota no-extinguisher"
    );
    assert_eq!(
        [codes(&corridor(&[(3, Thing::Kit)])), codes(&corridor(&[(38, Thing::Start)]))],
        ["no-start", "two-starts no-exit"]
    );
}

#[test]
fn the_bot_clears_every_floor_as_any_officer_and_doing_nothing_loses() {
    for level in shipped() {
        for (seed, first) in (0..).zip(Badge::ALL.map(Some).into_iter().chain([None])) {
            let (mut state, mut bot) = (State::new(&level, seed).unwrap(), Bot::default());
            while state.ending.is_none() && state.ticks < 20_000 {
                let controls = first.map_or(Controls::NONE, |_| bot.choose(&state, 0));
                state
                    .step(Input {
                        officers: [controls; 2],
                        squad: first.map(|first| Squad { first, ..Squad::default() }),
                    })
                    .unwrap();
            }
            assert_eq!(
                (state.ending.is_some(), state.is_won()),
                (true, first.is_some()),
                "{} as {first:?}: {:?}",
                level.name,
                state.ending
            );
        }
    }
}

#[test]
fn the_infected_pass_the_dog_by_on_their_way_to_an_officer() {
    let dog = Thing::Survivor(Role::Dog, String::new());
    let state = played(&[(9, dog), (12, Thing::Infected(Breed::Runner))], "wait 400");
    assert!(state.officers[0].health < 100 && state.waiting[0].health == 60);
}

#[test]
fn a_door_is_shut_on_a_pursuer_before_any_foam_is_sprayed() {
    let mut state = played(&[(5, Thing::Door)], "left 30, right 70, left 25");
    assert!(state.open.contains(Cell::new(5, 1)) && state.officers[0].foam.is_some());
    state.infected.push(Infected::new(
        Breed::Shambler,
        state.officers[0].at + crate::engine::vector(2.6, 0.0),
        Doing::Hunting,
        1,
    ));
    play(&mut state, "use");
    assert!(!state.open.contains(Cell::new(5, 1)) && state.officers[0].foam == Some(Officer::FOAM));
}

#[test]
fn nobody_who_is_standing_is_left_behind() {
    let mut state = played(&[], "2.officer:bruno, right 900");
    assert_eq!(state.ending, None);
    play(&mut state, "2.right 900");
    assert!(state.is_won());
}
