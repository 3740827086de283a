//! The hint that shows what each column is worth, as the solver finds it in the background.

use std::{
    cell,
    sync::{Arc, OnceLock},
    time::Duration,
};

use egui::{Align2, Color32, FontId, Ui, vec2};

use crate::{
    engine::Job,
    games::four::{
        analysis::Solver,
        rules::{Board, Column, State},
        ui::rack::HOVER_GAP,
    },
    grid::Cell,
    ui::{
        background::Background,
        board::BoardGrid,
        style::theme::{self, colours},
        widgets,
    },
};

/// The size of the solver's table of positions.
const TABLE_MEGABYTES: usize = 64;
/// The positions that each column may take in the last round, after which it is given up.
const LAST_BUDGET: u64 = 300_000_000;
/// The positions that each column may take in each round. The quick columns are found first, and
/// leave the table fuller for the rest.
const BUDGETS: [u64; 3] = [1_000_000, 30_000_000, LAST_BUDGET];
/// The time between looks at a value that is not known yet.
const POLL_INTERVAL: Duration = Duration::from_millis(200);
/// The number of columns on the widest board.
const MAX_COLUMNS: usize = *Board::SIDE_LENGTHS.end() as usize;

/// The result of one column's search.
#[derive(Clone, Copy)]
enum Value {
    /// The score that the player to move gets by playing the column.
    Score(i32),
    /// The search was given up.
    Unknown,
}

/// The values of one position's columns. The search fills them in while the window reads them.
struct Findings {
    state: State,
    values: [OnceLock<Value>; MAX_COLUMNS],
}

impl Findings {
    /// Returns a column's value, or `None` while it is being searched for.
    fn value(&self, column: Column) -> Option<Value> {
        self.values[column.index()].get().copied()
    }

    fn record(&self, column: Column, value: Value) {
        self.values[column.index()].get_or_init(|| value);
    }

    /// Solves each open column, in rounds of growing budgets.
    fn search(&self, job: &Job) {
        let node_limit = cell::Cell::new(0);
        let gives_up = |nodes| nodes > node_limit.get() || job.is_cancelled();
        let mut solver = Solver::new(TABLE_MEGABYTES, &gives_up);
        for budget in BUDGETS {
            for column in self.state.open_columns().filter(|&column| self.value(column).is_none()) {
                node_limit.set(solver.nodes + budget);
                if let Some(score) = solver.score_of_move(&self.state, column) {
                    self.record(column, Value::Score(score));
                } else if budget == LAST_BUDGET && !job.is_cancelled() {
                    self.record(column, Value::Unknown);
                }
            }
        }
    }
}

/// The search for the columns' values. To drop it stops the search.
#[derive(Default)]
pub(super) struct ColumnValues {
    search: Background<State, ()>,
    /// The findings of the search that was started last.
    findings: Option<Arc<Findings>>,
}

impl ColumnValues {
    /// Shows each value above its column, as soon as it is known.
    pub fn show(&mut self, ui: &Ui, grid: BoardGrid, state: &State) {
        self.search.request_with(ui, state, || {
            let findings = Arc::new(Findings { state: state.clone(), values: Default::default() });
            self.findings = Some(Arc::clone(&findings));
            move |_, job| {
                findings.search(job);
                Some(())
            }
        });
        let findings = self.findings.as_ref().filter(|findings| findings.state == *state);
        if findings.is_none() && self.search.answer(state).is_some() {
            // An earlier search answered this, but its values have made way since.
            *self = Self::default();
            ui.request_repaint();
            return;
        }
        for column in state.open_columns() {
            let value = findings.and_then(|findings| findings.value(column));
            if value.is_none() {
                ui.request_repaint_after(POLL_INTERVAL);
            }
            Caption::of(ui, state, value).show(ui, grid, column);
        }
    }
}

/// The words above a column.
struct Caption {
    result: &'static str,
    /// How soon the result comes, or nothing.
    detail: String,
    colour: Color32,
}

impl Caption {
    /// Returns the words for a value, or for one that is still being searched for.
    fn of(ui: &Ui, state: &State, value: Option<Value>) -> Self {
        let colours = colours(ui);
        let plain = |result, colour| Self { result, detail: String::new(), colour };
        let decided = |result, score, colour| Self {
            result,
            detail: format!("in {}", state.moves_to_end(score)),
            colour,
        };
        match value {
            None => plain("…", colours.muted),
            Some(Value::Unknown) => plain("?", colours.muted),
            Some(Value::Score(0)) => plain("Draws", colours.text),
            Some(Value::Score(score @ 1..)) => decided("Wins", score, colours.success),
            Some(Value::Score(score)) => decided("Loses", score, colours.error),
        }
    }

    /// Paints the words on a plate above a column, and names them for a screen reader.
    fn show(self, ui: &Ui, grid: BoardGrid, column: Column) {
        let Self { result, detail, colour } = self;
        let above = grid.cell_rect(Cell::new(column.x(), -1));
        let plate = above
            .translate(vec2(0.0, -HOVER_GAP * grid.cell_size))
            .shrink2(vec2(0.07, 0.2) * grid.cell_size);
        let font_size = (grid.cell_size * 0.2).round();
        let half_line = vec2(0.0, if detail.is_empty() { 0.0 } else { font_size * 0.6 });

        let painter = ui.painter();
        painter.rect_filled(plate, theme::RADIUS, colours(ui).panel.gamma_multiply(0.9));
        let strong = theme::strong(font_size);
        painter.text(plate.center() - half_line, Align2::CENTER_CENTER, result, strong, colour);
        let plain = FontId::proportional(font_size);
        painter.text(plate.center() + half_line, Align2::CENTER_CENTER, &detail, plain, colour);

        let name = format!("Column {}: {result} {detail}", column.number());
        let id = ui.make_persistent_id(("value", column.index()));
        widgets::expose_painted_text(ui, plate, id, name.trim_end());
    }
}
