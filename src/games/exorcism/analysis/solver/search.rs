//! Breadth-first search through time, for one player against some of the ghosts.
//!
//! The search holds only the poses of the latest step, in one [`Layer`] for each set of threats
//! that the player can have killed. It logs every change to them, and finds the route at the end by
//! undoing the log.
//!
//! The special ghost is the newest one, whose death ends the round. A threat is any other ghost
//! that the search takes into account. A pose is a cell and a facing. A word is up to 64 cells of
//! one row of the [`Floor`], one bit for each. Work is counted in the units of a [`Budget`].

use std::{collections::BTreeMap, mem};

use super::{
    Budget,
    facings::{Facings, any_facing},
    floor::{Floor, WordMask},
    layer::{Layer, WordUpdate},
    threats::{KillSet, Threats},
};
use crate::{
    games::exorcism::rules::{Action, State},
    grid::{Area, Cell, Direction, Pose},
};

/// The fixed work of a step, so that a search in which nothing changes still uses up its budget.
const STEP_WORK: usize = 16;
/// The number of words of a new layer that count as one unit of work.
const NEW_WORDS_PER_WORK: usize = 4;
/// The number of words of a snapshot that count as one unit of work.
const COPIED_WORDS_PER_WORK: usize = 8;
/// The memory that is allowed for each layer beside its words.
const LAYER_OVERHEAD_BYTES: usize = 512;

/// The way in which a search ended.
pub(super) enum SearchResult {
    /// These actions, the last of which is a shot, kill the special ghost in the fewest steps.
    Route(Vec<Action>),
    /// It is proved that no route is shorter than the limit that [`Search::run`] was given.
    NoRoute {
        /// The step of the round by which the player is shot whatever they do, if there is one.
        all_shot_at: Option<usize>,
    },
    /// The budget or the memory ran out.
    GaveUp,
}

/// The error for a search that has grown past the memory that its budget allows.
struct OutOfMemory;

/// A pose in one of the layers.
#[derive(Clone, Copy)]
struct Node {
    /// The layer's index.
    layer: usize,
    pose: Pose,
}

/// A record of what a word of a layer held before a step changed it.
struct Change {
    layer: u32,
    word: u32,
    before: Facings,
}

/// A search in progress.
pub(super) struct Search<'a, 'job> {
    state: &'a State,
    threats: &'a Threats,
    budget: &'a mut Budget<'job>,
    /// The room's free cells, as words.
    floor: Floor,
    /// One layer for each set of killed threats that has been reached.
    layers: Vec<Layer>,
    /// The index in `layers` of each of those sets.
    layer_indices: BTreeMap<KillSet, usize>,
    /// The number of words, in all layers, that hold any pose.
    occupied_words: usize,
    /// Every change to the layers, oldest first.
    changes: Vec<Change>,
    /// For each step taken, the index in `changes` of the first change that it made.
    step_starts: Vec<u32>,
    /// Scratch space for the cells under fire, by word. It is all zero between uses.
    under_fire: Vec<u64>,
    /// Scratch space for the words that are about to be set. It is empty between uses.
    updates: Vec<WordUpdate>,
}

impl<'a, 'job> Search<'a, 'job> {
    /// Prepares a search for a player who is in the pose `from` at the state's present step.
    pub fn new(
        state: &'a State,
        from: Pose,
        threats: &'a Threats,
        budget: &'a mut Budget<'job>,
    ) -> Self {
        let floor = Floor::new(state.room());
        let mut search = Self {
            state,
            threats,
            budget,
            under_fire: vec![0; floor.len()],
            floor,
            layers: Vec::new(),
            layer_indices: BTreeMap::new(),
            occupied_words: 0,
            changes: Vec::new(),
            step_starts: Vec::new(),
            updates: Vec::new(),
        };
        // The empty `KillSet` is 0: nothing has been killed yet.
        let first = search.find_or_add_layer(0);
        search.add_pose(first, from);
        search
    }

    /// Looks for a route of fewer than `limit` steps. Call it only once.
    pub fn run(&mut self, limit: usize) -> SearchResult {
        let period = self.threats.common_period(self.state);
        // A route is one step longer than the search is deep, because it ends with a shot.
        while self.depth() + 1 < limit && self.occupied_words > 0 {
            if let Some(winner) = self.winning_node() {
                let mut route = self.trace_route(winner);
                route.push(Action::Fire);
                return SearchResult::Route(route);
            }
            if let Some(period) = period
                && self.detect_repetition(period)
            {
                break;
            }
            if self.budget.is_spent() || self.advance().is_err() {
                return SearchResult::GaveUp;
            }
        }
        SearchResult::NoRoute { all_shot_at: (self.occupied_words == 0).then(|| self.now()) }
    }

    /// Returns the number of steps that the search has taken.
    fn depth(&self) -> usize {
        self.step_starts.len()
    }

