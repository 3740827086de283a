//! The built program, run as its users run it.

#![allow(clippy::unwrap_used, reason = "a failed test should panic")]

mod analysis;
mod boards;
mod commands;
mod exchange;
mod exporting;
mod languages;
mod looks;
mod maps;
mod packs;
mod pins;
mod playing;
mod quarantine;
mod rule_cases;
mod simulation;
mod solver_cases;
mod tracks;
mod versions;
mod whole_game;
mod winning;

use std::{fs, path::Path, process::Command};

/// An empty folder to run the program in.
struct Folder(tempfile::TempDir);

/// What one run of the program gave.
struct Outcome {
    status: i32,
    out: String,
    err: String,
}

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// Returns a folder that holds one file.
    fn with(name: &str, text: &str) -> Self {
        let folder = Self::new();
        folder.write(name, text);
        folder
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path().join(name)).unwrap()
    }

    /// Prepares the program to run here with no display. The arguments are split at spaces.
    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ghostwright"));
        command
            .args(arguments.split_whitespace())
            .current_dir(self.path())
            .env("GHOSTWRIGHT_HOME", self.path().join("home"))
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("WAYLAND_SOCKET");
        command
    }

    fn run(&self, arguments: &str) -> Outcome {
        let output = self.command(arguments).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Outcome {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

impl Outcome {
    /// Parses each line of the output as JSON.
    fn json(&self) -> Vec<serde_json::Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    fn assert_fails(&self, status: i32, message: &str) {
        assert_eq!(self.status, status, "{}", self.err);
        assert!(self.err.contains(message), "{message:?} is not in {:?}", self.err);
    }
}
