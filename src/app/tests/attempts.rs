//! Attempts on the levels of every game.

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
