use std::fs;

use super::{
    database::{MIGRATIONS, Migration, open},
    *,
};
use crate::{
    engine::{GameResult, Outcome, Setup, Timeline},
    formats::{BuiltInLevels, FileText, GameFiles, Notation, replay},
    games::{
        blocks::rules::Blocks, chess::rules::Chess, contagion::rules::Contagion,
        exorcism::rules::Exorcism, four::rules::Four, grand_prix::rules::GrandPrix,
        quarantine::rules::Quarantine, starfall::rules::Starfall,
    },
    profile::records::{SAMPLE_PLAYERS, Seat, as_csv, high_scores, standings},
};

fn fresh() -> (tempfile::TempDir, Database) {
    let home = tempfile::tempdir().unwrap();
    let records = Database::new(Some(home.path()));
    (home, records)
}

fn number(text: &str) -> DocumentNumber {
    text.parse().unwrap()
}

fn chess(moves: &str, seats: &[Seat]) -> Played {
    let mut timeline = Timeline::<Chess>::new(&Chess::starter(), Setup::default()).unwrap();
    Chess::read_inputs(moves).unwrap().for_each(|input| _ = timeline.play(input).unwrap());
    Played::of(&timeline, seats.to_vec(), false)
}

const FOOLS_MATE: &str = "f3 e5 g4 Qh4";

fn two_samples(records: &mut Database) -> Vec<Seat> {
    records.players().unwrap()[..2].iter().map(Seat::from).collect()
}

#[test]
fn a_document_number_is_read_alike_however_it_is_spaced() {
    let (home, mut records) = fresh();
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0, "nothing is made before it is used");
    let added =
        records.add_player("  Inés \t O'Hara; DROP TABLE players", &number("30.123.456")).unwrap();
    assert_eq!(added.name, "Inés O'Hara; DROP TABLE players");
    for spelling in ["30123456", " 30 123 456 ", "30-123-456", "30\u{a0}123–456"] {
        assert_eq!(records.player_with(&number(spelling)).unwrap().as_ref(), Some(&added));
        assert!(
            records
                .add_player("Twin", &number(spelling))
                .unwrap_err()
                .to_string()
                .contains("another player")
        );
    }
    assert_eq!(number("12345678-z"), number("12345678Z"));
    for bad in ["", ". -", "abc", "12/3", &"1".repeat(25)] {
        assert!(bad.parse::<DocumentNumber>().is_err(), "{bad}");
    }
    assert!(records.add_player(" ", &number("7")).is_err());
    assert_eq!(records.players().unwrap().len(), SAMPLE_PLAYERS.len() + 1);
}

#[test]
fn games_follow_a_rename_and_outlive_a_removal_but_the_number_does_not() {
    let (home, mut records) = fresh();
    let player = records.add_player("Eva", &number("987654321")).unwrap();
    records.store(&chess(FOOLS_MATE, &[Seat::guest(), Seat::from(&player)]), None).unwrap();
    records.rename_player(player.id, "Evita").unwrap();
    records.remove_player(player.id).unwrap();
    assert_eq!(records.finished("chess", None).unwrap()[0].seats[1], Seat::unregistered("Evita"));
    let bytes = fs::read(home.path().join(FILE_NAME)).unwrap();
    assert!(!bytes.windows(9).any(|window| window == b"987654321"));
    assert_ne!(records.add_player("New", &number("5")).unwrap().id, player.id);
}

#[test]
fn a_stale_ticket_cannot_overwrite_a_move() {
    let (_home, mut records) = fresh();
    let seats = two_samples(&mut records);
    let begun = records.store(&chess("", &seats), None).unwrap().ticket;
    let moved = records.store(&chess("f3", &seats), Some(begun)).unwrap().ticket;
    assert!(matches!(records.store(&chess("d4", &seats), Some(begun)), Err(RecordsError::MovedOn)));
    let waiting = records.unfinished("chess", seats[1].player.unwrap()).unwrap();
    assert_eq!((waiting.len(), waiting[0].ticket, waiting[0].outcome.turn), (1, moved, 1));
    assert_eq!(records.store(&chess(FOOLS_MATE, &seats), Some(moved)).unwrap().ticket.number, 1);
    assert_eq!(records.unfinished("chess", seats[1].player.unwrap()).unwrap(), []);
    assert_eq!(records.finished("chess", None).unwrap()[0].outcome.result.winner(), Some(1));
}

#[test]
fn copies_that_start_at_once_number_their_games_without_gaps() {
    let (home, mut records) = fresh();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                let mut copy = Database::new(Some(home.path()));
                (0..5).for_each(|_| _ = copy.store(&chess(FOOLS_MATE, &[]), None).unwrap());
                assert_eq!(copy.notice, None);
            });
        }
    });
    let numbers = records.finished("chess", None).unwrap().into_iter().map(|row| row.ticket.number);
    assert_eq!(numbers.collect::<Vec<_>>(), Vec::from_iter(1..=20));
    assert_eq!(records.players().unwrap().len(), SAMPLE_PLAYERS.len());
}

