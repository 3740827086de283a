//! A game's options, and the menu that changes them.

use egui::{Color32, Key, Ui};

use crate::{
    language::Phrase,
    profile::Settings,
    ui::retro::{self, Item, Menu},
};

/// A setting of one game's, which its pause menu offers.
pub(crate) struct GameOption {
    pub name: Phrase,
    /// Returns its value as text. Different values must read differently.
    pub value: fn(&Settings) -> String,
    /// Raises the value by some steps, or lowers it for a negative number. Each option chooses
    /// whether to stop at its ends or wrap round.
    pub adjust: fn(&mut Settings, i32),
}

impl GameOption {
    /// Moves to the next value, or from the last one round to the first.
    fn advance(&self, settings: &mut Settings) {
        let before = (self.value)(settings);
        (self.adjust)(settings, 1);
        if (self.value)(settings) == before {
            // The value has stopped at its last, so lower it all the way to its first.
            (self.adjust)(settings, i32::MIN);
        }
    }
}

/// What a line of a menu with options stands for.
enum Line<'a, T> {
    Item(T),
    Option(&'a GameOption),
}

/// Shows a menu of items and then options, and returns the item that was chosen.
///
/// The left and right keys adjust the selected option, and choosing one moves it to its next value.
pub(crate) fn menu_with_options<T>(
    ui: &mut Ui,
    menu: &mut Menu,
    colour: Color32,
    settings: &mut Settings,
    items: Vec<Item<T>>,
    options: &[&GameOption],
) -> Option<T> {
    let steps = retro::take_presses(ui, Key::ArrowRight) as i32
        - retro::take_presses(ui, Key::ArrowLeft) as i32;
    if let Some(index) = menu.selected.checked_sub(items.len())
        && let Some(option) = options.get(index)
    {
        for _ in 0..steps.abs() {
            (option.adjust)(settings, steps.signum());
        }
    }
    let mut lines: Vec<_> = items.into_iter().map(|item| item.map(Line::Item)).collect();
    for option in options {
        let value = format!("← {} →", (option.value)(settings));
        lines.push(Item::new(option.name, Line::Option(option)).aside(value));
    }
    match menu.show(ui, colour, lines)? {
        Line::Item(chosen) => Some(chosen),
        Line::Option(option) => {
            option.advance(settings);
            ui.request_repaint();
            None
        }
    }
}

/// Moves a value to the next in a list if `steps` is positive, or to the one before if it is
/// negative. It goes round at the ends.
pub(crate) fn cycle<T: Copy + PartialEq>(value: &mut T, all: &[T], steps: i32) {
    let index = all.iter().position(|known| known == value).unwrap_or(0) as i32;
    let next = (index + steps.signum()).rem_euclid(all.len() as i32);
    *value = all[next as usize];
}
