//! The exact value of a position with two players.
//!
//! A score is for the player to move. 0 is a draw; a win is one more than the discs that the winner
//! has left, and a loss is the negative of the winner's. The search only ever asks whether the
//! score reaches some bar, and a table remembers the bounds that it has proved.

use super::bits::{self, Bits, MOST_COLUMNS, Shape};
use crate::{
    engine::wording::counted,
    games::four::rules::{Column, State},
};

/// How often the caller is asked whether to give up.
const NODES_BETWEEN_ASKING: u64 = 4096;
/// With fewer cells left, a position is cheaper to search than its mirror image is to look up.
const FEWEST_LEFT_TO_MIRROR: i32 = 28;
/// The same, for looking up each move's result before searching any.
const FEWEST_LEFT_TO_PEEK: i32 = 10;

/// Early in a game, an end within this many moves of either player is looked for first.
const QUICK_END: i32 = 6;

/// The low 64 bits of a key; and the rest of it, the cost of the proof, and both bounds.
type Entry = [u64; 2];

/// Of the two entries in a bucket, the first keeps the costliest proof and the second the latest.
struct Table(Vec<[Entry; 2]>);

impl Table {
    #[inline]
    fn bucket(&self, key: u128) -> usize {
        let mixed = (key as u64 ^ (key >> 64) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        ((u128::from(mixed) * self.0.len() as u128) >> 64) as usize
    }

    #[inline]
    fn holds(entry: &Entry, key: u128) -> bool {
        entry[0] == key as u64 && entry[1] >> 24 == (key >> 64) as u64
    }

    #[inline]
    fn bounds(&self, key: u128) -> [i32; 2] {
        let entry = self.0[self.bucket(key)].iter().find(|entry| Self::holds(entry, key));
        entry
            .map_or([i8::MIN, i8::MAX], |entry| [(entry[1] >> 8) as i8, entry[1] as i8])
            .map(i32::from)
    }

    #[inline]
    fn store(&mut self, key: u128, [least, most]: [i32; 2], nodes: u64) {
        let (index, cost) = (self.bucket(key), u64::from(nodes.max(1).ilog2()));
        let [kept, latest] = &mut self.0[index];
        let entry = |cost: u64| {
            [
                key as u64,
                ((key >> 64) as u64) << 24
                    | cost << 16
                    | u64::from(least as u8) << 8
                    | u64::from(most as u8),
            ]
        };
        let kept_cost = kept[1] >> 16 & 0xff;
        if Self::holds(kept, key) {
            *kept = entry(cost.max(kept_cost));
        } else if cost >= kept_cost {
            *latest = std::mem::replace(kept, entry(cost));
        } else {
            *latest = entry(cost);
        }
    }
}

#[derive(Clone, Copy)]
struct Position<B> {
    /// The discs of the player to move.
    own: B,
    other: B,
    filled: B,
    left: i32,
}

impl<B: Bits> Position<B> {
    #[inline]
    fn after(self, cell: B) -> Self {
        Self {
            own: self.other,
            other: self.own | cell,
            filled: self.filled | cell,
            left: self.left - 1,
        }
    }
}

/// It must only be used on positions of one level.
pub(crate) struct Solver<'a> {
    table: Table,
    /// The positions visited so far.
    pub nodes: u64,
    gives_up: &'a dyn Fn(u64) -> bool,
}

impl<'a> Solver<'a> {
    /// `gives_up` is told the nodes so far, now and then. The table takes up to `megabytes`.
    pub fn new(megabytes: usize, gives_up: &'a dyn Fn(u64) -> bool) -> Self {
        Self {
            table: Table(vec![[[0; 2]; 2]; (megabytes << 20) / size_of::<[Entry; 2]>()]),
            nodes: 0,
            gives_up,
        }
    }

    /// None if it gives up, or there are more than two players.
    pub fn score(&mut self, state: &State) -> Option<i32> {
        self.score_within(state, [i32::MIN, i32::MAX])
    }

    /// Only as exact as it need be to say who wins: -1, 0 or 1.
    pub fn sign(&mut self, state: &State) -> Option<i32> {
        self.score_within(state, [-1, 1])
    }

