//! Playing the levels of every game in a pack.

use std::fs;

use super::driver::Driver;
use crate::{
    app::{
        built_in_packs::BuiltInPack,
        catalogue::{self, Listing},
    },
    ui::input::commands::Command,
};

/// Starts the program to play a game's starting level, and begins that.
fn play_starter(listing: &Listing) -> Driver {
    let mut app = Driver::playing(&[("a.ron", (listing.blank)().level_text())]);
    app.keys("Enter");
    assert!(app.harness.state().tab_in_play().is_playing(), "{}", listing.info.id);
    app
}

#[test]
fn no_command_in_any_game_edits_helps_or_leads_to_the_editor() {
    let allowed = [
        "quit",
        "mute",
        "scale-up",
        "scale-down",
        "scale-reset",
        "reduced-motion",
        "real-time",
        "zoom-in",
        "zoom-out",
        "fit",
        "restart",
        "step-back",
        "undo",
        "play-pause",
        "cancel",
        "pause-menu",
        "how-to-play",
        "next-level",
        "level-map",
        "look",
        "flip-board",
        "offer-draw",
        "resign",
        "rematch",
        "palette",
    ];
    for listing in catalogue::listings() {
        let app = play_starter(listing);
        let is_move = |command: Command| {
            command.is_player_key()
                || matches!(command, Command::Cursor(_) | Command::Apply | Command::ApplySecondary)
        };
        let is_language = |command| matches!(command, Command::Language(_));
        let entries = catalogue::entries().iter();
        let others = entries.filter(|entry| !is_move(entry.command) && !is_language(entry.command));
        for entry in others.filter(|entry| app.harness.state().can(entry.command)) {
            assert!(allowed.contains(&entry.id.as_str()), "{} in {}", entry.id, listing.info.id);
        }
    }
}

#[test]
fn every_game_shows_the_levels_name_in_play() {
    for listing in catalogue::listings() {
        play_starter(listing).assert_shows((listing.blank)().level_name());
    }
}

#[test]
fn the_keys_that_paint_change_no_level_even_in_a_pause() {
    for listing in catalogue::listings() {
        let mut app = play_starter(listing);
        app.keys("Enter Enter F6 B Right Down Enter Shift+Enter Delete Ctrl+A X");
        let level = app.harness.state().tab_in_play();
        assert_eq!(level.level_text(), (listing.blank)().level_text());
    }
}

#[test]
fn every_games_pause_menu_leads_back_to_the_title_and_not_to_the_editor() {
    for listing in catalogue::listings() {
        let mut app = play_starter(listing);
        app.keys("Escape");
        app.frames(2);
        app.assert_shows("Paused");
        assert!(!app.shows("Edit"), "{}", listing.info.id);
        app.click("Title");
        app.assert_shows("Quit");
    }
}

#[test]
fn a_pack_holds_levels_of_all_the_games() {
    let listings = catalogue::listings();
    let names: Vec<String> = listings.iter().map(|game| format!("{}.ron", game.info.id)).collect();
    let list = ron::to_string(&names).unwrap();
    let mut files = vec![("all.pack", format!("(version: 1, name: \"All\", levels: {list})"))];
    let texts = listings.iter().map(|game| (game.blank)().level_text());
    files.extend(names.iter().map(String::as_str).zip(texts));
    let mut app = Driver::playing(&files);
    app.click("Levels");
    app.assert_shows("0 of 8 done");
}

#[test]
fn a_games_built_in_packs_come_first_in_the_console_and_lead_back_there() {
    for built_in in BuiltInPack::all().chunk_by(|a, b| a.game == b.game).map(|packs| &packs[0]) {
        let mut app = Driver::start();
        app.open_console_at(catalogue::listing_of(built_in.game).unwrap().info.title.text());
        app.keys("Enter Enter");
        app.assert_shows(&built_in.pack.name);
        app.assert_shows("Start ");
        app.click("Back to the console");
        app.assert_shows(&format!("{} pack", built_in.pack.name));
    }
}

#[test]
fn playing_a_file_leaves_the_editors_tabs_for_its_next_start() {
    let mut app = Driver::start();
    app.pick_file("Ctrl+S", "mine");
    fs::copy(app.path("mine.ron"), app.path("other.ron")).unwrap();
    let mut app = app.restarted_to_play("other.ron");
    app.drop_file("other.ron");
    assert_eq!(app.tab_names(), [""; 0]);
    assert_eq!(app.restarted().tab_names(), ["mine.ron"]);
}
