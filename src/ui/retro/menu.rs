//! A list to pick from by mouse, keys or gamepad.

use egui::{
    Align2, Color32, Event, Key, Rect, Role, ScrollArea, Sense, Shape, Stroke, Ui, WidgetInfo,
    text::{LayoutJob, TextWrapping},
    vec2,
};

use super::{BRIGHT, DIM, GLASS, font};

const ROW: f32 = 30.0;

/// Takes a key's presses from the frame, and counts them. Only an arrow repeats when it is held.
pub(crate) fn pressed(ui: &Ui, wanted: Key) -> usize {
    let repeats =
        matches!(wanted, Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight);
    let mut count = 0;
    if ui.is_enabled() {
        ui.input_mut(|input| {
            input.events.retain(|event| match *event {
                Event::Key { key, pressed: true, repeat, .. } if key == wanted => {
                    count += usize::from(repeats || !repeat);
                    false
                }
                _ => true,
            })
        });
    }
    count
}

pub(crate) struct Item<T> {
    label: String,
    aside: String,
    value: T,
}

impl<T> Item<T> {
    pub fn new(label: impl Into<String>, value: T) -> Self {
        Self { label: label.into(), aside: String::new(), value }
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Item<U> {
        Item { label: self.label, aside: self.aside, value: change(self.value) }
    }

    pub fn aside(self, aside: impl Into<String>) -> Self {
        Self { aside: aside.into(), ..self }
    }
}

#[derive(Default)]
pub(crate) struct Menu {
    pub selected: usize,
}

impl Menu {
    /// Gives the value of the item that was chosen. It scrolls if it has not the room.
    pub fn show<T>(&mut self, ui: &mut Ui, colour: Color32, mut items: Vec<Item<T>>) -> Option<T> {
        let (count, before) = (items.len().max(1), self.selected);
        let steps = pressed(ui, Key::ArrowDown) + pressed(ui, Key::ArrowUp) * (count - 1);
        let leap = (pressed(ui, Key::PageDown) as isize - pressed(ui, Key::PageUp) as isize) * 10;
        self.selected =
            ((before.min(count - 1) + steps) % count).saturating_add_signed(leap).min(count - 1);
        let is_entered =
            pressed(ui, Key::Enter) > 0 || !ui.text_edit_focused() && pressed(ui, Key::Space) > 0;
        let (mut chosen, is_moved) = (is_entered.then_some(self.selected), self.selected != before);

        let area = ScrollArea::vertical().id_salt(("menu", count)).min_scrolled_height(ROW);
        area.show(ui, |ui| {
            let (_, all) = ui.allocate_space(vec2(ui.available_width(), ROW * items.len() as f32));
            let row = |index: usize| {
                Rect::from_min_size(all.min + vec2(0.0, ROW * index as f32), vec2(all.width(), ROW))
            };
            if is_moved {
                ui.scroll_to_rect_animation(
                    row(self.selected),
                    None,
                    egui::style::ScrollAnimation::none(),
                );
            }
            for (index, item) in
                items.iter().enumerate().filter(|&(index, _)| ui.is_rect_visible(row(index)))
            {
                let response = ui.interact(row(index), ui.make_persistent_id(index), Sense::CLICK);
                let name = || format!("{} {}", item.label, item.aside).trim_end().to_owned();
                response.widget_info(|| {
                    WidgetInfo::selected(Role::Button, true, index == self.selected, name())
                });
                // A pointer that rests on the list must not fight the keys.
                if response.hovered() && ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO)
                {
                    self.selected = index;
                }
                if response.clicked() {
                    (self.selected, chosen) = (index, Some(index));
                }
                paint_row(ui, row(index), item, (index == self.selected).then_some(colour));
            }
        });
        if self.selected != before {
            ui.request_repaint();
        }
        chosen.filter(|&index| index < items.len()).map(|index| items.swap_remove(index).value)
    }
}

fn paint_row<T>(ui: &Ui, rect: Rect, item: &Item<T>, highlight: Option<Color32>) {
    let (painter, [label, aside]) = (ui.painter(), highlight.map_or([BRIGHT, DIM], |_| [GLASS; 2]));
    if let Some(colour) = highlight {
        let tip = rect.left_center() + vec2(17.0, 0.0);
        painter.rect_filled(rect.shrink2(vec2(0.0, 1.0)), 3, colour);
        painter.add(Shape::convex_polygon(
            vec![tip + vec2(-8.0, -5.0), tip, tip + vec2(-8.0, 5.0)],
            GLASS,
            Stroke::NONE,
        ));
    }
    let line = |text: &str, colour, width: f32| {
        let job = LayoutJob::simple_singleline(text.into(), font(), colour);
        painter.layout_job(LayoutJob { wrap: TextWrapping::truncate_at_width(width), ..job })
    };
    let spare = rect.width() - line(&item.label, label, f32::INFINITY).size().x - 60.0;
    let right = line(&item.aside, aside, spare.max(rect.width() * 0.55));
    let left = line(&item.label, label, rect.width() - right.size().x - 52.0);
    painter.galley(
        Align2::LEFT_CENTER.anchor_size(rect.left_center() + vec2(26.0, 0.0), left.size()).min,
        left,
        label,
    );
    painter.galley(
        Align2::RIGHT_CENTER.anchor_size(rect.right_center() - vec2(12.0, 0.0), right.size()).min,
        right,
        aside,
    );
}
