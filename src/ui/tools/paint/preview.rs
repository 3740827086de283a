//! Showing what a painting tool would do, before the click.

use egui::{Shape, Stroke};

use super::{
    footprint::{footprint, with_symmetry},
    split_warning::{RoomChange, SplitWarning},
};
use crate::{
    grid::{Cell, Mask, Room, Size, Symmetry, Tile},
    ui::{
        canvas::{MaskLayer, Scene},
        input::tool::{Tool, Toolbox},
    },
};

/// The opacity of the tint on the cells that a click would cover.
const TINT_OPACITY: f32 = 0.45;
/// The opacity of the line round those cells.
const OUTLINE_OPACITY: f32 = 0.8;
/// The opacity of an axis of symmetry.
const AXIS_OPACITY: f32 = 0.45;
/// The length of a dash in an axis, in points.
const DASH_LENGTH: f32 = 6.0;
/// The gap between two dashes in an axis, in points.
const DASH_GAP: f32 = 5.0;
/// The radius of the circle that marks the centre of a rotation, in points.
const PIVOT_RADIUS: f32 = 9.0;

/// A click that might be made with a painting tool.
#[derive(Clone, Copy)]
pub(super) struct Click {
    /// The selected tool and its options.
    pub toolbox: Toolbox,
    /// The tile that is selected for painting.
    pub tile: Tile,
    /// The cell that the stroke would start from. It differs from `cell` if Shift draws a line.
    pub from: Cell,
    /// The cell that is pointed at.
    pub cell: Cell,
}

impl Click {
    /// Returns whether the click is shown as leaving its cells free, and not as walling them up.
    fn leaves_floor(self, room: &Room) -> bool {
        let fills_wall = self.toolbox.tool == Tool::Fill && !room.is_free(self.cell);
        self.tile != Tile::Wall || self.toolbox.tool == Tool::Eraser || fills_wall
    }
}

/// The cells that a click would cover, with what they were worked out from.
struct Coverage {
    toolbox: Toolbox,
    room: Room,
    /// The cells that are covered before any symmetry. A fill from any of them covers the same.
    footprint: Mask,
    /// All the cells that are covered.
    cells: Mask,
}

impl Coverage {
    fn new(click: Click, room: &Room) -> Self {
        let size = room.size();
        let areas = footprint(click.toolbox, room, click.from, click.cell);
        Self {
            toolbox: click.toolbox,
            room: room.clone(),
            footprint: Mask::from_areas(size, areas.iter().copied()),
            cells: Mask::from_areas(size, with_symmetry(areas, click.toolbox.symmetry, size)),
        }
    }

    /// Returns whether this can be reused for another click. Only a fill is slow enough to need it.
    fn holds_for(&self, click: Click, room: &Room) -> bool {
        click.toolbox.tool == Tool::Fill
            && self.toolbox == click.toolbox
            && self.room == *room
            && self.footprint.contains(click.cell)
    }
}

/// The tint on the cells that a click would cover, and the warning if that would split the room.
#[derive(Default)]
pub(super) struct ClickPreview {
    coverage: Option<Coverage>,
    layer: MaskLayer,
    split_warning: SplitWarning,
}

impl ClickPreview {
    pub fn draw(&mut self, scene: &Scene, room: &Room, click: Click) {
        self.coverage.take_if(|known| !known.holds_for(click, room));
        let cells = &self.coverage.get_or_insert_with(|| Coverage::new(click, room)).cells;

        let leaves_floor = click.leaves_floor(room);
        let tint = if leaves_floor { scene.colours.floor } else { scene.colours.wall_edge };
        let outline = scene.colours.text.gamma_multiply(OUTLINE_OPACITY);
        self.layer.fill_with_outline(scene, cells, tint.gamma_multiply(TINT_OPACITY), outline);

        let floor =
            if leaves_floor { room.floor().union(cells) } else { room.floor().without(cells) };
        let change = RoomChange { before: room.clone(), after: Room::new(floor) };
        self.split_warning.draw(scene, &change, click.cell);
    }
}

/// Draws the lines that strokes are mirrored in, and the point that they are rotated about.
pub(super) fn draw_symmetry_axes(scene: &Scene, symmetry: Symmetry, room: Size) {
    let rect = scene.view.screen_rect(room.area());
    let vertical = [rect.center_top(), rect.center_bottom()];
    let horizontal = [rect.left_center(), rect.right_center()];
    let axes: &[_] = match symmetry {
        Symmetry::Off => &[],
        Symmetry::MirrorX => &[vertical],
        Symmetry::MirrorY => &[horizontal],
        Symmetry::MirrorBoth | Symmetry::FourFold => &[vertical, horizontal],
    };
    let stroke = Stroke::new(1.0, scene.colours.text.gamma_multiply(AXIS_OPACITY));
    for axis in axes {
        let on_screen = axis.map(|end| scene.view.rect.expand(2.0).clamp(end));
        scene.painter.extend(Shape::dashed_line(&on_screen, stroke, DASH_LENGTH, DASH_GAP));
    }
    if symmetry == Symmetry::FourFold {
        scene.painter.circle_stroke(rect.center(), PIVOT_RADIUS, stroke);
    }
}
