//! The queue of played games that are on their way into the records, the database of games.
//!
//! A game stays in the outbox until it is stored or refused. While the records are busy or failing,
//! the waiting games are also written to the *kept copy*, where the next run finds them. A game
//! *clashes* if another window has stored moves in it since this one last did.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use super::{GameRecord, NewRecord, RecordVersion, Records, RecordsError, Result, UnstoredGame};
use crate::language::Message;

/// What has become of a game that was sent to the records.
pub(crate) enum Delivery {
    Stored(GameRecord),
    /// The records cannot take it for now, and it will be tried again.
    Delayed,
    /// It was not stored, because another window has played on in the game with this number.
    Clashed(i64),
    /// The records will never take it.
    Refused,
}

/// Something that the user is to be told, whichever tabs are open by then.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum RecordsNotice {
    /// Games have begun to wait, for this cause.
    Delayed(Message),
    /// This many games that had to wait have been stored.
    CaughtUp(usize),
    /// A game will never be stored, for this cause.
    Refused(Message),
    /// Another window played on in game `original` while moves waited, so they became game `copy`.
    StoredApart { original: i64, copy: i64 },
    /// Damaged records were set aside and new ones started. It holds the message for the user.
    Damaged(Message),
    /// The kept copy of an earlier run cannot be read. It holds the message for the user.
    UnreadableCopy(Message),
}

/// A handle that the sender of a game shares with the outbox. It remembers which stored record the
/// game is, and brings back each [`Delivery`]. Clones share their state.
///
/// Every version of a game is sent with the same receipt, so each updates the one before it, even
/// if that had not been stored when it was sent.
#[derive(Clone, Default)]
pub(crate) struct Receipt(Arc<Mutex<ReceiptState>>);

/// What the holders of a [`Receipt`] share.
#[derive(Default)]
struct ReceiptState {
    /// The version that the next store updates, or none if the game has not been stored.
    last_seen: Option<RecordVersion>,
    /// The deliveries that have not been taken, oldest first.
    deliveries: Vec<Delivery>,
}

impl Receipt {
    /// Returns the receipt of a game that is stored in this version, or for `None` of a new one.
    pub fn new(last_seen: Option<RecordVersion>) -> Self {
        Self(Arc::new(Mutex::new(ReceiptState { last_seen, deliveries: Vec::new() })))
    }

    /// Removes and returns what has become of the game since the last call, oldest first.
    pub fn take_deliveries(&self) -> Vec<Delivery> {
        std::mem::take(&mut self.state().deliveries)
    }

    fn state(&self) -> MutexGuard<'_, ReceiptState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Leaves a delivery for the sender to take, and remembers the version if the game was stored.
    fn deliver(&self, delivery: Delivery) {
        let mut state = self.state();
        if let Delivery::Stored(stored) = &delivery {
            state.last_seen = Some(stored.version);
        }
        state.deliveries.push(delivery);
    }

    /// Returns whether the sender still holds the receipt, and so can be told of a clash.
    fn has_reader(&self) -> bool {
        Arc::strong_count(&self.0) > 1
    }
}

/// One game in the outbox.
struct Entry {
    played: NewRecord,
    receipt: Receipt,
    /// Whether an attempt to store it has failed.
    has_waited: bool,
}

/// The games that are still to be stored, in the order in which they were sent.
#[derive(Default)]
pub(crate) struct Outbox {
    entries: VecDeque<Entry>,
    /// Whether the kept copy differs from the games that wait.
    is_copy_outdated: bool,
    /// Whether the user has been told that games are waiting.
    has_reported_delay: bool,
    notices: Vec<RecordsNotice>,
}

impl Outbox {
    /// Returns an outbox with the games that earlier runs could not store.
    pub fn restore(records: &mut dyn Records) -> Self {
        let (games, faults) = records.adopt_unstored();
        let to_entry = |game: UnstoredGame| Entry {
            played: game.played,
            receipt: Receipt::new(game.last_seen),
            has_waited: true,
        };
        Self {
            is_copy_outdated: !games.is_empty(),
            entries: games.into_iter().map(to_entry).collect(),
            has_reported_delay: false,
            notices: faults.into_iter().map(RecordsNotice::UnreadableCopy).collect(),
        }
    }

