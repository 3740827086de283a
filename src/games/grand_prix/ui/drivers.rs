//! Who drives each car: the seats that a race is stored with, and the names that it shows.

use super::settings::{Garage, GrandPrixSettings, Rival};
use crate::{
    engine::wording::excerpt,
    language::Phrase,
    profile::{
        Settings,
        records::{Player, Seat, tidy_name},
    },
    ui::recording::Recording,
};

/// The most characters of a driver's name that are typed or shown.
pub(super) const LONGEST_NAME: usize = 14;
/// The names of drivers who have given none.
const UNNAMED: [Phrase; 2] = [phrase!("grand-prix-driver-1"), phrase!("grand-prix-driver-2")];

/// Returns the seats of the next race.
pub(super) fn seats(settings: &Settings) -> Vec<Seat> {
    let mut seats = vec![Seat::chosen(settings.player)];
    match Garage::of(settings).rival {
        Rival::Nobody => {}
        Rival::Bot => seats.push(Seat::bot()),
        Rival::SharedCamera | Rival::SplitScreen => seats.push(second_seat(settings)),
    }
    seats
}

/// Returns the seat of the second player: a registered one, a guest with a name, or one without.
fn second_seat(settings: &Settings) -> Seat {
    let registered = Garage::of(settings).second_player.filter(|&id| Some(id) != settings.player);
    match tidy_name(&settings.game::<GrandPrixSettings>().second_driver_name) {
        // The records would take a guest with the bot's name for the bot.
        Ok(name) if registered.is_none() && name != Seat::bot().name => Seat::unregistered(&name),
        _ => Seat::chosen(registered),
    }
}

/// Returns the name of each car's driver in a race. `players` are the registered ones.
pub(super) fn names(recording: &Recording, settings: &Settings, players: &[Player]) -> [String; 2] {
    if recording.is_past_game() {
        return [0, 1].map(|car| name_of(recording.seat(car), car, players));
    }
    let seats = seats(settings);
    [0, 1].map(|car| match seats.get(car) {
        Some(seat) if seat.is_bot => {
            tr!("grand-prix-driver-bot", skill = Garage::of(settings).bot.label())
        }
        seat => name_of(seat, car, players),
    })
}

/// Returns the name of the second player of the next race.
pub(super) fn second_player_name(settings: &Settings, players: &[Player]) -> String {
    name_of(Some(&second_seat(settings)), 1, players)
}

/// Returns the name to show for whoever has the seat of the car at an index.
fn name_of(seat: Option<&Seat>, car: usize, players: &[Player]) -> String {
    let seat = match seat {
        Some(seat) if seat.name.is_empty() => Seat::among(players, seat.player),
        Some(seat) => seat.clone(),
        None => Seat::guest(),
    };
    if seat == Seat::guest() {
        UNNAMED[car].into()
    } else {
        excerpt(&seat.shown_name().text(), LONGEST_NAME)
    }
}
