//! The tests that every game must pass, run on this one.

use super::{
    Starfall,
    rules::{Input, tests::read},
};
use crate::{
    engine::Job,
    formats::{FileText, Notation, conformance::check_game, pins::broken_pins, replay},
};

#[test]
fn it_passes_the_tests_of_every_game() {
    let frozen = include_str!("../../../tests/frozen/starfall-v1.replay");
    check_game::<Starfall>(frozen, 2500, |_, rng| Input {
        x: rng.below(13) as i8 - 6,
        y: rng.below(13) as i8 - 6,
        fire: rng.below(40) == 0,
    });
}

/// Reads moves and writes them again.
fn rewritten(text: &str) -> Result<String, String> {
    let inputs: Vec<Input> =
        Starfall::read_inputs(text).map_err(|error| error.to_string())?.collect();
    Ok(Starfall::write_inputs(&inputs))
}

#[test]
fn moves_take_chords_counts_and_comments() {
    assert_eq!(
        rewritten("FIRE+left:2 2 # up\r\nwait; wait 0, down down"),
        Ok("left:2+fire 2, wait, down 2".into())
    );
}

#[test]
fn a_wrong_move_is_named_and_placed() {
    for (text, start) in [
        ("up\n  jump", "2:3: `jump` is not"),
        ("up 2 3", "1:6: `3` is not"),
        ("up:7", "1:1:"),
        ("up 99999999999999999999", "1:4: past the limit"),
    ] {
        let error = rewritten(text).unwrap_err();
        assert!(error.starts_with(start), "{text}: {error}");
    }
}

#[test]
fn the_frozen_replay_with_falling_stars_verifies() {
    let text = FileText::new(include_str!("../../../tests/frozen/starfall-v2.replay")).unwrap();
    let mut has_star = false;
    let replay = replay::read::<Starfall>(&text).unwrap();
    replay.verify(|state| has_star |= state.star.is_some()).unwrap();
    assert!(has_star, "no star fell");
}

#[test]
fn the_frozen_pin_holds() {
    let level = read(include_str!("../../../tests/frozen/starfall-v2.ron"));
    assert_eq!(level.pins.len(), 1);
    assert_eq!(broken_pins::<Starfall>(&level, &Job::default()), []);
}
