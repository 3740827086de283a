//! A story, told a card at a time.

use egui::{Ui, vec2};

use crate::{
    engine::wording::excerpt,
    picture::Shape,
    ui::{
        retro::{self, BRIGHT},
        shapes,
    },
};

/// Each line that is not blank is a card.
pub(crate) fn card(story: &str, index: usize) -> Option<&str> {
    story.lines().map(str::trim).filter(|line| !line.is_empty()).nth(index)
}

/// Beside a figure that stands in the cell at the origin, and spans some cells.
pub(crate) fn speech(ui: &mut Ui, figure: &[Shape], span: f32, text: &str) {
    ui.horizontal_top(|ui| {
        let ((_, rect), side) = (ui.allocate_space(vec2(92.0, 96.0)), 70.0 / span);
        shapes::paint(
            ui.painter(),
            figure,
            rect.center() + vec2(-side / 2.0 - 6.0, 5.0 - side / 2.0),
            side,
        );
        retro::text(ui, excerpt(text, 600), BRIGHT);
    });
}
