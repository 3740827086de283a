//! How soon each built-in real-time level gets its first simulated verdict, and what that costs the
//! frames that are drawn meanwhile.

use std::{fs, path::PathBuf, time::Instant};

use crate::{common::Targets, user::User};

/// The folders of the real-time games' levels.
const GAMES: [&str; 5] = ["blocks", "starfall", "grand-prix", "quarantine", "contagion"];
/// The longest that a first verdict may take, from the moment that the file is dropped.
const FIRST_VERDICT_MS: f64 = 2000.0;
/// The time that one frame has, at sixty a second.
const FRAME_MS: f64 = 1000.0 / 60.0;
/// The words of a rating, one of which appears once every skill has played.
const RATINGS: [&str; 3] = ["Easy ", "Medium ", "Hard "];

/// Opens each level in a new window, and waits for its verdict and then for its rating.
pub fn measure(targets: &mut Targets) {
    for file in GAMES.into_iter().flat_map(levels_of) {
        let name = file.file_name().unwrap().to_string_lossy();
        let home = tempfile::tempdir().unwrap();
        let mut user = User::start(home.path());
        let dropped = Instant::now();
        user.open(&file);
        // The frames that first draw the level are not the bots' doing.
        user.send([]);
        user.forget_frames();
        user.wait_until(|window| {
            ["The bot wins ", "The bot lasts "]
                .iter()
                .any(|words| window.find_text(words).is_some())
        });
        let waited = dropped.elapsed().as_secs_f64() * 1e3;
        user.wait_until(|window| RATINGS.iter().any(|word| window.find_text(word).is_some()));
        let title = format!("{name}, ms to the first verdict");
        targets.compare(&title, Some(waited), Some(FIRST_VERDICT_MS), 1.0);
        let title = format!("{name}, ms of the longest frame while the bots play");
        targets.compare(&title, Some(user.longest_frame_ms()), Some(FRAME_MS), 1.0);
    }
}

/// Returns the files of a game's built-in levels, in the order of their names.
fn levels_of(game: &str) -> Vec<PathBuf> {
    let folder = fs::read_dir(format!("{}/levels/{game}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let mut files: Vec<PathBuf> = folder.map(|entry| entry.unwrap().path()).collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension == "ron"));
    files.sort();
    files
}
