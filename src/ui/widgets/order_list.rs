//! A list whose rows are put in order by dragging, or with the keys.

use egui::{
    CursorIcon, EventFilter, Key, Modifiers, Rect, Response, Role, ScrollArea, Sense, StrokeKind,
    Ui, WidgetInfo, vec2,
};

use super::buttons::decorate_button;
use crate::ui::style::{
    icons::Icon,
    theme::{RADIUS, ROW, colours},
};

/// The most rows that are in view at once.
const ROWS_IN_VIEW: usize = 6;
/// The width of a row's grip, the icon at its left that shows that it can be dragged, in points.
const GRIP_WIDTH: f32 = 24.0;
/// The side of a grip's icon, in points.
const GRIP_SIDE: f32 = 12.0;
/// The points a second that the list scrolls by, for each point that a drag is past its edge.
const SCROLL_RATE: f32 = 20.0;

/// A row's move from one index to another, which shifts the rows between.
#[derive(Clone, Copy)]
pub(crate) struct Reorder {
    pub from: usize,
    pub to: usize,
    /// Whether the keys have moved the same row again, so that this can be merged with the last
    /// move.
    pub continues: bool,
}

/// The state of a list that can be reordered. Only the rows in view are laid out.
#[derive(Default)]
pub(crate) struct OrderList {
    /// The row that the keys or a drag move.
    chosen: usize,
    is_dragging: bool,
    /// Whether the keys have moved the chosen row since it was chosen.
    was_moved_by_keys: bool,
    /// The distance to scroll to in the next frame, in points.
    wanted_offset: Option<f32>,
    /// The row that the user is looking at: the one under the pointer, or else the chosen one while
    /// the list is being dragged or has the focus.
    pub attended: Option<usize>,
}

