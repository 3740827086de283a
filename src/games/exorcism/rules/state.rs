//! A game in progress, and the step that advances it.

use std::sync::Arc;

use super::{
    Action, Beam, Input, Level, Tape,
    beam::Sightlines,
    check, placement,
    schedule::{Due, Schedule},
    script::Script,
};
use crate::{
    engine::{Checksum, Digest, Log, Place, Problem, Unplayable},
    grid::{Area, Cell, Pose, Regions, Room},
};

/// A player at one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Player {
    /// The dead keep the pose that they died in.
    pub pose: Pose,
    /// Everybody is alive again when a round begins.
    pub alive: bool,
}

/// A ghost at one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ghost {
    /// The dead keep the pose that they died in.
    pub pose: Pose,
    /// Everybody is alive again when a round begins.
    pub alive: bool,
    /// Whether it fired in this step.
    pub firing: bool,
}

/// Why an input was not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// No player lives.
    #[error("the game is over")]
    GameOver,
    /// The player, counted from 0, is dead until the next round.
    #[error("player {} is dead and cannot act", .0 + 1)]
    DeadPlayer(usize),
    /// The level has no such player, counted from 0.
    #[error("the level has no player {}", .0 + 1)]
    NoSuchPlayer(usize),
}

/// What happened in a step that the next state does not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    PlayerFired { player: usize, beam: Beam },
    GhostKilled { ghost: usize, at: Cell },
    PlayerKilled { player: usize, at: Cell },
    RoundWon { player: usize },
}

