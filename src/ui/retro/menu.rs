//! A menu in the console's look, to pick from by mouse, keys or gamepad.
//!
//! A row's *aside* is the dimmer text at its right. A *handheld* screen is one that is small or
//! touched.

use std::borrow::Borrow;

use egui::{
    Align2, Color32, Event, FontId, Key, Painter, Rect, Response, Role, ScrollArea, Sense, Shape,
    Stroke, Ui, Vec2, WidgetInfo,
    style::ScrollAnimation,
    text::{LayoutJob, TextWrapping},
    vec2,
};

use super::theme::{BRIGHT, DIM, GLASS, font};
use crate::ui::form_factor::FormFactor;

/// The least width of a menu that goes into two columns where it is too long for one, in points.
const WIDTH_FOR_TWO_COLUMNS: f32 = 480.0;
/// The gap between those columns, in points.
const COLUMN_GAP: f32 = 8.0;
/// The width below which a row on a handheld screen has smaller type, in points.
const WIDTH_FOR_USUAL_TYPE: f32 = 310.0;
/// The least size to which the type of a long row shrinks, in points.
const SMALLEST_TYPE: f32 = 11.0;
/// The height of a row, in points.
const ROW_HEIGHT: f32 = 30.0;
/// The number of rows that Page Up and Page Down move by.
const PAGE_ROWS: isize = 10;
/// The share of a row's width that its aside, the dimmer text at its right, may take however long
/// its label is.
const ASIDE_SHARE: f32 = 0.55;

/// Removes a key's presses from this frame's input, and returns their number.
///
/// Only an arrow key repeats when it is held. A disabled `Ui` takes no presses.
pub(crate) fn take_presses(ui: &Ui, wanted: Key) -> usize {
    if !ui.is_enabled() {
        return 0;
    }
    let is_arrow =
        matches!(wanted, Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight);
    let mut count = 0;
    ui.input_mut(|input| {
        input.events.retain(|event| match *event {
            Event::Key { key, pressed: true, repeat, .. } if key == wanted => {
                if is_arrow || !repeat {
                    count += 1;
                }
                false
            }
            _ => true,
        });
    });
    count
}

/// A row of a [`Menu`], with the value that choosing it gives.
pub(crate) struct Item<T> {
    label: String,
    /// The dimmer text at the row's right, which may be empty.
    aside: String,
    value: T,
}

impl<T> Item<T> {
    pub fn new(label: impl Into<String>, value: T) -> Self {
        Self { label: label.into(), aside: String::new(), value }
    }

    /// Returns the same row with its value converted.
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Item<U> {
        Item { label: self.label, aside: self.aside, value: convert(self.value) }
    }

    /// Returns the same row with dimmer text at its right.
    pub fn aside(self, aside: impl Into<String>) -> Self {
        Self { aside: aside.into(), ..self }
    }

    fn accessible_name(&self) -> String {
        format!("{} {}", self.label, self.aside).trim_end().to_owned()
    }

    /// Returns the font for a row of a width: the usual one, or less if the text would be cut
    /// short.
    fn fitting_font(&self, width: f32, is_handheld: bool) -> FontId {
        let usual = if is_handheld && width < WIDTH_FOR_USUAL_TYPE { 13.0 } else { font().size };
        let characters = self.label.chars().count() + self.aside.chars().count();
        // A character is 0.6 of the font's size wide, and the margins and the gap take 64 points.
        let fitting = (width - 64.0) / (0.6 * characters.max(1) as f32);
        FontId::monospace(fitting.floor().clamp(SMALLEST_TYPE, usual))
    }

