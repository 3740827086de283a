//! The file dialog of the program zenity, for a Linux desktop that has no portal: the D-Bus service
//! that usually provides such dialogs.

use std::{
    ffi::OsStr,
    os::unix::ffi::OsStrExt,
    process::{Command, Output},
    time::{Duration, Instant},
};

use super::request::{Answer, PathRequest};

/// The status with which zenity exits after Cancel, and also when it finds no display.
const CANCEL_STATUS: i32 = 1;

/// Shows the dialog, and returns once it has ended.
pub(super) fn pick(request: &PathRequest) -> Answer {
    let opened_at = Instant::now();
    match command(request).output() {
        Ok(output) if request.takes_several => split(answer(&output, opened_at.elapsed())),
        Ok(output) => answer(&output, opened_at.elapsed()),
        Err(_) => Answer::Unavailable,
    }
}

/// Returns the command that shows a request.
fn command(request: &PathRequest) -> Command {
    let mut command = Command::new("zenity");
    command.args(["--file-selection", "--title", request.title]);
    // With no name, the path ends in a slash, which makes zenity start inside the folder.
    command.arg("--filename").arg(request.folder.join(request.file_name.as_deref().unwrap_or("")));
    if request.wants_folder() {
        command.arg("--directory");
        return command;
    }
    if request.wants_any_file() {
        return command;
    }
    if request.file_name.is_some() {
        command.args(["--save", "--confirm-overwrite"]);
    }
    if request.takes_several {
        command.args(["--multiple", "--separator", "\n"]);
    }
    let (name, extensions) = request.filter();
    let filter = format!("{name} | *.{}", extensions.join(" *."));
    let all_files = format!("{} | *", tr!("window-filter-all"));
    command.args(["--file-filter", &filter, "--file-filter", &all_files]);
    command
}

/// Returns what zenity meant, given how it ended and how long it ran.
fn answer(output: &Output, open_for: Duration) -> Answer {
    let path = output.stdout.strip_suffix(b"\n").unwrap_or(&output.stdout);
    let lacks_display = String::from_utf8_lossy(&output.stderr).contains("open display");
    match output.status.code() {
        Some(0) if !path.is_empty() => Answer::Picked(OsStr::from_bytes(path).into()),
        Some(CANCEL_STATUS) if !lacks_display => Answer::cancelled_after(open_for),
        _ => Answer::Unavailable,
    }
}

/// Returns an answer that has a path on each line as those several paths.
fn split(answer: Answer) -> Answer {
    let Answer::Picked(lines) = answer else { return answer };
    let paths = lines.as_os_str().as_bytes().split(|&byte| byte == b'\n');
    Answer::PickedSeveral(paths.map(|path| OsStr::from_bytes(path).into()).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the answer of a zenity that does what a shell script does, and takes some seconds.
    fn answer_of(script: &str, seconds: f32) -> Answer {
        let output = Command::new("sh").args(["-c", script]).output().unwrap();
        answer(&output, Duration::from_secs_f32(seconds))
    }

    #[test]
    fn the_dialog_gets_the_title_the_name_and_the_filter() {
        let request = PathRequest {
            title: "Save the level",
            folder: "/levels".into(),
            file_name: Some("a.ron".into()),
            extensions: vec!["ron"],
            takes_several: false,
        };
        let command = command(&request);
        let arguments: Vec<&str> = command.get_args().map(|word| word.to_str().unwrap()).collect();
        assert_eq!(
            arguments[1..6],
            ["--title", "Save the level", "--filename", "/levels/a.ron", "--save"]
        );
        assert_eq!(arguments[8], "RON | *.ron *.RON");
    }

    #[test]
    fn a_path_that_is_printed_is_picked() {
        assert_eq!(answer_of("echo '/a b.ron'", 0.1), Answer::Picked("/a b.ron".into()));
    }

    #[test]
    fn several_paths_come_one_on_a_line() {
        let paths = vec!["/a|b".into(), "/c".into()];
        assert_eq!(split(answer_of("echo '/a|b'; echo /c", 0.1)), Answer::PickedSeveral(paths));
    }

    #[test]
    fn cancel_is_cancel_whatever_the_toolkit_warns_of() {
        assert_eq!(answer_of("echo Gtk-WARNING >&2; exit 1", 3.0), Answer::Cancelled);
    }

    #[test]
    fn a_cancel_that_is_too_quick_for_a_person_is_a_failure() {
        assert_eq!(answer_of("exit 1", 0.1), Answer::Unavailable);
    }

    #[test]
    fn a_slow_failure_is_not_taken_for_cancel() {
        for script in ["exit 255", "exit 0", "kill -9 $$", "echo cannot open display >&2; exit 1"] {
            assert_eq!(answer_of(script, 30.0), Answer::Unavailable, "{script}");
        }
    }
}