impl Event {
    pub fn kills_ghost(self) -> bool {
        matches!(self, Self::GhostKilled { .. })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Death {
    /// The ghost that fired.
    pub by: usize,
    pub step: usize,
}

#[derive(Clone, Debug)]
struct Hunter {
    spawn: Pose,
    pose: Pose,
    death: Option<Death>,
}

/// What never changes about a ghost.
#[derive(Debug)]
struct Haunting {
    tape: Tape,
    /// The shots of one cycle that can hit something.
    shots: Vec<Shot>,
    /// The player whose round it replays.
    killer: Option<usize>,
}

#[derive(Clone, Debug)]
struct Spirit {
    haunting: Arc<Haunting>,
    died_at: Option<usize>,
    /// Its whole track lies in here, so a shot that misses this need not ask where it is.
    range: Area,
}

#[derive(Clone, Copy, Debug)]
struct Shot {
    step: usize,
    beam: Beam,
    covered: Area,
}

#[derive(Debug)]
struct Arena {
    level: Level,
    sightlines: Sightlines,
}

/// A game of Exorcism in progress. It can only come from a level without errors.
#[derive(Clone, Debug)]
pub struct State {
    arena: Arc<Arena>,
    step: usize,
    hunters: Vec<Hunter>,
    /// Oldest first. Their poses follow from `step`, so a step does not touch them.
    spirits: Vec<Spirit>,
    schedule: Schedule,
    /// This round's, from which the killer's track is made.
    inputs: Log<Input>,
}

impl State {
    /// Round 1, step 0.
    ///
    /// # Errors
    /// If [`Level::check`] finds an error.
    pub fn new(level: &Level) -> Result<Self, Unplayable> {
        Self::start(level, None)
    }

    /// `from` is where player 1 begins round 1, in place of the level's choice.
    pub(crate) fn start(level: &Level, from: Option<Cell>) -> Result<Self, Unplayable> {
        let script = Script::parse(&level.script);
        let regions = Regions::of(level.room.floor());
        let mut problems = check::problems(level, &regions, script.as_ref().err());
        if let Some(cell) = from.filter(|&cell| !level.room.is_free(cell)) {
            let message = format!("The chosen start {cell} is not a free cell");
            problems.push(Problem::error("actor-in-wall", message, Place::Cell(cell.into())));
        }
        Unplayable::check(problems)?;
        let (Some(ghost), Ok(script)) = (level.ghost, script) else {
            unreachable!("a missing ghost and a faulty script are errors")
        };
        let mut state = Self {
            arena: Arc::new(Arena {
                level: level.clone(),
                sightlines: Sightlines::new(&level.room),
            }),
            step: 0,
            hunters: Vec::new(),
            spirits: Vec::new(),
            schedule: Schedule::new(std::iter::empty()),
            inputs: Log::default(),
        };
        state.begin_round(Tape::record(&level.room, ghost, script.actions()), None);
        if let Some(at) = from {
            let spawn = Pose { at, facing: level.room.best_view(at) };
            state.hunters[0] = Hunter { spawn, pose: spawn, death: None };
        }
        Ok(state)
    }

    /// Plays one step.
    ///
    /// # Errors
    /// If the game is over, or the player is dead or missing. The state is then unchanged.
    pub fn step(&mut self, input: Input) -> Result<(), Refusal> {
        self.advance(input).map(drop)
    }

    #[inline]
    pub(crate) fn advance(&mut self, input: Input) -> Result<Vec<Event>, Refusal> {
        self.allows(input)?;
        self.inputs.push(input);
        let mut events = Vec::new();
        if let Some(player) = input.actor() {
            let hunter = &mut self.hunters[player];
            hunter.pose = input.action().apply(hunter.pose, &self.arena.level.room);
            if input.action() == Action::Fire && self.player_fires(player, &mut events) {
                let actions = self.inputs.iter().map(|input| input.action_of(player));
                let tape =
                    Tape::record(&self.arena.level.room, self.hunters[player].spawn, actions);
                self.begin_round(tape, Some(player));
                events.push(Event::RoundWon { player });
                return Ok(events);
            }
        }
        self.step += 1;
        self.ghosts_fire(&mut events);
        Ok(events)
    }

    #[inline]
    fn allows(&self, input: Input) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        let Some(player) = input.actor() else { return Ok(()) };
        match self.hunters.get(player) {
            None => Err(Refusal::NoSuchPlayer(player)),
            Some(Hunter { death: Some(_), .. }) => Err(Refusal::DeadPlayer(player)),
            Some(_) => Ok(()),
        }
    }

    /// Gives whether the special ghost died.
    fn player_fires(&mut self, player: usize, events: &mut Vec<Event>) -> bool {
        let beam = self.beam(self.hunters[player].pose);
        events.push(Event::PlayerFired { player, beam });
        let Some(covered) = beam.area() else { return false };
        for (ghost, spirit) in self.spirits.iter_mut().enumerate() {
            if spirit.range.overlaps(covered)
                && spirit.died_at.is_none()
                && let at = spirit.haunting.tape.at(self.step).pose.at
                && covered.contains(at)
            {
                spirit.died_at = Some(self.step);
                events.push(Event::GhostKilled { ghost, at });
            }
        }
        self.spirits.last().is_some_and(|special| special.died_at.is_some())
    }

    #[inline]
    fn ghosts_fire(&mut self, events: &mut Vec<Event>) {
        let step = self.step;
        self.schedule.run(step, |ghost, shot| {
            let spirit = Some(&self.spirits[ghost]).filter(|spirit| spirit.died_at.is_none())?;
            let Haunting { tape, shots, .. } = &*spirit.haunting;
            let fired = &shots[shot];
            for (player, hunter) in self.hunters.iter_mut().enumerate() {
                let at = hunter.pose.at;
                match &mut hunter.death {
                    _ if !fired.covered.contains(at) => {}
                    None => {
                        hunter.death = Some(Death { by: ghost, step });
                        events.push(Event::PlayerKilled { player, at });
                    }
                    // Of several ghosts that hit at once, the oldest is named.
                    Some(death) if death.step == step => death.by = death.by.min(ghost),
                    Some(_) => {}
                }
            }
            let (shot, phase) = match shots.get(shot + 1) {
                Some(next) => (shot + 1, next.step),
                None => (0, shots[0].step + tape.period()),
            };
            Some(Due { step: step + phase - fired.step, shot })
        });
    }

    fn begin_round(&mut self, tape: Tape, killer: Option<usize>) {
        let home = tape.at(0).pose.at;
        let beams = tape.shots().map(|(step, pose)| (step, self.beam(pose)));
        let shots = beams
            .filter_map(|(step, beam)| Some(Shot { step, beam, covered: beam.area()? }))
            .collect();
        let range = tape
            .track()
            .iter()
            .map(|beat| Area::of(beat.pose.at))
            .fold(Area::of(home), Area::union);
        let haunting = Arc::new(Haunting { tape, shots, killer });
        self.spirits.push(Spirit { haunting, died_at: None, range });
        self.step = 0;
        self.inputs = Log::default();
        self.spirits.iter_mut().for_each(|spirit| spirit.died_at = None);
        let shots = self.spirits.iter().map(|spirit| &spirit.haunting.shots);
        self.schedule = Schedule::new(shots.clone().map(|shots| Some(shots.first()?.step)));
        let shots = shots.flatten().map(|shot| (shot.step, shot.beam));
        let spawns = placement::place(&self.arena.level, self.round(), shots, home);
        self.hunters =
            spawns.into_iter().map(|spawn| Hunter { spawn, pose: spawn, death: None }).collect();
    }

    /// The round, from 1.
    pub fn round(&self) -> usize {
        self.spirits.len()
    }

    /// The steps played in this round.
    pub fn steps(&self) -> usize {
        self.step
    }

    /// The rounds survived.
    pub fn score(&self) -> usize {
        self.round() - 1
    }

    /// Whether every player is dead.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.hunters.iter().all(|hunter| hunter.death.is_some())
    }

