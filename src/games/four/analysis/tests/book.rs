//! Tests of the shipped opening book, and of the making of one.

use std::sync::Mutex;

use crate::{
    games::four::{
        analysis::{
            BestMove, Memory, Solver,
            book::{Book, SHIPPED, key, score},
            book_making::{Plan, openings},
        },
        rules::{
            Column, Level, Slot,
            tests::{after, classic},
        },
    },
    grid::{Cell, Size},
};

/// The most discs that a position in the shipped book has.
const DISCS: usize = 4;
/// A position whose sequels are quick to solve.
const LATE_MOVES: &str = "2252576253462244111563365343671351441";

fn score_after(moves: &str) -> Option<i32> {
    score(&after(&classic(), moves))
}

/// Returns the standard level with discs painted on its bottom row, each as its column's `x` and
/// its player.
fn painted(discs: &[(i32, u8)], first_player: usize) -> Level {
    let mut level = Level { first_player, ..classic() };
    for &(x, player) in discs {
        level.board.set(Cell::new(x, 5), Slot::Disc(player));
    }
    level
}

/// Completes a small book, and returns each text that was saved.
fn saves_from(begun: &str) -> Result<Vec<String>, String> {
    let saves = Mutex::new(Vec::new());
    let plan = Plan { moves: LATE_MOVES, discs: 1, table_megabytes: 1 };
    plan.complete(begun, &|text| {
        saves.lock().unwrap().push(text.to_owned());
        Ok(())
    })?;
    Ok(saves.into_inner().unwrap())
}

#[test]
fn the_openings_are_as_many_as_the_positions_without_mirror_images() {
    let counts: Vec<usize> = (0..=4).map(|discs| openings("", discs).len()).collect();
    assert_eq!(counts, [1, 1 + 4, 5 + 25, 30 + 121, 151 + 568]);
}

#[test]
fn it_has_every_opening_and_nothing_else() {
    let openings = openings("", DISCS);
    for opening in &openings {
        assert_ne!(score(&opening.state), None, "after {}", opening.moves);
    }
    assert_eq!(SHIPPED.scores.len(), openings.len());
}

#[test]
fn each_score_is_that_of_the_best_move() {
    for opening in openings("", DISCS - 1) {
        let value = |column| -score_after(&format!("{}{column}", opening.moves)).unwrap();
        assert_eq!(score(&opening.state), (1..=7).map(value).max(), "after {}", opening.moves);
    }
}

#[test]
fn the_first_moves_have_their_known_values() {
    let values = ["1", "2", "3", "4", "5", "6", "7"].map(|column| -score_after(column).unwrap());
    assert_eq!(values, [-2, -1, 0, 1, 0, -1, -2]);
}

#[test]
fn the_best_column_after_two_discs_needs_no_search() {
    let state = after(&classic(), "44");
    let mut solver = Memory::new(1).solver(&state, &|_| true);
    assert_eq!(solver.best(&state), Some(BestMove { score: 1, column: Some(Column(3)) }));
    assert_eq!(solver.nodes, 0);
}

#[test]
fn it_applies_whoever_moves_first() {
    assert_eq!(score(&after(&Level { first_player: 1, ..classic() }, "1")), Some(2));
}

#[test]
fn it_applies_to_painted_discs_that_a_game_could_have_left() {
    assert_eq!(score(&after(&painted(&[(3, 1)], 0), "")), Some(-1));
}

#[test]
fn it_does_not_apply_to_painted_discs_that_no_game_leaves() {
    for level in [painted(&[(3, 0)], 0), painted(&[(2, 0), (3, 0)], 1)] {
        assert_eq!(score(&after(&level, "")), None);
    }
}

#[test]
fn it_does_not_apply_to_other_boards_or_rules() {
    let mut blocked = classic();
    blocked.board.set(Cell::new(3, 5), Slot::Blocked);
    let others = [
        blocked,
        Level { line_length: 5, ..classic() },
        Level { players: 3, ..classic() },
        Level::empty("Turned", Size::new(6, 7)),
        Level::empty("Wider", Size::new(8, 6)),
    ];
    for level in others {
        assert_eq!(score(&after(&level, "")), None, "{level:?}");
    }
}

#[test]
fn a_book_that_is_made_has_the_solvers_scores() {
    let book = Book::read(saves_from("").unwrap().last().unwrap()).unwrap();
    for opening in openings(LATE_MOVES, 1) {
        let written = book.scores.get(&key(&opening.state).unwrap()).copied();
        assert_eq!(written, Solver::new(1, &|_| false).score(&opening.state));
    }
}

#[test]
fn making_a_book_goes_on_from_where_it_stopped() {
    let saves = saves_from("").unwrap();
    let resumed = saves_from(&format!("\u{feff}{}", saves[0].replace('\n', "\r\n"))).unwrap();
    assert_eq!(resumed.len(), saves.len() - 1);
    assert_eq!(resumed.last(), saves.last());
}

#[test]
fn a_file_that_is_no_book_is_not_written_over() {
    assert_eq!(
        saves_from("# Notes\nDear diary"),
        Err("line 2 is not some moves and a score".into())
    );
}

#[test]
fn a_larger_book_is_not_written_over() {
    let cause = "it has positions beyond those asked for, which would be lost";
    assert_eq!(saves_from("44 1"), Err(cause.into()));
}
