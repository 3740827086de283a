//! One step of play: the order in which things happen, and how a floor ends.
//!
//! A *floor* is a level: one storey of the building. An *officer* is a player's character, and is
//! *standing* until their health runs out. The *infected* are the enemies. A *source* is a burning
//! light that spawns them until foam from an extinguisher puts it out. A *hunter* is one of them
//! that is not idle, and *menace* is the level's difficulty, from 1 to 9. The *janitor* waits at
//! the exit.

use super::{Activity, Breed, Ending, Event, Infected, Input, Officer, Squad, State};
use crate::engine::{GameOver, Vector, vector};

/// Where the second officer starts, in cells from the first.
const SECOND_OFFICER_OFFSET: Vector = vector(0.0, 0.55);
/// The points for putting out a source.
const SOURCE_POINTS: u32 = 300;
/// The steps for which a survivor is stunned after turning into one of the infected.
const TURNING_STEPS: u32 = 90;

/// The number that is added to the menace to give the rate of spawning.
const BASE_SPAWN_RATE: u32 = 5;
/// How many times slower spawning is while a boss lives, since the boss uses up the officers'
/// ammunition.
const BOSS_SPAWN_SLOWDOWN: u32 = 3;
/// The number of hunters at which spawning stops, before the menace is counted.
const BASE_HUNTER_LIMIT: u32 = 4;
/// The hunters that each point of menace adds to that limit.
const HUNTERS_PER_MENACE: u32 = 2;
/// The breeds from which a spawn is picked at random. A menace of 1 uses the first two, and each
/// further point uses one more.
const SPAWNED_BREEDS: [Breed; 5] =
    [Breed::Shambler, Breed::Shambler, Breed::Runner, Breed::Brute, Breed::Runner];
/// The steps for which one of the infected stands still after it is spawned.
const EMERGING_STEPS: u32 = 45;

/// How near to an exit one officer must come to leave, in cells.
const EXIT_REACH: f32 = 1.1;
/// How near to that exit every standing officer must be, in cells.
const EXIT_GATHERING_REACH: f32 = 3.5;

impl State {
    /// Plays one step and returns what happened in it, unless the floor has ended.
    pub fn step(&mut self, input: Input) -> Result<Vec<Event>, GameOver> {
        if self.ending.is_some() {
            return Err(GameOver);
        }
        if self.ticks == 0
            && let Some(squad) = input.squad
        {
            self.deploy(squad);
        }
        let mut events = Vec::new();
        self.echo_steps = self.echo_steps.saturating_sub(1);
        for (index, controls) in input.officers.into_iter().enumerate() {
            if self.officers.get(index).is_some_and(Officer::is_standing) {
                self.move_officer(index, controls, &mut events);
                self.act(index, controls, &mut events);
                self.pick_up_supplies(index, &mut events);
                self.rescue_survivors(index, &mut events);
            }
        }
        self.remove_casualties(&mut events);
        self.hand_over_extinguisher();
        self.refresh_scent();
        self.ticks = self.ticks.saturating_add(1);
        self.spawn_infected();
        self.move_infected(&mut events);
        self.end_if_decided();
        Ok(events)
    }

    /// Replaces the default officer with the squad that the players chose.
    fn deploy(&mut self, squad: Squad) {
        let start = self.officers[0].at;
        let rounds = self.balance().starting_rounds + u32::from(squad.spare_rounds);
        self.officers = vec![Officer::new(squad.first, start, rounds)];
        if let Some(second) = squad.second {
            let at = self.open.walk(start, SECOND_OFFICER_OFFSET);
            self.officers.push(Officer::new(second, at, rounds));
        }
    }

    /// Removes and scores the dead infected and the sources that are out. A survivor with no health
    /// left becomes one of the infected.
    fn remove_casualties(&mut self, events: &mut Vec<Event>) {
        for infected in self.infected.extract_if(.., |infected| infected.health <= 0) {
            self.score = self.score.saturating_add(infected.breed.points());
            if infected.is_boss() {
                self.fallen_bosses.push(infected.at);
            }
            events.push(Event::Killed(infected));
        }
        for source in self.sources.extract_if(.., |source| source.puffs_left <= 0) {
            self.score += SOURCE_POINTS;
            events.push(Event::PutOut(source.at));
        }
        let menace = self.level.menace;
        for survivor in self.waiting.extract_if(.., |survivor| survivor.health <= 0) {
            let activity = Activity::Stunned(TURNING_STEPS);
            self.infected.push(Infected::new(Breed::Shambler, survivor.at, activity, menace));
            events.push(Event::Turned(survivor.at));
        }
    }

    /// Gives a fallen officer's extinguisher to the one who is standing. Without that, the floor
    /// could not be cleared.
    fn hand_over_extinguisher(&mut self) {
        if let [first, second] = &mut self.officers[..]
            && first.is_standing() != second.is_standing()
        {
            let foam = first.foam.max(second.foam);
            first.foam = foam;
            second.foam = foam;
        }
    }

    /// Brings one more of the infected out of a random source, if it is time and few are hunting.
    ///
    /// In a blackout nothing comes out of a great source, or out of one in an unopened room.
    fn spawn_infected(&mut self) {
        let menace = self.level.menace;
        let slowdown = if self.boss().is_some() { BOSS_SPAWN_SLOWDOWN } else { 1 };
        let interval = slowdown * self.balance().spawn_period / (BASE_SPAWN_RATE + menace);
        if self.sources.is_empty() || !self.ticks.is_multiple_of(interval) {
            return;
        }
        let hunters =
            self.infected.iter().filter(|infected| infected.activity != Activity::Idle).count();
        if hunters as u32 >= BASE_HUNTER_LIMIT + HUNTERS_PER_MENACE * menace {
            return;
        }
        let active: Vec<Vector> = self
            .sources
            .iter()
            .filter(|source| !(self.is_blackout() && source.is_great))
            .map(|source| source.at)
            .filter(|&at| !self.is_hidden(at))
            .collect();
        let Some(&at) = active.get(self.rng.below(active.len())) else { return };
        let choices = (1 + menace as usize).min(SPAWNED_BREEDS.len());
        let breed = SPAWNED_BREEDS[self.rng.below(choices)];
        self.infected.push(Infected::new(breed, at, Activity::Recovering(EMERGING_STEPS), menace));
    }

    /// Ends the floor if it is lost or won, and adds the janitor's bonus to a win.
    fn end_if_decided(&mut self) {
        if !self.officers.iter().any(Officer::is_standing) {
            self.ending = Some(Ending::Overrun);
        } else if self.waiting.len() + self.rescued.len() < self.level.quota as usize {
            self.ending = Some(Ending::TooFewLeft);
        } else if self.is_cleared() && self.is_squad_at_an_exit() {
            self.ending = Some(Ending::Cleared);
            self.score =
                self.score.saturating_add(Self::BONUS_PER_SURVIVOR * self.rescued.len() as u32);
        }
    }

    /// Returns whether one officer has reached the janitor, with the other close behind or fallen.
    fn is_squad_at_an_exit(&self) -> bool {
        self.exits.iter().any(|exit| {
            self.standing_positions().any(|at| exit.is_within(EXIT_REACH, at))
                && self.standing_positions().all(|at| exit.is_within(EXIT_GATHERING_REACH, at))
        })
    }
}
