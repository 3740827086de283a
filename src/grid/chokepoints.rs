//! The cells that would split a room if they were walls.

use petgraph::{
    algo::articulation_points::articulation_points,
    graph::{NodeIndex, UnGraph},
};

use super::{Area, Cell, Direction, Mask, Room};

impl Room {
    /// Returns the free cells that would each split a region, a connected part of the floor, in two
    /// or more if they were walls.
    pub fn chokepoints(&self) -> Mask {
        let size = self.size();
        let mut graph = UnGraph::<Cell, ()>::default();
        let mut nodes = vec![NodeIndex::end(); size.cell_count()];
        for cell in self.floor().cells() {
            let node = graph.add_node(cell);
            nodes[size.index(cell)] = node;
            // Cells come in reading order, so these two neighbours have their nodes already.
            for earlier in [cell.step(Direction::Up), cell.step(Direction::Left)] {
                if self.is_free(earlier) {
                    graph.add_edge(node, nodes[size.index(earlier)], ());
                }
            }
        }
        let points = articulation_points(&graph);
        Mask::from_areas(size, points.into_iter().map(|node| Area::from_cell(graph[node])))
    }
}
