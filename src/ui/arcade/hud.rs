//! Notes, bars and pointers, for a display that lies over a game.

use egui::{Align2, Color32, FontId, Pos2, Rect, Shape, Stroke, Ui, vec2};

use crate::ui::{retro::GLASS, widgets};

pub(crate) const RED: Color32 = Color32::from_rgb(0xFF, 0x5C, 0x4A);

pub(crate) fn note(
    ui: &Ui,
    at: Pos2,
    align: Align2,
    text: String,
    tint: Color32,
    wrap: f32,
) -> Rect {
    let galley = ui.painter().layout(text.clone(), FontId::monospace(13.0), tint, wrap);
    let rect = align.anchor_size(at, galley.size() + vec2(20.0, 14.0));
    ui.painter().rect_filled(rect, 6, GLASS.gamma_multiply(0.88));
    ui.painter().galley(rect.min + vec2(10.0, 7.0), galley, tint);
    widgets::name_painted(ui, rect, ui.make_persistent_id((&text, align)), &text);
    rect
}

pub(crate) fn bar(ui: &Ui, rect: Rect, share: f32, tint: Color32) {
    ui.painter().rect_filled(rect.expand(2.0), 3, GLASS);
    ui.painter().rect_filled(rect.split_left_right_at_fraction(share.clamp(0.0, 1.0)).0, 2, tint);
}

/// At the edge of the view, towards a place that is out of it.
pub(crate) fn pointer(ui: &Ui, view: Rect, at: Pos2, tint: Color32) {
    if !view.contains(at) {
        let tip = view.shrink(10.0).clamp(at);
        let way = (at - tip).normalized() * 12.0;
        let corners = vec![tip, tip - way + way.rot90() * 0.6, tip - way - way.rot90() * 0.6];
        ui.painter().add(Shape::convex_polygon(corners, tint, Stroke::NONE));
    }
}
