//! A level as its designer left it: a draft, which may have errors.

use std::{fmt, sync::Arc};

use super::{Pin, script::edit};
use crate::{
    engine::Pack,
    grid::{Cell, Direction, Orientation, Pose, Resize, Room, RoomDiff, Size},
};

/// The most players that a level can have.
pub(crate) const MAX_PLAYERS: usize = 8;

/// A number of players, from 1 to [`MAX_PLAYERS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PlayerCount(usize);

impl PlayerCount {
    /// A single player.
    pub const ONE: Self = Self(1);

    /// Returns `None` if the count is out of range.
    pub fn new(count: usize) -> Option<Self> {
        (1..=MAX_PLAYERS).contains(&count).then_some(Self(count))
    }

    pub fn get(self) -> usize {
        self.0
    }
}

/// The way in which a level chooses where the players begin each round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Placement {
    /// The players take the level's spawns in turn.
    #[default]
    InOrder,
    /// The players begin on free cells that are drawn from the seed and the round.
    Random { seed: u64 },
    /// The players begin on the free cells that the ghosts' beams reach last.
    Safest,
}

/// Something that is placed in a level with a pose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Actor {
    /// The spawn with this index, counted from 0.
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
#[derive(Clone, Debug, Eq)]
pub struct Level {
    pub(crate) name: Arc<str>,
    pub(crate) author: Arc<str>,
    pub(crate) notes: Arc<str>,
    pub(crate) room: Room,
    pub(crate) players: PlayerCount,
    pub(crate) placement: Placement,
    /// The poses in which the players begin under [`Placement::InOrder`].
    pub(crate) spawns: Vec<Pose>,
    /// The pose in which the first ghost begins, or `None` if it has been deleted.
    pub(crate) ghost: Option<Pose>,
    /// The text of the first ghost's script, which need not parse. Deleting the ghost keeps it.
    pub(crate) script: Arc<str>,
    pub(crate) pins: Arc<[Pin]>,
}

impl Level {
    /// Returns the name that the level's designer gave it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Returns a level that is a room with nobody in it.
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

    /// Returns the level that a designer starts from, which is nearly empty but playable.
    pub(crate) fn starter() -> Self {
        Self {
            spawns: vec![Pose::new(3, 10, Direction::Up)],
            ghost: Some(Pose::new(5, 3, Direction::Right)),
            script: "right 4\nfire\n".into(),
            ..Self::of_room("Untitled", Room::walled(Size::new(16, 16)))
        }
    }

    /// Returns only what a game depends on, so that renaming a level does not solve it again.
    pub(crate) fn without_metadata(&self) -> Self {
        Self {
            name: Arc::default(),
            author: Arc::default(),
            notes: Arc::default(),
            pins: Arc::default(),
            ..self.clone()
        }
    }

    /// Returns the spawns in order and then the ghost, each with its pose.
    pub(crate) fn actors(&self) -> impl DoubleEndedIterator<Item = (Actor, Pose)> {
        let spawns = self.spawns.iter().enumerate();
        let spawns = spawns.map(|(index, &pose)| (Actor::Spawn(index), pose));
        spawns.chain(self.ghost.map(|pose| (Actor::Ghost, pose)))
    }

    /// Returns an actor's pose, or `None` if the level has no such actor.
    pub(crate) fn pose_mut(&mut self, actor: Actor) -> Option<&mut Pose> {
        match actor {
            Actor::Spawn(index) => self.spawns.get_mut(index),
            Actor::Ghost => self.ghost.as_mut(),
        }
    }

    /// Removes an actor, if the level has it. Later spawns move up by one.
    pub(crate) fn remove(&mut self, actor: Actor) {
        match actor {
            Actor::Spawn(index) => {
                if index < self.spawns.len() {
                    self.spawns.remove(index);
                }
            }
            Actor::Ghost => self.ghost = None,
        }
    }

