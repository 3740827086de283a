//! The tests that every game must pass. Each game calls them from its own folder.

use std::{fs, path::PathBuf, sync::Arc};

use super::{FileText, GameFiles, export, pins, render, replay};
use crate::{
    analysis::Analysis,
    engine::{Checksum, Digest, Game, Job, Pin, Rng, Setup, Timeline},
    picture::{Art, PictureFormat},
};

/// Checks a game's files, rules and pictures on each built-in level. `any_input` is called `steps`
/// times on each; some of its inputs must be refused, and some game must end. `frozen_replay` is
/// the text of a released replay, which must still verify.
pub(crate) fn check_game<G: GameFiles + Art + Analysis>(
    frozen_replay: &str,
    steps: usize,
    mut any_input: impl FnMut(&G::State, &mut Rng) -> G::Input,
) {
    let folder = fs::read_dir(format!("{}/levels/{}", env!("CARGO_MANIFEST_DIR"), G::ID));
    let is_level = |path: &PathBuf| path.extension().is_some_and(|extension| extension == "ron");
    let levels = folder.unwrap().map(|entry| entry.unwrap().path()).filter(is_level);
    assert_eq!(levels.count(), G::SHIPPED.len(), "every level in the folder is built in");
    let starter = G::write_level(&G::starter());
    let mut refusals = 0;
    let mut has_ended = false;
    for (text, seed) in G::SHIPPED.iter().copied().chain([starter.as_str()]).zip(0..) {
        let level = check_file::<G>(text);
        let mut rng = Rng::new(seed);
        let mut game = RandomGame::<G>::play(&level, steps, |state| any_input(state, &mut rng));
        game.check_state_json();
        game.check_replay();
        game.check_pin();
        refusals += game.refusals;
        has_ended |= G::is_over(game.timeline.state());
        game.check_seeking(steps / 100);
    }
    assert_ne!(refusals, 0, "no input was refused");
    assert!(has_ended, "no game ended");
    replay::read::<G>(&FileText::new(frozen_replay).unwrap()).unwrap().verify(|_| {}).unwrap();
    let subject = render::Subject::<G> { level: G::starter(), game: None };
    let picture = render::render(subject, PictureFormat::Png, &Job::default()).unwrap();
    assert_eq!(&picture.bytes[..4], b"\x89PNG");
}

/// Checks that a level's file has no problems, is written back unchanged and can be exported in
/// each of the game's formats. Returns the level.
fn check_file<G: GameFiles>(text: &str) -> G::Level {
    let file = FileText::new(text).unwrap();
    assert!(file.header.version <= G::VERSION, "the game writes a version newer than it declares");
    let level = G::read_level(&file).unwrap().level;
    assert_eq!(G::write_level(&level), text);
    assert_eq!(G::check(&level), []);
    let key_text = |level: &G::Level| G::write_level(&G::without_metadata(level));
    assert_eq!(key_text(&G::for_players(&level)), key_text(&level));
    for &format in G::FORMATS {
        assert_eq!(export::game::<G>(&level, &[], format).err(), None);
    }
    level
}

/// Returns the checksum of one state.
fn digest(state: &impl Digest) -> Checksum {
    let mut sum = Checksum::EMPTY;
    state.digest(&mut sum);
    sum
}

/// A game that was played with arbitrary inputs.
struct RandomGame<G: Game> {
    timeline: Timeline<G>,
    /// The checksum of every state, from the first.
    digests: Vec<Checksum>,
    /// The number of inputs that the rules refused.
    refusals: usize,
}

impl<G: GameFiles> RandomGame<G> {
    /// Offers a new game `steps` inputs, and checks that each refused one changes nothing.
    fn play(
        level: &G::Level,
        steps: usize,
        mut input_for: impl FnMut(&G::State) -> G::Input,
    ) -> Self {
        let mut timeline = Timeline::<G>::new(level, Setup::default()).unwrap();
        let mut digests = vec![digest(timeline.state())];
        let mut refusals = 0;
        for _ in 0..steps {
            let mut state = timeline.state().clone();
            let input = input_for(&state);
            if G::step(&mut state, input).is_err() {
                assert_eq!(Some(&digest(&state)), digests.last(), "a refusal changes nothing");
                refusals += 1;
            } else if !G::is_over(timeline.state()) {
                timeline.play(input).unwrap();
                digests.push(digest(timeline.state()));
            }
        }
        Self { timeline, digests, refusals }
    }

    /// Checks that the state's JSON has a score, and says truly whether the game is over.
    fn check_state_json(&self) {
        let json = serde_json::to_value(G::state_json(self.timeline.state())).unwrap();
        assert!(json["score"].is_number(), "{json}");
        assert_eq!(json["over"], G::is_over(self.timeline.state()));
    }

    /// Checks that the game's replay, written and read back, goes through the same states.
    fn check_replay(&self) {
        let written = replay::write(&self.timeline.to_replay());
        let read = replay::read::<G>(&FileText::new(&written).unwrap()).unwrap();
        let mut repeated = Vec::new();
        read.verify(|state| repeated.push(digest(state))).unwrap();
        assert_eq!(repeated, self.digests, "a replay repeats");
    }

    /// Checks that the game can be pinned to its level: the pin is saved, holds, breaks if it is
    /// tampered with, and is neither handed to players nor part of the level's key.
    fn check_pin(&self) {
        let Some(field) = G::PINS else { return };
        let job = Job::default();
        let level = self.timeline.level();
        let with_pin = |pin: Pin| {
            let mut pinned = level.clone();
            *(field.get_mut)(&mut pinned) = vec![pin].into();
            G::read_level(&FileText::new(&G::write_level(&pinned)).unwrap()).unwrap()
        };
        let name = |_| "A \"game\"".into();
        let mut pin = pins::record_pin::<G>(level, 0, self.timeline.inputs(), name, &job).unwrap();
        let saved = with_pin(pin.clone());
        assert_eq!(saved.leftovers, []);
        assert_eq!(pins::pins_of::<G>(&saved.level), [pin.clone()]);
        assert_eq!(pins::broken_pins::<G>(&saved.level, &job), []);
        assert_eq!(pins::pins_of::<G>(&G::for_players(&saved.level)), []);
        let key_text = |level: &G::Level| G::write_level(&G::without_metadata(level));
        assert_eq!(key_text(&saved.level), key_text(level));

        let changes = Arc::make_mut(&mut pin.milestones).figures.values_mut().next().unwrap();
        let (step, value) = changes.last_mut().unwrap();
        *value += 1;
        let step = *step;
        let breaks = pins::find_breaks::<G>(&with_pin(pin).level, &job);
        assert_eq!(breaks[0].as_ref().map(|found| found.step), Some(step));
    }

    /// Rewinds from the end, `stride` steps at a time, and checks each state against its checksum.
    fn check_seeking(&mut self, stride: usize) {
        for step in (0..self.digests.len()).rev().step_by(stride) {
            self.timeline.seek(step);
            assert_eq!(digest(self.timeline.state()), self.digests[step], "seeking equals playing");
        }
    }
}
