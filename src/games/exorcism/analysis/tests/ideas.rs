//! The idea of each built-in room, as claims that a search can check.
//!
//! Rounds are counted from 1. A claim about a round is about it as the pinned game reaches it.

use super::{
    other_rules::Change,
    shipped::{ShippedRoom, rooms},
};
use crate::games::exorcism::{
    analysis::{Budget, Line, Solution},
    rules::{Action, Event, Input, Leg, State},
};

use Ghosts::{First, Guard, Replay, Replays};
use Idea::{
    Dodge, Kill, LongChain, MustKill, NoShots, OneShotForTwo, SlowRoute, Spare, StepAway,
    TakeTurns, Teamwork, Trap,
};
use Leg::{Back, Out};

/// The most steps that a search under changed rules looks through.
const MAX_STEPS: usize = 60;

/// Some of the ghosts of a round.
#[derive(Clone, Copy, Debug)]
enum Ghosts {
    /// A guard, counted from 1.
    Guard(usize),
    /// The level's own ghost.
    First,
    /// The ghost that replays a round.
    Replay(usize),
    /// Every ghost that replays a round.
    Replays,
}

/// A claim about a room.
#[derive(Clone, Copy, Debug)]
enum Idea {
    /// No ghost fires, so it cannot be lost.
    NoShots,
    /// Every quickest win has a step in the direction opposite to its shot.
    StepAway,
    /// A round would be quicker without these ghosts' shots on one leg of their tapes.
    Dodge(usize, Ghosts, Leg),
    /// A round would be slower if these ghosts could not be killed.
    Kill(usize, Ghosts),
    /// A round cannot be won without killing an ordinary ghost, nor if these could not be killed.
    MustKill(usize, Ghosts),
    /// Every quickest win of round 1 has a shot that kills two ghosts.
    OneShotForTwo,
    /// The pinned game kills nothing in round 1 before its last shot.
    Spare,
    /// The solver's chain of quickest wins is longer than par.
    LongChain,
    /// Every chain of quickest wins is longer than par, and one reaches the goal.
    SlowRoute,
    /// Every chain of quickest wins leads to a round that cannot be won.
    Trap,
    /// In the pinned game, no player wins two rounds in a row.
    TakeTurns,
    /// The second pinned game has both players act in a round, and wins under par.
    Teamwork,
}

/// The name and the claims of each room, in playing order.
const IDEAS: &[(&str, &[Idea])] = &[
    ("The gate", &[NoShots]),
    ("The sundial", &[NoShots, StepAway]),
    ("The scarecrow", &[Dodge(1, First, Out)]),
    ("Footprints", &[Dodge(2, Replay(1), Out)]),
    ("There and back", &[Dodge(1, First, Back)]),
    ("The gardeners", &[Kill(1, Guard(1)), Dodge(1, Guard(2), Out)]),
    ("The aisle", &[Dodge(3, Replay(2), Out)]),
    ("The last word", &[Dodge(2, First, Out), Kill(2, First)]),
    ("The west door", &[Dodge(2, Replay(1), Back)]),
    ("The transept", &[Dodge(3, Replays, Out)]),
    ("The verger", &[Kill(1, Guard(1)), Dodge(2, Replay(1), Out)]),
    ("Evensong", &[Dodge(3, Replay(2), Out), Dodge(4, Replay(2), Out)]),
    ("The reading room", &[SlowRoute]),
    ("The long shelf", &[SlowRoute]),
    ("The bookmark", &[SlowRoute]),
    ("Chain letter", &[SlowRoute]),
    ("The lectern", &[SlowRoute]),
    ("The priest hole", &[Trap]),
    ("The doorkeeper", &[MustKill(1, Guard(1)), Kill(2, Guard(1))]),
    ("Your own grave", &[MustKill(3, Replay(1))]),
    ("Changing the guard", &[OneShotForTwo, Kill(1, Guard(1)), Kill(1, Guard(2))]),
    ("Precedence", &[MustKill(1, Guard(1)), Kill(1, Guard(2))]),
    ("The easy shot", &[Trap, Spare]),
    ("Cockcrow", &[LongChain, Kill(2, Guard(1)), Kill(3, First), Dodge(4, Replay(3), Out)]),
    ("After you", &[TakeTurns]),
    ("Friendly fire", &[Dodge(2, Replay(1), Out)]),
    ("Cover me", &[Teamwork]),
    ("Ringing the changes", &[TakeTurns]),
    ("No, after you", &[SlowRoute]),
    ("Watch my back", &[Kill(1, Guard(2)), LongChain]),
];

