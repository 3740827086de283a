//! The maps of where real players walked, died and gave up, made by playing their attempts again.

use std::{mem, sync::Arc};

use super::{
    legend::{Legend, describe_map},
    overlays::tint,
};
use crate::{
    engine::Job,
    games::exorcism::{
        rules::{Event, Exorcism, Level, State},
        ui::command_list::Overlay,
    },
    grid::{Cell, Counts, Room},
    profile::attempts::{AttemptGroup, CheckedAttempt},
    ui::{
        background::Background,
        canvas::{HeatLayer, HeatMap, Scene},
        document::ShownAttempts,
    },
};

/// The attempts on one version of a level, as a key for background work. Keys are equal only if
/// they point to the same group, which makes them cheap to compare.
#[derive(Clone)]
struct Played(Arc<AttemptGroup>);

impl PartialEq for Played {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// How often each thing happened on each cell, in all the rounds of some attempts.
struct Tally {
    walked: Counts,
    died: Counts,
    gave_up: Counts,
}

impl Tally {
    /// Plays a group's attempts, or returns `None` if the job is cancelled.
    fn of(Played(group): &Played, job: &Job) -> Option<Self> {
        // The level and the attempts were found sound when they were loaded.
        let level = group.level.file.read::<Exorcism>().ok()?;
        let start = State::new(&level).ok()?;
        let zero = || Counts::zero(level.room.size());
        let mut tally = Self { walked: zero(), died: zero(), gave_up: zero() };
        for listed in &group.attempts {
            tally.add(&listed.attempt, &level, start.clone(), job)?;
        }
        Some(tally)
    }

    /// Plays an attempt from the level's start `state`, and adds it to the counts. Steps that it
    /// shares with the attempt before it are not counted again. Returns `None` if the job is
    /// cancelled or the attempt does not play.
    fn add(
        &mut self,
        attempt: &CheckedAttempt,
        level: &Level,
        mut state: State,
        job: &Job,
    ) -> Option<()> {
        let cells = |state: &State| state.players().map(|player| player.pose.at).collect();
        let mut before: Vec<Cell> = cells(&state);
        if attempt.record.shared == 0 {
            for &cell in &before {
                count(&mut self.walked, cell);
            }
        }
        let mut last_actor = None;
        let inputs = attempt.record.to_replay::<Exorcism>(level).ok()?.inputs;
        for (index, input) in inputs.into_iter().enumerate() {
            let events = state.advance(input).ok().filter(|_| !job.is_cancelled())?;
            last_actor = input.actor().or(last_actor);
            let left = mem::replace(&mut before, cells(&state));
            // A won game stands at the start of a round that is never played.
            if index < attempt.record.shared || state.is_won() {
                continue;
            }
            for (&cell, _) in before.iter().zip(&left).filter(|(now, then)| now != then) {
                count(&mut self.walked, cell);
            }
            for event in events {
                if let Event::PlayerKilled { at, .. } = event {
                    count(&mut self.died, at);
                }
            }
        }
        // Of several players, the one who moved last stands for them all.
        let quitter = state.living_players().max_by_key(|&(player, _)| Some(player) == last_actor);
        if let Some((_, pose)) = quitter.filter(|_| attempt.is_given_up) {
            count(&mut self.gave_up, pose.at);
        }
        Some(())
    }

    /// Returns an overlay's map for a room as it is now, which leaves out what is no longer floor.
    fn map(&self, overlay: Overlay, room: &Room) -> HeatMap {
        let counts = match overlay {
            Overlay::PlayersDied => &self.died,
            Overlay::PlayersGaveUp => &self.gave_up,
            _ => &self.walked,
        };
        let mut on_floor = Counts::zero(room.size());
        for (cell, count) in counts.iter().filter(|&(cell, _)| room.is_free(cell)) {
            on_floor.set(cell, count);
        }
        HeatMap::new(on_floor)
    }
}

/// Adds one to a cell's count.
fn count(counts: &mut Counts, cell: Cell) {
    counts.set(cell, counts.get(cell).saturating_add(1));
}

/// The maker and painter of the players' maps.
#[derive(Default)]
pub(crate) struct PlayerMaps {
    /// The counts for the attempts on show, which are slow to make.
    tallies: Background<Played, Arc<Tally>>,
    /// One overlay's map of those counts, on the room as it is now.
    maps: Background<(Played, Overlay, Room), HeatMap>,
    layer: HeatLayer,
}

impl PlayerMaps {
    /// Draws one of the players' overlays on a room, and returns its legend.
    pub fn draw(
        &mut self,
        scene: &Scene,
        overlay: Overlay,
        room: &Room,
        shown: Option<ShownAttempts<'_>>,
    ) -> Legend {
        let Some(shown) = shown else {
            return Legend::notice(scene, tr!("exorcism-map-no-attempts"));
        };
        let ctx = scene.painter.ctx();
        let played = Played(Arc::clone(shown.group));
        self.tallies.request(ctx, &played, |played, job| Tally::of(played, job).map(Arc::new));
        if let Some(tally) = self.tallies.answer(&played).cloned() {
            let request = (played.clone(), overlay, room.clone());
            self.maps.request(ctx, &request, move |(_, overlay, room), _| {
                Some(tally.map(*overlay, room))
            });
        }
        // While a stroke changes the walls, the last map serves if the room has kept its size.
        let latest = self.maps.latest().filter(|((of, kind, on), _)| {
            *of == played && *kind == overlay && on.size() == room.size()
        });
        let Some((_, heat)) = latest else {
            return Legend::notice(scene, tr!("exorcism-map-working", map = overlay.label()));
        };
        let colour = tint(overlay, scene.colours);
        self.layer.draw(scene, heat, colour);
        let caption = describe_map(overlay, heat, None);
        let text =
            if shown.is_earlier { tr!("exorcism-map-earlier-room", caption) } else { caption };
        Legend { text, colour, labels: heat.visible_numbers(scene) }
    }
}