    /// Returns the step of the round that the layers are at.
    fn now(&self) -> usize {
        self.state.steps() + self.depth()
    }

    /// Returns the cell that a ghost is on now.
    fn ghost_cell(&self, ghost: usize) -> Cell {
        self.state.tape(ghost).at(self.now()).pose.at
    }

    /// Returns a node from which a shot now kills the special ghost, if there is one.
    fn winning_node(&self) -> Option<Node> {
        (0..self.layers.len()).find_map(|layer| {
            let pose = self.poses_aiming_at(self.state.special_ghost(), layer).next()?;
            Some(Node { layer, pose })
        })
    }

    /// Returns whether the search can reach nothing new, and takes a snapshot if one is due.
    ///
    /// The ghosts repeat every `period` steps. If they are where they were at a snapshot and no
    /// pose is new, none ever will be. Snapshots come at doubling intervals, as in Brent's cycle
    /// detection.
    fn detect_repetition(&mut self, period: usize) -> bool {
        if !self.depth().is_multiple_of(period) {
            return false;
        }
        if self.layers.iter().all(Layer::is_within_snapshot) {
            return true;
        }
        if (self.depth() / period).is_power_of_two() {
            for layer in &mut self.layers {
                layer.take_snapshot();
            }
            self.budget.spend(self.layers.len() * self.floor.len() / COPIED_WORDS_PER_WORK);
        }
        false
    }

    /// Returns the poses of a layer from which a shot now hits a ghost.
    fn poses_aiming_at(&self, ghost: usize, layer: usize) -> impl Iterator<Item = Pose> {
        let target = self.ghost_cell(ghost);
        let layer = &self.layers[layer];
        Direction::ALL.into_iter().flat_map(move |facing| {
            // A shot hits the ghost from just those cells that a shot back from it would cover.
            let line = self.state.beam(Pose { at: target, facing: facing.opposite() }).area();
            // Most lines are empty, and testing whole words rules them out quickly.
            let is_occupied = |&line: &Area| {
                self.floor.masks_of(line).any(|mask| layer.contains_any(mask, facing))
            };
            let cells = line.filter(is_occupied).into_iter().flat_map(Area::cells);
            let poses = cells.map(move |at| Pose { at, facing });
            poses.filter(move |&pose| layer.contains(&self.floor, pose))
        })
    }

    /// Returns the killable threats that a shot from a pose now hits.
    fn kills_from(&self, pose: Pose) -> KillSet {
        let mut kills = 0;
        if self.threats.killable
            && let Some(covered) = self.state.beam(pose).area()
        {
            for (bit, &ghost) in self.threats.ghosts.iter().enumerate() {
                if covered.contains(self.ghost_cell(ghost)) {
                    kills |= 1 << bit;
                }
            }
        }
        kills
    }

    /// Fails if the layers and the log of changes hold more memory than the budget allows.
    fn check_memory(&self) -> Result<(), OutOfMemory> {
        let layer_bytes = self.floor.len() * Layer::BYTES_PER_WORD + LAYER_OVERHEAD_BYTES;
        let log_bytes = size_of_val(&*self.changes) + size_of_val(&*self.step_starts);
        let bytes = self.layers.len() * layer_bytes + log_bytes;
        if self.budget.allows_bytes(bytes) { Ok(()) } else { Err(OutOfMemory) }
    }

    /// Returns the index of the layer for a set of killed threats, adding it if it is new.
    fn find_or_add_layer(&mut self, killed: KillSet) -> usize {
        *self.layer_indices.entry(killed).or_insert_with(|| {
            self.budget.spend(self.floor.len() / NEW_WORDS_PER_WORK);
            self.layers.push(Layer::new(&self.floor, killed));
            self.layers.len() - 1
        })
    }

    /// Sets the poses on a word of a layer, and logs the change.
    #[inline]
    fn set_word(&mut self, layer: usize, word: usize, poses: Facings) {
        let Some(before) = self.layers[layer].set(&self.floor, word, poses) else { return };
        if any_facing(poses) != 0 {
            self.occupied_words += 1;
        }
        if any_facing(before) != 0 {
            self.occupied_words -= 1;
        }
        self.changes.push(Change { layer: layer as u32, word: word as u32, before });
    }

    /// Adds one pose to a layer, and logs the change.
    fn add_pose(&mut self, layer: usize, pose: Pose) {
        let WordMask { word, bits } = self.floor.locate(pose.at);
        let mut poses = self.layers[layer].poses_on(word);
        poses[pose.facing as usize] |= bits;
        self.set_word(layer, word, poses);
    }

    /// Takes one step from every pose of every layer.
    fn advance(&mut self) -> Result<(), OutOfMemory> {
        let arrivals = self.fire_at_threats()?;
        self.step_starts.push(self.changes.len() as u32);
        for layer in 0..self.layers.len() {
            self.advance_layer(layer, arrivals.get(&layer).map_or(&[], Vec::as_slice));
            self.check_memory()?;
        }
        Ok(())
    }

