//! The lights that count down to the start.

use egui::{Color32, Rect, Ui, vec2};

use super::plate::paint_plate;
use crate::games::grand_prix::{rules::State, ui::palette::RED};

/// The width below which the lights go lower, to keep clear of the table of times, in points.
const WIDTH_BESIDE_TIMES: f32 = 630.0;
/// The number of lights.
const LIGHTS: u32 = 5;
/// The colour of a light that is not lit.
const UNLIT: Color32 = Color32::from_gray(52);

/// Paints the starting lights in the upper part of an area, until they have gone out.
pub(crate) fn paint_start_lights(ui: &Ui, area: Rect, state: &State) {
    let Some(lit) = state.lights() else { return };
    let height = if area.width() < WIDTH_BESIDE_TIMES { 0.4 } else { 0.25 };
    let plate = Rect::from_center_size(area.lerp_inside(vec2(0.5, height)), vec2(250.0, 60.0));
    let gantry = paint_plate(ui, plate);
    for light in 0..LIGHTS {
        let centre = gantry.left_center() + vec2(21.0 + 47.0 * light as f32, 0.0);
        ui.painter().circle_filled(centre, 18.0, if light < lit { RED } else { UNLIT });
    }
}