impl Ghosts {
    /// Returns their indices in the round that begins at a state.
    fn indices(self, start: &State) -> Vec<usize> {
        let first = start.level().guards.len();
        match self {
            Guard(number) => vec![number - 1],
            First => vec![first],
            Replay(round) => vec![first + round],
            Replays => (first + 1..start.ghosts().len()).collect(),
        }
    }
}

impl Idea {
    /// Returns whether it is true of a room.
    fn holds_in(self, room: &ShippedRoom) -> bool {
        let start = &room.start;
        match self {
            NoShots => {
                (0..start.ghosts().len()).all(|ghost| start.tape(ghost).shots().count() == 0)
            }
            StepAway => quickest_routes(start).iter().all(|route| steps_away(route)),
            Dodge(round, ghosts, leg) => {
                let start = room.start_of(round);
                let change = Change::Harmless(ghosts.indices(&start), leg);
                change.fewest_steps(&start, quickest_steps(&start).unwrap() - 1).is_some()
            }
            Kill(round, ghosts) => {
                let start = room.start_of(round);
                let change = Change::Immortal(ghosts.indices(&start));
                change.fewest_steps(&start, quickest_steps(&start).unwrap()).is_none()
            }
            MustKill(round, ghosts) => {
                let start = room.start_of(round);
                let change = Change::Immortal(ghosts.indices(&start));
                start.needs_an_ordinary_kill(Budget::FULL)
                    && change.fewest_steps(&start, MAX_STEPS).is_none()
            }
            OneShotForTwo => {
                quickest_routes(start).iter().all(|route| kills_by_step(start, route).contains(&2))
            }
            Spare => {
                let kills = kills_by_step(start, &room.gold.routes()[0]);
                kills[..kills.len() - 1].iter().all(|&count| count == 0)
            }
            LongChain => room.chain().line.steps() > room.par,
            SlowRoute => shortest_chain(start).is_some_and(|steps| steps > room.par),
            Trap => shortest_chain(start).is_none(),
            TakeTurns => {
                let winner = |route: &[Input]| route[route.len() - 1].actor();
                room.gold.routes().windows(2).all(|pair| winner(&pair[0]) != winner(&pair[1]))
            }
            Teamwork => wins_under_par_together(room),
        }
    }
}

/// Returns the steps of the solver's win of the present round, or `None` if there is no win.
fn quickest_steps(state: &State) -> Option<usize> {
    match state.solve() {
        Solution::Solved { inputs, optimal: true } => Some(inputs.len()),
        Solution::Impossible => None,
        unproved => panic!("{}: {unproved:?}", state.level().name()),
    }
}

/// Returns every quickest win of the present round.
fn quickest_routes(state: &State) -> Vec<Vec<Input>> {
    let Some(steps) = quickest_steps(state) else { return Vec::new() };
    let mut routes = Vec::new();
    for (player, _) in state.living_players() {
        routes.extend(routes_within(state, player, steps));
    }
    routes
}

/// Returns every way in which one player ends the present round within some steps.
fn routes_within(state: &State, player: usize, steps: usize) -> Vec<Vec<Input>> {
    let mut routes = Vec::new();
    for input in Action::ALL.map(|action| Input::new(player, action)) {
        let mut next = state.clone();
        if next.step(input).is_err() {
            continue;
        }
        if next.round() > state.round() {
            routes.push(vec![input]);
        } else if quickest_steps(&next).is_some_and(|left| left < steps) {
            let rests = routes_within(&next, player, steps - 1);
            routes.extend(rests.into_iter().map(|rest| [vec![input], rest].concat()));
        }
    }
    routes
}

