//! The way into a game of matches: sign in, then continue a game or start one.

use egui::{Color32, Ui};

use super::{
    Exit, Screen, Step,
    levels::{Levels, Purpose},
    players::{DOCUMENT_NOTE, add_player, ask_name},
    prompt::Prompt,
};
use crate::{
    app::catalogue::Listing,
    engine::wording::excerpt,
    profile::records::{GameRow, Player, SAMPLE_PLAYERS, Seat},
    ui::{
        context::AppContext,
        document::Tab,
        retro::{self, Item, Menu},
    },
};

#[derive(Clone)]
struct Entrant {
    listing: &'static Listing,
    sides: [&'static str; 2],
    player: Player,
}

pub(super) fn sign_in(listing: &'static Listing, sides: [&'static str; 2]) -> Prompt {
    let (colour, [first, .., last]) =
        (listing.cartridge.colour, SAMPLE_PLAYERS.map(|(_, number)| number));
    let note = format!(
        "{DOCUMENT_NOTE}\n\nA new number registers a player. The sample players are {first} to {last}."
    );
    let enter = move |player: Player, app: &mut AppContext| {
        app.settings.player = Some(player.id);
        Step::Replace(Box::new(Lobby {
            entrant: Entrant { listing, sides, player },
            games: Vec::new(),
            menu: Menu::default(),
        }))
    };
    Prompt::new(("Sign in", colour), "Document number", note, move |text, app| {
        let document = text.parse()?;
        Ok(match app.records.player_with(&document)? {
            Some(player) => enter(player, app),
            None => ask_name(document, colour, enter),
        })
    })
}

struct Lobby {
    entrant: Entrant,
    games: Vec<GameRow>,
    menu: Menu,
}

impl Lobby {
    fn item(&self, game: &GameRow) -> Item<Option<i64>> {
        let Entrant { sides, player, .. } = &self.entrant;
        let own =
            game.seats.iter().position(|seat| seat.player == Some(player.id)).unwrap_or(0) % 2;
        let rival = excerpt(game.seats.get(1 - own).map_or("", |seat| &seat.name), 24);
        let turn =
            if game.outcome.turn == own { "Your turn".into() } else { format!("{rival}'s turn") };
        let (number, label) = (game.ticket.number, format!("{} against {rival}", sides[own]));
        Item::new(format!("Game {number}: {label}"), Some(number))
            .aside(format!("{turn} · {}", game.played))
    }
}

impl Screen for Lobby {
    fn banner(&self) -> (String, Color32) {
        let game = self.entrant.listing.cartridge;
        (game.title.into(), game.colour)
    }

    fn load(&mut self, app: &mut AppContext, _: &[Box<dyn Tab>]) -> Result<(), String> {
        let Entrant { listing, player, .. } = &self.entrant;
        self.games = app
            .records
            .unfinished(listing.cartridge.id, player.id)
            .map_err(|error| error.to_string())?;
        Ok(())
    }

    fn show(&mut self, ui: &mut Ui, app: &mut AppContext) -> Option<Step> {
        let Entrant { listing, player, .. } = &self.entrant;
        let offer = if self.games.is_empty() {
            "You have no unfinished games."
        } else {
            "Continue a game, or start another."
        };
        retro::text(ui, format!("Welcome, {}. {offer}", player.name), retro::DIM);
        let games = self.games.iter().map(|game| self.item(game));
        let items = [Item::new("New game…", None)].into_iter().chain(games).collect();
        Some(match self.menu.show(ui, listing.cartridge.colour, items)? {
            None => Step::open(Opponents {
                entrant: self.entrant.clone(),
                side: 0,
                rivals: Vec::new(),
                menu: Menu::default(),
            }),
            Some(number) => {
                let mut tab = (listing.blank)();
                Step::or_fail(tab.open_record(number, app).map(|()| Step::Exit(Exit::Play(tab))))
            }
        })
    }
}

enum Choice<'a> {
    Rival(&'a Player),
    Swap,
    Add,
}

struct Opponents {
    entrant: Entrant,
    side: usize,
    rivals: Vec<Player>,
    menu: Menu,
}

impl Screen for Opponents {
    fn banner(&self) -> (String, Color32) {
        ("New game".into(), self.entrant.listing.cartridge.colour)
    }

    fn load(&mut self, app: &mut AppContext, _: &[Box<dyn Tab>]) -> Result<(), String> {
        self.rivals = app.records.players().map_err(|error| error.to_string())?;
        self.rivals.retain(|rival| rival.id != self.entrant.player.id);
        Ok(())
    }

    fn show(&mut self, ui: &mut Ui, _: &mut AppContext) -> Option<Step> {
        ui.set_max_width(ui.available_width().min(720.0));
        let &Entrant { listing, sides, ref player } = &self.entrant;
        retro::text(ui, format!("You play {}. Against whom?", sides[self.side]), retro::DIM);
        let rivals = self.rivals.iter().map(|rival| {
            let has_namesake =
                self.rivals.iter().any(|other| other.name == rival.name && other.id != rival.id);
            Item::new(&rival.name, Choice::Rival(rival)).aside(if has_namesake {
                rival.document.to_string()
            } else {
                String::new()
            })
        });
        let others = [
            Item::new(format!("Play {} instead", sides[1 - self.side]), Choice::Swap),
            Item::new("Add a player…", Choice::Add),
        ];
        Some(
            match self.menu.show(ui, listing.cartridge.colour, rivals.chain(others).collect())? {
                Choice::Rival(rival) => {
                    let mut seats = vec![Seat::from(player), Seat::from(rival)];
                    seats.rotate_left(self.side);
                    Step::open(Levels::new(listing, Purpose::Match(seats)))
                }
                Choice::Swap => {
                    self.side = 1 - self.side;
                    Step::Reload
                }
                Choice::Add => add_player(listing.cartridge.colour),
            },
        )
    }
}
