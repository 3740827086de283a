//! Playing and watching any game from the console.

use std::{
    fs,
    sync::{LazyLock, mpsc},
};

use egui::{Shape, ViewportCommand};
use egui_kittest::kittest::{By, NodeT, Queryable};
use regex::Regex;

use super::Driver;
use crate::{
    app::{
        catalogue::Listing,
        gamepad::{Gamepads, PadButton, PadEvent},
        library,
    },
    engine::Job,
    formats::{FileText, replay},
    games::{self, CompleteGame, Visitor},
    profile::records::{NewRecord, Seat},
    ui::{audio::Audio, game_info::Ranking, playtest::verified_timeline},
};

/// The words that belong to the editor.
static EDITORS_WORDS: LazyLock<Regex> = LazyLock::new(|| {
    let words = "branch(es)?|playtests?|timeline|edit(s|or|ing|ed)?|paint|pin(ned)?|properties|spawn|\
                 script|canvas|full window|on line [0-9]+|tab";
    Regex::new(&format!(r"(?i-u)\b({words})\b")).unwrap()
});

/// A game's id, and the function that makes a record of its replay in `tests/cases/finished`.
struct FinishedGame(&'static str, fn() -> NewRecord);

impl Visitor for FinishedGame {
    type Output = Self;

    fn visit<G: CompleteGame>() -> Self {
        Self(G::ID, || {
            let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/finished");
            let text = fs::read_to_string(format!("{folder}/{}.replay", G::ID)).unwrap();
            let replay = replay::read::<G>(&FileText::new(&text).unwrap()).unwrap();
            let timeline = verified_timeline(&replay, &Job::default()).unwrap().unwrap();
            NewRecord::of(&timeline, vec![Seat::unregistered("Zoe")], false)
        })
    }
}

impl Driver {
    /// Opens the console at a game, as `ghostwright play GAME` does.
    fn jump_to_console(&mut self, listing: &Listing) {
        self.harness.state_mut().open_console(Some(listing.info.id));
        self.frames(2);
    }

    /// Starts the program, and plays a game's first built-in level from the console.
    pub fn playing_from_console(listing: &Listing) -> Self {
        let mut app = Self::start();
        app.jump_to_console(listing);
        app.click("Play");
        if matches!(listing.info.ranking, Ranking::Matches(_)) {
            app.answer("1001");
            app.click("Play another person…");
            app.click("Bruno Sample");
        }
        let (first, _) = listing.levels().next().unwrap();
        app.click(&library::name_of(&first));
        app.frames(2);
        app
    }

    /// Starts the program with one finished game by Zoe in the records, and opens their page.
    pub fn at_records_with_a_game(listing: &Listing) -> Self {
        let mut app = Self::start();
        let games = games::each::<FinishedGame>();
        let FinishedGame(_, record) = games.iter().find(|game| game.0 == listing.info.id).unwrap();
        app.records().store(&record(), None).unwrap();
        app.jump_to_console(listing);
        app.click("Records");
        app
    }

    /// Starts the program, and watches a finished game from the records.
    pub fn watching_from_console(listing: &Listing) -> Self {
        let mut app = Self::at_records_with_a_game(listing);
        app.keys("Down Down Enter");
        app.frames(2);
        app
    }

    /// Goes through the story or the set-up with which a game opens, if it has one.
    pub fn dismiss_opening_cards(&mut self) {
        for _ in 0..20 {
            if self.harness.state().tab().has_dialog() {
                self.keys("Enter");
            }
        }
    }

    /// Presses and releases some buttons of a gamepad.
    pub fn press_pad(&mut self, buttons: &[PadButton]) {
        let (pad, events) = mpsc::channel();
        self.harness.state_mut().attach_devices(Audio::default(), Gamepads(Some(events)));
        for &button in buttons {
            for pressed in [true, false] {
                pad.send(PadEvent { pad: 0, button, pressed }).unwrap();
                self.frames(2);
            }
        }
    }

    /// Returns the title that the window was given last, without the program's name.
    pub fn window_title(&self) -> &str {
        let title = self.window_commands.iter().rev().find_map(|command| match command {
            ViewportCommand::Title(title) => title.strip_suffix(" — Ghostwright"),
            _ => None,
        });
        title.unwrap()
    }

    /// Backs out of the console, and fails unless the editor has only its first tab, with no game.
    #[track_caller]
    pub fn assert_no_game_is_left(&mut self) {
        for _ in 0..4 {
            if self.shows("Go back") {
                self.keys("Escape");
            }
        }
        assert_eq!(self.tab_names(), ["Cloister"]);
        assert!(!self.harness.state().tab().is_playing());
    }

    /// Returns all that is painted, or named for a screen reader, with one of the editor's words.
    pub fn editors_words(&self) -> Vec<String> {
        let painted = self.single_shapes().filter_map(|shape| match shape {
            Shape::Text(text) => Some(text.galley.text().to_owned()),
            _ => None,
        });
        let named =
            self.harness.query_all(By::new()).filter_map(|node| node.accesskit_node().label());
        painted.chain(named).filter(|text| EDITORS_WORDS.is_match(text)).collect()
    }

    /// Fails if any of the editor's words is on show.
    #[track_caller]
    pub fn assert_has_no_editors_words(&self) {
        assert_eq!(self.editors_words(), [""; 0], "in {}", self.window_title());
    }

    /// Returns every shape of the last frame, with those that are grouped taken out of their groups.
    pub fn single_shapes(&self) -> impl Iterator<Item = &Shape> {
        self.shapes().flat_map(|shape| match shape {
            Shape::Vec(parts) => parts.as_slice(),
            other => std::slice::from_ref(other),
        })
    }
}