    /// Adds a game. It takes the place of any earlier version of it that is still here.
    pub fn add(&mut self, played: NewRecord, receipt: Receipt) {
        let is_same_game = |entry: &&mut Entry| Arc::ptr_eq(&entry.receipt.0, &receipt.0);
        if let Some(entry) = self.entries.iter_mut().find(is_same_game) {
            entry.played = played;
            self.is_copy_outdated |= entry.has_waited;
        } else {
            self.entries.push_back(Entry { played, receipt, has_waited: false });
        }
    }

    /// Stores the games in order. If the records cannot take one for now, it keeps a copy of those
    /// that are left and returns the cause.
    pub fn flush(&mut self, records: &mut dyn Records) -> Result<()> {
        let result = self.store_in_order(records);
        match &result {
            Ok(()) => self.has_reported_delay = false,
            Err(cause) => self.note_delay(cause),
        }
        if self.is_copy_outdated {
            let unstored = |entry: &Entry| UnstoredGame {
                played: entry.played.clone(),
                last_seen: entry.receipt.state().last_seen,
            };
            let games: Vec<UnstoredGame> = self.entries.iter().map(unstored).collect();
            self.is_copy_outdated = records.keep_unstored(&games).is_err();
        }
        result
    }

    /// Returns whether there are games that neither the records nor the kept copy hold.
    pub fn has_games_at_risk(&self) -> bool {
        self.is_copy_outdated && !self.entries.is_empty()
    }

    /// Removes and returns what the user is to be told, oldest first.
    pub fn take_notices(&mut self) -> Vec<RecordsNotice> {
        std::mem::take(&mut self.notices)
    }

    /// Stores games from the front, until none is left or one has to wait.
    fn store_in_order(&mut self, records: &mut dyn Records) -> Result<()> {
        let mut caught_up = 0;
        while let Some(entry) = self.entries.front() {
            let delivery = store_entry(entry, records, &mut self.notices)?;
            if entry.has_waited {
                self.is_copy_outdated = true;
                caught_up += usize::from(matches!(delivery, Delivery::Stored(_)));
            }
            entry.receipt.deliver(delivery);
            self.entries.pop_front();
        }
        if caught_up > 0 {
            self.notices.push(RecordsNotice::CaughtUp(caught_up));
        }
        Ok(())
    }

    /// Tells each game's sender that it has to wait, and the user once for all of them.
    fn note_delay(&mut self, cause: &RecordsError) {
        for entry in self.entries.iter_mut().filter(|entry| !entry.has_waited) {
            entry.has_waited = true;
            entry.receipt.deliver(Delivery::Delayed);
            self.is_copy_outdated = true;
        }
        if !self.has_reported_delay {
            self.has_reported_delay = true;
            self.notices.push(RecordsNotice::Delayed(Message::of(cause.clone())));
        }
    }
}

/// Stores one game, or fails if it is to be tried again.
///
/// A clash on the first attempt is reported to the sender, who can deal with the one move. After a
/// wait there may be many moves, and the sender may be gone, so the game is then stored as a new
/// one.
fn store_entry(
    entry: &Entry,
    records: &mut dyn Records,
    notices: &mut Vec<RecordsNotice>,
) -> Result<Delivery> {
    let last_seen = entry.receipt.state().last_seen;
    match (records.store(&entry.played, last_seen), last_seen) {
        (Ok(stored), _) => Ok(Delivery::Stored(stored)),
        (Err(RecordsError::StaleVersion), Some(RecordVersion { number, .. })) => {
            if !entry.has_waited && entry.receipt.has_reader() {
                return Ok(Delivery::Clashed(number));
            }
            let stored = records.store(&entry.played, None)?;
            let copy = stored.version.number;
            notices.push(RecordsNotice::StoredApart { original: number, copy });
            Ok(Delivery::Stored(stored))
        }
        (Err(RecordsError::Refused(cause)), _) => {
            notices.push(RecordsNotice::Refused(cause));
            Ok(Delivery::Refused)
        }
        (Err(cause), _) => Err(cause),
    }
}