    fn score_within(&mut self, state: &State, [least, most]: [i32; 2]) -> Option<i32> {
        let left = state.board().room_left() as i32;
        let score = match state.players() {
            2 if state.is_over() => state.winner().map_or(0, |_| -(left / 2 + 1)),
            2 if bits::fits_in_64(state) => Search::<u64>::run(self, state, [least, most])?,
            2 => Search::<u128>::run(self, state, [least, most])?,
            _ => return None,
        };
        Some(score.clamp(least, most))
    }

    /// The score that the player to move gets by playing there.
    pub fn value_of(&mut self, state: &State, column: Column) -> Option<i32> {
        let mut next = state.clone();
        next.step(column).ok()?;
        self.score(&next).map(|score| -score)
    }

    /// The score, and the column nearest to the middle that keeps it.
    pub fn best(&mut self, state: &State) -> Option<(i32, Option<Column>)> {
        let score = self.score(state)?;
        let mut columns: Vec<Column> = state.open_columns().collect();
        columns
            .sort_by_key(|column| (2 * i32::from(column.0) + 1 - state.board().size().width).abs());
        for column in columns {
            let mut next = state.clone();
            if next.step(column).is_ok() && self.score_within(&next, [-score, 1 - score])? == -score
            {
                return Some((score, Some(column)));
            }
        }
        Some((score, None))
    }
}

impl State {
    /// The discs that the winner still plays, given a score that is not 0.
    pub fn moves_to_end(&self, score: i32) -> usize {
        let own_discs = (self.board().room_left() + usize::from(score > 0)) / 2;
        (own_discs + 1).saturating_sub(score.unsigned_abs() as usize)
    }

    /// A score in words.
    pub fn forecast(&self, score: i32) -> String {
        let winner = if score > 0 { self.turn() } else { 1 - self.turn() } + 1;
        match (score, self.moves_to_end(score)) {
            (0, _) => "With best play it is a draw".into(),
            (_, 0) => format!("Player {winner} has won"),
            (_, moves) => {
                format!("With best play, player {winner} wins in {}", counted(moves, "move"))
            }
        }
    }
}

struct Search<'s, 'a, B> {
    solver: &'s mut Solver<'a>,
    shape: Shape<B>,
    is_symmetric: bool,
    /// The second, fourth… cells from the top of each column.
    lower_of_pairs: B,
}

impl<'s, 'a, B: Bits> Search<'s, 'a, B> {
    fn run(solver: &'s mut Solver<'a>, state: &State, [least, most]: [i32; 2]) -> Option<i32> {
        let (own, other) = (bits::discs(state, state.turn()), bits::discs(state, 1 - state.turn()));
        let start = Position::<B> {
            own,
            other,
            filled: bits::filled(state),
            left: state.board().room_left() as i32,
        };
        let (shape, neutral) = (Shape::of(state), start.filled ^ own ^ other);
        if shape.threats(own, start.filled) & shape.landings(start.filled) != B::NONE {
            return Some((start.left + 1) / 2);
        }
        let lower_of_pairs = bits::mask(state, |cell, _| cell.y % 2 == 1);
        let mut search = Self {
            solver,
            is_symmetric: shape.mirrored(neutral) == neutral,
            shape,
            lower_of_pairs,
        };
        let (mut least, mut most) = (least.max(-start.left / 2), most.min((start.left - 1) / 2));
        // A bar far from 0 is quick to settle, since it cuts the search off early.
        let is_early = start.left >= FEWEST_LEFT_TO_MIRROR;
        let quick_ends = (1..=QUICK_END).filter(|_| is_early);
        let mut quick_bars = quick_ends
            .flat_map(|moves| [(start.left - 1) / 2 - moves, -start.left / 2 + moves + 1]);
        while least < most {
            let quick = quick_bars.find(|&bar| least < bar.min(0) && bar.max(1) <= most);
            let middle = (least + most + 1).div_euclid(2);
            let halved =
                if middle > 0 { middle.max((most + 1) / 2) } else { middle.min(least / 2 + 1) };
            let bar = quick.unwrap_or(halved).clamp(least + 1, most);
            match search.bound(start, bar)? {
                proved if proved >= bar => least = proved,
                proved => most = proved,
            }
        }
        Some(least)
    }

