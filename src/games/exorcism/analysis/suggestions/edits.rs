//! The small edits that are tried on a level, in the search for a harder or easier one.
//!
//! A *word* of a script is an action with its count, such as `up 3`.

use std::{mem, sync::Arc};

use crate::{
    engine::Rng,
    games::exorcism::{
        analysis::{Line, solver::cells_that_matter},
        rules::{
            Action, Actor, GhostId, Level, LevelScripts, Placement, State, Tape,
            script::{Language, Word},
        },
    },
    grid::{Area, Cell, Direction, Mask, Pose},
    language::Message,
};

/// The farthest that a spawn is moved along each axis, in cells.
const SPAWN_REACH: i32 = 3;
/// The number of nearby cells, drawn at random, that each spawn is tried on.
const MOVES_PER_SPAWN: usize = 8;
/// The most script words, drawn at random from all the ghosts, whose edits are tried.
const MAX_WORDS: usize = 16;

/// One small change to a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    AddWall(Cell),
    ClearWall(Cell),
    /// The spawn with this index is moved or turned.
    Spawn {
        index: usize,
        from: Pose,
        to: Pose,
    },
    /// One word of a ghost's script is changed. `script` is the whole new text, and `at` is the
    /// cell where the ghost stands at the end of that word.
    Word {
        ghost: GhostId,
        change: WordChange,
        at: Cell,
        script: Arc<str>,
    },
}

/// A change to one word of a script.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WordChange {
    /// The ghost takes this action once more.
    Add(Action),
    /// The ghost takes this action once less.
    Remove(Action),
}

impl Edit {
    /// Returns a level with the edit made.
    pub(super) fn applied_to(&self, level: &Level) -> Level {
        let mut edited = level.clone();
        match self {
            Self::AddWall(cell) | Self::ClearWall(cell) => return level.with_cell_changed(*cell),
            Self::Spawn { index, to, .. } => edited.spawns[*index] = *to,
            Self::Word { ghost, script, .. } => {
                if let Some(text) = edited.script_mut(*ghost) {
                    *text = Arc::clone(script);
                }
            }
        }
        edited
    }

    /// Returns the cell where the edit is made, which for a moved spawn is its new one.
    pub(super) fn cell(&self) -> Cell {
        match self {
            Self::AddWall(cell) | Self::ClearWall(cell) | Self::Word { at: cell, .. } => *cell,
            Self::Spawn { to, .. } => to.at,
        }
    }

    /// Returns the cells that it changes, which for a moved spawn are two.
    pub fn changed_cells(&self) -> Vec<Cell> {
        match self {
            Self::Spawn { from, to, .. } if from.at != to.at => vec![from.at, to.at],
            _ => vec![self.cell()],
        }
    }

    /// Returns whether this edit overrides or undoes an earlier one: it moves or turns the same
    /// spawn again, or changes the same cell back.
    pub(super) fn redoes(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (
                Self::Spawn { index, from, to },
                Self::Spawn { index: other, from: was, to: became },
            ) => {
                let is_turn = from.at == to.at;
                let was_turn = was.at == became.at;
                index == other && is_turn == was_turn
            }
            (Self::AddWall(cell), Self::ClearWall(other))
            | (Self::ClearWall(cell), Self::AddWall(other)) => cell == other,
            _ => false,
        }
    }

    /// Returns whether another edit is of the same kind, and in the same row or column.
    pub(super) fn is_much_like(&self, other: &Self) -> bool {
        let offset = self.cell() - other.cell();
        mem::discriminant(self) == mem::discriminant(other) && (offset.x == 0 || offset.y == 0)
    }

    /// Returns whether the edit changes only what lies within some cells.
    fn is_within(&self, cells: &Mask) -> bool {
        self.changed_cells().into_iter().all(|cell| cells.contains(cell))
    }

    /// Returns what to do, as the start of a sentence.
    pub fn instruction(&self) -> String {
        tr!("exorcism-edit-first", edit = self.description())
    }

    /// Returns what to do, as it is inside a sentence.
    pub fn description(&self) -> Message {
        match self {
            Self::AddWall(cell) => message!("exorcism-edit-add-wall", at = cell.to_string()),
            Self::ClearWall(cell) => message!("exorcism-edit-clear-wall", at = cell.to_string()),
            Self::Spawn { index, from, to } => {
                let spawn = Actor::Spawn(*index).name();
                if from.at == to.at {
                    message!("exorcism-edit-turn", spawn, facing = to.facing.name())
                } else {
                    message!("exorcism-edit-move", spawn, at = to.at.to_string())
                }
            }
            Self::Word { ghost, change, at, script } => {
                let (WordChange::Add(action) | WordChange::Remove(action)) = *change;
                let word = Language::for_writing_in(script).name(action);
                let (ghost, at) = (ghost.name(), at.to_string());
                match change {
                    WordChange::Add(_) => message!("exorcism-edit-add-word", ghost, word, at),
                    WordChange::Remove(_) => message!("exorcism-edit-remove-word", ghost, word, at),
                }
            }
        }
    }
}

