//! A room drawn small: thumbnails, and the minimap for finding one's way in a large one.

use egui::{
    Color32, ColorImage, Context, Painter, Rect, Role, Sense, StrokeKind, TextureHandle,
    TextureOptions, Ui, Vec2, WidgetInfo, pos2,
};

use super::{Canvas, Scene, View};
use crate::{
    grid::{Area, Cell, Mask, Room, Size},
    ui::style::theme::{self, colours},
};

const MOST_PIXELS: i32 = 128;
const MINIMAP_SIDE: f32 = 132.0;
/// A room with a longer side than this always has a minimap.
const LARGE_ROOM: i32 = 64;

/// Each pixel is the share of floor in a block of cells, so that thin walls still show.
pub(crate) struct RoomPicture {
    texture: TextureHandle,
    floor: Mask,
}

fn block_side(room: Size) -> i32 {
    (room.width.max(room.height) - 1) / MOST_PIXELS + 1
}

/// The pixels that cover an area of cells, and the place of the first.
fn image(floor: &Mask, cells: Area) -> ([usize; 2], ColorImage) {
    let side = block_side(floor.size());
    let pixel_of = |cell: Cell| Cell::new(cell.x / side, cell.y / side);
    let area = Area::spanning(pixel_of(cells.min), pixel_of(cells.max));
    let pixels = area.cells().map(|pixel| {
        let block = Area::at(Cell::new(pixel.x * side, pixel.y * side), Size::new(side, side));
        // The root makes a wall one cell thick stand out in a block of eight.
        let walls = 1.0 - floor.count_in(block) as f32 / block.size().cells() as f32;
        let share = ((1.0 - walls.sqrt()) * 255.0) as u8;
        Color32::from_rgba_premultiplied(share, share, share, share)
    });
    let resolution = [area.size().width as usize, area.size().height as usize];
    ([area.min.x as usize, area.min.y as usize], ColorImage::new(resolution, pixels.collect()))
}

impl RoomPicture {
    pub fn new(ctx: &Context, room: &Room) -> Self {
        let (_, image) = image(room.floor(), room.size().area());
        Self {
            texture: ctx.load_texture("room", image, TextureOptions::NEAREST),
            floor: room.floor().clone(),
        }
    }

    fn update(&mut self, ctx: &Context, room: &Room) {
        if self.floor.size() != room.size() {
            *self = Self::new(ctx, room);
        } else if self.floor != *room.floor()
            && let Some(changed) = self.floor.difference(room.floor()).bounds()
        {
            let (corner, image) = image(room.floor(), changed);
            self.texture.set_partial(corner, image, TextureOptions::NEAREST);
            self.floor = room.floor().clone();
        }
    }

    /// Gives where the cells lie, for drawing over it.
    pub fn paint(&self, painter: &Painter, within: Rect) -> View {
        let (size, colours) = (self.floor.size(), colours(painter.ctx()));
        let view = View::fitted(within, size);
        let covered = self.texture.resolution_vec2() * block_side(size) as f32;
        let uv = Rect::from_min_max(
            pos2(0.0, 0.0),
            pos2(size.width as f32 / covered.x, size.height as f32 / covered.y),
        );
        painter.rect_filled(view.area(size.area()), 0, colours.wall);
        painter.image(self.texture.id(), view.area(size.area()), uv, colours.floor);
        view
    }
}

#[derive(Default)]
pub(crate) struct Minimap {
    picture: Option<RoomPicture>,
}

impl Minimap {
    /// Shown for a large room, or any that does not fit. `marks` are dots to put on it.
    pub fn show(
        &mut self,
        ui: &Ui,
        scene: &Scene,
        canvas: &mut Canvas,
        room: &Room,
        marks: &[(Cell, Color32)],
    ) {
        let (size, view) = (room.size(), scene.view);
        let is_needed = size.width.max(size.height) > LARGE_ROOM
            || !view.rect.contains_rect(view.area(size.area()));
        if !is_needed || view.rect.size().min_elem() < 2.0 * MINIMAP_SIDE {
            return;
        }
        let side = Vec2::splat(MINIMAP_SIDE);
        let frame = Rect::from_min_size(view.rect.max - side - Vec2::splat(12.0), side);
        canvas.covered = Some(frame);
        let response =
            ui.interact(frame, ui.make_persistent_id("minimap"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Minimap"));

        scene.painter.rect(
            frame,
            theme::RADIUS,
            scene.colours.panel,
            (1.0, scene.colours.hover),
            StrokeKind::Inside,
        );
        let picture = self.picture.get_or_insert_with(|| RoomPicture::new(ui, room));
        picture.update(ui, room);
        let small = picture.paint(&scene.painter, frame.shrink(6.0));
        for &(cell, colour) in marks.iter().filter(|(cell, _)| size.contains(*cell)) {
            scene.painter.circle_filled(small.centre(cell), 2.5, colour);
        }
        if let Some(visible) = view.visible().intersection(size.area()) {
            scene.outline(small.area(visible), 1.5, scene.colours.text);
        }
        if let Some(pointer) = response.interact_pointer_pos() {
            canvas.centre_on(small.spot(pointer).exact);
        }
        response.on_hover_text("Minimap: click or drag to look there");
    }
}
