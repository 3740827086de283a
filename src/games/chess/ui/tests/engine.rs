//! Tests of games against an outside engine, which is scripted.

use super::{
    rivals::{await_plies, challenge, exchange, install, names, stored},
    steps::{ANA, sign_in, type_moves},
};
use crate::{
    app::tests::driver::Driver,
    games::chess::uci::tests::script::{DIES, ENDED, Script},
};

/// The scripted engine at one of its levels.
const FAKE: &str = "Fake, level 2";

/// Starts the program, and begins game 1, in which Ana has White against an engine that gives this
/// reply when it is asked to move.
fn ana_against(reply: &str) -> (Driver, Script) {
    let script = Script::new(&[("go", reply)]);
    let mut app = Driver::start();
    install(&app, &script);
    sign_in(&mut app, ANA);
    challenge(&mut app, FAKE);
    (app, script)
}

/// Waits for the popup about a failed engine, and lets it settle in its place.
fn await_trouble(app: &mut Driver) {
    app.await_text("Try again");
    app.frames(2);
}

#[test]
fn an_installed_engine_plays_at_the_chosen_level_under_its_name() {
    let (mut app, script) = ana_against("bestmove c7c5");
    exchange(&mut app, "e4");
    assert_eq!(stored(&app, 1).1, "e4 c5");
    assert_eq!(names(&app, 1), ["Ana Sample", FAKE]);
    assert_eq!(script.heard("go"), ["go depth 3 movetime 200"]);
}

#[test]
fn an_engine_that_dies_loses_no_game_and_can_be_tried_again() {
    let (mut app, script) = ana_against(DIES);
    type_moves(&mut app, "e4");
    await_trouble(&mut app);
    app.assert_shows("Fake stopped running (exit status: 3)");
    assert_eq!(stored(&app, 1).1, "e4");
    script.reply("go", "bestmove e7e5");
    app.click("Try again");
    await_plies(&mut app, 2);
    let (game, moves) = stored(&app, 1);
    assert_eq!((moves.as_str(), game.is_assisted), ("e4 e5", false));
}

#[test]
fn an_engine_that_hangs_is_ended_with_a_message() {
    let (mut app, script) = ana_against("");
    type_moves(&mut app, "e4");
    app.await_that(|_| !script.heard("go").is_empty());
    app.assert_shows("Fake, level 2 is thinking…");
    app.wait(1.2);
    app.assert_shows("Fake gave no move, even when it was told to stop");
    assert_eq!(script.heard(ENDED).len(), 1);
}

#[test]
fn our_bot_takes_over_from_an_engine_that_talks_nonsense_and_the_records_say_so() {
    let (mut app, _) = ana_against("bestmove c7c5");
    exchange(&mut app, "e4");
    type_moves(&mut app, "Nf3");
    await_trouble(&mut app);
    app.assert_shows("Fake answered “c7c5”, which is not a legal move here");
    app.click("Play on against Club bot");
    await_plies(&mut app, 4);
    assert_eq!(names(&app, 1), ["Ana Sample", "Club bot"]);
    assert!(stored(&app, 1).0.is_assisted);
}

#[test]
fn a_failure_that_is_put_off_stays_in_the_panel() {
    let (mut app, _) = ana_against(DIES);
    type_moves(&mut app, "e4");
    await_trouble(&mut app);
    app.keys("Escape");
    assert_eq!([app.shows("stopped running"), app.shows("Try again")], [true, false]);
    app.click("Go on with the game…");
    app.frames(1);
    app.assert_shows("Try again");
}

#[test]
fn a_game_against_an_engine_that_has_gone_says_so() {
    let (mut app, _) = ana_against("");
    type_moves(&mut app, "e4");
    let mut app = app.restarted();
    sign_in(&mut app, ANA);
    app.click("Game 1:");
    app.await_text("none is installed or chosen");
    app.assert_shows("e4 White pawn");
}

