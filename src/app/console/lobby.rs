//! The lobby: the console's screen where a player who has signed in continues a match or starts
//! one. A *match* is a game between two registered players, which is stored after each move.

use egui::Ui;

use super::{
    opponents::{Entrant, Opponents},
    prompt::Prompt,
    registration::sign_in_prompt,
    screen::{Banner, Screen, Step},
};
use crate::{
    app::catalogue::Listing,
    engine::wording::excerpt,
    profile::records::GameRecord,
    ui::{
        context::AppContext,
        document::Tab,
        records::{Fetched, Loading},
        retro::{self, Item, Menu},
    },
};

/// The most characters of an opponent's name that an item shows.
const MAX_NAME_CHARS: usize = 24;

/// Returns the prompt that signs a player in and leads to their lobby. `sides` names the game's two
/// sides.
pub(super) fn entrance(listing: &'static Listing, sides: [&'static str; 2]) -> Prompt {
    sign_in_prompt(listing.info.colour, move |player| {
        let entrant = Entrant { listing, sides, player };
        Step::replace(Lobby { entrant, unfinished: Fetched::default(), menu: Menu::default() })
    })
}

/// The screen that lists a player's unfinished games.
struct Lobby {
    /// The player who signed in, and the game that they chose.
    entrant: Entrant,
    unfinished: Fetched<Vec<GameRecord>>,
    menu: Menu,
}

/// The items of a [`Lobby`].
enum Choice {
    NewGame,
    /// Go on with the recorded game that has this number.
    Continue(i64),
}

/// Returns the item for an unfinished game, which names the player's side, the opponent and
/// whose turn it is.
fn item_for(game: &GameRecord, entrant: &Entrant) -> Item<Choice> {
    let Entrant { sides, player, .. } = entrant;
    let own_seat = game.seats.iter().position(|seat| seat.player == Some(player.id));
    let own_side = own_seat.unwrap_or(0) % sides.len();
    let opponent_name = game.seats.get(1 - own_side).map_or("", |seat| &seat.name);
    let opponent = excerpt(opponent_name, MAX_NAME_CHARS);
    let is_own_turn = game.outcome.turn == own_side;
    let turn = if is_own_turn { "Your turn".into() } else { format!("{opponent}'s turn") };
    let number = game.version.number;
    let label = format!("Game {number}: {} against {opponent}", sides[own_side]);
    Item::new(label, Choice::Continue(number)).aside(format!("{turn} · {}", game.played_at))
}

impl Screen for Lobby {
    fn banner(&self) -> Banner {
        let game = self.entrant.listing.info;
        Banner::new(game.title, game.colour)
    }

    fn load(&mut self, app: &AppContext, _: &[Box<dyn Tab>]) {
        let game = self.entrant.listing.info.id;
        let player = self.entrant.player.id;
        self.unfinished
            .refresh(app.records.read(move |records, _| records.unfinished_games(game, player)));
    }

    fn poll(&mut self) -> Loading {
        self.unfinished.poll()
    }

    fn show(&mut self, ui: &mut Ui, app: &mut AppContext) -> Option<Step> {
        let Entrant { listing, player, .. } = &self.entrant;
        let unfinished = self.unfinished.value();
        let offer = if unfinished.is_empty() {
            "You have no unfinished games."
        } else {
            "Continue a game, or start another."
        };
        retro::text(ui, format!("Welcome, {}. {offer}", player.name), retro::DIM);
        let item_at = |index: usize| match index.checked_sub(1) {
            None => Item::new("New game…", Choice::NewGame),
            Some(game) => item_for(&unfinished[game], &self.entrant),
        };
        Some(match self.menu.show_long(ui, listing.info.colour, 1 + unfinished.len(), item_at)? {
            Choice::NewGame => Step::open(Opponents::new(self.entrant.clone())),
            Choice::Continue(number) => {
                Step::play_record(&*(listing.blank)(), number, &app.records)
            }
        })
    }
}
