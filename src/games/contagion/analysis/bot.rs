//! A dog that uses the same keys as a player: she goes for the nearest bite, and steps out of what is aimed at her.

use crate::{
    engine::Vector,
    games::contagion::rules::{Attack, Dog, Doing, Enemy, Form, Input, State},
    grid::{Cell, Mask, Scent},
};

const STEPS_TO_A_PLAN: u32 = 12;

#[derive(Default)]
pub(crate) struct Bot {
    scent: Scent,
}

/// Each with how many cells farther away it is to seem.
fn goals(state: &State) -> impl Iterator<Item = (Cell, u32)> {
    let is_weak = state.dog.energy * 5 < state.dog.form.most_energy() * 2;
    let detour = if state.officers_came && !is_weak { 60 } else { 0 };
    let meals = state
        .meals
        .iter()
        .filter(|meal| meal.is_there())
        .map(move |meal| (meal.at, detour + (10 - meal.food.worth()) / 2));
    let enemies = state.enemies.iter().map(move |one| {
        (
            one.at,
            if is_weak {
                30
            } else if one.kind.officer().is_some() {
                0
            } else {
                2 + detour
            },
        )
    });
    meals.chain(enemies).map(|(at, cost)| (Cell::under(at), cost))
}

/// How deep she would be in a lane that runs from a place along a unit vector.
fn in_lane(at: Vector, from: Vector, way: Vector, length: f32, half_width: f32) -> f32 {
    let offset = at - from;
    if (-0.5..length).contains(&offset.dot(way)) {
        (half_width - way.cross(offset).abs()).max(0.0)
    } else {
        0.0
    }
}

fn danger(one: &Enemy, at: Vector, margin: f32) -> f32 {
    match (one.doing, one.kind.attack()) {
        (Doing::Aiming(_), Attack::Shell(radius)) => {
            (radius + margin - (at - one.target).length()).max(0.0)
        }
        (Doing::Aiming(_) | Doing::Ramming(_), Attack::Ram(cells)) => {
            in_lane(at, one.at, one.facing, cells + margin, margin + one.kind.radius())
        }
        (Doing::Aiming(_), Attack::Volley { .. }) => in_lane(at, one.at, one.facing, 20.0, margin),
        _ => 0.0,
    }
}

impl Bot {
    pub fn choose(&mut self, state: &State) -> Input {
        let (dog, size) = (&state.dog, state.open.size());
        let everywhere = (dog.form >= Form::Behemoth).then(|| Mask::of_areas(size, [size.area()]));
        let ground = everywhere.as_ref().unwrap_or(&state.open);
        if state.ticks.is_multiple_of(STEPS_TO_A_PLAN) {
            self.scent = Scent::new(ground, ground, 0, goals(state));
        }
        let (cell, margin) = (Cell::under(dog.at), dog.form.radius() + 0.3);
        let waypoint = self.scent.next(cell).unwrap_or(cell).middle();
        let peril = |at: Vector| {
            let shots = state
                .shots
                .iter()
                .map(|shot| in_lane(at, shot.at, shot.stride.with_length(1.0), 6.0, margin));
            state.enemies.iter().map(|one| danger(one, at, margin)).chain(shots).sum::<f32>()
        };
        let cost = |input: Input| {
            let ahead = ground.walk(dog.at, input.way() * 0.25);
            2.0 * peril(ahead) + (waypoint - ahead).length()
        };
        let moves =
            [0, -1, 1].into_iter().flat_map(|x| [0, -1, 1].map(|y| Input { x, y, ..Input::WAIT }));
        let best = moves.map(|input| (cost(input), input)).min_by(|a, b| a.0.total_cmp(&b.0));
        let way = best.map_or(Input::WAIT, |(_, input)| input);

        let near = |reach: f32| {
            state
                .enemies
                .iter()
                .filter(move |one| one.at.is_within(reach + one.kind.radius(), dog.at))
        };
        let can_eat = state
            .meals
            .iter()
            .any(|meal| meal.is_there() && meal.at.is_within(dog.form.reach() + 0.3, dog.at));
        Input {
            bite: can_eat || near(dog.form.reach()).next().is_some(),
            pounce: near(4.5).any(|one| (one.at - dog.at).with_length(1.0).dot(way.way()) > 0.85),
            howl: near(Dog::HOWL_REACH - 1.0).count() >= 3
                || near(4.0).any(|one| one.kind.officer().is_some()),
            ..way
        }
    }
}
