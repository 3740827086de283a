//! Showing a level's problems on its board and in the side panel.

use egui::Ui;

use super::grid::BoardGrid;
use crate::{
    engine::{Game, Place, Problem},
    grid::Cell,
    ui::{document::session::Session, side_panel::problems_section, style::theme::colours},
};

/// Outlines each cell that has a problem.
pub(crate) fn outline_problems(ui: &Ui, grid: BoardGrid, problems: &[Problem]) {
    for problem in problems {
        if let Place::Cell(cell) = problem.place {
            grid.draw_outline(ui.painter(), cell.into(), colours(ui).error);
        }
    }
}

/// Lists the level's problems, and returns the cell of the one that was clicked, if it has a cell.
pub(crate) fn show_problems<G: Game>(ui: &mut Ui, session: &Session<G>) -> Option<Cell> {
    let problems = G::check(session.history.level());
    match problems_section(ui, &session.provenance, problems)? {
        Place::Cell(cell) => Some(cell.into()),
        _ => None,
    }
}
