//! The card on which a player chooses the speed that a game begins at.

use std::ops::RangeInclusive;

use egui::{Key, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use crate::{
    games::blocks::{
        rules::Level,
        ui::{info::INFO, paint::ACCENT},
    },
    ui::retro::{self, BRIGHT, DIM, Item, Menu},
};

/// The width of the card, in points.
const WIDTH: f32 = 420.0;
/// The height of the bar of the highest speed, in points.
const TALLEST_BAR: f32 = 64.0;

/// How the card was left.
pub(super) enum Exit {
    Start,
    Cancel,
}

/// Shows the card for a level that offers some `speeds`, and lets the player change `speed`.
pub(super) fn show(
    ui: &Ui,
    level: &Level,
    speeds: RangeInclusive<u32>,
    speed: &mut u32,
) -> Option<Exit> {
    retro::popup(ui, tr!("blocks-speed-title"), WIDTH, INFO.skin, |ui| {
        let steps = retro::take_presses(ui, Key::ArrowRight) as i32
            - retro::take_presses(ui, Key::ArrowLeft) as i32;
        *speed = speed.saturating_add_signed(steps).clamp(*speeds.start(), *speeds.end());
        show_bars(ui, speeds, speed);
        let own = level.speed;
        retro::text(ui, tr!("blocks-speed-own", own), DIM);
        let start = Item::new(tr!("blocks-speed-start"), Exit::Start)
            .aside(tr!("blocks-speed-choice", speed = *speed));
        let chosen = Menu::default().show(ui, ACCENT, vec![start]);
        chosen.or((retro::take_presses(ui, Key::Escape) > 0).then_some(Exit::Cancel))
    })
}

/// Shows a rising bar for each speed, lit up to the chosen one. A click on a bar chooses it.
fn show_bars(ui: &mut Ui, speeds: RangeInclusive<u32>, chosen: &mut u32) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), TALLEST_BAR));
    let count = speeds.clone().count() as f32;
    for (index, speed) in speeds.enumerate() {
        let corner = row.lerp_inside(vec2(index as f32 / count, 0.0));
        let column = Rect::from_min_size(corner, vec2(row.width() / count, TALLEST_BAR));
        let response = ui.interact(column, ui.make_persistent_id(("speed", speed)), Sense::CLICK);
        let name = || tr!("blocks-speed-bar", speed);
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, speed == *chosen, name()));
        if response.clicked() {
            *chosen = speed;
            ui.request_repaint();
        }
        let height = 8.0 + (TALLEST_BAR - 8.0) * (index + 1) as f32 / count;
        let bar = column.with_min_y(column.max.y - height).shrink2(vec2(1.5, 0.0));
        let colour = match speed {
            _ if speed == *chosen || response.hovered() => BRIGHT,
            _ if speed < *chosen => ACCENT,
            _ => ACCENT.gamma_multiply(0.15),
        };
        ui.painter().rect_filled(bar, 2, colour);
    }
}
