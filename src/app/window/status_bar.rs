//! The bar along the bottom. The *notice* in it is the latest short message to the user, such as
//! that a file was saved.

use egui::{Align, Color32, FontId, Label, Layout, Panel, RichText, Ui};

use crate::ui::{
    context::Messages,
    document::Status,
    style::{
        icons::Icon,
        theme::{self, colours},
    },
    widgets,
};

/// The height of the status bar, in points.
const BAR_HEIGHT: f32 = 26.0;
/// The size of its text, in points.
const TEXT_SIZE: f32 = 12.0;

/// Shows the status bar: the tab's counts and coordinates at the right, and the notice or the tab's
/// hints at the left.
pub(super) fn show(ui: &mut Ui, status: &Status, messages: &Messages) {
    let colours = colours(ui);
    // The padding is 12 points at the sides, and none above or below.
    let frame = theme::panel(ui, 12, 0).fill(colours.raised);
    let panel = Panel::bottom("status").exact_size(BAR_HEIGHT).show_separator_line(false);
    panel.frame(frame).show(ui, |ui| {
        widgets::at_right(ui, |ui| {
            ui.label(small_text(&status.figures, colours.muted));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                show_notice_or_hints(ui, status, messages);
            });
        });
    });
}

/// Shows the notice with its icon if there is one, and otherwise the tab's mode and hints.
fn show_notice_or_hints(ui: &mut Ui, status: &Status, messages: &Messages) {
    let colours = colours(ui);
    if let Some(notice) = &messages.notice {
        if notice.is_warning {
            widgets::icon(ui, Icon::Alert, colours.warning);
        } else {
            widgets::icon(ui, Icon::Tick, colours.success);
        }
        ui.add(Label::new(small_text(&notice.text.text(), colours.text)).truncate());
    } else {
        ui.label(small_text(status.mode, colours.text).font(theme::strong(TEXT_SIZE)));
        let hints = hints_that_fit(ui, &status.hints);
        let label = ui.add(Label::new(small_text(hints, colours.muted)).truncate());
        if hints != status.hints {
            label.on_hover_text(&status.hints);
        }
    }
}

/// Returns as many whole hints, from the first, as there is room for. That is at least one.
fn hints_that_fit<'a>(ui: &Ui, mut hints: &'a str) -> &'a str {
    let width_of = |text: &str| {
        let font = FontId::proportional(TEXT_SIZE);
        ui.painter().layout_no_wrap(text.into(), font, colours(ui).muted).size().x
    };
    while width_of(hints) > ui.available_width()
        && let Some((earlier, _)) = hints.rsplit_once(" · ")
    {
        hints = earlier;
    }
    hints
}

/// Returns text in the status bar's size.
fn small_text(text: &str, colour: Color32) -> RichText {
    RichText::new(text).size(TEXT_SIZE).color(colour)
}
