//! Showing a level's problems on its board and in the side panel.

use egui::Ui;

use super::grid::BoardGrid;
use crate::{
    analysis::Analysis,
    engine::{Place, Problem},
    formats::GameFiles,
    grid::Cell,
    ui::{
        context::AppContext, document::session::Session, side_panel::findings,
        style::theme::colours,
    },
};

/// Outlines each cell that has a problem.
pub(crate) fn outline_problems(ui: &Ui, grid: BoardGrid, problems: &[Problem]) {
    for problem in problems {
        if let Place::Cell(cell) = problem.place {
            grid.draw_outline(ui.painter(), cell.into(), colours(ui).error);
        }
    }
}

/// Lists the level's problems and pins. Returns the cell of a problem that was clicked, if it has one.
pub(crate) fn show_problems<G: GameFiles + Analysis>(
    ui: &mut Ui,
    session: &mut Session<G>,
    app: &mut AppContext,
) -> Option<Cell> {
    let problems = G::check(session.history.level());
    match findings(ui, session, app, problems)? {
        Place::Cell(cell) => Some(cell.into()),
        _ => None,
    }
}