    /// The players, in order.
    pub fn players(&self) -> impl ExactSizeIterator<Item = Player> {
        self.hunters
            .iter()
            .map(|hunter| Player { pose: hunter.pose, alive: hunter.death.is_none() })
    }

    /// The ghosts, oldest first. Killing the last one ends the round.
    pub fn ghosts(&self) -> impl ExactSizeIterator<Item = Ghost> {
        (0..self.spirits.len()).map(|ghost| self.ghost(ghost))
    }

    pub(crate) fn ghost(&self, ghost: usize) -> Ghost {
        let Spirit { haunting, died_at, .. } = &self.spirits[ghost];
        let beat = haunting.tape.at(died_at.unwrap_or(self.step));
        Ghost { pose: beat.pose, alive: died_at.is_none(), firing: beat.fires && died_at.is_none() }
    }

    pub(crate) fn tape(&self, ghost: usize) -> &Tape {
        &self.spirits[ghost].haunting.tape
    }

    /// The player whose round a ghost replays; none for the first ghost.
    pub(crate) fn replayed_by(&self, ghost: usize) -> Option<usize> {
        self.spirits[ghost].haunting.killer
    }

    pub(crate) fn death(&self, player: usize) -> Option<Death> {
        self.hunters.get(player)?.death
    }

    /// The shot from a pose inside the room.
    #[inline]
    pub(crate) fn beam(&self, from: Pose) -> Beam {
        self.arena.sightlines.beam(from)
    }

    pub(crate) fn room(&self) -> &Room {
        &self.arena.level.room
    }

    pub(crate) fn level(&self) -> &Level {
        &self.arena.level
    }
}

impl Digest for State {
    fn digest(&self, sum: &mut Checksum) {
        let room = &self.arena.level.room;
        let size = [room.size().width, room.size().height].map(|side| side as u64);
        size.iter().chain(room.floor().words()).for_each(|&number| sum.add(number));
        sum.add(self.step as u64);
        for hunter in &self.hunters {
            hunter.spawn.digest(sum);
            hunter.pose.digest(sum);
            sum.add(hunter.death.is_some().into());
        }
        for spirit in &self.spirits {
            sum.add(spirit.died_at.map_or(0, |step| step as u64 + 1));
            for beat in spirit.haunting.tape.track() {
                beat.pose.digest(sum);
                sum.add(beat.fires.into());
            }
        }
    }
}
