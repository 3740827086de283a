//! What must hold for every game.

use super::{BuiltInLevels, FileText, GameFiles, LevelFormat, Notation, export, render, replay};
use crate::{
    analysis::Analysis,
    engine::{Checksum, Digest, Job, Rng, Setup, Timeline},
    games::{
        blocks::rules::Blocks,
        chess::rules::Chess,
        contagion::rules::Contagion,
        exorcism::rules::Exorcism,
        four::rules::{Column, Four},
        grand_prix::rules::GrandPrix,
        quarantine::rules::Quarantine,
        starfall::rules::Starfall,
    },
    picture::{Art, PictureFormat},
};

fn digest(state: &impl Digest) -> Checksum {
    let mut sum = Checksum::EMPTY;
    state.digest(&mut sum);
    sum
}

/// `any_input` should give some that are refused.
fn holds_for<G: GameFiles + Art + Analysis>(
    frozen: &str,
    steps: usize,
    any_input: impl Fn(&G::State, &mut Rng) -> G::Input,
) {
    let starter = G::write_level(&G::starter());
    let folder = std::fs::read_dir(format!("{}/levels/{}", env!("CARGO_MANIFEST_DIR"), G::ID));
    assert_eq!(folder.unwrap().count(), G::SHIPPED.len());
    let (mut refusals, mut endings) = (0, 0);
    for (text, seed) in G::SHIPPED.iter().copied().chain([starter.as_str()]).zip(0..) {
        let level = G::read_level(&FileText::new(text).unwrap()).unwrap().level;
        assert_eq!((G::write_level(&level).as_str(), G::check(&level)), (text, Vec::new()));
        assert!(G::FORMATS.iter().all(|&format| export::game::<G>(&level, &[], format).is_ok()));

        let (mut timeline, mut rng) =
            (Timeline::<G>::new(&level, Setup::default()).unwrap(), Rng::new(seed));
        let mut digests = vec![digest(timeline.state())];
        for _ in 0..steps {
            let mut state = timeline.state().clone();
            let input = any_input(&state, &mut rng);
            if G::step(&mut state, input).is_err() {
                assert_eq!(Some(&digest(&state)), digests.last(), "a refusal changes nothing");
                refusals += 1;
            } else if !G::is_over(timeline.state()) {
                timeline.play(input).unwrap();
                digests.push(digest(timeline.state()));
            }
        }
        endings += usize::from(G::is_over(timeline.state()));
        let json = serde_json::to_value(G::state_json(timeline.state())).unwrap();
        assert!(json["score"].is_number() && json["over"] == G::is_over(timeline.state()));

        let written = replay::write(&timeline.to_replay());
        let (read, mut repeated) =
            (replay::read::<G>(&FileText::new(&written).unwrap()).unwrap(), Vec::new());
        read.verify(|state| repeated.push(digest(state))).unwrap();
        assert_eq!(repeated, digests, "a replay repeats");
        for step in (0..digests.len()).rev().step_by(steps / 100) {
            timeline.seek(step);
            assert_eq!(digest(timeline.state()), digests[step], "seeking equals playing");
        }
    }
    assert!(refusals > 0 && endings > 0);
    replay::read::<G>(&FileText::new(frozen).unwrap()).unwrap().verify(|_| {}).unwrap();
    let subject = render::Subject::<G> { level: G::starter(), game: None };
    assert!(
        render::render(subject, PictureFormat::Png, &Job::default())
            .unwrap()
            .bytes
            .starts_with(b"\x89PNG")
    );
}

#[test]
fn exorcism_is_a_game() {
    let input = |_: &_, rng: &mut Rng| {
        crate::games::exorcism::rules::Input::new(
            rng.below(2),
            crate::games::exorcism::rules::Action::ALL[rng.below(6)],
        )
    };
    holds_for::<Exorcism>(include_str!("../../tests/frozen/exorcism-v1.replay"), 700, input);
}

#[test]
fn chess_is_a_game() {
    holds_for::<Chess>(include_str!("../../tests/frozen/chess-v1.replay"), 700, |state, rng| {
        let moves = state.legal_moves();
        let [from, to] = [(); 2].map(|()| crate::games::chess::rules::Square::ALL[rng.below(64)]);
        let guess = crate::games::chess::rules::Input::Move(
            crate::games::chess::rules::Written::between(from, to, None),
        );
        moves.get(rng.below(moves.len() + 4)).map_or(guess, |&chosen| state.name(chosen))
    });
}

