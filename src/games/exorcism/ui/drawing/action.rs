//! Actions as they appear in the script and on the timelines.

use egui::{Color32, Painter, Rect};

use crate::{
    games::exorcism::rules::Action,
    ui::style::{icons::Icon, theme::Palette},
};

/// Returns the colour of an action in a ghost's script.
pub(crate) fn action_colour(action: Action, colours: &Palette) -> Color32 {
    match action {
        Action::Move(_) => colours.ghost,
        Action::Fire => colours.error,
        Action::Wait => colours.muted,
    }
}

/// Paints an action's icon in `cell`, the rectangle of one step of a timeline.
pub(crate) fn paint_action(painter: &Painter, cell: Rect, action: Action, colour: Color32) {
    let size = cell.size().min_elem().min(22.0) * 0.8;
    match action {
        Action::Move(direction) => {
            Icon::Arrow(direction).paint(painter, cell.center(), size, colour);
        }
        Action::Fire => {
            painter.rect_filled(cell, 3, colour.gamma_multiply(0.25));
            Icon::Burst.paint(painter, cell.center(), size, colour);
        }
        Action::Wait => {
            painter.circle_filled(cell.center(), 1.5, colour);
        }
    }
}
