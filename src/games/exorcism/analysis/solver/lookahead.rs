//! The bots' search, which looks a fixed number of steps ahead and dodges every ghost.
//!
//! It sees only the part of the room that the player can reach in those steps, so its cost depends
//! neither on the room's size nor on how far away the ghost is. For each step it keeps the cells on
//! which the player can be alive. Which ways they can face there is worked out only when needed.

use super::{floor::WORD_CELLS, threats::Threats};
use crate::{
    games::exorcism::rules::{Action, State},
    grid::{Area, Cell, Direction, Pose, Size, set_bits},
};

/// The number of steps that the search looks ahead.
pub(crate) const HORIZON: usize = 24;
/// The side of the square that holds every cell within [`HORIZON`] moves of its middle.
const SIDE: usize = 2 * HORIZON + 1;

/// Some cells of the square around the player, as a word for each row and a bit for each column.
type Rows = [u64; SIDE];

/// The best that a player can do within [`HORIZON`] steps.
pub(crate) enum Outlook {
    /// This route ends the round.
    Wins(Vec<Action>),
    /// These actions keep the player alive for all those steps. `distance` is what the caller's
    /// function gives for the cell where they end.
    Survives { route: Vec<Action>, distance: u32 },
    /// Every route gets the player shot.
    Doomed,
}

/// Searches ahead for a player in the pose `from`.
///
/// The route wins if it can, or else ends on the cell for which `distance` is least.
pub(crate) fn look_ahead(state: &State, from: Pose, distance: impl Fn(Cell) -> u32) -> Outlook {
    let mut search = LookAhead::new(state, from);
    while search.depth() < HORIZON {
        if let Some(pose) = search.winning_pose() {
            let mut route = search.route_to(pose);
            route.push(Action::Fire);
            return Outlook::Wins(route);
        }
        search.advance();
    }
    match search.nearest_pose(&distance) {
        Some(end) => Outlook::Survives { route: search.route_to(end), distance: distance(end.at) },
        None => Outlook::Doomed,
    }
}

/// A search in progress. A *depth* is a number of steps after the state's present one.
struct LookAhead<'a> {
    state: &'a State,
    threats: Threats,
    from: Pose,
    /// The part of the room that is within [`HORIZON`] moves either way. [`Rows`] begin at its top
    /// left corner.
    view: Area,
    /// The free cells.
    free: Rows,
    /// For each depth so far, the cells on which the player can be alive.
    alive: Vec<Rows>,
}

impl<'a> LookAhead<'a> {
    fn new(state: &'a State, from: Pose) -> Self {
        let floor = state.room().floor();
        let reach = HORIZON as i32;
        let corner = |offset| floor.size().area().clamp(from.at + Cell::new(offset, offset));
        let view = Area::spanning(corner(-reach), corner(reach));

        let mut free = [0; SIDE];
        let left = view.min.x as usize;
        let (word, shift) = (left / WORD_CELLS, left % WORD_CELLS);
        for (row, y) in free.iter_mut().zip(view.min.y..=view.max.y) {
            let words = floor.row(y);
            let next_word = words.get(word + 1).copied().unwrap_or(0);
            *row = words[word] >> shift | next_word.unbounded_shl((WORD_CELLS - shift) as u32);
        }

        let mut start = [0; SIDE];
        start[(from.at.y - view.min.y) as usize] = 1 << (from.at.x - view.min.x);
        let mut alive = Vec::with_capacity(HORIZON + 1);
        alive.push(start);
        Self { state, threats: Threats::all(state), from, view, free, alive }
    }

    /// Returns the number of steps that the search has taken.
    fn depth(&self) -> usize {
        self.alive.len() - 1
    }

    /// Takes one step from every cell, and removes the cells that are then under fire.
    fn advance(&mut self) {
        let now = &self.alive[self.depth()];
        let mut next = now.map(|row| row | row << 1 | row >> 1);
        for y in 1..SIDE {
            next[y] |= now[y - 1];
        }
        for y in 1..SIDE {
            next[y - 1] |= now[y];
        }
        for (row, free) in next.iter_mut().zip(self.free) {
            *row &= free;
        }

        let step = self.state.steps() + self.depth() + 1;
        for &ghost in self.threats.ghosts.iter().chain([&self.state.special_ghost()]) {
            let frame = self.state.tape(ghost).at(step);
            if frame.fires
                && let Some(beam) = self.beam_in_view(frame.pose)
            {
                let Size { width, height } = beam.size();
                let offset = beam.min - self.view.min;
                for row in &mut next[offset.y as usize..][..height as usize] {
                    *row &= !(((1 << width) - 1) << offset.x);
                }
            }
        }
        self.alive.push(next);
    }

