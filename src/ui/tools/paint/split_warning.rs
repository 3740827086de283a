//! Says, before the click, that it would cut cells off.

use egui::{Align2, vec2};

use crate::{
    engine::wording::counted,
    grid::{Area, Cell, Mask, Regions, Room},
    ui::{
        background::Background,
        canvas::{MaskLayer, Scene},
        widgets,
    },
};

#[derive(Default)]
pub(super) struct SplitWarning {
    /// From the room before and after, to the cells that are newly cut off.
    cut_off: Background<[Room; 2], Option<Mask>>,
    layer: MaskLayer,
}

impl SplitWarning {
    pub fn draw(&mut self, scene: &Scene, rooms: [Room; 2], pointed: Cell) {
        if rooms[0] == rooms[1] {
            return;
        }
        self.cut_off.want(scene.painter.ctx(), &rooms, |[before, after], _| {
            let mut regions = Regions::of(before.floor());
            let (count, known) = (regions.count(), regions.cut_off());
            regions.update(after.floor());
            let is_split = regions.count() > count.max(1);
            let newly = Some(regions.cut_off().without(&known)).filter(|cells| !cells.is_empty());
            Some(is_split.then(|| newly.unwrap_or_else(|| regions.cut_off())))
        });
        let Some(Some(cells)) = self.cut_off.answer(&rooms) else { return };
        let colour = scene.colours.warning;
        self.layer.region(scene, cells, colour.gamma_multiply(0.18), colour);
        let text = format!("This would cut off {}", counted(cells.count(), "cell"));
        let cell = scene.view.area(Area::of(pointed));
        let is_at_right = cell.max.x > scene.view.rect.max.x - 200.0;
        let (at, anchor) = match is_at_right {
            true => (cell.left_center() - vec2(8.0, 0.0), Align2::RIGHT_CENTER),
            false => (cell.right_center() + vec2(8.0, 0.0), Align2::LEFT_CENTER),
        };
        widgets::tag(&scene.painter, at, anchor, &text, colour);
    }
}
