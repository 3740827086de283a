//! Drawing a set of cells in one colour, at a cost that does not grow with the room.
//!
//! The set is a mask, which has one bit for each cell. A run is a stretch of set cells in one row.

use egui::{
    Color32, ColorImage, Context, Mesh, Rect, TextureFilter, TextureHandle, TextureOptions, pos2,
};

use super::scene::{CASING, CASING_WIDTH, Scene};
use crate::grid::{Area, Cell, Direction, Mask};

/// The smallest cell that is drawn as a mesh, in points. Smaller ones are drawn as a texture.
const MIN_MESH_CELL: f32 = 8.0;
/// The number of rows whose changes are uploaded together, so that far-apart changes stay cheap.
const BAND_ROWS: i32 = 64;
/// The texture's filter, which keeps cells sharp when it is enlarged and blends them when it
/// shrinks.
const FILTER: TextureOptions =
    TextureOptions { minification: TextureFilter::Linear, ..TextureOptions::NEAREST };
/// The width of the line round a region, in points.
const OUTLINE_WIDTH: f32 = 1.5;
/// How much of its line's colour a region's tint takes on when it is too small for the line.
const OUTLINE_BLEND: f32 = 0.5;

/// A layer that draws a mask, and keeps a texture of it from frame to frame.
#[derive(Default)]
pub(crate) struct MaskLayer {
    /// The texture, which is made when the mask is first drawn with small cells.
    texture: Option<MaskTexture>,
}

impl MaskLayer {
    /// Fills a mask's cells with a colour.
    pub fn fill(&mut self, scene: &Scene, mask: &Mask, colour: Color32) {
        if scene.view.cell_size >= MIN_MESH_CELL {
            fill_with_mesh(scene, mask, colour);
        } else {
            self.fill_with_texture(scene, mask, colour);
        }
    }

    /// Tints a mask's cells and draws a line round them. Zoomed out, the tint is stronger instead.
    pub fn fill_with_outline(&mut self, scene: &Scene, mask: &Mask, fill: Color32, line: Color32) {
        if scene.view.cell_size < MIN_MESH_CELL {
            self.fill(scene, mask, fill.blend(line.gamma_multiply(OUTLINE_BLEND)));
        } else {
            self.fill(scene, mask, fill);
            if scene.is_night {
                draw_outline(scene, mask, OUTLINE_WIDTH + CASING_WIDTH, CASING);
            }
            draw_outline(scene, mask, OUTLINE_WIDTH, line);
        }
    }

    fn fill_with_texture(&mut self, scene: &Scene, mask: &Mask, colour: Color32) {
        let Some(bounds) = mask.bounds() else { return };
        let size = mask.size();
        self.texture.take_if(|texture| texture.mask.size() != size);
        let texture =
            self.texture.get_or_insert_with(|| MaskTexture::new(scene.painter.ctx(), mask));
        texture.update(mask);

        let uv_of = |cell: Cell| {
            pos2(cell.x as f32 / size.width as f32, cell.y as f32 / size.height as f32)
        };
        let uv = Rect::from_min_max(uv_of(bounds.min), uv_of(bounds.max + Cell::new(1, 1)));
        scene.painter.image(texture.handle.id(), scene.view.screen_rect(bounds), uv, colour);
    }
}

/// Fills a mask's visible cells, with one rectangle for each run.
fn fill_with_mesh(scene: &Scene, mask: &Mask, colour: Color32) {
    let mut mesh = Mesh::default();
    for run in mask.runs_in(scene.view.visible_cells()) {
        mesh.add_colored_rect(scene.view.screen_rect(run), colour);
    }
    scene.painter.add(mesh);
}

/// Draws a line along each side of a mask's visible cells that has no neighbour in the mask.
fn draw_outline(scene: &Scene, mask: &Mask, width: f32, colour: Color32) {
    let mut mesh = Mesh::default();
    for cell in mask.runs_in(scene.view.visible_cells()).flat_map(Area::cells) {
        let rect = scene.view.screen_rect(Area::from_cell(cell));
        for side in Direction::ALL {
            if !mask.contains(cell.step(side)) {
                mesh.add_colored_rect(edge_of(rect, side, width), colour);
            }
        }
    }
    scene.painter.add(mesh);
}

/// Returns the strip that an outline covers just inside one side of a rectangle.
fn edge_of(rect: Rect, side: Direction, width: f32) -> Rect {
    match side {
        Direction::Up => rect.with_max_y(rect.min.y + width),
        Direction::Down => rect.with_min_y(rect.max.y - width),
        Direction::Left => rect.with_max_x(rect.min.x + width),
        Direction::Right => rect.with_min_x(rect.max.x - width),
    }
}

/// A texture of a mask, with a white pixel for each set cell and a clear one for the rest.
struct MaskTexture {
    handle: TextureHandle,
    /// The mask that the texture shows.
    mask: Mask,
}

impl MaskTexture {
    fn new(ctx: &Context, mask: &Mask) -> Self {
        let handle = ctx.load_texture("mask", image_of(mask, mask.size().area()), FILTER);
        Self { handle, mask: mask.clone() }
    }

    /// Makes the texture show another mask of the same size, by uploading the parts that differ.
    fn update(&mut self, mask: &Mask) {
        if self.mask == *mask {
            return;
        }
        let changed = self.mask.symmetric_difference(mask);
        for top in (0..mask.size().height).step_by(BAND_ROWS as usize) {
            if let Some(area) = changed.bounds_of_rows(top, top + BAND_ROWS - 1) {
                let corner = [area.min.x as usize, area.min.y as usize];
                self.handle.set_partial(corner, image_of(mask, area), FILTER);
            }
        }
        self.mask = mask.clone();
    }
}

/// Returns the pixels for an area that lies inside a mask.
fn image_of(mask: &Mask, area: Area) -> ColorImage {
    let size = area.size();
    let mut pixels = Vec::with_capacity(size.cell_count());
    for y in area.min.y..=area.max.y {
        let row = mask.row(y);
        let pixel = |x: usize| {
            let is_set = (row[x / 64] >> (x % 64)) & 1 == 1;
            if is_set { Color32::WHITE } else { Color32::TRANSPARENT }
        };
        pixels.extend((area.min.x as usize..area.max.x as usize + 1).map(pixel));
    }
    ColorImage::new([size.width as usize, size.height as usize], pixels)
}