    #[inline]
    fn key(&self, position: Position<B>) -> u128 {
        let key = position.own + position.filled + self.shape.bottom;
        let is_mirrored = self.is_symmetric && position.left >= FEWEST_LEFT_TO_MIRROR;
        if is_mirrored { key.min(self.shape.mirrored(key)) } else { key }.into()
    }

    /// If every column has an even number of cells left, the other player can answer each move in
    /// its own column. That fixes who gets each cell, and gives the most that the mover can score.
    #[inline]
    fn cap_by_following(&self, Position { own, other, filled, .. }: Position<B>) -> i32 {
        let (shape, empty) = (&self.shape, self.shape.board & !filled);
        if shape.landings(filled) & !self.lower_of_pairs != B::NONE
            || shape.has_line(own | empty & self.lower_of_pairs)
        {
            return i32::MAX;
        }
        -i32::from(shape.has_line(other | empty & !self.lower_of_pairs))
    }

    /// A lower bound on the score if that reaches the bar, and otherwise an upper bound below it.
    /// The player to move has no win at once.
    fn bound(&mut self, position: Position<B>, bar: i32) -> Option<i32> {
        let (Position { own, other, filled, left }, nodes_before) = (position, self.solver.nodes);
        self.solver.nodes += 1;
        if self.solver.nodes.is_multiple_of(NODES_BETWEEN_ASKING)
            && (self.solver.gives_up)(self.solver.nodes)
        {
            return None;
        }
        let (landings, dangers) = (self.shape.landings(filled), self.shape.threats(other, filled));
        let forced = landings & dangers;
        let safe = if forced == B::NONE { landings } else { forced } & !(dangers >> 1);
        if safe == B::NONE || forced != B::NONE && forced & (forced - B::ONE) != B::NONE {
            return Some(-left / 2);
        } else if left <= 2 {
            return Some(0);
        }
        let (mut least, mut most) =
            (-(left - 2) / 2, ((left - 1) / 2).min(self.cap_by_following(position)));
        if least < bar && bar <= most && left < FEWEST_LEFT_TO_MIRROR {
            // Nobody wins without the cells for a line.
            let empty = self.shape.board & !filled;
            if bar > 0 && !self.shape.has_line(own | empty) {
                most = 0;
            } else if bar <= 0 && !self.shape.has_line(other | empty) {
                least = 0;
            }
        }
        let key = self.key(position);
        if least < bar && bar <= most {
            let [known_least, known_most] = self.solver.table.bounds(key);
            (least, most) = (least.max(known_least), most.min(known_most));
        }
        if least >= bar || most < bar {
            return Some(if least >= bar { least } else { most });
        }

        let (mut moves, mut count) = ([(0, B::NONE); MOST_COLUMNS], 0);
        for cell in self
            .shape
            .columns
            .iter()
            .map(|&(_, column)| safe & column)
            .filter(|&cell| cell != B::NONE)
        {
            if left >= FEWEST_LEFT_TO_PEEK
                && let promised = -self.solver.table.bounds(self.key(position.after(cell)))[1]
                && promised >= bar
            {
                return Some(promised);
            }
            // A threat above one of the other player's is never reached first.
            let merit = (self.shape.threats(own | cell, filled | cell) & !(dangers << 1)).count();
            let place =
                moves[..count].iter().position(|&(rival, _)| rival < merit).unwrap_or(count);
            moves.copy_within(place..count, place + 1);
            (moves[place], count) = ((merit, cell), count + 1);
        }
        let mut best = i32::MIN;
        for &(_, cell) in &moves[..count] {
            best = best.max(-self.bound(position.after(cell), 1 - bar)?);
            if best >= bar {
                break;
            }
        }
        let bounds = if best >= bar { [best, most] } else { [least, best] };
        self.solver.table.store(key, bounds, self.solver.nodes - nodes_before);
        Some(best)
    }
}
