//! A level as its designer left it: a draft, which may have errors.

use std::{iter, sync::Arc};

use super::{Actor, GhostId, Goal, Guard, Look, Pin, script::edit};
use crate::{
    engine::{Undoable, wording::UNTITLED},
    grid::{Area, Cell, Direction, Orientation, Pose, Resize, Room, RoomDiff, Size, Tile},
};

/// The most players that a level can have.
pub(crate) const MAX_PLAYERS: usize = 8;

/// A number of players, from 1 to [`MAX_PLAYERS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PlayerCount(usize);

impl PlayerCount {
    /// A single player.
    pub const ONE: Self = Self(1);

    /// Returns the count, or `None` if it is out of range.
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

/// An Exorcism level: a room, the players' spawns, and the ghosts with their scripts.
#[derive(Clone, Debug, Eq)]
pub struct Level {
    pub(crate) name: Arc<str>,
    pub(crate) author: Arc<str>,
    /// The designer's free text about the level.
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
    /// The other scripted ghosts, oldest first. There are at most [`Guard::MAX_COUNT`].
    pub(crate) guards: Vec<Guard>,
    /// What wins the level, or `None` if it is endless.
    pub(crate) goal: Option<Goal>,
    /// The style in which the room is drawn, or `None` if it is plain.
    pub(crate) look: Option<Look>,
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
            guards: Vec::new(),
            goal: None,
            look: None,
            pins: Arc::default(),
        }
    }

    /// Returns the level that a designer starts from, which is nearly empty but playable.
    pub(crate) fn starter() -> Self {
        // No two spawns share a row or a column, so none looks at the ghost that another leaves.
        let spawns = vec![
            Pose::new(3, 10, Direction::Up),
            Pose::new(12, 12, Direction::Left),
            Pose::new(5, 14, Direction::Left),
            Pose::new(11, 5, Direction::Left),
            Pose::new(2, 6, Direction::Right),
        ];
        Self {
            spawns,
            ghost: Some(Pose::new(5, 3, Direction::Right)),
            script: "right 4\nfire\n".into(),
            ..Self::of_room(UNTITLED, Room::walled(Size::new(16, 16)))
        }
    }

    /// Returns the level without its name, author, notes, par, look and pins. What is left is all
    /// that a game depends on, so that renaming a level does not solve it again.
    pub(crate) fn without_metadata(&self) -> Self {
        Self {
            name: Arc::default(),
            author: Arc::default(),
            notes: Arc::default(),
            goal: self.goal.map(|goal| Goal::of_rounds(goal.rounds)),
            look: None,
            pins: Arc::default(),
            ..self.clone()
        }
    }

    /// Returns the level with one cell turned from wall to floor, or back.
    pub(crate) fn with_cell_changed(&self, cell: Cell) -> Self {
        let tile = if self.room.is_free(cell) { Tile::Wall } else { Tile::Floor };
        let mut level = self.clone();
        level.room.paint([Area::from_cell(cell)], tile);
        level
    }

    /// Returns the spawns, the guards and the first ghost in that order, each with its pose.
    pub(crate) fn actors(&self) -> impl DoubleEndedIterator<Item = (Actor, Pose)> {
        let spawns = self.spawns.iter().enumerate();
        let spawns = spawns.map(|(index, &pose)| (Actor::Spawn(index), pose));
        spawns.chain(self.ghosts().map(|(ghost, pose)| (Actor::Ghost(ghost), pose)))
    }

    /// Returns the ghosts in the order of a game, which is the guards and then the first ghost,
    /// each with its pose.
    pub(crate) fn ghosts(&self) -> impl DoubleEndedIterator<Item = (GhostId, Pose)> {
        let guards = self.guards.iter().enumerate();
        let guards = guards.map(|(index, guard)| (GhostId::Guard(index), guard.pose));
        guards.chain(self.ghost.map(|pose| (GhostId::First, pose)))
    }

    /// Returns every script with its ghost. The first ghost's leads, even if it has been deleted.
    pub(crate) fn scripts(&self) -> impl Iterator<Item = (GhostId, &Arc<str>)> {
        let guards = self.guards.iter().enumerate();
        let guards = guards.map(|(index, guard)| (GhostId::Guard(index), &guard.script));
        iter::once((GhostId::First, &self.script)).chain(guards)
    }

    /// Returns a ghost's script, or `None` if the level has no such guard.
    pub(crate) fn script_mut(&mut self, ghost: GhostId) -> Option<&mut Arc<str>> {
        match ghost {
            GhostId::First => Some(&mut self.script),
            GhostId::Guard(index) => self.guards.get_mut(index).map(|guard| &mut guard.script),
        }
    }

    /// Gives a ghost another script, unless the level has no such guard.
    pub(crate) fn set_script(&mut self, ghost: GhostId, text: Arc<str>) {
        if let Some(script) = self.script_mut(ghost) {
            *script = text;
        }
    }

    /// Returns an actor's pose, or `None` if the level has no such actor.
    pub(crate) fn pose_mut(&mut self, actor: Actor) -> Option<&mut Pose> {
        match actor {
            Actor::Spawn(index) => self.spawns.get_mut(index),
            Actor::Ghost(GhostId::First) => self.ghost.as_mut(),
            Actor::Ghost(GhostId::Guard(index)) => {
                self.guards.get_mut(index).map(|guard| &mut guard.pose)
            }
        }
    }

    /// Removes an actor, if the level has it. Later spawns or guards move up by one.
    pub(crate) fn remove(&mut self, actor: Actor) {
        if self.pose_mut(actor).is_none() {
            return;
        }
        match actor {
            Actor::Spawn(index) => _ = self.spawns.remove(index),
            Actor::Ghost(GhostId::First) => self.ghost = None,
            Actor::Ghost(GhostId::Guard(index)) => _ = self.guards.remove(index),
        }
    }

    /// Moves each actor for whose cell `destination` gives a new one, and turns it by `turn`.
    ///
    /// The directions in the script of a ghost that moves are turned too.
    pub(crate) fn move_actors(
        &mut self,
        destination: impl Fn(Cell) -> Option<Cell>,
        turn: Orientation,
    ) {
        let actors: Vec<(Actor, Pose)> = self.actors().collect();
        for (actor, before) in actors {
            let Some(at) = destination(before.at) else { continue };
            if let Some(pose) = self.pose_mut(actor) {
                *pose = Pose { at, facing: turn.map_direction(before.facing) };
            }
            if let Actor::Ghost(ghost) = actor {
                self.turn_script(ghost, turn);
            }
        }
    }

    /// Flips or rotates the room, the actors, the scripts and the pinned games.
    pub(crate) fn turn(&mut self, turn: Orientation) {
        let size = self.room.size();
        self.room = self.room.transformed(turn);
        self.move_actors(|cell| Some(turn.map_cell(cell, size)), turn);
        if self.ghost.is_none() {
            // The script of a deleted first ghost is kept, and `move_actors` has not turned it.
            self.turn_script(GhostId::First, turn);
        }
        let turned_pin =
            |pin: &Pin| Pin { moves: edit::turned(&pin.moves, turn).into(), ..pin.clone() };
        self.pins = self.pins.iter().map(turned_pin).collect();
    }

    /// Flips or rotates the directions in a ghost's script.
    fn turn_script(&mut self, ghost: GhostId, turn: Orientation) {
        if turn != Orientation::IDENTITY
            && let Some(script) = self.script_mut(ghost)
        {
            *script = edit::turned(script, turn).into();
        }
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
        // The last goes first, so that removing one does not renumber those still to go.
        for actor in self.actors_lost_by(resize).into_iter().rev() {
            self.remove(actor);
        }
        self.room = resize.apply(&self.room);
        self.move_actors(|cell| Some(cell + resize.offset()), Orientation::IDENTITY);
    }
}

/// Equality that does not read the texts and pins that two levels share, since the editor compares
/// levels many times a frame.
impl PartialEq for Level {
    fn eq(&self, other: &Self) -> bool {
        let Self {
            name,
            author,
            notes,
            room,
            players,
            placement,
            spawns,
            ghost,
            script,
            guards,
            goal,
            look,
            pins,
        } = self;
        (room, players, placement) == (&other.room, &other.players, &other.placement)
            && (spawns, ghost, goal) == (&other.spawns, &other.ghost, &other.goal)
            && (guards, look) == (&other.guards, &other.look)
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
pub(crate) struct LevelDelta {
    /// The room, as its difference from the room of a neighbouring level in the history.
    room: RoomDiff,
    /// Everything else, with an empty room.
    rest: Level,
}

impl Undoable for Level {
    type Delta = LevelDelta;

    fn delta_from(&self, beside: &Self) -> LevelDelta {
        LevelDelta {
            room: RoomDiff::new(&self.room, &beside.room),
            rest: Self { room: Room::default(), ..self.clone() },
        }
    }

    fn rebuild(delta: &LevelDelta, beside: &Self) -> Self {
        Self { room: delta.room.apply(&beside.room), ..delta.rest.clone() }
    }
}