/// Returns the edits that could change how a line plays. If `within` is given, only edits inside
/// those cells are returned.
///
/// The edits of walls come first, in reading order. `start` is the level's first state.
pub(super) fn edits_worth_trying(
    start: &State,
    line: &Line,
    within: Option<&Mask>,
    rng: &mut Rng,
) -> Vec<Edit> {
    let level = start.level();
    let is_allowed = |edit: &Edit| within.is_none_or(|cells| edit.is_within(cells));
    let mut edits = cell_edits(start, line);
    if level.placement == Placement::InOrder {
        let used = level.rounds_analysed() * level.players.get();
        for (index, &from) in level.spawns.iter().enumerate().take(used) {
            let edit = |to| Edit::Spawn { index, from, to };
            let turns = Direction::ALL.into_iter().filter(|&facing| facing != from.facing);
            edits.extend(turns.map(|facing| edit(Pose { facing, ..from })));
            let near =
                Area::from_cell(from.at).grown(SPAWN_REACH).into_iter().flat_map(Area::cells);
            let free = near.filter(|&at| at != from.at && level.room.is_free(at));
            let moves = free.map(|at| edit(Pose { at, ..from })).filter(is_allowed).collect();
            edits.extend(draw(moves, MOVES_PER_SPAWN, rng));
        }
    }
    edits.extend(word_edits(level, within, rng));
    edits.retain(is_allowed);
    edits
}

/// Returns an edit that adds or clears a wall, for each cell that could affect a round of a line.
fn cell_edits(start: &State, line: &Line) -> Vec<Edit> {
    let room = start.room();
    let mut cells = Mask::empty(room.size());
    if start.level().placement == Placement::InOrder {
        let starts = line.round_starts(start);
        let measured = start.level().goal.map_or(1, |goal| goal.rounds);
        for (round, start) in starts.iter().enumerate().take(measured) {
            let route = line.routes().get(round).map(|route| &**route);
            cells = cells.union(&cells_that_matter(start, route.as_slice()));
        }
    } else {
        // Any cell can move the players.
        cells = cells.inverted();
    }
    let edit = |cell| if room.is_free(cell) { Edit::AddWall(cell) } else { Edit::ClearWall(cell) };
    start.level().changeable_among(&cells).cells().map(edit).collect()
}

/// Returns edits for a random sample of the scripts' words. Each word gets its count raised by one,
/// lowered by one and, unless it is `fire`, a shot added after it.
fn word_edits(level: &Level, within: Option<&Mask>, rng: &mut Rng) -> Vec<Edit> {
    let scripts = LevelScripts::parse(level);
    let mut words = Vec::new();
    for (ghost, pose) in level.ghosts() {
        let Some(script) = scripts.of(ghost) else { continue };
        let tape = Tape::record(&level.room, pose, script.actions());
        let ends = script
            .origins()
            .iter()
            .zip(1..)
            .filter(|(origin, _)| origin.nth + 1 == script.words()[origin.word].count);
        for (origin, actions_done) in ends {
            let at = tape.at(actions_done).pose.at;
            if within.is_none_or(|cells| cells.contains(at)) {
                words.push((ghost, script, origin.word, actions_done, at));
            }
        }
    }
    let mut edits = Vec::new();
    for (ghost, script, word, actions_done, at) in draw(words, MAX_WORDS, rng) {
        let Word { action, count, .. } = script.words()[word];
        let edit = |change, text: String| Edit::Word { ghost, change, at, script: text.into() };
        edits.push(edit(WordChange::Add(action), script.with_count(word, count + 1)));
        edits.push(edit(WordChange::Remove(action), script.with_count(word, count - 1)));
        if action != Action::Fire {
            let text = script.with_inserted(actions_done, &[Action::Fire]);
            edits.push(edit(WordChange::Add(Action::Fire), text));
        }
    }
    edits
}

/// Returns at most `count` of some items, drawn at random.
fn draw<T>(mut items: Vec<T>, count: usize, rng: &mut Rng) -> Vec<T> {
    (0..count.min(items.len())).map(|_| items.swap_remove(rng.below(items.len()))).collect()
}
