//! The pause menu, and the card that says how a game is played.

use egui::{Context, Key, Ui};

use super::decision::Decision;
use crate::{
    profile::Settings,
    ui::{
        game_info::{self, GameInfo, GameOption, menu_with_options},
        input::{commands::Command, keymap::Keymap},
        retro::{self, Item, Menu},
    },
};

/// The width of the menu, in points.
const MENU_WIDTH: f32 = 340.0;
/// The width of the how-to-play card, in points.
const CARD_WIDTH: f32 = 560.0;

/// The switch for sound, which the menu lists after the game's own options in a build that has
/// sound.
static SOUND_OPTION: GameOption = GameOption {
    name: "Sound",
    value: |settings| String::from(if settings.muted { "off" } else { "on" }),
    adjust: |settings, _| settings.muted = !settings.muted,
};

/// What the dialog shows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Menu,
    /// The how-to-play card, opened from the menu, to which it goes back.
    CardFromMenu,
    /// The how-to-play card, opened by its own command.
    CardAlone,
}

/// What choosing an item does.
enum Choice {
    Close,
    Show(Page),
    Run(Command),
}

/// The dialog that is shown while a game is paused, in the console's style.
pub(crate) struct PauseMenu {
    game: &'static GameInfo,
    page: Page,
    menu: Menu,
}

impl PauseMenu {
    /// Returns the dialog at its menu.
    pub fn new(game: &'static GameInfo) -> Self {
        Self { game, page: Page::Menu, menu: Menu::default() }
    }

    /// Returns the dialog with only the how-to-play card.
    pub fn how_to_play(game: &'static GameInfo) -> Self {
        Self { page: Page::CardAlone, ..Self::new(game) }
    }

    /// Shows the dialog, whose options change the settings at once. Returns a decision once it is
    /// to close.
    pub fn show(
        &mut self,
        ctx: &Context,
        keymap: &Keymap,
        settings: &mut Settings,
    ) -> Option<Decision> {
        let is_menu = self.page == Page::Menu;
        let title = if is_menu { "Paused" } else { self.game.title };
        let width = if is_menu { MENU_WIDTH } else { CARD_WIDTH };
        let choice = retro::popup(ctx, title, width, self.game.colour, |ui| {
            let chosen =
                if is_menu { self.show_menu(ui, settings) } else { self.show_card(ui, keymap) };
            let is_escaped = retro::take_presses(ui, Key::Escape) > 0;
            chosen.or(is_escaped.then(|| self.way_back()))
        });
        match choice? {
            Choice::Close => Some(Decision::Close),
            Choice::Run(command) => Some(Decision::Run(command)),
            Choice::Show(page) => {
                self.page = page;
                ctx.request_repaint();
                None
            }
        }
    }

    /// Shows the commands, and below them the game's options.
    fn show_menu(&mut self, ui: &mut Ui, settings: &mut Settings) -> Option<Choice> {
        let mut items = vec![
            Item::new("Resume", Choice::Close),
            Item::new("Restart", Choice::Run(Command::Restart)),
            Item::new("How to play", Choice::Show(Page::CardFromMenu)),
            Item::new("Records", Choice::Run(Command::Records)),
            Item::new("Edit this level", Choice::Run(Command::Playtest)),
            Item::new("Games console", Choice::Run(Command::Console)),
        ];
        if self.game.statistics.is_some() {
            items.push(Item::new("Statistics", Choice::Run(Command::Statistics)));
        }
        let mut options: Vec<&GameOption> = self.game.options.iter().collect();
        if cfg!(feature = "sound") {
            options.push(&SOUND_OPTION);
        }
        menu_with_options(ui, &mut self.menu, self.game.colour, settings, items, &options)
    }

    /// Shows the game's goal and controls.
    fn show_card(&self, ui: &mut Ui, keymap: &Keymap) -> Option<Choice> {
        game_info::how_to_play(ui, self.game, keymap);
        ui.add_space(6.0);
        Menu::default().show(ui, self.game.colour, vec![Item::new("Back", self.way_back())])
    }

    /// Returns what Escape and the Back item do on the page that is on show.
    fn way_back(&self) -> Choice {
        match self.page {
            Page::CardFromMenu => Choice::Show(Page::Menu),
            Page::Menu | Page::CardAlone => Choice::Close,
        }
    }
}
