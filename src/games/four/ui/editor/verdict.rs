//! Who wins the level with best play, as the solver finds it in the background.

use std::sync::Arc;

use egui::Ui;

use crate::{
    engine::{Job, wording::pluralise},
    games::four::{
        analysis::{BestMove, Solver},
        rules::{Level, State},
    },
    ui::{
        background::Background,
        style::{icons::Icon, theme::colours},
        widgets,
    },
};

/// The size of the solver's table of positions.
const TABLE_MEGABYTES: usize = 64;
/// The positions that are searched unasked, which takes a few seconds.
const SHORT_BUDGET: u64 = 30_000_000;
/// The positions that are searched on request, which takes minutes.
const LONG_BUDGET: u64 = 2_000_000_000;

/// A position to solve.
#[derive(Clone, PartialEq)]
struct Query {
    state: State,
    /// The number of positions after which the solver gives up.
    budget: u64,
}

/// The search for who wins.
#[derive(Default)]
pub(super) struct Verdict {
    /// The search, whose answer is a sentence, or `None` if it ran out of budget.
    search: Background<Query, Option<String>>,
    /// The position for which a long search was asked.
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
            let text =
                "With three players, nobody can say who wins: two may side against the third";
            widgets::icon_message(ui, Icon::Search, colours(ui).muted, text);
            return;
        }
        let is_long = self.long_search_of.as_ref() == Some(&state);
        let query = Query { state, budget: if is_long { LONG_BUDGET } else { SHORT_BUDGET } };
        self.search.request(ui, &query, |query, job| Some(describe_winner(query, job)));
        match self.search.answer(&query) {
            None => {
                widgets::icon_message(ui, Icon::Clock, colours(ui).muted, "Working out who wins…");
            }
            Some(Some(verdict)) => {
                widgets::icon_message(ui, Icon::Flag, colours(ui).success, verdict);
            }
            Some(None) => {
                let searched = pluralise(query.budget as usize, "position");
                let text = format!("Who wins is not known after {searched}");
                widgets::icon_message(ui, Icon::Search, colours(ui).muted, &text);
                if !is_long && ui.button("Search for minutes").clicked() {
                    self.long_search_of = Some(query.state);
                }
            }
        }
    }
}

/// Returns a sentence that says who wins and, if the budget allows, how soon and how.
fn describe_winner(Query { state, budget }: &Query, job: &Job) -> Option<String> {
    let gives_up = |nodes| nodes > *budget || job.is_cancelled();
    let mut solver = Solver::new(TABLE_MEGABYTES, &gives_up);
    // Who wins is far quicker to find than how soon.
    let sign = solver.sign(state)?;
    Some(match solver.best(state) {
        Some(BestMove { score: score @ 0.., column: Some(column) }) => {
            format!("{}, starting in column {}", state.forecast(score), column.number())
        }
        Some(best) => state.forecast(best.score),
        None if sign == 0 => state.forecast(0),
        None => {
            let winner = if sign > 0 { state.turn() } else { 1 - state.turn() };
            format!("With best play, player {} wins", winner + 1)
        }
    })
}
