//! Who plays the game on show, seat by seat.
//!
//! A *place* is an index in the lists of the settings' table, and stays a player's through a match.
//! A *seat* is a player's number in the rules, and moves round at each rematch.

use crate::{
    games::four::{
        rules::Four,
        ui::settings::{Hue, Occupant, Person, Table},
    },
    profile::{
        Settings,
        records::{Player, PlayerId, Seat},
    },
    ui::playtest::Playtest,
};

/// Returns the seat under which an occupant's game is stored.
pub(in crate::games::four::ui) fn seat_to_store(
    occupant: Occupant,
    current_player: Option<PlayerId>,
) -> Seat {
    match occupant {
        Occupant::Bot(strength) => Seat::unregistered(strength.bot_name().english()),
        Occupant::CurrentPlayer => Seat::chosen(current_player),
        Occupant::Guest => Seat::guest(),
        Occupant::Player(id) => Seat::chosen(Some(id)),
    }
}

/// Returns an occupant's seat with their name. A person who is not among `players` is a guest.
pub(super) fn named_seat(
    occupant: Occupant,
    players: &[Player],
    current_player: Option<PlayerId>,
) -> Seat {
    let seat = seat_to_store(occupant, current_player);
    if seat.player.is_some() { Seat::among(players, seat.player) } else { seat }
}

/// The players of one game, with their names and their discs.
pub(super) struct Lineup {
    /// The table, with its lists in the order of the seats.
    pub table: Table,
    /// The name of whoever has each seat. A guest goes by their colour.
    pub names: Vec<String>,
    /// The place of whoever has the first seat.
    rotation: usize,
}

impl Lineup {
    /// Returns those who play a game, or who played it if it is a stored one. `registered` are all
    /// the registered players.
    pub fn of(playtest: &Playtest<Four>, registered: &[Player], settings: &Settings) -> Self {
        let players = playtest.state().players();
        let rotation = playtest.seat_rotation % players;
        let mut table = Table::for_game(settings, players);
        table.occupants[..players].rotate_left(rotation);
        table.hues[..players].rotate_left(rotation);
        table.tokens[..players].rotate_left(rotation);

        let recording = &playtest.recording;
        let is_history = recording.is_past_game() || playtest.state().is_over();
        let sitter = |seat| match recording.seat(seat) {
            Some(stored) if is_history => stored.clone(),
            _ => named_seat(table.occupants[seat], registered, settings.player),
        };
        let sitters: Vec<Seat> = (0..players).map(sitter).collect();
        if recording.is_past_game() {
            let people: Vec<Person> = sitters.iter().map(Person::in_seat).collect();
            table =
                Table { occupants: table.occupants, ..Table::for_people(settings.game(), &people) };
        }
        let name = |(sitter, hue): (Seat, Hue)| {
            if sitter == Seat::guest() { hue.name().into() } else { sitter.shown_name().text() }
        };
        Self { table, names: sitters.into_iter().zip(table.hues).map(name).collect(), rotation }
    }

    /// Returns the number of players.
    pub fn players(&self) -> usize {
        self.names.len()
    }

    /// Returns the place of whoever has a seat.
    pub fn place_of(&self, seat: usize) -> usize {
        (seat + self.rotation) % self.players()
    }

    /// Returns the seat of whoever has a place.
    pub fn seat_of(&self, place: usize) -> usize {
        (place + self.players() - self.rotation) % self.players()
    }
}
