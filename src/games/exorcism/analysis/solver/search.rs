//! Breadth-first search through time, for one player against some of the ghosts.

use std::collections::BTreeMap;

use super::{
    Budget,
    layer::{Facings, Floor, Layer},
};
use crate::{
    games::exorcism::rules::{Action, State},
    grid::{Area, Direction, Pose},
};

/// What a step costs beside its words, so that a still room uses up the budget too.
const STEP_WORK: usize = 16;

/// The ordinary ghosts that a search knows of. The special ghost is always there.
pub(super) struct Threats {
    pub ghosts: Vec<usize>,
    pub killable: bool,
}

impl Threats {
    pub const MOST_KILLABLE: usize = u64::BITS as usize;
    pub const NONE: Self = Self { ghosts: Vec::new(), killable: true };

    /// Every living one, to be dodged and never killed.
    pub fn all(state: &State) -> Self {
        let living = (0..state.round() - 1).filter(|&ghost| state.ghost(ghost).alive);
        Self { ghosts: living.collect(), killable: false }
    }
}

pub(super) enum Found {
    Route(Vec<Action>),
    /// Proved: there is no route shorter than the limit.
    Nothing {
        all_shot_at: Option<usize>,
    },
    GaveUp,
}

/// What a word held before a step changed it.
struct Change {
    layer: u32,
    word: u32,
    before: Facings,
}

pub(super) struct Search<'a, 'b> {
    state: &'a State,
    threats: &'a Threats,
    budget: &'a mut Budget<'b>,
    floor: Floor,
    /// One for each set of killed threats that has been reached.
    layers: Vec<Layer>,
    layer_of: BTreeMap<u64, usize>,
    changes: Vec<Change>,
    /// For each step taken, where its changes begin.
    steps: Vec<u32>,
    /// Scratch space: the cells under fire, and the words about to be set.
    beams: Vec<u64>,
    next: Vec<(usize, Facings)>,
    /// The words that hold any pose.
    occupied: usize,
}

fn least_common_multiple(a: usize, b: usize) -> Option<usize> {
    let (mut divisor, mut rest) = (a, b);
    while rest != 0 {
        (divisor, rest) = (rest, divisor % rest);
    }
    (a / divisor).checked_mul(b)
}

impl<'a, 'b> Search<'a, 'b> {
    pub fn new(
        state: &'a State,
        from: Pose,
        threats: &'a Threats,
        budget: &'a mut Budget<'b>,
    ) -> Self {
        let floor = Floor::new(state.room());
        let mut search = Self {
            state,
            threats,
            budget,
            beams: vec![0; floor.len()],
            floor,
            layers: Vec::new(),
            layer_of: BTreeMap::new(),
            changes: Vec::new(),
            steps: Vec::new(),
            next: Vec::new(),
            occupied: 0,
        };
        let start = search.layer(0);
        search.add(start, from);
        search
    }

    /// Looks for a route of fewer than `limit` steps. Call it once.
    pub fn run(&mut self, limit: usize) -> Found {
        let special = self.state.round() - 1;
        let mut periods = self.threats.ghosts.iter().map(|&ghost| self.state.tape(ghost).period());
        let period = periods.try_fold(self.state.tape(special).period(), least_common_multiple);
        while self.steps.len() + 1 < limit && self.occupied > 0 {
            if let Some((layer, pose)) = (0..self.layers.len())
                .find_map(|layer| Some((layer, self.aiming_at(special, layer).next()?)))
            {
                let mut route = self.route_to(layer, pose);
                route.push(Action::Fire);
                return Found::Route(route);
            }
            if self.is_repeating(period) {
                break;
            }
            if self.budget.is_spent() || self.advance().is_none() {
                return Found::GaveUp;
            }
        }
        Found::Nothing { all_shot_at: (self.occupied == 0).then(|| self.now()) }
    }

    /// Where the player can be at the step that the search got to, having killed nothing.
    pub fn poses(&self) -> impl Iterator<Item = Pose> {
        self.layers[0].poses(&self.floor)
    }

