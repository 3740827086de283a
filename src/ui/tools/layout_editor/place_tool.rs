//! The tool that places, moves and removes things, for any level that is a layout.

use super::{Furnished, GridLevel};
use crate::{
    engine::History,
    grid::{Area, Cell, Orientation, Resize, Room, Tile},
    ui::canvas::Gesture,
};

impl<L: Furnished> GridLevel for L {
    fn room(&self) -> &Room {
        &self.layout().room
    }

    fn room_mut(&mut self) -> &mut Room {
        &mut self.layout_mut().room
    }

    fn carry(&mut self, place: impl Fn(Cell) -> Option<Cell>, _: Orientation) {
        let area = self.layout().room.size().area();
        self.layout_mut().carry(|cell| place(cell).filter(|&to| area.contains(to)));
    }

    fn turn(&mut self, turn: Orientation) {
        self.layout_mut().turn(turn);
    }

    fn resize(&mut self, resize: Resize) {
        self.layout_mut().resize(resize);
    }

    fn things_lost_by(&self, resize: Resize) -> Vec<String> {
        self.layout()
            .lost_by(resize)
            .map(|(cell, thing)| format!("{} at {cell}", L::name(thing).to_lowercase()))
            .collect()
    }
}

#[derive(Clone, Copy)]
enum Grip {
    Placing,
    Moving(Cell),
    Removing,
}

#[derive(Default)]
pub(super) struct Placing {
    pub selected: Option<Cell>,
    grip: Option<Grip>,
}

impl Placing {
    /// A thing that is put on a wall opens it, which is how a door is made.
    pub fn handle<L: Furnished>(
        &mut self,
        gesture: Gesture,
        held: &L::Thing,
        history: &mut History<L>,
    ) {
        let cell = match gesture {
            Gesture::Press { spot, secondary, .. } => {
                let is_taken = history.level().layout().get(spot.cell).is_some();
                self.grip = Some(if secondary {
                    Grip::Removing
                } else if is_taken {
                    Grip::Moving(spot.cell)
                } else {
                    Grip::Placing
                });
                spot.cell
            }
            Gesture::Drag(spot) => spot.cell,
            Gesture::Cancel => return self.grip.take().into_iter().for_each(|_| history.abort()),
            Gesture::Release(_) => {
                let name = self.grip.take().map(|grip| match grip {
                    Grip::Placing => format!("Place: {}", L::name(held)),
                    Grip::Moving(_) => "Move a thing".into(),
                    Grip::Removing => "Remove things".into(),
                });
                return name.into_iter().for_each(|name| _ = history.commit(&name));
            }
        };
        let (layout, Some(grip)) = (history.committed().layout(), self.grip) else { return };
        let thing = match grip {
            Grip::Removing => return drop(history.draft().layout_mut().put(cell, None)),
            _ if !layout.room.size().contains(cell) => return,
            Grip::Moving(from) if from == cell || layout.get(cell).is_none() => {
                layout.get(from).cloned()
            }
            Grip::Placing if layout.get(cell).is_none() => Some(held.clone()),
            _ => return,
        };
        history.abort();
        let layout = history.draft().layout_mut();
        if let Grip::Moving(from) = grip {
            layout.put(from, None);
        }
        layout.put(cell, thing);
        if !layout.room.is_free(cell) && !matches!(grip, Grip::Moving(from) if from == cell) {
            layout.room.paint([Area::of(cell)], Tile::Floor);
        }
        self.selected = Some(cell);
    }
}
