//! The list of a level's spawns, in which their order is changed.

use egui::{Align2, FontId, Label, Rect, RichText, Ui, vec2};

use crate::{
    engine::{History, history::MergeKey},
    games::exorcism::rules::{Level, Placement},
    grid::Area,
    language::Phrase,
    ui::{
        canvas::Scene,
        style::{
            icons::Icon,
            theme::{self, colours},
        },
        widgets::{self, OrderList, Reorder},
    },
};

/// The name of the undo step.
const STEP_NAME: Phrase = phrase!("exorcism-property-reorder-spawns");
/// The width of the column of numbers, in points.
const NUMBER_WIDTH: f32 = 40.0;
/// The side of the arrow that shows a facing, in points.
const ARROW_SIDE: f32 = 13.0;
/// The space that a row leaves at its right for the scroll bar, in points.
const RIGHT_MARGIN: f32 = 12.0;

/// The state of the list of spawns.
#[derive(Default)]
pub(super) struct SpawnList {
    list: OrderList,
}

impl SpawnList {
    /// Shows the list, if the level has spawns. A drag, or a run of keys, is one undo step.
    pub fn show(&mut self, ui: &mut Ui, history: &mut History<Level>) {
        let level = history.level();
        if level.spawns.is_empty() {
            return;
        }
        widgets::section(ui, tr!("exorcism-property-spawn-order"), |_| {});
        let reorder = self.list.show(
            ui,
            tr!("exorcism-property-spawn-list"),
            level.spawns.len(),
            |index| {
                let cell = level.spawns[index].at.to_string();
                tr!("exorcism-property-spawn-row", number = index + 1, cell)
            },
            |ui, rect, index| paint_row(ui, rect, index, level),
        );
        let note = match level.placement {
            Placement::InOrder => tr!("exorcism-property-spawn-order-tip"),
            Placement::Random { .. } | Placement::Safest => tr!("exorcism-property-spawns-unused"),
        };
        ui.add(Label::new(RichText::new(note).font(theme::small()).weak()).wrap());

        let Some(Reorder { from, to, continues }) = reorder else { return };
        if !continues {
            history.stop_merging();
        }
        history.edit_merging(MergeKey::new("spawn order"), STEP_NAME, |level| {
            let spawn = level.spawns.remove(from);
            level.spawns.insert(to, spawn);
        });
        ui.request_repaint();
    }

    /// Outlines on the canvas the spawn whose row is under the pointer, or else in use, if the list
    /// was shown in this frame.
    pub fn draw_mark(&mut self, scene: &Scene, level: &Level) {
        let spawn = self.list.attended.take().and_then(|index| level.spawns.get(index));
        if let Some(spawn) = spawn.filter(|spawn| level.room.size().contains(spawn.at)) {
            let rect = scene.view.screen_rect(Area::from_cell(spawn.at)).expand(2.0);
            scene.draw_outline(rect, 2.0, scene.colours.accent_line);
        }
    }
}

/// Paints a spawn's number, facing and cell, and the round in which it is first used.
fn paint_row(ui: &Ui, rect: Rect, index: usize, level: &Level) {
    let (painter, colours) = (ui.painter(), colours(ui));
    let spawn = level.spawns[index];
    let players = level.players.get();
    let at = |x: f32| rect.left_center() + vec2(x, 0.0);
    let colour = colours.players[index % players];
    painter.text(at(0.0), Align2::LEFT_CENTER, index + 1, theme::strong(13.0), colour);
    Icon::Arrow(spawn.facing).paint(painter, at(NUMBER_WIDTH), ARROW_SIDE, colours.muted);
    let font = FontId::proportional(13.0);
    painter.text(at(NUMBER_WIDTH + ARROW_SIDE), Align2::LEFT_CENTER, spawn.at, font, colours.text);
    if level.placement == Placement::InOrder {
        let round = tr!("exorcism-name-round", round = index / players + 1);
        let right = at(rect.width() - RIGHT_MARGIN);
        painter.text(right, Align2::RIGHT_CENTER, round, theme::small(), colours.muted);
    }
}