#[test]
fn assisted_games_do_not_rank_and_a_level_keeps_its_records_when_renamed() {
    let (_home, mut records) = fresh();
    let seats = two_samples(&mut records);
    for (score, winner, is_assisted) in
        [(3, Some(0), false), (9, Some(1), true), (5, None, false), (5, Some(0), false)]
    {
        let outcome = Outcome {
            score,
            result: GameResult::between_rivals(true, winner),
            ..Outcome::default()
        };
        records.store(&Played { outcome, is_assisted, ..chess(FOOLS_MATE, &seats) }, None).unwrap();
    }
    let renamed = crate::games::chess::rules::Level { name: "Other".into(), ..Chess::starter() };
    let games = records.finished("chess", Some(LevelKey::of::<Chess>(&renamed))).unwrap();
    assert_eq!(
        high_scores(&games).iter().map(|game| game.ticket.number).collect::<Vec<_>>(),
        [3, 4, 1]
    );
    let table: Vec<_> =
        standings(&games).iter().map(|line| (line.won, line.drawn, line.lost)).collect();
    assert_eq!(table, [(2, 1, 0), (0, 1, 2)]);
    assert_eq!(
        records.finished("chess", Some(LevelKey::of::<Four>(&Four::starter()))).unwrap(),
        []
    );
}

#[test]
fn csv_keeps_names_as_text_and_holds_no_document_number() {
    let (_home, mut records) = fresh();
    for (name, document) in [
        ("=1+1", "4242421"),
        ("@x", "4242422"),
        ("007", "4242423"),
        ("May 5", "4242424"),
        ("Ñu, \"el\"", "4242425"),
    ] {
        let seat = Seat::from(&records.add_player(name, &number(document)).unwrap());
        records.store(&chess(FOOLS_MATE, &[seat, Seat::guest()]), None).unwrap();
    }
    let csv = as_csv("chess", &records.finished("chess", None).unwrap());
    for cell in [",\"'=1+1\",", ",\"'@x\",", ",\"'007\",", ",\"'May 5\",", ",\"Ñu, \"\"el\"\"\","]
    {
        assert!(csv.contains(cell), "{cell} in {csv}");
    }
    assert!(!csv.contains("424242") && csv.lines().count() == 6);
    assert!(csv.ends_with("\"Guest\",\"\",\"Guest\",-1,\"Black wins by checkmate\",4,yes\r\n"));
}

#[test]
fn every_kind_of_damaged_file_is_kept_whole_under_a_new_name() {
    let (home, mut records) = fresh();
    let path = home.path().join(FILE_NAME);
    records.store(&chess(FOOLS_MATE, &[]), None).unwrap();
    let good = fs::read(&path).unwrap();
    let altered = |sql: &str| {
        fs::write(&path, &good).unwrap();
        rusqlite::Connection::open(&path).unwrap().execute_batch(sql).unwrap();
        fs::read(&path).unwrap()
    };
    let scribbled = [&good[..4096], &vec![0xAB; good.len() - 4096]].concat();
    let damaged = [
        b"not a database".repeat(99),
        good[..5000].to_vec(),
        scribbled,
        altered("DROP TABLE seats"),
        altered("PRAGMA application_id = 7"),
    ];
    for (bytes, number) in damaged.iter().zip(1..) {
        fs::write(&path, bytes).unwrap();
        let mut records = Database::new(Some(home.path()));
        assert_eq!(records.store(&chess("", &[]), None).unwrap().ticket.number, 1);
        let name = format!("records-damaged-{number}.sqlite");
        assert!(records.notice.unwrap().contains(&name));
        assert_eq!(&fs::read(home.path().join(name)).unwrap(), bytes);
    }

    let newer = altered("PRAGMA user_version = 99");
    assert!(records.players().unwrap_err().to_string().contains("version 99"));
    assert_eq!((fs::read(&path).unwrap(), records.notice), (newer, None));
}

#[test]
fn a_migration_runs_once_and_a_failed_one_changes_nothing() {
    let (home, mut records) = fresh();
    let (path, players) = (home.path().join(FILE_NAME), records.players().unwrap());
    let adds: Migration = |database| database.execute_batch("ALTER TABLE players ADD motto TEXT");
    let fails: Migration = |database| database.execute_batch("DELETE FROM players; nonsense");
    assert!(open(&path, &[MIGRATIONS, &[adds, fails]].concat()).is_err());
    assert_eq!(records.players().unwrap(), players);
    for _ in 0..2 {
        let database = open(&path, &[MIGRATIONS, &[adds]].concat()).unwrap();
        let query = "SELECT count(*) FROM players WHERE motto IS NULL";
        assert_eq!(
            database.query_one(query, [], |row| row.get::<_, u32>(0)).unwrap() as usize,
            players.len()
        );
    }
}

#[test]
fn the_frozen_records_open_whole_and_their_levels_keep_their_keys() {
    fn plays_again<G: GameFiles>(records: &mut Database) {
        let (row, text) = records.game(G::ID, 1).unwrap();
        let game = replay::read::<G>(&FileText::new(&text).unwrap()).unwrap();
        assert_eq!(G::outcome(&game.verify(|_| {}).unwrap()).score, row.outcome.score);
        assert_eq!(records.finished(G::ID, Some(LevelKey::of::<G>(&game.level))).unwrap()[0], row);
    }
    let (home, mut records) = fresh();
    fs::write(
        home.path().join(FILE_NAME),
        include_bytes!("../../../tests/frozen/records-v1.sqlite"),
    )
    .unwrap();
    plays_again::<Exorcism>(&mut records);
    plays_again::<Chess>(&mut records);
    plays_again::<Four>(&mut records);
    plays_again::<Blocks>(&mut records);
    plays_again::<Starfall>(&mut records);
    plays_again::<GrandPrix>(&mut records);
    plays_again::<Quarantine>(&mut records);
    plays_again::<Contagion>(&mut records);
    let ana = records.player_with(&number("1001")).unwrap().unwrap();
    assert_eq!((records.unfinished("chess", ana.id).unwrap().len(), records.notice), (1, None));
}
