//! Selecting cells, and moving, turning, copying and pasting them.

use super::{GridLevel, Tool};
use crate::{
    engine::History,
    formats::room_text::Clip,
    grid::{Area, Cell, Mask, Orientation, Resize, Size, Tile},
    ui::canvas::{Gesture, MaskLayer, Scene},
};

/// A piece that floats over the level, so that what it passes over comes back as it moves on.
struct Selection<L> {
    /// The level from before the piece was moved.
    source: L,
    /// Where the piece was lifted from; empty if it was pasted.
    hole: Mask,
    origin: Cell,
    piece: Clip,
    at: Cell,
    turn: Orientation,
    /// The level with the piece where it is now. Any other edit ends the selection.
    result: L,
    /// The piece's cells in the room.
    cells: Mask,
}

impl<L: GridLevel> Selection<L> {
    fn lift(level: &L, cells: Mask) -> Option<Self> {
        let bounds = cells.bounds()?;
        Some(Self {
            piece: Clip::of(level.room(), &cells).with_each(|mask| mask.cropped(bounds)),
            source: level.clone(),
            result: level.clone(),
            hole: cells.clone(),
            origin: bounds.min,
            at: bounds.min,
            turn: Orientation::SAME,
            cells,
        })
    }

    fn size(&self) -> Size {
        self.turn.size(self.piece.shape.size())
    }

    /// Moves the piece, keeping some of it in the room, and gives the level that results.
    fn put(&mut self, at: Cell) -> L {
        let (room, extent) = (self.source.room().size(), self.size().area().max);
        self.at = Area::spanning(Cell::default() - extent, room.area().max).clamp(at);
        let in_room = |mask: &Mask| mask.turned(self.turn).placed(self.at, room);
        self.cells = in_room(&self.piece.shape);
        let mut level = self.source.clone();
        level.room_mut().paint(self.hole.runs().chain(self.cells.runs()), Tile::Floor);
        for (tile, cells) in &self.piece.tiles {
            level.room_mut().paint(in_room(cells).runs(), *tile);
        }
        let carried =
            |cell: Cell| self.turn.cell(cell - self.origin, self.piece.shape.size()) + self.at;
        level.carry(|cell| self.hole.contains(cell).then(|| carried(cell)), self.turn);
        level
    }

    fn commit(&mut self, at: Cell, name: &str, history: &mut History<L>) {
        self.result = self.put(at);
        history.edit(name, |level| level.clone_from(&self.result));
    }
}

#[derive(Clone, Copy)]
enum Combine {
    Replace,
    Add,
    Subtract,
}

enum Drag {
    Marquee { from: Cell, to: Cell, combine: Combine },
    Move { grabbed: Cell, from: Cell },
}

pub(super) struct Selecting<L> {
    selection: Option<Selection<L>>,
    drag: Option<Drag>,
    layer: MaskLayer,
}

impl<L> Default for Selecting<L> {
    fn default() -> Self {
        Self { selection: None, drag: None, layer: MaskLayer::default() }
    }
}

impl<L: GridLevel> Selecting<L> {
    pub fn cells(&self) -> Option<&Mask> {
        self.selection.as_ref().map(|selection| &selection.cells)
    }

    pub fn clear(&mut self) {
        self.selection = None;
    }

    pub fn drop_if_outdated(&mut self, level: &L) {
        self.selection.take_if(|selection| selection.result != *level);
    }

    pub fn select_all(&mut self, level: &L) {
        let size = level.room().size();
        self.combine(level, Mask::of_areas(size, [size.area()]), Combine::Replace);
    }

    fn combine(&mut self, level: &L, picked: Mask, combine: Combine) {
        let cells = match (self.cells(), combine) {
            (Some(cells), Combine::Add) => cells.union(&picked),
            (Some(cells), Combine::Subtract) => cells.without(&picked),
            (None, Combine::Subtract) => return,
            _ => picked,
        };
        self.selection = Selection::lift(level, cells);
    }

