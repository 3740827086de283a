//! The search for the lap to race against: the best among the stored games (the *records*), or in
//! this race.
//!
//! The recording of that lap is the *ghost*.

use egui::Context;
use serde::{Deserialize, Serialize};

use crate::{
    engine::{Game, Job},
    formats::{FileText, replay},
    games::grand_prix::{
        analysis::Ghost,
        rules::{GrandPrix, Level, RuleSet},
    },
    profile::records::{LevelKey, Records, Result, high_scores},
    ui::{
        background::Background,
        playtest::Playtest,
        questions::{GameSoFar, Question},
        records::{Fetched, Loading, RecordsQueue},
    },
};

/// How far a race has got. The ghost is sought again whenever this changes.
#[derive(Clone, PartialEq)]
struct Progress {
    /// The seed, which tells one race from the next.
    seed: u64,
    /// The laps that the first car has completed.
    laps: usize,
}

/// The key of a search for the ghost. A new search starts whenever it changes.
#[derive(Clone, PartialEq)]
struct Search {
    progress: Progress,
    /// Whether the replay of the track's record had been read by then. A search does not wait for
    /// it, but is repeated when it comes.
    has_record: bool,
}

/// The question which lap is the best, of a race so far and of the track's record.
#[derive(Serialize, Deserialize)]
pub(crate) struct BestLap {
    /// The texts of the replays that hold the records.
    records: Vec<String>,
}

impl Question for BestLap {
    type Game = GrandPrix;
    type Answer = Option<Ghost>;

    const NAME: &'static str = "grand prix: best lap";

    fn answer(&self, so_far: &GameSoFar<GrandPrix>, _: &Job) -> Option<Ghost> {
        let from_records = self.records.iter().filter_map(|text| ghost_of_replay(text));
        let from_this_race = Ghost::from_race(&so_far.game.level, &so_far.game.inputs);
        from_records.chain(from_this_race).min_by_key(|ghost| ghost.milliseconds)
    }
}

/// A finder of the ghost, which replays races in the background.
#[derive(Default)]
pub(super) struct GhostFinder {
    /// The texts of the replays that hold the track's records.
    record: Fetched<Vec<String>>,
    /// The progress at which that was last asked for.
    asked_at: Option<Progress>,
    /// The background search. Its answer is `None` if there is no lap to race against yet.
    work: Background<Search, Option<Ghost>>,
}

impl GhostFinder {
    /// Starts a search at the start of a race and after each lap. It must be called on every frame.
    pub fn refresh(
        &mut self,
        ctx: &Context,
        playtest: &Playtest<GrandPrix>,
        records: &RecordsQueue,
    ) {
        let timeline = playtest.timeline();
        let laps = playtest.state().cars[0].timing.laps.len();
        let progress = Progress { seed: timeline.setup().seed, laps };
        if self.asked_at.as_ref() != Some(&progress) {
            self.asked_at = Some(progress.clone());
            let level = timeline.level().clone();
            self.record.refresh(records.read(move |records, _| record_replays(records, &level)));
        }
        let has_record = !matches!(self.record.poll(), Loading::Waiting(_));
        self.work.ask(ctx, &Search { progress, has_record }, || {
            let records = self.record.value().clone();
            (BestLap { records }, GameSoFar::of(timeline, timeline.cursor()))
        });
    }

    /// Returns the best lap that has been found so far.
    pub fn ghost(&self) -> Option<&Ghost> {
        let (_search, ghost) = self.work.latest()?;
        ghost.as_ref()
    }
}

/// Returns the texts of the replays that hold a track's record under its own rules, and under the
/// classic ones. A lap that was set before the track had the modern rules is thus still raced.
fn record_replays(records: &mut dyn Records, level: &Level) -> Result<Vec<String>> {
    let mut texts = Vec::from_iter(record_replay(records, level)?);
    if level.rules != RuleSet::Classic {
        texts.extend(record_replay(records, &Level { rules: RuleSet::Classic, ..level.clone() })?);
    }
    Ok(texts)
}

/// Returns the text of the replay that holds a track's record, if there is one.
fn record_replay(records: &mut dyn Records, level: &Level) -> Result<Option<String>> {
    let races = records.finished_games(GrandPrix::ID, Some(LevelKey::of::<GrandPrix>(level)))?;
    let Some(&best) = high_scores(&races).first() else { return Ok(None) };
    let (_row, text) = records.game_with_replay(GrandPrix::ID, best.version.number)?;
    Ok(Some(text))
}

/// Returns the best lap in the text of a replay.
fn ghost_of_replay(text: &str) -> Option<Ghost> {
    let race = replay::read::<GrandPrix>(&FileText::new(text).ok()?).ok()?;
    Ghost::from_race(&race.level, &race.inputs)
}
