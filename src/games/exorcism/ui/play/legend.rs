//! The legend, which shows each kind of thing in the room beside what it means.

use egui::{Label, RichText, Ui, Vec2};

use super::wording::replayed_round;
use crate::{
    games::exorcism::{
        rules::{GhostNumber, State},
        ui::drawing::{self, ALARM, ALARM_TINT, Figure, GhostStyle},
    },
    grid::{Direction, Pose, Size},
    ui::{
        canvas::{Scene, View},
        form_factor::FormFactor,
        widgets::section,
    },
};

/// The side of the space for a picture, in points.
const PICTURE_SIDE: f32 = 40.0;
/// The side of the cell within that, which leaves room for a crown and an arrow.
const CELL_SIDE: f32 = 30.0;

/// Shows the crowned ghost, any earlier ghost and guard, and the mark of a coming shot.
pub(super) fn show_legend(ui: &mut Ui, state: &State) {
    ui.add_space(6.0);
    section(ui, tr!("exorcism-play-legend"), |_| {});
    let special = state.special_ghost();
    let target = match replayed_round(state, special) {
        Some(replayed) => tr!("exorcism-play-legend-replay", replayed),
        None => tr!("exorcism-play-legend-special").into(),
    };
    let text = format!(
        "{target} {}",
        tr!("exorcism-play-legend-pointing", is_touch = FormFactor::of(ui).is_touch)
    );
    show_beside_ghost(ui, GhostStyle::of(state, special), text.into());
    if state.round() > 1 {
        let text = tr!("exorcism-play-legend-earlier");
        show_beside_ghost(ui, GhostStyle::of(state, special - 1), text.into());
    }
    if let GhostNumber::Guard(_) = GhostNumber::of(state, 0) {
        let text = tr!("exorcism-play-legend-guard");
        show_beside_ghost(ui, GhostStyle::of(state, 0), text.into());
    }
    if !state.next_spawns().is_empty() {
        show_beside_picture(ui, tr!("exorcism-play-legend-next-spawn").into(), |scene, figure| {
            drawing::draw_next_spawn(scene, figure, 0);
        });
    }
    let text = tr!("exorcism-play-legend-shot");
    show_beside_picture(ui, text.into(), |scene, figure| {
        let cell = scene.view.screen_rect(Size::new(1, 1).area());
        scene.painter.rect_filled(cell, 0, ALARM_TINT);
        scene.draw_outline(cell, 1.5, ALARM);
        drawing::draw_chevron(scene, figure, ALARM);
    });
}

/// Shows a ghost as it looks in the room, with text that wraps beside it.
pub(super) fn show_beside_ghost(ui: &mut Ui, style: GhostStyle, text: RichText) {
    show_beside_picture(ui, text, |scene, figure| {
        drawing::draw_numbered_ghost(scene, figure, style);
    });
}

/// Shows a picture of one cell, with text that wraps beside it.
fn show_beside_picture(ui: &mut Ui, text: RichText, draw: impl FnOnce(&Scene, Figure)) {
    ui.horizontal_top(|ui| {
        let (_, rect) = ui.allocate_space(Vec2::splat(PICTURE_SIDE));
        let view = View::fitted(rect.shrink((PICTURE_SIDE - CELL_SIDE) / 2.0), Size::new(1, 1));
        let scene = Scene::new(ui.painter().clone(), view);
        draw(&scene, Figure::at(&scene, Pose::new(0, 0, Direction::Right)));
        ui.add(Label::new(text).wrap());
    });
}
