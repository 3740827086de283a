//! A ghost's *trail*: its scripted walk as marks to draw on the room.
//!
//! A tape is the recorded walk that a ghost plays forwards and backwards for ever. A bump is a move
//! into a wall, which only turns the ghost. A word is an action with its count, such as `up 3`.

use crate::{
    games::exorcism::rules::{Action, Beam, Tape, script::Script},
    grid::{Area, Cell, Direction, Mask, Pose, Room, Size},
};

/// Where a ghost walks, bumps and fires. Each mark is listed once, however often it is made.
pub(crate) struct Trail {
    pub tape: Tape,
    /// The straight stretches of the walk.
    pub stretches: Vec<Area>,
    /// The cell and the direction of each move that hits a wall.
    pub bumps: Vec<Pose>,
    /// The shots on the way out. Each is fired the other way on the way back.
    pub shots: Vec<Beam>,
    /// The cells that the ghost stands on at some step.
    pub walked: Mask,
    /// The cells that a beam covers at some step.
    pub danger: Mask,
    /// For each word of the script, whether one of its moves hits a wall.
    pub bumping_words: Vec<bool>,
    /// The cells that could change the trail if they were painted: those that it walks or fires on,
    /// and the walls that stop it.
    depends_on: Mask,
}

impl Trail {
    /// Traces the script from the ghost's start, which must be inside the room.
    pub fn new(room: &Room, start: Pose, script: &Script) -> Self {
        let size = room.size();
        let tape = Tape::record(room, start, script.actions());
        let mut moves = DistinctPoses::new(size);
        let mut bumps = DistinctPoses::new(size);
        let mut firing = DistinctPoses::new(size);
        let mut bumping_words = vec![false; script.words().len()];
        for (pair, origin) in tape.track().windows(2).zip(script.origins()) {
            let after = pair[1].pose;
            let pose = Pose { at: pair[0].pose.at, facing: after.facing };
            match script.words()[origin.word].action {
                Action::Move(_) if after.at != pose.at => moves.insert(pose),
                Action::Move(_) => {
                    bumps.insert(pose);
                    bumping_words[origin.word] = true;
                }
                Action::Fire => firing.insert(pose),
                Action::Wait => {}
            }
        }

        let mut caster = BeamCaster::new(room);
        let shots = firing.poses.iter().map(|&pose| caster.cast_both_ways(pose)).collect();
        let danger = Mask::from_areas(size, caster.covering.iter().filter_map(|beam| beam.area()));
        let stretches = straight_stretches(&moves.poses);
        let walked =
            Mask::from_areas(size, stretches.iter().copied().chain([Area::from_cell(start.at)]));

        let bumps = bumps.poses;
        let walls_bumped = bumps.iter().map(|&pose| cell_ahead(pose));
        let walls_shot =
            caster.covering.iter().map(|beam| Area::from_cell(beam.end().step(beam.from.facing)));
        let walls = Mask::from_areas(size, walls_bumped.chain(walls_shot));
        let depends_on = walls.union(&walked).union(&danger);
        Self { tape, stretches, bumps, shots, walked, danger, bumping_words, depends_on }
    }

    /// Returns whether painting some cells of the room can change the trail.
    pub fn depends_on_any(&self, painted: &Mask) -> bool {
        !painted.intersection(&self.depends_on).is_empty()
    }

    /// Returns whether the last of the script's first `actions_done` actions is a move into a wall.
    pub fn is_bump(&self, actions_done: usize, script: &Script) -> bool {
        let Some(last) = actions_done.checked_sub(1) else { return false };
        let track = self.tape.track();
        matches!(script.action(last), Some(Action::Move(_)))
            && track[actions_done].pose.at == track[last].pose.at
    }
}

/// Returns the cell that a pose faces, as an area.
fn cell_ahead(pose: Pose) -> Area {
    Area::from_cell(pose.at.step(pose.facing))
}

/// Joins the moves that follow each other in a straight line.
fn straight_stretches(moves: &[Pose]) -> Vec<Area> {
    let continues = |a: &Pose, b: &Pose| a.facing == b.facing && a.at.step(a.facing) == b.at;
    let span = |run: &[Pose]| Area::from_cell(run[0].at).union(cell_ahead(run[run.len() - 1]));
    moves.chunk_by(continues).map(span).collect()
}

/// A list of poses inside a room, without repeats.
struct DistinctPoses {
    /// The poses, in the order that they were first inserted.
    poses: Vec<Pose>,
    size: Size,
    /// For each cell, a bit for each direction that is in the list.
    seen: Vec<u8>,
}

impl DistinctPoses {
    fn new(size: Size) -> Self {
        Self { poses: Vec::new(), size, seen: vec![0; size.cell_count()] }
    }

    fn insert(&mut self, pose: Pose) {
        let directions = &mut self.seen[self.size.index(pose.at)];
        let bit = 1 << pose.facing as u8;
        if *directions & bit == 0 {
            *directions |= bit;
            self.poses.push(pose);
        }
    }
}

/// A source of many beams in one room, which saves scanning the same cells again: a shot from
/// inside an earlier beam, in the same direction, ends where that one does.
struct BeamCaster<'a> {
    room: &'a Room,
    /// The larger of the room's numbers of rows and columns.
    lines: usize,
    /// The last beam that was scanned in each direction along each row or column, at the index
    /// `direction * lines + line`.
    latest: Vec<Option<Beam>>,
    /// The beams that were scanned, which together cover all those asked for.
    covering: Vec<Beam>,
}

impl<'a> BeamCaster<'a> {
    fn new(room: &'a Room) -> Self {
        let lines = room.size().width.max(room.size().height) as usize;
        Self { room, lines, latest: vec![None; Direction::ALL.len() * lines], covering: Vec::new() }
    }

    /// Returns the beam from a pose, and also casts the one that is fired on the way back.
    fn cast_both_ways(&mut self, from: Pose) -> Beam {
        self.cast(Pose { facing: from.facing.opposite(), ..from });
        self.cast(from)
    }

    /// Returns the beam of a shot from a pose, scanning the room only if no earlier beam gives its
    /// end.
    fn cast(&mut self, from: Pose) -> Beam {
        let line = match from.facing {
            Direction::Up | Direction::Down => from.at.x,
            Direction::Left | Direction::Right => from.at.y,
        };
        let latest = &mut self.latest[from.facing as usize * self.lines + line as usize];
        let end = match *latest {
            Some(beam) if Area::spanning(beam.from.at, beam.end()).contains(from.at) => beam.end(),
            _ => {
                let beam = Beam::cast(self.room, from);
                *latest = Some(beam);
                self.covering.push(beam);
                beam.end()
            }
        };
        let Cell { x, y } = end - from.at;
        Beam { from, length: x.abs() + y.abs() }
    }
}
