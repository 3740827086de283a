//! Reading, writing and trimming attempts, whatever their game.

use super::{Attempt, Attempts, Ending, PlayedLevel, list::KEPT_BYTES};
use crate::engine::Checksum;

fn level(text: &str) -> PlayedLevel {
    PlayedLevel { game: "a".into(), rules: 1, text: text.into() }
}

fn attempt(id: u32, inputs: &str) -> Attempt {
    Attempt {
        id,
        ending: Ending::Left,
        seed: u64::MAX,
        steps: 2,
        shared: 1,
        checksum: Checksum(0xab),
        inputs: inputs.into(),
    }
}

/// Returns three attempts on two levels.
fn sample() -> Attempts {
    let mut attempts = Attempts::default();
    for (id, text) in (1..).zip(["first \"\\\n", "second", "first \"\\\n"]) {
        attempts.push(level(text), attempt(id, "up\ndown"));
    }
    attempts
}

/// Returns why the sample's file is refused once some of its text is replaced.
fn refusal(old: &str, new: &str) -> String {
    Attempts::from_ron(&sample().to_ron().replacen(old, new, 1)).unwrap_err().to_string()
}

fn ids(attempts: &Attempts) -> Vec<u32> {
    attempts.all().iter().map(|(_, attempt)| attempt.id).collect()
}

#[test]
fn attempts_come_back_from_their_file() {
    assert_eq!(Attempts::from_ron(&sample().to_ron()), Ok(sample()));
}

#[test]
fn every_ending_comes_back() {
    use Ending::{Drawn, Left, Lost, Restarted, Stopped, TakenBack, Unfinished, Won};
    for ending in [Won, Lost, Drawn, TakenBack, Restarted, Left, Stopped, Unfinished] {
        assert_eq!(ron::from_str(ending.file_name()), Ok(ending));
    }
}

#[test]
fn a_level_is_written_once() {
    assert_eq!(sample().to_ron().matches("first").count(), 1);
}

#[test]
fn windows_line_ends_change_nothing() {
    assert_eq!(Attempts::from_ron(&sample().to_ron().replace('\n', "\r\n")), Ok(sample()));
}

#[test]
fn a_file_that_is_cut_short_anywhere_is_refused() {
    let text = sample().to_ron();
    for end in 0..text.trim_end().len() {
        assert!(Attempts::from_ron(&text[..end]).is_err(), "cut at {end}");
    }
}

#[test]
fn a_newer_file_is_refused_as_newer() {
    let cause = refusal("version: 1", "version: 2");
    assert!(cause.ends_with("a newer Ghostwright wrote it"), "{cause}");
}

#[test]
fn only_a_later_version_is_newer() {
    assert!(Attempts::is_newer("(version: 2, attempts: <new>"));
    assert!(!Attempts::is_newer(&sample().to_ron()));
}

#[test]
fn another_kind_of_file_is_said_to_be_so() {
    for text in ["Dear Ana,", r#"(version: 1, game: "a")"#, r#"(version: 2, game: "a")"#] {
        assert_eq!(Attempts::from_ron(text).unwrap_err().cause, "this is not a file of attempts");
    }
}

#[test]
fn an_attempt_on_no_level_is_named() {
    assert_eq!(refusal("level: 1", "level: 2"), "attempt 2: its level is not in the file");
}

#[test]
fn too_many_steps_are_refused() {
    let cause = refusal("steps: 2", &format!("steps: {}", usize::MAX));
    assert_eq!(cause, "it is past the limit of 2,000,000 steps");
}

#[test]
fn too_many_attempts_are_refused() {
    let mut attempts = sample();
    attempts.attempts.resize(Attempts::MAX_ATTEMPTS + 1, (0, attempt(0, "")));
    let cause = Attempts::from_ron(&attempts.to_ron()).unwrap_err().cause;
    assert_eq!(cause, "it is past the limit of 5,000 attempts");
}

#[test]
fn too_many_bytes_are_refused() {
    let cause = refusal("second", &"x".repeat(Attempts::MAX_BYTES));
    assert_eq!(cause, "it is past the limit of 4 MiB for attempts");
}

#[test]
fn the_oldest_are_dropped_with_their_levels_and_counted() {
    let mut attempts = sample();
    for id in 4..=6 {
        attempts.push(level("third"), attempt(id, &"x".repeat(KEPT_BYTES / 3)));
    }
    assert_eq!(ids(&attempts), [5, 6]);
    assert_eq!(attempts.levels(), [level("third")]);
    assert_eq!(Attempts::from_ron(&attempts.to_ron()).unwrap().dropped(), 4);
}

#[test]
fn the_oldest_that_is_kept_shares_no_steps_with_one_that_was_dropped() {
    let mut attempts = sample();
    attempts.push(level("second"), Attempt { steps: Attempts::MAX_STEPS, ..attempt(4, "") });
    assert_eq!(ids(&attempts), [4]);
    assert_eq!(attempts.all()[0].1.shared, 0);
}

#[test]
fn a_large_level_does_not_crowd_out_its_own_attempts() {
    let mut attempts = Attempts::default();
    for id in 1..=2 {
        attempts.push(level(&"#".repeat(2 * KEPT_BYTES)), attempt(id, "up"));
    }
    assert_eq!(ids(&attempts), [1, 2]);
}

#[test]
fn an_attempt_that_no_file_could_hold_costs_the_others_nothing() {
    let mut attempts = sample();
    attempts.push(level(&"#".repeat(Attempts::MAX_BYTES)), attempt(4, "up"));
    assert_eq!((ids(&attempts), attempts.dropped()), (vec![1, 2, 3], 1));
}
