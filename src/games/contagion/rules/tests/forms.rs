//! Tests of how the dog grows, and of what each form lets her do.

use strum::VariantArray;

use super::*;
use crate::engine::Game;

/// Returns the forms before the last in which an ability works.
fn forms_in_which(works: impl Fn(Form) -> bool) -> Vec<Form> {
    Form::VARIANTS.iter().copied().filter(|&form| form < Form::Colossus && works(form)).collect()
}

/// Returns a behemoth in the step before time fills her form.
fn almost_full_behemoth() -> State {
    let mut state = start_as(&plaza(&[]), Form::Behemoth);
    state.dog.growth = 99;
    hold(&mut state, Input::WAIT, 119);
    state
}

#[test]
fn she_grows_slowly_with_time() {
    let mut state = start_as(&Level { growth: [2, 1, 3, 50], ..plaza(&[]) }, Form::Stray);
    let mut grew_at = Vec::new();
    while state.dog.form < Form::Behemoth {
        for event in state.step(Input::WAIT).unwrap() {
            if matches!(event, Event::Grew) {
                grew_at.push(state.ticks);
            }
        }
    }
    assert_eq!(grew_at, [240, 360, 720]);
    assert_eq!(state.dog.energy, 220);
}

#[test]
fn each_form_is_larger_and_stronger_than_the_last() {
    for (before, after) in Form::VARIANTS.iter().copied().zip(&Form::VARIANTS[1..]) {
        assert!(before.radius() < after.radius(), "{after:?}");
        assert!(before.damage() < after.damage(), "{after:?}");
        assert!(before.max_energy() < after.max_energy(), "{after:?}");
    }
}

#[test]
fn she_pounces_from_her_second_form() {
    let forms = forms_in_which(|form| {
        let mut state = start_against(EnemyKind::Tank, 3.0, form);
        state.step(Input { pounce: true, ..Input::WAIT }).unwrap();
        hold(&mut state, Input::WAIT, 15);
        state.dog.at.x > 24.0 && state.enemies[0].health < EnemyKind::Tank.health()
    });
    assert_eq!(forms, [Form::Hound, Form::Beast, Form::Behemoth]);
}

#[test]
fn she_howls_from_her_third_form() {
    let forms = forms_in_which(|form| {
        let mut state = start_against(EnemyKind::Motorbike, 5.5, form);
        hold(&mut state, Input::WAIT, 40);
        assert_eq!(state.shots.len(), 1);
        state.step(Input { howl: true, ..Input::WAIT }).unwrap();
        state.shots.is_empty() && state.enemies[0].is_stunned()
    });
    assert_eq!(forms, [Form::Beast, Form::Behemoth]);
}

#[test]
fn she_tramples_from_her_fourth_form() {
    let forms = forms_in_which(|form| {
        let mut state = start_as(&plaza(&[]), form);
        hold(&mut state, Input { y: 1, ..Input::WAIT }, 160);
        state.dog.at.y > 21.0 && state.open.contains(Cell::new(20, 20))
    });
    assert_eq!(forms, [Form::Behemoth]);
}

#[test]
fn the_plague_destroys_what_she_has_not_touched() {
    let mut state = start_against(EnemyKind::Tank, 9.0, Form::Colossus);
    hold(&mut state, Input::WAIT, 80);
    assert!(state.score >= 600, "{}", state.score);
    assert_eq!(state.dog.energy, 300);
}

#[test]
fn the_officers_come_when_the_fourth_form_is_full() {
    let mut state = almost_full_behemoth();
    assert_eq!(state.officers().count(), 0);
    hold(&mut state, Input::WAIT, 1);
    assert_eq!(
        state.officers().map(|officer| officer.kind).collect::<Vec<_>>(),
        EnemyKind::OFFICERS
    );
}

#[test]
fn only_beating_all_four_officers_wins() {
    let mut state = almost_full_behemoth();
    hold(&mut state, Input::WAIT, 1);
    state.dog.growth = 9000;
    for kind in EnemyKind::OFFICERS {
        assert_eq!(state.dog.form, Form::Behemoth, "no amount of food will do");
        let officer = state.enemies.iter_mut().find(|enemy| enemy.kind == kind).unwrap();
        officer.health = 1;
        officer.at = state.dog.at;
        hold(&mut state, BITE, 20);
    }
    assert_eq!(state.dog.form, Form::Colossus);
    assert_eq!(state.ending, None);
    while state.step(Input::WAIT).is_ok() {}
    assert_eq!(state.ending, Some(Ending::CityFell));
    assert_eq!(Contagion::outcome(&state).result.winner(), Some(0));
}