    /// Moves each actor for whose cell `destination` gives a new one, and turns it by `turn`.
    ///
    /// If the ghost is among them, the directions in its script are turned too.
    pub(crate) fn move_actors(
        &mut self,
        destination: impl Fn(Cell) -> Option<Cell>,
        turn: Orientation,
    ) {
        if turn != Orientation::IDENTITY
            && let Some(ghost) = self.ghost
            && destination(ghost.at).is_some()
        {
            self.turn_script(turn);
        }
        for pose in self.spawns.iter_mut().chain(&mut self.ghost) {
            if let Some(at) = destination(pose.at) {
                *pose = Pose { at, facing: turn.map_direction(pose.facing) };
            }
        }
    }

    /// Flips or rotates the room, the actors, the script and the pinned games.
    pub(crate) fn turn(&mut self, turn: Orientation) {
        let size = self.room.size();
        self.room = self.room.transformed(turn);
        self.move_actors(|cell| Some(turn.map_cell(cell, size)), turn);
        if self.ghost.is_none() {
            // There was no ghost for the script to turn with.
            self.turn_script(turn);
        }
        let turned_pin =
            |pin: &Pin| Pin { moves: edit::turned(&pin.moves, turn).into(), ..pin.clone() };
        self.pins = self.pins.iter().map(turned_pin).collect();
    }

    fn turn_script(&mut self, turn: Orientation) {
        self.script = edit::turned(&self.script, turn).into();
    }

    /// Returns the actors whose cells a resize would cut away or wall over.
    pub(crate) fn actors_lost_by(&self, resize: Resize) -> Vec<Actor> {
        let kept = resize.kept_area(&self.room);
        let is_lost = |cell: Cell| {
            let is_kept = kept.is_some_and(|kept| kept.contains(cell));
            !resize.frame.contains(cell) || (self.room.is_free(cell) && !is_kept)
        };
        self.actors().filter(|(_, pose)| is_lost(pose.at)).map(|(actor, _)| actor).collect()
    }

    /// Resizes the room, removes the actors that this loses, and shifts the rest with it.
    pub(crate) fn resize(&mut self, resize: Resize) {
        // The last goes first, so that removing a spawn does not renumber those still to go.
        for actor in self.actors_lost_by(resize).into_iter().rev() {
            self.remove(actor);
        }
        self.room = resize.apply(&self.room);
        self.move_actors(|cell| Some(cell + resize.offset()), Orientation::IDENTITY);
    }
}

/// The editor compares levels many times a frame, so what two of them share is not read through.
impl PartialEq for Level {
    fn eq(&self, other: &Self) -> bool {
        let Self { name, author, notes, room, players, placement, spawns, ghost, script, pins } =
            self;
        (room, players, placement) == (&other.room, &other.players, &other.placement)
            && (spawns, ghost) == (&other.spawns, &other.ghost)
            && is_same(name, &other.name)
            && is_same(author, &other.author)
            && is_same(notes, &other.notes)
            && is_same(script, &other.script)
            && is_same(pins, &other.pins)
    }
}

/// Returns whether two values are equal, at once if they are one and the same.
fn is_same<T: Eq + ?Sized>(a: &Arc<T>, b: &Arc<T>) -> bool {
    Arc::ptr_eq(a, b) || a == b
}

/// A level as the undo history stores it.
///
/// The texts are shared between copies, so the room is all that is worth compressing.
pub(crate) struct PackedLevel {
    /// The room, as its difference from the room of a neighbouring level in the history.
    room: RoomDiff,
    /// Everything else, with an empty room.
    rest: Level,
}

impl Pack for Level {
    type Packed = PackedLevel;

    fn pack(&self, beside: &Self) -> PackedLevel {
        PackedLevel {
            room: RoomDiff::new(&self.room, &beside.room),
            rest: Self { room: Room::default(), ..self.clone() },
        }
    }

    fn unpack(packed: &PackedLevel, beside: &Self) -> Self {
        Self { room: packed.room.apply(&beside.room), ..packed.rest.clone() }
    }
}
