//! The parts that the sections of the statistics share.

use egui::{
    Align2, Color32, FontId, Key, Label, Rect, RichText, Role, Sense, Shape, Stroke, Ui,
    WidgetInfo,
    text::{LayoutJob, TextWrapping},
    vec2,
};

use crate::{
    games::blocks::ui::paint::ACCENT,
    ui::{
        arcade,
        retro::{self, BRIGHT, DIM, PLATE},
        widgets,
    },
};

/// The height of a [`pager`], and the width of each of its arrows, in points.
const PAGER_HEIGHT: f32 = 30.0;
/// The room at the right of a pager for the page's number, in points.
const PAGE_NUMBER_WIDTH: f32 = 110.0;

/// Shows the title of page `index` out of `count` between two arrows, and returns the index after
/// this frame's clicks and presses of Left and Right. The pages go round.
pub(super) fn pager(ui: &mut Ui, title: &str, index: usize, count: usize) -> usize {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), PAGER_HEIGHT));
    ui.painter().rect_filled(row, 4, PLATE);
    let back = row.with_max_x(row.min.x + PAGER_HEIGHT);
    let forward = row.with_min_x(row.max.x - PAGER_HEIGHT);
    let between = row.shrink2(vec2(PAGER_HEIGHT + 6.0, 0.0));
    let title_room = between.with_max_x(between.max.x - PAGE_NUMBER_WIDTH);
    line_in(ui, title_room, Align2::LEFT_CENTER, title, BRIGHT);
    line_in(
        ui,
        between,
        Align2::RIGHT_CENTER,
        &tr!("blocks-page-of", page = index + 1, count),
        DIM,
    );

    let steps = |rect, way, name, key| {
        usize::from(arrow_button(ui, rect, way, name)) + retro::take_presses(ui, key)
    };
    let steps_back = steps(back, -1.0, tr!("blocks-page-previous"), Key::ArrowLeft);
    let steps_forward = steps(forward, 1.0, tr!("blocks-page-next"), Key::ArrowRight);
    // A step back is all but one of the steps forward.
    (index + steps_forward + steps_back * (count - 1)) % count
}

/// Shows an arrowhead that points right for a `way` of 1 and left for -1. Returns whether it was
/// clicked.
fn arrow_button(ui: &Ui, rect: Rect, way: f32, name: &str) -> bool {
    let response = ui.interact(rect, ui.make_persistent_id(name), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    let corners = [vec2(5.0, 0.0), vec2(-4.0, 6.0), vec2(-4.0, -6.0)];
    let corners = corners.map(|corner| rect.center() + corner * way).to_vec();
    let colour = if response.hovered() { BRIGHT } else { ACCENT };
    ui.painter().add(Shape::convex_polygon(corners, colour, Stroke::NONE));
    response.clicked()
}

/// Shows a line of text in a rectangle, cut short if it is too wide.
pub(super) fn line_in(ui: &Ui, room: Rect, align: Align2, text: &str, colour: Color32) {
    let job = LayoutJob::simple_singleline(text.into(), retro::font(), colour);
    let wrap = TextWrapping::truncate_at_width(room.width());
    let galley = ui.painter().layout_job(LayoutJob { wrap, ..job });
    let rect = align.align_size_within_rect(galley.size(), room);
    ui.painter().galley(rect.min, galley, colour);
    let id = ui.make_persistent_id((text, rect.min.x as i32, rect.min.y as i32));
    widgets::expose_painted_text(ui, rect, id, text);
}

/// Shows values under their names, side by side.
pub(super) fn readouts(ui: &mut Ui, figures: &[(&str, String)]) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), 52.0));
    let size = (row.width() / 27.0).min(30.0);
    // The last column is narrower than the others.
    let columns = figures.len() as f32 - 0.5;
    for (index, (name, value)) in figures.iter().enumerate() {
        let top_left = row.lerp_inside(vec2(index as f32 / columns, 0.0));
        let width = (row.width() / columns - 8.0).min(row.max.x - top_left.x);
        arcade::readout(ui, top_left, size, width, name, value, ACCENT);
    }
}

/// Shows the switch for the source of what is on show, which Enter also works. While it is on, the
/// source follows: some `notes`, and then the `address` of a web page.
pub(super) fn source(ui: &mut Ui, is_open: &mut bool, notes: &str, address: &str) {
    let label = if *is_open { tr!("blocks-source-hide") } else { tr!("blocks-source-show") };
    let small =
        |text: &str, colour| RichText::new(text).font(FontId::monospace(12.0)).color(colour);
    let switch = Label::new(small(label, ACCENT).underline()).selectable(false).sense(Sense::CLICK);
    if ui.add(switch).clicked() {
        *is_open = !*is_open;
        ui.request_repaint();
    }
    if *is_open {
        if !notes.is_empty() {
            ui.add(Label::new(small(notes, BRIGHT)).wrap());
        }
        ui.add(Label::new(small(address, DIM)).wrap().selectable(true));
    }
}
