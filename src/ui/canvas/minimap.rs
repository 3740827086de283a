//! A room drawn small: thumbnails, and the minimap for finding one's way in a large room.

use egui::{
    Color32, ColorImage, Context, Painter, Pos2, Rect, Role, Sense, StrokeKind, TextureHandle,
    TextureOptions, Ui, Vec2, WidgetInfo, pos2,
};

use super::{camera::View, scene::Scene, surface::Canvas};
use crate::{
    grid::{Area, Cell, Mask, Room, Size},
    ui::{
        form_factor::FormFactor,
        style::theme::{self, Palette},
    },
};

/// The most pixels along one side of a thumbnail.
const MAX_PIXELS: i32 = 128;
/// The side of the minimap, in points.
const MINIMAP_SIDE: f32 = 132.0;
/// Its side on a small screen, in points.
const SMALL_MINIMAP_SIDE: f32 = 76.0;
/// The gap between the minimap and the corner of the canvas, in points.
const MINIMAP_MARGIN: f32 = 12.0;
/// The gap between the minimap's frame and the room in it, in points.
const MINIMAP_PADDING: f32 = 6.0;
/// The radius of a coloured dot on the minimap, in points.
const MARK_RADIUS: f32 = 2.5;
/// The width of the line round the part of the room that is in view, in points.
const VIEW_OUTLINE_WIDTH: f32 = 1.5;
/// The length of side, in cells, beyond which a room has a minimap even when all of it is in view.
const LARGE_ROOM_SIDE: i32 = 64;

/// A small picture of a room.
///
/// Each pixel shows how much of a square block of cells is floor, so that thin walls still show.
pub(crate) struct RoomThumbnail {
    texture: TextureHandle,
    /// The free cells that the texture shows.
    floor: Mask,
}

impl RoomThumbnail {
    pub fn new(ctx: &Context, room: &Room) -> Self {
        let floor = room.floor().clone();
        let image = image_of(&floor, pixels_covering(room.size().area(), room.size()));
        Self { texture: ctx.load_texture("room", image, TextureOptions::NEAREST), floor }
    }

    /// Makes the picture show a room, by uploading only what differs if its size is the same.
    fn update(&mut self, ctx: &Context, room: &Room) {
        if self.floor.size() != room.size() {
            *self = Self::new(ctx, room);
        } else if self.floor != *room.floor()
            && let Some(changed) = self.floor.symmetric_difference(room.floor()).bounds()
        {
            self.floor = room.floor().clone();
            let pixels = pixels_covering(changed, room.size());
            let corner = [pixels.min.x as usize, pixels.min.y as usize];
            self.texture.set_partial(
                corner,
                image_of(&self.floor, pixels),
                TextureOptions::NEAREST,
            );
        }
    }

    /// Paints the room as large as fits in a rectangle, and returns the view for drawing over it.
    pub fn paint(&self, painter: &Painter, within: Rect, colours: &Palette) -> View {
        let size = self.floor.size();
        let view = View::fitted(within, size);
        // The last blocks may reach beyond the room, and that part of the texture is left out.
        let covered = self.texture.resolution_vec2() * block_side(size) as f32;
        let uv_max = pos2(size.width as f32 / covered.x, size.height as f32 / covered.y);
        let uv = Rect::from_min_max(Pos2::ZERO, uv_max);

        let rect = view.screen_rect(size.area());
        painter.rect_filled(rect, 0, colours.wall);
        painter.image(self.texture.id(), rect, uv, colours.floor);
        view
    }
}

/// Returns the side, in cells, of the block that one pixel of a room's thumbnail stands for.
fn block_side(room: Size) -> i32 {
    (room.width.max(room.height) - 1) / MAX_PIXELS + 1
}

/// Returns the pixels of a room's thumbnail that cover an area of its cells.
fn pixels_covering(cells: Area, room: Size) -> Area {
    let side = block_side(room);
    let pixel_of = |cell: Cell| Cell::new(cell.x / side, cell.y / side);
    Area::spanning(pixel_of(cells.min), pixel_of(cells.max))
}

/// Returns the image for some pixels of a thumbnail. It is white for floor and clear for wall.
fn image_of(floor: &Mask, pixels: Area) -> ColorImage {
    let side = block_side(floor.size());
    let shades = pixels.cells().map(|pixel| {
        let block =
            Area::from_min_size(Cell::new(pixel.x * side, pixel.y * side), Size::new(side, side));
        let wall_fraction = 1.0 - floor.count_in(block) as f32 / block.size().cell_count() as f32;
        // The square root makes a wall one cell thick stand out even in a block eight cells
        // wide.
        let alpha = ((1.0 - wall_fraction.sqrt()) * 255.0) as u8;
        Color32::from_rgba_premultiplied(alpha, alpha, alpha, alpha)
    });
    let Size { width, height } = pixels.size();
    ColorImage::new([width as usize, height as usize], shades.collect())
}

/// A thumbnail in the corner of the canvas, which shows what is in view and can be clicked to pan.
#[derive(Default)]
pub(crate) struct Minimap {
    /// The thumbnail, which is made when the minimap is first shown.
    picture: Option<RoomThumbnail>,
}

impl Minimap {
    /// Shows the minimap if the room is large or not all in view. `marks` are the cells and colours
    /// of dots to put on it.
    pub fn show(
        &mut self,
        ui: &Ui,
        scene: &Scene,
        canvas: &mut Canvas,
        room: &Room,
        marks: &[(Cell, Color32)],
    ) {
        let side = if FormFactor::of(ui).is_small() { SMALL_MINIMAP_SIDE } else { MINIMAP_SIDE };
        let Some(frame) = minimap_frame(scene.view, room.size(), side) else { return };
        canvas.ignore_pointer_in(frame);
        let response =
            ui.interact(frame, ui.make_persistent_id("minimap"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, tr!("editing-minimap")));

        let border = (1.0, scene.colours.hover);
        scene.painter.rect(frame, theme::RADIUS, scene.colours.panel, border, StrokeKind::Inside);
        let picture = self.picture.get_or_insert_with(|| RoomThumbnail::new(ui, room));
        picture.update(ui, room);
        let small_view =
            picture.paint(&scene.painter, frame.shrink(MINIMAP_PADDING), scene.colours);
        for &(cell, colour) in marks {
            if room.size().contains(cell) {
                scene.painter.circle_filled(small_view.centre(cell), MARK_RADIUS, colour);
            }
        }
        if let Some(visible) = scene.view.visible_cells().intersection(room.size().area()) {
            scene.draw_outline(
                small_view.screen_rect(visible),
                VIEW_OUTLINE_WIDTH,
                scene.colours.text,
            );
        }

        if let Some(pointer) = response.interact_pointer_pos() {
            canvas.centre_on(small_view.spot(pointer).exact);
        }
        if !FormFactor::of(ui).is_touch {
            response.on_hover_text(tr!("editing-minimap-help"));
        }
    }
}

/// Returns where the minimap goes, or `None` if it is not needed or the canvas is too small for it.
fn minimap_frame(view: View, room: Size, side: f32) -> Option<Rect> {
    let is_large = room.width.max(room.height) > LARGE_ROOM_SIDE;
    let is_needed = is_large || !view.rect.contains_rect(view.screen_rect(room.area()));
    if !is_needed || view.rect.size().min_elem() < 2.0 * side {
        return None;
    }
    let size = Vec2::splat(side);
    Some(Rect::from_min_size(view.rect.max - size - Vec2::splat(MINIMAP_MARGIN), size))
}
