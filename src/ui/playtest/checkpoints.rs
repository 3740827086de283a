//! Keeping every seek within a frame, however slow a game's steps are.
//!
//! A seek plays again from the last *checkpoint*, which is a stored state. A timeline has no clock,
//! and places its own by counting steps. More are added here by the time that the steps took.

use std::time::Duration;

use web_time::Instant;

use crate::{
    engine::{Game, Job, Replay, ReplayError, Timeline},
    language::Message,
};

/// The most time that the steps between two checkpoints may take to compute, and so about the
/// longest that a seek takes.
const MAX_WORK_BETWEEN: Duration = Duration::from_millis(10);

/// The timer of a timeline's new steps, which adds a checkpoint whenever one is due.
#[derive(Default)]
pub(super) struct CheckpointTimer {
    /// The time that the steps have taken since it last added one.
    work: Duration,
}

impl CheckpointTimer {
    /// Plays an input at a timeline's cursor, as [`Timeline::play`] does.
    pub fn play<G: Game>(
        &mut self,
        timeline: &mut Timeline<G>,
        input: G::Input,
    ) -> Result<Vec<G::Event>, G::Refusal> {
        let is_new = timeline.next_input() != Some(input);
        let started = Instant::now();
        let events = timeline.play(input)?;
        if is_new {
            self.work += started.elapsed();
        }
        if self.work >= MAX_WORK_BETWEEN {
            timeline.add_checkpoint();
            self.work = Duration::ZERO;
        }
        Ok(events)
    }
}

/// Plays a replay once, and returns its timeline at step 0 if it plays as it was recorded.
///
/// Each step counts towards the job's progress. Returns `Ok(None)` if the job is cancelled.
pub(crate) fn verified_timeline<G: Game>(
    replay: &Replay<G>,
    job: &Job,
) -> Result<Option<Timeline<G>>, ReplayError> {
    let mut timeline = Timeline::<G>::new(&replay.level, replay.setup)?;
    let mut timer = CheckpointTimer::default();
    job.add_parts(replay.inputs.len());
    for (index, &input) in replay.inputs.iter().enumerate() {
        if job.is_cancelled() {
            return Ok(None);
        }
        if let Err(refusal) = timer.play(&mut timeline, input) {
            return Err(ReplayError::Refused { step: index + 1, cause: Message::of(refusal) });
        }
        job.advance();
    }
    replay.check_last_state(timeline.state())?;
    timeline.seek(0);
    Ok(Some(timeline))
}

#[cfg(test)]
mod tests {
    use std::{cell::Cell, thread};

    use super::*;
    use crate::engine::{Checksum, Digest, GameOver, Outcome, Problem, Setup, Unplayable};

    thread_local! {
        /// The number of steps that this test has played.
        static STEPS_PLAYED: Cell<usize> = const { Cell::new(0) };
    }

    /// The state and the input of [`Sum`].
    #[derive(Clone, Copy, Debug, PartialEq)]
    struct Number(u64);

    impl Digest for Number {
        fn digest(&self, sum: &mut Checksum) {
            sum.add(self.0);
        }
    }

    /// The input that takes so long that a checkpoint is due after it.
    const SLOW: u64 = 100;

    /// A game that adds up its inputs, and refuses 0.
    struct Sum;

    impl Game for Sum {
        const ID: &'static str = "sum";
        const RULES_VERSION: u32 = 1;

        type Level = i32;
        type State = Number;
        type Input = Number;
        type Event = ();
        type Refusal = GameOver;

        fn check(_: &i32) -> Vec<Problem> {
            Vec::new()
        }

        fn start(_: &i32, _: Setup) -> Result<Number, Unplayable> {
            Ok(Number(0))
        }

        fn step(state: &mut Number, Number(input): Number) -> Result<Vec<()>, GameOver> {
            STEPS_PLAYED.set(STEPS_PLAYED.get() + 1);
            match input {
                0 => return Err(GameOver),
                SLOW => thread::sleep(MAX_WORK_BETWEEN),
                _ => {}
            }
            state.0 += input;
            Ok(Vec::new())
        }

        fn is_over(_: &Number) -> bool {
            false
        }

        fn outcome(_: &Number) -> Outcome {
            Outcome::default()
        }

        fn plays_alike(a: &Number, b: &Number) -> bool {
            a == b
        }
    }

    fn replay_of(inputs: &[u64]) -> Replay<Sum> {
        let last = Number(inputs.iter().sum());
        Replay::new(0, Setup::default(), inputs.iter().copied().map(Number).collect(), &last)
    }

    fn fault_of(replay: &Replay<Sum>) -> String {
        verified_timeline(replay, &Job::default()).err().unwrap().to_string()
    }

    #[test]
    fn a_replay_is_played_once_and_reports_its_progress() {
        let job = Job::default();
        let timeline = verified_timeline(&replay_of(&[1, 2, 3]), &job).unwrap().unwrap();
        assert_eq!((timeline.cursor(), timeline.len()), (0, 3));
        assert_eq!(STEPS_PLAYED.get(), 3);
        assert_eq!(job.progress(), (3, 3));
    }

    #[test]
    fn a_seek_plays_no_slow_step_again() {
        let replay = replay_of(&[1, SLOW, 2, SLOW, 3]);
        let mut timeline = verified_timeline(&replay, &Job::default()).unwrap().unwrap();
        STEPS_PLAYED.set(0);
        timeline.seek(4);
        assert_eq!((*timeline.state(), STEPS_PLAYED.get()), (Number(203), 0));
    }

    #[test]
    fn a_cancelled_replay_is_not_played() {
        let job = Job::default();
        job.cancel();
        assert!(verified_timeline(&replay_of(&[1, 2]), &job).unwrap().is_none());
        assert_eq!(STEPS_PLAYED.get(), 0);
    }

    #[test]
    fn a_refused_input_is_named_by_its_step() {
        let fault = fault_of(&replay_of(&[1, 0]));
        assert_eq!(fault, "the replay does not play: step 2: the game is over");
    }

    #[test]
    fn a_changed_input_does_not_match_the_checksum() {
        let mut replay = replay_of(&[1, 2]);
        replay.inputs[1] = Number(3);
        assert_eq!(fault_of(&replay), ReplayError::ChecksumMismatch.to_string());
    }
}
