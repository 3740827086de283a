//! The speedometer, and the bars for the pedals, the grip and the tyres. They are drawn on a
//! *plate*, which is a dark panel.

use egui::{Align2, Color32, FontId, Rect, Ui, vec2};

use super::plate::{expose_text, fitting_font, paint_plate};
use crate::{
    games::grand_prix::{
        rules::{KMH, State},
        ui::{
            palette::{GREEN, PAINT, RED, YELLOW},
            race::skid_marks::is_sliding,
        },
    },
    language::decimal,
    ui::retro::{BRIGHT, DIM},
};

/// The room for a bar's label, in points.
const LABEL_WIDTH: f32 = 80.0;

/// A labelled bar of the gauges.
struct Bar<'a> {
    label: &'a str,
    /// How full it is. It is drawn from 0 to 1.
    share: f32,
    colour: Color32,
}

/// Shows the gauges of the car at `index`.
pub(super) fn show_gauges(ui: &Ui, rect: Rect, state: &State, index: usize) {
    let inner = paint_plate(ui, rect);
    let car = &state.cars[index];
    show_speed(ui, inner, car.speed, index);

    let grip = if is_sliding(car) {
        Bar { label: tr!("grand-prix-gauge-sliding"), share: car.demand, colour: RED }
    } else {
        Bar { label: tr!("grand-prix-gauge-grip"), share: car.demand, colour: YELLOW }
    };
    let tread = 1.0 - car.wear;
    let tyres = tr!(
        "grand-prix-gauge-tyres",
        tyres = car.entry.tyres.label(),
        percent = decimal(100.0 * tread, 0)
    );
    let bars = [
        Bar { label: tr!("grand-prix-gauge-throttle"), share: car.throttle, colour: GREEN },
        Bar { label: tr!("grand-prix-gauge-brake"), share: car.brake, colour: RED },
        grip,
        Bar { label: &tyres, share: tread, colour: PAINT },
    ];
    for (row, bar) in bars.iter().enumerate() {
        paint_bar(ui, inner, row, bar);
    }
}

/// Shows a car's speed, which is given in m/s, in large figures at the top of the plate.
fn show_speed(ui: &Ui, inner: Rect, speed: f32, car: usize) {
    let painter = ui.painter();
    let figures = format!("{:.0}", speed * KMH);
    let corner = inner.min + vec2(104.0, -6.0);
    let number = painter.text(corner, Align2::RIGHT_TOP, &figures, FontId::monospace(38.0), BRIGHT);
    let unit_corner = number.right_bottom() + vec2(6.0, -8.0);
    painter.text(unit_corner, Align2::LEFT_BOTTOM, "km/h", FontId::monospace(13.0), DIM);
    expose_text(ui, number, "speed", car, &format!("{figures} km/h"));
}

/// Paints a bar in a row below the speed, counted from 0. `inner` is the gauges' area.
fn paint_bar(ui: &Ui, inner: Rect, row: usize, bar: &Bar<'_>) {
    let painter = ui.painter();
    let left = inner.min + vec2(0.0, 52.0 + 16.0 * row as f32);
    let font = fitting_font(ui, bar.label, 11.0, LABEL_WIDTH);
    painter.text(left, Align2::LEFT_CENTER, bar.label, font, DIM);
    let trough =
        Rect::from_min_max(left + vec2(LABEL_WIDTH, -4.0), left + vec2(inner.width(), 4.0));
    let (filled, _empty) = trough.split_left_right_at_fraction(bar.share.clamp(0.0, 1.0));
    painter.rect_filled(trough, 2, Color32::from_white_alpha(24));
    painter.rect_filled(filled, 2, bar.colour);
}
