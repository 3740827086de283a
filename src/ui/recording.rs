//! How a playtest gets into the records.

use egui::{RichText, Ui};

use super::{
    context::AppContext,
    style::theme::{self, colours},
    widgets,
};
use crate::{
    engine::{Timeline, wording::excerpt},
    formats::GameFiles,
    profile::records::{GameRow, Played, RecordsError, Seat, high_scores},
};

const BEST_SHOWN: usize = 5;

#[derive(Default)]
pub(crate) struct Recording {
    /// There has been a rewind or a hint, so the game does not rank.
    pub is_assisted: bool,
    /// A bot has the controls, and its games are not stored.
    pub is_demonstration: bool,
    /// The players of a match, which is stored after every move.
    match_seats: Option<Vec<Seat>>,
    /// The game as it is in the records, if it is.
    row: Option<GameRow>,
    /// Every finished game on the level, once this one has just joined them.
    level_games: Vec<GameRow>,
    is_behind: bool,
    /// It was opened from the records, to be watched.
    is_past: bool,
}

impl Recording {
    pub fn fresh(is_assisted: bool) -> Self {
        Self { is_assisted, ..Self::default() }
    }

    pub fn of_new_match(seats: Vec<Seat>) -> Self {
        Self { match_seats: Some(seats), is_behind: true, ..Self::default() }
    }

    /// It goes on as a match, or else can only be watched.
    pub fn of_stored(row: GameRow, goes_on: bool) -> Self {
        let match_seats = goes_on.then(|| row.seats.clone());
        Self {
            is_past: !goes_on,
            is_assisted: row.is_assisted || !goes_on,
            match_seats,
            row: Some(row),
            ..Self::default()
        }
    }

    pub fn row(&self) -> Option<&GameRow> {
        self.row.as_ref()
    }

    pub fn is_of_the_past(&self) -> bool {
        self.is_past
    }

    /// Whether a player has finished it, and it is still to be stored.
    pub fn has_just_ended(&self) -> bool {
        self.is_behind
    }

    /// Has the game stored as it stands, though it is not over.
    pub fn note_progress(&mut self) {
        self.is_behind |= !self.is_demonstration;
    }

    pub fn is_match(&self) -> bool {
        self.match_seats.is_some()
    }

    /// Who the records say that a seat is.
    pub fn name(&self, seat: usize) -> Option<&str> {
        let seats = self.match_seats.as_ref().or(self.row.as_ref().map(|row| &row.seats))?;
        Some(&seats.get(seat)?.name)
    }

    pub fn level_games(&self) -> &[GameRow] {
        &self.level_games
    }

    /// For a step that the line did not have before.
    pub fn note_step(&mut self, ends_game: bool) {
        self.is_behind |= ends_game && !self.is_demonstration || self.is_match();
        // A result stands. To take it back and play on is another game.
        let was_past = std::mem::take(&mut self.is_past);
        self.row.take_if(|row| row.is_finished || was_past);
        self.level_games.clear();
    }

    /// The same players begin another game, and the one before stays as it was stored.
    pub fn restart(&mut self, is_assisted: bool) {
        *self = Self { match_seats: self.match_seats.take(), ..Self::fresh(is_assisted) };
    }

    /// Stores whatever is new. A match has its own seats.
    pub fn keep<G: GameFiles>(
        &mut self,
        timeline: &Timeline<G>,
        app: &mut AppContext,
        seats: impl FnOnce(&mut AppContext) -> Vec<Seat>,
    ) -> Result<bool, RecordsError> {
        if !std::mem::take(&mut self.is_behind) {
            return Ok(false);
        }
        let played = Played::of(
            timeline,
            self.match_seats.clone().unwrap_or_else(|| seats(app)),
            self.is_assisted,
        );
        self.row = Some(app.records.store(&played, self.row.as_ref().map(|row| row.ticket))?);
        if played.is_finished {
            self.level_games = app.records.finished(G::ID, Some(played.key))?;
        }
        Ok(true)
    }

    /// The level's best games, and this one.
    pub fn show_high_scores(&self, ui: &mut Ui) {
        let ranked = high_scores(&self.level_games);
        if !ranked.is_empty() {
            widgets::section(ui, "High scores", |_| {});
        }
        let is_this = |game: &GameRow| Some(game.ticket) == self.row.as_ref().map(|row| row.ticket);
        for (rank, game) in
            (1..).zip(ranked).filter(|&(rank, game)| rank <= BEST_SHOWN || is_this(game))
        {
            let text = |text: String| match is_this(game) {
                true => {
                    RichText::new(text).font(theme::strong(13.0)).color(colours(ui).accent_line)
                }
                false => RichText::new(text),
            };
            let name = game.seats.first().map_or("", |seat| &seat.name);
            let [name, mark] =
                [format!("{rank}.  {}", excerpt(name, 28)), game.outcome.mark()].map(text);
            ui.scope(|ui| {
                ui.spacing_mut().interact_size.y = 14.0;
                ui.horizontal(|ui| (ui.label(name), widgets::at_right(ui, |ui| ui.label(mark))));
            });
        }
        self.show(ui);
    }

    /// Says where a finished game is stored.
    pub fn show(&self, ui: &mut Ui) {
        let Some(row) = self.row.as_ref().filter(|row| row.is_finished) else { return };
        let (number, mark) = (
            row.ticket.number,
            if row.is_assisted { "; with rewinds or hints it does not rank" } else { "" },
        );
        ui.weak(match self.is_of_the_past() {
            true => format!("Game {number}, of {}: {}{mark}", row.played, row.outcome.summary),
            false => format!("Stored as game {number}{mark}"),
        });
    }
}