    /// Paints the label and the aside in a row, cutting them short if they do not both fit.
    fn paint_text(&self, painter: &Painter, row: Rect, is_selected: bool) {
        let label_colour = if is_selected { GLASS } else { BRIGHT };
        let aside_colour = if is_selected { GLASS } else { DIM };
        let is_handheld = FormFactor::of(painter.ctx()).is_handheld();
        let font = self.fitting_font(row.width(), is_handheld);
        let lay_out = |text: &str, colour: Color32, width: f32| {
            let job = LayoutJob::simple_singleline(text.into(), font.clone(), colour);
            painter.layout_job(LayoutJob { wrap: TextWrapping::truncate_at_width(width), ..job })
        };
        let full_label_width = lay_out(&self.label, label_colour, f32::INFINITY).size().x;
        let aside_room = (row.width() - full_label_width - 60.0).max(row.width() * ASIDE_SHARE);
        let aside = lay_out(&self.aside, aside_colour, aside_room);
        let label = lay_out(&self.label, label_colour, row.width() - aside.size().x - 52.0);

        let label_anchor = row.left_center() + vec2(26.0, 0.0);
        let aside_anchor = row.right_center() - vec2(12.0, 0.0);
        let label_rect: Rect = Align2::LEFT_CENTER.anchor_size(label_anchor, label.size());
        let aside_rect: Rect = Align2::RIGHT_CENTER.anchor_size(aside_anchor, aside.size());
        painter.galley(label_rect.min, label, label_colour);
        painter.galley(aside_rect.min, aside, aside_colour);
    }
}

/// The state of a list to pick from. Its items are given afresh in each frame.
#[derive(Default)]
pub(crate) struct Menu {
    /// The index of the highlighted item.
    pub selected: usize,
}

impl Menu {
    /// Returns the height of a row on this screen, in points.
    pub fn row_height(ui: &Ui) -> f32 {
        FormFactor::of(ui).control_height(ROW_HEIGHT)
    }

    /// Shows the items, scrolling if need be, and returns the value of the one that was chosen.
    ///
    /// `colour` is that of the bar behind the highlighted item.
    pub fn show<T>(&mut self, ui: &mut Ui, colour: Color32, mut items: Vec<Item<T>>) -> Option<T> {
        let index = self.choose::<T, _>(ui, colour, items.len(), |index| &items[index])?;
        Some(items.swap_remove(index).value)
    }

    /// Does as [`Self::show`] for a list of `length` items that may be long. It calls `item_at`
    /// only for the indices that are in view or chosen.
    pub fn show_long<T>(
        &mut self,
        ui: &mut Ui,
        colour: Color32,
        length: usize,
        item_at: impl Fn(usize) -> Item<T>,
    ) -> Option<T> {
        let index = self.choose::<T, _>(ui, colour, length, &item_at)?;
        Some(item_at(index).value)
    }

    /// Shows those of `length` items that are in view, and returns the index of the chosen one.
    fn choose<T, I: Borrow<Item<T>>>(
        &mut self,
        ui: &mut Ui,
        colour: Color32,
        length: usize,
        item_at: impl Fn(usize) -> I,
    ) -> Option<usize> {
        let count = length.max(1);
        let selected_before = self.selected;
        self.move_by_keys(ui, count);
        let is_entered = take_presses(ui, Key::Enter) > 0
            || (!ui.text_edit_focused() && take_presses(ui, Key::Space) > 0);
        let clicked = if FormFactor::of(ui).is_handheld() {
            self.show_all_rows(ui, colour, length, item_at)
        } else {
            self.show_rows_in_view(ui, colour, length, selected_before, item_at)
        };
        if self.selected != selected_before {
            ui.request_repaint();
        }
        clicked.or(is_entered.then_some(self.selected)).filter(|&index| index < length)
    }

    /// Shows every row, in two columns if one is too long and there is the width. Returns the index
    /// of the one that was clicked.
    fn show_all_rows<T, I: Borrow<Item<T>>>(
        &mut self,
        ui: &mut Ui,
        colour: Color32,
        length: usize,
        item_at: impl Fn(usize) -> I,
    ) -> Option<usize> {
        let height = Self::row_height(ui);
        let room = ui.available_size();
        let is_split = height * length as f32 > room.y && room.x >= WIDTH_FOR_TWO_COLUMNS;
        let rows = if is_split { length.div_ceil(2) } else { length };
        let width = if is_split && length > 1 { (room.x - COLUMN_GAP) / 2.0 } else { room.x };
        let (_, list) = ui.allocate_space(vec2(room.x, height * rows as f32));
        let mut clicked = None;
        for index in 0..length {
            let place = vec2((index / rows) as f32, (index % rows) as f32);
            let corner = list.min + place * vec2(width + COLUMN_GAP, height);
            let row = Rect::from_min_size(corner, vec2(width, height));
            if self.show_row(ui, row, index, item_at(index).borrow(), colour).clicked() {
                clicked = Some(index);
            }
        }
        clicked
    }

