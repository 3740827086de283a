//! The page that says how to play a game.

use egui::{Color32, Rect, Ui, vec2};

use super::GameInfo;
use crate::ui::{
    form_factor::FormFactor,
    input::{commands::Command, keymap::Keymap},
    retro::{self, BRIGHT, DIM},
};

/// The width of each character of a key's name, as a share of the font's size.
const CHARACTER_ASPECT: f32 = 0.6;
/// The height of the cap that a key's name is drawn on, in points.
const KEY_CAP_HEIGHT: f32 = 22.0;

/// Shows a game's goal, and a table of its controls. `withheld` is a command to leave out, such as
/// the hint in a pack.
pub(crate) fn how_to_play(
    ui: &mut Ui,
    game: &GameInfo,
    keymap: &Keymap,
    withheld: Option<Command>,
) {
    retro::text(ui, game.goal, BRIGHT);
    ui.add_space(4.0);
    let controls = if FormFactor::of(ui).is_touch && !game.needs_keyboard() {
        game.touch_controls.iter().map(|&(name, meaning)| (name.into(), meaning.text())).collect()
    } else {
        list_keys(game, keymap, withheld)
    };
    let longest = controls.iter().map(|(keys, _)| keys.chars().count()).max().unwrap_or(0);
    let column_width = longest as f32 * CHARACTER_ASPECT * retro::text_font(ui).size + 18.0;
    for (keys, meaning) in controls {
        ui.horizontal_top(|ui| {
            key_cap(ui, keys, game.colour, column_width);
            retro::text(ui, meaning, DIM);
        });
    }
}

/// Shows the names of keys on a tinted cap, at the left of a column.
fn key_cap(ui: &mut Ui, keys: String, colour: Color32, column_width: f32) {
    let (_, slot) = ui.allocate_space(vec2(column_width, KEY_CAP_HEIGHT));
    let painter = ui.painter();
    let text = painter.layout_no_wrap(keys, retro::text_font(ui), colour);
    let cap = Rect::from_min_size(slot.min, vec2(text.size().x + 14.0, KEY_CAP_HEIGHT));
    painter.rect_filled(cap, 3, colour.gamma_multiply(0.14));
    painter.galley(cap.center() - text.size() / 2.0, text, colour);
}

/// Returns a game's keys, each with what it does, without those of the command `withheld`.
fn list_keys(
    game: &GameInfo,
    keymap: &Keymap,
    withheld: Option<Command>,
) -> Vec<(String, &'static str)> {
    let mut controls = (game.controls)(keymap);
    controls.retain(|(keys, _)| withheld.is_none_or(|command| *keys != keymap.hint(command)));
    controls.push((keymap.hint(Command::PauseMenu), tr!("play-pause-menu")));
    controls
}
