use std::{fs, io, path::Path, process::Command};

use super::{
    save::{Step, save_despite},
    *,
};
use crate::engine::Stamp;

const STEPS: [Step; 7] = [
    Step::Name,
    Step::Permissions,
    Step::WriteFirstHalf,
    Step::WriteSecondHalf,
    Step::Sync,
    Step::Rename,
    Step::SyncFolder,
];

fn names(folder: &Path) -> Vec<String> {
    fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect()
}

/// Saves `new`, and does something at a step. Without `unnamed` it goes as on macOS and Windows.
fn save_with(
    path: &Path,
    unnamed: bool,
    at: Step,
    mut fault: impl FnMut() -> io::Result<()>,
) -> Result<(), SaveError> {
    save_despite(path, b"new text", Replace::Anything, &mut |step| match step {
        Step::CreateUnnamed if !unnamed => Err(io::ErrorKind::Unsupported.into()),
        _ if step == at => fault(),
        _ => Ok(()),
    })
}

fn old_file() -> (tempfile::TempDir, std::path::PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.ron");
    fs::write(&path, "old").unwrap();
    (folder, path)
}

#[test]
fn a_save_that_fails_at_any_step_leaves_the_old_file_and_no_litter() {
    for (step, unnamed) in STEPS.into_iter().flat_map(|step| [(step, true), (step, false)]) {
        let (folder, path) = old_file();
        let outcome = save_with(&path, unnamed, step, || Err(io::ErrorKind::StorageFull.into()));
        let is_done = step == Step::SyncFolder;
        assert_eq!(outcome.is_ok(), is_done, "{step:?}");
        assert_eq!(fs::read_to_string(&path).unwrap(), if is_done { "new text" } else { "old" });
        assert_eq!(names(folder.path()), ["a.ron"], "{step:?}");
    }
}

#[test]
fn a_rename_that_is_refused_for_a_moment_is_tried_again() {
    let ((_folder, path), mut refusals) = (old_file(), 0..3);
    let refuse = || refusals.next().map_or(Ok(()), |_| Err(io::ErrorKind::PermissionDenied.into()));
    save_with(&path, true, Step::Rename, refuse).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "new text");
}

/// The test runs itself again as a process that dies in the middle of saving.
#[test]
fn a_save_that_is_killed_at_any_step_leaves_a_whole_file() {
    const ORDER: &str = "GHOSTWRIGHT_TEST_DIE_AT";
    if let Ok(order) = std::env::var(ORDER) {
        let order: usize = order.parse().unwrap();
        // Unlike a panic, this runs no destructor.
        _ = save_with(Path::new("a.ron"), order.is_multiple_of(2), STEPS[order / 2], || {
            std::process::exit(9)
        });
        return;
    }
    for order in 0..2 * STEPS.len() {
        let ((folder, path), step) = (old_file(), STEPS[order / 2]);
        let mut child = Command::new(std::env::current_exe().unwrap());
        child.arg("a_save_that_is_killed").env(ORDER, order.to_string()).current_dir(folder.path());
        assert_eq!(child.output().unwrap().status.code(), Some(9));
        assert_eq!(
            fs::read_to_string(&path).unwrap(),
            if step == Step::SyncFolder { "new text" } else { "old" }
        );
        if cfg!(target_os = "linux") && order.is_multiple_of(2) && step != Step::Rename {
            assert_eq!(names(folder.path()), ["a.ron"], "{step:?}");
        }
        write_atomically(&path, "next").unwrap();
        assert_eq!(names(folder.path()), ["a.ron"], "the next save clears up after {step:?}");
    }
}

#[test]
fn of_several_saves_over_the_same_content_only_one_wins() {
    let (_folder, path) = old_file();
    let saved = std::thread::scope(|scope| {
        let path = &path;
        let writers = ["a", "b", "c", "d"].map(|text| {
            scope.spawn(move || {
                save(path, text.as_bytes(), Replace::Only(Some(Stamp::of(b"old"))))
                    .is_ok()
                    .then_some(text)
            })
        });
        writers.into_iter().filter_map(|writer| writer.join().unwrap()).collect::<Vec<_>>()
    });
    assert_eq!(saved, [fs::read_to_string(&path).unwrap()]);
}

#[test]
fn a_read_only_file_and_a_newer_version_are_never_replaced() {
    let (_folder, path) = old_file();
    fs::write(&path, "(version: 7, game: \"exorcism\", layers: [])").unwrap();
    assert!(write_atomically(&path, "new").unwrap_err().to_string().contains("format version 7"));
    fs::write(&path, "old").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(write_atomically(&path, "new").unwrap_err().to_string().ends_with("it is read-only"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
}
