//! Tests of the records' file: its players, its games, and what happens when it is damaged.

mod waiting;

use std::{fs, iter, path::Path};

use tempfile::TempDir;

use super::{
    Database,
    database::FILE_NAME,
    schema::{MIGRATIONS, Migration, open},
};
use crate::{
    engine::{GameResult, Job, Outcome},
    profile::records::{
        DocumentNumber, LevelKey, NewRecord, Records, RecordsError, SAMPLE_PLAYERS, Seat, to_csv,
    },
};

const GAME: &str = "example";
const LEVEL: LevelKey = LevelKey(11);

fn new_records() -> (TempDir, Database) {
    let home = tempfile::tempdir().unwrap();
    let records = Database::new(Some(home.path()));
    (home, records)
}

fn document(text: &str) -> DocumentNumber {
    text.parse().unwrap()
}

fn unfinished_game(turns: usize, seats: &[Seat]) -> NewRecord {
    NewRecord {
        game: GAME.into(),
        level: "Meadow".into(),
        key: LEVEL,
        seats: seats.to_vec(),
        outcome: Outcome { turn: turns, ..Outcome::default() },
        is_finished: false,
        is_assisted: false,
        steps: turns,
        replay: format!("{turns} turns"),
        played_at: None,
    }
}

/// Returns a game that the second seat has won.
fn finished_game(seats: &[Seat]) -> NewRecord {
    let outcome = Outcome {
        score: -1,
        result: GameResult::Won { seat: 1 },
        turn: 2,
        summary: "The second player wins".into(),
        figures: [("captures".into(), 3)].into(),
    };
    NewRecord { outcome, is_finished: true, ..unfinished_game(4, seats) }
}

fn two_sample_seats(records: &mut Database) -> Vec<Seat> {
    records.players().unwrap()[..2].iter().map(Seat::from).collect()
}

/// Returns the bytes of a sound file that holds one game.
fn sound_file() -> Vec<u8> {
    let (home, mut records) = new_records();
    records.store(&finished_game(&[]), None).unwrap();
    fs::read(home.path().join(FILE_NAME)).unwrap()
}

/// Writes a database to a path, runs SQL on it, and returns its bytes.
fn altered(path: &Path, original: &[u8], sql: &str) -> Vec<u8> {
    fs::write(path, original).unwrap();
    rusqlite::Connection::open(path).unwrap().execute_batch(sql).unwrap();
    fs::read(path).unwrap()
}

