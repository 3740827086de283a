//! The first ghost's tape as marks on the room, each mark once however often it is made.

use crate::{
    games::exorcism::rules::{Action, Beam, Tape, script::Script},
    grid::{Area, Cell, Direction, Mask, Pose, Room},
};

pub(super) struct Trail {
    pub tape: Tape,
    /// The straight stretches of the walk.
    pub legs: Vec<Area>,
    /// Moves that hit a wall.
    pub bumps: Vec<Pose>,
    /// The shots on the way out. Each is fired the other way on the way back.
    pub shots: Vec<Beam>,
    pub walked: Mask,
    /// The cells that a beam covers at some step.
    pub danger: Mask,
    /// For each word of the script, whether one of its moves hits a wall.
    pub bumping_words: Vec<bool>,
    /// The cells whose tiles the trail depends on.
    touched: Mask,
}

impl Trail {
    pub fn new(room: &Room, start: Pose, script: &Script) -> Self {
        let (size, tape) = (room.size(), Tape::record(room, start, script.actions()));
        let mut marks: [Vec<Pose>; 3] = Default::default();
        let mut seen = vec![0u16; size.cells()];
        let mut bumping_words = vec![false; script.words().len()];
        for (pair, origin) in tape.track().windows(2).zip(script.origins()) {
            let pose = Pose { at: pair[0].pose.at, facing: pair[1].pose.facing };
            let kind = match script.words()[origin.word].action {
                Action::Move(_) if pair[1].pose.at != pose.at => 0,
                Action::Move(_) => 1,
                Action::Fire => 2,
                Action::Wait => continue,
            };
            bumping_words[origin.word] |= kind == 1;
            let (flags, flag) =
                (&mut seen[size.index(pose.at)], 1 << (kind * 4 + pose.facing as usize));
            if *flags & flag == 0 {
                *flags |= flag;
                marks[kind].push(pose);
            }
        }
        let [moves, bumps, fired] = marks;
        let ahead = |pose: &Pose| Area::of(pose.at.step(pose.facing));
        let straight = moves.chunk_by(|a, b| a.facing == b.facing && a.at.step(a.facing) == b.at);
        let legs: Vec<Area> =
            straight.map(|leg| Area::of(leg[0].at).union(ahead(&leg[leg.len() - 1]))).collect();
        let walked = Mask::of_areas(size, legs.iter().copied().chain([Area::of(start.at)]));
        let (shots, sweeps) = beams(room, &fired);
        let danger = Mask::of_areas(size, sweeps.iter().filter_map(|beam| beam.area()));
        let stops = sweeps.iter().map(|beam| Area::of(beam.end().step(beam.from.facing)));
        let touched = Mask::of_areas(size, bumps.iter().map(ahead).chain(stops))
            .union(&walked)
            .union(&danger);
        Self { tape, legs, bumps, shots, walked, danger, bumping_words, touched }
    }

    pub fn is_changed_by(&self, before: &Room, after: &Room) -> bool {
        before.size() != after.size()
            || !before.floor().difference(after.floor()).intersection(&self.touched).is_empty()
    }

    /// Whether the action that leads to a beat of the track is a move that hit a wall.
    pub fn is_bump(&self, beat: usize, script: &Script) -> bool {
        let track = self.tape.track();
        beat > 0
            && matches!(script.action(beat - 1), Some(Action::Move(_)))
            && track[beat].pose.at == track[beat - 1].pose.at
    }
}

/// The beam from each pose, and a few beams that together cover all of them in both directions.
fn beams(room: &Room, fired: &[Pose]) -> (Vec<Beam>, Vec<Beam>) {
    let side = room.size().width.max(room.size().height) as usize;
    // The last beam cast each way along each line: a shot from inside it ends at the same wall.
    let mut last: Vec<Option<Beam>> = vec![None; 4 * side];
    let mut sweeps = Vec::new();
    let mut cast = |from: Pose| {
        let line = if matches!(from.facing, Direction::Up | Direction::Down) {
            from.at.x
        } else {
            from.at.y
        };
        let known = &mut last[from.facing as usize * side + line as usize];
        let end = match *known {
            Some(beam) if Area::spanning(beam.from.at, beam.end()).contains(from.at) => beam.end(),
            _ => {
                let beam = known.insert(Beam::cast(room, from));
                sweeps.push(*beam);
                beam.end()
            }
        };
        let Cell { x, y } = end - from.at;
        Beam { from, length: x.abs() + y.abs() }
    };
    let out_and_back = |&pose: &Pose| {
        cast(Pose { facing: pose.facing.opposite(), ..pose });
        cast(pose)
    };
    (fired.iter().map(out_and_back).collect(), sweeps)
}
