//! What the console and the pause menu know of a game.

use egui::{Color32, Key, Rect, Ui, vec2};

use super::{
    context::AppContext,
    input::{commands::Command, keymap::Keymap},
    retro::{self, BRIGHT, DIM, Item, Menu, font, text},
};
use crate::profile::{
    Settings,
    records::{LevelKey, RecordsError},
};

/// What a game's records compare.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Contest {
    Scores,
    Wins,
    /// Wins too, between registered players who can leave a game and come back. It names the sides.
    Matches([&'static str; 2]),
}

pub(crate) struct Cartridge {
    pub id: &'static str,
    pub title: &'static str,
    pub tagline: &'static str,
    /// It must be readable on black.
    pub colour: Color32,
    /// The name of the built-in level on its label.
    pub cover: &'static str,
    pub contest: Contest,
    pub goal: &'static str,
    /// Keys or gestures, and what each does.
    pub controls: fn(&Keymap) -> Vec<(String, &'static str)>,
    pub dials: &'static [Dial],
    pub statistics: Option<OpenStatistics>,
}

impl Cartridge {
    pub fn controls_in_a_line(&self, keymap: &Keymap) -> String {
        let parts = (self.controls)(keymap)
            .into_iter()
            .map(|(keys, meaning)| format!("{keys} {}", meaning.to_lowercase()));
        parts.collect::<Vec<_>>().join(" · ")
    }
}

/// A setting of one game's, which its pause menu offers.
pub(crate) struct Dial {
    pub name: &'static str,
    pub value: fn(&Settings) -> String,
    /// By some notches, up or down. It stops at its ends.
    pub turn: fn(&mut Settings, i32),
}

/// A game's own page on the console.
pub(crate) trait StatisticsPage {
    fn load(&mut self, app: &mut AppContext) -> Result<(), RecordsError>;

    /// Gives whether it is to be loaded again.
    fn show(&mut self, ui: &mut Ui) -> bool;
}

/// It opens at a level, if it is given one.
type OpenStatistics = fn(Option<LevelKey>) -> Box<dyn StatisticsPage>;

/// A menu whose items are followed by dials, which the left and right keys turn.
pub(crate) fn dial_menu<T>(
    ui: &mut Ui,
    menu: &mut Menu,
    colour: Color32,
    settings: &mut Settings,
    items: Vec<Item<T>>,
    dials: &[&Dial],
) -> Option<T> {
    let turns =
        retro::pressed(ui, Key::ArrowRight) as i32 - retro::pressed(ui, Key::ArrowLeft) as i32;
    if let Some(dial) = menu.selected.checked_sub(items.len()).and_then(|index| dials.get(index)) {
        (0..turns.abs()).for_each(|_| (dial.turn)(settings, turns.signum()));
    }
    let turned = dials.iter().map(|dial| {
        Item::new(dial.name, Err(dial)).aside(format!("← {} →", (dial.value)(settings)))
    });
    let chosen =
        menu.show(ui, colour, items.into_iter().map(|item| item.map(Ok)).chain(turned).collect())?;
    let click = |dial: &&Dial| {
        // A click past the last value comes round to the first.
        let before = (dial.value)(settings);
        (dial.turn)(settings, 1);
        if (dial.value)(settings) == before {
            (dial.turn)(settings, i32::MIN);
        }
        ui.request_repaint();
    };
    chosen.map_err(click).ok()
}

/// For a dial that goes round.
pub(crate) fn cycle<T: Copy + PartialEq>(value: &mut T, all: &[T], by: i32) {
    let place = all.iter().position(|known| known == value).unwrap_or(0) as i32;
    *value = all[(place + by.signum()).rem_euclid(all.len() as i32) as usize];
}

pub(crate) fn how_to_play(ui: &mut Ui, game: &Cartridge, keymap: &Keymap) {
    text(ui, game.goal, BRIGHT);
    ui.add_space(4.0);
    let pause = (keymap.hint(Command::PauseMenu), "Pause menu");
    let controls: Vec<_> = (game.controls)(keymap).into_iter().chain([pause]).collect();
    let widest =
        controls.iter().map(|(keys, _)| keys.chars().count()).max().unwrap_or(0) as f32 * 9.0;
    for (keys, meaning) in controls {
        ui.horizontal_top(|ui| {
            let (_, slot) = ui.allocate_space(vec2(widest + 18.0, 22.0));
            let keys = ui.painter().layout_no_wrap(keys, font(), game.colour);
            let cap = Rect::from_min_size(slot.min, vec2(keys.size().x + 14.0, 22.0));
            ui.painter().rect_filled(cap, 3, game.colour.gamma_multiply(0.14));
            ui.painter().galley(cap.center() - keys.size() / 2.0, keys, game.colour);
            text(ui, meaning, DIM);
        });
    }
}
