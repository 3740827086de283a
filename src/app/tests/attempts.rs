//! Attempts on the levels of every game.

use std::fs;

use super::driver::Driver;
use crate::{
    app::catalogue::{self, Listing},
    formats::attempts::{Attempts, Ending},
    games::{self, CompleteGame, Visitor},
};

/// Begins a game's starting level, with attempts recorded, and lets any clock run a little.
fn begin(listing: &Listing) -> Driver {
    let mut app = Driver::recording(&[("a.ron", (listing.blank)().level_text())]);
    app.keys("Enter");
    app.wait(1.2);
    app
}

/// Makes a move in whichever game is on show.
fn make_a_move(app: &mut Driver) {
    // On a board this names a square, or else a column.
    app.answer("e4");
    app.wait(1.1);
    app.hold_key("Left", 0.3);
}

/// Returns the attempts of a player who restarts a game's starting level once, and plays on.
fn two_attempts(listing: &Listing) -> Attempts {
    let mut app = begin(listing);
    make_a_move(&mut app);
    app.keys("F4");
    make_a_move(&mut app);
    app.pack_game().attempts()
}

/// Makes a check that attempts on a game's level play as they were recorded.
struct Verifier;

impl Visitor for Verifier {
    type Output = fn(&Attempts);

    fn visit<G: CompleteGame>() -> Self::Output {
        |attempts| {
            for (level, attempt) in attempts.all() {
                let level = attempts.levels()[*level].read::<G>().unwrap();
                attempt.to_replay::<G>(&level).unwrap().verify(|_| {}).unwrap();
            }
        }
    }
}

#[test]
fn every_games_attempts_verify_as_replays_do() {
    for (listing, verify) in catalogue::listings().iter().zip(games::each::<Verifier>()) {
        let attempts = Attempts::from_ron(&two_attempts(listing).to_ron()).unwrap();
        let endings: Vec<Ending> = attempts.all().iter().map(|(_, it)| it.ending).collect();
        assert_eq!(endings, [Ending::Restarted, Ending::Unfinished], "{}", listing.info.id);
        verify(&attempts);
    }
}

#[test]
fn a_game_in_which_the_player_does_nothing_is_no_attempt() {
    for listing in catalogue::listings() {
        let mut app = begin(listing);
        app.keys("F4");
        assert_eq!(app.pack_game().attempts().len(), 0, "{}", listing.info.id);
    }
}

#[test]
fn every_games_attempts_are_listed_on_its_level_and_open_on_its_timeline() {
    for listing in catalogue::listings() {
        let attempts = two_attempts(listing);
        let mut app = Driver::start();
        fs::write(app.path("a.ron"), (listing.blank)().level_text()).unwrap();
        fs::write(app.path("ana.attempts"), attempts.to_ron()).unwrap();
        app.drop_files(&["ana.attempts", "a.ron"]);
        app.await_text("Restarted, ");
        app.click_containing("ana #2");
        let replay = app.harness.state().tab().replay_text().unwrap();
        let checksum = format!("{:016x}", attempts.all()[1].1.checksum.0);
        assert!(replay.contains(&checksum), "{}", listing.info.id);
        assert_eq!(app.tab_names(), ["a.ron"]);
    }
}
