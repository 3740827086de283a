//! Stores a playtest in the records, and shows its place among the high scores.
//!
//! The records are the database of played games. A seat is the player on one side of a game. A
//! match is a game whose players were chosen on the console, and who can leave and continue it.

use egui::{RichText, Ui};
use web_time::{SystemTime, UNIX_EPOCH};

use super::{
    records::{Fetched, RecordsQueue},
    style::theme::colours,
    widgets,
};
use crate::{
    engine::{Timeline, wording::excerpt},
    formats::GameFiles,
    profile::records::{Delivery, GameRecord, NewBest, NewRecord, Receipt, Seat, high_scores},
};

/// How many of a level's best games are listed.
const HIGH_SCORES_SHOWN: usize = 5;
/// The most characters of a name in that list.
const LONGEST_NAME_SHOWN: usize = 28;

/// How a game that has just been finished compares with the others on its level.
struct Placing {
    /// The best games, and this one if it ranks, each with its rank from 1.
    listed: Vec<(usize, GameRecord)>,
    new_best: Option<NewBest>,
}

impl Placing {
    /// Places a game among the finished `games` of its level.
    fn of(this_game: &GameRecord, games: &[GameRecord]) -> Self {
        let is_this_game = |game: &GameRecord| game.version == this_game.version;
        let listed = (1..)
            .zip(high_scores(games))
            .filter(|(rank, game)| *rank <= HIGH_SCORES_SHOWN || is_this_game(game))
            .map(|(rank, game)| (rank, game.clone()))
            .collect();
        Self { listed, new_best: NewBest::of(this_game, games) }
    }
}

/// A playtest's place in the records: whether it counts, and whether it has been stored.
///
/// A game is stored when it ends, and a match after every move.
#[derive(Default)]
pub(crate) struct Recording {
    /// Whether there has been a rewind or a hint, so that the game does not rank.
    pub is_assisted: bool,
    /// Whether a bot has the controls. Its games are not stored.
    pub is_demonstration: bool,
    /// The players, if this is a match.
    match_seats: Option<Vec<Seat>>,
    /// The players of a game that is no match, if its game has named them.
    casual_seats: Option<Vec<Seat>>,
    /// The game as it is in the records, if it is.
    stored: Option<GameRecord>,
    /// The handle, shared with the queue of games to store, through which word comes back of
    /// whether this one was stored.
    receipt: Receipt,
    /// Whether the game was over when it was last sent to the records.
    has_result: bool,
    /// Whether the records have not been able to take what was sent.
    is_delayed: bool,
    /// The game's place on its level, once it is finished and stored and that has been worked out.
    placing: Fetched<Option<Placing>>,
    /// Whether the game has changed in a way that is still to be sent to the records.
    needs_storing: bool,
    /// Whether the game was opened from the records, to be watched.
    is_past_game: bool,
    /// Whether the game began as one to be watched. It stays so if somebody plays on in it.
    is_watched: bool,
}

impl Recording {
    /// Returns the recording of a game that has not been stored.
    pub fn new(is_assisted: bool) -> Self {
        Self { is_assisted, ..Self::default() }
    }

    /// Returns the recording of a new match, which is stored before its first move.
    pub fn of_new_match(seats: Vec<Seat>) -> Self {
        Self { match_seats: Some(seats), needs_storing: true, ..Self::default() }
    }

    /// Returns the recording of a game that is opened from the records. If `continues_as_match` is
    /// set its players go on with it, and otherwise it is opened to be watched.
    pub fn of_stored(stored: GameRecord, continues_as_match: bool) -> Self {
        Self {
            is_past_game: !continues_as_match,
            is_watched: !continues_as_match,
            is_assisted: stored.is_assisted || !continues_as_match,
            match_seats: continues_as_match.then(|| stored.seats.clone()),
            receipt: Receipt::new(Some(stored.version)),
            stored: Some(stored),
            ..Self::default()
        }
    }

