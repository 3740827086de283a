//! A game in progress, and the step that advances it.
//!
//! The special ghost is the newest one, whose death ends the round. A tape is the recorded walk
//! that a ghost plays forwards and backwards for ever. Twins are ghosts with the same tape, from
//! the same player, which fire and die together. Players and ghosts are given by their indices,
//! from 0.

use std::sync::Arc;

use super::{
    Action, Beam, Event, Ghost, Input, Level, LevelScripts, Player, Refusal, Tape,
    beam::Sightlines,
    check, placement,
    player::{Death, PlayerState},
    roster::Roster,
    schedule::Schedule,
};
use crate::{
    engine::{Checksum, Digest, Log, Unplayable},
    grid::{Cell, Pose, Regions, Room},
};

/// The parts of a game that never change, which all copies of a state share.
#[derive(Debug)]
struct Arena {
    level: Level,
    /// The length of a shot from every pose.
    sightlines: Sightlines,
}

/// A game of Exorcism in progress. It can only come from a level without errors.
///
/// In each step, at most one player acts, and then every living ghost moves or fires. A shot that
/// kills the newest ghost ends the round at once, and the next round has one more ghost, which
/// replays the player who fired.
#[derive(Clone, Debug)]
pub struct State {
    arena: Arc<Arena>,
    /// The number of steps played in this round.
    step: usize,
    /// The number of steps in the rounds before this one, with their killing shots.
    earlier_steps: usize,
    /// Whether the round of the level's goal has ended.
    is_won: bool,
    players: Vec<PlayerState>,
    /// The guards and then one ghost for each round, oldest first. The last is the special ghost.
    ghosts: Roster,
    /// When each group of twins fires next.
    schedule: Schedule,
    /// The inputs of this round, from which the winner's tape is recorded.
    inputs: Log<Input>,
}

impl State {
    /// Starts a game of `level`, at step 0 of round 1.
    ///
    /// # Errors
    /// Fails if [`Level::check`] finds an error.
    pub fn new(level: &Level) -> Result<Self, Unplayable> {
        Self::start(level, None)
    }

    /// Starts a game in which player 1 begins round 1 at `from`, if given, in place of their spawn.
    pub(crate) fn start(level: &Level, from: Option<Cell>) -> Result<Self, Unplayable> {
        let scripts = LevelScripts::parse(level);
        let regions = Regions::new(level.room.floor());
        let mut problems = check::problems(level, &regions, scripts.errors());
        if let Some(cell) = from {
            problems.extend(check::blocked_start(level, cell));
        }
        Unplayable::check(problems)?;

        let arena = Arena { level: level.clone(), sightlines: Sightlines::new(&level.room) };
        let mut state = Self {
            arena: Arc::new(arena),
            step: 0,
            earlier_steps: 0,
            is_won: false,
            players: Vec::new(),
            ghosts: Roster::default(),
            schedule: Schedule::new(0),
            inputs: Log::default(),
        };
        for (ghost, pose) in level.ghosts() {
            let script = scripts.of(ghost).expect("a faulty script is an error");
            let tape = Tape::record(&level.room, pose, script.actions());
            // A scripted ghost replays no player.
            state.ghosts.add(tape, None, &state.arena.sightlines);
        }
        state.begin_round();
        if let Some(at) = from {
            state.place_player(0, Pose { at, facing: level.room.most_open_direction(at) });
        }
        Ok(state)
    }

    /// Makes `spawn`, which must be on a free cell, the pose in which a player begins this round.
    pub(crate) fn place_player(&mut self, player: usize, spawn: Pose) {
        self.players[player] = PlayerState::new(spawn);
    }

    /// Plays one step.
    ///
    /// # Errors
    /// Fails if the game is over, or the player is dead or missing. The state is then unchanged.
    pub fn step(&mut self, input: Input) -> Result<(), Refusal> {
        self.advance(input)?;
        Ok(())
    }

