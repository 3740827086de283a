//! The shortcuts that make a horde quick, each against the plain way. Replays depend on their
//! giving the same answers to the last bit.

use std::sync::Arc;

use super::{
    super::{
        clearance::Clearance,
        crowd::{Crowd, SPACING},
        hunting::SCENT_INTERVAL,
    },
    *,
};
use crate::{
    engine::{Rng, Vector},
    formats::{FileText, LevelFormat},
    grid::{Mask, tests::random_room},
};

/// Returns a square of ground with no walls, a few or many, according to the seed.
fn ground(side: i32, seed: u64) -> Mask {
    random_room(Size::new(side, side), [0, 2, 15][seed as usize % 3], seed).floor().clone()
}

/// Returns a step of up to `limit` along each axis. Its few lengths make ties common.
fn any_step(rng: &mut Rng, limit: f32) -> Vector {
    let mut part = || (rng.below(9) as f32 - 4.0) / 4.0 * limit;
    vector(part(), part())
}

fn any_position(open: &Mask, rng: &mut Rng) -> Vector {
    open.walk(open.nth(rng.below(open.count())).unwrap().centre(), any_step(rng, 0.5))
}

fn positions(infected: &[Infected]) -> Vec<Vector> {
    infected.iter().map(|infected| infected.at).collect()
}

#[test]
fn a_crowd_is_pushed_apart_as_the_grid_would_do_it() {
    for seed in 0..12 {
        let open = ground([3, 6, 10, 24][seed as usize % 4], seed);
        let clearance = Clearance::new(&open);
        let mut rng = Rng::new(seed);
        let mut crowd = Crowd::default();
        let mut infected: Vec<Infected> = (0..150)
            .map(|_| Infected::new(Breed::Runner, any_position(&open, &mut rng), Activity::Idle, 1))
            .collect();
        for step in 0..30 {
            if step % 7 == 0 {
                infected.remove(rng.below(infected.len()));
            }
            let mut expected = infected.clone();
            open.push_apart(&mut expected, SPACING, |infected| &mut infected.at);
            crowd.push_apart(&mut infected, &open, &clearance);
            assert_eq!(positions(&infected), positions(&expected), "seed {seed}, step {step}");
            for member in &mut infected {
                member.at = open.walk(member.at, any_step(&mut rng, 0.05));
            }
        }
    }
}

#[test]
fn a_cell_is_roomy_if_it_and_the_eight_round_it_are_open() {
    for seed in 0..6 {
        let open = ground(20, seed);
        let clearance = Clearance::new(&open);
        for cell in open.size().area().cells() {
            let around = Area::from_cell(cell).grown(1).unwrap();
            assert_eq!(clearance.is_roomy(cell), open.count_in(around) == 9, "{cell}, seed {seed}");
        }
    }
}

#[test]
fn what_is_in_plain_view_is_in_the_line_of_sight() {
    let mut in_view = 0;
    for seed in 0..12 {
        let open = ground(16, seed);
        let clearance = Clearance::new(&open);
        let mut rng = Rng::new(seed);
        for _ in 0..1000 {
            let [from, to] = [(); 2].map(|()| any_position(&open, &mut rng));
            if clearance.is_in_plain_view(from, to) {
                in_view += 1;
                assert!(open.has_line_of_sight(from, to), "{from:?} to {to:?}, seed {seed}");
            }
        }
    }
    assert!(in_view > 1000, "{in_view}");
}

#[test]
fn a_floor_plays_as_it_does_with_nothing_remembered_between_steps() {
    let level = Quarantine::read_level(&FileText::new(Quarantine::SHIPPED[1]).unwrap()).unwrap();
    for seed in 0..4 {
        let mut quick = State::new(&level.level, seed).unwrap();
        for infected in &mut quick.infected {
            infected.activity = Activity::Hunting;
        }
        let mut plain = quick.clone();
        plain.clearance = Arc::default();
        let mut rng = Rng::new(seed);
        let mut input = Input::WAIT;
        while quick.ending.is_none() && quick.ticks < 900 {
            if quick.ticks.is_multiple_of(30) {
                let [x, y] = [(); 2].map(|()| [-1, 0, 1][rng.below(3)]);
                input.officers[0] = Controls { x, y, ..Controls::NONE };
            }
            if plain.ticks.is_multiple_of(SCENT_INTERVAL) {
                plain.scent = Arc::default();
            }
            for infected in &mut plain.infected {
                infected.lead = None;
            }
            quick.step(input).unwrap();
            plain.step(input).unwrap();
            let step = quick.ticks;
            assert_eq!(positions(&quick.infected), positions(&plain.infected), "{seed}, {step}");
        }
    }
}
