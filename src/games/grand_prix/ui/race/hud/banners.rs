//! The banners that warn a driver of flags, the wrong way and penalties.

use egui::{Align2, Color32, Pos2, Ui, Vec2, vec2};

use super::plate::expose_text;
use crate::{
    games::grand_prix::{
        rules::{Car, KMH, State, YELLOW_LIMIT},
        ui::palette::{PAINT, RED, YELLOW},
    },
    ui::style::theme::{self, INK},
};

/// The metres ahead at which a yellow flag is announced.
const FLAG_WARNING_DISTANCE: f32 = 150.0;
/// The gap between banners, in points.
const GAP: f32 = 6.0;
/// The height of a banner of one line, in points.
const HEIGHT: f32 = 30.0;
/// The room round a banner's text, in points.
const PADDING: Vec2 = vec2(10.0, 5.0);

/// Shows the banners that apply to a car, one below another. The first is centred on `top`. `news`
/// is the message about the car's latest lap or penalty, while that is on show.
/// A banner wraps if it is wider than `width`.
pub(super) fn show_banners(
    ui: &Ui,
    top: Pos2,
    width: f32,
    state: &State,
    car: usize,
    news: Option<&str>,
) {
    let mut next = top - vec2(0.0, HEIGHT / 2.0);
    let mut show = |text: &str, fill: Color32| {
        let galley =
            ui.painter().layout(text.into(), theme::strong(16.0), INK, width - 2.0 * PADDING.x);
        let rect = Align2::CENTER_TOP.anchor_size(next, galley.size() + 2.0 * PADDING);
        ui.painter().rect_filled(rect, 4, fill.gamma_multiply(0.92));
        ui.painter().galley(rect.min + PADDING, galley, INK);
        expose_text(ui, rect, text, car, text);
        next.y = rect.max.y + GAP;
    };
    if let Some(warning) = flag_warning(state, &state.cars[car]) {
        show(&warning, YELLOW);
    }
    if state.cars[car].is_going_backwards(&state.track) {
        show("Wrong way", RED);
    }
    if let Some(news) = news {
        show(news, PAINT);
    }
    if !state.is_racing(car) && !state.is_over() {
        show("Finished: waiting for the other car", PAINT);
    }
}

/// Returns the warning of a yellow flag, if one is out where a car is or a little way ahead.
fn flag_warning(state: &State, car: &Car) -> Option<String> {
    let is_yellow = |metres_ahead: f32| {
        let station = car.station + state.track.station_at(metres_ahead);
        state.marshal.is_yellow(state.track.sector(station))
    };
    let flag = if is_yellow(0.0) {
        "Yellow flag"
    } else if is_yellow(FLAG_WARNING_DISTANCE) {
        "Yellow flag ahead"
    } else {
        return None;
    };
    Some(format!("{flag}: {:.0} km/h, no overtaking", YELLOW_LIMIT * KMH))
}
