//! Tests of the built-in floors, and of the versions of their file.

use crate::{
    formats::{BuiltInLevels, FileText, LevelFormat, LevelInfo, Loaded, built_in_names},
    games::quarantine::rules::{Breed, Level, Look, Quarantine, Role, Ruleset, State, Thing},
    grid::{Cell, Mask, Regions},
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
    assert_eq!(floors.iter().map(|level| level.menace).collect::<Vec<_>>(), [1, 2, 3, 6]);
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
fn nothing_tells_who_the_boss_is_until_the_roof_is_cleared() {
    let mut floors = floors();
    let told_afterwards = std::mem::take(&mut floors[ROOF].debriefing);
    assert!(told_afterwards.contains("Dean Ocampo"), "{told_afterwards}");
    for level in floors {
        let text = Quarantine::write_level(&level).to_lowercase();
        for word in ["dean", "ocampo", " tie", " suit"] {
            assert_eq!(text.find(word), None, "{word} on {}", level.name);
        }
    }
}

#[test]
fn the_floors_are_the_first_the_second_and_the_third() {
    let names = Vec::from_iter(built_in_names(Quarantine::SHIPPED).map(|(name, _)| name));
    assert_eq!(names, ["The first floor", "The second floor", "The third floor", "The roof"]);
}

#[test]
fn no_floor_has_a_name_that_another_once_had() {
    for level in floors() {
        let is_taken = Quarantine::RENAMED.iter().any(|renamed| *renamed.former == *level.name);
        assert!(!is_taken, "{}", level.name);
    }
}

#[test]
fn every_floor_and_a_new_one_are_in_a_blackout() {
    for level in floors().into_iter().chain([Quarantine::starter()]) {
        assert_eq!(level.rules, Ruleset::Blackout, "{}", level.name);
    }
}

#[test]
fn only_the_roof_looks_like_one() {
    let looks = Vec::from_iter(floors().iter().map(|level| level.look));
    assert_eq!(looks, [Look::Classrooms, Look::Classrooms, Look::Classrooms, Look::Roof]);
}

#[test]
fn every_classroom_has_one_of_the_infected_among_its_survivors() {
    for level in &floors()[..ROOF] {
        let state = State::new(level, 0).unwrap();
        let rooms = Regions::new(&state.open);
        for survivor in &state.waiting {
            let room = rooms.containing(Cell::containing(survivor.at));
            let has_company =
                state.infected.iter().any(|it| room.contains(Cell::containing(it.at)));
            assert!(has_company, "{:?} on {}", survivor.at, level.name);
        }
    }
}

/// Reads a corridor with two doors, in a file of some version with more fields.
fn read_corridor(version: u32, second_door: &str, fields: &str) -> Loaded<Level> {
    let text = format!(
        r#"(version: {version}, game: "quarantine", name: "A", room: ["....."], {fields}
            things: [(0, 0, Start), (1, 0, Door), (2, 0, {second_door}), (3, 0, Door)])"#
    );
    Quarantine::read_level(&FileText::new(&text).unwrap()).unwrap()
}

#[test]
fn a_floor_is_written_as_version_2_only_if_it_needs_that() {
    let cases = [
        ("Door", "rules: Classic, look: Classrooms,", 1),
        ("Door", "rules: Blackout,", 2),
        ("Door", "look: Roof,", 2),
        ("Door", r#"pins: [(name: "A", moves: "wait")],"#, 2),
        (r#"SignedDoor("The \"lab\"")"#, "", 2),
    ];
    for (door, fields, version) in cases {
        let level = read_corridor(2, door, fields).level;
        let text = Quarantine::write_level(&level);
        let file = FileText::new(&text).unwrap();
        assert_eq!(file.header.version, version, "{text}");
        assert_eq!(Quarantine::read_level(&file).unwrap().level, level);
    }
}

#[test]
fn a_version_1_file_ignores_the_newer_fields_with_a_warning() {
    let Loaded { level, leftovers } = read_corridor(1, "Door", "rules: Blackout, look: 7,");
    assert_eq!(level, read_corridor(1, "Door", "").level);
    let warnings = Vec::from_iter(leftovers.iter().map(|warning| warning.message.text()));
    let expected =
        ["rules", "look"].map(|it| format!("The field `{it}` is read only with `version: 2`"));
    assert_eq!(warnings[warnings.len() - 2..], expected);
}

#[test]
fn signs_pins_and_the_look_do_not_change_what_records_are_filed_under() {
    let fields = r#"look: Roof, pins: [(name: "A", moves: "wait")],"#;
    let dressed = read_corridor(2, r#"SignedDoor("Lab")"#, fields).level;
    let plain = read_corridor(1, "Door", "").level;
    assert_eq!(Quarantine::without_metadata(&dressed), Quarantine::without_metadata(&plain));
}

#[test]
fn the_doors_without_words_of_their_own_are_numbered() {
    let level = read_corridor(2, r#"SignedDoor("Lab")"#, "").level;
    assert_eq!(Vec::from_iter(level.signs().map(|(_, words)| words)), ["Room 1", "Lab", "Room 2"]);
}
