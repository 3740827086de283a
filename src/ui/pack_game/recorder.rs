//! Keeping the attempts that are made on a pack's levels.
//!
//! A [`Stage`] is the level in play, and a [`Moment`] is a point in play at which an attempt may
//! end.

use egui::Context;

use super::stage::Stage;
use crate::{
    engine::Checksum,
    formats::attempts::{Attempt, Attempts},
    ui::{context::AppContext, document::Moment},
};

/// The attempts that have ended.
pub(super) struct Recorder {
    kept: Attempts,
    /// The number of attempts that have ended since it was made.
    pub version: u64,
    /// A running hash of frame times, from which the next attempt's id is taken. It stays the same
    /// while a level is played, so that an unfinished copy of an attempt has the id too.
    noise: Checksum,
}

impl Recorder {
    /// Returns a recorder that adds to some earlier attempts.
    pub fn new(earlier: Attempts) -> Self {
        let mut noise = Checksum::EMPTY;
        for (_, attempt) in earlier.all() {
            noise.add(attempt.id.into());
        }
        Self { kept: earlier, version: 0, noise }
    }

    /// Keeps the attempt that ends at a moment, if one does. `stage` is none between levels.
    pub fn note(
        &mut self,
        moment: Moment,
        stage: Option<&mut Stage>,
        ctx: &Context,
        app: &AppContext,
    ) {
        if let Some(stage) = stage {
            let moment = match moment {
                Moment::Command(command) => Moment::Command(stage.meaning_of(command)),
                other => other,
            };
            let Some((level, attempt)) = stage.tab.take_attempt(moment, ctx, app) else { return };
            self.kept.push(level, Attempt { id: self.next_id(), ..attempt });
            self.version += 1;
        }
        // No two players have their frames at the same times, and the times cannot be read back.
        self.noise.add(ctx.time().to_bits());
    }

    /// Returns the attempts that have ended, and any that is under way on a stage.
    pub fn attempts(&self, stage: Option<&Stage>) -> Attempts {
        let mut attempts = self.kept.clone();
        if let Some((level, attempt)) = stage.and_then(|stage| stage.tab.attempt_under_way()) {
            attempts.push(level, Attempt { id: self.next_id(), ..attempt });
        }
        attempts
    }

    /// Returns the id of the attempt that is under way or comes next.
    fn next_id(&self) -> u32 {
        let Checksum(noise) = self.noise;
        (noise ^ (noise >> u32::BITS)) as u32
    }
}
