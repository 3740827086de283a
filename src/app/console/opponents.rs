//! The console's screen for choosing a side and an opponent for a new *match*: a game between two
//! registered players, which is stored after each move.

use egui::Ui;

use super::{
    levels::{LevelList, Purpose},
    registration::add_player_prompt,
    screen::{Banner, Screen, Step, limit_to_menu_width},
};
use crate::{
    app::catalogue::Listing,
    profile::records::{Player, Seat},
    ui::{
        context::AppContext,
        document::Tab,
        records::{Fetched, Loading},
        retro::{self, Item, Menu},
    },
};

/// A player who has signed in to play a match against another, with the game that they chose.
#[derive(Clone)]
pub(super) struct Entrant {
    /// The game's entry in the catalogue.
    pub listing: &'static Listing,
    /// The names of the game's sides, in the order of their seats.
    pub sides: [&'static str; 2],
    pub player: Player,
}

/// The screen that lists whom an entrant can play.
pub(super) struct Opponents {
    entrant: Entrant,
    /// The side that the entrant takes, 0 or 1.
    own_side: usize,
    /// Every registered player but the entrant.
    candidates: Fetched<Vec<Player>>,
    menu: Menu,
}

/// The items of [`Opponents`].
enum Choice<'a> {
    Opponent(&'a Player),
    SwapSides,
    AddPlayer,
}

impl Opponents {
    /// Returns the screen with the entrant on the first side.
    pub fn new(entrant: Entrant) -> Self {
        Self { entrant, own_side: 0, candidates: Fetched::default(), menu: Menu::default() }
    }
}

impl Screen for Opponents {
    fn banner(&self) -> Banner {
        Banner::new("New game", self.entrant.listing.info.colour)
    }

    fn is_set_up(&self) -> bool {
        true
    }

    fn load(&mut self, app: &AppContext, _: &[Box<dyn Tab>]) {
        let entrant = self.entrant.player.id;
        self.candidates.refresh(app.records.read(move |records, _| {
            let mut players = records.players()?;
            players.retain(|player| player.id != entrant);
            Ok(players)
        }));
    }

    fn poll(&mut self) -> Loading {
        self.candidates.poll()
    }

    fn show(&mut self, ui: &mut Ui, _: &mut AppContext) -> Option<Step> {
        limit_to_menu_width(ui);
        let Entrant { listing, sides, player } = &self.entrant;
        let colour = listing.info.colour;
        let other_side = 1 - self.own_side;
        retro::text(ui, format!("You play {}. Against whom?", sides[self.own_side]), retro::DIM);
        let candidates = self.candidates.value();
        let item_at = |index: usize| match index.checked_sub(candidates.len()) {
            None => item_for(&candidates[index], candidates),
            Some(0) => Item::new(format!("Play {} instead", sides[other_side]), Choice::SwapSides),
            Some(_) => Item::new("Add a player…", Choice::AddPlayer),
        };
        Some(match self.menu.show_long(ui, colour, candidates.len() + 2, item_at)? {
            Choice::Opponent(opponent) => {
                let mut seats = vec![Seat::from(opponent)];
                seats.insert(self.own_side, Seat::from(player));
                Step::open(LevelList::new(listing, Purpose::Match(seats)))
            }
            Choice::SwapSides => {
                self.own_side = other_side;
                Step::Stay
            }
            Choice::AddPlayer => Step::open(add_player_prompt(colour)),
        })
    }
}

/// Returns the item for a player, with the number of their identity document if another of `all`
/// has the same name.
fn item_for<'a>(player: &'a Player, all: &[Player]) -> Item<Choice<'a>> {
    let item = Item::new(&player.name, Choice::Opponent(player));
    let has_namesake = all.iter().any(|other| other.name == player.name && other.id != player.id);
    if has_namesake { item.aside(player.document.to_string()) } else { item }
}
