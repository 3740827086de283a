//! The list of a level's errors and warnings.

use egui::{Align, Button, CursorIcon, FontId, Frame, Rect, RichText, Sense, Ui, UiBuilder, vec2};

use crate::{
    engine::{Place, Problem},
    ui::{
        document::session::Provenance,
        style::{
            icons::Icon,
            theme::{self, colours},
        },
        widgets,
    },
};

/// The gap between the button that leads to the problems and the foot of the panel, in points.
const BUTTON_MARGIN: f32 = 4.0;

/// Shows the warnings about a level's file, which `provenance` holds, and then the level's own
/// problems. Returns the place of the one that was clicked.
pub(crate) fn problems_section(
    ui: &mut Ui,
    provenance: &Provenance,
    problems: Vec<Problem>,
) -> Option<Place> {
    let problems = [provenance.leftovers.clone(), problems].concat();
    problems_heading(ui, &problems);
    if problems.is_empty() {
        widgets::icon_message(ui, Icon::Tick, colours(ui).success, tr!("editing-ready"));
    }
    let mut clicked = None;
    for problem in problems {
        if problem_card(ui, &problem) {
            clicked.get_or_insert(problem.place);
        }
    }
    clicked
}

/// Shows the heading of a list of problems. While the list is scrolled out of sight, a button at
/// the foot of the panel counts them and leads to them.
pub(crate) fn problems_heading(ui: &mut Ui, problems: &[Problem]) {
    let heading = ui.scope(|ui| widgets::section(ui, tr!("editing-problems"), |_| {})).response;
    let bottom = ui.clip_rect().bottom() - BUTTON_MARGIN;
    let is_in_sight = ui.cursor().top() + theme::ROW < bottom;
    // The button could cover the line that is being typed.
    if problems.is_empty() || is_in_sight || ui.text_edit_focused() {
        return;
    }
    let has_error = problems.iter().any(Problem::is_error);
    let colour = if has_error { colours(ui).error } else { colours(ui).warning };
    let text = RichText::new(tr!("editing-problems-below", count = problems.len())).color(colour);
    let place = Rect::from_x_y_ranges(ui.max_rect().x_range(), bottom - theme::ROW..=bottom);
    let button = Button::new(text).min_size(place.size()).stroke((1.0, colour));
    // A child takes no room from the page, so the button lies over it.
    if ui.new_child(UiBuilder::new().max_rect(place)).add(button).clicked() {
        heading.scroll_to_me(Some(Align::TOP));
    }
}

/// Shows a problem's icon and message on a tinted card, and returns whether it was clicked.
pub(crate) fn problem_card(ui: &mut Ui, problem: &Problem) -> bool {
    let colour = if problem.is_error() { colours(ui).error } else { colours(ui).warning };
    let icon = if problem.is_error() { Icon::Close } else { Icon::Alert };
    let width = ui.available_width();
    let message = widgets::with_curly_quotes(&problem.message.text());
    let text = ui.painter().layout(message, FontId::proportional(13.0), colour, width - 42.0);
    let (rect, response) =
        ui.allocate_exact_size(vec2(width, text.size().y + 16.0), Sense::click());
    // `None` says that the card has no selected state.
    widgets::decorate_button(ui, &response, &problem.message.text(), None, theme::RADIUS);

    let painter = ui.painter();
    let background = Frame::new().fill(colour.gamma_multiply(0.12)).corner_radius(theme::RADIUS);
    painter.add(background.paint(rect));
    icon.paint(painter, rect.min + vec2(16.0, 16.0), 16.0, colour);
    painter.galley(rect.min + vec2(32.0, 8.0), text, colour);
    response
        .on_hover_cursor(CursorIcon::PointingHand)
        .on_hover_text(tr!("editing-go-to-problem"))
        .clicked()
}
