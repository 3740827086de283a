//! Tests of the built-in floors.

use crate::{
    formats::{BuiltInLevels, FileText, LevelFormat},
    games::quarantine::rules::{Breed, Level, Quarantine, Role, State, Thing},
    grid::{Mask, Regions},
};

/// The index of the last floor.
const ROOF: usize = 3;

fn floors() -> Vec<Level> {
    let read = |text: &&str| Quarantine::read_level(&FileText::new(text).unwrap()).unwrap().level;
    Quarantine::SHIPPED.iter().map(read).collect()
}

/// Returns the size and the role of each group of like survivors who share a room.
fn classes(level: &Level, rooms: &Regions) -> Vec<(usize, Role)> {
    let mut found: Vec<(Mask, usize, Role)> = Vec::new();
    for (cell, thing) in level.layout.things() {
        let Thing::Survivor(role, _) = thing else { continue };
        match found.iter_mut().find(|(room, _, known)| room.contains(*cell) && known == role) {
            Some((_, count, _)) => *count += 1,
            None => found.push((rooms.containing(*cell), 1, *role)),
        }
    }
    found.into_iter().map(|(_, count, role)| (count, role)).collect()
}

#[test]
fn each_floor_has_its_classes_in_rooms_of_their_own() {
    use Role::{Computing, Dog, History, Multimedia, Semiology, Sound, Student, VisualProject};
    let expected: [&[(usize, Role)]; 4] = [
        &[(2, Computing), (2, Student), (4, Sound)],
        &[(4, Multimedia), (2, Student), (2, Semiology), (2, Student)],
        &[(2, History), (2, Student), (2, Student), (4, VisualProject), (4, Student)],
        &[(1, Dog)],
    ];
    for (index, (level, expected)) in floors().iter().zip(expected).enumerate() {
        let rooms = Regions::new(&State::new(level, 0).unwrap().open);
        assert_eq!(classes(level, &rooms), expected, "{}", level.name);
        let room_count = if index == ROOF { 1 } else { expected.len() + 1 };
        assert_eq!(rooms.count(), room_count, "{}", level.name);
    }
}

#[test]
fn every_survivor_has_a_clue() {
    for level in floors() {
        for (cell, thing) in level.layout.things() {
            if let Thing::Survivor(_, clue) = thing {
                assert_ne!(clue, "", "{} at {cell}", level.name);
            }
        }
    }
}

#[test]
fn each_floor_has_its_quota_and_more_menace_than_the_last() {
    let floors = floors();
    assert_eq!(floors.iter().map(|level| level.quota).collect::<Vec<_>>(), [2, 4, 6, 1]);
    assert_eq!(floors.iter().map(|level| level.menace).collect::<Vec<_>>(), [1, 2, 3, 4]);
}

#[test]
fn each_floor_leads_to_the_next() {
    let floors = floors();
    for (index, level) in floors.iter().enumerate() {
        assert_eq!(&*level.next, floors.get(index + 1).map_or("", |next| &next.name));
    }
}

#[test]
fn only_the_roof_has_the_boss_and_the_great_source() {
    for (index, level) in floors().iter().enumerate() {
        for wanted in [Thing::Infected(Breed::Boss), Thing::GreatSource] {
            let is_there = level.layout.things().iter().any(|(_, thing)| *thing == wanted);
            assert_eq!(is_there, index == ROOF, "{wanted:?} on {}", level.name);
        }
    }
}

#[test]
fn the_boss_is_a_secret_until_the_roof() {
    for (index, level) in floors().iter().enumerate() {
        let is_named = Quarantine::write_level(level).contains("Dean Ocampo");
        assert_eq!(is_named, index == ROOF, "{}", level.name);
    }
}
