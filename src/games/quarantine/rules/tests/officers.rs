//! Tests of an officer's weapons, supplies, foam and doors.

use strum::VariantArray;

use super::*;
use crate::games::quarantine::rules::officer::HeldProp;

#[test]
fn each_gun_has_its_own_damage_and_cost() {
    for (name, damage, cost) in [("lucia", 3, 1), ("marta", 9, 3), ("bruno", 7, 2), ("tomas", 2, 1)]
    {
        let state = played(&[(7, Thing::Infected(Breed::Brute))], &format!("officer:{name}+fire"));
        assert_eq!(Breed::Brute.health(1) - state.infected[0].health, damage, "{name}");
        assert_eq!(60 - state.officers[0].rounds, cost, "{name}");
    }
}

#[test]
fn an_officer_without_rounds_has_a_baton_until_they_find_more() {
    let mut state = played(&[(4, Thing::Ammunition)], "officer:tomas, fire 500");
    assert_eq!(state.officers[0].rounds, 0);
    assert_eq!(state.officers[0].weapon().name.english(), "Baton");
    play(&mut state, "right 10");
    assert_eq!(state.officers[0].rounds, 24);
}

#[test]
fn every_prop_kills_by_repeated_blows_and_wears_out() {
    for (&prop, blows) in Prop::VARIANTS.iter().zip([2, 2, 3, 2]) {
        let things = [(4, Thing::Prop(prop)), (8, Thing::Infected(Breed::Shambler))];
        let state = played(&things, "right 10, use 400");
        assert_eq!(state.infected.len(), 0, "{prop:?}");
        assert_eq!(state.officers[0].rounds, 60, "{prop:?}");
        let blows_left = prop.durability() - blows;
        assert_eq!(state.officers[0].prop, Some(HeldProp { kind: prop, blows_left }));
    }
}

#[test]
fn a_kit_stays_until_somebody_needs_healing() {
    let mut state = played(&[(4, Thing::Kit)], "right 10");
    assert!(state.supplies.contains(&Cell::new(4, 1)), "{:?}", state.supplies);
    state.officers[0].health = 30;
    play(&mut state, "wait 2");
    assert_eq!(state.officers[0].health, 70);
    assert_eq!(state.supplies.len(), 1);
}

#[test]
fn foam_stuns_for_a_while() {
    let things = [(6, Thing::Infected(Breed::Shambler))];
    let mut state = played(&things, "left 30, wait 70, use, wait 150");
    assert!(state.infected[0].is_stunned(), "{:?}", state.infected[0]);
    assert_eq!(state.officers[0].health, Officer::MAX_HEALTH);
    play(&mut state, "wait 200");
    assert!(state.officers[0].health < Officer::MAX_HEALTH, "{:?}", state.officers[0]);
}

#[test]
fn a_source_is_put_out_only_with_an_extinguisher() {
    assert_eq!(played(&[(4, Thing::Source)], "use 100").sources.len(), 1);
    assert_eq!(played(&[(4, Thing::Source)], "left 20, use 100").sources.len(), 0);
}

#[test]
fn a_great_source_resists_foam_while_the_boss_lives() {
    let things = [(4, Thing::GreatSource), (36, Thing::Infected(Breed::Boss))];
    let mut state = played(&things, "left 20, use 200");
    assert_eq!(state.sources[0].puffs_left, 24);
    state.infected.clear();
    play(&mut state, "use+fire 900");
    assert_eq!(state.sources.len(), 0);
}

#[test]
fn walking_into_a_door_opens_it() {
    let at = played(&[(4, Thing::Door)], "right 40").officers[0].at;
    assert!(at.x > 5.0, "{at:?}");
}

#[test]
fn a_door_is_shut_on_a_pursuer_before_any_foam_is_sprayed() {
    let door = Cell::new(5, 1);
    let mut state = played(&[(5, Thing::Door)], "left 30, right 70, left 25");
    assert!(state.open.contains(door), "the door is still closed");
    assert_ne!(state.officers[0].foam, None);

    let beyond = state.officers[0].at + vector(2.6, 0.0);
    state.infected.push(Infected::new(Breed::Shambler, beyond, Activity::Hunting, 1));
    play(&mut state, "use");
    assert!(!state.open.contains(door), "the door is still open");
    assert_eq!(state.officers[0].foam, Some(Officer::MAX_FOAM));
}
