//! The colour and shape of each person's discs, which follow them from seat to seat.
//!
//! The *table* is the settings of the rack's look and of each place's occupant, colour and shape. A
//! *place* is an index in its lists.

use std::array;

use strum::VariantArray;

use super::settings::{DiscChoice, FourSettings, Occupant, Person, Table};
use crate::{
    games::four::rules::Level,
    profile::{Settings, records::Seat},
};

/// One value for each place.
type ByPlace<T> = [T; Level::MAX_PLAYERS];

impl Person {
    /// Returns who sat in a seat of a stored game.
    pub fn in_seat(seat: &Seat) -> Self {
        match seat.player {
            Some(id) => Self::Player(id),
            None if *seat == Seat::guest() => Self::Guest,
            None => Self::Bot,
        }
    }
}

/// Returns who has each of a table's first places.
fn people_at(table: &Table, players: usize, settings: &Settings) -> Vec<Person> {
    let person = |&occupant| match occupant {
        Occupant::CurrentPlayer => settings.player.map_or(Person::Guest, Person::Player),
        Occupant::Player(id) => Person::Player(id),
        Occupant::Guest => Person::Guest,
        Occupant::Bot(_) => Person::Bot,
    };
    table.occupants[..players].iter().map(person).collect()
}

impl Table {
    /// Returns the table in the settings for a game of some players, each with their own discs.
    pub fn for_game(settings: &Settings, players: usize) -> Self {
        Self::for_people(settings.game(), &people_at(&Self::of(settings), players, settings))
    }

    /// Returns the table in the settings, with the discs of some people in its first places.
    pub fn for_people(settings: &FourSettings, people: &[Person]) -> Self {
        let FourSettings { table, choices } = settings;
        let chosen: ByPlace<Option<&DiscChoice>> = array::from_fn(|place| {
            choices.iter().find(|choice| people.get(place) == Some(&choice.person))
        });
        Self {
            hues: share_out(table.hues, chosen.map(|choice| Some(choice?.hue))),
            tokens: share_out(table.tokens, chosen.map(|choice| Some(choice?.token))),
            ..*table
        }
    }

    /// Stores an edited copy of [`Self::for_game`] in the settings, and remembers whose discs are
    /// whose. A newcomer to a place gets their own.
    pub fn store(self, settings: &mut Settings, players: usize) {
        let before = Self::for_game(settings, players);
        if self == before {
            return;
        }
        let people = people_at(&before, players, settings);
        let four = settings.game_mut::<FourSettings>();
        // Of two guests or two bots, the first is remembered.
        for (place, &person) in people.iter().enumerate() {
            let choice_in = |table: Self| DiscChoice {
                person,
                hue: table.hues[place],
                token: table.tokens[place],
            };
            let is_known = four.choices.iter().any(|choice| choice.person == person);
            let has_double = people.iter().filter(|&&other| other == person).count() > 1;
            let is_picking = (self.hues, self.tokens) != (before.hues, before.tokens);
            let is_first = !people[..place].contains(&person);
            let has_changed = choice_in(self) != choice_in(before);
            if is_first && (!is_known || has_changed || (is_picking && has_double)) {
                four.choices.retain(|choice| choice.person != person);
                four.choices.push(choice_in(self));
            }
        }
        four.table = self;
        *Self::of_mut(settings) = Self::for_game(settings, players);
    }
}

/// Gives each place a value of its own: the one that is `wanted` there if it can, or else the one
/// that it has `held`. Of two who want the same, the one who holds it keeps it.
fn share_out<T: Copy + PartialEq + VariantArray>(
    held: ByPlace<T>,
    wanted: ByPlace<Option<T>>,
) -> ByPlace<T> {
    let kept = array::from_fn(|place| wanted[place].filter(|&value| value == held[place]));
    let spare = held.iter().chain(T::VARIANTS).map(|&value| [Some(value); Level::MAX_PLAYERS]);
    let mut given: ByPlace<Option<T>> = [None; Level::MAX_PLAYERS];
    for offers in [kept, wanted, held.map(Some)].into_iter().chain(spare) {
        for (place, offer) in offers.into_iter().enumerate() {
            if given[place].is_none() && !given.contains(&offer) {
                given[place] = offer;
            }
        }
    }
    array::from_fn(|place| given[place].unwrap_or(held[place]))
}
