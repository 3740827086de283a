//! The common settings of charts.

use std::ops::RangeInclusive;

use egui::Ui;
use egui_plot::{GridMark, Plot};

use crate::engine::wording::group_digits;

/// The least height of a chart, in points.
const LEAST_HEIGHT: f32 = 40.0;

/// Returns a chart that fills the height that is left, and cannot be panned or zoomed.
///
/// `name` is its id for egui, and is not shown.
pub(crate) fn plot<'a>(ui: &Ui, name: &str) -> Plot<'a> {
    Plot::new(name)
        .height(ui.available_height().max(LEAST_HEIGHT))
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .show_crosshair(false)
        .show_background(false)
        .x_axis_formatter(axis_label)
        .y_axis_formatter(axis_label)
}

/// Returns the label of a mark on an axis. Only whole numbers from zero up have one.
fn axis_label(mark: GridMark, _range: &RangeInclusive<f64>) -> String {
    if mark.value.fract() == 0.0 && mark.value >= 0.0 {
        group_digits(mark.value as usize)
    } else {
        String::new()
    }
}
