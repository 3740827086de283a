//! Drawing a stamp, which is a saved piece of a level, on the canvas and as a small picture.

use std::cell::RefCell;

use crate::{
    formats::room_text::Clip,
    games::exorcism::{
        rules::{ActorGroup, Level},
        ui::drawing::{self, Figure, MAX_MARKS},
    },
    grid::{Cell, Pose, Size, Tile},
    ui::{
        canvas::{MaskLayer, Scene, View},
        shapes::Thumbnail,
        tools::Piece,
    },
};

/// The opacity of a stamp that a click would place.
const PREVIEW_OPACITY: f32 = 0.9;
/// The opacity of the tint on such a stamp.
const TINT_OPACITY: f32 = 0.04;

/// The painter of one stamp, which keeps its textures from frame to frame.
#[derive(Default)]
pub(super) struct StampView {
    floor: MaskLayer,
    walls: MaskLayer,
    outline: MaskLayer,
}

impl StampView {
    /// Draws a stamp as it would lie in a level with its top left corner on `corner`.
    pub fn draw_preview(
        &mut self,
        scene: &Scene,
        piece: &Piece<Level>,
        corner: Cell,
        level: &Level,
    ) {
        // A stamp that is larger than the room reaches past its edge.
        let (room, size) = (level.room.size(), piece.size());
        let extent = Size::new(room.width.max(size.width), room.height.max(size.height));
        let cells = piece.cells.with_each(|mask| mask.placed(corner, extent));
        self.draw_cells(scene, &cells, PREVIEW_OPACITY);
        let tint = scene.colours.accent.gamma_multiply(TINT_OPACITY);
        self.outline.fill_with_outline(scene, &cells.shape, tint, scene.colours.accent_line);
        let figure = |pose: Pose| {
            Figure::at(scene, Pose { at: pose.at + corner, ..pose }).with_opacity(PREVIEW_OPACITY)
        };
        draw_actors(scene, &piece.things, level.spawns.len(), figure);
    }

    /// Draws a stamp's floor and walls, at an opacity from 0 to 1.
    fn draw_cells(&mut self, scene: &Scene, cells: &Clip, opacity: f32) {
        self.floor.fill(scene, &cells.shape, scene.colours.floor.gamma_multiply(opacity));
        if let Some((_, walls)) = cells.tiles.iter().find(|(tile, _)| *tile == Tile::Wall) {
            self.walls.fill(scene, walls, scene.colours.wall.gamma_multiply(opacity));
        }
    }
}

/// Returns a picture of a stamp's cells and actors.
pub(super) fn thumbnail(cells: Clip, actors: ActorGroup) -> Thumbnail {
    let stamp_view = RefCell::new(StampView::default());
    Box::new(move |painter, within| {
        let view = View::fitted(within, cells.shape.size());
        let scene = Scene::new(painter.clone(), view);
        stamp_view.borrow_mut().draw_cells(&scene, &cells, 1.0);
        draw_actors(&scene, &actors, 0, |pose| Figure::at(&scene, pose));
    })
}

/// Draws a stamp's actors, each placed by `figure`. Its spawns are numbered from `spawns_before +
/// 1`.
fn draw_actors(
    scene: &Scene,
    actors: &ActorGroup,
    spawns_before: usize,
    figure: impl Fn(Pose) -> Figure,
) {
    for (index, &pose) in actors.spawns.iter().enumerate().take(MAX_MARKS) {
        // All have the colour of the first player, whose index is 0.
        drawing::draw_hunter(scene, figure(pose), 0, spawns_before + index + 1);
    }
    for ghost in actors.ghosts() {
        drawing::draw_ghost(scene, figure(ghost.pose));
    }
}
