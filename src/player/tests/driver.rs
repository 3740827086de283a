//! A visit to a page, with no browser.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use egui::{Ui, vec2};
use egui_kittest::{Harness, kittest::Queryable};

use crate::{
    app::tests::driver::Driver,
    formats::{
        pack::{Entry, LevelPath, Pack},
        web_page::Bundle,
    },
    games::catalogue::Listing,
    player::{
        browser::{Browser, StorageRefused},
        page_player::PagePlayer,
    },
    ui::keyboard::CommandHost,
};

/// The key that wins either level of [`short_game`].
pub const WINNING_KEY: &str = "Space";

/// A browser that notes what it is asked to do.
#[derive(Default)]
pub struct FakeBrowser {
    pub storage: RefCell<BTreeMap<String, String>>,
    pub refuses_storage: bool,
    pub is_touch_device: bool,
    pub languages: &'static [&'static str],
    /// The name and the text of each file.
    pub downloads: RefCell<Vec<(String, String)>>,
    pub sounds: Cell<usize>,
    pub shows_licences: Cell<bool>,
}

impl FakeBrowser {
    /// Returns the text that is stored under the key with an ending.
    pub fn stored(&self, ending: &str) -> Option<String> {
        let storage = self.storage.borrow();
        storage.iter().find(|(key, _)| key.ends_with(ending)).map(|(_, text)| text.clone())
    }

    /// Replaces the text that is stored under the key with an ending.
    pub fn replace(&self, ending: &str, new: &str) {
        let mut storage = self.storage.borrow_mut();
        *storage.iter_mut().find(|(key, _)| key.ends_with(ending)).unwrap().1 = new.into();
    }
}

impl Browser for FakeBrowser {
    fn load(&self, key: &str) -> Result<Option<String>, StorageRefused> {
        if self.refuses_storage {
            return Err(StorageRefused);
        }
        Ok(self.storage.borrow().get(key).cloned())
    }

    fn store(&self, key: &str, text: &str) -> Result<(), StorageRefused> {
        if self.refuses_storage {
            return Err(StorageRefused);
        }
        self.storage.borrow_mut().insert(key.into(), text.into());
        Ok(())
    }

    fn download(&self, name: &str, text: &str) {
        self.downloads.borrow_mut().push((name.into(), text.into()));
    }

    fn show_licences(&self) {
        self.shows_licences.set(true);
    }

    fn play_samples(&self, samples: &[f32], _: usize) {
        assert!(samples.iter().any(|&sample| sample != 0.0));
        self.sounds.set(self.sounds.get() + 1);
    }

    fn is_touch_device(&self) -> bool {
        self.is_touch_device
    }

    fn prefers_reduced_motion(&self) -> bool {
        false
    }

    fn languages(&self) -> Vec<String> {
        self.languages.iter().map(|&tag| tag.into()).collect()
    }
}

/// The player as the harness drives it.
pub struct Hosted(pub PagePlayer);

impl eframe::App for Hosted {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.0.frame(ui);
    }
}

/// A page that is open.
pub struct Visit {
    pub harness: Harness<'static, Hosted>,
}

impl Visit {
    pub fn open(bundle: &Bundle, browser: &Rc<FakeBrowser>) -> Self {
        let builder = Harness::builder().with_size(vec2(1366.0, 740.0)).with_step_dt(1.0 / 60.0);
        let harness = builder.build_eframe(|creation| {
            Hosted(PagePlayer::new(&creation.egui_ctx, bundle, browser.clone()))
        });
        Self { harness }
    }

    pub fn player(&mut self) -> &mut PagePlayer {
        &mut self.harness.state_mut().0
    }

    /// Presses and releases chords such as `Ctrl+M`, separated by spaces.
    pub fn keys(&mut self, chords: &str) {
        for chord in chords.split(' ') {
            for is_pressed in [true, false] {
                self.harness.input_mut().events.push(Driver::key_event(chord, is_pressed));
                self.harness.run_steps(2);
            }
        }
    }

    /// Clicks the widget whose name has some words in it.
    pub fn click(&mut self, words: &str) {
        self.harness.get_by_label_contains(words).click();
        self.harness.run_steps(3);
    }

    /// Returns whether a widget's name has some words in it.
    pub fn shows(&self, words: &str) -> bool {
        self.harness.query_all_by_label_contains(words).next().is_some()
    }

    /// Returns the text of the notice, which is empty if there is none.
    pub fn notice(&mut self) -> String {
        let notice = self.player().context().messages.notice.as_ref();
        notice.map(|notice| notice.text.clone()).unwrap_or_default().text()
    }
}

/// Returns a bundle with the starting level of a game.
pub fn starter_of(listing: &Listing) -> Bundle {
    let entries = vec![Entry::Level(LevelPath::new("a.ron"))];
    let pack = Pack { name: listing.info.title.into(), entries, ..Pack::default() };
    Bundle { pack, levels: vec![(listing.blank)().level_text()], is_chain: true }
}

/// Returns a pack with a name, whose two levels are each won in one step.
pub fn short_game(name: &str) -> Bundle {
    let first = include_str!("../../../tests/cases/one-step.ron");
    // The second starts a cell nearer, so that it is another level.
    let second = first.replace("Room 1", "Room 2").replace("(1, 1)", "(2, 1)");
    let entries = ["a.ron", "b.ron"].map(|path| Entry::Level(LevelPath::new(path))).into();
    let pack = Pack { name: name.into(), entries, ..Pack::default() };
    Bundle { pack, levels: vec![first.into(), second], is_chain: false }
}
