//! A number on each cell, drawn as a tint that grows with it, and as a figure where there is room.

use std::sync::Arc;

use egui::{Align2, Color32, ColorImage, Rect, TextureHandle, TextureOptions, pos2};

use super::Scene;
use crate::{grid::Counts, ui::style::theme};

/// In points.
const SMALLEST_NUMBERED_CELL: f32 = 17.0;

/// Made off the UI thread, since a large room has a million pixels.
pub(crate) struct Heat {
    counts: Counts,
    /// The least and the most, if any cell has a count.
    pub range: Option<(u32, u32)>,
    image: Arc<ColorImage>,
}

impl Heat {
    pub fn new(counts: Counts) -> Self {
        let values = || counts.iter().map(|(_, count)| count);
        let (range, size) = (values().min().zip(values().max()), counts.size());
        let (least, most) = range.unwrap_or_default();
        let mut pixels = vec![Color32::TRANSPARENT; size.cells()];
        for (cell, count) in counts.iter() {
            let share =
                if least == most { 0.6 } else { (count - least) as f32 / (most - least) as f32 };
            pixels[size.index(cell)] = Color32::WHITE.gamma_multiply(Self::opacity(share));
        }
        let image = ColorImage::new([size.width as usize, size.height as usize], pixels);
        Self { counts, range, image: Arc::new(image) }
    }

    /// Of a cell whose count is this share of the way from the least to the most.
    pub fn opacity(share: f32) -> f32 {
        0.1 + 0.5 * share
    }

    pub fn counts(&self) -> &Counts {
        &self.counts
    }

    /// Those in view, if there is room to write them.
    pub fn numbers(&self, scene: &Scene) -> Vec<(crate::Cell, usize)> {
        let cells = scene.view.visible().cells().take_while(|_| scene.has_room_for_numbers());
        cells
            .map(|cell| (cell, self.counts.get(cell) as usize))
            .filter(|&(_, count)| count > 0)
            .collect()
    }
}

impl Scene {
    pub fn has_room_for_numbers(&self) -> bool {
        self.view.cell >= SMALLEST_NUMBERED_CELL
    }

    /// In a corner, so that a path through the cell does not hide it. One too long is left out.
    pub fn number(&self, cell: crate::Cell, number: usize, colour: Color32) {
        let size = (self.view.cell * 0.32).round().clamp(9.0, 14.0);
        if (number.max(1).ilog10() + 1) as f32 * size * 0.66 < self.view.cell {
            let at = self.view.corner(cell) + egui::vec2(3.0, 1.0);
            self.painter.text(at, Align2::LEFT_TOP, number, theme::strong(size), colour);
        }
    }
}

#[derive(Default)]
pub(crate) struct HeatLayer {
    shown: Option<(Arc<ColorImage>, TextureHandle)>,
}

impl HeatLayer {
    pub fn draw(&mut self, scene: &Scene, heat: &Heat, colour: Color32) {
        self.shown.take_if(|(image, _)| !Arc::ptr_eq(image, &heat.image));
        let (_, texture) = self.shown.get_or_insert_with(|| {
            let (ctx, image) = (scene.painter.ctx(), Arc::clone(&heat.image));
            (Arc::clone(&image), ctx.load_texture("heat", image, TextureOptions::NEAREST))
        });
        let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        scene.painter.image(
            texture.id(),
            scene.view.area(heat.counts.size().area()),
            whole,
            colour,
        );
    }
}
