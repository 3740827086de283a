//! The console's screens for choosing, renaming and removing registered players.

use egui::{Color32, Ui};

use super::{
    prompt::Prompt,
    registration::add_player_prompt,
    screen::{Banner, Screen, Step, limit_to_menu_width},
};
use crate::{
    language::{Message, Phrase},
    profile::records::Player,
    ui::{
        context::AppContext,
        document::Tab,
        records::{Fetched, Loading},
        retro::{self, Item, Menu},
    },
};

/// The colour of these screens, which belong to no game.
const COLOUR: Color32 = Color32::from_rgb(0x4F, 0xD1, 0xE8);
/// What the user is told before a player is removed. "The number" is that of the identity document
/// by which they sign in.
const REMOVAL_WARNING: Phrase = phrase!("console-removal-warning");

/// The screen that lists every registered player.
#[derive(Default)]
pub(super) struct PlayerList {
    players: Fetched<Vec<Player>>,
    menu: Menu,
}

/// The items of a [`PlayerList`].
enum ListChoice<'a> {
    Add,
    PlayAsGuest,
    /// Open this player's own screen.
    Open(&'a Player),
}

impl Screen for PlayerList {
    fn banner(&self) -> Banner {
        Banner::new(phrase!("console-players"), COLOUR)
    }

    fn load(&mut self, app: &AppContext, _: &[Box<dyn Tab>]) {
        self.players.refresh(app.records.read(|records, _| records.players()));
    }

    fn poll(&mut self) -> Loading {
        self.players.poll()
    }

    fn show(&mut self, ui: &mut Ui, app: &mut AppContext) -> Option<Step> {
        limit_to_menu_width(ui);
        retro::text(ui, tr!("console-players-note"), retro::DIM);
        let players = self.players.value();
        let current = app.settings.player;
        let item_at = |index: usize| match index {
            0 => Item::new(tr!("console-add-player"), ListChoice::Add),
            1 => Item::new(tr!("console-as-guest"), ListChoice::PlayAsGuest),
            _ => {
                let player = &players[index - 2];
                let document = player.document.to_string();
                let aside = if current == Some(player.id) {
                    tr!("console-playing", document)
                } else {
                    document
                };
                Item::new(&player.name, ListChoice::Open(player)).aside(aside)
            }
        };
        Some(match self.menu.show_long(ui, COLOUR, 2 + players.len(), item_at)? {
            ListChoice::Add => Step::open(add_player_prompt(COLOUR)),
            ListChoice::PlayAsGuest => {
                app.settings.player = None;
                Step::Stay
            }
            ListChoice::Open(player) => Step::open(PlayerPage::new(player.clone())),
        })
    }
}

/// The screen of one player.
struct PlayerPage {
    player: Player,
    /// Whether it asks if the player is really to be removed.
    is_confirming_removal: bool,
    menu: Menu,
}

/// The items of a [`PlayerPage`].
enum PageChoice {
    /// Make this the player whose records new games go into.
    PlayAs,
    Rename,
    AskToRemove,
    /// Confirm the removal.
    Remove,
    /// Decline the removal.
    Keep,
}

impl PlayerPage {
    fn new(player: Player) -> Self {
        Self { player, is_confirming_removal: false, menu: Menu::default() }
    }

    /// Returns the prompt for the player's new name.
    fn rename_prompt(&self) -> Prompt {
        let id = self.player.id;
        let submit = move |name: &str, app: &mut AppContext| {
            let name = name.to_owned();
            let reply = app.records.change(move |records, _| records.rename_player(id, &name));
            Ok(Step::after(reply, |(), _| Step::Back))
        };
        // The empty message is the note below the field.
        Prompt::new(
            Banner::new(phrase!("console-rename-title"), COLOUR),
            phrase!("console-name"),
            Message::default(),
            submit,
        )
        .with_text(&self.player.name)
    }
}

impl Screen for PlayerPage {
    fn banner(&self) -> Banner {
        Banner::new(phrase!("pack-player"), COLOUR)
    }

    fn show(&mut self, ui: &mut Ui, app: &mut AppContext) -> Option<Step> {
        limit_to_menu_width(ui);
        let Player { name, document, .. } = &self.player;
        retro::text(
            ui,
            tr!("console-name-and-document", name, document = document.to_string()),
            retro::BRIGHT,
        );
        let items = if self.is_confirming_removal {
            retro::text(ui, REMOVAL_WARNING.text(), retro::ALARM);
            vec![
                Item::new(tr!("console-keep"), PageChoice::Keep),
                Item::new(tr!("console-remove-for-good"), PageChoice::Remove),
            ]
        } else {
            vec![
                Item::new(tr!("console-as-this-player"), PageChoice::PlayAs),
                Item::new(tr!("console-rename"), PageChoice::Rename),
                Item::new(tr!("console-remove"), PageChoice::AskToRemove),
            ]
        };
        Some(match self.menu.show(ui, COLOUR, items)? {
            PageChoice::PlayAs => {
                app.settings.player = Some(self.player.id);
                Step::Back
            }
            PageChoice::Rename => Step::replace(self.rename_prompt()),
            PageChoice::AskToRemove => {
                self.is_confirming_removal = true;
                self.menu = Menu::default();
                Step::Stay
            }
            PageChoice::Remove => {
                let id = self.player.id;
                let reply = app.records.change(move |records, _| records.remove_player(id));
                Step::after(reply, |(), _| Step::Back)
            }
            PageChoice::Keep => Step::Back,
        })
    }
}