#[test]
fn nothing_is_made_before_the_records_are_used() {
    let (home, _records) = new_records();
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn a_name_is_tidied_and_stored_as_text() {
    let (_home, mut records) = new_records();
    let added = records.add_player("  Inés \t O'Hara; DROP TABLE players", &document("7"));
    assert_eq!(added.unwrap().name, "Inés O'Hara; DROP TABLE players");
    assert_eq!(records.players().unwrap().len(), SAMPLE_PLAYERS.len() + 1);
}

#[test]
fn a_blank_name_is_refused() {
    let (_home, mut records) = new_records();
    assert!(records.add_player(" ", &document("7")).is_err());
    assert_eq!(records.players().unwrap().len(), SAMPLE_PLAYERS.len());
}

#[test]
fn a_document_number_has_one_player_however_it_is_spaced() {
    let (_home, mut records) = new_records();
    let added = records.add_player("Inés", &document("30.123.456")).unwrap();
    for spelling in ["30123456", " 30 123 456 ", "30-123-456", "30\u{a0}123–456"] {
        assert_eq!(
            records.player_with_document(&document(spelling)).unwrap().as_ref(),
            Some(&added)
        );
        let refusal = records.add_player("Twin", &document(spelling)).unwrap_err().to_string();
        assert!(refusal.contains("another player"), "{refusal}");
    }
    assert_eq!(records.players().unwrap().len(), SAMPLE_PLAYERS.len() + 1);
}

#[test]
fn games_follow_a_rename_and_outlive_a_removal() {
    let (_home, mut records) = new_records();
    let player = records.add_player("Eva", &document("987654321")).unwrap();
    records.store(&finished_game(&[Seat::guest(), Seat::from(&player)]), None).unwrap();
    records.rename_player(player.id, "Evita").unwrap();
    records.remove_player(player.id).unwrap();
    assert_eq!(
        records.finished_games(GAME, None).unwrap()[0].seats[1],
        Seat::unregistered("Evita")
    );
}

#[test]
fn a_removed_players_document_number_leaves_the_file_and_their_id_is_not_reused() {
    let (home, mut records) = new_records();
    let player = records.add_player("Eva", &document("987654321")).unwrap();
    records.store(&finished_game(&[Seat::from(&player)]), None).unwrap();
    records.rename_player(player.id, "Evita").unwrap();
    records.remove_player(player.id).unwrap();
    let bytes = fs::read(home.path().join(FILE_NAME)).unwrap();
    assert!(!bytes.windows(9).any(|window| window == b"987654321"));
    assert_ne!(records.add_player("New", &document("5")).unwrap().id, player.id);
}

#[test]
fn a_game_is_read_back_as_it_was_stored() {
    let (_home, mut records) = new_records();
    let played = NewRecord { is_assisted: true, ..finished_game(&[Seat::guest(), Seat::bot()]) };
    let stored = records.store(&played, None).unwrap();
    assert_eq!((&stored.level, stored.key), (&played.level, played.key));
    assert_eq!((&stored.seats, &stored.outcome), (&played.seats, &played.outcome));
    assert_eq!((stored.is_finished, stored.is_assisted, stored.steps), (true, true, 4));
    assert_eq!(records.game_with_replay(GAME, 1).unwrap(), (stored, played.replay));
}

#[test]
fn only_the_bots_seat_is_read_back_as_a_bot() {
    let (_home, mut records) = new_records();
    let namesake = records.add_player("Bot", &document("77")).unwrap();
    let seats = [Seat::from(&namesake), Seat::bot(), Seat::guest()];
    records.store(&finished_game(&seats), None).unwrap();
    let (stored, _) = records.game_with_replay(GAME, 1).unwrap();
    let flags: Vec<bool> = stored.seats.iter().map(|seat| seat.is_bot).collect();
    assert_eq!(flags, [false, true, false]);
}

#[test]
fn a_chosen_seat_is_stored_with_its_players_name_or_as_a_guest_if_they_are_gone() {
    let (_home, mut records) = new_records();
    let players = records.players().unwrap();
    records.remove_player(players[1].id).unwrap();
    let seats = [Some(players[0].id), Some(players[1].id), None].map(Seat::chosen);
    let stored = records.store(&finished_game(&seats), None).unwrap();
    assert_eq!(stored.seats, [Seat::from(&players[0]), Seat::guest(), Seat::guest()]);
}

#[test]
fn a_game_that_is_stored_late_keeps_its_date() {
    let (_home, mut records) = new_records();
    // This is the middle of June 2001, in any time zone.
    let played = NewRecord { played_at: Some(992_600_000), ..finished_game(&[]) };
    assert_eq!(&records.store(&played, None).unwrap().played_at[..7], "2001-06");
}

#[test]
fn a_list_of_games_reports_its_progress() {
    let (_home, mut records) = new_records();
    for played in [finished_game(&[]), unfinished_game(1, &[]), finished_game(&[])] {
        records.store(&played, None).unwrap();
    }
    let job = Job::default();
    records.report_to(&job);
    records.finished_games(GAME, None).unwrap();
    assert_eq!(job.progress(), (2, 2));
}

#[test]
fn a_cancelled_job_stops_a_list_of_games_and_not_a_store() {
    let (_home, mut records) = new_records();
    let job = Job::default();
    job.cancel();
    records.report_to(&job);
    records.store(&finished_game(&[]), None).unwrap();
    assert_eq!(records.all_games(GAME).unwrap_err().to_string(), "it was cancelled");
}

#[test]
fn a_stale_version_cannot_overwrite_a_move() {
    let (_home, mut records) = new_records();
    let seats = two_sample_seats(&mut records);
    let begun = records.store(&unfinished_game(0, &seats), None).unwrap().version;
    let moved = records.store(&unfinished_game(1, &seats), Some(begun)).unwrap().version;
    let refused = records.store(&unfinished_game(2, &seats), Some(begun));
    assert!(matches!(refused, Err(RecordsError::StaleVersion)), "{refused:?}");
    let waiting = records.unfinished_games(GAME, seats[1].player.unwrap()).unwrap();
    assert_eq!((waiting.len(), waiting[0].version, waiting[0].outcome.turn), (1, moved, 1));
}

#[test]
fn a_game_keeps_its_number_when_it_is_finished() {
    let (_home, mut records) = new_records();
    let seats = two_sample_seats(&mut records);
    let begun = records.store(&unfinished_game(1, &seats), None).unwrap().version;
    let finished = finished_game(&seats);
    assert_eq!(records.store(&finished, Some(begun)).unwrap().version.number, 1);
    assert_eq!(records.unfinished_games(GAME, seats[1].player.unwrap()).unwrap(), []);
    assert_eq!(records.finished_games(GAME, None).unwrap()[0].outcome, finished.outcome);
    assert_eq!(records.game_with_replay(GAME, 1).unwrap().1, finished.replay);
}

#[test]
fn copies_that_start_at_once_number_their_games_without_gaps() {
    let (home, mut records) = new_records();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                let mut copy = Database::new(Some(home.path()));
                for _ in 0..5 {
                    let attempts = iter::repeat_with(|| copy.store(&finished_game(&[]), None));
                    let mut answers =
                        attempts.filter(|answer| !matches!(answer, Err(RecordsError::Busy)));
                    answers.next().unwrap().unwrap();
                }
                assert_eq!(copy.take_damage_notice(), None);
            });
        }
    });
    let games = records.finished_games(GAME, None).unwrap();
    let numbers: Vec<i64> = games.iter().map(|game| game.version.number).collect();
    assert_eq!(numbers, Vec::from_iter(1..=20));
    assert_eq!(records.players().unwrap().len(), SAMPLE_PLAYERS.len());
}