    /// The step of the round that the layers are at.
    fn now(&self) -> usize {
        self.state.steps() + self.steps.len()
    }

    /// If the ghosts are where they were at a snapshot and no pose is new, nothing ever will be.
    /// Snapshots come at doubling intervals, as in Brent's way of finding a cycle.
    fn is_repeating(&mut self, period: Option<usize>) -> bool {
        let Some(period) = period.filter(|&period| self.steps.len().is_multiple_of(period)) else {
            return false;
        };
        if self.layers.iter().all(Layer::is_within_snapshot) {
            return true;
        }
        if (self.steps.len() / period).is_power_of_two() {
            self.layers.iter_mut().for_each(Layer::take_snapshot);
            self.budget.spend(self.layers.len() * self.floor.len() / 8);
        }
        false
    }

    /// The poses of a layer from which a shot now hits a ghost.
    fn aiming_at(&self, ghost: usize, layer: usize) -> impl Iterator<Item = Pose> {
        let (at, layer) = (self.state.tape(ghost).at(self.now()).pose.at, &self.layers[layer]);
        Direction::ALL.into_iter().flat_map(move |facing| {
            let sight = self.state.beam(Pose { at, facing: facing.opposite() }).area();
            let is_manned = |&area: &Area| {
                self.floor
                    .words_of(area)
                    .any(|(word, bits)| layer.word(word)[facing as usize] & bits != 0)
            };
            let poses = sight
                .filter(is_manned)
                .into_iter()
                .flat_map(Area::cells)
                .map(move |at| Pose { at, facing });
            poses.filter(move |&pose| layer.has(&self.floor, pose))
        })
    }

    /// The threats that a shot from a pose now hits, a bit for each.
    fn hits(&self, pose: Pose) -> u64 {
        let Some(beam) = self.state.beam(pose).area().filter(|_| self.threats.killable) else {
            return 0;
        };
        let is_hit = |&ghost: &usize| beam.contains(self.state.tape(ghost).at(self.now()).pose.at);
        self.threats
            .ghosts
            .iter()
            .enumerate()
            .map(|(bit, ghost)| u64::from(is_hit(ghost)) << bit)
            .sum()
    }

