//! Starting the program as a game, as `ghostwright play` does.

use std::{fs, sync::Arc};

use tempfile::TempDir;

use super::{Driver, background};
use crate::{
    app::{
        App,
        playlists::{self, UnsavedLevels},
    },
    engine::Job,
    formats::attempts::Attempts,
    ui::pack_game::PackGame,
};

impl Driver {
    /// Writes some files, each given by its name and text, and starts the program to play the first.
    pub fn playing(files: &[(&str, String)]) -> Self {
        let folder = Arc::new(tempfile::tempdir().unwrap());
        for (name, text) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        Self::play_in(folder, files[0].0)
    }

    /// Starts the program as [`Self::playing`] does, and records attempts as a web page does.
    pub fn recording(files: &[(&str, String)]) -> Self {
        let mut app = Self::playing(files);
        app.pack_game().record_attempts(Attempts::default());
        app
    }

    /// Returns the pack that is being played.
    pub fn pack_game(&mut self) -> &mut PackGame {
        self.harness.state_mut().pack_game().unwrap()
    }

    /// Starts the program again, with the same home, to play a file of the test's folder.
    pub fn restarted_to_play(self, name: &str) -> Self {
        drop(self.harness);
        Self::play_in(self.folder, name)
    }

    /// Returns the name of the level that is being played in a pack, or else of the active tab's.
    pub fn level_in_play(&self) -> &str {
        self.harness.state().tab_in_play().level_name()
    }

    /// Runs frames until a pack's level has been opened, so that no test depends on how quick the
    /// machine is.
    pub(super) fn await_pack_level(&mut self) {
        while self.harness.state().is_opening_pack_level() && !background::is_holding() {
            self.step();
        }
    }

    fn play_in(folder: Arc<TempDir>, name: &str) -> Self {
        let file = folder.path().join(name);
        let home = folder.path().join("home");
        let playlist = playlists::of_file(
            &file,
            &Default::default(),
            &UnsavedLevels::default(),
            &Job::default(),
        )
        .unwrap();
        Self::run_app(folder, 1.0, |ctx, picker| {
            App::as_game(ctx, Some(&home), picker, &file, playlist)
        })
    }
}
