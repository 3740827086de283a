//! Tests of what identifies a level in the profile.

use crate::{
    formats::BuiltInLevels,
    games::chess::rules::{Chess, Level},
    profile::records::LevelKey,
};

#[test]
fn a_level_keeps_its_key_in_the_records_when_it_is_renamed() {
    let renamed = Level { name: "Other".into(), ..Chess::starter() };
    assert_eq!(LevelKey::of::<Chess>(&renamed), LevelKey::of::<Chess>(&Chess::starter()));
}
