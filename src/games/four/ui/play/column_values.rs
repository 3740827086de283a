//! The hint that shows each column's *value*, as the solver finds it in the background: whether a
//! disc there wins, draws or loses with best play.
//!
//! The values are below the rack, where no disc ever is.

use std::{sync::Arc, time::Duration};

use egui::{Align2, Color32, FontId, Rect, Stroke, StrokeKind, Ui, vec2};

use crate::{
    games::four::{
        analysis::{ColumnSearch, ColumnValue},
        rules::{Column, State},
        ui::{memory::MEMORY, rack},
    },
    grid::Cell,
    ui::{
        background::Background,
        board::BoardGrid,
        style::theme::{self, colours},
        widgets,
    },
};

/// The height that the values need below the rack, in points.
pub(super) const VALUES_HEIGHT: f32 = 48.0;
/// The time between looks at the values while they are being found.
const POLL_INTERVAL: Duration = Duration::from_millis(100);
/// The least width of a cell at which whole words fit below it, in points.
const WIDTH_FOR_WORDS: f32 = 38.0;

/// The search for the columns' values. Dropping it stops the search.
#[derive(Default)]
pub(super) struct ColumnValues {
    /// The background work. It returns nothing, since its results appear in `findings` one by one.
    search: Background<State, ()>,
    /// The findings of the search that was started last.
    findings: Option<Arc<ColumnSearch>>,
}

impl ColumnValues {
    /// Shows each value below its column, as soon as it is known.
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
        let is_searching = self.search.answer(state).is_none();
        if is_searching {
            ui.request_repaint_after(POLL_INTERVAL);
        } else if findings.is_none() {
            // An earlier search finished this position, but a later one replaced its findings, so
            // it is searched again.
            *self = Self::default();
            ui.request_repaint();
            return;
        }
        let best = findings.and_then(|findings| findings.best_score()).map(ColumnValue::Score);
        for column in state.open_columns() {
            let value = findings.map(|findings| findings.value(column)).unwrap_or_default();
            Caption::of(ui, state, value, is_searching).show(ui, grid, column, best == Some(value));
        }
    }
}

/// The words below a column.
struct Caption {
    result: &'static str,
    /// The number of the winner's moves until the result, as far as it is known.
    moves: Option<String>,
    colour: Color32,
}

impl Caption {
    /// Returns the words for a value, of which more may be found if the solver `is_searching`.
    fn of(ui: &Ui, state: &State, value: ColumnValue, is_searching: bool) -> Self {
        let colours = colours(ui);
        let unknown = if is_searching { "…" } else { "?" };
        let (result, colour) = match value {
            ColumnValue::Unknown => (unknown, colours.muted),
            ColumnValue::Score(0) => (tr!("four-value-draws"), colours.text),
            ColumnValue::Score(1..) | ColumnValue::Wins => {
                (tr!("four-value-wins"), colours.success)
            }
            ColumnValue::Score(_) | ColumnValue::Loses => (tr!("four-value-loses"), colours.error),
        };
        let moves = match value {
            ColumnValue::Unknown | ColumnValue::Score(0) => None,
            ColumnValue::Score(score) => Some(state.moves_to_end(score).to_string()),
            ColumnValue::Wins | ColumnValue::Loses => Some(unknown.to_owned()),
        };
        Self { result, moves, colour }
    }

    /// Paints the words on a plate below a column, and names them for a screen reader. The plate
    /// of a column that `is_best` has a frame.
    fn show(self, ui: &Ui, grid: BoardGrid, column: Column, is_best: bool) {
        let Self { result, moves, colour } = self;
        let top = rack::number_row(grid).max + 2.0;
        let sides =
            grid.cell_rect(Cell::new(column.x(), 0)).x_range().shrink(grid.cell_size * 0.04);
        let plate = Rect::from_x_y_ranges(sides, top..=top + VALUES_HEIGHT - 4.0);
        let frame = if is_best { Stroke::new(2.0, colour) } else { Stroke::NONE };
        let painter = ui.painter();
        painter.rect(plate, theme::RADIUS, colours(ui).panel, frame, StrokeKind::Inside);

        let detail = moves.as_ref().map(|moves| tr!("four-value-moves", moves));
        let (upper, lower) = if grid.cell_size < WIDTH_FOR_WORDS {
            (result.chars().take(1).collect(), &moves)
        } else {
            (result.to_owned(), &detail)
        };
        let size = (grid.cell_size * 0.22).round().clamp(10.0, 15.0);
        let half_line = vec2(0.0, if lower.is_some() { size * 0.6 } else { 0.0 });
        let centre = plate.center();
        painter.text(centre - half_line, Align2::CENTER_CENTER, upper, theme::strong(size), colour);
        if let Some(lower) = lower {
            let plain = FontId::proportional(size);
            painter.text(centre + half_line, Align2::CENTER_CENTER, lower, plain, colour);
        }

        let value = detail.map_or(result.to_owned(), |detail| format!("{result} {detail}"));
        let number = column.number();
        let name = if is_best {
            tr!("four-value-best", number, value)
        } else {
            tr!("four-value", number, value)
        };
        let id = ui.make_persistent_id(("value", column.index()));
        widgets::expose_painted_text(ui, plate, id, &name);
    }
}
