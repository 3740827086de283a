use super::{dealer::Dealer, scoring::STEP, *};
use crate::{
    formats::{BuiltInLevels, FileText, LevelFormat, Notation},
    games::blocks::analysis::{Bot, Progress, Statistics, lore, remark},
};

fn level(fields: &str) -> Level {
    let text = format!("(version: 1, game: \"blocks\", name: \"\", {fields})");
    Blocks::read_level(&FileText::new(&text).unwrap()).unwrap().level
}

fn play(state: &mut State, moves: &str) -> Vec<Event> {
    Blocks::read_inputs(moves).unwrap().flat_map(|input| state.step(input).unwrap()).collect()
}

fn played(fields: &str, moves: &str) -> State {
    let mut state = State::new(&level(fields), 0).unwrap();
    play(&mut state, moves);
    state
}

fn cells(state: &State) -> [(i32, i32); 4] {
    let mut cells = state.piece().unwrap().cells();
    cells.sort_unstable();
    cells
}

/// SRS is also published as offsets for each facing, from which every kick is a difference.
#[test]
fn the_kick_tables_are_those_that_the_published_offsets_give() {
    let common = [
        [(0, 0); 5],
        [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
        [(0, 0); 5],
        [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
    ];
    let long = [
        [(0, 0), (-1, 0), (2, 0), (-1, 0), (2, 0)],
        [(-1, 0), (0, 0), (0, 0), (0, 1), (0, -2)],
        [(-1, 1), (1, 1), (-2, 1), (1, 0), (-2, 0)],
        [(0, 1), (0, 1), (0, 1), (0, -1), (0, 2)],
    ];
    for kind in Kind::ALL.into_iter().filter(|&kind| kind != Kind::O) {
        let offsets = if kind == Kind::I { long } else { common };
        for (from, clockwise) in (0..4).flat_map(|from| [(from, true), (from, false)]) {
            let to = (from + if clockwise { 1 } else { 3 }) % 4;
            let shift = |test: usize| {
                (
                    offsets[from][test].0 - offsets[to][test].0,
                    offsets[from][test].1 - offsets[to][test].1,
                )
            };
            let expected = std::array::from_fn(|test| {
                (shift(test).0 - shift(0).0, shift(test).1 - shift(0).1)
            });
            let piece = Piece { facing: from as u8, ..Piece::entering(kind, Rules::Modern) };
            assert_eq!(piece.kicks(clockwise), expected, "{kind:?} from {from} to {to}");
        }
    }
}

#[test]
fn modern_pieces_kick_off_a_wall_and_classic_ones_do_not() {
    assert_eq!(
        cells(&played("speed: 0, sequence: \"T\"", "")),
        [(3, 19), (4, 19), (4, 20), (5, 19)]
    );
    assert_eq!(
        cells(&played("speed: 0, sequence: \"T\"", "cw, left 9, cw")),
        [(0, 19), (1, 18), (1, 19), (2, 19)]
    );
    let classic = |kind: char, moves| {
        cells(&played(&format!("rules: Classic, speed: 0, sequence: \"{kind}\""), moves))
    };
    assert_eq!(classic('T', ""), [(4, 19), (5, 18), (5, 19), (6, 19)]);
    assert_eq!(classic('T', "ccw, left 9, ccw"), [(0, 18), (0, 19), (0, 20), (1, 19)]);
    assert_eq!(classic('O', "cw"), [(4, 18), (4, 19), (5, 18), (5, 19)]);
    for turn in ["cw", "ccw"] {
        assert_eq!(classic('I', turn), [(5, 18), (5, 19), (5, 20), (5, 21)]);
        assert_eq!(classic('S', turn), [(5, 19), (5, 20), (6, 18), (6, 19)]);
        assert_eq!(classic('Z', turn), [(5, 18), (5, 19), (6, 19), (6, 20)]);
    }
    assert_eq!(classic('S', "cw 2, hold, drop"), classic('S', ""));
}

#[test]
fn the_gravity_tables() {
    let frames = [
        48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2,
        2, 1,
    ];
    for (speed, frames) in frames.into_iter().enumerate() {
        let row = |steps: usize| {
            played(&format!("rules: Classic, speed: {speed}"), &format!("wait {steps}"))
                .piece()
                .unwrap()
                .at
                .1
        };
        assert_eq!(
            (row(5 * frames - 1), row(5 * frames)),
            (row(0) - 4, row(0) - 5),
            "speed {speed}"
        );
    }
    for speed in 1..=20 {
        let seconds = (0.8 - f64::from(speed - 1) * 0.007).powi(speed as i32 - 1);
        assert!(
            (f64::from(Rules::Modern.row_time(speed).unwrap()) - seconds * 60.0 * f64::from(STEP))
                .abs()
                < 1.01
        );
    }
    let rise =
        |start| (0..).find(|&lines| Rules::Classic.speed_after(start, lines) > start).unwrap();
    assert_eq!([0, 5, 9, 12, 15, 16, 18, 19].map(rise), [10, 60, 100, 100, 100, 110, 130, 140]);
}

#[test]
fn the_scoring_tables() {
    let points = |rules, spin, lines, speed| {
        Clear { lines, spin, combo: 0, is_back_to_back: false }.points(rules, speed)
    };
    assert_eq!(
        [1, 2, 3, 4].map(|lines| points(Rules::Modern, Spin::None, lines, 3)),
        [300, 900, 1500, 2400]
    );
    assert_eq!(
        [0, 1, 2, 3].map(|lines| points(Rules::Modern, Spin::Full, lines, 1)),
        [400, 800, 1200, 1600]
    );
    assert_eq!([0, 1, 2].map(|lines| points(Rules::Modern, Spin::Mini, lines, 1)), [100, 200, 400]);
    assert_eq!(
        [1, 2, 3, 4].map(|lines| points(Rules::Classic, Spin::None, lines, 9)),
        [400, 1000, 3000, 12_000]
    );
}

#[test]
fn quads_chain_back_to_back_and_in_a_combo() {
    let shaft = format!("stack: [{}]", "\"#####.####\",".repeat(8));
    let state = played(
        &format!("speed: 0, sequence: \"II\", {shaft}"),
        "cw, drop, wait 18, cw, drop, wait 18",
    );
    assert_eq!((state.tally.score, state.stack.count()), (800 + 1200 + 50 + 2 * 2 * 17, 0));
    let state = played(
        &format!("rules: Classic, speed: 0, sequence: \"I\", {shaft}"),
        "cw, wait 47, soft 36",
    );
    assert_eq!((state.tally.score, state.phase), (1200 + 17, Phase::Settling(10 + 18)));
}

#[test]
fn a_t_spin_needs_a_turn_and_three_corners() {
    let spin = |stack: &str, moves| {
        let mut state = played(&format!("speed: 0, sequence: \"T\", stack: {stack}"), "");
        play(&mut state, moves).into_iter().find_map(|event| match event {
            Event::Locked { clear, points, .. } => Some((clear.spin, clear.lines, points)),
            _ => None,
        })
    };
    let double = "[\"..##......\", \"###...####\", \"####.#####\"]";
    assert_eq!(spin(double, "cw, soft 60, cw, drop"), Some((Spin::Full, 2, 1200)));
    assert_eq!(spin(double, "cw, drop"), Some((Spin::None, 1, 100)));
    assert_eq!(spin("[\".#########\"]", "left 3, soft 60, cw, drop"), Some((Spin::Mini, 1, 200)));
    let triple = "[\"##........\", \"#.........\", \"#.########\", \"#..#######\", \"#.########\"]";
    assert_eq!(spin(triple, "soft 52, left 2, cw, drop"), Some((Spin::Full, 3, 1600)));
}

#[test]
fn a_piece_locks_after_half_a_second_and_fifteen_moves_can_put_that_off() {
    let placed = |moves: &str| played("speed: 20, sequence: \"OO\"", moves).tally.pieces;
    assert_eq!((placed("wait 29"), placed("wait 30")), (0, 1));
    let dither = |moves: usize| {
        (0..moves).map(|nth| ["wait 20, left, ", "wait 20, right, "][nth % 2]).collect::<String>()
    };
    assert_eq!((placed(&(dither(15) + "wait 28")), placed(&(dither(16) + "wait 8"))), (0, 1));
}

#[test]
fn a_piece_is_held_once_and_comes_back_when_the_rest_have_run_out() {
    let mut state = played("speed: 0, sequence: \"TO\", afterwards: Stop", "hold, hold");
    assert_eq!(
        (state.held, state.piece().unwrap().kind, state.shadow().unwrap().at.1),
        (Some(Kind::T), Kind::O, -1)
    );
    play(&mut state, "drop, hold");
    assert_eq!((state.held, state.piece().unwrap().kind), (None, Kind::T));
    assert_eq!(play(&mut state, "drop").last(), Some(&Event::Ended(Ending::OutOfPieces)));
}

#[test]
fn a_bag_deals_all_seven_and_the_classic_die_seldom_repeats() {
    let dealt = |fields: &str| {
        let (level, mut dealer) = (level(fields), Dealer::new(&level(fields), 5));
        (0..28_000).map(|_| dealer.deal(&level).unwrap()).collect::<Vec<_>>()
    };
    assert!(dealt("").chunks(7).all(|bag| Kind::ALL.iter().all(|kind| bag.contains(kind))));
    let classic = dealt("rules: Classic");
    let repeats = classic.windows(2).filter(|pair| pair[0] == pair[1]).count();
    // A quarter are rolled again. Then an eighth repeat, or for O and S a quarter: 1,125, give or take 33.
    assert!(repeats.abs_diff(1125) < 3 * 33, "{repeats}");
    assert!(classic.split(|&kind| kind == Kind::I).any(|drought| drought.len() > 30));
}

#[test]
fn a_held_key_repeats_after_its_delay() {
    let shifts = |timing| {
        let mut repeater = Repeater::default();
        (0..30)
            .filter(|&step| repeater.shift(i8::from(step == 0), 1, timing) == 1)
            .collect::<Vec<_>>()
    };
    assert_eq!(shifts(AutoRepeat::CLASSIC), [0, 16, 22, 28]);
    assert_eq!(shifts(AutoRepeat { delay: 24, interval: 2 }), [0, 24, 26, 28]);
}

#[test]
fn statistics_of_a_known_history() {
    let scores = [1200, 800, 2600, 2000, 4100, 3500, 5200, 4600];
    let Statistics { games, mean, median, best, slope, progress } =
        Statistics::of(&scores).unwrap();
    assert_eq!(
        (games, mean, median, best, progress),
        (8, 3000.0, 3050.0, 5200, Progress::Improving)
    );
    assert!((slope - 25_300.0 / 42.0).abs() < 1e-9);
    let verdict = |scores: &[i64]| Statistics::of(scores).map(|statistics| statistics.progress);
    assert_eq!(verdict(&scores.into_iter().rev().collect::<Vec<_>>()), Some(Progress::Slipping));
    assert_eq!(verdict(&[500, 900, 100, 800, 300, 700, 200, 2000]), Some(Progress::Steady));
    assert_eq!(
        [verdict(&[7; 9]), verdict(&scores[..5]), verdict(&[])],
        [Some(Progress::Steady), Some(Progress::TooFew(3)), None]
    );
}

#[test]
fn the_remark_follows_the_game() {
    let tower = Blocks::outcome(&played("sequence: \"O\", afterwards: Repeat", "drop 11"));
    assert!(remark(&tower, &[]).starts_with("A tower in"));
    let with = |score, figures: &[(&str, i64)]| Outcome {
        score,
        figures: figures.iter().map(|&(name, value)| (name.into(), value)).collect(),
        ..Outcome::default()
    };
    for (outcome, words) in [
        (with(1250, &[("lines", 9)]), "Your best yet, by 250"),
        (with(990, &[("lines", 9)]), "Only 10 short"),
        (with(600, &[("lines", 9), ("drought", 31)]), "31 pieces without"),
        (with(600, &[("lines", 12), ("quads", 2)]), "2 quads"),
        (with(100, &[("lines", 1)]), "Under half"),
    ] {
        assert!(remark(&outcome, &[700, 1000, 800]).starts_with(words), "{words}");
    }
    assert!(
        lore::MILESTONES
            .iter()
            .map(|record| record.source)
            .chain(lore::FACTS.map(|fact| fact.1))
            .all(|source| source.starts_with("https://"))
    );
}

#[test]
fn check_finds_what_makes_a_level_unplayable() {
    let quick = format!(
        "rules: Classic, speed: 29, goal: Lines(4), sequence: \"I\", afterwards: Stop, stack: [{}]",
        "\".#########\",".repeat(14)
    );
    let high = format!("rules: Classic, stack: [{}]", "\"....##....\",".repeat(20));
    for (fields, code) in [
        ("stack: [\"##########\"]", "full-row"),
        (&high, "no-entry"),
        ("afterwards: Repeat", "no-pieces"),
        ("goal: Lines(0)", "goal"),
        ("goal: Lines(2), sequence: \"IIII\", afterwards: Stop", "goal"),
        ("goal: Score(9000), sequence: \"IIO\", afterwards: Stop", "goal"),
        ("goal: Clear, stack: [\"###.......\"]", "goal"),
        ("goal: Clear, stack: [\"##........\"], sequence: \"I\", afterwards: Stop", "goal"),
        ("goal: Clear, stack: [\"##........\"], sequence: \"IS\", afterwards: Stop", "unwinnable"),
        ("goal: Clear, stack: [\"##........\"], sequence: \"II\", afterwards: Stop", ""),
        ("timed: true", "never-timed"),
        (&quick, "too-quick"),
    ] {
        assert_eq!(
            Blocks::check(&level(fields)).iter().map(|problem| problem.code).collect::<String>(),
            code,
            "{fields}"
        );
    }
}

#[test]
fn the_bot_wins_every_built_in_level_that_can_be_won() {
    for text in Blocks::SHIPPED {
        let level = Blocks::read_level(&FileText::new(text).unwrap()).unwrap().level;
        let (mut state, mut bot) = (State::new(&level, 1).unwrap(), Bot::default());
        while state.ending().is_none() && (level.goal != Goal::Endless || state.tally.lines < 30) {
            state.step(bot.choose(&state)).unwrap();
        }
        assert_eq!(
            state.ending(),
            Some(Ending::Won).filter(|_| level.goal != Goal::Endless),
            "{}",
            level.name
        );
    }
}