/// Returns the fewest steps to the goal when every round is won as quickly as it can be, or `None`
/// if no such game gets there.
fn shortest_chain(start: &State) -> Option<usize> {
    if start.rounds_left() == Some(1) {
        return quickest_steps(start);
    }
    let steps_by = |route: Vec<Input>| {
        let next = Line::played(start, &route).round_starts(start).pop()?;
        Some(route.len() + shortest_chain(&next)?)
    };
    quickest_routes(start).into_iter().filter_map(steps_by).min()
}

/// Returns whether a route has a move in the direction opposite to its last.
fn steps_away(route: &[Input]) -> bool {
    let mut moves = route.iter().rev().filter_map(|input| match input.action() {
        Action::Move(direction) => Some(direction),
        Action::Fire | Action::Wait => None,
    });
    moves.next().is_some_and(|last| moves.any(|direction| direction == last.opposite()))
}

/// Returns how many ghosts die in each step of a route.
fn kills_by_step(start: &State, route: &[Input]) -> Vec<usize> {
    let mut state = start.clone();
    let kills = |events: Vec<Event>| events.into_iter().filter(|event| event.kills_ghost()).count();
    route.iter().map(|&input| kills(state.advance(input).unwrap())).collect()
}

/// Returns whether a room has a second pinned game in which both players act in one round, and
/// which wins under par.
fn wins_under_par_together(room: &ShippedRoom) -> bool {
    let Some(pin) = room.level.pins.get(1) else { return false };
    let line = Line::played(&room.start, &pin.inputs().unwrap());
    let acts_in = |route: &[Input], player| route.iter().any(|input| input.actor() == Some(player));
    let is_shared = line.routes().iter().any(|route| acts_in(route, 0) && acts_in(route, 1));
    is_shared && line.rounds() == room.rounds && line.steps() < room.par
}

#[test]
fn every_room_is_listed_with_its_idea() {
    let listed: Vec<&str> = IDEAS.iter().map(|&(name, _)| name).collect();
    assert_eq!(listed, rooms().map(ShippedRoom::name).collect::<Vec<_>>());
}

#[test]
fn every_room_needs_its_idea() {
    let mut untrue = Vec::new();
    for (room, (name, ideas)) in rooms().zip(IDEAS) {
        untrue.extend(ideas.iter().filter(|idea| !idea.holds_in(room)).map(|idea| (name, idea)));
    }
    assert!(untrue.is_empty(), "{untrue:?}");
}

#[test]
fn a_room_does_not_have_the_ideas_of_others() {
    let room = rooms().find(|room| room.name() == "The last word").unwrap();
    let shots = [NoShots, Dodge(1, First, Out), Dodge(2, First, Back), Dodge(2, Replays, Out)];
    let kills = [MustKill(2, First), OneShotForTwo];
    let routes = [StepAway, LongChain, SlowRoute, Trap, TakeTurns, Teamwork];
    for idea in [&shots[..], &kills, &routes].concat() {
        assert!(!idea.holds_in(room), "{idea:?}");
    }
}

#[test]
fn a_room_where_a_guard_is_shot_does_not_spare_it() {
    let room = rooms().find(|room| room.name() == "The gardeners").unwrap();
    assert!(!Spare.holds_in(room));
}

#[test]
fn with_no_rule_changed_the_search_agrees_with_the_solver() {
    for room in rooms() {
        for start in (1..=room.rounds).map(|round| room.start_of(round)) {
            let steps = Change::Nothing.fewest_steps(&start, MAX_STEPS);
            assert_eq!(steps, quickest_steps(&start), "{}", room.name());
        }
    }
}
