//! A simulated person at Blocks, who takes time to think, misjudges the stack and slips on the keys.
//!
//! The *stack* is the pieces that have come to rest. A *puzzle* is a level with a goal and only a
//! few pieces, and its *plan* is a way to win it.

use std::collections::VecDeque;

use crate::{
    analysis::Skill,
    engine::Rng,
    games::blocks::rules::{
        Input, Piece, Rules, State,
        puzzle::{PlainDrop, Plan, Player},
    },
};

/// The stream of a seed's chance that is kept for mistakes, so that they do not follow the pieces.
const MISTAKE_STREAM: u64 = 0xb10c;
/// It holds only if the piece that this brings can be placed better by more than this.
const HOLD_MARGIN: i32 = 8;

/// How one skill plays.
#[derive(Clone, Copy)]
struct Habits {
    /// The steps from a piece's entry to the first press.
    thinking: u32,
    /// The steps from one press to the next.
    between_presses: u32,
    /// The most by which it misjudges a place's rating. A hole costs about 30.
    misjudgement: usize,
    /// The pieces in a thousand that it drops one column from where it meant to.
    slips: usize,
    /// The pieces in a hundred of a puzzle at which it does not see the plan.
    oversights: usize,
    /// Whether it uses the hold.
    holds: bool,
}

impl Habits {
    fn of(skill: Skill) -> Self {
        match skill {
            Skill::Beginner => Self {
                thinking: 36,
                between_presses: 12,
                misjudgement: 40,
                slips: 50,
                oversights: 30,
                holds: false,
            },
            Skill::Average => Self {
                thinking: 18,
                between_presses: 7,
                misjudgement: 24,
                slips: 20,
                oversights: 12,
                holds: true,
            },
            Skill::Expert => Self {
                thinking: 5,
                between_presses: 3,
                misjudgement: 6,
                slips: 3,
                oversights: 2,
                holds: true,
            },
        }
    }
}

/// A fallible player, for one game.
pub(super) struct Amateur {
    habits: Habits,
    rng: Rng,
    /// The player that carries out a puzzle's plan, until an oversight leaves it.
    solver: Option<Player>,
    /// The number of pieces that had been placed when it last decided what to do.
    decided_at: Option<u32>,
    /// The presses that are left before the falling piece is dropped.
    presses: VecDeque<Input>,
    /// The steps until the next press.
    pause: u32,
}

impl Amateur {
    /// Returns a player who may follow a `plan` that wins from the level's start.
    pub fn new(skill: Skill, seed: u64, plan: Option<Plan>, start: &State) -> Self {
        let solver = plan.map(|plan| {
            let mut player = Player::default();
            player.follow(plan, start);
            player
        });
        Self {
            habits: Habits::of(skill),
            rng: Rng::stream(seed, MISTAKE_STREAM),
            solver,
            decided_at: None,
            presses: VecDeque::new(),
            pause: 0,
        }
    }

    /// Returns the input for the next step.
    pub fn choose(&mut self, state: &State) -> Input {
        let Some(piece) = state.piece() else { return Input::WAIT };
        if self.decided_at != Some(state.tally.pieces) {
            self.decided_at = Some(state.tally.pieces);
            self.decide(state, piece);
        }
        if self.pause > 0 {
            self.pause -= 1;
            return Input::WAIT;
        }
        if let Some(solver) = &mut self.solver {
            return solver.choose(state);
        }
        if let Some(press) = self.presses.pop_front() {
            self.pause = self.habits.between_presses - 1;
            return press;
        }
        match state.level().rules {
            Rules::Modern => Input { hard_drop: true, ..Input::WAIT },
            Rules::Classic => Input::SOFT_DROP,
        }
    }

    /// Decides what to do with a piece that has just entered.
    fn decide(&mut self, state: &State, piece: Piece) {
        self.pause = self.habits.thinking;
        self.presses.clear();
        if self.rng.below(100) < self.habits.oversights {
            self.solver = None;
        }
        if self.solver.is_some() {
            return;
        }
        let Some(mut chosen) = self.favourite_drop(state, piece) else { return };
        if self.habits.holds
            && let Some(kind) = state.piece_after_hold()
            && let Some(other) =
                self.favourite_drop(state, Piece::entering(kind, state.level().rules))
            && other.rating > chosen.rating + HOLD_MARGIN
        {
            self.presses.push_back(Input { hold: true, ..Input::WAIT });
            chosen = other;
        }
        if self.rng.below(1000) < self.habits.slips {
            chosen.shift += if self.rng.below(2) == 0 { -1 } else { 1 };
        }
        self.presses.extend(chosen.presses());
    }

    /// Returns the way to place a piece that looks best to it.
    fn favourite_drop(&mut self, state: &State, piece: Piece) -> Option<PlainDrop> {
        let drops = PlainDrop::all(piece, state);
        let misjudgement = self.habits.misjudgement;
        drops.into_iter().max_by_key(|drop| drop.rating + self.rng.below(misjudgement) as i32)
    }
}
