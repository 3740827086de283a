//! How an officer walks, and collects the supplies and survivors that they come near.
//!
//! An *officer* is a player's character, and an `index` is into `State::officers`. The *trail* is
//! the leading officer's latest positions, along which the rescued follow.

use super::{Controls, Event, Officer, State, Survivor, Thing, officer::HeldProp};
use crate::engine::Vector;

/// The distance between two positions of the trail, in cells.
const TRAIL_SPACING: f32 = 0.06;
/// The most positions that the trail keeps.
const TRAIL_LENGTH: usize = 160;
/// How near an officer must come to pick something up, in cells.
const PICK_UP_REACH: f32 = 0.75;
/// How near an officer must come to rescue a survivor, in cells.
const RESCUE_REACH: f32 = 0.95;
/// The points for a rescue.
const RESCUE_POINTS: u32 = 200;
/// The health that a first-aid kit restores.
const KIT_HEALTH: i32 = 40;
/// How far beyond its body one of the infected clutches at an officer in a blackout, in cells.
const CLUTCH_REACH: f32 = 0.4;
/// The share of their speed that a clutched officer keeps.
const CLUTCHED_SPEED_SHARE: f32 = 0.35;

impl State {
    /// Walks an officer one step, opening any door that they walk into.
    pub(super) fn move_officer(
        &mut self,
        index: usize,
        controls: Controls,
        events: &mut Vec<Event>,
    ) {
        let direction = controls.direction();
        self.officers[index].recover();
        let facing = self.next_facing(&self.officers[index], direction);
        let is_clutched = self.is_clutched(&self.officers[index]);
        let speed = Officer::SPEED * if is_clutched { CLUTCHED_SPEED_SHARE } else { 1.0 };

        let officer = &mut self.officers[index];
        officer.is_walking = direction != Vector::ZERO;
        officer.facing = facing;
        officer.swing_torch();
        let at = self.open.walk(officer.at, direction * speed);
        officer.at = at;
        self.open_door_ahead(at, direction, events);

        let is_leading = self.officers.iter().position(Officer::is_standing) == Some(index);
        if is_leading && self.trail.front().is_none_or(|last| !last.is_within(TRAIL_SPACING, at)) {
            self.trail.push_front(at);
            self.trail.truncate(TRAIL_LENGTH);
        }
    }

    /// Returns the way that an officer faces as they walk along `direction`, which may be zero.
    /// Just after an attack they keep facing its target.
    fn next_facing(&self, officer: &Officer, direction: Vector) -> Vector {
        let aim = if !self.is_blackout() {
            (officer.cooldown > 0).then_some(officer.facing)
        } else if officer.aim_steps > 0 {
            let reach = officer.character.gun().reach;
            let target = self.nearest_threat(officer.at, reach).filter(|&at| at != officer.at);
            target.map(|target| (target - officer.at).with_length(1.0))
        } else {
            None
        };
        aim.unwrap_or(if direction == Vector::ZERO { officer.facing } else { direction })
    }

    /// Returns whether one of the infected has hold of an officer, which happens only in a
    /// blackout. A stunned one lets go.
    pub fn is_clutched(&self, officer: &Officer) -> bool {
        self.is_blackout()
            && self.infected.iter().any(|infected| {
                infected.at.is_within(infected.breed.radius() + CLUTCH_REACH, officer.at)
                    && !infected.is_stunned()
                    && self.open.has_line_of_sight(infected.at, officer.at)
            })
    }

    /// Gives an officer the supplies within reach that they have a use for.
    pub(super) fn pick_up_supplies(&mut self, index: usize, events: &mut Vec<Event>) {
        let rounds_per_box = self.balance().rounds_per_box;
        let officer = &mut self.officers[index];
        self.supplies.retain(|&cell| {
            if cell.centre().is_within(PICK_UP_REACH, officer.at)
                && let Some(thing) = self.level.layout.get(cell)
                && try_pick_up(officer, thing, rounds_per_box)
            {
                events.push(Event::PickedUp(cell.centre(), thing.clone()));
                return false;
            }
            true
        });
    }

    /// Rescues the survivors within an officer's reach.
    pub(super) fn rescue_survivors(&mut self, index: usize, events: &mut Vec<Event>) {
        let at = self.officers[index].at;
        for survivor in
            self.waiting.extract_if(.., |survivor| survivor.at.is_within(RESCUE_REACH, at))
        {
            events.push(Event::Rescued(survivor.at));
            self.score += RESCUE_POINTS;
            self.rescued.push(Survivor { rescue_step: self.ticks, ..survivor });
        }
    }
}

/// Gives a thing to an officer if they have a use for it, and returns whether they took it.
fn try_pick_up(officer: &mut Officer, thing: &Thing, rounds_per_box: u32) -> bool {
    match *thing {
        Thing::Kit if officer.health < Officer::MAX_HEALTH => {
            officer.health = (officer.health + KIT_HEALTH).min(Officer::MAX_HEALTH);
        }
        Thing::Ammunition => officer.rounds += rounds_per_box,
        Thing::Extinguisher if officer.foam.is_none() => officer.foam = Some(Officer::MAX_FOAM),
        Thing::Prop(prop) if officer.prop.is_none() => {
            officer.prop = Some(HeldProp { kind: prop, blows_left: prop.durability() });
        }
        _ => return false,
    }
    true
}
