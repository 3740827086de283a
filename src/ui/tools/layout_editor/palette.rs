//! The palette below the canvas, from which a tile or a thing is taken in hand.
//!
//! A tile is a kind of ground, and a thing is an object that stands on a cell. The one in hand is
//! the one that is selected, and a swatch is the button that selects it.

use egui::{Response, Sense, Stroke, StrokeKind, Ui, Vec2};

use super::level::LayoutLevel;
use crate::{
    grid::{Area, Cell, Mask, Room, Size, Tile},
    picture::Shape,
    ui::{
        input::tool::Tool,
        shapes,
        style::theme::{self, colours},
        tools::{paint::Ink, room_editor::RoomEditor},
        widgets,
    },
};

/// The side of a swatch, in points.
const SWATCH_SIDE: f32 = 44.0;
/// The side of the picture in a swatch, in points.
const PICTURE_SIDE: f32 = 28.0;
/// The gap between two swatches, in points.
const SWATCH_GAP: f32 = 3.0;
/// The further gap between the tiles and the things, in points.
const GROUP_GAP: f32 = 12.0;
/// The cells that a tile's picture is taken to span, which draws it a little larger than a thing.
const TILE_SPAN: f32 = 0.9;

/// Shows a swatch for each tile and each thing. A click selects it, and also a tool that uses it.
pub(super) fn show_palette<L: LayoutLevel>(
    ui: &mut Ui,
    room_editor: &mut RoomEditor<L>,
    thing_in_hand: &mut L::Thing,
    tool: &mut Tool,
) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(SWATCH_GAP);
        show_tiles(ui, room_editor, tool);
        if !L::TILES.is_empty() {
            ui.add_space(GROUP_GAP);
        }
        show_things::<L>(ui, thing_in_hand, tool);
    });
}

/// Shows the swatches of the tiles that can be painted.
fn show_tiles<L: LayoutLevel>(ui: &mut Ui, room_editor: &mut RoomEditor<L>, tool: &mut Tool) {
    for &(tile, name) in L::TILES {
        let ink = Ink { tile, name };
        let is_in_hand = tool.paints() && room_editor.ink() == Some(ink);
        if show_swatch(ui, name.text(), is_in_hand, &tile_picture::<L>(tile), TILE_SPAN).clicked() {
            room_editor.set_ink(ink);
            if !tool.paints() || *tool == Tool::Eraser {
                *tool = Tool::Pencil;
            }
        }
    }
}

/// Returns the picture of a tile on the cell at the origin.
fn tile_picture<L: LayoutLevel>(tile: Tile) -> Vec<Shape> {
    // The sample has floor below the tile, since a building shows its front to the street below it.
    let mut sample = Room::new(Mask::empty(Size::new(1, 2))).into_outdoors();
    sample.paint([sample.size().area()], Tile::Floor);
    let origin = Area::from_cell(Cell::default());
    sample.paint([origin], tile);
    L::ground_shapes(&sample, origin, SWATCH_SIDE)
}

/// Shows the swatches of the things that can be placed.
fn show_things<L: LayoutLevel>(ui: &mut Ui, thing_in_hand: &mut L::Thing, tool: &mut Tool) {
    for (thing, span) in L::palette() {
        let picture = L::thing_shapes(&thing, Cell::default(), &Room::default());
        let is_in_hand = *tool == Tool::Place && *thing_in_hand == thing;
        if show_swatch(ui, &L::thing_name(&thing).text(), is_in_hand, &picture, span).clicked() {
            *thing_in_hand = thing;
            *tool = Tool::Place;
        }
    }
}

/// Shows a button with a picture, which stands on the cell at the origin and is `span` cells
/// across.
fn show_swatch(
    ui: &mut Ui,
    name: &str,
    is_in_hand: bool,
    picture: &[Shape],
    span: f32,
) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(SWATCH_SIDE), Sense::click());
    let colours = colours(ui);
    let ring = if is_in_hand { Stroke::new(2.0, colours.accent_line) } else { Stroke::NONE };
    ui.painter().rect(rect, theme::RADIUS, colours.wall, ring, StrokeKind::Inside);
    widgets::decorate_button(ui, &response, name, Some(is_in_hand), theme::RADIUS);

    let cell_size = PICTURE_SIDE / span;
    let origin = rect.center() - Vec2::splat(cell_size / 2.0);
    shapes::paint(&ui.painter_at(rect), picture, origin, cell_size);
    response.on_hover_text(name)
}
