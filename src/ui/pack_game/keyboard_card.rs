//! The card that tells a player on a touch screen that a game needs a keyboard.

use egui::{Key, Ui};

use super::backdrop;
use crate::ui::{
    game_info::GameInfo,
    retro::{self, BRIGHT, Item, Menu},
};

/// The width of the card, in points.
const WIDTH: f32 = 420.0;

/// What the player does about it.
pub(super) enum Answer {
    /// Play the level, since there is a keyboard after all.
    Play,
    /// Go on to what follows the level, as if it were won.
    Skip,
    /// Go back to the map or the title.
    Leave,
}

/// Shows the card in place of the game, and returns the answer once there is one.
///
/// `way_back` is the label of the item that leaves, and `can_skip` whether anything follows.
pub(super) fn show(
    ui: &Ui,
    menu: &mut Menu,
    game: &GameInfo,
    way_back: &str,
    can_skip: bool,
) -> Option<Answer> {
    backdrop::paint(ui.painter(), ui.max_rect(), game.colour, game.title.english());
    retro::popup(ui, tr!("pack-keyboard-title"), WIDTH, game.skin, |ui| {
        let title = game.title;
        retro::text(ui, tr!("pack-keyboard-needed", title), BRIGHT);
        let mut items = vec![Item::new(tr!("pack-keyboard-have"), Answer::Play)];
        if can_skip {
            items.push(Item::new(tr!("pack-keyboard-skip"), Answer::Skip));
        }
        items.push(Item::new(way_back, Answer::Leave));
        let chosen = menu.show(ui, game.colour, items);
        chosen.or((retro::take_presses(ui, Key::Escape) > 0).then_some(Answer::Leave))
    })
}