    /// Returns the same recording, for a game that was played elsewhere and is to be watched.
    pub fn watched(self) -> Self {
        Self { is_watched: true, ..self }
    }

    /// Returns whether the game was played elsewhere and opened to be watched, from a file or from
    /// the records.
    pub fn is_watched(&self) -> bool {
        self.is_watched
    }

    /// Returns whether the game has been played to its end, wherever its timeline now stands.
    pub fn has_result(&self) -> bool {
        self.has_result
    }

    /// Marks the game as one that has had a hint. A match is stored with the mark at once.
    pub fn note_hint(&mut self) {
        if !self.is_assisted && !self.has_result {
            self.is_assisted = true;
            self.needs_storing |= self.is_match();
        }
    }

    /// Says who is playing. If they replace others in a game that `has_begun`, it does not rank,
    /// since somebody else's moves would count as theirs.
    pub fn seat_players(&mut self, seats: Vec<Seat>, has_begun: bool) {
        let is_match = self.is_match();
        let held = if is_match { &mut self.match_seats } else { &mut self.casual_seats };
        let has_changed = held.as_ref().is_some_and(|held| *held != seats);
        *held = Some(seats);
        if has_changed && !self.has_result {
            self.is_assisted |= has_begun;
            self.needs_storing |= is_match;
        }
    }

    /// Returns the players of a match, or those that [`Self::seat_players`] has named.
    pub fn named_seats(&self) -> Option<&[Seat]> {
        self.match_seats().or(self.casual_seats.as_deref())
    }

    /// Returns the game as it is in the records, if it is.
    pub fn stored_game(&self) -> Option<&GameRecord> {
        self.stored.as_ref()
    }

    /// Returns whether the game was opened from the records, to be watched.
    pub fn is_past_game(&self) -> bool {
        self.is_past_game
    }

    /// Returns whether the game is still to be stored, as it is in the frame in which a player
    /// finishes it.
    pub fn needs_storing(&self) -> bool {
        self.needs_storing
    }

    /// Asks for the game to be stored as it stands, though it is not over. It does nothing while a
    /// bot has the controls.
    pub fn note_progress(&mut self) {
        if !self.is_demonstration {
            self.needs_storing = true;
        }
    }

    pub fn is_match(&self) -> bool {
        self.match_seats.is_some()
    }

    /// Returns the players, if this is a match.
    pub fn match_seats(&self) -> Option<&[Seat]> {
        self.match_seats.as_deref()
    }

    /// Returns whoever has a seat in a match or a stored game. In another game it returns only
    /// someone who has a name of their own, such as a bot.
    pub fn seat(&self, index: usize) -> Option<&Seat> {
        let stored = self.stored.as_ref().map(|stored| &stored.seats[..]);
        if let Some(seats) = self.match_seats().or(stored) {
            return seats.get(index);
        }
        let seat = self.casual_seats.as_ref()?.get(index)?;
        (!seat.name.is_empty() && *seat != Seat::guest()).then_some(seat)
    }

    /// Returns whose earlier games this one has beaten, if it has just been finished and stored.
    pub fn new_best(&self) -> Option<NewBest> {
        self.placing.value().as_ref()?.new_best
    }

    /// Notes that a new step was played, as opposed to one that was replayed from the timeline.
    /// `ends_game` is whether the game is over after it.
    pub fn note_step(&mut self, ends_game: bool) {
        if (ends_game && !self.is_demonstration) || self.is_match() {
            self.needs_storing = true;
        }
        // A stored result is never changed. Rewinding and playing on starts another record.
        if self.is_past_game || self.has_result {
            self.stored = None;
            self.receipt = Receipt::default();
            self.has_result = false;
            self.is_delayed = false;
            self.placing = Fetched::default();
        }
        self.is_past_game = false;
    }

