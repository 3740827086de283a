//! The pinned games of Quarantine Mission.

use crate::Folder;

const PINNED: &str = include_str!("../frozen/quarantine-v2.ron");

#[test]
fn the_frozen_pin_holds() {
    assert_eq!(Folder::with("a.ron", PINNED).run("check a.ron").out, "a.ron: ok\n");
}

#[test]
fn a_pin_breaks_when_its_source_is_taken_away() {
    let edited = PINNED.replace("(12, 2, Source),", "");
    let checked = Folder::with("a.ron", &edited).run("check a.ron");
    assert_eq!(checked.status, 1, "{}", checked.out);
    assert!(checked.out.contains("`sources` is 0, where it was 1"), "{}", checked.out);
}
