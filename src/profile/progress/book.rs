//! Every player's progress, and the interface to wherever it is kept.

use super::Progress;
use crate::{language::Message, profile::records::PlayerId};

/// The place where progress is kept between runs. A `player` of `None` is the guest, and an error
/// is a message for the user.
pub(crate) trait ProgressStore {
    /// Returns a player's progress as it is stored now, or none if nothing is.
    fn load(&mut self, player: Option<PlayerId>) -> Result<Option<Progress>, Message>;

    /// Replaces a player's progress with what `change` makes of it. `change` is given `None` if
    /// nothing is stored, and is called again if another copy of the program has stored something
    /// meanwhile.
    fn update(
        &mut self,
        player: Option<PlayerId>,
        change: &dyn Fn(Option<Progress>) -> Progress,
    ) -> Result<(), Message>;
}

/// A change to one player's progress.
struct Change {
    player: Option<PlayerId>,
    apply: Box<dyn Fn(&mut Progress)>,
}

/// Reads and changes the progress of all players, through a store.
///
/// A change that the store fails to take still shows for the rest of this run, and is tried again
/// with that player's next change.
pub(crate) struct ProgressBook {
    store: Box<dyn ProgressStore>,
    /// The progress that a player starts with if nothing is stored for them.
    inherited: Progress,
    /// The function that brings stored progress up to date as it is read.
    migrate: fn(&mut Progress),
    /// The changes that the store has not taken yet, oldest first.
    unstored: Vec<Change>,
    /// The last failure that the user has not been told of.
    failure: Option<Message>,
}

impl ProgressBook {
    /// Returns the book over a store. `inherited` is what a player starts with.
    pub fn new(store: Box<dyn ProgressStore>, inherited: Progress) -> Self {
        Self { store, inherited, migrate: |_| {}, unstored: Vec::new(), failure: None }
    }

    /// Returns the book with a function that brings stored progress up to date as it is read.
    pub fn with_migration(self, migrate: fn(&mut Progress)) -> Self {
        Self { migrate, ..self }
    }

    /// Returns a player's stored progress, with any changes that are still to be stored.
    pub fn read(&mut self, player: Option<PlayerId>) -> Progress {
        let stored = self.store.load(player).unwrap_or_else(|failure| {
            self.failure = Some(failure);
            None
        });
        with_changes(
            stored.unwrap_or_else(|| self.inherited.clone()),
            self.migrate,
            &self.unstored,
            player,
        )
    }

    /// Changes a player's progress, and stores it.
    pub fn change(&mut self, player: Option<PlayerId>, apply: impl Fn(&mut Progress) + 'static) {
        self.unstored.push(Change { player, apply: Box::new(apply) });
        let change = |stored: Option<Progress>| {
            with_changes(
                stored.unwrap_or_else(|| self.inherited.clone()),
                self.migrate,
                &self.unstored,
                player,
            )
        };
        match self.store.update(player, &change) {
            Ok(()) => self.unstored.retain(|change| change.player != player),
            Err(failure) => self.failure = Some(failure),
        }
    }

    /// Removes and returns the message about the store's last failure, if there is one.
    pub fn take_failure(&mut self) -> Option<Message> {
        self.failure.take()
    }
}

/// Migrates a player's progress, applies those of `changes` that are theirs, and returns it.
fn with_changes(
    mut progress: Progress,
    migrate: fn(&mut Progress),
    changes: &[Change],
    player: Option<PlayerId>,
) -> Progress {
    migrate(&mut progress);
    for change in changes.iter().filter(|change| change.player == player) {
        (change.apply)(&mut progress);
    }
    progress
}
