//! The lobby: the console's screen where the current player, or a guest, starts a match or
//! continues one. A *match* is a game against a chosen opponent, which is stored after each move.

use std::cmp::Reverse;

use egui::{Event, Ui, UiBuilder};

use super::{
    game_cards::GameCards,
    opponents::{Entrant, Opponents, Rivals},
    registration::sign_in_prompt,
    screen::{Banner, Screen, Step},
};
use crate::{
    app::catalogue::Listing,
    language::Phrase,
    profile::records::{GameRecord, PlayerId, Records, RecordsError, Seat},
    ui::{
        context::AppContext,
        document::Tab,
        records::{Fetched, Loading},
        retro::{self, Item, Menu},
    },
};

/// The width of the menu, in points.
const MENU_WIDTH: f32 = 290.0;
/// The gap between the menu and the games, in points.
const COLUMN_GAP: f32 = 24.0;

/// Whoever is in the lobby, with the games that they can continue.
struct Visitor {
    seat: Seat,
    /// Their unfinished games, the one played last first.
    unfinished: Vec<GameRecord>,
}

impl Default for Visitor {
    fn default() -> Self {
        Self { seat: Seat::guest(), unfinished: Vec::new() }
    }
}

impl Visitor {
    /// Reads a player's games of one kind. A guest's are those that no registered player is in.
    fn read(
        records: &mut dyn Records,
        game: &str,
        player: Option<PlayerId>,
    ) -> Result<Self, RecordsError> {
        let seat = Seat::among(&records.players()?, player);
        if let Some(player) = seat.player {
            return Ok(Self { seat, unfinished: records.unfinished_games(game, player)? });
        }
        let mut unfinished = records.all_games(game)?;
        unfinished.retain(|game| {
            let has_player = game.seats.iter().any(|seat| seat.player.is_some());
            !game.is_finished && !has_player && game.seats.contains(&seat)
        });
        unfinished.sort_by_cached_key(|game| Reverse(game.played_at.clone()));
        Ok(Self { seat, unfinished })
    }

    /// Returns the line above the menu.
    fn greeting(&self) -> String {
        let name = &self.seat.name;
        match (self.seat.player, self.unfinished.is_empty()) {
            (None, _) => tr!("console-greet-guest").into(),
            (Some(_), true) => tr!("console-greet", name),
            (Some(_), false) => tr!("console-greet-with-games", name),
        }
    }
}

/// The screen that offers new games, beside the boards of the unfinished ones.
pub(super) struct Lobby {
    listing: &'static Listing,
    /// The names of the game's sides, in the order of their seats.
    sides: [Phrase; 2],
    visitor: Fetched<Visitor>,
    menu: Menu,
    cards: GameCards,
}

/// The items of a [`Lobby`]'s menu.
enum Choice {
    NewGame(Rivals),
    SignIn,
    SignOut,
}

impl Lobby {
    /// Returns the lobby of a game whose two sides have these names.
    pub fn new(listing: &'static Listing, sides: [Phrase; 2]) -> Self {
        let cards = GameCards::default();
        Self { listing, sides, visitor: Fetched::default(), menu: Menu::default(), cards }
    }

    fn items(&self) -> Vec<Item<Choice>> {
        let mut items = Vec::new();
        if let Some(setup) = self.listing.match_setup {
            items.push(Item::new(
                tr!("console-play-computer"),
                Choice::NewGame(Rivals::Computers(setup)),
            ));
        }
        items.push(Item::new(tr!("console-play-person"), Choice::NewGame(Rivals::People)));
        if self.visitor.value().seat.player.is_some() {
            items.push(Item::new(tr!("console-sign-in-again"), Choice::SignIn));
            items.push(Item::new(tr!("console-as-guest"), Choice::SignOut));
        } else {
            items.push(Item::new(tr!("console-sign-in"), Choice::SignIn));
        }
        items
    }

    /// Returns the step that opens the prompt for a document number, which begins with some text.
    fn sign_in(&mut self, typed: &str) -> Step {
        self.menu = Menu::default();
        Step::open(sign_in_prompt(self.listing.info.colour).beginning_with(typed))
    }
}

impl Screen for Lobby {
    fn banner(&self) -> Banner {
        Banner::new(self.listing.info.title, self.listing.info.colour)
    }

    fn load(&mut self, app: &AppContext, _: &[Box<dyn Tab>]) {
        let game = self.listing.info.id;
        let player = app.settings.player;
        self.visitor
            .refresh(app.records.read(move |records, _| Visitor::read(records, game, player)));
        self.cards = GameCards::default();
    }

    fn poll(&mut self) -> Loading {
        self.visitor.poll()
    }

    fn show(&mut self, ui: &mut Ui, app: &mut AppContext) -> Option<Step> {
        if let Some(typed) = typed_number(ui) {
            return Some(self.sign_in(&typed));
        }
        let items = self.items();
        let Visitor { seat, unfinished } = self.visitor.value();
        let entrant = Entrant { listing: self.listing, sides: self.sides, seat: seat.clone() };
        retro::text(ui, self.visitor.value().greeting(), retro::DIM);
        ui.add_space(4.0);

        let room = ui.available_rect_before_wrap();
        let (left, right) =
            room.split_left_right_at_x(room.min.x + MENU_WIDTH.min(room.width() / 2.0));
        let mut column = |rect, id| ui.new_child(UiBuilder::new().max_rect(rect).id_salt(id));
        let mut beside = column(right.with_min_x(right.min.x + COLUMN_GAP), "games");
        let mut menu_ui = column(left, "menu");
        let is_at_last_item = self.menu.selected + 1 >= items.len();
        let continued =
            self.cards.show(&mut beside, &entrant, unfinished, is_at_last_item, &app.records);
        let colour = if self.cards.has_keys() { retro::DIM } else { self.listing.info.colour };
        let chosen = self.menu.show(&mut menu_ui, colour, items);

        if let Some(number) = continued {
            return Some(Step::play_record(&*(self.listing.blank)(), number, &app.records));
        }
        Some(match chosen? {
            Choice::NewGame(rivals) => Step::open(Opponents::new(entrant, rivals)),
            Choice::SignIn => self.sign_in(""),
            Choice::SignOut => {
                app.settings.player = None;
                Step::replace(Self::new(self.listing, self.sides))
            }
        })
    }
}

/// Returns what has been typed in this frame, if it could begin a document number.
fn typed_number(ui: &Ui) -> Option<String> {
    let mut typed = String::new();
    ui.input(|input| {
        for event in &input.events {
            if let Event::Text(text) | Event::Paste(text) = event {
                typed += text;
            }
        }
    });
    (ui.is_enabled() && typed.starts_with(char::is_alphanumeric)).then_some(typed)
}
