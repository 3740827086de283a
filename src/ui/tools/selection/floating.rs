//! The selected piece of a room, and the level that results from putting it somewhere.
//!
//! The piece is a copy of the selected cells' tiles. To lift it is to take it out of the room,
//! which leaves floor behind once it moves.

use crate::{
    engine::History,
    formats::room_text::Clip,
    grid::{Area, Cell, Mask, Orientation, Resize, Size, Tile},
    ui::tools::level::RoomLevel,
};

/// A piece that floats over the level, so that what it passes over comes back as it moves on.
pub(super) struct Selection<L> {
    /// The level from before the piece was moved.
    source: L,
    /// The cells that the piece was lifted from. There are none if it was pasted.
    hole: Mask,
    /// The piece as it was lifted or pasted.
    piece: Clip,
    /// The top left corner of the piece when it was lifted or pasted.
    origin: Cell,
    /// The top left corner of the piece where it is now.
    position: Cell,
    /// How the piece has been flipped and rotated.
    orientation: Orientation,
    /// The cells of the room that the piece covers.
    cells: Mask,
    /// The level with the piece where it was last committed. Any other edit ends the selection.
    result: L,
}

impl<L: RoomLevel> Selection<L> {
    /// Selects some cells of a level, or returns `None` if there are none.
    pub fn lift(level: &L, cells: Mask) -> Option<Self> {
        let bounds = cells.bounds()?;
        Some(Self {
            source: level.clone(),
            hole: cells.clone(),
            piece: Clip::of(level.room(), &cells).with_each(|mask| mask.cropped(bounds)),
            origin: bounds.min,
            position: bounds.min,
            orientation: Orientation::IDENTITY,
            cells,
            result: level.clone(),
        })
    }

    /// Pastes a piece at a cell, or else in the middle, and returns it selected.
    ///
    /// The piece goes wholly inside the room, which grows if it must.
    pub fn paste(piece: Clip, at: Option<Cell>, history: &mut History<L>) -> Self {
        let mut source = history.level().clone();
        let piece_size = piece.shape.size();
        grow_to_hold(&mut source, piece_size);
        let room = source.room().size();
        let furthest = room.area().max - piece_size.area().max;
        let middle = Cell::new(furthest.x / 2, furthest.y / 2);
        let position = Area::spanning(Cell::default(), furthest).clamp(at.unwrap_or(middle));
        let mut selection = Self {
            result: source.clone(),
            source,
            hole: Mask::empty(room),
            piece,
            origin: position,
            position,
            orientation: Orientation::IDENTITY,
            cells: Mask::empty(room),
        };
        selection.commit_at(position, "Paste", history);
        selection
    }

    pub fn cells(&self) -> &Mask {
        &self.cells
    }

    /// Returns the cell of the piece's top left corner.
    pub fn position(&self) -> Cell {
        self.position
    }

    /// Returns whether a level has been changed by anything but this selection.
    pub fn is_outdated(&self, level: &L) -> bool {
        self.result != *level
    }

    /// Returns the piece's size as it is turned.
    fn size(&self) -> Size {
        self.orientation.map_size(self.piece.shape.size())
    }

    /// Moves the piece, as far as some of it stays in the room, and returns the level that results.
    pub fn move_to(&mut self, position: Cell) -> L {
        let room = self.source.room().size();
        let furthest_back = Cell::default() - self.size().area().max;
        self.position = Area::spanning(furthest_back, room.area().max).clamp(position);
        self.cells = self.place_in_room(&self.piece.shape);

        let mut level = self.source.clone();
        level.room_mut().paint(self.hole.runs().chain(self.cells.runs()), Tile::Floor);
        for (tile, cells) in &self.piece.tiles {
            level.room_mut().paint(self.place_in_room(cells).runs(), *tile);
        }
        level.move_things(|cell| self.destination_of(cell), self.orientation);
        level
    }

    /// Returns the cells of the room on which some cells of the piece lie.
    fn place_in_room(&self, cells: &Mask) -> Mask {
        cells.transformed(self.orientation).placed(self.position, self.source.room().size())
    }

    /// Returns where a cell of the source has moved to, or `None` if it was not lifted.
    fn destination_of(&self, cell: Cell) -> Option<Cell> {
        if !self.hole.contains(cell) {
            return None;
        }
        let in_piece = self.orientation.map_cell(cell - self.origin, self.piece.shape.size());
        Some(in_piece + self.position)
    }

    /// Moves the piece, as one undo step.
    ///
    /// `position` is the cell for its top left corner, and `step_name` names the undo step.
    pub fn commit_at(&mut self, position: Cell, step_name: &str, history: &mut History<L>) {
        self.result = self.move_to(position);
        history.edit(step_name, |level| level.clone_from(&self.result));
    }

    /// Flips or rotates the piece about its middle, as one undo step.
    pub fn transform(&mut self, orientation: Orientation, history: &mut History<L>) {
        let before = self.size();
        self.orientation = self.orientation.then(orientation);
        let after = self.size();
        let recentring =
            Cell::new((before.width - after.width) / 2, (before.height - after.height) / 2);
        let is_flip = matches!(orientation, Orientation::FLIP_X | Orientation::FLIP_Y);
        let step_name = if is_flip { "Flip selection" } else { "Rotate selection" };
        self.commit_at(self.position + recentring, step_name, history);
    }

    /// Removes the piece. That leaves floor, or what was under a piece that was moved or pasted.
    pub fn delete(self, step_name: &str, history: &mut History<L>) {
        history.edit(step_name, |level| {
            let room = level.room_mut();
            room.clone_from(self.source.room());
            room.paint(self.hole.runs(), Tile::Floor);
        });
    }

    /// Returns the piece, as it is turned, as text for the clipboard.
    pub fn to_text(&self) -> String {
        self.piece.with_each(|mask| mask.transformed(self.orientation)).to_text()
    }
}

/// Extends a level's room to the right and downwards, if it is smaller than a size.
fn grow_to_hold<L: RoomLevel>(level: &mut L, needed: Size) {
    let room = level.room().size();
    let grown = Size::new(room.width.max(needed.width), room.height.max(needed.height));
    if grown != room {
        level.resize(Resize { frame: grown.area(), keep_wall: true });
    }
}
