//! Tests of recognising levels, and of keeping the best result.

use super::{Achievement, LevelId, Measure, Progress};
use crate::{engine::Medal, profile::records::LevelKey};

/// Returns the levels of a pack in a folder, given each one's key, name and file.
fn pack(folder: &str, levels: &[(i64, &str, &str)]) -> Vec<LevelId> {
    let id = |&(key, name, file): &(i64, &str, &str)| LevelId {
        game: "game".into(),
        key: Some(LevelKey(key)),
        name: name.into(),
        file: format!("/{folder}/{file}"),
        pack: format!("/{folder}/mine.pack"),
    };
    levels.iter().map(id).collect()
}

fn win(key: i64, steps: usize, medal: Medal) -> Achievement {
    let measure = Some(Measure::Steps(steps));
    Achievement { key: LevelKey(key), is_won: true, medal: Some(medal), measure }
}

/// Returns the progress of a player who has won the first of three levels, and reached the second.
fn after_one_win() -> Progress {
    let levels = pack("old", &[(1, "A", "a"), (2, "B", "b"), (3, "C", "c")]);
    let mut progress = Progress::default();
    progress.note_result(&levels, 0, win(1, 9, Medal::Silver));
    progress.note_reached(&levels, 1, None);
    progress
}

/// Returns, for each level, whether it counts as won.
fn wins(progress: &Progress, levels: &[LevelId]) -> Vec<bool> {
    let marks = progress.marks_of(levels);
    marks.iter().map(|mark| mark.is_some_and(|mark| mark.best.is_some())).collect()
}

#[test]
fn a_level_is_known_though_it_is_renamed_reordered_and_moved_at_once() {
    let levels = pack("new", &[(3, "A", "a"), (2, "Y", "y"), (1, "Z", "z")]);
    assert_eq!(wins(&after_one_win(), &levels), [false, false, true]);
}

#[test]
fn an_edited_level_is_known_by_its_file() {
    assert_eq!(wins(&after_one_win(), &pack("old", &[(7, "Z", "a")])), [true]);
}

#[test]
fn an_edited_level_is_known_by_its_name_in_the_same_pack() {
    assert_eq!(wins(&after_one_win(), &pack("old", &[(7, "A", "z")])), [true]);
}

#[test]
fn an_edited_level_is_known_in_a_pack_that_has_moved() {
    let levels = pack("new", &[(7, "Z", "a"), (2, "B", "b")]);
    assert_eq!(wins(&after_one_win(), &levels), [true, false]);
}

#[test]
fn a_level_that_was_renamed_is_still_known_when_it_is_edited_later() {
    let mut progress = after_one_win();
    progress.follow(&pack("new", &[(1, "Z", "z")]));
    assert_eq!(wins(&progress, &pack("new", &[(7, "Z", "z")])), [true]);
}

#[test]
fn another_pack_with_the_same_names_has_no_progress() {
    let levels = pack("other", &[(7, "A", "a"), (8, "B", "b")]);
    assert_eq!(after_one_win().marks_of(&levels), [None, None]);
}

#[test]
fn a_win_counts_for_only_one_of_the_levels_that_play_the_same() {
    let levels = pack("new", &[(1, "Copy", "copy"), (1, "A", "a"), (1, "A", "a")]);
    assert_eq!(wins(&after_one_win(), &levels), [false, true, false]);
}

#[test]
fn what_was_carried_to_a_file_goes_before_a_win_on_another_that_plays_the_same() {
    let mut progress = after_one_win();
    let unread = LevelId::unread("game", Some("/old/twin".as_ref()), "twin");
    progress.note_reached(&[unread], 0, Some("a key"));
    let marks = progress.marks_of(&pack("old", &[(1, "Twin", "twin")]));
    assert_eq!(marks[0].unwrap().carried.as_deref(), Some("a key"));
}

#[test]
fn the_mark_of_a_missing_level_is_kept_until_it_is_back() {
    let mut progress = after_one_win();
    let mut levels = pack("old", &[(1, "A", "a"), (2, "B", "b")]);
    let missing = std::mem::take(&mut levels[0]);
    progress.note_result(&levels, 1, win(2, 5, Medal::Gold));
    levels[0] = missing;
    assert_eq!(wins(&progress, &levels), [true, true]);
}

#[test]
fn a_win_in_an_edited_copy_of_a_pack_leaves_the_originals_medal() {
    let mut progress = after_one_win();
    let copy = pack("copy", &[(7, "A", "a"), (2, "B", "b")]);
    progress.note_result(&copy, 0, win(7, 30, Medal::Bronze));
    let original = pack("old", &[(1, "A", "a"), (2, "B", "b")]);
    progress.follow(&original);
    let best = [original, copy].map(|levels| progress.marks_of(&levels)[0].unwrap().best);
    assert_eq!(best, [Some(win(1, 9, Medal::Silver)), Some(win(7, 30, Medal::Bronze))]);
}

#[test]
fn a_worse_game_changes_nothing() {
    let best = win(1, 9, Medal::Silver);
    assert_eq!(best.or_better(win(1, 30, Medal::Bronze)), best);
}

#[test]
fn a_better_game_under_a_harder_par_keeps_the_medal() {
    let later = win(1, 8, Medal::Bronze);
    assert_eq!(win(1, 9, Medal::Gold).or_better(later), win(1, 8, Medal::Gold));
}

#[test]
fn any_win_on_an_edited_level_replaces_the_earlier_best() {
    let later = win(2, 30, Medal::Bronze);
    assert_eq!(win(1, 9, Medal::Gold).or_better(later), later);
}

#[test]
fn an_eased_par_improves_a_medal() {
    assert_eq!(win(1, 9, Medal::Silver).medal_at(Some(9)), Some(Medal::Gold));
}

#[test]
fn starting_over_forgets_only_that_packs_levels() {
    let mut progress = after_one_win();
    let other = pack("other", &[(7, "X", "x")]);
    progress.note_result(&other, 0, win(7, 3, Medal::Gold));
    let own = pack("old", &[(1, "A", "a"), (2, "B", "b")]);
    progress.forget(&own);
    assert_eq!(progress.marks_of(&own), [None, None]);
    assert_eq!(wins(&progress, &other), [true]);
}

#[test]
fn progress_survives_its_file() {
    let mut progress = after_one_win();
    progress.note_reached(&pack("o\"dd", &[(-5, "Ünder\n", "u")]), 0, Some("(a: \"b\")"));
    assert_eq!(Progress::from_ron(&progress.to_ron().unwrap()).unwrap(), progress);
}

/// Returns the id of a level that has no file.
fn without_file(key: i64, name: &str, pack: &str) -> LevelId {
    LevelId { key: Some(LevelKey(key)), pack: pack.into(), ..LevelId::unread("game", None, name) }
}

#[test]
fn a_built_in_level_keeps_its_win_when_it_is_renamed_and_edited_at_once() {
    let mut progress = Progress::default();
    progress.note_result(&[without_file(1, "Old", "built in")], 0, win(1, 9, Medal::Silver));
    progress.rename_built_in("game", "Old", "New");
    assert_eq!(wins(&progress, &[without_file(2, "New", "built in")]), [true]);
}

#[test]
fn an_unsaved_level_with_a_built_in_ones_former_name_keeps_its_own_win() {
    let mut progress = Progress::default();
    progress.note_result(&[without_file(1, "Old", "")], 0, win(1, 9, Medal::Silver));
    progress.rename_built_in("game", "Old", "New");
    assert_eq!(wins(&progress, &[without_file(2, "New", "built in")]), [false]);
}
