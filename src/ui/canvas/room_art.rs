//! Drawing a room in a game's own art, at a cost that does not grow with the room.
//!
//! The room is cut into square *chunks*, and those in view are kept as meshes. A pan moves the
//! meshes. A zoom *stretches* them, and they are then made again a few in each frame. An edit of
//! the room drops only the chunks near it.

use std::{collections::BTreeMap, ptr, sync::Arc};

use egui::{Mesh, Rect, emath::TSTransform};

use super::{camera::View, scene::Scene, shape_mesh::mesh_of};
use crate::{
    grid::{Area, Cell, Mask, Room, Size},
    picture::{Detail, DetailLimits, Shape},
    ui::style::theme::Palette,
};

/// The side of a chunk, in cells.
const CHUNK_SIDE: i32 = 8;
/// The most cells that may be in view at each level of detail.
const LIMITS: DetailLimits = DetailLimits { fine: 1200, coarse: 64 * 64 };
/// The most stretched chunks that are made again in one frame.
const REMADE_PER_FRAME: usize = 6;

/// A game's own way of drawing rooms, in place of plain walls and floor. It shows them by night: a
/// dark floor, lighter walls and pools of light.
pub(crate) struct RoomArt {
    /// The colours of what is drawn over a room, and of the room when it has no detail.
    pub colours: Palette,
    /// The distance, in cells, beyond which one cell has no effect on how another looks.
    pub reach: i32,
    /// Returns the shapes of an area of a room, in layers from the back to the front.
    pub layers: fn(&Room, Area, Detail) -> Vec<Vec<Shape>>,
}

/// The meshes of one chunk.
struct Chunk {
    /// A mesh for each layer, with its bounds on the screen.
    layers: Vec<(Arc<Mesh>, Rect)>,
    /// The view in which the meshes lie.
    view: View,
    /// Whether they were made for cells of another size.
    is_stretched: bool,
}

impl Chunk {
    /// Moves and stretches the meshes into another view.
    fn follow(&mut self, view: View) {
        let scaling = view.cell_size / self.view.cell_size;
        let [before, after] = [self.view, view].map(|view| view.corner(Cell::default()).to_vec2());
        let transform = TSTransform::new(after - before * scaling, scaling);
        if transform != TSTransform::IDENTITY {
            for (mesh, bounds) in &mut self.layers {
                Arc::make_mut(mesh).transform(transform);
                *bounds = transform * *bounds;
            }
        }
        self.is_stretched |= scaling != 1.0;
        self.view = view;
    }
}

/// What the chunks were made from.
struct Source {
    art: &'static RoomArt,
    floor: Mask,
    detail: Detail,
    pixels_per_point: f32,
}

impl Source {
    /// Returns whether two sources differ in nothing but which cells are free.
    fn is_like(&self, other: &Self) -> bool {
        ptr::eq(self.art, other.art)
            && (self.floor.size(), self.detail) == (other.floor.size(), other.detail)
            && self.pixels_per_point == other.pixels_per_point
    }
}

/// A layer that draws a room in some art, and keeps the chunks in view from frame to frame.
#[derive(Default)]
pub(super) struct ArtLayer {
    source: Option<Source>,
    /// The chunks, by their row and column.
    chunks: BTreeMap<(i32, i32), Chunk>,
}

impl ArtLayer {
    /// Draws a room, and returns whether it did. It does not if `art` is `None`, or if the cells in
    /// view are too small or too many for any detail.
    pub fn draw(&mut self, scene: &Scene, room: &Room, art: Option<&'static RoomArt>) -> bool {
        let view = scene.view;
        let pixels_per_point = scene.painter.pixels_per_point();
        let detail =
            LIMITS.detail(most_cells_in(view, room.size()), view.cell_size * pixels_per_point);
        let Some((art, detail)) = art.zip(detail) else {
            *self = Self::default();
            return false;
        };
        self.drop_outdated(Source { art, floor: room.floor().clone(), detail, pixels_per_point });
        let make = |area| {
            let layer = |shapes: Vec<Shape>| {
                let mesh = mesh_of(&shapes, view, pixels_per_point);
                let bounds = mesh.calc_bounds();
                (Arc::new(mesh), bounds)
            };
            let layers = (art.layers)(room, area, detail).into_iter().map(layer).collect();
            Chunk { layers, view, is_stretched: false }
        };
        // Only fine detail has lights, which shine in from out of view.
        let margin = if detail == Detail::Fine { art.reach } else { 1 };
        self.refresh(view, room.size(), margin, make);
        if self.chunks.values().any(|chunk| chunk.is_stretched) {
            scene.painter.ctx().request_repaint();
        }
        self.paint(scene, room.size());
        true
    }

    /// Drops the chunks that would look different if they were made from another source.
    fn drop_outdated(&mut self, source: Source) {
        match self.source.take().filter(|old| old.is_like(&source)) {
            None => self.chunks.clear(),
            Some(old) if old.floor == source.floor => {}
            Some(old) => {
                let painted = old.floor.symmetric_difference(&source.floor);
                self.chunks.retain(|&place, _| {
                    let near = area_of(place).grown(source.art.reach);
                    near.is_some_and(|near| painted.count_in(near) == 0)
                });
            }
        }
        self.source = Some(source);
    }

    /// Keeps the chunks within `margin` cells of the view, makes any that are missing with `make`,
    /// and drops the rest. It also makes a few stretched ones again.
    fn refresh(&mut self, view: View, room: Size, margin: i32, make: impl Fn(Area) -> Chunk) {
        let mut kept = std::mem::take(&mut self.chunks);
        let wanted = view.visible_cells().grown(margin);
        let Some(wanted) = wanted.and_then(|area| area.intersection(room.area())) else { return };
        let mut remade = 0;
        for row in wanted.min.y / CHUNK_SIDE..=wanted.max.y / CHUNK_SIDE {
            for column in wanted.min.x / CHUNK_SIDE..=wanted.max.x / CHUNK_SIDE {
                let Some(area) = area_of((row, column)).intersection(room.area()) else { continue };
                let mut chunk = kept.remove(&(row, column)).unwrap_or_else(|| make(area));
                chunk.follow(view);
                if chunk.is_stretched && remade < REMADE_PER_FRAME {
                    chunk = make(area);
                    remade += 1;
                }
                self.chunks.insert((row, column), chunk);
            }
        }
    }

    /// Paints each layer of every chunk before the next of any, within the room.
    fn paint(&self, scene: &Scene, room: Size) {
        let painter = scene.painter.with_clip_rect(scene.view.screen_rect(room.area()));
        let depth = self.chunks.values().map(|chunk| chunk.layers.len()).max().unwrap_or(0);
        for layer in 0..depth {
            let meshes = self.chunks.values().filter_map(|chunk| chunk.layers.get(layer));
            let shown = meshes
                .filter(|(mesh, bounds)| !mesh.is_empty() && bounds.intersects(scene.view.rect));
            painter.extend(shown.map(|(mesh, _)| egui::Shape::Mesh(Arc::clone(mesh))));
        }
    }
}

/// Returns the cells of the chunk in a row and a column.
fn area_of((row, column): (i32, i32)) -> Area {
    let corner = Cell::new(column * CHUNK_SIDE, row * CHUNK_SIDE);
    Area::from_min_size(corner, Size::new(CHUNK_SIDE, CHUNK_SIDE))
}

/// Returns the most cells of a room that a view can show, so that a pan never changes the detail.
fn most_cells_in(view: View, room: Size) -> usize {
    let across = (view.rect.size() / view.cell_size).ceil();
    (across.x.min(room.width as f32) * across.y.min(room.height as f32)) as usize
}
