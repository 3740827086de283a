//! Tests of games and requests that have to wait for the database, through the window's queue.

use std::{
    cell::RefCell,
    fs,
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use rusqlite::Connection;

use super::{Database, FILE_NAME, GAME, document, finished_game, new_records, unfinished_game};
use crate::{
    profile::records::{
        Delivery, NewRecord, PlayerId, Receipt, Records, RecordsNotice, Seat, UnstoredGame,
    },
    ui::{
        background::{Spawner, Task},
        records::RecordsQueue,
    },
};

thread_local! {
    /// The retries that this test's queues have asked for.
    static RETRIES: RefCell<Vec<Task>> = const { RefCell::new(Vec::new()) };
}

/// Returns a queue that works at once, and tries again only when [`retry`] is called.
fn start_queue(home: &Path) -> RecordsQueue {
    let spawn = |delay: Duration, task: Task| {
        if delay.is_zero() { task() } else { RETRIES.with_borrow_mut(|tasks| tasks.push(task)) }
    };
    RecordsQueue::new(Box::new(Database::new(Some(home))), Spawner(spawn), || {})
}

/// Lets the pause before a retry pass.
fn retry() {
    for task in RETRIES.take() {
        task();
    }
}

/// Locks the records as another program would, until the connection is dropped.
fn lock(home: &Path) -> Connection {
    Database::new(Some(home)).players().unwrap();
    let connection = Connection::open(home.join(FILE_NAME)).unwrap();
    connection.execute_batch("BEGIN EXCLUSIVE").unwrap();
    connection
}

/// Sends a game that has this many steps.
fn send(queue: &RecordsQueue, receipt: &Receipt, steps: usize) {
    queue.store(receipt, move || unfinished_game(steps, &[]));
}

/// Returns the steps of each stored game, in the order of their numbers.
fn stored_steps(records: &mut Database) -> Vec<usize> {
    records.all_games(GAME).unwrap().iter().rev().map(|game| game.steps).collect()
}

/// Writes a file of unstored games as an earlier run would have left it, and returns its path.
fn leave_file(home: &Path, text: &str) -> PathBuf {
    let path = home.join("unstored/1-1-0/games.json");
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, text).unwrap();
    path
}

#[test]
fn requests_run_on_the_spawners_thread() {
    let (_home, records) = new_records();
    let spawner = Spawner(|_, task| _ = thread::spawn(task).join());
    let queue = RecordsQueue::new(Box::new(records), spawner, || {});
    let reply = queue.read(|_, _| Ok(thread::current().id()));
    assert_ne!(reply.take().unwrap().unwrap(), thread::current().id());
}

#[test]
fn games_that_find_the_records_busy_are_stored_later_in_their_order() {
    let (home, mut records) = new_records();
    let queue = start_queue(home.path());
    let other_program = lock(home.path());
    for steps in [3, 1, 2] {
        send(&queue, &Receipt::default(), steps);
    }
    retry();
    drop(other_program);
    retry();
    assert_eq!(stored_steps(&mut records), [3, 1, 2]);
    let delayed = RecordsNotice::Delayed("another program is using the records".into());
    assert_eq!(queue.take_notices(), [delayed, RecordsNotice::CaughtUp(3)]);
}

#[test]
fn the_moves_of_a_match_that_waits_make_one_game() {
    let (home, mut records) = new_records();
    let queue = start_queue(home.path());
    let receipt = Receipt::default();
    send(&queue, &receipt, 1);
    let other_program = lock(home.path());
    send(&queue, &receipt, 2);
    send(&queue, &receipt, 3);
    drop(other_program);
    send(&queue, &receipt, 4);
    assert_eq!(stored_steps(&mut records), [4]);
}

#[test]
fn a_game_that_waits_at_exit_is_stored_once_by_the_next_runs() {
    let (home, mut records) = new_records();
    let queue = start_queue(home.path());
    let receipt = Receipt::default();
    send(&queue, &receipt, 1);
    let other_program = lock(home.path());
    send(&queue, &receipt, 2);
    drop(queue);
    drop(start_queue(home.path()));
    drop(other_program);
    for _ in 0..2 {
        drop(start_queue(home.path()));
        assert_eq!(stored_steps(&mut records), [2]);
    }
    assert_eq!(fs::read_dir(home.path().join("unstored")).unwrap().count(), 0);
}

#[test]
fn a_game_that_is_sent_just_before_exit_is_stored() {
    let (home, mut records) = new_records();
    let never = Spawner(|_, _| {});
    let queue = RecordsQueue::new(Box::new(Database::new(Some(home.path()))), never, || {});
    send(&queue, &Receipt::default(), 7);
    drop(queue);
    assert_eq!(stored_steps(&mut records), [7]);
}

#[test]
fn a_second_copy_leaves_a_running_copys_games_to_it() {
    let (home, mut records) = new_records();
    let queue = start_queue(home.path());
    let other_program = lock(home.path());
    send(&queue, &Receipt::default(), 1);
    drop(other_program);
    let _second = start_queue(home.path());
    retry();
    assert_eq!(stored_steps(&mut records), [1]);
}

#[test]
fn a_game_is_tried_again_when_the_file_cannot_be_opened() {
    let (home, mut records) = new_records();
    fs::create_dir(home.path().join(FILE_NAME)).unwrap();
    let queue = start_queue(home.path());
    send(&queue, &Receipt::default(), 1);
    fs::remove_dir(home.path().join(FILE_NAME)).unwrap();
    retry();
    assert_eq!(stored_steps(&mut records), [1]);
}

