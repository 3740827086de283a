//! The solver at work behind the window: who wins a level, and what each column is worth.

use std::{
    cell::Cell,
    sync::{Arc, OnceLock},
    time::Duration,
};

use egui::{Align2, Ui};

use crate::{
    engine::wording::counted,
    games::four::{
        analysis::Solver,
        rules::{Board, Column, Level, State},
    },
    ui::{
        background::Background,
        board::Grid,
        style::{
            icons::Icon,
            theme::{self, colours},
        },
        widgets,
    },
};

const TABLE_MEGABYTES: usize = 64;
/// Positions to search unasked, which takes a few seconds.
const BUDGET: u64 = 30_000_000;
const LONG_BUDGET: u64 = 2_000_000_000;

#[derive(Default)]
pub(super) struct Verdict {
    search: Background<(State, u64), Option<String>>,
    /// The position for which a long search was asked.
    insisted: Option<State>,
}

impl Verdict {
    pub fn pause(&mut self) {
        self.search.pause();
    }
    pub fn show(&mut self, ui: &mut Ui, level: &Level) {
        let bare = Level { name: Arc::default(), notes: Arc::default(), ..level.clone() };
        let Ok(state) = State::new(&bare) else { return self.search.pause() };
        if state.players() > 2 {
            self.search.pause();
            return widgets::finding(
                ui,
                Icon::Search,
                colours(ui).muted,
                "With three players, nobody can say who wins: two may side against the third",
            );
        }
        let budget = if self.insisted.as_ref() == Some(&state) { LONG_BUDGET } else { BUDGET };
        let question = (state, budget);
        self.search.want(ui, &question, |(state, budget), job| {
            let gives_up = |nodes| nodes > *budget || job.is_cancelled();
            let mut solver = Solver::new(TABLE_MEGABYTES, &gives_up);
            // Who wins is far quicker to find than how soon.
            Some(solver.sign(state).map(|sign| match solver.best(state) {
                Some((score @ 0.., Some(column))) => {
                    format!("{}, starting in column {}", state.forecast(score), column.0 + 1)
                }
                Some((score, _)) => state.forecast(score),
                None if sign == 0 => state.forecast(0),
                None => format!(
                    "With best play, player {} wins",
                    (state.turn() + usize::from(sign < 0)) % 2 + 1
                ),
            }))
        });
        match self.search.answer(&question) {
            None => widgets::finding(ui, Icon::Clock, colours(ui).muted, "Working out who wins…"),
            Some(Some(verdict)) => widgets::finding(ui, Icon::Flag, colours(ui).success, verdict),
            Some(None) => {
                let text =
                    format!("Who wins is not known after {}", counted(budget as usize, "position"));
                widgets::finding(ui, Icon::Search, colours(ui).muted, &text);
                if budget == BUDGET && ui.button("Search for minutes").clicked() {
                    self.insisted = Some(question.0);
                }
            }
        }
    }
}

/// A column's score once its search has ended; none if that was given up.
type Found = Arc<[OnceLock<Option<i32>>; *Board::SIDE_LENGTHS.end() as usize]>;

#[derive(Default)]
pub(super) struct ColumnValues {
    search: Background<State, ()>,
    found: Option<(State, Found)>,
}

impl ColumnValues {
    /// Each is shown above its column as soon as it is known.
    pub fn show(&mut self, ui: &Ui, grid: Grid, state: &State) {
        self.search.want_with(ui, state, || {
            let (_, found) = self.found.insert((state.clone(), Found::default())).clone();
            move |state, job| {
                let limit = Cell::new(0);
                let gives_up = |nodes| nodes > limit.get() || job.is_cancelled();
                let mut solver = Solver::new(TABLE_MEGABYTES, &gives_up);
                // The quick ones come first, and leave the table fuller for the rest.
                for budget in [BUDGET / 30, BUDGET, BUDGET * 10] {
                    for column in state
                        .open_columns()
                        .filter(|column| found[usize::from(column.0)].get().is_none())
                    {
                        limit.set(solver.nodes + budget);
                        let value = solver.score_of_move(state, column);
                        if value.is_some() || budget > BUDGET && !job.is_cancelled() {
                            _ = found[usize::from(column.0)].set(value);
                        }
                    }
                }
                Some(())
            }
        });
        let found = self.found.as_ref().filter(|(about, _)| about == state);
        if found.is_none() && self.search.answer(state).is_some() {
            // An earlier search answered this, but its values have made way since.
            *self = Self::default();
            return ui.request_repaint();
        }
        for column in state.open_columns() {
            let value = found.and_then(|(_, found)| found[usize::from(column.0)].get().copied());
            paint_value(ui, grid, state, column, value);
        }
    }
}

fn paint_value(ui: &Ui, grid: Grid, state: &State, column: Column, value: Option<Option<i32>>) {
    let colours = colours(ui);
    let (word, detail, colour) = match value {
        None => ("…", String::new(), colours.muted),
        Some(None) => ("?", String::new(), colours.muted),
        Some(Some(0)) => ("Draws", String::new(), colours.text),
        Some(Some(score @ 1..)) => {
            ("Wins", format!("in {}", state.moves_to_end(score)), colours.success)
        }
        Some(Some(score)) => ("Loses", format!("in {}", state.moves_to_end(score)), colours.error),
    };
    if value.is_none() {
        ui.request_repaint_after(Duration::from_millis(200));
    }
    let above = grid
        .square(crate::Cell::new(column.0.into(), -1))
        .translate(egui::vec2(0.0, -0.15 * grid.cell));
    let (plate, size) =
        (above.shrink2(egui::vec2(0.07, 0.2) * grid.cell), (grid.cell * 0.2).round());
    ui.painter().rect_filled(plate, theme::RADIUS, colours.panel.gamma_multiply(0.9));
    let shift = egui::vec2(0.0, if detail.is_empty() { 0.0 } else { size * 0.6 });
    ui.painter().text(
        plate.center() - shift,
        Align2::CENTER_CENTER,
        word,
        theme::strong(size),
        colour,
    );
    ui.painter().text(
        plate.center() + shift,
        Align2::CENTER_CENTER,
        &detail,
        egui::FontId::proportional(size),
        colour,
    );
    let name = format!("Column {}: {word} {detail}", column.0 + 1);
    widgets::name_painted(ui, plate, ui.make_persistent_id(("value", column.0)), name.trim_end());
}
