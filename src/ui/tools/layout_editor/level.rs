//! What the layout editor needs of a level.
//!
//! A *layout* is a room with things on its cells. The *palette* is the row of tiles and things to
//! choose from, and the *inspector* is the side panel.

use egui::Ui;

use crate::{
    analysis::Analysis,
    engine::Undoable,
    formats::{GameFiles, layout_map::MapThing},
    grid::{Area, Cell, Layout, Mask, Room, Tile},
    language::Message,
    language::Phrase,
    picture::Shape,
    ui::{context::AppContext, document::session::Session},
};

/// A level that is built on a [`Layout`], with the names, pictures and properties that its editor
/// shows.
pub(crate) trait LayoutLevel: Undoable + 'static {
    type Game: GameFiles<Level = Self> + Analysis;
    /// What can stand on a cell.
    type Thing: MapThing;

    /// The tiles that can be painted, each with its name. It is empty if there are only walls.
    const TILES: &[(Tile, Phrase)] = &[];
    /// The thing that is selected in the palette when the editor opens.
    const DEFAULT_THING: Self::Thing;

    fn layout(&self) -> &Layout<Self::Thing>;

    fn layout_mut(&mut self) -> &mut Layout<Self::Thing>;

    /// Returns a thing's name, for the palette, the inspector and the undo steps.
    fn thing_name(thing: &Self::Thing) -> Message;

    /// Returns the things that can be placed, each with the width of its picture in cells.
    fn palette() -> Vec<(Self::Thing, f32)>;

    /// Returns the picture of a thing that stands on a cell of a room, measured in cells.
    fn thing_shapes(thing: &Self::Thing, cell: Cell, room: &Room) -> Vec<Shape>;

    /// Returns the shapes of the tiles in an area of the room, which are drawn over its plain floor
    /// and walls. They are measured in cells, and a cell is `cell_size` points wide on the screen.
    fn ground_shapes(_room: &Room, _within: Area, _cell_size: f32) -> Vec<Shape> {
        Vec::new()
    }

    /// Returns the cells that are cut off from the rest of the level, which are tinted as errors.
    fn unreachable_cells(&self) -> Mask;

    /// Shows the level's own properties, at the top of the inspector.
    fn show_properties(ui: &mut Ui, session: &mut Session<Self::Game>, app: &mut AppContext);

    /// Shows the properties of the selected thing. The editor makes an undo step of any change.
    fn show_thing_properties(ui: &mut Ui, thing: &mut Self::Thing);
}