    /// Begins another game for the same players. The one before stays as it was stored.
    pub fn restart(&mut self, is_assisted: bool) {
        *self = Self { match_seats: self.match_seats.take(), ..Self::new(is_assisted) };
    }

    /// Sends the game to the records as it stands.
    pub fn store<G: GameFiles>(
        &mut self,
        timeline: &Timeline<G>,
        seats: Vec<Seat>,
        records: &RecordsQueue,
    ) {
        self.needs_storing = false;
        self.has_result = G::is_over(&timeline.last_state());
        let describe = NewRecord::prepare(timeline, seats, self.is_assisted);
        let since_1970 = SystemTime::now().duration_since(UNIX_EPOCH).ok();
        let played_at = since_1970.map(|time| time.as_secs().cast_signed());
        records.store(&self.receipt, move || NewRecord { played_at, ..describe() });
    }

    /// Handles the records' answers about this game. Returns the game's number if a move was not
    /// stored because another window has stored one since. `game` is the id of the kind of game.
    pub fn receive(&mut self, game: &'static str, records: &RecordsQueue) -> Option<i64> {
        let mut clash = None;
        for delivery in self.receipt.take_deliveries() {
            self.is_delayed = matches!(delivery, Delivery::Delayed);
            match delivery {
                Delivery::Stored(stored) => {
                    if stored.is_finished {
                        self.ask_for_placing(game, stored.clone(), records);
                    }
                    self.stored = Some(stored);
                }
                Delivery::Clashed(number) => clash = Some(number),
                Delivery::Delayed | Delivery::Refused => {}
            }
        }
        // The high scores are left out if they cannot be read.
        self.placing.poll();
        clash
    }

    /// Asks how a finished game compares with the others on its level.
    fn ask_for_placing(&mut self, game: &'static str, stored: GameRecord, records: &RecordsQueue) {
        self.placing.refresh(records.read(move |records, _| {
            Ok(Some(Placing::of(&stored, &records.finished_games(game, Some(stored.key))?)))
        }));
    }

    /// Shows the level's best games, with this one wherever it ranks, and where this one is stored.
    pub fn show_high_scores(&self, ui: &mut Ui) {
        let listed = self.placing.value().as_ref().map_or(&[][..], |placing| &placing.listed);
        if !listed.is_empty() {
            widgets::section(ui, tr!("records-high-scores"), |_| {});
        }
        for (rank, game) in listed {
            let is_this_game =
                self.stored_game().is_some_and(|stored| stored.version == game.version);
            high_score_line(ui, *rank, game, is_this_game);
        }
        self.show_storage_note(ui);
    }

    /// Shows that the game waits for the records, or where it is stored once it is finished.
    pub fn show_storage_note(&self, ui: &mut Ui) {
        if self.is_delayed {
            ui.weak(tr!("records-delayed"));
            return;
        }
        let Some(stored) = self.stored_game().filter(|stored| stored.is_finished) else { return };
        let number = stored.version.number.to_string();
        let assisted = stored.is_assisted;
        let note = if self.is_past_game {
            let summary = &stored.outcome.summary;
            tr!("records-past-game", number, date = stored.date(), summary, assisted)
        } else {
            tr!("records-kept-as", number, assisted)
        };
        ui.weak(note);
    }
}

/// Shows a game's rank and first player, with its time or score at the right.
fn high_score_line(ui: &mut Ui, rank: usize, game: &GameRecord, is_highlighted: bool) {
    let accent = colours(ui).primary;
    let styled = |text: String| {
        let text = RichText::new(text);
        if is_highlighted { text.color(accent).underline() } else { text }
    };
    let name = game.seats.first().map(|seat| seat.shown_name().text()).unwrap_or_default();
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 14.0;
        ui.horizontal(|ui| {
            ui.label(styled(format!("{rank}.  {}", excerpt(&name, LONGEST_NAME_SHOWN))));
            widgets::at_right(ui, |ui| ui.label(styled(game.outcome.ranking_text())));
        });
    });
}
