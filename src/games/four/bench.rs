//! Entry points to the game's internals for `benches/` and for the making of the opening book.
//! They are not part of the public API.

use strum::VariantArray;

use super::{
    analysis::{ColumnSearch, Memory, Plan, Solver, Strength},
    rules::{Four, Level, State},
};
use crate::{
    engine::Job,
    formats::{BuiltInLevels, Notation},
    grid::Size,
};

/// The size of the solver's table of positions.
const TABLE_MEGABYTES: usize = 128;
/// The positions that the strongest bot may search for each move of a match.
const MATCH_NODES: u64 = 500_000;

/// Returns the standard board after `moves`, which are columns' digits. Panics unless they are legal.
fn position_after(moves: &str) -> State {
    let mut state = State::new(&Four::starter()).expect("the standard board is playable");
    for column in Four::read_inputs(moves).expect("the benchmark's moves are columns") {
        state.step(column).expect("the benchmark's moves are legal");
    }
    state
}

/// Solves the standard board after `moves`, with an empty table, one thread and no book. Returns the
/// score, and the number of positions visited.
pub fn four_score(moves: &str) -> (Option<i32>, u64) {
    let state = position_after(moves);
    // The solver never gives up.
    let mut solver = Solver::new(TABLE_MEGABYTES, &|_| false);
    let score = solver.score(&state);
    (score, solver.nodes)
}

/// Values every column at each move of `game` from its `first` on, as the hint does. Returns the
/// number of positions visited. Unless it `keeps_table`, each move begins with an empty one.
pub fn four_column_values(game: &str, first: usize, keeps_table: bool) -> u64 {
    let kept = Memory::new(TABLE_MEGABYTES);
    let value_columns = |discs| {
        let fresh = Memory::new(TABLE_MEGABYTES);
        let memory = if keeps_table { &kept } else { &fresh };
        ColumnSearch::new(position_after(&game[..discs])).run(memory, &Job::default())
    };
    (first..=game.len()).map(value_columns).sum()
}

/// Solves the standard board after `moves` as the window and `solve` do, but on some `threads`, or
/// on every core if that is 0. Returns the score.
pub fn four_score_on_threads(moves: &str, threads: usize) -> Option<i32> {
    let state = position_after(moves);
    Memory::new(TABLE_MEGABYTES).solver(&state, &|_| false).on_threads(threads).score(&state)
}

/// Completes the opening book `begun` with every position of up to `discs` discs, and passes its
/// whole text to `save` after each.
///
/// # Errors
///
/// It fails if `begun` is not a part of that book, or if `save` fails.
pub fn four_book(
    begun: &str,
    discs: usize,
    table_megabytes: usize,
    save: &(dyn Fn(&str) -> Result<(), String> + Sync),
) -> Result<(), String> {
    Plan { moves: "", discs, table_megabytes }.complete(begun, save)
}

/// Plays `games` games of one bot against bots one strength below it, with the stronger taking each
/// seat in turn. Returns `[won, lost]` for the stronger. `weaker` is the index of the others'
/// strength, from 0 for the weakest.
pub fn four_match(players: usize, weaker: usize, games: u64) -> [usize; 2] {
    let size = if players == 2 { Size::new(7, 6) } else { Size::new(9, 7) };
    let level = Level { players, ..Level::empty("", size) };
    let start = State::new(&level).expect("an empty board is playable");
    let mut won = 0;
    let mut lost = 0;
    for seed in 0..games {
        let seat = seed as usize % players;
        let mut seats = [Strength::VARIANTS[weaker]; Level::MAX_PLAYERS];
        seats[seat] = Strength::VARIANTS[weaker + 1];
        match Strength::play_game(&seats, &start, seed, MATCH_NODES) {
            Some(winner) if winner == seat => won += 1,
            Some(_) => lost += 1,
            None => {}
        }
    }
    [won, lost]
}
