//! Tests of finding programs, and of links to real processes, which are shell scripts.

use std::{
    ffi::OsStr,
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use super::{finding, link::ProcessLink};
use crate::profile::programs::{Link, LinkError};

/// Makes a shell script in a folder. Another process writes it, since a file that we have open
/// while another test forks cannot be run.
pub(crate) fn script_in(folder: &Path, name: &str, body: &str) -> PathBuf {
    let path = folder.join(name);
    let write = r##"printf '#!/bin/sh\n%s\n' "$1" > "$0" && chmod +x "$0""##;
    let status = Command::new("sh").args(["-c", write]).arg(&path).arg(body).status().unwrap();
    assert!(status.success(), "{status}");
    path
}

/// Calls a function until it gives a value.
#[track_caller]
fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(120);
    loop {
        if let Some(value) = attempt() {
            return value;
        }
        assert!(Instant::now() < deadline, "it never happened");
        thread::sleep(Duration::from_millis(2));
    }
}

/// A script that is running.
struct Running {
    link: ProcessLink,
    _folder: tempfile::TempDir,
}

impl Running {
    fn new(body: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self {
            link: ProcessLink::start(&script_in(folder.path(), "program", body)),
            _folder: folder,
        }
    }

    fn next(&mut self) -> Result<Vec<u8>, LinkError> {
        eventually(|| self.link.receive().transpose())
    }

    fn next_text(&mut self) -> String {
        String::from_utf8(self.next().unwrap()).unwrap()
    }
}

/// Returns whether the process with an id is running, and is not merely waiting to be reaped.
fn is_running(id: &str) -> bool {
    match fs::read_to_string(format!("/proc/{id}/stat")) {
        Ok(stat) => !stat.contains(") Z "),
        Err(_) => {
            let mut probe = Command::new("sh");
            probe.args(["-c", "kill -0 $0", id]).stderr(Stdio::null()).status().unwrap().success()
        }
    }
}

#[test]
fn lines_go_both_ways_without_their_line_ends() {
    let mut program = Running::new(r#"read word; printf '%s!\r\n\377\n' "$word""#);
    program.link.send("hello");
    assert_eq!([program.next(), program.next()], [Ok(b"hello!".to_vec()), Ok(vec![0xFF])]);
}

#[test]
fn a_program_that_exits_is_reported_after_its_last_words() {
    let mut program = Running::new("printf bye; exit 3");
    assert_eq!(program.next_text(), "bye");
    assert_eq!(program.next(), Err(LinkError::Ended("exit status: 3".into())));
}

#[test]
fn a_program_that_is_not_there_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let missing = folder.path().join("missing");
    let mut link = ProcessLink::start(&missing);
    let LinkError::CannotStart(cause) = eventually(|| link.receive().err()) else { panic!() };
    assert!(cause.starts_with(missing.to_str().unwrap()), "{cause}");
}

#[test]
fn an_endless_line_is_cut_off() {
    let mut program =
        Running::new("while :; do printf 0123456789012345678901234567890123456789; done");
    assert_eq!(program.next(), Err(LinkError::LineTooLong));
}

#[test]
fn a_program_that_never_reads_holds_nobody_up() {
    let mut program = Running::new("echo awake; exec sleep 600");
    // This is far more than a pipe holds.
    for _ in 0..1000 {
        program.link.send(&"x".repeat(1000));
    }
    assert_eq!(program.next_text(), "awake");
}

#[test]
fn dropping_the_link_ends_the_program_and_whatever_it_started() {
    let mut program = Running::new("trap '' TERM HUP; sleep 600 & echo $!; echo $$; wait");
    let ids = [program.next_text(), program.next_text()];
    assert_eq!(ids.each_ref().map(|id| is_running(id)), [true, true]);
    drop(program);
    eventually(|| (!ids.iter().any(|id| is_running(id))).then_some(()));
}

#[test]
fn the_first_name_that_is_installed_is_found_in_whichever_folder() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    script_in(folders[0].path(), "third", "");
    let wanted = script_in(folders[1].path(), "second", "");
    let paths = folders.each_ref().map(|folder| folder.path().to_owned());
    assert_eq!(finding::find(OsStr::new(""), &["first", "second", "third"], &paths), Some(wanted));
}

#[test]
fn a_file_that_cannot_be_run_is_not_found() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("text"), "").unwrap();
    fs::create_dir(folder.path().join("folder")).unwrap();
    assert_eq!(finding::find(OsStr::new(""), &["text", "folder"], &[folder.path().into()]), None);
}

#[test]
fn a_program_that_the_user_names_comes_first_by_name_or_by_path() {
    let folder = tempfile::tempdir().unwrap();
    script_in(folder.path(), "usual", "");
    let own = script_in(folder.path(), "own", "");
    let found = ["own", "/not/there"]
        .map(|named| finding::find(OsStr::new(named), &["usual"], &[folder.path().into()]));
    assert_eq!(found, [Some(own), Some("/not/there".into())]);
}

#[test]
fn the_working_folder_is_never_searched_and_the_folder_of_games_always_is() {
    let folders = finding::folders(OsStr::new(".::levels:/opt/bin"));
    assert_eq!(folders[..2], [Path::new("/opt/bin"), Path::new("/usr/games")]);
}
