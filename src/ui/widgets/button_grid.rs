//! Buttons that share a width, in as few rows as fit.

use egui::{Color32, Layout, Rect, Response, Ui, UiBuilder, vec2};

use crate::ui::{form_factor::FormFactor, style::theme};

/// The least width of a button, in points.
const LEAST_WIDTH: f32 = 72.0;
/// The height of a button that no finger has to hit, in points.
const USUAL_HEIGHT: f32 = 30.0;
/// The least by which a button is wider than its label, in points.
const LABEL_MARGINS: f32 = 24.0;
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
            add(&mut cell(ui, index, rect), index)
        };
        (0..self.count).map(show_button).collect()
    }
}

/// Shows a button for each label, in rows that are filled in turn and stretched to the width of
/// `ui`. Returns their responses. `add` is called with each button's index, to add it to a `Ui`.
pub(super) fn flow_buttons(
    ui: &mut Ui,
    labels: &[&str],
    mut add: impl FnMut(&mut Ui, usize) -> Response,
) -> Vec<Response> {
    let size = vec2(ui.available_width(), FormFactor::of(ui).control_height(USUAL_HEIGHT));
    let font = ui.style().override_font_id.clone().unwrap_or_else(|| theme::strong(13.0));
    let pitch = |label: &&str| {
        let text = ui.painter().layout_no_wrap((*label).into(), font.clone(), Color32::WHITE);
        (text.size().x + LABEL_MARGINS).max(LEAST_WIDTH).min(size.x) + GAP
    };
    let pitches: Vec<f32> = labels.iter().map(pitch).collect();
    let mut buttons = Vec::new();
    while buttons.len() < labels.len() {
        let rest = &pitches[buttons.len()..];
        let spare = |count: usize| size.x + GAP - rest[..count].iter().sum::<f32>();
        let count = (2..=rest.len()).rfind(|&count| spare(count) >= 0.0).unwrap_or(1);
        let (_, mut row) = ui.allocate_space(size);
        for pitch in &rest[..count] {
            let width = pitch - GAP + spare(count) / count as f32;
            let index = buttons.len();
            buttons.push(add(&mut cell(ui, index, row.with_max_x(row.min.x + width)), index));
            row.min.x += width + GAP;
        }
    }
    buttons
}

/// Returns a `Ui` that its one button fills.
fn cell(ui: &mut Ui, index: usize, rect: Rect) -> Ui {
    let layout = Layout::centered_and_justified(egui::Direction::TopDown);
    let mut cell = ui.new_child(UiBuilder::new().id_salt(index).max_rect(rect).layout(layout));
    cell.spacing_mut().button_padding.x = 2.0;
    cell
}
