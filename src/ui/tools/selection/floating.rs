//! The selected piece of a room, and the level that results from putting it somewhere.
//!
//! The piece is a copy of the selected cells and their things. To lift it is to take it out of the
//! room, which leaves floor behind once it moves.

use super::piece::{Piece, corner_inside};
use crate::{
    engine::{History, wording::name_a_few},
    grid::{Area, Cell, Mask, Orientation, Resize, Size, Tile},
    language::Message,
    ui::{
        context::Notice,
        tools::level::{CopiedThings, RoomLevel},
    },
};

/// A piece that floats over the level, so that what it passes over comes back as it moves on.
pub(super) struct Selection<L: RoomLevel> {
    /// The level from before the piece was moved.
    source: L,
    /// The cells that the piece was lifted from. There are none if it was pasted.
    hole: Mask,
    /// The piece as it was lifted or pasted.
    piece: Piece<L>,
    /// The top left corner of the piece when it was lifted or pasted.
    origin: Cell,
    /// The top left corner of the piece where it is now.
    position: Cell,
    /// How the piece has been flipped and rotated.
    orientation: Orientation,
    /// The cells of the room that the piece covers.
    cells: Mask,
    /// The level with the piece where it was last put by an undo step. If the level differs from
    /// this, something else has edited it, and the selection ends.
    result: L,
    /// What the user is to be told about the piece's last move, or `None` once they have been.
    pub report: Option<Vec<Notice>>,
}

/// Where a piece is pasted.
#[derive(Clone, Copy)]
pub(crate) enum Landing {
    /// With its top left corner as near to this cell as keeps it in the room, or else in the
    /// middle.
    Near(Option<Cell>),
    /// With its top left corner on this cell, for which the room grows if it must.
    At(Cell),
}

impl<L: RoomLevel> Selection<L> {
    /// Selects some cells of a level, or returns `None` if there are none.
    pub fn lift(level: &L, cells: Mask) -> Option<Self> {
        let bounds = cells.bounds()?;
        Some(Self {
            source: level.clone(),
            hole: cells.clone(),
            piece: Piece::of(level, &cells, bounds),
            origin: bounds.min,
            position: bounds.min,
            orientation: Orientation::IDENTITY,
            cells,
            result: level.clone(),
            report: None,
        })
    }

    /// Pastes a piece as an undo step called `step_name`, and returns it selected.
    ///
    /// The piece goes wholly inside the room, which grows if it must.
    pub fn paste(
        piece: Piece<L>,
        landing: Landing,
        step_name: impl Into<Message>,
        history: &mut History<L>,
    ) -> Self {
        let mut source = history.level().clone();
        let (wanted, least_corner) = match landing {
            Landing::Near(wanted) => (wanted, Cell::default()),
            Landing::At(corner) => (Some(corner), corner),
        };
        let mut notices = grow_to_hold(&mut source, piece.size().area().max + least_corner);
        let is_outdoors = |(tile, cells): &(Tile, Mask)| *tile != Tile::Wall && !cells.is_empty();
        if source.room().surfaces().is_empty() && piece.cells.tiles.iter().any(is_outdoors) {
            notices.push(Notice::warning(message!("editing-plain-floor")));
        }
        let room = source.room().size();
        let position = piece.corner_in(room, wanted);
        let mut selection = Self {
            result: source.clone(),
            source,
            hole: Mask::empty(room),
            piece,
            origin: position,
            position,
            orientation: Orientation::IDENTITY,
            cells: Mask::empty(room),
            report: None,
        };
        selection.commit_at(position, step_name, history);
        selection.report.get_or_insert_default().extend(notices);
        selection
    }

    /// Returns the top left corner for a duplicate: on the first side of the piece where one fits
    /// in the room, or else to its right.
    pub fn corner_beside(&self) -> Cell {
        let Size { width, height } = self.size();
        let offsets = [(width, 0), (0, height), (-width, 0), (0, -height)];
        let corners = offsets.map(|(x, y)| self.position + Cell::new(x, y));
        let [right, ..] = corners;
        let fitting = corners.into_iter().find(|&corner| self.fits_at(corner));
        fitting.unwrap_or(Cell::new(right.x, right.y.max(0)))
    }

    /// Returns whether the piece is wholly in the room with its top left corner on a cell.
    fn fits_at(&self, corner: Cell) -> bool {
        let room = self.source.room().size();
        room.contains(corner) && room.contains(corner + self.size().area().max)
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
        self.orientation.map_size(self.piece.size())
    }

    /// Returns whether the piece was pasted, so that its things are not in the source.
    fn is_pasted(&self) -> bool {
        self.hole.is_empty()
    }