    /// Returns the poses whose shot now kills a threat, by the layer that the kill takes them to.
    fn fire_at_threats(&mut self) -> Result<BTreeMap<usize, Vec<Pose>>, OutOfMemory> {
        let mut arrivals: BTreeMap<usize, Vec<Pose>> = BTreeMap::new();
        if !self.threats.killable {
            return Ok(arrivals);
        }
        for layer in 0..self.layers.len() {
            let killed = self.layers[layer].killed;
            let targets = self.threats.survivors(killed);
            let shooters: Vec<Pose> =
                targets.flat_map(|ghost| self.poses_aiming_at(ghost, layer)).collect();
            self.budget.spend((shooters.len() + STEP_WORK) * self.threats.ghosts.len());
            for pose in shooters {
                let destination = self.find_or_add_layer(killed | self.kills_from(pose));
                arrivals.entry(destination).or_default().push(pose);
                self.check_memory()?;
            }
        }
        Ok(arrivals)
    }

    /// Moves a layer's poses on by a step, adds `arrivals`, and removes all that are under fire.
    ///
    /// `arrivals` are the poses that enter this layer from another, by killing a threat.
    fn advance_layer(&mut self, layer: usize, arrivals: &[Pose]) {
        let beams = self.ghost_beams(layer);
        for &WordMask { word, bits } in &beams {
            self.under_fire[word] |= bits;
            self.layers[layer].mark_stale(&self.floor, word);
        }

        let mut updates = mem::take(&mut self.updates);
        self.layers[layer].spread(&self.floor, &mut updates);
        self.budget.spend(STEP_WORK + self.threats.ghosts.len() + beams.len() + updates.len());
        for WordUpdate { word, poses } in updates.drain(..) {
            let safe = !self.under_fire[word];
            self.set_word(layer, word, poses.map(|cells| cells & safe));
        }
        self.updates = updates;

        for &pose in arrivals {
            let WordMask { word, bits } = self.floor.locate(pose.at);
            if self.under_fire[word] & bits == 0 {
                self.add_pose(layer, pose);
            }
        }

        for WordMask { word, .. } in beams {
            self.under_fire[word] = 0;
            // What the beam kept out can come in at the next step.
            self.layers[layer].mark_stale(&self.floor, word);
        }
    }

    /// Returns the cells that the ghosts who are alive in a layer fire on now.
    fn ghost_beams(&self, layer: usize) -> Vec<WordMask> {
        let survivors = self.threats.survivors(self.layers[layer].killed);
        let mut masks = Vec::new();
        for ghost in survivors.chain([self.state.special_ghost()]) {
            let frame = self.state.tape(ghost).at(self.now());
            if frame.fires
                && let Some(covered) = self.state.beam(frame.pose).area()
            {
                masks.extend(self.floor.masks_of(covered));
            }
        }
        masks
    }

    /// Returns the actions that lead to a node. It undoes the steps one by one, and at each finds a
    /// node that leads to the one after. The search cannot go on afterwards.
    fn trace_route(&mut self, mut node: Node) -> Vec<Action> {
        let mut route = Vec::new();
        while let Some(step_start) = self.step_starts.pop() {
            for Change { layer, word, before } in self.changes.drain(step_start as usize..).rev() {
                self.layers[layer as usize].restore(word as usize, before);
            }
            let (previous, action) =
                self.predecessor(node).expect("every pose was reached from one at the step before");
            route.push(action);
            node = previous;
        }
        route.reverse();
        route
    }

    /// Returns a node that is in the layers now, and the action that leads from it to `next`.
    ///
    /// It prefers waiting, and then walking straight on, so that the route is short as text.
    fn predecessor(&self, next: Node) -> Option<(Node, Action)> {
        let Node { layer, pose } = next;
        if self.contains(next) {
            return Some((next, Action::Wait));
        }
        let room = self.state.room();
        let walk = Action::Move(pose.facing);
        let behind = pose.at.step(pose.facing.opposite());
        for at in [behind, pose.at].into_iter().filter(|&cell| room.is_free(cell)) {
            for facing in [pose.facing].into_iter().chain(Direction::ALL) {
                let start = Node { layer, pose: Pose { at, facing } };
                if walk.apply(start.pose, room) == pose && self.contains(start) {
                    return Some((start, walk));
                }
            }
        }
        let kills = self.kills_from(pose);
        let shooter = (0..self.layers.len())
            .filter(|&from| self.layers[from].killed | kills == self.layers[layer].killed)
            .map(|from| Node { layer: from, pose })
            .find(|&node| self.contains(node))?;
        Some((shooter, Action::Fire))
    }

    /// Returns whether a node's pose is in its layer at the present step.
    fn contains(&self, node: Node) -> bool {
        self.layers[node.layer].contains(&self.floor, node.pose)
    }
}