#[test]
fn the_engine_ends_with_its_game() {
    let (mut app, script) = ana_against("bestmove c7c5");
    exchange(&mut app, "e4");
    assert_eq!(script.heard(ENDED).len(), 0);
    app.click("Resign…");
    app.click("White resigns");
    assert_eq!(script.heard(ENDED).len(), 1);
}

#[test]
fn the_engine_ends_with_the_window() {
    let (mut app, script) = ana_against("");
    type_moves(&mut app, "e4");
    app.await_that(|_| !script.heard("go").is_empty());
    drop(app);
    assert_eq!(script.heard(ENDED).len(), 1);
}

#[test]
fn with_no_engine_only_our_bots_are_listed() {
    let mut app = Driver::start();
    sign_in(&mut app, ANA);
    app.click("Play the computer…");
    assert_eq!([app.shows("Master bot"), app.shows("level 1")], [true, false]);
    app.assert_shows("None is installed");
}

/// Tests with a real process, which is a shell script.
#[cfg(unix)]
mod chosen {
    use std::{
        path::{Path, PathBuf},
        sync::Arc,
        time::Duration,
    };

    use super::*;
    use crate::{
        app::{
            file_picker::Answer,
            programs::{SystemPrograms, tests::script_in},
        },
        games::chess::ui::settings::ChessSettings,
        profile::programs::{Link, Programs},
        ui::programs::ProgramHost,
    };

    /// An engine that knows one move.
    const ONE_MOVE: &str = "while read command rest; do case $command in
        uci) echo uciok;; isready) echo readyok;; go) echo bestmove d7d5;; esac; done";

    /// This computer's programs, without any engine that happens to be installed on it.
    struct NoneInstalled;

    impl Programs for NoneInstalled {
        fn find(&self, _: &str, _: &[&str]) -> Option<PathBuf> {
            None
        }

        fn start(&self, program: &Path) -> Box<dyn Link> {
            SystemPrograms.start(program)
        }

        fn patience(&self) -> Duration {
            SystemPrograms.patience()
        }
    }

    /// Writes a script to a file, and picks that in the dialog that a button opens.
    fn choose(app: &mut Driver, name: &str, body: &str) {
        ProgramHost(Arc::new(NoneInstalled)).install(&app.harness.ctx);
        let program = script_in(app.folder.path(), name, body);
        *app.picker.0.lock().unwrap() = Some(Answer::Picked(program));
        app.click("Choose an engine…");
        app.await_that(|app| {
            app.harness.state().context.settings.game::<ChessSettings>().engine.is_some()
        });
        app.frames(2);
    }

    /// Starts the program, and chooses the engine `mine` among Ana's opponents.
    fn with_own_engine() -> Driver {
        let mut app = Driver::start();
        sign_in(&mut app, ANA);
        app.click("Play the computer…");
        choose(&mut app, "mine", ONE_MOVE);
        app.await_text("Mine, level 1");
        app
    }

    #[test]
    fn a_program_that_is_chosen_in_the_window_is_remembered_and_plays() {
        let mut app = with_own_engine().restarted();
        ProgramHost(Arc::new(NoneInstalled)).install(&app.harness.ctx);
        sign_in(&mut app, ANA);
        challenge(&mut app, "Mine, level 1");
        exchange(&mut app, "e4");
        assert_eq!(stored(&app, 1).1, "e4 d5");
    }

    #[test]
    fn a_chosen_program_can_be_forgotten() {
        let mut app = with_own_engine();
        app.click("Forget that engine");
        assert!(!app.shows("Mine, level 1"));
    }

    #[test]
    fn another_engine_takes_over_from_one_that_failed_under_its_own_name() {
        let (mut app, _) = ana_against(DIES);
        type_moves(&mut app, "e4");
        await_trouble(&mut app);
        choose(&mut app, "spare", ONE_MOVE);
        await_plies(&mut app, 2);
        assert_eq!(names(&app, 1), ["Ana Sample", "Spare, level 2"]);
    }
}
