//! Maps as levels of the games that take them, and the `--game` that chooses one.

use super::Folder;

/// A map from Tiled, with two spawns and a ghost.
const MAP: &str = include_str!("../cases/tiled/csv.tmx");
/// The games whose levels are a room with things in it.
const LAYOUT_GAMES: [&str; 2] = ["quarantine", "contagion"];

/// Returns the game of the level that converting a file gives.
#[track_caller]
fn game_of(folder: &Folder, arguments: &str) -> String {
    let outcome = folder.run(&format!("convert {arguments} out.ron"));
    assert_eq!(outcome.status, 0, "{}", outcome.err);
    folder.read("out.ron").split('"').nth(1).unwrap().to_owned()
}

#[test]
fn a_level_goes_to_tiled_and_comes_back_with_no_flag_and_no_warning() {
    for game in LAYOUT_GAMES {
        for map in ["a.tmx", "a.tmj"] {
            let folder = Folder::new();
            folder.run(&format!("new {game} a.ron"));
            folder.run(&format!("convert a.ron {map}"));
            assert_eq!(folder.run(&format!("convert {map} back.ron")).err, "");
            assert_eq!(folder.read("back.ron"), folder.read("a.ron"));
        }
    }
}

#[test]
fn each_game_has_a_tileset_of_its_own_beside_its_maps() {
    let folder = Folder::new();
    for game in LAYOUT_GAMES {
        folder.run(&format!("new {game} a.tmx"));
        let tileset = format!("ghostwright-{game}-tiles.png");
        assert!(folder.read("a.tmx").contains(&tileset), "{game}");
        assert!(folder.path().join(tileset).is_file(), "{game}");
    }
}

#[test]
fn a_map_is_for_exorcism_unless_a_game_is_chosen() {
    let folder = Folder::with("a.tmx", MAP);
    assert_eq!(game_of(&folder, "a.tmx"), "exorcism");
    assert_eq!(game_of(&folder, "a.tmx --game quarantine"), "quarantine");
    assert_eq!(game_of(&folder, "a.tmx --game Contagion"), "contagion");
}

#[test]
fn every_command_that_reads_a_level_takes_the_game() {
    let folder = Folder::with("a.tmx", MAP);
    for command in [
        "check a.tmx",
        "run a.tmx",
        "solve a.tmx",
        "what-if a.tmx",
        "suggest a.tmx b.ron --harder",
        "autoplay a.tmx",
        "difficulty a.tmx",
        "convert a.tmx b.ron",
        "render a.tmx b.png",
        "export a.tmx b.html",
    ] {
        let refusal = "`chess` makes no level of one; `exorcism`, `quarantine` and `contagion` do";
        folder.run(&format!("{command} --game chess")).assert_fails(2, refusal);
    }
}

#[cfg(feature = "editor")]
#[test]
fn play_takes_the_game() {
    let outcome = Folder::with("a.tmx", MAP).run("play a.tmx --game chess");
    outcome.assert_fails(2, "`chess` makes no level of one");
}

#[test]
fn a_bot_plays_an_imported_map() {
    let folder = Folder::with("a.tmx", MAP);
    for game in LAYOUT_GAMES {
        let outcome = folder.run(&format!("autoplay a.tmx --game {game} --steps 60"));
        assert_eq!((outcome.status, outcome.json().len()), (0, 1), "{}", outcome.err);
    }
}

#[test]
fn a_level_of_another_game_is_refused() {
    let folder = Folder::new();
    folder.run("new contagion a.ron");
    let refusal = "this is a file for `contagion`, and only a map can be read as `quarantine`";
    folder.run("check a.ron --game quarantine").assert_fails(2, refusal);
}

#[test]
fn a_level_of_the_chosen_game_is_read_though_that_game_takes_no_maps() {
    let folder = Folder::new();
    folder.run("new chess a.ron");
    assert_eq!(game_of(&folder, "a.ron --game chess"), "chess");
}

#[test]
fn a_file_of_chess_games_is_not_checked_as_another_game() {
    let outcome = Folder::with("a.pgn", "1. e4 e5 *").run("check a.pgn --game quarantine");
    outcome.assert_fails(2, "this is a file for `chess`");
}

#[test]
fn an_unknown_game_is_refused_with_a_suggestion() {
    let outcome = Folder::with("a.tmx", MAP).run("check a.tmx --game quarantin");
    outcome.assert_fails(2, "'quarantine'");
}

#[test]
fn one_games_export_is_read_as_another_with_a_warning() {
    for (from, to) in
        [("quarantine", "contagion"), ("contagion", "exorcism"), ("exorcism", "quarantine")]
    {
        let folder = Folder::new();
        folder.run(&format!("new {from} a.tmx"));
        let outcome = folder.run(&format!("convert a.tmx b.ron --game {to}"));
        outcome.assert_fails(0, &format!("The map was made for `{from}`, and is read as `{to}`"));
        assert_eq!(folder.run("check b.ron").status, 0, "{to}");
    }
}

#[test]
fn a_map_from_elsewhere_may_name_its_game() {
    let property = r#"<properties><property name="Game" value="Contagion"/></properties><tileset"#;
    let folder = Folder::with("a.tmx", &MAP.replacen("<tileset", property, 1));
    assert_eq!(game_of(&folder, "a.tmx"), "contagion");
}

#[test]
fn a_text_map_is_read_as_the_chosen_game() {
    let folder = Folder::with("a.txt", "#######\n#@.D.Z#\n#######\n");
    assert_eq!(game_of(&folder, "a.txt --game quarantine"), "quarantine");
    assert!(
        folder.read("out.ron").contains("(5, 1, Infected(Shambler))"),
        "{}",
        folder.read("out.ron")
    );
}

#[test]
fn an_export_of_a_newer_release_is_refused() {
    let folder = Folder::new();
    folder.run("new quarantine a.tmx");
    let newer =
        folder.read("a.tmx").replace(r#""ghostwright" value="2""#, r#""ghostwright" value="9""#);
    folder.write("a.tmx", &newer);
    folder.run("check a.tmx").assert_fails(2, "a newer Ghostwright wrote it");
}
