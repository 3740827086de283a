//! The layout of one driver's instruments over the race: the times, the gauges and the map.

use egui::{Align2, Rect, Ui, Vec2, vec2};

use super::{gauges::show_gauges, map::paint_map, plate::PLATE_WIDTH, times::Times};
use crate::{
    games::grand_prix::{analysis::Ghost, rules::State},
    ui::form_factor::FormFactor,
};

/// The room between the instruments and the edge of the view, in points.
const MARGIN: f32 = 10.0;
/// The size of the gauges, and of the map when there is one driver, in points.
const INSTRUMENT_SIZE: Vec2 = vec2(PLATE_WIDTH, 126.0);
/// The room between the gauges and a map above them, in points.
const GAP: f32 = 8.0;
/// The share of its size that the map has when there are two drivers.
const PAIRED_MAP_SCALE: f32 = 0.75;
/// The height that is left for the window's own buttons at the top right, in points.
const WINDOW_BUTTONS_HEIGHT: f32 = 36.0;

/// The head-up display: one driver's instruments in one frame.
pub(crate) struct Hud<'a> {
    pub state: &'a State,
    /// The index of the driver's car.
    pub car: usize,
    /// The recording of the best lap so far, if there is one.
    pub ghost: Option<&'a Ghost>,
    /// Whether each of two drivers has half of the window. Their instruments are then at its sides.
    pub is_paired: bool,
}

impl Hud<'_> {
    /// Shows the instruments in the driver's part of the window.
    pub fn show(&self, ui: &Ui, rect: Rect) {
        let Self { state, car, ghost, is_paired } = *self;
        let inner = rect.shrink(MARGIN);
        let is_first = car == 0;
        // On a handheld screen the buttons may be larger, and the instruments shrunk.
        let clearance = if FormFactor::of(ui).is_handheld() { 1.5 } else { 1.0 };
        let below_buttons = inner.right_top() + vec2(0.0, clearance * WINDOW_BUTTONS_HEIGHT);

        let times = Times { state, car, ghost };
        if is_first {
            times.show(ui, Align2::LEFT_TOP, inner.left_top());
        } else {
            times.show(ui, Align2::RIGHT_TOP, below_buttons);
        }

        let corner = if is_paired && is_first { Align2::LEFT_BOTTOM } else { Align2::RIGHT_BOTTOM };
        let gauges = if !is_paired && is_narrow(inner) {
            Align2::RIGHT_TOP.anchor_size(below_buttons, INSTRUMENT_SIZE)
        } else {
            corner.anchor_size(corner.pos_in_rect(&inner), INSTRUMENT_SIZE)
        };
        show_gauges(ui, gauges, state, car);
        if is_first {
            paint_map(ui, self.map_rect(inner), state);
        }
    }

    /// Returns the map's rectangle within `inner`, the view without its margin. It is at the bottom
    /// left, and above the gauges if they are there too.
    fn map_rect(&self, inner: Rect) -> Rect {
        if self.is_paired {
            let corner = inner.left_bottom() - vec2(0.0, INSTRUMENT_SIZE.y + GAP);
            Align2::LEFT_BOTTOM.anchor_size(corner, INSTRUMENT_SIZE * PAIRED_MAP_SCALE)
        } else if is_narrow(inner) {
            Align2::LEFT_BOTTOM.anchor_size(inner.left_bottom(), INSTRUMENT_SIZE * PAIRED_MAP_SCALE)
        } else {
            Align2::LEFT_BOTTOM.anchor_size(inner.left_bottom(), INSTRUMENT_SIZE)
        }
    }
}

/// Returns whether instruments in both lower corners of a view would hide the car between them.
fn is_narrow(view: Rect) -> bool {
    view.width() < 3.0 * PLATE_WIDTH
}