    pub fn handle(&mut self, gesture: Gesture, tool: Tool, history: &mut History<L>) {
        match (gesture, &mut self.drag, &mut self.selection) {
            (Gesture::Press { spot, secondary: false, modifiers }, _, Some(selection))
                if !modifiers.shift && selection.cells.contains(spot.cell) =>
            {
                self.drag = Some(Drag::Move { grabbed: spot.cell, from: selection.at });
            }
            (Gesture::Press { spot, secondary, modifiers }, ..) => {
                let adding = if modifiers.shift { Combine::Add } else { Combine::Replace };
                let combine = if secondary { Combine::Subtract } else { adding };
                if tool == Tool::Region {
                    self.combine(
                        history.level(),
                        history.level().room().patch_at(spot.cell),
                        combine,
                    );
                } else {
                    self.drag = Some(Drag::Marquee { from: spot.cell, to: spot.cell, combine });
                }
            }
            (Gesture::Drag(spot), Some(Drag::Marquee { to, .. }), _) => *to = spot.cell,
            (Gesture::Drag(spot), Some(Drag::Move { grabbed, from }), Some(selection)) => {
                let at = *from + (spot.cell - *grabbed);
                if at != selection.at {
                    *history.draft() = selection.put(at);
                }
            }
            (Gesture::Release(_), ..) => self.release(history),
            (Gesture::Cancel, drag, selection) => {
                if let (Some(Drag::Move { from, .. }), Some(selection)) = (drag.take(), selection) {
                    selection.put(from);
                    history.abort();
                }
            }
            _ => {}
        }
    }

    fn release(&mut self, history: &mut History<L>) {
        match (self.drag.take(), &mut self.selection) {
            (Some(Drag::Move { .. }), Some(selection)) => {
                selection.commit(selection.at, "Move selection", history)
            }
            // A click beside a selection lets it go.
            (Some(Drag::Marquee { from, to, combine: Combine::Replace }), Some(_))
                if from == to =>
            {
                self.clear()
            }
            (Some(Drag::Marquee { from, to, combine }), _) => {
                let picked =
                    Mask::of_areas(history.level().room().size(), [Area::spanning(from, to)]);
                self.combine(history.level(), picked, combine);
            }
            _ => {}
        }
    }

    pub fn nudge(&mut self, by: Cell, history: &mut History<L>) {
        if let Some(selection) = &mut self.selection {
            selection.commit(selection.at + by, "Nudge selection", history);
        }
    }

    /// Turns it about its middle.
    pub fn turn(&mut self, turn: Orientation, name: &str, history: &mut History<L>) {
        if let Some(selection) = &mut self.selection {
            let before = selection.size();
            selection.turn = selection.turn.then(turn);
            let after = selection.size();
            let recentre =
                Cell::new((before.width - after.width) / 2, (before.height - after.height) / 2);
            selection.commit(selection.at + recentre, name, history);
        }
    }

    pub fn copy(&self) -> Option<String> {
        let Selection { piece, turn, .. } = self.selection.as_ref()?;
        Some(piece.with_each(|mask| mask.turned(*turn)).to_text())
    }

    /// Leaves floor, or what was under a piece that has been moved or pasted.
    pub fn delete(&mut self, name: &str, history: &mut History<L>) {
        if let Some(Selection { source, hole, .. }) = self.selection.take() {
            history.edit(name, |level| {
                level.room_mut().clone_from(source.room());
                level.room_mut().paint(hole.runs(), Tile::Floor);
            });
        }
    }

    /// Puts a piece at a cell, or in the middle, and wholly inside. The room grows if it must.
    pub fn paste(&mut self, piece: Clip, at: Option<Cell>, history: &mut History<L>) {
        let mut source = history.level().clone();
        let (old, needed) = (source.room().size(), piece.shape.size());
        let size = Size::new(old.width.max(needed.width), old.height.max(needed.height));
        if size != old {
            source.resize(Resize { frame: size.area(), keep_wall: true });
        }
        let last = size.area().max - needed.area().max;
        let at = Area::spanning(Cell::default(), last)
            .clamp(at.unwrap_or(Cell::new(last.x / 2, last.y / 2)));
        let (hole, turn) = (Mask::empty(size), Orientation::SAME);
        let selection = Selection {
            result: source.clone(),
            source,
            cells: hole.clone(),
            hole,
            origin: at,
            piece,
            at,
            turn,
        };
        self.selection.insert(selection).commit(at, "Paste", history);
    }

    pub fn draw(&mut self, scene: &Scene) {
        let (tint, line) = (scene.colours.accent.gamma_multiply(0.16), scene.colours.accent_line);
        if let Some(selection) = &self.selection {
            self.layer.region(scene, &selection.cells, tint, line);
        }
        if let Some(Drag::Marquee { from, to, .. }) = self.drag {
            let rect = scene.view.area(Area::spanning(from, to));
            scene.painter.rect_filled(rect, 0, tint);
            scene.outline(rect, 1.5, line);
        }
    }
}
