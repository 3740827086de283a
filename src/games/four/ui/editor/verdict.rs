//! Who wins the level with best play, as the solver finds it in the background.
//!
//! The solver's score is for the player to move: positive for a win, and 0 for a draw.

use std::sync::Arc;

use egui::Ui;

use crate::{
    games::four::{
        analysis::{Finding, Query},
        rules::{Level, State},
        ui::memory::MEMORY,
    },
    language::Message,
    ui::{
        background::Background,
        style::{icons::Icon, theme::colours},
        widgets,
    },
};

/// The most positions that the automatic search visits, which takes a few seconds.
const SHORT_BUDGET: u64 = 30_000_000;
/// The most positions that are searched on request, which takes minutes.
const LONG_BUDGET: u64 = 2_000_000_000;

/// A position to solve.
#[derive(Clone, PartialEq)]
struct Request {
    state: State,
    query: Query,
}

/// The search for who wins.
#[derive(Default)]
pub(super) struct Verdict {
    search: Background<Request, Finding>,
    /// The position for which the user asked for the long search, if any.
    long_search_of: Option<State>,
}

impl Verdict {
    /// Stops the search, until the verdict is next shown.
    pub fn pause(&mut self) {
        self.search.cancel();
    }

    /// Shows who wins, or why that is not known. A level with errors has no verdict.
    pub fn show(&mut self, ui: &mut Ui, level: &Level) {
        // Without its name and notes, typing them does not start the search again.
        let unnamed = Level { name: Arc::default(), notes: Arc::default(), ..level.clone() };
        let Ok(state) = State::new(&unnamed) else {
            self.pause();
            return;
        };
        if state.players() > 2 {
            self.pause();
            let text = tr!("four-verdict-three");
            widgets::icon_message(ui, Icon::Search, colours(ui).muted, text);
            return;
        }
        let is_long = self.long_search_of.as_ref() == Some(&state);
        let budget = if is_long { LONG_BUDGET } else { SHORT_BUDGET };
        let request = Request { state, query: Query::Winner { budget } };
        self.search.request(ui, &request, |Request { state, query }, job| {
            Some(query.answer(state, &MEMORY, job).finding)
        });
        let finding = self.search.answer(&request);
        match finding.map(|&finding| describe_winner(&request.state, finding)) {
            None => {
                widgets::icon_message(
                    ui,
                    Icon::Clock,
                    colours(ui).muted,
                    tr!("four-verdict-working"),
                );
            }
            Some(Some(verdict)) => {
                widgets::icon_message(ui, Icon::Flag, colours(ui).success, &verdict.text());
            }
            Some(None) => {
                let text = tr!("four-verdict-unknown", count = budget);
                widgets::icon_message(ui, Icon::Search, colours(ui).muted, &text);
                if !is_long && ui.button(tr!("four-verdict-search-longer")).clicked() {
                    self.long_search_of = Some(request.state);
                }
            }
        }
    }
}

/// Returns a sentence that says who wins and, as far as they are known, how soon and with which
/// move. Returns `None` if the solver found nothing.
fn describe_winner(state: &State, finding: Finding) -> Option<Message> {
    Some(match finding {
        Finding::Score { score: score @ 0.., best: Some(column) } => {
            message!(
                "four-verdict-column",
                forecast = state.forecast(score),
                column = column.number()
            )
        }
        Finding::Score { score, .. } => state.forecast(score),
        Finding::Sign(0) => state.forecast(0),
        Finding::Sign(sign) => {
            let winner = if sign > 0 { state.turn() } else { 1 - state.turn() };
            message!("four-forecast-win", player = winner + 1)
        }
        Finding::Unknown => return None,
    })
}
