//! Tests of how enemies arrive, chase and attack.

use super::*;
use crate::engine::Vector;

/// The kinds that come in waves, in the order of the forms that bring them.
const VEHICLES: [EnemyKind; 5] = [
    EnemyKind::Cyclist,
    EnemyKind::Motorbike,
    EnemyKind::PatrolCar,
    EnemyKind::Lorry,
    EnemyKind::Tank,
];

/// Returns the enemies that arrive in each of a form's first steps. The students enter in column
/// 60, the police in column 1 and the army in column 70.
fn arrivals(form: Form) -> Vec<Vec<Enemy>> {
    let entries = [(60, 2, Thing::Entry(Force::Students)), (70, 2, Thing::Entry(Force::Army))];
    let mut state = start_as(&plaza(&entries), form);
    let mut arrivals = Vec::new();
    for _ in 0..1000 {
        state.step(Input::WAIT).unwrap();
        arrivals.push(std::mem::take(&mut state.enemies));
    }
    arrivals
}

/// Returns whether a kind's first attack hurts a dog who holds an input, and checks that the kind
/// takes aim first.
fn is_hurt_by(kind: EnemyKind, input: Input) -> bool {
    let is_hurt = |events: &[Event]| events.iter().any(|event| matches!(event, Event::Hurt));
    let mut state = start_against(kind, kind.range(), Form::Hound);
    let while_aiming = hold(&mut state, input, kind.aiming_steps());
    assert!(!is_hurt(&while_aiming), "{kind:?} gave no warning");
    assert!(matches!(state.enemies[0].activity, Activity::Aiming(_)), "{:?}", state.enemies[0]);
    is_hurt(&hold(&mut state, input, 55))
}

#[test]
fn each_enemy_arrives_with_its_form_at_its_own_entry() {
    for (form, kinds) in [(Form::Stray, 1), (Form::Hound, 3), (Form::Beast, 5), (Form::Behemoth, 5)]
    {
        let mut seen = Vec::new();
        for enemy in arrivals(form).concat() {
            let column = match enemy.kind {
                EnemyKind::Cyclist => 60,
                EnemyKind::Motorbike | EnemyKind::PatrolCar => 1,
                _ => 70,
            };
            assert_eq!(Cell::containing(enemy.at).x, column, "{:?}", enemy.kind);
            seen.push(enemy.kind);
        }
        seen.sort_by_key(|&kind| kind as usize);
        seen.dedup();
        assert_eq!(seen, VEHICLES[..kinds], "{form:?}");
    }
}

#[test]
fn lorries_come_in_a_convoy_of_three() {
    for together in [Form::Beast, Form::Behemoth].into_iter().flat_map(arrivals) {
        let lorries = together.iter().filter(|enemy| enemy.kind == EnemyKind::Lorry).count();
        assert!(matches!(lorries, 0 | 3), "{lorries}");
    }
}

#[test]
fn every_attack_hurts_her_if_she_stands() {
    for kind in VEHICLES.into_iter().chain(EnemyKind::OFFICERS) {
        assert!(is_hurt_by(kind, Input::WAIT), "{kind:?}");
    }
}

#[test]
fn every_attack_misses_her_if_she_moves() {
    for kind in VEHICLES.into_iter().chain(EnemyKind::OFFICERS) {
        assert!(!is_hurt_by(kind, Input { y: -1, ..Input::WAIT }), "{kind:?}");
    }
}

#[test]
fn a_cyclist_who_rides_round_a_building_to_her_is_destroyed_by_bites() {
    let key = |offset: f32| offset.round().clamp(-1.0, 1.0) as i8;
    let mut state = start_as(&plaza(&[]), Form::Stray);
    let mut events = Vec::new();
    while state.score == 0 {
        assert!(state.ticks < 5000, "nobody was destroyed");
        let near = state.enemies.first().filter(|enemy| enemy.at.is_within(4.0, state.dog.at));
        let offset = near.map_or(Vector::ZERO, |enemy| enemy.at - state.dog.at);
        events = state.step(Input { x: key(offset.x), y: key(offset.y), ..BITE }).unwrap();
    }
    let is_cyclist_destroyed = |event: &Event| {
        matches!(
            event,
            Event::Destroyed { enemy: Enemy { kind: EnemyKind::Cyclist, .. }, points: 50 }
        )
    };
    assert!(events.iter().any(is_cyclist_destroyed), "{events:?}");
}