#[test]
fn a_level_is_known_by_its_key_and_listed_under_its_last_name() {
    let (_home, mut records) = new_records();
    records.store(&finished_game(&[]), None).unwrap();
    records.store(&NewRecord { level: "Renamed".into(), ..finished_game(&[]) }, None).unwrap();
    assert_eq!(records.finished_games(GAME, Some(LEVEL)).unwrap().len(), 2);
    assert_eq!(records.finished_games(GAME, Some(LevelKey(12))).unwrap(), []);
    assert_eq!(records.levels(GAME).unwrap(), [(LEVEL, "Renamed".to_owned())]);
}

#[test]
fn an_export_of_stored_games_holds_no_document_number() {
    let (_home, mut records) = new_records();
    let player = records.add_player("Eva", &document("4242421")).unwrap();
    records.store(&finished_game(&[Seat::from(&player)]), None).unwrap();
    let table = to_csv(GAME, &records.finished_games(GAME, None).unwrap());
    assert!(table.contains("Eva"), "{table}");
    assert!(!table.contains("424242"), "{table}");
}

#[test]
fn every_kind_of_damaged_file_is_kept_whole_under_a_new_name() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join(FILE_NAME);
    let sound = sound_file();
    let scribbled = [&sound[..4096], &vec![0xAB; sound.len() - 4096]].concat();
    let damaged = [
        b"not a database".repeat(99),
        sound[..5000].to_vec(),
        scribbled,
        altered(&path, &sound, "DROP TABLE seats"),
        altered(&path, &sound, "PRAGMA application_id = 7"),
    ];
    for (bytes, number) in damaged.iter().zip(1..) {
        fs::write(&path, bytes).unwrap();
        let mut records = Database::new(Some(home.path()));
        assert_eq!(records.store(&unfinished_game(0, &[]), None).unwrap().version.number, 1);
        let name = format!("records-damaged-{number}.sqlite");
        let notice = records.take_damage_notice().unwrap();
        assert!(notice.contains(&name), "{notice}");
        assert_eq!(&fs::read(home.path().join(name)).unwrap(), bytes);
    }
}

#[test]
fn a_newer_releases_file_is_refused_and_left_alone() {
    let (home, mut records) = new_records();
    let path = home.path().join(FILE_NAME);
    let newer = altered(&path, &sound_file(), "PRAGMA user_version = 99");
    let refusal = records.players().unwrap_err().to_string();
    assert!(refusal.contains("version 99"), "{refusal}");
    assert_eq!(fs::read(&path).unwrap(), newer);
    assert_eq!(records.take_damage_notice(), None);
}

const ADD_MOTTO: Migration =
    |database| database.execute_batch("ALTER TABLE players ADD motto TEXT");

#[test]
fn a_failed_migration_changes_nothing() {
    let (home, mut records) = new_records();
    let path = home.path().join(FILE_NAME);
    let players = records.players().unwrap();
    let fails: Migration = |database| database.execute_batch("DELETE FROM players; nonsense");
    assert!(open(&path, &[MIGRATIONS, &[ADD_MOTTO, fails]].concat()).is_err());
    assert_eq!(records.players().unwrap(), players);
    // This would fail if the column had been added.
    open(&path, &[MIGRATIONS, &[ADD_MOTTO]].concat()).unwrap();
}

#[test]
fn a_migration_runs_once() {
    let (home, mut records) = new_records();
    let players = records.players().unwrap();
    let migrations = [MIGRATIONS, &[ADD_MOTTO]].concat();
    for _ in 0..2 {
        let connection = open(&home.path().join(FILE_NAME), &migrations).unwrap();
        let query = "SELECT count(*) FROM players WHERE motto IS NULL";
        let count: u32 = connection.query_one(query, [], |row| row.get(0)).unwrap();
        assert_eq!(count as usize, players.len());
    }
}
