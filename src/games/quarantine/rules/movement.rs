//! How an officer walks, and collects the supplies and survivors that they come near.
//!
//! An *officer* is a player's character, and an `index` is into `State::officers`. The *trail* is
//! the leading officer's latest positions, along which the rescued follow.

use super::{Controls, Event, Officer, State, Thing, officer::HeldProp};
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
/// The rounds in a box of ammunition.
const ROUNDS_PER_BOX: u32 = 24;

impl State {
    /// Walks an officer one step, opening any door that they walk into.
    pub(super) fn move_officer(
        &mut self,
        index: usize,
        controls: Controls,
        events: &mut Vec<Event>,
    ) {
        let direction = controls.direction();
        let officer = &mut self.officers[index];
        officer.recover();
        officer.is_walking = direction != Vector::ZERO;
        // Just after an attack they keep facing its target.
        if officer.is_walking && officer.cooldown == 0 {
            officer.facing = direction;
        }
        let at = self.open.walk(officer.at, direction * Officer::SPEED);
        officer.at = at;
        self.open_door_ahead(at, direction, events);

        let is_leading = self.officers.iter().position(Officer::is_standing) == Some(index);
        if is_leading && self.trail.front().is_none_or(|last| !last.is_within(TRAIL_SPACING, at)) {
            self.trail.push_front(at);
            self.trail.truncate(TRAIL_LENGTH);
        }
    }

    /// Gives an officer the supplies within reach that they have a use for.
    pub(super) fn pick_up_supplies(&mut self, index: usize, events: &mut Vec<Event>) {
        let officer = &mut self.officers[index];
        self.supplies.retain(|&cell| {
            if cell.centre().is_within(PICK_UP_REACH, officer.at)
                && let Some(thing) = self.level.layout.get(cell)
                && try_pick_up(officer, thing)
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
            self.rescued.push(survivor);
        }
    }
}

/// Gives a thing to an officer if they have a use for it, and returns whether they took it.
fn try_pick_up(officer: &mut Officer, thing: &Thing) -> bool {
    match *thing {
        Thing::Kit if officer.health < Officer::MAX_HEALTH => {
            officer.health = (officer.health + KIT_HEALTH).min(Officer::MAX_HEALTH);
        }
        Thing::Ammunition => officer.rounds += ROUNDS_PER_BOX,
        Thing::Extinguisher if officer.foam.is_none() => officer.foam = Some(Officer::MAX_FOAM),
        Thing::Prop(prop) if officer.prop.is_none() => {
            officer.prop = Some(HeldProp { kind: prop, blows_left: prop.durability() });
        }
        _ => return false,
    }
    true
}