impl OrderList {
    /// Shows a list of `count` rows, and returns the move that the user has made, if any.
    ///
    /// `name` is its accessible name. `row_name` gives that of a row, and `paint_row` paints one in
    /// a rectangle.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        name: &str,
        count: usize,
        row_name: impl Fn(usize) -> String,
        paint_row: impl Fn(&Ui, Rect, usize),
    ) -> Option<Reorder> {
        self.attended = None;
        let last = count.checked_sub(1)?;
        self.chosen = self.chosen.min(last);
        let id = ui.make_persistent_id(name);
        let is_in_use = self.is_dragging || ui.memory(|memory| memory.has_focus(id));
        let height = count.min(ROWS_IN_VIEW) as f32 * ROW;
        let mut area = ScrollArea::vertical().id_salt((name, "rows")).auto_shrink(false);
        if let Some(offset) = self.wanted_offset.take() {
            area = area.vertical_scroll_offset(offset.clamp(0.0, count as f32 * ROW - height));
        }
        let mut was_pressed = false;
        let shown = ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            area.max_height(height).min_scrolled_height(height).show_rows(
                ui,
                ROW,
                count,
                |ui, rows| {
                    for index in rows {
                        let row = show_row(ui, &row_name(index), is_in_use && index == self.chosen);
                        paint_row(ui, row.rect.with_min_x(row.rect.min.x + GRIP_WIDTH), index);
                        was_pressed |= self.handle_row(ui, &row, index);
                    }
                },
            )
        });
        let (rect, offset) = (shown.inner.inner_rect, shown.inner.state.clamped_offset().y);

        // The list takes the focus as a whole, since its rows come and go as it scrolls.
        let list = ui.interact(rect, id, Sense::focusable_noninteractive());
        list.widget_info(|| WidgetInfo::labeled(Role::List, true, name));
        if was_pressed || self.is_dragging {
            list.request_focus();
        }
        let line = if list.has_focus() { colours(ui).accent_line } else { colours(ui).hover };
        ui.painter().rect_stroke(rect, RADIUS, (1.0, line), StrokeKind::Outside);
        if self.is_dragging {
            self.attended = Some(self.chosen);
            self.follow_drag(ui, rect, offset, last)
        } else if list.has_focus() {
            self.attended.get_or_insert(self.chosen);
            self.read_keys(ui, &list, offset, last)
        } else {
            None
        }
    }

    /// Notes a row that is pointed at, and chooses one that is pressed. Returns whether it was.
    fn handle_row(&mut self, ui: &Ui, row: &Response, index: usize) -> bool {
        if row.hovered() {
            self.attended = Some(index);
            ui.set_cursor_icon(CursorIcon::Grab);
        }
        let is_grabbed =
            row.is_pointer_button_down_on() && ui.input(|input| input.pointer.primary_pressed());
        if !is_grabbed && !row.clicked() {
            return false;
        }
        self.chosen = index;
        self.was_moved_by_keys = false;
        self.is_dragging |= is_grabbed;
        true
    }

    /// Marks where the dragged row would go, and returns its move once it is dropped.
    ///
    /// `rect` is the list on the screen, `offset` how far it has scrolled and `last` its last
    /// index.
    fn follow_drag(&mut self, ui: &Ui, rect: Rect, offset: f32, last: usize) -> Option<Reorder> {
        let pointer = ui.input(|input| input.pointer.clone());
        let is_cancelled = ui.input(|input| input.key_pressed(Key::Escape));
        let position = pointer.latest_pos().filter(|_| !is_cancelled);
        self.is_dragging = position.is_some() && pointer.primary_down();
        let y = position?.y;
        let y_inside = y.max(rect.top()).min(rect.bottom() - 1.0);
        let (from, to) =
            (self.chosen, (((y_inside - rect.top() + offset) / ROW) as usize).min(last));
        if !self.is_dragging {
            let is_dropped = pointer.primary_released() && to != from;
            return is_dropped.then(|| self.move_chosen(to, false));
        }
        ui.set_cursor_icon(CursorIcon::Grabbing);
        if y != y_inside {
            let seconds = ui.input(|input| input.stable_dt).min(0.1);
            self.wanted_offset = Some(offset + (y - y_inside) * SCROLL_RATE * seconds);
            ui.request_repaint();
        }
        if to != from {
            let rows_above = if to > from { to + 1 } else { to };
            let line_y = rect.y_range().clamp(rect.top() - offset + rows_above as f32 * ROW);
            ui.painter().hline(rect.x_range(), line_y, (2.0, colours(ui).accent_line));
        }
        None
    }

    /// Chooses another row with the arrows, or moves the chosen one with Shift and the arrows.
    ///
    /// `offset` and `last` are as in [`Self::follow_drag`].
    fn read_keys(&mut self, ui: &Ui, list: &Response, offset: f32, last: usize) -> Option<Reorder> {
        let filter = EventFilter { vertical_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(list.id, filter));
        let chosen = self.chosen;
        let after_arrows = |modifiers| {
            let presses = |key| ui.input_mut(|input| input.count_and_consume_key(modifiers, key));
            (chosen + presses(Key::ArrowDown)).saturating_sub(presses(Key::ArrowUp)).min(last)
        };
        // Those with Shift are taken first, since egui counts them as plain arrows too.
        let moved_to = after_arrows(Modifiers::SHIFT);
        let stepped_to = after_arrows(Modifiers::NONE);
        let mut reorder = None;
        if moved_to != chosen {
            reorder = Some(self.move_chosen(moved_to, true));
        } else if stepped_to != chosen {
            self.chosen = stepped_to;
            self.was_moved_by_keys = false;
        } else {
            return None;
        }
        let top = self.chosen as f32 * ROW;
        self.wanted_offset = Some(offset.max(top + ROW - list.rect.height()).min(top));
        ui.request_repaint();
        reorder
    }

    /// Returns the move of the chosen row to an index, where it stays chosen.
    fn move_chosen(&mut self, to: usize, is_by_keys: bool) -> Reorder {
        let continues = is_by_keys && self.was_moved_by_keys;
        let reorder = Reorder { from: self.chosen, to, continues };
        self.chosen = to;
        self.was_moved_by_keys = is_by_keys;
        reorder
    }
}

/// Shows a row's background and grip. `name` is its accessible name.
fn show_row(ui: &mut Ui, name: &str, is_chosen: bool) -> Response {
    let size = vec2(ui.available_width(), ROW);
    let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK | Sense::DRAG);
    let colours = colours(ui);
    if is_chosen {
        ui.painter().rect_filled(rect, RADIUS, colours.hover);
    }
    decorate_button(ui, &response, name, Some(is_chosen), RADIUS);
    let grip = rect.left_center() + vec2(GRIP_WIDTH / 2.0, 0.0);
    Icon::Menu.paint(ui.painter(), grip, GRIP_SIDE, colours.muted);
    response
}
