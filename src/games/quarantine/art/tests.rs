//! Tests of what the drawings show, and of what they keep back.

use strum::VariantArray;

use super::{
    infected::{draw_infected, draw_unmasked},
    people::draw_officer,
    scene,
    supplies::draw_prop,
};
use crate::{
    engine::Vector,
    formats::{BuiltInLevels, FileText, LevelFormat},
    games::quarantine::rules::{Breed, Input, Level, Prop, Quarantine, State, Thing},
    grid::Cell,
    picture::{
        Colour, Shape,
        people::{RED, SKINS},
    },
};

fn draw(state: &State) -> Vec<Shape> {
    scene(state, state.open.size().area())
}

fn colours(shapes: &[Shape]) -> Vec<Colour> {
    shapes.iter().map(|shape| shape.colour).collect()
}

/// Returns the first state of the starting floor, with one more thing.
fn starter_with(cell: Cell, thing: Thing) -> State {
    let mut level: Level = Quarantine::starter();
    level.layout.replace(cell, Some(thing));
    State::new(&level, 0).unwrap()
}

#[test]
fn nothing_in_an_unopened_room_is_drawn() {
    let bare = draw(&State::new(&Quarantine::starter(), 0).unwrap());
    for thing in [Thing::Kit, Thing::Source, Thing::Exit, Thing::Infected(Breed::Boss)] {
        assert_eq!(draw(&starter_with(Cell::new(4, 4), thing.clone())), bare, "{thing:?}");
    }
}

#[test]
fn one_of_the_infected_is_drawn_only_where_it_is_lit() {
    let bare = draw(&State::new(&Quarantine::starter(), 0).unwrap());
    let with_runner = |x, y| draw(&starter_with(Cell::new(x, y), Thing::Infected(Breed::Runner)));
    assert_ne!(with_runner(7, 7), bare);
    assert_eq!(with_runner(4, 9).len(), bare.len());
}

#[test]
fn a_carried_prop_is_drawn_with_its_officer() {
    for &prop in Prop::VARIANTS {
        let mut state = starter_with(Cell::new(3, 7), Thing::Prop(prop));
        let empty_handed = draw_officer(&state.officers[0], 0.0).len();
        state.officers[0].at = Cell::new(3, 7).centre();
        state.step(Input::WAIT).unwrap();
        let added = colours(&draw_officer(&state.officers[0], 0.0)[empty_handed..]);
        assert!(added.starts_with(&colours(&draw_prop(prop, Vector::ZERO))), "{prop:?}");
    }
}

#[test]
fn the_boss_shows_neither_face_nor_suit_until_it_is_beaten() {
    let text = FileText::new(Quarantine::SHIPPED[3]).unwrap();
    let mut state = State::new(&Quarantine::read_level(&text).unwrap().level, 0).unwrap();
    let boss = state.infected[0];
    let man = draw_unmasked(boss.at);
    assert!(colours(&man).contains(&SKINS[0]));
    let shrouded = colours(&draw_infected(&boss, 0));
    for telltale in [SKINS[0], RED] {
        assert!(!shrouded.contains(&telltale), "{telltale:?}");
    }
    state.infected[0].health = 0;
    state.step(Input::WAIT).unwrap();
    assert!(draw(&state).windows(man.len()).any(|shapes| shapes == man));
}
