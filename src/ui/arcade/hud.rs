//! The parts of a real-time game's heads-up display: notes, readouts, gauges and arrows, which are
//! drawn over its scene.
//!
//! A *readout* is a name over a value, such as the score. The name is in letters made of square
//! *blocks*, 7 blocks high.

use egui::{Align2, Color32, FontId, Pos2, Rect, Shape, Stroke, Ui, pos2, vec2};

use crate::ui::{
    retro::{self, BRIGHT, GLASS},
    widgets,
};

/// The colour of danger.
pub(crate) const RED: Color32 = Color32::from_rgb(0xFF, 0x5C, 0x4A);
/// The height of a readout's line, in blocks of its name's letters: twice a letter's 7.
const BLOCKS_PER_LINE: f32 = 14.0;
/// The distance from the top of a readout's name to its value, in blocks: a letter and a gap of 2.
const BLOCKS_TO_VALUE: f32 = 9.0;

/// Draws text on a dark plate, with an accessible name, and returns the plate.
///
/// `align` says which point of the plate lies at `at`. The text wraps at `wrap_width` points.
pub(crate) fn note(
    ui: &Ui,
    at: Pos2,
    align: Align2,
    text: String,
    colour: Color32,
    wrap_width: f32,
) -> Rect {
    let padding = vec2(10.0, 7.0);
    let painter = ui.painter();
    let galley = painter.layout(text.clone(), FontId::monospace(13.0), colour, wrap_width);
    let plate = align.anchor_size(at, galley.size() + padding * 2.0);
    painter.rect_filled(plate, 6, GLASS.gamma_multiply(0.88));
    painter.galley(plate.min + padding, galley, colour);
    widgets::expose_painted_text(ui, plate, ui.make_persistent_id((&text, align)), &text);
    plate
}

/// Draws a name in block letters over its value, and returns the place for the next below it.
///
/// `unit` sets the size. It is about the height of a line, in points. `colour` is that of the name;
/// the value is always bright. The name shrinks if it is wider than `width` points.
pub(crate) fn readout(
    ui: &Ui,
    at: Pos2,
    unit: f32,
    width: f32,
    name: &str,
    value: &str,
    colour: Color32,
) -> Pos2 {
    let block_size = (unit / BLOCKS_PER_LINE).round().max(1.0);
    retro::paint_lettering(
        ui.painter(),
        at,
        name,
        retro::fitting_block(name, width, block_size),
        colour,
    );

    let font = FontId::monospace((unit * 0.8).round().max(11.0));
    let below_name = at + vec2(0.0, BLOCKS_TO_VALUE * block_size);
    let value_rect = ui.painter().text(below_name, Align2::LEFT_TOP, value, font, BRIGHT);
    let id = ui.make_persistent_id(("figure", name));
    widgets::expose_painted_text(ui, value_rect, id, &format!("{name} {value}"));
    pos2(at.x, value_rect.max.y + unit * 0.6)
}

/// Draws a gauge that is filled from the left by a share, from 0 to 1.
pub(crate) fn bar(ui: &Ui, rect: Rect, share: f32, colour: Color32) {
    let (filled, _) = rect.split_left_right_at_fraction(share.clamp(0.0, 1.0));
    ui.painter().rect_filled(rect.expand(2.0), 3, GLASS);
    ui.painter().rect_filled(filled, 2, colour);
}

/// Draws an arrowhead at the edge of the view towards a target, if the target is out of view.
pub(crate) fn edge_arrow(ui: &Ui, view: Rect, target: Pos2, colour: Color32) {
    if view.contains(target) {
        return;
    }
    let tip = view.shrink(10.0).clamp(target);
    let along = (target - tip).normalized() * 12.0;
    let base = tip - along;
    let across = along.rot90() * 0.6;
    let corners = vec![tip, base + across, base - across];
    ui.painter().add(Shape::convex_polygon(corners, colour, Stroke::NONE));
}
