//! Showing a level's problems on its board and in the side panel.

use egui::Ui;

use super::grid::Grid;
use crate::{
    engine::{Game, Place, Problem},
    grid::Cell,
    ui::{document::session::Session, side_panel::problems_section, style::theme::colours},
};

/// Outlines each cell that has a problem.
// rename-to: outline_problems
pub(crate) fn mark_problems(ui: &Ui, grid: Grid, problems: &[Problem]) {
    for problem in problems {
        if let Place::Cell(cell) = problem.place {
            grid.outline(ui.painter(), cell.into(), colours(ui).error);
        }
    }
}

/// Lists the level's problems, and returns the cell of the one that was clicked, if it has a cell.
// rename-to: show_problems
pub(crate) fn list_problems<G: Game>(ui: &mut Ui, session: &Session<G>) -> Option<Cell> {
    let problems = G::check(session.history.level());
    match problems_section(ui, &session.provenance, problems)? {
        Place::Cell(cell) => Some(cell.into()),
        _ => None,
    }
}