    /// Plays one step as [`Self::step`] does, and returns the events in it.
    #[inline]
    pub(crate) fn advance(&mut self, input: Input) -> Result<Vec<Event>, Refusal> {
        self.check_input(input)?;
        self.inputs.push(input);
        let mut events = Vec::new();
        if let Some(player) = input.actor() {
            let actor = &mut self.players[player];
            actor.pose = input.action().apply(actor.pose, &self.arena.level.room);
            if input.action() == Action::Fire {
                self.fire_player_shot(player, &mut events);
                if !self.ghosts.group_of(self.special_ghost()).state.is_alive() {
                    self.end_round(player);
                    events.push(Event::RoundWon { player });
                    return Ok(events);
                }
            }
        }
        self.step += 1;
        self.fire_ghost_shots(&mut events);
        Ok(events)
    }

    /// Refuses an input that cannot be played now.
    #[inline]
    fn check_input(&self, input: Input) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        let Some(player) = input.actor() else { return Ok(()) };
        match self.players.get(player) {
            Some(actor) if actor.is_alive() => Ok(()),
            Some(_) => Err(Refusal::DeadPlayer(player)),
            None => Err(Refusal::NoSuchPlayer(player)),
        }
    }

    /// Kills every living ghost in the beam of `player`.
    fn fire_player_shot(&mut self, player: usize, events: &mut Vec<Event>) {
        let beam = self.beam(self.players[player].pose);
        events.push(Event::PlayerFired { player, beam });
        let Some(covered) = beam.area() else { return };
        for group in self.ghosts.groups_mut() {
            if let Some(at) = group.state.kill_if_within(covered, self.step) {
                events.push(Event::GhostKilled { ghost: group.oldest, at });
            }
        }
    }

    /// Returns the state just after `player` has fired, with the ghosts in the beam dead but no new
    /// round begun. The result is for drawing, and not for playing on.
    pub(crate) fn with_shot_landed(mut self, player: usize) -> Self {
        self.fire_player_shot(player, &mut Vec::new());
        self
    }

    /// Kills every living player in the beam of a living ghost that fires in this step.
    #[inline]
    fn fire_ghost_shots(&mut self, events: &mut Vec<Event>) {
        self.schedule.run(self.step, |index, due| {
            let group = &self.ghosts.groups()[index];
            let shooter = &group.state;
            if !shooter.is_alive() {
                return None;
            }
            let covered = shooter.shots()[due.shot].covered;
            for (player, target) in self.players.iter_mut().enumerate() {
                let at = target.pose.at;
                if covered.contains(at) && target.take_hit(group.oldest, due.step) {
                    events.push(Event::PlayerKilled { player, at });
                }
            }
            Some(shooter.shot_after(due))
        });
    }

    /// Returns what `player` has done in this round, as a ghost's tape.
    pub(crate) fn record_round_of(&self, player: usize) -> Tape {
        let actions = self.inputs.iter().map(|input| input.action_of(player));
        Tape::record(self.room(), self.players[player].spawn, actions)
    }

    /// Adds a special ghost that replays the round of `winner`, and begins the next round.
    fn end_round(&mut self, winner: usize) {
        self.ghosts.add(self.record_round_of(winner), Some(winner), &self.arena.sightlines);
        self.earlier_steps += self.step + 1;
        self.is_won = self.level().goal.is_some_and(|goal| self.score() == goal.rounds);
        self.begin_round();
    }

    /// Revives the ghosts and places the players.
    fn begin_round(&mut self) {
        self.step = 0;
        self.inputs = Log::default();
        self.schedule = Schedule::new(self.ghosts.groups().len());
        for (index, group) in self.ghosts.groups_mut().iter_mut().enumerate() {
            group.state.revive();
            if let Some(first) = group.state.shots().first() {
                self.schedule.add_first_shot(index, first.step);
            }
        }
        let shots = self.ghosts.groups().iter().flat_map(|group| group.state.shots());
        let home = self.tape(self.special_ghost()).home();
        let spawns = placement::place_players(self.level(), self.round(), shots, home);
        self.players = spawns.into_iter().map(PlayerState::new).collect();
    }

    /// Returns the number of this round, counted from 1.
    pub fn round(&self) -> usize {
        self.ghosts.len() - self.level().guards.len()
    }

    /// Returns the number of steps played in this round.
    pub fn steps(&self) -> usize {
        self.step
    }

    /// Returns the number of rounds survived.
    pub fn score(&self) -> usize {
        self.round() - 1
    }

    /// Returns the number of steps played in all rounds, with each killing shot.
    pub(crate) fn total_steps(&self) -> usize {
        self.earlier_steps + self.step
    }

    /// Returns whether the game has been won, or every player is dead.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.is_won || !self.players.iter().any(PlayerState::is_alive)
    }

    /// Returns whether the players have cleared as many rounds as the level's goal.
    pub fn is_won(&self) -> bool {
        self.is_won
    }

    /// Returns the number of rounds still to clear, or `None` if the level is endless.
    pub(crate) fn rounds_left(&self) -> Option<usize> {
        self.level().goal.map(|goal| goal.rounds - self.score())
    }

    /// Returns the players' poses at the start of a later round, or `None` if they depend on how
    /// the rounds before it are played.
    pub(crate) fn spawns_of_round(&self, round: usize) -> Option<Vec<Pose>> {
        placement::foreseeable_poses(self.level(), round)
    }

    /// Returns the poses in which the players will begin the next round on the way to a goal. There
    /// are none in an endless game or the last round, or if they depend on how this one is played.
    #[cfg(feature = "editor")]
    pub(crate) fn next_spawns(&self) -> Vec<Pose> {
        let has_next = self.rounds_left().is_some_and(|rounds| rounds > 1);
        has_next.then(|| self.spawns_of_round(self.round() + 1)).flatten().unwrap_or_default()
    }

    /// Returns the players, in order.
    pub fn players(&self) -> impl ExactSizeIterator<Item = Player> {
        self.players.iter().map(PlayerState::view)
    }

    /// Returns the ghosts, oldest first. Killing the last one ends the round.
    pub fn ghosts(&self) -> impl ExactSizeIterator<Item = Ghost> {
        self.ghosts.iter().map(|ghost| ghost.view(self.step))
    }

    /// Returns the pose in which a player began this round.
    pub(crate) fn spawn_of(&self, player: usize) -> Pose {
        self.players[player].spawn
    }

    /// Returns the index and the pose of each living player.
    pub(crate) fn living_players(&self) -> impl Iterator<Item = (usize, Pose)> {
        let living = self.players.iter().enumerate().filter(|(_, player)| player.is_alive());
        living.map(|(index, player)| (index, player.pose))
    }

    /// Returns the index of the newest ghost, whose death ends the round.
    #[inline]
    pub(crate) fn special_ghost(&self) -> usize {
        self.ghosts.len() - 1
    }

    /// Returns one ghost, counted from 0.
    pub(crate) fn ghost(&self, ghost: usize) -> Ghost {
        self.ghosts.group_of(ghost).state.view(self.step)
    }

    /// Returns whether `events`, which are those of one step, include the death of `ghost`.
    pub(crate) fn is_killed_in(&self, events: &[Event], ghost: usize) -> bool {
        let oldest_twin = self.ghosts.group_of(ghost).oldest;
        let is_its_death = |event: &Event| match *event {
            Event::GhostKilled { ghost: killed, .. } => killed == oldest_twin,
            _ => false,
        };
        events.iter().any(is_its_death)
    }

    /// Returns the tape that a ghost follows.
    pub(crate) fn tape(&self, ghost: usize) -> &Tape {
        self.ghosts.group_of(ghost).state.tape()
    }

    /// Returns the player whose round a ghost replays, or `None` for a scripted ghost.
    pub(crate) fn replayed_player(&self, ghost: usize) -> Option<usize> {
        self.ghosts.group_of(ghost).state.replayed_player()
    }

    /// Returns how a player died in this round, or `None` if they are alive or missing.
    pub(crate) fn death(&self, player: usize) -> Option<Death> {
        self.players.get(player)?.death
    }

    /// Returns the beam of a shot from a pose, which must be inside the room.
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
        let room = self.room();
        sum.add(room.size().width as u64);
        sum.add(room.size().height as u64);
        for &word in room.floor().words() {
            sum.add(word);
        }
        sum.add(self.step as u64);
        for player in &self.players {
            player.digest(sum);
        }
        for ghost in self.ghosts.iter() {
            ghost.digest(sum);
        }
        // Only a win adds a value, so that the stored checksums of endless games stay valid.
        if self.is_won {
            sum.add(1);
        }
    }
}
