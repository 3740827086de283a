//! Tests that a save leaves a whole file, however it fails.

#[cfg(target_os = "linux")]
mod access;

use std::{
    env, fs, io,
    path::{Path, PathBuf},
    process::{self, Command},
    thread,
};

use tempfile::TempDir;

use crate::{
    engine::Fingerprint,
    formats::{FileTable, MAX_BYTES},
    storage::save::{
        Replace, SaveError, Step, remove_abandoned_draft, save, save_with_hook, write_own_file,
    },
};

const FILE_NAME: &str = "a.ron";
const OLD_TEXT: &str = "old";
const NEW_TEXT: &str = "new text";

/// A place at which a save is interrupted.
#[derive(Clone, Copy, Debug)]
struct Interruption {
    step: Step,
    /// Whether unnamed files can be made. Without them, the save goes as on macOS and Windows.
    has_unnamed_files: bool,
}

impl Interruption {
    fn all() -> Vec<Self> {
        let steps = [
            Step::Name,
            Step::WriteFirstHalf,
            Step::WriteSecondHalf,
            Step::Sync,
            Step::Rename,
            Step::SyncFolder,
        ];
        let both_ways =
            |step| [true, false].map(|has_unnamed_files| Self { step, has_unnamed_files });
        steps.into_iter().flat_map(both_ways).collect()
    }

    /// Saves the new text, and calls `fault` each time that the save comes to this place.
    fn save(self, path: &Path, mut fault: impl FnMut() -> io::Result<()>) -> Result<(), SaveError> {
        save_with_hook(
            path,
            NEW_TEXT.as_bytes(),
            Replace::Anything,
            &FileTable::default(),
            &mut |step| match step {
                Step::CreateUnnamed if !self.has_unnamed_files => {
                    Err(io::ErrorKind::Unsupported.into())
                }
                _ if step == self.step => fault(),
                _ => Ok(()),
            },
        )
    }

    fn is_after_rename(self) -> bool {
        self.step == Step::SyncFolder
    }

    /// Returns what the file must hold if the save stops here.
    fn expected_text(self) -> &'static str {
        if self.is_after_rename() { NEW_TEXT } else { OLD_TEXT }
    }
}

/// A file that holds the old text, alone in a temporary folder.
struct OldFile {
    folder: TempDir,
    path: PathBuf,
}

impl OldFile {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(FILE_NAME);
        fs::write(&path, OLD_TEXT).unwrap();
        Self { folder, path }
    }

    fn text(&self) -> String {
        fs::read_to_string(&self.path).unwrap()
    }

    fn names_in_folder(&self) -> Vec<String> {
        let entries = fs::read_dir(self.folder.path()).unwrap();
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
    }
}

#[test]
fn a_save_that_fails_at_any_step_leaves_a_whole_file_and_no_litter() {
    for place in Interruption::all() {
        let file = OldFile::new();
        let outcome = place.save(&file.path, || Err(io::ErrorKind::StorageFull.into()));
        assert_eq!(outcome.is_ok(), place.is_after_rename(), "{place:?}");
        assert_eq!(file.text(), place.expected_text(), "{place:?}");
        assert_eq!(file.names_in_folder(), [FILE_NAME], "{place:?}");
    }
}

#[test]
fn a_rename_that_is_refused_for_a_moment_is_tried_again() {
    let file = OldFile::new();
    let mut attempts = 0;
    let refuse_three_times = || {
        attempts += 1;
        if attempts <= 3 { Err(io::ErrorKind::PermissionDenied.into()) } else { Ok(()) }
    };
    let place = Interruption { step: Step::Rename, has_unnamed_files: true };
    place.save(&file.path, refuse_three_times).unwrap();
    assert_eq!(file.text(), NEW_TEXT);
}