    /// Shows the rows that are in view in a scrolling list, and returns the index of the one that
    /// was clicked. It scrolls to the highlight if that has moved from the index `selected_before`.
    fn show_rows_in_view<T, I: Borrow<Item<T>>>(
        &mut self,
        ui: &mut Ui,
        colour: Color32,
        length: usize,
        selected_before: usize,
        item_at: impl Fn(usize) -> I,
    ) -> Option<usize> {
        let mut clicked = None;
        let area = ScrollArea::vertical().id_salt(("menu", length)).min_scrolled_height(ROW_HEIGHT);
        area.show(ui, |ui| {
            let height = ROW_HEIGHT * length as f32;
            let (_, list) = ui.allocate_space(vec2(ui.available_width(), height));
            let row = |index: usize| {
                let corner = list.min + vec2(0.0, ROW_HEIGHT * index as f32);
                Rect::from_min_size(corner, vec2(list.width(), ROW_HEIGHT))
            };
            if self.selected != selected_before {
                ui.scroll_to_rect_animation(row(self.selected), None, ScrollAnimation::none());
            }
            let index_at = |y: f32| ((y - list.min.y) / ROW_HEIGHT) as usize;
            let view = ui.clip_rect();
            for index in index_at(view.min.y)..length.min(index_at(view.max.y).saturating_add(1)) {
                if ui.is_rect_visible(row(index))
                    && self
                        .show_row(ui, row(index), index, item_at(index).borrow(), colour)
                        .clicked()
                {
                    clicked = Some(index);
                }
            }
        });
        clicked
    }

    /// Moves the highlight among `count` items. The arrows wrap round, and the page keys do not.
    fn move_by_keys(&mut self, ui: &Ui, count: usize) {
        let last = count - 1;
        // Going up by one is the same as going down by one less than all the way round.
        let rows_down = take_presses(ui, Key::ArrowDown) + take_presses(ui, Key::ArrowUp) * last;
        let pages_down =
            take_presses(ui, Key::PageDown) as isize - take_presses(ui, Key::PageUp) as isize;
        let stepped = (self.selected.min(last) + rows_down) % count;
        self.selected = stepped.saturating_add_signed(pages_down * PAGE_ROWS).min(last);
    }

    /// Shows one row, and moves the highlight to it if the pointer moves over it or clicks it.
    fn show_row<T>(
        &mut self,
        ui: &Ui,
        row: Rect,
        index: usize,
        item: &Item<T>,
        colour: Color32,
    ) -> Response {
        let response = ui.interact(row, ui.make_persistent_id(index), Sense::CLICK);
        response.widget_info(|| {
            WidgetInfo::selected(Role::Button, true, index == self.selected, item.accessible_name())
        });
        // A pointer that rests on the list must not fight the keys.
        let is_pointed_at =
            response.hovered() && ui.input(|input| input.pointer.delta() != Vec2::ZERO);
        if is_pointed_at || response.clicked() {
            self.selected = index;
        }
        let is_selected = index == self.selected;
        if is_selected {
            paint_highlight(ui.painter(), row, colour);
        }
        item.paint_text(ui.painter(), row, is_selected);
        response
    }
}

/// Paints the bar behind the selected row, and the arrowhead at its left.
fn paint_highlight(painter: &Painter, row: Rect, colour: Color32) {
    painter.rect_filled(row.shrink2(vec2(0.0, 1.0)), 3, colour);
    let tip = row.left_center() + vec2(17.0, 0.0);
    let arrowhead = vec![tip + vec2(-8.0, -5.0), tip, tip + vec2(-8.0, 5.0)];
    painter.add(Shape::convex_polygon(arrowhead, GLASS, Stroke::NONE));
}
