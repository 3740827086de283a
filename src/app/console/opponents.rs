//! The console's screen for choosing a side and an opponent for a new *match*: a game against a
//! person or the computer, which is stored after each move.

use std::task::Poll;

use egui::Ui;
use strum::VariantArray;

use super::{
    levels::{LevelList, Purpose},
    registration::add_player_prompt,
    screen::{Banner, Screen, Step, limit_to_menu_width, take_sideways_steps},
};
use crate::{
    app::catalogue::Listing,
    language::Phrase,
    profile::{
        Settings,
        records::{Player, Seat},
    },
    ui::{
        context::{AppContext, Request},
        document::Tab,
        match_setup::MatchSetup,
        programs::ProgramSearch,
        random::random_seed,
        records::{Fetched, Loading},
        retro::{self, Item, Menu},
    },
};

/// A player or a guest who is about to play a match, with the game that they chose.
#[derive(Clone)]
pub(super) struct Entrant {
    /// The game's entry in the catalogue.
    pub listing: &'static Listing,
    /// The names of the game's sides, in the order of their seats.
    pub sides: [Phrase; 2],
    pub seat: Seat,
}

/// The kind of opponent that is to be chosen.
#[derive(Clone, Copy)]
pub(super) enum Rivals {
    /// The game's own bots, and its engine if there is one.
    Computers(&'static MatchSetup),
    /// A guest, and the registered players.
    People,
}

/// The side that the entrant takes.
#[derive(Clone, Copy, VariantArray)]
enum OwnSide {
    First,
    Second,
    ByChance,
}

/// The screen that lists whom an entrant can play.
pub(super) struct Opponents {
    entrant: Entrant,
    rivals: Rivals,
    own_side: OwnSide,
    /// Every registered player but the entrant, if a person is to be chosen.
    players: Fetched<Vec<Player>>,
    engine: ProgramSearch,
    menu: Menu,
}

/// The items of [`Opponents`].
enum Choice {
    Opponent(Seat),
    NextSide,
    AddPlayer,
    ChooseEngine,
    ForgetEngine(&'static MatchSetup),
}

impl Opponents {
    /// Returns the screen with the entrant on the first side.
    pub fn new(entrant: Entrant, rivals: Rivals) -> Self {
        Self {
            entrant,
            rivals,
            own_side: OwnSide::First,
            players: Fetched::default(),
            engine: ProgramSearch::default(),
            menu: Menu::default(),
        }
    }

    /// Moves the choice of a side on by some places, and round from the last to the first.
    fn advance_side(&mut self, places: usize) {
        let all = OwnSide::VARIANTS;
        self.own_side = all[(self.own_side as usize + places) % all.len()];
    }

    /// Returns the index of the entrant's side, or `None` if chance is to decide it.
    fn side_index(&self) -> Option<usize> {
        match self.own_side {
            OwnSide::First => Some(0),
            OwnSide::Second => Some(1),
            OwnSide::ByChance => None,
        }
    }

    /// Returns the item that shows and changes the entrant's side.
    fn side_item(&self) -> Item<Choice> {
        let side = self
            .side_index()
            .map_or(phrase!("console-by-chance"), |index| self.entrant.sides[index]);
        Item::new(tr!("console-your-side"), Choice::NextSide).aside(format!("← {side} →"))
    }