/// This test runs itself again, as a process that dies in the middle of saving.
#[test]
fn a_save_that_is_killed_at_any_step_leaves_a_whole_file() {
    /// The test's own path, by which the child process selects it.
    const THIS_TEST: &str = "storage::tests::a_save_that_is_killed_at_any_step_leaves_a_whole_file";
    /// The variable that gives the child process the index of the place at which to die.
    const DIE_AT: &str = "GHOSTWRIGHT_TEST_DIE_AT";
    const EXIT_CODE: i32 = 9;

    let places = Interruption::all();
    if let Ok(index) = env::var(DIE_AT) {
        let place = places[index.parse::<usize>().unwrap()];
        // Unlike a panic, exiting runs no destructor.
        _ = place.save(Path::new(FILE_NAME), || process::exit(EXIT_CODE));
        return;
    }
    for (index, place) in places.into_iter().enumerate() {
        let file = OldFile::new();
        let child = Command::new(env::current_exe().unwrap())
            .args(["--exact", THIS_TEST])
            .env(DIE_AT, index.to_string())
            .current_dir(file.folder.path())
            .output()
            .unwrap();
        assert_eq!(child.status.code(), Some(EXIT_CODE), "{THIS_TEST} did not die at {place:?}");
        assert_eq!(file.text(), place.expected_text(), "{place:?}");

        // An unnamed draft has a name only just before the rename.
        if cfg!(target_os = "linux") && place.has_unnamed_files && place.step != Step::Rename {
            assert_eq!(file.names_in_folder(), [FILE_NAME], "{place:?}");
        }
        write_own_file(&file.path, "next").unwrap();
        assert_eq!(file.names_in_folder(), [FILE_NAME], "the next save clears up after {place:?}");
    }
}

#[test]
fn of_several_saves_over_the_same_content_only_one_wins() {
    let file = OldFile::new();
    let only_old = Replace::Only(Some(Fingerprint::of(OLD_TEXT.as_bytes())));
    let try_save = |text| {
        save(&file.path, str::as_bytes(text), only_old, &FileTable::default())
            .is_ok()
            .then_some(text)
    };
    let winners: Vec<&str> = thread::scope(|scope| {
        let writers = ["a", "b", "c", "d"].map(|text| scope.spawn(move || try_save(text)));
        writers.into_iter().filter_map(|writer| writer.join().unwrap()).collect()
    });
    assert_eq!(winners, [file.text()]);
}

#[test]
fn a_file_in_a_newer_format_is_never_replaced() {
    let file = OldFile::new();
    let newer = r#"(version: 7, game: "example", layers: [])"#;
    fs::write(&file.path, newer).unwrap();
    let message = write_own_file(&file.path, NEW_TEXT).unwrap_err().to_string();
    assert!(message.contains("format version 7"), "{message}");
    assert_eq!(file.text(), newer);
}

#[test]
fn a_newer_file_that_is_past_the_size_limit_is_never_replaced() {
    let file = OldFile::new();
    fs::write(&file.path, r#"(version: 99, game: "example") "#).unwrap();
    let length = MAX_BYTES as u64 + 100;
    fs::File::options().write(true).open(&file.path).unwrap().set_len(length).unwrap();
    let message = write_own_file(&file.path, NEW_TEXT).unwrap_err().to_string();
    assert!(message.contains("format version 99"), "{message}");
    assert_eq!(fs::metadata(&file.path).unwrap().len(), length);
}

#[test]
fn the_records_are_never_replaced() {
    let file = OldFile::new();
    let records = include_bytes!("../../../tests/frozen/records-v1.sqlite");
    fs::write(&file.path, records).unwrap();
    let message = write_own_file(&file.path, NEW_TEXT).unwrap_err().to_string();
    assert!(message.ends_with("it holds the players and their records"), "{message}");
    assert_eq!(fs::read(&file.path).unwrap(), records);
}

#[test]
#[cfg(unix)]
fn a_save_works_where_the_file_system_cannot_sync() {
    use rustix::io::Errno;

    for code in [Errno::NOTSUP, Errno::INVAL] {
        let file = OldFile::new();
        let place = Interruption { step: Step::Sync, has_unnamed_files: false };
        place.save(&file.path, || Err(code.into())).unwrap();
        assert_eq!(file.text(), NEW_TEXT, "{code}");
    }
}

#[test]
fn a_live_draft_is_left_to_its_writer() {
    let file = OldFile::new();
    let clear_up = || {
        remove_abandoned_draft(&file.path);
        Ok(())
    };
    let place = Interruption { step: Step::WriteSecondHalf, has_unnamed_files: false };
    place.save(&file.path, clear_up).unwrap();
    assert_eq!(file.text(), NEW_TEXT);
}

#[test]
fn a_read_only_file_is_never_replaced() {
    let file = OldFile::new();
    let mut permissions = fs::metadata(&file.path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&file.path, permissions).unwrap();
    let message = write_own_file(&file.path, NEW_TEXT).unwrap_err().to_string();
    assert!(message.ends_with("it is read-only"), "{message}");
    assert_eq!(file.text(), OLD_TEXT);
}
