//! Heat maps: a count on each cell, drawn as a tint that grows with it and as a number where it
//! fits.

use std::sync::Arc;

use egui::{Color32, ColorImage, Pos2, Rect, TextureHandle, TextureOptions, Vec2, pos2, vec2};

use super::scene::Scene;
use crate::{
    grid::{Cell, Counts},
    ui::style::theme,
};

/// The opacity of the tint on a cell with the lowest count.
const MIN_OPACITY: f32 = 0.1;
/// The opacity that the tint gains from the lowest count to the highest.
const OPACITY_RANGE: f32 = 0.5;
/// The fraction of the way up that range at which the cells are drawn if all counts are equal.
const UNIFORM_FRACTION: f32 = 0.6;

/// The smallest cell in which a number is written, in points.
const MIN_NUMBERED_CELL: f32 = 17.0;
/// The size of a number's font, as a fraction of the cell.
const FONT_FRACTION: f32 = 0.32;
/// The smallest font for a number, in points.
const MIN_FONT_SIZE: f32 = 9.0;
/// The largest font for a number, in points.
const MAX_FONT_SIZE: f32 = 14.0;
/// The width of a digit, as a fraction of the font's size.
const DIGIT_WIDTH: f32 = 0.66;
/// The offset of a number from its cell's top left corner, in points.
const NUMBER_OFFSET: Vec2 = vec2(3.0, 1.0);
/// The space between a number and the edge of its plate, the coloured patch behind it, in points.
const PLATE_MARGIN: Vec2 = vec2(2.0, 0.0);

/// The counts of a room's cells, with an image of them that has one pixel for each cell.
///
/// Make it off the UI thread, since a large room has a million pixels.
pub(crate) struct HeatMap {
    counts: Counts,
    /// The lowest and the highest count above zero, or `None` if every count is zero.
    pub range: Option<(u32, u32)>,
    /// The tint, in white, to be coloured when it is drawn.
    image: Arc<ColorImage>,
}

impl HeatMap {
    pub fn new(counts: Counts) -> Self {
        let values = || counts.iter().map(|(_, count)| count);
        let range = values().min().zip(values().max());
        let (lowest, highest) = range.unwrap_or_default();
        let size = counts.size();
        let mut pixels = vec![Color32::TRANSPARENT; size.cell_count()];
        for (cell, count) in counts.iter() {
            let fraction = if lowest == highest {
                UNIFORM_FRACTION
            } else {
                (count - lowest) as f32 / (highest - lowest) as f32
            };
            pixels[size.index(cell)] = Color32::WHITE.gamma_multiply(Self::opacity(fraction));
        }
        let image = ColorImage::new([size.width as usize, size.height as usize], pixels);
        Self { counts, range, image: Arc::new(image) }
    }

    /// Returns the opacity for a count that is this fraction of the way from the lowest to the
    /// highest.
    pub fn opacity(fraction: f32) -> f32 {
        MIN_OPACITY + OPACITY_RANGE * fraction
    }

    pub fn counts(&self) -> &Counts {
        &self.counts
    }

    /// Returns each visible cell that has a count, with that count as text. It is empty if the
    /// cells are too small for numbers.
    pub fn visible_numbers(&self, scene: &Scene) -> Vec<(Cell, String)> {
        if !scene.has_room_for_numbers() {
            return Vec::new();
        }
        let cells = scene.view.visible_cells().cells();
        let counts =
            cells.map(|cell| (cell, self.counts.get(cell))).filter(|&(_, count)| count > 0);
        counts.map(|(cell, count)| (cell, count.to_string())).collect()
    }
}

impl Scene {
    /// Returns whether the cells are large enough to write numbers in.
    pub fn has_room_for_numbers(&self) -> bool {
        self.view.cell_size >= MIN_NUMBERED_CELL
    }

    /// Writes a number in a cell's corner, so that a path through the cell does not hide it.
    ///
    /// `plate` is a colour to put behind it, where it lies over a drawing. A number that is too
    /// long for the cell is left out.
    pub fn draw_number(&self, cell: Cell, number: &str, plate: Option<Color32>) {
        let size =
            (self.view.cell_size * FONT_FRACTION).round().clamp(MIN_FONT_SIZE, MAX_FONT_SIZE);
        if number.chars().count() as f32 * size * DIGIT_WIDTH >= self.view.cell_size {
            return;
        }
        let colour = self.colours.text;
        let text = self.painter.layout_no_wrap(number.into(), theme::strong(size), colour);
        let rect = Rect::from_min_size(self.view.corner(cell) + NUMBER_OFFSET, text.size());
        if let Some(fill) = plate {
            self.painter.rect_filled(rect.expand2(PLATE_MARGIN), 3, fill);
        }
        self.painter.galley(rect.min, text, colour);
    }
}

/// An image, and the texture that it was uploaded to.
struct Uploaded {
    image: Arc<ColorImage>,
    texture: TextureHandle,
}

/// A layer that draws a heat map's tint, and keeps its texture from frame to frame.
#[derive(Default)]
pub(crate) struct HeatLayer {
    uploaded: Option<Uploaded>,
}

impl HeatLayer {
    /// Tints the room's cells in a colour, more strongly where their counts are higher.
    pub fn draw(&mut self, scene: &Scene, heat: &HeatMap, colour: Color32) {
        self.uploaded.take_if(|uploaded| !Arc::ptr_eq(&uploaded.image, &heat.image));
        let uploaded = self.uploaded.get_or_insert_with(|| {
            let image = Arc::clone(&heat.image);
            let ctx = scene.painter.ctx();
            let texture = ctx.load_texture("heat", Arc::clone(&image), TextureOptions::NEAREST);
            Uploaded { image, texture }
        });
        let rect = scene.view.screen_rect(heat.counts.size().area());
        let whole_texture = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        scene.painter.image(uploaded.texture.id(), rect, whole_texture, colour);
    }
}
