//! The editor and the playtest, driven through their real widgets.

mod clipboard;
mod editor;
mod languages;
mod play;
mod reorienting;
mod seeking;
mod selection;
mod verdict;

use egui::{Modifiers, Rect, Role};
use egui_kittest::kittest::Queryable;

use super::game_ui::StarfallUi;
use crate::{
    app::tests::driver::{Driver, LEFT},
    engine::TICKS_PER_SECOND,
    games::starfall::rules::Level,
};

/// The fields of a level with two moths at the start, and a boss that waits after nine seconds.
const MOTHS_AND_BOSS: &str = "game: \"starfall\", waves: [
    (at: 0, kind: Moth, slots: [(4, 4), (5, 4)]),
    (at: 9, kind: Boss, waits: true, slots: [(4, 1)]),
]";

/// The fields of a level with waves of one, two and three enemies, after 0, 2 and 7 seconds.
const THREE_WAVES: &str = "game: \"starfall\", waves: [
    (at: 0, kind: Moth, slots: [(0, 0)], path: [(60, -20), (100, 200)]),
    (at: 2, kind: Wasp, gift: Gun, slots: [(2, 1), (1, 1)], path: [(10, 20), (30, 40)]),
    (at: 7, kind: Leader, waits: true, slots: [(3, 2), (4, 2), (4, 3)]),
]";

fn level(app: &Driver) -> &Level {
    app.session::<StarfallUi>().history.level()
}

/// Returns the time of each wave, in whole seconds.
fn seconds(app: &Driver) -> Vec<u32> {
    level(app).waves.iter().map(|wave| wave.launch_step / TICKS_PER_SECOND).collect()
}

/// Returns the timeline's ruler and lanes. The selected wave's field of the same name is narrower.
fn time_axis(app: &Driver) -> Rect {
    let mut sliders = app.harness.query_all_by_role(Role::Slider).map(|node| node.rect());
    sliders.find(|rect| rect.width() > 400.0).unwrap()
}

/// Clicks the wave with this number on the timeline.
fn click_wave(app: &mut Driver, number: usize, modifiers: Modifiers) {
    app.gesture(&[app.rect(&format!("Wave {number}:")).center()], LEFT, modifiers);
}

/// Returns the app with the second and the third wave selected, the third as the current one.
fn with_last_two() -> Driver {
    let mut app = Driver::with_fields(THREE_WAVES);
    click_wave(&mut app, 2, Modifiers::NONE);
    click_wave(&mut app, 3, Modifiers::COMMAND);
    app
}