    /// Moves the piece's top left corner to a cell, or as near as leaves some of the piece in the
    /// room. Returns the level that results, and makes no undo step.
    pub fn move_to(&mut self, position: Cell) -> L {
        let room = self.source.room().size();
        let furthest_back = Cell::default() - self.size().area().max;
        self.position = Area::spanning(furthest_back, room.area().max).clamp(position);
        self.cells = self.place_in_room(&self.piece.cells.shape);

        let mut level = self.source.clone();
        level.room_mut().paint(self.hole.runs().chain(self.cells.runs()), Tile::Floor);
        for (tile, cells) in &self.piece.cells.tiles {
            level.room_mut().paint(self.place_in_room(cells).runs(), *tile);
        }
        self.report = Some(if self.is_pasted() {
            let things = self.piece.things.moved(|cell| self.cell_in_room(cell), self.orientation);
            things.add_to(&mut level, &self.cells)
        } else {
            level.move_things(|cell| self.destination_of(cell), self.orientation, &self.cells)
        });
        level
    }

    /// Returns the cells of the room on which some cells of the piece lie.
    fn place_in_room(&self, cells: &Mask) -> Mask {
        cells.transformed(self.orientation).placed(self.position, self.source.room().size())
    }

    /// Returns where a cell of the source has moved to, or `None` if it was not lifted.
    fn destination_of(&self, cell: Cell) -> Option<Cell> {
        self.hole.contains(cell).then(|| self.cell_in_room(cell - self.origin))
    }

    /// Returns the cell of the room on which a cell of the piece lies.
    fn cell_in_room(&self, cell: Cell) -> Cell {
        self.orientation.map_cell(cell, self.piece.size()) + self.position
    }

    /// Moves the piece, as one undo step.
    ///
    /// `position` is the cell for its top left corner, and `step_name` names the undo step.
    pub fn commit_at(
        &mut self,
        position: Cell,
        step_name: impl Into<Message>,
        history: &mut History<L>,
    ) {
        self.result = self.move_to(position);
        history.edit(step_name, |level| level.clone_from(&self.result));
    }

    /// Flips or rotates the piece about its middle, as one undo step. A piece that was wholly in
    /// the room shifts as far as keeps it so.
    pub fn transform(&mut self, orientation: Orientation, history: &mut History<L>) {
        let was_inside = self.fits_at(self.position);
        let before = self.size();
        self.orientation = self.orientation.then(orientation);
        let after = self.size();
        let recentring =
            Cell::new((before.width - after.width) / 2, (before.height - after.height) / 2);
        let centred = self.position + recentring;
        let inside = corner_inside(after, self.source.room().size(), Some(centred));
        let position = if was_inside && self.fits_at(inside) { inside } else { centred };
        let is_flip = matches!(orientation, Orientation::FLIP_X | Orientation::FLIP_Y);
        let step_name = if is_flip {
            message!("editing-flip-selection")
        } else {
            message!("editing-rotate-selection")
        };
        self.commit_at(position, step_name, history);
    }

    /// Clears the piece's cells, as one undo step. That leaves floor, or what was under a piece
    /// that was moved or pasted. Things stay, unless they were pasted with it.
    pub fn delete(self, history: &mut History<L>) -> Vec<Notice> {
        let mut level = self.source.clone();
        level.room_mut().paint(self.hole.runs(), Tile::Floor);
        let nowhere = Mask::empty(level.room().size());
        let notices =
            level.move_things(|cell| self.destination_of(cell), self.orientation, &nowhere);
        history.edit(message!("editing-delete-selection"), |edited| *edited = level);
        notices
    }

    /// Removes the piece with its things, as one undo step.
    pub fn cut(self, history: &mut History<L>) {
        history.edit(message!("editing-cut"), |level| {
            level.clone_from(&self.source);
            level.room_mut().paint(self.hole.runs(), Tile::Floor);
            L::Copied::remove_from(level, &self.hole);
        });
    }

    /// Returns a copy of the piece, as it is turned.
    pub fn to_piece(&self) -> Piece<L> {
        self.piece.transformed(self.orientation)
    }
}

/// Extends a level's room to the right and downwards, if it does not reach a cell. Returns notices
/// that say so.
fn grow_to_hold<L: RoomLevel>(level: &mut L, furthest: Cell) -> Vec<Notice> {
    let room = level.room().size().area();
    let frame = room.union(Area::from_cell(furthest));
    if frame == room {
        return Vec::new();
    }
    let resize = Resize { frame, keep_wall: true };
    let lost = level.things_lost_by(resize);
    level.resize(resize);
    let growth = message!("editing-room-grew", size = frame.size().to_string());
    let mut notices = vec![Notice::information(growth)];
    if !lost.is_empty() {
        notices.push(Notice::warning(message!("editing-growth-removed", names = name_a_few(lost))));
    }
    notices
}