    /// Returns the cells of the view that a shot from a pose covers.
    fn beam_in_view(&self, from: Pose) -> Option<Area> {
        self.state.beam(from).area()?.intersection(self.view)
    }

    /// Returns whether the player can be alive on a cell at a depth.
    fn can_stand(&self, depth: usize, cell: Cell) -> bool {
        let offset = cell - self.view.min;
        self.view.contains(cell) && self.alive[depth][offset.y as usize] >> offset.x & 1 == 1
    }

    /// Returns whether the player can be alive in a pose at a depth.
    fn can_reach(&self, depth: usize, pose: Pose) -> bool {
        let behind = pose.at.step(pose.facing.opposite());
        // The player took the pose at some step, and has waited in it since.
        for arrival in (1..=depth).rev() {
            if !self.can_stand(arrival, pose.at) {
                return false;
            }
            if self.can_stand(arrival - 1, behind)
                || (self.can_stand(arrival - 1, pose.at) && self.faces_wall(pose))
            {
                return true;
            }
        }
        pose == self.from
    }

    /// Returns whether a move in a pose's own direction would only turn the player.
    fn faces_wall(&self, pose: Pose) -> bool {
        !self.state.room().is_free(pose.at.step(pose.facing))
    }

    /// Returns the cells on which the player can now be alive, in reading order.
    fn cells(&self) -> impl Iterator<Item = Cell> {
        let rows = self.alive[self.depth()].iter().zip(self.view.min.y..);
        rows.flat_map(move |(&row, y)| {
            set_bits(row).map(move |x| Cell::new(self.view.min.x + x as i32, y))
        })
    }

    /// Returns the poses that the player can now have on a cell.
    fn poses_on(&self, at: Cell) -> impl Iterator<Item = Pose> {
        let poses = Direction::ALL.into_iter().map(move |facing| Pose { at, facing });
        poses.filter(|&pose| self.can_reach(self.depth(), pose))
    }

    /// Returns a pose from which a shot now kills the special ghost, if the player can be in one.
    fn winning_pose(&self) -> Option<Pose> {
        let tape = self.state.tape(self.state.special_ghost());
        let target = tape.at(self.state.steps() + self.depth()).pose.at;
        Direction::ALL.into_iter().find_map(|facing| {
            // A shot hits the ghost from just those cells that a shot back from it would cover.
            let line = self.beam_in_view(Pose { at: target, facing: facing.opposite() })?;
            let cells = line.cells().filter(|&at| self.can_stand(self.depth(), at));
            cells.map(|at| Pose { at, facing }).find(|&pose| self.can_reach(self.depth(), pose))
        })
    }

    /// Returns a pose on the cell with the least `distance` of those that the player can now be on.
    fn nearest_pose(&self, distance: impl Fn(Cell) -> u32) -> Option<Pose> {
        let least = self.cells().map(&distance).min()?;
        let nearest = self.cells().filter(|&cell| distance(cell) == least);
        // Any would do. This order is fixed so that a seed gives the same games in every version.
        let order = |pose: &Pose| (pose.at.y, pose.at.x as usize / WORD_CELLS, pose.facing as u8);
        nearest.flat_map(|at| self.poses_on(at)).min_by_key(order)
    }

    /// Returns the actions that lead to a pose which the player can now be in.
    fn route_to(&self, mut pose: Pose) -> Vec<Action> {
        let mut route = Vec::with_capacity(self.depth() + 1);
        for depth in (0..self.depth()).rev() {
            let (previous, action) = self
                .predecessor(depth, pose)
                .expect("every pose was reached from one at the step before");
            route.push(action);
            pose = previous;
        }
        route.reverse();
        route
    }

    /// Returns a pose that the player can be in at a depth, and the action that leads from it to
    /// `next`. It prefers waiting, and then walking straight on.
    fn predecessor(&self, depth: usize, next: Pose) -> Option<(Pose, Action)> {
        if self.can_reach(depth, next) {
            return Some((next, Action::Wait));
        }
        let behind = next.at.step(next.facing.opposite());
        // From the same cell, the player turned against a wall.
        let at = if self.can_stand(depth, behind) { behind } else { next.at };
        let mut poses =
            [next.facing].into_iter().chain(Direction::ALL).map(|facing| Pose { at, facing });
        Some((poses.find(|&pose| self.can_reach(depth, pose))?, Action::Move(next.facing)))
    }
}