#[test]
fn four_in_a_row_is_a_game() {
    holds_for::<Four>(include_str!("../../tests/frozen/four-in-a-row-v1.replay"), 700, |_, rng| {
        Column(rng.below(9) as u8)
    });
}

#[test]
fn blocks_is_a_game() {
    holds_for::<Blocks>(include_str!("../../tests/frozen/blocks-v1.replay"), 700, |_, rng| {
        let [turn, shift] = [(); 2].map(|()| rng.below(3) as i8 - 1);
        let [hold, soft, drop] = [9, 2, 12].map(|odds| rng.below(odds) == 0);
        crate::games::blocks::rules::Input { hold, turn, shift, soft, drop }
    });
}

#[test]
fn starfall_is_a_game() {
    holds_for::<Starfall>(include_str!("../../tests/frozen/starfall-v1.replay"), 2500, |_, rng| {
        let [x, y] = [(); 2].map(|()| rng.below(13) as i8 - 6);
        crate::games::starfall::rules::Input { x, y, fire: rng.below(40) == 0 }
    });
}

#[test]
fn real_time_moves_take_chords_counts_and_comments_and_name_what_is_wrong() {
    let read = |text| {
        Starfall::read_inputs(text)
            .map(|inputs| Starfall::write_inputs(&inputs.collect::<Vec<_>>()))
            .map_err(|error| error.to_string())
    };
    assert_eq!(
        read("FIRE+left:2 2 # up\r\nwait; wait 0, down down"),
        Ok("left:2+fire 2, wait, down 2".into())
    );
    for (text, start) in [
        ("up\n  jump", "2:3: `jump` is not"),
        ("up 2 3", "1:6: `3` is not"),
        ("up:7", "1:1:"),
        ("up 99999999999999999999", "1:4: past the limit"),
    ] {
        assert!(read(text).unwrap_err().starts_with(start), "{text}");
    }
}

#[test]
fn grand_prix_is_a_game() {
    let driver = std::cell::RefCell::new(None);
    holds_for::<GrandPrix>(
        include_str!("../../tests/frozen/grand-prix-v1.replay"),
        10_000,
        |state, rng| {
            let mut driver = driver.borrow_mut();
            if state.ticks == 0 {
                *driver = Some(crate::games::grand_prix::analysis::Bot::new(
                    crate::games::grand_prix::analysis::Line::of(&state.track).into(),
                ));
            }
            let grid = crate::games::grand_prix::rules::Grid {
                second: Some(Default::default()),
                shares_camera: true,
                ..Default::default()
            };
            let erratic =
                crate::games::grand_prix::rules::Controls::new(1.0, 0.0, rng.below(3) as f32 - 1.0);
            crate::games::grand_prix::rules::Input {
                cars: [driver.as_mut().unwrap().choose(state, 0), erratic],
                grid: (state.ticks == 0).then_some(grid),
            }
        },
    );
}

#[test]
fn contagion_is_a_game() {
    holds_for::<Contagion>(
        include_str!("../../tests/frozen/contagion-v1.replay"),
        2500,
        |_, rng| {
            let [x, y] = [(); 2].map(|()| rng.below(3) as i8 - 1);
            let [bite, pounce, howl] = [90, 9, 9].map(|odds| rng.below(odds) == 0);
            crate::games::contagion::rules::Input { x, y, bite, pounce, howl }
        },
    );
}

#[test]
fn quarantine_is_a_game() {
    holds_for::<Quarantine>(
        include_str!("../../tests/frozen/quarantine-v1.replay"),
        2500,
        |state, rng| {
            let mut controls = || crate::games::quarantine::rules::Controls {
                x: rng.below(3) as i8 - 1,
                y: rng.below(3) as i8 - 1,
                fire: rng.below(200) == 0,
                uses: rng.below(9) == 0,
            };
            let squad = crate::games::quarantine::rules::Squad {
                second: Some(crate::games::quarantine::rules::Badge::Bruno),
                spare_rounds: 7,
                ..Default::default()
            };
            crate::games::quarantine::rules::Input {
                officers: [controls(), controls()],
                squad: (state.ticks == 0).then_some(squad),
            }
        },
    );
}
