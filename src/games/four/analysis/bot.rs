//! Computer players at four strengths, for two players or three.

use super::{
    Solver,
    bits::{self, Shape},
};
use crate::{
    engine::Rng,
    games::four::rules::{Column, State},
};

const WIN: i32 = 1 << 24;
/// For the solver, in megabytes.
const TABLE: usize = 32;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
pub(crate) enum Strength {
    Novice,
    Casual,
    Strong,
    Master,
}

impl Strength {
    pub const ALL: [Self; 4] = [Self::Novice, Self::Casual, Self::Strong, Self::Master];

    pub fn name(self) -> &'static str {
        ["Novice", "Casual", "Strong", "Master"][self as usize]
    }

    /// The moves that it looks ahead, its own included, and how much chance blurs its judgement.
    fn sight(self, players: usize) -> (usize, usize) {
        [[(1, 400), (2, 120), (4, 10), (8, 2)], [(1, 400), (3, 400), (3, 10), (6, 2)]][players - 2]
            [self as usize]
    }
}

#[derive(Clone, Copy)]
struct Node {
    discs: [u128; 3],
    filled: u128,
    turn: usize,
}

struct Lookahead {
    shape: Shape<u128>,
    /// The lines that can still be made.
    lines: Vec<u128>,
    players: usize,
}

impl Lookahead {
    fn after(&self, mut node: Node, cell: u128) -> Node {
        node.discs[node.turn] |= cell;
        Node { filled: node.filled | cell, turn: (node.turn + 1) % self.players, ..node }
    }

    fn moves(&self, node: Node) -> impl Iterator<Item = (u8, u128)> {
        let landings = self.shape.landings(node.filled);
        self.shape
            .columns
            .iter()
            .map(move |&(column, cells)| (column, cells & landings))
            .filter(|&(_, cell)| cell != 0)
    }

    /// For each player, its lines that nobody else is in, less the mean of the others'.
    fn prospects(&self, node: Node) -> [i32; 3] {
        let worth = |discs: u128| {
            let open = self.lines.iter().filter(|&line| line & node.filled & !discs == 0);
            open.map(|line| (line & discs).count_ones().pow(3) as i32).sum::<i32>()
        };
        let worths = node.discs.map(|discs| if discs == 0 { 0 } else { worth(discs) });
        let all: i32 = worths.iter().sum();
        worths.map(|own| own - (all - own) / (self.players as i32 - 1))
    }

    /// Each player does what is best for itself. With two, `enough` is the value at which the mover
    /// may stop looking, since the other would never allow it.
    fn values(&self, node: Node, depth: usize, mut assured: i32, enough: i32) -> [i32; 3] {
        let landings = self.shape.landings(node.filled);
        if landings == 0 {
            return [0; 3];
        } else if depth == 0 {
            return self.prospects(node);
        } else if self.shape.threats(node.discs[node.turn], node.filled) & landings != 0 {
            return std::array::from_fn(|player| {
                (WIN + depth as i32 * 1000) * if player == node.turn { 1 } else { -1 }
            });
        }
        let mut best = [i32::MIN; 3];
        for (_, cell) in self.moves(node) {
            let values = self.values(self.after(node, cell), depth - 1, -enough, -assured);
            if values[node.turn] > best[node.turn] {
                best = values;
            }
            if self.players == 2 {
                assured = assured.max(best[node.turn]);
                if assured >= enough {
                    break;
                }
            }
        }
        best
    }
}

/// The game must not be over. A master plays the solver's move, unless that `gives_up`.
pub(crate) fn choose(
    state: &State,
    strength: Strength,
    rng: &mut Rng,
    gives_up: &dyn Fn(u64) -> bool,
) -> Column {
    if strength == Strength::Master
        && let Some((_, Some(column))) = Solver::new(TABLE, gives_up).best(state)
    {
        return column;
    }
    let (shape, players) = (Shape::<u128>::of(state), state.players());
    let node = Node {
        discs: [0, 1, 2].map(|player| bits::discs(state, player)),
        filled: bits::filled(state),
        turn: state.turn(),
    };
    let is_open = |line: &u128| node.discs.iter().any(|discs| line & node.filled & !discs == 0);
    let search =
        Lookahead { lines: shape.lines().into_iter().filter(is_open).collect(), shape, players };
    let (wins, (depth, blur)) =
        (search.shape.threats(node.discs[node.turn], node.filled), strength.sight(players));
    let rated = search.moves(node).map(|(column, cell)| {
        let value = if wins & cell != 0 {
            2 * WIN
        } else {
            search.values(search.after(node, cell), depth - 1, -2 * WIN, 2 * WIN)[node.turn]
        };
        (value + rng.below(blur) as i32, column)
    });
    Column(rated.max_by_key(|&(value, _)| value).map_or(0, |(_, column)| column))
}

impl Strength {
    /// Plays a game with a bot in each seat, and gives the winner.
    #[cfg(any(test, feature = "bench"))]
    pub fn contest(seats: &[Self], start: &State, seed: u64, solver_nodes: u64) -> Option<usize> {
        let (mut state, mut rng) = (start.clone(), Rng::new(seed));
        while !state.is_over() {
            state
                .step(choose(&state, seats[state.turn()], &mut rng, &|nodes| nodes > solver_nodes))
                .ok()?;
        }
        state.winner()
    }
}
