//! The pause menu, and the card that says how a game is played.

use egui::{Context, Key, Ui};

use super::{GameInfo, GameOption, how_to_play, menu_with_options};
use crate::{
    language::Message,
    profile::Settings,
    ui::{
        form_factor::FormFactor,
        input::{commands::Command, keymap::Keymap},
        retro::{self, Item, Menu},
    },
};

/// The extra gap above the how-to-play card's Back item, in points.
const BACK_GAP: f32 = 6.0;
/// The width of the menu, in points.
const MENU_WIDTH: f32 = 340.0;
/// The width of the how-to-play card, in points.
const CARD_WIDTH: f32 = 560.0;

/// The switch for sound, which the menu lists after the game's own options in a build that has
/// sound.
static SOUND_OPTION: GameOption = GameOption {
    name: phrase!("play-sound"),
    value: |settings| {
        String::from(if settings.muted { tr!("play-sound-off") } else { tr!("play-sound-on") })
    },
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

/// How the dialog was closed.
pub(crate) enum PauseChoice {
    Resume,
    Run(Command),
}

/// The dialog that is shown while a game is paused, in the console's style.
pub(crate) struct PauseMenu {
    game: &'static GameInfo,
    /// The label and the command of each item that leads away from the game.
    ways_out: Vec<(Message, Command)>,
    /// The command that the how-to-play card leaves out, if any.
    withheld: Option<Command>,
    page: Page,
    menu: Menu,
}

impl PauseMenu {
    /// Returns the dialog at its menu, which ends in some items that lead away from the game.
    pub fn new(game: &'static GameInfo, ways_out: Vec<(impl Into<Message>, Command)>) -> Self {
        let ways_out =
            ways_out.into_iter().map(|(label, command)| (label.into(), command)).collect();
        Self { game, ways_out, withheld: None, page: Page::Menu, menu: Menu::default() }
    }

    /// Returns the dialog with only the how-to-play card.
    pub fn how_to_play(game: &'static GameInfo) -> Self {
        Self { page: Page::CardAlone, ..Self::new(game, Vec::<(Message, _)>::new()) }
    }

    /// Returns the same dialog with a command left out of its how-to-play card.
    pub fn without(self, withheld: Option<Command>) -> Self {
        Self { withheld, ..self }
    }

    /// Shows the dialog, whose options change the settings at once. Returns a choice once it is
    /// to close.
    pub fn show(
        &mut self,
        ctx: &Context,
        keymap: &Keymap,
        settings: &mut Settings,
    ) -> Option<PauseChoice> {
        let is_menu = self.page == Page::Menu;
        let title = if is_menu { tr!("play-paused") } else { self.game.title.text() };
        let width = if is_menu { MENU_WIDTH } else { CARD_WIDTH };
        let choice = retro::popup(ctx, title, width, self.game.skin, |ui| {
            let chosen =
                if is_menu { self.show_menu(ui, settings) } else { self.show_card(ui, keymap) };
            let is_escaped = retro::take_presses(ui, Key::Escape) > 0;
            chosen.or(is_escaped.then(|| self.way_back()))
        });
        match choice? {
            Choice::Close => Some(PauseChoice::Resume),
            Choice::Run(command) => Some(PauseChoice::Run(command)),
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
            Item::new(tr!("play-resume"), Choice::Close),
            Item::new(tr!("play-restart"), Choice::Run(Command::Restart)),
            Item::new(tr!("play-how-to-play"), Choice::Show(Page::CardFromMenu)),
        ];
        let ways_out = self.ways_out.iter();
        items.extend(
            ways_out.map(|(label, command)| Item::new(label.text(), Choice::Run(*command))),
        );
        let mut options: Vec<&GameOption> = self.game.options.iter().collect();
        if cfg!(any(has_sound, target_arch = "wasm32")) {
            options.push(&SOUND_OPTION);
        }
        menu_with_options(ui, &mut self.menu, self.game.colour, settings, items, &options)
    }

    /// Shows the game's goal and controls.
    fn show_card(&self, ui: &mut Ui, keymap: &Keymap) -> Option<Choice> {
        // The text scrolls by itself, so that Back stays in view.
        let room =
            ui.available_height() - Menu::row_height(ui) - BACK_GAP - ui.spacing().item_spacing.y;
        let area = FormFactor::of(ui).scroll_area().id_salt("how to play").max_height(room);
        area.show(ui, |ui| how_to_play(ui, self.game, keymap, self.withheld));
        ui.add_space(BACK_GAP);
        Menu::default().show(
            ui,
            self.game.colour,
            vec![Item::new(tr!("play-back"), self.way_back())],
        )
    }

    /// Returns what Escape and the Back item do on the page that is on show.
    fn way_back(&self) -> Choice {
        match self.page {
            Page::CardFromMenu => Choice::Show(Page::Menu),
            Page::Menu | Page::CardAlone => Choice::Close,
        }
    }
}