    /// The threats that live in a layer.
    fn living(&self, layer: usize) -> impl Iterator<Item = usize> + use<'a> {
        let killed = self.layers[layer].killed;
        let ghosts = self.threats.ghosts.iter().enumerate();
        ghosts
            .filter(move |&(bit, _)| killed.unbounded_shr(bit as u32) & 1 == 0)
            .map(|(_, &ghost)| ghost)
    }

    fn has_memory(&self) -> bool {
        let layers = self.layers.len() * (self.floor.len() * Layer::BYTES_PER_WORD + 512);
        layers + size_of_val(&*self.changes) + size_of_val(&*self.steps) < Budget::MEMORY
    }

    fn layer(&mut self, killed: u64) -> usize {
        *self.layer_of.entry(killed).or_insert_with(|| {
            self.budget.spend(self.floor.len() / 4);
            self.layers.push(Layer::new(&self.floor, killed));
            self.layers.len() - 1
        })
    }

    #[inline]
    fn set(&mut self, layer: usize, word: usize, poses: Facings) {
        if let Some(before) = self.layers[layer].set(&self.floor, word, poses) {
            self.occupied =
                self.occupied + usize::from(poses != [0; 4]) - usize::from(before != [0; 4]);
            self.changes.push(Change { layer: layer as u32, word: word as u32, before });
        }
    }

    fn add(&mut self, layer: usize, pose: Pose) {
        let (word, bit) = self.floor.locate(pose.at);
        let mut poses = self.layers[layer].word(word);
        poses[pose.facing as usize] |= bit;
        self.set(layer, word, poses);
    }

    /// One step for every pose. It gives none if it runs out of memory.
    fn advance(&mut self) -> Option<()> {
        // The poses that kill a threat in this step, by the layer that this takes them to.
        let mut arrivals: BTreeMap<usize, Vec<Pose>> = BTreeMap::new();
        for layer in 0..if self.threats.killable { self.layers.len() } else { 0 } {
            let shooters: Vec<Pose> =
                self.living(layer).flat_map(|ghost| self.aiming_at(ghost, layer)).collect();
            self.budget.spend((shooters.len() + STEP_WORK) * self.threats.ghosts.len());
            for pose in shooters {
                let target = self.layer(self.layers[layer].killed | self.hits(pose));
                arrivals.entry(target).or_default().push(pose);
                self.has_memory().then_some(())?;
            }
        }
        self.steps.push(self.changes.len() as u32);
        for layer in 0..self.layers.len() {
            self.advance_layer(layer, arrivals.get(&layer).map_or(&[], Vec::as_slice));
            self.has_memory().then_some(())?;
        }
        Some(())
    }

    fn advance_layer(&mut self, layer: usize, arrivals: &[Pose]) {
        let (state, now) = (self.state, self.now());
        let beats =
            self.living(layer).chain([state.round() - 1]).map(|ghost| state.tape(ghost).at(now));
        let beams = beats.filter(|beat| beat.fires).filter_map(|beat| state.beam(beat.pose).area());
        let struck: Vec<(usize, u64)> = beams.flat_map(|area| self.floor.words_of(area)).collect();
        for &(word, bits) in &struck {
            self.beams[word] |= bits;
            self.layers[layer].mark_stale(&self.floor, word);
        }
        let mut next = std::mem::take(&mut self.next);
        self.layers[layer].spread(&self.floor, &mut next);
        self.budget.spend(STEP_WORK + self.threats.ghosts.len() + struck.len() + next.len());
        for (word, poses) in next.drain(..) {
            self.set(layer, word, poses.map(|cells| cells & !self.beams[word]));
        }
        self.next = next;
        for &pose in arrivals {
            let (word, bit) = self.floor.locate(pose.at);
            if self.beams[word] & bit == 0 {
                self.add(layer, pose);
            }
        }
        for (word, _) in struck {
            self.beams[word] = 0;
            // What the beam kept out can come in at the next step.
            self.layers[layer].mark_stale(&self.floor, word);
        }
    }

    /// Undoes the steps one by one, finding at each a pose that leads to the next.
    pub fn route_to(&mut self, mut layer: usize, mut pose: Pose) -> Vec<Action> {
        let mut route = Vec::new();
        while let Some(first_change) = self.steps.pop() {
            for Change { layer, word, before } in self.changes.drain(first_change as usize..).rev()
            {
                self.layers[layer as usize].restore(word as usize, before);
            }
            let action;
            (layer, pose, action) = self.predecessor(layer, pose);
            route.push(action);
        }
        route.reverse();
        route
    }

    /// It prefers waiting, and then walking straight on, so that the route takes few words.
    fn predecessor(&self, layer: usize, pose: Pose) -> (usize, Pose, Action) {
        let (room, walk) = (self.state.room(), Action::Move(pose.facing));
        let cells = [pose.at.step(pose.facing.opposite()), pose.at]
            .into_iter()
            .filter(|&cell| room.is_free(cell));
        let starts = cells.flat_map(|at| {
            [pose.facing].into_iter().chain(Direction::ALL).map(move |facing| Pose { at, facing })
        });
        let walks = starts
            .filter(|&start| walk.apply(start, room) == pose)
            .map(|start| (layer, start, walk));
        let leads_here =
            |&from: &usize| self.layers[from].killed | self.hits(pose) == self.layers[layer].killed;
        let shots =
            (0..self.layers.len()).filter(leads_here).map(|from| (from, pose, Action::Fire));
        let mut candidates = [(layer, pose, Action::Wait)].into_iter().chain(walks).chain(shots);
        candidates
            .find(|&(layer, pose, _)| self.layers[layer].has(&self.floor, pose))
            .expect("every pose was reached from one at the step before")
    }
}
