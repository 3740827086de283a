//! The ideal lap and the scenery of the track that is being edited, which are worked out in the
//! background.
//!
//! The *ideal lap* is the quickest that a given car could drive, by simulation.

use egui::Context;

use crate::{
    engine::Pins,
    games::grand_prix::{
        analysis::{CarChoice, IdealLap},
        rules::{Entry, Level, State},
        ui::scene::Scenery,
    },
    ui::background::Background,
};

/// The seconds between frames while the lap is out of date.
const POLL_INTERVAL: f32 = 0.03;

/// A track and a car to simulate.
#[derive(Clone, PartialEq)]
struct LapQuery {
    level: Level,
    /// The car and its set-up.
    entry: Entry,
}

impl LapQuery {
    /// Makes a query that leaves out the level's name, notes and pins, which do not affect the lap.
    fn new(level: &Level, entry: Entry) -> Self {
        let level =
            Level { name: "".into(), notes: "".into(), pins: Pins::default(), ..level.clone() };
        Self { level, entry }
    }

    /// Returns the ideal lap and the scenery, or `None` if the level has errors.
    fn simulate(&self) -> Option<(IdealLap, Scenery)> {
        let track = State::new(&self.level).ok()?.track;
        Some((IdealLap::new(&track, CarChoice::Exactly(self.entry)), Scenery::new(&track)))
    }
}

/// A simulator that keeps an ideal lap up to date with the level.
#[derive(Default)]
pub(super) struct Simulator {
    /// The background simulation. Its answer is `None` if the level has errors.
    work: Background<LapQuery, Option<(IdealLap, Scenery)>>,
    /// The query being worked on. It is not replaced until it is answered, or a drag, which changes
    /// the level in every frame, would never get an answer.
    pending: Option<LapQuery>,
    /// Whether the latest answer is about the level and the car as they stand.
    is_current: bool,
}

impl Simulator {
    /// Starts a simulation if the level or the car has changed. It must be called on every frame.
    pub fn refresh(&mut self, ctx: &Context, level: &Level, entry: Entry) {
        let wanted = LapQuery::new(level, entry);
        self.pending.take_if(|pending| self.work.answer(pending).is_some());
        let pending = self.pending.get_or_insert_with(|| wanted.clone());
        // Asking again for the same lap does not restart the work.
        self.work.request(ctx, pending, |query, _| Some(query.simulate()));
        self.is_current = self.work.answer(&wanted).is_some();
        if !self.is_current {
            ctx.request_repaint_after_secs(POLL_INTERVAL);
        }
    }

    /// Returns the latest lap, which may be a moment out of date.
    pub fn lap(&self) -> Option<&IdealLap> {
        self.latest().map(|(lap, _scenery)| lap)
    }

    /// Returns the latest scenery, which may be a moment out of date.
    pub fn scenery(&self) -> Option<&Scenery> {
        self.latest().map(|(_lap, scenery)| scenery)
    }

    fn latest(&self) -> Option<&(IdealLap, Scenery)> {
        let (_request, answer) = self.work.latest()?;
        answer.as_ref()
    }

    /// Returns whether the latest answer is about the level and the car as they stand.
    pub fn is_current(&self) -> bool {
        self.is_current
    }
}
