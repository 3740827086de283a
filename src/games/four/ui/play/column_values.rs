//! The hint that shows each column's *value*, as the solver finds it in the background: whether a
//! disc there wins, draws or loses with best play.

use std::{sync::Arc, time::Duration};

use egui::{Align2, Color32, FontId, Ui, vec2};

use crate::{
    games::four::{
        analysis::{ColumnSearch, ColumnValue},
        rules::{Column, State},
        ui::{memory::MEMORY, rack::HOVER_GAP},
    },
    grid::Cell,
    ui::{
        background::Background,
        board::BoardGrid,
        style::theme::{self, colours},
        widgets,
    },
};

/// The time between looks at a value that is not known yet.
const POLL_INTERVAL: Duration = Duration::from_millis(200);

/// The search for the columns' values. Dropping it stops the search.
#[derive(Default)]
pub(super) struct ColumnValues {
    /// The background work. It returns nothing, since its results appear in `findings` one by one.
    search: Background<State, ()>,
    /// The findings of the search that was started last.
    findings: Option<Arc<ColumnSearch>>,
}

impl ColumnValues {
    /// Shows each value above its column, as soon as it is known.
    pub fn show(&mut self, ui: &Ui, grid: BoardGrid, state: &State) {
        self.search.request_with(ui, state, || {
            let findings = Arc::new(ColumnSearch::new(state.clone()));
            self.findings = Some(Arc::clone(&findings));
            move |_, job| {
                findings.run(&MEMORY, job);
                Some(())
            }
        });
        let findings = self.findings.as_ref().filter(|findings| findings.state == *state);
        if findings.is_none() && self.search.answer(state).is_some() {
            // An earlier search finished this position, but a later one replaced its findings, so
            // it is searched again.
            *self = Self::default();
            ui.request_repaint();
            return;
        }
        for column in state.open_columns() {
            let value = findings.map(|findings| findings.value(column));
            let is_final = self.search.answer(state).is_some();
            let value = value.filter(|value| is_final || matches!(value, ColumnValue::Score(_)));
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
    fn of(ui: &Ui, state: &State, value: Option<ColumnValue>) -> Self {
        let colours = colours(ui);
        let plain = |result, colour| Self { result, detail: String::new(), colour };
        let decided = |result, score, colour| Self {
            result,
            detail: format!("in {}", state.moves_to_end(score)),
            colour,
        };
        match value {
            None => plain("…", colours.muted),
            Some(ColumnValue::Unknown) => plain("?", colours.muted),
            Some(ColumnValue::Wins) => plain("Wins", colours.success),
            Some(ColumnValue::Loses) => plain("Loses", colours.error),
            Some(ColumnValue::Score(0)) => plain("Draws", colours.text),
            Some(ColumnValue::Score(score @ 1..)) => decided("Wins", score, colours.success),
            Some(ColumnValue::Score(score)) => decided("Loses", score, colours.error),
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
