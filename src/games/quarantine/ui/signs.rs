//! The sign on each door, which can be read in the dark.

use egui::{Align2, Color32, FontId, Ui, Vec2, vec2};

use crate::{
    engine::{vector, wording::excerpt},
    games::quarantine::rules::State,
    grid::Direction,
    ui::{arcade::camera::Framing, widgets},
};

/// The most characters that a sign shows.
pub(super) const MAX_SIGN_LENGTH: usize = 20;
/// The size of a sign's letters, in points.
const FONT_SIZE: f32 = 12.0;
/// The least side of a cell at which signs are shown, in points.
const MIN_CELL_SIDE: f32 = 16.0;
/// The colour of a sign.
const PLATE: Color32 = Color32::from_rgb(0x14, 0x3A, 0x2C);
/// The colour of its letters and its border.
const LETTERS: Color32 = Color32::from_rgb(0xC9, 0xEB, 0xD2);

/// Shows the sign of each known door in view: on the wall to its right if that is long enough, and
/// otherwise over it. One at the edge of the view slides inwards, so that it can be read.
pub(super) fn show(ui: &Ui, state: &State, framing: Framing) {
    if framing.cell_side < MIN_CELL_SIDE {
        return;
    }
    let painter = ui.painter();
    let view = painter.clip_rect();
    for (door, words) in state.level.signs() {
        if !view.contains(framing.to_screen(door.centre())) || !state.is_charted(door) {
            continue;
        }
        let words = excerpt(&words.text(), MAX_SIGN_LENGTH);
        let text = painter.layout_no_wrap(words.clone(), FontId::proportional(FONT_SIZE), LETTERS);
        let size = text.size() + vec2(10.0, 4.0);
        let room = &state.level.layout.room;
        let wall = (1..=(size.x / framing.cell_side).ceil() as i32)
            .all(|cells| !room.is_free(door.towards(Direction::Right, cells)));
        let (align, offset) = if wall {
            (Align2::LEFT_CENTER, vector(0.6, 0.0))
        } else {
            (Align2::CENTER_BOTTOM, vector(0.0, -0.5))
        };
        let plate = align.anchor_size(framing.to_screen(door.centre() + offset), size);
        let overhang =
            (view.min - plate.min).max(Vec2::ZERO) + (view.max - plate.max).min(Vec2::ZERO);
        let plate = plate.translate(overhang);
        painter.rect_filled(plate.expand(1.0), 3, LETTERS.gamma_multiply(0.5));
        painter.rect_filled(plate, 2, PLATE);
        painter.galley(plate.center() - text.size() / 2.0, text, LETTERS);
        let id = ui.make_persistent_id(("sign", door.x, door.y));
        widgets::expose_painted_text(ui, plate, id, &words);
    }
}
