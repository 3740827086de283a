//! The list of the lines of play that a playtest has left.
//!
//! A line of play is a sequence of inputs. Rewinding and playing differently keeps the old one as a
//! branch.

use egui::{ScrollArea, Ui};

use crate::{
    engine::{Game, Timeline},
    profile::Settings,
    ui::{playtest::Playtest, style::theme::ROW, widgets},
};

/// The height beyond which a list in the side panel scrolls, in points.
pub(crate) const LIST_HEIGHT: f32 = 150.0;

/// Shows a playtest's branches, the newest first, and returns to one that is clicked.
pub(crate) fn branches_section<G: Game>(
    ui: &mut Ui,
    playtest: &mut Playtest<G>,
    settings: &Settings,
) {
    let timeline = playtest.timeline();
    let count = timeline.branches().len();
    widgets::section(ui, tr!("editing-branches"), |ui| {
        if count > 0 {
            ui.weak(tr!("editing-on-line", number = timeline.line_number()));
        }
    });
    if count == 0 {
        ui.weak(tr!("editing-branches-help"));
    }
    let mut clicked = None;
    let list = ScrollArea::vertical().id_salt("branches").max_height(LIST_HEIGHT);
    list.show_rows(ui, ROW, count, |ui, rows| {
        for row in rows {
            let index = count - 1 - row;
            if branch_row(ui, timeline, index) {
                clicked.get_or_insert(index);
            }
        }
    });
    if let Some(index) = clicked {
        playtest.return_to_branch(index, settings);
    }
}

/// Shows one of a timeline's branches, and returns whether it was clicked.
fn branch_row<G: Game>(ui: &mut Ui, timeline: &Timeline<G>, index: usize) -> bool {
    let branch = &timeline.branches()[index];
    let shared = timeline.shared_steps(branch);
    let detail = tr!("editing-line-length", count = branch.inputs.len(), shared);
    // `false` shows the row as not selected.
    let row = widgets::list_row(ui, tr!("editing-line", number = branch.number), &detail, false);
    row.on_hover_text(tr!("editing-return-to-line")).clicked()
}