#[test]
fn a_game_is_at_risk_only_until_a_copy_of_it_can_be_kept() {
    let (home, _records) = new_records();
    fs::write(home.path().join("unstored"), "in the way").unwrap();
    let queue = start_queue(home.path());
    let _other_program = lock(home.path());
    send(&queue, &Receipt::default(), 1);
    assert!(queue.has_games_at_risk());
    fs::remove_file(home.path().join("unstored")).unwrap();
    retry();
    assert!(!queue.has_games_at_risk());
}

#[test]
fn a_move_that_clashes_at_once_is_handed_back() {
    let (home, mut records) = new_records();
    let begun = records.store(&unfinished_game(0, &[]), None).unwrap().version;
    records.store(&unfinished_game(5, &[]), Some(begun)).unwrap();
    let receipt = Receipt::new(Some(begun));
    send(&start_queue(home.path()), &receipt, 1);
    assert!(matches!(receipt.take_deliveries()[..], [Delivery::Clashed(1)]));
    assert_eq!(stored_steps(&mut records), [5]);
}

#[test]
fn moves_that_clash_after_a_wait_become_a_game_of_their_own() {
    let (home, mut records) = new_records();
    let begun = records.store(&unfinished_game(0, &[]), None).unwrap().version;
    let queue = start_queue(home.path());
    let receipt = Receipt::new(Some(begun));
    let other_program = lock(home.path());
    send(&queue, &receipt, 9);
    drop(other_program);
    records.store(&unfinished_game(5, &[]), Some(begun)).unwrap();
    retry();
    assert_eq!(stored_steps(&mut records), [5, 9]);
    assert_eq!(queue.take_notices()[1], RecordsNotice::StoredApart { original: 1, copy: 2 });
}

#[test]
fn changes_that_wait_keep_their_order_after_the_games() {
    let (home, mut records) = new_records();
    let id = records.add_player("Eva", &document("7")).unwrap().id;
    let queue = start_queue(home.path());
    let other_program = lock(home.path());
    queue.store(&Receipt::default(), move || finished_game(&[Seat::chosen(Some(id))]));
    let renamed = queue.change(move |records, _| records.rename_player(id, "Evita"));
    let removed = queue.change(move |records, _| records.remove_player(id));
    assert!(renamed.take().is_none());
    drop(other_program);
    retry();
    renamed.take().unwrap().unwrap();
    removed.take().unwrap().unwrap();
    assert_eq!(records.all_games(GAME).unwrap()[0].seats, [Seat::unregistered("Evita")]);
}

#[test]
fn a_change_that_is_cancelled_while_it_waits_is_never_made() {
    let (home, mut records) = new_records();
    let queue = start_queue(home.path());
    let other_program = lock(home.path());
    drop(queue.change(|records, _| records.add_player("Eva", &document("7"))));
    drop(other_program);
    retry();
    assert_eq!(records.player_with_document(&document("7")).unwrap(), None);
}

#[test]
fn a_request_that_panics_fails_and_games_are_still_stored() {
    let (home, mut records) = new_records();
    let queue = start_queue(home.path());
    let reply = queue.read::<()>(|_, _| panic!("a fault in a page"));
    assert_eq!(reply.take().unwrap().unwrap_err().to_string(), "the records gave no answer");
    send(&queue, &Receipt::default(), 1);
    assert_eq!(stored_steps(&mut records), [1]);
}

#[test]
fn a_kept_game_comes_back_whole() {
    let (home, mut records) = new_records();
    let seats = [Seat::chosen(Some(PlayerId(2))), Seat::bot()];
    let played = NewRecord { played_at: Some(5), is_assisted: true, ..finished_game(&seats) };
    let last_seen = Some(records.store(&played, None).unwrap().version);
    let games = vec![UnstoredGame { played, last_seen }];
    records.keep_unstored(&games).unwrap();
    drop(records);
    assert_eq!(Database::new(Some(home.path())).adopt_unstored(), (games, Vec::new()));
}

#[test]
fn version_1_of_the_file_of_unstored_games_is_read() {
    let (home, mut records) = new_records();
    leave_file(
        home.path(),
        r#"{"version": 1, "games": [{
            "game": "example", "updates": null, "level": "Meadow", "level_key": 11, "played": 5,
            "seats": [{"player": 2, "name": "", "bot": false}], "finished": true,
            "assisted": false, "steps": 4, "score": 9, "winner": 0, "turn": 2, "summary": "Won",
            "figures": {"captures": 3}, "replay": "4 turns"}]}"#,
    );
    drop(start_queue(home.path()));
    let (game, replay) = records.game_with_replay(GAME, 1).unwrap();
    assert_eq!((game.outcome.score, &*game.seats[0].name), (9, "Bruno Sample"));
    assert_eq!(replay, "4 turns");
}

#[test]
fn a_damaged_file_of_unstored_games_is_set_aside_with_a_message() {
    let (home, _records) = new_records();
    let path = leave_file(home.path(), r#"{"version": 1, "ga"#);
    let notices = start_queue(home.path()).take_notices();
    assert!(matches!(notices[..], [RecordsNotice::UnreadableCopy(_)]), "{notices:?}");
    assert_eq!(fs::read(path.with_extension("damaged")).unwrap(), br#"{"version": 1, "ga"#);
}

#[test]
fn a_newer_releases_unstored_games_are_left_alone() {
    let (home, _records) = new_records();
    let text = r#"{"version": 2, "games": "of another shape"}"#;
    let path = leave_file(home.path(), text);
    assert_eq!(start_queue(home.path()).take_notices(), []);
    assert_eq!(fs::read_to_string(path).unwrap(), text);
}
