//! The built-in packs as wholes: their files, chapters, stories and curves.

use std::{collections::BTreeSet, fs};

use super::shipped::{LONG_NIGHT, ShippedPack, TWO_LANTERNS, packs, rooms};
use crate::{
    engine::Job,
    formats::pack::Entry,
    games::exorcism::{analysis::Rating, rules::Look},
};

/// The most that a room's rating may lie above that of the room before it.
const MAX_RISE: f64 = 1.0;

/// Asserts that a pack's ratings never fall or leap, and that they climb by some amount in all.
#[track_caller]
fn assert_climbs_gently(pack: &ShippedPack, least_climb: f64) {
    let rate = |level| Rating::of(level, &Job::default()).unwrap().unwrap().value();
    let ratings: Vec<f64> = pack.rooms.iter().map(|room| rate(&room.level)).collect();
    for (pair, room) in ratings.windows(2).zip(&pack.rooms[1..]) {
        let rise = pair[1] - pair[0];
        assert!((0.0..=MAX_RISE).contains(&rise), "at {}, in {ratings:?}", room.name());
    }
    assert!(ratings[ratings.len() - 1] - ratings[0] >= least_climb, "{ratings:?}");
}

#[test]
fn a_pack_saves_to_the_same_bytes() {
    for shipped in packs() {
        assert_eq!(shipped.pack.to_ron(), shipped.text);
    }
}

#[test]
fn every_file_in_a_packs_folder_is_in_the_pack() {
    for shipped in packs() {
        let files = fs::read_dir(&shipped.folder).unwrap().count();
        assert_eq!(files, shipped.rooms.len(), "{}", shipped.pack.name);
    }
}

#[test]
fn a_pack_has_an_ending() {
    for shipped in packs() {
        let last = shipped.pack.entries.last();
        assert!(matches!(last, Some(Entry::Card { .. })), "{last:?}");
    }
}

#[test]
fn no_two_rooms_share_a_name() {
    let names: BTreeSet<&str> = rooms().map(|room| room.name()).collect();
    assert_eq!(names.len(), rooms().count());
}

#[test]
fn no_two_rooms_share_their_walls() {
    let walls: BTreeSet<Vec<String>> =
        rooms().map(|room| room.level.room.rows().collect()).collect();
    assert_eq!(walls.len(), rooms().count());
}

#[test]
fn the_long_night_has_four_chapters_of_six_rooms_with_a_look_each() {
    let mut rooms = LONG_NIGHT.rooms.iter();
    let mut chapters: Vec<Vec<Option<Look>>> = Vec::new();
    for entry in &LONG_NIGHT.pack.entries {
        match entry {
            Entry::Chapter { .. } => chapters.push(Vec::new()),
            Entry::Level(_) => chapters.last_mut().unwrap().push(rooms.next().unwrap().level.look),
            Entry::Card { .. } => {}
        }
    }
    let looks = [Look::Garden, Look::Chapel, Look::Library, Look::Crypt];
    assert_eq!(chapters, looks.map(|look| vec![Some(look); 6]));
}

#[test]
fn the_long_night_is_for_one_player_and_two_lanterns_for_two() {
    let players = |pack: &ShippedPack| -> Vec<usize> {
        pack.rooms.iter().map(|room| room.level.players.get()).collect()
    };
    assert_eq!(players(&LONG_NIGHT), [1; 24]);
    assert_eq!(players(&TWO_LANTERNS), [2; 6]);
}

#[test]
fn the_long_night_climbs_from_easy_to_hard_with_no_spike() {
    assert_climbs_gently(&LONG_NIGHT, 5.0);
}

#[test]
fn two_lanterns_climbs_with_no_spike() {
    assert_climbs_gently(&TWO_LANTERNS, 2.0);
}
