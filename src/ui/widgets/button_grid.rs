//! Buttons that share a width evenly, in as few rows as fit.

use egui::{Layout, Rect, Response, Ui, UiBuilder, vec2};

use crate::ui::form_factor::FormFactor;

/// The least width of a button, in points.
const LEAST_WIDTH: f32 = 72.0;
/// The height of a button that no finger has to hit, in points.
const USUAL_HEIGHT: f32 = 30.0;
/// The gap between buttons, in points.
const GAP: f32 = 6.0;

/// The arrangement of some buttons in a width.
#[derive(Clone, Copy)]
pub(crate) struct ButtonGrid {
    count: usize,
    columns: usize,
    button_height: f32,
}

impl ButtonGrid {
    /// Arranges `count` buttons in rows of about equal length.
    pub fn new(form: FormFactor, count: usize, width: f32) -> Self {
        let fitting = (((width + GAP) / (LEAST_WIDTH + GAP)) as usize).max(1);
        let rows = count.div_ceil(fitting).max(1);
        let columns = count.div_ceil(rows).max(1);
        Self { count, columns, button_height: form.control_height(USUAL_HEIGHT) }
    }

    /// Returns the height of all the rows, in points.
    pub fn height(self) -> f32 {
        (self.count.div_ceil(self.columns) as f32 * (self.button_height + GAP) - GAP).max(0.0)
    }

    /// Shows the buttons, and returns their responses. `add` is called with each button's index, to
    /// add it to a `Ui`.
    pub fn show(
        self,
        ui: &mut Ui,
        mut add: impl FnMut(&mut Ui, usize) -> Response,
    ) -> Vec<Response> {
        let (_, whole) = ui.allocate_space(vec2(ui.available_width(), self.height()));
        let show_button = |index: usize| {
            let row = index / self.columns;
            // The buttons of a last row that is not full are wider.
            let in_row = self.columns.min(self.count - row * self.columns);
            let pitch = vec2((whole.width() + GAP) / in_row as f32, self.button_height + GAP);
            let corner = whole.min + vec2((index % self.columns) as f32, row as f32) * pitch;
            let rect = Rect::from_min_size(corner, pitch - vec2(GAP, GAP));
            let layout = Layout::centered_and_justified(egui::Direction::TopDown);
            let mut cell =
                ui.new_child(UiBuilder::new().id_salt(index).max_rect(rect).layout(layout));
            cell.spacing_mut().button_padding.x = 2.0;
            add(&mut cell, index)
        };
        (0..self.count).map(show_button).collect()
    }
}