    /// Shows the computer's strengths, then the side, and then the ways to change the engine.
    fn show_computers(
        &mut self,
        ui: &mut Ui,
        setup: &'static MatchSetup,
        settings: &Settings,
    ) -> Option<Choice> {
        let found = self.engine.poll(ui, setup.engine, settings);
        let engine = if let Poll::Ready(engine) = &found { engine.as_deref() } else { None };
        let mut items = Vec::new();
        for opponent in (setup.opponents)(engine) {
            let name = opponent.seat.shown_name().text();
            items
                .push(Item::new(name, Choice::Opponent(opponent.seat)).aside(opponent.description));
        }
        items.push(self.side_item());
        let in_use = match (engine, &found) {
            (Some(engine), _) => engine.display().to_string(),
            (None, Poll::Pending) => tr!("console-engine-sought").into(),
            (None, Poll::Ready(_)) => tr!("console-engine-absent").into(),
        };
        items.push(Item::new(tr!("console-engine-choose"), Choice::ChooseEngine).aside(in_use));
        if (setup.engine.chosen)(settings).is_some() {
            items.push(Item::new(tr!("console-engine-forget"), Choice::ForgetEngine(setup)));
        }
        self.menu.show(ui, self.entrant.listing.info.colour, items)
    }

    /// Shows a guest and the registered players, then the side, and then the way to add a player.
    fn show_people(&mut self, ui: &mut Ui) -> Option<Choice> {
        let players = self.players.value();
        let mut menu = Menu { selected: self.menu.selected };
        let item_at = |index: usize| match index.checked_sub(1) {
            None => Item::new(tr!("console-a-guest"), Choice::Opponent(Seat::guest())),
            Some(player) if player < players.len() => item_for(&players[player], players),
            Some(after) if after == players.len() => self.side_item(),
            Some(_) => Item::new(tr!("console-add-player"), Choice::AddPlayer),
        };
        let chosen =
            menu.show_long(ui, self.entrant.listing.info.colour, players.len() + 3, item_at);
        self.menu = menu;
        chosen
    }
}

impl Screen for Opponents {
    fn banner(&self) -> Banner {
        Banner::new(phrase!("console-new-game"), self.entrant.listing.info.colour)
    }

    fn is_set_up(&self) -> bool {
        true
    }

    fn load(&mut self, app: &AppContext, _: &[Box<dyn Tab>]) {
        if matches!(self.rivals, Rivals::People) {
            let entrant = self.entrant.seat.player;
            self.players.refresh(app.records.read(move |records, _| {
                let mut players = records.players()?;
                players.retain(|player| Some(player.id) != entrant);
                Ok(players)
            }));
        }
    }

    fn poll(&mut self) -> Loading {
        self.players.poll()
    }

    fn show(&mut self, ui: &mut Ui, app: &mut AppContext) -> Option<Step> {
        limit_to_menu_width(ui);
        self.advance_side(take_sideways_steps(ui, OwnSide::VARIANTS.len()));
        let question = match self.side_index() {
            Some(index) => tr!("console-ask-rival", side = self.entrant.sides[index]),
            None => tr!("console-ask-rival-by-chance").into(),
        };
        retro::text(ui, question, retro::DIM);
        let chosen = match self.rivals {
            Rivals::Computers(setup) => self.show_computers(ui, setup, &app.settings),
            Rivals::People => self.show_people(ui),
        };
        let listing = self.entrant.listing;
        match chosen? {
            Choice::Opponent(opponent) => {
                let own_side = self.side_index().unwrap_or_else(|| (random_seed() % 2) as usize);
                let mut seats = vec![opponent];
                seats.insert(own_side, self.entrant.seat.clone());
                return Some(Step::open(LevelList::new(listing, Purpose::Match(seats))));
            }
            Choice::AddPlayer => return Some(Step::open(add_player_prompt(listing.info.colour))),
            Choice::NextSide => self.advance_side(1),
            Choice::ChooseEngine => app.commands.request(Request::ChooseEngine(listing.info.id)),
            Choice::ForgetEngine(setup) => (setup.engine.choose)(&mut app.settings, None),
        }
        Some(Step::Stay)
    }
}

/// Returns the item for a player, with the number of their identity document if another of `all`
/// has the same name.
fn item_for(player: &Player, all: &[Player]) -> Item<Choice> {
    let item = Item::new(&player.name, Choice::Opponent(player.into()));
    let has_namesake = all.iter().any(|other| other.name == player.name && other.id != player.id);
    if has_namesake { item.aside(player.document.to_string()) } else { item }
}
