//! Finding a few walls to open so that a room is connected.
//!
//! A *region* is a connected part of the floor. Finding the fewest walls is the Steiner tree
//! problem, which is NP-hard. This instead grows every region through the walls at once, and keeps
//! the cheapest meetings that join something new, which is exact for two regions.

use std::{collections::VecDeque, iter};

use petgraph::unionfind::UnionFind;

use super::{Area, Cell, Direction, Mask, Room, Size};

/// The walls that connect a room when they are opened.
pub(crate) struct Openings {
    pub walls: Mask,
    /// Whether it is proved that fewer would not do.
    pub is_fewest: bool,
}

impl Room {
    /// Returns a small set of walls that join all the regions when opened. An outer wall stays
    /// whole.
    pub fn openings(&self) -> Openings {
        let tunnels = Tunnels::new(self);
        let meetings = tunnels.cheapest_meetings();
        let dug = meetings
            .iter()
            .flat_map(|meeting| meeting.cells)
            .flat_map(|end| tunnels.path_from(end).take_while(|&cell| !self.is_free(cell)));
        let walls = Mask::from_areas(self.size(), dug.map(Area::from_cell));

        // The widest gap must be crossed somehow, and one wall joins at most four regions.
        let widest_gap = meetings.last().map_or(0, |meeting| meeting.walls as usize);
        let lower_bound = widest_gap.max(meetings.len().div_ceil(3));
        Openings { is_fewest: walls.count() == lower_bound, walls }
    }
}

/// The shortest way through walls from a cell to a free one, which is its *mouth*.
#[derive(Clone, Copy)]
struct Tunnel {
    /// The number of walls on the way, including the cell itself.
    walls: u32,
    /// The index, in reading order, of the free cell at which it ends.
    mouth: u32,
    /// The direction of the first step. It means nothing on a free cell.
    towards_mouth: Direction,
}

/// A place where the tunnels of two neighbouring cells meet, and so join their mouths.
struct Meeting {
    /// The number of walls in both tunnels together.
    walls: u32,
    /// The two neighbouring cells.
    cells: [Cell; 2],
    /// The mouth of each one's tunnel, as in [`Tunnel::mouth`].
    mouths: [u32; 2],
}

/// The tunnel from each cell of a room.
struct Tunnels {
    size: Size,
    /// The tunnels in reading order. The cells of an outer wall have none.
    by_cell: Vec<Option<Tunnel>>,
}

impl Tunnels {
    /// Finds the tunnels by a breadth-first search from all the free cells at once.
    fn new(room: &Room) -> Self {
        let size = room.size();
        let outer_wall = if room.has_outer_wall() { 1 } else { 0 };
        let diggable = size.area().grown(-outer_wall).unwrap_or(size.area());
        let mut by_cell = vec![None; size.cell_count()];
        let mut frontier = VecDeque::new();
        for cell in room.floor().cells() {
            let index = size.index(cell);
            let tunnel = Tunnel { walls: 0, mouth: index as u32, towards_mouth: Direction::Up };
            by_cell[index] = Some(tunnel);
            frontier.push_back((cell, tunnel));
        }
        while let Some((cell, tunnel)) = frontier.pop_front() {
            for direction in Direction::ALL {
                let next = cell.step(direction);
                if diggable.contains(next) && by_cell[size.index(next)].is_none() {
                    let longer = Tunnel {
                        walls: tunnel.walls + 1,
                        mouth: tunnel.mouth,
                        towards_mouth: direction.opposite(),
                    };
                    by_cell[size.index(next)] = Some(longer);
                    frontier.push_back((next, longer));
                }
            }
        }
        Self { size, by_cell }
    }

    #[inline]
    fn get(&self, cell: Cell) -> Option<Tunnel> {
        if self.size.contains(cell) { self.by_cell[self.size.index(cell)] } else { None }
    }

    /// Returns the cells of a tunnel from `start` on. The caller must stop at the first free one.
    fn path_from(&self, start: Cell) -> impl Iterator<Item = Cell> {
        iter::successors(Some(start), |&cell| Some(cell.step(self.get(cell)?.towards_mouth)))
    }

    /// Returns meetings that join all the regions, cheapest first, by Kruskal's algorithm.
    fn cheapest_meetings(&self) -> Vec<Meeting> {
        let mut joined = UnionFind::<u32>::new(self.size.cell_count());
        let mut meetings = Vec::new();
        for cell in self.size.area().cells() {
            let Some(ours) = self.get(cell) else { continue };
            for neighbour in [cell.step(Direction::Up), cell.step(Direction::Left)] {
                let Some(theirs) = self.get(neighbour) else { continue };
                let walls = ours.walls + theirs.walls;
                if walls == 0 {
                    joined.union(ours.mouth, theirs.mouth);
                } else if !joined.equiv(ours.mouth, theirs.mouth) {
                    let mouths = [ours.mouth, theirs.mouth];
                    meetings.push(Meeting { walls, cells: [cell, neighbour], mouths });
                }
            }
        }
        meetings.sort_by_key(|meeting| meeting.walls);
        // `union` returns whether the two were apart, so this keeps what joins something new.
        meetings.retain(|&Meeting { mouths: [ours, theirs], .. }| joined.union(ours, theirs));
        meetings
    }
}
