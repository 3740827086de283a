//! A level as its designer left it: a draft, which may have errors.

use std::{fmt, sync::Arc};

use super::{Pin, Placement, script};
use crate::{
    engine::Pack,
    grid::{Cell, Direction, Orientation, Patch, Pose, Resize, Room, Size},
};

pub(crate) const MAX_PLAYERS: usize = 8;

/// From 1 to [`MAX_PLAYERS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PlayerCount(usize);

impl PlayerCount {
    pub const ONE: Self = Self(1);

    pub fn new(count: usize) -> Option<Self> {
        (1..=MAX_PLAYERS).contains(&count).then_some(Self(count))
    }

    pub fn get(self) -> usize {
        self.0
    }
}

/// Something placed in a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Actor {
    Spawn(usize),
    Ghost,
}

impl fmt::Display for Actor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Spawn(index) => write!(f, "spawn {}", index + 1),
            Self::Ghost => f.write_str("the ghost"),
        }
    }
}

/// An Exorcism level: a room, the players' spawns, and the first ghost with its script.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub(crate) name: Arc<str>,
    pub(crate) author: Arc<str>,
    pub(crate) notes: Arc<str>,
    pub(crate) room: Room,
    pub(crate) players: PlayerCount,
    pub(crate) placement: Placement,
    pub(crate) spawns: Vec<Pose>,
    /// Deleting the ghost keeps its script.
    pub(crate) ghost: Option<Pose>,
    pub(crate) script: Arc<str>,
    pub(crate) pins: Arc<[Pin]>,
}

impl Level {
    /// The name that its designer gave it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// A room with nobody in it.
    pub(crate) fn of_room(name: &str, room: Room) -> Self {
        Self {
            name: name.into(),
            author: Arc::default(),
            notes: Arc::default(),
            room,
            players: PlayerCount::ONE,
            placement: Placement::InOrder,
            spawns: Vec::new(),
            ghost: None,
            script: Arc::default(),
            pins: Arc::default(),
        }
    }

    /// Only what a game depends on, so that renaming a level does not solve it again.
    pub(crate) fn bare(&self) -> Self {
        let (name, author, notes, pins) = Default::default();
        Self { name, author, notes, pins, ..self.clone() }
    }

    /// What a designer starts from: nearly empty, but playable.
    pub(crate) fn starter() -> Self {
        Self {
            spawns: vec![Pose::new(3, 10, Direction::Up)],
            ghost: Some(Pose::new(5, 3, Direction::Right)),
            script: "right 4\nfire\n".into(),
            ..Self::of_room("Untitled", Room::walled(Size::new(16, 16)))
        }
    }

    pub(crate) fn actors(&self) -> impl DoubleEndedIterator<Item = (Actor, Pose)> {
        let spawns = self.spawns.iter().enumerate().map(|(i, &pose)| (Actor::Spawn(i), pose));
        spawns.chain(self.ghost.map(|pose| (Actor::Ghost, pose)))
    }

    pub(crate) fn pose_mut(&mut self, actor: Actor) -> Option<&mut Pose> {
        match actor {
            Actor::Spawn(index) => self.spawns.get_mut(index),
            Actor::Ghost => self.ghost.as_mut(),
        }
    }

    pub(crate) fn remove(&mut self, actor: Actor) {
        match actor {
            Actor::Spawn(index) if index < self.spawns.len() => _ = self.spawns.remove(index),
            Actor::Spawn(_) => {}
            Actor::Ghost => self.ghost = None,
        }
    }

    /// Moves and turns the actors for which `place` gives a cell. The script turns with the ghost.
    pub(crate) fn carry(&mut self, place: impl Fn(Cell) -> Option<Cell>, turn: Orientation) {
        if turn != Orientation::SAME && self.ghost.is_some_and(|ghost| place(ghost.at).is_some()) {
            self.script = script::edit::turned(&self.script, turn).into();
        }
        for pose in self.spawns.iter_mut().chain(&mut self.ghost) {
            if let Some(at) = place(pose.at) {
                *pose = Pose { at, facing: turn.direction(pose.facing) };
            }
        }
    }

    /// Flips or rotates everything.
    pub(crate) fn turn(&mut self, turn: Orientation) {
        let size = self.room.size();
        self.room = self.room.turned(turn);
        self.carry(|cell| Some(turn.cell(cell, size)), turn);
        if self.ghost.is_none() {
            self.script = script::edit::turned(&self.script, turn).into();
        }
        let turned =
            |pin: &Pin| Pin { moves: script::edit::turned(&pin.moves, turn).into(), ..pin.clone() };
        self.pins = self.pins.iter().map(turned).collect();
    }

    /// The actors whose cells a resize would cut away.
    pub(crate) fn actors_lost_by(&self, resize: Resize) -> Vec<Actor> {
        let (kept, resized) = (resize.kept(&self.room), resize.frame);
        let is_lost = |at: Cell| {
            let was_playable = self.room.is_free(at);
            !resized.contains(at) || was_playable && !kept.is_some_and(|kept| kept.contains(at))
        };
        self.actors().filter(|(_, pose)| is_lost(pose.at)).map(|(actor, _)| actor).collect()
    }

    pub(crate) fn resize(&mut self, resize: Resize) {
        for actor in self.actors_lost_by(resize).into_iter().rev() {
            self.remove(actor);
        }
        self.room = resize.apply(&self.room);
        self.carry(|cell| Some(cell + resize.shift()), Orientation::SAME);
    }
}

impl Pack for Level {
    /// The texts are shared, so the room is all that is worth compressing.
    type Packed = (Patch, Self);

    fn pack(&self, beside: &Self) -> Self::Packed {
        (Patch::new(&self.room, &beside.room), Self { room: Room::default(), ..self.clone() })
    }

    fn unpack((patch, rest): &Self::Packed, beside: &Self) -> Self {
        Self { room: patch.apply(&beside.room), ..rest.clone() }
    }
}
