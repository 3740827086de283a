//! Stores the players' progress, as `progress/guest.ron` and `progress/player-N.ron` in the home
//! folder, which is the one that holds the settings.
//!
//! A file is replaced only if it is still as it was read, so two copies of the program never lose
//! each other's wins.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{Replace, SaveError, private, read_bytes, save};
use crate::{
    engine::Fingerprint,
    formats::{FileTable, text},
    language::Message,
    profile::{
        progress::{Progress, ProgressStore},
        records::PlayerId,
    },
};

/// The most attempts at an update, while other copies of the program keep changing the file first.
const MAX_ATTEMPTS: usize = 50;

/// The folder of progress, which is made when some is first stored.
pub(crate) struct ProgressFolder {
    /// The folder, or `None` if there is no home folder.
    path: Option<PathBuf>,
}

impl ProgressFolder {
    pub fn new(home: Option<&Path>) -> Self {
        Self { path: home.map(|home| home.join("progress")) }
    }

    /// Returns the path of a player's file, or says that there is none.
    fn file_of(&self, player: Option<PlayerId>) -> Result<PathBuf, Message> {
        let folder =
            self.path.as_ref().ok_or_else(|| not_kept(message!("storage-progress-no-home")))?;
        Ok(match player {
            Some(PlayerId(number)) => folder.join(format!("player-{number}.ron")),
            None => folder.join("guest.ron"),
        })
    }
}

impl ProgressStore for ProgressFolder {
    fn load(&mut self, player: Option<PlayerId>) -> Result<Option<Progress>, Message> {
        Ok(read(&self.file_of(player)?)?.map(|(progress, _)| progress))
    }

    fn update(
        &mut self,
        player: Option<PlayerId>,
        change: &dyn Fn(Option<Progress>) -> Progress,
    ) -> Result<(), Message> {
        let path = self.file_of(player)?;
        if let Some(folder) = &self.path {
            // If the folder cannot be made, the write below says why.
            _ = private::create_folder(folder);
        }
        for _ in 0..MAX_ATTEMPTS {
            let (stored, fingerprint) = read(&path)?.unzip();
            let text = change(stored).to_ron().map_err(|error| not_kept(Message::of(error)))?;
            // No level is ever kept at this path, so the table needs no game.
            match save(&path, text.as_bytes(), Replace::Only(fingerprint), &FileTable::default()) {
                Ok(()) => return Ok(()),
                Err(SaveError::Changed(_)) => {}
                Err(SaveError::Failed(error)) => return Err(not_kept(Message::of(error))),
            }
        }
        Err(not_kept(message!("storage-progress-changing", path = path.display())))
    }
}

/// Reads a player's file, if there is one, with the fingerprint of its bytes. A damaged file is
/// renamed, so it gives an error only once.
fn read(path: &Path) -> Result<Option<(Progress, Fingerprint)>, Message> {
    if !path.exists() {
        return Ok(None);
    }
    // Reading a pipe would hold the window up for ever.
    if !path.is_file() {
        return Err(not_kept(message!("storage-not-a-file", path = path.display())));
    }
    let bytes = read_bytes(path).map_err(|error| not_kept(Message::of(error)))?;
    let text = text::decode(&bytes);
    if Progress::is_newer(&text) {
        return Err(not_kept(message!("storage-progress-newer", path = path.display())));
    }
    match Progress::from_ron(&text) {
        Ok(progress) => Ok(Some((progress, Fingerprint::of(&bytes)))),
        Err(error) => Err(set_aside(path, Message::of(error))),
    }
}

/// Renames a damaged file to a name that is not in use, and returns the message about it.
fn set_aside(path: &Path, cause: Message) -> Message {
    let mut names = (1..).map(|number: u64| path.with_extension(format!("{number}.damaged")));
    match names.find(|name| !name.exists()).filter(|aside| fs::rename(path, aside).is_ok()) {
        Some(aside) => {
            message!("storage-progress-set-aside", cause, path = aside.display())
        }
        None => not_kept(message!("storage-progress-damaged", path = path.display(), cause)),
    }
}

/// Returns the message that progress is not being saved, with its cause.
fn not_kept(cause: Message) -> Message {
    message!("storage-progress-not-kept", cause)
}

#[cfg(test)]
mod tests {
    use std::thread;

    use tempfile::TempDir;

    use super::*;
    use crate::profile::progress::{LevelId, ProgressBook};

    fn book(home: &TempDir) -> ProgressBook {
        ProgressBook::new(Box::new(ProgressFolder::new(Some(home.path()))), Progress::default())
    }

    fn level(name: &str) -> [LevelId; 1] {
        [LevelId::unread("game", None, name)]
    }

    fn reach(book: &mut ProgressBook, name: &str) {
        let levels = level(name);
        book.change(None, move |progress| progress.note_reached(&levels, 0, None));
    }

    fn has_reached(book: &mut ProgressBook, name: &str) -> bool {
        book.read(None).marks_of(&level(name))[0].is_some()
    }

    /// Makes a home in which the guest's file holds some text.
    fn home_with(text: &str) -> TempDir {
        let home = tempfile::tempdir().unwrap();
        fs::create_dir(home.path().join("progress")).unwrap();
        fs::write(home.path().join("progress/guest.ron"), text).unwrap();
        home
    }

    #[test]
    fn two_copies_that_store_at_once_lose_nothing() {
        let home = tempfile::tempdir().unwrap();
        let names = |copy: &'static str| (0..10).map(move |number| format!("{copy}{number}"));
        thread::scope(|scope| {
            for copy in ["a", "b"] {
                let home = &home;
                scope.spawn(move || {
                    let mut book = book(home);
                    for name in names(copy) {
                        reach(&mut book, &name);
                    }
                });
            }
        });
        for name in names("a").chain(names("b")) {
            assert!(has_reached(&mut book(&home), &name), "{name}");
        }
    }

    #[test]
    fn each_player_has_their_own_progress() {
        let home = tempfile::tempdir().unwrap();
        reach(&mut book(&home), "a");
        assert_eq!(book(&home).read(Some(PlayerId(1))), Progress::default());
    }

    #[test]
    fn a_damaged_file_is_set_aside_with_a_message() {
        let home = home_with("(version: 1, marks: [(lev");
        let mut book = book(&home);
        assert_eq!(book.read(None), Progress::default());
        let message = book.take_failure().unwrap();
        assert!(message.english().ends_with("guest.1.damaged"), "{message}");
        let kept = fs::read_to_string(home.path().join("progress/guest.1.damaged")).unwrap();
        assert_eq!(kept, "(version: 1, marks: [(lev");
    }

    #[test]
    fn a_newer_file_is_left_alone_and_progress_holds_for_the_run() {
        let home = home_with("(version: 2, stars: 1..3)");
        let mut book = book(&home);
        reach(&mut book, "a");
        assert!(has_reached(&mut book, "a"));
        let message = book.take_failure().unwrap();
        assert!(message.contains("a newer Ghostwright"), "{message}");
        let kept = fs::read_to_string(home.path().join("progress/guest.ron")).unwrap();
        assert_eq!(kept, "(version: 2, stars: 1..3)");
    }

    #[test]
    fn what_could_not_be_stored_is_stored_with_the_next_change() {
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join("progress"), "in the way").unwrap();
        let mut first = book(&home);
        reach(&mut first, "a");
        fs::remove_file(home.path().join("progress")).unwrap();
        reach(&mut first, "b");
        assert!(has_reached(&mut book(&home), "a"));
    }
}
